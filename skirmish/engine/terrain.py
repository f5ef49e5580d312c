"""The pieces that a table is set with."""

from dataclasses import dataclass
from enum import StrEnum

from skirmish.engine.light import Level
from skirmish.geometry.shapes import Shape


class Terrain(StrEnum):
    """The kinds of piece, as a scenario file spells them."""

    WALL = "wall"
    DOOR = "door"
    WINDOW = "window"
    LOW_WALL = "low-wall"
    FOLIAGE = "foliage"
    ROUGH = "rough"
    MOSS = "moss"
    WATER = "water"
    PIT = "pit"
    HILL = "hill"
    ROOF = "roof"
    WOOD = "wood"
    LADDER = "ladder"
    ZONE = "zone"
    FLOOR = "floor"  # only for the picture


OPAQUE = (Terrain.WALL, Terrain.DOOR)
SOLID = (*OPAQUE, Terrain.WINDOW, Terrain.PIT)
LEAFY = (Terrain.FOLIAGE, Terrain.WOOD)
SLOW = (Terrain.ROUGH, *LEAFY, Terrain.WATER)
GROUND = (*SLOW, Terrain.MOSS, Terrain.PIT)
LANDMARKS = (Terrain.HILL, Terrain.ROOF, Terrain.WOOD)  # they always have a height, and an inside
MAY_HAVE_HEIGHT = (*LANDMARKS, *OPAQUE, Terrain.WINDOW)
WOOD_HEIGHT = 4.0  # unless it says
NEVER_FORCED = 7  # on a d6


def inches_high(height: float) -> str:
    """To a hundredth, since one that was typed in centimetres has endless figures."""
    return f'{round(height, 2):g}"'


@dataclass(frozen=True)
class Piece:
    """One piece of terrain. A door's `open`, `locked` and `secret` are only how it starts the game."""

    kind: Terrain
    shape: Shape
    open: bool = False
    light: Level | None = None
    raised: bool = False
    look: str | None = None
    id: str | None = None
    name: str | None = None
    locked: bool = False
    key: str | None = None  # the objective that unlocks it
    force: int | None = None  # the roll that forces it, if not the usual; NEVER_FORCED if none does
    secret: bool = False
    known_to: str | None = None  # the side that knows of a secret door from the start
    barred: bool = False  # shut, it stops a model but not a line
    height: float | None = None  # a wall or door with none breaks every line

    @property
    def high(self) -> str:
        """Its height as players say it, such as 1.5", or nothing."""
        return inches_high(self.height) if self.height else ""

    @property
    def called(self) -> str:
        """What players call it, as "the north gate"."""
        return self.name or "the " + (self.id or self.kind).replace("-", " ")
