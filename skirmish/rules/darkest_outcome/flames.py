"""Lighting and dousing."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from skirmish.engine.actions import ItemAction, ModelAction
from skirmish.engine.events import Acted
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import verbs
from skirmish.rules.core.changes import at_feet, called, drop, mark, tell_item, unmark
from skirmish.rules.core.contact import can_reach, foes_in_contact
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.settings import ACTIONS, REACH
from skirmish.rules.darkest_outcome.hands import within_reach
from skirmish.rules.darkest_outcome.settings import FLINT_NOMINATIONS

STRIKING = "striking a light"


@dataclass(frozen=True)
class FlameAction(ItemAction):
    """Done to a flame that is in hand or lying within reach."""

    on_lit: ClassVar[bool] = False

    verb = verbs.LIGHT
    purpose = Purpose.TEND_A_LIGHT

    @classmethod
    def suits(cls, item: Item) -> bool:
        return item.has("flame") and item.lit == cls.on_lit

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        near = game.state.held(model) + within_reach(game, model)
        return (cls(model.id, item.id) for item in near if cls.suits(item))

    def label(self, game: Game) -> str:
        return f"{type(self).__name__} {called(game, game.items[self.item])}"

    def refusal(self, game: Game) -> str | None:
        model, item = game.models[self.model], game.items[self.item]
        if self in self.options(game, model):
            return f"The {item.gear.words} is {item.fault}." if item.fault else None
        return f"That is not {'a lit' if self.on_lit else 'an unlit'} flame within {model.name}'s reach."

    def set_alight(self, game: Game) -> None:
        """Light the item, and say who did."""
        item = game.items[self.item]
        item.lit = True
        tell_item(game, item, say("{} lights {}.", game.models[self.model], called(game, item)))


@dataclass(frozen=True)
class Light(FlameAction):
    """Light a flame from another that is burning within reach."""

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        has_flame = any(_lends_flame(game, model, item) for item in game.items.values())
        return super().refusal(game) or (None if has_flame else f'There is no flame within {game[REACH]:g}".')

    def perform(self, game: Game) -> None:
        self.set_alight(game)


def _lends_flame(game: Game, model: Model, item: Item) -> bool:
    if not (item.lit and item.has("flame")):
        return False
    if item.bearer is None:
        return can_reach(game, model, item.at)
    bearer = game.models[item.bearer]
    return bearer.on_table and can_reach(game, model, bearer.at, bearer.radius)


@dataclass(frozen=True)
class Strike(FlameAction):
    """A whole nomination with flint and steel. Any other action loses the progress."""

    purpose = Purpose.HANDLE_GEAR

    def label(self, game: Game) -> str:
        return f"Strike flint for the {game.items[self.item].gear.words}"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if not any(item.has("strikes") for item in game.state.carried(model)):
            return f"{model.name} has no flint and steel."
        if actions_left(game, model) < game[ACTIONS]:
            return "Flint and steel takes a whole nomination."
        return f"{model.name} is in a fight." if foes_in_contact(game, model) else super().refusal(game)

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        game.state.turn.actions_left[model.id] = 0
        game.tell(Acted(say("{} works at the flint and steel.", model), model.id))
        done = model.marks.get(STRIKING, 0) + 1
        if done < game[FLINT_NOMINATIONS]:
            mark(game, model, STRIKING)
            model.marks[STRIKING] = done
        else:
            unmark(game, model, STRIKING)
            self.set_alight(game)


def lose_the_spark(game: Game, model: Model, action: ModelAction) -> None:
    """Any other action that is not free undoes the work with flint and steel."""
    if action.cost and not isinstance(action, Strike):
        unmark(game, model, STRIKING)


@dataclass(frozen=True)
class Douse(FlameAction):
    """Put out a flame."""

    on_lit: ClassVar[bool] = True

    def refusal(self, game: Game) -> str | None:
        item = game.items[self.item]
        return f"The {item.gear.words} cannot be put out." if item.has("unquenchable") else super().refusal(game)

    def perform(self, game: Game) -> None:
        item = game.items[self.item]
        item.lit = False
        tell_item(game, item, say("{} douses {}.", game.models[self.model], called(game, item)))


@dataclass(frozen=True)
class Crack(ItemAction):
    """Crack a sunstick and drop it."""

    verb = verbs.LIGHT
    purpose = Purpose.TEND_A_LIGHT

    @classmethod
    def suits(cls, item: Item) -> bool:
        return item.has("cracks")

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, item.id) for item in game.state.carried(model) if cls.suits(item))

    def label(self, game: Game) -> str:
        return f"Crack and drop a {game.items[self.item].gear.words}"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        return None if self in self.options(game, model) else f"That is not a sunstick that {model.name} carries."

    def perform(self, game: Game) -> None:
        model, item = game.models[self.model], game.items[self.item]
        item.lit = True
        drop(game, item, at_feet(model), say("{} cracks a {} and drops it.", model, item.gear.words))
