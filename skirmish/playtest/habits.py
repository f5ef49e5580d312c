"""Each side comes to favour the ways to win that work for it, as a club's players would."""

import math
import sys
from collections.abc import Sequence
from random import Random

import numpy as np

from skirmish.ai.game_plans import USUAL, GamePlan
from skirmish.engine.scenario import Scenario
from skirmish.geometry.jit import Floats

PRACTICE = 12  # games of each plan, before any is counted
FIRST_LESSON = 12  # games
LESSONS_APART = 1.5  # the sides think again each time that the count has grown so much
PLANS_DIFFER = 0.25  # about how much, in score, before any game is seen
LUCK = 0.5  # how far one game's score is from the mean
GUESSES = 4000

Favour = tuple[dict[GamePlan, float], ...]  # by seat: the chance of each plan


def plans_drawn(favour: Favour, seed: int) -> tuple[GamePlan, ...]:
    """For the game with that seed."""
    random = Random(f"plans {seed}")
    return tuple(random.choices(list(chances), list(chances.values()))[0] for chances in favour)


class Habits:
    """Each plan is taken as often as it is likely to be that side's best."""

    def __init__(self, scenario: Scenario, choices: Sequence[Sequence[GamePlan]]) -> None:
        """`choices` are the plans open to each side that is played."""
        self.sides = scenario.players
        self.favour: Favour = tuple(dict.fromkeys(plans, 1 / len(plans)) for plans in choices)
        most = max(map(len, choices), default=1)
        self.practice = PRACTICE * most if most > 1 else 0
        self.practised = 0
        self.shortfalls: dict[tuple[int, GamePlan], float] = {}  # how much worse than the side's best each may be
        self._plans = [(side, plan) for side, plans in zip(self.sides, choices, strict=False) for plan in plans]
        self._together = np.zeros((len(self._plans), len(self._plans)))  # the games in which both were played
        self._scores = np.zeros((len(choices), len(self._plans)))  # of each seat, in the games of each plan

    @classmethod
    def of(cls, scenario: Scenario, agents: Sequence[str]) -> "Habits":
        """A side with several ways to win can play for any one, or for whichever looks quickest."""
        choices = []
        for side, agent in zip(scenario.players, agents, strict=False):
            ways = len(scenario.sides[side].victory)
            has_a_choice = ways > 1 and agent != "random"
            choices.append([USUAL, *map(GamePlan, range(1, ways + 1))] if has_a_choice else [USUAL])
        return cls(scenario, choices)

    @property
    def favourites(self) -> tuple[GamePlan, ...]:
        """The plan that each side is likeliest to take."""
        return tuple(max(chances, key=chances.__getitem__) for chances in self.favour)

    def next_lesson(self, games: int) -> int:
        """The count of games at which the sides next think again. It never depends on how many were asked for."""
        lesson = FIRST_LESSON if self.practice else sys.maxsize
        while lesson <= games:
            lesson = math.ceil(lesson * LESSONS_APART)
        return lesson

    def note(self, plans: Sequence[GamePlan], scores: Sequence[float]) -> None:
        """One more game, with each seat's plan and score."""
        if not self.practice:
            return
        played = np.array([plans[self.sides.index(side)] == plan for side, plan in self._plans], dtype=float)
        self._together += np.outer(played, played)
        self._scores += np.outer(scores, played)
        shortfalls: dict[tuple[int, GamePlan], float] = {}
        for seat, side in enumerate(self.sides):
            guesses = self._guesses(seat)
            behind = guesses.max(axis=1).mean() - guesses.mean(axis=0)
            shortfalls |= {(side, plan): float(each) for plan, each in zip(self.favour[seat], behind, strict=True)}
        self.shortfalls = shortfalls

    def learn(self) -> None:
        """Think again, in the light of every game so far."""
        favour = []
        for seat, chances in enumerate(self.favour):
            shares = np.bincount(self._guesses(seat).argmax(axis=1), minlength=len(chances)) / GUESSES
            favour.append(dict(zip(chances, shares.tolist(), strict=True)))
        self.favour = tuple(favour)

    def _guesses(self, seat: int) -> Floats:
        """At what each of its plans adds to its score.

        The enemy's plans are fitted too, so that none of its own takes the blame for having met a better one.
        """
        imagined = (LUCK / PLANS_DIFFER) ** 2  # games at the usual score, which keep a lucky plan from running away
        doubt = np.linalg.inv(self._together + imagined * np.eye(len(self._plans)))
        own = [number for number, (side, _) in enumerate(self._plans) if side == self.sides[seat]]
        games = self._together.diagonal()
        usual = self._scores[seat].sum() / max(1, games.sum())
        worth = (doubt @ (self._scores[seat] - usual * games))[own]
        spread = LUCK * np.linalg.cholesky(doubt[np.ix_(own, own)])
        guesses: Floats = worth + np.random.default_rng(0).standard_normal((GUESSES, len(own))) @ spread.T
        return guesses
