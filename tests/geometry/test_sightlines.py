import math
import os
import random

import numpy as np
import pytest
import shapely

import skirmish
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.mesh import EYES_KEPT, build_mesh
from skirmish.geometry.relief import FLAT
from skirmish.geometry.shapes import Shape
from skirmish.geometry.sightlines import shares, shares_on_lattice, visibility_polygon
from tests.geometry.reference import TABLE, free_spots, scatter_shapes, seen_from, share_by_rays

tables = pytest.mark.parametrize(
    ("seed", "snapped"), [(s, g) for s in range(int(os.environ.get("TABLES", 12))) for g in (True, False)]
)


def share(walls, eye, base):
    return shares(build_mesh(TABLE, walls), FLAT, np.array([(*eye, 0)], float), np.array([base], float))[0, 0]


@tables
def test_the_visibility_polygon_is_the_table_less_every_shadow(seed, snapped):
    rng = random.Random(seed)
    walls = scatter_shapes(rng, 14, snapped)
    mesh = build_mesh(TABLE, walls)
    for eye in free_spots(rng, walls, 4, 0.01, snapped):
        ours = shapely.make_valid(shapely.Polygon(visibility_polygon(mesh, eye)), method="structure")
        assert shapely.symmetric_difference(ours, seen_from(eye, walls), grid_size=1e-8).area < 0.01


@tables
def test_the_share_of_a_base_that_shows_matches_a_dense_fan_of_rays(seed, snapped):
    rng = random.Random(seed)
    walls = scatter_shapes(rng, 10, snapped)
    spots = free_spots(rng, walls, 7, 0.5, snapped)
    shown = shares(build_mesh(TABLE, walls), FLAT, *[np.array([(*spot, 0.5) for spot in spots])] * 2)
    for (a, b), ours in np.ndenumerate(shown):
        if math.dist(spots[a], spots[b]) >= 1:
            expected = share_by_rays(spots[a], spots[b], 0.5, walls)
            assert ours == pytest.approx(expected, abs=0.006)
            assert ours > 0 or expected == 0


def test_a_wall_that_ends_on_the_line_between_centres_hides_exactly_half():
    assert share([Shape.line([(3, 0), (3, 6)])], (2, 6), (15, 6, 0.5)) == 0.5


def test_a_wall_seen_edge_on_hides_nothing():
    assert share([Shape.line([(3, 6), (9, 6)])], (2, 6), (15, 6, 0.5)) == 1


def test_a_slit_of_a_thousandth_of_an_inch_still_gives_a_line():
    walls = [Shape.line([(8, 0), (8, 6.1)]), Shape.line([(8, 6.101), (8, 12)])]
    assert share(walls, (2, 6), (14, 6, 0.5)) == pytest.approx(0.002, rel=0.01)


def test_nothing_passes_between_two_pillars_that_touch():
    assert (
        share([Shape.circle(8, 4.8, 1.3), Shape.circle(8.5, 6, 0), Shape.circle(8, 7.4, 1.3)], (2, 6.1), (14, 6.1, 0.5))
        == 0
    )


def test_a_pillar_is_truly_round():
    # Its tangent from the eye runs through the base's centre, whichever way the table faces.
    for turn in (0, 0.05, 0.3):
        x, y = 2 + 6 * math.cos(turn) - 2 * math.sin(turn), 2 + 6 * math.sin(turn) + 2 * math.cos(turn)
        base = 2 + 13 * math.cos(turn), 2 + 13 * math.sin(turn), 0.5
        assert share([Shape.circle(x, y, 2)], (2, 2), base) == 0.5


def test_an_eye_on_the_edge_of_the_table_sees_the_table():
    assert shapely.Polygon(visibility_polygon(build_mesh(TABLE, []), (0, 0))).area == pytest.approx(16 * 12)


def test_an_eye_inside_a_wall_sees_nothing():
    assert len(visibility_polygon(build_mesh(TABLE, [Shape.rect(-1, -1, 20, 20)]), (5, 5))) == 0


@pytest.mark.parametrize("name", ["churchyard", "crypt", "vigil"])
@pytest.mark.parametrize("radius", [0.375, 0.492, 1.0])
def test_a_whole_lattice_shows_just_as_each_base_alone_does(name, radius):
    table = skirmish.load(name)
    lattice, mesh = Lattice.over((0, 0, *table.table), 0.25, 1e6), table.battlefield.mesh(frozenset())
    room = table.battlefield.has_room(frozenset(), lattice.spots, radius)
    bases = np.column_stack([lattice.spots, np.full(len(lattice), radius)])
    for x, y in [*(model.at for model in table.recruits.values()), *lattice.spots[room][::997].tolist(), (0.0, 0.0)]:
        cells_of = 0.25, room.reshape(lattice.shape), np.zeros(lattice.shape)
        (each,) = shares(mesh, FLAT, np.array([(x, y, 0.0)]), bases) * room
        for roughly in (False, True):
            cells, shown = shares_on_lattice(mesh, FLAT, (x, y, 0.0), np.inf, radius, *cells_of, roughly)
            assert cells.tolist() == np.flatnonzero(each).tolist()
            assert roughly or shown == pytest.approx(each[cells])


def test_what_an_eye_saw_on_one_table_is_not_remembered_on_another():
    eye, base, wall = np.array([[2.0, 5.0]]), np.array([[8.0, 5.0, 0.5]]), Shape.line([(5, 0), (5, 10)])
    bare, walled = build_mesh((10, 10), []), build_mesh((10, 10), [wall])
    walled = walled._replace(number=bare.number + EYES_KEPT)  # so that both use the same slot
    assert [shares(mesh, FLAT, eye, base).item() for mesh in (bare, walled, bare)] == [1, 0, 1]
