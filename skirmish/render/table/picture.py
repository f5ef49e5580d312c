"""The table as a PNG, with its name and a key."""

import io

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import Point
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import CREAM, FADED, INK, NIGHT, one_line, text
from skirmish.render.drawing.tokens import token
from skirmish.render.ground import textures
from skirmish.render.overlays.charts import CHARTS
from skirmish.render.overlays.grid import draw_grid
from skirmish.render.overlays.levels import draw_levels
from skirmish.render.overlays.shading import legend
from skirmish.render.table.board import Board
from skirmish.rules.overlays.sight_grid import grid_pages

OVERLAYS = (*CHARTS, "grid", "levels")
MOST_IN_GRID = 12
MOST_GRIDS = 4


def png(
    game: Game,
    longer_side: int = 1920,
    overlay: str | None = None,
    model: Model | None = None,
    goal: Point | None = None,
) -> bytes:
    """An overlay in CHARTS is about the `model`."""
    table = game.scenario.table if overlay in (None, *CHARTS) else (3.0, 2.0)
    unit = longer_side / 100
    width, height = (max(round(longer_side * side / max(table)), longer_side // 4) for side in table)
    width = max(width, round(longer_side * 0.6))
    foot = round(3.4 * unit)
    board = _board(game, (width, height), overlay, model, goal, longer_side / 1100)
    picture = pygame.Surface((width, board.height + foot))
    height = board.height
    textures.cover(picture, "paper", (0, 0), 512)
    picture.blit(board)
    table = game.scenario.table
    middle = height + foot / 2
    right = width - unit
    key = [(grade.word, 0, grade) for grade in Grade]
    key += [(side.name, number, Grade.DARK) for number, side in enumerate(game.scenario.sides[:4])][::-1]
    for words, side, grade in key:
        label = one_line(words, Face.PLAIN, round(1.1 * unit), INK, round(8 * unit))
        sample = token(round(0.95 * unit), side, "person", grade, Stance.STANDING)
        right = picture.blit(label, label.get_rect(midright=(right, middle))).left
        right = picture.blit(sample, sample.get_rect(midright=(right, middle))).left - 0.8 * unit
    facts = text(f'{game.state.light.words}, {table[0]:g} x {table[1]:g}"', Face.PLAIN, round(1.1 * unit), FADED)
    name = one_line(game.scenario.name, Face.HEADING, round(2 * unit), INK, round(right - facts.width - 3 * unit))
    left = picture.blit(name, name.get_rect(midleft=(unit, middle))).right
    picture.blit(facts, facts.get_rect(midleft=(left + unit, middle)))
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def _board(
    game: Game, size: tuple[int, int], overlay: str | None, model: Model | None, goal: Point | None, unit: float
) -> pygame.Surface:
    if overlay == "levels":
        board = pygame.Surface(size)
        draw_levels(board, game, unit)
    elif overlay == "grid":
        pages = grid_pages(game, MOST_IN_GRID)
        if not 0 < len(pages) <= MOST_GRIDS:
            raise ValueError(f"the grid needs models on two sides, and has room for {2 * MOST_IN_GRID} a side")
        board = pygame.Surface((size[0], size[1] * len(pages)))
        for number, page in enumerate(pages):
            draw_grid(board.subsurface((0, number * size[1]), size), game, *page, unit)
    else:
        chart = CHARTS[overlay](game, model, goal) if overlay and model else None
        key = legend(chart.title, chart.keys, unit, size[0]) if chart else pygame.Surface((0, 0))
        board = pygame.Surface((size[0], size[1] + key.height))
        camera = Camera.fitting(game.scenario.table, size)
        board.fill(NIGHT)
        Board(game.scenario, camera).draw(board.subsurface(camera.frame), game, camera, shading=chart and chart.shading)
        board.blit(key, key.get_rect(midbottom=board.get_rect().midbottom))
        if chart and model:
            chart.draw_routes(board, camera, unit)
            pen.ring(board, CREAM, camera.px(model.at), model.radius * camera.scale * 1.5, 2 * unit)
    return board
