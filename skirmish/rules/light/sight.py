"""Who sees whom, and through what cover."""

import math
from typing import NamedTuple

import numpy as np

from skirmish.engine.light import Grade, Level, Optics, Result, Word
from skirmish.geometry.areas import Areas, passes_under, touching
from skirmish.geometry.jit import Floats, Ints, Records, inner, kernel
from skirmish.geometry.relief import ground_at
from skirmish.geometry.shapes import SLACK
from skirmish.rules.light.lighting import FIGURE, LIT, Cause

GRAZE = 1e-9


class Reason(Word):
    """The rule that decided how well one model sees another."""

    NO_LINE = 0
    LIT = 1
    DARKVISION = 2
    LIT_AND_CLOSE = 3
    TOTAL_DARKNESS = 4
    CARRIES_LIGHT = 5
    DARKNESS = 6
    NO_SAVE = 7
    FOG = 8
    VISIBILITY = 9
    UNSEEN = 10
    DIM = 11
    DEAD_GROUND = 12  # the kernels say NO_LINE, and those who show a reason look closer


class Cover(Word):
    """What gives a target its cover save."""

    NONE = 0
    UNDER_HALF = 1
    IN_FOLIAGE = 2
    WINDOW = 3
    LOW_WALL = 4
    FOLIAGE = 5
    PARTLY_HIDDEN = 6


class Sight(NamedTuple):
    """From one model to another. A save or cover of 0 is none."""

    distance: float
    result: int
    save: int
    reason: int
    cover: int
    cover_from: int


SIGHT = np.dtype([(name, float if name == "distance" else np.int8) for name in Sight._fields], align=True)


class Screens(NamedTuple):
    """The terrain that gives cover, and the raised ground that overlooks all of it but windows. Each has its top."""

    windows: Areas
    low_walls: Areas
    foliage: Areas
    raised: Areas
    surfaces: Areas


@kernel
def look_round(figures: Records, lit: Records, first: int, shown: Floats, screens: Screens, optics: Optics) -> Records:
    """Sights by looker and target. `shown[a, b]` is the share of b's base that looker `first + a` sees."""
    sights = np.empty(shown.shape, SIGHT)
    for a in range(len(shown)):
        for b in range(len(figures)):
            look(figures, lit, first + a, b, shown[a, b], screens, optics, sights[a])
    return sights


@kernel
def look_at(
    looker: Records, looker_lit: Records, targets: Records, targets_lit: Records, chosen: Ints, shown: Floats,
    screens: Screens, optics: Optics,
) -> Records:  # fmt: skip
    """From one looker to each chosen target, as if no other target were there."""
    figures, lit = np.empty(2, FIGURE), np.empty(2, LIT)
    pair = np.empty(2, SIGHT)
    sights = np.empty(len(chosen), SIGHT)
    figures[0], lit[0] = looker[0], looker_lit[0]
    for k in range(len(chosen)):
        figures[1], lit[1] = targets[chosen[k]], targets_lit[chosen[k]]
        look(figures, lit, 0, 1, shown[k], screens, optics, pair)
        sights[k] = pair[1]
    return sights


@inner
def look(
    figures: Records, lit: Records, a: int, b: int, shown: float, screens: Screens, optics: Optics, sights: Records
) -> None:
    """Fill in `sights[b]`: how figure a sees figure b, of whose base the share `shown` is in view."""
    looker = figures[a]
    target = figures[b]
    sight = sights[b]
    centres = math.sqrt((looker.x - target.x) ** 2 + (looker.y - target.y) ** 2)
    sight.distance = max(0.0, centres - looker.radius - target.radius)
    sight.save = sight.cover = sight.cover_from = 0
    far = sight.distance - SLACK
    if shown == 0.0:
        sight.result = Result.BLOCKED.value
        sight.reason = Reason.NO_LINE.value
        return

    band, reason = 0, Reason.NO_SAVE  # bands 1 to 3 give a save; 4 is hidden
    glimmers = lit[b].grade != Grade.DARK and not optics.dim_exposes  # it keeps its save, but cannot vanish
    if lit[b].exposed:
        reason = Reason.LIT
    elif far <= looker.darkvision:
        reason = Reason.DARKVISION
    elif optics.lit_see_close and lit[a].felt != Grade.DARK and far <= optics.close:
        reason = Reason.LIT_AND_CLOSE
    elif lit[b].level == Level.TOTAL_DARKNESS and not glimmers:
        band = 4
        reason = Reason.TOTAL_DARKNESS
    elif optics.bearers_see_all and (looker.glow == Cause.FLASHLIGHT or lit[a].beside_bearer):
        reason = Reason.CARRIES_LIGHT
    elif optics.effective_ranges[lit[b].level] < math.inf:
        band = _band(far, optics.effective_ranges[lit[b].level])
        reason = Reason.DARKNESS
        if glimmers:
            band = min(band, 3)
            reason = Reason.DIM
    if optics.fog < math.inf and _protection(_band(far, optics.fog), optics) > _protection(band, optics):
        band = _band(far, optics.fog)
        reason = Reason.FOG
    if band < 4 and far > optics.visibility:
        band = 4
        reason = Reason.VISIBILITY
    if band < 4 and far > target.unseen_beyond and far > looker.darkvision and lit[b].grade <= target.hides_in:
        band = 4
        reason = Reason.UNSEEN
    sight.result = Result.CLEAR.value if band == 0 else Result.HIDDEN.value if band == 4 else Result.SAVE.value
    sight.save = optics.band_saves[band - 1] if 0 < band < 4 else 0
    sight.reason = reason.value

    screen = _screen(figures, a, b, centres, screens, optics)
    for save, source, applies in (
        (optics.cover_saves[0], Cover.UNDER_HALF, shown < 0.5),
        (optics.cover_saves[1], screen, screen != Cover.NONE),
        (optics.cover_saves[2], Cover.PARTLY_HIDDEN, shown < 1.0),
    ):
        if applies and (sight.cover == 0 or save < sight.cover):
            sight.cover = save
            sight.cover_from = source.value


@inner
def _band(far: float, effective_range: float) -> int:
    return 1 + int(far > effective_range) + int(far > 2 * effective_range) + int(far > 3 * effective_range)


@inner
def _protection(band: int, optics: Optics) -> int:
    return 0 if band == 0 else 6 if band == 4 else 7 - optics.band_saves[band - 1]


@inner
def _screen(figures: Records, a: int, b: int, centres: float, screens: Screens, optics: Optics) -> Cover:
    ax = figures[a].x
    ay = figures[a].y
    bx = figures[b].x
    by = figures[b].y
    overlooks = touching(screens.raised, ax, ay, ax, ay, SLACK) >= 0
    if not overlooks and touching(screens.foliage, bx, by, bx, by, SLACK) >= 0:
        return Cover.IN_FOLIAGE
    skipped = figures[a].radius + optics.screen_gap + SLACK  # what the shooter leans over
    if skipped < centres:
        px = ax + (bx - ax) * skipped / centres
        py = ay + (by - ay) * skipped / centres
        line = ax, ay, px, py, bx, by, skipped / centres
        if _is_across(screens.windows, screens.surfaces, *line):
            return Cover.WINDOW
        if not overlooks and _is_across(screens.low_walls, screens.surfaces, *line):
            return Cover.LOW_WALL
        if not overlooks and _is_across(screens.foliage, screens.surfaces, *line):
            return Cover.FOLIAGE
    return Cover.NONE


@inner
def _is_across(
    screens: Areas, surfaces: Areas, ax: float, ay: float, px: float, py: float, bx: float, by: float, skipped: float
) -> bool:
    """Whether a screen rises above the line from A's feet to B's, once past P, which is that share of the way."""
    if touching(screens, px, py, bx, by, GRAZE) < 0:
        return False
    if not len(surfaces.shapes):
        return True
    az, bz = ground_at(surfaces, ax, ay), ground_at(surfaces, bx, by)
    return passes_under(screens, px, py, az + (bz - az) * skipped, bx, by, bz, GRAZE)
