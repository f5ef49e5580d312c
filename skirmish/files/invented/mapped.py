"""A dungeon drawn on squares, as a map-making program would save it, and then imported like any other map."""

from itertools import pairwise

import shapely

from skirmish.files.invented.layout import Layout
from skirmish.files.invented.underground import DEEP_DARK
from skirmish.files.maps import layout as imported
from skirmish.files.maps.vtt import Map
from skirmish.geometry.shapes import Point

SQUARE = 2.0  # inches
Square = tuple[int, int]


def dungeon(layout: Layout) -> None:
    """A hall at each end, joined by corridors that wind through small rooms. Some corridors have doors."""
    random = layout.random
    layout.ground = "flagstones"
    layout.levels = (*DEEP_DARK, "moonlit")
    layout.names = "the Oubliettes", "the Sunken Keep", "the Barrow", "the Old Gaol", "the Cisterns"
    across, down = round(layout.width / SQUARE), round(layout.depth / SQUARE)
    floor = set[Square]()
    doors: list[tuple[Point, Point]] = []
    for is_east in layout.halves():
        squares, leaves = _west_half(layout, across, down)
        for is_turned in layout.ways_round(is_east):
            floor |= {(across - 1 - x, down - 1 - y) if is_turned else (x, y) for x, y in squares}
            doors += [((across - x, down - y), (across - u, down - v)) if is_turned else ((x, y), (u, v))
                      for (x, y), (u, v) in leaves]  # fmt: skip
    hollow = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in sorted(floor)]).simplify(0)
    whole = shapely.box(0, 0, across, down)
    outlines = shapely.get_parts(shapely.line_merge(hollow.boundary - whole.boundary))  # the edges stay open
    for earth in shapely.get_parts(whole - hollow):  # in place of the map's picture
        layout.add("floor", "polygon", [(x * SQUARE, y * SQUARE) for x, y in earth.exterior.coords[:-1]], look="earth")
    doors = [door for door in doors if all(hollow.boundary.intersects(shapely.Point(end)) for end in door)]
    drawn = {
        "resolution": {"map_size": {"x": across, "y": down}},
        "line_of_sight": [[{"x": x, "y": y} for x, y in outline.coords] for outline in outlines],
        "portals": [{"bounds": [{"x": x, "y": y} for x, y in door]} for door in doors],
    }
    read = imported.Layout(Map.model_validate(drawn), SQUARE, open_doors=False)
    for wall in read.walls:
        layout.add("wall", "line", wall)
    for portal in read.portals:
        layout.add(portal.kind, "line", portal.line)
    if random.random() < 0.6:
        layout.add_light("campfire", (layout.width / 2, layout.depth / 2))


def _west_half(layout: Layout, across: int, down: int) -> tuple[set[Square], list[tuple[Point, Point]]]:
    """Its floor, and the ends of each door."""
    random = layout.random
    middle = across // 2, down // 2
    floor = _room(0, middle[1] - 2, 3, 4 + down % 2) | _room(middle[0] - 2, middle[1] - 2, 2 + across % 2, 4 + down % 2)
    doors: list[tuple[Point, Point]] = []
    for top, way in ((0, middle[1] - 2), (down - 2, down - middle[1] + 1)):
        left = random.randint(4, middle[0] - 3)
        row = top + random.randint(0, 1)
        floor |= _room(left, top, 3, 2)
        floor |= _corridor((1, way), (1, row), (left, row))
        floor |= _corridor((left + 2, row), (middle[0] - 1, row), (middle[0] - 1, way))
        if random.random() < 0.5:
            doors.append(((left, row), (left, row + 1)))
    row = middle[1] + random.randint(-2, 1)
    floor |= _corridor((2, row), (middle[0] - 2, row))
    if random.random() < 0.5:
        doors.append(((4, row), (4, row + 1)))
    return floor, doors


def _room(left: int, top: int, across: int, down: int) -> set[Square]:
    return {(x, y) for x in range(left, left + across) for y in range(top, top + down)}


def _corridor(*corners: Square) -> set[Square]:
    squares = set[Square]()
    for (x, y), (u, v) in pairwise(corners):
        squares |= _room(min(x, u), min(y, v), abs(x - u) + 1, abs(y - v) + 1)
    return squares
