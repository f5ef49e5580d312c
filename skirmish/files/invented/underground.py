"""Caves, and the rooms of a crypt."""

from itertools import pairwise

import shapely

from skirmish.files.invented.layout import MARGIN, Layout
from skirmish.files.invented.outdoors import wall_with
from skirmish.geometry.shapes import Point

DEEP_DARK = "total-darkness", "total-darkness", "utter-blackness"
SMALLEST_ROCK = 2.0  # square inches


def caves(layout: Layout) -> None:
    """Chambers joined by tunnels, with a mouth at each end and more than one way between them."""
    random = layout.random
    layout.ground = "rock"
    layout.levels = DEEP_DARK
    layout.names = "the Hollows", "Goblin Hole", "the Old Workings", "the Devil's Throat", "Smugglers' Deep"
    middle = layout.width / 2, layout.depth / 2
    north, south = (middle[0], 4.2), (middle[0], layout.depth - 4.2)
    hollow = [shapely.Point(middle).buffer(random.uniform(2.6, 3.4), quad_segs=2)]
    for is_east in layout.halves():
        mouth = 2.0, middle[1]
        high, low = (
            (random.uniform(8, middle[0] - 5), y)
            for y in (random.uniform(3.8, 6), layout.depth - random.uniform(3.8, 6))
        )
        chambers = [
            layout.blob(mouth, 5.2, 9),
            *(layout.blob(at, random.uniform(2.8, 3.6), 8) for at in (high, low, north)),
        ]
        tunnels = [(mouth, high), (mouth, low), (high, north), (low, south), (random.choice([high, low]), middle)]
        widths = [random.uniform(1.2, 1.6) for _ in tunnels]
        floor = random.choice(["water", "moss", "rough"]), layout.blob(random.choice([high, low]), 1.6, 9)
        for is_turned in layout.ways_round(is_east):
            hollow += [shapely.Polygon(_placed(layout, points, is_turned)) for points in chambers]
            for ends, width in zip(tunnels, widths, strict=True):
                hollow.append(shapely.LineString(_placed(layout, list(ends), is_turned)).buffer(width, quad_segs=1))
            layout.add(floor[0], "polygon", floor[1], is_turned)
    rock = shapely.box(0, 0, layout.width, layout.depth).difference(shapely.union_all(hollow))
    for part in shapely.get_parts(rock):
        if part.area > SMALLEST_ROCK:
            corners = [(x, y) for x, y in part.simplify(0.15).exterior.coords[:-1]]
            layout.add("wall", "polygon", corners, look="rock")
    if random.random() < 0.6:
        layout.add_light("campfire", middle)


def _placed(layout: Layout, points: list[Point], is_turned: bool) -> list[Point]:
    return [layout.turned(point) if is_turned else point for point in points]


def crypt(layout: Layout) -> None:
    """A hall at each end, and between them a grid of rooms with doors and arches, as on a drawn map."""
    random = layout.random
    layout.ground = "flagstones"
    layout.levels = DEEP_DARK
    layout.names = "the Undercroft", "the Charnel House", "the Wine Vaults", "the Catacombs", "the Priory Cellars"
    edge = random.uniform(0.28, 0.36) * layout.depth
    rows = [0, edge, layout.depth - edge, layout.depth]
    inner = layout.width / 2 - random.uniform(3, 4)
    for is_east in layout.halves():
        state = random.getstate()
        for is_turned in layout.ways_round(is_east):
            random.setstate(state)
            for x in (MARGIN, inner):
                openings = ["door", "gap", random.choice(["door", "gap", "", "window"])]
                random.shuffle(openings)
                for (top, bottom), opening in zip(pairwise(rows), openings, strict=True):
                    wall_with(layout, (x, top), (x, bottom), opening, is_turned)
            for y in rows[1:3]:
                wall_with(layout, (MARGIN, y), (inner, y), random.choice(["door", "gap"]), is_turned)
            wall_with(layout, (inner, rows[1]), (layout.width - inner, rows[1]), "gap", is_turned)
            x, y = (MARGIN + inner) / 2, random.choice([edge / 2, layout.depth - edge / 2])
            layout.add(
                "low-wall",
                "polygon",
                [(x - 0.9, y - 0.4), (x + 0.9, y - 0.4), (x + 0.9, y + 0.4), (x - 0.9, y + 0.4)],
                is_turned,
                look="tomb",
            )
            layout.add_disc("wall", (layout.width / 2 - 1.5, layout.depth / 2 - 1.6), 0.5, is_turned)
            if random.random() < 0.5:
                layout.add_light("lantern", (x, layout.depth / 2), is_turned)
