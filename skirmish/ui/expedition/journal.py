"""The right-hand page: all that has happened, the newest at the foot."""

import pygame

from skirmish.expedition.trek import Trek
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, FADED, INK, text
from skirmish.ui.widgets import Sheet


class Journal:
    """Keeps how far the reader has scrolled, and which entries are old news."""

    def __init__(self) -> None:
        self.scroll = 0.0  # back from the newest entry
        self.read = 0  # entries from before the last order, which are set fainter

    def draw(self, sheet: Sheet, page: pygame.Rect, trek: Trek) -> None:
        """As many entries as fit the page, or the briefing while there are none."""
        sheet.paper(page)
        u = sheet.u
        room = page.inflate(-sheet.u(26), -sheet.u(20))
        entries = trek.now.journal
        top = sheet.write("Journal", Face.HEADING, 22, INK, topleft=room.topleft).bottom
        room = pygame.Rect(room.left, top + u(2), room.width, room.bottom - top)
        back = round(max(self.scroll, 0) * sheet.unit)
        lines = []
        height = 0
        size = u(12 * sheet.text_size)
        for n in range(len(entries) - 1, -1, -1):
            if height >= room.height + back:
                break
            day, words, heads = entries[n]
            ink = INK if n >= self.read else FADED
            lines.append(text(words, Face.BOLD if heads else Face.TYPED, size, ink, room.width))
            if day and (not n or entries[n - 1][0] != day):
                lines.append(text(f"Day {day}", Face.HEADING, round(size * 1.5), BLOOD))
            height = sum(line.height + u(4) for line in lines)
        if not entries:
            lines = [text(trek.plan.briefing, Face.TYPED, round(size * 1.15), INK, room.width)]
            height = lines[0].height + u(4)
        back = min(back, max(0, height - room.height))
        self.scroll = back / sheet.unit
        y = room.top + min(height, room.height) + back
        sheet.surface.set_clip(room)
        for line in lines:
            y -= line.height + u(4)
            sheet.surface.blit(line, (room.left, y))
        sheet.surface.set_clip(None)
