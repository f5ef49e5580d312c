"""What the table shows of a mission, and what it keeps back."""

from dataclasses import replace

import pygame
import pytest

import skirmish
from skirmish.engine.events import Event, Story, TurnBegan
from skirmish.engine.game import Beat
from skirmish.files.records.reading import read_record
from skirmish.render.drawing.camera import Camera
from skirmish.render.overlays.charts import CHARTS
from skirmish.render.story.after_action import after_action
from skirmish.render.story.film import frames_of
from skirmish.render.story.playback import duration, without_empty_turns
from skirmish.render.table.board import Board
from skirmish.rules.rulebook import set_up
from skirmish.ui.play.dossier import about_terrain
from skirmish.ui.play.session import Session
from tests.tabletop import model, piece, scenario

CAMERA = Camera.fitting((48, 24), (960, 480))
WHOLE_WALL = [piece("wall", (10, 4), (10, 20), look="planks")]


def with_a_door(**keys):
    ends = [piece("wall", *line, look="planks") for line in (((10, 4), (10, 11)), ((10, 13), (10, 20)))]
    return [ends[0], piece("door", (10, 11), (10, 13), **keys), ends[1]]


def game_on(terrain=(), **keys):
    return set_up(scenario([model("a", 7, 12)], terrain=list(terrain), light="moonlit", **keys))


def pixels(game, board=None, **options):
    surface = pygame.Surface(CAMERA.size)
    (board or Board(game.scenario, CAMERA)).draw(surface, game, CAMERA, **options)
    return pygame.image.tobytes(surface, "RGB")


def test_a_secret_door_looks_exactly_like_a_wall_that_has_none():
    secret = game_on(with_a_door(secret=True, locked=True, name="the priest hole"))
    assert pixels(secret) == pixels(game_on(WHOLE_WALL))
    assert about_terrain(secret, (10, 12)) == about_terrain(game_on(WHOLE_WALL), (10, 12))


def test_a_secret_door_is_marked_for_one_who_knows_of_it_and_becomes_a_door_when_found():
    game = game_on(with_a_door(secret=True))
    board = Board(game.scenario, CAMERA)
    hidden = pixels(game, board)
    marked = pixels(game, board, knows=frozenset({1}))
    game.state.secret_doors = frozenset()
    assert len({hidden, marked, pixels(game, board)}) == 3
    assert about_terrain(game, (10, 12))[0].words == "Door"


def test_the_darkest_route_does_not_go_through_a_secret_door():
    walls = [piece("wall", (10, 0), (10, 11)), piece("wall", (10, 13), (10, 24))]
    for is_secret in (True, False):
        game = game_on([*walls, piece("door", (10, 11), (10, 13), secret=is_secret)])
        assert bool(CHARTS["route"](game, game.models["a"], (14, 12)).route) != is_secret


def test_plain_locked_barred_and_named_doors_all_look_different():
    kinds = {}, {"locked": True}, {"barred": True}, {"name": "the postern"}
    assert len({pixels(game_on(with_a_door(**keys))) for keys in kinds}) == 4


def test_a_hidden_objective_is_not_drawn_and_a_searched_marker_looks_searched():
    urn = {"id": "urn", "at": [20, 12], "search": True}
    game = game_on(objectives=[urn, {"id": "gem", "carry": True, "hidden_in": ["urn"]}])
    before = pixels(game)
    assert before == pixels(game_on(objectives=[urn]))
    game.state.markers["urn"] = replace(game.state.markers["urn"], found=True)
    assert pixels(game) not in (before, pixels(game_on(objectives=[urn | {"search": False}])))


def test_a_sleeper_does_not_look_like_one_struck_down():
    game = set_up(scenario([model("a", 7, 12)], [model("z", 20, 12) | {"conditions": ["asleep"]}]))
    asleep = pixels(game)
    game.models["z"].marks.clear()
    assert pixels(game) != asleep


def test_fog_that_an_event_brings_is_drawn_and_goes_again():
    game = game_on()
    board = Board(game.scenario, CAMERA)
    clear = pixels(game, board)
    game.state.fog = 6
    assert pixels(game, board) != clear
    game.state.fog = 0
    assert pixels(game, board) == clear


def test_a_blind_game_can_be_drawn_for_an_onlooker():
    table = skirmish.load("lane")
    assert pixels(set_up(replace(table, rules=(*table.rules, "blind")))) == pixels(set_up(table))


def test_a_turn_in_which_nothing_happens_is_not_announced():
    game = game_on()
    events = [TurnBegan("A", 0, 1), Event(""), TurnBegan("B", 1, 1), Event("It stirs."), TurnBegan("C", 0, 2)]
    told = [beat.event.text for beat in without_empty_turns(Beat(event, game) for event in events)]
    assert told == ["", "", "B", "It stirs.", "C"]


def test_a_story_is_held_long_enough_to_read_in_a_film_and_stands_apart_in_a_report(tmp_path):
    line = "A bell tolls <b>somewhere</b> beyond the marsh, and then another."
    table = scenario(
        [model("a", 2, 2)], events=[{"when": "round 1 begins", "story": line}], settings={"round_limit": 1}
    )
    session = Session(table, 1, ("rusher", "rusher"), tmp_path)
    session.play_out(("rusher", "rusher"))
    record = read_record(session.recorder.path)
    (frame,) = (frame for frame in frames_of(record.beats) if isinstance(frame.beat.event, Story))
    assert frame.seconds == pytest.approx(duration(frame.beat.event))
    assert frame.seconds > 3
    assert "<b>The story.</b> A bell tolls &lt;b&gt;" in after_action(record.beats, session.now.game)
