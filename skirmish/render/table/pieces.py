"""What stands and lies on the table, drawn over its light."""

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Item, Model
from skirmish.geometry.shapes import Point, bearing
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import AMBER, BAD, CREAM, GOOD, MUTED, NIGHT, icon, mix, side_colour, tag
from skirmish.render.drawing.tokens import badge, token
from skirmish.render.table.aims import draw_aims
from skirmish.rules.darkest_outcome.burning_oil import patch_radius
from skirmish.rules.light.survey import ON_FIRE, Survey, shown_grades, survey

NAMES_FROM = 17  # pixels to an inch; below this, words would bury the table


def label_size(camera: Camera) -> int:
    """The size of type for names on the table, in pixels. It grows with the zoom, up to a limit."""
    return round(min(camera.scale * 0.26 + 3.5, camera.size[1] / 52))


def token_of(game: Game, model: Model, grade: Grade, radius: float) -> pygame.Surface:
    """A model's picture, with its own icon and stance. The radius is in pixels."""
    return token(max(2, round(radius)), model.side, game.scenario.recruits[model.id].icon, grade, model.stance)


def badge_spot(at: Point, radius: float) -> Point:
    """Where a base shows the light that it carries."""
    return bearing(at, -0.7, radius * 1.1)


def draw_pieces(surface: pygame.Surface, game: Game, camera: Camera, ghost: str | None = None) -> None:
    """Aims, models, markers, loose things and names. The `ghost` is faint and has no name."""
    seen = survey(game)
    in_view = camera.frame.inflate(camera.scale * 4, camera.scale * 4)
    models = [model for model in game.state.on_table() if in_view.collidepoint(camera.px(model.at))]
    loose = [item for item in game.state.loose() if in_view.collidepoint(camera.px(item.at))]
    grades = shown_grades(game)
    draw_aims(surface, game, camera, label_size(camera))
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
    _draw_markers(surface, game, camera)
    for item in loose:
        pen.centred(surface, _badge_of(item, camera.scale * (0.4 if item.has("fixed") else 0.29)), camera.px(item.at))
    for item in game.items.values():
        if item.lit and item.bearer and (bearer := game.models[item.bearer]).on_table:
            at = camera.px(badge_spot(bearer.at, bearer.radius))
            pen.centred(surface, _badge_of(item, camera.scale * 0.27), at)
    if camera.scale >= NAMES_FROM:
        _draw_labels(surface, game, seen, [model for model in models if model.id != ghost], camera)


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


def _draw_markers(surface: pygame.Surface, game: Game, camera: Camera) -> None:
    for objective in game.scenario.objectives:
        marker = game.state.markers[objective.id]
        at = marker.at
        radius = 0.42
        if marker.bearer:
            bearer = game.models[marker.bearer]
            if not bearer.on_table:
                continue
            at = bearing(bearer.at, -2.4, bearer.radius * 1.1)
            radius = 0.28
        emblem = objective.icon if marker.found else "magnifying-glass"
        pen.centred(surface, badge(max(2, round(radius * camera.scale)), emblem, NIGHT, (190, 240, 190)), camera.px(at))


def _draw_labels(surface: pygame.Surface, game: Game, seen: Survey, models: list[Model], camera: Camera) -> None:
    """Each goes on the first side of its owner where it covers nothing."""
    size = label_size(camera)
    taken = [camera.box((*model.at, *model.at), model.radius * 1.1) for model in models]

    def put(words: pygame.Surface, at: tuple[float, float], radius: float, above: bool = False) -> None:
        x, y = camera.px(at)
        out = radius * camera.scale + 3
        below = words.get_rect(midtop=(x, y + out))
        over = words.get_rect(midbottom=(x, y - out))
        spots = [over, below] if above else [below, over]
        spots += [words.get_rect(midleft=(x + out, y)), words.get_rect(midright=(x - out, y))]
        taken.append(next((spot for spot in spots if spot.collidelist(taken) < 0), spots[0]))
        surface.blit(words, taken[-1])

    for number, name in enumerate(seen.source_ids):
        item = game.items[name]
        places = game.hooks.reaches[item.gear.name].places
        if not places:
            continue
        for side in range(len(game.scenario.sides)):
            if seen.places_taken(number, side) == places:
                radius = game.models[item.bearer].radius * 1.3 if item.bearer else 0.4
                put(tag(f"{places} of {places}", size, AMBER, 230), game.state.where(item), radius, above=True)
    for objective in game.scenario.objectives:
        marker = game.state.markers[objective.id]
        if marker.bearer is None:
            put(tag(objective.name, size, GOOD, 170), marker.at, 0.42)
    for model in models:
        name = model.name if len(model.name) < 16 else model.name[:14] + "…"
        put(tag(name, size, mix(side_colour(model.side), CREAM, 0.6), 170), model.at, model.radius * 1.2)
