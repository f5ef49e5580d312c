import pytest

from skirmish import EndTurn, Move, Shoot
from skirmish.rules.core.doors import UseDoor
from skirmish.rules.core.objectives import Carry, Search
from tests.tabletop import do, model, piece, sight, start

A = [model("a", 10, 10)]


def farthest(game):
    return max(x / 4 for x in range(40, 70) if not game.refusal(Move("a", (x / 4, 10)))) - 10


def test_a_model_moves_up_to_its_move():
    game = start(A)
    assert farthest(game) == 5
    assert game.refusal(Move("a", (16, 10))) == 'That takes 6.0" of Move, and A has 5".'


@pytest.mark.parametrize(("kind", "inches"), [("rough", 3), ("foliage", 3), ("water", 3), ("moss", 5)])
def test_rough_ground_foliage_and_water_cost_double(kind, inches):
    assert farthest(start(A, terrain=[piece(kind, rect=[11, 0, 10, 24])])) == inches


def test_crossing_a_low_wall_costs_an_inch_and_nobody_stops_on_it():
    game = start(A, terrain=[piece("low-wall", (12, 0), (12, 24))])
    assert farthest(game) == 4
    assert "low wall" in game.refusal(Move("a", (12.2, 10)))


@pytest.mark.parametrize("kind", ["wall", "window", "pit", "door"])
def test_walls_windows_pits_and_shut_doors_cannot_be_crossed(kind):
    assert farthest(start(A, terrain=[piece(kind, (12, 0), (12, 24))])) == 1.5


def test_a_model_passes_friends_but_not_enemies():
    lane = [piece("wall", (0, 9.4), (48, 9.4)), piece("wall", (0, 10.6), (48, 10.6))]
    assert farthest(start([*A, model("b", 12, 10)], terrain=lane)) == 5
    assert farthest(start(A, [model("z", 12, 10)], terrain=lane)) == 0.75


def test_a_model_ends_on_no_other_base_and_only_a_charge_ends_touching_an_enemy():
    game = start([*A, model("b", 12, 10)], [model("z", 10, 13)])
    assert game.refusal(Move("a", (11.1, 10))) == "B is standing there."
    assert not game.refusal(Move("a", (11, 10)))
    assert "Only a Charge" in game.refusal(Move("a", (10, 12)))


def test_a_move_can_take_a_longer_way_by_choice():
    game = start(A)
    assert game.refusal(Move("a", (13, 10), via=((10, 13),)))
    moved = do(game, Move("a", (12, 10), via=((10, 12),)))[1]
    assert moved.path == ((10, 10), (10, 12), (12, 10))


@pytest.mark.parametrize("point", [(float("nan"), 1), (float("inf"), 1), (-3, 10), (1e300, 1e300)])
def test_a_point_that_is_not_on_the_table_is_refused(point):
    assert "table" in start(A).refusal(Move("a", point))
    assert start(A).refusal(Move("a", (11, 10), via=(point,)))


def test_opening_a_door_lets_through_both_sight_and_models():
    wall = [
        piece("wall", (11.5, 0), (11.5, 9)),
        piece("door", (11.5, 9), (11.5, 11)),
        piece("wall", (11.5, 11), (11.5, 24)),
    ]
    game = start(A, [model("z", 20, 10)], terrain=wall)
    assert sight(game, "a", "z") == "blocked"
    do(game, UseDoor("a", 1))
    assert (sight(game, "a", "z"), farthest(game)) == ("clear", 5)


def test_a_door_is_used_from_within_an_inch_and_cannot_shut_on_a_model():
    doors = [piece("door", (11, 9), (11, 13), open=True), piece("door", (8.4, 9), (8.4, 11))]
    game = start([*A, model("b", 11, 12)], terrain=doors)
    assert game.refusal(UseDoor("a", 0)) == "B is in the doorway."
    assert "not a door within" in game.refusal(UseDoor("a", 1))


def test_an_objective_is_searched_for_carried_and_dropped_where_its_bearer_is_removed():
    book = {"id": "book", "at": [11, 10], "search": True, "carry": True}
    game = start([*A, model("b", 2, 2)], [model("z", 30, 10, "gun")], objectives=[book])
    assert game.refusal(Carry("a", "book"))
    for action in (Search("a", "book"), Carry("a", "book"), EndTurn(), Move("a", (14, 10)), EndTurn()):
        do(game, action)
    do(game, Shoot("z", "a"), 6, 6, 6)
    assert (game.state.markers["book"].at, game.state.markers["book"].bearer) == ((14, 10), None)


@pytest.mark.parametrize(
    "lying", [{"lights": [{"kind": "torch", "at": [11, 12]}]}, {"objectives": [{"id": "book", "at": [11, 12]}]}]
)
def test_a_door_cannot_shut_on_something_that_is_lying_in_it(lying):
    game = start(A, terrain=[piece("door", (11, 9), (11, 13), open=True)], **lying)
    assert game.refusal(UseDoor("a", 0)) == "Something is lying in the doorway."


def test_a_door_cannot_be_used_through_a_wall():
    door, wall = piece("door", (11.4, 9), (11.4, 11)), piece("wall", (10.8, 0), (10.8, 24))
    assert not start(A, terrain=[door]).refusal(UseDoor("a", 0))
    assert "not a door within" in start(A, terrain=[door, wall]).refusal(UseDoor("a", 0))


@pytest.mark.parametrize(("gap", "fits"), [(1.1, True), (0.9, False)])
def test_a_model_takes_only_a_path_that_its_whole_base_fits(gap, fits):
    walls = [piece("wall", (12, 0), (12, 10 - gap / 2)), piece("wall", (12, 10 + gap / 2), (12, 24))]
    assert farthest(start(A, terrain=walls)) == (5 if fits else 1.75)


@pytest.mark.parametrize(("deed", "key"), [(Search, "search"), (Carry, "carry")])
def test_an_objective_is_found_or_picked_up_only_within_an_inch_and_outside_a_fight(deed, key):
    def refusal(x, *theirs, **keys):
        return start(A, list(theirs), objectives=[{"id": "book", "at": [x, 10], key: True}], **keys).refusal(
            deed("a", "book")
        )

    assert not refusal(11.5)
    assert "no such objective" in refusal(11.6)
    assert "no such objective" in refusal(11.5, terrain=[piece("wall", (11, 0), (11, 24))])
    assert refusal(11.5, model("z", 9, 10), dice=[3, 3]) == "A is in a fight."


def test_an_objective_is_found_only_once_and_picked_up_only_if_it_can_be_carried():
    game = start(A, objectives=[{"id": "altar", "at": [11, 10], "search": True}])
    do(game, Search("a", "altar"))
    assert "no such objective" in game.refusal(Search("a", "altar"))
    assert "no such objective" in game.refusal(Carry("a", "altar"))


def test_a_fallen_model_keeps_its_objective_and_nobody_can_take_it():
    book = {"id": "book", "at": [11, 10], "carry": True}
    game = start([*A, model("b", 2, 2)], [model("z", 11.5, 10, "gun")], objectives=[book])
    do(game, Carry("a", "book"))
    do(game, EndTurn())
    do(game, Shoot("z", "a"), 6, 6, 3)
    assert game.state.markers["book"].bearer == "a"
    assert "no such objective" in game.refusal(Carry("z", "book"))


def test_a_door_cannot_shut_on_the_edge_of_a_base():
    door = piece("door", (11, 9), (11, 13), open=True)
    assert start([*A, model("b", 11.4, 12)], terrain=[door]).refusal(UseDoor("a", 0)) == "B is in the doorway."
    assert not start([*A, model("b", 11.5, 12)], terrain=[door]).refusal(UseDoor("a", 0))
