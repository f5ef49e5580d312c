"""Plays one game between agents, and notes what a playtest wants to know of it."""

import gc
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from skirmish.ai.agents import play_out
from skirmish.ai.game_plans import GamePlan
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.winning_chances import log_odds_of_winning
from skirmish.engine.actions import Action, Begin, ItemAction, ModelAction
from skirmish.engine.events import Event, Moved, Rolled, Shot, StanceChanged, TurnBegan, Wounded
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Outcome, Stance
from skirmish.engine.verbs import Purpose
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import Point, cut, length
from skirmish.playtest.coverage import Coverage
from skirmish.playtest.moments import Chronicler, Moments
from skirmish.playtest.pace import Pace, Pacer
from skirmish.playtest.sitting import sit_down
from skirmish.rules.core.wounding import TO_WOUND
from skirmish.rules.rulebook import set_up

HEAT = {"walked": "Where models walked", "fell": "Where they fell", "shot": "Where they shot from"}


def heat_lattice(scenario: Scenario) -> Lattice:
    """The cells of a heat map: half an inch across, or more on a big table."""
    return Lattice.over((0, 0, *scenario.table), 0.5, 5000)


@dataclass
class Played:
    """What is kept of one game. One that failed has an error and no outcome."""

    seed: int
    outcome: Outcome | None = None
    error: str | None = None
    plans: tuple[GamePlan, ...] = ()  # of each side that is played
    light: Level = Level.MOONLIT
    first: int | None = None  # the side with the first turn
    rounds: int = 0
    decisions: int = 0
    by_model: Counter[tuple[str, str]] = field(default_factory=Counter)  # by model, and what is counted
    heat: Counter[tuple[str, int, int]] = field(default_factory=Counter)  # by map, side and cell
    pace: Pace = field(default_factory=Pace)
    moments: Moments = field(default_factory=Moments)
    coverage: Coverage = field(default_factory=Coverage)
    prospects: list[float] = field(default_factory=list)  # the first side's, at the start of each turn

    def score(self, scenario: Scenario, side: int | None = None) -> float:
        """That side's, or the first player's. A draw is shared, so that between two it counts half."""
        winner = self.outcome.winner if self.outcome else None
        if winner is None:
            return 1 / len(scenario.teams)
        return float(winner in scenario.team(scenario.players[0] if side is None else side))

    def leads(self, scenario: Scenario) -> list[float]:
        """The winner's prospects at the start of each turn. A draw has none."""
        if not self.outcome or self.outcome.winner is None:
            return []
        return self.prospects if self.score(scenario) else [-each for each in self.prospects]


def play_one(
    scenario: Scenario,
    agents: Sequence[str],
    seed: int,
    plans: tuple[GamePlan, ...] = (),
    cache: MatchupCache | None = None,
) -> Played:
    """To its end. An error in the game comes back in the result, and is not raised."""
    played = Played(seed, plans=plans)
    gc.disable()  # a game makes little garbage that needs it, and its passes take a twentieth of the time
    try:
        sitting = sit_down(scenario, agents, seed, plans, cache)
        game = set_up(sitting.scenario, seed)
        played.light = game.state.light
        observer = _Observer(game, played, cache or MatchupCache())
        game.watcher = observer.watch
        game.apply(Begin())
        for choice, _ in play_out(game, sitting.agents):
            observer.note_choice(choice.action)
        played.outcome = game.state.outcome
        observer.finish()
    except Exception as error:  # one broken game must not lose the batch
        return Played(seed, error=f"{type(error).__name__}: {error}", plans=plans)
    finally:
        gc.enable()
    return played


class _Observer:
    def __init__(self, game: Game, played: Played, cache: MatchupCache) -> None:
        self.game = game
        self.played = played
        self.cache = cache
        self.lattice = heat_lattice(game.scenario)
        self._striker: str | None = None
        self._pacer = Pacer(game)
        self._chronicler = Chronicler(game)

    def note_choice(self, action: Action) -> None:
        played = self.played
        played.decisions += 1
        played.coverage.note_choice(action)
        if isinstance(action, ModelAction) and self.game.state.turns_begun and action.cost:
            played.by_model[action.model, "acted"] = 1
        if isinstance(action, ItemAction) and action.purpose is Purpose.THROW_A_LIGHT:
            played.by_model[action.model, "threw"] += 1
        elif isinstance(action, ItemAction) and action.purpose is Purpose.TEND_A_LIGHT:
            item = self.game.items.get(action.item)
            played.by_model[action.model, "doused"] += bool(item and not item.lit)

    def finish(self) -> None:
        game, played = self.game, self.played
        played.rounds = game.state.round
        survivors = (model for model in game.models.values() if model.stance is not Stance.REMOVED)
        played.by_model.update((model.id, "survived") for model in survivors)
        played.pace = self._pacer.finish()
        played.moments = self._chronicler.finish(played.leads(game.scenario))

    def watch(self, event: Event) -> None:
        game = self.game
        played = self.played
        counts = self.played.by_model
        played.coverage.watch(game, event)
        self._pacer.watch(event)
        self._chronicler.watch(event)
        match event:
            case TurnBegan(side=side, round=number) if number:
                if played.first is None:
                    played.first = side
                played.prospects.append(log_odds_of_winning(game, game.scenario.players[0], self.cache))
                counts.update((m.id, "lit" if game.state.grades.get(m.id) else "dark") for m in game.state.on_table())
            case Rolled(rule=rule, model=model) if rule == TO_WOUND:
                self._striker = model
            case Wounded(model=model):
                counts[model, "taken"] += 1
                if self._striker and self._striker != model:
                    counts[self._striker, "dealt"] += 1
            case Moved(model=model, path=path):
                step = self.lattice.step
                steps = int(length(path) / step)
                self._mark("walked", model, *(cut(path, n * step)[-1] for n in range(1, steps + 1)))
            case StanceChanged(model=model, stance=Stance.REMOVED):
                self._mark("fell", model, game.models[model].at)
            case Shot(model=model):
                self._mark("shot", model, game.models[model].at)

    def _mark(self, name: str, model: str, *spots: Point) -> None:
        side = self.game.models[model].side
        cells = (self.lattice.cell_at(spot) for spot in spots)
        self.played.heat.update((name, side, cell) for cell in cells if cell is not None)
