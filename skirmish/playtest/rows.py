"""A row for each game, for a spreadsheet."""

import csv
from typing import TextIO

from skirmish.engine.scenario import Scenario
from skirmish.playtest.observer import Played


def as_text(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")):
        return f"'{cell}"
    return cell


class Rows:
    """Writes CSV, starting with the headings."""

    def __init__(self, file: TextIO, scenario: Scenario) -> None:
        self.writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        self.sides = scenario.sides
        left = (f"{side.name} left" for side in self.sides)
        self.writer.writerow(
            map(
                as_text,
                ["seed", "light", "first turn", "winner", "ending", "rounds", "decisions", *left, "reason", "plans"],
            )
        )

    def add(self, game: Played) -> None:
        """A game that failed has its error in place of the reason."""
        if outcome := game.outcome:
            first, winner = ("" if side is None else self.sides[side].name for side in (game.first, outcome.winner))
            left = (sum(game.by_model[model.id, "survived"] for model in side.models) for side in self.sides)
            row = [
                game.light.word,
                first,
                winner,
                outcome.ending.value,
                game.rounds,
                game.decisions,
                *left,
                outcome.reason,
            ]
        else:
            row = ["", "", "", "error", "", "", *("" for _ in self.sides), game.error or ""]
        self.writer.writerow(map(as_text, [game.seed, *row, ",".join(map(str, game.plans))]))
