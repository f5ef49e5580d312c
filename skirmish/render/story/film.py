"""A recorded game as an animated GIF or WebP."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from PIL import Image

from skirmish.engine.events import AlarmRaised, Moved, Rolled, Shot, StanceChanged, Story
from skirmish.engine.game import Beat
from skirmish.render.drawing.camera import Camera
from skirmish.render.story.captions import Caption, Narrator, draw_caption, title_of
from skirmish.render.story.playback import duration, table_at, without_empty_turns
from skirmish.render.table.board import Board
from skirmish.render.table.effects import Effects
from skirmish.rules.darkest_outcome.throwing import Thrown

FRAME = 0.08  # seconds
LAST_FRAME = 4.0  # seconds
BRISK = 0.6  # the share of reading time that a caption gets
MOST_FRAMES = 1500  # past this, nothing glides


class Frame(NamedTuple):
    """One picture of a film: a `share` of the way through a beat, held for so many seconds."""

    beat: Beat
    share: float
    caption: Caption
    seconds: float


def frames_of(beats: Sequence[Beat]) -> list[Frame]:
    """From the title to the last beat. A game too long for gliding gets only the stills."""
    scenario = beats[0].game.scenario
    narrator = Narrator()
    caption = title_of(scenario)
    frames = [Frame(beats[0], 1.0, caption, 2.0)]
    for beat in without_empty_turns(beats):
        last = caption
        caption = narrator.caption(beat) or last
        glides = isinstance(beat.event, Moved | Thrown | Shot | StanceChanged)
        steps = round(min(duration(beat.event), 1) / FRAME) if glides else 0
        frames += [Frame(beat, n / steps, caption, FRAME) for n in range(1, steps)]
        if caption is not last or glides or isinstance(beat.event, Rolled):
            reading = BRISK * caption.seconds if caption is not last else 0.0
            if isinstance(beat.event, Story | AlarmRaised):
                reading = duration(beat.event)
            frames.append(Frame(beat, 1.0, caption, max(0.3, reading - steps * FRAME)))
    frames.append(Frame(beats[-1], 1.0, caption, LAST_FRAME))
    return frames if len(frames) <= MOST_FRAMES else [frame for frame in frames if frame.share == 1]


class Reel(Image.Image):
    """Draws each frame as Pillow asks for it, since all of them at once could fill the memory."""

    def __init__(self, frames: list[Frame], width: int) -> None:
        super().__init__()
        self.frames = frames
        self.n_frames = len(frames)
        scenario = frames[0].beat.game.scenario
        height = round(width * min(1.0, max(0.4, scenario.table[1] / scenario.table[0])))
        self.camera = Camera.fitting(scenario.table, (width, height))
        self.surface = pygame.Surface((width, height + width // 11))
        self.board = Board(scenario, self.camera)
        self.seek(0)

    def picture(self, number: int) -> Image.Image:
        """That frame, drawn afresh with its caption."""
        beat, share, caption, _ = self.frames[number]
        camera = self.camera
        table = self.surface.subsurface(camera.frame)
        game, moving = table_at(beat, share)
        self.board.draw(table, game, camera, moving=moving)
        Effects(table, camera, table.width / 1000, share).draw(beat)
        draw_caption(self.surface.subsurface(0, table.height, table.width, self.surface.height - table.height), caption)
        return Image.frombytes("RGB", self.surface.size, pygame.image.tobytes(self.surface, "RGB"))

    def seek(self, frame: int) -> None:
        if frame >= self.n_frames:
            raise EOFError
        picture = self.picture(frame)
        self.im = picture.im
        self._size = picture.size
        self._mode = picture.mode
        self._number = frame

    def tell(self) -> int:
        return self._number


def film(beats: Sequence[Beat], kind: str, width: int) -> bytes:
    """`kind` is gif or webp."""
    reel = Reel(frames_of(beats), width)
    file = io.BytesIO()
    timing = {"save_all": True, "loop": 0, "duration": [round(frame.seconds * 100) * 10 for frame in reel.frames]}
    if kind == "webp":
        reel.save(file, "WEBP", quality=80, method=2, kmax=0, **timing)
        return file.getvalue()
    # With one palette and no dithering, only what moves differs from frame to frame.
    sampler = Image.new("RGB", (reel.width, reel.height * 6))
    for n in range(6):
        sampler.paste(reel.picture((reel.n_frames - 1) * n // 5), (0, n * reel.height))
    palette = sampler.quantize(255, Image.Quantize.FASTOCTREE)
    pictures = (reel.picture(n).quantize(palette=palette, dither=Image.Dither.NONE) for n in range(reel.n_frames))
    next(pictures).save(file, "GIF", append_images=pictures, **timing)
    return file.getvalue()
