"""How a rule tells the lab that it has fired, and that it has changed a result."""

from collections.abc import Callable
from typing import Any, NamedTuple

from skirmish.engine.dice import edge_of
from skirmish.engine.events import Event, Marked, Rolled, Shot
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.rules.light.sight import Reason
from skirmish.rules.light.survey import survey

NOTHING = 0, 0


class Row(NamedTuple):
    """One line of the lab's table of rules."""

    rule: str
    fired: str  # what counts as its firing
    changed: str | None  # and as its changing a result. Some rules bring no roll to change
    watches: tuple[type[Event], ...]
    tally: Callable[[Game, Any], tuple[int, int]]  # how many of each, in one such event


def rolling(rule: str, fired: str) -> Row:
    """Counts each time that the rule is rolled for."""
    return Row(rule, fired, None, (Rolled,), lambda game, roll: (int(roll.rule == rule), 0))


def testing(rule: str, fired: str, changed: str, matters_on_a_pass: bool) -> Row:
    """Counts the rule's dice, and those of them that passed, or else that failed."""

    def count(game: Game, roll: Rolled) -> tuple[int, int]:
        if roll.rule != rule or not roll.need:
            return NOTHING
        return len(roll.faces), sum((face >= roll.need) == matters_on_a_pass for face in roll.faces)

    return Row(rule, fired, changed, (Rolled,), count)


def gaining(condition: str, fired: str) -> Row:
    """Counts each time that a model gains the condition."""

    def count(game: Game, event: Marked) -> tuple[int, int]:
        return int(event.present and event.mark == condition), 0

    return Row(condition.capitalize(), fired, None, (Marked,), count)


def shooting(rule: str, fired: str, reason: Reason) -> Row:
    """Counts the shots at night whose target was seen for that reason."""

    def count(game: Game, shot: Shot) -> tuple[int, int]:
        seen = survey(game)
        target = game.models[shot.target]
        is_night = seen.lit(target).level != Level.DAYLIGHT
        return int(is_night and seen.sight(game.models[shot.model], target).reason == reason), 0

    return Row(rule, fired, None, (Shot,), count)


def _has_an_edge(game: Game, roll: Rolled) -> tuple[int, int]:
    return int(bool(roll.check and edge_of(roll.check.modifiers))), 0


TWO_DICE_FOR_ONE = Row("Advantage or disadvantage", "rolls of two dice for one", None, (Rolled,), _has_an_edge)
