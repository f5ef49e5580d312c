"""What `import skirmish` offers. The command line is a thin layer over the same calls."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace

from skirmish.ai.agents import Agent, check_agents, play_out, seated
from skirmish.engine.actions import Begin
from skirmish.engine.dice import Dice
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.expedition.course import COMPUTERS
from skirmish.expedition.files.reader import load_expedition
from skirmish.files.scenario.loading import load, read_setting
from skirmish.files.typed import words
from skirmish.files.typed.mistakes import unknown
from skirmish.playtest.lab import Lab
from skirmish.playtest.sitting import plans_called, sit_down
from skirmish.playtest.tally import Tally
from skirmish.playtest.treks import TrekTally, play_treks, with_changes
from skirmish.rules.blind.module import BLIND
from skirmish.rules.core.shooting import Shoot, guns
from skirmish.rules.inspection import Inspection, ShotOdds, inspect_game, shot_odds
from skirmish.rules.rulebook import SETTINGS, check_in_play, set_up

Source = Scenario | str | os.PathLike[str]


def scenario_from(
    source: Source, light: str | None = None, settings: Mapping[str, object] | None = None, blind: bool = False
) -> Scenario:
    """A scenario, with its light or settings changed, or with blind play added."""
    scenario = source if isinstance(source, Scenario) else load(source)
    if light is not None:
        level = words.level_or_roll(light)
        if level is not scenario.light:
            scenario = replace(scenario, light=level, light_changes={}, expect=())
    changed = dict(read_setting(name, value) for name, value in (settings or {}).items())
    for name in changed:
        check_in_play(SETTINGS[name], scenario)
    if changed or blind:  # the writer's expectation was of the game as written
        scenario = replace(scenario, settings={**scenario.settings, **changed}, expect=())
    return replace(scenario, rules=(*scenario.rules, BLIND.name)) if blind else scenario


def _game_from(source: Source | Game, light: str | None, seed: int) -> Game:
    if not isinstance(source, Game):
        return set_up(scenario_from(source, light), seed)
    if light is not None:
        raise ValueError("a game in progress keeps its own light")
    return source


def inspect(source: Source | Game, *, light: str | None = None, seed: int = 0) -> Inspection:
    """Who is lit and who sees whom, on a scenario's opening table or in a game."""
    return inspect_game(_game_from(source, light, seed))


def odds(
    source: Source | Game,
    shooter: str,
    target: str,
    *,
    weapon: str | None = None,
    light: str | None = None,
    seed: int = 0,
) -> ShotOdds:
    """The odds of one Shoot action, whoever's turn it is."""
    game = _game_from(source, light, seed)
    shooter = model_called(game, shooter)
    target = model_called(game, target)
    if not game.models[shooter].opposes(game.models[target]):
        raise ValueError(f"'{shooter}' and '{target}' are on the same side, or at peace")
    carried = {item.gear.name: item.id for item in reversed(guns(game, game.models[shooter]))}
    return shot_odds(game, Shoot(shooter, target, weapon and words.choose("weapon", weapon, carried)))


def model_called(game: Game, called: str) -> str:
    """By its id or, where that is plain, by its name in any letter case."""
    here = {model.id: model for model in game.state.on_table()}
    alike = [name for name, model in here.items() if called.casefold() in (name.casefold(), model.name.casefold())]
    if called not in here and len(alike) != 1:
        raise ValueError(unknown("model", called, here))
    return called if called in here else alike[0]


def new_game(source: Source, *, light: str | None = None, seed: int = 0, dice: Dice | None = None) -> Game:
    """A game at its first decision."""
    game = set_up(scenario_from(source, light), seed, dice)
    game.apply(Begin())
    return game


def play(
    source: Source,
    agents: Sequence[str | Agent] | None = None,
    *,
    light: str | None = None,
    seed: int = 0,
    plans: Sequence[str] = (),
) -> Game:
    """A whole game, with an agent for each side that does not play itself. The result is in `state.outcome`.

    Between agents that are given by name, it is the game of a playtest with that seed and those `plans`.
    """
    scenario = scenario_from(source, light)
    if reason := scenario.unplayable:
        raise ValueError(reason)
    agents = _usual_agents(scenario) if agents is None else agents
    check_agents(agents, len(scenario.players))
    names = [agent for agent in agents if isinstance(agent, str)]
    if len(names) == len(agents):
        scenario, seats = sit_down(scenario, names, seed, plans_called(scenario, plans) if plans else ())
    elif plans:
        raise ValueError("plans are only for agents that are given by name")
    else:
        seats = seated(scenario, agents, seed)
    game = new_game(scenario, seed=seed)
    for _ in play_out(game, seats):
        pass
    return game


def playtest(
    source: Source,
    agents: Sequence[str] | None = None,
    *,
    games: int = 100,
    seed: int = 0,
    jobs: int | None = 1,
) -> Tally:
    """Many games. The counts do not depend on `jobs`; None is every core."""
    scenario = scenario_from(source)
    with Lab(jobs) as lab:
        tally = lab.run(Tally(scenario, tuple(_usual_agents(scenario) if agents is None else agents), games), seed)
    if lab.stopped:
        raise KeyboardInterrupt
    return tally


def playtest_expedition(
    source: str | os.PathLike[str],
    changes: Mapping[str, object] | None = None,
    *,
    games: int = 100,
    seed: int = 0,
    jobs: int | None = 1,
) -> TrekTally:
    """Many runs, led and fought by the computer. `changes` are settings, or stores to set out with."""
    with Lab(jobs) as lab:
        expedition = with_changes(load_expedition(source), changes or {})
        tally = play_treks(lab, TrekTally(expedition, COMPUTERS, games), seed)
    if lab.stopped:
        raise KeyboardInterrupt
    return tally


def _usual_agents(scenario: Scenario) -> list[str]:
    return ["tactician"] * len(scenario.players)
