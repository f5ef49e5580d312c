"""What a person would never do, on small tables that ask for one thing each."""

import pytest

from skirmish import Charge, Move, Shoot
from skirmish.ai.agents import make_agent
from skirmish.ai.race import stakes_of
from skirmish.engine.actions import EndTurn
from skirmish.engine.dice import SeededDice
from skirmish.engine.state import Stance
from skirmish.rules.core.wounding import remove
from tests.ai.test_agents import RUN_EAST, whole_turn
from tests.tabletop import model, piece, start


def play_a_turn(game, player):
    side, actions = game.state.turn.side, []
    while game.state.turn.side == side and not game.state.outcome:
        actions.append(player.choose(game.view()).action)
        game.apply(actions[-1])
    return actions


@pytest.mark.parametrize(("enemy_comes", "goes_to_meet_it"), [(True, False), (False, True)])
def test_the_tactician_lets_an_enemy_who_is_coming_walk_the_last_inches(enemy_comes, goes_to_meet_it):
    game = start([model("a", 4, 12, "revolver")], [model("z", 46, 12, "revolver")], table=[60, 24])
    game.dice, player = SeededDice(1), make_agent("tactician", 0, 0)
    game.state.turns_begun = 15  # nothing has happened for a long time
    player.choose(game.view())
    game.models["z"].at = (24, 12) if enemy_comes else (46, 12)
    game.models["a"].at = (4, 12) if enemy_comes else (26, 12)
    game.state.turns_begun = 17
    play_a_turn(game, player)
    assert (game.models["a"].distance(game.models["z"]) <= 17) == goes_to_meet_it


def test_a_band_does_not_advance_into_two_shots_when_one_of_it_could_step_up_and_shoot_first():
    band = [model(name, 6, 9 + 2 * number, "revolver") for number, name in enumerate("abcd")]
    game = start(band, [model("z", 21, 12, "revolver")])
    whole_turn(game)
    gaps = [game.models[name].distance(game.models["z"]) for name in "abcd"]
    assert sum(gap <= 12 for gap in gaps) <= 1


def test_a_gunman_who_has_his_quarry_in_range_shoots_and_does_not_chase():
    theirs = [model("z", 20, 12, profile="hero"), model("y", 46, 2)]
    game = start([model("a", 10, 12, "gun")], theirs, {"victory": [{"remove": "z"}]}, {"victory": [{"survive": 5}]})
    assert type(whole_turn(game)[0][0]) is Shoot


def test_a_turn_goes_to_the_model_that_can_finish_the_job_and_not_to_one_far_behind():
    lamp = {"id": "lamp", "kind": "campfire", "at": [30, 12]}
    ours = [model("near", 27, 12), model("far", 4, 4)]
    game = start(ours, [model("z", 47, 23)], {"victory": [{"douse": "lamp"}]}, lights=[lamp])
    whole_turn(game)
    assert game.state.outcome.winner == 0


def test_the_second_model_steps_into_the_place_to_win_though_it_has_a_shot():
    ring = piece("zone", id="ring", circle=[20, 12, 2.5])
    ours = [model("a", 18, 12), model("b", 15, 12, "tommy-gun")]
    game = start(
        ours, [model("z", 15, 20, profile="captain")], {"victory": [{"reach": "ring", "count": 2}]}, terrain=[ring]
    )
    assert [type(action) for action in whole_turn(game)[0]] == [Move]
    assert game.state.outcome.winner == 0


def test_a_runner_does_not_charge_its_way_to_the_edge():
    game = start([model("a", 39, 12, "sabre", profile="hero")], [model("z", 43, 14), model("y", 2, 2)], RUN_EAST)
    assert Charge not in [type(action) for action in whole_turn(game)[0]]
    assert game.state.outcome.winner == 0


def test_one_model_runs_twice_for_a_prize_and_a_band_does_not_amble():
    box = {"id": "box", "at": [24, 12], "carry": True}
    ours = [model("a", 12, 12), model("b", 10, 10), model("c", 10, 14)]
    ways = ({"victory": [{"retrieve": "box", "edge": edge}]} for edge in ("west", "east"))
    game = start(ours, [model("z", 40, 12)], *ways, objectives=[box])
    whole_turn(game)
    assert game.models["a"].at[0] > 21


@pytest.mark.parametrize("order", [1, -1])
def test_every_landmark_that_scores_is_worth_a_model(order):
    landmarks = [{"id": "post", "at": [10, 12]}, {"id": "cairn", "at": [20, 12]}][::order]
    scoring = {"points": [{"hold": each["id"], "rounds": "each"} for each in landmarks]}
    game = start([model("a", 9, 13), model("b", 11, 12)], None, scoring, scoring, objectives=landmarks)
    whole_turn(game)
    ours = game.state.on_table(0)
    assert all(any(each.distance_to(landmark["at"]) <= 3 for each in ours) for landmark in landmarks)


def test_a_model_whose_post_is_the_goal_does_not_leave_it_for_a_shot():
    chant = {"when": "the turn of Us ends", "if": "a is at the altar", "then": "add 1 to ritual"}
    keys = {"objectives": [{"id": "altar", "at": [10, 12]}], "tracks": {"ritual": 0}, "events": [chant]}
    game = start(
        [model("a", 11, 12, "revolver")], [model("z", 28, 12)], {"victory": [{"track": {"ritual": 5}}]}, **keys
    )
    whole_turn(game)
    assert game.state.tracks["ritual"] == 1


@pytest.mark.parametrize("agent", ["rusher", "tactician"])
def test_a_dropped_camera_is_fetched_and_not_smashed_by_the_side_that_needs_it(agent):
    ours = [model("a", 10, 4), model("b", 10, 12, "camera")]
    game = start(ours, [model("z", 46, 2)], {"victory": [{"photograph": 1, "edge": "west"}]})
    remove(game, game.models["b"])
    game.dice, player = SeededDice(1), make_agent(agent, 0, 0)
    play_a_turn(game, player)
    game.apply(EndTurn())
    play_a_turn(game, player)
    assert game.items["b/camera"].bearer == "a"


def test_a_photographer_who_can_see_a_subject_goes_no_nearer():
    game = start([model("a", 10, 12, "camera")], [model("z", 40, 12)], {"victory": [{"photograph": 2, "edge": "west"}]})
    whole_turn(game)
    assert game.models["a"].at == (10, 12)
    assert len(game.items["a/camera"].holds) == 1


def test_the_race_turns_on_whoever_leads_the_captive_away():
    captive = model("lacey", 21.2, 12) | {"behaviour": "waits to be reached"}
    game = start(
        [model("a", 20, 12), model("b", 40, 2), captive], None, {"victory": [{"escape": "lacey", "edge": "west"}]}
    )
    stakes = stakes_of(game)
    assert stakes["a"] > 0.1
    assert stakes["b"] == 0


def test_a_fallen_quarry_is_finished_off_before_a_standing_bystander():
    theirs = [model("z", 26, 12), model("y", 24, 16, "gun")]
    game = start([model("a", 10, 12, "gun")], theirs, {"victory": [{"remove": "z"}]})
    game.models["z"].stance = Stance.FACE_DOWN
    assert whole_turn(game)[0][0].target == "z"


def test_a_blast_is_not_fired_through_its_own_leader():
    ours = [model("a", 10, 12, "blunderbuss"), model("boss", 13, 12, profile="captain"), model("b", 13, 17)]
    game = start(ours, [model("z", 17, 12, profile="hero"), model("y", 46, 2)])
    game.state.turn.actions_left = {"a": 1}
    assert "Blast" not in [type(action).__name__ for action in whole_turn(game)[0]]


def test_a_model_steps_round_a_friend_to_reach_its_errand():
    lamp = {"id": "lamp", "kind": "campfire", "at": [30, 12]}
    ours = [model("a", 26, 12), model("b", 28.8, 12)]
    game = start(ours, [model("z", 47, 23)], {"victory": [{"douse": "lamp"}]}, lights=[lamp])
    game.models["b"].stance = Stance.FACE_DOWN
    whole_turn(game)
    assert game.state.outcome.winner == 0


def test_a_runner_in_the_dark_takes_its_safe_inches_first_and_risks_the_fall_at_the_end():
    game = start(
        [model("a", 10, 12)], [model("z", 1, 1)], RUN_EAST, light="utter-blackness", settings={"round_limit": 7}
    )
    first, second = whole_turn(game)[0]
    assert first.to[0] == pytest.approx(13, abs=0.1)
    assert second.to[0] == pytest.approx(18, abs=0.2)
