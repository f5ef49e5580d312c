import pytest

import skirmish
from tests.invariants import play_checked

CHURCHYARD = skirmish.load("churchyard")
LEVELS = ["moonlit", "moonlit", "utter-blackness", "total-darkness", "roll"]


@pytest.mark.parametrize("seed", range(200))
def test_a_random_game_keeps_every_invariant_and_replays_from_its_seed_or_from_a_copy(seed):
    game, again = (skirmish.new_game(CHURCHYARD, seed=seed, light=LEVELS[seed % 5]) for _ in range(2))
    actions, history = play_checked(game, ["random", "random"], seed)
    assert game.state.outcome
    for number, (action, events) in enumerate(zip(actions, history, strict=True)):
        if number == seed % len(actions):
            left_behind, before, again = again, again.state.copy(), again.copy()
        assert again.apply(action) == events
    assert again.state == game.state
    assert left_behind.state == before
