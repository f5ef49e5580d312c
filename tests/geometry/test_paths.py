import math
import os
import random

import numpy as np
import pytest
import shapely

from skirmish.geometry.footing import Going
from skirmish.geometry.paths import Pathfinder
from skirmish.geometry.shapes import Shape, bearing, length
from tests.geometry.reference import TABLE, SlowPaths, free_spots, scatter_shapes

tables = pytest.mark.parametrize(
    ("seed", "snapped"), [(s, g) for s in range(int(os.environ.get("TABLES", 4))) for g in (True, False)]
)


def finder(solid=(), radius=0.5, **ground):
    return Pathfinder(Going(TABLE, solid, **ground), radius)


def assert_fits(route, shapes, radius):
    line = shapely.LineString(route.path)
    assert all(line.distance(shape.core) >= radius + shape.radius - 2e-6 for shape in shapes)


@tables
def test_a_path_fits_the_whole_base_and_is_within_1_percent_of_the_shortest(seed, snapped):
    rng = random.Random(seed)
    radius = rng.choice([0.3, 0.49, 0.8])
    walls = scatter_shapes(rng, 8, snapped)
    bases = [Shape.circle(*spot, 0.6) for spot in free_spots(rng, walls, 3, 0.6, snapped)]
    enemies = np.array([(*base.points[0], base.radius) for base in bases])
    ours, slow = finder(walls, radius), SlowPaths(walls + bases, radius)
    start, *ends = free_spots(rng, walls + bases, 4, radius, snapped)
    for end in set(ends) - {start}:
        route, shortest = ours.route(start, end, enemies), slow.cost(start, end)
        assert (route is None) == (shortest == math.inf)
        if route:
            assert (route.path[0], route.path[-1]) == (start, end)
            assert shortest - 1e-6 <= route.cost <= shortest * 1.01
            assert route.cost == pytest.approx(length(route.path))
            assert ours.route(end, start, enemies) == (route.path[::-1], route.cost)
            assert_fits(route, walls + bases, radius)


@tables
def test_a_path_over_rough_ground_is_within_5_percent_of_the_cheapest(seed, snapped):
    rng = random.Random(seed)
    walls, rough = scatter_shapes(rng, 2, snapped), scatter_shapes(rng, 5, snapped, ("rect", "circle"))
    ours, slow = finder(walls, 0.49, slow=rough), SlowPaths(walls, 0.49, rough, spacing=0.25)
    start, *ends = free_spots(rng, walls, 3, 0.49, snapped)
    for end in set(ends) - {start}:
        if route := ours.route(start, end):
            wading = shapely.LineString(route.path).intersection(slow.slow).length
            assert route.cost == pytest.approx(length(route.path) + wading, abs=1e-3)
        assert (route.cost if route else math.inf) <= slow.cost(start, end) * 1.05


@pytest.mark.parametrize("turn", [0, 0.2, 0.785, 1.1])
def test_a_base_passes_a_gap_of_exactly_its_width_and_no_less(turn):
    def through(gap):
        walls = [Shape.line([bearing((8, 6), turn, way * gap / 2), bearing((8, 6), turn, way * 30)]) for way in (1, -1)]
        return finder(walls).route(bearing((8, 6), turn + 0.5, 4), bearing((8, 6), turn - 0.5, 4))

    assert through(1.0)
    assert not through(0.999)


@pytest.mark.parametrize("angle", np.linspace(0.05, 1.5, 9))
def test_a_base_that_touches_a_corner_leaves_it_without_a_detour(angle):
    route = finder([Shape.line([(8, 6), (8, 0)])]).route(bearing((8, 6), angle, 0.5), (7.5, 5))
    assert route.cost == pytest.approx(0.5 * (math.pi - angle) + 1, rel=0.01)


def test_just_inside_rough_ground_it_pays_to_step_out_and_back():
    route = finder(slow=[Shape.rect(0, 6, 16, 6)]).route((4.1, 6.1), (5.1, 6.1))
    assert route.cost == pytest.approx(1 + 2 * 0.1 * math.sqrt(3), rel=0.001)


def test_overlapping_rough_ground_costs_double_only_once():
    rough = [Shape.rect(4, 0, 3, 12), Shape.rect(5, 0, 3, 12)]
    assert finder(slow=rough).route((2, 6), (10, 6)).cost == pytest.approx(12)


def test_a_low_wall_costs_one_inch_even_at_a_joint_or_when_drawn_twice():
    low = [Shape.line([(8, 0), (8, 6)]), Shape.line([(8, 6), (8, 12)]), Shape.line([(8, 3), (8, 9)])]
    assert finder(hurdles=low).route((6, 6), (10, 6)).cost == pytest.approx(5)


def test_a_path_goes_round_a_low_wall_when_that_is_cheaper():
    route = finder(hurdles=[Shape.line([(8, 5), (8, 12)])]).route((6, 6), (10, 6))
    assert route.cost == pytest.approx(2 * math.sqrt(5), abs=1e-3)


def test_a_route_is_cut_by_cost_and_not_by_length():
    paths = finder(slow=[Shape.rect(4, 0, 8, 12)])
    assert paths.cut(paths.route((2, 6), (14, 6)), 5)[-1] == pytest.approx((5.5, 6))


def test_there_is_no_route_past_the_limit_or_off_the_table():
    assert finder().route((2, 6), (7, 6), limit=5)
    assert not finder().route((2, 6), (7.01, 6), limit=5)
    assert not finder().route((2, 6), (0.4, 6))
    assert not finder().route((2, 6), (-40, 600))
