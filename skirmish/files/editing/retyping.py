"""Changes a YAML text to hold new values, retyping only what differs. Comments, order and layout stay."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from skirmish.files.editing.typing_out import as_typed, entry_lines, flow, item_lines
from skirmish.files.typed.document import read_document
from skirmish.files.typed.mistakes import BadFile
from skirmish.files.typed.words import word


@dataclass
class Span:
    """Where a value is in the text. A mapping's parts are its keys and values by turns."""

    event: Any
    start: int
    end: int
    parts: list["Span"] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        """Whether its parts are set out on lines, and not between brackets or braces."""
        return bool(self.parts) and not self.event.flow_style

    def leaves(self) -> Iterator["Span"]:
        """Every plain value or alias within it, in the text's order."""
        for part in self.parts:
            yield from part.leaves()
        if not isinstance(self.event, yaml.CollectionStartEvent):
            yield self


class Splice(NamedTuple):
    """Words to put in place of the text from `start` to `end`."""

    start: int
    end: int
    words: str = ""


def values_in(text: str) -> dict[str, Any]:
    """As plain lists and mappings that share nothing, so that each can be changed."""
    found: dict[str, Any] = as_typed(read_document(Path(), text.encode())[0])
    return found


def retyped(text: str, values: dict[str, Any]) -> str:
    """The text, changed as little as will make it hold these values."""
    text = text if text.endswith("\n") else text + "\n"
    values = as_typed(values)
    old = values_in(text)
    changed = _Typist(text).changed(old, values)
    if "*" in text:  # a change to an anchor would reach its aliases, so then they are written out first
        with suppress(BadFile):
            if values_in(changed) == values:
                return changed
        expanded = _Typist(text, expanding=True).changed(old, old)
        return _Typist(expanded).changed(old, values)
    return changed


class _Typist:
    def __init__(self, text: str, expanding: bool = False) -> None:
        self.text = text
        self.expanding = expanding

    def changed(self, old: Any, new: Any) -> str:
        self.root = _spans(self.text)
        pieces = []
        done = 0
        for start, end, words in sorted(self._change(self.root, old, new, self.root.start), key=lambda s: s[:2]):
            pieces += [self.text[done:start], words]
            done = max(done, end)
        return "".join([*pieces, self.text[done:]])

    def _change(self, span: Span, old: Any, new: Any, after: int, key: str = "") -> Iterator[Splice]:
        """`after` is the end of the value's key, if it has one."""
        aliased = self.expanding and any(isinstance(leaf.event, yaml.AliasEvent) for leaf in span.leaves())
        if old == new and not aliased:
            return
        alike = bool(span.parts and new) and type(old) is type(new)
        if alike and isinstance(new, dict):
            keys = [word(getattr(part.event, "value", "<<")) for part in span.parts[::2]]
            if "<<" not in keys and (span.is_block or set(keys) == set(new)):
                yield from self._mapping(span, keys, old, new)
                return
        elif alike and (span.is_block or len(old) == len(new)):
            yield from self._list(span, old, new, key)
            return
        yield from self._replace(span, new, after, key)

    def _replace(self, span: Span, new: Any, after: int, key: str) -> Iterator[Splice]:
        if key:
            start = after
            words = f": {flow(new)}"
            depth = self._column(after) - len(key)
            lines = entry_lines(key, new, top=depth == 0)
            if len(lines) > 1:
                indent = " " * depth
                words = ":" + "".join(f"\n{indent}{line}" for line in lines[1:])
        else:
            start = span.start
            words = flow(new)
        yield self._comments_above(start, span)
        yield Splice(start, span.end, words)

    def _mapping(self, span: Span, keys: list[str], old: Any, new: Any) -> Iterator[Splice]:
        entries = list(zip(keys, span.parts[::2], span.parts[1::2], strict=True))
        indent = " " * self._column(span.parts[0].start)
        for key, name, value in entries:
            if key in new and span.is_block:
                yield from self._change(value, old.get(key), new[key], name.end, key)
            elif key in new:
                yield from self._change(value, old.get(key), new[key], 0)
            elif key in old and self.text[self._line_start(name.start) : name.start].strip():
                yield Splice(name.start, value.end)  # it shares its line with a dash, which must stay
            elif key in old:
                yield self._comments_above(name.start, value)
                yield Splice(self._line_start(name.start), self._line_end(value.end))
        end = self._line_end(span.end)
        for key in new:
            if key not in keys:
                lines = entry_lines(key, new[key], span is self.root)
                yield Splice(end, end, "".join(f"{indent}{line}\n" for line in lines))

    def _list(self, span: Span, old: Any, new: Any, key: str) -> Iterator[Splice]:
        parts = span.parts
        matcher = SequenceMatcher(None, list(map(str, old)), list(map(str, new)), autojunk=False)
        runs = [("", 0, len(old), 0, len(new))] if len(old) == len(new) else matcher.get_opcodes()
        for _, first, last, new_first, new_last in runs:
            kept = min(last - first, new_last - new_first)
            for n in range(kept):
                yield from self._change(parts[first + n], old[first + n], new[new_first + n], 0)
            for gone in range(first + kept, last):
                yield Splice(self._line_start(self._dash(span, gone)), self._line_end(parts[gone].end))
            if added := new[new_first + kept : new_last]:
                at = self._line_end(parts[last - 1].end) if last else self._line_start(self._dash(span, 0))
                indent = " " * self._column(self._dash(span, 0))
                lines = (line for each in added for line in item_lines(each, parts[0].is_block))
                yield Splice(at, at, "".join(f"{indent}{line}\n" for line in lines))

    def _dash(self, span: Span, index: int) -> int:
        start = self._line_end(span.parts[index - 1].end) if index else self._line_start(span.start)
        found = re.compile(r"^ *(-)\s", re.MULTILINE).search(self.text, start)
        assert found
        return found.start(1)

    def _comments_above(self, start: int, span: Span) -> Splice:
        """Comments within text that is to go are kept, on lines of their own before it."""
        ends = [start, *(mark for leaf in span.leaves() for mark in (leaf.start, leaf.end)), span.end]
        gaps = "\n".join(self.text[a:b] for a, b in zip(ends[::2], ends[1::2], strict=True))
        line = self._line_start(start)
        return Splice(line, line, "".join(f"{comment}\n" for comment in re.findall(r" *#.*", gaps)))

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return self.text.index("\n", at) + 1

    def _column(self, at: int) -> int:
        return at - self._line_start(at)


def _spans(text: str) -> Span:
    nest = [Span(None, 0, 0)]
    for event in yaml.parse(text, yaml.CBaseLoader):
        assert event.start_mark and event.end_mark
        if isinstance(event, yaml.CollectionEndEvent):
            done = nest.pop()
            done.end = done.parts[-1].end if done.is_block else event.end_mark.index
        elif isinstance(event, yaml.NodeEvent):
            start, end = event.start_mark.index, event.end_mark.index
            span = Span(event, start, start + len(text[start:end].rstrip()))
            nest[-1].parts.append(span)
            if isinstance(event, yaml.CollectionStartEvent):
                nest.append(span)
    return nest[0].parts[0]
