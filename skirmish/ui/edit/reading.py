"""What the editor works out from one version of a draft, once, and then uses for every frame."""

from functools import cached_property
from pathlib import Path

from skirmish.engine.game import Game
from skirmish.files.editing.drafts import Values, Version, entry_at
from skirmish.files.editing.scripts import script_at, script_paths
from skirmish.files.typed.document import Keyed, read_document
from skirmish.geometry.shapes import Shape
from skirmish.ui.edit.things import Ref, is_placed, placed_at, things_in
from skirmish.ui.edit.whereabouts import Placed, has_no_spot, laid_out


class Reading:
    """Nothing that it holds is to be changed."""

    def __init__(self, version: Version) -> None:
        self.version = version
        self.scenario = version.scenario

    @cached_property
    def typed(self) -> Keyed:
        """The file's own values, which know their lines."""
        return read_document(Path(), self.version.text.encode())[0]

    @cached_property
    def scripts(self) -> dict[Ref, Values]:
        """Each event, and each part of an ability."""
        return {path: script_at(self.typed, path) for path in script_paths(self.typed)}

    @cached_property
    def _shapes(self) -> dict[Ref, Shape]:
        return things_in(self.scenario)

    @cached_property
    def off_table(self) -> list[Ref]:
        """The objectives and the models that have no spot."""
        refs = filter(is_placed, self._shapes)
        return [ref for ref in refs if has_no_spot(placed_at(self.scenario, ref), entry_at(self.typed, ref))]

    @cached_property
    def waiting(self) -> list[Placed]:
        """The same, as the scenario has them."""
        return [placed_at(self.scenario, ref) for ref in self.off_table]

    @cached_property
    def things(self) -> dict[Ref, Shape]:
        """All that can be picked up, with the shape of each."""
        return {ref: shape for ref, shape in self._shapes.items() if ref not in self.off_table}

    @cached_property
    def game(self) -> Game:
        """The table, set up."""
        return laid_out(self.scenario, self.waiting)
