"""Sentries, sleepers, noticing and the alarm."""

from fractions import Fraction

import pytest

from skirmish.engine.actions import EndTurn
from skirmish.engine.dice import SeededDice
from skirmish.engine.previews import percent
from skirmish.engine.state import Stance
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.movement import Move
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.darkest_outcome.throwing import Throw
from skirmish.rules.previews import preview
from skirmish.rules.stealth.sentries import after_their_step
from skirmish.rules.stealth.watching import watched
from tests.missions.tables import beasts, begin, said, wait, winner, with_others
from tests.tabletop import load, model, piece

SLEEPER = model("sleeper", 45, 2) | {"conditions": ["asleep"]}


def sentry(x, y, *gear, name="s", **keys):
    return model(name, x, y, *gear) | (keys or {"conditions": ["sentry"]})


def night(ours, *theirs, **keys):
    return begin([ours], [*theirs, SLEEPER], **{"light": "moonlit"} | keys)


def chance(game):
    watch = watched(game, game.models["a"])
    return watch.chance if watch else 0


def figures(game, action):
    return {line.words: line.figure for line in preview(game, action).lines}


def test_the_unaware_take_no_orders_so_their_turn_passes_by_itself():
    game = night(model("a", 2, 2), sentry(40, 20))
    wait(game)
    assert (game.state.round, game.state.turn.side) == (2, 0)


def test_a_side_with_one_waking_model_still_has_its_turn():
    game = night(model("a", 2, 2), sentry(40, 20), model("cook", 30, 20))
    wait(game)
    assert game.refusal(Move("s", (39, 20))) == "S is a sentry, and takes no orders until the alarm."
    assert game.refusal(Move("cook", (29, 20))) is None


def test_a_sentry_walks_one_move_a_turn_round_its_route_and_never_stumbles():
    game = night(model("a", 2, 2), sentry(30, 20, patrol=[[30, 20], [37, 20], [37, 16]]), light="utter-blackness")
    spots = []
    for _ in range(3):
        load(game, EndTurn(), rest=1)
        spots.append(game.models["s"].at)
    assert spots[:2] == [pytest.approx((35, 20)), pytest.approx((37, 17))]
    assert spots[2] == pytest.approx((37 - 4 * 7 / 65**0.5, 16 + 4 * 4 / 65**0.5))


def test_the_next_step_is_shown_before_it_is_taken():
    game = night(model("a", 2, 2), sentry(30, 20, patrol=[[30, 20], [40, 20]]))
    foreseen = after_their_step(game).models["s"].at
    assert game.models["s"].at == (30, 20)
    wait(game)
    assert game.models["s"].at == foreseen != (30, 20)


@pytest.mark.parametrize(
    ("inches", "odds"), [(6, Fraction(5, 6)), (12, Fraction(1, 2)), (18, Fraction(1, 6)), (18.1, 0)]
)
def test_the_bands_of_darkness_are_the_chance_of_being_noticed(inches, odds):
    assert chance(night(model("a", 2, 12), sentry(3 + inches, 12))) == odds


@pytest.mark.parametrize(("inches", "odds"), [(6, 1), (7, Fraction(1, 2)), (19, 0)])
def test_a_sentrys_own_light_helps_it_only_within_close(inches, odds):
    assert chance(night(model("a", 2, 12), sentry(3 + inches, 12, "lantern"))) == odds


def test_nobody_is_noticed_through_a_wall():
    assert chance(night(model("a", 2, 12), sentry(6, 12), terrain=[piece("wall", (4, 2), (4, 22))])) == 0


@pytest.mark.parametrize(("face", "is_raised"), [(3, True), (4, False)])
def test_the_save_is_rolled_as_the_turn_ends(face, is_raised):
    game = night(model("a", 2, 12), sentry(12, 12))
    game.apply(Move("a", (2, 13)))
    assert not game.state.alarm
    load(game, EndTurn(), noticing=face)
    assert game.state.alarm == is_raised


def test_a_bright_model_is_noticed_at_once_however_far_off():
    assert "S sees A in the light. The alarm is raised!" in said(night(model("a", 2, 12, "torch"), sentry(40, 12)).log)


def test_crossing_the_light_is_noticed_even_if_the_move_ends_in_the_dark():
    game = night(model("a", 2, 10), sentry(40, 12), lights=[{"kind": "torch", "at": [4.2, 12.5]}])
    assert figures(game, Move("a", (2, 15)))["Raises the alarm"] == "100%"
    assert "S sees A cross the light. The alarm is raised!" in said(game.apply(Move("a", (2, 15))))


def test_sneaking_hides_a_model_from_a_sentry_beyond_close():
    game = night(model("a", 2, 12), sentry(12, 12))
    load(game, Sneak("a", (3, 12)), rest=6)
    assert chance(game) == 0


@pytest.mark.parametrize("action", [Move("a", (4, 12)), Sneak("a", (4, 12))], ids=["move", "sneak"])
def test_the_preview_gives_the_chance_that_the_dice_do(action):
    game = night(model("a", 2, 12), sentry(12, 12), model("cook", 40, 22))
    exact = Fraction(1, 4) if isinstance(action, Sneak) else Fraction(1, 2)
    assert figures(game, action)["Noticed as the turn ends"] == percent(exact)
    alarms = 0
    for seed in range(300):
        trial = game.copy()
        trial.dice = SeededDice(seed)
        trial.apply(action)
        wait(trial)
        alarms += trial.state.alarm
    assert alarms / 300 == pytest.approx(exact, abs=0.08)


def test_the_preview_looks_one_step_of_the_sentries_ahead():
    shown = figures(night(model("a", 2, 12), sentry(20, 12, patrol=[[20, 12], [8, 12]])), Move("a", (3, 12)))
    assert (shown["Noticed as the turn ends"], shown["And after the sentries' next step"]) == ("17%", "50%")


@pytest.mark.parametrize(("weapon", "is_raised"), [("gun", True), ("bow", False)])
def test_a_gunshot_is_heard_and_a_bow_that_kills_is_not(weapon, is_raised):
    game = night(model("a", 2, 12, weapon), sentry(12, 12))
    load(game, Shoot("a", "s"), rest=6, darkness_save=1)
    assert (game.models["s"].stance, game.state.alarm) == (Stance.REMOVED, is_raised)


@pytest.mark.parametrize(("to_wound", "is_raised"), [(6, False), (1, True)])
def test_a_knife_is_silent_only_if_the_sentry_goes_down(to_wound, is_raised):
    game = night(model("a", 2, 12, "knife"), sentry(7, 12, "lantern"))
    assert figures(game, Charge("a", "s"))["Raises the alarm"] == percent(1 - Fraction(21, 36) * Fraction(3, 6))
    load(game, Charge("a", "s"), fight=[6, 1], to_wound=to_wound, injury=6)
    assert game.state.alarm == is_raised


def test_a_sentry_that_gets_back_on_its_feet_cries_out():
    game = night(model("a", 2, 12, "bow"), sentry(20, 12))
    load(game, Shoot("a", "s"), rest=6, darkness_save=1, injury=1)
    assert not game.state.alarm
    assert "S cries out. The alarm is raised!" in said(wait(game))


@pytest.mark.parametrize(("gear", "is_raised"), [(["lantern"], True), ([], False)])
def test_a_body_is_found_only_if_it_lies_in_the_light(gear, is_raised):
    game = night(model("a", 2, 12, "bow"), sentry(15, 12, *gear), sentry(26, 12, name="t"))
    load(game, Shoot("a", "s"), rest=6, darkness_save=1)
    assert game.state.alarm == is_raised


def test_a_thrown_light_draws_the_nearest_sentry_and_raises_nothing():
    wall = piece("wall", (4, 0), (4, 12.2))
    game = night(model("a", 2, 11, "torch"), sentry(12, 8), sentry(40, 2, name="t"), terrain=[wall])
    load(game, Throw("a", "a/torch", (3, 19)), rest=6)
    load(game, EndTurn(), rest=6)
    assert game.models["s"].distance_to((3, 19)) == pytest.approx(202**0.5 - 5.5)
    assert (game.models["t"].at, game.state.alarm) == ((40, 2), False)


def test_on_the_alarm_sleepers_wake_face_up_reserves_come_and_the_player_takes_over():
    late = model("late", 40, 20) | {"arrives": "alarm"}
    game = night(model("a", 2, 12, "gun"), sentry(12, 12, patrol=[[12, 12], [12, 20]]), late)
    load(game, Shoot("a", "s"), rest=1)
    wait(game)
    assert [(each.stance, each.marks) for each in game.state.on_table(1)] == [
        (Stance.STANDING, {}),
        (Stance.STANDING, {}),
        (Stance.FACE_UP, {}),
    ]
    assert (game.state.turn.side, game.models["s"].at, game.refusal(Move("s", (13, 12)))) == (1, (12, 12), None)


def test_a_side_that_is_all_asleep_is_not_beaten():
    game = begin([model("a", 2, 2)], [SLEEPER])
    wait(game, 2)
    assert winner(game) == "nobody yet"


def test_a_sentry_is_too_startled_for_a_snap_shot():
    game = night(model("a", 2, 12, "knife"), sentry(12, 12, "lantern", "gun"), light="utter-blackness")
    load(game, Move("a", (6.5, 12)), rest=6)
    load(game, Charge("a", "s"), fight=[6, 1], rest=6)
    assert (game.models["s"].stance, game.state.alarm) == (Stance.REMOVED, False)


def test_the_preview_warns_of_a_body_that_would_lie_in_another_sentrys_sight():
    game = night(model("a", 2, 12, "bow"), sentry(15, 12, "lantern"), sentry(26, 12, name="t"))
    assert figures(game, Shoot("a", "s"))["Raises the alarm"] == "100%"


def test_a_sleeper_who_lives_through_an_arrow_raises_the_alarm():
    game = night(model("a", 38, 2, "bow"))
    assert "Sleeper wakes with a cry. The alarm is raised!" in said(load(game, Shoot("a", "sleeper"), rest=1))


@pytest.mark.parametrize("keys, is_noticed", [({}, True), ({"allies": ["Them"]}, False), ({"civilians": True}, False)])
def test_a_sentry_notices_a_side_that_plays_itself_only_if_it_is_an_enemy(keys, is_noticed):
    others = beasts("guards its spot", model("hound", 30, 20, "lantern"), **keys)
    game = begin([], sides=with_others([model("a", 2, 2)], [sentry(40, 20)], others), light="moonlit")
    wait(game)
    assert game.state.alarm is is_noticed
