"""A game: a frozen scenario, its rules, a small state and the dice."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar, cast

from skirmish.engine.actions import Action, Answer, Begin, EnemyAction, ItemAction, ModelAction, Refused
from skirmish.engine.dice import Dice, ScriptedDice, SeededDice
from skirmish.engine.events import Event
from skirmish.engine.hooks import Hooks
from skirmish.engine.light import Optics
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting, T
from skirmish.engine.state import Item, Model, Pending, Question, State
from skirmish.engine.turns import carry_on

F = TypeVar("F", bound=Callable[..., Any])
_NOT_KNOWN = object()  # None may be a remembered answer


class _Suspended(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Game:
    """A game in play. Ask `refusal` whether an action is allowed, `apply` it, and read the result in `state`."""

    def __init__(self, scenario: Scenario, hooks: Hooks, state: State, dice: Dice) -> None:
        self.scenario = scenario
        self.hooks = hooks
        self.state = state
        self.dice = dice
        self.battlefield = scenario.battlefield
        self.is_view = False
        self.is_recorded = False  # it is shown with the light grades in its state, whatever the rules now say
        self.watcher: Callable[[Event], None] | None = None  # hears each event as it happens
        self.remembered: dict[object, Any] | None = None  # only while it is held still
        self.surveyed: tuple[object, object] = None, None  # how the table last stood, and its light then
        self._events: list[Event] = []
        self._already_told = 0
        self._reacted_to = 0
        self._answers: list[int] = []
        self._answers_used = 0

    def __repr__(self) -> str:
        state = self.state
        if state.outcome:
            now = f"over: {state.outcome.reason}"
        elif state.turns_begun:
            now = f"round {state.round}, {self.scenario.sides[self.side_to_act].name} to act"
        else:
            now = "not begun"
        return f"<Game of {self.scenario.name!r}, {now}>"

    def __getitem__(self, setting: Setting[T]) -> T:
        return self.scenario[setting]

    @property
    def models(self) -> dict[str, Model]:
        """Every model by id, on the table or off it."""
        return self.state.models

    @property
    def items(self) -> dict[str, Item]:
        """Every piece of gear in play by id, carried or loose."""
        return self.state.items

    @property
    def side_to_act(self) -> int:
        """The side that must answer a waiting question, or else the one whose turn it is."""
        if not self.state.pending:
            return self.state.turn.side
        side = self.state.pending.question.side
        return side if side in self.scenario.players else self.scenario.players[0]  # who rolls for it

    @property
    def has_real_dice(self) -> bool:
        """Whether the faces are given to it, by a player or a script, and not drawn from a seed."""
        return isinstance(self.dice, ScriptedDice)

    def copy(self) -> "Game":
        """A game that plays on exactly as this one would."""
        twin = Game(self.scenario, self.hooks, self.state.copy(), self.dice.copy())
        twin.is_view = self.is_view
        twin.is_recorded = self.is_recorded
        return twin

    def view(self, seed: int | str = "view", side: int | None = None) -> "Game":
        """A copy to think with: what a side knows, by default the side to act, and nothing of the real dice."""
        view = Game(self.scenario, self.hooks, self.state.copy(), SeededDice(seed))
        view.surveyed = self.surveyed
        if self.hooks.conceal and not self.is_view:
            self.hooks.conceal(view, self.side_to_act if side is None else side)
        view.is_view = True
        return view

    def trial(self, dice: Dice) -> "Game":
        """A copy to perform an action on, with these dice. Each question is answered as it advises."""
        trial = _Trial(self.scenario, self.hooks, self.state.copy(), dice)
        trial.is_view = True
        trial.surveyed = self.surveyed
        return trial

    def public_view(self) -> "Game":
        """Only what every side knows, for a screen that they all can see."""
        view = self.copy()
        if self.hooks.conceal:
            self.hooks.conceal(view, None)
        view.is_view = True
        return view

    @property
    def known(self) -> "Game":
        """The table that orders are judged on. It is this one unless something is concealed."""
        is_concealed = self.hooks.conceal and not self.is_view and self.side_to_act in self.scenario.players
        return self.view() if is_concealed else self

    @property
    def optics(self) -> Optics:
        """The rules of light and sight, in the fog as it now is."""
        fog = self.state.fog
        return self.hooks.optics if fog is None else self.hooks.optics._replace(fog=fog or math.inf)

    @contextmanager
    def held_still(self, memory: dict[object, Any]) -> Iterator[None]:
        """While nothing changes it, each function marked `remembered` is worked out once.

        The memory may be carried on to any game with the same `State.key`.
        """
        outer = self.remembered
        self.remembered = memory
        try:
            yield
        finally:
            self.remembered = outer

    def refusal(self, action: Action) -> str | None:
        """Why the action is not allowed now, or None if it is. People and agents both ask here."""
        state = self.state
        if state.outcome:
            return "The game is over."
        if state.pending:
            question = state.pending.question
            answered = isinstance(action, Answer) and action.value in question.answers
            return None if answered else f"First answer with one of {question.answers}: {question.text}"
        if isinstance(action, Answer):
            return "Nothing has been asked."
        if state.to_deploy is None and not isinstance(action, Begin):
            return "The game has not begun."
        known = self.known
        if isinstance(action, ModelAction) and (reason := known.forbidden(action)):
            return reason
        return action.refusal(known if isinstance(action, ModelAction) else self)

    def forbidden(self, action: ModelAction) -> str | None:
        """Why the model cannot take this kind of action, wherever it is aimed."""
        if type(action) not in self.hooks.actions:
            return f"This scenario's rules have no {type(action).__name__} action."
        model = self.models.get(action.model)
        if model is None or not model.on_table:
            return f"There is no model {action.model!r} on the table."
        if isinstance(action, EnemyAction):
            target = self.models.get(action.target)
            if target is None or not target.on_table or not model.opposes(target):
                return f"There is no enemy {action.target!r} on the table."
        if isinstance(action, ItemAction) and action.item not in self.items:
            return f"There is no item {action.item!r}."
        for forbid in self.hooks.forbids:
            if reason := forbid(self, model, action):
                return reason
        return None

    def apply(self, action: Action) -> list[Event]:
        """Do the action and all that follows from it, up to the next decision."""
        if reason := self.refusal(action):
            raise Refused(reason)
        self._events = []
        self._answers = []
        self._answers_used = 0
        self._already_told = 0
        self._reacted_to = 0
        pending = self.state.pending
        if pending and isinstance(action, Answer):
            self._answers = [*pending.answers, action.value]
            self._already_told = pending.events_told
            action = pending.action
            self.state = pending.before.copy()
        may_suspend = self.hooks.asks_players or not isinstance(self.dice, SeededDice)
        before = self.state.copy() if may_suspend else self.state
        try:
            self._perform(action)
        except _Suspended as wait:
            self.state.pending = Pending(wait.question, action, before, tuple(self._answers), len(self._events))
        return self._events[self._already_told :]

    def _perform(self, action: Action) -> None:
        if isinstance(action, ModelAction):
            for before in self.hooks.before_action:
                before(self, self.models[action.model], action)
        action.perform(self)
        for after in self.hooks.after_action:
            after(self, action)
        carry_on(self)

    # The rest is for rules, while an action is being performed.

    def tell(self, event: Event) -> None:
        """Add an event to those that `apply` returns, and let any watcher hear it."""
        self._events.append(event)
        if self.watcher and len(self._events) > self._already_told:
            self.watcher(event)

    def news(self) -> list[Event]:
        """What has been told since this was last asked."""
        news = self._events[self._reacted_to :]
        self._reacted_to = len(self._events)
        return news

    def ask(self, question: Question) -> int:
        """A player's choice in mid-action. The rule's module must set `Hooks.asks_players`."""
        return self._answer(question) if question.side in self.scenario.players else question.answers[0]

    def pick(self, purpose: str, chances: Mapping[str, int]) -> int:
        """The number of one of these, drawn as likely as its count. At a real table, the players say which it is."""
        if len(chances) == 1:
            return 0
        if self.has_real_dice:
            face = self._rolled(purpose, None, len(chances))
            answers = tuple(range(1, len(chances) + 1))
            question = Question(self.state.turn.side, f"{purpose}: which is it?", answers, tuple(chances), "By chance")
            return (face or self._answer(question)) - 1
        (face,) = self.roll(purpose, None, sides=sum(chances.values()))
        return bisect_left(list(accumulate(chances.values())), face)

    def _answer(self, question: Question) -> int:
        if self._answers_used == len(self._answers):
            raise _Suspended(question)
        self._answers_used += 1
        return self._answers[self._answers_used - 1]

    def roll(self, purpose: str, model: Model | None, count: int = 1, sides: int = 6) -> tuple[int, ...]:
        """So many dice. With real ones, the action is suspended until each face is given."""
        return tuple(self._die(purpose, model, sides, number, count) for number in range(1, count + 1))

    def _rolled(self, purpose: str, model: Model | None, sides: int) -> int | None:
        is_new = self._answers_used == len(self._answers)
        if is_new and (face := self.dice.roll(purpose, model.id if model else "", sides)):
            self._answers.append(face)
            self._answers_used += 1
            return face
        return None

    def _die(self, purpose: str, model: Model | None, sides: int, number: int, count: int) -> int:
        if face := self._rolled(purpose, model, sides):
            return face
        whose = f" for {model.name}" if model else ""
        which = f" (die {number} of {count})" if count > 1 else ""
        text = f"{purpose}: roll a d{sides}{whose}{which}."
        side = model.side if model else self.state.turn.side
        return self._answer(Question(side, text, tuple(range(1, sides + 1))))


class _Trial(Game):
    def _answer(self, question: Question) -> int:
        return question.answers[0]


class Beat(NamedTuple):
    """An event, and the table just after it."""

    event: Event
    game: Game


def remembered(work: F) -> F:
    """For a function of the table, and of plain values or models. It must not read the turn."""

    @wraps(work)
    def recall(game: Game, *given: Any) -> Any:
        memory = game.remembered
        if memory is None:
            return work(game, *given)
        key = work, given
        found = memory.get(key, _NOT_KNOWN)
        if found is _NOT_KNOWN:
            found = memory[key] = work(game, *given)
        return found

    return cast(F, recall)
