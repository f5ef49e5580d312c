"""Two hands, and the three forms of Swap: take, set down and pass."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from skirmish.engine.actions import ItemAction
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model
from skirmish.engine.terrain import Terrain
from skirmish.engine.verbs import Purpose, Verb
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.changes import at_feet, drop, tell_item
from skirmish.rules.core.contact import can_reach
from skirmish.rules.core.settings import REACH
from skirmish.rules.darkest_outcome.settings import HANDS

ONE_ARMED = "one-armed"
NO_ARMS = "no-arms"
SWAP = Verb(
    "Swap",
    "W",
    "trade",
    "Draw, pick up, set down or pass something.",
    "There is nothing to swap.",
    place=80,
    opens_a_list=True,
)


def hands_of(game: Game, model: Model) -> int:
    """The usual number, less any that it has lost."""
    return max(0, game[HANDS] - model.has(ONE_ARMED) - model.has(NO_ARMS))


def fill_hands(game: Game) -> None:
    """Lit lights come first, since they cannot be stowed; then gear in the order listed."""
    for model in game.models.values():
        free = hands_of(game, model)
        for item in sorted(game.state.carried(model), key=lambda item: not item.lit):
            item.held = item.gear.hands <= free and not item.has("cracks")
            if item.held:
                free -= item.gear.hands
            else:
                item.lit = False


def free_hands(game: Game, model: Model) -> int:
    """How many are holding nothing."""
    return hands_of(game, model) - sum(item.gear.hands for item in game.state.held(model))


def can_be_held(item: Item) -> bool:
    """Whether it is a thing to take in hand, set down or pass. Fixtures and sunsticks are not."""
    return bool(item.gear.hands) and not item.has("fixed") and not item.has("cracks")


def within_reach(game: Game, model: Model) -> list[Item]:
    """Loose items that the model can touch. What lies in a pit is past reaching."""
    arm = model.radius + game[REACH] + SLACK
    near = [i for i in game.state.loose() if math.dist(i.at, model.at) <= arm and can_reach(game, model, i.at)]
    return [item for item in near if game.battlefield.areas(Terrain.PIT).at(item.at, SLACK) < 0]


@dataclass(frozen=True)
class Take(ItemAction):
    """Take in hand something stowed or lying near. What it replaces is stowed, or set down if alight."""

    instead_of: tuple[str, ...] = ()

    verb = SWAP
    purpose = Purpose.TAKE_IN_HAND

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        held = [item for item in game.state.held(model) if item.gear.hands]
        stowed = [item for item in game.state.carried(model) if not item.held]
        for item in filter(can_be_held, stowed + within_reach(game, model)):
            short = item.gear.hands - free_hands(game, model)
            for count in range(len(held) + 1):
                ways = [way for way in combinations(held, count) if sum(each.gear.hands for each in way) >= short]
                yield from (cls(model.id, item.id, tuple(each.id for each in way)) for way in ways)
                if ways:
                    break

    def label(self, game: Game) -> str:
        item = game.items[self.item]
        replaced = " and ".join(game.items[each].gear.words for each in self.instead_of)
        label = f"{'Draw' if item.bearer else 'Pick up'} the {item.gear.words}"
        return f"{label} for the {replaced}" if replaced else label

    def refusal(self, game: Game) -> str | None:
        model, item = game.models[self.model], game.items[self.item]
        offers = [offer for offer in self.options(game, model) if offer.item == self.item]
        if not offers:
            return f"{model.name} cannot take the {item.gear.words} in hand from here."
        if not any(set(offer.instead_of) == set(self.instead_of) for offer in offers):
            return f"{model.name} must free just enough hands for the {item.gear.words}."
        return None

    def perform(self, game: Game) -> None:
        model, item = game.models[self.model], game.items[self.item]
        for old in (game.items[each] for each in self.instead_of):
            if old.lit and old.has("flame"):
                SetDown(model.id, old.id).perform(game)
            else:
                old.held = old.lit = False
                tell_item(game, old, say("{} stows the {}.", model, old.gear.words))
        verb = "draws" if item.bearer else "picks up"
        item.bearer = model.id
        item.held = True
        tell_item(game, item, say("{} {} the {}.", model, verb, item.gear.words))

    @property
    def puts_away(self) -> tuple[str, ...]:
        return self.instead_of


@dataclass(frozen=True)
class SetDown(ItemAction):
    """Put a light on the ground, still burning."""

    verb = SWAP
    purpose = Purpose.HANDLE_GEAR

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, item.id) for item in game.state.held(model) if item.gear.light and can_be_held(item))

    def label(self, game: Game) -> str:
        return f"Set down the {game.items[self.item].gear.words}"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        return None if self in self.options(game, model) else f"That is not a light in {model.name}'s hand."

    def perform(self, game: Game) -> None:
        model, item = game.models[self.model], game.items[self.item]
        drop(game, item, at_feet(model), say("{} sets down the {}.", model, item.gear.words))


@dataclass(frozen=True)
class Pass(ItemAction):
    """Hand something to a friend within reach."""

    friend: str

    verb = SWAP
    purpose = Purpose.HANDLE_GEAR

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        items = [item for item in game.state.held(model) if can_be_held(item)]
        for friend in game.state.friends(model):
            if friend.standing and can_reach(game, model, friend.at, friend.radius):
                yield from (cls(model.id, item.id, friend.id) for item in items)

    def label(self, game: Game) -> str:
        return f"Pass the {game.items[self.item].gear.words} to {game.models[self.friend].name}"

    def refusal(self, game: Game) -> str | None:
        if self not in self.options(game, game.models[self.model]):
            return "Only something in hand can be passed, and only to a standing friend within reach."
        friend = game.models[self.friend]
        has_room = free_hands(game, friend) >= game.items[self.item].gear.hands
        return None if has_room else f"{friend.name} has no hand free."

    def perform(self, game: Game) -> None:
        item = game.items[self.item]
        giver = game.models[self.model]
        friend = game.models[self.friend]
        item.bearer = friend.id
        tell_item(game, item, say("{} passes the {} to {}.", giver, item.gear.words, friend))
