"""Shows events one after another: moves glide, throws arc, dice show their faces."""

import math
from collections import deque
from collections.abc import Callable, Iterable

import pygame

from skirmish.engine import events
from skirmish.engine.game import Beat, Game
from skirmish.geometry.shapes import cut, length, towards
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.look import LOOK
from skirmish.render.drawing.style import CREAM, side_colour
from skirmish.render.table.effects import Effects
from skirmish.rules.darkest_outcome.blunderbuss import Blasted
from skirmish.rules.darkest_outcome.throwing import Thrown
from skirmish.rules.strange_aeons.camera import Photographed

SECONDS = {
    events.Rolled: 0.75,
    events.Shot: 0.4,
    events.Fought: 0.4,
    Thrown: 0.8,
    events.TurnBegan: 0.7,
    events.StanceChanged: 0.6,
    events.DoorMoved: 0.3,
}
SECONDS |= {Blasted: 0.4, Photographed: 0.6, events.LightChanged: 1.0, events.AlarmRaised: 2.4}
LETTERS_A_SECOND = 24
LONGEST_STORY = 12.0  # seconds


def duration(event: events.Event) -> float:
    """The seconds that an event takes to show, or 0 if there is nothing to see."""
    if isinstance(event, events.Moved):
        return 0.25 + length(event.path) / 9
    if isinstance(event, events.Story):
        return min(LONGEST_STORY, 1.2 + len(event.text) / LETTERS_A_SECOND)
    if isinstance(event, events.Rolled) and not event.text:
        return 0.0
    return SECONDS.get(type(event), 0.15 if event.text else 0.0)


def without_empty_turns(beats: Iterable[Beat]) -> list[Beat]:
    """The same beats, but a turn in which nobody decided and nothing happened is not announced."""
    found: list[Beat] = []
    opened = None  # where the turn began, for as long as it is empty
    for beat in beats:
        if isinstance(beat.event, events.TurnBegan):
            if opened is not None:
                found[opened] = Beat(events.Event(""), found[opened].game)
            opened = len(found)
        elif beat.event.text or isinstance(beat.event, events.Reasoned):
            opened = None
        found.append(beat)
    return found


def table_at(beat: Beat, share: float) -> tuple[Game, tuple[str, ...]]:
    """The game as it looks part of the way through an event, and what is in motion."""
    event, game = beat
    if share < 1 and isinstance(event, events.Moved):
        game = game.copy()
        game.models[event.model].at = cut(event.path, length(event.path) * share**2 * (3 - 2 * share))[-1]
        return game, (event.model,)
    if share < 1 and isinstance(event, Thrown):
        game = game.copy()
        game.items[event.item].at = towards(event.start, event.end, math.dist(event.start, event.end) * share)
        return game, (event.item,)
    return game, ()


class Playback:
    """A queue of beats to be shown. It is true while any are left."""

    def __init__(self, announce: Callable[[Beat], float | None] = lambda beat: None) -> None:
        """`announce` hears each beat as it begins, and may ask that it stay for so many seconds."""
        self.beats = deque[Beat]()
        self.announce = announce
        self._elapsed = 0.0
        self._stays: float | None = None  # none until the first beat has been announced

    def __bool__(self) -> bool:
        return bool(self.beats)

    def skip(self) -> None:
        """Drop every beat that is waiting, and the one being shown."""
        self.beats.clear()
        self._elapsed = 0.0
        self._stays = None

    def update(self, seconds: float) -> None:
        """Let that much time pass, announcing each beat as it begins."""
        self._elapsed = self._elapsed + seconds if self.beats else 0.0
        while self.beats:
            if self._stays is None:
                self._stays = max(duration(self.beats[0].event), self.announce(self.beats[0]) or 0.0)
            if self._elapsed < self._stays:
                return
            self._elapsed -= self._stays
            self._stays = None
            self.beats.popleft()

    @property
    def share(self) -> float:
        """How much of the present beat has passed, from 0 to 1. There must be one."""
        return 1.0 if LOOK.calm else min(1.0, self._elapsed / (duration(self.beats[0].event) or 1))

    def table(self) -> tuple[Game, tuple[str, ...]]:
        """The game as it looks at this instant, and what is in motion."""
        return table_at(self.beats[0], self.share)

    def draw(self, surface: pygame.Surface, camera: Camera, unit: float, banners: bool = True) -> None:
        """The present beat's effects, and a banner for a new turn or a change in the light."""
        effects = Effects(surface, camera, unit, self.share)
        event = self.beats[0].event
        effects.draw(self.beats[0])
        if banners and isinstance(event, events.TurnBegan | events.LightChanged):
            effects.banner(event.text, side_colour(event.side) if isinstance(event, events.TurnBegan) else CREAM)
