"""YAML read safely into plain text, lists and mappings that remember their lines."""

import json
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NoReturn, cast

import yaml

from skirmish.files.typed.mistakes import BadFile, Mistake, quoted
from skirmish.files.typed.words import word

MOST_BYTES = 5 * 1024 * 1024
MOST_DEPTH = 50
MOST_NODES = 500_000
FREE_TEXT = "name", "id", "briefing", "text", "story", "prize", "home", "town", "picture", "file", "armoury", "scenario"
NOT_A_COMMENT = re.compile(r" #[^\s#].*| +# ?\d+\s*")  # as in 'Yard #2'; a comment has more room round its '#'
HASH = (
    "a '#' after a space begins a comment, so {} would be lost; put quotes round the whole text. "
    "If it is a comment, start it with a space and a word"
)
NOT_TEXT = "this is not text, as a scenario is. A picture of a table goes in the editor, as a PNG, JPEG, WebP or HEIC"
TOO_DEEP = f"nesting is deeper than the limit of {MOST_DEPTH} levels"


class Keyed(dict[str, Any]):
    """A mapping. Its keys are rule words, and a key with no value is left out."""

    __slots__ = "line", "lines"
    line: int
    lines: dict[Any, int]


class Items(list[Any]):
    """A list, with the line that it starts on and the line of each entry."""

    __slots__ = "line", "lines"
    line: int
    lines: dict[Any, int]


_files_read: ContextVar[list[Path] | None] = ContextVar("files read", default=None)


@contextmanager
def noting_files_read() -> Iterator[None]:
    """Meanwhile, `was_read` knows every file that is read: a scenario, its armouries, its picture."""
    before = _files_read.set([])
    try:
        yield
    finally:
        _files_read.reset(before)


def was_read(path: Path) -> bool:
    """Under any name: a link, or other capitals."""
    with suppress(OSError):
        return any(path.samefile(each) for each in _files_read.get() or ())
    return False


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """Raises BadFile if it cannot be read, is not a plain file, or has over `most` bytes."""
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):  # a pipe or a device may never end
            raise BadFile([Mistake(str(path), None, "is not a file")])
        if found.st_size > most:
            raise BadFile([Mistake(str(path), None, f"is larger than the limit of {most >> 20} MB")])
        read = _files_read.get()
        if read is not None and path not in read:
            read.append(path)
        return path.read_bytes()
    except OSError as error:
        raise BadFile([Mistake(str(path), None, f"cannot be read: {error.strerror}")]) from None


def read_document(path: Path, data: bytes) -> tuple[Keyed, list[Mistake]]:
    """The file's contents, and any repeated keys. Anything worse raises BadFile."""
    builder = _Builder(path, data)
    try:
        return builder.document(), builder.mistakes
    except yaml.MarkedYAMLError as error:
        raise BadFile([Mistake(str(path), *_explain(error, data))]) from None
    except yaml.reader.ReaderError as error:
        is_binary = b"\0" in data[:4096] and json.detect_encoding(data) == "utf-8"
        if is_binary or data[4:8] == b"ftyp":  # ftyp: a phone's photograph
            raise BadFile([Mistake(str(path), None, NOT_TEXT)]) from None
        cause = f"this is not plain UTF-8 text ({error.reason}); save it again as UTF-8"
        raise BadFile([Mistake(str(path), data.count(b"\n", 0, error.position) + 1, cause)]) from None


def text_of(path: Path, data: bytes) -> str:
    """Decoded, with plain newlines. Raises BadFile unless it is YAML keys and values."""
    read_document(path, data)  # it refuses what is not text, and says why
    return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")


class _Builder:
    """Works from the parser's events, and so stops as soon as a limit is passed."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = str(path)
        self.mistakes = list[Mistake]()
        self._events: Iterator[Any] = iter(yaml.parse(data, yaml.CBaseLoader))
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # each with its nodes and levels
        self._nodes = self._deepest = 0
        self._lines = _lines_of(data) if b"#" in data else []

    def document(self) -> Keyed:
        roots = [(event, self._value(event, 0)) for event in self._events if isinstance(event, yaml.NodeEvent)]
        if len(roots) > 1:
            self._refuse(roots[1][0], "a second document begins here; remove the '---' above it")
        if not roots or not isinstance(root := roots[0][1], Keyed):
            cause = "expected keys and values, such as 'table: [36, 24]'" if roots else "the file is empty"
            raise BadFile([Mistake(self.path, 1, cause)])
        return cast(Keyed, _unshared(root)) if self._anchors else root

    def _note(self, event: yaml.Event, cause: str) -> None:
        self.mistakes.append(Mistake(self.path, _line(event), cause))

    def _refuse(self, event: yaml.Event, cause: str) -> NoReturn:
        raise BadFile([Mistake(self.path, _line(event), cause)])

    def _count(self, event: yaml.Event, nodes: int, depth: int) -> None:
        self._nodes += nodes
        if depth > self._deepest:
            self._deepest = depth
            if depth > MOST_DEPTH:
                self._refuse(event, TOO_DEEP)
        if self._nodes > MOST_NODES:
            self._refuse(event, f"there are more than the limit of {MOST_NODES:,} nodes, counting aliases")

    def _value(self, event: Any, depth: int) -> Any:
        if not event.anchor:
            return self._plain(event, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._refuse(event, f"the alias *{event.anchor} names no anchor that is complete above it")
            value, nodes, levels = self._anchors[event.anchor]
            self._count(event, nodes, depth + levels)
        else:
            if event.anchor in self._anchors:
                self._refuse(event, f"the anchor &{event.anchor} is used twice")
            before = self._nodes
            deepest = self._deepest
            self._deepest = depth
            value = self._plain(event, depth)
            self._anchors[event.anchor] = value, self._nodes - before, self._deepest - depth
            self._deepest = max(deepest, self._deepest)
        return value

    def _plain(self, event: Any, depth: int) -> Any:
        if event.tag and (event.tag.startswith("!") or "python" in event.tag):
            self._note(event, "text that starts with '!' needs quotes round it")
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._count(event, 1, depth if is_scalar else depth + 1)
        if is_scalar:
            return event.value
        if isinstance(event, yaml.SequenceStartEvent):
            return self._items(event, depth + 1)
        return self._keyed(event, depth + 1)

    def _items(self, start: yaml.Event, depth: int) -> Items:
        items = Items()
        items.line = _line(start)
        items.lines = {}
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.lines[len(items)] = _line(event)
            items.append(self._value(event, depth))
        return items

    def _keyed(self, start: Any, depth: int) -> Keyed:
        keyed = Keyed()
        inherited = []
        keyed.line = _line(start)
        keyed.lines = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            typed = self._value(event, depth)
            given = next(self._events)
            value = self._value(given, depth)
            if not isinstance(typed, str):
                self._note(event, "a key must be a plain word")
            elif (key := word(typed)) in keyed.lines:
                self._note(event, f"the key {quoted(key)} is repeated from line {keyed.lines[key]}")
            elif value == "" and ":" in key:
                self._note(event, f"{quoted(typed)} needs a space after its colon")
            elif value == "" and start.flow_style and not given.anchor and not given.style:
                self._note(event, f"{quoted(typed)} has no value; between {{braces}}, text with a comma needs quotes")
            else:
                if key in FREE_TEXT and isinstance(given, yaml.ScalarEvent) and not given.style:
                    self._check_for_a_hash(given)
                keyed.lines[key] = _line(event)
                sources = value if isinstance(value, list) else [value]
                if key == "<<" and all(isinstance(source, Keyed) for source in sources):
                    inherited = sources
                elif value != "" and (value not in ("~", "null") or key in ("id", "name")):
                    keyed[key] = value
        for source in inherited:
            for key in source.keys() - keyed.lines.keys():
                keyed[key] = source[key]
                keyed.lines[key] = source.lines[key]
        return keyed

    def _check_for_a_hash(self, text: Any) -> None:
        rest = "".join(self._lines[text.end_mark.line : text.end_mark.line + 1])[text.end_mark.column :]
        if NOT_A_COMMENT.fullmatch(rest):
            self._note(text, HASH.format(quoted(rest.strip())))


def _lines_of(data: bytes) -> list[str]:
    """As the parser counts them."""
    return re.split("\r\n|[\r\n\x85\u2028\u2029]", data.decode(json.detect_encoding(data), "replace"))


def _unshared(value: Any) -> Any:
    """Each alias becomes a copy of its own. That waits until the whole file is known to be within the limits."""
    if isinstance(value, str):
        return value
    copy: Keyed | Items
    if isinstance(value, Keyed):
        copy = Keyed(zip(value, map(_unshared, value.values()), strict=True))
    else:
        copy = Items(map(_unshared, value))
    copy.line = value.line
    copy.lines = value.lines.copy()
    return copy


def _line(thing: Any) -> int:
    return int(thing.start_mark.line) + 1


def _explain(error: yaml.MarkedYAMLError, data: bytes) -> tuple[int | None, str]:
    line = error.problem_mark.line + 1 if error.problem_mark else None
    lines = data.splitlines()
    if line and b"\t" in b"".join(lines[line - 1 : line]):
        return line, "this line has a tab; indent with spaces"
    for number, text in list(enumerate(lines[: line or 0], 1))[-2:]:  # the parser may notice a line late
        if "\u00a0".encode() in text:
            return number, "this line has a no-break space, as text copied from a web page may; retype its spaces"
    opened = error.context_mark.line if error.context_mark and "flow" in str(error.context) else len(lines)
    for number, typed in list(enumerate(_lines_of(data), 1))[opened:line]:
        if lost := re.search(r" (#\S.*[]}])", typed):
            return number, HASH.format(quoted(lost[1]))
    if "nesting depth" in str(error.problem):  # the parser looks ahead, and may get there first
        return line, TOO_DEEP
    cause = f"this is not valid YAML: {error.problem}"
    if "unexpected ':'" in cause:
        return line, "a colon needs a space after it, as in 'at: [3, 12]'"
    if "mapping values" in cause:
        cause += "; check the indentation, and put quotes round any text with a colon in it"
    if error.context and error.context_mark:
        cause += f" ({error.context}, from line {error.context_mark.line + 1})"
    return line, cause
