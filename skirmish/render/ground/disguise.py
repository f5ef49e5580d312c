"""Secret doors, made to look like the walls that they are in."""

from dataclasses import replace
from functools import lru_cache

import shapely

from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.terrain import Piece, Terrain
from skirmish.geometry.shapes import Shape
from skirmish.rules.core.doors import knows_of

TOUCHING = 0.01  # inches


def secret_at_first(scenario: Scenario) -> Doors:
    """The doors that look like wall as the game opens."""
    return frozenset(number for number, piece in enumerate(scenario.terrain) if piece.secret and not piece.open)


def unfound_doors(game: Game) -> Doors:
    """The doors that still look like wall."""
    return game.state.secret_doors - game.state.open_doors


def doors_known_to(game: Game, side: int | None) -> Doors:
    """Of those, the ones that this side has been told of."""
    return frozenset(door for door in unfound_doors(game) if knows_of(game, side, door))


def disguised(scenario: Scenario, doors: Doors) -> tuple[Piece, ...]:
    """The terrain with each of those doors made wall, and run into its neighbours so that no joint betrays it."""
    return _disguised(scenario.terrain, doors) if doors else scenario.terrain


@lru_cache(8)
def _disguised(terrain: tuple[Piece, ...], doors: Doors) -> tuple[Piece, ...]:
    pieces = [piece for number, piece in enumerate(terrain) if number not in doors]
    for door in sorted(doors):
        shape = terrain[door].shape
        walls = [each for each in pieces if each.kind is Terrain.WALL and each.shape.core.dwithin(shape.core, TOUCHING)]
        wall = Piece(Terrain.WALL, shape, look=walls[0].look if walls else None, height=terrain[door].height)
        place = pieces.index(walls[0]) if walls else len(pieces)
        for neighbour in walls:
            if (neighbour.look, neighbour.height) == (wall.look, wall.height) and (
                whole := _joined(wall.shape, neighbour.shape)
            ):
                wall = replace(wall, shape=whole, id=wall.id or neighbour.id, name=wall.name or neighbour.name)
                pieces.remove(neighbour)
        pieces.insert(place, wall)
    return tuple(pieces)


def _joined(one: Shape, other: Shape) -> Shape | None:
    """As one line with no needless corner, if they are lines that meet end to end."""
    if one.outline.area or other.outline.area:
        return None
    line = shapely.line_merge(shapely.union(shapely.snap(one.core, other.core, TOUCHING), other.core))
    if not isinstance(line, shapely.LineString):
        return None
    return Shape.line(tuple((x, y) for x, y in line.normalize().simplify(TOUCHING).coords))
