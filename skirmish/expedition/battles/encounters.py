"""Checking for an encounter, and getting away from one."""

from skirmish.expedition.files.itinerary import Place
from skirmish.expedition.journey.band import heroes, wear_down
from skirmish.expedition.journey.trials import unsettle
from skirmish.expedition.trek import Meeting, Trek
from skirmish.rules.gloom import sanity
from skirmish.rules.torchbearer.conditions import is_hero


def check(trek: Trek, place: Place, on: int, at_night: bool = False, in_camp: bool = False) -> None:
    """On a d6 of `on` or less, the party meets something from the place's table."""
    if place.encounters and on and trek.roll("Encounter") <= on:
        meet(trek, place.encounters, at_night, in_camp)


def meet(trek: Trek, table: str, at_night: bool = False, in_camp: bool = False, hostile: bool = False) -> None:
    """What comes to a camp is hostile."""
    entries = trek.plan.encounters[table]
    suits = [n for n, each in enumerate(entries) if each.table or not (hostile or in_camp)]
    if tickets := [n for n in suits for _ in range(entries[n].entry.weight)]:
        number = tickets[trek.roll("Which encounter", len(tickets)) - 1]
        trek.now.meeting = Meeting(table=table, entry=number, at_night=at_night, in_camp=in_camp)
        begin(trek)


def begin(trek: Trek) -> None:
    """Tells of the meeting. One with no fight is settled at once."""
    encounter = trek.encounter
    assert encounter
    if encounter.table and (meeting := trek.now.meeting) and meeting.at_night:
        trek.write("The camp is attacked in the night." if meeting.in_camp else "It is night.", heads=True)
    trek.write(encounter.entry.text or (encounter.table.name if encounter.table else ""), heads=bool(encounter.table))
    if not encounter.table:
        reward(trek)
        trek.now.meeting = None


def reward(trek: Trek) -> None:
    """Of an encounter with no fight, or of a fight that is won."""
    encounter = trek.encounter
    assert encounter
    for store, amount in encounter.entry.gain.items():
        trek.tell_gain(store, amount, "found" if amount > 0 else "lost on the way")
    if stress := encounter.entry.stress:
        for pawn in trek.pawns:
            if trek.plan.is_journey:
                unsettle(trek, pawn, stress)
            else:
                trek.stress(pawn, stress)


def why_no_retreat(trek: Trek) -> str | None:
    """Why the party cannot fall back from this meeting. None if it can."""
    meeting = trek.now.meeting
    assert meeting
    is_loud = any(map(trek.has, ("horses", "war-horses", "carts"))) and meeting.table and not meeting.in_camp
    return "Horses and carts cannot slip away unheard." if is_loud else None


def retreat_costs(trek: Trek) -> str:
    """What falling back would cost, in words for the player."""
    meeting = trek.now.meeting
    assert meeting
    if not meeting.table:
        return f"Leave {trek.plan.prize} where it is."
    if trek.plan.is_journey:
        return "Each hero drops 1 food, and takes the next condition."
    if trek.plan.lands:
        return "A day's food is dropped, and each loses d6 Sanity."
    costs = "Half a day's Supply is dropped, and each gains 1 Stress."
    return f"{costs} The Rest is lost." if meeting.in_camp else costs


def fall_back(trek: Trek) -> None:
    """Avoids the fight, and pays for it. To fall back from the goal is to turn for home."""
    meeting = trek.now.meeting
    assert meeting
    trek.write("The party falls back.")
    if meeting.table:
        abandon(trek)
        for pawn in trek.pawns:
            if not trek.plan.is_journey:
                trek.stress(pawn, 1, "in the flight")
            elif is_hero(pawn):
                wear_down(trek, pawn, 1)
                trek.count_heads("the flight")
    for pawn in trek.pawns:
        if {"mad bravado", "bloodlust"} & pawn.marks.keys():
            sanity.lose(trek.band, pawn, "foible")
    if not meeting.table:
        trek.now.homeward = True
    trek.now.meeting = None


def abandon(trek: Trek) -> None:
    """On falling back, or losing a fight."""
    eaters = len(heroes(trek) if trek.plan.is_journey else trek.pawns)
    store, amount = ("food", eaters) if "food" in trek.plan.shop else ("supply", -(-eaters // 2))
    trek.tell_gain(store, -amount, "dropped in flight")
    if trek.now.meeting and trek.now.meeting.in_camp:
        trek.now.tonight["no rest"] = 1
