"""What `grit` and `gloom` do from day to day, on any kind of expedition."""

from collections.abc import Iterator
from functools import partial

from skirmish.engine.state import Model
from skirmish.expedition.trek import Order, Trek
from skirmish.rules.core import checks
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.gloom import sanity
from skirmish.rules.gloom.exhaustion import fails_save, tire
from skirmish.rules.grit.injuries import ARM, FLESH_WOUND, LEG
from skirmish.rules.grit.points import sleep_it_off
from skirmish.rules.road.module import LIGHT_WOUND, SERIOUS_WOUND

CRAVING = 14
NAUSEA = 12
CLOSES_ON = 4
AILMENTS = SERIOUS_WOUND, LEG, ARM, LIGHT_WOUND, FLESH_WOUND  # the worst first


def appetite(trek: Trek, pawn: Model) -> int:
    """Rations."""
    if "no appetite" in pawn.marks and fails_save(trek.band, pawn, "Nausea", NAUSEA, by_mind=True):
        return 0
    if "hunger" in pawn.marks and fails_save(trek.band, pawn, "Craving", CRAVING, by_mind=True):
        return 2
    return 1


def pass_night(trek: Trek, pawn: Model, fed_and_rested: bool) -> None:
    """Grit comes back, a flesh wound closes or festers, and the day takes its toll of Sanity."""
    band = trek.band
    if trek.has_grit and pawn.on_table:
        if fed_and_rested:
            sleep_it_off(band, pawn)
        if FLESH_WOUND in pawn.marks:
            _fester(trek, pawn)
    if trek.has_gloom and pawn.on_table:
        if "dependency" in pawn.marks and not trek.gain("gin", -1, "drunk"):
            tire(band, pawn, 1, "for want of a drink")
            trek.count_heads("exhaustion")
        sanity.lose(band, pawn, "day")


def _fester(trek: Trek, pawn: Model) -> None:
    check = checks.flat(trek.band, pawn, "Infection", CLOSES_ON)
    face = checks.roll_check(
        trek.band, pawn, check, f"{pawn.name}'s wound closes.", f"{pawn.name}'s wound is still open."
    )
    if face >= check.need:
        unmark(trek.band, pawn, FLESH_WOUND)
    elif face == 1 and trek.has_gloom:
        tire(trek.band, pawn, 1, "by fever")
        trek.count_heads("infection")
    elif face == 1:
        trek.stress(pawn, 1, "from fever")


def dressings(trek: Trek) -> Iterator[Order]:
    """A bag that has been stretched is used first."""
    for pawn in trek.pawns:
        if ailment := next((each for each in AILMENTS if each in pawn.marks), None):
            has_one = trek.has("medicine") or trek.now.tonight.get("dressings")
            cost = "From the stretched bag." if trek.now.tonight.get("dressings") else "It takes a Medicine Bag."
            label = f"Treat {pawn.name}'s {ailment}"
            refusal = None if has_one else "There is no Medicine Bag."
            yield Order("treat", label, partial(_treat, trek, pawn, ailment), cost, refusal, what=pawn.id)


def _treat(trek: Trek, pawn: Model, ailment: str) -> None:
    if trek.now.tonight.get("dressings"):
        trek.now.tonight["dressings"] -= 1
    else:
        trek.gain("medicine", -1, "used")
    heal(trek, pawn, ailment)


def heal(trek: Trek, pawn: Model, ailment: str) -> None:
    """A serious wound becomes a light one. Anything else is gone."""
    unmark(trek.band, pawn, ailment, f"{pawn.name}'s {ailment} is seen to.")
    if ailment == SERIOUS_WOUND:
        mark(trek.band, pawn, LIGHT_WOUND, "It is now a light one.")
