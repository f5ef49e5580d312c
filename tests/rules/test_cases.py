"""Small tables with known answers. `a>b` is sight from a to b."""

import json
import math
import random
from dataclasses import replace
from pathlib import Path

import pytest

import skirmish
from skirmish.engine.light import Level
from skirmish.engine.scenario import Issued
from skirmish.engine.terrain import Piece, Terrain
from tests.geometry.reference import free_spots, scatter_shapes
from tests.tabletop import grades, model, scenario, sight

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())


def answers(kind):
    return [(case, *answer) for case, expected in EXPECTED.items() for answer in expected[kind].items()]


@pytest.mark.parametrize(("case", "name", "grade"), answers("light"))
def test_who_is_lit(case, name, grade):
    assert grades(CASES / f"{case}.yaml")[name] == grade


@pytest.mark.parametrize(("case", "pair", "result"), answers("sight"))
def test_who_sees_whom(case, pair, result):
    assert sight(CASES / f"{case}.yaml", *pair.split(">")) == result


def turned(table, angle, mirrored):
    def move(point):
        x, y = (-point[0] if mirrored else point[0]), point[1]
        return 70 + x * math.cos(angle) - y * math.sin(angle), 70 + x * math.sin(angle) + y * math.cos(angle)

    def moved(things):
        return tuple(replace(thing, at=move(thing.at)) for thing in things)

    terrain = [replace(p, shape=replace(p.shape, points=tuple(map(move, p.shape.points)))) for p in table.terrain]
    sides = tuple(replace(side, models=moved(side.models)) for side in table.sides)
    return replace(table, table=(140, 140), terrain=tuple(terrain), lights=moved(table.lights), sides=sides)


def all_answers(table):
    found = skirmish.inspect(table)
    return found.models, {pair: replace(seen, distance=0) for pair, seen in found.sight.items()}


def crowded_grid_table(seed):
    rng = random.Random(seed)
    walls = scatter_shapes(rng, 8, snapped=True)
    spots = list({(x, y): 0 for x, y in free_spots(rng, walls, 50, 0.5, snapped=True) if x % 1 == y % 1 == 0.5})
    gear = [[], [], ["torch"], ["lantern"], ["flashlight"]]
    models = [model(f"m{n}", *spot, *rng.choice(gear)) for n, spot in enumerate(spots)]
    table = scenario(models[::2], models[1::2], light=rng.choice(["dusk", "moonlit", "utter-blackness"]))
    kinds = Terrain.LOW_WALL, Terrain.WINDOW, Terrain.FOLIAGE
    terrain = [Piece(Terrain.WALL, shape) for shape in walls]
    terrain += [Piece(rng.choice(kinds), shape) for shape in scatter_shapes(rng, 4, snapped=True)]
    terrain += [Piece(Terrain.ZONE, *scatter_shapes(rng, 1, True, ["rect", "circle"]), light=Level.TOTAL_DARKNESS)]
    fire = Issued(table.armoury.gear["campfire"], lit=True, at=free_spots(rng, walls, 1, 0.1, snapped=True)[0])
    return replace(table, terrain=tuple(terrain), lights=(fire,))


@pytest.mark.parametrize("source", [*EXPECTED, "churchyard", *range(25)])
def test_rotating_or_mirroring_a_table_changes_no_answer(source):
    if isinstance(source, int):
        table = crowded_grid_table(source)
    else:
        table = skirmish.load(CASES / f"{source}.yaml" if source in EXPECTED else source)
    for angle, mirrored in ((math.pi / 2, False), (0, True), (0.7, False), (3.9, True)):
        assert all_answers(turned(table, angle, mirrored)) == all_answers(table)
