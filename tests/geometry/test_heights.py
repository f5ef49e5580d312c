import cmath
import math
import os
import random
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from skirmish.engine.battlefield import Battlefield
from skirmish.engine.terrain import Terrain
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.relief import Statures
from skirmish.geometry.shapes import Shape
from skirmish.geometry.sightlines import OVER_HALF, UNDER_HALF, heads_in_view, shares, shares_on_lattice
from tests.geometry.in_the_round import InTheRound, scatter_heights
from tests.geometry.reference import TABLE, free_spots

tables = pytest.mark.parametrize(
    ("seed", "snapped"), [(s, g) for s in range(int(os.environ.get("TABLES", 8))) for g in (True, False)]
)


def obstacles(pieces, table=TABLE):
    field = Battlefield(table, pieces)
    return field.mesh(frozenset()), field.relief(frozenset(), Statures())


def agrees(ours, top, waist, feet):
    of_height = 1 if feet == 1 else OVER_HALF if waist else UNDER_HALF
    could_be = [top] if top < 0.5 else [min(top, of_height)]
    if feet == top:  # whatever shows of its width shows to the ground
        could_be.append(top)
    return any(abs(ours - each) < 0.02 for each in could_be) and (ours > 0 or top == 0)


def random_table(seed, snapped):
    """Six models of two sizes, and a loose light."""
    rng = random.Random(seed)
    pieces = scatter_heights(rng, snapped)
    walls = [piece.shape for piece in pieces if piece.kind is Terrain.WALL]
    return pieces, np.array([(*free_spots(rng, walls, 1, r or 0.1, snapped)[0], r) for r in (0, 1, *[0.5] * 5)])


@tables
def test_what_shows_of_a_model_matches_hundreds_of_lines_in_three_dimensions(seed, snapped):
    pieces, discs = random_table(seed, snapped)
    shown = shares(*obstacles(pieces), discs, discs)
    slow = InTheRound(pieces)
    for a, b in permutations(range(len(discs)), 2):
        if b and math.dist(discs[a, :2], discs[b, :2]) > discs[a, 2] + discs[b, 2]:
            # A sliver can slip between a few rays, so a doubt is settled by many.
            tries = (slow.shown(discs[a], discs[b], *how) for how in ((60, 0.01), (1200, 1e-3), (1200, 1e-9)))
            assert any(agrees(shown[a, b], *each) for each in tries), (a, b)


@tables
def test_turning_the_whole_table_changes_no_line(seed, snapped):
    pieces, discs = random_table(seed, snapped)

    are_apart = np.hypot(*(discs[1:, None, :2] - discs[:, :2]).T) > discs[1:, 2] + 0.01

    def moved(shape, degrees):
        points = (cmath.rect(1, math.radians(degrees)) * complex(x - 8, y - 6) + 20 + 20j for x, y in shape.points)
        return replace(shape, points=tuple((point.real, point.imag) for point in points))

    def shown(degrees):
        terrain = tuple(replace(piece, shape=moved(piece.shape, degrees)) for piece in pieces)
        spots = moved(Shape.line(discs[:, :2].tolist()), degrees).points
        models = np.column_stack([spots, discs[:, 2]])
        return shares(*obstacles(terrain, (40, 40)), models, models[1:]) * are_apart

    assert shown(37) == pytest.approx(shown(0), abs=0.02)


@tables
def test_a_map_of_the_whole_table_agrees_with_asking_of_each_spot(seed, snapped):
    pieces, discs = random_table(seed, snapped)
    field, lattice = Battlefield(TABLE, pieces), Lattice.over((0, 0, *TABLE), 0.25, 10_000)
    room = field.has_room(frozenset(), lattice.spots, 0.5)
    cells_of = 0.25, room.reshape(lattice.shape), field.heights.at_each(lattice.spots).reshape(lattice.shape)
    bases = np.column_stack([lattice.spots, np.full(len(lattice), 0.5)])
    for eye in discs[:3]:
        (each,) = shares(*obstacles(pieces), eye[None], bases) * room
        for roughly in (False, True):
            cells, shown = shares_on_lattice(*obstacles(pieces), tuple(eye), np.inf, 0.5, *cells_of, roughly)
            assert cells.tolist() == np.flatnonzero(each).tolist()
            assert roughly or shown == pytest.approx(each[cells])


@tables
def test_light_is_drawn_wherever_it_would_reach_the_middle_of_a_models_top(seed, snapped):
    pieces, discs = random_table(seed, snapped)
    pieces = tuple(piece for piece in pieces if piece.height)
    slow, eye = InTheRound(pieces), discs[seed % 2]
    walls = [piece.shape for piece in pieces if piece.kind is Terrain.WALL]
    spots = np.array(free_spots(random.Random(seed), walls, 40, 0.01, False))
    z = slow.surface(*eye[:2], 1e-6) + (2 * eye[2] or 0.25)
    expected = [slow.reaches(eye[:2], z, spot[None], slow.surface(*spot) + 1.25).item() for spot in spots]
    assert heads_in_view(obstacles(pieces)[1], tuple(eye), spots).tolist() == expected
