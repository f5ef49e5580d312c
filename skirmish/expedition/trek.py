"""An expedition under way. The party is a game of its own, on a bare table, so every rule applies to it as it is."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from skirmish.engine.events import Event, Rolled
from skirmish.engine.state import Model, Stance
from skirmish.engine.wording import joined
from skirmish.expedition.files.itinerary import LONG_MISSION, Encounter, Hex, Itinerary, Place, so_many
from skirmish.files.records.changes import Count, Part, Words
from skirmish.rules.core.changes import refit, set_count, set_stance
from skirmish.rules.gloom import horrors, sanity
from skirmish.rules.gloom.module import GLOOM
from skirmish.rules.gloom.weather import Weather
from skirmish.rules.grit.module import GRIT_MODULE
from skirmish.rules.road.module import STRESS
from skirmish.rules.road.settings import BREAKING_POINT
from skirmish.rules.rulebook import set_up

Few = Annotated[int, Field(ge=-9, le=9)]
WON = "home with the prize"
EMPTY_HANDED = "home empty-handed"
LOST = "never came home"


class Meeting(Part):
    """An encounter that waits to be fought or avoided."""

    table: str | None  # none: the goal
    entry: Count = 0
    at_night: bool = False
    in_camp: bool = False


Action = Literal["Attack", "Defend", "Feint", "Maneuver"]


class Conflict(Part):
    """A journey under way. Each pair is the party's and then the season's."""

    most: tuple[Count, Count]  # disposition
    now: tuple[Count, Count]
    edges: tuple[Few, Few] = (0, 0)  # dice for the next action, from a Maneuver
    rounds: Count = 0
    weapons: Annotated[list[Words], Field(max_length=3)] = []
    script: Annotated[list[tuple[Action, bool]], Field(max_length=2)] = []  # and whether food is eaten for it
    last: list[tuple[Action, Action, Words]] = []  # how the round before went


class Progress(Part):
    """All of it but the party. It is saved as it stands."""

    phase: Literal["outfit", "road", "camp", "over"] = "outfit"
    day: Count = 0
    along: Count = 0  # half days from home, on a route
    crossed: Count = 0  # the half day's way that it came by last
    trail: list[Hex] = []  # the last is where it is
    turns: Count = 0  # spent in this hex today
    weather: Weather | None = None
    homeward: bool = False
    has_prize: bool = False
    stores: dict[str, Count] = {}
    accounts: dict[str, dict[Words, Annotated[int, Field(ge=-(10**9), le=10**9)]]] = {}  # by store, and why
    notes: dict[str, Count] = {}  # what the rules must bear in mind
    tonight: dict[str, Count] = {}  # and only until the camp is struck
    agenda: list[str] = []  # the steps still to come before the next choice
    meeting: Meeting | None = None
    conflict: Conflict | None = None
    battles: Count = 0
    fates: dict[str, Words] = {}  # of each pawn that has gone
    journal: list[tuple[Count, Words, bool]] = []  # the day, the words, and whether they head an entry


class Order(NamedTuple):
    """Something that the party can choose to do now."""

    kind: str
    label: str
    do: Callable[[], object]
    note: str = ""
    refusal: str | None = None
    pawn: str | None = None  # who does it
    what: object = None  # a store, a hex or a bandmate
    cost: int = 0
    chance: float = 1.0  # of its test, if it has one


def in_words(event: Event) -> str:
    """For the journal, which has no pictures of dice."""
    if not isinstance(event, Rolled) or not (event.text and event.faces):
        return event.text
    if event.rule == sanity.SANITY:
        return ""  # what is lost or regained says why
    faces = [str(face) for face in event.faces]
    rolled = joined(faces) if len(faces) < 4 else " ".join(faces)
    return f"{event.text[:-1]} (rolled {rolled})."


class Trek:
    """One playing of an itinerary: `band` is the party, and `now` is everything else that changes."""

    def __init__(self, plan: Itinerary, seed: int) -> None:
        self.plan = plan
        self.seed = seed
        self.now = Progress()
        calm = {**plan.band.settings, "weather": "clear", "temperature": "mild"}
        party, nobody = plan.band.sides
        if plan.travel == LONG_MISSION:
            with_stress = tuple(
                replace(pawn, counts=(*pawn.counts, (STRESS, dict(pawn.counts).get(STRESS, 0))))
                for pawn in party.models
            )
            party = replace(party, models=with_stress)
        self.band = set_up(replace(plan.band, settings=calm, sides=(party, nobody)), f"{seed}/road")
        self.has_gloom = GLOOM.name in plan.band.rules
        self.has_grit = GRIT_MODULE.name in plan.band.rules
        self.band.hooks.removing[:] = [horrors.witness] if self.has_gloom else []
        self.band.watcher = self._hear

    @property
    def pawns(self) -> list[Model]:
        """Those who are still with the party."""
        return self.band.state.on_table()

    @property
    def place(self) -> Place:
        """The hex that the party is in, or the leg that it came by last."""
        if self.plan.lands:
            return self.plan.lands[self.now.trail[-1]]
        return self.plan.half_days[self.now.crossed]

    @property
    def encounter(self) -> Encounter | None:
        """What waits to be fought or avoided, if anything does."""
        meeting = self.now.meeting
        if not meeting:
            return None
        return self.plan.encounters[meeting.table][meeting.entry] if meeting.table else self.plan.goal

    @property
    def ending(self) -> str | None:
        """WON, EMPTY_HANDED or LOST. None until it is over."""
        if self.now.phase != "over":
            return None
        if not self.pawns:
            return LOST
        return WON if self.now.has_prize else EMPTY_HANDED

    def write(self, words: str, heads: bool = False) -> None:
        """Adds a line to today's journal. With `heads`, it begins an entry."""
        self.now.journal.append((self.now.day, words[:5000], heads))

    def _hear(self, event: Event) -> None:
        if words := in_words(event):
            self.write(words)

    def roll(self, purpose: str, sides: int = 6, pawn: Model | None = None) -> int:
        """One die, from the party's own dice."""
        return self.band.roll(purpose, pawn, sides=sides)[0]

    def has(self, store: str) -> int:
        """How much of the store the party holds."""
        return self.now.stores.get(store, 0)

    def gain(self, store: str, amount: int, why: str) -> int:
        """A loss is negative, and takes no more than there is. Returns how much changed hands."""
        if self.has(store) <= -amount and amount:
            self.now.notes[f"ran out of {store}"] = 1
        amount = min(max(amount, -self.has(store)), 1_000_000 - self.has(store))
        if amount:
            self.now.stores[store] = self.has(store) + amount
            account = self.now.accounts.setdefault(store, {})
            account[why] = account.get(why, 0) + amount
        return abs(amount)

    def tell_gain(self, store: str, amount: int, why: str) -> None:
        """As `gain`, with a line in the journal if anything changed hands."""
        if changed := self.gain(store, amount, why):
            self.write(f"The party {'gains' if amount > 0 else 'is down by'} {so_many(changed, store)}.")

    def stress(self, pawn: Model, amount: int, why: str = "", lasting: bool = False) -> None:
        """Lasting Stress cannot be eased. A hexcrawl has Sanity instead."""
        if STRESS not in pawn.counts:
            if amount > 0:
                sanity.lose(self.band, pawn, "fright")
            else:
                sanity.regain(self.band, pawn, 1, 6, "for a while")
            return
        floor = self.now.notes.get(f"lasting {pawn.id}", 0)
        if lasting:
            floor += amount
        self.now.notes[f"lasting {pawn.id}"] = floor
        was = pawn.counts[STRESS]
        now = max(floor, was + amount)
        if now == was:
            return
        kind = "lasting Stress" if lasting else "Stress"
        change = f"gains {now - was} {kind}" if amount > 0 else f"eases {was - now} Stress"
        if why:
            change += f" {why}"
        set_count(self.band, pawn, STRESS, now, f"{pawn.name} {change}, and has {now}.")

    def can_be_eased(self, pawn: Model) -> bool:
        """Whether it has any Stress that is not lasting."""
        return pawn.counts.get(STRESS, 0) > self.now.notes.get(f"lasting {pawn.id}", 0)

    def count_heads(self, cause: str) -> None:
        """Whoever has just gone, went for this cause."""
        for pawn in self.band.models.values():
            if not pawn.on_table:
                self.now.fates.setdefault(pawn.id, cause)

    def settle(self) -> None:
        """Minds and nerves give way."""
        lines_before = None
        while lines_before != len(self.now.journal):  # one madness can bring on another
            lines_before = len(self.now.journal)
            if self.has_gloom:
                sanity.reckon(self.band)
                self.count_heads("madness")
        for pawn in self.pawns:
            refit(self.band, pawn)
            if pawn.counts.get(STRESS, 0) >= self.band[BREAKING_POINT]:
                set_stance(self.band, pawn, Stance.ESCAPED, f"{pawn.name} has had enough, and slips away for good.")
        self.count_heads("Stress")
        for item in self.band.state.loose():
            del self.band.items[item.id]
        if all(self.plan.band.recruits[pawn.id].follows for pawn in self.pawns):
            for hound in self.pawns:
                set_stance(self.band, hound, Stance.ESCAPED, f"{hound.name} runs wild.")
            self.count_heads("the wild")
        if not self.pawns and self.now.phase != "over":
            self.finish("Nobody is left. The expedition is never heard of again.")

    def finish(self, words: str) -> None:
        """Ends the expedition, with these words as the journal's last."""
        self.now.phase = "over"
        self.now.agenda = []
        self.now.meeting = None
        self.now.conflict = None
        self.write(words, heads=True)

    def come_home(self) -> None:
        """Ends the expedition with the survivors back, with the prize or without."""
        names = joined([pawn.name for pawn in self.pawns])
        reach = "reaches" if len(self.pawns) == 1 else "reach"
        prize = f"with {self.plan.prize}" if self.now.has_prize else "empty-handed"
        self.finish(f"{names} {reach} {self.plan.home} {prize}.")
