"""The expedition's screen. It is saved after every order."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from skirmish.engine.wording import counted, joined
from skirmish.expedition import course
from skirmish.expedition.battles.staging import battle_seed, stage
from skirmish.expedition.files import saves
from skirmish.expedition.files.itinerary import Itinerary, Land
from skirmish.expedition.guide import advise
from skirmish.expedition.journey import town
from skirmish.expedition.journey.road import TAKE_BACK
from skirmish.expedition.trek import Order, Trek
from skirmish.files.disk.autosave import Autosave
from skirmish.files.records.reading import read_record
from skirmish.files.records.writing import SUFFIX, Recorder, new_path
from skirmish.files.typed.mistakes import BadFile
from skirmish.render.country import Country
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.look import LOOK
from skirmish.render.drawing.style import AMBER, BAD, BLOOD, CREAM, INK, tag
from skirmish.render.table.air import draw_weather
from skirmish.ui.app import App, Scene
from skirmish.ui.dialogs import Dialogs
from skirmish.ui.expedition import journeys, pages
from skirmish.ui.expedition.journal import Journal
from skirmish.ui.expedition.party import draw_party
from skirmish.ui.expedition.pictures import Pictures
from skirmish.ui.forms import draw_listing
from skirmish.ui.mouse import scrolled
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.setup import new_seed
from skirmish.ui.showcase import draw_waiting
from skirmish.ui.widgets import Act, Line, Sheet, heading

Offer = tuple[str, Act | None, str]  # a button's label, what it does, and its note
MAIN = "set out", "march", "sleep", "enter"
IN_THE_MIDDLE = ("buy", "return", "travel")
ENDS_A_CAMP = ("sleep", "press on", "shop")


class Battle(Play):
    """A fight on an expedition. Leaving it loses nothing, and goes back to the road."""

    def _would_lose_it(self) -> bool:
        return False  # the expedition keeps it

    def _leave(self) -> None:
        self.app.go_home()

    def _answers(self) -> list[tuple[str, Act, int]]:
        return [("Onward", self.app.go_home, pygame.K_RETURN), super()._answers()[0]]


class Expedition(Scene):
    """The party on the left, the journal on the right, and the map or a page between them."""

    def __init__(self, app: App, trek: Trek, file: Autosave) -> None:
        self.app = app
        self.trek = trek
        self.file = file
        self.dialogs = Dialogs()
        self.journal = Journal()
        self.pictures = Pictures()
        self.shows_map = False
        self.trouble = ""
        self.battle: Session | None = None
        self._country: Country | None = None
        self._orders: list[Order] | None = None

    @classmethod
    def begun(cls, app: App, plan: Itinerary, seed: int | None = None) -> "Expedition":
        """A new expedition, with a save file of its own. With no seed, it picks one."""
        trek = course.begin(plan, new_seed() if seed is None else seed)
        return cls(app, trek, Autosave(new_path(saves.saves_folder(), plan.name, saves.SUFFIX)))

    @property
    def orders(self) -> list[Order]:
        """What can be ordered now. They are worked out once for each step, not each frame."""
        if self._orders is None:
            self._orders = course.orders(self.trek)
        return self._orders

    @property
    def _record(self) -> Path:
        return self.file.path.with_name(f"{self.file.path.stem} battle {self.trek.now.battles + 1}{SUFFIX}")

    def lets_go(self) -> bool:
        """It stops the program itself, once that is safe."""
        self._leave(self.app.stop)
        return False

    def takes(self, event: pygame.Event) -> bool:
        return self.dialogs.inputs.takes(event, self.app.mouse)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.journal.scroll += scrolled(event)

    def update(self, seconds: float) -> None:
        if self.battle and self.battle.now.game.state.outcome:
            self._step(partial(course.after_battle, self.trek, self.battle.now.game))

    def give(self, order: Order) -> None:
        """Carries out the order, and saves. Raises Refused."""
        self._step(partial(course.give, self.trek, order))

    def _move_on(self, order: Order) -> None:
        unrested = dict.fromkeys(each.pawn for each in self.orders if each.kind == "Recover" and not each.refusal)
        names = [self.trek.band.models[name].name for name in unrested if name]
        if self.trek.plan.is_journey and names:
            answers = ("Stay", None, pygame.K_ESCAPE), (order.label, partial(self.give, order), pygame.K_RETURN)
            self.dialogs.ask("Move on already?", [f"{joined(names)} could still spend a check to recover."], *answers)
        else:
            self.give(order)

    def _step(self, work: Act) -> None:
        phase_before = self.trek.now.phase
        lines_before = len(self.trek.now.journal)
        work()
        self.battle = None
        self._orders = None
        if self.trek.now.phase != phase_before:
            self.shows_map = False
        if len(self.trek.now.journal) > lines_before:
            self.journal.read = lines_before
        self.journal.scroll = 0
        self._save()
        if self.file.news:
            self.app.say(self.file.take_news())

    def _save(self) -> None:
        try:
            self.file.keep(saves.as_file(self.trek))
            self.trouble = ""
        except OSError as error:
            self.trouble = f"This expedition is not being saved: {error.strerror}."

    def _take_the_field(self) -> Session:
        """From its record, if it was begun before."""
        if not self.battle:
            recorder = Recorder.as_it_is(self._record, self._part_ways)
            with suppress(BadFile):
                self.battle = Session.continued(read_record(self._record), self._record.parent)
            self.battle = self.battle or Session(stage(self.trek), battle_seed(self.trek), (None, "tactician"))
            self.battle.recorder = recorder
        return self.battle

    def _part_ways(self, record: Path) -> Path:
        """Another window is fighting this battle. A record is found by its expedition's name, so both move."""
        self.file.move_aside()
        self._save()
        return self._record

    def _fight(self, player: str | None) -> None:
        session = self._take_the_field()
        session.seat((player, "tactician"))
        self.app.visit(Battle(self.app, session))

    def _let_the_computer_fight(self) -> None:
        self._take_the_field().play_out(course.COMPUTERS)
        self.update(0)

    def _offers(self) -> tuple[Offer | None, list[Offer]]:
        """The main one, and the rest."""

        def offer(order: Order) -> Offer:
            return (
                order.label,
                pages.act_of(order, self._move_on if order.kind == "sleep" else self.give),
                order.refusal or order.note,
            )

        if self.trek.now.meeting:
            is_begun = bool(self.battle) or self._record.exists()
            watch = "Watch it", partial(self._fight, "tactician"), "The computer gives the orders."
            settle = (
                f"Let the computer {'finish' if is_begun else 'fight'}",
                self._let_the_computer_fight,
                "Only the result is shown. Replays has the battle.",
            )
            retreat = ("Fall back", None, "It is too late.") if is_begun else offer(self.orders[-1])
            return ("Fight on" if is_begun else "Fight", partial(self._fight, None), ""), [watch, settle, retreat]
        if self.trek.now.phase == "over":
            return ("Menu", self.app.go_home, ""), []
        if self.trek.now.phase == "camp":
            below = [order for order in self.orders if order.kind in ENDS_A_CAMP]
        else:
            below = [order for order in self.orders if order.kind not in IN_THE_MIDDLE]
        main = next((offer(order) for order in below if order.kind in MAIN), None)
        return main, [offer(order) for order in below if order.kind not in MAIN]

    def draw(self, sheet: Sheet) -> None:
        u = sheet.u
        window = sheet.surface.get_rect()
        trek = self.trek
        sheet.desk(window)
        if not self.app.is_warm:
            draw_waiting(sheet, window, self.app.now)
            return
        mouse = sheet.mouse
        if self.dialogs:
            sheet.mouse = (-1, -1)
        self.dialogs.inputs.begin_frame()
        left = pygame.Rect(0, 0, u(262), window.height)
        right = pygame.Rect(window.right - u(290), 0, u(290), window.height)
        middle = pygame.Rect(left.right + u(14), u(8), right.left - left.right - u(28), window.height - u(20))
        top = self._draw_head(sheet, middle)
        bottom = self._draw_offers(sheet, middle, *self._offers())
        self._draw_middle(sheet, pygame.Rect(middle.left, top, middle.width, bottom - top))
        draw_party(sheet, left, trek)
        self.journal.draw(sheet, right, trek)
        if self.trouble:
            pen.centred(sheet.surface, tag(self.trouble, u(14), BAD, 240), (middle.centerx, top + u(16)))
        sheet.mouse = mouse
        if self.dialogs.page:
            self.dialogs.page(sheet)
        draw_listing(sheet, self.dialogs.inputs)

    def _draw_head(self, sheet: Sheet, middle: pygame.Rect) -> int:
        u = sheet.u
        trek = self.trek
        now = self.trek.now
        buttons = sheet.row(pygame.Rect(middle.right - u(230), middle.top + u(10), u(230), u(30)), 3, 4)
        title = sheet.write(
            trek.plan.name, Face.HEADING, 26, AMBER, buttons[0].left - middle.left, topleft=middle.topleft
        )
        facts = " \u00b7 ".join(_whereabouts(trek))
        where = sheet.write(facts, Face.PLAIN, 14, CREAM, buttons[0].left - middle.left, topleft=title.bottomleft)
        is_hidden = now.phase != "road" or now.meeting is not None
        flip = partial(setattr, self, "shows_map", not self.shows_map) if is_hidden else None
        sheet.button("M: map", buttons[0], flip, pygame.K_m, chosen=self.shows_map and is_hidden)
        sheet.button("H: advice", buttons[1], self._advise if self.orders else None, pygame.K_h)
        sheet.button("Leave", buttons[2], partial(self._leave, self.app.go_home), pygame.K_ESCAPE)
        return where.bottom + u(8)

    def _advise(self) -> None:
        order = advise(self.trek, self.orders)
        who = f"{self.trek.band.models[order.pawn].name}: " if order.pawn else ""
        self.app.say(f"The guide says: {who}{'Fight' if order.kind == 'fight' else order.label}")

    def _leave(self, leave: Act) -> None:
        if self.trouble:
            answers = ("Stay", None, pygame.K_ESCAPE), ("Leave anyway", leave, pygame.K_l)
            self.dialogs.ask("Leave this expedition?", [self.trouble], *answers)
        else:
            leave()

    def _draw_offers(self, sheet: Sheet, middle: pygame.Rect, main: Offer | None, others: Sequence[Offer]) -> int:
        """Returns how far up they reach."""
        u = sheet.u
        offers = [main, *others] if main else list(others)
        rows = [offers[start : start + 4] for start in range(0, len(offers), 4)]
        if len(rows) == 1 and self.trek.now.conflict:
            rows.append([])  # so that nothing moves between clicks
        top = middle.bottom - u(46) * len(rows) + u(4)
        for n, row in enumerate(rows):
            cells = sheet.row(pygame.Rect(middle.left, top + n * u(46), middle.width, u(42)), max(2, len(rows[0])), 6)
            for cell, offer in zip(cells, row, strict=False):
                label, act, note = offer
                is_main = offer is main
                keys = [pygame.K_RETURN] if is_main else []
                if self.trek.now.conflict:
                    keys = [pygame.K_BACKSPACE if label == TAKE_BACK else pygame.K_1 + offers.index(offer)]
                fits = len(label) * u(10) < cell.width
                is_pointed_at = sheet.button(label, cell, act, *keys, main=is_main and fits, chosen=is_main, size=14)
                if is_pointed_at and note:
                    sheet.note([Line(note)], cell.inflate(sheet.surface.width * 2, 0))
        return top - u(10)

    def _draw_middle(self, sheet: Sheet, box: pygame.Rect) -> None:
        trek = self.trek
        u = sheet.u
        phase = self.trek.now.phase
        inputs = self.dialogs.inputs
        if trek.now.conflict:
            page = pygame.Rect(box.left, box.bottom - u(292), box.width, u(292))
            self._draw_map(sheet, pygame.Rect(box.topleft, (box.width, box.height - page.height - u(6))))
            journeys.draw_conflict(sheet, page, trek, trek.now.conflict)
        elif self.shows_map or (phase == "road" and not trek.now.meeting):
            self._draw_map(sheet, box)
        elif encounter := trek.encounter:
            words = sheet.write(encounter.entry.text, Face.TYPED, 16, CREAM, box.width, True, bottomleft=box.bottomleft)
            box.height = max(u(200), box.height - words.height - u(8))
            begun = self._take_the_field().game if self._record.exists() else None
            self.pictures.draw(sheet.surface.subsurface(box), trek, self.app.now, begun)
        elif phase == "outfit":
            pages.draw_shop(sheet, box, trek, self.orders, self.give)
        elif phase == "camp":
            tall = u(190 if trek.plan.is_journey else 220)
            self.pictures.draw(sheet.surface.subsurface(box.topleft, (box.width, tall)), trek, self.app.now)
            page = pygame.Rect(box.left, box.top + tall + u(6), box.width, box.height - tall - u(6))
            draw = journeys.draw_halt if trek.plan.is_journey else pages.draw_rest_actions
            draw(sheet, page, trek, inputs, self.orders, self.give)
        else:
            pages.draw_end(sheet, box, trek, inputs)

    def _draw_map(self, sheet: Sheet, box: pygame.Rect) -> None:
        if not self._country or self._country.size != box.size:
            self._country = Country(self.trek.plan, box.size)
        country = self._country
        surface = sheet.surface.subsurface(box)
        now = self.trek.now
        surface.blit(country.picture)
        ways = {order.what: order for order in self.orders if order.kind == "travel"}
        pointed = None
        if box.collidepoint(sheet.mouse):
            pointed = country.hex_at((sheet.mouse[0] - box.left, sheet.mouse[1] - box.top))
        for at in self.trek.plan.lands:
            if at not in ways:
                continue
            pen.line(
                surface,
                AMBER if at == pointed else BLOOD,
                country.outline(at, 0.93),
                sheet.u(4 if at == pointed else 2.2),
            )
            spot = pygame.Rect(0, 0, country.radius * 1.6, country.radius * 1.4).move_to(center=country.centre(at))
            sheet.hot(ways[at].label, spot.move(box.topleft), partial(self.give, ways[at]))
        country.draw_party(surface, now.trail, now.along)
        seconds = 0.0 if LOOK.calm else self.app.now
        draw_weather(surface, surface.get_rect(), now.weather.sky if now.weather else "", seconds)
        if ways:
            words = "Click a hex ringed in red to go there. Point at any to see what it holds."
            sheet.write(words, Face.PLAIN, 12.5, INK, box.width, midbottom=(box.centerx, box.bottom - sheet.u(12)))
        if pointed:
            sheet.note(_about(self.trek.plan.lands[pointed], ways.get(pointed)))


def _whereabouts(trek: Trek) -> list[str]:
    """The facts for the line under the title."""
    now = trek.now
    facts = [f"Day {now.day}"] if now.day else []
    if here := town.here(trek):
        facts.append(str(here.town))
    elif now.along or now.trail:
        facts.append(trek.place.name)
    else:
        facts.append(trek.plan.home)
    if now.weather:
        facts.append(now.weather.words)
    if now.turns:
        facts.append(f"{counted(now.turns, 'turn')} spent here")
    if now.has_prize:
        facts.append(f"carrying {trek.plan.prize}")
    return facts


def _about(land: Land, way: Order | None) -> list[Line]:
    facts: list[str] = []
    if land.impassable:
        facts.append("It cannot be crossed.")
    if land.difficult:
        facts.append("Difficult: two days.")
    if land.shelter:
        facts.append("Shelter.")
    if land.water:
        facts.append("Fresh water.")
    if land.treasure:
        facts.append("It may be worth a search.")
    if land.encounters and land.danger:
        facts.append(f"An encounter on {land.danger} in 6.")
    if land.forage:
        facts.append(f"Foraging {land.forage:+}.")
    if land.weather:
        facts.append(f"Temperature {land.weather:+}.")
    lines = [heading(land.name[:1].upper() + land.name[1:])]
    if facts:
        lines.append(Line(" ".join(facts)))
    if way:
        lines.append(Line(f"Click to go: {way.note}", AMBER))
    return lines
