"""The pool of light round each source, cut by the real walls."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.game import Game
from skirmish.engine.state import Item
from skirmish.geometry.jit import Records
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.mesh import Mesh
from skirmish.geometry.relief import Relief
from skirmish.geometry.shapes import Point, bearing
from skirmish.geometry.sightlines import heads_in_view, visibility_polygon
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import mix

LARGEST_GLOW = 700  # pixels of radius; past this a glow is enlarged, not drawn afresh
# Across a pool, for the shadows of what has a height. A carried light is cast again for every frame of a move.
SAMPLES_IF_CARRIED = 160
SAMPLES_IF_LOOSE = 400
FAINTEST = 190  # of 255: a paler tint is given to a light whose own is darker


class Lamp(NamedTuple):
    """Radii are from its centre, in inches."""

    at: Point
    colour: Colour
    bright: float
    dim: float
    flickers: bool
    soft: bool  # it lights nobody else, so it has no edge to show
    heading: float
    spread: float  # half its cone, in radians
    base: float = 0.0  # the radius of its bearer's, which says how high it is held

    def box(self, camera: Camera) -> pygame.Rect:
        """The square of pixels that its light could reach."""
        return _square(*camera.px(self.at), max(self.bright, self.dim) * camera.scale)


class Ground(NamedTuple):
    """The two pictures of the table from which a pool of light is made."""

    lit: pygame.Surface  # under a white light
    darkest: pygame.Surface  # that it may look in any light, which is never darker than with none


class Patch(NamedTuple):
    """A picture of lit ground, and where on the board it goes."""

    picture: pygame.Surface
    box: pygame.Rect


class Pool(NamedTuple):
    """Every dim patch is laid before any bright one, so that none dulls another's halo."""

    dim: Patch | None
    bright: Patch | None


def lamp_of(game: Game, item: Item) -> Lamp:
    """How an item's light is drawn, under this game's rules. The item must be a light."""
    assert item.gear.light
    reach = game.hooks.reaches[item.gear.name]
    base = game.models[item.bearer].radius if item.bearer else 0.0
    bright = max(reach.halo, reach.bright)
    dim = max(reach.place_reach, reach.dim)
    soft = bright < 0 and dim < 0
    if soft:
        bright_radius = base + 0.8
    elif bright >= 0:
        bright_radius = base + bright
    else:
        bright_radius = 0
    return Lamp(
        at=game.state.where(item),
        colour=item.gear.light.colour,
        bright=bright_radius,
        dim=base + dim if dim > bright else 0,
        flickers=item.has("flame"),
        soft=soft,
        heading=item.heading,
        spread=reach.spread,
        base=base,
    )


def lamps_in(game: Game) -> dict[str, Lamp]:
    """Every light that is burning on the table, by its item's id."""
    lit = (item for item in game.items.values() if item.lit)
    return {item.id: lamp_of(game, item) for item in lit if not item.bearer or game.models[item.bearer].on_table}


@lru_cache(64)
def _luminous(colour: Colour) -> Colour:
    """A light's colour is only its tint. A dark one, laid on the ground as it is, would look like a shadow."""
    red, green, blue = (255 * value / max(colour) for value in colour) if any(colour) else (255, 255, 255)
    brightness = 0.299 * red + 0.587 * green + 0.114 * blue
    full = round(red), round(green), round(blue)
    return full if brightness >= FAINTEST else mix(full, (255, 255, 255), (FAINTEST - brightness) / (255 - brightness))


def cast(lamp: Lamp, mesh: Mesh, relief: Relief, ground: Ground, camera: Camera, table: pygame.Rect) -> Pool:
    """A lamp's light on the ground, stopped by walls, by heights and by the table's edge."""
    x, y = camera.px(lamp.at)
    box = lamp.box(camera).clip(table)
    if not box:
        return Pool(None, None)
    outline = visibility_polygon(mesh, lamp.at)
    if len(outline) < 3:
        return Pool(None, None)
    points = ((outline - lamp.at) * camera.scale + (x - box.left - 0.5, y - box.top - 0.5)).tolist()
    # The mask holds the ground's colour, and is opaque where the light has a line.
    mask = pygame.Surface(box.size, pygame.SRCALPHA)
    pygame.draw.polygon(mask, (0, 0, 0, 255), [(round(px), round(py)) for px, py in points])
    pygame.draw.aalines(mask, (0, 0, 0, 255), True, points)
    if lamp.spread < math.pi:
        apex = (x - box.left, y - box.top)
        turns = np.linspace(lamp.spread, math.tau - lamp.spread, 9).tolist()
        behind = [bearing(apex, lamp.heading + turn, lamp.box(camera).width) for turn in turns]
        pygame.draw.polygon(mask, (0, 0, 0, 0), [apex, *behind])
    if len(relief.blocks):
        _shade_dead_ground(mask, lamp, relief, camera.part(box))
    mask.blit(ground.lit, (0, 0), box, pygame.BLEND_RGB_ADD)

    def patch(inches: float, profile: str) -> Patch | None:
        whole = _square(x, y, inches * camera.scale)
        part = whole.clip(box)
        if not inches or not part:
            return None
        picture = _glow_part(_luminous(lamp.colour), profile, whole, part)
        picture.blit(mask, (0, 0), part.move(-box.left, -box.top), pygame.BLEND_RGBA_MULT)
        picture.blit(ground.darkest, (0, 0), part, pygame.BLEND_RGB_MAX)
        return Patch(picture, part)

    return Pool(patch(lamp.dim, "dim"), patch(lamp.bright, "soft" if lamp.soft else "bright"))


def reaches_over(lamp: Lamp, relief: Relief, lattice: Lattice) -> Records:
    """By column and row: whether it would reach a model there, over all that has a height."""
    x, y = lamp.at
    return heads_in_view(relief, (float(x), float(y), float(lamp.base)), lattice.spots).reshape(lattice.shape)


def _shade_dead_ground(mask: pygame.Surface, lamp: Lamp, relief: Relief, camera: Camera) -> None:
    pixels = max(2, math.ceil(max(mask.size) / (SAMPLES_IF_CARRIED if lamp.base else SAMPLES_IF_LOOSE)))
    columns, rows = (math.ceil(side / pixels) for side in mask.size)
    is_reached = reaches_over(lamp, relief, Lattice(camera.inches((0, 0)), pixels / camera.scale, (columns, rows)))
    if not is_reached.all():
        coarse = pygame.Surface((columns, rows), pygame.SRCALPHA)
        pygame.surfarray.pixels_alpha(coarse)[:] = 255 * is_reached
        fine = pygame.transform.smoothscale(pygame.transform.box_blur(coarse, 1), (columns * pixels, rows * pixels))
        mask.blit(fine, special_flags=pygame.BLEND_RGBA_MIN)


def _square(x: float, y: float, radius: float) -> pygame.Rect:
    half = max(1, round(radius))
    return pygame.Rect(round(x) - half, round(y) - half, 2 * half, 2 * half)


def _glow_part(colour: Colour, profile: str, whole: pygame.Rect, part: pygame.Rect) -> pygame.Surface:
    radius = whole.width // 2
    part = part.move(-whole.left, -whole.top)
    if radius <= LARGEST_GLOW:
        return _glow(colour, profile, radius).subsurface(part).copy()
    glow = _glow(colour, profile, LARGEST_GLOW)
    times = LARGEST_GLOW / radius
    small = pygame.Rect(part.left * times, part.top * times, max(1, part.width * times), max(1, part.height * times))
    return pygame.transform.smoothscale(glow.subsurface(small.clip(glow.get_rect())), part.size)


@lru_cache(24)
def _glow(colour: Colour, profile: str, radius: int) -> pygame.Surface:
    """Light is a veil of lit ground, thinner farther out. Veils add up to lit ground, never to white."""
    span = np.arange(2 * radius, dtype=np.float32) + 0.5 - radius
    out = np.hypot(span[:, None], span) / radius
    inside = np.clip((1 - out) * radius + 0.5, 0, 1)
    if profile == "dim":
        cover = 0.95 - 0.5 * out**2
        strength = 0.8 - 0.2 * out
    elif profile == "bright":
        cover, strength = np.ones_like(out), np.ones_like(out)
    else:
        cover = 0.95 * np.clip(1 - out**2, 0, 1) ** 1.5
        strength = np.ones_like(out)
    glow = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    if profile == "dim":
        paler = np.zeros_like(out)
        deeper = 1 + out * 0.45  # a flame's light reddens as it fades
    else:
        paler = np.clip(1 - out * 1.3, 0, 1) ** 2 * 0.6
        deeper = np.ones_like(out)
    if profile == "bright":
        paler += 0.6 * np.clip(2.2 - (1 - out) * radius, 0, 1)  # a fine pale rim
    for channel, value in enumerate(colour):
        pygame.surfarray.pixels3d(glow)[..., channel] = 255 * (paler + (1 - paler) * (value / 255) ** deeper) * strength
    pygame.surfarray.pixels_alpha(glow)[:] = 255 * np.clip(cover, 0, 1) * inside
    return glow
