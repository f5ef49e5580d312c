"""The bundled scenarios play themselves, until someone walks up and takes a side."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle

import pygame

from skirmish.engine.events import Ended, Reasoned, TurnBegan
from skirmish.engine.game import Beat
from skirmish.engine.scenario import Scenario
from skirmish.files.records.shelf import clear_old_demos, demo_folder, guests_folder
from skirmish.files.records.writing import Recorder, new_path
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, CREAM, INK, side_colour, tag, text
from skirmish.render.story.captions import Caption, Narrator, draw_caption, title_of
from skirmish.render.story.director import CLOSE_UP, Director, scene_of
from skirmish.render.story.standings import headlines
from skirmish.render.table.board import Board
from skirmish.rules.core.aims import aims, round_words
from skirmish.rules.core.victory import result_words
from skirmish.ui.app import App, Scene, Showing
from skirmish.ui.club.tutorial import Tutorial
from skirmish.ui.play.controls import Controls
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.preferences import SPEED
from skirmish.ui.setup import new_seed
from skirmish.ui.showcase import draw_waiting
from skirmish.ui.widgets import Sheet

COMPUTER = "tactician"
GUESTS_RIVAL = "rusher"
BRIEFING, RESULT, INVITATION, PATIENCE, WARNING = 9.0, 7.0, 15.0, 60.0, 10.0  # seconds
CAPTION_HEIGHT = 120


class Demo(Scene):
    """The computer plays each scenario in turn, with captions and a moving camera."""

    def __init__(self, app: App, scenarios: Sequence[Scenario], seed: int | None = None) -> None:
        self.app = app
        self._scenarios = cycle(scenarios)
        self._seed = new_seed() if seed is None else seed
        self.games = 0
        self.inviting = False
        self._was_full_screen = app.is_full_screen
        self._board: Board | None = None
        app.fill_screen(True)
        app.chaperone = Chaperone(self)
        self._next_game()

    def _next_game(self) -> None:
        clear_old_demos()
        scenario = replace(next(self._scenarios))  # a copy, so that its geometry is not kept all evening
        self.session = Session(scenario, self._seed + self.games, [COMPUTER] * len(scenario.players), demo_folder())
        self.games += 1
        self._board = None
        self._waited = 0.0
        self.director = Director(scenario.table, (1, 1))
        self.caption = title_of(scenario)
        self.take_back()

    def take_back(self) -> None:
        """Give every side to the computer, from wherever the game has got to."""
        self.session.seat([COMPUTER] * len(self.session.players))
        self.controls = Controls(self.session, self._announce)
        self._narrator = Narrator()
        self.inviting = False

    def showing(self) -> Showing | None:
        return self.controls.showing() if self.app.is_warm else None

    @property
    def _is_briefing(self) -> bool:
        return self.session.game.state.to_deploy is None and self._waited < BRIEFING

    def update(self, seconds: float) -> None:
        if None in self.session.players:  # a guest has just left
            self.take_back()
        if self.app.idle >= INVITATION:
            self.inviting = False
        if self.inviting or not self.app.is_warm:
            return
        seconds *= self.app.preferences[SPEED]
        is_over = self.session.game.state.outcome and not self.controls.playback
        if is_over or self._is_briefing:
            self._waited += seconds
        elif self.controls.playback:
            self._waited = 0.0
        if is_over and (outcome := self.session.game.state.outcome):
            self.caption = Caption(result_words(self.session.game), outcome.reason, outcome.winner)
            if self._waited > RESULT:
                self._next_game()
        elif not self._is_briefing:
            self.controls.update(seconds)
        self.director.update(seconds)

    def _announce(self, beat: Beat) -> float:
        self.app.sound(beat)
        if isinstance(beat.event, Reasoned | TurnBegan | Ended):
            self.director.look_at(scene_of(self.controls.playback.beats))
        caption = self._narrator.caption(beat)
        self.caption = caption or self.caption
        return caption.seconds if caption else 0.0

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_PAGEDOWN:
            self._next_game()
        elif key == pygame.K_ESCAPE and not self.app.is_kiosk:
            self.app.chaperone = None
            self.app.fill_screen(self._was_full_screen)
            self.app.go_home()
        elif key is not None or event.type == pygame.MOUSEBUTTONDOWN:
            self.inviting = self.app.is_warm

    def _take_over(self, side: int) -> None:
        if self.session.game.state.outcome:
            self._next_game()
        self.session.seat([None if each == side else GUESTS_RIVAL for each in self.session.game.scenario.players])
        self.session.recorder = Recorder(new_path(guests_folder(), self.session.game.scenario.name))
        self.app.visit(Guest(self.app, self.session))

    def _teach(self) -> None:
        self.inviting = False
        self.app.visit(Tutorial(self.app))

    def draw(self, sheet: Sheet) -> None:
        window = sheet.surface.get_rect()
        game = self.session.game
        u = sheet.u
        band = pygame.Rect(0, 0, window.width, u(CAPTION_HEIGHT * sheet.text_size)).move_to(bottom=window.bottom)
        table = sheet.surface.subsurface(0, 0, window.width, band.top)
        draw_caption(sheet.surface.subsurface(band), self.caption)
        if not self.app.is_warm:
            sheet.desk(table.get_rect())
            draw_waiting(sheet, table.get_rect(), self.app.now)
            return
        if not self._board or self.director.whole.size != table.size:
            self.director = Director(game.scenario.table, table.size)
            self._board = Board(game.scenario, self.director.whole, CLOSE_UP)
        director = self.director
        game, moving = self.controls.showing()
        self._board.draw(table, game, director.camera, self.app.now, moving)
        if self.controls.playback:
            self.controls.playback.draw(table, director.camera, 1.4 * sheet.unit, banners=False)
        if self._is_briefing:
            _draw_briefing(sheet, table.get_rect(), game.scenario.briefing)
        else:
            title = tag(f"{game.scenario.name}, {round_words(game).lower()}", u(20), CREAM, 215)
            box = table.blit(title, (u(12), u(10)))
            for words in headlines(game):
                box = table.blit(tag(words, u(17), AMBER, 215), (box.left, box.bottom + u(3)))
        offer = tag("Press any key to play", u(26), AMBER, 235)
        table.blit(offer, offer.get_rect(topright=(window.right - u(12), u(10))))
        if self.inviting:
            self._draw_invitation(sheet)

    def _draw_invitation(self, sheet: Sheet) -> None:
        game = self.session.game
        players = game.scenario.players
        room = sheet.dialog("Take a side", 860 if len(players) < 3 else 1200, 460)
        u = sheet.u
        for seat, box in enumerate(sheet.row(pygame.Rect(room.topleft, (room.width, u(280))), len(players), 16)):
            side = players[seat]
            party = game.scenario.sides[side]
            sheet.button("", box, partial(self._take_over, side), pygame.K_1 + seat, pygame.K_KP1 + seat)
            sheet.hot(party.name, box, partial(self._take_over, side))
            pen.disc(sheet.surface, side_colour(side), (box.centerx, box.top + u(46)), u(32))
            sheet.write(str(seat + 1), Face.BOLD, 40, INK, center=(box.centerx, box.top + u(46)))
            sheet.write(party.name, Face.HEADING, 40, INK, box.width, midtop=(box.centerx, box.top + u(82)))
            sheet.write(
                f"To win: {aims(game, side)}.",
                Face.PLAIN,
                18,
                INK,
                box.width - u(40),
                True,
                midtop=(box.centerx, box.top + u(138)),
            )
        watch = partial(setattr, self, "inviting", False)
        sheet.foot(
            room,
            ("Enter: learn it in five minutes", self._teach, pygame.K_RETURN),
            ("Esc: just watch", watch, pygame.K_ESCAPE),
        )


def _draw_briefing(sheet: Sheet, table: pygame.Rect, briefing: str) -> None:
    u = sheet.u
    words = text(briefing, Face.TYPED, u(23), INK, u(1000))
    page = words.get_rect().inflate(u(56), u(36)).move_to(midbottom=(table.centerx, table.bottom - u(14)))
    if briefing:
        sheet.paper(page)
        pen.centred(sheet.surface, words, (page.centerx, page.centery + u(3)))


class Guest(Play):
    """A demo game that a passer-by has taken over. Leaving it asks no questions."""

    strip_height = 34

    def _would_lose_it(self) -> bool:
        return False

    def _leave(self) -> None:
        self.app.go_home()

    def draw_strip(self, sheet: Sheet, box: pygame.Rect) -> None:
        sheet.desk(box)
        side = self.controls.session.viewer
        name = self.controls.game.scenario.sides[side].name
        words = f"You are {name}. Click a model, then the ground or an enemy. H gives a hint."
        sheet.write(words, Face.BOLD, 16, side_colour(side), box.width, center=box.center)


class Chaperone(Scene):
    """Whatever a passer-by has left on the screen, the demo comes back."""

    def __init__(self, demo: Demo) -> None:
        self.demo = demo
        self.app = demo.app

    def update(self, seconds: float) -> None:
        while self.app.idle > PATIENCE and self.demo in self.app.beneath:
            self.app.go_home()

    def draw(self, sheet: Sheet) -> None:
        if (left := PATIENCE - self.app.idle) < WARNING and self.demo in self.app.beneath:
            words = tag(f"Still there? The demo goes on in {int(left) + 1}", sheet.u(34), AMBER, 245)
            pen.centred(sheet.surface, words, sheet.surface.get_rect().center)
