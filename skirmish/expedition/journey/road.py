"""The round of a journeying party: set off, get through or be turned back, and halt."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from skirmish.engine.light import Level
from skirmish.engine.state import Item, Model
from skirmish.expedition.battles import encounters
from skirmish.expedition.files.itinerary import JOURNEYS, Journey
from skirmish.expedition.journey import band, conflict, efforts, resting, town
from skirmish.expedition.journey.band import acting, heroes
from skirmish.expedition.journey.efforts import ACTIONS, DEFEND, journey_of
from skirmish.expedition.long_mission import marching
from skirmish.expedition.trek import Conflict, Order, Trek
from skirmish.rules.abilities.book import SPENT
from skirmish.rules.abilities.triggers import STARTING
from skirmish.rules.core import checks
from skirmish.rules.core.changes import unmark
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.conditions import HUNGRY
from skirmish.rules.torchbearer.knacks import RAISES_THE_ALARM
from skirmish.rules.torchbearer.party import Whereabouts, set_whereabouts
from skirmish.rules.torchbearer.pools import AMBUSH
from skirmish.rules.torchbearer.settings import CAMP_CHECKS, TOWN_CHECKS

TAKE_BACK = "Take that back"


def ahead(trek: Trek) -> Journey:
    """The leg that the party would cross next, outward or homeward."""
    stage = trek.now.along - 1 if trek.now.homeward else trek.now.along
    journey = trek.plan.half_days[min(stage, len(trek.plan.half_days) - 1)]
    assert isinstance(journey, Journey)
    return journey


def orders(trek: Trek) -> Iterator[Order]:
    """Actions to script in a conflict, things to do at a halt, or whether to go on."""
    now = trek.now
    if now.conflict:
        yield from _scripting(trek, now.conflict)
    elif now.phase == "camp":
        yield from resting.orders(trek)
        if here := town.here(trek):
            yield from town.orders(trek, here)
            yield Order("shop", "Go to the market", partial(setattr, now, "phase", "outfit"))
            yield Order("sleep", f"Leave {here.town}", partial(_end_halt, trek), "The hungry eat, if there is food.")
        else:
            on = risk_of_ambush(trek)
            risk = f"The camp is attacked on {on} in 6." if on else "It is safe here."
            yield Order(
                "sleep", "Sleep", partial(_end_halt, trek, "ambush"), f"{risk} The hungry eat, if there is food."
            )
    else:
        journey = ahead(trek)
        note = f"By {journey.by}, against {journey.season} with a Nature of {journey.nature}."
        yield Order("march", f"Cross {journey.name}", partial(_set_off, trek), note)
        if not now.homeward:
            turn = partial(marching.turn_back, trek)
            yield Order("turn back", "Turn for home", turn, f"Give up {trek.plan.prize}.")


def _scripting(trek: Trek, under_way: Conflict) -> Iterator[Order]:
    busy: list[str] = []
    for scripted, _ in under_way.script:
        busy.append(efforts.best_for(trek, scripted, busy)[0].id)
    food = min(len(heroes(trek)), trek.has("food") - len(heroes(trek)) * sum(eats for _, eats in under_way.script))
    choices = [(action, 0) for action in ACTIONS]
    if food > 0:
        choices.append((DEFEND, food))
    edge = 0 if busy else under_way.edges[0]  # a Maneuver helps only the next action
    for action, eaten in choices:
        hero, pool = efforts.best_for(trek, action, busy, edge, eaten)
        label = f"{action}, eating {eaten}: {pool.dice}D" if eaten else f"{action}: {pool.dice}D"
        if pool.factors:
            label += f" {-pool.factors:+}"
        do = partial(conflict.script, trek, action, bool(eaten))
        note = JOURNEYS["meanings"][action]
        yield Order("eat" if eaten else "script", label, do, f"{note} {hero.name} rolls {pool.working}.", what=action)
    if under_way.script:
        yield Order("unscript", TAKE_BACK, under_way.script.pop)


def _set_off(trek: Trek) -> None:
    now = trek.now
    journey = ahead(trek)
    now.crossed = now.along - 1 if now.homeward else now.along
    now.along += -1 if now.homeward else 1
    set_whereabouts(trek.band, Whereabouts.TRAVELLING)
    trek.band.state.light = journey.light or Level.DAYLIGHT
    trek.write(f"The party sets off across {journey.name}.", heads=True)
    conflict.begin(trek)


def _end_journey(trek: Trek) -> None:
    is_through = conflict.conclude(trek)
    trek.now.along += 1 if is_through != trek.now.homeward else -1
    trek.now.agenda = ["check", "arrive", "halt"]


def _halt(trek: Trek) -> None:
    now = trek.now
    game = trek.band
    if now.homeward and not now.along:
        trek.come_home()
        return
    here = town.here(trek)
    now.phase = "camp"
    game.state.turns_begun += 2
    game.state.light = Level.DUSK if here else journey_of(trek).night or Level.DAYLIGHT
    game.state.turn.actions_left = {hero.id: game[TOWN_CHECKS if here else CAMP_CHECKS] for hero in heroes(trek)}
    set_whereabouts(game, Whereabouts.IN_TOWN if here else Whereabouts.IN_CAMP)
    trek.write(f"The party comes to {here.town}." if here else "The party makes camp.", heads=True)
    for pawn in trek.pawns:
        _see_to_the_gear(trek, pawn, in_town=bool(here))
        if here:
            for setback in resting.SETBACKS.values():
                unmark(game, pawn, setback)


def _see_to_the_gear(trek: Trek, pawn: Model, in_town: bool) -> None:
    """Shots are gathered up anywhere. A town also mends armour, and replaces what was lost."""
    items = trek.band.items
    if in_town:
        issued = [each.gear for each in trek.plan.band.recruits[pawn.id].gear]
        lost = [gear for gear in issued if all(item.gear != gear for item in trek.band.state.carried(pawn))]
        for gear in lost:
            items[f"{pawn.id}/{gear.name}"] = Item(f"{pawn.id}/{gear.name}", gear, pawn.id, held=True)
        pawn.armour = sum(gear.armour for gear in issued)
    for item in trek.band.state.carried(pawn):
        items[item.id] = replace(item, fault=None, ammo=item.gear.weapon.ammo if item.gear.weapon else None)


def risk_of_ambush(trek: Trek) -> int:
    """The chance in 6 that tonight's camp is attacked, with the heroes' abilities counted."""
    guards = {each for hero in heroes(trek) for each in checks.modifiers(trek.band, hero, AMBUSH)}
    risk = journey_of(trek).ambush if trek.place.encounters else 0
    return min(6, max(0, risk + sum(each.amount for each in guards)))


def _end_halt(trek: Trek, *steps: str) -> None:
    trek.now.phase = "road"
    trek.now.agenda = [*steps, "break camp"]


def _ambush(trek: Trek) -> None:
    if any(checks.knack(trek.band, hero, RAISES_THE_ALARM) for hero in heroes(trek)):
        trek.now.tonight["alarms"] = 1
    encounters.check(trek, trek.place, risk_of_ambush(trek), at_night=True, in_camp=True)


def _break_camp(trek: Trek) -> None:
    game = trek.band
    is_town = bool(town.here(trek))
    for hero in heroes(trek):
        is_fasting = checks.knack(game, hero, f"cannot recover from {HUNGRY}")
        if HUNGRY in hero.marks and not is_fasting and trek.gain("food", -1, "eaten"):
            conditions.recover(game, hero, HUNGRY)
    if trek.has("mules") and not is_town and not trek.gain("food", -trek.has("mules"), "eaten"):
        trek.tell_gain("mules", -1, "strayed")
    for _ in range(2):  # off the table, a round is a halt
        band.moments(game).wear_off(game)
    trek.now.tonight = {}
    trek.now.day += 1
    if is_town:
        start_afresh(trek)


def start_afresh(trek: Trek) -> None:
    """On leaving a town, whatever works once a journey works again."""
    game = trek.band
    game.state.tally = {key: count for key, count in game.state.tally.items() if not key[1].endswith(SPENT)}
    set_whereabouts(game, Whereabouts.IN_TOWN)
    for hero in heroes(trek):
        with acting(trek):
            band.moments(game).at(game, STARTING, hero)


STEPS: dict[str, Callable[[Trek], None]] = {
    "start": start_afresh,
    "journey's end": _end_journey,
    "check": lambda trek: encounters.check(trek, trek.place, trek.place.danger),
    "arrive": marching.arrive,
    "halt": _halt,
    "ambush": _ambush,
    "break camp": _break_camp,
}
