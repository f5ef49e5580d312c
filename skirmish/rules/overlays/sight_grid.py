"""Who sees whom, cut into blocks that fit a page."""

from itertools import combinations, product
from typing import NamedTuple

from skirmish.engine.game import Game
from skirmish.engine.light import Result
from skirmish.engine.state import Model
from skirmish.rules.light.reasons import REASON_WORDS
from skirmish.rules.light.sight import Reason
from skirmish.rules.light.survey import Survey


class Cell(NamedTuple):
    """One square of the grid: a verdict such as "4+ save", and a word or two of why."""

    result: Result
    verdict: str
    reason: Reason
    because: str


def grid_pages(game: Game, most: int) -> list[tuple[list[Model], list[Model]]]:
    """Pairs of groups from sides that are not at peace. Between them they hold every pair of enemies."""
    sides = [game.state.on_table(side) for side in range(len(game.scenario.sides))]
    groups = [[side[start : start + most] for start in range(0, len(side), most)] for side in sides]
    pairs = (pair for ours, theirs in combinations(groups, 2) for pair in product(ours, theirs))
    return [(ours, theirs) for ours, theirs in pairs if any(one.opposes(other) for one in ours for other in theirs)]


def cell(seen: Survey, looker: Model, target: Model) -> Cell:
    """What the grid says of that looker and target. Cover is named only if the target is seen."""
    sight = seen.sight(looker, target)
    result, reason = Result(sight.result), Reason(sight.reason)
    if result is Result.BLOCKED and seen.hider(looker, target):
        reason = Reason.DEAD_GROUND
    verdict = f"{sight.save}+ save" if sight.save else result.word
    because, _ = REASON_WORDS[reason]
    if sight.cover and result < Result.HIDDEN:
        because += f", cover {sight.cover}+"
    return Cell(result, verdict, reason, because)
