"""One event at one instant, drawn over the board: flashes, arcs, falls and dice."""

import math
from functools import lru_cache

import numpy as np
import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.events import AlarmRaised, Fought, Rolled, Shot, StanceChanged, Story
from skirmish.engine.game import Beat, Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import Point, bearing, towards
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.dice import dice_of
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.look import LOOK
from skirmish.render.drawing.style import AMBER, CREAM, MUTED, NIGHT, icon, mix, one_line, tag
from skirmish.render.drawing.tokens import badge
from skirmish.render.table.notices import draw_alarm, draw_story
from skirmish.render.table.pieces import token_of
from skirmish.rules.darkest_outcome.blunderbuss import Blasted
from skirmish.rules.darkest_outcome.throwing import Thrown
from skirmish.rules.light.survey import shown_grades
from skirmish.rules.strange_aeons.camera import Photographed

TOPPLING = {Stance.FACE_UP: 90, Stance.FACE_DOWN: 180, Stance.REMOVED: 200}  # degrees
SPIKES = 1.2, 0.18, 0.65, 0.18, 0.35, 0.18, 0.35, 0.18, 0.35, 0.18, 0.35, 0.18, 0.65, 0.18  # inches, round a flash


def arc(start: Point, end: Point, share: float) -> Point:
    """Where a thrown thing seems to be, lifted up the screen by its height."""
    x, y = towards(start, end, math.dist(start, end) * share)
    return x, y - math.dist(start, end) * 0.7 * share * (1 - share)


class Effects:
    """`share` is how much of the event has passed."""

    def __init__(self, surface: pygame.Surface, camera: Camera, unit: float, share: float) -> None:
        self.surface = surface
        self.camera = camera
        self.unit = unit
        self.share = share

    def draw(self, beat: Beat) -> None:
        """Most kinds of event have no effect, and draw nothing."""
        event, game = beat
        match event:
            case Thrown():
                self._throw(event, game.items[event.item].gear.icon)
            case Shot():
                self._shot(game.models[event.model], game.models[event.target])
            case Blasted():
                self._blast(game.models[event.model], event.towards)
            case Photographed():
                self._flash_bulb(game.models[event.target])
            case Fought():
                self._clash(game.models[event.model], game.models[event.target])
            case StanceChanged() if event.stance in TOPPLING:
                self._fall(game, game.models[event.model], TOPPLING[event.stance])
            case Rolled():
                self._roll(event, game)
            case Story():
                draw_story(self.surface, event.text, self.unit, self.share)
            case AlarmRaised():
                draw_alarm(self.surface, event.text, self.unit, self.share)

    def banner(self, text: str, colour: Colour) -> None:
        """Words on a dark band across the board, fading in and out."""
        words = one_line(text, Face.HEADING, round(28 * self.unit), colour, self.surface.width)
        band = pygame.Surface((self.surface.width, words.height * 1.4), pygame.SRCALPHA)
        band.fill((*NIGHT, 200))
        pen.centred(band, words, band.get_rect().center)
        band.set_alpha(255 if LOOK.calm else round(255 * min(1, 5 * self.share, 5 - 5 * self.share)))
        self.surface.blit(band, (0, self.surface.height * 0.1))

    def _clash(self, attacker: Model, target: Model) -> None:
        size = 0.35 + 0.25 * math.sin(self.share * math.pi)
        swords = badge(max(2, round(self.camera.scale * size)), "crossed-swords", CREAM)
        pen.centred(self.surface, swords, self.camera.px(towards(attacker.at, target.at, attacker.radius)))

    def _throw(self, throw: Thrown, emblem: str) -> None:
        share = self.share
        camera = self.camera
        trail = [arc(throw.start, throw.end, share * n / 16) for n in range(17)]
        pen.dashes(self.surface, AMBER, camera.all_px(trail), 3 * self.unit, self.unit)
        picture = badge(max(2, round(camera.scale * (0.3 + share * (1 - share)))), emblem, AMBER)
        pen.centred(self.surface, pygame.transform.rotozoom(picture, -720 * share, 1), camera.px(trail[-1]))

    def _shot(self, shooter: Model, target: Model) -> None:
        muzzle = towards(shooter.at, target.at, shooter.radius * 1.3)
        share = self.share
        ends = self.camera.all_px((muzzle, towards(target.at, muzzle, target.radius)))
        far = math.dist(muzzle, target.at)
        pen.dashes(self.surface, AMBER, ends, 4 * self.unit, 1.5 * self.unit)
        streak = [towards(muzzle, target.at, far * min(1, max(0, part))) for part in (share * 2.4 - 1.2, share * 3)]
        pen.line(self.surface, CREAM, self.camera.all_px(streak), 2.5 * self.unit)
        self._muzzle_flash(muzzle, target.at)

    def _blast(self, shooter: Model, aim: Point) -> None:
        heading = math.atan2(aim[1] - shooter.at[1], aim[0] - shooter.at[0])
        share = self.share
        for n in range(-6, 7):
            pellet = [bearing(shooter.at, heading + n * 0.055, 1 + far * (6 + n % 3)) for far in (share * 0.8, share)]
            pen.line(self.surface, mix(CREAM, AMBER, share), self.camera.all_px(pellet), 1.5 * self.unit)
        self._muzzle_flash(towards(shooter.at, aim, shooter.radius * 1.3), aim)

    def _muzzle_flash(self, muzzle: Point, aim: Point) -> None:
        if (left := 1 - self.share) <= 0 or LOOK.calm:
            return
        glare = _glare(round(1.8 * self.camera.scale))
        heading = math.atan2(aim[1] - muzzle[1], aim[0] - muzzle[0])
        glare.set_alpha(round(255 * left**2))
        pen.centred(self.surface, glare, self.camera.px(muzzle))
        star = [bearing(muzzle, heading + n * math.tau / 14, spike * left) for n, spike in enumerate(SPIKES)]
        pen.polygon(self.surface, mix(CREAM, AMBER, self.share), self.camera.all_px(star))

    def _flash_bulb(self, subject: Model) -> None:
        glare = pygame.Surface(self.surface.size)
        glare.fill((235, 240, 255))
        glare.set_alpha(round(110 * (1 - self.share)))
        self.surface.blit(glare)
        frame = self.camera.box((*subject.at, *subject.at), subject.radius * 2)
        pygame.draw.rect(self.surface, CREAM, frame, max(1, round(2 * self.unit)))

    def _fall(self, game: Game, model: Model, degrees: float) -> None:
        """It rears up and turns over into its new stance, raising dust. A removed one fades to a skull."""
        at = self.camera.px(model.at)
        radius = model.radius * self.camera.scale
        share = self.share
        if share < 1:
            picture = token_of(game, model, shown_grades(game).get(model.id, Grade.DARK), radius)
            turned = pygame.transform.rotozoom(picture, -degrees * (1 - share**2), 1 + 0.4 * math.sin(share * math.pi))
            turned.set_alpha(255 if model.on_table else round(255 * (1 - share**2)))
            pen.centred(self.surface, turned, at)
            if share > 0.5:
                for n in range(9):
                    dust = bearing(at, n * 0.7, radius * (0.7 + 1.3 * share))
                    pen.disc(self.surface, MUTED, dust, radius * 0.3 * (1 - share))
        if not model.on_table:
            skull = icon("broken-skull", round(radius * 2), CREAM).copy()
            skull.set_alpha(round(220 * share**2))
            pen.centred(self.surface, skull, at)

    def _roll(self, roll: Rolled, game: Game) -> None:
        surface = self.surface
        camera = self.camera
        unit = self.unit
        share = self.share
        x, y = camera.px(game.models[roll.model].at) if roll.model else camera.frame.center
        size = round(26 * unit)
        tumbling = share < 0.25
        label = tag(f"{roll.rule} {roll.need}+" if roll.need else roll.rule, round(13 * unit), CREAM, 235)
        box = pygame.Rect(0, 0, max(label.width, len(roll.faces) * size * 1.1), size + label.height + 3 * unit)
        box.midbottom = round(x), round(y - camera.scale * 0.8)
        box.clamp_ip(camera.frame)
        surface.blit(label, label.get_rect(midtop=box.midtop))
        for n, picture in enumerate(dice_of(roll, size)):
            spun = pygame.transform.rotozoom(picture, (1 - share * 4) ** 2 * (200 + 70 * n), 1) if tumbling else picture
            across = box.centerx + (n - (len(roll.faces) - 1) / 2) * size * 1.1
            pen.centred(surface, spun, (across, box.bottom - size / 2))


@lru_cache(4)
def _glare(radius: int) -> pygame.Surface:
    span = np.linspace(-1, 1, 2 * radius + 1)
    glare = pygame.Surface((len(span), len(span)), pygame.SRCALPHA)
    glare.fill((255, 226, 160))
    pygame.surfarray.pixels_alpha(glare)[:] = 230 * np.clip(1 - np.hypot(span[:, None], span), 0, 1) ** 2
    return glare
