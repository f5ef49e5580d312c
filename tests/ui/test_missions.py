"""Missions in the window: several sides, secrets, stories, the referee, undo and replays."""

from dataclasses import replace

import pytest

import skirmish
from skirmish.engine.actions import Answer
from skirmish.engine.events import TurnBegan
from skirmish.engine.state import Stance
from skirmish.files.records.reading import read_record
from skirmish.render.story.standings import Status, goals_of
from skirmish.rules.rulebook import set_up
from skirmish.ui.club.demo import Demo
from skirmish.ui.club.replay import Replay
from skirmish.ui.play.goals import goals_panel
from skirmish.ui.play.roster import listed
from skirmish.ui.play.session import Session
from skirmish.ui.setup import Setup, playing
from tests.render.counting_house import COUNTING_HOUSE
from tests.tabletop import model, piece, read, scenario
from tests.ui.driver import Driver

MISSIONS = "powder-store", "ritual", "reliquary", "escort"
SOLO = {"behaviour": "stays put"}


def at_the_table(user):
    """Past any hand-over or briefing, to a person's next decision."""
    user.settle()
    user.frame()
    for label in ("Ready", "To the table"):
        user.frame()
        if user.offers(label):
            user.click(label)
    return user


def solo(*gear, goal=None, **keys):
    """One player, with its only model selected."""
    ours = {"victory": [goal]} if goal else None
    user = at_the_table(Driver.playing(scenario([model("a", 10, 10, *gear)], None, ours, SOLO, **keys), (None,)))
    user.click((10, 10))
    return user


def refereeing(table, folder=None):
    user = Driver()
    user.app.go(playing(user.app, Session(table, 1, [None] * len(table.players), folder, real_dice=True)))
    user.frame()
    return answered(user)


def answered(user):
    """Each die is given a face in turn, so that a roll-off ends."""
    for number in range(200):
        user.scene.controls.playback.skip()
        user.frame()
        if user.offers("Ready"):
            user.click("Ready")
        if not (pending := user.game.state.pending):
            return at_the_table(user)
        answers = pending.question.answers
        user.scene.controls.act(Answer(answers[-1 - number % len(answers)]))
        user.frame()
    raise AssertionError("the questions never ended")


def told(user):
    return [event.text for event in user.scene.controls.session.log if event.text]


@pytest.mark.parametrize("is_blind", [False, True])
@pytest.mark.parametrize("name", MISSIONS)
def test_a_mission_can_be_played_left_continued_and_replayed(name, is_blind, tmp_path):
    table = skirmish.load(name)
    if is_blind:
        table = replace(table, rules=(*table.rules, "blind"))
    user = Driver()
    user.app.go(playing(user.app, session := Session(table, 2, (None, "rusher"), tmp_path)))
    user.frame()
    at_the_table(user)
    opening = session.now.game.state.key
    for _ in range(2):
        user.key("e")
        at_the_table(user)
    continued = Session.continued(read_record(session.recorder.path), tmp_path)
    assert continued.now.game.state.key == session.now.game.state.key != opening
    assert [event.text for event in continued.log if event.text] == told(user)
    user.key("z"), user.key("z")
    assert (session.now.game.state.key == opening) != is_blind
    session.play_out(("rusher", "rusher"))
    user.app.go(replay := Replay(user.app, read_record(session.recorder.path)))
    for at in range(0, len(replay.steps), 7):
        replay.go_to(at)
        user.key("right")
    user.key("end")
    assert replay.showing()[0].state.outcome == session.now.game.state.outcome


@pytest.mark.parametrize("name", MISSIONS)
def test_a_mission_can_be_refereed_with_real_dice(name):
    user = refereeing(skirmish.load(name))
    while user.game.state.round < 3:
        user.key("e")
        answered(user)
    user.key("q")
    last = user.game.scenario.sides[-1].name
    user.scene.dialogs.inputs.scrolled["table"] = 1000
    user.frame(), user.frame()
    user.click(f"{last}: victory")
    assert user.game.state.outcome.winner == len(user.game.scenario.sides) - 1


def test_the_referee_says_what_a_search_turns_up():
    urns = [{"id": name, "at": [x, 10], "search": True} for name, x in (("urn", 11), ("jar", 30))]
    gem = {"id": "gem", "carry": True, "hidden_in": ["urn", "jar"]}
    user = refereeing(scenario([model("a", 10, 10)], their_side=SOLO, objectives=[*urns, gem]))
    user.clicks((10, 10), "Use", "Search the urn")
    user.settle()
    user.frame()
    user.click("the gem")
    assert user.game.state.markers["gem"].is_loose


def test_the_referee_can_set_a_track_raise_the_alarm_and_deal_with_doors_by_name(tmp_path):
    doors = [piece("door", (5, 1), (5, 3), name="the gate"), piece("door", (9, 1), (9, 3), secret=True)]
    sleeper = model("z", 30, 10) | {"conditions": ["asleep"]}
    table = scenario([model("a", 10, 10)], [sleeper], terrain=doors, tracks={"doom": 2})
    user = refereeing(table, tmp_path)
    user.key("q")
    user.clicks("One more", "Lock the gate", "Reveal secret door 1", "Raise the alarm")
    for state in (user.game.state, read_record(user.scene.controls.session.recorder.path).steps[-1].game.state):
        assert (state.tracks, state.locked_doors, state.secret_doors, state.alarm) == ({"doom": 3}, {0}, set(), True)
    assert user.game.models["z"].stance is Stance.FACE_UP
    user.clicks("Unlock the gate", "Z", "Asleep")
    assert (user.game.state.locked_doors, user.game.models["z"].stance) == (set(), Stance.FACE_DOWN)


def test_work_and_forcing_are_on_the_bar_and_steps_are_ticked_off_in_order():
    goal = {"complete": "safe", "then": {"escape": 1, "edge": "west"}}
    door = piece("door", (9, 9), (9, 11), locked=True)
    user = solo(goal=goal, objectives=[{"id": "safe", "at": [11, 10], "work": 1}], terrain=[door])
    assert [entry.status for entry in goals_of(user.game, 0)] == [Status.UNDER_WAY, Status.LATER]
    user.click("Use")
    assert user.offers("Force the door")
    user.click("Work at the safe (1 of 1)")
    assert [entry.status for entry in goals_of(user.game, 0)] == [Status.DONE, Status.UNDER_WAY]


def test_a_beam_is_pointed_with_the_mouse():
    user = solo("bullseye-lantern", light="moonlit")
    user.clicks("Shine", (10, 16))
    assert user.game.state.held(user.game.models["a"])[0].heading == pytest.approx(1.57, abs=0.02)


def test_a_move_shows_the_chance_of_being_noticed_and_j_shows_it_for_the_whole_table():
    sentry = model("s", 20, 10) | {"patrol": [[20, 10], [20, 11]]}
    user = at_the_table(Driver.playing(scenario([model("a", 2, 2)], [sentry], light="utter-blackness")))
    user.click((2, 2))
    user.key("'")
    user.point((4, 3))
    assert "Noticed as the turn ends 0%" in user.note
    user.key("escape")
    user.point((18, 10))
    assert "Noticed 83% now" in user.note


def test_a_side_that_plays_itself_and_does_nothing_is_not_in_the_log():
    user = solo()
    user.key("e")
    user.settle()
    assert [event.text for event in user.scene.controls.session.log if isinstance(event, TurnBegan)] == [
        "Round 1: Us",
        "Round 2: Us",
    ]


def test_only_the_sides_with_a_player_are_seated_whatever_their_order():
    user = Driver()
    user.app.go(Setup(user.app, read(COUNTING_HOUSE), 2))
    user.frame()
    user.clicks("Easy", "Begin")
    user.frame()
    session = user.scene.controls.session
    assert (session.players, session.people) == ((None, "tactician", "rusher"), [1])


def test_a_passer_by_takes_the_side_whose_number_is_pressed():
    user = Driver()
    user.app.go(Demo(user.app, [read(COUNTING_HOUSE)], 1))
    user.frame()
    user.key("x"), user.key("2")
    assert user.scene.controls.session.people == [2]


def test_a_hidden_model_and_what_a_tomb_hides_are_not_in_the_roster():
    table = read(COUNTING_HOUSE)
    thieves, watchmen = (set_up(table).view(side=side) for side in (1, 2))
    assert [[each.id for each in listed(view, 2)] for view in (thieves, watchmen)] == [["pike"], ["pike", "snipe"]]
    assert listed(set_up(skirmish.load("reliquary")), 2) == []


def test_at_a_shared_screen_a_sides_own_briefing_is_folded_until_asked_for():
    sides = {"briefing": "Ours."}, {"briefing": "Theirs."}
    user = Driver.playing(scenario([model("a", 2, 2)], None, *sides))
    user.frame()
    assert user.scene.controls.session.reader == user.game.side_to_act
    user.click("Space: read it")
    assert not user.offers("Space: read it")
    user.click("To the table")
    user.key("/")
    assert user.offers("Space: read it")


def test_a_shared_screen_shows_no_secret_until_it_is_first_handed_over():
    table = read(COUNTING_HOUSE)
    session = Session(table, 1, ("rusher", None, None))
    assert session.act(session.poll()) == []
    assert (session.reader, session.game.models["snipe"].stance) == (None, Stance.UNSEEN)


def test_the_referee_can_overrule_a_game_that_has_hidden_models():
    user = refereeing(read(COUNTING_HOUSE))
    user.key("q")
    user.click("Unlock the vault door")
    assert not user.scene.controls.session.now.game.state.locked_doors


def test_onlookers_are_shown_nobodys_briefing():
    assert Session(read(COUNTING_HOUSE), 1, ["rusher"] * 3).reader is None


def test_the_goals_of_four_sides_are_shortened_until_they_fit():
    game = set_up(read(COUNTING_HOUSE))
    heights = {room: sum(row.height for row in goals_panel(game, 166, room, 10, 1)) for room in (900, 220, 100)}
    assert heights[100] < heights[220] < heights[900]
    assert all(height <= room for room, height in heights.items())


def test_clicking_an_ally_selects_it_and_does_not_attack_it():
    user = at_the_table(Driver.playing(read(COUNTING_HOUSE), (None, "rusher", None)))
    while user.game.side_to_act != 1:
        user.key("e")
        at_the_table(user)
    user.clicks("Ada", user.game.models["finch"].at)
    assert user.scene.controls.selected == "finch"
