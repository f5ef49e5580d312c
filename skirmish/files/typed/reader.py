"""Checks a document against the schema one entry at a time, so that no mistake hides another."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from skirmish.files.typed.document import Items, Keyed, read_bytes, read_document
from skirmish.files.typed.mistakes import MOST_MISTAKES, BadFile, Mistake, quoted, unknown
from skirmish.files.typed.words import choose
from skirmish.geometry.shapes import Point
from skirmish.rules.core.places import is_among

OF_A_PROFILE = (
    "hero",
    "level",
    "benefits",
    "ratings",
    "move",
    "dexterity",
    "constitution",
    "attacks",
    "wounds",
    "resolve",
)
WORDING = {
    "greater_than": "must be more than {gt:g}, not {input}",
    "greater_than_equal": "must be at least {ge:g}, not {input}",
    "less_than_equal": "must be at most {le:g}, not {input}",
    "multiple_of": "must be a multiple of {multiple_of:g}, not {input}",
    "finite_number": "{input} is too large",
    "too_short": "is too short; it needs at least {min_length}",
    "too_long": "can be at most {max_length} long",
    "string_too_short": "cannot be empty",
    "string_too_long": "can be at most {max_length} letters long",
    "list_type": "expected a list, in [brackets] or with a dash before each entry",
    "tuple_type": "expected a list, in [brackets] or with a dash before each entry",
    "dict_type": "expected keys and values",
    "model_type": "expected keys and values, not {input}",
    "value_error": "{error}",
}


class Entry(BaseModel):
    """The base of every part of the schema."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), defer_build=True)

    @classmethod
    def known_keys(cls) -> list[str]:
        """As they are written in a file, with dashes."""
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def expand(cls, shorthand: str) -> object:
        """What a single word means in place of the whole entry."""
        return shorthand

    @model_validator(mode="before")
    @classmethod
    def _note_unknown_keys(cls, data: object, info: Any) -> object:
        if isinstance(data, Keyed):
            info.context.unknown_keys(data, cls.known_keys())
        return cls.expand(data) if isinstance(data, str) else data


E = TypeVar("E", bound=Entry)


class Reader:
    """One file's document, and the mistakes found in it so far."""

    def __init__(self, path: Path, data: bytes | None = None, is_whole: bool = False) -> None:
        """`data` stands in for what the file holds. If it `is_whole`, no entry builds on the armoury's."""
        self.path = path
        self.is_whole = is_whole
        self.document, self.mistakes = read_document(path, read_bytes(path) if data is None else data)
        self.names: dict[str, Mapping[str, str]] = {}  # by kind, what an entry may refer to
        self.groups: dict[str, Mapping[str, str]] = {}  # by kind and id, the names that a shared word can pick out
        self._claimed: dict[tuple[str, str], int] = {}

    def flaw(self, line: int | None, cause: str, at: Point | None = None) -> None:
        """A mistake that stops a game, but not the editor."""
        self.note(line, cause, True, at)

    def note(self, line: int | None, cause: str, mendable: bool = False, at: Point | None = None) -> None:
        """Add a mistake and go on. Raises BadFile once there are too many."""
        self.mistakes.append(Mistake(str(self.path), line, cause, mendable, at))
        if len(self.mistakes) >= MOST_MISTAKES:
            self.mistakes.append(Mistake(str(self.path), None, f"only the first {MOST_MISTAKES} mistakes are shown"))
            self.finish()

    def claim(self, kind: str, name: str, line: int) -> None:
        """Take a name that must be unique among its kind. A second claim is a mistake."""
        if (kind, name) in self._claimed:
            self.note(line, f"the {kind} {quoted(name)} is already used on line {self._claimed[kind, name]}")
        self._claimed.setdefault((kind, name), line)

    def all_called(self, kind: str, typed: object) -> list[str]:
        """The one with that id or else, for "the tombs", all that have the word in their names. Raises ValueError."""
        try:
            return [choose(kind, typed, self.names[kind])]
        except ValueError:
            group = [each for each, name in self.groups.get(kind, {}).items() if is_among(str(typed), each, name)]
            if not group:
                raise
            return group

    def each_of(self, kind: str, typed: Iterable[str], line: int | None) -> tuple[str, ...]:
        """What these names stand for. One that is unknown is a flaw, and is left out."""
        found = []
        for name in typed:
            try:
                found += self.all_called(kind, name)
            except ValueError as error:
                self.flaw(line, str(error))
        return tuple(dict.fromkeys(found))

    def finish(self) -> None:
        """Raises BadFile if any mistake has been noted, even a mendable one."""
        if self.mistakes:
            raise BadFile(self.mistakes)

    def unknown_keys(self, data: Keyed, known: list[str]) -> None:
        """Note each key that does not belong here, with what may have been meant."""
        for key, line in data.lines.items():
            if key in known or key == "<<":
                continue
            if key in OF_A_PROFILE and "profile" in known:
                self.note(line, f"'{key}' belongs in a profile, under 'profiles'")
            else:
                self.note(line, unknown("key", key, known))

    def entry(
        self, schema: type[E], data: object, line: int, stand_ins: Mapping[str, object] | None = None
    ) -> E | None:
        """With stand-ins, a faulty entry comes back without its faulty keys, so that checking can go on."""
        try:
            return schema.model_validate(data, context=self)
        except ValidationError as failure:
            for error in failure.errors():
                self.note(*_locate(error, data, line))
            faulty = {step for error in failure.errors() for step in error["loc"][:1]}
        if stand_ins is not None and isinstance(data, Keyed):
            with suppress(ValidationError):
                sound = {key: value for key, value in data.items() if key not in faulty}
                return schema.model_validate({**stand_ins, **sound}, context=self)
        return None

    def sound_part(self, schema: type[E], data: Keyed, stand_ins: Mapping[str, object]) -> E:
        """For an entry whose every required key has a stand-in."""
        entry = self.entry(schema, data, data.line, stand_ins)
        assert entry
        return entry

    def entries(
        self, schema: type[E], items: object, stand_ins: Mapping[str, object] | None = None
    ) -> Iterator[tuple[E, int]]:
        """Each usable entry of a list, with its line."""
        if isinstance(items, Items):
            for index, data in enumerate(items):
                if entry := self.entry(schema, data, items.lines[index], stand_ins):
                    yield entry, items.lines[index]


def _locate(error: ErrorDetails, data: Any, line: int) -> tuple[int, str]:
    key = ""
    for step in error["loc"]:
        if isinstance(data, Keyed | Items) and step in data.lines and error["type"] != "missing":
            line, data = data.lines[step], data[step]  # type: ignore[index]
        if isinstance(step, str) and step != "[key]":
            key = step
    if error["type"] == "missing":
        return line, f"'{key}' is missing"
    wording = WORDING.get(error["type"])
    cause = wording.format(input=quoted(error["input"]), **error.get("ctx", {})) if wording else error["msg"]
    return line, f"{key}: {cause}" if key and not cause.startswith("unknown") else cause
