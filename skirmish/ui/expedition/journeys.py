"""The pages of a journeying party: the conflict with the season, and a halt in camp or town."""

from collections.abc import Sequence
from functools import partial

import pygame

from skirmish.engine.wording import counted, joined
from skirmish.expedition.journey import efforts, town
from skirmish.expedition.journey.band import heroes
from skirmish.expedition.journey.conflict import season_of
from skirmish.expedition.journey.resting import checks_left
from skirmish.expedition.trek import Conflict, Order, Trek
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BAD, BLOOD, CARD, CREAM, FADED, INK, PAPER, icon, mix, side_ink
from skirmish.ui.expedition.pages import Give, act_of
from skirmish.ui.forms import scrolling
from skirmish.ui.inputs import Inputs, Option
from skirmish.ui.widgets import Act, Line, Sheet, heading

SEASONS = {"Winter": "snowflake-1", "Spring": "ground-sprout", "Summer": "sun", "Fall": "oak-leaf"}
LISTED = {"Visit": "Go out", "Mentor": "Find a mentor", "Sanatorium": "The sanatorium", "Treat": "Treat a friend"}


def draw_conflict(sheet: Sheet, page: pygame.Rect, trek: Trek, conflict: Conflict) -> None:
    """Each side's disposition, and a card for each of the season's three weapons."""
    sheet.paper(page)
    u = sheet.u
    room = page.inflate(-sheet.u(32), -sheet.u(22))
    season = season_of(trek)
    sides = ("The party", "old-lantern"), (f"{season}, Nature {efforts.journey_of(trek).nature}", SEASONS[season])
    cells = sheet.row(pygame.Rect(room.topleft, (room.width, u(46))), 2, 24)
    for n, (cell, (name, emblem)) in enumerate(zip(cells, sides, strict=True)):
        sheet.surface.blit(icon(emblem, u(40), side_ink(n)), cell)
        left = cell.left + u(48)
        now = conflict.now[n]
        most = conflict.most[n]
        sheet.write(name, Face.HEADING, 19, INK, topleft=(left, cell.top - u(2)))
        sheet.write(f"{now} of {most}", Face.BOLD, 14, side_ink(n), topright=(cell.right, cell.top + u(2)))
        pips = sheet.row(pygame.Rect(left, cell.top + u(26), cell.right - left, u(12)), min(most, 40), 2)
        for k, pip in enumerate(pips):
            pygame.draw.rect(sheet.surface, side_ink(n) if k < now else mix(PAPER, INK, 0.18), pip, 0, u(2))
    words = (
        f"Round {conflict.rounds + 1}. Script three actions, one against each of its weapons. Whoever runs out loses."
    )
    top = sheet.write(words, Face.PLAIN, 12.5, FADED, room.width, topleft=(room.left, room.top + u(50))).bottom + u(6)
    for n, cell in enumerate(sheet.row(pygame.Rect(room.left, top, room.width, room.bottom - top), 3, 8)):
        _draw_weapon(sheet, cell, conflict, n)


def _draw_weapon(sheet: Sheet, cell: pygame.Rect, conflict: Conflict, number: int) -> None:
    u = sheet.u
    weapon = conflict.weapons[number]
    is_next = number == len(conflict.script)
    card = pygame.Rect(cell.topleft, (cell.width, u(150)))
    room = cell.inflate(-u(18), -u(12))
    pygame.draw.rect(sheet.surface, CARD, card, 0, u(3))
    pygame.draw.rect(sheet.surface, BLOOD if is_next else mix(PAPER, INK, 0.4), card, u(2 if is_next else 1), u(3))
    y = sheet.write(weapon, Face.HEADING, 18, INK, room.width, topleft=room.topleft).bottom
    leanings = efforts.leanings(weapon)
    for action, tickets in leanings.items():
        bonus = efforts.WEAPONS[weapon].get(action)
        share = tickets / sum(leanings.values())
        pygame.draw.rect(
            sheet.surface, mix(CARD, side_ink(1), 0.22), (room.left, y + u(2), room.width * share, u(16)), 0, u(2)
        )
        sheet.write(
            f"{action} +{bonus}" if bonus else action,
            Face.BOLD if bonus else Face.PLAIN,
            12,
            INK,
            topleft=(room.left + u(3), y + u(2)),
        )
        y = sheet.write(f"{share:.0%}", Face.PLAIN, 12, FADED, topright=(room.right, y + u(2))).top + u(17)
    slot = pygame.Rect(room.left, card.bottom - u(36), room.width, u(28))
    if number < len(conflict.script):
        pygame.draw.rect(sheet.surface, side_ink(0), slot, 0, u(3))
        action, eats = conflict.script[number]
        sheet.write(f"{action}, eating" if eats else action, Face.BOLD, 14, CREAM, center=slot.center)
    else:
        pen.dashes(
            sheet.surface,
            FADED,
            [slot.topleft, slot.topright, slot.bottomright, slot.bottomleft, slot.topleft],
            u(4),
            u(1),
        )
        sheet.write("Your answer?" if is_next else "", Face.TYPED, 13, BLOOD, center=slot.center)
    if number < len(conflict.last):
        ours, theirs, result = conflict.last[number]
        y = sheet.write(
            f"Last round: {ours} met {theirs}",
            Face.BOLD,
            11.5,
            INK,
            cell.width,
            topleft=(cell.left, card.bottom + u(5)),
        ).bottom
        sheet.write(result, Face.PLAIN, 11.5, FADED, cell.width, True, topleft=(cell.left, y))


def draw_halt(sheet: Sheet, page: pygame.Rect, trek: Trek, inputs: Inputs, orders: Sequence[Order], give: Give) -> None:
    """A few lines for each hero. Where there are many ways to do a thing, it opens a list."""
    sheet.paper(page)
    with scrolling(sheet, inputs, "halt", page.inflate(-sheet.u(28), -sheet.u(14))) as form:
        if here := town.here(trek):
            form.words(
                f"Here: {joined(['market', *here.facilities])}. Go out first, since it helps a recovery.",
                INK,
                13,
            )
        for hero in heroes(trek):
            form.heading(hero.name, f"{counted(checks_left(trek, hero), 'check')} left")
            own = [order for order in orders if order.pawn == hero.id]
            groups = [[order] for order in own if order.kind not in LISTED]
            for kind in LISTED:
                if of_a_kind := [order for order in own if order.kind == kind]:
                    groups.append(of_a_kind)
            for start in range(0, len(groups), 3):
                for cell, ways in zip(sheet.row(form.line(25), 3, 4), groups[start:], strict=False):
                    _draw_ways(sheet, cell, inputs, ways, give)
            if not groups:
                form.words("There is nothing to be done.", FADED, 12)


def _draw_ways(sheet: Sheet, cell: pygame.Rect, inputs: Inputs, ways: list[Order], give: Give) -> None:
    first = ways[0]
    open_ = [Option(way.label, partial(give, way), note=way.note) for way in ways if not way.refusal]
    act: Act | None
    if first.kind in LISTED:
        label = f"{LISTED[first.kind]}\u2026"
        act = partial(inputs.offer, LISTED[first.kind], open_) if open_ else None
        lines = [Line(f"{way.label}: {way.refusal}", BAD) if way.refusal else Line(way.label) for way in ways]
    else:
        label = first.label if first.kind == "Ability" else f"{first.kind}: {first.label}"
        act = act_of(first, give)
        lines = [heading(label), Line(first.note)]
        if first.refusal:
            lines.append(Line(first.refusal, BAD))
    if sheet.button(label, cell, act, size=12):
        sheet.note(lines, cell)
    sheet.hot(f"{first.pawn}: {label}", cell, act)
