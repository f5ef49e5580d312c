"""Reaching any button by keyboard: Tab moves a ring from one to the next, and Space or Enter presses it."""

import pygame

from skirmish.render.drawing.style import BLOOD, CREAM
from skirmish.ui.widgets import Sheet


class Focus:
    def __init__(self) -> None:
        self.box: pygame.Rect | None = None

    def takes(self, event: pygame.Event, sheet: Sheet) -> bool:
        if event.type != pygame.KEYDOWN:
            self.box = None if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN) else self.box
            return False
        acts = {tuple(button.box): button.act for button in sheet.buttons if button.act and button.box}
        boxes = list(acts)
        here = tuple(self.box or ())
        if event.key == pygame.K_TAB and boxes:
            way = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.box = pygame.Rect(boxes[(boxes.index(here) + way if here in acts else min(way, 0)) % len(boxes)])
        elif event.key in (pygame.K_SPACE, pygame.K_RETURN) and here in acts:
            acts[here]()
        elif event.key == pygame.K_ESCAPE and self.box:
            self.box = None
            return True
        elif event.key not in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            self.box = None
        return self.box is not None

    def draw(self, sheet: Sheet) -> None:
        if self.box and not any(button.box == self.box and button.act for button in sheet.buttons):
            self.box = None
        for colour, out in ((CREAM, 8), (BLOOD, 5)):
            if self.box:
                pygame.draw.rect(
                    sheet.surface, colour, self.box.inflate(sheet.u(out), sheet.u(out)), sheet.u(2), sheet.u(5)
                )
