"""The way to a point on which a model is lit for the fewest inches."""

from itertools import pairwise
from typing import NamedTuple

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.engine.terrain import SOLID
from skirmish.geometry.areas import Areas
from skirmish.geometry.jit import Records
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import Point, Shape, length
from skirmish.geometry.trails import cheapest_trail, toll_along
from skirmish.rules.core.movement import Move, no_room, search_limit
from skirmish.rules.overlays.probe import Probe

LIT_TOLL = 50.0  # an inch in the light is worth this much of a way round


class Trail(NamedTuple):
    """A way across the table, with its length and how much of that is lit."""

    path: tuple[Point, ...]
    inches: float
    lit_inches: float


class DarkestRoute(NamedTuple):
    """Where the model could stand and would be lit, by spot, and two ways to its goal if any."""

    lattice: Lattice
    free: Records
    lit: Records
    darkest: Trail | None = None
    shortest: Trail | None = None
    refusal: str | None = None


def darkest_route(game: Game, model: Model, goal: Point | None) -> DarkestRoute:
    """As if the model had put out its own lights, since with one burning every way is lit."""
    game = game.copy()
    model = game.models[model.id]
    for item in game.state.carried(model):
        item.lit = False
    probe = Probe(game, model)
    found = DarkestRoute(probe.lattice, probe.free, probe.lit["grade"] > 0)
    if not goal:
        return found
    if refusal := no_room(game, model, goal):
        return found._replace(refusal=refusal)
    lit = found.lit.astype(float)

    def measured(path: tuple[Point, ...]) -> Trail:
        return Trail(path, length(path), sum(toll_along(probe.lattice, lit, *leg) for leg in pairwise(path)))

    corners = Shape.rect(0, 0, *game.scenario.table).points
    rim = Shape.line(corners + corners[:1])
    enemies = [Shape.circle(*enemy.at, enemy.radius) for enemy in game.state.enemies(model)]
    field = game.battlefield
    solids = Areas.of([*field.shapes(*SOLID, opened=game.state.open_doors), *field.heights.edges, *enemies, rim])
    tolls = 1 + LIT_TOLL * lit
    direct = Move(model.id, goal).route(game, 4 * search_limit(model, goal))  # it finds gaps that a lattice misses
    ways = direct.path if direct else (), cheapest_trail(probe.lattice, tolls, solids, model.radius, model.at, goal)
    trails = [measured(path) for path in ways if path]
    if not trails:
        return found._replace(refusal=f"{model.name} has no way there.")
    darkest = min(trails, key=lambda trail: trail.inches + LIT_TOLL * trail.lit_inches)
    return found._replace(darkest=darkest, shortest=trails[0])
