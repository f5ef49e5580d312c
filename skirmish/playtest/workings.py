"""Why a batch of games went as it did: the totals of their paces and their moments."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from skirmish.ai.game_plans import GamePlan
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Ending
from skirmish.playtest.moments import Fall
from skirmish.playtest.observer import Played
from skirmish.playtest.pace import POINTS, Win, aims_of
from skirmish.playtest.sitting import opening_of

MOST_ROUNDS_SHOWN = 30


class Climb(NamedTuple):
    """How far one aim had come by the end of each round, on average. A game that is over stays as it ended."""

    side: int
    aim: str
    by_round: list[float]  # from round 0, which is before the game

    @property
    def is_a_share(self) -> bool:
        """Or else it is a number of points."""
        return self.aim != POINTS

    def figure(self, number: int) -> str:
        """By the end of that round."""
        value = self.by_round[min(number, len(self.by_round) - 1)]
        return f"{value:.0%}" if self.is_a_share else f"{value:.1f}"


class Turning(NamedTuple):
    """Something on which games turned."""

    what: str
    games: int
    round: float  # on average


class PlanTally(NamedTuple):
    """How one plan fared."""

    words: str
    games: int
    score: float


@dataclass
class Workings:
    """It takes the same room for any number of games."""

    stalled: int = 0
    longest: int = 0  # in rounds
    idle_sides: Counter[int] = field(default_factory=Counter)
    won_at_once: Counter[int] = field(default_factory=Counter)  # in round 1, by the winner
    wins: Counter[tuple[int, Win]] = field(default_factory=Counter)  # by the first side of the winning team
    rounds_to_win: Counter[tuple[int, Win]] = field(default_factory=Counter)
    ways_met: Counter[tuple[int, int]] = field(default_factory=Counter)  # by the winner, and which of its ways
    gains: Counter[tuple[int, int, int]] = field(default_factory=Counter)
    falls: Counter[Fall] = field(default_factory=Counter)
    turned: Counter[tuple[int, str]] = field(default_factory=Counter)  # by round, and what happened
    planned: Counter[tuple[int, GamePlan]] = field(default_factory=Counter)
    plan_scores: dict[tuple[int, GamePlan], float] = field(default_factory=dict)

    def add(self, scenario: Scenario, game: Played) -> None:
        """One that finished."""
        pace = game.pace
        self.stalled += pace.is_stalled
        self.longest = max(self.longest, game.rounds)
        self.idle_sides.update(pace.idle_sides)
        if game.outcome and game.outcome.winner is not None and pace.win:
            winner = scenario.team(game.outcome.winner)[0]
            self.won_at_once[winner] += game.rounds <= 1
            self.wins[winner, pace.win] += 1
            self.rounds_to_win[winner, pace.win] += game.rounds
            if pace.way is not None and game.outcome.ending is Ending.OBJECTIVE:
                self.ways_met[game.outcome.winner, pace.way] += 1
        self.gains.update(pace.gains)
        self.falls.update(game.moments.falls)
        if game.moments.turning:
            self.turned[game.moments.turning] += 1
        for side, plan in zip(scenario.players, game.plans, strict=False):
            self.planned[side, plan] += 1
            self.plan_scores[side, plan] = self.plan_scores.get((side, plan), 0.0) + game.score(scenario, side)

    def climbs(self, scenario: Scenario, games: int) -> list[Climb]:
        """One for each aim of each side that is played, over so many games."""
        opening = opening_of(scenario)
        found = []
        for side in scenario.players:
            for number, aim in enumerate(aims_of(opening, side)):
                gains = (self.gains[side, number, each] for each in range(min(self.longest, MOST_ROUNDS_SHOWN) + 1))
                found.append(Climb(side, aim, [so_far / 100 / max(1, games) for so_far in accumulate(gains)]))
        return found

    def causes(self, side: int) -> list[tuple[str, int]]:
        """What removed the side's models, and how many, the worst first."""
        found = Counter[str]()
        for fall, count in sorted(self.falls.items()):
            if fall.side == side:
                found[fall.cause] += count
        return found.most_common()

    def fell_lit(self, side: int) -> int:
        """How many of the side's models were lit as they were removed."""
        return sum(count for fall, count in self.falls.items() if fall.side == side and fall.was_lit)

    def turnings(self) -> list[Turning]:
        """The commonest first."""
        games, rounds = Counter[str](), Counter[str]()
        for (number, what), count in sorted(self.turned.items()):
            games[what] += count
            rounds[what] += count * number
        return [Turning(what, count, rounds[what] / count) for what, count in games.most_common()]

    def plans(self, scenario: Scenario, side: int) -> list[PlanTally]:
        """Those that the side played, its favourite first. There are none if it only ever had the one."""
        opening = opening_of(scenario)
        played = [(plan, games) for (whose, plan), games in self.planned.most_common() if whose == side]
        found = [PlanTally(plan.words(opening, side), n, self.plan_scores[side, plan] / n) for plan, n in played]
        return found if len(found) > 1 else []

    def as_json(self, scenario: Scenario, games: int) -> dict[str, Any]:
        """Its part of what `--json` prints."""
        names = [side.name for side in scenario.sides]
        return {
            "stalled": self.stalled,
            "progress": [each._asdict() | {"side": names[each.side]} for each in self.climbs(scenario, games)],
            "removed_by": {name: dict(self.causes(side)) for side, name in enumerate(names)},
            "turning_points": [each._asdict() for each in self.turnings()],
            "plans": {
                names[side]: [each._asdict() for each in self.plans(scenario, side)] for side in scenario.players
            },
        }
