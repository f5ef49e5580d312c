"""Reaching any button by keyboard: Tab moves a ring from one to the next, and Space or Enter presses it."""

import pygame

from skirmish.render.drawing.style import BLOOD, CREAM
from skirmish.ui.widgets import Sheet


class Focus:
    """The ring round the button that the keyboard is on, if any."""

    def __init__(self) -> None:
        self.box: pygame.Rect | None = None

    def takes(self, event: pygame.Event, sheet: Sheet) -> bool:
        """Moves, presses or drops the ring. Returns whether the event goes no further."""
        if event.type != pygame.KEYDOWN:
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
                self.box = None
            return False
        acts = {tuple(button.box): button.act for button in sheet.buttons if button.act and button.box}
        boxes = list(acts)
        here = tuple(self.box or ())
        if event.key == pygame.K_TAB and boxes:
            way = -1 if event.mod & pygame.KMOD_SHIFT else 1
            if here in acts:
                self.box = pygame.Rect(boxes[(boxes.index(here) + way) % len(boxes)])
            else:
                self.box = pygame.Rect(boxes[0] if way > 0 else boxes[-1])
        elif event.key in (pygame.K_SPACE, pygame.K_RETURN) and here in acts:
            acts[here]()
        elif event.key == pygame.K_ESCAPE and self.box:
            self.box = None
            return True
        elif event.key not in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            self.box = None
        return self.box is not None

    def draw(self, sheet: Sheet) -> None:
        """The ring is dropped if its button can no longer be pressed."""
        if self.box and not any(button.box == self.box and button.act for button in sheet.buttons):
            self.box = None
        if not self.box:
            return
        for colour, margin in ((CREAM, 8), (BLOOD, 5)):
            ring = self.box.inflate(sheet.u(margin), sheet.u(margin))
            pygame.draw.rect(sheet.surface, colour, ring, sheet.u(2), sheet.u(5))
