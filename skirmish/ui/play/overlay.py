"""Draws selections, previews and the tape measure over the board."""

import math

import pygame

from skirmish.engine.actions import EnemyAction
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview
from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point, towards
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import AMBER, BAD, CREAM, GOOD, MUTED, NIGHT, in_palette, mix, tag
from skirmish.render.table.effects import arc
from skirmish.render.table.pieces import token_of
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.verbs import MOVE, SHOOT
from skirmish.rules.light.survey import survey
from skirmish.ui.play.orders import Orders


class Overlay:
    """A pen for marking the board. Spots are in inches, and widths grow with the `unit`."""

    def __init__(self, surface: pygame.Surface, camera: Camera, unit: float) -> None:
        self.surface = surface
        self.camera = camera
        self.unit = unit

    def bracket(self, model: Model, colour: tuple[int, int, int], width: float = 2) -> None:
        """Corners only, so that the rays or dots of its light still show."""
        x, y = model.at
        out = model.radius * 1.3
        for across, down in ((-out, -out), (out, -out), (out, out), (-out, out)):
            corner = (x + across * 0.5, y + down), (x + across, y + down), (x + across, y + down * 0.5)
            self.stroke(corner, colour, width)

    def stroke(self, points: tuple[Point, ...], colour: tuple[int, int, int], width: float) -> None:
        """A line with a dark edge, to show on any ground."""
        pen.line(self.surface, NIGHT, self.camera.all_px(points), (width + 2) * self.unit)
        pen.line(self.surface, in_palette(colour), self.camera.all_px(points), width * self.unit)

    def dashed(self, points: list[Point], colour: tuple[int, int, int], width: float = 1.3) -> None:
        """A broken line through spots on the table."""
        pen.dashes(self.surface, in_palette(colour), self.camera.all_px(points), 4 * self.unit, width * self.unit)

    def may_act(self, game: Game) -> None:
        """Once a turn is under way, who else can still act in it."""
        if not game.state.turn.actions_left:
            return
        for model in game.state.on_table(game.state.turn.side):
            if actions_left(game, model):
                self.dashed(pen.circle_points(model.at, model.radius * 1.5, 32), GOOD, 1.6)

    def orders(self, orders: Orders) -> None:
        """Mark the selected model, where it can go, and whom it can aim at."""
        game = orders.game
        model = orders.model
        if orders.is_moving and not orders.via and orders.verb in (None, MOVE):
            for spot, risky in orders.footholds:
                colour = mix(in_palette(BAD), NIGHT, 0.15) if risky else (190, 214, 206)
                pen.disc(self.surface, colour, self.camera.px(spot), self.unit * (1.7 if risky else 0.9))
        if orders.aiming and (reach := orders.aiming.reach(game)):
            self.dashed(pen.circle_points(model.at, model.radius + reach), CREAM)
        for action, refusal in orders.offers[orders.verb or SHOOT]:
            if isinstance(action, EnemyAction) and not refusal:
                self.bracket(game.models[action.target], BAD, 1)
        if orders.via:
            self.dashed([model.at, *orders.via], CREAM)
        self.bracket(model, CREAM)

    def preview(self, found: Preview, game: Game, model: Model) -> None:
        """Mark what a click would do: the path, who threatens its end, the aim or the throw."""
        end = found.path[-1] if found.path else model.at
        self.dashed(list(found.beyond), MUTED)
        for enemy in found.threats:
            self.dashed([towards(enemy.at, end, enemy.radius * 1.3), end], BAD)
        self.stroke(found.path[:-1] if found.jumps else found.path, BAD if found.risky else CREAM, 2)
        if found.target:
            self.bracket(found.target, BAD)
        if found.target and not found.path:
            aim = (
                towards(model.at, found.target.at, model.radius),
                towards(found.target.at, model.at, found.target.radius),
            )
            self.stroke(aim, AMBER, 1.3)
        self.stroke(found.cone, AMBER, 1.3)
        for spot in found.scatter:
            pen.disc(self.surface, mix(AMBER, NIGHT, 0.15), self.camera.px(spot), 1.5 * self.unit)
        if found.landing:
            self.stroke(tuple(arc(model.at, found.landing, n / 24) for n in range(25)), AMBER, 1.6)
            pen.ring(self.surface, CREAM, self.camera.px(found.landing), 6 * self.unit, 2 * self.unit)
        if found.path:  # the board has drawn its ghost at the far end
            solid = token_of(game, model, survey(game).grade(model), model.radius * self.camera.scale)
            pen.centred(self.surface, solid, self.camera.px(model.at))

    def extent(self, found: Preview, model: Model, board: pygame.Rect, mouse: tuple[int, int]) -> pygame.Rect:
        """What a note should keep clear of, in the window's pixels."""
        if not board.collidepoint(mouse):  # a hint, or an entry in a list
            x, y = self.camera.px(found.path[-1] if found.path else (found.target or model).at)
            mouse = round(x) + board.left, round(y) + board.top
        box = pygame.Rect(mouse, (0, 0)).inflate(50 * self.unit, 50 * self.unit)
        ends = [*found.path, *found.scatter[:: len(found.scatter) // 6 or 1]] if not found.beyond else []
        return box.unionall([self.camera.box((*end, *end), 0.8).move(board.topleft) for end in ends])

    def tape(self, start: Point, end: Point, start_radius: float, end_radius: float) -> None:
        """From base edge to base edge, where it starts or ends on a model."""
        inches = max(0.0, math.dist(start, end) - start_radius - end_radius)
        start = towards(start, end, start_radius)
        end = towards(start, end, inches)
        self.stroke((start, end), (250, 222, 90), 5)
        for whole in range(int(inches) + 1):
            mark = self.camera.px(towards(start, end, whole))
            pen.line(self.surface, NIGHT, pen.strip(mark, self.camera.px(end), 6 * self.unit)[::3], 1.5 * self.unit)
        x, y = self.camera.px(end)
        pen.centred(self.surface, tag(f'{inches:.2f}"', round(15 * self.unit), AMBER, 240), (x, y - 20 * self.unit))
