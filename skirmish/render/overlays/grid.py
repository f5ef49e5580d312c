"""The who-sees-whom grid, as a picture."""

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Result
from skirmish.engine.state import Model
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, CREAM, INK, MUTED, NIGHT, mix, one_line, side_colour, text
from skirmish.render.table.pieces import token_of
from skirmish.rules.light.reasons import REASON_WORDS
from skirmish.rules.light.sight import Reason
from skirmish.rules.light.survey import survey
from skirmish.rules.overlays.sight_grid import cell

COLOURS = {
    Result.CLEAR: ((250, 232, 160), INK),
    Result.SAVE: ((120, 180, 196), NIGHT),
    Result.HIDDEN: ((66, 52, 124), CREAM),
    Result.BLOCKED: ((30, 34, 50), MUTED),
}
Cells = list[tuple[pygame.Rect, Model, Model]]


def draw_grid(surface: pygame.Surface, game: Game, ours: list[Model], theirs: list[Model], unit: float) -> Cells:
    """Both ways round. Returns each cell's box, looker and target."""
    surface.fill(NIGHT)
    seen = survey(game)
    pad = round(12 * unit)
    cells = Cells()
    reasons = set[Reason]()
    room = surface.get_rect().inflate(-2 * pad, -2 * pad)
    top = pad + 34 * unit
    surface.blit(text("Who sees whom", Face.HEADING, round(24 * unit), AMBER), room)
    high = min(44 * unit, (room.bottom - top - 62 * unit) / (len(ours) + len(theirs) + 2))
    names_width = 124 * unit
    size = round(min(13 * unit, high * 0.44))

    def draw_name(model: Model, box: pygame.Rect) -> None:
        radius = min(high * 0.33, box.width * 0.15)
        pen.centred(surface, token_of(game, model, seen.grade(model), radius), (box.left + radius * 1.4, box.centery))
        ink = mix(side_colour(model.side), CREAM, 0.6)
        left = box.left + radius * 2.9
        words = one_line(model.name, Face.BOLD, size, ink, round(box.right - left))
        surface.blit(words, words.get_rect(midleft=(left, box.centery)))

    for lookers, targets in ((ours, theirs), (theirs, ours)):
        wide = min(150 * unit, (room.width - names_width) / len(targets))
        corner = text("This one sees...", Face.PLAIN, size, MUTED)
        surface.blit(corner, corner.get_rect(midleft=(room.left, top + high / 2)))
        for row, looker in enumerate([None, *lookers]):
            y = top + row * high
            if looker:
                draw_name(looker, pygame.Rect(room.left, y, names_width, high))
            for column, target in enumerate(targets):
                box = pygame.Rect(room.left + names_width + column * wide, y, wide - 2 * unit, high - 2 * unit)
                if not looker:
                    draw_name(target, box)
                    continue
                found = cell(seen, looker, target)
                ground, ink = COLOURS[found.result]
                pygame.draw.rect(surface, ground, box, 0, round(2 * unit))
                verdict = one_line(found.verdict, Face.BOLD, size, ink, box.width)
                because = one_line(found.because, Face.PLAIN, round(min(size * 0.82, wide / 9)), ink, box.width)
                pen.centred(surface, verdict, (box.centerx, box.centery - size * 0.45))
                pen.centred(surface, because, (box.centerx, box.centery + size * 0.55))
                cells.append((box, looker, target))
                reasons.add(found.reason)
        top += (len(lookers) + 1) * high + 6 * unit
    key = "     ".join("{}: {}".format(*REASON_WORDS[reason]).replace(" ", "\u00a0") for reason in sorted(reasons))
    surface.blit(text(key, Face.PLAIN, round(11 * unit), MUTED, room.width), (room.left, top))
    return cells
