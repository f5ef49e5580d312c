"""The units that a length may be typed in. Inside, everything is in inches."""

MILLIMETRES = {
    **dict.fromkeys(["mm", "millimetre", "millimetres", "millimeter", "millimeters"], 1.0),
    **dict.fromkeys(["cm", "cms", "centimetre", "centimetres", "centimeter", "centimeters"], 10.0),
    **dict.fromkeys(["m", "metre", "metres", "meter", "meters"], 1000.0),
    **dict.fromkeys(['"', "''", "\u201d", "\u201c", "\u2033", "\u2032\u2032", "in", "ins", "inch", "inches"], 25.4),
    **dict.fromkeys(["'", "\u2019", "\u2032", "ft", "foot", "feet"], 304.8),
}


def in_inches(number: float, unit: str) -> float:
    """With no unit, it is in inches already."""
    return number * (MILLIMETRES[unit or "in"] / MILLIMETRES["in"])
