"""What a batch of games comes to. It takes the same room for any number of them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from skirmish.ai.game_plans import GamePlan
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Ending
from skirmish.geometry.jit import Floats
from skirmish.playtest.coverage import rules_of
from skirmish.playtest.habits import Habits
from skirmish.playtest.observer import Played, heat_lattice
from skirmish.playtest.statistics import Estimate, share, widened
from skirmish.playtest.workings import Workings

MOST_FAILURES = 100  # whose errors are kept


class Notable(NamedTuple):
    """A game worth watching again."""

    rank: float  # the lowest is kept
    seed: int
    reason: str
    rounds: int
    plans: tuple[GamePlan, ...]


class ModelTally(NamedTuple):
    """How one model fared, on average."""

    survived: float  # a share of games
    taken: float  # wounds in a game
    dealt: float
    lit: float  # a share of its turns on the table


@dataclass(kw_only=True)
class Batch:
    """What the lab counts of any games or runs."""

    games: int = 0
    seconds: float = 0.0
    failures: dict[int, str] = field(default_factory=dict)  # by the game's seed

    def note_failure(self, seed: int, error: str) -> None:
        """Only the first MOST_FAILURES are kept."""
        if len(self.failures) < MOST_FAILURES:
            self.failures[seed] = error


@dataclass
class Tally(Batch):
    """The totals of a scenario's games. `asked` is how many the lab is to play."""

    scenario: Scenario = field(repr=False)
    agents: tuple[str, ...]
    asked: int
    plans: tuple[GamePlan, ...] = ()  # if the sides are held to these, and do not choose their own
    decisions: int = 0
    results: Counter[tuple[Level, int | None]] = field(default_factory=Counter)  # by opening light and winner
    endings: Counter[tuple[int | None, Ending]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    first_turn_score: float = 0.0
    by_model: Counter[tuple[str, str]] = field(default_factory=Counter)
    heat: Counter[tuple[str, int, int]] = field(default_factory=Counter, repr=False)
    fired: Counter[str] = field(default_factory=Counter)
    changed: Counter[str] = field(default_factory=Counter)
    failed_plans: dict[int, tuple[GamePlan, ...]] = field(default_factory=dict)  # of each game among the failures
    workings: Workings = field(default_factory=Workings, repr=False)
    habits: Habits = field(init=False, repr=False)
    _notable: dict[object, Notable] = field(default_factory=dict)

    def __post_init__(self) -> None:
        held_to = [[plan] for plan in self.plans]
        self.habits = Habits(self.scenario, held_to) if held_to else Habits.of(self.scenario, self.agents)

    def add(self, game: Played) -> None:
        """One that failed counts as played, but for neither side."""
        self.games += 1
        self.decisions += game.decisions
        if not (outcome := game.outcome):
            self.note_failure(game.seed, game.error or "")
            if game.seed in self.failures:
                self.failed_plans[game.seed] = game.plans
            return
        winner = self._first_of_its_team(outcome.winner)
        self.results[game.light, winner] += 1
        self.endings[winner, outcome.ending] += 1
        self.lengths[game.rounds] += 1
        self.first_turn_score += game.score(self.scenario, game.first)
        self.by_model.update(game.by_model)
        self.heat.update(game.heat)
        self.fired.update(game.coverage.fired)
        self.changed.update(game.coverage.changed)
        self.workings.add(self.scenario, game)
        leads = game.leads(self.scenario) or [0.0]
        ranks: dict[object, float] = {(winner, outcome.ending, game.rounds): 0.0}
        if game.pace.is_stalled:
            ranks["stalled"] = 0.0
        if outcome.winner is not None:
            ranks |= {"upset": min(leads), "closest": max(map(abs, leads[-6:]))}
        for name, rank in ranks.items():
            notable = Notable(rank, game.seed, outcome.reason, game.rounds, game.plans)
            self._notable[name] = min(notable, self._notable.get(name, notable))

    @property
    def finished(self) -> int:
        """How many games came to a result."""
        return self.results.total()

    @property
    def errors(self) -> int:
        """How many games failed instead of finishing."""
        return self.games - self.finished

    def count(self, winner: int | None, light: Level | None = None) -> int:
        """The games that side won, or the draws for None; if a light is given, that began in it."""
        winner = self._first_of_its_team(winner)
        return sum(n for (level, won), n in self.results.items() if won == winner and light in (None, level))

    def games_in(self, light: Level | None) -> int:
        """The finished games that began in that light, or all of them."""
        return sum(n for (level, _), n in self.results.items() if light in (None, level))

    def _first_of_its_team(self, side: int | None) -> int | None:
        return None if side is None else self.scenario.team(side)[0]

    @property
    def rivals(self) -> dict[int, str]:
        """Those who could win, each by a side's number. Allies are one entry, under both their names."""
        return {team[0]: self.scenario.names_of(team) for team in self.scenario.teams}

    @property
    def first_name(self) -> str:
        """Whose score is meant, where only one is given."""
        return next(iter(self.rivals.values()))

    def rate(self, winner: int | None, light: Level | None = None) -> Estimate:
        """Of draws, for no winner."""
        found = share(self.count(winner, light), self.games_in(light))
        return found if winner is None else self._allowing_for_worse_ways(found, winner)

    def score(self, side: int | None = None) -> Estimate:
        """That side's, or the first player's. A draw is shared, so that between two it counts half."""
        side = self.scenario.players[0] if side is None else side
        found = share(self.count(side) + self.draws / len(self.rivals), self.finished)
        return self._allowing_for_worse_ways(found, side)

    def _allowing_for_worse_ways(self, found: Estimate, side: int) -> Estimate:
        """Wider, for the games that any side spent on what now seems a worse way to win."""
        team = self.scenario.team(side)
        lost = {each: self.workings.planned[each] * by for each, by in self.habits.shortfalls.items()}
        ours = sum(points for (whose, _), points in lost.items() if whose in team)
        theirs = sum(points for (whose, _), points in lost.items() if whose not in team)
        return widened(found, theirs / self.finished, ours / self.finished) if self.finished else found

    @property
    def wins(self) -> dict[str, int]:
        """By the name of each side that could win. Allies each have all that they won together."""
        return {self.scenario.sides[side].name: self.count(side) for team in self.scenario.teams for side in team}

    @property
    def draws(self) -> int:
        """How many finished with no winner."""
        return self.count(None)

    @property
    def levels(self) -> list[Level]:
        """The levels of light in which finished games began."""
        return sorted({level for level, _ in self.results})

    @property
    def rounds(self) -> int:
        """Of all the finished games together."""
        return sum(rounds * games for rounds, games in self.lengths.items())

    @property
    def at_round_limit(self) -> int:
        """How many games ran out of time."""
        return sum(games for (_, ending), games in self.endings.items() if ending is Ending.ROUND_LIMIT)

    @property
    def first_turn(self) -> Estimate:
        """The score of whichever side had the first turn."""
        return share(self.first_turn_score, self.finished)

    def model(self, name: str) -> ModelTally:
        """The averages for the model with that id."""
        survived, taken, dealt, lit, dark = (
            self.by_model[name, key] for key in ("survived", "taken", "dealt", "lit", "dark")
        )
        games = self.finished or 1
        return ModelTally(survived / games, taken / games, dealt / games, lit / (lit + dark or 1))

    def heat_map(self, name: str, side: int | None = None) -> Floats:
        """The count in each cell of the heat lattice, for one of the maps in HEAT: of that side's models, or of all."""
        lattice = heat_lattice(self.scenario)
        counts = np.zeros(len(lattice))
        for (kind, whose, cell), count in self.heat.items():
            if kind == name and side in (None, whose):
                counts[cell] += count
        return counts.reshape(lattice.shape)

    def deeds(self, side: int, deed: str) -> int:
        """How often the side's models `threw` a light, or `doused` one, in all its games."""
        return sum(self.by_model[model.id, deed] for model in self.scenario.sides[side].models)

    def notable(self) -> dict[str, Notable]:
        """A typical game ends in the commonest way, nearest the mean length. The rest go by the planner's prospects."""
        found = {}
        if self.finished:
            commonest = max(self.endings, key=lambda ending: (self.endings[ending], str(ending)))
            alike = (each for key, each in self._notable.items() if isinstance(key, tuple) and key[:2] == commonest)
            found["typical"] = min(alike, key=lambda each: (abs(each.rounds - self.rounds / self.finished), each.seed))
        if "closest" in self._notable:
            found["closest"] = self._notable["closest"]
        if (upset := self._notable.get("upset")) and upset.rank < 0:
            found["upset"] = upset
        if "stalled" in self._notable:
            found["stalled"] = self._notable["stalled"]
        return found

    def as_json(self) -> dict[str, Any]:
        """The figures that `--json` prints."""
        sides = {self.scenario.sides[side].name: side for team in self.scenario.teams for side in team}
        plain = "games", "wins", "draws", "errors", "decisions", "seconds", "rounds", "at_round_limit", "failures"
        return {name: getattr(self, name) for name in plain} | {
            "stopped": self.games < self.asked,
            "score": self.score()._asdict(),
            "rates": {name: self.rate(number)._asdict() for name, number in sides.items()},
            "by_light": {
                level.word: {
                    "wins": {name: self.count(n, level) for name, n in sides.items()},
                    "draws": self.count(None, level),
                }
                for level in self.levels
            },
            "first_turn": self.first_turn._asdict(),
            "lengths": dict(sorted(self.lengths.items())),
            "endings": {each.value: sum(n for key, n in self.endings.items() if key[1] is each) for each in Ending},
            "models": {name: self.model(name)._asdict() for name in self.scenario.recruits},
            "coverage": {
                rule: {"fired": self.fired[rule], "changed": self.changed[rule] if changes else None}
                for rule, (_, changes) in rules_of(self.scenario).items()
            },
            **self.workings.as_json(self.scenario, self.finished),
            "notable": {name: each.seed for name, each in self.notable().items()},
        }
