"""A recorded game: step, scrub, change the speed, share it, or take over and try something else."""

from functools import partial
from itertools import accumulate

import pygame

from skirmish.engine.events import Event
from skirmish.engine.game import Beat
from skirmish.engine.state import Model
from skirmish.files.records.reading import Record
from skirmish.files.records.shelf import games_folder
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BLOOD, BRASS, CREAM, FADED, INK, NIGHT, shade
from skirmish.render.story.captions import Narrator, draw_caption, title_of
from skirmish.render.story.playback import Playback, without_empty_turns
from skirmish.rules.core.aims import round_words
from skirmish.ui.app import App, Scene, Showing
from skirmish.ui.club.sharing import Sharing
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.mouse import scrolled
from skirmish.ui.play.action_bar import LEATHER, key_button
from skirmish.ui.play.dossier import about_model
from skirmish.ui.play.log import Log
from skirmish.ui.play.orders import model_at
from skirmish.ui.play.roster import Roster
from skirmish.ui.play.scene import panels
from skirmish.ui.play.session import Session
from skirmish.ui.play.status import draw_goals
from skirmish.ui.play.viewport import Viewport
from skirmish.ui.setup import playing
from skirmish.ui.showcase import draw_waiting
from skirmish.ui.widgets import Act, Sheet

SPEEDS = 0.5, 1, 2, 4, 8, 16
CAPTION_HEIGHT = 64


class Replay(Scene):
    """The screen that plays a record back. It shows what was recorded, and rolls nothing."""

    has_preferences = True

    def __init__(self, app: App, record: Record) -> None:
        self.app = app
        self.record = record
        self.steps = [step._replace(beats=tuple(without_empty_turns(step.beats))) for step in record.steps]
        self.dialogs = Dialogs()
        self.at = 0  # it counts the action being shown
        self.is_playing = True
        self.speed = SPEEDS.index(1)
        self.playback = Playback(self._announce)
        self.roster = Roster()
        self.log = Log()
        self.sharing = Sharing(record, self.dialogs)
        self.viewport: Viewport | None = None
        beats = [beat for step in self.steps for beat in step.beats]
        narrator = Narrator()
        self._events: list[Event] = [beat.event for beat in beats]
        self._ends = [0, *accumulate(len(step.beats) for step in self.steps)]
        scenario = record.opening.scenario
        self._captions = [narrator.caption(beat) for beat in beats]
        self._title = title_of(scenario)
        self._track = pygame.Rect()
        self._scrubbing = False
        if record.damage:
            self.dialogs.tell("Part of this record is lost", by_line([record.damage]))

    @property
    def _beats_begun(self) -> int:
        return self._ends[self.at] - max(0, len(self.playback.beats) - 1)

    def _announce(self, beat: Beat) -> float:
        self.app.sound(beat)
        caption = self._captions[self._beats_begun - 1]
        return 0.7 * caption.seconds if caption else 0.0

    def showing(self) -> Showing | None:
        if not self.app.is_warm:
            return None
        return self.playback.table() if self.playback else (self.record.game_after(self.at), ())

    def update(self, seconds: float) -> None:
        self.sharing.update()
        if self.dialogs or not self.app.is_warm:
            return
        self.playback.update(seconds * SPEEDS[self.speed])
        if self.is_playing and not self.playback:
            self._show_next()

    def _show_next(self) -> None:
        self.playback.skip()
        if self.at < len(self.steps):
            self.at += 1
            self.playback.beats.extend(self.steps[self.at - 1].beats)
        else:
            self.is_playing = False

    def go_to(self, at: int) -> None:
        """Pause with that many actions done, or as near as the record allows."""
        self.playback.skip()
        self.at = min(max(at, 0), len(self.steps))
        self.is_playing = False

    def _step_on(self) -> None:
        self.is_playing = False
        self._show_next()

    def _toggle(self) -> None:
        was_playing = self.is_playing
        self.go_to(0 if self.at == len(self.steps) and not was_playing else self.at)
        self.is_playing = not was_playing

    def _skip_turn(self, way: int) -> None:
        turns = [self.record.game_after(at).state.turns_begun for at in range(len(self.steps) + 1)]
        starts = [0, *(at for at in range(1, len(turns)) if turns[at] != turns[at - 1]), len(self.steps)]
        self.go_to(next((at for at in starts[::way] if (at - self.at) * way > 0), self.at))

    def _change_speed(self, way: int) -> None:
        self.speed = min(max(self.speed + way, 0), len(SPEEDS) - 1)

    def _offer_taking_over(self) -> None:
        self.go_to(self.record.playable_from(self.at))

        def begin(*players: str | None) -> None:
            self.app.visit(playing(self.app, Session.taken_up(self.record, self.at, players, games_folder())))

        scenario = self.record.opening.scenario
        words = [
            "A new game goes on from here, with the same dice to come. This record stays as it is. Which side is yours?"
        ]
        answers: list[tuple[str, Act, int]] = []
        count = len(scenario.players)
        for seat, side in enumerate(scenario.players):
            if count == 1 or not self.record.opening.has_real_dice:
                players = (None if each == side else "tactician" for each in scenario.players)
                answers.append(
                    (
                        scenario.sides[side].name,
                        partial(begin, *players),
                        pygame.K_1 + seat if seat else pygame.K_RETURN,
                    )
                )
        if count > 1:
            answers.append(("Both" if count == 2 else "All", partial(begin, *[None] * count), pygame.K_1 + count))
        self.dialogs.ask("Take over", words, *answers, ("Cancel", None, pygame.K_ESCAPE))

    def takes(self, event: pygame.Event) -> bool:
        return self.dialogs.inputs.takes(event, self.app.mouse)

    def handle(self, event: pygame.Event) -> None:
        keys = {pygame.K_PAGEUP: partial(self._skip_turn, -1), pygame.K_PAGEDOWN: partial(self._skip_turn, 1)}
        keys |= {pygame.K_HOME: partial(self.go_to, 0), pygame.K_END: partial(self.go_to, len(self.steps))}
        if event.type == pygame.MOUSEBUTTONUP:
            self._scrubbing = False
        if self.dialogs:
            return
        if event.type == pygame.KEYDOWN and event.key in keys:
            keys[event.key]()
        elif event.type == pygame.MOUSEMOTION and self._scrubbing:
            self._scrub()
        elif self.viewport and event.type == pygame.MOUSEBUTTONDOWN and self.viewport.spot(event.pos):
            self.viewport.take_hold(event)
        elif self.viewport and not self.viewport.handle(event, self.app.mouse) and event.type == pygame.MOUSEWHEEL:
            if self.app.mouse[0] < self.app.sheet.surface.width / 2:
                self.roster.scroll -= scrolled(event)
            else:
                self.log.scroll += scrolled(event)

    def _scrub(self) -> None:
        self._scrubbing = True
        self.go_to(round((self.app.mouse[0] - self._track.left) / self._track.width * len(self.steps)))

    def draw(self, sheet: Sheet) -> None:
        mouse = sheet.mouse
        if self.dialogs:
            sheet.mouse = (-1, -1)
        if showing := self.showing():
            with sheet.enlarged():
                self._draw_desk(sheet, showing)
        else:
            sheet.desk(sheet.surface.get_rect())
            draw_waiting(sheet, sheet.surface.get_rect(), self.app.now)
        sheet.mouse = mouse
        self.dialogs.draw(sheet)

    def _draw_desk(self, sheet: Sheet, showing: Showing) -> None:
        left, middle, right, bar = panels(sheet)
        game, moving = showing
        u = sheet.u
        band = pygame.Rect(middle.left, middle.bottom - u(CAPTION_HEIGHT), middle.width, u(CAPTION_HEIGHT))
        middle.height -= band.height
        if not self.viewport or self.viewport.box != middle:
            self.viewport = Viewport(game.scenario, middle)
        viewport = self.viewport
        table = sheet.surface.subsurface(middle)
        viewport.board.draw(table, game, viewport.camera, self.app.now, moving)
        if self.playback:
            self.playback.draw(table, viewport.camera, sheet.unit, banners=False)
        latest = next(filter(None, self._captions[: self._beats_begun][::-1]), self._title)
        draw_caption(sheet.surface.subsurface(band), latest)
        model: Model | None = None
        if carded := self.roster.draw(sheet, left, game, None, None):
            model = carded[0]
        elif spot := viewport.spot(sheet.mouse):
            model = model_at(game, spot)
        if model:
            sheet.note(about_model(game, model))
        sheet.paper(right)
        room = right.inflate(-u(18), -u(16))
        top = sheet.write(game.scenario.name, Face.HEADING, 19, INK, room.width, True, topleft=room.topleft).bottom
        where = f"{round_words(game)}, action {self.at} of {len(self.steps)}"
        top = sheet.write(where, Face.PLAIN, 11.5, FADED, room.width, True, topleft=(room.left, top)).bottom + u(2)
        top = draw_goals(sheet, pygame.Rect(room.left, top, room.width, room.bottom - top), game, game.state.turn.side)
        self.log.draw(
            sheet, pygame.Rect(room.left, top, room.width, room.bottom - top), self._events[: self._beats_begun]
        )
        self._draw_bar(sheet, bar)

    def _draw_bar(self, sheet: Sheet, bar: pygame.Rect) -> None:
        sheet.desk(bar)
        is_over = self.record.game_after(self.record.playable_from(self.at)).state.outcome
        play_label, play_emblem = ("Pause", "pause-button") if self.is_playing else ("Play", "play-button")
        buttons: list[tuple[str, str, Act | None, int] | None] = [
            ("Back", "previous-button", partial(self.go_to, self.at - 1), pygame.K_LEFT),
            (play_label, play_emblem, self._toggle, pygame.K_SPACE),
            ("Step", "next-button", self._step_on, pygame.K_RIGHT),
            ("Slower", "hourglass", partial(self._change_speed, -1), pygame.K_LEFTBRACKET),
            ("Faster", "fast-forward-button", partial(self._change_speed, 1), pygame.K_RIGHTBRACKET),
            *[None] * 6,  # room for the track
            ("Take over", "tabletop-players", None if is_over else self._offer_taking_over, pygame.K_t),
            ("Animation", "film-strip", self.sharing.offer(".gif", ".webp"), pygame.K_g),
            ("Report", "scroll-quill", self.sharing.offer(".html"), pygame.K_r),
            ("Preferences", "gears", self.app.anywhere.get(pygame.K_F10), pygame.K_F10),
            ("Leave", "exit-door", self.app.go_home, pygame.K_ESCAPE),
        ]
        cells = sheet.row(bar.inflate(-sheet.u(12), -sheet.u(10)), len(buttons), 4)
        for cell, button in zip(cells, buttons, strict=True):
            if button:
                label, emblem, act, key = button
                sheet.hot("", pygame.Rect(), act, key)
                letter = chr(key).upper() if 32 < key < 127 else ""
                key_button(sheet, cell, label, letter, emblem, act, BLOOD if key == pygame.K_t else LEATHER)
        self._draw_track(sheet, cells[5].union(cells[10]).inflate(-sheet.u(28), 0))

    def _draw_track(self, sheet: Sheet, box: pygame.Rect) -> None:
        u = sheet.u
        last = max(1, len(self.steps))
        self._track = track = pygame.Rect(box.left, box.top + u(22), box.width, u(7))
        sheet.hot("Scrub", box.inflate(u(20), 0), self._scrub)
        pygame.draw.rect(sheet.surface, shade(BRASS, 0.4), track, 0, u(3))
        pygame.draw.rect(sheet.surface, BRASS, (track.topleft, (track.width * self.at / last, track.height)), 0, u(3))
        taken = pygame.Rect()
        for at, step in enumerate(self.steps, 1):
            if (number := step.game.state.round) != self.record.game_after(at - 1).state.round:
                x = track.left + track.width * at // last
                pygame.draw.rect(sheet.surface, NIGHT, (x, track.top, u(2), track.height))
                if x > taken.right + u(10):
                    taken = sheet.write(str(number), Face.PLAIN, 12, CREAM, midtop=(x, track.bottom + u(6)))
        pen.disc(sheet.surface, AMBER, (track.left + track.width * self.at / last, track.centery), u(8))
        words = self.sharing.busy or f"Speed \u00d7{SPEEDS[self.speed]:g}"
        sheet.write(
            words, Face.PLAIN, 12, AMBER if self.sharing.busy else CREAM, box.width, topleft=(box.left, box.top - u(2))
        )
