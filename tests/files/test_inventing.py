"""Scenarios that are made from a seed."""

from collections import Counter

import pytest

import skirmish
from skirmish.engine.terrain import Terrain
from skirmish.files.invented.inventing import FAMILIES, as_a_draft, invent
from skirmish.files.invented.plots import PLOTS
from skirmish.rules.core.movement import pathfinder, route_beside
from skirmish.rules.rulebook import set_up
from tests.cli.test_commands import run
from tests.invariants import play_checked
from tests.ui.driver import Driver

SEEDS = range(120)


@pytest.fixture(scope="module")
def inventions():
    return [invent(seed) for seed in SEEDS]


def test_a_seed_always_gives_the_same_scenario_and_no_two_give_the_same(inventions):
    assert invent(5).values == inventions[5].values
    assert len({str(each.values) for each in inventions}) == len(SEEDS)


def test_they_cover_every_kind_of_table_plot_light_base_and_leadership(inventions):
    tables = [each.scenario for each in inventions]
    assert Counter(each.family for each in inventions) == dict.fromkeys(FAMILIES, len(SEEDS) // len(FAMILIES))
    assert {each.plot for each in inventions} == set(PLOTS)
    assert len({table.light for table in tables}) == 5
    assert len({round(model.radius, 2) for table in tables for model in table.recruits.values()}) == 3
    assert {"command" in table.sides[0].models[0].profile.traits for table in tables} == {True, False}
    assert {rule for table in tables for rule in table.rules} >= {"grit", "gloom"}
    assert {len(table.sides) for table in tables} == {2, 3}


def test_every_model_can_get_to_the_enemy_and_to_every_objective(inventions):
    for made in inventions[:40]:
        game = set_up(made.scenario)
        wanted = [marker.at for marker in game.state.markers.values() if marker.is_loose]
        for model in game.state.on_table():
            paths = pathfinder(game, model, frozenset(game.battlefield.doors))
            for spot in (*wanted, *(enemy.at for enemy in game.state.enemies(model)[:1])):
                assert route_beside(paths, model.at, spot, 200), (made.scenario.name, model.id)


def test_a_mirrored_one_has_the_same_force_on_the_same_ground(inventions):
    mirrored = [each.scenario for each in inventions if each.is_mirrored and each.family != "caves"]
    assert len(mirrored) > 10
    for table in mirrored:
        west, east = ([(model.profile.name, model.bp) for model in side.models] for side in table.sides[:2])
        assert west == east
        width, depth = table.table
        ends = [point for piece in table.terrain if piece.kind is Terrain.DOOR for point in piece.shape.points]
        assert all(any(abs(x + u - width) + abs(y + v - depth) < 0.25 for u, v in ends) for x, y in ends)


@pytest.mark.parametrize("plot", PLOTS)
def test_each_plot_is_played_to_its_end_by_the_rules(plot, inventions):
    game = skirmish.new_game(next(each.scenario for each in inventions if each.plot == plot))
    play_checked(game, ("tactician", "rusher"), 0)
    assert game.state.outcome


def test_the_command_writes_a_file_that_opens_as_the_same_scenario_and_writes_over_nothing(tmp_path):
    path = tmp_path / "new.yaml"
    assert run("surprise", "--seed", 9, "-o", path).exit_code == 0
    assert skirmish.load(path).terrain == invent(9).scenario.terrain
    assert run("surprise", "--seed", 10, "-o", path).exit_code == 2
    assert "--seed 9" in path.read_text()


def test_every_made_scenario_is_typed_out_as_the_scenario_that_it_is(tmp_path):
    for seed in range(88_000, 88_040):
        made, typed = invent(seed).scenario, as_a_draft(seed, tmp_path).scenario
        assert (typed.terrain, typed.sides, typed.light_changes) == (made.terrain, made.sides, made.light_changes)


@pytest.mark.parametrize(("answer", "screen"), [("Play", "Setup"), ("Edit", "Editor")])
def test_surprise_me_offers_one_to_play_or_to_edit(answer, screen):
    user = Driver()
    user.clicks("Surprise me", "Another", answer)
    assert type(user.app.scene).__name__ == screen
