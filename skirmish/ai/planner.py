"""An agent that plays each of its ideas out, some turns deep, and takes the one with the best prospects."""

from itertools import zip_longest
from random import Random
from statistics import fmean
from typing import NamedTuple

from skirmish.ai.appraisal import Temper
from skirmish.ai.choice import Choice
from skirmish.ai.forecast import Forecast
from skirmish.ai.tactician import Tactician, haste
from skirmish.engine.actions import Action
from skirmish.engine.game import Game
from skirmish.rules.core.nomination import Advance, Nominate

ITERATIONS = 20  # simulations for a decision
TURNS_DEEP = 4
TEMPERS = (
    Temper(),
    Temper(caution=2.5),  # wary
    Temper(caution=0.3, menace=0.7),  # bold
    Temper(stride=0.002, caution=1.2),  # patient
    Temper(stride=0.05, errand=0.15, caution=0.4),  # hasty
    Temper(fall=1.2, lit=0.08, menace=0.5, errand=0.03),  # sure-footed
)
# An idea must beat the tactician's choice by a margin, and by more the less the tactician thought of it.
MARGIN = 0.02
REGRET = 0.1
UNRANKED = 0.2
HOPELESS = 0.9


class Idea(NamedTuple):
    """A choice worth playing out. Its regret is how far it falls short of the tactician's."""

    choice: Choice
    style: Tactician  # who plays the rest of the turn
    regret: float


class Planner:
    """It asks tacticians of several tempers for ideas, and forecasts the game after each."""

    def __init__(self, random: Random, iterations: int = ITERATIONS) -> None:
        self.random = random
        self.iterations = iterations
        self.even = Tactician(random)
        self.styles = [Tactician(random, temper, self.even.cache) for temper in TEMPERS]

    def choose(self, view: Game) -> Choice:
        """The idea that plays out best. Questions and deployment are left to a tactician."""
        if view.state.pending or view.state.to_deploy:
            return self.even.choose(view)
        ideas = self._ideas(view)
        first, *others = ideas
        known: dict[object, float] = {}

        def score(idea: Idea) -> float:
            return self._try(view, idea, known) - (MARGIN * haste(view) + REGRET * idea.regret) * (idea is not first)

        best = max(ideas, key=score) if others else first
        why = best.choice.why
        if best.choice != first.choice:
            why += f" It played out best of {len(ideas)} ideas."
        return Choice(best.choice.action, why)

    def _ideas(self, view: Game) -> list[Idea]:
        """Each temper's first choice, then their second thoughts."""
        rankings = [style.ranked(view) for style in self.styles]
        regrets = {entry.choice.action: rankings[0][0].value - entry.value for entry in rankings[0]}
        ideas = []
        offered = set[Action]()
        for place, entries in enumerate(zip_longest(*rankings)):
            for entry, style in zip(entries, self.styles, strict=True):
                if not entry:
                    continue
                action = entry.choice.action
                regret = regrets.get(action, UNRANKED)
                if regret < HOPELESS:
                    if not place or action not in offered or isinstance(action, Advance | Nominate):
                        ideas.append(Idea(entry.choice, style, regret))
                    offered.add(action)
        return ideas[: self.iterations]

    def _try(self, view: Game, idea: Idea, known: dict[object, float]) -> float:
        """The mean of its prospects after each later turn. `known` spares playing on twice from the same table."""
        forecast = Forecast(view, self.even.cache)
        side = view.side_to_act
        values = []
        forecast.apply(idea.choice.action)
        self._play_turns(forecast, idea.style, 1)
        summary = forecast.summary()
        if summary not in known:
            for turns in range(2, TURNS_DEEP + 1):
                self._play_turns(forecast, self.even, turns)
                values.append(forecast.value(side))
            known[summary] = fmean(values)
        return known[summary]

    def _play_turns(self, forecast: Forecast, style: Tactician, until: int) -> None:
        player = Tactician(self.random, style.temper, style.cache)  # with no hopes left from another line of play
        while forecast.turns_ahead < until and not forecast.game.state.outcome:
            forecast.apply(player.choose(forecast.game).action)
