"""The nineteen Rest Actions. Each gives the ways in which a pawn could use it tonight."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from skirmish.engine.state import Item, Model
from skirmish.expedition.battles.aftermath import DAMAGED, wound
from skirmish.expedition.files.itinerary import STORES
from skirmish.expedition.nights import heal
from skirmish.expedition.outfitting import lot
from skirmish.expedition.trek import Trek
from skirmish.rules.core import checks
from skirmish.rules.core.changes import mark
from skirmish.rules.road.module import DIRTY_SURPRISE, FED_DEVILS, PERFECT_SPOT, SERIOUS_WOUND, STRESS
from skirmish.rules.road.settings import BREAKING_POINT


class Use(NamedTuple):
    """One way to take a Rest Action. Its words tell it from the others, and may be empty."""

    words: str
    do: Callable[[], object]
    bandmate: str | None = None


Uses = Callable[[Trek, Model], Iterator[Use]]
USES: dict[str, Uses] = {}


def rest_action(name: str) -> Callable[[Uses], Uses]:
    """A decorator that lists a function in USES, under the action's name."""
    return lambda uses: USES.setdefault(name, uses)


def _test(trek: Trek, pawn: Model, need: int, on_pass: str, on_fail: str) -> tuple[bool, int]:
    """Whether it passed, and the natural die."""
    check = checks.flat(trek.band, pawn, "Rest Action", need)
    face = checks.roll_check(trek.band, pawn, check, on_pass, on_fail)
    return face >= check.need, face


def _bandmates(trek: Trek, pawn: Model, do: Callable[[Model], object]) -> Iterator[Use]:
    """Those with Stress that can be eased."""
    return (
        Use(mate.name, partial(do, mate), mate.id) for mate in trek.band.state.friends(pawn) if trek.can_be_eased(mate)
    )


def _note(notes: dict[str, int], key: str) -> Iterator[Use]:
    if key not in notes:
        yield Use("", partial(notes.__setitem__, key, 1))


@rest_action("Prepare Camp Ground")
def _prepare(trek: Trek, pawn: Model) -> Iterator[Use]:
    return _note(trek.now.notes, f"camp at {trek.now.along}")


@rest_action("Tough It Out")
def _tough(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do() -> None:
        if _test(trek, pawn, 3, f"{pawn.name} needs nothing today.", f"{pawn.name} cannot do without.")[0]:
            trek.now.tonight[f"tough {pawn.id}"] = 1
        else:
            trek.stress(pawn, 1)

    yield Use("", do)


@rest_action("Gallows Humour")
def _joke(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do(mate: Model) -> None:
        laughs, face = _test(
            trek, pawn, mate.counts[STRESS] + 1, f"{mate.name} laughs.", f"{mate.name} does not laugh."
        )
        if laughs:
            trek.stress(mate, -1)
        else:
            trek.stress(mate, 1 if face == 1 else 0)

    return _bandmates(trek, pawn, do)


@rest_action("Put On a Play")
def _play(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do() -> None:
        cheered: list[Model] = []
        for mate in trek.band.state.friends(pawn):
            claps, _ = _test(trek, mate, 5, f"{mate.name} claps.", f"{mate.name} yawns.")
            if claps:
                cheered.append(mate)
        for mate in cheered:
            trek.stress(mate, -1)
        trek.stress(pawn, 0 if cheered else 1)

    if any(map(trek.can_be_eased, trek.band.state.friends(pawn))):
        yield Use("", do)


@rest_action("Backup Dagger")
def _dagger(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do(owner: Model) -> None:
        name = f"{owner.id}/knife of day {trek.now.day} from {pawn.id}"
        trek.band.items[name] = Item(name, trek.plan.band.armoury.gear["knife"], owner.id, held=True)

    for owner in trek.pawns:
        if not any(item.gear.name == "knife" for item in trek.band.state.carried(owner)):
            yield Use(f"for {owner.name}", partial(do, owner), owner.id)


@rest_action("Dirty Surprise")
def _surprise(trek: Trek, pawn: Model) -> Iterator[Use]:
    yield Use("", partial(mark, trek.band, pawn, DIRTY_SURPRISE))


@rest_action("Bite Down on This")
def _surgery(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do(mate: Model) -> None:
        heal(trek, mate, SERIOUS_WOUND)
        is_quick, _ = _test(trek, pawn, 3, "It is quickly done.", "It is slow work.")
        trek.stress(mate, 0 if is_quick else 1)

    return (
        Use(mate.name, partial(do, mate), mate.id)
        for mate in trek.band.state.friends(pawn)
        if SERIOUS_WOUND in mate.marks
    )


@rest_action("Dilute Mixture")
def _dilute(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do(store: str, need: int) -> None:
        works, _ = _test(trek, pawn, need, "It goes twice as far.", "It is ruined.")
        trek.tell_gain(store, 1 if works else -1, "diluted")

    mixtures = ("weapon-coats", 2), ("sunsticks", 3)
    return (Use(STORES[store]["words"], partial(do, store, need)) for store, need in mixtures if trek.has(store))


@rest_action("Dipsomania")
def _dipsomania(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do() -> None:
        eased, _ = _test(trek, pawn, 3, f"{pawn.name} sleeps soundly.", f"{pawn.name} dreams badly.")
        trek.stress(pawn, -1 if eased else 1)
        if not eased:
            trek.write(_nearest_weird(trek))

    yield Use("", do)


def _nearest_weird(trek: Trek) -> str:
    plan = trek.plan
    here = trek.now.crossed
    haunts: list[int] = []
    for stage, leg in enumerate(plan.half_days):
        table = plan.encounters.get(leg.encounters or "", ())
        if any("hideous" in foe.profile.traits for each in table for foe in each.foes):
            haunts.append(stage)
    nearest = min([*haunts, len(plan.half_days) - 1], key=lambda n: abs(n - here))
    if nearest == here:
        way = "here"
    elif nearest > here:
        way = "farther from home"
    else:
        way = "nearer home"
    return f"The nearest Weird thing is {way}, in {plan.half_days[nearest].name}."


@rest_action("Feed the Devils")
def _devils(trek: Trek, pawn: Model) -> Iterator[Use]:
    for owner in trek.pawns:
        if FED_DEVILS not in owner.marks and any(item.has("talisman") for item in trek.band.state.carried(owner)):
            yield Use(f"{owner.name}'s talisman", partial(mark, trek.band, owner, FED_DEVILS), owner.id)


@rest_action("The Perfect Spot")
def _spot(trek: Trek, pawn: Model) -> Iterator[Use]:
    return _note(trek.now.tonight, f"{PERFECT_SPOT} {pawn.id}")


@rest_action("Firewood into Ammo")
def _fletch(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do(bow: Item) -> None:
        if bow.fault != DAMAGED and bow.ammo is not None:
            bow.ammo += 3
        bow.fault = None

    for owner in trek.pawns:
        for bow in trek.band.state.carried(owner):
            if bow.has("strung") and (bow.fault == DAMAGED or bow.ammo is not None):
                yield Use(
                    f"{'mend' if bow.fault == DAMAGED else 'for'} {owner.name}'s {bow.gear.words}",
                    partial(do, bow),
                    owner.id,
                )


@rest_action("Toast the Hero")
def _toast(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do(mate: Model) -> None:
        trek.now.notes["toasted"] = 1
        trek.stress(mate, -2)

    if "toasted" not in trek.now.notes:
        yield from _bandmates(trek, pawn, do)


@rest_action("Water It Down")
def _water(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do(mate: Model) -> None:
        trek.gain("gin", -1, "drunk")
        for drinker in (pawn, mate):
            trek.stress(drinker, -1)

    if trek.has("gin"):
        yield from _bandmates(trek, pawn, do)


@rest_action("Set Alarms")
def _alarms(trek: Trek, pawn: Model) -> Iterator[Use]:
    return _note(trek.now.tonight, "alarms")


@rest_action("Here All Along")
def _pouch(trek: Trek, pawn: Model) -> Iterator[Use]:
    general = (store for store, goods in trek.plan.shop.items() if goods.get("general") and goods["price"] == 1)
    return (
        Use(STORES[store]["words"], partial(trek.tell_gain, store, lot(trek, store), "from the thief"))
        for store in general
    )


@rest_action("Maintain Equipment")
def _maintain(trek: Trek, pawn: Model) -> Iterator[Use]:
    for owner in trek.pawns:
        if owner.armour < sum(item.gear.armour for item in trek.band.state.carried(owner)):
            yield Use(f"{owner.name}'s armour", partial(setattr, owner, "armour", owner.armour + 1), owner.id)


@rest_action("Horror Story")
def _story(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do(mate: Model) -> None:
        for each in trek.pawns:
            if each in (pawn, mate):
                trek.stress(each, -1)
            else:
                _, face = _test(trek, each, 2, "", "")
                trek.stress(each, 1 if face == 1 else 0, "from overhearing")

    mates = trek.band.state.friends(pawn)
    return (Use(m.name, partial(do, m), m.id) for m in mates if trek.can_be_eased(m) or trek.can_be_eased(pawn))


@rest_action("Scavenge")
def _scavenge(trek: Trek, pawn: Model) -> Iterator[Use]:
    def do() -> None:
        found, face = _test(trek, pawn, 4, f"{pawn.name} finds enough for three.", f"{pawn.name} finds nothing.")
        meals = 3 if found else 0
        trek.now.tonight["scavenged"] = trek.now.tonight.get("scavenged", 0) + meals
        if face == 1 and pawn.counts[STRESS] + 2 >= trek.band[BREAKING_POINT]:
            wound(trek, pawn)
        elif face == 1:
            trek.stress(pawn, 1, "in the dark")

    yield Use("", do)
