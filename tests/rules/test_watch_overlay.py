"""The watch overlay says what the sentries' own roll would."""

from random import Random

import numpy as np
import pytest

import skirmish
from skirmish.engine.light import Level
from skirmish.render.overlays.levels import level_counts
from skirmish.rules.overlays.patrols import patrol_of
from skirmish.rules.overlays.sight_grid import grid_pages
from skirmish.rules.overlays.watch import watch
from skirmish.rules.rulebook import set_up
from skirmish.rules.stealth.alarm import raise_alarm
from skirmish.rules.stealth.sentries import after_their_step
from skirmish.rules.stealth.watching import watched
from tests.render.counting_house import COUNTING_HOUSE
from tests.tabletop import model, piece, read, scenario


def guarded(*gear, light="moonlit"):
    sentries = [
        model("s", 24, 12, "lantern") | {"patrol": [[24, 12], [24, 22]]},
        model("t", 34, 4) | {"patrol": [[34, 4], [44, 4]]},
    ]
    terrain = [piece("wall", (20, 2), (20, 9)), piece("wall", (22, 16), (27, 16))]
    lights = [{"kind": "campfire", "at": [12, 18]}]
    return set_up(scenario([model("a", 2, 2, *gear)], sentries, light=light, terrain=terrain, lights=lights))


@pytest.mark.parametrize("light", [level.word for level in Level])
@pytest.mark.parametrize("gear", [(), ("torch",), ("candle",)])
def test_the_chance_at_each_spot_is_that_of_a_model_standing_there_now_and_after_their_step(gear, light):
    game = guarded(*gear, light=light)
    found = watch(game, game.models["a"])
    for table, faces in ((game, found.now), (after_their_step(game), found.next)):
        for value in np.unique(faces):
            cells = np.flatnonzero(found.free & (faces == value)).tolist()
            for cell in Random(1).sample(cells, min(12, len(cells))):
                there = table.copy()
                there.models["a"].at = found.lattice.spot(cell)
                seen = watched(there, there.models["a"])
                assert (6 * seen.chance if seen else 0) == value, there.models["a"].at


def test_with_a_sentry_selected_it_is_about_an_ordinary_intruder():
    game = guarded()
    found = watch(game, game.models["s"])
    assert (found.intruder.side, found.now.max(), len(found.steps)) == (0, 6, 2)


def test_after_the_alarm_nobody_keeps_watch_or_walks_a_round():
    game = guarded()
    raise_alarm(game)
    assert (watch(game, game.models["a"]), patrol_of(game, game.models["s"])) == (None, ())


def test_a_patrol_is_drawn_round_the_wall_that_it_must_walk_round():
    game = guarded()
    path = patrol_of(game, game.models["s"])
    assert (path[0], path[-1]) == ((24, 12), (24, 22))
    assert min(x for x, _ in path) < 22


def test_allies_are_in_neither_the_grid_nor_the_counts_of_what_is_seen():
    table = read(COUNTING_HOUSE.replace("light: moonlit", "light: daylight"))
    game = set_up(table)
    assert {1, 3} not in [{ours[0].side, theirs[0].side} for ours, theirs in grid_pages(game, 9)]
    unblocked = [each for each in skirmish.inspect(table).sight.values() if each.result != "blocked"]
    assert sum(level_counts(game)[1:]) == len(unblocked)
