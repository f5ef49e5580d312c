"""The editor's bottom bar: files, undoing, the view, the light level and play."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame

from skirmish.engine.light import Level
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BLOOD, BRASS, CREAM, shade
from skirmish.render.ground.lit_ground import AMBIENCE
from skirmish.ui.play.action_bar import LEATHER, key_button
from skirmish.ui.widgets import Act, Line, Sheet, heading

if TYPE_CHECKING:
    from skirmish.ui.edit.scene import Editor


def draw_toolbar(sheet: Sheet, box: pygame.Rect, editor: Editor) -> None:
    """A row of buttons, with the dimmer for the light level before the last two."""
    sheet.desk(box)
    u = sheet.u
    bench = editor.bench
    filing = editor.filing
    stage = editor.stage
    buttons: list[tuple[str, str, Act | None, str, str]] = [
        ("Menu", "exit-door", partial(filing.when_safe, editor.app.go_home), "", "Leave the editor."),
        ("Open", "open-folder", editor.open, "Ctrl+O", "A scenario, or a Universal VTT map to import."),
        ("Save", "save", filing.save, "Ctrl+S", ""),
        ("Save as", "save-arrow", filing.save_as, "Ctrl+Shift+S", ""),
        ("Print", "papers", editor.print, "Ctrl+P", "Sheets for the real table, as a PDF."),
        ("Photo", "photo-camera", editor.choose_photograph, "", "Put a photograph of the real table underneath."),
        ("Undo", "anticlockwise-rotation", editor.undo if bench.draft.past else None, "Ctrl+Z", ""),
        ("Redo", "clockwise-rotation", editor.redo if bench.draft.future else None, "Ctrl+Y", ""),
        ("Snap", "magnet", partial(setattr, bench, "snapping", not bench.snapping), "G", "To the grid and to walls."),
        (bench.units.name.capitalize(), "measure-tape", bench.switch_units, "U", "Inches or centimetres."),
        (
            "Work light",
            "sun",
            partial(setattr, stage, "work_light", not stage.work_light),
            "K",
            "See the table as if by day. The rules still use its own light.",
        ),
        ("Preferences", "gears", editor.app.anywhere.get(pygame.K_F10), "F10", "Help, full screen and the projector."),
        (
            "Last edit",
            "magnifying-glass",
            editor.weigh_the_last_edit if bench.draft.past else None,
            "",
            "What did my last edit change? The computer plays the table both ways.",
        ),
        (
            "Test",
            "tabletop-players",
            partial(editor.play, False),
            "",
            "Have the computer playtest it and make it fair, or choose who plays each side.",
        ),
        (
            "Play",
            "play-button",
            editor.play,
            "P",
            "Play this table now, against the computer. Leaving the game comes back here.",
        ),
    ]
    cells = sheet.row(box.inflate(-u(12), -u(10)), len(buttons) + 4, 4)
    lit = {"Snap": bench.snapping, "Work light": stage.work_light}
    for cell, (label, emblem, act, key, meaning) in zip(cells[:12] + cells[16:], buttons, strict=True):
        if label == "Play":
            ground = BLOOD
        elif lit.get(label):
            ground = AMBER
        else:
            ground = LEATHER
        if key_button(sheet, cell, label, key if len(key) == 1 else "", emblem, act, ground):
            lines = [heading(label, key)]
            if meaning:
                lines.append(Line(meaning))
            sheet.note(lines, cell.inflate(box.width * 2, u(8)))
    _draw_dimmer(sheet, cells[12].union(cells[15]).inflate(-u(16), 0), editor)


def _draw_dimmer(sheet: Sheet, box: pygame.Rect, editor: Editor) -> None:
    u = sheet.u
    bench = editor.bench
    now = bench.game.state.light
    words = now.words.capitalize()
    if bench.scenario.light is None:
        words += " (rolled)"
    sheet.write(words, Face.HEADING, 17, CREAM, midtop=(box.centerx, box.top - u(2)))
    for key, way, place in (("[", -1, {"topleft": box.topleft}), ("]", 1, {"topright": box.topright})):
        written = sheet.write(key, Face.BOLD, 12, AMBER, **place)  # type: ignore[arg-type]
        sheet.hot(key, written, partial(editor.step_light, way), ord(key))
    strip = pygame.Rect(box.left, box.top + u(24), box.width, box.height - u(26))
    for cell, level in zip(sheet.row(strip, len(Level), 3), Level, strict=True):
        if sheet.hot(level.words.capitalize(), cell, partial(bench.put, ("light",), level.word)):
            sheet.note([heading(level.words.capitalize())], cell.inflate(sheet.surface.width * 2, u(60)))
        pygame.draw.rect(sheet.surface, shade(AMBIENCE[level][0], 1 - level / 7), cell, 0, u(4))
        pygame.draw.rect(
            sheet.surface, AMBER if level is now else shade(BRASS, 0.5), cell, u(3 if level is now else 1), u(4)
        )
