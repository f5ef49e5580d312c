"""What an action would do, as lines to read and marks to draw. The window gives them their colours."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point

if TYPE_CHECKING:
    from skirmish.engine.actions import ModelAction
    from skirmish.engine.game import Game


class Tone(Enum):
    """What a line means to the player who is reading it."""

    PLAIN = auto()
    HEADING = auto()
    ASIDE = auto()
    GOOD = auto()
    BAD = auto()
    LIT = auto()
    DARK = auto()


class Remark(NamedTuple):
    """One line of a preview."""

    words: str
    tone: Tone = Tone.PLAIN
    figure: str = ""  # set against the right margin
    bold: bool = False


WORKING = Remark("Working out the odds", Tone.ASIDE, "\u2026")


@dataclass
class Preview:
    """All that is shown before a click."""

    lines: list[Remark]
    action: ModelAction | None = None  # none: a click does nothing
    after: Game | None = None  # the table if all goes well
    shows_light: bool = False  # go on to say who would then be lit, and who could shoot
    path: tuple[Point, ...] = ()
    beyond: tuple[Point, ...] = ()  # the rest of a path that is too long for one Move
    risky: bool = False
    jumps: bool = False  # the model is set down, and follows no path
    cone: tuple[Point, ...] = ()
    target: Model | None = None
    threats: list[Model] = field(default_factory=list)
    landing: Point | None = None
    scatter: list[Point] = field(default_factory=list)
    slow_lines: Callable[[], list[Remark]] | None = None  # they take too long to work out within a frame
    meanwhile: Remark = WORKING  # stands in for them


def title(words: str, figure: str = "") -> Remark:
    """The first line of a preview."""
    return Remark(words, Tone.HEADING, figure, bold=True)


def tone_of_harm(victim: Model, actor: Model) -> Tone:
    """Harm to a friend is bad news, and harm to an enemy good."""
    return Tone.BAD if not victim.opposes(actor) else Tone.GOOD


def percent(odds: Fraction) -> str:
    """Never rounded to a certainty that is not one."""
    rounded = round(odds * 100)
    if odds and not rounded:
        return "<1%"
    if odds < 1 and rounded == 100:
        return ">99%"
    return f"{rounded}%"
