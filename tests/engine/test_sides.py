"""The engine asks who plays next, and who opposes whom."""

from dataclasses import replace

import pytest

import skirmish
from skirmish import EndTurn, Game
from skirmish.engine.actions import Begin
from skirmish.engine.events import TurnBegan
from skirmish.engine.state import Stance
from skirmish.rules.rulebook import set_up
from tests.invariants import play_checked
from tests.tabletop import do, model, scenario


def three_sides(**keys):
    table = scenario([model("a", 5, 5, "gun")], [model("z", 20, 5, "gun"), model("y", 12, 18, "gun")], **keys)
    us, them = table.sides
    return replace(
        table, sides=(us, replace(them, models=them.models[:1]), replace(them, name="Others", models=them.models[1:]))
    )


def turns_of(game: Game, begin_dice, count):
    events = do(game, Begin(), *begin_dice)
    for _ in range(count - 1):
        events += do(game, EndTurn())
    return [(event.round, event.side) for event in events if isinstance(event, TurnBegan)]


def test_every_other_side_is_an_opponent():
    assert [three_sides().opponents(side) for side in range(3)] == [(1, 2), (0, 2), (0, 1)]


def test_three_sides_roll_off_until_one_is_highest_and_a_round_is_a_turn_each():
    turns = turns_of(set_up(three_sides()), (5, 2, 5, 1, 4, 3), 5)
    assert turns == [(1, 1), (1, 2), (1, 0), (2, 1), (2, 2)]


def test_a_light_burns_for_its_rounds_however_many_turns_they_have():
    game = set_up(three_sides(lights=[{"id": "fire", "kind": "campfire", "at": [2, 2], "burns": 1}]))
    turns_of(game, (6, 1, 1), 3)
    assert game.items["fire"].lit
    do(game, EndTurn())
    assert not game.items["fire"].lit


def test_a_side_wins_only_when_all_its_opponents_are_beaten():
    game = set_up(three_sides())
    turns_of(game, (6, 1, 1), 1)
    for name, outcome in (("z", None), ("y", "Every model of Them and Others is face-down or gone.")):
        game.models[name].stance = Stance.REMOVED
        do(game, EndTurn())
        assert (game.state.outcome and game.state.outcome.reason) == outcome


def test_another_order_of_turns_can_be_put_in():
    class ThereAndBack:
        def turns_a_round(self, scenario):
            return 2

        def next_side(self, game):
            return (0, 1, 1, 0)[game.state.turns_begun % 4]

    game = set_up(scenario([model("a", 5, 5)]))
    game.hooks.turn_order = ThereAndBack()
    assert turns_of(game, (), 5) == [(1, 0), (1, 1), (2, 1), (2, 0), (3, 0)]


@pytest.mark.parametrize("agents", [("tactician", "rusher", "random"), ("planner", "tactician", "tactician")])
def test_the_agents_play_a_game_of_three_sides_to_its_end(agents):
    game = skirmish.new_game(three_sides(light="moonlit", rules=["gloom"], settings={"round_limit": 3}), seed=1)
    play_checked(game, agents, 1)
    assert game.state.outcome
