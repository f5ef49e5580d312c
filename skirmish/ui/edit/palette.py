"""The left-hand page: the tools, and the options of the one in hand."""

from functools import partial

import pygame

from skirmish.engine.light import Level
from skirmish.files.scenario.schema import MOST_HEIGHT
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import CREAM, INK, icon
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.options import gear_options, profile_options
from skirmish.ui.edit.piece_form import height_field
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.tools import DEPLOY, HOW, LIGHT, MODEL, STAMPS, TOOLS
from skirmish.ui.forms import Form, spoken
from skirmish.ui.inputs import Inputs, Option
from skirmish.ui.widgets import Sheet, heading

ACROSS = 3


def draw_palette(sheet: Sheet, box: pygame.Rect, inputs: Inputs, pointer: Pointer) -> None:
    """A button for each tool, then the options and a hint for the one in hand."""
    sheet.paper(box)
    u = sheet.u
    kit = pointer.kit
    bench = pointer.bench
    kit.side = min(kit.side, max(1, len(bench.scenario.sides) - 1))  # its side may have been removed
    form = Form(sheet, inputs, box.inflate(-u(16), -u(16)))
    for start in range(0, len(TOOLS), ACROSS):
        for cell, tool in zip(sheet.row(form.line(38), ACROSS, 3), TOOLS[start:], strict=False):
            take = partial(pointer.take, tool)
            ink = CREAM if tool is kit.tool else INK
            if sheet.button("", cell, take, chosen=tool is kit.tool) and tool.key:
                sheet.note([heading(tool.name, tool.key)], cell)
            sheet.hot(tool.name, cell, take, *map(ord, tool.key.lower()))
            sheet.surface.blit(icon(tool.icon, u(21), ink), (cell.centerx - u(10.5), cell.top + u(3)))
            sheet.write(tool.name, Face.PLAIN, 9.5, ink, cell.width, midbottom=(cell.centerx, cell.bottom - u(2)))

    def option(words: str, key: str, value: object) -> Option:
        def pick() -> None:
            pointer.finish()
            setattr(kit, key, value)

        return Option(words, pick, chosen=getattr(kit, key) == value)

    def listed(words: str, title: str, options: list[Option]) -> None:
        row = form.line()
        opens = partial(inputs.offer, title, options)
        sheet.button(f"{words}\u2026", row, opens, size=12)
        sheet.hot(f"{title} to use", row, opens)

    form.heading(kit.tool.name)
    if kit.tool in (MODEL, DEPLOY):
        form.options((option(side.name, "side", n) for n, side in enumerate(bench.scenario.sides[:4])), 2)
    if len(kit.tool.forms) > 1:
        form.options((option(each, "form", each) for each in kit.tool.forms), 2)
    if kit.tool is MODEL:
        listed(spoken(kit.profile), "Profile", profile_options(bench, kit.profile, partial(setattr, kit, "profile")))
    elif kit.tool is LIGHT:
        lights = gear_options(bench, lambda gear: gear.light, kit.light, partial(setattr, kit, "light"))
        listed(spoken(kit.light), "Light", lights)
    elif kit.tool.name == "Zone":
        levels = {each: spoken(each.word) for each in Level} | {None: "Only a named place"}
        listed(levels[kit.level], "Light level", [option(words, "level", each) for each, words in levels.items()])
    elif kit.tool in STAMPS:
        form.buttons(("Turn it", partial(pointer.turn, 45)))
    elif (kind := kit.tool.kind) in kit.heights:

        def set_height(height: float | None) -> None:
            if height is None or 0 < height <= MOST_HEIGHT:
                kit.heights[kind] = height

        height_field(Fields(form, bench), kind, kit.heights[kind], set_height)
    form.words(kit.tool.hint or HOW[kit.form])
