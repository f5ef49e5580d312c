"""Frames at 1920 x 1080, drawn in memory. Copying one to a real screen is not included."""

import math
import subprocess
import sys
from dataclasses import replace

import pygame
import pytest

from skirmish.engine.events import Moved
from skirmish.engine.game import Beat
from skirmish.engine.scenario import Issued
from skirmish.engine.terrain import Piece, Terrain
from skirmish.geometry.shapes import bearing
from skirmish.render.drawing.camera import Camera
from skirmish.render.table.board import Board
from skirmish.rules.rulebook import set_up
from tests.benchmarks.tables import table
from tests.benchmarks.timing import report, seconds_each
from tests.tabletop import model, scenario
from tests.ui.driver import Driver

SIZE = 1920, 1080


def lit_scenario(name):
    """Two of its lights are carried, by m0 and m1."""
    ground = table(name)
    models = [model(f"m{n}", *spot, "revolver", *["lantern"] * (n < 2)) for n, spot in enumerate(ground.models)]
    bare = scenario(models[::2], models[1::2], table=list(ground.size), light="moonlit")
    torches = tuple(Issued(bare.armoury.gear["torch"], lit=True, at=spot) for spot in ground.lights[2:])
    return replace(bare, terrain=tuple(Piece(Terrain.WALL, wall) for wall in ground.walls), lights=torches)


def test_a_frame_with_20_lights_of_which_2_move():
    game, surface = set_up(lit_scenario("S")), pygame.Surface(SIZE)
    camera = Camera.fitting(game.scenario.table, SIZE)
    board, homes = Board(game.scenario, camera), {name: game.models[name].at for name in ("m0", "m1")}

    def frame(number, afresh=False):
        for name, home in homes.items():
            game.models[name].at = bearing(home, number / 20, 0.3)
        if afresh:
            board.ground.forget_lights()
        board.draw(surface, game, camera, 1 + number / 60, moving=homes)

    ours, every = seconds_each(frame, range(100), 3), seconds_each(lambda n: frame(n, True), range(100), 1)
    assert report("Board frame, S", ours, "redrawing every light", every) >= 3


@pytest.mark.parametrize("name", ["S", "L"])
def test_the_whole_window_holds_60_frames_a_second(name):
    driver = Driver.playing(lit_scenario(name), size=SIZE)
    mover = driver.game.models[f"m{driver.game.state.turn.side}"]
    driver.click(mover.at)

    def hover(number):
        driver.point(bearing(mover.at, number / 10, 2 + math.sin(number / 7)))

    def glide(number):
        if not driver.scene.controls.playback:
            path = tuple(bearing(mover.at, n / 3, 0.3) for n in range(100))
            driver.scene.controls.playback.beats.append(Beat(Moved("", mover.id, path), driver.game.view()))
        driver.frame()

    times = {work.__name__: seconds_each(work, range(100), 2) for work in (hover, glide)}
    print(f"\nWindow frame, {name}:", ", ".join(f"{work} {time * 1e3:.1f} ms" for work, time in times.items()))
    assert max(times.values()) < 1 / 60


def test_start_to_menu():
    first_frame = (
        "import os, skirmish.__main__, skirmish.ui.app as ui;"
        "frame = ui.App.frame; ui.App.frame = lambda *given: (frame(*given), os._exit(0));"
        "skirmish.__main__.main()"
    )

    def start(script):
        subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)

    ours, imports = seconds_each(start, [first_frame]), seconds_each(start, ["import numba, shapely, pygame"])
    assert 1 / report("Start to menu", ours, "importing numba, shapely and pygame", imports) <= 2.5
