"""The strip beneath the table, for the models and objectives that have no spot on it."""

from functools import partial

import pygame

from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import joined
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BRASS, CREAM, GOOD, NIGHT, icon, shade, side_colour
from skirmish.rules.core.arrivals import when_it_comes
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.things import Ref, is_model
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
        scenario = bench.scenario
        thing = scenario.sides[ref[1]].models[ref[3]] if is_model(ref) else scenario.objectives[ref[1]]
        is_chosen = ref in bench.selected
        if sheet.hot(thing.name, cell, partial(setattr, bench, "selected", [ref])):
            sheet.note([heading(thing.name), Line(where_it_is(scenario, ref))], cell)
        pygame.draw.rect(sheet.surface, NIGHT, cell, 0, u(4))
        pygame.draw.rect(sheet.surface, AMBER if is_chosen else shade(BRASS, 0.5), cell, u(1 + is_chosen), u(4))
        emblem = icon(thing.icon, u(18), side_colour(ref[1]) if is_model(ref) else GOOD)
        left = sheet.surface.blit(emblem, emblem.get_rect(midleft=(cell.left + u(4), cell.centery))).right + u(4)
        if cell.right - left > u(20):
            sheet.write(thing.name, Face.PLAIN, 12, CREAM, cell.right - left - u(3), midleft=(left, cell.centery))


def where_it_is(scenario: Scenario, ref: Ref) -> str:
    """A sentence about something that has no spot."""
    if not is_model(ref) and (bearer := scenario.objectives[ref[1]].carried_by):
        return f"{scenario.recruits[bearer].name} carries it."
    thing = scenario.sides[ref[1]].models[ref[3]] if is_model(ref) else scenario.objectives[ref[1]]
    if thing.hidden_in:
        return f"It is hidden in {joined([scenario.objective_names[each] for each in thing.hidden_in], 'or')}."
    if not is_model(ref):
        return "It has nowhere to be."
    recruit = scenario.sides[ref[1]].models[ref[3]]
    when = f"It arrives {when_it_comes(recruit.arrives)}" if recruit.arrives else "It starts"
    places = joined([str(each).replace("-", " ") for each in recruit.one_of], "or")
    return f"{when}{',' if recruit.arrives else ''} at {places}." if places else f"{when}."
