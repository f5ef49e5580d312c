"""Counts how often each rule fires in a game, and how often it changes a result. The rules say what counts."""

from collections import Counter, defaultdict
from functools import lru_cache

from skirmish.engine.actions import Action
from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.verbs import Purpose
from skirmish.rules.abilities import coverage as abilities
from skirmish.rules.coverage import Row
from skirmish.rules.rulebook import modules_of, own_actions


def rules_of(scenario: Scenario) -> dict[str, tuple[str, str | None]]:
    """By rule: what counts as its firing, and as its changing a result."""
    rows = {row.rule: (row.fired, row.changed) for module in modules_of(scenario) for row in module.coverage}
    actions = {kind.__name__: ("uses", None) for module in modules_of(scenario) for kind in own_actions(module)}
    return rows | actions | abilities.rows_of(scenario)


@lru_cache(8)
def _watching(scenario: Scenario) -> dict[type[Event], list[Row]]:
    found = defaultdict(list)
    for row in {row.rule: row for module in modules_of(scenario) for row in module.coverage}.values():
        for kind in row.watches:
            found[kind].append(row)
    return found


class Coverage:
    """The counts of one game, by rule."""

    def __init__(self) -> None:
        self.fired = Counter[str]()
        self.changed = Counter[str]()

    def watch(self, game: Game, event: Event) -> None:
        """Call it as each event happens."""
        for row in _watching(game.scenario).get(type(event), ()):
            fired, changed = row.tally(game, event)
            if fired or changed:
                self.fired[row.rule] += fired
                self.changed[row.rule] += changed
        if game.scenario.armoury.abilities:
            self.fired.update(abilities.fired_by(game, event))
            self.changed.update(abilities.dice_turned_by(game, event))

    def note_choice(self, action: Action) -> None:
        """An action that no other row counts has a row of its own."""
        if getattr(action, "purpose", None) is Purpose.ANYTHING:
            self.fired[type(action).__name__] += 1
