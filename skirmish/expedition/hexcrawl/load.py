"""What a party on a hexcrawl carries, and what it can."""

import math
from fractions import Fraction

from skirmish.engine.armoury import Gear, Profile
from skirmish.expedition.files.itinerary import STORES
from skirmish.expedition.trek import Trek
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.gloom.sanity import ENCUMBERED
from skirmish.rules.road.settings import LOAD_A_POINT, MULE_LOAD

PRIZE = 3


def can_carry(profile: Profile, a_point: int = 2) -> int:
    """The load that one pawn can bear: so much for each point of Strength."""
    return a_point * profile.fact("strength", 10)


def capacity(trek: Trek) -> int:
    """The most that the pawns and mules together can carry without being encumbered."""
    return (
        sum(can_carry(pawn.profile, trek.band[LOAD_A_POINT]) for pawn in trek.pawns)
        + trek.has("mules") * trek.band[MULE_LOAD]
    )


def weight(gear: Gear) -> int:
    """Armour is 2 a point, up to 6. Anything that needs one hand is 2, and both 3."""
    if gear.armour:
        return min(6, 2 * gear.armour)
    return gear.hands + 1 if gear.hands else 0


def load(trek: Trek) -> int:
    """What the stores, everyone's gear and the prize come to."""
    stores = sum(
        math.ceil(Fraction(str(STORES[store].get("load", 0))) * count) for store, count in trek.now.stores.items()
    )
    gear = sum(weight(item.gear) for pawn in trek.pawns for item in trek.band.state.carried(pawn))
    prize = PRIZE if trek.now.has_prize else 0
    return stores + gear + prize


def share_the_load(trek: Trek) -> None:
    """It is shared out evenly, so everyone is encumbered or nobody is."""
    for pawn in trek.pawns:
        if load(trek) > capacity(trek):
            mark(trek.band, pawn, ENCUMBERED)
        else:
            unmark(trek.band, pawn, ENCUMBERED)
