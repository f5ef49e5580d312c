"""The strip beneath the table, for the models and objectives that have no spot on it."""

from functools import partial

import pygame

from skirmish.engine.scenario import Objective, Scenario
from skirmish.engine.wording import joined
from skirmish.files.editing.vocabulary import choices
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BRASS, CREAM, GOOD, NIGHT, icon, shade, side_colour
from skirmish.rules.core.arrivals import when_it_comes
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.things import Ref, is_model, placed_at
from skirmish.ui.widgets import Line, Sheet, heading

TRAY_HEIGHT = 36
WIDEST = 124


def draw_tray(sheet: Sheet, box: pygame.Rect, bench: Bench) -> None:
    """A click selects one, as it would on the table."""
    u = sheet.u
    sheet.desk(box)
    title = sheet.write("Not placed", Face.HEADING, 15, BRASS, midleft=(box.left + u(10), box.centery))
    count = len(bench.off_table)
    room = pygame.Rect(title.right + u(10), box.top + u(5), 0, box.height - u(10))
    room.width = min(box.right - u(8) - room.left, count * u(WIDEST))
    for cell, ref in zip(sheet.row(room, count, 4), bench.off_table, strict=True):
        thing = placed_at(bench.scenario, ref)
        is_chosen = ref in bench.selected
        if sheet.hot(thing.name, cell, partial(setattr, bench, "selected", [ref])):
            sheet.note([heading(thing.name), Line(where_it_is(bench.scenario, ref))], cell)
        pygame.draw.rect(sheet.surface, NIGHT, cell, 0, u(4))
        pygame.draw.rect(sheet.surface, AMBER if is_chosen else shade(BRASS, 0.5), cell, u(1 + is_chosen), u(4))
        emblem = icon(thing.icon, u(18), side_colour(ref[1]) if is_model(ref) else GOOD)
        left = sheet.surface.blit(emblem, emblem.get_rect(midleft=(cell.left + u(4), cell.centery))).right + u(4)
        if cell.right - left > u(20):
            sheet.write(thing.name, Face.PLAIN, 12, CREAM, cell.right - left - u(3), midleft=(left, cell.centery))


def where_it_is(scenario: Scenario, ref: Ref) -> str:
    """A sentence about something that has no spot."""
    thing = placed_at(scenario, ref)
    if isinstance(thing, Objective) and thing.carried_by:
        return f"{scenario.recruits[thing.carried_by].name} carries it."
    if thing.hidden_in:
        return f"It is hidden in {joined([scenario.objective_names[each] for each in thing.hidden_in], 'or')}."
    places = joined([choices(scenario, "place").get(str(each), str(each)) for each in thing.one_of], "or")
    if isinstance(thing, Objective) or not thing.arrives:
        return f"It starts at {places}."
    when = when_it_comes(thing.arrives)
    return f"It arrives {when}, at {places}." if places else f"It arrives {when}."
