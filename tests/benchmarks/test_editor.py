"""The editor at 1920 x 1080, drawn in memory, and the exposure map beside shapely."""

import math
import os
from pathlib import Path

import numpy as np
import pygame
import pytest
import shapely

from skirmish.files.editing.drafts import Draft
from skirmish.files.editing.typing_out import typed_out
from skirmish.files.maps.importing import import_map
from skirmish.geometry.shapes import bearing
from skirmish.rules.overlays import probe
from skirmish.rules.overlays.exposure import NO_SAVE, exposure
from skirmish.rules.rulebook import set_up
from skirmish.ui.edit.scene import Editor
from skirmish.ui.edit.things import piece_values
from tests.benchmarks.tables import RADIUS, table, with_heights
from tests.benchmarks.timing import report, seconds_each
from tests.ui.driver import Driver


def draft_of(name, walls_seen_over=None):
    """Its last light is a lantern. Set MAP to a Universal VTT file for the one called `map`."""
    if name == "map":
        if "MAP" not in os.environ:
            pytest.skip("MAP is not set")
        draft, _ = import_map(Path(os.environ["MAP"]))
        values = draft.values()
        values["lights"].append({"kind": "lantern", "at": bearing(draft.scenario.lights[0].at, 1, 1.5)})
        draft.edit(values)
        return draft
    ground = table(name)
    models = [{"id": f"m{n}", "profile": "agent", "at": at, "gear": ["revolver"]} for n, at in enumerate(ground.models)]
    values = {
        "table": ground.size,
        "terrain": [{"kind": "wall", "polygon": wall.points} for wall in ground.walls],
        "lights": [{"kind": "lantern", "at": spot} for spot in ground.lights],
        "sides": [{"name": "Us", "models": models[::2]}, {"name": "Them", "models": models[1::2]}],
    }
    if walls_seen_over is not None:
        values["terrain"] = [piece_values(piece) for piece in with_heights(name, walls_seen_over)]
    return Draft(typed_out(values), Path("benchmark.yaml"))


def dragging(name, overlay=None, what="lights", walls_seen_over=None):
    """Seconds for a frame in which the thing moves to somewhere new."""
    user = Driver(size=(1920, 1080))
    user.app.go(Editor(user.app, draft_of(name, walls_seen_over)))
    user.frame()
    user.clicks("Snap", *[overlay] * bool(overlay))
    ref, shape = [each for each in user.scene.bench.things.items() if each[0][0] == what][-1]
    home = shape.outline.centroid.coords[0]
    user.point(home)
    user.post(pygame.MOUSEBUTTONDOWN, pos=user.pixel(home), button=1)
    steps = iter(range(10**6))

    def frame(_):
        n = next(steps)
        user.point(bearing(home, n / 9, 2 + math.sin(n / 31)))

    seconds = seconds_each(frame, range(100), 2)
    assert list(user.scene.pointer.gesture.shapes) == [ref]
    print(f"\nDragging {what} on {name}, overlay {overlay}: {seconds * 1e3:.1f} ms a frame")
    return seconds


@pytest.mark.parametrize("name", ["S", "map"])
def test_dragging_a_lantern_holds_60_frames_a_second(name):
    assert dragging(name) < 1 / 60


@pytest.mark.parametrize(("overlay", "what"), [("Exposure", "lights"), ("Exposure", "sides"), (None, "terrain")])
def test_the_exposure_map_and_the_shadows_keep_up_with_a_drag(overlay, what):
    assert dragging("S", overlay, what) < 1 / 30


@pytest.mark.parametrize(("overlay", "what"), [(None, "lights"), ("Exposure", "lights"), (None, "terrain")])
def test_a_drag_keeps_up_on_a_table_with_heights(overlay, what):
    assert dragging("S", overlay, what, walls_seen_over=0.5) < 1 / 30


def seen_from(eye, edges, reach):
    """The disc round the eye, less the shadow of each wall near it."""
    near = edges[shapely.dwithin(shapely.linestrings(edges), shapely.Point(eye), reach)]
    rays = np.stack([near[:, 1], near[:, 0]], axis=1) - eye
    rays /= np.hypot(rays[..., :1], rays[..., 1:])
    between = rays.sum(axis=1, keepdims=True)
    rays = np.hstack([rays[:, :1], between / np.hypot(between[..., :1], between[..., 1:]), rays[:, 1:]])
    shadows = shapely.polygons(np.hstack([near, eye + rays * 100]))
    return shapely.Point(eye).buffer(reach).difference(shapely.union_all(shadows))


def by_shapely(game, spots):
    """The same map, but for places: on S no light is ever full."""
    edges = np.array([edge for wall in game.scenario.terrain for edge in wall.shape.edges]).reshape(-1, 2, 2)
    lit, shooters, save = np.zeros(len(spots), bool), np.zeros(len(spots), int), np.zeros(len(spots), int)
    bright = np.zeros(len(spots), bool)
    for light in game.state.loose():
        near = np.flatnonzero(np.hypot(*(spots - light.at).T) <= 6 + RADIUS)
        lit[near] |= shapely.contains_xy(seen_from(light.at, edges, 8).buffer(RADIUS), *spots[near].T)
        bright[near] |= lit[near] & (np.hypot(*(spots[near] - light.at).T) <= 2 + RADIUS)
    for enemy in game.state.on_table(1):
        gaps, seen = np.hypot(*(spots - enemy.at).T) - 2 * RADIUS, seen_from(enemy.at, edges, 14)
        near = np.flatnonzero(gaps <= 12)
        some, half, whole = (shapely.contains_xy(seen.buffer(by), *spots[near].T) for by in (RADIUS, 0, -RADIUS))
        sees_close = lit[np.hypot(*(spots - enemy.at).T).argmin()] & (gaps[near] <= 6)
        darkness = np.where(bright[near] | sees_close, NO_SAVE, np.where(gaps[near] <= 6, 6, 4))
        shooters[near] += some
        save[near] = np.maximum(save[near], np.minimum(darkness, np.select([whole, half], [NO_SAVE, 6], 4)) * some)
    return shooters, save


def times_as_fast(work, game, peer):
    """Our exposure map beside the peer's, once the two are seen to agree."""

    def afresh(_):
        probe._shown.cache_clear()
        return exposure(game, game.models["m0"])

    ours = afresh(0)
    shooters, save = peer(game, ours.lattice.spots)
    agreed = ((shooters == ours.shooters) & (save == ours.save))[ours.free].mean()
    print(f"\nThe two maps agree at {agreed:.1%} of spots")
    assert (ours.lattice.step, agreed > 0.9) == (0.25, True)
    theirs = seconds_each(lambda _: peer(game, ours.lattice.spots), [0])
    return report(work, seconds_each(afresh, range(5)), "shapely's shadows", theirs)


def test_a_quarter_inch_exposure_map_of_s():
    assert times_as_fast("Exposure map, S", set_up(draft_of("S").scenario), by_shapely) >= 20
