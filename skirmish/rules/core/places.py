"""Places that a scenario can name: zones, objectives, lights, doors and the table's edges."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model
from skirmish.engine.terrain import Terrain
from skirmish.geometry.shapes import SLACK, Point, Shape
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.settings import HOLD_RANGE

EDGES = "north", "east", "south", "west"
ANYWHERE = "anywhere"
A_RANDOM_EDGE = "a random edge"
EDGE_DEPTH = 1.5  # a model this near an edge is at it


class Place(NamedTuple):
    """Somewhere on the table. A model is in an area if its centre is, and at anything else if it is near."""

    id: str
    name: str
    shape: Shape
    is_area: bool = False
    marker: str | None = None  # the objective that it moves with
    model: str | None = None  # or the model

    def shape_now(self, game: Game) -> Shape | None:
        """None while it is an objective or a model that is not on the table."""
        if self.model:
            model = game.models[self.model]
            return Shape.circle(*model.at, model.radius) if model.on_table else None
        if not self.marker:
            return self.shape
        marker = game.state.markers[self.marker]
        return None if marker.hidden else Shape.circle(*game.state.where(marker), 0)

    def middle(self, game: Game) -> Point | None:
        """A point that is surely within it."""
        shape = self.shape_now(game)
        within = shape.core.representative_point() if shape else None
        return (within.x, within.y) if within else None

    def has(self, game: Game, model: Model, at: Point | None = None) -> bool:
        """Whether the model is there, or would be at that spot."""
        at = at or model.at
        shape = self.shape_now(game)
        if not shape or not shape.comes_within(at, SLACK + (0 if self.is_area else game[HOLD_RANGE] + model.radius)):
            return False
        return len(shape.points) > 1 or self.is_area or is_open_between(game, at, shape.points[0])

    def is_within(self, game: Game, model: Model, inches: float) -> bool:
        """From the edge of its base, whatever lies between."""
        shape = self.shape_now(game)
        return bool(shape and shape.distance(model.at) - model.radius <= inches)

    def nearest_to(self, game: Game, model: Model) -> Point | None:
        """Where that model would best make for."""
        if self.is_area and self.has(game, model):
            return model.at
        if not self.is_area:
            return self.middle(game)
        near = (each for each in game.state.on_table() if self.shape.distance(each.at) <= each.radius + model.radius)
        taken = tuple((each.at, each.radius + model.radius + 0.1) for each in near if each is not model)
        inside = _free_part(self.shape.outline, model.radius, taken)
        if inside.is_empty:
            return self.middle(game)
        _, (x, y) = shapely.shortest_line(shapely.Point(model.at), inside).coords
        return x, y


@lru_cache(256)
def _free_part(area: BaseGeometry, radius: float, taken: tuple[tuple[Point, float], ...]) -> BaseGeometry:
    """Where the centre of a base can stand well inside the area, and outside those discs."""
    discs = [shapely.Point(at).buffer(size, quad_segs=3) for at, size in taken]
    return area.buffer(-radius - 0.2).difference(shapely.union_all(discs))


@lru_cache(8192)
def plain(name: str) -> str:
    """As a phrase would have it: in lower case, with no 'the' and no hyphens."""
    return " ".join(word for word in re.split(r"[\s_-]+", name.casefold().rstrip(".")) if word and word != "the")


def singulars(name: str) -> list[str]:
    """That name, and what it may be the plural or the singular of."""
    name = plain(name)
    return [name, name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name), name + "s"]


def is_among(word: str, *names: str) -> bool:
    """Whether one of the names has that word in it, as "the north brazier" has "braziers"."""
    return any(re.search(rf"\b{re.escape(each)}(\b|\d)", plain(name)) for each in singulars(word) for name in names)


@lru_cache(16)
def places_of(scenario: Scenario) -> list[Place]:
    """Every one that has an id or a name, and then the edges."""
    found = [
        Place(piece.id or piece.called, piece.called, piece.shape, piece.kind not in NOT_AREAS)
        for piece in scenario.terrain
        if piece.id or piece.name
    ]
    found += [Place(each.id, each.name, Shape.circle(*each.at, 0), marker=each.id) for each in scenario.objectives]
    found += [Place(each.id, each.called, Shape.circle(*each.at, 0)) for each in scenario.lights if each.id and each.at]
    width, depth = scenario.table
    strips = (
        (0, 0, width, EDGE_DEPTH),
        (width - EDGE_DEPTH, 0, EDGE_DEPTH, depth),
        (0, depth - EDGE_DEPTH, width, EDGE_DEPTH),
        (0, 0, EDGE_DEPTH, depth),
    )
    edges = zip(EDGES, strips, strict=True)
    return found + [Place(f"{edge} edge", f"the {edge} edge", Shape.rect(*strip), True) for edge, strip in edges]


NOT_AREAS = Terrain.WALL, Terrain.DOOR, Terrain.WINDOW, Terrain.LOW_WALL, Terrain.PIT, Terrain.LADDER


@lru_cache(512)
def places_called(scenario: Scenario, called: str) -> list[Place]:
    """The one of that name, or each of "a or b", or all that "a random stone" could be. Empty if there is none."""
    name = plain(called)
    known = places_of(scenario)
    if exact := [place for place in known if name in (plain(place.id), plain(place.name))]:
        return exact[:1]
    for recruit in scenario.recruits.values():
        if name in (plain(recruit.id), plain(recruit.name)):
            return [Place(recruit.id, recruit.name, Shape.circle(*recruit.at, recruit.radius), model=recruit.id)]
    if name.startswith("somewhere in "):
        return places_called(scenario, name.removeprefix("somewhere in "))
    if name in (ANYWHERE, "random", "a random spot"):
        return [Place(ANYWHERE, "a random spot", Shape.rect(0, 0, *scenario.table), True)]
    if " or " in name:
        each = [places_called(scenario, part) for part in name.split(" or ")]
        return [place for places in each for place in places] if all(each) else []
    if group := re.fullmatch(r"(?:an? random|one of|any|an?) (.+)", name):
        return [place for place in known if is_among(group[1], place.id, place.name)]
    return []


def numbers_in(game: Game, side: int, place: Place) -> tuple[int, int]:
    """Those standing there: of that side with its allies, and of whichever enemy has most."""
    there = Counter(model.side for model in game.state.on_table() if model.standing and place.has(game, model))
    theirs = max((count for other, count in there.items() if other not in game.scenario.allies[side]), default=0)
    return sum(there[ally] for ally in game.scenario.team(side)), theirs
