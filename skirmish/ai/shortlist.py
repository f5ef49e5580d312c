"""Which model, or which band, should act. Models are weighed closely only while they could change the answer."""

from typing import NamedTuple

from skirmish.ai.candidates import ready_models
from skirmish.ai.choice import Choice
from skirmish.ai.footwork import Footwork
from skirmish.ai.goal_actions import goal_actions
from skirmish.ai.options import Options
from skirmish.ai.position import Position
from skirmish.ai.trying_out import to_try
from skirmish.engine.actions import EndTurn
from skirmish.engine.state import Model
from skirmish.rules.core.nomination import Advance, Nominate, close_friends, followers
from skirmish.rules.core.settings import ADVANCE
from skirmish.rules.light.survey import survey

MOST_WEIGHED = 16  # in a great crowd, only the models nearest the enemy
CARRY_ON = 0.05  # a model that has begun goes on, if it can gain this much
CLEAR_LEAD = 0.3  # a leader's band this far ahead of any other plan needs no close look yet


class Ranked(NamedTuple):
    """A choice, and what the tactician thinks that it is worth."""

    value: float
    choice: Choice


class Hope(NamedTuple):
    """What a model could gain."""

    nominated: float
    advancing: float


class TurnPlan(NamedTuple):
    """What the turn could be spent on next: one model, a band, or nothing."""

    value: float
    models: list[str]  # those that it counts on
    choice: Choice | None  # none: the one model acts


class Shortlist:
    """The models that could act at one decision. `breadth` is how many choices each keeps."""

    def __init__(self, position: Position, footworks: dict[str, Footwork], breadth: int) -> None:
        self.position = position
        self.game = position.game
        self.footworks = footworks
        self.breadth = breadth
        self.hopes: dict[str, Hope] = {}
        self.ranked: dict[str, list[Ranked]] = {}
        self.ready = ready_models(self.game)
        if len(self.ready) > MOST_WEIGHED:
            self.ready.sort(key=lambda model: min(map(model.distance, self.game.state.enemies(model)), default=0))
            del self.ready[MOST_WEIGHED:]

    def all(self) -> list[Ranked]:
        """Every choice, the best first."""
        if not self._carry_on():
            for model in self.ready:
                self._weigh(model)
        choices = [Ranked(plan.value, plan.choice) for plan in self._plans() if plan.choice]
        for found in self.ranked.values():
            choices += found
        return sorted(choices, key=lambda each: -each.value)

    def best(self, hopes: dict[str, Hope]) -> Choice:
        """The choice that promises most. `hopes` are those from earlier in the turn."""
        self.hopes = hopes.copy()
        if choice := self._carry_on():
            return choice
        self.hopes |= {model.id: self._guess(model) for model in self.ready if model.id not in self.hopes}
        while True:
            first, *others = sorted(self._plans(), key=lambda plan: -plan.value)
            unsure = [name for name in first.models if name not in self.ranked]
            if (
                first.choice
                and isinstance(first.choice.action, Nominate)
                and first.value - others[0].value > CLEAR_LEAD
            ):
                return first.choice
            if not unsure:
                return first.choice or self.ranked[first.models[0]][0].choice
            self._weigh(self.game.models[unsure[0]])

    def _carry_on(self) -> Choice | None:
        """In an Advance the order matters little, and a model that has begun may as well finish."""
        turn = self.game.state.turn
        for model in self.ready:
            if (turn.advancing or turn.actions_left.get(model.id) == 1) and self._weigh(model) > CARRY_ON:
                return self.ranked[model.id][0].choice
        return None

    def _weigh(self, model: Model) -> float:
        if model.id not in self.ranked:
            options = Options(self.position, model, self.footworks, self.breadth)
            best = options.all()[: self.breadth]
            found = [Ranked(options.value(each), Choice(each.action, each.why)) for each in best]
            self.ranked[model.id] = found
            self.hopes[model.id] = Hope(found[0].value if found else 0.0, options.step_gain)
        return self.hopes[model.id].nominated

    def _guess(self, model: Model) -> Hope:
        """A straight-line fit to what a close look finds. A model with errands, or one that is down, gets that look."""
        game = self.game
        now = self.position.now
        if model.marks or not model.standing or any(goal_actions(game, model)) or any(to_try(game, model)):
            self._weigh(model)
            return self.hopes[model.id]
        row = survey(game).order[model.id]
        step = self.position.step_guessed(model)
        attack = now.attack.item(0, row)
        nominated = step + 0.1 + attack + 0.33 * now.turns.item(0, row) + 0.1 * now.peril.item(0, row)
        return Hope(nominated, step)

    def _plans(self) -> list[TurnPlan]:
        game, hopes = self.game, self.hopes
        plans = [TurnPlan(0.0, [], Choice(EndTurn(), "Nothing more is worth doing."))]
        plans += [TurnPlan(hopes[model.id].nominated, [model.id], None) for model in self.ready if model.id in hopes]
        if game.state.turn.actions_left:
            return plans
        for model in self.ready:
            friends = [name for name in close_friends(game, model) if name in hopes]
            if not friends:
                continue
            if places := followers(game, model):
                value, band = _band({name: hopes[name].nominated for name in (model.id, *friends)}, places)
                why = f"{model.name} can bring others into the turn."
                plans.append(TurnPlan(value, band, Choice(Nominate(model.id), why)))
            advance = Advance(model.id)
            if not game.forbidden(advance):
                value, band = _band({name: hopes[name].advancing for name in (model.id, *friends)}, game[ADVANCE])
                plans.append(TurnPlan(0.9 * value, band, Choice(advance, "The band moves together.")))
        return plans


def _band(values: dict[str, float], count: int) -> tuple[float, list[str]]:
    """The first is the leader. With its best friends: what they could gain, and who they are."""
    leader, *friends = values
    best = sorted((name for name in friends if values[name] > 0), key=values.__getitem__, reverse=True)[:count]
    return max(0.0, values[leader]) + 0.9 * sum(values[name] for name in best) - 0.01, [*best, leader]
