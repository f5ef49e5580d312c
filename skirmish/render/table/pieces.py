"""What stands and lies on the table, drawn over its light."""

import pygame

from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Item, Model
from skirmish.geometry.shapes import Point, bearing
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import BAD, CREAM, MUTED, icon, mix
from skirmish.render.drawing.tokens import badge, token
from skirmish.render.table.aims import draw_aims
from skirmish.render.table.markers import draw_doors, draw_markers, glows_in
from skirmish.render.table.names import label_size, name_pieces, name_places
from skirmish.rules.core.fire import patch_radius
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.light.survey import ON_FIRE, shown_grades, survey

NAMES_FROM = 17  # pixels to an inch; below this, words would bury the table


def token_of(game: Game, model: Model, grade: Grade, radius: float) -> pygame.Surface:
    """A model's picture, with its own icon and stance. The radius is in pixels."""
    emblem = game.scenario.recruits[model.id].icon
    is_asleep = ASLEEP in model.marks and model.on_table
    return token(max(2, round(radius)), model.side, emblem, grade, model.stance, is_asleep)


def badge_spot(at: Point, radius: float) -> Point:
    """Where a base shows the light that it carries."""
    return bearing(at, -0.7, radius * 1.1)


def draw_pieces(
    surface: pygame.Surface,
    game: Game,
    camera: Camera,
    ghost: str | None = None,
    knows: Doors = frozenset(),
    is_charted: bool = False,
) -> None:
    """Aims, models, markers, loose things and names. The `ghost` is faint and has no name.

    Of the secret doors, only those that the viewer `knows` are marked. A table that `is_charted` has labels enough
    without the names of its places.
    """
    seen = survey(game)
    in_view = camera.frame.inflate(camera.scale * 4, camera.scale * 4)
    models = [model for model in game.state.on_table() if in_view.collidepoint(camera.px(model.at))]
    glows = glows_in(game)
    loose = [item for item in game.state.loose() if item.id not in glows and in_view.collidepoint(camera.px(item.at))]
    grades = shown_grades(game)
    draw_aims(surface, game, camera, label_size(camera))
    draw_doors(surface, game, camera, knows)
    for item in loose:
        if item.lit and item.has("unquenchable") and item.has("flame"):
            _draw_fire(surface, camera, item.at, patch_radius(game, item) or 1.6)
    for model in models:
        source = seen.lit(model).place_source
        if source >= 0 and grades.get(model.id):
            lamp = game.state.where(game.items[seen.source_ids[source]])
            pen.line(surface, (255, 232, 176), camera.all_px((lamp, model.at)), camera.scale / 36)
    for item in loose:
        if radius := patch_radius(game, item) * camera.scale:
            pen.ring(surface, BAD, camera.px(item.at), radius, camera.scale / 16)
    for model in models:
        picture = token_of(game, model, grades.get(model.id, Grade.DARK), model.radius * camera.scale)
        if model.id == ghost:
            picture = picture.copy()
            picture.set_alpha(150)
        pen.centred(surface, picture, camera.px(model.at))
        if ON_FIRE in model.marks:
            flames = icon("fire", round(model.radius * camera.scale * 1.5), (255, 110, 30))
            pen.centred(surface, flames, camera.px(bearing(model.at, -2.2, model.radius * 0.8)))
        if SENTRY in model.marks:
            eye = badge(max(2, round(camera.scale * 0.25)), "eye-target", CREAM)
            pen.centred(surface, eye, camera.px(bearing(model.at, 2.5, model.radius * 1.1)))
    draw_markers(surface, game, camera)
    for item in loose:
        pen.centred(surface, _badge_of(item, camera.scale * (0.4 if item.has("fixed") else 0.29)), camera.px(item.at))
    for item in game.items.values():
        if item.lit and item.bearer and item.id not in glows and (bearer := game.models[item.bearer]).on_table:
            at = camera.px(badge_spot(bearer.at, bearer.radius))
            pen.centred(surface, _badge_of(item, camera.scale * 0.27), at)
    if camera.scale >= NAMES_FROM:
        labeller = name_pieces(surface, game, camera, [model for model in models if model.id != ghost])
        if not is_charted:
            name_places(labeller, game, knows)


def _draw_fire(surface: pygame.Surface, camera: Camera, at: tuple[float, float], radius: float) -> None:
    for n in range(7):
        spot = bearing(at, n * 2.4, radius * 0.62 * (n / 6) ** 0.5)
        size = radius * camera.scale * (0.85 - 0.05 * n)
        for colour, share in (((214, 70, 24), 1.0), ((255, 196, 70), 0.62)):
            pen.centred(surface, icon("fire", round(size * share), colour), camera.px(spot))


def _badge_of(item: Item, radius: float) -> pygame.Surface:
    if item.lit and item.gear.light:
        return badge(max(2, round(radius)), item.gear.icon, mix(item.gear.light.colour, CREAM, 0.35), (70, 34, 12))
    return badge(max(2, round(radius * 0.85)), item.gear.icon, MUTED)
