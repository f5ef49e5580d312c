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
from skirmish.geometry.sightlines import OVER_HALF, UNDER_HALF, heads_in_view, shares, shares_on_lattice
from skirmish.ui.edit.things import shifted, turned
from tests.geometry.in_the_round import RAYS, InTheRound, scatter_heights
from tests.geometry.reference import TABLE, free_spots

tables = pytest.mark.parametrize(
    ("seed", "snapped"), [(s, g) for s in range(int(os.environ.get("TABLES", 8))) for g in (True, False)]
)
A_FEW_RAYS = 2.1 / RAYS


def obstacles(pieces, table=TABLE):
    field = Battlefield(table, pieces)
    return field.mesh(frozenset()), field.relief(frozenset(), Statures())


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
            top, waist, feet = slow.shown(discs[a], discs[b])
            could_be = [top] if top < 0.5 + A_FEW_RAYS or feet >= top - A_FEW_RAYS else []
            could_be += [min(top, OVER_HALF)] if feet < 1 and waist else []
            could_be += [min(top, UNDER_HALF)] if not waist else []
            assert min(abs(shown[a, b] - each) for each in could_be) < A_FEW_RAYS, (a, b, top, waist, feet, shown[a, b])
            assert shown[a, b] or not top


@tables
def test_turning_the_whole_table_changes_no_line(seed, snapped):
    pieces, discs = random_table(seed, snapped)

    def moved(shape, degrees):
        return shifted(turned(shape, (8, 6), degrees), (12, 14))

    def shown(degrees):
        terrain = tuple(replace(piece, shape=moved(piece.shape, degrees)) for piece in pieces)
        spots = moved(type(pieces[0].shape).line(discs[:, :2].tolist()), degrees).points
        models = np.column_stack([spots, discs[:, 2]])
        return shares(*obstacles(terrain, (40, 40)), models, models[1:])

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
