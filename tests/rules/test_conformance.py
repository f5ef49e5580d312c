"""Every bundled scenario, under every combination of modules. `torchbearer` is on where there are heroes."""

import itertools
from dataclasses import replace
from functools import cache

import pytest

import skirmish
from skirmish.files.bundled import SCENARIOS
from skirmish.rules.core.settings import ROUND_LIMIT
from skirmish.rules.rulebook import MODULES
from tests.invariants import play_checked

OTHERS = [name for name in MODULES if name != "torchbearer"]
COMBINATIONS = [rules for count in range(len(OTHERS) + 1) for rules in itertools.combinations(OTHERS, count)]
load = cache(skirmish.load)


@pytest.mark.parametrize("rules", COMBINATIONS, ids="+".join)
@pytest.mark.parametrize("name", SCENARIOS)
def test_a_game_keeps_every_invariant_ends_and_replays(name, rules):
    seed = COMBINATIONS.index(rules)
    rules += ("torchbearer",) * ("torchbearer" in load(name).rules)
    table = replace(load(name), rules=rules, settings={ROUND_LIMIT.name: 8})
    agents = [("tactician", "random"), ("random", "tactician"), ("rusher", "tactician")][(seed + len(name)) % 3]
    game, again = (skirmish.new_game(table, seed=seed) for _ in range(2))
    actions, history = play_checked(game, agents, seed)
    assert game.state.outcome
    assert [again.apply(action) for action in actions] == history
    assert skirmish.inspect(again) == skirmish.inspect(game)
