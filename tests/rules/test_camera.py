import pytest

from skirmish import Answer, EndTurn, Move, ScriptedDice, Shoot
from skirmish.engine.state import Stance
from skirmish.rules.darkest_outcome.hands import Take
from skirmish.rules.strange_aeons.camera import Photograph, ReadyCamera, Smash, Steal, photographs
from skirmish.rules.strange_aeons.darkroom import with_purchases
from tests.tabletop import do, model, piece, rolls, start

A, Z = [model("a", 10, 10, "camera"), model("b", 2, 22)], [model("z", 15, 10, "gun"), model("y", 30, 10)]


def snapped(**keys):
    game = start(A, Z, **keys)
    do(game, ReadyCamera("a"))
    do(game, Photograph("a", "z"))
    return game


def test_readying_and_photographing_are_consecutive_actions_of_one_turn():
    game = start(A, Z, settings={"actions": 3})
    assert "readied just before" in game.refusal(Photograph("a", "z"))
    do(game, ReadyCamera("a"))
    do(game, Move("a", (11, 10)))
    assert "readied just before" in game.refusal(Photograph("a", "z"))
    assert "same turn" in game.refusal(ReadyCamera("a"))


def test_each_photograph_gives_a_token():
    game = snapped()
    do(game, EndTurn())
    do(game, ReadyCamera("a"))
    do(game, Photograph("a", "z"))
    assert photographs(game, 0) == ["z", "z"]


def test_a_scenario_may_allow_only_one_for_each_lurker():
    game = snapped(settings={"photographs_each": 1})
    do(game, EndTurn())
    do(game, ReadyCamera("a"))
    assert "already" in game.refusal(Photograph("a", "z"))
    do(game, Photograph("a", "y"))
    assert photographs(game, 0) == ["z", "y"]


def test_nothing_hidden_can_be_photographed():
    game = start(A, Z, light="total-darkness")
    do(game, ReadyCamera("a"))
    assert "Hidden" in game.refusal(Photograph("a", "z"))


@pytest.mark.parametrize("deed", [Smash, Steal, Take])
def test_an_enemy_can_smash_or_steal_a_dropped_camera_and_its_tokens_are_lost(deed):
    game = snapped(settings={"actions": 2})
    do(game, Shoot("z", "a"), 6, 6, 6)
    assert game.refusal(deed("z", "a/camera"))
    for action in (Move("z", (11, 10)), EndTurn(), deed("z", "a/camera")):
        do(game, action)
    assert not any(item.holds for item in game.items.values())


def test_a_camera_can_be_taken_from_a_fallen_bearer_in_contact_but_not_a_standing_one():
    game = snapped()
    game.models["z"].at = (11, 10)
    assert game.refusal(Steal("z", "a/camera"))
    game.models["a"].stance = Stance.FACE_UP
    do(game, Steal("z", "a/camera"))
    assert (game.items["a/camera"].bearer, photographs(game, 0), photographs(game, 1)) == ("z", [], [])


def test_after_the_game_each_token_yields_d3_minus_1_bp_to_be_spent_at_once():
    game = snapped(settings={"round_limit": 1})
    game.dice = ScriptedDice([3])
    game.apply(EndTurn())
    for label in ('Rifle (24", 1 x damage 3), 2 BP', "B"):
        question = game.state.pending.question
        assert (game.side_to_act, any("3 BP" in each for each in question.labels)) == (0, False)
        game.apply(Answer(question.labels.index(label)))
    assert game.state.outcome
    assert [each.gear.name for each in with_purchases(game).recruits["b"].gear] == ["rifle"]


def test_a_spoiled_photograph_buys_nothing():
    game = snapped(settings={"round_limit": 1})
    do(game, EndTurn(), 1)
    assert game.state.outcome


def test_nothing_is_photographed_from_within_a_fight():
    game = start(A, [model("z", 11, 10), Z[1]], dice=[3, 3])
    assert game.refusal(ReadyCamera("a")) == "A is in a fight."
    assert "readied just before" in game.refusal(Photograph("a", "y"))


def test_nothing_behind_a_wall_can_be_photographed():
    game = start(A, Z, terrain=[piece("wall", (12, 0), (12, 24))])
    do(game, ReadyCamera("a"))
    assert "Blocked" in game.refusal(Photograph("a", "z"))


def test_a_camera_must_be_in_hand_and_readied_for_each_photograph():
    assert "no camera in hand" in start([model("a", 10, 10, "rifle", "camera")], Z).refusal(ReadyCamera("a"))
    assert "readied just before" in snapped(settings={"actions": 3}).refusal(Photograph("a", "y"))


@pytest.mark.parametrize("deed", [Smash, Steal])
def test_a_fallen_bearers_camera_is_safe_from_an_enemy_that_is_not_in_contact(deed):
    game = snapped()
    game.models["a"].stance, game.models["z"].at = Stance.FACE_UP, (11.1, 10)
    assert "not a camera that an enemy has dropped" in game.refusal(deed("z", "a/camera"))


def test_a_friend_cannot_smash_a_dropped_camera_and_picks_it_up_with_its_tokens():
    game = snapped()
    do(game, Shoot("z", "a"), 6, 6, 6)
    do(game, EndTurn())
    game.models["b"].at = (9, 10)
    assert "not a camera that an enemy has dropped" in game.refusal(Smash("b", "a/camera"))
    do(game, Take("b", "a/camera"))
    assert game.items["a/camera"].holds == ("z",)


def test_a_token_that_the_side_no_longer_carries_yields_nothing():
    game = snapped(settings={"round_limit": 1})
    do(game, Shoot("z", "a"), 6, 6, 6)
    assert not rolls(do(game, EndTurn()))
    assert game.state.outcome
