"""Open country, and the streets of a village."""

import math
from itertools import pairwise

from skirmish.files.invented.layout import MARGIN, Layout, box
from skirmish.geometry.shapes import Point, bearing, towards

DOORWAY = 2.0  # inches
ON_THE_FLAT = "bushes", "bushes", "wall", "wall", "hedge", "rocks", "pond", "scree", "hut", "graves"
FEATURES = *ON_THE_FLAT, "hill", "hill", "hill", "wood", "wood", "tower", "ruin"


def open_country(layout: Layout) -> None:
    """A track from side to side, with hills, woods, walls, rocks and the odd building along it."""
    random = layout.random
    layout.ground = random.choice(["grass", "grass", "grass", "earth", "snow"])
    layout.names = "the Drove", "Gallows Heath", "the Long Meadow", "Crow Moor", "the Common", "Hob's Field"
    bend = random.choice([-1, 1]) * random.uniform(0.15, 0.22) * layout.depth
    middles = [(layout.width * n / 8, layout.depth / 2 + bend * math.sin(n * math.tau / 8)) for n in range(9)]
    track = [(x, y - 0.9) for x, y in middles] + [(x, y + 0.9) for x, y in reversed(middles)]
    layout.add("floor", "polygon", track, look="gravel")
    for is_east in layout.halves():
        crag = layout.blob(
            (MARGIN + 3, layout.depth / 2 + random.uniform(-0.6, 0.6)), 2.3, 7
        )  # or the first shot decides
        for is_turned in layout.ways_round(is_east):
            layout.add("wall", "polygon", crag, is_turned, look="rock")
        for at in _scattered(layout, random.randint(6, 8)):
            feature = random.choice(FEATURES)
            state = random.getstate()
            for is_turned in layout.ways_round(is_east):
                random.setstate(state)  # so that its twin is the same
                _feature(layout, feature, at, is_turned)
    if random.random() < 0.5:
        layout.add_light("campfire", (layout.width / 2, layout.depth / 2))


def _scattered(layout: Layout, count: int) -> list[Point]:
    """Over the west half, well apart, and clear of where a side starts."""
    spots: list[Point] = []
    for _ in range(200):
        x = layout.random.uniform(2.5, layout.width / 2 - 2.4)
        y = layout.random.uniform(2.4, layout.depth - 2.4)
        is_at_the_start = x < MARGIN + 7 and abs(y - layout.depth / 2) < 5
        if len(spots) < count and not is_at_the_start and all(math.dist((x, y), spot) > 4.8 for spot in spots):
            spots.append((x, y))
    return spots


def _feature(layout: Layout, feature: str, at: Point, is_turned: bool) -> None:
    random = layout.random
    angle = math.pi / 2 + random.uniform(-0.5, 0.5)
    ends = bearing(at, angle, -2.2), bearing(at, angle, 2.2)
    x, y = at
    if feature == "hill":
        height = random.choice([1, 1.5, 2])
        layout.add("hill", "polygon", layout.blob(at, 3.2, 9), is_turned, height=height)
        if height == 1:
            layout.add("hill", "polygon", layout.blob(at, 1.7, 7), is_turned, height=2)
    elif feature == "wood":
        layout.add("wood", "polygon", layout.blob(at, 2.8, 8), is_turned)
    elif feature == "tower":
        flat_roof(layout, box(x - 1.4, y - 1.4, x + 1.4, y + 1.4), is_turned)
    elif feature == "ruin":
        layout.add("wall", "line", [ends[0], bearing(at, 0, 0.8), ends[1]], is_turned, height=random.choice([1, 1.5]))
    elif feature == "bushes":
        layout.add_disc("foliage", at, random.uniform(1.3, 2.2), is_turned)
    elif feature == "wall":
        layout.add("low-wall", "line", [ends[0], bearing(at, 0, random.uniform(-0.4, 0.4)), ends[1]], is_turned)
    elif feature == "hedge":
        layout.add("foliage", "polygon", box(x - 0.5, y - 2.2, x + 0.5, y + 2.2), is_turned, look="hedge")
    elif feature == "rocks":
        layout.add("wall", "polygon", layout.blob(at, random.uniform(1.2, 1.9), 6), is_turned, look="rock")
    elif feature in ("pond", "scree"):
        layout.add("water" if feature == "pond" else "rough", "polygon", layout.blob(at, 2.2, 11), is_turned)
    elif feature == "graves":
        for across, down in ((-1.2, -1.3), (0.6, 0.0), (-1.0, 1.4)):
            layout.add(
                "low-wall", "line", [(x + across, y + down), (x + across + 1.1, y + down)], is_turned, look="grave"
            )
    else:
        house(layout, box(x - 1.9, y - 1.7, x + 1.9, y + 1.7), is_turned)


def village(layout: Layout) -> None:
    """Houses, some with flat roofs, on both sides of a lamplit street, with alleys between them."""
    random = layout.random
    layout.ground = random.choice(["earth", "grass", "snow"])
    layout.names = "Tallow Lane", "Saint Osyth's", "the Shambles", "Wick Street", "Netherby", "the Old Quay"
    middle = layout.depth / 2
    layout.add("floor", "polygon", box(0, middle - 2, layout.width, middle + 2), look="flagstones")
    layout.add("wall", "polygon", layout.blob((layout.width / 2, middle), 1.1, 8), look="rock")  # the market cross
    for is_east in layout.halves():
        state = random.getstate()
        for is_turned in layout.ways_round(is_east):
            random.setstate(state)
            _half_a_village(layout, is_turned)


def _half_a_village(layout: Layout, is_turned: bool) -> None:
    random = layout.random
    middle = layout.depth / 2
    plots = [3.5, 3.5 + (layout.width / 2 - 3.5) * random.uniform(0.45, 0.55), layout.width / 2]
    for left, right in pairwise(plots):
        for way in (-1, 1):
            near = middle + way * random.uniform(2.4, 3.6)
            top, bottom = sorted([near, near + way * random.uniform(4, middle - 6)])
            corners = box(left + 1.1, top, right - 1.1, bottom)
            luck = random.random()
            if luck < 0.3:
                flat_roof(layout, corners, is_turned)
            elif luck < 0.8:
                house(layout, corners, is_turned)
            else:
                layout.add("foliage", "polygon", corners, is_turned, look="crops")
                layout.add("low-wall", "line", [(left + 1.1, near), (right - 1.1, near)], is_turned, look="fence")
    way = random.choice([-1, 1])
    x = random.uniform(MARGIN + 1.5, layout.width / 2 - 4)
    layout.add(
        "wall", "polygon", box(x, middle + way * 1.1 - 0.8, x + 2.2, middle + way * 1.1 + 0.8), is_turned, look="planks"
    )
    if random.random() < 0.7:
        layout.add_light("lantern", (plots[1], middle - way * 1.7), is_turned)


def house(layout: Layout, corners: list[Point], is_turned: bool) -> None:
    """With a door in one wall, and a door, a window or neither in each of the others."""
    random = layout.random
    layout.add("floor", "polygon", corners, is_turned, look="planks")
    openings = ["door", *random.choices(["door", "window", "window", ""], k=3)]
    random.shuffle(openings)
    for (start, end), opening in zip(pairwise([*corners, corners[0]]), openings, strict=True):
        wall_with(layout, start, end, opening, is_turned)


def flat_roof(layout: Layout, corners: list[Point], is_turned: bool) -> None:
    """A solid building, with a ladder halfway along its west wall."""
    layout.add("roof", "polygon", corners, is_turned, height=layout.random.choice([2, 2.5, 3]))
    x, y = corners[0][0], (corners[0][1] + corners[-1][1]) / 2
    layout.add("ladder", "line", [(x - 0.6, y), (x + 0.2, y)], is_turned)


def wall_with(layout: Layout, start: Point, end: Point, opening: str, is_turned: bool = False) -> None:
    """A straight wall with a `door`, a `window` or a `gap` somewhere along it, or with nothing."""
    spare = math.dist(start, end) - DOORWAY
    if not opening or spare < 1:
        layout.add("wall", "line", [start, end], is_turned)
        return
    first = layout.random.uniform(0.5, spare - 0.5)
    jambs = [towards(start, end, first), towards(start, end, first + DOORWAY)]
    layout.add("wall", "line", [start, jambs[0]], is_turned)
    if opening == "door":
        layout.add("door", "line", jambs, is_turned, open=layout.random.random() < 0.6)
    elif opening == "window":
        layout.add("window", "line", jambs, is_turned)
    layout.add("wall", "line", [jambs[1], end], is_turned)
