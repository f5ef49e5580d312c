"""Objectives and doors, and how each now stands: searched, half worked, locked or secret."""

import math

import pygame

from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.scenario import Objective
from skirmish.engine.terrain import Piece
from skirmish.geometry.shapes import Point, bearing
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import MUTED, NIGHT, side_colour
from skirmish.render.drawing.tokens import badge, padlock
from skirmish.render.ground.disguise import unfound_doors
from skirmish.rules.core.objectives import work_done
from skirmish.rules.core.secrets import may_hide

MARKER = 0.42  # inches of radius
MINT = 190, 240, 190
SECRET = 226, 170, 255
MOST_NOTCHES = 12


def is_spent(game: Game, objective: Objective) -> bool:
    """Whether it has been searched, and was only ever a hiding place."""
    is_plain = not (objective.carry or objective.work)
    return is_plain and objective.search and game.state.markers[objective.id].found and may_hide(game, objective.id)


def glows_in(game: Game) -> set[str]:
    """The ids of the lights that are only an objective's glow. The objective's own marker stands for each."""
    return {objective.glow for objective in game.scenario.objectives if objective.glows}


def most_work(game: Game, objective: Objective) -> tuple[int, int]:
    """The work done there by the side that has done most, and that side."""
    return max((work_done(game, side, objective.id), side) for side in range(len(game.scenario.sides) or 1))


def draw_markers(surface: pygame.Surface, game: Game, camera: Camera) -> None:
    """Each objective that is on the table. What was found lies on top of what hid it."""
    for objective in sorted(game.scenario.objectives, key=lambda each: bool(each.hidden_in)):
        marker = game.state.markers[objective.id]
        bearer = game.models.get(marker.bearer or "")
        if marker.hidden or (bearer and not bearer.on_table):
            continue
        at = bearing(bearer.at, -2.4, bearer.radius * 1.1) if bearer else marker.at
        radius = max(2, round((0.28 if bearer else MARKER) * camera.scale))
        if is_spent(game, objective):
            pen.centred(surface, badge(radius, objective.icon, MUTED), camera.px(at))
            pen.line(surface, MUTED, [bearing(camera.px(at), -0.8, way * radius) for way in (-1, 1)], radius / 5)
            continue
        emblem = objective.icon if marker.found else "magnifying-glass"
        pen.centred(surface, badge(radius, emblem, NIGHT, MINT), camera.px(at))
        if objective.work and marker.found:
            _draw_work(surface, camera.px(at), radius * 1.35, objective.work, *most_work(game, objective))


def _draw_work(surface: pygame.Surface, at: Point, radius: float, needed: int, done: int, side: int) -> None:
    """A ring with a notch for each action, which fills with the colour of the side that is at work."""
    notches = min(needed, MOST_NOTCHES)
    for notch in range(notches):
        turns = [(notch + 0.07 + 0.86 * step / 10) / notches for step in range(11)]
        points = [bearing(at, math.tau * (turn - 0.25), radius) for turn in turns]
        is_done = notch < done * notches // needed
        pen.line(surface, NIGHT, points, radius / 2.8)
        pen.line(surface, side_colour(side) if is_done else MUTED, points, radius / (4 if is_done else 10))


def middle_of(piece: Piece) -> Point:
    """A spot that is surely on it: halfway along a line, or well inside an area."""
    core = piece.shape.core
    spot = core.interpolate(0.5, normalized=True) if core.geom_type == "LineString" else core.representative_point()
    return spot.x, spot.y


def draw_doors(surface: pygame.Surface, game: Game, camera: Camera, knows: Doors) -> None:
    """A padlock on each that is locked, and a mark on each secret one that the viewer `knows`."""
    terrain = game.scenario.terrain
    unfound = unfound_doors(game)
    for door in unfound & knows:
        points = camera.all_px(terrain[door].shape.points)
        pen.line(surface, NIGHT, points, camera.scale / 4)
        pen.dashes(surface, SECRET, points, max(2, camera.scale / 8), camera.scale / 8)
    for door in game.state.locked_doors - (unfound - knows):
        pen.centred(surface, padlock(max(3, round(0.36 * camera.scale))), camera.px(middle_of(terrain[door])))
