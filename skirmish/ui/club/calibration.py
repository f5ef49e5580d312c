"""Where the real table lies in the projector's picture."""

from typing import Annotated

import shapely
from pydantic import BaseModel, Field, ValidationError

from skirmish.files.disk.preferences import prefer, preferences
from skirmish.geometry.perspective import perspective, through
from skirmish.geometry.shapes import Point, Shape

Share = Annotated[float, Field(ge=-10, le=10)]
Inches = Annotated[float, Field(ge=1, le=1000)]


class Calibration(BaseModel, frozen=True):
    """The table's four corners on the projector's screen, clockwise round it from the north-west."""

    table: tuple[Inches, Inches]  # the one that it was made with
    corners: Annotated[tuple[tuple[Share, Share], ...], Field(min_length=4, max_length=4)]  # as shares of the screen

    @classmethod
    def remembered(cls) -> "Calibration | None":
        """The one kept in the preferences. None if there is none, or it is damaged."""
        try:
            kept = cls.model_validate(preferences().get("projector"))
        except ValidationError:
            return None
        return kept if is_table_shaped(list(kept.corners)) else None

    @classmethod
    def of(cls, table: Point, corners: list[Point], screen: tuple[int, int]) -> "Calibration":
        """From corners in pixels, on a screen of that size."""
        shares = [(min(max(x / screen[0], -10), 10), min(max(y / screen[1], -10), 10)) for x, y in corners]
        return cls(table=table, corners=tuple(shares))

    def remember(self) -> None:
        """Keep it in the preferences, for next time."""
        prefer("projector", self.model_dump())

    def corners_of(self, table: Point, screen: tuple[int, int]) -> list[Point]:
        """A table of another size shares its north-west corner, and an inch is still an inch."""
        to_shares = perspective(Shape.rect(0, 0, *self.table).points, self.corners)
        shares = (through(to_shares, *corner) for corner in Shape.rect(0, 0, *table).points)
        return [(float(x * screen[0]), float(y * screen[1])) for x, y in shares]


def is_table_shaped(corners: list[Point]) -> bool:
    """Whether four corners could be a rectangle seen at a slant: not crossed, flat or dented."""
    outline = shapely.Polygon(corners)
    return bool(outline.is_valid and outline.area > 0 and len(shapely.get_coordinates(outline.convex_hull)) == 5)
