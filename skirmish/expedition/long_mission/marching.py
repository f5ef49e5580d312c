"""A long mission: marching along a route, on Supply, with a Rest each night."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from skirmish.engine.state import Model
from skirmish.expedition import nights
from skirmish.expedition.battles import encounters
from skirmish.expedition.files.itinerary import March, so_many
from skirmish.expedition.long_mission import camp
from skirmish.expedition.trek import Meeting, Order, Trek
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.gloom import sanity
from skirmish.rules.road import settings
from skirmish.rules.road.module import BURDENED, DIRTY_SURPRISE, EMPTY_HANDED, HAGGARD, PERFECT_SPOT, STRESS

A_DAY, ON_FOOT = 4, 2  # the effort in a day, and in half a day's way on foot
STAYS_BEHIND = {"road": (), "rough": ("horses", "carts"), "crags": ("horses", "carts", "war-horses")}


def leg_of(trek: Trek) -> March:
    """The part of the route that the party came by last."""
    assert isinstance(trek.place, March)
    return trek.place


def share_the_load(trek: Trek) -> None:
    """Too much Supply is heaped on as few as can carry it, the last listed first."""
    each = trek.band[settings.COMFORTABLE]
    pawns = trek.pawns
    has_a_beast = any(map(trek.has, ("mules", "horses", "war-horses")))
    heaped = 0 if has_a_beast else -(-max(0, trek.has("supply") - each * len(pawns)) // each)
    for number, pawn in enumerate(pawns[::-1]):
        if number >= heaped:
            unmark(trek.band, pawn, BURDENED)
        else:
            mark(trek.band, pawn, BURDENED)


def effort(trek: Trek, leg: March) -> int:
    """For half a day's way."""
    steeds = trek.has("horses") + trek.has("war-horses")
    seats = steeds + min(steeds, trek.has("carts")) * (trek.band[settings.CART_SEATS] - 1)
    if leg.ground == "road" and seats >= len(trek.pawns):
        return ON_FOOT // 2
    return ON_FOOT * (2 if any(BURDENED in pawn.marks for pawn in trek.pawns) else 1)


def days_left(trek: Trek) -> int:
    """On foot, to the goal if it is still ahead, and home."""
    now = trek.now
    if now.homeward:
        return math.ceil(now.along / 2)
    whole_way = len(trek.plan.half_days)
    return math.ceil((whole_way - now.along) / 2) + math.ceil(whole_way / 2)


def orders(trek: Trek) -> Iterator[Order]:
    """In camp, how to pass the night. On the road, whether to march, turn back or shed Supply."""
    now = trek.now
    pawns = len(trek.pawns)
    if now.phase == "camp":
        leg = leg_of(trek)
        can_rest = leg.shelter is not False
        sleep = partial(_end_camp, trek, ["ambush"], can_rest)
        if can_rest:
            yield from camp.orders(trek)
            risk = f"The camp is attacked on {leg.ambush} in 6." if leg.ambush else "It is safe here."
            yield Order("sleep", "Sleep", sleep, risk)
        else:
            yield Order("sleep", "Sit out the night", sleep, "There is no shelter here, and so no Rest.")
        used = "The camp is already made." if any(key.startswith("acted") for key in now.tonight) else None
        no_rest = "Half a day's way more, but no Rest: 1 lasting Stress each."
        yield Order(
            "press on",
            "March through the night",
            partial(_end_camp, trek, ["night march", "arrive"], False),
            no_rest,
            used,
        )
        return
    checks = f"{trek.band[settings.CHECKS]} encounter checks, and {pawns} Supply."
    yield Order("march", f"March {'for ' + trek.plan.home if now.homeward else 'on'}", partial(_set_off, trek), checks)
    if not now.homeward:
        yield Order("turn back", "Turn for home", partial(turn_back, trek), f"Give up {trek.plan.prize}.")
    if any(BURDENED in pawn.marks for pawn in trek.pawns):
        leave = partial(trek.tell_gain, "supply", -1, "left by the way")
        yield Order(
            "leave", "Leave 1 Supply", leave, f"Each carries {trek.band[settings.COMFORTABLE]} without being Burdened."
        )


def turn_back(trek: Trek) -> None:
    """Gives up the goal. A party that is still at home ends the expedition there."""
    trek.now.homeward = True
    trek.write("The party turns for home.")
    if not trek.now.along:
        trek.come_home()


def _set_off(trek: Trek) -> None:
    trek.now.day += 1
    trek.now.agenda = ["march", *["check"] * trek.band[settings.CHECKS], "arrive", "make camp"]


def _march(trek: Trek, left: int = A_DAY) -> None:
    now = trek.now
    way = trek.plan.half_days
    steps = 0
    while now.along > 0 if now.homeward else now.along < len(way):
        stage = now.along - 1 if now.homeward else now.along
        leg = way[stage]
        assert isinstance(leg, March)
        _see_to_the_horses(trek, leg)
        left -= effort(trek, leg)
        if left < 0:
            break
        now.crossed = stage
        now.along += -1 if now.homeward else 1
        steps += 1
    paces = {0: "gets nowhere, and stays at", 1: "makes half a day's way, to", 2: "marches to"}
    pace = paces.get(steps, "rides hard, to")
    trek.write(f"The party {pace} {trek.place.name if now.along else trek.plan.home}.", heads=True)


def _see_to_the_horses(trek: Trek, leg: March) -> None:
    """Those that can go no farther wait where they are, until the party comes back."""
    now = trek.now
    for store in STAYS_BEHIND["crags"]:
        waiting = f"{store} waiting at {now.along}"
        if store in STAYS_BEHIND[leg.ground] and (count := trek.gain(store, -trek.has(store), "left to wait")):
            now.notes[waiting] = count
            trek.write(f"The way is too hard for {so_many(count, store)}, left here to wait.")
        elif store not in STAYS_BEHIND[leg.ground] and waiting in now.notes:
            trek.tell_gain(store, now.notes.pop(waiting), "picked up again")
    share_the_load(trek)


def arrive(trek: Trek) -> None:
    """Begins the goal's encounter, if the party has reached it on the way out."""
    if not trek.now.homeward and trek.now.along == len(trek.plan.half_days):
        trek.now.meeting = Meeting(table=None)
        encounters.begin(trek)


def _make_camp(trek: Trek) -> None:
    for pawn in trek.pawns:
        unmark(trek.band, pawn, DIRTY_SURPRISE)
        unmark(trek.band, pawn, sanity.HAS_JOKED)
    if trek.now.homeward and not trek.now.along:
        trek.now.agenda = ["eat"]
    else:
        trek.now.phase = "camp"
        trek.now.tonight["prepared"] = trek.now.notes.pop(f"camp at {trek.now.along}", 0)


def _end_camp(trek: Trek, steps: list[str], rests: bool) -> None:
    trek.now.phase = "road"
    trek.now.agenda = [*steps, "eat"]
    if not rests:
        trek.now.tonight |= {"no rest": 1, "prepared": 0}


def _ambush(trek: Trek) -> None:
    encounters.check(trek, trek.place, leg_of(trek).ambush, at_night=True, in_camp=True)
    if not trek.now.meeting or "alarms" in trek.now.tonight:
        return
    for pawn in trek.pawns:
        is_on_watch = f"{PERFECT_SPOT} {pawn.id}" in trek.now.tonight
        if not is_on_watch and trek.roll(EMPTY_HANDED, pawn=pawn) <= trek.band[settings.EMPTY_HANDS_ON]:
            trek.now.tonight[f"{EMPTY_HANDED} {pawn.id}"] = 1
            trek.write(f"{pawn.name} wakes empty-handed.")


def _eat(trek: Trek) -> None:
    now = trek.now
    pawns = trek.pawns
    wants = {pawn.id: nights.appetite(trek, pawn) for pawn in pawns if f"tough {pawn.id}" not in now.tonight}
    free = now.tonight.get("scavenged", 0)
    if sum(wants.values()) - free > 1:
        free += now.tonight.get("prepared", 0)
    had = trek.has("supply")
    fed = {pawn.id for pawn in pawns if pawn.id not in wants}
    for name in sorted(wants, key=lambda name: -now.notes.get(f"Supply missed {name}", 0)):
        found = min(free, wants[name])
        free -= found
        from_supply = trek.gain("supply", found - wants[name], "eaten")
        if found + from_supply:
            fed.add(name)
    trek.write(f"The party uses {had - trek.has('supply')} Supply, and has {trek.has('supply')} left.")
    for pawn in pawns:
        _go_without(trek, pawn, "Supply", pawn.id not in fed)
        _go_without(trek, pawn, "Rest", "no rest" in now.tonight)
        if had and not trek.has("supply") and now.along:
            sanity.lose(trek.band, pawn, "no-supplies")
        nights.pass_night(trek, pawn, pawn.id in fed and "no rest" not in now.tonight)
    now.tonight = {}
    trek.settle()
    if now.homeward and not now.along and trek.pawns:
        trek.come_home()


def _go_without(trek: Trek, pawn: Model, what: str, missed: bool) -> None:
    key = f"{what} missed {pawn.id}"
    days = trek.now.notes.get(key, 0) + 1 if missed else 0
    trek.now.notes[key] = days
    if missed:
        trek.stress(pawn, 1, f"for want of {what}", lasting=True)
    if days >= 2 and HAGGARD not in pawn.marks:
        mark(trek.band, pawn, HAGGARD, f"{pawn.name} is haggard for the rest of the mission.")
    if missed and pawn.counts[STRESS] >= trek.band[settings.BREAKING_POINT]:
        trek.now.fates.setdefault(pawn.id, f"Stress, for want of {what}")


STEPS: dict[str, Callable[[Trek], None]] = {
    "march": _march,
    "night march": partial(_march, left=ON_FOOT),
    "check": lambda trek: encounters.check(trek, trek.place, trek.place.danger),
    "arrive": arrive,
    "make camp": _make_camp,
    "ambush": _ambush,
    "eat": _eat,
}
