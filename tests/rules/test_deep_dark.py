from fractions import Fraction

import pytest

import skirmish
from skirmish import Advance, Aim, Charge, EndTurn, Move, Shoot, Throw
from skirmish.rules.core.fighting import fighter
from skirmish.rules.core.objectives import Search
from skirmish.rules.core.shooting import Ready
from skirmish.rules.darkest_outcome.blunderbuss import Blast
from skirmish.rules.darkest_outcome.defend import Defend
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.darkest_outcome.weird import Weird
from tests.tabletop import UNLIT_TORCH, do, model, piece, rolls, scenario, sight, start

A, FAR = [model("a", 10, 10), model("b", 2, 22)], model("far", 47, 23)
DEEP = {"light": "utter-blackness"}


@pytest.mark.parametrize(
    ("light", "profile", "need"),
    [("utter-blackness", "human", 5), ("moonlit", "human", 4), ("total-darkness", "owl", 4)],
)
def test_the_deep_dark_gives_minus_1_to_resolve_unless_a_model_has_darkvision(light, profile, need):
    game = start([model("a", 10, 10, profile=profile), A[1]], [model("z", 12, 10, profile="fright")], light=light)
    assert rolls(do(game, Charge("a", "z"), 1, 2))[0] == ("Resolve", need)


def test_rally_in_the_deep_dark_is_at_minus_1_and_not_minus_2():
    game = start(A, [model("z", 12, 10, profile="fright")], **DEEP)
    do(game, Charge("a", "z"), 1, 2)
    do(game, EndTurn())
    assert rolls(do(game, EndTurn(), 1)) == [("Rally", 5)]


def test_a_model_that_rolls_for_injury_in_the_deep_dark_tests_resolve():
    game = start([model("a", 10, 10, "gun", profile="owl")], [model("z", 20, 10), FAR], **DEEP)
    assert rolls(do(game, Shoot("a", "z"), 6, 6, 1, 5))[-2:] == [("Injury", None), ("Resolve", 5)]


def test_nobody_defends_searches_or_clears_a_jam_in_the_deep_dark_but_a_charge_is_allowed():
    book = {"id": "book", "at": [11, 10], "search": True}
    game = start([model("a", 10, 10, "tommy-gun")], [model("z", 10, 13)], objectives=[book], **DEEP)
    do(game, Shoot("a", "z"), 1, 1, 1)
    for action in (Defend("a"), Search("a", "book"), Ready("a", "a/tommy-gun")):
        assert "deep dark" in game.refusal(action)
    assert not game.refusal(Charge("a", "z"))


@pytest.mark.parametrize(("x", "allowed"), [(10.5, True), (11, False)])
def test_a_candle_lets_its_holder_search_in_base_contact(x, allowed):
    game = start([model("a", 10, 10, "candle")], objectives=[{"id": "book", "at": [x, 10], "search": True}], **DEEP)
    assert (game.refusal(Search("a", "book")) is None) == allowed


def test_fighting_blind_is_one_die_with_no_priority_but_weapon_and_stagger_still_count():
    game = start([model("a", 10, 10, "sabre", profile="hero")], [model("z", 13, 10)], **DEEP)
    game.models["z"].marks["staggered"] = 1
    blind = fighter(game, game.models["a"], game.models["z"], priority=True)
    assert (blind.dice, blind.priority) == (1, False)
    assert [str(each) for each in blind.modifiers] == ["+1 sabre", "+1 foe Staggered", "fighting blind"]


def test_a_penalty_for_fighting_blind_is_a_setting():
    game = start([model("a", 10, 10)], [model("z", 13, 10)], settings={"blind_penalty": 1}, **DEEP)
    assert [*map(str, fighter(game, game.models["a"], game.models["z"], True).modifiers)] == ["-1 fighting blind"]


@pytest.mark.parametrize(("light", "bonus"), [("moonlit", 1), ("utter-blackness", 0)])
def test_a_model_that_fights_blind_has_no_bonus_of_its_own(light, bonus):
    skill = {"duellist": {"when": "fighting", "then": "+1 to fight"}}
    game = start([model("a", 10, 10) | {"abilities": ["duellist"]}], [model("z", 13, 10)], light=light, abilities=skill)
    assert sum(each.amount for each in fighter(game, game.models["a"], game.models["z"], True).modifiers) == bonus


def test_a_guard_is_no_use_once_the_light_has_gone():
    game = start(A, [model("z", 12, 10, profile="owl")], light="dusk", light_changes={2: "utter-blackness"})
    do(game, Defend("a"))
    do(game, EndTurn())
    steps = [len(fighter(game, game.models["z"], game.models["a"], True).blow.steps)]
    do(game, EndTurn())
    assert len(fighter(game, game.models["z"], game.models["a"], True).blow.steps) == steps[0] - 1


def test_nobody_fights_blind_against_a_lit_foe():
    game = start([model("a", 10, 10, profile="hero")], [model("z", 13, 10, "flashlight")], **DEEP)
    assert fighter(game, game.models["a"], game.models["z"], priority=True)[:3] == (2, (), True)


def test_defend_gives_a_5_save_in_fights_until_the_model_is_next_nominated():
    game = start(A, [model("z", 14, 10)])
    do(game, Defend("a"))
    do(game, EndTurn())
    assert rolls(do(game, Charge("z", "a"), 6, 1, 6, 5))[-1] == ("Defend", 5)
    do(game, EndTurn(), 3, 2)
    assert "defending" in game.models["a"].marks
    do(game, Move("a", (6, 10)), 1)
    assert "defending" not in game.models["a"].marks


def sneaking(*theirs, **keys):
    game = start([model("a", 10, 10, "gun"), A[1]], list(theirs), light="dusk", settings={"actions": 3}, **keys)
    do(game, Sneak("a", (12, 10)), 4)
    return game


def test_sneak_is_a_half_move_and_on_a_pass_hides_beyond_close_from_all_but_darkvision():
    game = sneaking(model("near", 19, 10), model("z", 12, 17.1), model("owl", 30, 10, profile="owl"))
    assert [sight(game, name, "a") for name in ("near", "z", "owl")] == ["6+", "hidden", "clear"]
    assert "has 2.5" in game.refusal(Sneak("a", (14.6, 10)))


@pytest.mark.parametrize(
    ("action", "dice"), [(Move("a", (12, 11)), ()), (Shoot("a", "z"), (1,)), (Sneak("a", (12, 11)), (3,))]
)
def test_attacking_moving_in_another_way_or_a_failed_sneak_ends_it(action, dice):
    game = sneaking(model("z", 22, 10))
    do(game, action, *dice)
    assert sight(game, "z", "a") != "hidden"


def test_being_lit_ends_a_sneak():
    game = sneaking(model("z", 22, 10, "torch"))
    do(game, EndTurn())
    do(game, Move("z", (18, 10)))
    assert not game.models["a"].marks


@pytest.mark.parametrize(("watcher", "need"), [("human", 3), ("owl", 4)])
def test_the_deep_dark_gives_plus_1_to_sneak_unless_darkvision_has_a_line(watcher, need):
    game = start(A, [model("z", 30, 10, profile=watcher)], **DEEP)
    assert rolls(do(game, Sneak("a", (11, 10)), 6)) == [("Sneak", need)]


def test_weird_makes_an_enemy_within_medium_and_each_friend_within_close_test_resolve_once_a_turn():
    band = [model("a", 10, 10, "talisman"), model("b", 10, 17), model("c", 2.9, 10)]
    game = start(band, [model("z", 23, 10), model("y", 23.1, 12)])
    assert "beyond Medium" in game.refusal(Weird("a", "y"))
    assert [(e.model, e.rule) for e in do(game, Weird("a", "z"), 4, 6, 6) if hasattr(e, "rule")] == [
        ("a", "Weird"),
        ("z", "Resolve"),
        ("b", "Resolve"),
    ]
    assert "once a turn" in game.refusal(Weird("a", "z"))
    assert "no talisman" in start(A, [model("z", 14, 10)]).refusal(Weird("a", "z"))


def test_the_deep_dark_gives_plus_1_to_weird():
    game = start([model("a", 10, 10, "talisman")], [model("z", 14, 10)], **DEEP)
    assert rolls(do(game, Weird("a", "z"), 2)) == [("Weird", 3)]


def test_a_blunderbuss_fires_at_every_model_in_its_cone_with_a_line_hidden_or_not():
    ours = [model("a", 10, 10, "blunderbuss"), model("friend", 13, 10.9)]
    theirs = [model("z", 18.9, 10), model("aside", 14, 14), model("beyond", 19.1, 11.2), model("walled", 17, 7.8)]
    keys = {"terrain": [piece("wall", (15, 7), (15, 9))], "settings": {"shoot_from_darkness": False}}
    game, blast = start(ours, theirs, light="total-darkness", **keys), Blast("a", "a/blunderbuss", (11, 10))
    assert [target.id for target, _ in blast.attacks(game)] == ["friend", "z"]
    do(game, blast, 1, 1, 6, 1, 6, 1, 6)
    assert game.models["z"].wounds == 0
    assert "not ready" in game.refusal(blast)


def test_the_odds_of_a_blunderbuss_are_those_of_a_blast_straight_at_the_target():
    table = scenario(
        [model("a", 10, 10, "blunderbuss")], [model("z", 16, 10), model("y", 30, 10)], light="total-darkness"
    )
    assert skirmish.odds(table, "a", "z").wound == 1 - (1 - Fraction(1, 2) * Fraction(2, 3)) ** 2
    assert "would not reach" in skirmish.odds(table, "a", "y").refused


@pytest.mark.parametrize(
    ("light", "profile", "gear"),
    [("moonlit", "human", ()), ("utter-blackness", "owl", ()), ("total-darkness", "human", ("torch",))],
)
def test_a_model_that_is_lit_has_darkvision_or_is_in_moonlight_defends_searches_and_clears_a_jam(light, profile, gear):
    book = {"id": "book", "at": [11, 10], "search": True}
    game = start([model("a", 10, 10, "gun", *gear, profile=profile)], objectives=[book], light=light)
    game.items["a/gun"].fault = "jammed"
    assert [game.refusal(each) for each in (Defend("a"), Search("a", "book"), Ready("a", "a/gun"))] == [None] * 3


@pytest.mark.parametrize(
    ("light", "profile", "gear"),
    [("moonlit", "human", ()), ("utter-blackness", "owl", ()), ("total-darkness", "human", ("torch",))],
)
def test_a_model_that_is_lit_has_darkvision_or_is_in_moonlight_does_not_test_resolve_for_an_injury(
    light, profile, gear
):
    game = start([model("a", 10, 10, "gun", profile="owl")], [model("z", 20, 10, *gear, profile=profile)], light=light)
    assert rolls(do(game, Shoot("a", "z"), 6, 6, 1))[-1] == ("Injury", None)


def test_a_slow_weapon_can_be_readied_in_the_deep_dark():
    game = start([model("a", 10, 10, "crossbow")], [model("z", 10, 13)], **DEEP)
    do(game, Shoot("a", "z"), 1)
    assert not game.refusal(Ready("a", "a/crossbow"))


def test_a_candle_is_no_help_in_defending_or_clearing_a_jam():
    game = start([model("a", 10, 10, "candle", "gun")], **DEEP)
    game.items["a/gun"].fault = "jammed"
    for action in (Defend("a"), Ready("a", "a/gun")):
        assert "deep dark" in game.refusal(action)


def test_darkvision_does_not_fight_blind():
    game = start([model("a", 10, 10, profile="owl")], [model("z", 13, 10)], **DEEP)
    assert rolls(do(game, Charge("a", "z"), 3, 3, 1))[-1] == ("To wound", 5)  # its priority has won the tie


def test_defend_is_no_save_against_a_shot():
    game = start(A, [model("z", 14, 10, "gun")])
    do(game, Defend("a"))
    do(game, EndTurn())
    assert [rule for rule, _ in rolls(do(game, Shoot("z", "a"), 6, 6, 1))] == ["To hit", "To wound", "Injury"]


def test_an_advance_is_no_nomination_and_does_not_end_a_guard():
    game = start([A[0], model("b", 8, 10)])
    for action in (Defend("a"), EndTurn(), EndTurn(), Advance("b"), Move("a", (11, 10))):
        do(game, action)
    assert "defending" in game.models["a"].marks


def test_nobody_sneaks_or_fires_a_blunderbuss_from_a_fight():
    game = start([model("a", 10, 10, "blunderbuss")], [model("z", 11, 10)], light="dusk", dice=[3, 3])
    for action in (Sneak("a", (8, 10)), Blast("a", "a/blunderbuss", (11, 10))):
        assert game.refusal(action) == "A is in a fight."


def test_a_sneak_that_ends_lit_is_only_a_half_move():
    game = start(A, light="dusk", lights=[{"kind": "campfire", "at": [18, 10]}])
    assert not rolls(do(game, Sneak("a", (12, 10))))
    assert (game.models["a"].at, game.models["a"].marks) == ((12, 10), {})


def test_being_in_a_fight_ends_a_sneak():
    game = sneaking(model("z", 16, 10))
    do(game, EndTurn())
    do(game, Charge("z", "a"), 1, 6, 1)
    assert not game.models["a"].marks


@pytest.mark.parametrize(
    ("gear", "action", "dice"),
    [(UNLIT_TORCH, Throw("a", "a/torch", (12, 14)), (6,)), ("blunderbuss", Blast("a", "a/blunderbuss", (12, 14)), ())],
)
def test_a_throw_or_a_blast_ends_a_sneak(gear, action, dice):
    game = start([model("a", 10, 10, gear)], [model("z", 22, 10)], light="dusk")
    do(game, Sneak("a", (12, 10)), 4)
    assert sight(game, "z", "a") == "hidden"
    do(game, action, *dice)
    assert sight(game, "z", "a") == "6+"


def test_aiming_or_waiting_does_not_end_a_sneak():
    game = sneaking(model("z", 22, 10))
    for action in (Aim("a"), EndTurn(), EndTurn()):
        do(game, action)
    assert sight(game, "z", "a") == "hidden"


def test_darkvision_without_a_line_does_not_spoil_the_bonus_to_sneak():
    game = start(A, [model("z", 30, 10, profile="owl")], terrain=[piece("wall", (20, 0), (20, 24))], **DEEP)
    assert rolls(do(game, Sneak("a", (11, 10)), 6)) == [("Sneak", 3)]


def test_weird_needs_a_line_but_not_sight():
    ours, theirs = [model("a", 10, 10, "talisman")], [model("z", 20, 10)]
    assert "no line" in start(ours, theirs, terrain=[piece("wall", (15, 0), (15, 24))]).refusal(Weird("a", "z"))
    assert not start(ours, theirs, light="total-darkness").refusal(Weird("a", "z"))


def test_a_weird_that_fails_shakes_nobody_and_cannot_be_tried_again_until_the_next_turn():
    game = start([model("a", 10, 10, "talisman")], [model("z", 14, 10)])
    assert rolls(do(game, Weird("a", "z"), 3)) == [("Weird", 4)]
    assert "once a turn" in game.refusal(Weird("a", "z"))
    do(game, EndTurn())
    do(game, EndTurn())
    assert not game.refusal(Weird("a", "z"))


def test_cover_saves_against_a_blast_but_darkness_does_not():
    keys = {"light": "moonlit", "terrain": [piece("low-wall", (14, 0), (14, 24))]}
    game = start([model("a", 10, 10, "blunderbuss")], [model("z", 17, 10)], **keys)
    events = do(game, Blast("a", "a/blunderbuss", (11, 10)), 6, 1, 6, 1, 1)
    assert [rule for rule, _ in rolls(events)] == ["To hit", "To wound", "Cover save", "Injury"]
