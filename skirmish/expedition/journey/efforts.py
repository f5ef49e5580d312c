"""The dice that the party and the season bring to each action of a journey."""

from collections.abc import Collection, Iterator

from skirmish.engine.dice import Modifier
from skirmish.engine.state import Model
from skirmish.expedition.files.itinerary import JOURNEYS, STORES, Journey
from skirmish.expedition.journey.band import heroes
from skirmish.expedition.trek import Trek
from skirmish.rules.core.checks import knack
from skirmish.rules.torchbearer.knacks import CARRIES_FREELY
from skirmish.rules.torchbearer.pools import Pool, help_for, pool_of

ATTACK, DEFEND, FEINT, MANEUVER = ACTIONS = "Attack", "Defend", "Feint", "Maneuver"
WEAPONS: dict[str, dict[str, str]] = {
    name: each for kind in JOURNEYS["weapons"].values() for name, each in kind.items()
}


def journey_of(trek: Trek) -> Journey:
    """The leg that the party is crossing, or was on last."""
    assert isinstance(trek.place, Journey)
    return trek.place


def weapons_on(journey: Journey) -> list[str]:
    """All that the season can draw on this leg: by land or sea, time of year and country."""
    kinds = journey.by, journey.season, *sorted(journey.country)
    return [name for kind in kinds for name in JOURNEYS["weapons"].get(kind, ())]


def leanings(weapon: str) -> dict[str, int]:
    """Tickets in the draw for the season's action. It favours an Attack, and whatever its weapon helps."""
    tickets: dict[str, int] = {}
    for action in ACTIONS:
        tickets[action] = 2 if action == ATTACK else 1
        if action in WEAPONS[weapon]:
            tickets[action] += 3
    return tickets


def seasons_pool(journey: Journey, action: str, weapon: str, edge: int = 0) -> Pool:
    """Its Nature, with what its weapon adds to this action and any dice from a Maneuver."""
    count, kind = tuple(WEAPONS[weapon].get(action, "0s"))
    given = Modifier(0, weapon, dice=int(count)) if kind == "D" else Modifier(int(count), weapon)
    modifiers = (each for each in (given, Modifier(0, "by a Maneuver", dice=edge)) if each.amount or each.dice)
    return Pool("The season", "Nature", journey.nature, tuple(modifiers))


def best_for(trek: Trek, action: str, busy: Collection[str] = (), edge: int = 0, food: int = 0) -> tuple[Model, Pool]:
    """Nobody acts twice in a round while another hero is free."""
    entry = JOURNEYS["actions"][journey_of(trek).by][action]
    needs = {"Cartographer": trek.has("maps"), "Dungeoneer": journey_of(trek).country}
    helps = [name for name in entry["help"] if needs.get(name, True)]
    extra = [*_supplies(trek, entry["stores"], action), *_factors(trek)]
    extra += [Modifier(0, why, dice=dice) for why, dice in (("by a Maneuver", edge), ("food", food)) if dice]
    free = [hero for hero in heroes(trek) if hero.id not in busy]
    pools = [
        (hero, pool_of(trek.band, hero, entry["skill"], extra=[*help_for(trek.band, hero, helps), *extra]))
        for hero in free or heroes(trek)
    ]
    return max(pools, key=lambda each: each[1].dice + 2 * (each[1].bonus - each[1].factors))


def uses_nails(pool: Pool) -> bool:
    """Whether iron nails add to it, so that rolling it will spend some."""
    return any(each.source == STORES["nails"]["words"] for each in pool.modifiers)


def _supplies(trek: Trek, stores: list[str], action: str) -> Iterator[Modifier]:
    journey = journey_of(trek)
    for store in stores:
        if trek.has(store) and (store != "nails" or "mountains" in journey.country):
            yield Modifier(0, STORES[store]["words"], dice=1)
    if journey.road and action == ATTACK:
        yield Modifier(0, "the road", dice=1)


def _factors(trek: Trek) -> Iterator[Modifier]:
    """Those of the whole party. A shield and heavy armour count only against their own hero."""
    journey = journey_of(trek)
    if journey.by == "sea":
        return
    if trek.now.has_prize and not any(knack(trek.band, hero, CARRIES_FREELY) for hero in heroes(trek)):
        yield Modifier(-1, "for the prize")
    if trek.has("mules") and journey.country:
        yield Modifier(-1, "for a mule in hard country")
    if "mountains" in journey.country and not trek.has("ropes"):
        yield Modifier(-1, "for want of a rope")
