"""The tables that an expedition shows between battles: the camp, and the fight that is coming."""

import math
from dataclasses import replace

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Issued, Scenario
from skirmish.engine.terrain import Piece, Terrain
from skirmish.expedition.battles.staging import battle_seed, stage
from skirmish.expedition.files.itinerary import Leg
from skirmish.expedition.journey import town
from skirmish.expedition.trek import Trek
from skirmish.files.scenario.schema import GROUNDS
from skirmish.geometry.shapes import Shape, bearing
from skirmish.render.drawing.camera import Camera
from skirmish.render.table.board import Board
from skirmish.rules.rulebook import DEFAULT_RULES, set_up

CAMP_DEPTH = 7.0
HOUSES = (-13, -0.6, 4), (-8, -0.8, 3), (5.5, -0.7, 4.5), (-11, 5.3, 5), (6.5, 5.4, 5)  # across, down, wide


class Pictures:
    """Keeps the last table that it drew, until the expedition moves on or the size changes."""

    def __init__(self) -> None:
        self._kept: tuple[object, Game, Board] | None = None

    def draw(self, surface: pygame.Surface, trek: Trek, seconds: float, begun: Game | None = None) -> None:
        """The coming fight if there is one, or else the camp. `begun` is that fight, part played."""
        key = surface.size, trek.now.day, trek.now.along, trek.now.battles, trek.now.meeting, len(trek.pawns)
        if not self._kept or self._kept[0] != key:
            table = stage(trek) if trek.now.meeting else _camp(trek, CAMP_DEPTH * surface.width / surface.height)
            self._kept = key, set_up(table, battle_seed(trek)), Board(table, Camera.fitting(table.table, surface.size))
        _, game, board = self._kept
        board.draw(surface, begun or game, board.overview.camera, seconds)


def _camp(trek: Trek, width: float) -> Scenario:
    band = trek.plan.band
    leg = trek.place
    x, y = width / 2, CAMP_DEPTH / 2 - 0.2
    party, nobody = band.sides
    seats = (
        bearing((x, y), 0.3 + n * math.tau / len(trek.pawns), 1.3 + 0.14 * len(trek.pawns))
        for n in range(len(trek.pawns))
    )
    pawns = tuple(
        replace(band.recruits[pawn.id], at=seat, gear=()) for pawn, seat in zip(trek.pawns, seats, strict=True)
    )
    trees = (
        Shape.circle(x + across, y + down, size) for across, down, size in ((-7, -2, 1.8), (-9.5, 2, 1.5), (8, 1.8, 2))
    )
    rocks = (Shape.circle(x + across, y + down, size) for across, down, size in ((4.2, -1.6, 0.5), (-4.4, 1.5, 0.4)))
    terrain = [
        Piece(Terrain.FLOOR, Shape.circle(x, y, 1.1), look="earth"),
        *(Piece(Terrain.FOLIAGE, tree) for tree in trees),
    ]
    ground = leg.look if leg.look in GROUNDS else "grass"
    if town.here(trek):
        ground = "flagstones"
        houses = (Shape.rect(x + across, down, wide, 2.2) for across, down, wide in HOUSES)
        terrain = [Piece(Terrain.WALL, house) for house in houses]
    return Scenario(
        "Camp",
        (width, CAMP_DEPTH),
        band.armoury,
        leg.night if isinstance(leg, Leg) else Level.MOONLIT,
        rules=DEFAULT_RULES,
        terrain=(*terrain, *(Piece(Terrain.WALL, rock, look="rock") for rock in rocks)),
        lights=(Issued(band.armoury.gear["campfire"], lit=True, at=(x, y)),),
        sides=(replace(party, models=pawns), nobody),
        ground=ground,
    )
