"""Light and sight with one model somewhere else: many spots in one call, for previews and agents."""

import numpy as np

from skirmish.engine.light import Optics
from skirmish.geometry.areas import Areas
from skirmish.geometry.jit import Floats, Ints, Records, kernel
from skirmish.geometry.mesh import Mesh
from skirmish.geometry.relief import Relief
from skirmish.geometry.sightlines import shares
from skirmish.rules.light.lighting import LIT, light_up
from skirmish.rules.light.sight import SIGHT, Screens, look


@kernel
def light_at_spots(
    mesh: Mesh, relief: Relief, eyes: Floats, figures: Records, sources: Records, lines: Floats, mover: int,
    spots: Floats, zones: Areas, levels: Ints, level: int, optics: Optics,
) -> Records:  # fmt: skip
    """Who is lit, with the mover at each spot. `eyes` are those of the figures, then of the sources."""
    figures, sources, lines, n = figures.copy(), sources.copy(), lines.copy(), len(figures)
    bases = _bases_at(spots, figures[mover].radius)
    lit = np.empty((len(spots), n), LIT)
    bears_one = False
    for s in range(len(sources)):
        bears_one |= sources[s].bearer == mover
    shown_to = shares(mesh, relief, eyes[n:], bases)
    shown_from = shares(mesh, relief, bases[: len(bases) * bears_one], eyes[:n])
    for k in range(len(spots)):
        figures[mover].x, figures[mover].y = spots[k, 0], spots[k, 1]
        for s in range(len(sources)):
            if sources[s].bearer == mover:
                sources[s].x, sources[s].y = spots[k, 0], spots[k, 1]
                for f in range(n):
                    lines[s, f] = 1.0 if f == mover else shown_from[k, f]
            else:
                lines[s, mover] = shown_to[s, k]
        now = light_up(figures, sources, lines, zones, levels, level, optics)
        for f in range(n):
            lit[k, f] = now[f]
    return lit


@kernel
def look_between_sides(
    mesh: Mesh, relief: Relief, eyes: Floats, figures: Records, lit: Records, screens: Screens, optics: Optics
) -> tuple[Floats, Records]:
    """The shares that show, and the sights. Between friends, only the distance is wanted."""
    n = len(figures)
    shown = np.zeros((n, n))
    sights = np.empty((n, n), SIGHT)
    for side in range(1 + max([0] + [figures[f].side for f in range(n)])):
        ours = np.array([f for f in range(n) if figures[f].side == side])
        theirs = np.array([f for f in range(n) if figures[f].side != side])
        seen = shares(mesh, relief, _rows(eyes, ours), _rows(eyes, theirs))
        for i, a in enumerate(ours):
            for j, b in enumerate(theirs):
                shown[a, b] = seen[i, j]
    for a in range(n):
        for b in range(n):
            look(figures, lit, a, b, shown[a, b], screens, optics, sights[a])
    return shown, sights


@kernel
def look_from_spots(
    mesh: Mesh, relief: Relief, eyes: Floats, figures: Records, lit_now: Records, shown: Floats,
    sights_now: Records, mover: int, spots: Floats, lit: Records, screens: Screens, optics: Optics,
) -> Records:  # fmt: skip
    """The same sights with the mover at each spot. Only those that it changes are looked at again."""
    figures, shown, n = figures.copy(), shown.copy(), len(figures)
    enemies = np.array([f for f in range(n) if figures[f].side != figures[mover].side])
    bases = _bases_at(spots, figures[mover].radius)
    theirs = _rows(eyes, enemies)
    shown_to = shares(mesh, relief, theirs, bases)
    shown_from = shares(mesh, relief, bases, theirs)
    sights = np.empty((len(spots), n, n), SIGHT)
    changed = np.empty(n, np.bool_)
    for k in range(len(spots)):
        figures[mover].x, figures[mover].y = spots[k, 0], spots[k, 1]
        for e, f in enumerate(enemies):
            shown[f, mover], shown[mover, f] = shown_to[e, k], shown_from[k, e]
        for f in range(n):
            was = lit_now[f]
            now = lit[k, f]
            changed[f] = was.grade != now.grade or was.exposed != now.exposed
            changed[f] |= was.beside_bearer != now.beside_bearer or f == mover
        for a in range(n):
            for b in range(n):
                if changed[a] or changed[b]:
                    look(figures, lit[k], a, b, shown[a, b], screens, optics, sights[k, a])
                else:
                    sights[k, a, b] = sights_now[a, b]
    return sights


@kernel
def _bases_at(spots: Floats, radius: float) -> Floats:
    bases = np.empty((len(spots), 3))
    for k in range(len(spots)):
        bases[k, 0], bases[k, 1], bases[k, 2] = spots[k, 0], spots[k, 1], radius
    return bases


@kernel
def _rows(eyes: Floats, chosen: Ints) -> Floats:
    """As `eyes[chosen]`, which is slow to compile."""
    rows = np.empty((len(chosen), 3))
    for k, f in enumerate(chosen):
        rows[k, 0], rows[k, 1], rows[k, 2] = eyes[f, 0], eyes[f, 1], eyes[f, 2]
    return rows
