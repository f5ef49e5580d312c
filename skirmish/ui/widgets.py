"""One frame's drawing. A button exists because it was drawn, so what is seen is what can be pressed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import pygame

from skirmish.engine.armoury import Colour
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import (
    AMBER,
    BLOOD,
    BRASS,
    CARD,
    CREAM,
    FADED,
    INK,
    NIGHT,
    PAPER,
    in_palette,
    mix,
    one_line,
    shade,
    text,
)
from skirmish.render.ground import textures
from skirmish.render.overlays.side_view import draw_side_view
from skirmish.rules.overlays.side_view import SideView

DESIGNED_FOR = 1280, 720  # lengths are in pixels of a window this size
CORNERS = (
    ("topleft", "bottomright"),
    ("bottomleft", "topright"),
    ("topright", "bottomleft"),
    ("bottomright", "topleft"),
)


Act = Callable[[], object]


class Line(NamedTuple):
    """One line of a floating note."""

    words: str
    colour: Colour = CREAM
    figure: str = ""  # set against the right margin
    bold: bool = False
    view: SideView | None = None  # drawn in place of words


class Button(NamedTuple):
    """A box that can be pressed. With no act it only swallows the click."""

    label: str
    box: pygame.Rect
    act: Act | None
    keys: tuple[int, ...] = ()


class Sheet:
    """The surface for one frame, and the buttons drawn on it so far."""

    def __init__(self, surface: pygame.Surface, mouse: tuple[int, int], text_size: float = 1.0) -> None:
        self.surface = surface
        self.mouse = mouse
        self.text_size = text_size
        self.is_dialog = False
        self.unit = min(surface.width / DESIGNED_FOR[0], surface.height / DESIGNED_FOR[1])
        self.buttons: list[Button] = []
        self.keep_clear: list[pygame.Rect] = []  # what a note should not cover, if it can help it
        self.caret: pygame.Rect | None = None  # while a field is being typed in
        self.noted: tuple[Line, ...] = ()
        self._beside = pygame.Rect()

    def u(self, length: float) -> int:
        """A length in the designed window, as pixels of this one. At least 1."""
        return max(1, round(length * self.unit))

    @contextmanager
    def enlarged(self) -> Iterator[None]:
        """For panels that can grow with the user's text size."""
        unit = self.unit
        self.unit *= self.text_size
        yield
        self.unit = unit

    def press(self, event: pygame.Event) -> bool:
        """Run the topmost button that the event is for, if there is one."""
        modifiers = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_META
        for button in reversed(self.buttons):
            clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and button.box.collidepoint(event.pos)
            typed = event.type == pygame.KEYDOWN and event.key in button.keys
            if clicked or (typed and button.act and not event.mod & modifiers):
                if button.act:
                    button.act()
                return True
        return False

    def hot(self, label: str, box: pygame.Rect, act: Act | None, *keys: int) -> bool:
        """Make a box pressable. Returns whether the mouse is over it."""
        self.buttons.append(Button(label, box, act, keys))
        return box.collidepoint(self.mouse)

    def write(
        self, words: str, face: Face, size: float, colour: Colour, width: int = 0, wrap: bool = False, **place: object
    ) -> pygame.Rect:
        """`place` is any of a Rect's attributes, such as `midleft`."""
        if width and not wrap:
            picture = one_line(words, face, self.u(size), colour, width)
        else:
            picture = text(words, face, self.u(size), colour, width)
        box = picture.get_rect(**place)
        self.surface.blit(picture, box)
        return box

    def paper(self, box: pygame.Rect) -> None:
        """Fills the box with an aged page."""
        self.surface.blit(_paper(box.size, self.u(1)), box)

    def desk(self, box: pygame.Rect) -> None:
        """Fills the box with the desk that the pages lie on."""
        self.surface.blit(_desk(box.size, self.surface.height), box)

    def rule(self, left: int, right: int, y: int) -> None:
        """A thin line across a page."""
        pygame.draw.rect(self.surface, mix(PAPER, INK, 0.45), (left, y, right - left, self.u(0.8)))

    def button(
        self,
        label: str,
        box: pygame.Rect,
        act: Act | None,
        *keys: int,
        chosen: bool = False,
        main: bool = False,
        size: float = 13,
    ) -> bool:
        """Greyed out if it has no act. Returns whether the mouse is over it."""
        hovered = self.hot(label, box, act, *keys)
        if main and act:
            ground = BLOOD
        elif chosen:
            ground = INK
        else:
            ground = CARD if act else PAPER
        pygame.draw.rect(self.surface, shade(ground, 1.12) if hovered and act else ground, box, 0, self.u(3))
        pygame.draw.rect(self.surface, mix(PAPER, INK, 0.7 if act else 0.3), box, self.u(1), self.u(3))
        ink = CREAM if main or chosen else INK
        if not act:
            ink = FADED
        face = Face.BOLD if chosen else Face.PLAIN
        if main:
            face = Face.HEADING
            size = 20
        self.write(label, face, size, ink, box.width - self.u(6), center=box.center)
        return hovered

    def foot(self, room: pygame.Rect, *buttons: tuple[str, Act | None, int]) -> None:
        """A row at the bottom of a page, each with its key, or 0."""
        foot = pygame.Rect(room.left, room.bottom - self.u(38), room.width, self.u(38))
        for box, (label, act, key) in zip(self.row(foot, len(buttons), 8), buttons, strict=True):
            keys = [key] if key else []
            self.button(label, box, act, *keys, main=key == pygame.K_RETURN)

    def row(self, box: pygame.Rect, count: int, gap: float = 5) -> list[pygame.Rect]:
        """The box cut into equal cells, from left to right."""
        step = (box.width + self.u(gap)) / count
        return [pygame.Rect(box.left + round(n * step), box.top, step - self.u(gap), box.height) for n in range(count)]

    def dialog(self, title: str, width: float, height: float) -> pygame.Rect:
        """A page over everything drawn so far, which can no longer be pressed. Returns the room inside it."""
        self.buttons = [Button("", self.surface.get_rect(), None)]
        self.noted = ()
        self.is_dialog = True
        self.caret = None
        self.surface.blit(_veil(self.surface.size))
        page = pygame.Rect(0, 0, self.u(width), self.u(height))
        page.center = self.surface.get_rect().center
        self.paper(page)
        room = page.inflate(-self.u(56), -self.u(44))
        heading = self.write(title, Face.HEADING, 32, INK, room.width, midtop=room.midtop)
        top = heading.bottom + self.u(4)
        self.rule(room.left, room.right, top)
        return pygame.Rect(room.left, top + self.u(12), room.width, room.bottom - top - self.u(12))

    def note(self, lines: Sequence[Line], beside: pygame.Rect | None = None) -> None:
        """A card of words that floats above the finished frame, clear of a box or of the cursor."""
        cursor = pygame.Rect(self.mouse, (0, 0)).inflate(self.u(56), self.u(56))
        self.noted = tuple(lines)
        self._beside = beside or cursor

    def finish(self) -> None:
        """Draws the note, if there is one, where it hides least."""
        if not self.noted:
            return
        lines = tuple(line._replace(colour=in_palette(line.colour)) for line in self.noted)
        beside = self._beside
        window = self.surface.get_rect()
        for width in (250, 420, 700):
            card = _card(lines, self.unit * self.text_size, width)
            if card.height <= window.height:
                break
        gap = self.u(4)
        spots = [
            card.get_rect(midleft=(beside.right + gap, beside.centery)),
            card.get_rect(midright=(beside.left - gap, beside.centery)),
            card.get_rect(midbottom=(beside.centerx, beside.top - gap)),
            card.get_rect(midtop=(beside.centerx, beside.bottom + gap)),
        ]
        spots += [card.get_rect(**{corner: getattr(beside, opposite)}) for corner, opposite in CORNERS]
        spots = [spot.clamp(window) for spot in spots]
        best = min(spots, key=lambda spot: (spot.colliderect(beside), len(spot.collidelistall(self.keep_clear))))
        self.surface.blit(card, best)


@lru_cache(32)
def _card(lines: tuple[Line, ...], unit: float, most: int) -> pygame.Surface:
    size = round(12 * unit)
    pad = round(8 * unit)
    widest = round(most * unit)
    rows = []
    for line in lines:
        figure = text(line.figure, Face.BOLD, size, line.colour)
        room = widest - figure.width - pad if line.figure else widest
        words = text(line.words, Face.BOLD if line.bold else Face.PLAIN, size, line.colour, room)
        rows.append((draw_side_view(line.view, unit) if line.view else words, figure))
    width = max(words.width + figure.width + 2 * pad if figure.width else words.width for words, figure in rows)
    card = pygame.Surface((width + 2 * pad, sum(words.height for words, _ in rows) + 1.5 * pad), pygame.SRCALPHA)
    pygame.draw.rect(card, (*NIGHT, 232), card.get_rect(), border_radius=pad // 2)
    pygame.draw.rect(card, shade(BRASS, 0.8), card.get_rect(), max(1, round(unit)), pad // 2)
    y = round(0.75 * pad)
    for words, figure in rows:
        card.blits([(words, (pad, y)), (figure, (card.width - pad - figure.width, y))])
        y += words.height
    return card


def heading(words: str, figure: str = "") -> Line:
    """The bold first line of a note."""
    return Line(words, AMBER, figure, bold=True)


@lru_cache(12)
def _paper(size: tuple[int, int], edge: int) -> pygame.Surface:
    page = pygame.Surface(size)
    age = pygame.Surface((max(3, size[0] // (14 * edge)), max(3, size[1] // (14 * edge))))
    textures.cover(page, "paper", (0, 0), 512 * edge)
    age.fill((214, 200, 176))
    age.fill((255, 255, 255), age.get_rect().inflate(-2, -2))
    page.blit(pygame.transform.smoothscale(age, size), special_flags=pygame.BLEND_RGB_MULT)
    pygame.draw.rect(page, shade(PAPER, 0.35), page.get_rect(), edge)
    return page


@lru_cache(4)
def _desk(size: tuple[int, int], tile: int) -> pygame.Surface:
    desk = pygame.Surface(size)
    textures.cover(desk, "desk", (0, 0), tile)
    return desk


@lru_cache(1)
def _veil(size: tuple[int, int]) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((*NIGHT, 150))
    return veil
