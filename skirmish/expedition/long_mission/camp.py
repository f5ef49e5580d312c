"""What can be done in camp: one Rest Action for each pawn, and the use of stores."""

from collections.abc import Iterator
from functools import partial

from skirmish.engine.state import Model
from skirmish.expedition import nights
from skirmish.expedition.files.itinerary import ROLES
from skirmish.expedition.long_mission.rest_actions import USES, Use
from skirmish.expedition.trek import Order, Trek
from skirmish.rules.core.changes import mark
from skirmish.rules.road.module import COATED


def orders(trek: Trek) -> Iterator[Order]:
    """Each pawn's Rest Actions, and then whatever the stores can be used for tonight."""
    for pawn in trek.pawns:
        yield from _rest_actions(trek, pawn)
    yield from (order for order in nights.dressings(trek) if not order.refusal)
    if trek.has("medicine") and trek.has("supply") and any(nights.dressings(trek)):
        note = "With 1 Supply, one bag gives two treatments tonight."
        yield Order("stretch", "Stretch a Medicine Bag", partial(_stretch, trek), note, cost=1)
    for pawn in trek.pawns:
        if trek.has("gin") and trek.can_be_eased(pawn):
            yield Order(
                "drink", f"{pawn.name}: St Gin's", partial(_drink, trek, pawn), "It eases 1 Stress.", what=pawn.id
            )
        if trek.has("weapon-coats") and COATED not in pawn.marks:
            note = "+1 to wound in the next fight."
            yield Order("coat", f"{pawn.name}: Weapon Coat", partial(_coat, trek, pawn), note, what=pawn.id)


def _rest_actions(trek: Trek, pawn: Model) -> Iterator[Order]:
    """One with nothing to be used on is listed, and refused."""
    for name, action in (ROLES[trek.plan.roles[pawn.id]] | ROLES["anyone"]).items():
        cost = action["cost"]
        uses = list(USES[name](trek, pawn))
        refusal = None
        if f"acted {pawn.id}" in trek.now.tonight:
            refusal = f"{pawn.name} has had tonight's Rest Action."
        elif cost > trek.has("supply"):
            refusal = f"It takes {cost} Supply."
        elif not uses:
            refusal = "There is no call for that tonight."
        for use in uses or [Use("", lambda: None)]:
            label = f"{name}: {use.words}" if use.words else name
            take = partial(_take, trek, pawn, name, cost, use)
            yield Order(name, label, take, action["meaning"], refusal, pawn.id, use.bandmate, cost)


def _take(trek: Trek, pawn: Model, name: str, cost: int, use: Use) -> None:
    trek.gain("supply", -cost, "Rest Actions")
    trek.now.tonight[f"acted {pawn.id}"] = 1
    action = f"{name} ({use.words})" if use.words else name
    trek.write(f"{pawn.name}: {action}.")
    use.do()


def _stretch(trek: Trek) -> None:
    trek.gain("medicine", -1, "used")
    trek.gain("supply", -1, "medicine")
    trek.now.tonight["acted"] = 1  # the camp is made
    trek.now.tonight["dressings"] = trek.now.tonight.get("dressings", 0) + 2
    trek.write("A Medicine Bag is eked out with 1 Supply. Two wounds can now be treated tonight.")


def _drink(trek: Trek, pawn: Model) -> None:
    trek.gain("gin", -1, "drunk")
    trek.stress(pawn, -1, "with a drink")


def _coat(trek: Trek, pawn: Model) -> None:
    trek.gain("weapon-coats", -1, "used")
    mark(trek.band, pawn, COATED, f"{pawn.name} coats a weapon.")
