"""The log: every die, and the rule behind it."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.events import AlarmRaised, Ended, Event, Reasoned, Rolled, Story, TurnBegan
from skirmish.render.drawing.dice import dice_of
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, CARD, CREAM, FADED, INK, PAPER, mix, side_ink, text
from skirmish.ui.widgets import Sheet


class Log:
    """The scrolling list of what has happened."""

    def __init__(self) -> None:
        self.scroll = 0.0  # back from the newest entry

    def draw(self, sheet: Sheet, room: pygame.Rect, events: Sequence[Event]) -> None:
        """With the newest at the bottom. Events with no words are left out."""
        back = round(max(self.scroll, 0) * sheet.unit)
        entries = []
        height = 0
        for event in reversed(events):
            if height >= room.height + back:
                break
            if event.text:
                entries.append(_entry(event, room.width, sheet.unit, side_ink(getattr(event, "side", 0))))
                height += entries[-1].height
        back = min(back, max(0, height - room.height))
        self.scroll = back / sheet.unit
        y = room.top + min(height, room.height) + back
        sheet.surface.set_clip(room)
        for entry in entries:
            y -= entry.height
            sheet.surface.blit(entry, (room.left, y))
        sheet.surface.set_clip(None)


@lru_cache(256)
def _entry(event: Event, width: int, unit: float, colour: Colour) -> pygame.Surface:
    def u(length: float) -> int:
        return round(length * unit)

    parts: list[tuple[pygame.Surface, tuple[int, int]]] = []
    if isinstance(event, TurnBegan):
        rule = pygame.Surface((width, max(1, u(0.8))))
        rule.fill(mix(PAPER, INK, 0.45))
        title = text(event.text, Face.BOLD, u(12), colour, width)
        parts += [(rule, (0, u(4))), (title, (0, u(6)))]
    elif isinstance(event, Rolled):
        size = u(16)
        across = 2
        for n, picture in enumerate(dice_of(event, size)):
            parts.append((picture, (n % across * (size + u(1)), n // across * (size + u(1)))))
        left = across * (size + u(1)) + u(4)
        y = 0
        rule_name = f"{event.rule} {event.need}+" if event.need else event.rule
        lines = [text(rule_name, Face.BOLD, u(10.5), INK, width - left)]
        if event.working not in ("", f"{event.need}+", f"{event.rule} {event.need}+"):
            lines.append(text(event.working, Face.PLAIN, u(9.5), FADED, width - left))
        for line in lines:
            parts.append((line, (left, y)))
            y += line.height - u(1)
        parts.append((text(event.text, Face.TYPED, u(11), INK, width - left), (left, y + u(2))))
    elif isinstance(event, Story | AlarmRaised):
        is_story = isinstance(event, Story)
        face, ink = (Face.TYPED, INK) if is_story else (Face.BOLD, CREAM)
        words = text(event.text, face, u(11.5), ink, width - u(14))
        slip = pygame.Surface((width, words.height + u(8)))
        slip.fill(mix(CARD, CREAM, 0.7) if is_story else BLOOD)
        slip.fill(BLOOD, (0, 0, u(3), slip.height))
        parts += [(slip, (0, u(1))), (words, (u(8), u(6 if is_story else 5)))]
    elif isinstance(event, Reasoned):
        parts.append((text(event.text, Face.PLAIN, u(10), FADED, width), (0, 0)))
    else:
        ink = BLOOD if isinstance(event, Ended) else INK
        parts.append((text(event.text, Face.TYPED, u(11), ink, width), (0, u(1))))
    entry = pygame.Surface((width, max(y + picture.height for picture, (_, y) in parts) + u(4)), pygame.SRCALPHA)
    entry.blits(parts)
    return entry
