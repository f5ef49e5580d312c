"""Events and abilities as the editor holds them: a file's keys, with every phrase on its own."""

from collections.abc import Iterator
from typing import Any

from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import joined
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.editing.phrasebook import BONUS, CONDITION, DEED, EFFECT, NOTHING, TERM, TRIGGER
from skirmish.files.editing.wordings import triggers_of, wording_of
from skirmish.files.scenario.abilities import AbilityEntry, EventEntry
from skirmish.rules.abilities import triggers
from skirmish.rules.abilities.meaning import meanings_of

Path = tuple[Any, ...]  # as ("events", 2), ("abilities", "flash") or, for one of its parts, ("abilities", "flash", 1)
FIRST_BONUSES = "+1 to hit", "-1 to be hit", "+1 to fight"  # a new ability has the first that suits it
LISTS = "if", "then", "else", "cost"


def script_paths(values: Values) -> Iterator[Path]:
    """Of every event, and every part of every ability, that the file itself has."""
    yield from (("events", number) for number in range(len(values.get("events", ()))))
    for name, typed in values.get("abilities", {}).items():
        if isinstance(typed, list):
            yield from (("abilities", name, number) for number in range(len(typed)))
        else:
            yield "abilities", name


def script_at(values: Values, path: Path) -> Values:
    """With a list under each key that can hold several phrases, however the file has joined them."""
    typed = dict(entry_at(values, path))
    entry = (EventEntry if path[0] == "events" else AbilityEntry).model_validate(typed).model_dump(by_alias=True)
    script: Values = {key: list(entry[key]) if key in LISTS else entry[key] for key in typed}
    if "table" in script:
        script["table"] = {faces: list(row) for faces, row in script["table"].items()}
    return script


def as_written(script: Values) -> Values:
    """For the file. One that does nothing yet says so, and keys that have lost their point are left out."""
    script = {key: value for key, value in script.items() if value}
    then = [phrase for phrase in script.get("then", ()) if phrase != NOTHING]
    if not script.get("table"):
        script.pop("roll", None)
    if not (then or script.get("table") or script.get("else") or script.get("story")):
        then = [NOTHING]
    script["then"] = then
    script["table"] = {faces: _one_or_several(row or [NOTHING]) for faces, row in script.get("table", {}).items()}
    return {key: _one_or_several(value) for key, value in script.items() if value}


def _one_or_several(value: object) -> object:
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def is_lasting(when: str) -> bool:
    """Whether an ability with that trigger gives bonuses, and not things that happen once."""
    first = when.split(" or ", maxsplit=1)[0]
    return triggers.SHORT_FOR.get(first, [first])[0] in triggers.LASTING


def kind_under(path: Path, script: Values, key: str) -> str:
    """The kind of phrase that goes under that key, or in a row of its table."""
    if path[0] == "events":
        return TERM if key == "if" else EFFECT
    if key == "if":
        return CONDITION
    return BONUS if key == "then" and is_lasting(script["when"]) else DEED


def why_not_an_ability(name: str, script: Values) -> str | None:
    """Why it makes no sense, if it does not."""
    try:
        meanings_of(AbilityEntry.model_validate(as_written(script)).ability(name))
    except ValueError as error:
        return str(error)
    return None


def with_trigger(script: Values, when: str) -> Values:
    """An ability that works then instead, with as much of itself as still makes sense."""
    if not why_not_an_ability("", script | {"when": when}):
        return script | {"when": when}
    kept = new_ability(when)
    for key in ("affects", "limit", "test", "table", "roll", *LISTS):
        if key in LISTS:
            suits = [each for each in script.get(key, ()) if not why_not_an_ability("", kept | {key: [each]})]
            kept |= {key: suits} if suits else {}
        elif key in script and not why_not_an_ability("", kept | {key: script[key]}):
            kept[key] = script[key]
    return kept


def new_ability(when: str) -> Values:
    """The least that makes sense under that trigger."""
    tries = [{"when": when, "then": [bonus]} for bonus in FIRST_BONUSES if is_lasting(when)]
    return next((script for script in tries if not why_not_an_ability("", script)), {"when": when})


def rows_in(script: Values) -> list[tuple[str, list[str]]]:
    """Those of its table, from the lowest roll up."""
    rows = script.get("table", {}).items()
    return sorted(rows, key=lambda row: row[0].replace("+", "-").split("-")[0].strip().zfill(3))


def event_sentence(scenario: Scenario, script: Values) -> str:
    """All that it does, as a writer would tell it."""

    def said(kind: str, phrases: list[str]) -> list[str]:
        return [wording_of(scenario, kind, phrase).shown(scenario) for phrase in phrases]

    occasion = ["When " + " or ".join(said(TRIGGER, triggers_of(script["when"])))]
    if script.get("limit"):
        occasion.append(script["limit"])
    if script.get("if"):
        occasion.append("if " + joined(said(TERM, script["if"])))
    story = [f"say {script['story']}"] if script.get("story") else []
    results = [joined(said(EFFECT, story + script.get("then", [])))]
    if rows := "; ".join(f"on {faces}, {joined(said(EFFECT, row))}" for faces, row in rows_in(script)):
        results.append(f"roll {script.get('roll', 'd6')}; {rows}")
    if script.get("else"):
        results.append("otherwise, " + joined(said(EFFECT, script["else"])))
    sentence = f"{', '.join(occasion)}: {'; '.join(filter(None, results))}"
    return sentence if sentence.endswith("\u201d") else f"{sentence}."
