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
    result: Result
    verdict: str
    reason: Reason
    because: str


def grid_pages(game: Game, most: int) -> list[tuple[list[Model], list[Model]]]:
    """Pairs of groups from opposite sides. Between them they hold every pair of enemies."""
    sides = [game.state.on_table(side) for side in range(len(game.scenario.sides))]
    groups = [[side[start : start + most] for start in range(0, len(side), most)] for side in sides]
    return [pair for ours, theirs in combinations(groups, 2) for pair in product(ours, theirs)]


def cell(seen: Survey, looker: Model, target: Model) -> Cell:
    sight = seen.sight(looker, target)
    result, reason = Result(sight.result), Reason(sight.reason)
    cover = f", cover {sight.cover}+" if sight.cover and result < Result.HIDDEN else ""
    return Cell(result, f"{sight.save}+ save" if sight.save else result.word, reason, REASON_WORDS[reason][0] + cover)
