"""Pointing a beam that a model carries, such as a bullseye lantern's."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from skirmish.engine.actions import AimedItemAction
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview, title
from skirmish.engine.sayings import Words, say
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Item, Model
from skirmish.engine.verbs import Purpose, Verb
from skirmish.geometry.shapes import Point, bearing
from skirmish.rules.core.changes import tell_item

SHONE = "pointed a beam"
MOST_TURNINGS = 2  # in a turn: one before moving, and one after


@dataclass(frozen=True)
class Shine(AimedItemAction):
    """Point a beam that is in hand. It takes no action, and the beam keeps its direction as the model moves."""

    cost: ClassVar[int] = 0
    verb = Verb("Shine", "", "flashlight", "Point a beam. It takes no action.", "It holds no beam.", "portable", 72)
    purpose = Purpose.POINT_A_BEAM

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        issued = *scenario.lights, *(each for recruit in scenario.recruits.values() for each in recruit.gear)
        return any(each.gear.is_beam and "fixed" not in each.gear.traits for each in issued)

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, item.id, bearing(model.at, item.heading, 1)) for item in beams_of(game, model))

    def spread(self, game: Game) -> Iterable[Self]:
        return [self.aimed(bearing(game.models[self.model].at, n * math.tau / 8, 6)) for n in range(8)]

    def label(self, game: Game) -> str:
        return f"Point the {game.items[self.item].gear.words}"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if game.items[self.item] not in beams_of(game, model):
            return f"That is not a lit beam in {model.name}'s hand."
        if not all(map(math.isfinite, self.at)) or self.at == model.at:
            return "Choose a direction."
        is_spent = game.state.turn.tally.get((model.id, SHONE), 0) >= MOST_TURNINGS
        return "A beam can be pointed only twice in a turn." if is_spent else None

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        item = game.items[self.item]
        tally = game.state.turn.tally
        tally[model.id, SHONE] = tally.get((model.id, SHONE), 0) + 1
        point(game, item, model.at, self.at, say("{} points the {}.", model, item.gear.words))

    def preview(self, game: Game) -> Preview:
        return Preview([title(self.label(game))], self, self.outcomes(game)[0].table, shows_light=True)


def beams_of(game: Game, model: Model) -> list[Item]:
    """The lit beams in its hands."""
    return [item for item in game.state.held(model) if item.lit and item.gear.is_beam]


def point(game: Game, item: Item, start: Point, end: Point, text: Words = "") -> None:
    """Turn a beam to lie along that line."""
    item.heading = math.atan2(end[1] - start[1], end[0] - start[0])
    tell_item(game, item, text)
