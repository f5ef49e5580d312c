"""Games to learn from. Each pupil plays a whole game with a whim: a step more or less of many leanings."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skirmish.ai.choice import Agent
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.rusher import Rusher
from skirmish.ai.shortlist import Shortlists
from skirmish.ai.tactician import Tactician
from skirmish.ai.temper import LEANINGS, circumstances
from skirmish.ai.winning_chances import signs_of
from skirmish.engine.actions import Begin
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.files.invented.inventing import invent
from skirmish.geometry.jit import Floats
from skirmish.rules.rulebook import set_up

GAMES_ON_A_TABLE = 8  # all with the same dice, so that what differs between them is the whims
AGAINST_THE_RUSHER = 0.5  # of the tables; on the rest, two pupils meet
WHIMS = -1.0, -1.0, 0.0, 1.0, 1.0
COST_OF_A_STAND_OFF = 0.15  # to both sides, where a win is 1 and a loss 0


class Trial(NamedTuple):
    """One seat at one table, over all its games."""

    circumstances: Floats  # as they began
    leanings: Floats  # that those gave it
    whims: Floats  # by game
    scores: Floats
    met_the_rusher: bool


class Story(NamedTuple):
    """One game between pupils."""

    tables: NDArray[np.float32]  # as each turn began
    seats: Floats  # 1 where that was the first side's, and otherwise -1
    result: float  # for the first side, from -1 to 1


class Pupil(Tactician):
    """A tactician that notes each table on which a turn begins."""

    def __init__(self, random: Random, cache: MatchupCache, leanings: Floats, seen: list[tuple[Floats, int]]) -> None:
        super().__init__(random, cache, leanings.copy())
        self.whim = np.array(random.choices(WHIMS, k=len(LEANINGS)))
        self.leanings[:, 0] += self.whim
        self.seen = seen
        self.opening: Floats | None = None

    @contextmanager
    def looking_at(self, game: Game) -> Iterator[Shortlists]:
        with super().looking_at(game) as shortlists:
            position = shortlists.position
            if self.opening is None:
                self.opening = circumstances(position.us, position.them, position.clock)
            if not game.state.turn.actions_left:
                self.seen.append((signs_of(game, self.cache, self._stakes), 1 - 2 * position.side))
            yield shortlists


def games_on(seed: int, leanings: Floats) -> tuple[list[Trial], list[Story]]:
    """Of the scenario that is made from that seed."""
    random = Random(seed)
    scenario = invent(seed).scenario
    cache = MatchupCache()
    rusher = random.randrange(2) if random.random() < AGAINST_THE_RUSHER else None
    seats: list[list[tuple[Pupil, float]]] = [[], []]
    stories = []
    for _ in range(GAMES_ON_A_TABLE):
        seen: list[tuple[Floats, int]] = []
        agents = [Rusher(random) if side == rusher else Pupil(random, cache, leanings, seen) for side in range(2)]
        result, is_stand_off = _played(scenario, seed, [*agents])
        for side, agent in enumerate(agents):
            if isinstance(agent, Pupil):
                seats[side].append((agent, (1 + result * (1 - 2 * side)) / 2 - COST_OF_A_STAND_OFF * is_stand_off))
        if rusher is None and seen:
            stories.append(
                Story(np.array([row for row, _ in seen], np.float32), np.array([s for _, s in seen]), result)
            )
    trials = []
    for games in seats:
        if games and (opening := games[0][0].opening) is not None:
            whims, scores = np.array([pupil.whim for pupil, _ in games]), np.array([score for _, score in games])
            trials.append(Trial(opening, leanings @ opening, whims, scores, rusher is not None))
    return trials, stories


def _played(scenario: Scenario, seed: int, agents: list[Agent]) -> tuple[float, bool]:
    game = set_up(scenario, seed)
    game.apply(Begin())
    while not (outcome := game.state.outcome):
        game.apply(agents[game.side_to_act].choose(game.view()).action)
    return (outcome.winner == 0) - (outcome.winner == 1), outcome.at_round_limit
