import pickle
from dataclasses import dataclass

import pytest

import skirmish
from skirmish import Answer, Charge, Move, Refused, ScriptedDice, Shoot
from skirmish.engine.actions import PlainAction
from skirmish.engine.dice import SeededDice
from skirmish.engine.state import Question
from tests.tabletop import do, model, start

A, Z = [model("a", 10, 10, "revolver")], [model("z", 14, 10), model("y", 40, 20)]


def test_a_refused_action_says_why_and_changes_nothing():
    game = start(A, Z)
    before = game.state.copy()
    for action in (Move("a", (30, 10)), Move("nobody", (1, 1)), Shoot("a", "a"), Charge("a", "nobody"), Answer(3)):
        with pytest.raises(Refused, match=r"\w+ \w+"):
            game.apply(action)
    assert game.state == before


def test_a_game_that_waits_for_each_real_die_ends_as_one_that_was_given_them_all():
    dice, given, waiting = (4, 5, 6, 2, 3), start(A, Z), start(A, Z)
    expected = do(given, Shoot("a", "z"), *dice)
    events = waiting.apply(Shoot("a", "z"))
    for face in dice:
        assert "roll a d6" in waiting.refusal(Move("a", (9, 9)))
        assert waiting.refusal(Answer(7))
        waiting = waiting.copy()
        events += waiting.apply(Answer(face))
    assert (events, waiting.state) == (expected, given.state)


def test_a_choice_in_mid_action_waits_in_the_state_and_no_die_is_rolled_twice():
    @dataclass(frozen=True)
    class Wager(PlainAction):
        def perform(self, game):
            (face,) = game.roll("Wager", None)
            game.models["a"].wounds = 10 * face + game.ask(Question(1, "How many?", (0, 1, 2)))

    game = start(A, Z)
    game.hooks.actions.append(Wager)
    game.hooks.asks_players, game.dice = True, SeededDice(5)
    game.apply(Wager("a"))
    assert game.side_to_act == 1
    game.apply(Answer(2))
    assert game.models["a"].wounds == 10 * SeededDice(5).roll("Wager", "", 6) + 2
    assert game.state.turn.actions_left == {"a": 1}


def test_each_purpose_and_model_has_its_own_stream_of_dice():
    plain, busy = SeededDice(1), SeededDice(1)
    for _ in range(20):
        busy.roll("To hit", "b", 6), busy.roll("Stumble", "a", 6)
        assert plain.roll("To hit", "a", 6) == busy.roll("To hit", "a", 6)


def test_a_view_holds_nothing_of_the_real_dice():
    assert skirmish.new_game("churchyard", seed=1).view().dice == skirmish.new_game("churchyard", seed=2).view().dice


def test_a_scenario_can_be_sent_to_another_process():
    scenario = skirmish.new_game("churchyard", dice=ScriptedDice([2, 1])).scenario
    assert skirmish.inspect(pickle.loads(pickle.dumps(scenario))) == skirmish.inspect(scenario)
