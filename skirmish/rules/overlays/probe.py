"""One model tried at every spot of a lattice at once, by the same kernels that judge a real table."""

import math
from functools import cached_property, lru_cache

import numpy as np

from skirmish.engine.armoury import Profile
from skirmish.engine.battlefield import Battlefield, Doors
from skirmish.engine.game import Game
from skirmish.engine.scenario import MM
from skirmish.engine.state import Model, Stance
from skirmish.geometry.jit import Floats, Ints, Records
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.relief import FLAT, Statures
from skirmish.geometry.shapes import SLACK, Disc, Point
from skirmish.geometry.sightlines import shares_on_lattice
from skirmish.rules.core.movement import can_stop
from skirmish.rules.light.lighting import Cause, fullness, light_up
from skirmish.rules.light.sight import look_at
from skirmish.rules.light.survey import survey

STEP = 0.25
MOST_SPOTS = 45_000
MOST_LINES = 3_000_000
STRANGER = Profile("stranger", move=5, dexterity=4, constitution=5, attacks=1, wounds=1, resolve=4)


def with_stranger(game: Game, side: int) -> tuple[Game, Model]:
    """The table with one more model of that side: on a 25 mm base, with no gear, and listed last."""
    game = game.copy()
    game.models[""] = Model("", "a model", side, STRANGER, 25 * MM / 2, (-100.0, -100.0), 1, 0)
    return game, game.models[""]


class Probe:
    """The model is lifted off the table, and a copy of it stands at each spot."""

    def __init__(self, game: Game, model: Model, step: float = STEP) -> None:
        whole = survey(game)
        self.model = model
        self.without = game.copy()
        self.without.models[model.id].stance = Stance.RESERVE
        self.game = game
        self.seen = survey(self.without)
        self.row = whole.order[model.id]
        most = min(MOST_SPOTS, MOST_LINES / (len(whole.figures) + len(whole.sources)))
        self.lattice = _lattice(game.scenario.table, step, most)
        self._table = game.battlefield, game.state.open_doors, self.lattice, model.radius
        self.free = _room(*self._table) & can_stop(game, model, self.lattice.spots)
        self._view = *self._table, game.hooks.statures
        figure = whole.figures[self.row : self.row + 1].copy()
        own = whole.sources[whole.sources["bearer"] == self.row]
        self._own_reach = _reaches(own).max(initial=-1.0)
        self.lights_itself = bool(self._own_reach >= 0)
        if self.lights_itself and not figure["glow"][0]:
            is_dazzling = any(max(source["halo"], source["bright"]) >= 0 for source in own)
            figure["glow"] = Cause.HALO if is_dazzling else Cause.PLACE
        figure["side"] = -1
        self._figures = np.repeat(figure, len(self.lattice))
        self._figures["x"], self._figures["y"] = self.lattice.spots.T

    @cached_property
    def lit(self) -> Records:
        """By spot. Only the level, the grade and whether it is exposed are as a real model's would be."""
        seen = self.seen
        sources = self.seen.sources.copy()
        sources["full_beyond"] = fullness(seen.figures, sources, seen.lighting, self.model.side, self.row)
        sources["places"] = len(self.lattice)
        sources["bearer"] = -1
        lines = np.zeros((len(sources), len(self.lattice)), np.bool_)
        eyes = sources[["x", "y", "radius"]].tolist()
        for line, eye, reach in zip(lines, eyes, _reaches(sources).tolist(), strict=True):
            line[_shown(*self._view, eye, reach, True)[0]] = True
        return light_up(self._figures, sources, lines, *seen.ambience, self.game.optics)

    def seen_by(self, enemy: Model, reach: float = math.inf) -> tuple[Ints, Records]:
        """The spots within that reach to which it has a line, and its sight of the model at each."""
        near, shown = _shown(*self._view, (*enemy.at, enemy.radius), reach, False)
        row = self.seen.order[enemy.id]
        looker = self.seen.figures[row : row + 1], self.seen.lighting[row : row + 1]
        sights = look_at(*looker, self._figures, self.lit, near, shown, self.seen.screens, self.game.optics)
        if not self.lights_itself:
            return near, sights
        # A dim light leaves its bearer a save, but may light the enemy, who then sees better.
        lights_it = ~self.lit["exposed"][near] & (sights["distance"] <= self._own_reach + SLACK)
        if lights_it.any():
            whole = survey(self.game)
            spots = self.lattice.spots[near[lights_it]]
            sights[lights_it] = whole.outlook(self.model, spots).sights[:, whole.order[enemy.id], self.row]
        return near, sights

    def past_the_walls(self, enemy: Model) -> Ints:
        """The spots to which it would have a line, if all that has a height were taken away."""
        return _shown(*self._table, None, (*enemy.at, enemy.radius), math.inf, False)[0]


def _reaches(sources: Records) -> Floats:
    return np.asarray(np.max([sources[kind] for kind in ("halo", "bright", "dim", "place_reach")], axis=0))


@lru_cache(4)
def _lattice(table: Point, step: float, most: float) -> Lattice:
    return Lattice.over((0, 0, *table), step, most)


@lru_cache(4)
def _room(battlefield: Battlefield, doors: Doors, lattice: Lattice, radius: float) -> Records:
    return battlefield.has_room(doors, lattice.spots, radius)


@lru_cache(4)
def _feet(battlefield: Battlefield, lattice: Lattice) -> Floats:
    return battlefield.heights.at_each(lattice.spots).reshape(lattice.shape)


@lru_cache(256)  # so that a drag looks again only from what moves
def _shown(
    battlefield: Battlefield, doors: Doors, lattice: Lattice, radius: float, statures: Statures | None, eye: Disc,
    reach: float, roughly: bool,
) -> tuple[Ints, Floats]:  # fmt: skip
    """`reach` is from the edge of the eye's base to that of the model's. With no statures, heights are left out."""
    cells = lattice.step, _room(battlefield, doors, lattice, radius).reshape(lattice.shape), _feet(battlefield, lattice)
    x, y, base = map(float, eye)
    mesh = battlefield.mesh(doors)
    relief = battlefield.relief(doors, statures) if statures else FLAT
    return shares_on_lattice(mesh, relief, (x, y, base), base + reach + radius + 0.01, radius, *cells, roughly)
