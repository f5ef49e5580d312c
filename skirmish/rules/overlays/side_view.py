"""The table cut along the line from one model to another, as it would look from the side."""

import math
from typing import NamedTuple

import shapely

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.engine.terrain import LANDMARKS, OPAQUE, Terrain
from skirmish.geometry.relief import stature
from skirmish.geometry.shapes import towards
from skirmish.rules.light.survey import survey

MARGIN = 1.2  # inches shown beyond each model's centre


class Slab(NamedTuple):
    """Where the cut passes through a piece, in inches from the looker's centre."""

    kind: Terrain
    start: float
    end: float
    top: float


class Stander(NamedTuple):
    """A model in the cut."""

    along: float
    radius: float
    foot: float
    head: float
    side: int


class SideView(NamedTuple):
    """`has_line` is the rule's answer, which may have found a way round what the cut passes through."""

    looker: Stander
    target: Stander
    slabs: tuple[Slab, ...]
    has_line: bool


def side_view(game: Game, looker: Model, target: Model) -> SideView | None:
    """None on a table with no heights, where it would tell nothing."""
    field = game.battlefield
    if field.heights.are_absent or looker.at == target.at:
        return None
    apart = math.dist(looker.at, target.at)
    cut = shapely.LineString([towards(looker.at, target.at, inches) for inches in (-MARGIN, apart + MARGIN)])
    pieces = field.pieces(*LANDMARKS, *OPAQUE, opened=game.state.open_doors | field.barred)
    slabs = []
    for piece in (each for each in pieces if cut.intersects(each.shape.outline)):
        for shape, top in field.heights.parts_of(piece):
            for part in shapely.get_parts(cut.intersection(shape.outline)):
                if along := [cut.project(shapely.Point(end)) - MARGIN for end in part.coords]:
                    slabs.append(Slab(piece.kind, min(along), max(along), top))

    def standing(model: Model, along: float) -> Stander:
        foot = field.heights.at(model.at)
        head = foot + stature(game.hooks.statures, model.radius)
        return Stander(along, model.radius, foot, head, model.side)

    return SideView(standing(looker, 0.0), standing(target, apart), tuple(slabs), survey(game).has_line(looker, target))
