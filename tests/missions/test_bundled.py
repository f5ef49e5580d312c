"""The bundled missions: they are recorded whole, and the computer pursues every kind of goal."""

import pytest

import skirmish
from skirmish.files.records.reading import read_record
from skirmish.files.scenario.whole_scenario import scenario_in, values_of
from skirmish.ui.play.session import Session
from tests.missions.tables import YARD, winner
from tests.tabletop import model, piece, scenario

MISSIONS = "powder-store", "ritual", "reliquary", "escort"


@pytest.mark.parametrize("name", MISSIONS)
def test_a_mission_is_the_same_once_it_is_written_out_and_read_back(name, tmp_path):
    table = skirmish.load(name)
    again = scenario_in(values_of(table), tmp_path / "again.yaml")
    assert values_of(again) == values_of(table)
    assert skirmish.play(again, ["rusher"] * 2).state.key == skirmish.play(table, ["rusher"] * 2).state.key


@pytest.mark.parametrize("blind", [False, True])
@pytest.mark.parametrize("name", MISSIONS)
def test_a_mission_taken_up_from_its_record_plays_on_as_it_did(name, blind, tmp_path):
    session = Session(skirmish.scenario_from(name, blind=blind), 4, ["rusher"] * 2, tmp_path)
    session.play_out(["rusher"] * 2)
    record = read_record(session.recorder.path)
    assert record.damage is None
    assert record.steps[-1].game.state.key == session.now.game.state.key
    resumed = Session.taken_up(record, len(record.steps) // 2, ["rusher"] * 2, None)
    resumed.play_out(["rusher"] * 2)
    assert resumed.now.game.state.key == session.now.game.state.key


CELL = [piece("wall", (20, 3), (20, 4)), piece("wall", (20, 6), (20, 7), (24, 7), (24, 3), (20, 3))]
LACEY = model("lacey", 22, 5) | {"behaviour": "waits to be reached"}
TOMBS = [{"id": f"t{n}", "at": [12 + 5 * n, 4 + 4 * n], "search": True} for n in range(3)]
HOME = {"escape": "lacey", "edge": "west"}


def cell(**door):
    return [*CELL, piece("door", (20, 4), (20, 6), **door)]


def counted(**event):
    return {"tracks": ["doom"], "events": [{"then": "add 1 to doom", **event}], "terrain": [YARD]}


PURSUITS = {
    "remove a named model": ({"remove": "quarry"}, {}, []),
    "escape by name": ({"escape": "b", "edge": "north"}, {}, []),
    "reach": ({"reach": "yard", "count": 2}, {"terrain": [YARD]}, []),
    "work, then leave": (
        {"complete": "store", "then": {"escape": 2, "edge": "west"}},
        {"objectives": [{"id": "store", "at": [22, 5], "work": 3}]},
        [],
    ),
    "find": ({"find": "clue"}, {"objectives": [*TOMBS, {"id": "clue", "hidden_in": ["t2"]}]}, []),
    "fetch what is hidden": (
        {"retrieve": "relic", "edge": "west"},
        {"objectives": [*TOMBS, {"id": "relic", "carry": True, "hidden_in": ["t1", "t2"], "bearer": "half Move"}]},
        [],
    ),
    "force a door": (HOME, {"terrain": cell(locked=True)}, [LACEY]),
    "fetch a key": (
        HOME,
        {"terrain": cell(key="key", force="never"), "objectives": [{"id": "key", "at": [14, 20], "carry": True}]},
        [LACEY],
    ),
    "clear the way for a wagon": (
        {"escape": "wagon", "edge": "west"},
        {
            "terrain": cell(id="gate", locked=True, force="never"),
            "objectives": [{"id": "timbers", "at": [14, 18], "work": 2}],
            "events": [{"when": "the timbers are complete", "then": "open the gate"}],
        },
        [model("wagon", 22, 5) | {"behaviour": "walks its route", "patrol": [[1, 5]]}],
    ),
    "carry": ({"carry": "idol"}, {"objectives": [{"id": "idol", "at": [20, 20], "carry": True}]}, []),
    "hold a zone for a time": ({"hold": "yard", "rounds": 2}, {"terrain": [YARD]}, []),
    "hold a zone": ({"if": "Us holds the yard"}, {"terrain": [YARD]}, []),
    "lead her somewhere": ({"reach": "yard", "who": "lacey"}, {"terrain": [YARD]}, [LACEY]),
    "a track, by standing somewhere": (
        {"track": {"doom": 3}},
        counted(when="each round ends", **{"if": "b is in yard"}),
        [],
    ),
    "a track, by putting lights out": (
        {"track": {"doom": 2}},
        counted(when="a campfire goes out") | {"lights": [{"kind": "campfire", "at": [x, 5]} for x in (12, 20)]},
        [],
    ),
    "a track, by killing": ({"track": {"doom": 1}}, counted(when="quarry is removed"), []),
    "a track, by an ability": (
        {"track": {"doom": 4}},
        {
            "tracks": ["doom"],
            "terrain": [YARD],
            "abilities": {"chant": {"when": "used", "if": "I am in the yard", "then": "add 1 to doom"}},
        },
        [model("priest", 3, 18) | {"abilities": ["chant"]}],
    ),
}


@pytest.mark.parametrize("agent", ["rusher", "tactician"])
@pytest.mark.parametrize("pursuit", PURSUITS)
def test_unhindered_the_computer_does_what_it_came_for(pursuit, agent):
    way, keys, others = PURSUITS[pursuit]
    idle = {"behaviour": "stays put", "profile": "stoic"}
    safe = [piece("wall", (44, 24), (44, 20), (48, 20))]
    theirs = [model("quarry", 40, 12) | idle, model("far", 47, 23) | idle]
    ours = [model("a", 3, 10, "revolver"), model("b", 3, 14, "revolver"), *others]
    keys = keys | {"terrain": keys.get("terrain", []) + safe}
    table = scenario(ours, theirs, {"victory": [way]}, {"spares": [each["id"] for each in others]}, **keys)
    game = skirmish.play(table, [agent] * 2, seed=1)
    assert (winner(game), game.state.outcome.ending) == ("Us", "objective")


@pytest.mark.parametrize("agent", ["rusher", "tactician", "planner"])
def test_the_computer_plays_for_points(agent):
    points = [{"complete": "store", "worth": 3}, {"escape": "each", "edge": "west"}]
    ours = [model("a", 3, 10), model("b", 3, 14)]
    theirs = [model("far", 47, 23) | {"behaviour": "stays put"}]
    table = scenario(ours, theirs, {"points": points}, objectives=[{"id": "store", "at": [16, 5], "work": 2}])
    assert "Us: 5 points" in skirmish.play(table, [agent] * 2).state.outcome.reason
