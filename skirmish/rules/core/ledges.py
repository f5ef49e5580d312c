"""What it takes to get up or down the side of a roof, and what a fall from one does."""

import math
from itertools import pairwise

from skirmish.engine.battlefield import Tolls
from skirmish.engine.events import Acted, Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model
from skirmish.engine.terrain import inches_high
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.changes import put_out
from skirmish.rules.core.settings import CLIMB_COST, FALL_SNUFFS_ON, FALL_STEP, LADDER_COST, SAFE_FALL
from skirmish.rules.core.wounding import bare_hit, roll_attack

CLIMB = "Climb"
FALL = "Fall"
NO_TOLLS: Tolls = frozenset()


def tolls_within(game: Game, model: Model, move: float, ladders_only: bool = False) -> Tolls:
    """The ways up and down that so much Move could pay for, with the width of the base."""
    if not (ledges := game.battlefield.heights.ledges):
        return NO_TOLLS
    tolls = {(rise, True, rise * game[LADDER_COST]) for _, rise in ledges}
    if not ladders_only:
        tolls |= {(rise, False, rise * game[CLIMB_COST]) for _, rise in ledges}
    return frozenset(toll for toll in tolls if toll[2] + 2 * model.radius <= move + SLACK)


def crossings_on(game: Game, model: Model, path: tuple[Point, ...]) -> list[tuple[int, float, bool]]:
    """Each leg of the path that goes up or down: its number, the inches that it rises, and whether by a ladder."""
    if not (crossings := game.battlefield.crossings(model.radius)):
        return []
    legs = [(number, crossings[leg], leg[0]) for number, leg in enumerate(pairwise(path)) if leg in crossings]
    return [(n, each.rise if start == each.foot else -each.rise, each.by_ladder) for n, each, start in legs]


def climbs_on(game: Game, model: Model, path: tuple[Point, ...]) -> list[tuple[int, float]]:
    """Those with no ladder."""
    return [(leg, rise) for leg, rise, by_ladder in crossings_on(game, model, path) if not by_ladder]


def damage_of_fall(game: Game, inches: float) -> int:
    """Zero if it does no harm."""
    return max(0, math.ceil((inches - game[SAFE_FALL] - SLACK) / game[FALL_STEP]))


def fall(game: Game, model: Model, inches: float) -> None:
    """What befalls a model that has dropped so far, to where it now is."""
    damage = damage_of_fall(game, inches)
    game.tell(Acted(say("{} falls {}{}.", model, inches_high(inches), "" if damage else ", and is unhurt"), model.id))
    if damage:
        for item in game.state.held(model):
            jolt(game, model, item)
        roll_attack(game, model, model, bare_hit(model, damage))


def is_snuffed_by_falls(item: Item) -> bool:
    """Whether it is a naked flame, as a lit torch is."""
    return item.lit and item.has("flame") and not item.has("breaks") and not item.has("unquenchable")


def jolt(game: Game, model: Model, item: Item) -> None:
    """A torch that has had a long fall rolls to stay alight."""
    if is_snuffed_by_falls(item):
        (face,) = game.roll(FALL, model)
        out_on = game[FALL_SNUFFS_ON]
        text = f"The {item.gear.words} {'burns on after' if face > out_on else 'is snuffed by'} the fall."
        game.tell(Rolled(text, model.id, FALL, (face,), f"out on {out_on} or less", out_on + 1))
        if face <= out_on:
            put_out(game, item, "")
