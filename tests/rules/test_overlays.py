"""An overlay shows what the rules would say. Each test puts a real model on sampled spots, and asks them."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np
import pytest

import skirmish
from skirmish.engine.events import Rolled
from skirmish.engine.light import Grade, Result
from skirmish.files.bundled import SCENARIOS
from skirmish.geometry.shapes import towards
from skirmish.rules.core.movement import Move, no_room
from skirmish.rules.core.resolve import shaken
from skirmish.rules.darkest_outcome.blunderbuss import Blast, cone_guns
from skirmish.rules.light.survey import survey
from skirmish.rules.overlays.darkest_route import darkest_route
from skirmish.rules.overlays.exposure import NO_SAVE, exposure
from skirmish.rules.overlays.probe import Probe, with_stranger
from skirmish.rules.overlays.safe_moves import safe_moves
from skirmish.rules.overlays.vision import vision
from skirmish.rules.rulebook import set_up
from skirmish.rules.strange_aeons.stumbling import STUMBLE
from tests.tabletop import model, piece, scenario, start

READINGS = {
    "usual": {},
    "other": {"halo_exposes": "bearer", "shoot_from_darkness": "false", "torch_places": 1, "lantern_places": 2},
    "old": {"dim_exposes": True, "halo_needs_place": False, "shoot_from_darkness": "true"},
}


def tables(name, reading):
    """As it opens, and in utter blackness."""
    for light in (None, "utter-blackness"):
        table = skirmish.scenario_from(name, light)
        yield set_up(replace(table, settings={**table.settings, **READINGS[reading]}))


def sample(among, count=25):
    found = np.flatnonzero(among).tolist()
    return Random(1).sample(found, min(count, len(found)))


def moved(game, mover, spot):
    game = game.copy()
    game.models[mover.id].at = spot
    return game, game.models[mover.id]


def saves_against_each_shooter(game, target):
    for enemy in game.state.enemies(target):
        shots = (
            [skirmish.Shoot(enemy.id, target.id).attack(game)]
            if not skirmish.Shoot(enemy.id, target.id).refusal(game)
            else []
        )
        for blast in (Blast(enemy.id, gun.id, target.at) for gun in cone_guns(game, enemy)):
            shots += [attack for hit, attack in blast.attacks(game) if hit is target and not blast.refusal(game)]
        if shots and enemy.standing and not shaken(enemy):
            yield max(min((step.check.need for step in shot.steps if step.is_save), default=NO_SAVE) for shot in shots)


@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize("name", SCENARIOS)
def test_a_model_put_on_a_spot_has_the_shooters_and_the_save_that_the_exposure_map_showed(name, reading):
    for game in tables(name, reading):
        first, second, *_, last = game.state.on_table()
        for mover in (first, second, last):
            shown = exposure(game, mover)
            for k in sample(shown.free, 10) + sample(shown.free & (shown.shooters > 0)):
                saves = list(saves_against_each_shooter(*moved(game, mover, shown.lattice.spot(k))))
                assert (shown.shooters[k], shown.save[k]) == (len(saves), max(saves, default=0))
            assert all(no_room(game, mover, shown.lattice.spot(k)) for k in sample(~shown.free, 5))
            assert not any(no_room(game, mover, shown.lattice.spot(k)) for k in sample(shown.free, 5))


def test_a_blunderbuss_exposes_even_a_hidden_model_and_allows_no_darkness_save():
    game = set_up(scenario([model("a", 2, 2)], [model("z", 20, 10, "blunderbuss")], light="total-darkness"))
    shown = exposure(game, game.models["a"])
    near, far = shown.lattice.cell_at((26, 10)), shown.lattice.cell_at((30, 10))
    assert (shown.shooters[near], shown.save[near], shown.shooters[far]) == (1, NO_SAVE, 0)


@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize("name", SCENARIOS)
def test_an_enemy_put_on_a_spot_is_seen_as_the_sight_overlay_showed(name, reading):
    for game in tables(name, reading):
        for looker in game.state.on_table()[::4]:
            shown = vision(game, looker)
            for k in (k for result in Result for k in sample(shown.free & (shown.result == result), 8)):
                there, enemy = moved(*with_stranger(game, 1 - looker.side), shown.lattice.spot(k))
                sight = survey(there).sight(looker, enemy)
                assert (shown.result[k], shown.save[k]) == (sight.result, sight.save)


@pytest.mark.parametrize("listed", [0, 2, 5])
@pytest.mark.parametrize("reading", READINGS)
def test_a_spot_is_lit_only_if_a_place_is_left_there_with_ties_going_by_file_order(listed, reading):
    band = [
        model(f"m{n}", 10.125 + x, 10.125 + y) for n, (x, y) in enumerate([(3, 0), (0, 3), (-3, 0), (0, -4), (4, 3)])
    ]
    band.insert(listed, model("mover", 30, 20))
    torches = [{"kind": "torch", "at": [10.125, 10.125]}, {"kind": "torch", "at": [15.125, 10.125]}]
    game = set_up(scenario(band, light="moonlit", lights=torches, settings=READINGS[reading]))
    probe, seen = Probe(game, game.models["mover"]), survey(game)
    real = seen.lit_at(probe.model, probe.lattice.spots[probe.free])[:, listed]
    for key in ("grade", "exposed"):
        assert (probe.lit[key][probe.free] == real[key]).all()


@pytest.mark.parametrize("light", ["moonlit", "utter-blackness"])
def test_a_model_that_walks_to_a_spot_tests_for_a_stumble_just_where_the_overlay_showed(light):
    terrain = [piece("wall", (12, 6), (12, 12)), piece("rough", circle=[8, 14, 2]), piece("low-wall", (6, 4), (6, 11))]
    torch = [{"kind": "torch", "at": [10, 4]}]
    game = start([model("a", 10, 10), model("b", 10, 15)], light=light, terrain=terrain, lights=torch, dice=[6])
    shown, kinds = safe_moves(game, game.models["a"]), set()
    for k in sample(shown.moves, 150):
        walk, stops = game.copy(), [shown.halts[k]] if shown.moves[k] == 2 else []
        events = [event for stop in (*stops, shown.lattice.spot(k)) for event in walk.apply(Move("a", stop))]
        assert shown.stumbles[k] == any(isinstance(event, Rolled) and event.rule == STUMBLE for event in events)
        kinds.add((shown.moves[k], shown.stumbles[k]))
    assert kinds >= {(1, False), (2, False), (2, True)}
    assert all(game.refusal(Move("a", shown.lattice.spot(k))) for k in sample(shown.moves != 1, 100))


def test_the_darkest_route_goes_round_a_campfire_and_a_model_on_it_is_never_lit():
    fire, wall = {"kind": "campfire", "at": [20, 10]}, piece("wall", (12, 12), (12, 20))
    game = set_up(scenario([model("a", 4, 10, "lantern")], light="moonlit", lights=[fire], terrain=[wall]))
    found = darkest_route(game, game.models["a"], (36, 10))
    assert (found.darkest.path[0], found.darkest.path[-1]) == ((4, 10), (36, 10))
    assert found.shortest.lit_inches == pytest.approx(13, abs=0.3)
    assert (found.darkest.lit_inches, found.shortest.inches) == (0, 32)
    assert found.darkest.inches < 36
    game.items["a/lantern"].lit = False
    for a, b in pairwise(found.darkest.path):
        there, walker = moved(game, game.models["a"], a)
        assert survey(there).grade(walker) is Grade.DARK
        assert not any(
            no_room(there, walker, towards(a, b, n / 10)) for n in range(int(10 * np.hypot(*np.subtract(a, b))))
        )


def test_there_is_no_route_into_a_shut_room():
    room = piece("wall", (20, 8), (26, 8), (26, 14), (20, 14), (20, 8))
    game = set_up(scenario([model("a", 4, 10)], terrain=[room]))
    assert "no way there" in darkest_route(game, game.models["a"], (23, 11)).refusal


def test_a_huge_table_is_sampled_more_coarsely():
    game = set_up(replace(scenario([model("a", 4, 10)]), table=(1000, 1000)))
    assert len(exposure(game, game.models["a"]).lattice) < 50_000
