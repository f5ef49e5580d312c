"""The few routes that are worth a model's thought."""

from skirmish.ai.approach import Approach, Destination, approach_to
from skirmish.ai.destinations import destination_of, other_destination_of, quarry_among
from skirmish.ai.position import Position
from skirmish.engine.state import Model

WORTH_CHASING = 0.05  # the least stake


class Ways:
    """A model's routes: to its errand, to another, to the nearest enemy and to the one that the race turns on."""

    def __init__(self, position: Position, model: Model) -> None:
        game = position.game

        def way_to(destination: Destination | None) -> Approach | None:
            return approach_to(game, model, destination) if destination else None

        enemies = game.state.enemies(model)
        self.destination = first = destination_of(game, model)
        self.errand = way_to(first) if first and first.job else None
        self.other = way_to(other_destination_of(game, model))
        self.enemy = way_to(first if first and not first.job else quarry_among(game, model, enemies))
        runner = max(enemies, key=position.stake_of, default=None)
        self.stake = position.stake_of(runner) if runner else 0.0
        self.runner = way_to(quarry_among(game, model, [runner])) if runner and self.stake > WORTH_CHASING else None

    @property
    def first(self) -> Approach | None:
        """The one that it would take if it thought no further. None if it has only to wait."""
        return (self.errand or self.enemy) if self.destination else None
