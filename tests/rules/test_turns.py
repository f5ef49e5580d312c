import pytest

from skirmish import Advance, Aim, EndTurn, Move, Refused, Shoot
from skirmish.engine.actions import Begin
from skirmish.engine.state import Stance
from skirmish.rules.core.nomination import Nominate
from skirmish.rules.core.resolve import Rally
from skirmish.rules.core.wounding import GetUp
from skirmish.rules.rulebook import set_up
from tests.tabletop import do, model, rolls, scenario, start


def band(leader="human"):
    friends = [model(name, 5 + 1.5 * n, 8) for n, name in enumerate("bcd")]
    return [model("a", 5, 5, "gun", profile=leader), *friends, model("distant", 12.1, 5)]


def step(game, name):
    x, y = game.models[name].at
    return Move(name, (x, y + 0.5))


def test_the_higher_roll_takes_the_first_turn_and_a_tie_is_rolled_again():
    game = set_up(scenario(band()))
    do(game, Begin(), 3, 3, 2, 5)
    assert (game.state.turn.side, game.state.round) == (1, 1)


def test_a_side_nominates_one_model_which_has_two_actions():
    game = start(band())
    do(game, step(game, "a"))
    assert "not nominated" in game.refusal(step(game, "b"))
    do(game, step(game, "a"))
    assert game.state.turn.side == 1
    with pytest.raises(Refused, match="not the turn"):
        game.apply(step(game, "a"))


def test_a_model_may_be_nominated_turn_after_turn():
    game = start(band())
    for action in (step(game, "a"), EndTurn(), EndTurn()):
        do(game, action)
    assert (game.refusal(step(game, "a")), game.state.round) == (None, 2)


@pytest.mark.parametrize(("leader", "adds"), [("captain", "bc"), ("corporal", "b")])
def test_command_adds_two_friends_within_close_and_a_lieutenant_one(leader, adds):
    game = start(band(leader))
    do(game, Nominate("a"))
    assert game.refusal(step(game, "distant"))
    for name in adds:
        do(game, step(game, name))
        do(game, step(game, name))
    assert game.refusal(step(game, "d"))
    assert not game.refusal(step(game, "a"))


def test_in_an_advance_a_model_and_five_close_friends_each_take_one_move():
    friends = [model(f"m{n}", 2 + 1.2 * n, 8) for n in range(6)]
    game = start([model("a", 5, 5, "gun"), *friends])
    do(game, Advance("a"))
    assert "only Move" in game.refusal(Aim("a"))
    for n in range(5):
        do(game, step(game, f"m{n}"))
    assert game.refusal(step(game, "m0"))
    assert game.refusal(step(game, "m5"))
    do(game, step(game, "a"))
    assert game.state.turn.side == 1


def test_an_advance_cannot_follow_a_nomination():
    game = start(band())
    do(game, step(game, "a"))
    assert "whole turn" in game.refusal(Advance("a"))


def test_a_side_is_defeated_when_all_its_models_are_removed_or_face_down():
    game = start(band(), [model("y", 20, 5), model("z", 40, 20)])
    do(game, Shoot("a", "y"), 6, 6, 5)
    assert not game.state.outcome
    do(game, Shoot("a", "z"), 6, 6, 3)
    assert (game.models["z"].stance, game.state.outcome.winner) == (Stance.FACE_DOWN, 0)
    assert game.refusal(EndTurn()) == "The game is over."


@pytest.mark.parametrize(("dice", "winner"), [((1,), None), ((6, 6, 6), 0)])
def test_at_the_round_limit_the_most_bp_removed_wins_and_equal_is_a_draw(dice, winner):
    game = start(band(), [model("y", 20, 5), model("z", 40, 20)], settings={"round_limit": 2})
    do(game, Shoot("a", "y"), *dice)
    for _ in range(4):
        do(game, EndTurn())
    assert (game.state.outcome.winner, game.state.outcome.at_round_limit) == (winner, True)


@pytest.mark.parametrize("leader", ["captain", "corporal"])
def test_a_shaken_leader_adds_nobody_even_if_it_rallies_at_once(leader):
    game = start(band(leader))
    game.models["a"].marks["stupor"] = 1
    do(game, Rally("a"), 6)
    assert game.refusal(step(game, "b")) == "B is not nominated."


@pytest.mark.parametrize("leader", ["captain", "corporal"])
def test_a_fallen_leader_adds_nobody_even_if_it_stands_at_once(leader):
    game = start(band(leader))
    game.models["a"].stance = Stance.FACE_UP
    do(game, GetUp("a"))
    assert game.refusal(step(game, "b")) == "B is not nominated."


def test_a_leader_adds_only_those_who_were_within_close_as_it_was_nominated():
    game = start([model("a", 10, 10, profile="captain"), model("left", 3, 10), model("met", 17.1, 10)])
    do(game, Move("a", (15, 10)))
    assert not game.refusal(step(game, "left"))
    assert game.refusal(step(game, "met")) == "Met is not nominated."


def test_a_leader_that_is_added_adds_nobody_of_its_own():
    game = start([model("a", 5, 5, profile="corporal"), model("b", 7, 5, profile="captain"), model("c", 9, 5)])
    do(game, Nominate("a"))
    do(game, step(game, "b"))
    assert game.refusal(step(game, "c")) == "C is not nominated."


def test_a_model_has_no_third_action_while_its_friends_are_still_to_act():
    game = start(band("captain"))
    do(game, step(game, "a"))
    do(game, step(game, "a"))
    assert game.refusal(step(game, "a")) == "A has no actions left."


def test_nobody_who_is_beyond_close_fallen_or_shaken_joins_an_advance():
    game = start(band())
    game.models["b"].stance, game.models["c"].marks = Stance.FACE_UP, {"stupor": 1}
    do(game, Advance("a"))
    assert not game.refusal(step(game, "d"))
    for name in ("distant", "b", "c"):
        assert "not part of this Advance" in game.refusal(step(game, name))


def test_a_side_with_only_a_face_up_model_fights_on():
    game = start(band(), [model("z", 20, 5)])
    do(game, Shoot("a", "z"), 6, 6, 2)
    assert (game.models["z"].stance, game.state.outcome) == (Stance.FACE_UP, None)


def test_a_turn_starts_with_batteries_then_burning_then_the_free_rally_then_fights():
    game = start([model("a", 10, 10)], [model("z", 11, 10, "flashlight")], dice=[3, 3])
    game.models["z"].marks |= {"on fire": 1, "stupor": 1}
    rules = [rule for rule, _ in rolls(do(game, EndTurn(), 2, 1, 1, 3, 3))]
    assert rules == ["Battery", "To wound", "Rally", "Fight", "Fight"]


def test_at_the_round_limit_the_second_side_wins_on_bp_too():
    game = start([model("a", 5, 5), model("b", 5, 20)], [model("z", 20, 5, "gun")], settings={"round_limit": 1})
    do(game, EndTurn())
    do(game, Shoot("z", "a"), 6, 6, 6)
    do(game, EndTurn())
    assert game.state.outcome.winner == 1
