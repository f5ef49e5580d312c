"""The computer as the party's leader. It is sensible rather than clever, and buys what the file suggests."""

from collections.abc import Sequence

from skirmish.expedition import course
from skirmish.expedition.files.itinerary import Itinerary, Leg
from skirmish.expedition.hexcrawl.hexes import days_to_enter, way_between
from skirmish.expedition.journey import guide as journey_guide
from skirmish.expedition.long_mission import marching
from skirmish.expedition.trek import Order, Trek
from skirmish.rules.gloom.sanity import EXHAUSTION, SANITY
from skirmish.rules.road.module import STRESS

MOST_DAYS = 200
OUTMATCHED = 0.9  # the foes' BP, as a share of the party's
EASES = "Toast the Hero", "Water It Down", "Horror Story", "Gallows Humour", "drink"  # the best first


def advise(trek: Trek, orders: Sequence[Order]) -> Order:
    """The order that the computer would give. It is never one that is refused."""
    open_ = [order for order in orders if not order.refusal]
    by_kind = {order.kind: order for order in open_[::-1]}
    if trek.now.meeting:
        return by_kind.get("fall back", by_kind["fight"]) if _is_outmatched(trek) else by_kind["fight"]
    if trek.plan.is_journey:
        return journey_guide.advise(trek, open_)
    if trek.now.phase == "outfit":
        return by_kind.get("retire", by_kind["set out"])
    if trek.now.phase == "camp":
        return _in_camp(trek, open_, by_kind)
    if trek.plan.lands:
        return _in_the_wilds(trek, open_, by_kind)
    if "leave" in by_kind and trek.has("supply") > len(trek.pawns) * marching.days_left(trek):
        return by_kind["leave"]
    return by_kind.get("turn back", by_kind["march"]) if _is_broken(trek) else by_kind["march"]


def _is_broken(trek: Trek) -> bool:
    return 2 * len(trek.pawns) < len(trek.band.models)


def _is_outmatched(trek: Trek) -> bool:
    encounter = trek.encounter
    recruits = trek.plan.band.recruits
    assert encounter and encounter.table and trek.now.meeting
    foes = sum(foe.bp for foe in encounter.foes or encounter.table.sides[1].models)
    return bool(trek.now.meeting.table) and foes > OUTMATCHED * sum(recruits[pawn.id].bp for pawn in trek.pawns)


def _in_camp(trek: Trek, orders: list[Order], by_kind: dict[str, Order]) -> Order:
    spare = trek.has("supply") - len(trek.pawns) * (1 + marching.days_left(trek))
    models = trek.band.models
    place = trek.place

    def strain(order: Order) -> int:
        return models[str(order.what or order.pawn)].counts[STRESS]

    wanted = _of_kinds(orders, ("Bite Down on This", "treat"))
    easing = [order for order in _of_kinds(orders, EASES) if strain(order) >= 3]
    wanted += sorted(easing, key=lambda order: -strain(order))
    precautions = ["coat", "Maintain Equipment"]
    if isinstance(place, Leg) and place.ambush > 1:
        precautions += ["Set Alarms", "The Perfect Spot"]
    wanted += [order for order in orders if order.kind in precautions]
    for order in wanted:
        if order.cost <= max(0, spare) or (order.kind in EASES and strain(order) >= 5):
            return order
    if spare < 0:
        mouths = len(trek.pawns) - trek.now.tonight.get("scavenged", 0)
        thrifty = ["Tough It Out", "Scavenge"] if mouths >= 3 else ["Tough It Out"]
        for order in _of_kinds(orders, thrifty):
            if strain(order) < 3:
                return order
    return by_kind["sleep"]


def _of_kinds(orders: list[Order], kinds: Sequence[str]) -> list[Order]:
    """All of the first kind, then all of the second, and so on."""
    return [order for kind in kinds for order in orders if order.kind == kind]


def _in_the_wilds(trek: Trek, orders: list[Order], by_kind: dict[str, Order]) -> Order:
    plan = trek.plan
    now = trek.now
    pawns = trek.pawns
    is_done = now.homeward or _is_broken(trek) or now.day > MOST_DAYS
    way = way_between(plan, now.trail[-1], plan.hex_with("town" if is_done else "goal"))
    has_time = now.turns < 2 and trek.has("torches") > 3 * sum(days_to_enter(plan, at) for at in way[1:])
    wanted = ["treat", "taboo", "leave", "retire" if is_done else "enter"]
    if has_time and any(EXHAUSTION in pawn.marks for pawn in pawns):
        wanted.append("rest")
    if now.turns < 2 and any("serenity" in pawn.marks and pawn.counts[SANITY] < 8 for pawn in pawns):
        wanted.append("meditate")
    if has_time and trek.has("food") < len(pawns) * len(way[1:]):
        wanted.append("forage")
    for kind in wanted:
        if kind in by_kind:
            return by_kind[kind]
    return next(order for order in orders if order.what in way[1:2])


def run(plan: Itinerary, seed: int, agents: Sequence[str] = course.COMPUTERS) -> Trek:
    """A whole expedition, with the computer making every choice."""
    trek = course.begin(plan, seed)
    while orders := course.orders(trek, agents):
        course.give(trek, advise(trek, orders))
    return trek
