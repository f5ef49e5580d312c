"""Spending the budget."""

from collections.abc import Iterator
from functools import partial

from skirmish.expedition.files.itinerary import HEXCRAWL, so_many
from skirmish.expedition.trek import Order, Trek

MOST_BOUGHT = 200
GIVEN = "set for the playtest"


def free_supply(pawns: int, days: int) -> int:
    """The days are the fewest that it can take, there and back."""
    return pawns * days


def open_the_shop(trek: Trek) -> None:
    """Hands out the budget and any free Supply, and buys the outfit that the file lists."""
    plan = trek.plan
    trek.gain("gp", plan.purse, "the budget")
    if not plan.is_journey:
        trek.gain("supply", free_supply(len(trek.pawns), len(plan.half_days)), "issued free")
    for store, count in plan.outfit.items():
        _buy(trek, store, count)


def lot(trek: Trek, store: str) -> int:
    """How many one purchase brings, for a party of this size."""
    goods = trek.plan.shop[store]
    return int(goods.get("lot", 0) + goods.get("each", 0) * len(trek.pawns))


def purchases(trek: Trek) -> Iterator[Order]:
    """What was bought on this visit can be handed back."""
    for store, goods in trek.plan.shop.items():
        words = so_many(lot(trek, store), store)
        price = goods["price"]
        bought = trek.now.tonight.get(store, 0)
        refusal = None
        if price > trek.has("gp"):
            refusal = f"That costs {price} gp."
        elif bought >= MOST_BOUGHT:
            refusal = "There is no more."
        yield Order("buy", f"Buy {words}", partial(_buy, trek, store, 1), goods["note"], refusal, what=store)
        yield Order(
            "return",
            f"Return {words}",
            partial(_buy, trek, store, -1),
            "",
            None if bought else "There is no purchase to hand back.",
            what=store,
        )


def _buy(trek: Trek, store: str, count: int) -> None:
    trek.gain("gp", -count * trek.plan.shop[store]["price"], "spent")
    trek.gain(store, count * lot(trek, store), "bought")
    trek.now.tonight[store] = trek.now.tonight.get(store, 0) + count


def set_out(trek: Trek) -> None:
    """Leaves the shop for the road. A playtest's stores are set on the first departure only."""
    given = dict(trek.plan.given) if not trek.now.day else {}
    if trek.plan.travel == HEXCRAWL and "supply" in given:
        given = dict.fromkeys(("food", "water"), given.pop("supply")) | given
    for store, amount in given.items():
        trek.gain(store, amount - trek.has(store), GIVEN)
    trek.now.phase = "road"
    trek.now.tonight = {}
    trek.now.notes["waterskins"] = trek.has("water")
    trek.now.agenda = ["start"] if trek.plan.is_journey else []
    trek.write(f"The party sets out from {trek.plan.home}.", heads=True)
