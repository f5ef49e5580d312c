"""The first screen: choose a scenario."""

from functools import cache, partial

import pygame

from skirmish.engine.scenario import Scenario
from skirmish.files.bundled import SCENARIOS
from skirmish.files.mistakes import BadFile, printable
from skirmish.files.scenarios import load
from skirmish.render.style import BLOOD, CARD, CREAM, FADED, INK, PAPER, Face, icon, mix
from skirmish.ui.app import App, Scene
from skirmish.ui.setup import Setup
from skirmish.ui.showcase import Showcase
from skirmish.ui.widgets import Sheet


@cache
def bundled() -> list[Scenario]:
    return [load(path) for path in SCENARIOS.values()]


class Menu(Scene):
    def __init__(self, app: App) -> None:
        self.app, self.showcase = app, Showcase(app)
        self.scenarios, self.chosen = bundled(), 0
        self.problems: list[str] = []

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            self.chosen = (self.chosen + (1 if event.key == pygame.K_DOWN else -1)) % len(self.scenarios)
        elif event.type == pygame.DROPFILE:
            try:
                scenario = load(event.file)
            except BadFile as bad:
                self.problems = [f"Line {m.line}: " * bool(m.line) + printable(m.cause) for m in bad.mistakes]
                return
            if scenario.unplayable:
                self.problems = [scenario.unplayable]
            else:
                self.app.go(Setup(self.app, scenario))

    def _pick(self, number: int) -> None:
        if number == self.chosen:
            self.app.go(Setup(self.app, self.scenarios[number], showcase=self.showcase))
        self.chosen = number

    def draw(self, sheet: Sheet) -> None:
        room, u = self.showcase.draw(sheet, self.scenarios[self.chosen]), sheet.u
        title = sheet.write("Skirmish", Face.HEADING, 58, INK, topleft=(room.left + u(62), room.top - u(8)))
        sheet.surface.blit(icon("old-lantern", u(60), BLOOD), (room.left - u(4), room.top + u(6)))
        motto = sheet.write(
            "Small battles in the dark", Face.TYPED, 14, FADED, topleft=(title.left + u(2), title.bottom - u(8))
        )
        sheet.rule(room.left, room.right, top := motto.bottom + u(14))
        foot = pygame.Rect(room.left, room.bottom - u(44), room.width, u(44))
        height = min(u(54), (foot.top - top - u(44)) // len(self.scenarios))
        for number, scenario in enumerate(self.scenarios):
            box = pygame.Rect(room.left, top + u(8) + number * height, room.width, height - u(2))
            self._draw_entry(sheet, box, scenario, number)
        tip = "To play your own scenario, drop its file here."
        sheet.write(tip, Face.PLAIN, 12, FADED, midbottom=(foot.centerx, foot.top - u(8)))
        play, leave = (pygame.Rect(foot.topleft, (u(236), foot.height)), foot.inflate(-u(244), 0).move(u(122), 0))
        sheet.button("Open the case", play, partial(self._pick, self.chosen), pygame.K_RETURN, main=True)
        sheet.button("Quit", leave, self.app.quit)
        if self.problems:
            self._draw_problems(sheet)

    def _draw_entry(self, sheet: Sheet, box: pygame.Rect, scenario: Scenario, number: int) -> None:
        hovered, chosen = sheet.hot(scenario.name, box, partial(self._pick, number)), number == self.chosen
        if hovered or chosen:
            pygame.draw.rect(sheet.surface, INK if chosen else CARD, box, 0, sheet.u(3))
        left, middle = box.left + sheet.u(10), box.centery + sheet.u(3)
        sheet.write(
            scenario.name, Face.HEADING, 18, CREAM if chosen else INK, box.width, bottomleft=(left, middle + sheet.u(1))
        )
        light = "rolled light" if scenario.light is None else scenario.light.words
        facts = f"{light.capitalize()}, " + " against ".join(str(len(side.models)) for side in scenario.sides)
        sheet.write(
            facts, Face.PLAIN, 11, mix(PAPER, CREAM, 0.2) if chosen else FADED, topleft=(left, middle - sheet.u(1))
        )

    def _draw_problems(self, sheet: Sheet) -> None:
        room = sheet.dialog("That file cannot be played", 720, 440)
        y = room.top
        for number, problem in enumerate(self.problems):
            if y > room.bottom - sheet.u(120):
                rest = f"...and {len(self.problems) - number} more. The command 'skirmish check' lists them all."
                sheet.write(rest, Face.PLAIN, 14, FADED, topleft=(room.left, y))
                break
            y = sheet.write(problem, Face.PLAIN, 14, INK, room.width, True, topleft=(room.left, y)).bottom + sheet.u(6)
        close = pygame.Rect(room.centerx - sheet.u(70), room.bottom - sheet.u(34), sheet.u(140), sheet.u(34))
        sheet.button("Close", close, self.problems.clear, pygame.K_RETURN, pygame.K_ESCAPE)
