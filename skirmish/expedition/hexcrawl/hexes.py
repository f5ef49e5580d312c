"""Getting about a map of hexes."""

import heapq

from skirmish.expedition.files.itinerary import Hex, Itinerary

COMPASS = "east", "south-east", "south-west", "west", "north-west", "north-east"


def neighbours(plan: Itinerary, at: Hex) -> dict[str, Hex]:
    """Those that can be entered, by direction."""
    column, row = at
    shift = row % 2
    steps = (1, 0), (shift, 1), (shift - 1, 1), (-1, 0), (shift - 1, -1), (shift, -1)
    around = {way: (column + across, row + down) for way, (across, down) in zip(COMPASS, steps, strict=True)}
    return {way: each for way, each in around.items() if each in plan.lands and not plan.lands[each].impassable}


def days_to_enter(plan: Itinerary, at: Hex) -> int:
    """For a party that is not encumbered."""
    return 2 if plan.lands[at].difficult else 1


def way_between(plan: Itinerary, start: Hex, end: Hex) -> list[Hex]:
    """The quickest, and of those the safest, with both ends. Empty if there is none."""
    waiting = [(0, 0, [start])]
    reached = set()
    while waiting:
        days, danger, way = heapq.heappop(waiting)
        if way[-1] == end:
            return way
        if way[-1] not in reached:
            reached.add(way[-1])
            for at in neighbours(plan, way[-1]).values():
                heapq.heappush(waiting, (days + days_to_enter(plan, at), danger + plan.lands[at].danger, [*way, at]))
    return []
