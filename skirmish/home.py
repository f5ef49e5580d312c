"""Where the files that come with the program are."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent
HOME = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent  # a wheel, or a checkout
ASSETS = HOME / "assets"


def tables(name: str) -> Any:
    """The contents of that YAML file in assets/tables, read afresh."""
    return yaml.load((ASSETS / "tables" / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
