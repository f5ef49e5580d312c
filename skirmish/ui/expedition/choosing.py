"""Choosing an expedition: a bundled one, a file, or a save."""

from functools import partial
from pathlib import Path

import pygame

from skirmish.engine.wording import joined
from skirmish.expedition.files import saves
from skirmish.expedition.files.itinerary import TRAVELS
from skirmish.expedition.files.reader import load_expedition
from skirmish.files.bundled import EXPEDITIONS
from skirmish.files.disk.autosave import Autosave
from skirmish.files.disk.saving import scenarios_folder
from skirmish.files.typed.mistakes import BadFile
from skirmish.render.country import Country
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, CREAM, MUTED
from skirmish.ui.app import App, Scene
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.expedition.scene import Expedition
from skirmish.ui.widgets import Sheet


def open_expedition(app: App, dialogs: Dialogs, path: Path) -> None:
    """Takes up a save, or begins an expedition's file. A bad file's mistakes are shown instead."""
    try:
        if path.suffix.lower() == saves.SUFFIX:
            file = Autosave.as_it_is(path)
            app.go(Expedition(app, saves.take_up(path), file))
        else:
            app.go(Expedition.begun(app, load_expedition(path)))
    except BadFile as bad:
        dialogs.tell("That cannot be opened", by_line(bad.mistakes))


class Choosing(Scene):
    """The bundled expeditions side by side, each with its map and its briefing."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.dialogs = Dialogs()
        self.plans = sorted(map(load_expedition, EXPEDITIONS.values()), key=lambda plan: TRAVELS.index(plan.travel))
        self._maps: dict[int, Country] = {}

    def takes(self, event: pygame.Event) -> bool:
        return self.dialogs.inputs.takes(event, self.app.mouse)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE and not self.dialogs:
            open_expedition(self.app, self.dialogs, Path(event.file))

    def draw(self, sheet: Sheet) -> None:
        u = sheet.u
        window = sheet.surface.get_rect()
        sheet.desk(window)
        room = pygame.Rect(0, 0, u(1200), u(680)).move_to(center=window.center)
        top = sheet.write("Expeditions", Face.HEADING, 40, AMBER, midtop=room.midtop).bottom + u(8)
        columns = sheet.row(pygame.Rect(room.left, top, room.width, room.bottom - top - u(56)), len(self.plans), 36)
        for n, (column, plan) in enumerate(zip(columns, self.plans, strict=True)):
            size = column.width, column.width * 8 // 10
            if n not in self._maps or self._maps[n].size != size:
                self._maps[n] = Country(plan, size)
            y = sheet.surface.blit(self._maps[n].picture, column).bottom + u(6)
            y = sheet.write(plan.name, Face.HEADING, 26, AMBER, column.width, topleft=(column.left, y)).bottom
            party = joined([pawn.name for pawn in plan.band.sides[0].listed])
            y = sheet.write(
                f"A {plan.travel.replace('-', ' ')}, for {party}",
                Face.PLAIN,
                13,
                MUTED,
                column.width,
                topleft=(column.left, y),
            ).bottom
            sheet.write(plan.briefing, Face.TYPED, 14, CREAM, column.width, True, topleft=(column.left, y + u(8)))
            begin = pygame.Rect(column.left, column.bottom - u(42), column.width, u(42))
            sheet.button(f"Begin {plan.name}", begin, partial(self._begin, n), pygame.K_1 + n, main=True)
        opens = partial(open_expedition, self.app, self.dialogs)
        saved = partial(self.dialogs.choose_file, "Take up an expedition", saves.saves_folder(), [saves.SUFFIX], opens)
        own = partial(self.dialogs.choose_file, "Open an expedition", scenarios_folder(), [".yaml", ".yml"], opens)
        sheet.foot(
            room, ("A saved one", saved, 0), ("One of my own", own, 0), ("Back", self.app.go_home, pygame.K_ESCAPE)
        )
        self.dialogs.draw(sheet)

    def _begin(self, number: int) -> None:
        self.app.go(Expedition.begun(self.app, self.plans[number]))
