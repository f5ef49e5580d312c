"""Flashlights and their batteries."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from skirmish.engine.actions import ItemAction
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import verbs
from skirmish.rules.core.changes import tell_item
from skirmish.rules.strange_aeons.settings import BATTERY_CHECKS, BATTERY_DIES_ON

BATTERY = "Battery"


def check_batteries(game: Game) -> None:
    """As a turn starts, roll for each flashlight that is on and due a roll. It may die."""
    for item in game.items.values():
        if not (item.lit and item.bearer and item.has("battery")):
            continue
        bearer = game.models[item.bearer]
        dies_on = game[BATTERY_DIES_ON]
        if bearer.on_table and (bearer.side == game.state.turn.side or game[BATTERY_CHECKS] == "every-turn"):
            (face,) = game.roll(BATTERY, bearer)
            text = say("{}'s {} {}.", bearer, item.gear.words, "dies" if face <= dies_on else "holds")
            game.tell(Rolled(text, bearer.id, BATTERY, (face,), f"dies on {dies_on}", dies_on + 1))
            if face <= dies_on:
                item.lit = False
                item.fault = "dead"
                tell_item(game, item)


@dataclass(frozen=True)
class Switch(ItemAction):
    """Turn a flashlight on or off."""

    verb = verbs.LIGHT
    purpose = Purpose.TEND_A_LIGHT

    @classmethod
    def suits(cls, item: Item) -> bool:
        return item.has("battery")

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, item.id) for item in game.state.held(model) if cls.suits(item))

    def label(self, game: Game) -> str:
        item = game.items[self.item]
        return f"Switch {'off' if item.lit else 'on'} the {item.gear.words}"

    def refusal(self, game: Game) -> str | None:
        model, item = game.models[self.model], game.items[self.item]
        if self not in self.options(game, model):
            return f"That is not a flashlight in {model.name}'s hand."
        return f"The {item.gear.words} is {item.fault}." if item.fault else None

    def perform(self, game: Game) -> None:
        item = game.items[self.item]
        item.lit = not item.lit
        text = say("{} switches {} the {}.", game.models[self.model], "on" if item.lit else "off", item.gear.words)
        tell_item(game, item, text)
