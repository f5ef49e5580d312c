"""What the editor works out from one version of a draft, once, and then uses for every frame."""

from functools import cached_property
from pathlib import Path

from skirmish.engine.game import Game
from skirmish.files.editing.drafts import Values, Version, entry_at
from skirmish.files.editing.scripts import script_at, script_paths
from skirmish.files.typed.document import Keyed, read_document
from skirmish.geometry.shapes import Shape
from skirmish.rules.rulebook import set_up
from skirmish.ui.edit.things import Ref, is_model, things_in
from skirmish.ui.edit.whereabouts import has_no_spot, laid_out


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
    def off_table(self) -> list[Ref]:
        """The objectives and the models that have no spot."""
        objectives = enumerate(self.scenario.objectives)
        found: list[Ref] = [("objectives", number) for number, each in objectives if each.hidden_in or each.carried_by]
        for side_number, side in enumerate(self.scenario.sides):
            for number, recruit in enumerate(side.listed):
                ref = "sides", side_number, "models", number
                if (recruit.arrives or recruit.one_of) and has_no_spot(recruit, entry_at(self.typed, ref)):
                    found.append(ref)
        return found

    @cached_property
    def waiting(self) -> list[str]:
        """The ids of those models."""
        return [self.scenario.sides[ref[1]].models[ref[3]].id for ref in self.off_table if is_model(ref)]

    @cached_property
    def things(self) -> dict[Ref, Shape]:
        """All that can be picked up, with the shape of each."""
        return {ref: shape for ref, shape in things_in(self.scenario).items() if ref not in self.off_table}

    @cached_property
    def game(self) -> Game:
        """The table, set up."""
        return set_up(laid_out(self.scenario, self.waiting))
