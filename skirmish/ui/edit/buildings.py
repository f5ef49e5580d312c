"""Which pieces make one building, so that it is picked up whole."""

import shapely

from skirmish.engine.scenario import Scenario
from skirmish.engine.terrain import Piece, Terrain
from skirmish.ui.edit.things import WALLS, Ref

JOINED, WALLED = 0.1, 0.4  # inches apart; the share of a floor's edge that has walls along it
MOST_PIECES = 60  # past this it is a whole map


def building(scenario: Scenario, ref: Ref) -> list[Ref]:
    """The walls that join this piece, the floors that they enclose, and what stands on those; or just itself."""
    if ref[0] != "terrain":
        return [ref]
    terrain = scenario.terrain
    tree = shapely.STRtree([piece.shape.outline for piece in terrain])

    def touching(number: int) -> list[int]:
        return [int(n) for n in tree.query(terrain[number].shape.outline, "dwithin", JOINED)]

    def is_room(number: int) -> bool:
        if terrain[number].kind not in (Terrain.FLOOR, Terrain.ZONE) or not terrain[number].shape.outline.area:
            return False
        edge = terrain[number].shape.outline.boundary
        built = (*WALLS, Terrain.LOW_WALL)
        walls = shapely.union_all(
            [terrain[n].shape.outline.buffer(JOINED) for n in touching(number) if terrain[n].kind in built]
        )
        return bool(edge.intersection(walls).length > WALLED * edge.length)

    found = [ref[1]]
    for number in found:  # it grows as we go
        if is_room(number):
            floor = terrain[number].shape.outline.buffer(0.5)
            more = [n for n in touching(number) if floor.covers(terrain[n].shape.outline)]
        elif terrain[number].kind in (Terrain.ROOF, Terrain.HILL):
            more = [n for n in touching(number) if _goes_with(terrain[n], terrain[number])]
        elif terrain[number].kind in WALLS:
            more = [n for n in touching(number) if terrain[n].kind in WALLS or is_room(n)]
        else:
            more = []
        found += [n for n in more if n not in found]
        if len(found) > MOST_PIECES:
            return [ref]
    return [("terrain", number) for number in found]


def _goes_with(piece: Piece, under: Piece) -> bool:
    """A roof takes its ladders, and a hill its upper steps."""
    if under.kind is Terrain.ROOF and piece.kind is Terrain.LADDER:
        return True
    is_on_it = under.shape.outline.buffer(JOINED).covers(piece.shape.outline)
    return bool(is_on_it and (under.kind is Terrain.ROOF or piece.kind is Terrain.HILL))
