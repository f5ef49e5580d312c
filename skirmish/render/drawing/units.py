"""Lengths as they are shown. Inside, everything is in inches."""

from enum import Enum


class Units(Enum):
    """What the reader measures in. Call it with inches for a length with its unit."""

    INCHES = "in"
    CENTIMETRES = "cm"

    @property
    def per_inch(self) -> float:
        """How many of them make an inch."""
        return 1.0 if self is Units.INCHES else 2.54

    def figure(self, inches: float) -> str:
        """The number alone: to a hundredth of an inch, or a tenth of a centimetre."""
        return f"{round(inches * self.per_inch, 2 if self is Units.INCHES else 1) + 0.0:g}"

    def __call__(self, inches: float) -> str:
        return self.figure(inches) + ('"' if self is Units.INCHES else "\u00a0cm")
