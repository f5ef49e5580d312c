"""The versions of a scenario that a sweep plays: one for each value of the light, a setting or a number in its file."""

import re
from collections.abc import Callable

from skirmish.api import scenario_from
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import first_few
from skirmish.files.editing.dials import dial_called, dials_of, turned
from skirmish.files.editing.drafts import Draft
from skirmish.files.scenario.loading import setting_called
from skirmish.files.typed import numbers, words
from skirmish.files.typed.mistakes import printable, quoted

MOST_VALUES = 40
AS_GIVEN = "give values for {}, as 3,4,6 or 2..8 or 2..8:2"


def versions_of(
    draft: Draft, key: str, typed: str | None, changed: Callable[[Scenario], Scenario] = scenario_from
) -> dict[str, Scenario]:
    """By name. Each is first `changed` as the user has asked for all of them. Raises ValueError."""
    if words.word(key) == "light":
        levels = values_listed(typed) if typed else [level.word for level in Level]
        return {_name(key, each): scenario_from(changed(draft.scenario), each) for each in levels}
    try:
        setting = setting_called(key)
    except ValueError as no_setting:
        return _with_a_number_turned(draft, key, typed, changed, no_setting)
    if not typed and not (setting.choices or isinstance(setting.default, bool)):
        raise ValueError(AS_GIVEN.format(setting.name))
    values = values_listed(typed) if typed else setting.choices or ("true", "false")
    return {_name(key, each): scenario_from(changed(draft.scenario), settings={key: each}) for each in values}


def _with_a_number_turned(
    draft: Draft, key: str, typed: str | None, changed: Callable[[Scenario], Scenario], no_setting: ValueError
) -> dict[str, Scenario]:
    dial = dial_called(draft, key)
    if not dial:
        names = [each.name for each in dials_of(draft)]
        some = [name for name in names if words.word(key).split(".")[0] in words.word(name)] or names
        if "." in key:  # no setting has a dot
            raise ValueError(f"No number in the file is called {quoted(key)}. It has {first_few(some)}.")
        raise ValueError(f"{no_setting}\nNo number in the file is called that, either. It has {first_few(some)}.")
    if not typed:
        raise ValueError(f"{AS_GIVEN.format(dial.name)}; it is now {dial.now}")
    return {_name(key, each): changed(turned(draft, dial, each).scenario) for each in values_listed(typed)}


def _name(key: str, value: str) -> str:
    return printable(f"{key}={value}")


def _range(parts: list[str]) -> tuple[float, float, float, str]:
    """Its first value, last value and step, in the one unit that any of them names."""
    units = {re.sub(r"^[-+\d.\s]*", "", part).strip() for part in parts} - {""}
    if len(units) > 1:
        raise ValueError("write a range in one unit, as 10..30cm or 10..30:5cm")
    unit = "".join(units)
    first, last, step, *_ = (numbers.plain(part.strip().removesuffix(unit)) for part in (*parts, "1"))
    return first, last, step, unit


def values_listed(typed: str) -> list[str]:
    """From a list or a range. Raises ValueError."""
    listed = [str(each) for each in numbers.with_one_unit([each.strip() for each in typed.split(",")])]
    if span := re.fullmatch(r"(.+?)\.\.(.+?)(?::(.+))?", typed):
        first, last, step, unit = _range([each for each in span.groups() if each])
        count = int(min((last - first) / step + 1e-9, MOST_VALUES)) + 1 if step > 0 and 0 <= last - first < 1e6 else 0
        listed = [f"{first + n * step:g}{unit}" for n in range(count)]
    if not 2 <= len(set(listed)) <= MOST_VALUES:
        raise ValueError(
            f"a sweep needs from 2 to {MOST_VALUES} different values: a list as 3,4,6, or a rising range as 2..8"
        )
    return listed
