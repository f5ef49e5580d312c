"""One table under all five light levels, side by side."""

import numpy as np
import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Level, Result
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, CREAM, MUTED, NIGHT, one_line, text
from skirmish.render.table.board import Board
from skirmish.rules.light.survey import survey

COLUMNS = "lit", "clear", "save", "hidden"


def level_counts(game: Game) -> tuple[int, ...]:
    """The models that are lit; then, of the ordered pairs of enemies, those clear, with a save, and hidden."""
    seen = survey(game)
    models = game.state.on_table()
    enemies = np.array([[one.opposes(other) for other in models] for one in models], bool).reshape(
        len(models), len(models)
    )
    results = np.bincount(seen.now.sights[0]["result"][enemies], minlength=len(Result))
    return int(np.count_nonzero(seen.lighting["grade"])), *results[: Result.BLOCKED].tolist()


def draw_levels(surface: pygame.Surface, game: Game, unit: float) -> None:
    """Fill the surface with five small boards, and a table that counts what is seen in each."""
    surface.fill(NIGHT)
    pad = round(8 * unit)
    caption = round(24 * unit)
    table = game.scenario.table

    def cell_size(across: int) -> tuple[int, int]:
        return (surface.width - pad) // across - pad, (surface.height - pad) // (6 // across) - pad - caption

    across = max((2, 3), key=lambda across: Camera.fitting(table, cell_size(across)).scale)
    size = cell_size(across)
    scale = Camera.fitting(table, size).scale
    camera = Camera.fitting(table, (size[0], min(size[1], max(round(table[1] * scale) + pad, round(150 * unit)))))
    step = size[0] + pad, camera.size[1] + pad + caption
    top = (surface.height - step[1] * (6 // across)) // 2 + caption
    boxes = [pygame.Rect((pad + n % across * step[0], top + n // across * step[1]), camera.size) for n in range(6)]
    board = Board(game.scenario, camera)
    rows: list[tuple[str, ...]] = [("", *COLUMNS)]
    game = game.copy()
    for level, box in zip(Level, boxes, strict=False):
        game.state.light = level
        board.draw(surface.subsurface(box), game, camera)
        name = text(level.words.capitalize(), Face.HEADING, round(18 * unit), AMBER)
        surface.blit(name, name.get_rect(bottomleft=box.topleft))
        rows.append((level.words.capitalize(), *map(str, level_counts(game))))
    _draw_counts(surface, boxes[-1].inflate(-pad, 0), rows, unit)


def _draw_counts(surface: pygame.Surface, box: pygame.Rect, rows: list[tuple[str, ...]], unit: float) -> None:
    size = round(12 * unit)
    high = round(17 * unit)
    for n, (name, *figures) in enumerate(rows):
        surface.blit(one_line(name, Face.PLAIN, size, CREAM, round(box.width * 0.36)), (box.left, box.top + n * high))
        for column, figure in enumerate(figures, 1):
            words = text(figure, Face.BOLD, size, CREAM if n else AMBER)
            right = box.left + box.width * (0.34 + 0.165 * column)
            surface.blit(words, words.get_rect(topright=(right, box.top + n * high)))
    key = (
        "Models lit, then how many views of one enemy by another are clear, give a save or are hidden. "
        "A bright model has rays, a dim one dots, and a dark one neither."
    )
    surface.blit(
        text(key, Face.PLAIN, round(10.5 * unit), MUTED, box.width), (box.left, box.top + (len(rows) + 0.4) * high)
    )
