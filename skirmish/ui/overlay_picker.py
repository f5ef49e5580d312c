"""The overlays in the window: which one is on, its buttons, and its legend."""

from functools import partial

import pygame

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import CREAM, NIGHT
from skirmish.render.overlays.charts import CHARTS, Chart
from skirmish.render.overlays.grid import Cells, draw_grid
from skirmish.render.overlays.levels import draw_levels
from skirmish.render.overlays.shading import legend
from skirmish.rules.light.reasons import why_covered, why_seen
from skirmish.rules.light.survey import survey
from skirmish.rules.overlays.sight_grid import grid_pages
from skirmish.ui.play.dossier import from_the_side
from skirmish.ui.widgets import Line, Sheet, heading

OVERLAYS = {
    "sight": "What the selected model sees, band by band.",
    "exposure": "How many could shoot the selected model at each spot, and its save.",
    "moves": "Where the selected model can go without a stumble test.",
    "route": "The selected model's darkest way to a point.",
    "grid": "Who sees whom, and why.",
    "levels": "All five light levels side by side.",
    "watch": "Where the sentries would notice the selected model, now and after their next step.",
}
KEYS = *range(pygame.K_F2, pygame.K_F7 + 1), pygame.K_QUOTE
MOST_IN_GRID = 9


class OverlayPicker:
    """At most one overlay is on. Its picture is kept until what it shows changes."""

    def __init__(self) -> None:
        self.name: str | None = None
        self.subject: str | None = None  # the model last selected
        self.goal: Point | None = None
        self._page = 0
        self._chart: tuple[object, Chart] | None = None
        self._panel: tuple[object, pygame.Surface, Cells] | None = None

    @property
    def hides_table(self) -> bool:
        """The grid and the levels take the table's place; the others are drawn on it."""
        return self.name is not None and self.name not in CHARTS

    def draw_buttons(self, sheet: Sheet, box: pygame.Rect) -> None:
        """Two rows, on F2 to F7 and the apostrophe. Pressing the one that is on turns it off."""
        row = pygame.Rect(box.topleft, (box.width, (box.height - sheet.u(3)) // 2))
        across = len(OVERLAYS) // 2
        cells = sheet.row(row, across, 3) + sheet.row(row.move_to(bottom=box.bottom), len(OVERLAYS) - across, 3)
        for cell, key, (name, meaning) in zip(cells, KEYS, OVERLAYS.items(), strict=True):
            toggle = partial(self._toggle, name)
            label = name.capitalize()
            if sheet.button(label, cell, toggle, key, chosen=name == self.name, size=10.5):
                lines = [] if name == self.name else [heading(label, pygame.key.name(key).upper()), Line(meaning)]
                sheet.note(lines, box.inflate(sheet.u(24), 0))

    def _toggle(self, name: str) -> None:
        self.name = None if name == self.name else name
        self._page = 0

    def model(self, game: Game) -> Model | None:
        """Whom it is about: the last selected, or else the first on the table, if any."""
        chosen = game.models.get(self.subject or "")
        return chosen if chosen and chosen.on_table else next(iter(game.state.on_table()), None)

    def chart(self, game: Game) -> Chart | None:
        """The game must not be changed afterwards; a changed one is a copy."""
        if self.name not in CHARTS or not (model := self.model(game)):
            return None
        key = self.name, game, model.id, self.goal if self.name == "route" else None
        if not self._chart or self._chart[0] != key:
            self._chart = key, CHARTS[self.name](game, model, self.goal)
        return self._chart[1]

    def draw_key(self, sheet: Sheet, box: pygame.Rect, camera: Camera, chart: Chart | None) -> None:
        """The legend keeps out from under the mouse."""
        if self.name not in CHARTS:
            return
        if chart:
            chart.draw_routes(sheet.surface.subsurface(box), camera, sheet.unit)
        title, keys = (chart.title, chart.keys) if chart else ("This overlay needs a model, standing still.", ())
        card = legend(title, keys, sheet.unit, box.width)
        spot = card.get_rect(midbottom=box.midbottom)
        in_the_way = spot.inflate(sheet.u(30), sheet.u(50)).clip(box).collidepoint(sheet.mouse)
        sheet.surface.blit(card, card.get_rect(midtop=box.midtop) if in_the_way else spot)

    def draw_panel(self, sheet: Sheet, box: pygame.Rect, game: Game) -> None:
        """The grid or the levels, in place of the table."""
        pages = grid_pages(game, MOST_IN_GRID) if self.name == "grid" else []
        u = sheet.u
        key = self.name, game, box.size, self._page
        if not self._panel or self._panel[0] != key:
            picture = pygame.Surface(box.size)
            cells = Cells()
            picture.fill(NIGHT)
            if self.name == "levels":
                draw_levels(picture, game, sheet.unit)
            elif pages:
                cells = draw_grid(picture, game, *pages[self._page % len(pages)], sheet.unit)
            self._panel = key, picture, cells
        sheet.surface.blit(self._panel[1], box)
        sheet.hot("", box, None)
        back = pygame.Rect(box.right - u(138), box.top + u(8), u(130), u(24))
        sheet.button("Back to the table", back, partial(self._toggle, self.name or ""), pygame.K_ESCAPE)
        if len(pages) > 1:
            label = f"Page {self._page % len(pages) + 1} of {len(pages)}"
            sheet.button(label, back.move(-u(136), 0), partial(setattr, self, "_page", self._page + 1))
        elif self.name == "grid" and not pages:
            sheet.write("The grid needs models on two sides.", Face.HEADING, 24, CREAM, center=box.center)
        for cell, looker, target in self._panel[2]:
            if cell.move(box.topleft).collidepoint(sheet.mouse):
                sheet.note(_about_sight(game, looker, target), cell.move(box.topleft))


def _about_sight(game: Game, looker: Model, target: Model) -> list[Line]:
    seen = survey(game)
    sight = seen.sight(looker, target)
    why = why_seen(game, seen, looker, target)
    lines = [heading(f"{looker.name} to {target.name}", f'{sight.distance:.1f}"'), Line(f"{why[0].upper()}{why[1:]}.")]
    if sight.cover:
        lines.append(Line(f"Cover: {why_covered(game, seen, looker, target)}.", figure=f"{sight.cover}+"))
    return lines + from_the_side(game, looker, target)
