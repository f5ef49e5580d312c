"""An agent that makes plans for a whole turn, plays each of them some turns on, and follows the best."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

import numpy as np

from skirmish.ai.choice import Choice
from skirmish.ai.forecast import Forecast
from skirmish.ai.tactician import VARIETY, Tactician
from skirmish.ai.temper import LEANINGS
from skirmish.engine.game import Game

PLANS = 36  # that are made as a turn begins
SECOND_THOUGHTS = 0.3  # the share of so many that are made when the dice upset one
A_USUAL_TURN = 8  # actions. Fewer plans are made for a turn with more
A_FULL_TABLE = 16  # models. Likewise
WHIM = 1.5  # about how many steps of each leaning a plan is made with
TURNS_DEEP = 4
KEPT = 0.65  # the share of the plans that is played on after each turn
MARGIN = 0.03  # by which a plan must beat the tactician's own, in the log of the odds


@dataclass
class Plan:
    """What to do with the rest of a turn, so long as the dice change nothing."""

    steps: dict[Hashable, Choice]  # by the table that each is for
    forecast: Forecast
    players: dict[int, Tactician] = field(default_factory=dict)  # who play the later turns, by side
    values: list[float] = field(default_factory=list)  # after each turn so far


class Planner:
    """Its plans come from tacticians with different leanings. Its budget is counted in plans, and not in seconds."""

    def __init__(self, random: Random, plans: int = PLANS) -> None:
        self.random = random
        self.plans = plans
        self.tactician = Tactician(random)
        self._steps: dict[Hashable, Choice] = {}

    def choose(self, view: Game) -> Choice:
        """The next step of its plan, which it makes afresh if need be. Questions and deployment need none."""
        if view.state.pending or view.state.to_deploy:
            return self.tactician.choose(view)
        self.tactician.recollection.watch(view)
        step = self._steps.pop(_table(view), None)
        if step and not view.refusal(step.action):
            return step
        plans = self._make_plans(view)
        best = self._race(plans, view.side_to_act)
        self._steps = best.steps
        step = self._steps.pop(_table(view))
        return step if best is plans[0] else step._replace(why=f"{step.why} It played out best of {len(plans)} plans.")

    def _make_plans(self, view: Game) -> list[Plan]:
        """The first is the tactician's own. No two end alike."""
        own = self._plan_of(self.tactician.twin(VARIETY), view)
        count = self.plans * (SECOND_THOUGHTS if view.state.turn.actions_left else 1)
        count /= max(1, len(own.steps) / A_USUAL_TURN) ** 2 * max(1, len(view.state.on_table()) / A_FULL_TABLE)
        plans = {own.forecast.summary(): own}
        for _ in range(1, round(count)):
            whim = np.array([self.random.gauss(0, WHIM) for _ in LEANINGS])
            plan = self._plan_of(self.tactician.twin(4 * VARIETY, whim), view)
            plans.setdefault(plan.forecast.summary(), plan)
        return list(plans.values())

    def _plan_of(self, player: Tactician, view: Game) -> Plan:
        plan = Plan({}, Forecast(view, self.tactician.cache))
        game = plan.forecast.game
        while not plan.forecast.turns_ahead and not game.state.outcome:
            choice = player.choose(game)
            plan.steps.setdefault(_table(game), choice)
            plan.forecast.apply(choice.action)
        return plan

    def _race(self, plans: list[Plan], side: int) -> Plan:
        own, *rivals = plans

        def score(plan: Plan) -> float:
            """The first turn alone says least, since the enemy has not yet replied."""
            return fmean(plan.values[1:] or plan.values) + MARGIN * (plan is own)

        if not rivals:
            return own
        for turns in range(1, TURNS_DEEP + 1):
            for plan in (own, *rivals):
                self._play_on(plan, turns)
                plan.values.append(plan.forecast.value(side))
            rivals = sorted(rivals, key=score, reverse=True)[: max(3, round(len(rivals) * KEPT))]
        return max([own, *rivals], key=score)

    def _play_on(self, plan: Plan, turns: int) -> None:
        forecast = plan.forecast
        while forecast.turns_ahead < turns and not forecast.game.state.outcome:
            side = forecast.game.side_to_act
            if side not in plan.players:
                plan.players[side] = self.tactician.twin(variety=0)
                plan.players[side].flank = 0.0, 0.0  # its own opening says nothing of the enemy's
            forecast.apply(plan.players[side].choose(forecast.game).action)


def _table(game: Game) -> Hashable:
    """What a plan depends on. A shot that misses, or one arrow fewer, does not upset it."""
    state = game.state
    models = [(m.at, m.stance, *m.marks) for m in state.models.values()]
    lights = [(item.at, item.bearer, item.heading) for item in state.items.values() if item.lit]
    turn = state.turns_begun, state.turn.side, state.turn.advancing, *state.turn.actions_left.items()
    return *turn, *models, *lights, *state.markers.values(), state.open_doors, state.alarm, *state.tally.items()
