"""What the kinds of goal share: naming several things, and rough counts of turns."""

import math
from collections.abc import Iterable

from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.engine.wording import counted, joined
from skirmish.geometry.shapes import Point
from skirmish.rules.core.places import places_called
from skirmish.rules.core.settings import ACTIONS
from skirmish.rules.goals.walks import inches_to, walker_of

NEVER = 40.0  # turns
TURNS_FOR_A_KILL = 2.5
TURNS_TO_STAND = {Stance.STANDING: 0.0, Stance.FACE_UP: 0.6, Stance.FACE_DOWN: 1.3}


def some_of(game: Game, ids: tuple[str, ...], count: int | None) -> str:
    """Objectives or lights in words, as "2 of the diary, the idol and the strongbox"."""
    known = game.scenario.light_names | game.scenario.objective_names
    names = [known.get(each) or places_called(game.scenario, each)[0].name for each in ids]
    if len(set(names)) == 1 < len(names):
        return f"{count or 'all'} of {names[0]}s"
    return f"{count} of {joined(names)}" if count and count < len(ids) else joined(names)


def some_models(game: Game, ids: tuple[str, ...], count: int | None) -> str:
    """Likewise, as "Lacey" or "2 of Ada, Birch and Gray"."""
    names = joined([game.models[each].name for each in ids])
    return f"{count} of {names}" if count and count < len(ids) else names


def too_few(game: Game, side: int, needed: int) -> str | None:
    """In words, if the side has not so many models."""
    models = len(game.scenario.sides[side].models)
    return f"it has only {counted(models, 'model')}" if models < needed else None


def with_count(values: dict[str, object], count: int | None) -> dict[str, object]:
    """A file gives `count` only where fewer than all are enough."""
    return values | {"count": count} if count else values


def turns_to_walk(game: Game, model: Model, inches: float) -> float:
    """Getting up first, if it must."""
    if not model.profile.move:
        return math.inf
    return TURNS_TO_STAND[model.stance] + max(0.0, inches) / (game[ACTIONS] * model.profile.move)


def turns_to_reach(game: Game, side: int, spot: Point, within: float = 1.0) -> float:
    """For whichever of the side's models would be there first."""
    least = NEVER
    for model in sorted(game.state.on_table(side), key=lambda each: each.distance_to(spot)):
        if turns_to_walk(game, model, model.distance_to(spot) - within) < least:  # a route is never shorter
            least = min(least, _turns_to_get_to(game, model, spot, within))
    return least


def _turns_to_get_to(game: Game, model: Model, spot: Point, within: float) -> float:
    """By the way that it would walk, until its base is that near."""
    return turns_to_walk(game, model, inches_to(walker_of(game, model), model.at, spot) - model.radius - within)


def easiest(turns: Iterable[float], count: int | None) -> float:
    """The sum of so many of the least. With no count, of them all."""
    return sum(sorted(turns)[:count])


def on_the_table(game: Game, ids: Iterable[str]) -> list[Model]:
    """Those of these models that are there."""
    return [game.models[name] for name in ids if game.models[name].on_table]
