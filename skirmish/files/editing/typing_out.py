"""Values as a tidy person would type them in YAML."""

import re
from typing import Any

import yaml

PLAIN = re.compile(r"(?:[^\W_]|-\d)[\w .+'()/-]*(?<! )")
BLOCKS = "terrain", "lights", "objectives", "events", "sides", "models", "victory", "draw", "points", "table"
TOP_BLOCKS = "settings", "profiles", "weapons", "gear", "abilities"
SPREAD = "sides", "events"  # each of these has a line for each of its keys


def as_typed(value: Any) -> Any:
    """The value as it would be read back: all text, and without empty keys."""
    if isinstance(value, dict):
        return {str(key): as_typed(each) for key, each in value.items() if each is not None and each != ""}
    if isinstance(value, list | tuple):
        return [as_typed(each) for each in value]
    if isinstance(value, bool):
        return str(value).lower()
    return f"{round(value, 4) + 0.0:.10g}" if isinstance(value, float) else str(value)


def flow(value: Any) -> str:
    """On one line, as `{at: [3, 12]}`, with quotes only where needed. It takes what `as_typed` gives."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if PLAIN.fullmatch(value):
        return str(value)
    return yaml.dump(value, default_style='"', allow_unicode=True, width=1 << 30).strip()


def entry_lines(key: str, value: Any, top: bool = False) -> list[str]:
    """A key and its value. The long lists and tables get a line for each entry."""
    is_block = key in (*BLOCKS, *TOP_BLOCKS) if top else key in BLOCKS
    is_the_tables_size = key == "table" and isinstance(value, list)
    if not value or not is_block or isinstance(value, str) or is_the_tables_size:
        return [f"{flow(key)}: {flow(value)}"]
    if isinstance(value, dict):
        return [f"{key}:", *(f"  {flow(name)}: {flow(each)}" for name, each in value.items())]
    return [f"{key}:", *(f"  {line}" for each in value for line in item_lines(each, key in SPREAD))]


def item_lines(value: Any, spread: bool) -> list[str]:
    """One entry of a list, with its dash. A mapping that is `spread` gets a line for each key."""
    if not spread or not isinstance(value, dict) or not value:
        return [f"- {flow(value)}"]
    first, *rest = (line for key, each in value.items() for line in entry_lines(key, each))
    return [f"- {first}", *(f"  {line}" for line in rest)]


def typed_out(tree: dict[str, Any]) -> str:
    """The text of a whole new file."""
    return "".join(f"{line}\n" for key, value in as_typed(tree).items() for line in entry_lines(key, value, True))
