"""Leaving the table by an edge."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from skirmish.engine.actions import PlainAction
from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.geometry.jit import Floats
from skirmish.geometry.paths import NO_BASES, Route
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core import verbs
from skirmish.rules.core.aims import present_aims
from skirmish.rules.core.changes import set_stance
from skirmish.rules.core.movement import (
    Move,
    breaks_away,
    free_spots,
    pathfinder,
    preview_route,
    reachable,
    search_limit,
    travel,
)
from skirmish.rules.core.places import EDGES
from skirmish.rules.core.spots import points

ALONG_THE_EDGE = 0.75  # inches between the spots at which to look for a way out
WORTH_A_DETOUR = 1.0  # inches that a farther way out must save
WAYS_OUT_TRIED = 6  # each takes a search, which is slow on a huge table
ANY_EDGE = "any"
LEFT_BY = "left by edge"


def exits(game: Game, side: int) -> list[str]:
    """The edges that the side's goals let it leave by."""
    return list(dict.fromkeys(edge for aim in present_aims(game, side) for edge in edges_meant(aim.exit)))


def edges_meant(edge: str | None) -> tuple[str, ...]:
    """All four for `any`."""
    return EDGES if edge == ANY_EDGE else tuple(filter(None, [edge]))


def edge_words(edge: str) -> str:
    """As "the west edge", or "any edge"."""
    return "any edge" if edge == ANY_EDGE else f"the {edge} edge"


def edges_for(game: Game, model: Model) -> list[str]:
    """Those of its side, and of any ally or rescuer whose goal is to get it out."""
    others = (aim for side in model.peace if side != model.side for aim in present_aims(game, side))
    return [
        *exits(game, model.side),
        *(edge for aim in others if model.id in aim.named_models for edge in edges_meant(aim.exit)),
    ]


def has_left_by(game: Game, model: Model, edge: str) -> bool:
    """Whether it has escaped, and not by some other edge."""
    left_by = game.state.tally.get((model.id, LEFT_BY))
    return model.stance is Stance.ESCAPED and (left_by is None or EDGES[left_by % len(EDGES)] in edges_meant(edge))


def along_edge(game: Game, model: Model, edge: str, offsets: Floats) -> Floats:
    """Spots where the base touches that edge, at these distances from abreast of the model."""
    axis = int(edge in ("north", "south"))
    spots = np.empty((len(offsets), 2))
    spots[:, axis] = model.radius if edge in ("north", "west") else game.scenario.table[axis] - model.radius
    spots[:, 1 - axis] = model.at[1 - axis] + offsets
    return spots


def way_out(game: Game, model: Model, edge: str, opened: Doors | None = None) -> Point | None:
    """The spot on that edge that it can walk to soonest, with those doors open. Failing that, the nearest with room."""
    steps = math.ceil(max(game.scenario.table) / ALONG_THE_EDGE)
    offsets = np.arange(-steps, steps + 1, dtype=np.float64) * ALONG_THE_EDGE
    spots = free_spots(game, model, np.vstack([along_edge(game, model, each, offsets) for each in edges_meant(edge)]))
    nearest_first = sorted(points(spots), key=lambda spot: math.dist(spot, model.at))
    paths = pathfinder(game, model, opened)
    unsealed = (spot for spot in nearest_first if paths.regions.are_joined(model.at, spot))
    routes = (paths.any_route(model.at, spot, NO_BASES, search_limit(model, spot)) for spot in unsealed)
    best = next(filter(None, routes), None)
    if not best:
        return next(iter(nearest_first), None)
    rivals = [spot for spot in nearest_first if math.dist(spot, model.at) < best.cost - WORTH_A_DETOUR]
    for spot in rivals[:: -max(1, len(rivals) // WAYS_OUT_TRIED)]:
        best = paths.route(model.at, spot, limit=best.cost - WORTH_A_DETOUR) or best
    return best.path[-1]


def gap_to(game: Game, model: Model, edge: str) -> float:
    """From its base to that edge, as the crow flies."""
    return math.dist(model.at, along_edge(game, model, edge, np.zeros(1))[0])


@dataclass(frozen=True)
class Escape(PlainAction):
    """A Move that ends at the side's edge, and leaves the table."""

    verb = verbs.USE
    purpose = Purpose.CORE

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id),) if edges_for(game, model) else ()

    def route(self, game: Game) -> Route | None:
        """The cheapest way to an edge that it may leave by. None if that is over one Move."""
        model = game.models[self.model]
        move = model.profile.move
        edges = [edge for edge in edges_for(game, model) if gap_to(game, model, edge) <= move + SLACK]
        if not edges:
            return None
        spots = np.vstack([along_edge(game, model, edge, np.linspace(-1, 1, 21) * move) for edge in edges])
        costs = reachable(game, model, spots, move)
        if costs.min(initial=math.inf) == math.inf:
            return None
        x, y = spots[costs.argmin()].tolist()
        return Move(model.id, (x, y)).route(game, move)

    def refusal(self, game: Game) -> str | None:
        edges = " or ".join(dict.fromkeys(edges_for(game, game.models[self.model])))
        if not edges:
            return "This side has no edge to leave by."
        return None if self.route(game) else f"The {edges} edge is more than one Move away."

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        route = self.route(game.known)
        assert route
        if breaks_away(game, model):
            travel(game, model, route.path, "runs for the edge,")
            if model.standing and model.at == route.path[-1]:
                edge = min(edges_for(game, model), key=lambda edge: gap_to(game, model, edge))
                game.state.tally[model.id, LEFT_BY] = EDGES.index(edge)
                set_stance(game, model, Stance.ESCAPED, say("{} escapes.", model))

    def preview(self, game: Game) -> Preview:
        route = self.route(game)
        assert route
        return preview_route(game, self, route)
