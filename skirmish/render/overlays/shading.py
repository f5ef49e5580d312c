"""A lattice of classes painted over the table. Each differs in pattern or label, not in colour alone."""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.game import Game
from skirmish.engine.terrain import OPAQUE, Terrain
from skirmish.geometry.jit import Records
from skirmish.geometry.lattice import Lattice
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BRASS, CREAM, MUTED, NIGHT, mix, one_line, shade, tag, text

FINE = 4  # each cell is rounded off on this many pixels a side
WALL = 206, 212, 228
EDGE = 31  # a class of its own, drawn where two meet


class Pattern(IntEnum):
    """Each is a bit in the weave."""

    PLAIN = 0
    DOTS = 1
    RISING = 2
    FALLING = 4
    CROSSED = 6
    CROSSED_AND_DOTTED = 7


class Key(NamedTuple):
    """How one class of cell is painted, and what the legend calls it."""

    words: str
    colour: Colour
    alpha: int = 110
    pattern: Pattern = Pattern.PLAIN
    label: str = ""  # written on the table, where there is room
    ink: Colour | None = None  # of its pattern, if not a shade of its colour


class Shading:
    """A class for each cell of a lattice, and the keys that say how to paint them."""

    def __init__(self, lattice: Lattice, classes: Records, keys: Sequence[Key], spread: float = 0.0) -> None:
        """Class 0 is left bare, and class n has the key numbered n - 1. Classes `spread` that far into bare cells."""
        self._spread = round(spread / lattice.step)
        self.lattice = lattice
        self.classes = classes.astype(np.uint8).reshape(lattice.shape)
        self.keys = keys
        self._painted: tuple[Camera, pygame.Surface] | None = None

    def draw(self, surface: pygame.Surface, camera: Camera, game: Game) -> None:
        """With its labels, and the walls drawn again on top."""
        whole = camera.box(self.lattice.bounds)
        if not (box := whole.clip(camera.frame)):
            return
        if not self._painted or self._painted[0] != camera:
            fine = self._rounded
            tall = camera.size[1]
            rows = (np.arange(box.top, box.bottom) - whole.top) * fine.shape[0] // whole.height
            columns = (np.arange(box.left, box.right) - whole.left) * fine.shape[1] // whole.width
            index = fine.take(columns, axis=1).take(rows, axis=0)
            index |= _weave(box.size, max(6, round(tall / 90)))
            self._painted = camera, _coloured(index, self.keys)
        surface.blit(self._painted[1], box)
        see_through = game.state.open_doors | game.battlefield.barred
        for piece in game.battlefield.pieces(*OPAQUE, Terrain.HILL, Terrain.ROOF, opened=see_through):
            wall = piece.shape  # drawn again, so that none is buried
            if camera.box(wall.bounds, 0.1).colliderect(box):
                points = pen.circle_points(wall.points[0], wall.radius, 24) if wall.radius else wall.points
                width = 1 if piece.kind is Terrain.HILL else max(1, round(camera.scale / 9))
                pygame.draw.lines(surface, WALL, wall.filled, camera.all_px(points), width)
        bases = [camera.box((*model.at, *model.at), model.radius * 2) for model in game.state.on_table()]
        self._draw_labels(surface, camera, bases)

    @cached_property
    def _rounded(self) -> Records:
        """By row and column, and shifted to make room for the weave's bits."""
        classes = self.classes.copy()
        for _ in range(self._spread):
            for way in (classes, classes[::-1], classes.T, classes.T[::-1]):
                way[1:] = np.where(way[1:], way[1:], way[:-1])
        cells = pygame.surfarray.make_surface(classes)
        fine = pygame.surfarray.array2d(pygame.transform.scale2x(pygame.transform.scale2x(cells))).T.astype(np.uint8)
        edges = np.zeros(fine.shape, bool)
        shaded = fine > 0
        edges[1:] = (fine[1:] != fine[:-1]) & shaded[1:] & shaded[:-1]
        edges[:, 1:] |= (fine[:, 1:] != fine[:, :-1]) & shaded[:, 1:] & shaded[:, :-1]
        fine[edges] = EDGE
        return fine << 3

    def _draw_labels(self, surface: pygame.Surface, camera: Camera, boxes: list[pygame.Rect]) -> None:
        size = max(9, round(camera.size[1] / 64))
        cell = self.lattice.step * camera.scale
        room = math.ceil(size * 0.9 / cell)
        columns, rows = self.lattice.shape
        taken: dict[int, list[pygame.Rect]] = {}  # round each label, by its class
        middles = self.classes[room : columns - room : room, room : rows - room : room]
        for across in (0, room, 2 * room):
            for down in (0, room, 2 * room):
                around = self.classes[across::room, down::room][: middles.shape[0], : middles.shape[1]]
                middles = middles * (around == middles)
        for column, row in np.argwhere(middles).tolist():
            number = int(middles[column, row])
            near = taken.setdefault(number, [])
            label = self.keys[number - 1].label
            if label and pygame.Rect(column, row, 1, 1).collidelist(near) < 0:
                words = tag(label, size, CREAM, 150)
                box = words.get_rect(center=camera.px(self.lattice.spot((column + 1) * room * rows + (row + 1) * room)))
                if box.collidelist(boxes) < 0 and camera.frame.contains(box):
                    near.append(pygame.Rect(column - 9, row - 9, 19, 19))
                    boxes.append(surface.blit(words, box).inflate(size, size))


@lru_cache(4)
def _weave(size: tuple[int, int], period: int) -> Records:
    y, x = np.indices((period, period))
    width = max(1, round(period / 7))
    tile = ((x <= width) & (y <= width)) * 1 + ((x + y) % period < width) * 2 + ((x - y) % period < width) * 4
    return np.tile(tile.astype(np.uint8), (size[1] // period + 1, size[0] // period + 1))[: size[1], : size[0]].copy()


def _coloured(index: Records, keys: Sequence[Key]) -> pygame.Surface:
    palette = np.zeros((32, 8, 4), np.uint8)
    palette[EDGE] = *NIGHT[::-1], 90
    for row, key in zip(palette[1:], keys, strict=False):
        ink = shade(key.colour, 0.3) if sum(key.colour) > 250 else mix(key.colour, CREAM, 0.35)
        ink = key.ink or ink
        row[:] = [(*ink[::-1], 170) if bits & key.pattern else (*key.colour[::-1], key.alpha) for bits in range(8)]
    pixels = palette.view(np.uint32).ravel().take(index, mode="clip")
    return pygame.image.frombuffer(pixels.data, (index.shape[1], index.shape[0]), "BGRA")


@lru_cache(8)
def legend(title: str, keys: tuple[Key, ...], unit: float, width: int) -> pygame.Surface:
    """A card no wider than that."""
    size = round(11.5 * unit)
    pad = round(7 * unit)
    swatch = (round(24 * unit), round(15 * unit))
    placed = [(one_line(title, Face.BOLD, size, AMBER, width - 2 * pad), (pad, pad // 2))]
    x, y = pad, pad + placed[0][0].height
    for key in keys:
        words = text(key.words, Face.PLAIN, size, CREAM)
        sample = pygame.Surface(swatch)
        if x > pad and x + swatch[0] + words.width + 2 * pad > width:
            x, y = pad, y + swatch[1] + pad // 2
        sample.fill((52, 66, 84))
        sample.blit(_coloured(_weave(swatch, max(6, round(7 * unit))) | 1 << 3, [key]))
        pygame.draw.rect(sample, MUTED, sample.get_rect(), 1)
        placed += [(sample, (x, y)), (words, (x + swatch[0] + pad // 2, y))]
        x += swatch[0] + words.width + 2 * pad
    right, bottom = (max(at[n] + picture.size[n] for picture, at in placed) + pad for n in (0, 1))
    card = pygame.Surface((right, bottom), pygame.SRCALPHA)
    pygame.draw.rect(card, (*NIGHT, 235), card.get_rect(), border_radius=pad // 2)
    pygame.draw.rect(card, shade(BRASS, 0.8), card.get_rect(), max(1, round(unit)), pad // 2)
    card.blits(placed)
    return card
