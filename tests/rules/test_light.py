import random
from collections import Counter

import numpy as np
import pytest

import skirmish
from skirmish import EndTurn
from skirmish.rules.core.movement import reachable
from skirmish.rules.light.survey import survey
from tests.tabletop import do, grades, model, piece, scenario, sight, start

WATCHER = [model("z", 30, 10, "gun")]


def test_the_light_roll_gives_daylight_half_the_time_and_never_total_darkness():
    table = scenario([model("a", 2, 2)], light="roll")
    rolled = Counter(skirmish.inspect(table, seed=seed).light for seed in range(1200))
    expected = {"daylight": 600, "dusk": 200, "moonlit": 200, "utter-blackness": 200}
    assert rolled == pytest.approx(expected, abs=50)


def test_the_last_listed_zone_sets_the_light_where_a_models_centre_is():
    zones = [piece("zone", rect=[0, 0, 10, 10], light="daylight"), piece("zone", circle=[5, 5, 2], light="dusk")]
    table = scenario([model("a", 2, 2), model("b", 7, 5), model("c", 10.1, 2)], light="moonlit", terrain=zones)
    assert [grades(table)[name] for name in "abc"] == ["bright", "dark", "dark"]


@pytest.mark.parametrize(
    ("rules", "light", "result"),
    [
        (["darkest-outcome"], "utter-blackness", "hidden"),
        (["darkest-outcome"], "moonlit", "clear"),
        (["darkest-outcome"], "dusk", "clear"),
        (["strange-aeons"], "total-darkness", "4+"),
        (["darkest-outcome", "strange-aeons"], "total-darkness", "hidden"),
        (["darkest-outcome", "strange-aeons"], "utter-blackness", "4+"),
        ([], "utter-blackness", "hidden"),
    ],
)
def test_what_a_light_level_counts_as_depends_on_the_modules(rules, light, result):
    assert sight(scenario([model("a", 25, 10)], WATCHER, rules=rules, light=light), "z", "a") == result


def test_a_model_in_a_sunsticks_light_leaves_its_place_to_another():
    band = [model("a", 20, 10, "torch"), *(model(f"m{n}", 23.5 + n / 10, 7.5 + n * 1.2) for n in range(4))]
    dark = scenario(band, light="total-darkness")
    beside_it = scenario(band, light="total-darkness", lights=[{"kind": "sunstick", "at": [2, 10]}])
    assert list(grades(dark).values()).count("dark") == 2
    assert list(grades(beside_it).values()).count("dark") == 1


def test_a_tie_for_the_last_place_goes_by_file_order():
    ring = [model("n", 20, 6), model("e", 24, 10), model("s", 20, 14), model("w", 16, 10)]
    assert grades(scenario([*ring, model("a", 20, 10, "torch")], light="moonlit"))["w"] == "dark"
    assert grades(scenario([*ring[::-1], model("a", 20, 10, "torch")], light="moonlit"))["n"] == "dark"


def test_a_model_in_the_halo_of_a_full_torch_is_still_bright():
    crowd = [model(f"m{n}", 20 + 2 * np.cos(n).item(), 10 + 2 * np.sin(n).item()) for n in range(5)]
    assert list(grades(scenario([model("a", 20, 10, "torch"), *crowd], light="moonlit")).values())[:6] == ["bright"] * 6


def test_fog_and_darkness_do_not_add_up_the_better_for_the_target_stands():
    assert sight(scenario([model("a", 25, 10)], WATCHER, light="utter-blackness", fog=6), "z", "a") == "4+"
    assert sight(scenario([model("a", 25, 10)], WATCHER, light="dusk", fog=1.5), "z", "a") == "2+"


def test_darkvision_does_not_pierce_fog():
    assert sight(scenario([model("a", 23, 10, profile="owl")], WATCHER, fog=6), "a", "z") == "6+"


def test_visibility_hides_everything_beyond_it_even_by_day():
    table = scenario([model("a", 19, 10), model("b", 18.9, 11.1)], WATCHER, visibility=10)
    assert [sight(table, "z", name) for name in "ab"] == ["clear", "hidden"]


def test_when_the_halo_exposes_only_its_bearer_the_others_keep_their_save():
    band = [model("a", 20, 10, "lantern"), model("b", 22, 10)]
    table = scenario(band, WATCHER, light="moonlit", rules=["strange-aeons"], settings={"halo_exposes": "bearer"})
    assert [sight(table, "z", name) for name in "ab"] == ["clear", "4+"]
    assert grades(table)["b"] == "bright"


def test_lit_shooters_can_be_made_to_respect_darkness():
    band, settings = [model("a", 20, 10, "lantern")], {"lit_shooters_ignore_darkness": False}
    assert sight(scenario(band, WATCHER, light="moonlit"), "a", "z") == "clear"
    assert sight(scenario(band, WATCHER, light="moonlit", settings=settings), "a", "z") == "4+"


@pytest.mark.parametrize(
    ("reading", "barred"),
    [("low-light", ["total-darkness"]), (True, []), (False, ["utter-blackness", "total-darkness"])],
)
def test_an_unlit_model_cannot_shoot_from_total_darkness_even_at_a_lit_target(reading, barred):
    for light in ("moonlit", "utter-blackness", "total-darkness"):
        table = scenario(
            [model("a", 20, 10, "lantern")], WATCHER, light=light, settings={"shoot_from_darkness": reading}
        )
        assert ("cannot see to shoot" in (skirmish.odds(table, "z", "a").refused or "")) == (light in barred)


def test_darkvision_shoots_from_total_darkness():
    table = scenario([model("a", 20, 10, "gun", profile="owl")], WATCHER, light="total-darkness")
    assert skirmish.odds(table, "a", "z").wound > 0


@pytest.mark.parametrize("light", ["moonlit", "utter-blackness", "total-darkness"])
def test_only_bright_light_takes_the_darkness_save_and_a_dim_model_is_never_hidden(light):
    band, far = [model("a", 10, 10), model("b", 10, 14)], [model("z", 40, 10)]
    keys = {"light": light, "lights": [{"kind": "campfire", "at": [10, 9]}]}
    table = scenario(band, far, **keys)
    assert (grades(table)["b"], sight(table, "z", "a"), sight(table, "z", "b")) == ("dim", "clear", "2+")
    assert sight(scenario(band, far, settings={"dim_exposes": True}, **keys), "z", "b") == "clear"


@pytest.mark.parametrize(
    ("light", "settings", "lit"),
    [("total-darkness", {}, 4), ("utter-blackness", {}, 9), ("total-darkness", {"halo_needs_place": False}, 9)],
)
def test_underground_a_torch_lights_four_however_closely_the_rest_crowd(light, settings, lit):
    crowd = [model(f"m{x}{y}", x + x / 10, y + y / 10) for x in (9, 10, 11) for y in (9, 10, 11)]
    crowd[4]["gear"] = ["torch"]
    assert [*grades(scenario(crowd, light=light, settings=settings)).values()].count("bright") == lit


def test_a_light_burns_down_only_if_it_has_a_burn_time():
    game = start([model("a", 5, 5, {"kind": "torch", "burns": 2}, "lantern")], light="moonlit")
    for _ in range(3):
        do(game, EndTurn())
    assert game.items["a/torch"].lit
    do(game, EndTurn())
    assert (game.items["a/torch"].lit, game.items["a/lantern"].lit) == (False, True)


@pytest.mark.parametrize("name", ["ada", "gray", "orm", "grub"])
def test_an_outlook_is_what_moving_there_would_give(name):
    game, rng = skirmish.new_game("churchyard"), random.Random(name)
    mover = game.models[name]
    spots = np.array([(rng.uniform(0, 36), rng.uniform(0, 24)) for _ in range(40)])
    spots = spots[np.isfinite(reachable(game, mover, spots, 99))]
    outlook = survey(game).outlook(mover, spots)
    assert len(spots) > 15
    for k, spot in enumerate(spots.tolist()):
        mover.at = tuple(spot)
        seen = survey(game)
        for n, other in enumerate(game.state.on_table()):
            assert outlook.lit[k, n].item() == seen.lit(other)
            for enemy in game.state.enemies(other):
                assert outlook.sights[k, n, seen.order[enemy.id]].item() == seen.sight(other, enemy)


def own_light(models, placed=None, **light):
    lamp = {"kind": "lamp", "at": [10, 10]} | (placed or {})
    return scenario(models, light="moonlit", gear={"lamp": {"light": light}}, lights=[lamp])


def test_a_scenarios_own_light_is_bright_then_dim_then_dark():
    table = own_light([model("a", 13.5, 10), model("b", 19.5, 10), model("c", 10, 19.6)], bright=3, dim=9)
    assert [grades(table)[name] for name in "abc"] == ["bright", "dim", "dark"]


def test_with_places_its_dim_light_is_only_for_the_nearest():
    table = own_light([model("a", 18, 10), model("b", 10, 19), model("c", 11, 10)], bright=1, dim=9, places=1)
    assert [grades(table)[name] for name in "abc"] == ["dim", "dark", "bright"]


def test_a_searchlight_lights_any_base_that_its_cone_touches():
    band = [model("ahead", 25, 10), model("edge", 20, 20.7), model("beside", 16, 16.8), model("behind", 8, 10)]
    lit = grades(own_light(band, {"facing": "East"}, bright=20, cone=90))
    assert [lit[each["id"]] for each in band] == ["bright", "bright", "dark", "dark"]


def test_a_light_with_a_cone_cannot_be_carried():
    with pytest.raises(skirmish.BadFile, match="cannot be carried"):
        scenario([model("a", 5, 5, "lamp")], gear={"lamp": {"light": {"bright": 9, "cone": 30}}})


def test_models_low_walls_windows_and_foliage_do_not_break_a_line():
    screens = [piece(kind, (x, 0), (x, 24)) for kind, x in (("low-wall", 22), ("window", 23))]
    screens.append(piece("foliage", rect=[24, 0, 1, 24]))
    table = scenario([model("a", 20, 10), model("b", 27, 10)], WATCHER, terrain=screens)
    assert sight(table, "z", "a") == "clear"


def test_a_bearer_has_a_place_at_its_own_flame_before_a_friend_that_touches_it():
    band, keys = [model("b", 21, 10), model("a", 20, 10, "torch")], {"settings": {"torch_places": 1}}
    lit = grades(scenario(band, light="total-darkness", **keys))
    assert (lit["a"], lit["b"]) == ("bright", "dark")


@pytest.mark.parametrize("own", ["flashlight", "on fire", "daylight"])
def test_a_model_that_is_lit_already_needs_no_place(own):
    band = [
        model("a", 20, 10, "torch"),
        model("b", 24, 10, *["flashlight"] * (own == "flashlight")),
        model("c", 15, 10),
    ]
    zones = [piece("zone", circle=[24, 10, 1], light="daylight")] * (own == "daylight")
    keys = {"light": "moonlit", "terrain": zones, "settings": {"torch_places": 2}}
    game = start(band, dice=[6] * (own == "flashlight"), **keys)
    if own == "on fire":
        game.models["b"].marks[own] = 1
    assert [grades(game)[name] for name in "bc"] == ["bright", "dim"]


@pytest.mark.parametrize(
    ("rules", "lit"),
    [
        (["strange-aeons", "darkest-outcome"], ["bright", "dim"]),
        (["strange-aeons"], ["bright", "dark"]),
        (["darkest-outcome"], ["dim", "dim"]),
    ],
)
def test_there_is_a_halo_only_under_strange_aeons_and_there_are_places_only_under_darkest_outcome(rules, lit):
    band = [model("a", 20, 10, "torch"), model("b", 22, 10), model("c", 15, 10)]
    assert [grades(scenario(band, light="utter-blackness", rules=rules))[name] for name in "bc"] == lit


@pytest.mark.parametrize(
    ("rules", "result"), [(["strange-aeons", "darkest-outcome"], "clear"), (["strange-aeons"], "6+")]
)
def test_a_lit_model_sees_clearly_within_close_only_under_darkest_outcome(rules, result):
    keys = {"light": "moonlit", "rules": rules, "lights": [{"kind": "campfire", "at": [22, 10]}]}
    assert sight(scenario([model("a", 23, 10)], WATCHER, **keys), "a", "z") == result


@pytest.mark.parametrize("light", ["flashlight", "torch"])
def test_a_carried_light_shows_nothing_beyond_close_that_is_dark_in_total_darkness(light):
    table = scenario([model("a", 22.9, 10, light)], WATCHER, light="total-darkness")
    assert sight(table, "a", "z") == "hidden"


def test_a_loose_flame_does_not_help_a_model_in_its_halo_to_see_beyond_close():
    table = scenario([model("a", 20, 10)], WATCHER, light="moonlit", lights=[{"kind": "torch", "at": [19, 10]}])
    assert (grades(table)["a"], sight(table, "a", "z")) == ("bright", "4+")


def test_without_darkest_outcome_an_unlit_model_can_shoot_from_any_darkness():
    table = scenario([model("a", 20, 10, "lantern")], WATCHER, light="total-darkness", rules=["strange-aeons"])
    assert not skirmish.odds(table, "z", "a").refused


def test_places_go_to_the_nearest_by_however_little_and_not_by_file_order():
    band = [model("a", 20, 10, "torch"), model("farther", 24.01, 10), model("nearer", 16, 10)]
    lit = grades(scenario(band, light="moonlit", settings={"torch_places": 2}))
    assert (lit["nearer"], lit["farther"]) == ("dim", "dark")


def test_a_tie_between_flames_goes_to_the_carried_one():
    band = [model("a", 20, 10, "torch"), model("tied", 24, 10), model("left", 15, 10)]
    keys = {"settings": {"torch_places": 2}, "lights": [{"kind": "torch", "at": [27.5, 10]}]}
    assert grades(scenario(band, light="moonlit", **keys))["left"] == "dark"


def test_a_model_is_told_why_it_is_lit_or_has_no_place():
    band = [model("a", 20, 10, "torch"), model("b", 22, 10), model("c", 16, 10), model("d", 20, 15)]
    found = skirmish.inspect(scenario(band, light="moonlit", settings={"torch_places": 3})).models
    assert [found[name].why for name in "abcd"] == [
        "holds a lit torch",
        "is in the 2\" halo of A's torch",
        "has place 3 of 3 at A's torch",
        "has no place: its side has taken all 3 at A's torch",
    ]
