import itertools
import math
import time

import numpy as np
import pytest
import pyvisgraph
import pyvispoly
import shapely
import visilibity

from skirmish.engine.battlefield import Battlefield
from skirmish.geometry.footing import Going
from skirmish.geometry.mesh import build_mesh
from skirmish.geometry.paths import Pathfinder
from skirmish.geometry.relief import FLAT, Statures
from skirmish.geometry.shapes import Shape
from skirmish.geometry.sightlines import shares, visibility_polygon
from tests.benchmarks.tables import RADIUS, table, with_heights
from tests.benchmarks.timing import report, seconds_each


@pytest.mark.parametrize(("name", "goal"), [("S", 50), ("L", 500)])
def test_visibility_polygon(name, goal):
    ground = table(name)
    eyes, rim = ground.models[:40], Shape.rect(0, 0, *ground.size).points
    holes = [wall.points[::-1] for wall in ground.walls]
    mesh = build_mesh(ground.size, ground.walls)

    outer, *inner = ([pyvispoly.Point(*point) for point in ring] for ring in (rim, *holes))
    cgal = pyvispoly.VisibilityPolygonCalculator(pyvispoly.PolygonWithHoles(outer, inner))
    rings = [visilibity.Polygon([visilibity.Point(*point) for point in ring]) for ring in (rim, *holes)]
    world = visilibity.Environment(rings)
    peers = {
        "pyvispoly": lambda eye: cgal.compute_visibility_polygon(pyvispoly.Point(*eye)),
        "visilibity": lambda eye: visilibity.Visibility_Polygon(visilibity.Point(*eye), world, 1e-7),
    }
    for eye in eyes:
        area = shapely.Polygon(visibility_polygon(mesh, eye)).area
        assert area == pytest.approx(float(peers["pyvispoly"](eye).area()), rel=1e-3)

    theirs, peer = min((seconds_each(work, eyes, 2), peer) for peer, work in peers.items())
    ours = seconds_each(lambda eye: visibility_polygon(mesh, eye), eyes, 50)
    assert report(f"Visibility polygon, {name}", ours, peer, theirs) >= goal


def test_exact_sight_between_all_pairs():
    ground = table("L")
    mesh, eyes = build_mesh(ground.size, ground.walls), np.array(ground.models)
    bases = np.column_stack([eyes, np.full(len(eyes), RADIUS)])
    walls = shapely.MultiPolygon([wall.core for wall in ground.walls])
    shapely.prepare(walls)
    rays = shapely.linestrings(list(itertools.combinations(ground.models, 2)))  # each ray serves both ways
    shown = shares(mesh, FLAT, bases, bases)[np.triu_indices(len(eyes), 1)]
    assert (shown[~shapely.intersects(walls, rays)] > 0).all()

    theirs = seconds_each(lambda batch: shapely.intersects(walls, batch), [rays])

    def afresh(batch):
        mesh.kept_eyes[:] = np.nan
        return shares(mesh, FLAT, batch, bases)

    ours = seconds_each(afresh, [bases])
    assert report("Exact sight, all pairs, L", ours, "shapely, centre rays", theirs) >= 10


@pytest.mark.parametrize("walls_seen_over", [0.5, 1])
def test_exact_sight_between_all_pairs_over_heights(walls_seen_over):
    """The peer has the same rays and walls as on the flat, and knows nothing of the heights."""
    ground = table("L")
    field = Battlefield(ground.size, with_heights("L", walls_seen_over))
    mesh, relief = field.mesh(frozenset()), field.relief(frozenset(), Statures())
    bases = np.column_stack([ground.models, np.full(len(ground.models), RADIUS)])
    walls = shapely.MultiPolygon([wall.core for wall in ground.walls])
    shapely.prepare(walls)
    rays = shapely.linestrings(list(itertools.combinations(ground.models, 2)))
    theirs = seconds_each(lambda batch: shapely.intersects(walls, batch), [rays])

    def afresh(batch):
        mesh.kept_eyes[:] = np.nan
        return shares(mesh, relief, batch, bases)

    work = f"Exact sight, all pairs, L, with {walls_seen_over:.0%} of walls given a height"
    assert report(work, seconds_each(afresh, [bases]), "shapely, centre rays", theirs) >= 4


@pytest.mark.parametrize("name", ["S", "L"])
def test_shortest_path(name, cache):
    """Both have their graph ready. The peer moves a point; ours must fit a whole base."""
    ground = table(name)
    graph, saved = pyvisgraph.VisGraph(), cache.mkdir("pyvisgraph") / name
    if not saved.exists():  # it takes minutes on L
        graph.build([[pyvisgraph.Point(*point) for point in wall.points] for wall in ground.walls], status=False)
        graph.save(saved)
    graph.load(saved)
    paths = Pathfinder(Going(ground.size, ground.walls), RADIUS)
    paths.route(*ground.lights[:2])
    began = time.perf_counter()
    paths = Pathfinder(Going(ground.size, ground.walls), RADIUS)
    trips = list(itertools.pairwise(ground.models))[:19]
    assert sum(paths.route(*trip).cost for trip in trips) >= sum(math.dist(*trip) for trip in trips)
    print(f"\nOur graph and its first {len(trips)} paths, {name}: {(time.perf_counter() - began) * 1e3:.0f} ms")

    theirs = seconds_each(lambda trip: graph.shortest_path(*(pyvisgraph.Point(*end) for end in trip)), trips, 1)
    ours = seconds_each(lambda trip: paths.route(*trip), trips, 20)
    assert report(f"Shortest path, {name}", ours, "pyvisgraph", theirs) >= 400
