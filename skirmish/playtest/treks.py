"""Many runs of an expedition: how often does the party come home, and what kills it?"""

import pickle
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from skirmish.ai.agents import check_agents
from skirmish.engine.settings import Setting
from skirmish.engine.wording import joined
from skirmish.expedition.files.itinerary import Itinerary
from skirmish.expedition.guide import run
from skirmish.expedition.outfitting import GIVEN
from skirmish.expedition.trek import EMPTY_HANDED, LOST, WON
from skirmish.files.scenario.loading import read_setting, setting_called
from skirmish.files.typed import numbers, words
from skirmish.playtest.lab import Lab
from skirmish.playtest.statistics import Estimate, difference, share
from skirmish.playtest.tally import Batch
from skirmish.rules.road.module import ROAD
from skirmish.rules.road.settings import ONLY_FOR
from skirmish.rules.rulebook import check_in_play

ENDINGS = WON, EMPTY_HANDED, LOST
NEEDED = "supply", "food", "water", "torches"


@dataclass
class Trekked:
    """What is kept of one run. `fates` has what became of each pawn that was lost."""

    seed: int
    error: str | None = None
    ending: str = ""
    days: int = 0
    battles: int = 0
    fates: dict[str, str] = field(default_factory=dict)
    used: dict[str, int] = field(default_factory=dict)
    ran_out: tuple[str, ...] = ()


@dataclass
class TrekTally(Batch):
    """The totals of an expedition's runs. `asked` is how many the lab is to play."""

    plan: Itinerary = field(repr=False)
    agents: tuple[str, ...]
    asked: int
    days: int = 0
    battles: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)  # pawns lost
    lost: Counter[str] = field(default_factory=Counter)  # by pawn
    used: Counter[str] = field(default_factory=Counter)
    ran_out: Counter[str] = field(default_factory=Counter)

    def add(self, trek: Trekked) -> None:
        """One that failed counts as played, and towards nothing else."""
        self.games += 1
        if trek.error:
            self.note_failure(trek.seed, trek.error)
            return
        self.days += trek.days
        self.battles += trek.battles
        self.endings[trek.ending] += 1
        self.causes.update(trek.fates.values())
        self.lost.update(trek.fates.keys())
        self.used.update(trek.used)
        self.ran_out.update(trek.ran_out)

    @property
    def finished(self) -> int:
        """How many runs came to an ending."""
        return self.endings.total()

    @property
    def errors(self) -> int:
        """How many runs failed instead of finishing."""
        return self.games - self.finished

    @property
    def comes_home(self) -> Estimate:
        """Anyone at all."""
        return share(self.finished - self.endings[LOST], self.finished)

    def rate(self, ending: str) -> Estimate:
        """The share of finished runs that ended that way."""
        return share(self.endings[ending], self.finished)

    def mean(self, total: int) -> float:
        """For each finished run."""
        return total / (self.finished or 1)

    @property
    def verdict(self) -> str:
        """In plain words: how often anyone comes home, and what the others are lost to."""
        if not self.finished:
            return "No expedition finished."
        home = f"Somebody comes home {self.comes_home} of the time, and with {self.plan.prize} {self.rate(WON)}."
        killers = joined([f"{self.mean(count):.1f} to {cause}" for cause, count in self.causes.most_common(3)])
        toll = f"On average {self.mean(self.lost.total()):.1f} of {len(self.plan.roles)} are lost"
        return f"{home} {toll}: {killers}." if killers else f"{home} {toll}."

    def as_json(self) -> dict[str, Any]:
        """The figures that `--json` prints."""
        plain = (
            "games",
            "errors",
            "seconds",
            "days",
            "battles",
            "causes",
            "lost",
            "used",
            "ran_out",
            "failures",
            "verdict",
        )
        return {name: getattr(self, name) for name in plain} | {
            "endings": {ending: self.endings[ending] for ending in ENDINGS},
            "comes_home": self.comes_home._asdict(),
            "with_the_prize": self.rate(WON)._asdict(),
            "stopped": self.games < self.asked,
        }


def with_changes(plan: Itinerary, changes: Mapping[str, object]) -> Itinerary:
    """Each is a setting, or how much of a store to set out with."""
    given = dict(plan.given)
    settings = dict(plan.band.settings)
    stores = set(plan.shop)
    if not plan.is_journey:
        stores.add("supply")
    for key, value in changes.items():
        if words.word(key) not in stores:
            settings.update([read_setting(key, value)])
            _check_on_the_road(setting_called(key), plan)
        elif not 0 <= (amount := numbers.whole(value)) <= 10_000:
            raise ValueError(f"{key}: must be from 0 to 10000")
        else:
            given[words.word(key)] = amount
    return replace(plan, given=given, band=replace(plan.band, settings=settings))


def _check_on_the_road(setting: Setting[Any], plan: Itinerary) -> None:
    check_in_play(setting, plan.band, ROAD)
    for travel, settings in ONLY_FOR.items():
        if setting in settings and travel != plan.travel:
            raise ValueError(f"{setting.name} is a setting of a {travel}, and {plan.name} is a {plan.travel}")


@lru_cache(8)
def _unpacked(job: bytes) -> tuple[Itinerary, Sequence[str]]:
    plan, agents = pickle.loads(job)
    return plan, agents


def _trek(job: bytes, seed: int) -> Trekked:
    plan, agents = _unpacked(job)
    try:
        trek = run(plan, seed, agents)
    except Exception as error:  # one broken run must not lose the batch
        return Trekked(seed, f"{type(error).__name__}: {error}")
    now = trek.now
    stores = [store for store in NEEDED if store in plan.shop]
    spent = {store: [n for why, n in now.accounts.get(store, {}).items() if n < 0 and why != GIVEN] for store in stores}
    used = {store: -sum(each) for store, each in spent.items()}
    ran_out = tuple(store for store in stores if f"ran out of {store}" in now.notes or not trek.has(store))
    return Trekked(seed, None, trek.ending or "", now.day, now.battles, now.fates, used, ran_out)


def play_treks(lab: Lab, tally: TrekTally, seed: int, each: Callable[[Trekked], object] = id) -> TrekTally:
    """Play on until the tally has as many runs as it asks for. `each` hears every one."""
    check_agents(tally.agents)
    return lab.fill(tally, _trek, pickle.dumps((tally.plan, tally.agents)), seed, Trekked, each)


def sweep_treks(
    lab: Lab, plans: Mapping[str, Itinerary], agents: Sequence[str], games: int, seed: int
) -> list[tuple[str, TrekTally, Estimate]]:
    """On the same dice. Each has its change from the first, in the share of the party that comes home."""
    found: list[tuple[str, TrekTally, Estimate]] = []
    first = dict[int, float]()
    for name, plan in plans.items():
        runs: list[Trekked] = []
        tally = play_treks(lab, TrekTally(plan, tuple(agents), games), seed, runs.append)
        home = {each.seed: 1 - len(each.fates) / len(plan.roles) for each in runs if not each.error}
        if not found:
            first = home
        found.append((name, tally, difference([part - first[dice] for dice, part in home.items() if dice in first])))
    return found
