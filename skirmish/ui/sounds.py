"""A few quiet sounds, made from noise and sine waves."""

import io
import wave
from functools import cache

import numpy as np
import pygame

from skirmish.engine import events
from skirmish.engine.state import Stance
from skirmish.geometry.jit import Floats
from skirmish.rules.darkest_outcome.blunderbuss import Blasted
from skirmish.rules.darkest_outcome.throwing import Thrown

RATE = 22_050
LOUDEST = 0.22


def _clock(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE)) / RATE


def _burst(seconds: float, dullness: int) -> Floats:
    """Noise that dies away."""
    hiss = np.convolve(
        np.random.default_rng(dullness).normal(size=round(seconds * RATE)), np.hanning(dullness + 2), "same"
    )
    return np.asarray(hiss / abs(hiss).max() * np.exp(-6 * _clock(seconds) / seconds))


def _tone(seconds: float, pitch: float) -> Floats:
    return np.asarray(np.sin(2 * np.pi * pitch * _clock(seconds)) * np.exp(-6 * _clock(seconds) / seconds))


def _series(gap: float, *parts: Floats) -> Floats:
    return np.concatenate([np.pad(part, (0, round(gap * RATE))) for part in parts])


def samples(name: str) -> Floats:
    """The wave of that sound, at RATE samples a second. Any other name is the bell."""
    match name:
        case "shot":
            return 0.7 * _burst(0.45, 9) + 0.3 * _tone(0.45, 70)
        case "dice":
            return _series(
                0.03, *(size * (_burst(0.035, 3) + _tone(0.035, 1500 * size + 900)) / 4 for size in (1, 0.7, 0.5, 0.3))
            )
        case "steps":
            return _series(0.12, *[0.3 * _burst(0.1, 50)] * 3)
        case "whoosh":
            return np.asarray(0.5 * _burst(0.7, 25) * np.minimum(1, 6 * _clock(0.7)) ** 2)
        case "thud":
            return 0.5 * _burst(0.3, 120) + 0.5 * _tone(0.3, 62)
        case "clash":
            return 0.3 * _burst(0.3, 2) + 0.12 * (_tone(0.3, 1870) + _tone(0.3, 2630))
        case "alarm":
            return _series(0.02, *[0.3 * _tone(0.22, 880) + 0.15 * _tone(0.22, 1245)] * 5)
        case _:  # a bell
            return 0.2 * _tone(1.6, 392) + 0.1 * _tone(1.6, 466) + 0.06 * _tone(1.6, 784)


NAMES = {events.Shot: "shot", Blasted: "shot", events.Rolled: "dice", events.Moved: "steps"}
NAMES |= {Thrown: "whoosh", events.DoorMoved: "thud", events.Fought: "clash", events.Ended: "bell"}
NAMES |= {events.AlarmRaised: "alarm", events.Noise: "thud"}


def play_for(event: events.Event) -> None:
    """The event's sound, if it has one and there is something to play it on."""
    fallen = Stance.FACE_UP, Stance.FACE_DOWN, Stance.REMOVED
    falls = isinstance(event, events.StanceChanged) and event.stance in fallen
    name = "thud" if falls else NAMES.get(type(event))
    if name and has_a_device():
        _sound(name).play()


@cache
def has_a_device() -> bool:
    """Starts the mixer, once, and says whether it would start."""
    try:
        pygame.mixer.init()
    except (pygame.error, NotImplementedError):
        return False
    return True


@cache
def _sound(name: str) -> pygame.mixer.Sound:
    """By way of a WAV, so that the mixer converts it to whatever the device takes."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((samples(name) * LOUDEST * 32767).astype("<i2").tobytes())
    return pygame.mixer.Sound(file=io.BytesIO(file.getvalue()))
