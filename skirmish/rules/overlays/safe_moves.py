"""Where a model can go this turn without a stumble test."""

from typing import NamedTuple

import numpy as np

from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Lit
from skirmish.engine.state import Model
from skirmish.geometry.jit import Records
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import Point
from skirmish.rules.core.movement import Move, as_far_as, can_stop, pathfinder, reachable
from skirmish.rules.core.settings import ACTIONS
from skirmish.rules.light.survey import Survey, survey
from skirmish.rules.strange_aeons.stumbling import inches_counted, safe_inches

MOST_SPOTS = 3000


class SafeMoves(NamedTuple):
    """By spot of the lattice: the Moves that it takes, and whether they bring a stumble test."""

    lattice: Lattice
    moves: Records  # how many it takes, by the shortest way; none where it cannot get to
    stumbles: Records
    halts: dict[int, Point]  # where the first of two Moves ends


def safe_moves(game: Game, model: Model) -> SafeMoves:
    """As far as two Moves go, or one if it has only one action left."""
    x, y = model.at
    move = model.profile.move
    paths = pathfinder(game, model)
    reach = move * min(2, game.state.turn.actions_left.get(model.id) or game[ACTIONS])
    lattice = Lattice.over((x - reach - 0.1, y - reach - 0.1, x + reach + 0.1, y + reach + 0.1), 0.25, MOST_SPOTS)
    found = SafeMoves(lattice, np.zeros(len(lattice), np.int8), np.zeros(len(lattice), bool), {})
    near = np.flatnonzero(np.isfinite(reachable(game, model, lattice.spots, reach))).tolist()
    routes = {k: route for k in near if (route := Move(model.id, lattice.spot(k)).route(game, reach))}
    halts = {k: paths.cut(route, move * 0.9999)[-1] for k, route in routes.items() if route.cost > move}
    for (k, halt), free in zip(halts.items(), can_stop(game, model, _array(halts)), strict=True):
        found.halts[k] = halt if free else as_far_as(game, model, routes[k], move * 0.9999) or model.at
    seen = survey(game)
    onward = game.copy()
    lit_at_end = _lit_at_each(seen, model, {k: lattice.spot(k) for k in routes})
    lit_at_halt = _lit_at_each(seen, model, found.halts)
    for k, route in routes.items():
        legs = [Journey(route.path, seen.lit(model), lit_at_end[k])]
        if k in found.halts:
            onward.models[model.id].at = found.halts[k]
            between = lit_at_halt[k]
            first = Move(model.id, found.halts[k]).route(game, move)
            if not first or not (second := Move(model.id, lattice.spot(k)).route(onward, move)):
                continue
            legs = [Journey(first.path, seen.lit(model), between), Journey(second.path, between, lit_at_end[k])]
        found.moves[k] = len(legs)
        counted = 0.0
        for leg in legs:
            counted += inches_counted(model, leg)
            found.stumbles[k] |= counted > safe_inches(game, model, leg.before, leg.after)
    return found


def _lit_at_each(seen: Survey, model: Model, spots: dict[int, Point]) -> dict[int, Lit]:
    rows = seen.lit_at(model, _array(spots))[:, seen.order[model.id]].tolist()
    return {k: Lit(*row) for k, row in zip(spots, rows, strict=True)}


def _array(spots: dict[int, Point]) -> Records:
    return np.array(list(spots.values()), float).reshape(-1, 2)
