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


@pytest.mark.parametrize(
    ("settings", "dice", "order"),
    [
        ({}, (5, 2), (0, 1)),
        ({}, (3, 3, 2, 5), (1, 0)),
        ({"deploys_first": "first-listed"}, (), (0, 1)),
        ({"deploys_first": "last-listed"}, (), (1, 0)),
    ],
)
def test_who_deploys_first_is_rolled_unless_the_scenario_says(settings, dice, order):
    zones = {"our_side": {"deploy": {"rect": [0, 0, 6, 24]}}, "their_side": {"deploy": {"rect": [42, 0, 6, 24]}}}
    game = set_up(scenario([model("a", 2, 2)], settings=settings, **zones))
    do(game, Begin(), *dice)
    assert (game.state.to_deploy, game.side_to_act) == (order, order[0])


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


@pytest.mark.parametrize("stance", [Stance.FACE_UP, Stance.FACE_DOWN])
def test_a_fallen_model_does_not_hold_a_marker(stance):
    game = aiming({"hold": "book"}, ours=[BAND[0], BAND[2]], objectives=BOOK)
    game.models["a"].stance = stance
    wait(game, 2)
    assert not game.state.outcome


@pytest.mark.parametrize("stance", [Stance.FACE_UP, Stance.FACE_DOWN])
def test_a_fallen_enemy_does_not_contest_a_marker(stance):
    game = aiming({"hold": "book"}, theirs=[model("z", 7, 10), model("far", 47, 23)], objectives=BOOK)
    game.models["z"].stance = stance
    wait(game, 2)
    assert winner(game) == 0


@pytest.mark.parametrize(("x", "held"), [(8.5, 0), (8.6, None)])
def test_a_marker_is_held_from_3_inches_and_no_farther(x, held):
    game = aiming({"hold": "book"}, ours=[model("a", x, 10)], objectives=BOOK)
    wait(game, 2)
    assert winner(game) == held


def test_a_side_escapes_only_by_an_edge_of_its_own():
    assert "no edge" in start(BAND).refusal(Escape("a"))
    assert "more than one Move" in aiming({"escape": 1, "edge": "east"}).refusal(Escape("a"))


@pytest.mark.parametrize(("die", "stance"), [(3, Stance.STANDING), (4, Stance.ESCAPED)])
def test_a_model_escapes_from_a_fight_only_if_it_passes_dexterity(die, stance):
    game = aiming({"escape": 2, "edge": "west"}, theirs=[model("z", 5, 10)], dice=[3, 3])
    do(game, Escape("a"), die)
    assert game.models["a"].stance is stance


def test_a_side_whose_last_model_leaves_without_winning_is_defeated():
    game = aiming({"retrieve": "book", "edge": "west"}, ours=BAND[:1], objectives=BOOK)
    do(game, Escape("a"))
    assert winner(game) == 1


def test_at_the_round_limit_a_model_that_is_only_face_down_gives_no_bp():
    game = start(BAND, [model("z", 20, 10), model("far", 47, 23)], settings={"round_limit": 1})
    do(game, Shoot("a", "z"), 6, 6, 3)
    wait(game, 2)
    assert game.state.outcome.winner is None


@pytest.mark.parametrize(
    ("edge", "near", "far"),
    [
        ("north", (30, 5.5), (30, 5.6)),
        ("south", (30, 18.5), (30, 18.4)),
        ("west", (5.5, 10), (5.6, 10)),
        ("east", (42.5, 10), (42.4, 10)),
    ],
)
def test_a_model_escapes_if_one_move_brings_its_base_to_the_edge(edge, near, far):
    way = {"escape": 1, "edge": edge}
    assert not aiming(way, ours=[model("a", *near)]).refusal(Escape("a"))
    assert "more than one Move" in aiming(way, ours=[model("a", *far)]).refusal(Escape("a"))


@pytest.mark.parametrize("pit", [[0, 0, 1, 11], [0, 9, 1, 15]])
def test_a_model_escapes_round_either_side_of_what_is_in_its_way(pit):
    game = aiming({"escape": 1, "edge": "west"}, ours=[model("a", 3, 10)], terrain=[piece("pit", rect=pit)])
    do(game, Escape("a"))
    assert winner(game) == 0


@pytest.mark.parametrize(("spot", "fits"), [((0.5, 23.5), True), ((0.4, 10), False), ((3, 23.6), False)])
def test_a_model_deploys_with_its_whole_base_on_the_table(spot, fits):
    game = set_up(scenario(BAND[:1], our_side={"deploy": {"rect": [0, 0, 6, 24]}}))
    do(game, Begin())
    assert game.refusal(Deploy("a", spot)) == (None if fits else "The base would be off the table.")


def test_a_model_may_deploy_touching_a_friend_but_not_an_enemy():
    game = set_up(scenario(BAND[:2], [model("z", 7, 5) | {"base": 50.8}], our_side={"deploy": {"rect": [0, 0, 6, 24]}}))
    do(game, Begin())
    assert not game.refusal(Deploy("a", (3, 14)))
    assert "Only a Charge" in game.refusal(Deploy("a", (5.5, 5)))


def test_a_reinforcement_whose_spot_is_under_a_large_base_arrives_beside_it():
    game = start([model("a", 10, 10) | {"base": 101.6}, model("late", 10, 10) | {"arrives": 2}])
    wait(game, 2)
    assert game.models["late"].standing
    assert 0 <= game.models["late"].distance(game.models["a"]) < 0.1


def test_the_light_can_grow_as_well_as_fade():
    game = start(BAND, light="moonlit", light_changes={2: "daylight"})
    wait(game, 2)
    assert game.state.light is Level.DAYLIGHT
