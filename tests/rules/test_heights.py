"""Hills, roofs and woods. A model is 1.25" tall, on a base of an inch."""

import pytest

import skirmish
from skirmish import Charge, Climb, Move, Throw
from skirmish.files.typed.mistakes import BadFile
from skirmish.rules.doubts import doubts_about
from tests.tabletop import do, grades, load, model, piece, rolls, scenario, sight, start

HILL = piece("hill", rect=[10, 5, 4, 10], height=2)
LADDER = piece("ladder", (9.4, 10), (10.2, 10))


def roof(height=3):
    return piece("roof", rect=[10, 7, 6, 6], height=height)


def wall(x, height):
    return piece("wall", (x, 0), (x, 24), height=height)


def look(terrain, a, z, **keys):
    table = scenario([model("a", *a)], [model("z", *z)], terrain=terrain, **keys)
    return skirmish.inspect(table).sight["a", "z"]


def test_a_model_behind_a_hill_is_blocked_and_the_reason_says_so():
    seen = look([HILL], (4, 10), (20, 10))
    assert (seen.result, seen.why) == ("blocked", "Z is behind the crest of the hill")


@pytest.mark.parametrize(("x", "result", "cover"), [(9.8, "clear", None), (11, "clear", 6), (12.5, "clear", 4)])
def test_the_farther_back_a_model_stands_on_a_hill_the_less_of_it_shows(x, result, cover):
    seen = look([piece("hill", rect=[9.8, 5, 20, 10], height=3)], (4, 10), (x, 10))
    assert (seen.result, seen.cover) == (result, cover)


def test_far_enough_back_on_a_hill_a_model_is_out_of_sight():
    hill = piece("hill", rect=[10, 5, 20, 10], height=3)
    reach = 4 + 6 * 3 / 1.75  # where the line over the crest is level with its head
    assert look([hill], (4, 10), (reach + 0.49, 10)).result == "clear"
    assert look([hill], (4, 10), (reach + 0.51, 10)).result == "blocked"


def test_of_stacked_hills_the_highest_counts_in_whatever_order_they_are_listed():
    steps = [piece("hill", circle=[6, 10, 2], height=3), piece("hill", circle=[6, 10, 4], height=1)]
    assert {look([*each, wall(14, 2)], (6, 10), (22, 10)).result for each in (steps, steps[::-1])} == {"clear"}
    assert look([steps[1], wall(14, 2)], (6, 10), (22, 10)).result == "blocked"


@pytest.mark.parametrize(
    ("height", "result", "cover"), [(0.3, "clear", 6), (1, "clear", 4), (1.25, "clear", 4), (1.26, "blocked", None)]
)
def test_a_wall_with_a_height_breaks_only_the_lines_below_its_top(height, result, cover):
    seen = look([wall(19, height)], (4, 10), (20, 10))
    assert (seen.result, seen.cover) == (result, cover)


def test_a_wall_with_no_height_breaks_a_line_from_any_roof():
    assert look([roof(50), piece("wall", (20, 0), (20, 24))], (15, 10), (40, 10)).result == "blocked"


def test_a_wall_stands_on_the_hill_under_it():
    hill = piece("hill", rect=[0, 0, 30, 24], height=2)
    assert look([hill, wall(12, 1.5)], (4, 10), (20, 10)).why == "Z is behind the wall"


def test_a_big_base_makes_a_tall_model():
    table = scenario([model("a", 4, 10)], [model("z", 20, 10) | {"base": 60}], terrain=[wall(18, 2)])
    assert sight(table, "a", "z") == "clear"


def test_a_rifleman_on_a_roof_sees_over_the_walls_that_hold_it_up():
    walls = piece("wall", (10, 7), (16, 7), (16, 13), (10, 13), (10, 7), height=3)
    assert look([roof(), walls], (15, 10), (30, 10)).result == "clear"


def test_check_says_when_walls_with_no_height_blind_a_roof():
    walls = piece("wall", (10, 7), (16, 7), (16, 13), (10, 13), (10, 7))
    (doubt,) = doubts_about(scenario([model("a", 4, 10)], terrain=[roof(), walls]))
    assert "no height" in doubt.words


@pytest.mark.parametrize(("depth", "result"), [(2, "clear"), (2.01, "blocked")])
def test_a_wood_breaks_a_line_with_more_than_two_inches_inside_it(depth, result):
    assert look([piece("wood", rect=[10, 0, depth, 24])], (4, 10), (20, 10)).result == result


def test_woods_that_touch_are_one_and_an_overlap_counts_once():
    def past(*lefts):
        return look([piece("wood", rect=[left, 0, 1.5, 24]) for left in lefts], (4, 10), (20, 10)).result

    assert [past(10, 11.5), past(10, 10.2), past(10, 14)] == ["blocked", "clear", "clear"]


def test_a_wood_is_seen_over_from_high_enough():
    wood = piece("wood", rect=[18, 0, 3, 24])
    assert [look([roof(high), wood], (15, 10), (40, 10)).result for high in (2, 5)] == ["blocked", "clear"]


def test_a_wood_is_foliage():
    game = start([model("a", 9, 10)], [model("z", 11, 14)], terrain=[piece("wood", rect=[10, 0, 9, 24])])
    assert skirmish.inspect(game).sight["a", "z"].cover == 5
    assert Move("a", (12, 10)).route(game, 9).cost == pytest.approx(5)


def test_a_hedge_in_the_valley_gives_no_cover_between_two_hills():
    hills = [piece("hill", circle=[x, 10, 3], height=2) for x in (4, 20)]
    hedge = piece("foliage", rect=[11, 0, 1, 24])
    assert [look(terrain, (4, 10), (20, 10)).cover for terrain in ([hedge], [hedge, *hills])] == [5, None]


def test_a_low_wall_on_a_roof_is_a_parapet():
    parapet = piece("low-wall", (10, 7), (10, 13))
    tower = piece("roof", rect=[1, 8, 4, 4], height=3)
    assert look([tower, roof(), parapet], (3, 10), (12, 10)).cover == 5


def test_a_lantern_on_a_roof_leaves_a_ring_of_shadow_at_the_foot():
    tower = piece("roof", circle=[10, 10, 1.5], height=3)
    ours = [model("up", 10, 10, "lantern"), model("under", 12.2, 10), model("beyond", 10, 15)]
    assert (
        grades(scenario(ours, terrain=[tower], light="moonlit")).items() >= {"under": "dark", "beyond": "dim"}.items()
    )


def test_a_fire_behind_a_hill_lights_only_its_own_side():
    ours = [model("near", 6, 13), model("over", 13, 10)]
    ridge = piece("hill", rect=[10, 5, 2, 10], height=2)
    lit = grades(scenario(ours, terrain=[ridge], light="moonlit", lights=[{"kind": "campfire", "at": [8, 10]}]))
    assert (lit["near"], lit["over"]) == ("dim", "dark")


@pytest.mark.parametrize("kind", ["water", "rough", "pit", "foliage"])
def test_what_is_under_a_bridge_is_nothing_to_a_model_on_it(kind):
    banks = [piece("hill", rect=[left, 0, 10, 24], height=2) for left in (0, 14)]
    bridge = piece("roof", rect=[10, 9, 4, 2], height=2)
    game = start([model("a", 11, 10)], [model("z", 20, 10)], terrain=[*banks, piece(kind, rect=[10, 0, 4, 24]), bridge])
    assert Move("a", (15, 10)).route(game, 9).cost == pytest.approx(4)
    assert skirmish.inspect(game).sight["z", "a"].cover is None


def test_a_moat_is_slow_all_round_a_keep_but_not_on_its_roof():
    game = start([model("a", 11, 10), model("b", 8, 5)], terrain=[piece("water", rect=[5, 2, 16, 16]), roof()])
    assert [Move(*move).route(game, 99).cost for move in (("a", (15, 10)), ("b", (18, 5)))] == pytest.approx([4, 20])


def test_check_says_what_height_would_stand_a_buried_piece_on_top():
    (doubt,) = doubts_about(scenario([model("a", 4, 10)], terrain=[roof(), piece("wall", (10, 7), (16, 7), height=1)]))
    assert doubt.words.endswith('give it a height of 4".')


def test_a_hill_is_walked_up_freely():
    assert rolls(do(start([model("a", 7, 10)], terrain=[HILL]), Move("a", (12, 10)))) == []


def test_a_ladder_costs_its_height_and_needs_no_test():
    game = start([model("a", 9, 10)], terrain=[roof(), LADDER])
    assert game.refusal(Move("a", (11.5, 10))) == 'That takes 5.5" of Move, with the climb, and A has 5".'
    do(game, Move("a", (11, 10)))
    assert game.models["a"].at == (11, 10)


def test_a_wall_is_climbed_for_twice_its_height_and_a_dexterity_test():
    game = start([model("a", 9, 10)], terrain=[roof(1)])
    assert Move("a", (11, 10)).route(game, 5).cost == pytest.approx(4, abs=0.15)
    assert rolls(do(game, Move("a", (11, 10)), 4)) == [("Climb", 4)]
    assert game.models["a"].at == (11, 10)


def test_a_move_goes_round_by_the_ladder_if_it_can():
    game = start([model("a", 9.4, 11.5)], terrain=[roof(0.5), LADDER])
    assert rolls(do(game, Move("a", (10.6, 11.5)))) == []


def test_a_base_cannot_stop_across_the_edge_of_a_roof_or_squeeze_between_two():
    game = start([model("a", 9, 13.4)], terrain=[roof(), piece("roof", rect=[10, 13.8, 6, 6], height=3)])
    assert game.refusal(Move("a", (9.8, 12))) == "The base would overlap the edge of a roof."
    assert Move("a", (17, 13.4)).route(game, 9) is None


def test_a_climb_takes_both_actions_and_gets_up_what_one_move_cannot():
    game = start([model("a", 9, 10)], terrain=[roof(6), LADDER])
    assert game.refusal(Move("a", (11, 10)))
    assert game.refusal(Climb("a", (3, 10))) == "A Climb must end on another level."
    do(game, Climb("a", (11, 10)))
    assert (game.models["a"].at, game.state.turn.side) == ((11, 10), 1)


@pytest.mark.parametrize(("height", "needs"), [(2, []), (3, [4]), (4, [4]), (4.2, [3])])
@pytest.mark.parametrize("is_going_up", [True, False])
def test_a_slip_is_a_fall_to_the_foot_and_a_hit_for_each_two_inches_past_the_first_two(height, needs, is_going_up):
    here, there = ((9.5, 10.25), (10.5, 10.25))[:: 1 if is_going_up else -1]
    game = start([model("a", *here)], terrain=[roof(height)])
    events = load(game, Climb("a", there), rest=1)
    assert [need for rule, need in rolls(events) if rule == "To wound"] == needs
    assert game.models["a"].at == pytest.approx((9.5, 10.25), abs=0.11)


@pytest.mark.parametrize(("face", "is_lit"), [(2, False), (3, True)])
def test_a_long_fall_snuffs_a_torch_one_time_in_three(face, is_lit):
    game = start([model("a", 9.4, 10, "torch")], terrain=[roof()])
    load(game, Climb("a", (11, 10)), fall=face, rest=1)
    assert any(item.lit for item in game.items.values()) is is_lit


def test_a_charge_can_go_up_a_ladder_if_it_has_a_line_and_the_move():
    def charging(height):
        return start([model("a", 8, 10)], [model("z", 11.6, 10)], terrain=[roof(height), LADDER])

    assert charging(1.5).refusal(Charge("a", "z")) is None
    assert charging(3).refusal(Charge("a", "z"))


def test_bases_that_touch_a_roofs_edge_from_above_and_below_are_not_in_a_fight():
    game = start([model("a", 9.5, 10)], [model("z", 10.5, 10)], terrain=[roof()])
    assert rolls(do(game, Move("a", (7, 10)))) == []


def thrown(terrain, origin, at, **dice):
    game = start([model("a", *origin, "torch")], terrain=terrain)
    (torch,) = game.items
    load(game, Throw("a", torch, at), throw=6, **dice)
    return game.items[torch]


@pytest.mark.parametrize(("height", "x"), [(3, 12), (3.1, 9.9)])
def test_a_throw_clears_three_inches(height, x):
    for terrain in (wall(10, height), roof(height)):
        assert thrown([terrain], (6, 10), (12, 10)).at == pytest.approx((x, 10), abs=0.01)


def test_a_throw_clears_more_from_high_ground_and_a_long_drop_may_snuff_the_torch():
    torch = thrown([roof(), wall(18, 5)], (15, 10), (20, 10), fall=2)
    assert (torch.at, torch.lit) == ((20, 10), False)


@pytest.mark.parametrize(
    ("terrain", "words"),
    [
        (piece("hill", circle=[20, 10, 2]), "a hill needs a 'height'"),
        (piece("roof", (20, 2), (24, 2), height=2), "a roof needs an inside"),
        (piece("foliage", circle=[20, 10, 2], height=3), "use a wood"),
        (piece("ladder", (20, 2), (21, 2)), "leans on nothing"),
        (piece("roof", rect=[4.2, 8, 4, 4], height=2), "overlaps the edge of the roof"),
    ],
)
def test_a_piece_that_cannot_be_meant_is_refused(terrain, words):
    with pytest.raises(BadFile, match=words):
        scenario([model("a", 4, 10)], terrain=[terrain])


def test_check_says_when_a_goal_is_on_a_roof_that_nobody_can_get_up():
    def doubts(*terrain):
        prize = {
            "objectives": [{"id": "bell", "at": [13, 10], "work": 1}],
            "our_side": {"victory": [{"complete": "bell"}]},
        }
        return doubts_about(scenario([model("a", 4, 10)], terrain=list(terrain), **prize))

    assert [doubt.is_a_fault for doubt in doubts(roof(6))] == [True]
    assert doubts(roof(6), LADDER) == doubts(roof(4)) == []


@pytest.mark.parametrize("agent", ["rusher", "tactician", "planner"])
@pytest.mark.parametrize("terrain", [[roof(), LADDER], [roof(6), LADDER], [roof(2.5)]], ids=["ladder", "tall", "wall"])
def test_the_computer_gets_up_to_a_goal_on_a_roof(agent, terrain):
    prize = {"objectives": [{"id": "bell", "at": [14, 10], "work": 1}], "our_side": {"victory": [{"complete": "bell"}]}}
    penned = [piece("wall", (44, 0), (44, 24))]
    table = scenario([model("a", 3, 4, profile="hero")], terrain=terrain + penned, settings={"round_limit": 9}, **prize)
    assert skirmish.play(table, (agent, "random"), seed=1).state.outcome.winner == 0
