"""The scenarios, expeditions and icons that come with the program."""

from skirmish.home import ASSETS, HOME

_FIRST = "churchyard", "lane"  # the rest follow by name
_FILES = sorted((HOME / "scenarios").glob("*.yaml"), key=lambda path: (path.stem not in _FIRST, path.stem))
SCENARIOS = {path.stem: path for path in _FILES}
EXPEDITIONS = {path.stem: path for path in sorted((HOME / "scenarios" / "expeditions").glob("*.yaml"))}
ICONS = frozenset(path.stem for path in (ASSETS / "icons").glob("*.svg"))
