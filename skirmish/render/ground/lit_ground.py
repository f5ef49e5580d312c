"""The lit table as one camera sees it. Only what has changed is drawn again."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.canvas import Canvas
from skirmish.render.drawing.look import LOOK
from skirmish.render.drawing.style import BRASS, mix, shade
from skirmish.render.ground import masonry, textures
from skirmish.render.ground.disguise import disguised, secret_at_first, unfound_doors
from skirmish.render.ground.high_ground import cast_long_shadows
from skirmish.render.ground.lamps import Ground, Lamp, Pool, cast, lamps_in
from skirmish.render.ground.scenery import paint_scenery, spill
from skirmish.rules.core.module import statures_in

# For each level: the colour of its light, the floor beneath it, and how much colour the eye loses.
AMBIENCE: dict[Level, tuple[Colour, Colour, int]] = {
    Level.DAYLIGHT: ((255, 252, 242), (8, 8, 4), 0),
    Level.DUSK: ((168, 146, 160), (6, 6, 18), 50),
    Level.MOONLIT: ((94, 122, 178), (0, 3, 14), 150),
    Level.UTTER_BLACKNESS: ((68, 88, 142), (1, 3, 13), 195),
    Level.TOTAL_DARKNESS: ((58, 70, 118), (1, 2, 11), 225),
}


class LitGround:
    """The ground and terrain under the night and its lamps, with no models on it."""

    def __init__(self, scenario: Scenario, camera: Camera, bare: bool = False) -> None:
        """A `bare` one has only the light, for shining on real terrain."""
        self.scenario = scenario
        self.camera = camera
        self.bare = bare
        self.table = camera.box((0, 0, *scenario.table)).clip(camera.frame)
        self._secret = secret_at_first(scenario)
        self._is_foggy = bool(scenario.fog or scenario.visibility)
        self._scenery = (
            pygame.Surface(camera.size) if bare else paint_scenery(scenario, camera, camera.frame, self._secret)
        )
        self._scenery.fill((170, 170, 170), self.table if bare else pygame.Rect())
        self._setting: tuple[Level, Doors] | None = None
        self._lifted = False
        self._pools: dict[Lamp, Pool] = {}
        self._still_lamps: Sequence[Lamp] | None = None
        self._unlit = self._still = self._scenery
        self._ground = Ground(self._scenery, self._scenery)

    def draw(
        self,
        surface: pygame.Surface,
        level: Level,
        doors: Doors,
        still: Sequence[Lamp],
        moving: Sequence[Lamp] = (),
        seconds: float = 0.0,
        corner: tuple[int, int] = (0, 0),
    ) -> None:
        """Its top left goes at `corner`."""
        if (self._setting, self._lifted) != ((level, doors), LOOK.lifted):
            self._set(level, doors)
        kept = self._pools
        field = self.scenario.battlefield
        obstacles = field.mesh(doors), field.relief(doors, statures_in(self.scenario))
        self._pools = {
            lamp: kept.get(lamp) or cast(lamp, *obstacles, self._ground, self.camera, self.table)
            for lamp in (*still, *moving)
        }
        if self._still_lamps != still:
            self._still = self._unlit.copy()
            self._still_lamps = still
            self._still.blits([patch for lamp in still if (patch := self._pools[lamp].dim)])
        surface.blit(self._still, corner)
        surface.blits([(dim.picture, dim.box.move(corner)) for lamp in moving if (dim := self._pools[lamp].dim)])
        for number, (lamp, pool) in enumerate(self._pools.items()):
            if pool.bright:
                pool.bright.picture.set_alpha(_flicker(seconds + number * 1.7) if lamp.flickers and seconds else 255)
                surface.blit(pool.bright.picture, pool.bright.box.move(corner))

    def show(
        self,
        surface: pygame.Surface,
        game: Game,
        moving: Collection[str],
        seconds: float,
        level: Level | None = None,
        corner: tuple[int, int] = (0, 0),
    ) -> None:
        """The same, with a game's own lights. `moving` names the models and items in motion."""
        self.retouch(game.scenario, unfound_doors(game))
        is_foggy = bool(game.scenario.visibility or (game.scenario.fog if game.state.fog is None else game.state.fog))
        if is_foggy != self._is_foggy:
            self._is_foggy = is_foggy
            self._setting = None
        lamps = lamps_in(game)
        level = game.state.light if level is None else level
        astir = [name for name in lamps if name in moving or game.items[name].bearer in moving]
        still_lamps = [lamp for name, lamp in lamps.items() if name not in astir]
        moving_lamps = [lamps[name] for name in astir]
        ticking = 0.0 if LOOK.calm else seconds
        self.draw(surface, level, game.state.open_doors, still_lamps, moving_lamps, ticking, corner)

    def forget_lights(self) -> None:
        """Drop the pools of light, so that each is cast afresh when next drawn."""
        self._pools = {}
        self._still_lamps = None

    def retouch(self, scenario: Scenario, secret: Doors = frozenset()) -> None:
        """Take up a changed scenario on the same table, or other `secret` doors, painting only where it differs."""
        old = self.scenario
        old_secret = self._secret
        self.scenario = scenario
        self._secret = secret
        camera = self.camera
        if self.bare and (old.terrain is not scenario.terrain or _backdrop(old) != _backdrop(scenario)):
            self._setting = None
            return
        if _backdrop(old) != _backdrop(scenario):
            boxes = [camera.frame]
        elif old.terrain is scenario.terrain and (self.bare or old_secret == secret):
            return
        else:
            was, now = Counter(disguised(old, old_secret)), Counter(disguised(scenario, secret))
            boxes = [camera.box(piece.shape.bounds, spill(piece)) for piece in (was - now) + (now - was)]
        box = boxes[0].unionall(boxes).clip(camera.frame) if boxes else pygame.Rect()
        if box:
            wider = box.inflate(16, 16)  # blurred edges need their neighbours
            self._scenery.blit(paint_scenery(scenario, camera, wider, secret), box, box.move(-wider.left, -wider.top))
        if self._setting:
            self._setting = self._setting[0], scenario.battlefield.open_at_first
            self._shine(box.clip(self.table), *self._setting)
        changed = [*boxes, box]
        self._pools = {lamp: pool for lamp, pool in self._pools.items() if lamp.box(camera).collidelist(changed) < 0}
        if boxes:
            self._still_lamps = None

    def _set(self, level: Level, doors: Doors) -> None:
        self._setting = (level, doors)
        self._lifted = LOOK.lifted
        self.forget_lights()
        self._ground = Ground(pygame.Surface(self.camera.size), pygame.Surface(self.camera.size))
        self._unlit = self._desk()
        self._shine(self.table, level, doors)

    def _shine(self, box: pygame.Rect, level: Level, doors: Doors) -> None:
        """That part of the table, as it looks in a lamp's light and out of it."""
        if not box:
            return
        ground = self._scenery.subsurface(box).copy()
        terrain = self.scenario.terrain
        field = self.scenario.battlefield
        camera = self.camera.part(box)
        if not self.bare:
            for door in field.doors:
                if door not in self._secret:
                    masonry.door(ground, camera, terrain[door], door in doors)
        if self._is_foggy:
            fog = textures.clouds(camera, 205, 34)
            fog.set_alpha(80)
            ground.blit(fog)
        lit = _greyed(ground, 120)  # a flame brings colour enough of its own
        lit.blit(_tinted(lit, (100, 92, 98), (50, 44, 42)), special_flags=pygame.BLEND_RGB_ADD)
        if not self.bare:
            cast_long_shadows(Canvas(ground, camera), disguised(self.scenario, self._secret), field.heights)
        canvas = Canvas(_under(level, ground), camera)
        for zone in terrain:
            if zone.light is not None and (part := canvas.box(zone.shape.outline, 0.1)):
                canvas.through(zone.shape.outline, _under(zone.light, ground.subsurface(part)), part, feather=0.02)
        # By night a pool may lose the blue of the ground, so long as it is as bright. By day it may lose nothing.
        levels = [level, *(zone.light for zone in terrain if zone.light is not None)]
        is_night = all(each >= Level.MOONLIT for each in levels)
        self._ground.darkest.blit(_greyed(canvas.surface, 255) if is_night else canvas.surface, box)
        self._ground.lit.blit(lit, box)
        self._unlit.blit(canvas.surface, box)

    def _desk(self) -> pygame.Surface:
        desk = pygame.Surface(self.camera.size)
        rim = max(1, self.camera.size[1] // 400)
        textures.cover(desk, "desk", self.camera.px((0, 0)), self.camera.size[1])
        table = self.camera.box((0, 0, *self.scenario.table)).clip(self.camera.frame.inflate(40 * rim, 40 * rim))
        pygame.draw.rect(desk, (10, 7, 6), table.inflate(6 * rim, 6 * rim), border_radius=2 * rim)
        pygame.draw.rect(desk, shade(BRASS, 0.55), table.inflate(2 * rim, 2 * rim))
        return desk


def _backdrop(scenario: Scenario) -> tuple[object, ...]:
    return statures_in(scenario), scenario.ground, scenario.picture, bool(scenario.fog or scenario.visibility)


def _under(level: Level, ground: pygame.Surface) -> pygame.Surface:
    colour, floor, greying = AMBIENCE[level]
    if LOOK.lifted and level is not Level.DAYLIGHT:
        colour = mix(colour, (190, 210, 255), 0.4)
        floor = (18, 24, 44)
    return _tinted(_greyed(ground, greying), colour, floor)


def _greyed(picture: pygame.Surface, amount: int) -> pygame.Surface:
    greyed = picture.copy()  # first, because grayscale shears a subsurface
    grey = pygame.transform.grayscale(greyed)
    grey.set_alpha(amount)
    greyed.blit(grey)
    return greyed


def _tinted(picture: pygame.Surface, times: Colour, plus: Colour) -> pygame.Surface:
    tinted = picture.copy()
    flat = pygame.Surface(picture.size)
    for colour, blend in ((times, pygame.BLEND_RGB_MULT), (plus, pygame.BLEND_RGB_ADD)):
        flat.fill(colour)
        tinted.blit(flat, special_flags=blend)  # many times faster than a blended fill
    return tinted


def _flicker(seconds: float) -> int:
    return round(232 + 10 * math.sin(seconds * 9.1) + 7 * math.sin(seconds * 15.7) + 5 * math.sin(seconds * 3.3))
