import io
import itertools

import pygame
import pytest

from skirmish.engine.light import Grade
from skirmish.engine.state import Stance
from skirmish.engine.terrain import LANDMARKS, Terrain
from skirmish.files.scenario.schema import GROUNDS, LOOKS, ShapeEntry
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.tokens import token
from skirmish.render.table.board import Board
from skirmish.render.table.picture import png
from skirmish.rules.rulebook import set_up
from tests.tabletop import model, piece, read, scenario

SHAPES = [
    {"line": [[2, 2], [9, 3], [9, 3]]},
    {"line": [[5, 5], [5, 5]]},
    {"line": [[0, 0], [48, 0]]},
    {"polygon": [[3, 3], [9, 9], [9, 3], [3, 9]]},
    {"polygon": [[3, 3], [4, 4], [5, 5]]},
    {"rect": [-4, -4, 9, 9]},
    {"circle": [6, 6, 0.01]},
    {"circle": [400, 6, 2]},
]


def painter(**keys):
    """Gives the mean colour round a spot."""
    game = set_up(scenario([model("a", 2, 22)], **{"light": "total-darkness"} | keys))
    camera, surface = Camera.fitting((48, 24), (1440, 720)), pygame.Surface((1440, 720))
    Board(game.scenario, camera).draw(surface, game, camera)
    return lambda x, y: pygame.transform.average_color(surface, camera.box((x, y - 0.3, x, y + 0.3), 0.05))[:3]


def test_night_is_deep_blue_and_a_flame_is_amber_until_a_wall_shades_it():
    at = painter(lights=[{"kind": "lantern", "at": [20, 10]}], terrain=[piece("wall", (22, 0), (22, 24))])
    (red, _, blue), night = at(17, 10), at(23, 10)
    assert red > 1.5 * blue
    assert night[2] > 1.5 * night[0] and night[2] > 30


def test_the_halo_has_a_crisp_edge_at_2_inches():
    at = painter(lights=[{"kind": "torch", "at": [20, 10]}], ground="snow")
    assert sum(at(21.85, 10)) - sum(at(22.15, 10)) > 5 * abs(sum(at(21.55, 10)) - sum(at(21.85, 10)))


def test_overlapping_lights_do_not_burn_out():
    one, many = ({"lights": [{"kind": "torch", "at": [20, 10 + n / 100]} for n in range(count)]} for count in (1, 12))
    assert painter(**many)(21.5, 10) == pytest.approx(painter(**one)(21.5, 10), abs=12)


def test_grades_and_stances_differ_in_shape():
    def outline(grade):
        return pygame.mask.from_surface(token(20, 0, "spy", grade, Stance.STANDING), 200).count()

    assert outline(Grade.BRIGHT) > outline(Grade.DIM) > outline(Grade.DARK)
    assert len({pygame.image.tobytes(token(20, 0, "spy", Grade.DIM, s), "RGBA") for s in list(Stance)[:3]}) == 3


@pytest.mark.parametrize("kind", list(Terrain))
def test_every_kind_of_terrain_is_drawn_in_every_shape_and_look(kind):
    extra = {"light": "daylight", "raised": True} if kind is Terrain.ZONE else {}
    looks = [{}, *({"look": look} for look in LOOKS)]
    shapes, under = SHAPES, []
    if kind in LANDMARKS:
        extra = {"height": 2}
        shapes = [shape for shape in SHAPES if ShapeEntry(**shape).shape().outline.area]
    elif kind is Terrain.LADDER:
        shapes, under = [{"line": [[3, 5], [5, 5]]}], [piece("roof", rect=[4, 2, 6, 6], height=3)]
    terrain = [piece(kind.value, **shape, **look, **extra) for shape, look in itertools.product(shapes, looks)]
    tables = (scenario([model("a", 30, 20, "torch")], terrain=under + each, light="dusk") for each in (terrain, []))
    drawn = [png(set_up(table), 320) for table in tables]
    assert drawn[0] != drawn[1]


@pytest.mark.parametrize(
    ("table", "ground"), list(zip(["1, 1", "1000, 1", "2, 900", *["36, 24"] * 9], GROUNDS, strict=False))
)
def test_a_bare_table_of_any_size_makes_a_picture(table, ground):
    game = set_up(read(f"table: [{table}]\nground: {ground}\nfog: 6\nlights: [{{kind: sunstick, at: [0, 0]}}]"))
    assert max(pygame.image.load(io.BytesIO(png(game, 400))).size) >= 400


@pytest.mark.parametrize("light", ["daylight", "dusk", "moonlit", "total-darkness"])
@pytest.mark.parametrize("ground", ["snow", "flagstones"])
def test_lit_ground_is_never_darker_than_unlit_whatever_the_lights_colour(light, ground):
    colours = (72, 44, 0), (0, 0, 255), (0, 0, 0), (255, 190, 110)
    gear = {f"lamp{n}": {"light": {"bright": 2, "dim": 5, "colour": list(rgb)}} for n, rgb in enumerate(colours)}
    lights = [{"kind": name, "at": [6 + 12 * n, 10]} for n, name in enumerate(gear)]
    lit, unlit = (painter(light=light, ground=ground, gear=gear, lights=each) for each in (lights, []))
    for x in (6 + 12 * n + out for n in range(4) for out in (1.5, 3, 4.7)):
        gain = sum(share * (a - b) for share, a, b in zip((0.299, 0.587, 0.114), lit(x, 10), unlit(x, 10), strict=True))
        assert gain >= (0 if light in ("daylight", "dusk") else 3)
