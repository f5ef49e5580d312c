"""Colours, type and icons."""

from functools import cache, lru_cache

import pygame

from skirmish.engine.armoury import Colour
from skirmish.home import ASSETS
from skirmish.render.drawing.lettering import Face, as_written
from skirmish.render.drawing.look import LOOK

INK = (40, 30, 24)
FADED = (98, 80, 60)
PAPER = (206, 188, 150)
CARD = (228, 214, 180)
CREAM = (244, 232, 204)
MUTED = (160, 156, 150)
NIGHT = (14, 18, 34)
BRASS = (200, 160, 84)
AMBER = (255, 200, 104)
GOOD = (150, 222, 170)
BAD = (255, 128, 104)
BLOOD = (140, 34, 28)
MOSS = (40, 92, 58)
SIDES = (84, 186, 240), (238, 92, 64), (240, 224, 90), (204, 130, 200)
GAUGES = {"Armour": (104, 110, 120), "Sanity": (112, 84, 190), "Stress": (206, 110, 20)}
WITHOUT_RED_OR_GREEN = {SIDES[0]: (70, 150, 255), SIDES[1]: (255, 226, 40), GOOD: (140, 196, 255), BAD: (255, 232, 60)}


def side_colour(side: int) -> Colour:
    """By the side's number, in the viewer's palette."""
    return in_palette(SIDES[side % len(SIDES)])


def side_ink(side: int) -> Colour:
    """Dark enough to be read on paper."""
    red, green, blue = colour = side_colour(side)
    return shade(colour, 64 / (0.3 * red + 0.6 * green + 0.1 * blue))


def in_palette(colour: Colour) -> Colour:
    """The colour itself, or its stand-in for a colour-blind viewer."""
    return WITHOUT_RED_OR_GREEN.get(colour, colour) if LOOK.colour_blind else colour


@lru_cache(1024)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    """That share of the way from one colour to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


@lru_cache(1024)
def shade(colour: Colour, times: float) -> Colour:
    """Darker if `times` is below 1, and lighter if it is above."""
    red, green, blue = (max(0, min(255, round(channel * times))) for channel in colour)
    return red, green, blue


@cache
def _font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    loaded = pygame.Font(face.path, max(size, 1))
    if face is Face.TYPED:  # it has no leading of its own
        loaded.set_linesize(round(size * 1.25))
    return loaded


def font(face: Face, size: int, words: str) -> pygame.Font:
    """One that can write these words. The face for other scripts runs large."""
    fit = face.fit_for(words)
    return _font(fit, size if fit is face else round(size * 0.92))


def width_of(words: str, face: Face, size: int) -> int:
    """In pixels, on one line."""
    return font(face, size, words).size(as_written(words))[0]


@lru_cache(4096)
def text(words: str, face: Face, size: int, colour: Colour, wrap: int = 0) -> pygame.Surface:
    """Words as a picture, wrapped at `wrap` pixels if any. It is shared, so copy it to change it."""
    return font(face, size, words).render(as_written(words), True, colour, wraplength=wrap)


@lru_cache(1024)
def one_line(words: str, face: Face, size: int, colour: Colour, width: int) -> pygame.Surface:
    """Words as a picture, cut short to fit that many pixels."""
    return text(cut_short(words, face, size, width), face, size, colour)


def cut_short(words: str, face: Face, size: int, width: int) -> str:
    """With an ellipsis, if it would be wider."""
    shown = words
    while words and width_of(shown, face, size) > width:
        words = words[:-1]
        shown = words.rstrip() + "…"
    return shown


@lru_cache(1024)
def tag(words: str, size: int, colour: Colour = CREAM, alpha: int = 190, wrap: int = 0) -> pygame.Surface:
    """Words on a dark lozenge, to be read over any ground. Unless they `wrap`, long ones are cut short."""
    letters = (
        text(words, Face.BOLD, size, colour, wrap) if wrap else one_line(words, Face.BOLD, size, colour, size * 40)
    )
    lozenge = pygame.Surface((letters.width + size * 0.7, letters.height), pygame.SRCALPHA)
    pygame.draw.rect(lozenge, (*NIGHT, alpha), lozenge.get_rect(), border_radius=size // 3)
    lozenge.blit(letters, letters.get_rect(center=lozenge.get_rect().center))
    return lozenge


@lru_cache(256)
def place_name(words: str, size: int, colour: Colour) -> pygame.Surface:
    """Words as a map-maker sets them: straight on the ground, with only a dark edge."""
    edge = max(1, size // 12)
    letters, dark = (one_line(words, Face.HEADING, size, each, size * 14) for each in (colour, NIGHT))
    picture = pygame.Surface((letters.width + 2 * edge, letters.height + 2 * edge), pygame.SRCALPHA)
    picture.blits([(dark, (across * edge, down * edge)) for across in range(3) for down in range(3)])
    picture.blit(letters, (edge, edge))
    return picture


@lru_cache(1024)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    """One of assets/icons, in one colour. It is shared, so copy it to change it."""
    size = max(size, 1)
    picture = pygame.image.load_sized_svg(ASSETS / "icons" / f"{name}.svg", (size, size))
    picture.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture
