"""The left-hand page: a card for each pawn, and the stores."""

import math

import pygame

from skirmish.engine.hooks import Gauge
from skirmish.engine.light import Grade
from skirmish.engine.state import Model
from skirmish.expedition.files.itinerary import STORES, so_many
from skirmish.expedition.hexcrawl import load
from skirmish.expedition.trek import Trek
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, CARD, FADED, GAUGES, INK, PAPER, icon, mix
from skirmish.render.table.pieces import token_of
from skirmish.rules.torchbearer.conditions import ORDER, is_hero
from skirmish.ui.play.dossier import about_self, armour_of, conditions
from skirmish.ui.widgets import Line, Sheet, heading


def draw_party(sheet: Sheet, page: pygame.Rect, trek: Trek) -> None:
    """The lost keep their cards. Pointing at a pawn or a store tells more of it."""
    sheet.paper(page)
    u = sheet.u
    room = page.inflate(-sheet.u(24), -sheet.u(20))
    top = sheet.write("The party", Face.HEADING, 22, INK, topleft=room.topleft).bottom + u(2)
    stores = [store for store in STORES if trek.has(store) or store in ("gp", *list(trek.plan.shop)[:2], "torches")]
    load_height = 20 if trek.plan.lands else 0
    foot = room.bottom - u(30 + 24 * math.ceil(len(stores) / 2) + load_height)
    height = min(u(92), (foot - top - u(4)) // len(trek.band.models))
    for n, pawn in enumerate(trek.band.models.values()):
        card = pygame.Rect(room.left, top + n * height, room.width, height - u(4))
        if card.collidepoint(sheet.mouse) and pawn.on_table:
            sheet.note([heading(pawn.name, _calling(trek, pawn)), *about_self(trek.band, pawn)], card.inflate(u(20), 0))
        _draw_card(sheet, card, trek, pawn)
    y = sheet.write("Stores", Face.HEADING, 22, INK, topleft=(room.left, foot)).bottom
    for n, store in enumerate(stores):
        cell = sheet.row(pygame.Rect(room.left, y + n // 2 * u(24), room.width, u(22)), 2)[n % 2]
        ink = INK if trek.has(store) or store == "gp" else BLOOD
        sheet.surface.blit(icon(STORES[store]["icon"], u(20), ink), cell)
        words = so_many(trek.has(store), store)
        sheet.write(words, Face.BOLD, 11.5, ink, cell.width - u(19), midleft=(cell.left + u(23), cell.centery))
        if cell.collidepoint(sheet.mouse):
            entries = trek.now.accounts.get(store, {}).items()
            sheet.note(
                [heading(words), *(Line(why[:1].upper() + why[1:], figure=f"{amount:+}") for why, amount in entries)],
                cell,
            )
    if trek.plan.lands:
        carried, most = load.load(trek), load.capacity(trek)
        words = f"Load {carried} of {most}"
        if carried > most:
            words += ": encumbered"
        sheet.write(words, Face.BOLD, 12.5, BLOOD if carried > most else FADED, bottomleft=room.bottomleft)


def _calling(trek: Trek, pawn: Model) -> str:
    role = trek.plan.roles[pawn.id]
    calling = pawn.profile.fact("hero", pawn.profile.fact("class", ""))
    known_as = f"{calling} {pawn.profile.fact('level', 1)}" if calling else pawn.profile.name
    return role if role != "anyone" else known_as.replace("-", " ")


def _gauges(trek: Trek, pawn: Model) -> list[Gauge]:
    band = trek.band
    gauges: list[Gauge] = []
    for gauge_of in (band.hooks.health, *band.hooks.gauges):
        gauge = gauge_of(band, pawn)
        if gauge and (gauge.name != "Wounds" or trek.plan.lands):
            gauges.append(gauge)
    if trek.plan.is_journey and is_hero(pawn):
        gauges += [Gauge("Ailments", sum(name in ORDER for name in pawn.marks), len(ORDER)), *armour_of(band, pawn)]
    return gauges


def _draw_card(sheet: Sheet, card: pygame.Rect, trek: Trek, pawn: Model) -> None:
    u = sheet.u
    surface = sheet.surface
    band = trek.band
    here = pawn.on_table
    pygame.draw.rect(surface, CARD if here else mix(PAPER, INK, 0.1), card, 0, u(3))
    pygame.draw.rect(surface, mix(PAPER, INK, 0.35), card, u(0.7), u(3))
    token = token_of(band, pawn, Grade.DIM if here else Grade.DARK, min(u(18), card.height * 0.36))
    pen.centred(surface, token, (card.left + u(27), card.centery))
    left = card.left + u(56)
    right = card.right - u(8)
    calling = sheet.write(_calling(trek, pawn), Face.PLAIN, 11.5, FADED, u(90), topright=(right, card.top + u(6)))
    y = sheet.write(
        pawn.name, Face.BOLD, 14.5, INK if here else FADED, calling.left - left, topleft=(left, card.top + u(3))
    ).bottom
    gauges = _gauges(trek, pawn) if here else []
    for name, now, most in gauges:
        if y + u(14) <= card.bottom:
            sheet.write(f"{name} {now}", Face.PLAIN, 11, INK, topleft=(left, y))
            bar = pygame.Rect(left + u(62), y + u(4), right - left - u(62), u(7))
            pygame.draw.rect(surface, mix(CARD, INK, 0.18), bar, 0, u(2))
            pygame.draw.rect(
                surface,
                GAUGES.get(name, BLOOD),
                (bar.topleft, (bar.width * min(1, max(0, now / most)), bar.height)),
                0,
                u(2),
            )
            y += u(14)
    noted = ", ".join(conditions(pawn)) if here else f"Lost to {trek.now.fates.get(pawn.id, 'the dark')}"
    if noted and y + u(14) <= card.bottom:
        has_room = y + u(44) <= card.bottom and len(noted) < 100
        y = sheet.write(noted, Face.PLAIN, 11, BLOOD, right - left, has_room, topleft=(left, y)).bottom
    if here and y + u(19) <= card.bottom:
        for n, item in enumerate(band.state.carried(pawn)[:8]):
            picture = icon(item.gear.icon, u(16), BLOOD if item.fault else FADED)
            surface.blit(picture, (left + n * u(19), card.bottom - u(19)))
