"""Pages that can be called up over any screen: the help and the preferences."""

from functools import partial

import pygame

from skirmish.engine.light import Grade
from skirmish.engine.state import Stance
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import CREAM, FADED, INK, NIGHT, shade
from skirmish.render.drawing.tokens import token
from skirmish.ui.app import App, Scene, Showing
from skirmish.ui.club.projector import Projector
from skirmish.ui.keys import PAGES
from skirmish.ui.preferences import CHOICES, DARKS, SOUND, SPEED
from skirmish.ui.widgets import Act, Sheet

Choice = tuple[str, Act, bool]  # its words, what it does, and whether it is the one in force
KEYS = {DARKS: "F9", SOUND: "F8", "This window": "F11", "Projector view": "F12", "Help": "F1"}
A_TURN = (
    "On your turn, one model is nominated, and takes two actions. A leader brings friends within Close (6 inches) "
    "with it. Or Advance: a whole band takes one Move each.",
    "A darkness save is a last roll that can stop a wound. It is better the farther off the shooter is.",
    "Bright is exposed and deadly. In the crisp disc round a flame, a model has no darkness save; but if the flame "
    "is carried, its own shots ignore the saves of others.",
    "Dim is safe and steady. In the softer pool, a model with a place never stumbles, and keeps its save unless the "
    "shooter is lit and within Close. A torch has four places for each side, and a lantern six.",
    "Dark is hard to hit, and far off it is hidden, but it may stumble if it hurries: red dots mark the risk. In "
    "total darkness it cannot shoot, and only the lit within Close can see it.",
    "In utter blackness or total darkness, a lit model that is charged shoots first. That is the snap shot.",
    "BP are Build Points: what a model and its gear are worth.",
)


class PopUpPage(Scene):
    """The screen beneath stands still."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.under = app.scene

    @classmethod
    def toggle(cls, app: App) -> None:
        """Opens this page in place of any other, or closes it if it is open."""
        was = app.scene
        if isinstance(was, PopUpPage):
            app.go_home()
        if not isinstance(was, cls):
            app.visit(cls(app))

    def showing(self) -> Showing | None:
        return self.under.showing()

    def page(self, sheet: Sheet, title: str, width: float, height: float) -> pygame.Rect:
        """Draws the screen beneath and a page with a Close button. Returns the room left."""
        mouse = sheet.mouse
        sheet.mouse = (-1, -1)
        self.under.draw(sheet)
        room = sheet.dialog(title, width, height)
        sheet.mouse = mouse
        foot = pygame.Rect(room.centerx - sheet.u(80), room.bottom - sheet.u(32), sheet.u(160), sheet.u(32))
        sheet.button("Close", foot, self.app.go_home, pygame.K_ESCAPE, pygame.K_RETURN)
        return pygame.Rect(room.topleft, (room.width, foot.top - room.top - sheet.u(10)))


class PreferencesPage(PopUpPage):
    """Everything that a function key does anywhere is here too, since a laptop may keep those keys for itself."""

    def draw(self, sheet: Sheet) -> None:
        room = self.page(sheet, "Preferences", 760, 560)
        u = sheet.u
        kept = self.app.preferences
        rows: dict[str, list[Choice]] = {}
        for name, words in CHOICES.items():
            listed = sorted(words, key=words.__getitem__) if name == SPEED else list(words)
            rows[name] = [(word, partial(kept.choose, name, word), word == kept.chosen[name]) for word in listed]
        rows["This window"] = [
            (words, partial(self.app.fill_screen, on), on == self.app.is_full_screen)
            for words, on in (("In a window", False), ("Full screen", True))
        ]
        rows["Projector view"] = self._projector_choices()
        rows["Help"] = [("The game and its keys", partial(Help.toggle, self.app), False)]
        for n, (name, choices) in enumerate(rows.items()):
            row = pygame.Rect(room.left + u(220), room.top + u(44 * n + 4), room.width - u(220), u(34))
            label = sheet.write(name, Face.HEADING, 20, INK, midleft=(room.left, row.centery))
            sheet.write(KEYS.get(name, ""), Face.PLAIN, 12, FADED, midleft=(label.right + u(8), row.centery))
            for box, (word, act, chosen) in zip(sheet.row(row, len(choices)), choices, strict=True):
                sheet.button(word, box, act, chosen=chosen, size=15 if len(choices) < 5 else 12)

    def _projector_choices(self) -> list[Choice]:
        app = self.app
        displays = pygame.display.get_desktop_sizes()
        places: dict[str, int | None] = {"A window": None}
        places |= {f"Display {number + 1}": number for number in range(len(displays))}
        now = app.companion.display if isinstance(app.companion, Projector) else -1
        choices: list[Choice] = [("Off", partial(Projector.close, app), not app.companion)]
        return choices + [(words, partial(Projector.open_on, app, each), each == now) for words, each in places.items()]


class Help(PopUpPage):
    """How the game goes, and every key, in tabs."""

    tab = "The game"

    def draw(self, sheet: Sheet) -> None:
        room = self.page(sheet, "Help", 1180, 690)
        u = sheet.u
        tabs = ["The game", *PAGES]
        for n, box in enumerate(sheet.row(pygame.Rect(room.topleft, (room.width, u(28))), len(tabs))):
            turn = partial(setattr, self, "tab", tabs[n])
            sheet.button(f"{n + 1}  {tabs[n]}", box, turn, pygame.K_1 + n, chosen=tabs[n] == self.tab, size=14)
        room = pygame.Rect(room.left, room.top + u(38), room.width, room.height - u(38))
        if self.tab not in PAGES:
            _draw_the_game(sheet, room.inflate(-u(100), -u(16)))
            return
        for column, groups in zip(sheet.row(room, len(PAGES[self.tab]), 30), PAGES[self.tab], strict=True):
            y = column.top
            for title, keys in groups.items():
                y = sheet.write(title, Face.HEADING, 20, INK, topleft=(column.left, y)).bottom + u(2)
                for key, meaning in keys.items():
                    sheet.write(key, Face.BOLD, 13, INK, u(134), topleft=(column.left, y))
                    at = column.left + u(24 if title == "Orders" else 136), y
                    y = sheet.write(meaning, Face.PLAIN, 13, INK, column.right - at[0], True, topleft=at).bottom + u(4)
                y += u(8)


def _draw_the_game(sheet: Sheet, room: pygame.Rect) -> None:
    u = sheet.u
    y = room.top
    for words in A_TURN:
        y = sheet.write(words, Face.PLAIN, 17, INK, room.width, wrap=True, topleft=(room.left, y)).bottom + u(12)
    strip = pygame.Rect(room.left, room.bottom - u(150), room.width, u(150))
    pygame.draw.rect(sheet.surface, shade(NIGHT, 2), strip, 0, u(4))
    samples = [(grade.word, grade, Stance.STANDING) for grade in reversed(Grade)]
    samples += [(stance.value, Grade.DIM, stance) for stance in (Stance.FACE_UP, Stance.FACE_DOWN)]
    for cell, (words, grade, stance) in zip(sheet.row(strip, len(samples)), samples, strict=True):
        pen.centred(sheet.surface, token(u(34), 0, "spy", grade, stance), (cell.centerx, cell.top + u(60)))
        sheet.write(words, Face.PLAIN, 18, CREAM, midbottom=(cell.centerx, cell.bottom - u(12)))
