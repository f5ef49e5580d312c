"""Plays one game between agents, and notes what a playtest wants to know of it."""

import gc
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from skirmish.ai.agents import play_out, seated
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.winning_chances import log_odds_of_winning
from skirmish.engine.actions import Begin
from skirmish.engine.events import Event, Moved, Rolled, Shot, StanceChanged, TurnBegan, Wounded
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Outcome, Stance
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import Point, cut, length
from skirmish.playtest.coverage import Coverage
from skirmish.rules.core.wounding import TO_WOUND
from skirmish.rules.rulebook import set_up

HEAT = {"walked": "Where models walked", "fell": "Where they fell", "shot": "Where they were shot from"}


def heat_lattice(scenario: Scenario) -> Lattice:
    """The cells of a heat map: half an inch across, or more on a big table."""
    return Lattice.over((0, 0, *scenario.table), 0.5, 5000)


@dataclass
class Played:
    """What is kept of one game. One that failed has an error and no outcome."""

    seed: int
    outcome: Outcome | None = None
    error: str | None = None
    light: Level = Level.MOONLIT
    first: int | None = None  # the side with the first turn
    rounds: int = 0
    decisions: int = 0
    by_model: Counter[tuple[str, str]] = field(default_factory=Counter)  # by model, and what is counted
    heat: Counter[tuple[str, int]] = field(default_factory=Counter)  # by map and cell
    coverage: Coverage = field(default_factory=Coverage)
    prospects: list[float] = field(default_factory=list)  # the first side's, at the start of each turn

    def score(self, scenario: Scenario, side: int | None = None) -> float:
        """That side's, or the first player's. A draw is shared, so that between two it counts half."""
        winner = self.outcome.winner if self.outcome else None
        if winner is None:
            return 1 / len(scenario.teams)
        return float(winner in scenario.team(scenario.players[0] if side is None else side))


def play_one(scenario: Scenario, agents: Sequence[str], seed: int, cache: MatchupCache | None = None) -> Played:
    """To its end. An error in the game comes back in the result, and is not raised."""
    played = Played(seed)
    gc.disable()  # a game makes little garbage that needs it, and its passes take a twentieth of the time
    try:
        game = set_up(scenario, seed)
        played.light = game.state.light
        game.watcher = _Observer(game, played, cache or MatchupCache()).watch
        game.apply(Begin())
        for choice, _ in play_out(game, seated(scenario, agents, seed, cache)):
            played.decisions += 1
            played.coverage.note_choice(choice.action)
    except Exception as error:  # one broken game must not lose the batch
        return Played(seed, error=f"{type(error).__name__}: {error}")
    finally:
        gc.enable()
    played.outcome = game.state.outcome
    played.rounds = game.state.round
    played.by_model.update(
        (model.id, "survived") for model in game.models.values() if model.stance is not Stance.REMOVED
    )
    return played


class _Observer:
    def __init__(self, game: Game, played: Played, cache: MatchupCache) -> None:
        self.game = game
        self.played = played
        self.cache = cache
        self.lattice = heat_lattice(game.scenario)
        self._striker: str | None = None

    def watch(self, event: Event) -> None:
        game = self.game
        played = self.played
        counts = self.played.by_model
        played.coverage.watch(game, event)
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
            case Moved(path=path):
                step = self.lattice.step
                steps = int(length(path) / step)
                self._mark("walked", *(cut(path, n * step)[-1] for n in range(1, steps + 1)))
            case StanceChanged(model=model, stance=Stance.REMOVED):
                self._mark("fell", game.models[model].at)
            case Shot(model=model):
                self._mark("shot", game.models[model].at)

    def _mark(self, name: str, *spots: Point) -> None:
        self.played.heat.update((name, cell) for spot in spots if (cell := self.lattice.cell_at(spot)) is not None)
