"""The page that tells the whole mission: the story, every side's goals, and one player's own briefing."""

import pygame

from skirmish.engine.game import Game
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import FADED, INK, side_ink
from skirmish.render.story.standings import budget_words, deadline_words, friends_of, score_words
from skirmish.ui.forms import Form, scrolling
from skirmish.ui.inputs import Inputs
from skirmish.ui.play.goals import side_rows, table_rows
from skirmish.ui.widgets import Act, Sheet


class Briefing:
    """Where people share the screen, a side's own briefing stays folded until its player asks for it."""

    def __init__(self) -> None:
        self.inputs = Inputs()
        self._unfolded_for: int | None = None

    def fold(self) -> None:
        """As the page is opened."""
        self._unfolded_for = None

    def _unfold(self, side: int) -> None:
        self._unfolded_for = side

    def draw(self, sheet: Sheet, game: Game, reader: int | None, is_shared: bool, close: Act) -> None:
        """The `reader` is the side whose own briefing may be shown."""
        room = sheet.dialog(game.scenario.name, 940, 560)
        sheet.foot(room.inflate(-sheet.u(600), 0), ("To the table", close, pygame.K_RETURN))
        sheet.hot("", pygame.Rect(), close, pygame.K_ESCAPE, pygame.K_SLASH)
        room.height -= sheet.u(50)
        left, right = sheet.row(room, 2, 30)
        with scrolling(sheet, self.inputs, "story", left) as form:
            _typed(form, game.scenario.briefing)
            if reader is not None and game.scenario.sides[reader].briefing:
                self._own(form, game, reader, is_shared)
        with scrolling(sheet, self.inputs, "goals", right) as form:
            _goals(form, game)

    def _own(self, form: Form, game: Game, reader: int, is_shared: bool) -> None:
        side = game.scenario.sides[reader]
        box = form.line(28)
        form.sheet.write(f"For {side.name} only", Face.HEADING, 21, side_ink(reader), box.width, topleft=box.topleft)
        if is_shared and self._unfolded_for != reader:
            form.words("The others should look away.", FADED, 14)
            form.sheet.button("Space: read it", form.line(32), lambda: self._unfold(reader), pygame.K_SPACE)
        else:
            _typed(form, side.briefing)


def _typed(form: Form, words: str) -> None:
    if words:
        at = form.room.left, form.y + form.sheet.u(4)
        form.y = form.sheet.write(words, Face.TYPED, 15, INK, form.room.width, True, topleft=at).bottom + form.sheet.u(
            16
        )


def _goals(form: Form, game: Game) -> None:
    sheet = form.sheet
    width, size = form.room.width, sheet.u(14)

    def lay(rows: list[pygame.Surface]) -> None:
        for row in rows:
            sheet.surface.blit(row, (form.room.left, form.y))
            form.y += row.height + sheet.u(1)

    form.words(deadline_words(game), INK, 14)
    lay(list(table_rows(game, width, size)))
    for side in range(len(game.scenario.sides)):
        form.y += sheet.u(6)
        lay(side_rows(game, side, width, size))
        remarks = friends_of(game, side)
        if score_words(game, side) and (budget := budget_words(game, side)):
            remarks.append(f"It costs {budget}.")
        if remarks:
            form.words(" ".join(remarks), FADED, 13)
