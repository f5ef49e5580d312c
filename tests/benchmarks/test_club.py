"""A whole evening of the demo, and the frames of the demo and the projector view, drawn in memory."""

import gc
import os
import time

import numpy as np
import psutil
import pytest

import skirmish
from skirmish.geometry.shapes import bearing
from skirmish.ui.club.calibration import Calibration
from skirmish.ui.club.demo import Demo
from skirmish.ui.club.referee import Referee
from skirmish.ui.menu import bundled
from skirmish.ui.play.session import Session
from tests.benchmarks.test_frames import SIZE, lit_scenario
from tests.benchmarks.timing import seconds_each
from tests.ui.driver import Driver
from tests.ui.screens import run_until


def test_300_games_of_the_demo_take_no_more_memory_than_the_first_hundred():
    user, games, sizes = Driver(), int(os.environ.get("GAMES", 300)), []
    user.app.go(demo := Demo(user.app, bundled(), seed=0))
    for played in range(10, games + 1, 10):
        run_until(user, lambda played=played: demo.games > played, 20)
        gc.collect()
        sizes.append(psutil.Process().memory_info().rss >> 20)
    print(f"\nMB after every ten games: {sizes}")
    assert max(sizes[-len(sizes) // 3 :]) <= 1.1 * max(sizes[: len(sizes) // 3])


@pytest.mark.parametrize("name", ["churchyard", "fog"])
def test_the_demo_holds_30_frames_a_second(name):
    user, times = Driver(SIZE), []
    user.app.go(demo := Demo(user.app, [skirmish.load(name)], seed=0))
    run_until(user, lambda: demo.session.game.state.round, 1)
    for _ in range(1500):
        began = time.perf_counter()
        user.frame(1 / 15)
        times.append(time.perf_counter() - began)
    print(
        f"\nDemo frame, {name}: {np.mean(times) * 1e3:.1f} ms; 99 in 100 under {np.quantile(times, 0.99) * 1e3:.0f} ms"
    )
    assert np.mean(times) < 1 / 30


@pytest.mark.parametrize("name", ["S", "L"])
def test_the_projector_view_holds_30_frames_a_second_while_a_lantern_is_dragged(name):
    user, table = Driver(SIZE), lit_scenario(name)
    Calibration(table=table.table, corners=((0.1, 0.03), (0.9, 0.05), (0.99, 0.98), (0.02, 0.96))).remember()
    user.app.go(Referee(user.app, Session(table, 0, (None, None), real_dice=True)))
    user.frame(), user.key("6"), user.key("1"), user.key("f12"), user.frame(60)
    user.app.companion.window.size, home = SIZE, user.game.models["m0"].at
    user.drag(home, bearing(home, 0, 2), release=False)
    seconds = seconds_each(lambda n: user.point(bearing(home, n / 9, 2)), range(100), 2)
    assert (user.scene.showing()[1], user.app.companion.window.get_surface().size) == (("m0",), SIZE)
    print(f"\nBoth windows at 1080p, {name}: {seconds * 1e3:.1f} ms a frame")
    user.key("f12")
    assert seconds < 1 / 30
