"""An agent that tries its best few choices out: the rest of its turn, the reply, and its next turn."""

from random import Random
from statistics import fmean

from skirmish.ai.appraisal import Temper
from skirmish.ai.choice import Choice, first_answer
from skirmish.ai.tactician import Ranked, Tactician
from skirmish.engine.actions import Action
from skirmish.engine.game import Game

ITERATIONS = 24  # simulations for a decision
TEMPERS = Temper(), Temper(caution=1.8, stride=0.02), Temper(caution=0.3, menace=0.7)  # even, wary, bold
TURN_WEIGHTS = 1.0, 0.9, 0.7
WIN, PRIOR = 3.0, 0.4


class Plan:
    def __init__(self, first: Ranked, style: Tactician, prior: float) -> None:
        self.first, self.style, self.prior = first, style, prior
        self.scores: list[float] = []

    @property
    def value(self) -> float:
        return fmean(self.scores or [0]) + PRIOR * self.prior


class Planner:
    """It rolls its own dice. Every plan meets the same ones, so that luck does not choose between them."""

    def __init__(self, random: Random, iterations: int = ITERATIONS) -> None:
        self.random, self.iterations = random, iterations
        self.even = Tactician(random)
        self.styles = [Tactician(random, temper, self.even.ledger) for temper in TEMPERS]

    def choose(self, view: Game) -> Choice:
        if answer := first_answer(view):
            return answer
        plans, left = self._plans(view), self.iterations
        considered, favourite = len(plans), plans[0]
        while len(plans) > 1 and left >= len(plans):
            seed, left = self.random.getrandbits(48), left - len(plans)
            for plan in plans:
                plan.scores.append(self._try(view.view(seed), plan))
            plans.sort(key=lambda plan: -plan.value)
            del plans[max(3, len(plans) - 1) :]
        action, why = plans[0].first.choice
        return Choice(action, why if plans[0] is favourite else f"{why} It played out best of {considered} ideas.")

    def _plans(self, view: Game) -> list[Plan]:
        rankings = [style.ranked(view) for style in self.styles]
        priors = {entry.choice.action: entry.value - rankings[0][0].value for entry in rankings[0]}
        plans: dict[Action, Plan] = {}
        picks = [(0, 0), (1, 0), (2, 0), *((style, place) for place in range(1, 4) for style in (0, 1))]
        for style, place in picks:
            for entry in rankings[style][place : place + 1]:
                if (prior := priors.get(entry.choice.action, -0.1)) > -0.6:
                    plans.setdefault(entry.choice.action, Plan(entry, self.styles[style], prior))
        return list(plans.values())[: max(1, min(6, self.iterations // 2))]

    def _try(self, game: Game, plan: Plan) -> float:
        """Each action counts for what it could be expected to earn, which is far steadier than what it rolled."""
        side, began, step, score = game.side_to_act, game.state.turns_begun, plan.first, 0.0
        while True:
            ours = game.side_to_act == side
            score += step.earned * TURN_WEIGHTS[game.state.turns_begun - began] * (1 if ours else -1)
            game.apply(step.choice.action)
            while answer := first_answer(game):
                game.apply(answer.action)
            if outcome := game.state.outcome:
                return score + (0 if outcome.winner is None else WIN if outcome.winner == side else -WIN)
            if game.state.turns_begun - began >= len(TURN_WEIGHTS):
                return score
            step = (plan.style if game.state.turns_begun == began else self.even).ranked(game)[0]
