"""The scenario's aims, marked on the table: exits, places to reach or hold, patrols, deployment and last sightings."""

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Stance
from skirmish.geometry.shapes import Point, Shape, bearing
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.canvas import outlines
from skirmish.render.drawing.style import CREAM, GOOD, MUTED, NIGHT, mix, side_colour, tag
from skirmish.render.drawing.tokens import token
from skirmish.rules.core.escape import exits
from skirmish.rules.core.places import places_called
from skirmish.rules.core.settings import HOLD_RANGE
from skirmish.rules.goals.holding import holder
from skirmish.rules.overlays.patrols import patrol_of

EDGES = {"north": (0, -1.5708), "east": (1, 0.0), "south": (2, 1.5708), "west": (3, 3.1416)}  # rim edge, heading


def draw_aims(surface: pygame.Surface, game: Game, camera: Camera, label_size: int) -> None:
    """Mark exits, deployment zones, patrols, places to reach or hold, beacons, and where the unseen were last seen."""

    def dashed(points: list[Point], colour: tuple[int, int, int]) -> None:
        pen.dashes(surface, colour, camera.all_px(points), max(3, camera.scale / 7), max(1, camera.scale / 22))

    state = game.state
    victories = [victory for side in game.scenario.sides for victory in side.aims]
    for number, side in enumerate(game.scenario.sides):
        for edge in dict.fromkeys(aim.exit for aim in side.aims if aim.exit):
            is_open = edge in exits(game, number)  # or else something must be done first
            colour = side_colour(number) if is_open else mix(side_colour(number), NIGHT, 0.5)
            index, heading = EDGES[edge]
            ax, ay, bx, by = Shape.rect(0, 0, *game.scenario.table).edges[index]
            for step in range(1, 10):
                tip = bearing((ax + (bx - ax) * step / 10, ay + (by - ay) * step / 10), heading, -0.1)
                if game.battlefield.solids(state.open_doors).at(tip, 0.1) >= 0:
                    continue
                chevron = bearing(tip, heading + 0.9, -0.4), tip, bearing(tip, heading - 0.9, -0.4)
                pen.line(surface, colour, camera.all_px(chevron), max(1, camera.scale / 12))
        for name in dict.fromkeys(name for aim in side.aims for name in aim.places):
            for outline in _bounds_of(game, name):
                dashed(outline, side_colour(number))
        if side.deploy and not state.turns_begun:
            for outline in outlines(side.deploy.outline):
                dashed(outline, side_colour(number))
    for model in state.on_table():
        if path := patrol_of(game, model):
            _draw_patrol(surface, camera, path, game.scenario.recruits[model.id].patrol, model.side)
    for name in {name for victory in victories for name in victory.ground if not state.markers[name].hidden}:
        held_by = holder(game, name)
        rim = pen.circle_points(state.where(state.markers[name]), game[HOLD_RANGE], 48)
        dashed(rim, CREAM if held_by is None else side_colour(held_by))
    for name in {name for victory in victories for name in victory.beacons} & state.items.keys():
        pen.ring(surface, GOOD, camera.px(state.where(state.items[name])), camera.scale * 0.58, camera.scale / 16)
    for memory in state.memories.values():
        name = memory.model.id
        if memory.placed and state.models[name].stance is Stance.UNSEEN:
            model = state.models[name]
            emblem = game.scenario.recruits[name].icon
            radius = max(2, round(model.radius * camera.scale))
            ghost = token(radius, model.side, emblem, Grade.DARK, Stance.STANDING).copy()
            ghost.set_alpha(85)
            pen.centred(surface, ghost, camera.px(model.at))
            dashed(pen.circle_points(model.at, model.radius * 1.15, 24), MUTED)
            x, y = camera.px(model.at)
            pen.centred(surface, tag(f"{model.name}?", label_size, MUTED, 120), (x, y + radius * 1.2 + label_size))


def _bounds_of(game: Game, called: str) -> list[list[Point]]:
    """The lines within which a model has reached the place of that name."""
    found: list[list[Point]] = []
    for place in places_called(game.scenario, called):
        if shape := place.shape_now(game):
            found += outlines(shape.outline if place.is_area else shape.core.buffer(shape.radius + game[HOLD_RANGE]))
    return found


def _draw_patrol(
    surface: pygame.Surface, camera: Camera, path: tuple[Point, ...], turns: tuple[Point, ...], side: int
) -> None:
    """A fine broken line, with a ring wherever the route has a point."""
    colour = mix(side_colour(side), CREAM, 0.45)
    pen.dashes(surface, colour, camera.all_px(path), max(3, camera.scale / 3.5), max(1, camera.scale / 26))
    for point in turns:
        pen.ring(surface, NIGHT, camera.px(point), camera.scale * 0.2, camera.scale / 8)
        pen.ring(surface, colour, camera.px(point), camera.scale * 0.17, camera.scale / 16)
