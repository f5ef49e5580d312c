"""Small positions in which the best play is with a light or an ability."""

import skirmish
from skirmish import Move, Shoot
from skirmish.rules.abilities.invoking import Invoke, InvokeAtWill
from skirmish.rules.core.shooting import Aim
from skirmish.rules.darkest_outcome.flames import Strike
from skirmish.rules.darkest_outcome.hands import Pass, SetDown
from tests.ai.test_agents import RUN_EAST, whole_turn
from tests.tabletop import UNLIT_TORCH, model, piece, start

CHASM = [piece("pit", rect=[14, 0, 3, 24])]


def kinds(game):
    return [type(action) for action in whole_turn(game)[0]]


def test_a_band_in_total_darkness_strikes_flint_until_it_has_a_light():
    band = [model("a", 4, 12, UNLIT_TORCH, "flint-and-steel"), model("b", 5, 10), model("c", 5, 14), model("d", 6, 12)]
    game = start(band, light="total-darkness")
    assert kinds(game) == [Strike]
    game.apply(skirmish.EndTurn())
    assert kinds(game) == [Strike]
    assert game.items["a/torch"].lit


def test_a_light_that_cannot_be_put_out_is_left_behind_by_one_who_is_shot_at():
    lamp = {"hands": 1, "traits": ["flame", "unquenchable"], "light": {"bright": 2, "dim": 2}}
    rifles = [model("z", 20, 2, "rifle", profile="captain"), model("y", 22, 2, "rifle"), model("x", 24, 2, "rifle")]
    game = start([model("a", 14, 22, "lamp")], rifles, RUN_EAST, light="moonlit", gear={"lamp": lamp})
    assert kinds(game) == [SetDown, Move]


def test_a_light_is_handed_on_by_the_one_whom_the_enemy_must_remove():
    lamp = {"hands": 1, "traits": ["flame", "unquenchable"], "light": {"bright": 0.1, "dim": 0.1}}
    ours = [model("a", 10, 12, "lamp"), model("b", 10, 13.6)]
    rifles = [model("z", 30, 12, "rifle", profile="captain"), model("y", 30, 14, "rifle")]
    keys = {"light": "moonlit", "gear": {"lamp": lamp}, "terrain": CHASM}
    game = start(ours, rifles, their_side={"victory": [{"remove": "a"}]}, **keys)
    assert {Pass, SetDown} & set(kinds(game))


def with_ability(ability, enemy, **keys):
    caster = model("a", 10, 12, *keys.pop("arms", ())) | {"abilities": "knack"}
    return start([caster], [enemy], abilities={"knack": ability}, terrain=CHASM, **keys)


def test_a_model_moves_to_bring_an_ability_into_range():
    blast = {"when": "used", "affects": "an enemy within Close", "then": "suffer a hit of damage 4"}
    assert kinds(with_ability(blast, model("z", 19, 12))) == [Move, Invoke]


def test_a_model_steps_into_the_light_when_its_ability_needs_that():
    blast = {"when": "used", "if": "I am lit", "affects": "an enemy within Long", "then": "suffer a hit of damage 4"}
    keys = {"light": "dusk", "lights": [{"kind": "campfire", "at": [5, 4]}]}
    assert kinds(with_ability(blast, model("z", 19, 12), **keys)) == [Move, Invoke]


def test_an_ability_with_one_use_is_saved_from_a_poor_target_unless_the_game_is_ending():
    sting = {"when": "used", "affects": "an enemy within Long", "then": "gain dazzled for a round"}
    abilities = {"knack": sting | {"limit": "once a battle"}, "dazzled": {"when": "always", "then": "-1 to hit"}}

    def is_used(rounds):
        ours, theirs = [model("a", 13, 12) | {"abilities": "knack"}], [model("z", 18, 12)]
        return Invoke in kinds(
            start(ours, theirs, abilities=abilities, terrain=CHASM, settings={"round_limit": rounds})
        )

    assert is_used(1)
    assert not is_used(20)


def test_what_takes_no_action_is_done_before_the_shots():
    focus = {"when": "at will", "then": "gain steady for a round", "limit": "once a round"}
    abilities = {"knack": focus, "steady": {"when": "always", "then": "+1 to hit"}}
    game = start(
        [model("a", 10, 12, "gun") | {"abilities": "knack"}], [model("z", 20, 12)], abilities=abilities, terrain=CHASM
    )
    assert kinds(game)[:2] == [InvokeAtWill, Shoot]


def test_a_raider_does_not_aim_a_shot_that_it_dare_not_take():
    sentries = [model(name, 24, y, "lantern") | {"patrol": [[24, y], [26, y]]} for name, y in (("z", 4), ("y", 20))]
    game = start([model("a", 10, 12, "crossbow")], sentries, {"victory": [{"survive": 5}]}, light="utter-blackness")
    assert not {Aim, Shoot} & set(kinds(game))
