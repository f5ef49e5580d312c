"""The editor's tools, and what each makes."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from skirmish.engine.light import Level
from skirmish.engine.terrain import WOOD_HEIGHT, Piece, Terrain
from skirmish.files.scenario.loading import load
from skirmish.geometry.shapes import Point, Shape
from skirmish.home import ASSETS
from skirmish.ui.edit.things import shifted, turned


class ShapeKind(StrEnum):
    """The way that a shape is drawn."""

    LINE = "Line"
    BOX = "Box"
    ROUND = "Round"
    OUTLINE = "Outline"


HOW = {
    ShapeKind.LINE: "Drag one stretch, or click each corner and then the last one again.",
    ShapeKind.BOX: "Drag from corner to corner.",
    ShapeKind.ROUND: "Drag from the middle outwards.",
    ShapeKind.OUTLINE: "Click each corner, and then the first one again.",
}
USUAL_HEIGHTS = {Terrain.HILL: 2.0, Terrain.ROOF: 3.0, Terrain.WOOD: WOOD_HEIGHT}
AREAS = ShapeKind.ROUND, ShapeKind.BOX, ShapeKind.OUTLINE
FLOORS = ShapeKind.BOX, ShapeKind.ROUND, ShapeKind.OUTLINE


class Tool(NamedTuple):
    """A button of the palette. `kind` is the terrain that it draws, in any of its `forms`."""

    name: str
    icon: str
    key: str = ""
    kind: Terrain | None = None
    forms: tuple[ShapeKind, ...] = ()
    hint: str = ""


STAMPING = "Click to put it down. R turns it."
OPENING = "Click a wall to cut one into it, or drag along the wall for another width."
SELECT = Tool(
    "Select", "arrow-cursor", "V", hint="Click or drag round things to select them. Click a light to light or douse it."
)
PAN = Tool(
    "Pan", "magnifying-glass", "H", hint="Zoom in, and then drag the table. With any tool, Ctrl and a drag does it too."
)
ROOM = Tool("Room", "house", "B", Terrain.WALL, (ShapeKind.BOX, ShapeKind.OUTLINE))
RAISED = Tool("Raised", "stairs", "", Terrain.ZONE, FLOORS)
MODEL = Tool("Model", "spy", "M", hint="Click to put one down.")
LIGHT = Tool("Light", "old-lantern", "L", hint="Click the ground to put one down, or a model to hand it one.")
OBJECTIVE = Tool("Objective", "flying-flag", "O", hint="Click to put one down. Goals are under Mission.")
ROUTE = Tool(
    "Patrol",
    "boot-prints",
    hint="Click a model, and then each point of its route. Right-click to finish.",
)
SPOTS = Tool("Spots", "help", hint="Click each other spot where it may start. The dice choose one.")
DEPLOY = Tool("Deploy", "checkered-flag", forms=FLOORS)
STAMPS = tuple(
    Tool(name, emblem, hint=STAMPING)
    for name, emblem in (
        ("Ruin", "ancient-ruins"),
        ("Crypt", "crypt-entrance"),
        ("Copse", "forest"),
        ("Graves", "tombstone"),
        ("Tower", "stone-tower"),
        ("Steps", "peaks"),
    )
)
OPENINGS = (
    Tool("Door", "wooden-door", "D", Terrain.DOOR, hint=OPENING),
    Tool("Window", "window", "N", Terrain.WINDOW, hint=OPENING),
)
TOOLS = (
    SELECT,
    MODEL,
    LIGHT,
    Tool("Wall", "brick-wall", "W", Terrain.WALL, (ShapeKind.LINE, *FLOORS)),
    ROOM,
    Tool("Low wall", "stone-wall", "", Terrain.LOW_WALL, (ShapeKind.LINE, ShapeKind.BOX)),
    *OPENINGS,
    Tool("Floor", "stone-path", "", Terrain.FLOOR, FLOORS),
    Tool("Foliage", "oak", "F", Terrain.FOLIAGE, (*AREAS, ShapeKind.LINE)),
    Tool("Rough", "stone-pile", "", Terrain.ROUGH, AREAS),
    Tool("Moss", "grass", "", Terrain.MOSS, AREAS),
    Tool("Water", "water-drop", "", Terrain.WATER, AREAS),
    Tool("Pit", "hole", "", Terrain.PIT, AREAS),
    Tool("Hill", "hills", "", Terrain.HILL, AREAS),
    Tool("Roof", "barn", "", Terrain.ROOF, FLOORS),
    Tool("Ladder", "ladder", "", Terrain.LADDER, hint="Drag across the edge of a roof."),
    Tool("Wood", "pine-tree", "", Terrain.WOOD, AREAS),
    Tool("Zone", "night-sky", "", Terrain.ZONE, FLOORS),
    RAISED,
    OBJECTIVE,
    ROUTE,
    DEPLOY,
    *STAMPS,
    PAN,
)


@dataclass
class Kit:
    """The tool in hand, and its options."""

    tool: Tool = SELECT
    form: ShapeKind = ShapeKind.LINE
    side: int = 0
    profiles: dict[int, str] = field(default_factory=lambda: {1: "cultist"})  # by side
    light: str = "lantern"
    level: Level | None = Level.TOTAL_DARKNESS  # with none, a zone is only a named place
    turn: float = 0.0
    heights: dict[Terrain, float | None] = field(default_factory=lambda: {Terrain.WALL: None, **USUAL_HEIGHTS})

    @property
    def profile(self) -> str:
        """Of the next model to be put down. Each side remembers its own."""
        return self.profiles.get(self.side, "agent")

    @profile.setter
    def profile(self, name: str) -> None:
        """For the side in hand only."""
        self.profiles[self.side] = name

    def take(self, tool: Tool) -> None:
        """Changes tool, and goes back to its first form."""
        self.tool = tool
        self.form = tool.forms[0] if tool.forms else ShapeKind.LINE

    def pieces(self, shape: Shape) -> list[Piece]:
        """What the tool makes of that shape. A room is a floor with a wall round it."""
        if self.tool is ROOM:
            wall = Piece(Terrain.WALL, Shape.line([*shape.points, shape.points[0]]), height=self.heights[Terrain.WALL])
            return [Piece(Terrain.FLOOR, shape), wall]
        if self.tool is RAISED:
            return [Piece(Terrain.ZONE, shape, light=None, raised=True)]
        if self.tool.kind is Terrain.ZONE:
            return [Piece(Terrain.ZONE, shape, light=self.level, raised=False)]
        return [Piece(self.tool.kind, shape, height=self.heights.get(self.tool.kind))] if self.tool.kind else []

    def stamped(self, at: Point) -> list[Piece]:
        """The pieces of the stamp in hand, turned, and centred there."""
        return [
            replace(piece, shape=shifted(turned(piece.shape, (0, 0), self.turn), at))
            for piece in _stamp(self.tool.name)
        ]


@cache
def _stamp(name: str) -> list[Piece]:
    """About the origin."""
    stamp = load(ASSETS / "stamps" / f"{name.lower()}.yaml")
    return [
        replace(piece, shape=shifted(piece.shape, (-stamp.table[0] / 2, -stamp.table[1] / 2)))
        for piece in stamp.terrain
    ]
