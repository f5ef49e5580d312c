"""The exposure map of S with hills and walls that can be seen over, beside shapely doing the same with shadows.

Shadows cannot say how much of a wood a line has crossed, so the woods are left off this table.
"""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from skirmish.engine.terrain import Terrain
from skirmish.rules.overlays.exposure import NO_SAVE
from skirmish.rules.rulebook import set_up
from tests.benchmarks.tables import RADIUS
from tests.benchmarks.test_editor import draft_of, times_as_fast

TALL = 1.25


@np.errstate(all="ignore")
def seen_at_level(eye, z, level, edges, tops, reach):
    """The disc round the eye, less the shadow that each edge casts on that level."""
    matters = (tops > min(z, level)) & shapely.dwithin(shapely.linestrings(edges), shapely.Point(eye), reach)
    near, tops = edges[matters], tops[matters]
    times = ((level - z) / (tops - z))[:, None, None]
    rays = near[:, ::-1] - eye
    lengths = np.hypot(rays[..., :1], rays[..., 1:])
    between = (rays / lengths).sum(axis=1, keepdims=True)
    far = np.hstack([rays[:, :1], between, rays[:, 1:]])
    far *= 1000 / np.hypot(far[..., :1], far[..., 1:])
    ends = np.hstack([rays[:, :1], rays.mean(axis=1, keepdims=True), rays[:, 1:]]) * np.minimum(times, 1000)
    is_endless = (tops >= z) & (tops >= level)
    shadows = np.hstack([near, eye + np.where(is_endless[:, None, None], far, ends)])
    return shapely.Point(eye).buffer(reach).difference(shapely.union_all(shapely.make_valid(shapely.polygons(shadows))))


def by_shapely(game, spots):
    heights = game.battlefield.heights
    parts = [part for piece in game.scenario.terrain for part in heights.parts_of(piece)]
    edges = np.array([edge for shape, _ in parts for edge in shape.edges]).reshape(-1, 2, 2)
    tops = np.array([top for shape, top in parts for _ in shape.edges])
    feet = heights.at_each(spots)
    lit, bright = np.zeros((2, len(spots)), bool)
    shooters, save = np.zeros((2, len(spots)), int)
    for light in game.state.loose():
        gaps = np.hypot(*(spots - light.at).T) - RADIUS
        for foot in np.unique(feet[gaps <= 6]):
            near = np.flatnonzero((gaps <= 6) & (feet == foot))
            seen = seen_at_level(light.at, heights.at(light.at) + 0.25, foot + TALL, edges, tops, 8)
            lit[near] |= shapely.contains_xy(seen.buffer(RADIUS), *spots[near].T)
            bright[near] |= lit[near] & (gaps[near] <= 2)
    for enemy in game.state.on_table(1):
        gaps = np.hypot(*(spots - enemy.at).T) - 2 * RADIUS
        for foot in np.unique(feet[gaps <= 12]):
            near = np.flatnonzero((gaps <= 12) & (feet == foot))
            top, waist, base = (
                seen_at_level(enemy.at, heights.at(enemy.at) + TALL, foot + TALL * share, edges, tops, 14)
                for share in (1, 0.5, 0)
            )
            areas = top.buffer(RADIUS), top, waist.buffer(RADIUS), base.buffer(-RADIUS)
            some, wide, high, whole = (shapely.contains_xy(area, *spots[near].T) for area in areas)
            sees_close = lit[np.hypot(*(spots - enemy.at).T).argmin()] & (gaps[near] <= 6)
            darkness = np.where(bright[near] | sees_close, NO_SAVE, np.where(gaps[near] <= 6, 6, 4))
            cover = np.select([whole, wide & high], [NO_SAVE, 6], 4)
            shooters[near] += some
            save[near] = np.maximum(save[near], np.minimum(darkness, cover) * some)
    return shooters, save


@pytest.mark.parametrize("walls_seen_over", [0, 0.5])
def test_a_quarter_inch_exposure_map_of_s_with_heights(walls_seen_over):
    scenario = draft_of("S", walls_seen_over).scenario
    game = set_up(replace(scenario, terrain=tuple(each for each in scenario.terrain if each.kind is not Terrain.WOOD)))
    work = f"Exposure map, S, with hills and {walls_seen_over:.0%} of walls given a height"
    assert times_as_fast(work, game, by_shapely) >= 20
