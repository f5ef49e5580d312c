"""The words of light and sight, and the numbers through which rule modules shape them."""

import math
from enum import IntEnum
from typing import NamedTuple


class Word(IntEnum):
    """A number to kernels and a word to people."""

    @property
    def word(self) -> str:
        """As a file spells it: "utter-blackness"."""
        return self.name.lower().replace("_", "-")

    @property
    def words(self) -> str:
        """As a sentence has it: "utter blackness"."""
        return self.name.lower().replace("_", " ")


class Level(Word):
    """How dark the table is, or a zone of it. Higher is darker."""

    DAYLIGHT = 0
    DUSK = 1
    MOONLIT = 2
    UTTER_BLACKNESS = 3
    TOTAL_DARKNESS = 4


class Grade(Word):
    """How well lit one model is. Higher is brighter."""

    DARK = 0
    DIM = 1
    BRIGHT = 2


class Result(Word):
    """How one model sees another: clearly, with a save for it, not at all, or with no line to it."""

    CLEAR = 0
    SAVE = 1
    HIDDEN = 2
    BLOCKED = 3


class Lit(NamedTuple):
    """How one model stands in the light. Sources are numbered as in its survey; -1 is none."""

    grade: int
    level: int
    cause: int
    source: int
    place: int  # 1 for the first at its source
    place_source: int
    full_source: int  # the nearest source that had no place left for it
    exposed: bool  # its light denies it the darkness save
    beside_bearer: bool  # lit, and in the halo of a carried light
    felt: int  # the grade that it sees by and suffers, which a power may lift. It is seen by its real one


class Reach(NamedTuple):
    """How far one kind of light reaches under a game's rules, in inches. Below zero is not at all."""

    halo: float
    bright: float
    dim: float
    place_reach: float
    patch: float  # the radius of the ground that it sets alight, or 0
    spread: float  # half its cone, in radians
    places: int


class Optics(NamedTuple):
    """What the rules of light and sight come to, once every module has had its say."""

    close: float
    band_saves: tuple[int, int, int]
    cover_saves: tuple[int, int, int]  # under half shows; screened; partly hidden
    screen_gap: float
    fog: float
    visibility: float
    counts_as: tuple[int, ...] = (0, 1, 2, 4, 4)  # by level
    effective_ranges: tuple[float, ...] = (math.inf,) * 5  # by level
    halo: float = -1.0
    halo_exposes_all: bool = True
    dim_exposes: bool = False
    places: bool = False
    halo_needs_place: bool = False  # in total darkness
    lit_see_close: bool = False
    bearers_see_all: bool = False
