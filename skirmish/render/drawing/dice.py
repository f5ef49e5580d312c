"""The dice of a roll, as pictures: pale if they passed, dark if they failed."""

import pygame

from skirmish.engine.events import Rolled
from skirmish.render.drawing.style import CREAM, INK
from skirmish.render.drawing.tokens import die


def dice_of(roll: Rolled, size: int) -> list[pygame.Surface]:
    """A picture of each die, `size` pixels square. With no number needed, all are pale."""
    passed = (252, 246, 230), INK
    failed = (112, 44, 38), CREAM
    return [die(size, face, roll.sides, *(failed if face < (roll.need or 0) else passed)) for face in roll.faces]
