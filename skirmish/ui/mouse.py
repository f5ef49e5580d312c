"""Any mouse or trackpad, on any screen, as a three-button mouse that points at pixels."""

import sys

import pygame

SWIPE_LASTS = 0.4  # seconds; a whole notch this soon after a swipe is part of it
SWIPE_POINTS = 10 if sys.platform == "darwin" else 40  # how far the fingers go for what SDL counts as one notch
LIST_NOTCH = 40  # pixels that a notch of the wheel scrolls a list


def density(window: pygame.Window | None) -> float:
    """Pixels to a point: 2 on a Retina screen. SDL draws in the one, and gives the mouse in the other."""
    return window.get_surface().width / window.size[0] if window else 1.0


class Mouse:
    """Rewrites mouse events in place, so that no scene need know the device."""

    def __init__(self) -> None:
        self._is_right = False  # the left button went down with Ctrl
        self._swiped_at = -SWIPE_LASTS

    def as_plain(self, event: pygame.Event, window: pygame.Window | None, now: float) -> None:
        """A scroll gains `swipe`: the pixels that two fingers have moved, or none if it is to be taken as a wheel."""
        scale = density(getattr(event, "window", None) or window)
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(event, scale, now)
            return
        if scale != 1:
            event.pos = round(event.pos[0] * scale), round(event.pos[1] * scale)
        if event.type == pygame.MOUSEMOTION:
            event.rel = event.rel[0] * scale, event.rel[1] * scale
        elif event.button == pygame.BUTTON_LEFT:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._is_right = bool(pygame.key.get_mods() & pygame.KMOD_CTRL)
            event.button = pygame.BUTTON_RIGHT if self._is_right else pygame.BUTTON_LEFT

    def _scroll(self, event: pygame.Event, scale: float, now: float) -> None:
        """SDL does not say which it is, but only fingers go sideways, or by parts of a notch."""
        across = event.precise_x
        event.y = event.precise_y
        if across or not event.y.is_integer() or now - self._swiped_at < SWIPE_LASTS:
            self._swiped_at = now
        is_pinch = pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_META)  # as Windows sends one
        is_swipe = self._swiped_at == now and not is_pinch
        event.swipe = (-across * SWIPE_POINTS * scale, event.y * SWIPE_POINTS * scale) if is_swipe else None


def scrolled(event: pygame.Event) -> int:
    """The pixels by which it moves a list down."""
    return round(float(event.swipe[1] if event.swipe else event.y * LIST_NOTCH))
