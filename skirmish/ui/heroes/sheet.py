"""A hero's own page."""

from collections.abc import Callable, Iterable
from functools import cache, partial

import pygame

from skirmish.engine.armoury import Armoury
from skirmish.engine.light import Grade
from skirmish.engine.state import Stance
from skirmish.engine.wording import joined
from skirmish.files.scenario.armoury import bundled_stock
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, CARD, CREAM, FADED, INK, PAPER, icon, mix, shade, text
from skirmish.render.drawing.tokens import token
from skirmish.rules.torchbearer.heroes import BEST_RATING, Benefit, Hero
from skirmish.ui.forms import Form, spoken
from skirmish.ui.widgets import Line, Sheet, heading


@cache
def armoury() -> Armoury:
    """The bundled one with the heroes' gear and abilities, read once."""
    return bundled_stock(with_heroes=True).armoury()


def what_it_does(benefit: Benefit) -> str:
    """A benefit's rules, in words for the player."""
    return benefit.words(armoury())


def draw_head(sheet: Sheet, box: pygame.Rect, name: str, hero: Hero) -> None:
    """The hero's token, name, class and level, and a few words about the class."""
    u = sheet.u
    calling = hero.calling
    pen.centred(
        sheet.surface, token(u(34), 0, calling.icon, Grade.DIM, Stance.STANDING), (box.left + u(38), box.centery)
    )
    left = box.left + u(88)
    width = box.width - u(88)
    y = sheet.write(name, Face.HEADING, 30, INK, width, topleft=(left, box.top - u(4))).bottom
    y = sheet.write(f"{calling.title}, level {hero.level}", Face.BOLD, 14, BLOOD, topleft=(left, y - u(3))).bottom
    sheet.write(calling.about, Face.TYPED, 12, FADED, width, True, topleft=(left, y + u(2)))


def draw_ratings(form: Form, hero: Hero) -> None:
    """Three to a line, each with its row of pips."""
    sheet = form.sheet
    u = form.sheet.u
    ratings = list(hero.ratings.items())
    form.heading("Ratings", f"Attacks {hero.attacks}")
    for start in range(0, len(ratings), 3):
        for cell, (name, rating) in zip(sheet.row(form.line(17), 3, 14), ratings[start:], strict=False):
            sheet.write(f"{name} {rating}", Face.PLAIN, 12.5, INK, midleft=cell.midleft)
            for n in range(BEST_RATING):
                spot = cell.right - u(9.5 * (BEST_RATING - n - 0.5)), cell.centery
                pen.disc(sheet.surface, BLOOD if n < rating else mix(PAPER, INK, 0.18), spot, u(3.4))


def draw_kit(form: Form, hero: Hero) -> None:
    """Its gear, its companions, and what it may not use."""
    sheet = form.sheet
    u = form.sheet.u
    stock = armoury()
    kit = [stock.gear[name] for name in hero.kit(stock.gear.__getitem__)]
    companions = [
        f"a {stock.profiles[name].name}".replace("-", " ") for name in dict.fromkeys(hero.companions.values())
    ]
    form.heading("Kit", joined(companions))
    for start in range(0, len(kit), 3):
        for cell, gear in zip(sheet.row(form.line(24), 3, 6), kit[start:], strict=False):
            sheet.surface.blit(icon(gear.icon, u(22), INK), cell)
            sheet.write(spoken(gear.name), Face.PLAIN, 12.5, INK, midleft=(cell.left + u(27), cell.centery))
            if cell.collidepoint(sheet.mouse):
                lines = [gear.figures.capitalize(), *(stock.abilities[name].meaning for name in gear.abilities)]
                sheet.note([Line(line) for line in lines if line], cell)
    form.words(hero.restrictions, FADED, 12)


def draw_entries(form: Form, entries: Iterable[tuple[str, str]], colour: tuple[int, int, int] = INK) -> None:
    """Each is a title in bold, with its words below."""
    for title, words in entries:
        form.sheet.write(title, Face.BOLD, 13, colour, midleft=form.line(15).midleft)
        form.words(words, INK, 12)


def draw_hero(form: Form, hero: Hero, cure: Callable[[str], object]) -> None:
    """All of the page below the head. A quirk's button calls `cure` with its name."""
    abilities = armoury().abilities
    draw_ratings(form, hero)
    draw_kit(form, hero)
    form.heading("Benefits")
    draw_entries(form, ((abilities[name].title, abilities[name].meaning) for name in hero.calling.has))
    draw_entries(form, ((each.title, what_it_does(each)) for each in hero.benefits))
    if not hero.abilities and not hero.benefits:
        form.words("None yet. Most levels offer a choice of them.", FADED, 12)
    _draw_quirks(form, hero, cure)
    _draw_road_ahead(form, hero)


def _draw_road_ahead(form: Form, hero: Hero) -> None:
    """Each benefit once, at the level that first offers it."""
    sheet = form.sheet
    shown = {each.name for each in (*hero.benefits, *hero.calling.offers(1))}
    for level in range(hero.level + 1, hero.calling.last_level + 1):
        if level == hero.level + 1:
            form.heading("Still to come")
        if offers := [each for each in hero.calling.offers(level) if each.name not in shown]:
            shown |= {each.name for each in offers}
            for start in range(0, len(offers), 3):
                box = form.line(17)
                sheet.write("" if start else f"Level {level}", Face.BOLD, 12, FADED, midleft=box.midleft)
                cells = sheet.row(pygame.Rect(box.left + sheet.u(60), box.top, box.width - sheet.u(60), box.height), 3)
                for cell, each in zip(cells, offers[start:], strict=False):
                    sheet.write(each.title, Face.PLAIN, 12, INK, cell.width, midleft=cell.midleft)
                    if cell.collidepoint(sheet.mouse):
                        sheet.note([heading(each.title), Line(what_it_does(each))], cell)


def _draw_quirks(form: Form, hero: Hero, cure: Callable[[str], object]) -> None:
    abilities = armoury().abilities
    if hero.quirks:
        form.heading("What it has cost")
    for name in hero.quirks:
        button = pygame.Rect(form.room.right - form.sheet.u(50), form.y, form.sheet.u(50), form.sheet.u(17))
        draw_entries(form, [(spoken(name), abilities[name].meaning if name in abilities else "")], BLOOD)
        form.sheet.button("Cure", button, partial(cure, name), size=11)
        form.sheet.hot(f"Cure {name}", button, partial(cure, name))


def draw_choice(form: Form, benefit: Benefit, is_chosen: bool, choose: Callable[[], object]) -> None:
    """A benefit as a card to click, as tall as its words need."""
    sheet = form.sheet
    u = form.sheet.u
    words = what_it_does(benefit)
    tall = text(words, Face.PLAIN, u(12), INK, form.room.width - u(16)).height
    box = form.line(tall / sheet.unit + 32)
    hovered = sheet.hot(benefit.title, box, choose)
    ink = CREAM if is_chosen else INK
    card = shade(CARD, 1.06) if hovered else CARD
    pygame.draw.rect(sheet.surface, INK if is_chosen else card, box, 0, u(3))
    pygame.draw.rect(sheet.surface, mix(PAPER, INK, 0.5), box, u(1), u(3))
    y = sheet.write(
        benefit.title, Face.BOLD, 13.5, ink, box.width - u(16), topleft=(box.left + u(8), box.top + u(5))
    ).bottom
    sheet.write(words, Face.PLAIN, 12, ink, box.width - u(16), True, topleft=(box.left + u(8), y + u(2)))
