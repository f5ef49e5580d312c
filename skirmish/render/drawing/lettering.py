"""Typefaces, and which of them can write a given name."""

import re
from enum import Enum
from functools import cache

import pygame.freetype

from skirmish.home import ASSETS

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


class Face(Enum):
    """A typeface that comes with the game, by the name of its file."""

    HEADING = "IMFellEnglishSC_400Regular.ttf"
    PLAIN = "AtkinsonHyperlegible_400Regular.ttf"
    BOLD = "AtkinsonHyperlegible_700Bold.ttf"
    TYPED = "SpecialElite_400Regular.ttf"
    OTHER_SCRIPTS = "OtherScripts.ttf"

    @property
    def path(self) -> str:
        """Where its font file is."""
        return str(ASSETS / "fonts" / self.value)

    def fit_for(self, words: str) -> "Face":
        """Itself, unless it lacks one of the letters."""
        return self if words.isascii() or all(_has(self, letter) for letter in set(words)) else Face.OTHER_SCRIPTS


@cache
def _glyphs(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(face.path, 12)


@cache
def _has(face: Face, letter: str) -> bool:
    return not letter.isprintable() or all(_glyphs(face).get_metrics(letter))


def as_written(words: str) -> str:
    """Hebrew and Arabic, joined and turned round, since both SDL and reportlab set letters from the left."""
    if not RIGHT_TO_LEFT.search(words):
        return words
    from arabic_reshaper import reshape
    from bidi import get_display

    return str(get_display(reshape(words), base_dir="L"))
