"""What cannot work as a game is said first, in words, and gets no confident score."""

import json
from pathlib import Path

import pytest

import skirmish
from skirmish.files.bundled import SCENARIOS
from skirmish.files.invented.inventing import invent
from skirmish.playtest import verdict
from skirmish.playtest.endings import endings_of
from skirmish.rules.doubts import doubts_about
from tests.cli.test_commands import run
from tests.playtest.test_lab import QUICK, duel
from tests.tabletop import model, piece, scenario
from tests.ui.driver import Driver

ODD = Path(__file__).parent / "odd_tables"
ROOM = piece("wall", (20, 8), (28, 8), (28, 16), (20, 16), (20, 8))
ROOM_WITH_A_GAP = piece("wall", (20, 11), (20, 8), (28, 8), (28, 16), (20, 16), (20, 13))
BARRED = piece("door", (20, 11), (20, 13), id="gate", locked=True, force="never")
WELL = [{"id": "well", "at": [24, 12]}]


def playtested(name, *options):
    return json.loads(run("playtest", ODD / f"{name}.yaml", "--jobs", 1, "--json", *options).stdout)


def doubts(*ways, ours=None, **keys):
    table = scenario(ours or [model("a", 2, 12)], our_side={"victory": list(ways)}, **keys)
    return [each.words for each in doubts_about(table)]


def test_a_table_on_which_nobody_can_reach_anybody_gets_no_verdict():
    found = playtested("sealed", "--games", 20)
    assert (found["finding"], "fair" in found["verdict"], found["stalled"]) == ("stalled", False, 20)
    assert found["warnings"][:3] == [
        "A and A2 of West are shut in, with no way to any enemy.",
        "20 of 20 games stalled: time ran out with nobody attacking or getting anywhere.",
        "In 100% of the games, West never attacked.",
    ]


def test_stalled_games_meet_no_expectation_and_answer_no_comparison(tmp_path):
    (path := tmp_path / "sealed.yaml").write_text((ODD / "sealed.yaml").read_text() + "expect: West wins 40-60%\n")
    assert run("playtest", path, "--games", 4, *QUICK).exit_code == 1
    assert "There is no answer" in run("compare", path, "--set", "close=3", "--games", 4, *QUICK).stdout


def test_a_win_in_round_one_and_models_that_never_act_are_told_before_the_verdict():
    said = run("playtest", ODD / "won-in-round-one.yaml", "--games", 20, "--jobs", 1).stdout
    places = [said.index(each) for each in ("Rescuers won in round 1", "Lacey never acted", "It is not fair")]
    assert places == sorted(places)


def test_a_long_walk_round_a_wall_is_no_stall():
    found = playtested("detour", "--games", 4)
    assert (found["stalled"], found["wins"]["West"], found["warnings"]) == (0, 4, [])


def test_a_side_that_cannot_get_at_its_goal_is_said_never_to_have_gone_after_it():
    us = {"victory": [{"escape": 1, "edge": "west"}]}
    table = scenario([model("a", 20.5, 12)], our_side=us, terrain=[ROOM], settings={"round_limit": 5})
    warnings = verdict.warnings(skirmish.run_playtest(table, games=2))
    assert "In 100% of the games, Us never went after the goal." in warnings


def test_without_games_a_playtest_goes_on_only_until_it_is_settled(tmp_path):
    found = json.loads(run("playtest", duel(tmp_path, 5), "--json", *QUICK).stdout)
    assert (found["finding"], found["games"], found["stopped"]) == ("unfair", 100, False)


def test_check_names_each_goal_that_cannot_be_met():
    result = run("check", ODD / "impossible.yaml")
    assert (result.exit_code, "no mistakes" in result.stdout) == (1, False)
    assert [line.strip() for line in result.stdout.splitlines()[1:]] == [
        "W can never survive 25 rounds: the game ends after 20 rounds.",
        "W can never get 3 off the east edge: it has only 1 model.",
        "W can never remove 4 of the enemy: the enemy has only 1 model.",
    ]


def test_check_names_a_model_that_is_shut_in_and_lets_it_pass_since_that_may_be_meant():
    result = run("check", ODD / "won-in-round-one.yaml")
    assert (result.exit_code, "Sniper of Kidnappers is shut in" in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("way", "keys", "cause"),
    [
        ({"hold": "well", "rounds": 1}, {"terrain": [ROOM]}, "none of its models has a way to the well"),
        ({"hold": "well", "rounds": 1}, {"terrain": [ROOM_WITH_A_GAP, BARRED]}, "has a way to the well"),
        ({"hold": "well", "rounds": 15, "then": {"survive": 6}}, {}, "the game ends after 20 rounds"),
        ({"escape": 1, "edge": "east"}, {"terrain": [piece("pit", rect=[30, 0, 2, 24])]}, "no way to the east edge"),
        ({"escape": 1, "edge": "east"}, {"settings": {"round_limit": 3}}, "too far to reach in 3 rounds"),
        ({"remove": "far"}, {"terrain": [piece("pit", rect=[30, 0, 2, 24])]}, "nobody has a gun"),
        ({"reach": "well", "count": 2}, {}, "it has only 1 model"),
        ({"light": "pyre"}, {"lights": [{"id": "pyre", "kind": "campfire", "at": [9, 9], "lit": False}]}, "no flame"),
    ],
)
def test_a_goal_that_cannot_be_reached_or_met_is_named_with_its_cause(way, keys, cause):
    (doubt,) = doubts(way, objectives=WELL, **keys)
    assert (doubt.startswith("Us can never"), cause in doubt) == (True, True)


@pytest.mark.parametrize(
    "keys",
    [
        {"terrain": [ROOM_WITH_A_GAP, BARRED | {"force": 6}]},
        {"terrain": [ROOM_WITH_A_GAP, BARRED], "events": [{"when": "round 3 begins", "then": "unlock gate"}]},
        {
            "terrain": [ROOM],
            "ours": [model("a", 2, 12), model("b", 22, 10) | {"arrives": 3}],
            "theirs": [model("z", 26, 14)],
        },
        {"terrain": [piece("pit", circle=[24, 12, 1.5])]},
    ],
)
def test_a_goal_that_takes_force_an_event_a_reserve_or_only_standing_near_is_not_doubted(keys):
    assert doubts({"hold": "well", "rounds": 1}, objectives=WELL, **keys) == []


def test_one_objective_out_of_reach_matters_only_if_the_rest_are_too_few():
    keys = {"objectives": [*WELL, {"id": "post", "at": [9, 9]}], "terrain": [ROOM]}
    assert [len(doubts({"hold": ["well", "post"], "count": count}, **keys)) for count in (1, 2)] == [0, 1]


@pytest.mark.parametrize(
    ("keys", "doubted"),
    [
        ({}, 1),
        ({"light": "daylight"}, 0),
        ({"light_changes": {5: "daylight"}}, 0),
        ({"ours": [model("a", 2, 12) | {"gear": ["candle"]}]}, 0),
        ({"ours": [model("a", 2, 12) | {"profile": "ghoul"}]}, 0),
        ({"lights": [{"kind": "torch", "at": [9, 9]}]}, 0),
    ],
)
def test_work_that_needs_light_cannot_be_done_on_a_table_that_has_none(keys, doubted):
    safe = [{"id": "safe", "at": [24, 12], "work": 2, "needs_light": True}]
    found = doubts({"complete": "safe"}, objectives=safe, **{"light": "moonlit"} | keys)
    assert [each.endswith("it takes light to deal with the safe, and there is none.") for each in found] == [
        True
    ] * doubted


def test_the_endings_say_which_of_two_ways_won():
    ways = [{"remove": 1}, {"escape": 1, "edge": "west"}]
    tally = skirmish.run_playtest(scenario([model("a", 4, 12)], our_side={"victory": ways}), games=4)
    ((winner, how, games),) = endings_of(tally)
    assert (winner, how, games) == (0, "(get 1 off the west edge)", 4)


def test_no_bundled_scenario_and_no_made_one_is_doubted():
    tables = [*map(skirmish.load, SCENARIOS), *(invent(seed).scenario for seed in range(240, 260))]
    assert [doubt for table in tables for doubt in doubts_about(table)] == []


def test_the_editor_names_a_goal_that_cannot_be_met():
    user = Driver.editing(ODD / "impossible.yaml")
    assert "W can never get 3 off the east edge: it has only 1 model." in dict(user.scene.stage.notices())


def test_the_model_that_does_the_killing_is_named_and_its_victims_progress_is_nil():
    theirs = [model("pike", 30, 12, "rifle"), model("orm", 47, 1)]
    table = scenario([model("a", 2, 12), model("b", 2, 14)], theirs, terrain=[piece("pit", rect=[10, 0, 8, 24])])
    found = skirmish.run_playtest(table, ("rusher", "rusher"), games=12).as_json()
    ours, theirs = (each["by_round"] for each in found["progress"])
    assert (list(found["removed_by"]["Us"]), found["removed_by"]["Them"]) == (["shots from Pike"], {})
    assert (max(ours), theirs[0], theirs[-1]) == (0, 0, 1)


@pytest.mark.parametrize(("at", "doubted"), [([26, 14], 1), ([40, 4], 0)])
def test_a_key_opens_its_door_unless_it_is_locked_in_behind_it(at, doubted):
    keys = {"terrain": [ROOM_WITH_A_GAP, BARRED | {"key": "key"}]}
    keys["objectives"] = [*WELL, {"id": "key", "at": at, "carry": True}]
    assert len(doubts({"hold": "well", "rounds": 1}, **keys)) == doubted


def test_a_sweep_says_which_of_its_values_cannot_be_met(tmp_path):
    path = duel(tmp_path)
    path.write_text(path.read_text().replace("name: Us", "name: Us\n  victory: [{escape: 1, edge: east}]"))
    said = run("sweep", path, "escape", "1,2", "--games", 2, *QUICK).stdout
    assert ("In 'escape=2', Us can never get 2 off" in said, "In 'escape=1'" in said) == (True, False)


def test_two_sides_that_only_sit_on_their_own_ground_until_a_draw_have_stalled():
    objectives = [{"id": "ours", "at": [2, 10]}, {"id": "theirs", "at": [46, 21]}]
    sides = {f"{who}_side": {"points": [{"hold": f"{who}s", "rounds": "each"}]} for who in ("our", "their")}
    keys = {"terrain": [piece("wall", (24, 0), (24, 24))], "settings": {"round_limit": 5}}
    table = scenario([model("a", 2, 12)], objectives=objectives, **sides, **keys)
    assert verdict.finding_of(skirmish.run_playtest(table, games=3)) == "stalled"


def test_one_who_heads_for_her_goal_and_is_cut_down_went_after_it_and_is_lost_to_the_whole_pack():
    nell = {"id": "nell", "profile": "villager", "at": [2, 7], "gear": ["lantern"]}
    pack = {"id": "rev", "profile": "revenant", "at": [30, 3], "count": 2}
    sides = [
        {"name": "Nell", "victory": [{"hold": "well", "rounds": 9}], "models": [nell]},
        {"name": "Dead", "behaviour": "hunts the nearest light", "models": [pack]},
    ]
    tally = skirmish.run_playtest(scenario([], sides=sides, objectives=WELL, light="moonlit"), games=8)
    assert verdict.warnings(tally) == []
    assert tally.workings.causes(0) == [("fighting Rev and Rev 2", tally.wins["Dead"])]
