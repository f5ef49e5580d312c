"""The first screen: choose a scenario."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import pygame

from skirmish.engine.scenario import Scenario
from skirmish.files.bundled import SCENARIOS
from skirmish.files.drafts import Draft, new_draft
from skirmish.files.mistakes import BadFile
from skirmish.files.saving import scenarios_folder
from skirmish.files.scenarios import load
from skirmish.playtest.replaying import Source
from skirmish.render.style import BLOOD, CARD, CREAM, FADED, INK, PAPER, Face, icon, mix
from skirmish.ui.app import App, Scene
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.edit.filing import OPENS, open_file
from skirmish.ui.edit.scene import Editor, offer_restoring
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
        self.dialogs = Dialogs()
        offer_restoring(app, self.dialogs)

    def takes(self, event: pygame.Event) -> bool:
        return self.dialogs.inputs.takes(event, self.app.mouse)

    def handle(self, event: pygame.Event) -> None:
        if self.dialogs:
            return
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            self.chosen = (self.chosen + (1 if event.key == pygame.K_DOWN else -1)) % len(self.scenarios)
        elif event.type == pygame.DROPFILE:
            open_file(self.dialogs, self._opened, Path(event.file))

    def _opened(self, draft: Draft, report: list[str]) -> None:
        def edit() -> None:
            self.app.go(Editor(self.app, draft, report))

        if draft.scenario.unplayable or draft.now.flaws:
            edit()
        else:
            play = (
                "Play",
                partial(self.app.go, Setup(self.app, draft.scenario, source=Source(str(draft.source), draft.scenario))),
                pygame.K_RETURN,
            )
            answers = play, ("Edit", edit, pygame.K_e), ("Cancel", None, pygame.K_ESCAPE)
            self.dialogs.ask(draft.scenario.name, [draft.scenario.briefing or "It is ready to play."], *answers)

    def _edit(self, make: Callable[[], Draft]) -> None:
        try:
            self.app.go(Editor(self.app, make()))
        except BadFile as bad:
            self.dialogs.tell("That cannot be opened", by_line(bad.mistakes))

    def _pick(self, number: int) -> None:
        if number == self.chosen:
            self.app.go(
                Setup(
                    self.app,
                    self.scenarios[number],
                    showcase=self.showcase,
                    source=Source(list(SCENARIOS)[number], self.scenarios[number]),
                )
            )
        self.chosen = number

    def draw(self, sheet: Sheet) -> None:
        mouse, sheet.mouse = sheet.mouse, (-1, -1) if self.dialogs else sheet.mouse
        room, u = self.showcase.draw(sheet, self.scenarios[self.chosen]), sheet.u
        title = sheet.write("Skirmish", Face.HEADING, 58, INK, topleft=(room.left + u(62), room.top - u(8)))
        sheet.surface.blit(icon("old-lantern", u(60), BLOOD), (room.left - u(4), room.top + u(6)))
        motto = sheet.write(
            "Small battles in the dark", Face.TYPED, 14, FADED, topleft=(title.left + u(2), title.bottom - u(8))
        )
        sheet.rule(room.left, room.right, top := motto.bottom + u(14))
        foot = pygame.Rect(room.left, room.bottom - u(44), room.width, u(44))
        height = min(u(54), (foot.top - top - u(70)) // len(self.scenarios))
        for number, scenario in enumerate(self.scenarios):
            box = pygame.Rect(room.left, top + u(8) + number * height, room.width, height - u(2))
            self._draw_entry(sheet, box, scenario, number)
        tip = "Or drop a scenario or a Universal VTT map here."
        sheet.write(tip, Face.PLAIN, 12, FADED, midbottom=(foot.centerx, foot.top - u(6)))
        choose = partial(open_file, self.dialogs, self._opened)
        others = {
            "Edit this one": partial(self._edit, partial(Draft.open, list(SCENARIOS.values())[self.chosen])),
            "New table": partial(self._edit, new_draft),
            "My tables": partial(self.dialogs.choose_file, "Open a table or a map", scenarios_folder(), OPENS, choose),
        }
        row = sheet.row(pygame.Rect(foot.left, foot.top - u(56), foot.width, u(30)), len(others))
        for box, (label, act) in zip(row, others.items(), strict=True):
            sheet.button(label, box, act)
        play, leave = (pygame.Rect(foot.topleft, (u(236), foot.height)), foot.inflate(-u(244), 0).move(u(122), 0))
        sheet.button("Open the case", play, partial(self._pick, self.chosen), pygame.K_RETURN, main=True)
        sheet.button("Quit", leave, self.app.quit)
        sheet.mouse = mouse
        self.dialogs.inputs.begin_frame()
        if self.dialogs.page:
            self.dialogs.page(sheet)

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
