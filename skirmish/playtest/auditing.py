"""Tries to break a scenario, and finds out what the dark and good play are worth in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from skirmish.ai.game_plans import GamePlan, Handicap, Manner
from skirmish.engine.scenario import Scenario
from skirmish.playtest.lab import Lab
from skirmish.playtest.matches import AGENT, Matches, Plans, with_plan
from skirmish.playtest.replies import steadiest_plans
from skirmish.playtest.statistics import Estimate, difference
from skirmish.playtest.tally import Tally
from skirmish.playtest.verdict import LEEWAY, Finding, finding_of

GAMES = 200
DEEDS = {Handicap.NEVER_THROW: "threw", Handicap.NEVER_DOUSE: "doused"}
Shortcoming = Handicap | Manner


class BestPlan(NamedTuple):
    """A side's steadiest plan, and how it fared on fresh seeds against the best reply that was found."""

    side: int
    plans: Plans
    score: Estimate
    seed: int | None  # of a game that it won
    breaks_it: bool


class Cost(NamedTuple):
    """What a side loses by playing worse in one way."""

    side: int
    shortcoming: Shortcoming
    losses: list[float]  # in each pair of games. There are none if it never does the thing anyway

    @property
    def loss(self) -> Estimate:
        """In score."""
        return difference(self.losses)


@dataclass
class Audit:
    """It fills in as it goes, so that another thread can show it."""

    playtest: Tally
    shortcomings: tuple[Shortcoming, ...] = (*Handicap, Manner.HEADLONG)  # whose costs are to be counted
    best_plans: list[BestPlan] = field(default_factory=list)
    costs: list[Cost] = field(default_factory=list)
    stage: str = "Playing it as it is"
    games: int = 0
    errors: int = 0
    is_complete: bool = False

    @classmethod
    def of(cls, scenario: Scenario, games: int = GAMES) -> "Audit":
        """Not yet begun. Each finding is confirmed in so many games."""
        return cls(Tally(scenario, (AGENT,) * len(scenario.players), games))

    @property
    def broken_by(self) -> list[BestPlan]:
        """Those that score clearly more than ten points over an even share."""
        return [each for each in self.best_plans if each.breaks_it]

    def run(self, lab: Lab, seed: int) -> "Audit":
        """If the games stall, it goes no further. Nothing is kept of a stage that is stopped."""
        scenario = self.playtest.scenario
        search, fresh = Matches(lab, scenario, seed + 1), Matches(lab, scenario, seed + 2)
        lab.run(self.playtest, seed)
        if not lab.stopped and self.playtest.finished and finding_of(self.playtest) is not Finding.STALLED:
            usual = self.playtest.habits.favourites
            self._try_to_break_it(search, fresh, usual)
            self._count_the_costs(fresh, usual)
        tallies = self.playtest, *search.tallies.values(), *fresh.tallies.values()
        self.games = sum(tally.games for tally in tallies)
        self.errors = sum(tally.errors for tally in tallies)
        self.is_complete = not lab.stopped
        return self

    def _try_to_break_it(self, search: Matches, fresh: Matches, usual: Plans) -> None:
        self.stage = "Searching each side's plans"
        found = steadiest_plans(search, usual, self.playtest.asked)
        self.stage = "Trying the best plans on fresh dice"
        for seat, plans in found.items():
            best = self._confirmed(fresh, plans, seat)
            if best.breaks_it:  # unless the search, by bad luck, chose a reply that is worse than none
                unanswered = self._confirmed(fresh, with_plan(usual, seat, plans[seat]), seat)
                best = min(best, unanswered, key=lambda each: each.score.value)
            if not fresh.lab.stopped:
                self.best_plans.append(best)

    def _confirmed(self, fresh: Matches, plans: Plans, seat: int) -> BestPlan:
        fresh.play([plans], self.playtest.asked)
        tally = fresh.tallies[plans]
        side = tally.scenario.players[seat]
        won = next((seed for seed, score in fresh.scores(plans, side).items() if score == 1), None)
        score = tally.score(side)
        return BestPlan(side, plans, score, won, score.low > 1 / len(tally.rivals) + LEEWAY)

    def _count_the_costs(self, fresh: Matches, usual: Plans) -> None:
        self.stage = "Asking how much the dark matters"
        for shortcoming in self.shortcomings:
            fresh.play([usual], self.playtest.asked)
            for seat, side in enumerate(self.playtest.scenario.players):
                losses = []
                if shortcoming not in DEEDS or fresh.tallies[usual].deeds(side, DEEDS[Handicap(shortcoming)]):
                    worse = with_plan(usual, seat, _with(usual[seat], shortcoming))
                    fresh.play([worse], self.playtest.asked)
                    before, after = fresh.scores(usual, side), fresh.scores(worse, side)
                    losses = [before[seed] - score for seed, score in after.items() if seed in before]
                if not fresh.lab.stopped:
                    self.costs.append(Cost(side, shortcoming, losses))


def _with(plan: GamePlan, shortcoming: Shortcoming) -> GamePlan:
    return plan._replace(manner=shortcoming) if isinstance(shortcoming, Manner) else plan._replace(handicap=shortcoming)
