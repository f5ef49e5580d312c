"""Each side comes to favour the ways to win that work for it, as a club's players would."""

import sys
from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from skirmish.ai.game_plans import USUAL, GamePlan
from skirmish.engine.scenario import Scenario
from skirmish.geometry.jit import Floats

PRACTICE = 12  # games of each plan, before any is counted
FIRST_LESSON = 25  # games; after that, the sides think again each time that the count has doubled
PLANS_DIFFER = 0.15  # about how much, in score, before any game is seen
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
        self._games = Counter[tuple[int, GamePlan]]()
        self._scores = dict[tuple[int, GamePlan], float]()
        self.shortfalls = dict.fromkeys(self.sides, 0.0)  # what each may be giving up, by not knowing its best plan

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
            lesson *= 2
        return lesson

    def note(self, plans: Sequence[GamePlan], scores: Sequence[float]) -> None:
        """One more game, with each seat's plan and score."""
        for side, plan, score in zip(self.sides, plans, scores, strict=True):
            self._games[side, plan] += 1
            self._scores[side, plan] = self._scores.get((side, plan), 0.0) + score

    def learn(self) -> None:
        """Think again, in the light of every game so far."""
        favour, shortfalls = [], {}
        for side, chances in zip(self.sides, self.favour, strict=True):
            guesses = self._guesses(side, list(chances))
            shares = np.bincount(guesses.argmax(axis=1), minlength=len(chances)) / GUESSES
            favour.append(dict(zip(chances, shares.tolist(), strict=True)))
            shortfalls[side] = float((guesses.max(axis=1) - guesses @ shares).mean())
        self.favour, self.shortfalls = tuple(favour), shortfalls

    def _guesses(self, side: int, plans: list[GamePlan]) -> Floats:
        """At what each plan would score over endless games."""
        games = np.array([self._games[side, plan] for plan in plans])
        scores = np.array([self._scores.get((side, plan), 0.0) for plan in plans])
        usual = scores.sum() / max(1, games.sum())
        imagined = (LUCK / PLANS_DIFFER) ** 2  # games at the usual score, which keep a lucky plan from running away
        means = (scores + imagined * usual) / (games + imagined)
        return np.random.default_rng(0).normal(means, LUCK / np.sqrt(games + imagined), (GUESSES, len(plans)))
