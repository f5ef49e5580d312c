"""Values as people type them: `Moonlit Night`, `yes`, `revolver, lantern`."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from skirmish.engine.light import Level
from skirmish.engine.settings import Measure, Setting
from skirmish.files.disk.saving import why_not_a_name
from skirmish.files.typed import numbers
from skirmish.files.typed.mistakes import quoted, unknown
from skirmish.files.typed.numbers import at_least, inches, signed, single, whole

T = TypeVar("T")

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
YES_AND_NO = {typed: str(meant).lower() for typed, meant in TRUTHS.items()}
MEASURES: dict[Measure, Callable[[object], float]] = {
    Measure.LENGTH: inches,
    Measure.ANGLE: numbers.degrees,
    Measure.ROLL: at_least,
    Measure.BONUS: signed,
    Measure.PERCENT: lambda value: whole(single(value).strip().removesuffix("%")),
}


def word(value: object) -> str:
    """Letter case, spaces, underscores and dashes make no difference to a rule word."""
    return _word(single(value))


@lru_cache(4096)
def _word(typed: str) -> str:
    return re.sub(r"[\s_/\u2010-\u2015-]+", "-", unicodedata.normalize("NFKC", typed).strip().casefold())


def file_stem(name: str) -> str:
    """A name made safe for a file on any system: `Ada's Yard` is `adas-yard`."""
    stem = re.sub(r"\W+", "-", re.sub("['\u2019]", "", name.casefold())).strip("-")[:60] or "table"
    return f"{stem}-table" if why_not_a_name(stem) else stem


def text(value: object) -> str:
    """Free text, trimmed. Raises ValueError if it holds a control character."""
    typed = unicodedata.normalize("NFC", single(value)).strip()
    if any(unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\n\t" for letter in typed):
        raise ValueError(f"{quoted(typed)} holds a control character")
    return typed


def _letters(name: str) -> str:
    return re.sub(r"[-'\u2019!()]", "", name)


def choose(what: str, value: object, known: Mapping[str, T], spellings: Mapping[str, str] = {}) -> T:
    """What a typed word stands for among the `known`. Raises ValueError, which calls it a `what`."""
    name = spellings.get(word(value), word(value))
    if name not in known:  # "camp fire", "lowwall" and "Get Down!" are plain enough
        name = next((each for each in known if _letters(each) == _letters(name)), name)
    if name not in known:
        raise ValueError(unknown(what, single(value), known))
    return known[name]


def one_of(what: str, known: Iterable[str], spellings: Mapping[str, str] = {}) -> BeforeValidator:
    """Accepts only these words, however they are typed, and any other `spellings` of them."""
    names = {name: name for name in known}
    return BeforeValidator(partial(choose, what, known=names, spellings=spellings))


def compass(value: object) -> float:
    """In degrees clockwise from north, which is the top of the table."""
    return choose("direction", value, COMPASS) if word(value)[:1].isalpha() else numbers.degrees(value)


def truth(value: object) -> bool:
    """From true or false, yes or no, on or off. Raises ValueError."""
    if word(value) not in TRUTHS:
        raise ValueError(f"{quoted(value)} is neither true nor false")
    return TRUTHS[word(value)]


def level(value: object) -> Level | None:
    """A light level, by any of its names. Raises ValueError."""
    return choose("light level", value, LEVELS, LEVEL_SPELLINGS)


def level_or_roll(value: object) -> Level | None:
    """A light level, or None for `roll`. Raises ValueError."""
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


def several(*names: str) -> BeforeValidator:
    """Accepts one number for each name, as `[120, 90]` or `120 x 90 cm`."""
    return BeforeValidator(lambda value: numbers.several(value, names))


def setting_value(setting: Setting[Any], value: object) -> float | str:
    """Read in the setting's own measure, and checked against its limits. Raises ValueError."""
    if setting.choices:
        return choose("reading", value, {choice: choice for choice in setting.choices}, YES_AND_NO)
    readers: dict[type, Callable[[object], float]] = {bool: truth, int: whole, float: numbers.plain}
    number = (MEASURES.get(setting.measure) or readers[type(setting.default)])(value)
    if not setting.least <= number <= setting.most:
        raise ValueError(f"must be from {setting.least:g} to {setting.most:g}, not {quoted(value)}")
    return number


Text = Annotated[str, BeforeValidator(text), Field(max_length=5000)]
Name = Annotated[str, BeforeValidator(lambda value: " ".join(text(value).split())), Field(min_length=1, max_length=120)]
Truth = Annotated[bool, BeforeValidator(truth)]
Whole = Annotated[int, BeforeValidator(whole)]
Count = Annotated[Whole, Field(ge=0, le=1000)]
Rounds = Annotated[Whole, Field(ge=1, le=1000)]
Signed = Annotated[int, BeforeValidator(signed)]
AtLeast = Annotated[int, BeforeValidator(at_least)]
DieTarget = Annotated[AtLeast, Field(ge=1, le=6)]
Coordinate = Annotated[float, BeforeValidator(inches), Field(ge=-10_000, le=10_000)]
Distance = Annotated[float, BeforeValidator(inches), Field(ge=0, le=10_000)]
Size = Annotated[float, BeforeValidator(inches), Field(gt=0, le=10_000)]
Spot = Annotated[tuple[Coordinate, Coordinate], several("x", "y")]
Listed = BeforeValidator(listed)
