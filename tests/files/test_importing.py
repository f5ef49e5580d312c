"""Universal VTT maps, built here with the quirks that real exports have."""

import base64
import io
import json
import math
from collections import Counter
from itertools import pairwise, product

import numpy as np
import pygame
import pytest
import shapely
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from typer.testing import CliRunner

import skirmish
from skirmish import Move
from skirmish.cli.main import app
from skirmish.geometry.joints import near_misses
from skirmish.geometry.mesh import build_mesh
from skirmish.geometry.shapes import Shape
from skirmish.geometry.sightlines import visibility_polygon
from skirmish.render.table.picture import png
from skirmish.rules.rulebook import set_up
from tests.tabletop import read


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def source(origin=(0, 0), **keys):
    return {"format": 0.3, "resolution": {"map_origin": line(origin)[0], "map_size": {"x": 12, "y": 8.0}}, **keys}


@pytest.fixture
def run(tmp_path):
    def run(content, *options):
        (tmp_path / "old cellar.dd2vtt").write_text(content if isinstance(content, str) else json.dumps(content))
        return CliRunner().invoke(
            app, ["import", str(tmp_path / "old cellar.dd2vtt"), "-o", str(tmp_path / "out.yaml"), *options]
        )

    return run


@pytest.fixture
def imported(run, tmp_path):
    def imported(content, *options):
        result = run(content, *options)
        assert result.exit_code == 0, result.output
        return skirmish.load(tmp_path / "out.yaml"), result.output

    return imported


def test_the_origin_is_taken_from_walls_portals_and_lights(imported):
    light = {"position": {"x": 25, "y": 14}, "range": 4, "color": "ff3366cc", "intensity": 4.5}
    door = {"bounds": line((23, 11), (24, 11)), "closed": True, "position": {"x": 99, "y": 99}}
    table, _ = imported(source((20, 10), line_of_sight=[line((21, 11), (23, 11))], portals=[door], lights=[light]))
    assert [(each.kind, each.shape.points) for each in table.terrain] == [
        ("wall", ((1, 1), (3, 1))),
        ("door", ((3, 1), (4, 1))),
    ]
    (lamp,) = table.lights
    assert (lamp.at, lamp.gear.light.dim, lamp.gear.light.colour) == ((5, 4), 4, (0x33, 0x66, 0xCC))


def test_a_ring_is_a_rooms_wall_and_an_objects_outline_is_a_wall_too(imported):
    ring = line((1, 1), (4, 1), (4, 4), (1, 4), (1, 1))
    table, _ = imported(source(line_of_sight=[ring], objects_line_of_sight=[line((6, 6), (7, 6))], portals=None))
    assert [(each.kind, each.shape.filled) for each in table.terrain] == [("wall", False)] * 2


@pytest.mark.parametrize(("options", "kind", "is_open"), [((), "window", False), (("--open-doors",), "door", True)])
def test_a_see_through_portal_is_a_window_unless_told_otherwise(imported, options, kind, is_open):
    table, _ = imported(source(portals=[{"bounds": line((3, 1), (4, 1)), "closed": False}]), *options)
    assert (table.terrain[0].kind, table.terrain[0].open) == (kind, is_open)


@pytest.mark.parametrize(("width", "scale"), [(1, 1), (0.7, 1.5), (0.5, 2), (0.35, 3), (0.2, 1)])
def test_the_scale_is_the_least_at_which_a_base_passes_the_doors(imported, width, scale):
    table, said = imported(source(portals=[{"bounds": line((3, 1), (3 + width, 1)), "closed": True}]))
    assert table.table == (12 * scale, 8 * scale)
    assert f'At {scale}" to a square' in said
    assert ("too narrow" in said) == (width == 0.2)


def test_what_was_clipped_dropped_or_moved_is_printed(imported):
    walls = [line((-5, 2), (3, 2)), line((20, 20), (25, 20)), line((6, 6), (6, 6))]
    lights = [
        {"position": at, "range": reach} for at, reach in zip(line((1, 2), (40, 2), (5, 5)), (3, 3, 0), strict=True)
    ]
    table, said = imported(source(line_of_sight=walls, lights=lights, image="not base64!"))
    assert (table.terrain[0].shape.points, len(table.terrain), len(table.lights)) == (((0, 2), (3, 2)), 1, 2)
    for words in (
        "Clipped 1 wall",
        "1 wall segment outside",
        "of no length",
        "1 light outside",
        "Doubled 1",
        "the picture:",
    ):
        assert words in said


def test_no_light_leaks_at_a_near_miss_and_a_very_short_wall_is_kept(imported):
    walls = [line((2, 2), (6, 2.5)), line((5.5, 2.47), (6, 6), (5, 6)), line((4, 6.02), (2, 6), (2.002, 2.03))]
    short, door = line((9, 1), (9.022, 1)), {"bounds": line((4.02, 6), (4.97, 6.01)), "closed": True}
    table, said = imported(source(line_of_sight=[*walls, short], portals=[door]), "--inches-per-square", "1")
    for eye in ((3, 3), (5, 5), (4.01, 4), (5.3, 2.6), (2.2, 2.2), (4.99, 5.9)):
        assert (abs(visibility_polygon(table.battlefield.mesh(frozenset()), eye) - 4) < 2.1).all()
    assert "Repaired 4 joints" in said
    assert ((9, 1), (9.022, 1)) in [piece.shape.points for piece in table.terrain]


def test_no_light_leaks_where_a_bend_just_misses_a_wall(imported):
    table, _ = imported(source(line_of_sight=[line((6, 0), (6, 8)), line((0, 4), (5.99, 4), (0, 5))]))
    assert visibility_polygon(table.battlefield.mesh(frozenset()), (5.995, 2))[:, 1].max() < 4.01


@given(st.lists(st.integers(-14, 14), min_size=24, max_size=24))
def test_a_room_whose_walls_all_just_miss_is_tight_once_repaired(slips):
    corners = np.array([(2, 2), (5, 1.5), (8, 3), (8, 6), (5, 7), (2, 6)])
    ends = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1) + np.reshape(slips, (6, 2, 2)) / 1000
    walls = [[(x, y) for x, y in wall] for wall in ends.round(4).tolist()]
    walls += [[walls[j.line][j.corner], j.to] for j in near_misses(walls, (20, 20), 0.05, product(range(6), (0, -1)))]
    mesh = build_mesh((20, 20), [Shape.line(wall) for wall in walls])
    for eye in (corners * 0.98 + corners.mean(axis=0) * 0.02).tolist():
        assert (abs(visibility_polygon(mesh, eye) - (5, 4.25)) < 3.1).all()


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "JPEG"])
def test_the_picture_lines_up_with_the_table(imported, kind):
    picture = Image.new("RGB", (600, 400), "white")
    ImageDraw.Draw(picture).rectangle((450, 100, 500, 150), "red")
    picture.save(file := io.BytesIO(), kind)
    table, _ = imported(source((7, 3), image=base64.b64encode(file.getvalue()).decode()))
    drawn = pygame.image.load(io.BytesIO(png(set_up(skirmish.scenario_from(table, "daylight")), 1200)))
    red = np.argwhere(np.diff(pygame.surfarray.array3d(drawn)[:, :780, 1::-1].astype(int))[..., 0] > 150)
    assert (red.mean(axis=0) - (600, 400)) / 97.6 + (6, 4) == pytest.approx((9.5, 2.5), abs=0.03)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(source())[:-20], "cut short"),
        ("table: [36, 24]", "not a Universal VTT map"),
        ("[1, 2]", "not a Universal VTT map"),
        ('{"walls": []}', "not a Universal VTT map"),
        ("[" * 100_000, "not a Universal VTT map"),
        (source(line_of_sight=[[{"x": 1}]]), "line_of_sight.0.0.y"),
        (source(line_of_sight=[line((float("nan"), 1))]), "finite"),
        ({"resolution": {"map_size": {"x": 5000, "y": 5}}}, "1 to 1,000"),
        (source(lights=[{"position": {"x": 1, "y": 1}, "range": 1}] * 2001), "limit is 2,000"),
        (source(line_of_sight=[[0] * 200_001]), "limit of 200,000 values"),
    ],
    ids=range(10),
)
def test_a_bad_map_gets_a_clear_error_and_writes_nothing(run, tmp_path, content, cause):
    result = run(content)
    assert (result.exit_code, len(list(tmp_path.iterdir()))) == (2, 1)
    assert cause in result.stderr


def test_an_existing_file_is_replaced_only_when_asked(run, tmp_path):
    (tmp_path / "out.yaml").write_text("precious")
    assert (run(source()).exit_code, (tmp_path / "out.yaml").read_text()) == (2, "precious")
    assert run(source(), "--force").exit_code == 0
    assert skirmish.load(tmp_path / "out.yaml").name == "Old cellar"


def door(*ends, closed=True):
    return {"bounds": line(*ends), "closed": closed}


def lamp(x, y, reach=6):
    return {"position": {"x": x, "y": y}, "range": reach}


def turned(content, degrees):
    """About the middle of a map large enough to hold it."""
    turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))

    def moved(value):
        if isinstance(value, dict) and value.keys() == {"x", "y"}:
            spot = (complex(value["x"], value["y"]) - (6 + 4j)) * turn + (10 + 10j)
            return {"x": spot.real, "y": spot.imag}
        if isinstance(value, dict):
            return {key: moved(each) for key, each in value.items()}
        return [moved(each) for each in value] if isinstance(value, list) else value

    return moved(content) | {"resolution": {"map_size": {"x": 20, "y": 20}}}, lambda *at: tuple(
        moved(line(at))[0].values()
    )


def with_models(tmp_path, *spots):
    """The imported table, with its doors open and a model at each spot."""
    values = yaml.safe_load((tmp_path / "out.yaml").read_text())
    values["terrain"] = [each | ({"open": True} if each["kind"] == "door" else {}) for each in values["terrain"]]
    models = [{"id": f"m{n}", "profile": "agent", "at": list(at)} for n, at in enumerate(spots)]
    return set_up(read(yaml.safe_dump(values | {"sides": [{"name": "Us", "models": models}]})))


def can_walk(tmp_path, start, end):
    game = with_models(tmp_path, start)
    return bool(Move("m0", end).route(game, 500))


def kinds(table):
    return Counter(piece.kind for piece in table.terrain)


BOX = line((1, 1), (11, 1), (11, 7), (1, 7), (1, 1))
PARTED = [BOX, line((6, 1), (6, 3)), line((6, 4), (6, 7))]
ONE_DOOR = {
    "plain": [door((6, 3), (6, 4))],
    "slipped along its wall": [door((6, 3.04), (6, 4.04))],
    "a little short": [door((6, 3.03), (6, 3.97))],
    "given twice": [door((6, 3), (6, 4)), door((6, 4), (6, 3))],
    "one on each face of the wall": [door((5.92, 3), (5.92, 4)), door((6.08, 3), (6.08, 4))],
    "two leaves": [door((6, 3), (6, 3.5)), door((6, 3.5), (6, 4))],
    "an outline": [door(*ends) for ends in pairwise([(6.1, 3), (6.1, 4), (5.9, 4), (5.8, 3.4), (5.9, 3)])],
    "a closed outline": [door(*ends) for ends in pairwise([(6.1, 3), (6.1, 4), (5.9, 4), (5.9, 3), (6.1, 3)])],
}


@pytest.mark.parametrize("degrees", [0, 90, 37])
@pytest.mark.parametrize("drawn", ONE_DOOR)
def test_however_a_door_is_drawn_it_is_one_door_that_keeps_light_out_and_lets_a_model_through(
    imported, tmp_path, drawn, degrees
):
    content, spot = turned(source(line_of_sight=PARTED, portals=ONE_DOOR[drawn]), degrees)
    table, said = imported(content)
    assert (kinds(table)["door"], table.table, "too narrow" in said) == (1, (20, 20), False)
    assert can_walk(tmp_path, spot(3, 4), spot(9, 4))
    for eye in ((5, 3), (5.5, 4), (3, 3.5)):
        seen = shapely.Polygon(visibility_polygon(table.battlefield.mesh(frozenset()), spot(*eye)))
        assert seen.area < 30.2


def test_two_doors_with_a_wall_ending_between_them_stay_two(imported):
    walls = [line((6, 4), (9, 4))]
    assert (
        kinds(imported(source(line_of_sight=walls, portals=[door((6, 3), (6, 4)), door((6, 4), (6, 5))]))[0])["door"]
        == 2
    )


def test_a_wall_that_runs_on_under_a_door_is_cut(imported, tmp_path):
    _, said = imported(source(line_of_sight=[BOX, line((6, 1), (6, 7))], portals=[door((6, 3), (6, 4))]))
    assert can_walk(tmp_path, (3, 4), (9, 4)) and "Cut 1 wall" in said


@pytest.mark.parametrize(
    ("walls", "scale"),
    [
        ([line((6, 1), (6, 3.1)), line((6, 3.9), (6, 7))], 1.5),
        ([line((6, 1), (6, 3.2)), line((6, 3.75), (6, 7))], 2),
        ([line((6, 1), (6, 3.1)), line((6, 3.9), (6, 5))], 1.5),  # there is a way round as well
        ([line((4, 1), (4, 3.1), (8, 3.1), (8, 1)), line((4, 7), (4, 3.9), (8, 3.9), (8, 7))], 1.5),  # a passage
    ],
)
def test_a_gap_with_no_door_is_wide_enough_too(imported, tmp_path, walls, scale):
    table, _ = imported(source(line_of_sight=[BOX, *walls]))
    assert table.table[0] == 12 * scale
    game = with_models(tmp_path, (2.5 * scale, 3.5 * scale))
    assert Move("m0", (9.5 * scale, 3.5 * scale)).route(game, 7.1 * scale)


def test_an_arrow_slit_and_a_nook_do_not_change_the_scale(imported):
    walls = [BOX, line((6, 1), (6, 3.4)), line((6, 3.6), (6, 7)), line((1, 6.3), (2, 6.3))]
    assert imported(source(line_of_sight=walls))[0].table == (12, 8)


def test_a_scale_that_is_too_small_for_a_gap_is_said_to_be(imported):
    walls = [BOX, line((6, 1), (6, 3.1)), line((6, 3.9), (6, 7))]
    assert (
        "too narrow for a 25 mm base. Look near these spots: 6, 4"
        in imported(source(line_of_sight=walls), "--inches-per-square", "1")[1]
    )


def test_only_what_is_on_the_table_decides_the_scale(imported):
    table, said = imported(source(portals=[door((30, 3), (30, 3.5)), door((11.4, 2), (12.4, 2))]))
    assert (table.table, "too narrow" in said) == ((12, 8), False)


def lit(game):
    return [each.light for each in skirmish.inspect(game).models.values()]


@pytest.mark.parametrize("degrees", [0, 180, 23])
@pytest.mark.parametrize("on", [(6, 1), (6, 7), (1, 4), (11, 4), (1, 1)])
def test_a_light_on_an_outer_wall_lights_the_room(imported, tmp_path, on, degrees):
    content, spot = turned(source(line_of_sight=[BOX], lights=[lamp(*on, reach=14)]), degrees)
    table, _ = imported(content)
    assert (len(table.lights), lit(with_models(tmp_path, spot(6, 4)))) == (1, ["bright"])


def test_a_light_on_a_wall_between_two_rooms_lights_both(imported, tmp_path):
    _, said = imported(source(line_of_sight=[BOX, line((6, 1), (6, 7))], lights=[lamp(6, 4)]))
    assert lit(with_models(tmp_path, (4, 4), (8, 4))) == ["bright"] * 2 and "Doubled 1 light" in said


def test_a_light_just_inside_a_thick_wall_lights_the_nearer_side(imported, tmp_path):
    imported(source(line_of_sight=[BOX, line((5.8, 1), (5.8, 7)), line((6.2, 1), (6.2, 7))], lights=[lamp(5.83, 4)]))
    assert lit(with_models(tmp_path, (4, 4), (8, 4))) == ["bright", "dark"]


@pytest.mark.parametrize(
    ("listed", "half"), [("objects_line_of_sight", 0.4), ("objects_line_of_sight", 1.2), ("line_of_sight", 0.3)]
)
def test_a_light_on_furniture_lights_the_room(imported, tmp_path, listed, half):
    outline = line(*((6 + x * half, 4 + y * half) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -0.995))))
    _, said = imported(source(**{listed: [outline]}, lights=[lamp(6, 4)]))
    assert lit(with_models(tmp_path, (4, 4), (8, 4))) == ["bright"] * 2 and "low wall of 1 object" in said


def test_a_room_listed_among_the_objects_keeps_its_walls(imported):
    assert kinds(imported(source(objects_line_of_sight=[BOX], lights=[lamp(6, 4)]))[0]) == {"wall": 1}


def test_the_shape_of_solid_rock_does_not_change_the_scale(imported):
    rock = line(
        (3, 2), (5, 2), (5, 2.7), (7, 2.7), (7, 2), (9, 2), (9, 4), (7, 4), (7, 3.3), (5, 3.3), (5, 4), (3, 4), (3, 2)
    )
    assert imported(source(line_of_sight=[BOX, rock], lights=[lamp(6, 6)]))[0].table == (12, 8)
    assert imported(source(line_of_sight=[BOX, rock], lights=[lamp(4, 3)]), "--force")[0].table == (24, 16)


def test_a_thick_length_of_wall_with_a_light_in_it_stays_a_wall(imported):
    ring = line((6, 3), (6.15, 3), (6.15, 4), (6, 4), (5.85, 4), (5.85, 3), (6, 3))
    assert kinds(imported(source(line_of_sight=[*PARTED, ring], lights=[lamp(6, 3.5)]))[0]).keys() == {"wall"}


@pytest.mark.parametrize(
    "walls",
    [[BOX, line((5.8, 1), (5.8, 7)), line((6.2, 1), (6.2, 7))], [*PARTED, line((6.3, 2), (6.3, 5))]],
)
def test_a_door_that_the_map_itself_walls_up_is_pointed_out_and_does_not_change_the_scale(imported, walls):
    table, said = imported(source(line_of_sight=walls, portals=[door((6, 3), (6, 4))]))
    assert table.table == (12, 8) and "on to a wall, as they do on the map. Look near these spots: 6, 4" in said
