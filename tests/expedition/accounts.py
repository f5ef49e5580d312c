"""Checks an expedition's accounts against its stores, as they stood after every order."""

from collections import Counter

from skirmish.expedition import course
from skirmish.expedition.guide import advise

SOURCES = {
    "the budget",
    "issued free",
    "bought",
    "found",
    "foraged",
    "found by a hero",
    "drawn",
    "from the thief",
    "diluted",
    "picked up again",
    "bought with BP",
    "not spoken of",
}


def audited(plan, seed, choose=advise):
    trek = course.begin(plan, seed)
    while orders := course.orders(trek):
        course.give(trek, choose(trek, orders))
        now = trek.now
        assert all(amount >= 0 for amount in now.stores.values())
        assert Counter(now.stores) == Counter({store: sum(entries.values()) for store, entries in now.accounts.items()})
        assert all(why in SOURCES for entries in now.accounts.values() for why, amount in entries.items() if amount > 0)
    gp, supply = (now.accounts.get(store, {}) for store in ("gp", "supply"))
    assert gp["the budget"] == plan.purse
    assert supply.get("issued free", 0) == len(plan.roles) * len(plan.half_days) * (not plan.is_journey)
    if choose is advise and not plan.is_journey:
        assert -gp["spent"] == sum(plan.shop[store]["price"] * count for store, count in plan.outfit.items())
    assert set(now.fates) == {pawn.id for pawn in trek.band.models.values() if not pawn.on_table}
    return trek
