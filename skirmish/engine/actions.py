"""What a player means to do. Each rule brings its own actions, built on these."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Self

from skirmish.engine.outcomes import Possibility, headlines, rolled_out
from skirmish.engine.previews import Preview, Remark, percent, title
from skirmish.engine.verbs import AimedAt, Purpose, Verb
from skirmish.geometry.shapes import Point

if TYPE_CHECKING:
    from skirmish.engine.game import Game
    from skirmish.engine.scenario import Scenario
    from skirmish.engine.state import Item, Model

MOST_OUTCOMES_SHOWN = 4
ACTION_KINDS: dict[str, type[Action]] = {}  # by name, for reading records


class Refused(Exception):
    """An action that the rules do not allow; the message says why."""


@dataclass(frozen=True)
class Action:
    """A decision, as plain data. `Game.apply` carries it out."""

    def __init_subclass__(cls) -> None:
        if ACTION_KINDS.get(cls.__name__, cls).__module__ != cls.__module__:
            raise ValueError(f"there is already an action called {cls.__name__}, and records know it by that name")
        ACTION_KINDS[cls.__name__] = cls

    def refusal(self, game: Game) -> str | None:
        """What is particular to this action. `Game.refusal` is the whole answer."""
        return None

    def perform(self, game: Game) -> None:
        """Change the game, and tell it what happened. Only `Game.apply` and trials call this."""
        raise NotImplementedError


@dataclass(frozen=True)
class Begin(Action):
    """Go to deployment or, if there is none, roll off and open the first turn."""

    def refusal(self, game: Game) -> str | None:
        if game.state.to_deploy is not None:
            return "The game has already begun."
        return game.scenario.unplayable

    def perform(self, game: Game) -> None:
        game.state.to_deploy = tuple(side for side in game.scenario.players if game.scenario.sides[side].deploy)
        for hook in game.hooks.begins:
            hook(game)
        game.state.turn.over = True


@dataclass(frozen=True)
class EndTurn(Action):
    """End the turn, or the side's deployment."""

    def perform(self, game: Game) -> None:
        game.state.to_deploy = (game.state.to_deploy or ())[1:]
        game.state.turn.over = True


@dataclass(frozen=True)
class Answer(Action):
    """Answers the question that a suspended action has asked."""

    value: int


@dataclass(frozen=True)
class ModelAction(Action):
    """Something that one model does. The window, the computer, the lab and the sheets all learn of it from here."""

    model: str

    verb: ClassVar[Verb | None] = None  # none: it has no button
    aimed_at: ClassVar[AimedAt] = AimedAt.NOTHING
    purpose: ClassVar[Purpose] = Purpose.ANYTHING
    leaves_mark: ClassVar[str | None] = None  # the condition that it is taken for
    cost: ClassVar[int] = 1
    while_fallen: ClassVar[bool] = False
    while_shaken: ClassVar[bool] = False

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        """Whether a scenario that uses its module has this action."""
        return True

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        """The forms of this action worth offering, legal or not. One that needs a point has the model's own."""
        return ()

    @classmethod
    def candidates(cls, game: Game, model: Model) -> Iterable[Self]:
        """Its options, each aimed at a spread of points if it needs one. An agent can choose among these."""
        return [action for option in cls.options(game, model) for action in option.spread(game)]

    @classmethod
    def legal_candidates(cls, game: Game, model: Model) -> Iterable[Self]:
        """Those that the validator allows. The game is the side's own view, and is waiting for an action."""
        legal: list[Self] = []
        for option in cls.options(game, model):
            if not game.forbidden(option):
                legal += [action for action in option.spread(game) if not action.refusal(game)]
        return legal

    def spread(self, game: Game) -> Iterable[Self]:
        """The same action at each point worth trying, if it is aimed at one."""
        return (self,)

    @property
    def subject(self) -> str | None:
        """The model that it is done to, if there is one."""
        return None

    def aimed(self, point: Point) -> Self:
        """The same action at another point, if it is aimed at one."""
        return self

    def reach(self, game: Game) -> float | None:
        """How far from the model's base that point may be, if there is a limit to show."""
        return None

    def label(self, game: Game) -> str:
        """This form of it, in a few words."""
        return type(self).__name__

    def outcomes(self, game: Game) -> list[Possibility]:
        """How it can turn out. An action that knows its own odds may leave out those that do no good."""
        return rolled_out(game, self)

    def preview(self, game: Game) -> Preview:
        """What to show before it is taken. It is asked only of a legal action."""
        found = Preview([title(self.label(game))], self)
        if not self.cost:
            return found
        outcomes = self.outcomes(game)
        if not outcomes[0].is_exact:
            found.slow_lines = partial(_what_could_happen, game.copy(), self)
        elif len(outcomes) > 1:
            found.lines += _what_could_happen(game, self)
        else:
            found.after = outcomes[0].table
            found.shows_light = True
        return found


def _what_could_happen(game: Game, action: Action) -> list[Remark]:
    chances, is_exact = headlines(game, action)
    listed = list(chances.items())
    if len(listed) > MOST_OUTCOMES_SHOWN:
        rest = sum((chance for _, chance in listed[MOST_OUTCOMES_SHOWN - 1 :]), Fraction())
        listed[MOST_OUTCOMES_SHOWN - 1 :] = [("Something else.", rest)]
    about = "" if is_exact else "about "
    return [Remark(words or "Nothing happens.", figure=about + percent(chance)) for words, chance in listed]


@dataclass(frozen=True)
class PlainAction(ModelAction):
    """One that needs nothing but its model."""

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id),)


@dataclass(frozen=True)
class EnemyAction(ModelAction):
    """One that is aimed at an enemy."""

    target: str

    aimed_at: ClassVar[AimedAt] = AimedAt.ENEMY

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, enemy.id) for enemy in game.state.enemies(model))

    @property
    def subject(self) -> str:
        return self.target

    def label(self, game: Game) -> str:
        return f"{type(self).__name__} {game.models[self.target].name}"


@dataclass(frozen=True)
class ItemAction(ModelAction):
    """One that is done with a piece of gear, or to one."""

    item: str

    @classmethod
    def suits(cls, item: Item) -> bool:
        """Whether it could be done with such an item at all, whoever had it."""
        return True

    @property
    def puts_away(self) -> tuple[str, ...]:
        """The items that the model would have to let go of."""
        return ()


@dataclass(frozen=True)
class AimedItemAction(ItemAction):
    """One that aims a piece of gear at a point, while the model stays where it is."""

    at: Point

    aimed_at: ClassVar[AimedAt] = AimedAt.POINT

    def aimed(self, point: Point) -> Self:
        return type(self)(self.model, self.item, point)
