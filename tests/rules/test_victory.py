import pytest

import skirmish
from skirmish import Advance, BadFile, EndTurn, Move, Shoot
from skirmish.engine.actions import Begin
from skirmish.engine.light import Level
from skirmish.engine.state import Stance
from skirmish.rules.core.arrivals import Deploy
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.objectives import Carry
from skirmish.rules.darkest_outcome.flames import Douse, Light
from skirmish.rules.rulebook import set_up
from skirmish.rules.strange_aeons.camera import Photograph, ReadyCamera
from tests.tabletop import do, grades, model, piece, scenario, start

BAND = [model("a", 4, 10, "torch", "gun"), model("b", 4, 14), model("c", 20, 20)]
BOOK = [{"id": "book", "at": [5, 10], "carry": True}]


def aiming(*ways, ours=BAND, theirs=None, **keys):
    return start(ours, theirs, our_side={"victory": list(ways)}, **keys)


def winner(game):
    return game.state.outcome and game.state.outcome.winner


def wait(game, turns):
    for _ in range(turns):
        do(game, EndTurn())


def test_a_side_wins_when_enough_models_escape_by_its_edge_which_they_may_do_in_an_advance():
    game = aiming({"escape": 2, "edge": "west"})
    assert "more than one Move" in game.refusal(Escape("c"))
    do(game, Advance("a"))
    do(game, Escape("a"))
    assert (game.models["a"].stance, winner(game)) == (Stance.ESCAPED, None)
    do(game, Escape("b"))
    assert winner(game) == 0


def test_a_model_that_stumbles_at_the_edge_does_not_escape():
    game = aiming({"escape": 1, "edge": "west"}, ours=BAND[1:], light="total-darkness")
    do(game, Escape("b"), 2)
    assert (game.models["b"].stance, winner(game)) == (Stance.FACE_UP, None)


def test_a_marker_is_retrieved_by_carrying_it_off_the_edge():
    game = aiming({"retrieve": "book", "edge": "left"}, objectives=BOOK)
    do(game, Carry("a", "book"))
    assert winner(game) is None
    do(game, Escape("a"))
    assert game.state.outcome.reason == "Us set out to carry the book off the west edge, and did."


def test_a_marker_is_held_at_the_end_of_a_round_by_a_standing_model_within_3_inches():
    game = aiming({"hold": "book", "rounds": 2}, objectives=BOOK)
    wait(game, 3)
    assert winner(game) is None
    wait(game, 1)
    assert winner(game) == 0


@pytest.mark.parametrize(("terrain", "held"), [([], None), ([piece("wall", (6.5, 0), (6.5, 24))], 0)])
def test_an_enemy_as_near_contests_it_unless_a_wall_is_between(terrain, held):
    game = aiming({"hold": "book"}, theirs=[model("z", 8.5, 10)], objectives=BOOK, terrain=terrain)
    wait(game, 2)
    assert winner(game) == held


def test_a_side_wins_by_surviving_to_the_end_of_a_round():
    game = aiming({"survive": 2})
    wait(game, 3)
    assert winner(game) is None
    wait(game, 1)
    assert (winner(game), game.state.outcome.at_round_limit) == (0, False)


@pytest.mark.parametrize(("key", "deed"), [("light", Light), ("douse", Douse)])
def test_a_side_wins_by_lighting_or_putting_out_enough_beacons(key, deed):
    fires = [
        {"id": name, "kind": "campfire", "at": [x, 10], "lit": key == "douse"}
        for name, x in (("e", 5), ("w", 3), ("far", 30))
    ]
    game = aiming({key: ["e", "w", "far"], "count": 2}, lights=fires)
    do(game, deed("a", "e"))
    assert winner(game) is None
    do(game, deed("a", "w"))
    assert winner(game) == 0


def test_every_part_of_one_way_must_be_met_and_any_one_way_wins():
    ours, theirs = [model("a", 4, 10, "camera", "gun"), *BAND[1:]], [model("z", 20, 10), model("y", 40, 20)]
    ways = {"photograph": 1, "edge": "west"}, {"remove": 1}
    game = aiming(*ways, ours=ours, theirs=theirs)
    for action in (ReadyCamera("a"), Photograph("a", "z"), EndTurn()):
        do(game, action)
    shooting = game.copy()
    assert winner(game) is None
    do(game, Advance("b"))
    do(game, Escape("b"))
    assert winner(game) is None
    do(game, Escape("a"), 1)
    do(shooting, Shoot("a", "z"), 6, 6, 6, 1)
    assert winner(game) == winner(shooting) == 0


def test_at_the_round_limit_objectives_decide_before_bp():
    theirs = [model("z", 20, 10, "gun")]
    game = aiming({"hold": "book", "rounds": 5}, theirs=theirs, objectives=BOOK, settings={"round_limit": 1})
    do(game, EndTurn())
    do(game, Shoot("z", "c"), 6, 6, 6)
    do(game, EndTurn())
    assert (winner(game), game.state.outcome.at_round_limit) == (0, True)


def test_sides_with_a_zone_deploy_in_it_before_the_roll_off():
    unplaced = [{"id": name, "profile": "human"} for name in "ab"]
    game = set_up(scenario(unplaced, our_side={"deploy": {"rect": [0, 0, 6, 24]}}))
    do(game, Begin())
    assert all(game.models[name].at[0] < 6 for name in "ab")
    assert "outside" in game.refusal(Deploy("a", (6.1, 3)))
    assert "standing there" in game.refusal(Deploy("a", game.models["b"].at))
    assert "being deployed" in game.refusal(Move("a", (3, 3)))
    do(game, Deploy("a", (6, 3)))
    do(game, EndTurn(), 2, 1)
    assert (game.models["a"].at, game.state.round) == ((6, 3), 1)
    assert game.refusal(Deploy("a", (5, 3))) == "Deployment is over."


def test_a_reinforcement_arrives_as_its_sides_turn_starts_at_the_nearest_free_spot():
    game = start([BAND[0], model("late", 4, 10, "lantern") | {"arrives": 2}], light="moonlit")
    wait(game, 1)
    assert "late" not in grades(game)
    wait(game, 1)
    assert 0 <= game.models["late"].distance(game.models["a"]) < 0.3
    assert not game.refusal(Move("late", (8, 12)))


def test_a_side_with_reinforcements_to_come_is_not_defeated():
    game = start(BAND, [model("z", 20, 10), model("late", 40, 10) | {"arrives": 3}])
    do(game, Shoot("a", "z"), 6, 6, 6)
    assert winner(game) is None


def test_the_light_level_changes_as_a_round_begins():
    game = start(BAND, light="dusk", light_changes={2: "Utter Blackness"})
    wait(game, 1)
    assert game.state.light is Level.DUSK
    wait(game, 1)
    assert skirmish.inspect(game).light == "utter-blackness"


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ({"hold": "boook"}, "did you mean 'book'"),
        ({"escape": 2}, "need an 'edge'"),
        ({"rounds": 2}, "a way to win needs"),
        ({"hold": "book", "count": 2}, "more than the things listed"),
        ({"photograph": 1}, "has a camera"),
        ({"light": "beacon"}, "unknown light id"),
    ],
)
def test_a_way_to_win_that_makes_no_sense_is_a_mistake(way, cause):
    with pytest.raises(BadFile, match=cause):
        aiming(way, objectives=BOOK)
