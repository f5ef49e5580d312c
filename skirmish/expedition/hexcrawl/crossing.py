"""A hexcrawl: a day to a hex, and adventuring turns within one."""

from collections.abc import Callable, Iterator
from functools import partial

from skirmish.engine.state import Model, Stance
from skirmish.engine.wording import counted
from skirmish.expedition import nights
from skirmish.expedition.battles import encounters
from skirmish.expedition.files.itinerary import STORES, Hex
from skirmish.expedition.hexcrawl import survival
from skirmish.expedition.hexcrawl.hexes import days_to_enter, neighbours
from skirmish.expedition.hexcrawl.survival import land_of, weather_of
from skirmish.expedition.trek import Meeting, Order, Trek
from skirmish.rules.core.changes import unmark
from skirmish.rules.gloom import sanity
from skirmish.rules.gloom.exhaustion import d20, refresh
from skirmish.rules.grit.points import GRIT, full_grit
from skirmish.rules.road.settings import TURNS_A_DAY

A_FIND = 16
A_GOOD_FIND = 20
A_BODY = 8
AT_NIGHT_ON = 2  # an encounter on the way, on a d6


def orders(trek: Trek) -> Iterator[Order]:
    """The hexes that the party can go to, and what it can do in this one."""
    plan = trek.plan
    now = trek.now
    land = land_of(trek)
    for way, at in neighbours(plan, now.trail[-1]).items():
        note = f"{counted(days_to(trek, at), 'day')}."
        yield Order("travel", f"Go {way}: {plan.lands[at].name}", partial(_travel, trek, at), note, what=at)
    if land.town:
        yield Order("shop", "Back to the shop", partial(setattr, now, "phase", "outfit"))
        yield retire(trek)
        return

    def turn(kind: str, label: str, step: str, note: str, refusal: str | None = None) -> Order:
        return Order(kind, label, partial(_spend_turn, trek, step), f"{note} It takes a turn and a torch.", refusal)

    if land.goal and not now.has_prize:
        yield turn("enter", f"Go in after {plan.prize}", "enter", "This is what the party came for.")
    yield turn(
        "forage",
        "Forage",
        "forage",
        f"A d20 {_forager(trek)[1]:+}: 16 finds a ration, with a catch below 20; 22 finds more.",
    )
    if land.treasure and f"searched {now.trail[-1]}" not in now.notes:
        yield turn("search", "Search", "search", "Something may have been left here.")
    no_rest = None
    if not land.shelter:
        no_rest = "There is no shelter here."
    elif "rested" in now.tonight:
        no_rest = "Once a day is all."
    yield turn("rest", "Take a short rest", "short rest", "It eases a level of exhaustion.", no_rest)
    if any("serenity" in pawn.marks for pawn in trek.pawns):
        yield turn("meditate", "Meditate", "meditate", "The serene regain all their Sanity.")
    yield from (order for order in nights.dressings(trek) if not order.refusal)
    if not trek.has("food") and (body := _body(trek)):
        yield Order(
            "taboo", f"Eat {body.name}", partial(_eat_the_dead, trek, body), f"{A_BODY} food. Each loses d12 Sanity."
        )
    if _is_encumbered(trek):
        for store in ("water", "food", "torches"):
            if trek.has(store):
                leave = partial(trek.tell_gain, store, -3 if store == "torches" else -1, "left by the way")
                yield Order("leave", f"Leave some {STORES[store]['words']}", leave, "1 load less.", what=store)


def retire(trek: Trek) -> Order:
    """The order to end it in town, without the prize."""
    return Order("retire", "End the expedition", trek.come_home, f"Give up {trek.plan.prize}.")


def _is_encumbered(trek: Trek) -> bool:
    return any(sanity.ENCUMBERED in pawn.marks for pawn in trek.pawns)


def days_to(trek: Trek, at: Hex) -> int:
    """To enter a neighbouring hex. An encumbered party takes twice as long."""
    days = days_to_enter(trek.plan, at)
    return 2 * days if _is_encumbered(trek) else days


def _travel(trek: Trek, at: Hex) -> None:
    days = days_to(trek, at)
    is_town = trek.plan.lands[at].town
    trek.now.trail = [*trek.now.trail, at]
    trek.now.turns = 0
    if survival.DAY_BEGUN in trek.now.tonight:
        trek.write(f"The party moves on to {trek.place.name}.", heads=True)
    trek.now.agenda = ["dawn", "walk", "check the way", "nightfall"] * days
    if is_town:
        trek.now.agenda[-1] = "town"


def _walk(trek: Trek) -> None:
    survival.burn_torches(trek, trek.band[TURNS_A_DAY])
    survival.swelter(trek)


def _check_the_way(trek: Trek) -> None:
    encounters.check(trek, trek.place, trek.place.danger, at_night=trek.roll("The hour") <= AT_NIGHT_ON)


def _spend_turn(trek: Trek, step: str) -> None:
    """The day's last turn is at night, and then the day is over."""
    trek.now.turns += 1
    trek.now.agenda = ["dawn", "torch", step]
    if step != "enter":
        trek.now.agenda.append("check the hex")
    if _is_night(trek):
        trek.now.agenda.append("nightfall")


def _is_night(trek: Trek) -> bool:
    return trek.now.turns >= trek.band[TURNS_A_DAY]


def _enter(trek: Trek) -> None:
    trek.now.meeting = Meeting(table=None)
    encounters.begin(trek)


def _forager(trek: Trek) -> tuple[Model, int]:
    pawn = max(trek.pawns, key=lambda pawn: pawn.profile.fact("mind", 0))
    return pawn, pawn.profile.fact("mind", 0) + land_of(trek).forage


def rations_found(total: int) -> int:
    """By the total of a forager's d20 and bonus."""
    return 0 if total < A_FIND else max(1, total - A_GOOD_FIND)


def _forage(trek: Trek) -> None:
    pawn, bonus = _forager(trek)
    in_the_dark = "in the dark" in trek.now.notes and not pawn.has("darkvision")
    is_hard = weather_of(trek).falls == "downpour" or sanity.EXHAUSTION in pawn.marks or in_the_dark
    _, total, working = d20(trek.band, pawn, "Forage", bonus, is_hard)
    made = f"{pawn.name} forages, and makes {total} ({working})"
    trek.write(f"{made}: nothing." if total < A_FIND else f"{made}.")
    trek.tell_gain("food", rations_found(total), "foraged")
    if A_FIND <= total < A_GOOD_FIND:
        _complicate(trek, pawn)


def _complicate(trek: Trek, pawn: Model) -> None:
    trouble = trek.roll("Complication", 3)
    table = trek.place.encounters
    if trouble == 1:
        trek.write("It is half rotten.")
        sanity.lose(trek.band, pawn, "poison")
    elif trouble == 2 and table:
        trek.write("Something else had found it first.")
        encounters.meet(trek, table, _is_night(trek), hostile=True)
    else:
        trek.write("It is in the pack of someone who did not get home.")
        sanity.lose(trek.band, pawn, "fright")


def _search(trek: Trek) -> None:
    trek.now.notes[f"searched {trek.now.trail[-1]}"] = 1
    trek.write(f"The party searches {trek.place.name}.")
    trek.tell_gain("gp", land_of(trek).treasure, "found")


def _short_rest(trek: Trek) -> None:
    trek.now.tonight["rested"] = 1
    trek.write("The party rests in shelter.")
    for pawn in trek.pawns:
        refresh(trek.band, pawn, 1)
        unmark(trek.band, pawn, sanity.HAS_JOKED)
        if "photophobia" in pawn.marks:
            sanity.regain(trek.band, pawn, 1, 6, "in a dark corner")


def _meditate(trek: Trek) -> None:
    for pawn in trek.pawns:
        if "serenity" in pawn.marks:
            is_full = pawn.counts[sanity.SANITY] >= sanity.full_sanity(trek.band, pawn)
            sanity.gain(trek.band, pawn, beyond=pawn.profile.fact("level", 1) if is_full else 0)


def _body(trek: Trek) -> Model | None:
    dead = (pawn for pawn in trek.band.models.values() if pawn.stance is Stance.REMOVED)
    return next((pawn for pawn in dead if f"eaten {pawn.id}" not in trek.now.notes), None)


def _eat_the_dead(trek: Trek, body: Model) -> None:
    trek.now.notes[f"eaten {body.id}"] = 1
    trek.tell_gain("food", A_BODY, "not spoken of")
    for pawn in trek.pawns:
        sanity.lose(trek.band, pawn, "taboo")


def _reach_town(trek: Trek) -> None:
    """The one place for a long rest."""
    if trek.now.has_prize:
        trek.come_home()
        return
    trek.write(f"The party has a long rest in {trek.plan.home}.", heads=True)
    for pawn in trek.pawns:
        refresh(trek.band, pawn, 6)
        for ailment in (*nights.AILMENTS, sanity.HAS_JOKED):
            unmark(trek.band, pawn, ailment)
        if "bloodlust" not in pawn.marks:
            sanity.gain(trek.band, pawn)
        if trek.has_grit:
            pawn.counts[GRIT] = full_grit(trek.band, pawn)
    trek.now.phase = "outfit"
    trek.now.tonight = {}
    trek.now.homeward = False
    trek.now.notes.pop("ran out", None)


STEPS: dict[str, Callable[[Trek], None]] = {
    "dawn": survival.dawn,
    "walk": _walk,
    "torch": partial(survival.burn_torches, turns=1),
    "check the way": _check_the_way,
    "check the hex": lambda trek: encounters.check(trek, trek.place, trek.place.danger, _is_night(trek)),
    "nightfall": survival.nightfall,
    "enter": _enter,
    "forage": _forage,
    "search": _search,
    "short rest": _short_rest,
    "meditate": _meditate,
    "town": _reach_town,
}
