"""Enough light is time to fire before an enemy closes."""

import pytest

from skirmish import Aim, Charge, EndTurn
from skirmish.engine.events import Moved, Shot
from skirmish.engine.state import Stance
from skirmish.rules.previews import preview
from tests.tabletop import HUMAN, load, model, rolls, start

FAST = {"hound": {"move": 9, "traits": ["darkvision"]}}
HOUND, CHARGE = model("a", 10, 10, profile="hound"), Charge("a", "z")
OTHERS = model("b", 2, 22), model("far", 47, 23)


def table(*gear, light="utter-blackness", ours=(HOUND,), **keys):
    """The hound is 8 inches from Z, who has a gun and a torch unless told otherwise."""
    theirs = [model("z", 19, 10, *(gear or ("gun", "torch"))), OTHERS[1]]
    return start([*ours, OTHERS[0]], theirs, light=light, profiles=FAST | {"human": HUMAN}, **keys)


def snap_shots(events):
    return [event for event in events if isinstance(event, Shot) and event.is_snap]


@pytest.mark.parametrize("light", ["utter-blackness", "total-darkness"])
def test_a_lit_model_shoots_first_as_the_charger_comes_within_close(light):
    events = load(table(light=light), CHARGE, to_hit=1)
    first, rest = (event.path for event in events if isinstance(event, Moved))
    assert (first[-1], rest[-1]) == (pytest.approx((12, 10)), pytest.approx((18, 10), abs=0.01))
    assert [rule for rule, _ in rolls(events)][:2] == ["To hit", "Fight"]


def test_a_charger_that_goes_down_stops_there_and_does_not_fight():
    events = load(game := table(), CHARGE, to_hit=6, to_wound=6, injury=1)
    assert (game.models["a"].at, game.models["a"].stance) == (pytest.approx((12, 10)), Stance.FACE_UP)
    assert "Fight" not in dict(rolls(events))


def test_it_waits_until_the_charger_is_in_line():
    game = table(fog=1)
    first, *_ = (event.path for event in load(game, CHARGE, to_hit=1) if isinstance(event, Moved))
    assert first[-1] == pytest.approx((15, 10))  # beyond three bands of fog, the hound is hidden


@pytest.mark.parametrize(
    ("gear", "keys"),
    [
        (("gun",), {}),
        (("torch",), {}),
        (("torch", "rifle"), {}),  # the rifle needs both hands
        ((), {"light": "moonlit"}),
        ((), {"settings": {"snap_shot": False}}),
        ((), {"rules": ["strange-aeons"]}),
    ],
)
def test_it_needs_light_a_gun_in_hand_and_the_deepest_dark(gear, keys):
    assert not snap_shots(load(table(*gear, **keys), CHARGE))


@pytest.mark.parametrize("state", ["fallen", "shaken", "jammed"])
def test_it_needs_a_standing_unshaken_model_with_its_gun_ready(state):
    game = table()
    if state == "fallen":
        game.models["z"].stance = Stance.FACE_UP
    elif state == "shaken":
        game.models["z"].marks["stupor"] = 1
    else:
        game.items["z/gun"].fault = "jammed"
    assert not snap_shots(load(game, CHARGE))


def test_it_is_once_a_turn():
    game = table(ours=(HOUND, model("c", 11, 12, profile="hound")))
    game.state.turn.actions_left |= {"a": 2, "c": 2}
    assert snap_shots(load(game, CHARGE, to_hit=6, to_wound=6, injury=6, resolve=6))
    assert not snap_shots(load(game, Charge("c", "z")))


def test_the_preview_of_a_charge_shows_it():
    lines = [f"{line.words.strip()} {line.figure}" for line in preview(table(), CHARGE).lines]
    assert "Snap shot from Z 33% to wound" in lines  # 4+ to hit, and 3+ to wound a hound


def test_a_model_that_is_already_in_a_fight_has_none():
    game = table()
    game.models["b"].at = (20, 10)
    assert "To hit" not in dict(rolls(load(game, CHARGE)))


def test_it_cannot_be_made_with_a_blunderbuss():
    fire = [{"kind": "campfire", "at": [20, 10]}]
    assert "To hit" in dict(rolls(load(table("shotgun", lights=fire), CHARGE)))
    assert "To hit" not in dict(rolls(load(table("blunderbuss", lights=fire), CHARGE)))


def test_it_is_free():
    game = table()
    assert "To hit" in dict(rolls(load(game, CHARGE, to_hit=1, to_wound=1)))
    game.models["a"].at = (10, 10)
    load(game, EndTurn())
    load(game, Aim("z"))
    assert game.state.turn.actions_left["z"] == 1
