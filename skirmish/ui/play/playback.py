"""Shows events one after another: moves glide, throws arc, dice show their faces."""

import math
from collections import deque

import pygame

from skirmish.engine.events import (
    Blasted,
    DoorMoved,
    Event,
    Fought,
    LightChanged,
    Moved,
    Photographed,
    Rolled,
    Shot,
    StanceChanged,
    Thrown,
    TurnBegan,
)
from skirmish.engine.game import Game
from skirmish.engine.state import Stance
from skirmish.geometry.shapes import Point, bearing, cut, length, towards
from skirmish.render import pen
from skirmish.render.camera import Camera
from skirmish.render.style import AMBER, CREAM, NIGHT, Face, icon, mix, one_line, side_colour, tag
from skirmish.render.tokens import badge
from skirmish.ui.play.dice import dice_of
from skirmish.ui.play.session import Beat

SECONDS = {Rolled: 0.75, Shot: 0.4, Fought: 0.4, Thrown: 0.8, TurnBegan: 0.7, StanceChanged: 0.4, DoorMoved: 0.3}
SECONDS |= {Blasted: 0.4, Photographed: 0.6, LightChanged: 1.0}


def duration(event: Event) -> float:
    if isinstance(event, Moved):
        return 0.25 + length(event.path) / 9
    return SECONDS.get(type(event), 0.15 if event.text else 0.0)


def arc(start: Point, end: Point, share: float) -> Point:
    """Where a thrown thing seems to be, lifted up the screen by its height."""
    x, y = towards(start, end, math.dist(start, end) * share)
    return x, y - math.dist(start, end) * 0.7 * share * (1 - share)


class Playback:
    def __init__(self) -> None:
        self.beats: deque[Beat] = deque()
        self._elapsed = 0.0

    def __bool__(self) -> bool:
        return bool(self.beats)

    def skip(self) -> None:
        self.beats.clear()
        self._elapsed = 0.0

    def update(self, seconds: float) -> None:
        self._elapsed = self._elapsed + seconds if self.beats else 0.0
        while self.beats and self._elapsed >= duration(self.beats[0].event):
            self._elapsed -= duration(self.beats.popleft().event)

    @property
    def _share(self) -> float:
        return min(1.0, self._elapsed / (duration(self.beats[0].event) or 1))

    def table(self) -> tuple[Game, tuple[str, ...]]:
        """The game as it looks at this instant, and what is in motion."""
        (event, game), share = self.beats[0], self._share
        if isinstance(event, Moved):
            game.models[event.model].at = cut(event.path, length(event.path) * share**2 * (3 - 2 * share))[-1]
            return game, (event.model,)
        if isinstance(event, Thrown):
            game.items[event.item].at = towards(event.start, event.end, math.dist(event.start, event.end) * share)
            return game, (event.item,)
        return game, ()

    def draw(self, surface: pygame.Surface, camera: Camera, unit: float) -> None:
        (event, game), share = self.beats[0], self._share
        if isinstance(event, Thrown):
            trail = [arc(event.start, event.end, share * n / 16) for n in range(17)]
            pen.dashes(surface, AMBER, camera.all_px(trail), 3 * unit, unit)
            emblem = badge(round(camera.scale * (0.3 + share * (1 - share))), game.items[event.item].gear.icon, AMBER)
            pen.centred(surface, pygame.transform.rotozoom(emblem, -720 * share, 1), camera.px(trail[-1]))
        elif isinstance(event, Shot):
            shooter, target = game.models[event.model], game.models[event.target]
            muzzle = towards(shooter.at, target.at, shooter.radius * 1.3)
            far = math.dist(muzzle, target.at)
            streak = [towards(muzzle, target.at, far * min(1, max(0, part))) for part in (share * 2.4 - 1.2, share * 3)]
            pen.line(surface, CREAM, camera.all_px(streak), 2 * unit)
            flash = [bearing(muzzle, n * math.tau / 14, (0.55 if n % 2 else 0.2) * (1 - share)) for n in range(14)]
            pen.polygon(surface, mix(CREAM, AMBER, share), camera.all_px(flash))
        elif isinstance(event, Blasted):
            shooter = game.models[event.model]
            heading = math.atan2(event.towards[1] - shooter.at[1], event.towards[0] - shooter.at[0])
            for n in range(-6, 7):
                pellet = [
                    bearing(shooter.at, heading + n * 0.055, 1 + far * (6 + n % 3)) for far in (share * 0.8, share)
                ]
                pen.line(surface, mix(CREAM, AMBER, share), camera.all_px(pellet), 1.5 * unit)
        elif isinstance(event, Photographed):
            glare = pygame.Surface(surface.size)
            glare.fill((235, 240, 255))
            glare.set_alpha(round(110 * (1 - share)))
            surface.blit(glare)
            subject = game.models[event.target]
            pygame.draw.rect(
                surface, CREAM, camera.box((*subject.at, *subject.at), subject.radius * 2), round(2 * unit)
            )
        elif isinstance(event, Fought):
            one, other = game.models[event.model], game.models[event.target]
            swords = badge(round(camera.scale * (0.35 + 0.25 * math.sin(share * math.pi))), "crossed-swords", CREAM)
            pen.centred(surface, swords, camera.px(towards(one.at, other.at, one.radius)))
        elif isinstance(event, StanceChanged) and event.stance is Stance.REMOVED:
            skull = icon("broken-skull", round(camera.scale * (0.9 + share * 0.5)), CREAM).copy()
            skull.set_alpha(round(255 * (1 - share**2)))
            pen.centred(surface, skull, camera.px(game.models[event.model].at))
        elif isinstance(event, Rolled):
            _draw_roll(surface, camera, unit, event, game, share)
        elif isinstance(event, TurnBegan | LightChanged):
            colour = side_colour(event.side) if isinstance(event, TurnBegan) else CREAM
            words = one_line(event.text, Face.HEADING, round(28 * unit), colour, surface.width)
            band = pygame.Surface((surface.width, words.height * 1.4), pygame.SRCALPHA)
            band.fill((*NIGHT, 200))
            pen.centred(band, words, band.get_rect().center)
            band.set_alpha(round(255 * min(1, 5 * share, 5 - 5 * share)))
            surface.blit(band, (0, surface.height * 0.1))


def _draw_roll(surface: pygame.Surface, camera: Camera, unit: float, roll: Rolled, game: Game, share: float) -> None:
    x, y = camera.px(game.models[roll.model].at) if roll.model else camera.frame.center
    size, tumbling = round(26 * unit), share < 0.25
    label = tag(roll.rule + (f" {roll.need}+" if roll.need else ""), round(13 * unit), CREAM, 235)
    box = pygame.Rect(0, 0, max(label.width, len(roll.faces) * size * 1.1), size + label.height + 3 * unit)
    box.midbottom = round(x), round(y - camera.scale * 0.8)
    box.clamp_ip(camera.frame)
    surface.blit(label, label.get_rect(midtop=box.midtop))
    for n, picture in enumerate(dice_of(roll, size)):
        spun = pygame.transform.rotozoom(picture, (1 - share * 4) ** 2 * (200 + 70 * n), 1) if tumbling else picture
        pen.centred(surface, spun, (box.centerx + (n - (len(roll.faces) - 1) / 2) * size * 1.1, box.bottom - size / 2))
