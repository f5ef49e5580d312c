"""Numbers as people type them: `4+`, `6"`, `120 x 90 cm`. A sign or a unit is honoured or refused, never dropped."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

from skirmish.engine.lengths import MILLIMETRES, in_inches
from skirmish.files.typed.mistakes import quoted

_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?)\s*(.*)")
_BETWEEN = re.compile(r"(?i)\s*(?:[,x\u00d7]|by)\s*")
MOST_FEET = 12  # of any likely table
DEGREES = "\u00b0", "deg", "degrees"


class Typed(NamedTuple):
    """A number, and what was written on either side of it."""

    number: float
    suffix: str  # a unit, or the plus of `4+`
    has_plus: bool  # in front


def single(value: object) -> str:
    """One value as text. Raises ValueError for a list or a mapping."""
    if isinstance(value, list | dict):
        raise ValueError(f"expected one value here, not {'a list' if isinstance(value, list) else 'keys and values'}")
    return str(value)


def _split(value: object) -> Typed | None:
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", single(value)).strip().casefold().replace("\u2212", "-"))
    return Typed(float(match[1]), match[2], match[1].startswith("+")) if match else None


def _read(value: object, suffixes: Collection[str] = (), is_signed: bool = False) -> Typed:
    typed = _split(value)
    if typed and typed.has_plus and not is_signed:
        raise ValueError(f"{quoted(value)} reads as a change; write the number that it should become, with no plus")
    if typed and (not typed.suffix or typed.suffix in suffixes):
        return typed
    if typed and typed.suffix == "+":
        raise ValueError(f"{quoted(value)} reads as a roll to beat, and this is not one; write a plain number")
    if typed and typed.suffix in MILLIMETRES:
        raise ValueError(f"{quoted(value)} is a length, and this is not one; write a plain number")
    advice = "; write decimals with a point" if re.search(r"\d,\d", single(value)) else ""
    raise ValueError(f"{quoted(value)} is not a number{advice}")


def _whole(typed: Typed, value: object) -> int:
    if not typed.number.is_integer():
        raise ValueError(f"{quoted(value)} is not a whole number")
    return int(typed.number)


def plain(value: object) -> float:
    """A number with no unit and no plus. Raises ValueError, as all of these do."""
    return _read(value).number


def whole(value: object) -> int:
    """A plain number with no fraction."""
    return _whole(_read(value), value)


def signed(value: object) -> int:
    """A bonus or a gain, as `+1`."""
    return _whole(_read(value, is_signed=True), value)


def at_least(value: object) -> int:
    """A roll or a count to reach, as `4+`."""
    return _whole(_read(value, ["+"]), value)


def out_of_six(value: object) -> int:
    """How many faces of a d6: `2`, `2 in 6` and `5+` are the same."""
    if odds := re.fullmatch(r"(?i)\s*(\d)[\s-]*(?:in|/)[\s-]*6\s*", single(value)):
        return int(odds[1])
    if re.fullmatch(r"(?i)\s*\d+[\s-]*(?:in|/)[\s-]*\d+\s*", single(value)):
        raise ValueError(f"{quoted(value)} is rolled on a d6; write it in sixths, as '2 in 6'")
    typed = _read(value, ["+"])
    return 7 - _whole(typed, value) if typed.suffix and 1 <= typed.number <= 6 else whole(value)


def inches(value: object) -> float:
    """A length in any unit, as inches. A bare number is inches already."""
    number, unit, _ = _read(value, MILLIMETRES)
    return in_inches(number, unit)


def millimetres(value: object) -> float:
    """A length in any unit, as millimetres. A bare number is millimetres already."""
    number, unit, _ = _read(value, MILLIMETRES)
    return number * MILLIMETRES[unit or "mm"]


def degrees(value: object) -> float:
    """An angle, as `40` or `40 deg`."""
    return _read(value, DEGREES).number


def days(value: object) -> float:
    """A time, as `3` or `3 days`."""
    return _read(value, ["day", "days"]).number


def with_one_unit(parts: Sequence[object]) -> list[object]:
    """A unit that is written only once, at the end, is for them all."""
    units = [typed.suffix if (typed := _split(part)) else "?" for part in parts]
    if any(units[:-1]) or units[-1] not in MILLIMETRES:
        return list(parts)
    *others, last = (typed.number for part in parts if (typed := _split(part)))
    if MILLIMETRES[units[-1]] == MILLIMETRES["ft"] and last <= MOST_FEET < max(others, default=0):
        raise ValueError(f"beside {quoted(parts[-1])}, {max(others):g} could be feet or inches; give each its unit")
    return [*(f"{part}{units[-1]}" for part in parts[:-1]), parts[-1]]


def several(value: object, names: Sequence[str]) -> list[object]:
    """`[120, 90]`, `120, 90` or `120 x 90`. The first two are a pair, and so are the next two."""
    parts: object = _BETWEEN.split(value) if isinstance(value, str) else value
    if not isinstance(parts, list) or len(parts) != len(names):
        raise ValueError(f"expected {len(names)} numbers, as [{', '.join(names)}]")
    if len(parts) % 2 == 0 or isinstance(value, str):  # in a list, a circle's radius may have a unit of its own
        parts = with_one_unit(parts)
    return [each for start in range(0, len(parts), 2) for each in _paired(parts[start : start + 2])]


def _paired(pair: list[object]) -> list[object]:
    """A unit on either is for both."""
    return with_one_unit(with_one_unit(pair)[::-1])[::-1]
