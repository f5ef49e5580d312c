"""YAML read safely into plain text, lists and mappings that remember their lines."""

import json
from pathlib import Path
from typing import Any

import yaml

from skirmish.files.mistakes import BadFile, Mistake, quoted
from skirmish.files.words import word

MOST_BYTES = 5 * 1024 * 1024
MOST_DEPTH = 50
MOST_NODES = 500_000
TOO_DEEP = f"nesting is deeper than the limit of {MOST_DEPTH} levels"


class Keyed(dict[str, Any]):
    """A mapping. Its keys are rule words, and a key with no value is left out."""

    line: int
    lines: dict[Any, int]


class Items(list[Any]):
    line: int
    lines: dict[Any, int]


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            data = file.read(most + 1 if size <= most else 0)
    except OSError as error:
        raise BadFile([Mistake(str(path), None, f"cannot be read: {error.strerror}")]) from None
    if max(size, len(data)) > most:
        raise BadFile([Mistake(str(path), None, f"is larger than the limit of {most >> 20} MB")])
    return data


def read_document(path: Path, data: bytes) -> tuple[Keyed, list[Mistake]]:
    """The file's contents, and any repeated keys. Anything worse raises BadFile."""

    def refuse(line: int | None, cause: str) -> BadFile:
        return BadFile([Mistake(str(path), line, cause)])

    try:
        if excess := _past_limits(data):
            raise refuse(*excess)
        root = yaml.compose(data, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise refuse(*_explain(error, data)) from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise refuse(line, f"this is not plain UTF-8 text ({error.reason}); save it again as UTF-8") from None
    if not isinstance(root, yaml.MappingNode):
        raise refuse(1, "expected keys and values, such as 'table: [36, 24]'" if root else "the file is empty")
    problems: list[tuple[int, str]] = []
    return _plain(root, problems), [Mistake(str(path), *problem) for problem in problems]


def text_of(path: Path, data: bytes) -> str:
    read_document(path, data)  # it refuses what is not text, and says why
    return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")


def _past_limits(data: bytes) -> tuple[int, str] | None:
    """Counted over the parser's events, before anything is built."""
    nodes, anchors = 0, dict[str | None, tuple[int, int]]()  # an anchor's nodes and levels
    nest: list[list[Any]] = [[None, 0, 0]]  # for each open collection: anchor, nodes before it, deepest level
    for event in yaml.parse(data, yaml.CBaseLoader):
        depth = 0
        if isinstance(event, yaml.ScalarEvent):
            nodes, anchors[event.anchor] = nodes + 1, (1, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            depth = len(nest)
            nest.append([event.anchor, nodes, depth])
            nodes += 1
            anchors.pop(event.anchor, None)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, depth = nest.pop()
            anchors[anchor] = nodes - before, depth - len(nest) + 1
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                return _line(event), f"the alias *{event.anchor} names no anchor that is complete above it"
            nodes, depth = nodes + anchors[event.anchor][0], len(nest) - 1 + anchors[event.anchor][1]
        if depth > nest[-1][2]:
            nest[-1][2] = depth
        if depth > MOST_DEPTH:
            return _line(event), TOO_DEEP
        if nodes > MOST_NODES:
            return _line(event), f"there are more than the limit of {MOST_NODES:,} nodes, counting aliases"
    return None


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


def _plain(node: yaml.Node, problems: list[tuple[int, str]]) -> Any:
    if node.tag.startswith("!") or "python" in node.tag:
        problems.append((_line(node), "text that starts with '!' needs quotes round it"))
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        items = Items(_plain(child, problems) for child in node.value)
        items.line, items.lines = _line(node), dict(enumerate(map(_line, node.value)))
        return items
    keyed, inherited = Keyed(), []
    keyed.line, keyed.lines = _line(node), {}
    for key_node, child in node.value:
        if not isinstance(key_node, yaml.ScalarNode):
            problems.append((_line(key_node), "a key must be a plain word"))
            continue
        key, value = word(key_node.value), _plain(child, problems)
        if key in keyed.lines:
            problems.append((_line(key_node), f"the key {quoted(key)} is repeated from line {keyed.lines[key]}"))
            continue
        keyed.lines[key] = _line(key_node)
        sources = value if isinstance(value, list) else [value]
        if key == "<<" and all(isinstance(source, Keyed) for source in sources):
            inherited = sources
        elif value == "" and ":" in key:
            problems.append((_line(key_node), f"{quoted(key_node.value)} needs a space after its colon"))
        elif value != "" and (value not in ("~", "null") or key in ("id", "name")):
            keyed[key] = value
    for source in inherited:
        for key in source.keys() - keyed.lines.keys():
            keyed[key], keyed.lines[key] = source[key], source.lines[key]
    return keyed
