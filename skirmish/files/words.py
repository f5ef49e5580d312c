"""Values as people type them: `Moonlit Night`, `4+`, `6"`, `25mm`."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from skirmish.engine.light import Level
from skirmish.engine.settings import Setting
from skirmish.files.mistakes import quoted, unknown

T = TypeVar("T")

_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?)\s*(.*)")
_MILLIMETRES = (
    {"mm": 1.0, "cm": 10.0}
    | dict.fromkeys(['"', "''", "\u201d", "\u2032\u2032", "in", "inch", "inches"], 25.4)
    | dict.fromkeys(["'", "\u2019", "\u2032", "ft", "foot", "feet"], 304.8)
)

LEVELS: dict[str, Level | None] = {level.word: level for level in Level}
LEVEL_SPELLINGS = {
    **dict.fromkeys(["moonlit-night", "moonlight"], "moonlit"),
    **dict.fromkeys(["dusk-dawn", "dawn", "dusk-or-dawn"], "dusk"),
    "day": "daylight",
}
COMPASS = {
    name: 45.0 * n
    for n, name in enumerate(["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"])
}
TRUTHS = dict.fromkeys(["true", "yes", "on"], True) | dict.fromkeys(["false", "no", "off"], False)


def single(value: object) -> str:
    if isinstance(value, list | dict):
        raise ValueError(f"expected one value here, not {'a list' if isinstance(value, list) else 'keys and values'}")
    return str(value)


def word(value: object) -> str:
    """Letter case, spaces, underscores and dashes make no difference to a rule word."""
    return _word(single(value))


@lru_cache(4096)
def _word(typed: str) -> str:
    return re.sub(r"[\s_/\u2010-\u2015-]+", "-", unicodedata.normalize("NFKC", typed).strip().casefold())


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", re.sub("['\u2019]", "", name.casefold())).strip("-")[:60] or "table"


def text(value: object) -> str:
    typed = unicodedata.normalize("NFC", single(value)).strip()
    if any(unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\n\t" for letter in typed):
        raise ValueError(f"{quoted(typed)} holds a control character")
    return typed


def _letters(name: str) -> str:
    return re.sub(r"[-'\u2019!()]", "", name)


def choose(what: str, value: object, known: Mapping[str, T], spellings: Mapping[str, str] = {}) -> T:
    name = spellings.get(word(value), word(value))
    if name not in known:  # "camp fire", "lowwall" and "Get Down!" are plain enough
        name = next((each for each in known if _letters(each) == _letters(name)), name)
    if name not in known:
        raise ValueError(unknown(what, single(value), known))
    return known[name]


def one_of(what: str, known: Iterable[str]) -> BeforeValidator:
    names = {name: name for name in known}
    return BeforeValidator(partial(choose, what, known=names))


def _measure(value: object, units: Iterable[str]) -> tuple[float, str]:
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", single(value)).strip().casefold().replace("\u2212", "-"))
    if not match or (match[2] and match[2] not in units):
        advice = "; write decimals with a point" if re.search(r"\d,\d", single(value)) else ""
        raise ValueError(f"{quoted(value)} is not a number{advice}")
    return float(match[1]), match[2]


def inches(value: object) -> float:
    number, unit = _measure(value, _MILLIMETRES)
    return number * (_MILLIMETRES.get(unit, 25.4) / 25.4)


def millimetres(value: object) -> float:
    number, unit = _measure(value, _MILLIMETRES)
    return number * _MILLIMETRES.get(unit, 1.0)


def degrees(value: object) -> float:
    return _measure(value, ["\u00b0", "deg", "degrees"])[0]


def compass(value: object) -> float:
    """In degrees clockwise from north, which is the top of the table."""
    return choose("direction", value, COMPASS) if word(value)[:1].isalpha() else degrees(value)


def whole(value: object) -> int:
    number, _ = _measure(value, ["+"])
    if not number.is_integer():
        raise ValueError(f"{quoted(value)} is not a whole number")
    return int(number)


def truth(value: object) -> bool:
    if word(value) not in TRUTHS:
        raise ValueError(f"{quoted(value)} is neither true nor false")
    return TRUTHS[word(value)]


def level(value: object) -> Level | None:
    return choose("light level", value, LEVELS, LEVEL_SPELLINGS)


def level_or_roll(value: object) -> Level | None:
    return choose("light level", value, LEVELS | {"roll": None}, LEVEL_SPELLINGS)


def listed(value: object) -> object:
    """`gear: revolver, lantern` is a list, even without its brackets."""
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def with_levels(value: object) -> object:
    """`[paranoia, exhaustion 2]` gives each a level, of 1 unless it says."""
    if not isinstance(typed := listed(value), list):
        return typed
    parts = (re.fullmatch(r"(?s)(.*?)[ :]*(\d*)", single(each)) for each in typed)
    return {part[1]: part[2] or 1 for part in parts if part}


def numbers(*names: str) -> BeforeValidator:
    def read(value: object) -> object:
        parts = re.split(r"\s*[,x\u00d7]\s*", value) if isinstance(value, str) else value
        if not isinstance(parts, list) or len(parts) != len(names):
            raise ValueError(f"expected {len(names)} numbers, as [{', '.join(names)}]")
        return parts

    return BeforeValidator(read)


def setting_value(setting: Setting[Any], value: object) -> float | str:
    if setting.choices:
        return choose("reading", value, {choice: choice for choice in setting.choices})
    readers: dict[type, Callable[[object], float]] = {bool: truth, int: whole, float: inches}
    number = readers[type(setting.default)](value)
    if not setting.least <= number <= setting.most:
        raise ValueError(f"must be from {setting.least:g} to {setting.most:g}, not {quoted(value)}")
    return number


Text = Annotated[str, BeforeValidator(text), Field(max_length=5000)]
Name = Annotated[str, BeforeValidator(lambda value: " ".join(text(value).split())), Field(min_length=1, max_length=120)]
Truth = Annotated[bool, BeforeValidator(truth)]
Whole = Annotated[int, BeforeValidator(whole)]
Count = Annotated[Whole, Field(ge=0, le=1000)]
Rounds = Annotated[Whole, Field(ge=1, le=1000)]
DieTarget = Annotated[Whole, Field(ge=1, le=6)]
Coordinate = Annotated[float, BeforeValidator(inches), Field(ge=-10_000, le=10_000)]
Distance = Annotated[float, BeforeValidator(inches), Field(ge=0, le=10_000)]
Size = Annotated[float, BeforeValidator(inches), Field(gt=0, le=10_000)]
Spot = Annotated[tuple[Coordinate, Coordinate], numbers("x", "y")]
Listed = BeforeValidator(listed)
