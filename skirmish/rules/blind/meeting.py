"""A Move that runs into an unseen enemy just stops."""

from itertools import pairwise

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.areas import Areas
from skirmish.geometry.shapes import SLACK, Point, Shape, cut, length
from skirmish.rules.core.movement import back_off


def stop_on_meeting(game: Game, model: Model, path: tuple[Point, ...]) -> tuple[Point, ...]:
    """The path, cut short just before the first unseen enemy in its way."""
    if model.side not in game.scenario.players:
        return path
    known = game.view(side=model.side)
    unseen = [enemy for enemy in game.state.enemies(model) if not known.models[enemy.id].on_table]
    bases = Areas.of([Shape.circle(*enemy.at, enemy.radius) for enemy in unseen])
    gone = 0.0
    for start, end in pairwise(path):
        free = bases.free_run(start, end, model.radius - 2 * SLACK)
        if free < length((start, end)):
            return back_off(game, model, cut(path, max(0.0, gone + free - 0.1)))
        gone += free
    return path
