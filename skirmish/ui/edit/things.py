"""Whatever can be picked up on the table, each known by the path to its entry in the file."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import shapely

from skirmish.engine.scenario import Scenario
from skirmish.engine.terrain import Piece, Terrain
from skirmish.files.editing.drafts import Values
from skirmish.files.scenario.schema import SHAPES
from skirmish.geometry.shapes import Point, Shape
from skirmish.ui.edit.whereabouts import P, Placed, with_points_moved

Ref = tuple[Any, ...]  # as ("terrain", 3), ("sides", 1, "models", 2) or ("sides", 1, "deploy")
MARKER = 0.4  # the radius by which a light or an objective is picked up
WALLS = Terrain.WALL, Terrain.DOOR, Terrain.WINDOW


def is_model(ref: Ref) -> bool:
    """It is in a side's list of models."""
    return "models" in ref


def is_placed(ref: Ref) -> bool:
    """It is a model or an objective, either of which the dice can place."""
    return is_model(ref) or ref[0] == "objectives"


def placed_at(scenario: Scenario, ref: Ref) -> Placed:
    """The model or the objective at that path."""
    found: Placed = scenario.sides[ref[1]].models[ref[3]] if is_model(ref) else scenario.objectives[ref[1]]
    return found


def is_spot(ref: Ref) -> bool:
    """It has a place, and no shape of its own."""
    return is_model(ref) or ref[0] in ("lights", "objectives")


def is_backdrop(scenario: Scenario, ref: Ref) -> bool:
    """A floor or a zone of any kind: a drag on it draws a box, unless it is selected."""
    return "deploy" in ref or (ref[0] == "terrain" and scenario.terrain[ref[1]].kind in (Terrain.FLOOR, Terrain.ZONE))


def things_in(scenario: Scenario) -> dict[Ref, Shape]:
    """Terrain, lights, objectives, models and deployment zones, with the shape of each."""
    found: dict[Ref, Shape] = {("terrain", n): piece.shape for n, piece in enumerate(scenario.terrain)}
    found |= {("lights", n): Shape.circle(*light.at, MARKER) for n, light in enumerate(scenario.lights) if light.at}
    found |= {("objectives", n): Shape.circle(*each.at, MARKER) for n, each in enumerate(scenario.objectives)}
    for number, side in enumerate(scenario.sides):
        for n, model in enumerate(side.listed):
            found["sides", number, "models", n] = Shape.circle(*model.at, model.radius)
        if side.deploy:
            found["sides", number, "deploy"] = side.deploy
    return found


def things_at(things: Mapping[Ref, Shape], spot: Point, reach: float) -> list[Ref]:
    """The likeliest meant first: models and lights, then lines, then areas from the smallest."""
    near = [ref for ref, shape in things.items() if shape.comes_within(spot, reach)]
    return sorted(near, key=lambda ref: (not is_spot(ref), things[ref].outline.area, things[ref].distance(spot)))


def things_within(things: Mapping[Ref, Shape], a: Point, b: Point) -> list[Ref]:
    """Wholly inside the box with those corners. Of a spot, only the middle need be."""
    box = shapely.MultiPoint([a, b]).envelope
    return [ref for ref, shape in things.items() if box.covers(shape.core if is_spot(ref) else shape.outline)]


def middle_of(shapes: list[Shape]) -> Point:
    """The centre of the box that holds them all."""
    lefts, tops, rights, bottoms = zip(*(shape.bounds for shape in shapes), strict=True)
    return (min(lefts) + max(rights)) / 2, (min(tops) + max(bottoms)) / 2


def shifted(shape: Shape, by: Point) -> Shape:
    """Moved by so many inches east and south, and rounded to four places."""
    return replace(shape, points=tuple((round(x + by[0], 4), round(y + by[1], 4)) for x, y in shape.points))


def turned(shape: Shape, about: Point, degrees: float) -> Shape:
    """Clockwise as seen on the table, and rounded to four places."""
    spin = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    pivot = complex(*about)
    points = ((complex(*point) - pivot) * spin + pivot for point in shape.points)
    return replace(shape, points=tuple((round(point.real, 4), round(point.imag, 4)) for point in points))


def rearranged(scenario: Scenario, shapes: Mapping[Ref, Shape], degrees: float = 0) -> Scenario:
    """Quick enough for every frame of a drag. Lights among the shapes turn by `degrees`."""

    def carried(thing: P, shape: Shape | None) -> P:
        """Alone, a model takes only the point at its feet. With other things it takes its whole route."""
        if not shape:
            return thing
        to = shape.points[0]
        if len(shapes) == 1:
            return with_points_moved(thing, lambda at: to if at == thing.at else at)
        by = to[0] - thing.at[0], to[1] - thing.at[1]
        return with_points_moved(
            thing, lambda at: shifted(turned(Shape.circle(*at, 0), thing.at, degrees), by).points[0]
        )

    terrain = scenario.terrain
    if any(ref[0] == "terrain" for ref in shapes):
        reshaped = ((piece, shapes.get(("terrain", n))) for n, piece in enumerate(terrain))
        terrain = tuple(replace(piece, shape=shape) if shape else piece for piece, shape in reshaped)
    moved = ((light, shapes.get(("lights", n))) for n, light in enumerate(scenario.lights))
    lights = tuple(
        replace(light, at=shape.points[0], facing=light.facing + degrees) if shape else light for light, shape in moved
    )
    sides = tuple(
        replace(
            side,
            models=tuple(carried(each, shapes.get(("sides", n, "models", k))) for k, each in enumerate(side.models)),
            deploy=shapes.get(("sides", n, "deploy"), side.deploy),
        )
        for n, side in enumerate(scenario.sides)
    )
    objectives = tuple(carried(each, shapes.get(("objectives", n))) for n, each in enumerate(scenario.objectives))
    return replace(scenario, terrain=terrain, lights=lights, objectives=objectives, sides=sides).after(scenario)


def shape_values(shape: Shape) -> Values:
    """As a file writes it: a circle, a rect, a polygon or a line."""
    left, top, right, bottom = shape.bounds
    if shape.radius:
        return {"circle": [*shape.points[0], shape.radius]}
    if shape.is_rect:
        return {"rect": [left, top, right - left, bottom - top]}
    return {"polygon" if shape.filled else "line": shape.points}


def piece_values(piece: Piece) -> Values:
    """Its entry in the file, without the keys that say nothing."""
    level = None if piece.light is None else piece.light.word
    facts: Values = {"kind": piece.kind, "look": piece.look, "light": level, "raised": piece.raised}
    facts |= {"open": piece.open, "id": piece.id, "name": piece.name, "height": piece.height}
    return {key: fact for key, fact in facts.items() if fact} | shape_values(piece.shape)


def reshape(entry: Values, ref: Ref, shape: Shape) -> None:
    """Writes a new place or shape into a thing's entry, and takes out the old."""
    new = {"at": shape.points[0]} if is_spot(ref) else shape_values(shape)
    for key in set(SHAPES) - new.keys():
        entry.pop(key, None)
    entry.update(new)
