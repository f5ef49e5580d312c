"""Before a game: who plays each side, the light and the seed."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from skirmish.ai.agents import AGENTS
from skirmish.ai.game_plans import GamePlan
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import counted
from skirmish.files.editing.drafts import Draft
from skirmish.files.records.shelf import games_folder
from skirmish.playtest.replaying import Source
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import FADED, INK, shade, side_colour
from skirmish.rules.blind.module import BLIND
from skirmish.rules.core.nightfall import light_roll, opening_light
from skirmish.rules.strange_aeons.darkroom import with_purchases
from skirmish.ui.app import App, Scene
from skirmish.ui.club.referee import Referee
from skirmish.ui.lab import Playtest
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.showcase import Showcase
from skirmish.ui.widgets import Line, Sheet

SEED_DIGITS = 9
PLAYERS = {
    None: ("Human", "You give the orders."),
    "random": ("Harmless", "The computer, as 'random': it does anything legal."),
    "rusher": ("Easy", "The computer, as 'rusher': straight at you."),
    "tactician": ("Hard", "The computer, as 'tactician': it weighs light and odds."),
    "planner": ("Hardest", "The computer, as 'planner': it thinks ahead."),
}


def new_seed() -> int:
    """At random, and short enough to write down."""
    return secrets.randbelow(100_000)


def playing(app: App, session: Session, again: Callable[[Game], None] | None = None) -> Play:
    """By default, Play again goes to a new set-up."""
    kind = Referee if session.now.game.has_real_dice else Play
    return kind(app, session, again or (lambda game: app.go(Setup(app, with_purchases(game)))))


class Setup(Scene):
    """The screen between choosing a table and playing, refereeing or playtesting it."""

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        seed: int | None = None,
        showcase: Showcase | None = None,
        source: Source | None = None,
        draft: Draft | None = None,
    ) -> None:
        self.app = app
        self.scenario = scenario
        self.showcase = showcase or Showcase(app)
        self._written = scenario
        self.source = source
        self.draft = draft
        self.players: list[str | None] = [
            None,
            *["tactician"] * (len(scenario.players) - 1),
        ]  # for each side that is played
        self.typed_seed = str(new_seed() if seed is None else seed)
        self._seed_is_fresh = True  # the first digit typed replaces it
        self._begin_when_warm = False
        self.refereed = False
        self.plans: tuple[GamePlan, ...] | None = None  # if the next game is one from a playtest

    @property
    def seed(self) -> int:
        """As typed, or 0 if nothing is."""
        return int(self.typed_seed.rstrip("-") or 0)

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if event.key == pygame.K_BACKSPACE:
            self.typed_seed = self.typed_seed[:-1]
            self._seed_is_fresh = False
        elif event.unicode.isdecimal():
            kept = "" if self._seed_is_fresh else self.typed_seed
            self.typed_seed = (kept + event.unicode)[:SEED_DIGITS]
            self._seed_is_fresh = False

    def update(self, seconds: float) -> None:
        if self._begin_when_warm and self.app.is_warm:
            self._begin_when_warm = False
            players = [None] * len(self.players) if self.refereed else self.players
            scenario = replace(self.scenario, rules=self._rules(blind=False)) if self.refereed else self.scenario
            if self.plans is None:
                session = Session(scenario, self.seed, players, games_folder(), self.refereed)
            else:
                session = Session.of_a_playtest(
                    scenario, self.seed, [*filter(None, players)], self.plans, games_folder()
                )
            self.plans = None
            self.app.go(playing(self.app, session, self._again))

    def _again(self, finished: Game) -> None:
        self.scenario = with_purchases(finished)
        self._reroll()
        self.app.go(self)

    def _reroll(self) -> None:
        self.typed_seed = str(new_seed())
        self._seed_is_fresh = True

    def begin(self, refereed: bool = False) -> None:
        """The game starts as soon as the kernels are compiled."""
        self._begin_when_warm = True
        self.refereed = refereed

    def _set_light(self, light: Level | None) -> None:
        changes = self._written.light_changes if light is self._written.light else {}
        self.scenario = replace(self.scenario, light=light, light_changes=changes)

    def _set_blind(self, blind: bool) -> None:
        self.scenario = replace(self.scenario, rules=self._rules(blind))

    def _rules(self, blind: bool) -> tuple[str, ...]:
        rules = [name for name in self.scenario.rules if name != BLIND.name]
        if blind:
            rules.append(BLIND.name)
        return tuple(rules)

    def draw(self, sheet: Sheet) -> None:
        room = self.showcase.draw(sheet, self.scenario, self.seed)
        u = sheet.u
        title = sheet.write("Before the game", Face.HEADING, 32, INK, topleft=room.topleft)
        sheet.rule(room.left, room.right, title.bottom + u(4))
        line = pygame.Rect(room.left, title.bottom + u(16), room.width, u(32))
        is_crowded = len(self.scenario.sides) > 2
        for number in range(len(self.scenario.sides)):
            line.y += u(self._draw_side(sheet, line, number))
        self._draw_light(sheet, line)
        self._draw_seed(sheet, line.move(0, u(120 if is_crowded else 124)), is_crowded)
        sights = (False, "See everything"), (True, "Blind: only what you see")
        for box, (blind, label) in zip(
            sheet.row(line.move(0, u(192 if is_crowded else 226)), 2, 4), sights, strict=True
        ):
            sheet.button(
                label, box, partial(self._set_blind, blind), chosen=(BLIND.name in self.scenario.rules) == blind
            )
        sheet.foot(
            room,
            ("Wait" if self._begin_when_warm else "Begin", self.begin, pygame.K_RETURN),
            ("Referee", partial(self.begin, True), pygame.K_r),
            ("Playtest", self._playtest, pygame.K_p),
            ("Back", self.app.go_home, pygame.K_ESCAPE),
        )

    def _playtest(self) -> None:
        as_written = (self.scenario.light, set(self.scenario.rules)) == (self._written.light, set(self._written.rules))
        scenario = self.scenario if as_written else replace(self.scenario, expect=())
        source, draft = (self.source, self.draft) if scenario.sides == self._written.sides else (None, None)
        self.app.visit(Playtest(self.app, scenario, source, draft=draft))

    def _draw_side(self, sheet: Sheet, line: pygame.Rect, number: int) -> int:
        """Returns the height that it takes."""
        side = self.scenario.sides[number]
        u = sheet.u
        pen.disc(sheet.surface, shade(side_colour(number), 0.85), (line.left + u(7), line.top + u(13)), u(7))
        sheet.write(side.name, Face.HEADING, 20, INK, u(200), topleft=(line.left + u(20), line.top))
        budget = "" if side.budget is None else f" of {side.budget}"
        strength = (
            f"{counted(sum(not model.hidden for model in side.models), 'model')}, {side.bp}{budget} BP"
            if side.bp
            else ""
        )
        sheet.write(strength, Face.PLAIN, 12, FADED, topright=(line.right, line.top + u(7)))
        if side.behaviour:
            words = f"It plays itself, and {side.behaviour}."
            sheet.write(words, Face.PLAIN, 12, FADED, line.width, topleft=(line.left, line.top + u(27)))
            return 54
        seat = self.scenario.players.index(number)
        has_room = len(self.scenario.sides) < 4 and len(self.players) < 3
        players = [None, *AGENTS]
        for box, player in zip(sheet.row(line.move(0, u(30)), len(players), 4), players, strict=True):
            pick = partial(self.players.__setitem__, seat, player)
            if sheet.button(PLAYERS[player][0], box, pick, chosen=self.players[seat] == player):
                sheet.note([] if has_room else [Line(PLAYERS[player][1])])
        if not has_room:
            return 69
        sheet.write(PLAYERS[self.players[seat]][1], Face.PLAIN, 12, FADED, topleft=(line.left, line.top + u(67)))
        return 94

    def _draw_light(self, sheet: Sheet, line: pygame.Rect) -> None:
        u = sheet.u
        light = self.scenario.light
        sheet.write("Light", Face.HEADING, 20, INK, topleft=line.topleft)
        boxes = sheet.row(line.move(0, u(30)), 3, 4) + sheet.row(line.move(0, u(66)), 3, 4)
        for box, level in zip(boxes, [*Level, None], strict=True):
            label = "Roll for it" if level is None else level.words.capitalize()
            sheet.button(label, box, partial(self._set_light, level), chosen=level is light)
        if changes := self.scenario.light_changes:
            later = ", ".join(f"{level.words} from round {when}" for when, level in sorted(changes.items()))
            sheet.write(f"Then {later}.", Face.PLAIN, 12, FADED, line.width, topleft=(line.left, line.top + u(103)))
        elif light is None:
            rolled = f"This seed rolls a {light_roll(self.seed)}: {opening_light(self.scenario, self.seed).words}."
            sheet.write(rolled, Face.PLAIN, 12, FADED, topleft=(line.left, line.top + u(103)))

    def _draw_seed(self, sheet: Sheet, line: pygame.Rect, is_crowded: bool) -> None:
        u = sheet.u
        sheet.write("Seed", Face.HEADING, 20, INK, topleft=line.topleft)
        field, reroll = sheet.row(line.move(0, u(30)), 2, 4)
        sheet.rule(field.left, field.right - u(8), field.bottom - u(2))
        digits = sheet.write(
            self.typed_seed, Face.TYPED, 20, INK, field.width, midleft=(field.left + u(4), field.centery + u(2))
        )
        if self.app.now % 1 < 0.6:
            pygame.draw.rect(sheet.surface, INK, (digits.right + u(2), field.top + u(5), u(1.5), u(21)))
        sheet.button("New seed", reroll, self._reroll)
        tip = "Type a number. The same seed gives the same dice."
        if is_crowded:
            sheet.write(tip, Face.PLAIN, 11, FADED, topright=(line.right, line.top + u(8)))
        else:
            sheet.write(tip, Face.PLAIN, 12, FADED, topleft=(line.left, line.top + u(67)))
