"""What a player means to do. Each rule brings its own actions, built on these."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self

if TYPE_CHECKING:
    from skirmish.engine.game import Game
    from skirmish.engine.state import Model


class Refused(Exception):
    """An action that the rules do not allow; the message says why."""


@dataclass(frozen=True)
class Action:
    def refusal(self, game: Game) -> str | None:
        """What is particular to this action. `Game.refusal` is the whole answer."""
        return None

    def perform(self, game: Game) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Begin(Action):
    """Go to deployment or, if there is none, roll off and open the first turn."""

    def refusal(self, game: Game) -> str | None:
        return "The game has already begun." if game.state.to_deploy is not None else game.scenario.unplayable

    def perform(self, game: Game) -> None:
        game.state.to_deploy = tuple(number for number, side in enumerate(game.scenario.sides) if side.deploy)
        game.state.turn.over = True


@dataclass(frozen=True)
class EndTurn(Action):
    def perform(self, game: Game) -> None:
        game.state.to_deploy = (game.state.to_deploy or ())[1:]
        game.state.turn.over = True


@dataclass(frozen=True)
class Answer(Action):
    """Answers the question that a suspended action has asked."""

    value: int


@dataclass(frozen=True)
class ModelAction(Action):
    model: str

    cost: ClassVar[int] = 1
    while_fallen: ClassVar[bool] = False
    while_shaken: ClassVar[bool] = False

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        """The forms of this action worth offering, legal or not. Those aimed at a point offer none."""
        return ()

    def label(self, game: Game) -> str:
        return type(self).__name__


@dataclass(frozen=True)
class PlainAction(ModelAction):
    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id),)


@dataclass(frozen=True)
class EnemyAction(ModelAction):
    target: str

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, enemy.id) for enemy in game.state.enemies(model))

    def label(self, game: Game) -> str:
        return f"{type(self).__name__} {game.models[self.target].name}"


@dataclass(frozen=True)
class ItemAction(ModelAction):
    item: str
