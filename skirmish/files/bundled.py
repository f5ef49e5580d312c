"""Where the files that come with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_HOME = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent  # a wheel, or a checkout

ASSETS = _HOME / "assets"
_FIRST = "churchyard", "lane"  # the rest follow by name
_FILES = sorted((_HOME / "scenarios").glob("*.yaml"), key=lambda path: (path.stem not in _FIRST, path.stem))
SCENARIOS = {path.stem: path for path in _FILES}
ICONS = frozenset(path.stem for path in (ASSETS / "icons").glob("*.svg"))
