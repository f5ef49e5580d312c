"""Games between set plans, kept so that none is played twice."""

from collections.abc import Iterable

from skirmish.ai.game_plans import GamePlan
from skirmish.engine.scenario import Scenario
from skirmish.playtest.lab import Lab
from skirmish.playtest.observer import Played
from skirmish.playtest.tally import Tally

AGENT = "tactician"
Plans = tuple[GamePlan, ...]  # one for each side that is played


class Matches:
    """All on the same seeds, so that what differs between two of them is the plans."""

    def __init__(self, lab: Lab, scenario: Scenario, seed: int) -> None:
        self.lab = lab
        self.scenario = scenario
        self.seed = seed
        self.tallies: dict[Plans, Tally] = {}
        self._scores: dict[tuple[Plans, int], dict[int, float]] = {}  # by side, and then by the game's seed

    def play(self, matches: Iterable[Plans], games: int) -> None:
        """Until each has had at least so many."""
        wanted = list(dict.fromkeys(matches))
        for plans in wanted:
            tally = self.tallies.setdefault(plans, Tally(self.scenario, (AGENT,) * len(plans), 0, plans))
            tally.asked = max(tally.asked, games)
        self.lab.run_together([self.tallies[plans] for plans in wanted], self.seed, self._note)

    def scores(self, plans: Plans, side: int) -> dict[int, float]:
        """That side's, by the seed of each game that finished."""
        return self._scores.get((plans, side), {})

    def _note(self, tally: Tally, game: Played) -> None:
        for side in self.scenario.players if game.outcome else ():
            self._scores.setdefault((tally.plans, side), {})[game.seed] = game.score(self.scenario, side)


def with_plan(plans: Plans, seat: int, plan: GamePlan) -> Plans:
    """The same, but for that seat."""
    return *plans[:seat], plan, *plans[seat + 1 :]
