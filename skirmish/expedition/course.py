"""Running an expedition: what can be ordered now, and playing on to the next choice."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from skirmish.ai.agents import make_agent, play_out
from skirmish.engine.actions import Begin, Refused
from skirmish.engine.game import Game
from skirmish.expedition import outfitting
from skirmish.expedition.battles import encounters
from skirmish.expedition.battles.aftermath import come_away
from skirmish.expedition.battles.staging import battle_seed, stage
from skirmish.expedition.files.itinerary import HEXCRAWL, JOURNEY, LONG_MISSION, Itinerary
from skirmish.expedition.hexcrawl import crossing, load
from skirmish.expedition.journey import band, resting, road
from skirmish.expedition.long_mission import marching
from skirmish.expedition.trek import Order, Trek
from skirmish.rules.rulebook import set_up

COMPUTERS = "tactician", "tactician"


class Travel(NamedTuple):
    """One way of travelling."""

    orders: Callable[[Trek], Iterable[Order]]
    steps: dict[str, Callable[[Trek], None]]
    keep_up: tuple[Callable[[Trek], None], ...]  # after every step


TRAVELS = {
    LONG_MISSION: Travel(marching.orders, marching.STEPS, (marching.share_the_load,)),
    HEXCRAWL: Travel(crossing.orders, crossing.STEPS, (load.share_the_load,)),
    JOURNEY: Travel(road.orders, road.STEPS, (resting.forget_setbacks, band.show_the_stores)),
}


def begin(plan: Itinerary, seed: int) -> Trek:
    """A new expedition, at the shop, with the file's own outfit already bought."""
    trek = Trek(plan, seed)
    trek.now.trail = [plan.hex_with("town")] if plan.lands else []
    outfitting.open_the_shop(trek)
    _carry_on(trek)
    return trek


def steps_of(plan: Itinerary) -> dict[str, Callable[[Trek], None]]:
    """What its way of travelling can put on the agenda, by name."""
    return TRAVELS[plan.travel].steps


def orders(trek: Trek, agents: Sequence[str] = COMPUTERS) -> list[Order]:
    """A battle fought by hand ends in `after_battle` instead."""
    if trek.now.phase == "over":
        return []
    if trek.now.meeting:
        retreat = encounters.retreat_costs(trek), encounters.why_no_retreat(trek)
        return [
            Order("fight", "Let the computer fight", partial(_fight, trek, agents)),
            Order("fall back", "Fall back", partial(encounters.fall_back, trek), *retreat),
        ]
    if trek.now.phase == "outfit" and trek.plan.is_journey and trek.now.day:
        return [
            *outfitting.purchases(trek),
            Order("set out", "Back to town", partial(setattr, trek.now, "phase", "camp")),
        ]
    if trek.now.phase == "outfit":
        set_out = Order("set out", "Set out", partial(outfitting.set_out, trek))
        at_the_shop = [*outfitting.purchases(trek), set_out]
        if trek.now.day:
            at_the_shop.append(crossing.retire(trek))
        return at_the_shop
    return list(TRAVELS[trek.plan.travel].orders(trek))


def give(trek: Trek, order: Order) -> None:
    """Carries out the order, and plays on to the next choice. Raises Refused."""
    if order.refusal:
        raise Refused(order.refusal)
    order.do()
    _carry_on(trek)


def after_battle(trek: Trek, battle: Game) -> None:
    """Takes in a finished battle, and plays on to the next choice."""
    come_away(trek, battle)
    _carry_on(trek)


def _fight(trek: Trek, agents: Sequence[str]) -> None:
    seed = battle_seed(trek)
    battle = set_up(stage(trek), seed)
    battle.apply(Begin())
    for _ in play_out(battle, [make_agent(name, seed, side) for side, name in enumerate(agents)]):
        pass
    come_away(trek, battle)


def _carry_on(trek: Trek) -> None:
    while True:
        trek.settle()
        for keep_up in TRAVELS[trek.plan.travel].keep_up:
            keep_up(trek)
        if trek.now.meeting or not trek.now.agenda:
            return
        steps_of(trek.plan)[trek.now.agenda.pop(0)](trek)
