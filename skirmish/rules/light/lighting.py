"""Who is lit. A kernel, so that previews and agents can try many positions under the real rule."""

import math

import numpy as np

from skirmish.engine.light import Grade, Level, Lit, Optics, Word
from skirmish.geometry.areas import Areas, touching
from skirmish.geometry.jit import Floats, Ints, Records, inner, kernel
from skirmish.geometry.shapes import SLACK

NOWHERE = -1.0  # a range that reaches nothing

FIGURE = np.dtype(
    [(name, float) for name in ("x", "y", "radius", "darkvision", "unseen_beyond")]
    + [(name, int) for name in ("side", "glow", "shift", "hides_in")]
)
SOURCE = np.dtype(
    [(name, float) for name in ("x", "y", "radius", "halo", "bright", "dim", "place_reach", "patch", "spread")]
    + [("places", int), ("heading", float), ("full_beyond", float), ("bearer", int)]
)
LIT = np.dtype(list(Lit.__annotations__.items()), align=True)


class Cause(Word):
    """What gives a model its grade of light."""

    NOTHING = 0
    DAYLIGHT = 1
    FLASHLIGHT = 2
    BURNING = 3
    GLARE = 4  # a source that needs no places
    PLACE = 5
    HALO = 6


@kernel
def light_up(
    figures: Records, sources: Records, lines: Records, zones: Areas, levels: Ints, level: int, optics: Optics
) -> Records:
    """`lines[s, f]` is above zero where source s has a line to figure f. Figures of no side (-1) do not compete."""
    lit = np.empty(len(figures), LIT)
    settled = np.empty(len(figures), np.bool_)  # lit already, so it takes no place
    sides = 0
    for f in range(len(figures)):
        figure, me = figures[f], lit[f]
        zone = touching(zones, figure.x, figure.y, figure.x, figure.y, SLACK) if len(levels) else -1
        me.level = optics.counts_as[levels[zone] if zone >= 0 else level]
        me.cause = Cause.DAYLIGHT.value if me.level == Level.DAYLIGHT else figure.glow
        me.grade = Grade.DIM.value if me.cause == Cause.PLACE else Grade.BRIGHT.value if me.cause else Grade.DARK.value
        me.source = me.place_source = me.full_source = -1
        me.place = 0
        me.beside_bearer = False
        sides = max(sides, figure.side + 1)

    most = 0
    for line in lines.flat:
        most += line > 0.0
    pairs = np.empty((most, 2), np.int64)
    gaps = np.empty(most)
    turns = np.empty(most)
    count = 0
    queue = np.empty(most, np.int64)  # each figure's pairs, in turn
    for f in range(len(figures)):
        first = count
        for s in range(len(sources)):
            if lines[s, f] > 0.0:
                gap = _gap(sources, s, figures, f)
                if gap - SLACK <= sources[s].bright:
                    _raise(lit, f, Grade.BRIGHT.value, Cause.GLARE.value, s)
                elif gap - SLACK <= sources[s].dim:
                    _raise(lit, f, Grade.DIM.value, Cause.GLARE.value, s)
                if gap - SLACK <= max(sources[s].place_reach, sources[s].halo):
                    pairs[count, 0] = s
                    pairs[count, 1] = f
                    gaps[count] = gap - SLACK
                    turns[count] = _turn_in_queue(gap, sources[s].bearer == f)
                    at = count
                    while at > first and turns[queue[at - 1]] > turns[count]:
                        queue[at] = queue[at - 1]
                        at = at - 1
                    queue[at] = count
                    count = count + 1
        settled[f] = lit[f].grade != Grade.DARK
        lit[f].exposed = lit[f].grade == Grade.BRIGHT or (settled[f] and optics.dim_exposes)

    taken = np.zeros((len(sources), max(1, sides)), np.int64)
    for pair in np.argsort(turns[:count], kind="mergesort") if sides else queue[:count]:
        s, f = pairs[pair, 0], pairs[pair, 1]
        if settled[f] or gaps[pair] > sources[s].place_reach:
            continue
        me = lit[f]
        side = figures[f].side
        if taken[s, side] < sources[s].places and turns[pair] < sources[s].full_beyond:
            taken[s, side] += 1
            me.place = taken[s, side]
            me.place_source = s
            me.exposed = optics.dim_exposes
            _raise(lit, f, Grade.DIM.value, Cause.PLACE.value, s)
        elif me.full_source < 0:
            me.full_source = s
        settled[f] = me.place > 0 or (gaps[pair] <= sources[s].halo and not _needs_place(sources, s, lit, f, optics))

    for pair in range(count):
        s, f = pairs[pair, 0], pairs[pair, 1]
        settled[f] |= gaps[pair] <= sources[s].halo and not _needs_place(sources, s, lit, f, optics)
    for pair in range(count):  # a lit model in any halo is bright, whatever lights it
        s, f = pairs[pair, 0], pairs[pair, 1]
        if gaps[pair] <= sources[s].halo and settled[f]:
            me = lit[f]
            bears_it = sources[s].bearer == f
            _raise(lit, f, Grade.BRIGHT.value, Cause.HALO.value, s)
            if bears_it and me.cause == Cause.HALO:
                me.source = s
            me.exposed |= bears_it or optics.halo_exposes_all
            me.beside_bearer |= sources[s].bearer >= 0
    for f in range(len(figures)):
        lit[f].felt = min(Grade.BRIGHT.value, max(Grade.DARK.value, lit[f].grade + figures[f].shift))
    return lit


@kernel
def fullness(figures: Records, sources: Records, lit: Records, side: int, newcomer: int) -> Floats:
    """For each source, the `full_beyond` that one more of a side would find, if listed before figure `newcomer`."""
    last = np.full(len(sources), -math.inf)
    taken = np.zeros(len(sources), np.int64)
    for f in range(len(figures)):
        s = lit[f].place_source
        if figures[f].side == side and s >= 0:
            taken[s] += 1
            turn = _turn_in_queue(_gap(sources, s, figures, f), sources[s].bearer == f)
            last[s] = max(last[s], turn + (0.5 if newcomer <= f else -0.5))
    for s in range(len(sources)):
        last[s] = last[s] if taken[s] == sources[s].places else math.inf
    return last


@inner
def _needs_place(sources: Records, s: int, lit: Records, f: int, optics: Optics) -> bool:
    return bool(optics.halo_needs_place and lit[f].level == Level.TOTAL_DARKNESS and sources[s].places > 0)


@inner
def _turn_in_queue(gap: float, is_bearer: bool) -> float:
    """Rounded, so that equal distances tie however the table is turned."""
    return -1.0 if is_bearer else float(np.rint(gap / SLACK))


@inner
def _gap(sources: Records, s: int, figures: Records, f: int) -> float:
    """Endless where no part of the base is in the source's cone."""
    source, figure = sources[s], figures[f]
    dx, dy = figure.x - source.x, figure.y - source.y
    apart = math.sqrt(dx * dx + dy * dy)
    if source.spread < math.pi and apart > figure.radius:
        aside = abs((math.atan2(dy, dx) - source.heading + math.pi) % math.tau - math.pi)
        if aside > source.spread + math.asin(min(1.0, (figure.radius + SLACK) / apart)):
            return math.inf
    return float(max(0.0, apart - source.radius - figure.radius))


@inner
def _raise(lit: Records, f: int, grade: int, cause: int, source: int) -> None:
    if grade > lit[f].grade:
        lit[f].grade = grade
        lit[f].cause = cause
        lit[f].source = source
