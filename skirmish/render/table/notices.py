"""What stops the game for a moment: a line of the scenario's story, and the alarm."""

import math
from functools import lru_cache

import numpy as np
import pygame

from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, CREAM, INK, NIGHT, PAPER, shade, text
from skirmish.render.ground import textures

FADE_IN = 0.08  # of the time for which it shows


def draw_story(surface: pygame.Surface, words: str, unit: float, share: float) -> None:
    """Typed on a slip of paper, which is laid over the top of the table."""
    slip = _slip(words, unit, round(min(surface.width * 0.8, 640 * unit)))
    slip.set_alpha(round(255 * min(1, share / FADE_IN)))
    surface.blit(slip, slip.get_rect(midtop=(surface.width / 2, surface.height * 0.07)))


@lru_cache(2)
def _slip(words: str, unit: float, widest: int) -> pygame.Surface:
    pad = round(18 * unit)
    letters = text(words, Face.TYPED, round((21 if len(words) < 200 else 15) * unit), INK, widest - 3 * pad)
    paper = pygame.Surface((letters.width + 3 * pad, letters.height + 1.6 * pad))
    textures.cover(paper, "paper", (0, 0), 512 * unit)
    paper.fill(BLOOD, (0, 0, pad // 3, paper.height))
    pygame.draw.rect(paper, shade(PAPER, 0.35), paper.get_rect(), max(1, round(unit)))
    paper.blit(letters, (1.6 * pad, pad))
    shadow = pad // 3
    slip = pygame.Surface((paper.width + shadow, paper.height + shadow), pygame.SRCALPHA)
    slip.fill((0, 0, 0, 130), paper.get_rect().move(shadow, shadow))
    slip.blit(paper)
    return slip


def draw_alarm(surface: pygame.Surface, words: str, unit: float, share: float) -> None:
    """The edges of the table flush red, and a band says why."""
    flush = _flush(surface.size)
    flush.set_alpha(round(200 + 55 * math.cos(share * 2 * math.tau)))
    surface.blit(flush)
    cry = text("Alarm!", Face.HEADING, round(44 * unit), CREAM)
    why = text(words, Face.BOLD, round(16 * unit), CREAM, round(surface.width * 0.9))
    band = pygame.Surface((surface.width, cry.height + why.height + 14 * unit), pygame.SRCALPHA)
    band.fill((*BLOOD, 232))
    pygame.draw.rect(band, NIGHT, band.get_rect().inflate(20 * unit, 0), max(1, round(2 * unit)))
    pen.centred(band, cry, (band.width / 2, cry.height / 2 + 2 * unit))
    pen.centred(band, why, (band.width / 2, cry.height + why.height / 2 + 2 * unit))
    band.set_alpha(round(255 * min(1, share / FADE_IN)))
    surface.blit(band, (0, surface.height * 0.07))


@lru_cache(1)
def _flush(size: tuple[int, int]) -> pygame.Surface:
    span = np.linspace(-1, 1, 48) ** 4
    flush = pygame.Surface((len(span), len(span)), pygame.SRCALPHA)
    flush.fill((210, 30, 20))
    pygame.surfarray.pixels_alpha(flush)[:] = 150 * np.clip(span[:, None] + span, 0, 1) ** 2
    return pygame.transform.smoothscale(flush, size)
