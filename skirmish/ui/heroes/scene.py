"""The hero screen. Every change is kept at once, in the user's own file of heroes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from skirmish.engine.dice import SeededDice
from skirmish.engine.light import Grade
from skirmish.engine.state import Stance
from skirmish.expedition.journey import casting, trials
from skirmish.expedition.journey.casting import A_PARTY, shown_name
from skirmish.files.editing.own_numbers import keep_hero, own_heroes
from skirmish.files.typed import words
from skirmish.files.typed.mistakes import BadFile
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, CARD, CREAM, FADED, INK, PAPER, icon
from skirmish.render.drawing.tokens import token
from skirmish.rules.torchbearer.heroes import CALLINGS, Benefit, Calling, Hero
from skirmish.rules.torchbearer.pools import RATINGS
from skirmish.ui.app import App, Scene
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.expedition.scene import Expedition
from skirmish.ui.forms import Form, draw_listing, scrolling
from skirmish.ui.heroes import sheet as page
from skirmish.ui.inputs import Option
from skirmish.ui.setup import Setup, new_seed
from skirmish.ui.widgets import Act, Sheet


class Heroes(Scene):
    """The roster on the left, one hero in the middle, and its class or next level on the right."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.dialogs = Dialogs()
        self.roster: dict[str, Hero] = {}
        self._try(lambda: self.roster.update(own_heroes()))
        self.party = list(self.roster)[:A_PARTY]
        self.story: list[str] = []
        self.calling = next(iter(CALLINGS.values()))  # for a new hero
        self.typed = ""  # and its name
        self.show(next(iter(self.roster), None))

    def show(self, name: str | None) -> None:
        """With no name, a new hero."""
        self.name = name
        self.story = []
        self.benefit: Benefit | None = None
        self.rating: str | None = None
        self.dialogs.inputs.scrolled.clear()

    def takes(self, event: pygame.Event) -> bool:
        return self.dialogs.inputs.takes(event, self.app.mouse)

    def _try(self, work: Act) -> bool:
        try:
            work()
        except (BadFile, OSError) as error:
            self.dialogs.tell(
                "That cannot be done", by_line(error.mistakes) if isinstance(error, BadFile) else [f"{error.strerror}."]
            )
            return False
        return True

    def _keep(self, name: str, hero: Hero | None) -> bool:
        def keep() -> None:
            keep_hero(name, hero)
            self.roster = own_heroes()

        return self._try(keep)

    def _choices(self) -> list[Benefit]:
        hero = self.roster.get(self.name or "")
        return hero.choices(hero.level + 1) if hero else self.calling.offers(1)

    def _picked(self) -> Benefit | None:
        choices = self._choices()
        return self.benefit if self.benefit in choices else next(iter(choices), None)

    def _new_hero(self) -> Hero:
        picked = self._picked()
        return Hero(self.calling, chosen=(picked.name,) if picked else ())

    def _create(self) -> None:
        self.dialogs.inputs.commit()
        name = words.word(self.typed.strip())[:40].strip("-")
        if not name or name in self.roster or name in page.armoury().profiles:
            self.dialogs.tell(
                "It needs a name of its own", [f"There is a {self.typed} already." if name else "Type one first."]
            )
        elif self._keep(name, self._new_hero()):
            self.party = [*self.party, name][:A_PARTY]
            self.typed = ""
            self.show(name)

    def _level_up(self, name: str) -> None:
        hero, story = trials.level_up(
            shown_name(name), self.roster[name], self._picked(), self._raised(self.roster[name]), SeededDice(new_seed())
        )
        if self._keep(name, hero):
            self.show(name)
            self.story = story

    def _cure(self, name: str, quirk: str) -> None:
        hero = self.roster[name]
        self._keep(name, replace(hero, quirks=tuple(each for each in hero.quirks if each != quirk)))

    def _retire(self, name: str) -> None:
        def retire() -> None:
            if self._keep(name, None):
                self.party = [each for each in self.party if each != name]
                self.show(next(iter(self.roster), None))

        answers = ("Keep", None, pygame.K_ESCAPE), ("Retire", retire, pygame.K_r)
        self.dialogs.ask(f"Retire {shown_name(name)}?", ["The hero is struck from your list for good."], *answers)

    def _enlist(self, name: str) -> None:
        if name in self.party:
            self.party = [each for each in self.party if each != name]
        else:
            self.party = [*self.party, name][-A_PARTY:]

    def _venture(self, scene: Callable[[], Scene]) -> Act | None:
        return partial(self._try, lambda: self.app.go(scene())) if self.party else None

    def draw(self, sheet: Sheet) -> None:
        u = sheet.u
        window = sheet.surface.get_rect()
        sheet.desk(window)
        mouse = sheet.mouse
        if self.dialogs:
            sheet.mouse = (-1, -1)
        self.dialogs.inputs.begin_frame()
        left = pygame.Rect(0, 0, u(290), window.height)
        right = pygame.Rect(window.right - u(380), 0, u(380), window.height)
        middle = pygame.Rect(left.right + u(14), u(12), right.left - left.right - u(28), window.height - u(24))
        for paper in (left, middle, right):
            sheet.paper(paper)
        self._draw_roster(sheet, left.inflate(-u(24), -u(20)))
        hero = self.roster.get(self.name or "") or self._new_hero()
        room = middle.inflate(-u(36), -u(30))
        page.draw_head(
            sheet,
            pygame.Rect(room.topleft, (room.width, u(84))),
            shown_name(self.name or "") or self.typed or "A new hero",
            hero,
        )
        with scrolling(
            sheet,
            self.dialogs.inputs,
            "hero",
            pygame.Rect(room.left, room.top + u(90), room.width, room.height - u(90)),
        ) as form:
            page.draw_hero(form, hero, partial(self._cure, self.name or ""))
        room = right.inflate(-u(28), -u(20))
        if self.name:
            self._draw_next_level(sheet, room, self.name, hero)
        else:
            self._draw_callings(sheet, room)
        sheet.mouse = mouse
        if self.dialogs.page:
            self.dialogs.page(sheet)
        draw_listing(sheet, self.dialogs.inputs)

    def _draw_roster(self, sheet: Sheet, room: pygame.Rect) -> None:
        u = sheet.u
        app = self.app
        top = sheet.write("Your heroes", Face.HEADING, 26, INK, topleft=room.topleft).bottom + u(4)
        foot = Form(sheet, self.dialogs.inputs, pygame.Rect(room.left, room.bottom - u(156), room.width, u(156)))
        with scrolling(
            sheet, self.dialogs.inputs, "roster", pygame.Rect(room.left, top, room.width + u(8), foot.y - top - u(6))
        ) as form:
            for name, hero in self.roster.items():
                self._draw_entry(sheet, form.line(50), name, hero)
            sheet.button("New hero", form.line(32), partial(self.show, None), pygame.K_n, chosen=not self.name, size=14)
        foot.words(f"Tick up to {A_PARTY} for the party. The first ticked leads.", FADED, 12)
        for label, act, key in (
            ("Fight in the ossuary", self._venture(lambda: Setup(app, casting.a_fight_for(self.party))), pygame.K_f),
            (
                "Take the Midwinter Road",
                self._venture(lambda: Expedition.begun(app, casting.a_journey_for(self.party))),
                pygame.K_j,
            ),
            ("Menu", app.go_home, pygame.K_ESCAPE),
        ):
            sheet.button(label, foot.line(40), act, key, size=14)

    def _draw_entry(self, sheet: Sheet, box: pygame.Rect, name: str, hero: Hero) -> None:
        u = sheet.u
        is_shown = name == self.name
        sheet.hot(shown_name(name), box, partial(self.show, name))
        pygame.draw.rect(sheet.surface, INK if is_shown else CARD, box, 0, u(3))
        pen.centred(
            sheet.surface,
            token(u(18), 0, hero.calling.icon, Grade.DIM, Stance.STANDING),
            (box.left + u(26), box.centery),
        )
        left = box.left + u(54)
        width = box.width - u(92)
        sheet.write(
            shown_name(name), Face.BOLD, 14.5, CREAM if is_shown else INK, width, bottomleft=(left, box.centery + u(2))
        )
        sheet.write(
            f"{hero.calling.title} {hero.level}",
            Face.PLAIN,
            12,
            PAPER if is_shown else FADED,
            topleft=(left, box.centery + u(2)),
        )
        tick = pygame.Rect(box.right - u(34), box.centery - u(12), u(24), u(24))
        place = str(self.party.index(name) + 1) if name in self.party else ""
        sheet.button(place, tick, partial(self._enlist, name))
        sheet.hot(f"Take {name}", tick, partial(self._enlist, name))

    def _draw_callings(self, sheet: Sheet, room: pygame.Rect) -> None:
        u = sheet.u
        top = sheet.write("Choose a class", Face.HEADING, 26, INK, topleft=room.topleft).bottom + u(4)
        sheet.foot(room, ("Create", self._create, pygame.K_RETURN))
        with scrolling(
            sheet,
            self.dialogs.inputs,
            "classes",
            pygame.Rect(room.left, top, room.width + u(8), room.bottom - top - u(46)),
            0.2,
        ) as form:
            form.text("Name", self.typed, partial(setattr, self, "typed"))
            callings = list(CALLINGS.values())
            for start in range(0, len(callings), 4):
                for cell, calling in zip(sheet.row(form.line(70), 4, 3), callings[start:], strict=False):
                    self._draw_calling(sheet, cell, calling)
            self._draw_choices(form, "Its first benefit")

    def _draw_calling(self, sheet: Sheet, cell: pygame.Rect, calling: Calling) -> None:
        u = sheet.u
        is_chosen = calling is self.calling
        choose = partial(setattr, self, "calling", calling)
        sheet.button("", cell, choose, chosen=is_chosen)
        sheet.hot(calling.title, cell, choose)
        ink = CREAM if is_chosen else INK
        pen.centred(sheet.surface, icon(calling.icon, u(42), ink), (cell.centerx, cell.top + u(27)))
        sheet.write(calling.title, Face.PLAIN, 11, ink, cell.width - u(2), midbottom=(cell.centerx, cell.bottom - u(4)))

    def _draw_choices(self, form: Form, title: str) -> None:
        if choices := self._choices():
            form.heading(title)
        for each in choices:
            page.draw_choice(form, each, each == self._picked(), partial(setattr, self, "benefit", each))

    def _draw_next_level(self, sheet: Sheet, room: pygame.Rect, name: str, hero: Hero) -> None:
        u = sheet.u
        calling = hero.calling
        level = hero.level + 1
        can_rise = level <= calling.last_level
        top = sheet.write(
            f"Level {level}" if can_rise else "The last level", Face.HEADING, 26, INK, topleft=room.topleft
        ).bottom
        rise = partial(self._level_up, name) if can_rise else None
        sheet.foot(room, ("Level up", rise, pygame.K_RETURN), ("Retire", partial(self._retire, name), 0))
        with scrolling(
            sheet,
            self.dialogs.inputs,
            "level",
            pygame.Rect(room.left, top, room.width + u(8), room.bottom - top - u(46)),
        ) as form:
            if can_rise:
                self._draw_choices(form, "Take one benefit")
                if not self._choices():
                    form.words("None of this level's benefits has a use in this game.", INK, 13)
                if raised := self._raised(hero):
                    form.heading("Raise one rating")
                    raises = self._raises(hero)
                    options = [
                        Option(f"{each} {raises[each]}", partial(setattr, self, "rating", each), chosen=each == raised)
                        for each in raises
                    ]
                    form.choice("Rating", f"{raised}, to {raises[raised]}", options)
                picked = self._picked()
                if calling.trial and not (picked and picked.spares):
                    table = "Religious Fervour" if "religious" in calling.traits else "Madness"
                    form.words(f"It must then pass Nature at Ob {level}, or roll on the {table} table.", BLOOD, 12.5)
            else:
                form.words(
                    "Another would be its death." if calling.dies_at else "It has nothing more to learn.", INK, 13
                )
            if self.story:
                form.heading("What happened")
                for line in self.story:
                    form.words(line, INK, 12.5)

    def _raises(self, hero: Hero) -> dict[str, int]:
        """Those that leave it a lawful hero, its class's own first, each with what it would become."""
        ratings = dict.fromkeys([*hero.calling.ratings, *hero.ratings, *RATINGS])
        raised = {rating: trials.raised(hero, self._picked(), rating) for rating in ratings}
        return {
            rating: after.ratings[rating]
            for rating, after in raised.items()
            if not any(after.faults()) and after.ratings[rating] > hero.ratings.get(rating, 0)
        }

    def _raised(self, hero: Hero) -> str | None:
        raises = self._raises(hero)
        return self.rating if self.rating in raises else next(iter(raises), None)
