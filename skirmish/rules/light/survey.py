"""The light and sight on a table at one moment. Everything else asks here."""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from skirmish.engine.battlefield import Battlefield, Doors, Terrain
from skirmish.engine.game import Game, remembered
from skirmish.engine.light import Grade, Lit, Optics, Result
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats, Records
from skirmish.geometry.sightlines import shares
from skirmish.rules.light.lighting import FIGURE, NOWHERE, SOURCE, Cause, light_up
from skirmish.rules.light.sight import Screens, Sight, look_from_spots, look_round, try_spots

ON_FIRE, SNEAKING = "on fire", "sneaking"
GRADES = tuple(Grade)
Row = tuple[float, ...]


class Outlook(NamedTuple):
    """Arrays by spot, then by model in the survey's order."""

    lit: Records
    sights: Records  # by looker and target; between friends, only the distance is true


@remembered
def survey(game: Game) -> "Survey":
    state, optics = game.state, game.hooks.optics
    models = state.on_table()
    order = {model.id: n for n, model in enumerate(models)}
    carried: list[tuple[Row, str]] = []
    loose: list[tuple[Row, str]] = []
    flashing, reaches = set(), game.hooks.reaches
    for item in state.items.values():
        if not item.lit:
            continue
        if item.bearer is None:
            loose.append(((*item.at, 0.0, *reaches[item.gear.name], item.heading, math.inf, -1), item.id))
        elif (n := order.get(item.bearer)) is not None:
            carried.append(
                ((*models[n].at, models[n].radius, *reaches[item.gear.name], item.heading, math.inf, n), item.id)
            )
            if item.has("battery"):
                flashing.add(item.bearer)
    carried.sort(key=lambda source: source[0][-1])
    figures = [
        (
            *model.at,
            model.radius,
            math.inf if "darkvision" in model.profile.traits else NOWHERE,
            optics.close if SNEAKING in model.marks else math.inf,
            model.side,
            Cause.FLASHLIGHT if model.id in flashing else Cause.BURNING if ON_FIRE in model.marks else 0,
        )
        for model in models
    ]
    sources, names = zip(*carried, *loose, strict=True) if carried or loose else ((), ())
    table = game.battlefield, state.open_doors, int(state.light), optics
    return _survey(*table, tuple(figures), sources, tuple(order), names)


class Survey:
    def __init__(
        self,
        battlefield: Battlefield,
        doors: Doors,
        level: int,
        optics: Optics,
        figures: tuple[Row, ...],
        sources: tuple[Row, ...],
        model_ids: tuple[str, ...],
        source_ids: tuple[str, ...],
    ) -> None:
        self.model_ids, self.source_ids = model_ids, source_ids
        self.order = {name: n for n, name in enumerate(model_ids)}
        self._mesh, self._optics = battlefield.mesh(doors), optics
        self.ambience = *battlefield.zones, level
        kinds = Terrain.WINDOW, Terrain.LOW_WALL, Terrain.FOLIAGE
        windows, low_walls, foliage = map(battlefield.areas, kinds)
        self.screens = Screens(windows, low_walls, foliage, battlefield.raised)
        self.figures, self.sources = np.array(list(figures), FIGURE), np.array(list(sources), SOURCE)
        self._eyes = np.array([row[:3] for row in figures + sources], float).reshape(-1, 3)
        self.bases = self._eyes[: len(figures)]
        self._lines = shares(self._mesh, self._eyes[len(figures) :], self.bases)
        self.lighting = light_up(self.figures, self.sources, self._lines, *self.ambience, optics)
        self._lit_rows = self.lighting.tolist()
        self._sights: dict[int, Records] = {}

    def lit(self, model: Model) -> Lit:
        return Lit(*self._lit_rows[self.order[model.id]])

    def grade(self, model: Model) -> Grade:
        return GRADES[int(self._lit_rows[self.order[model.id]][0])]

    def grades(self) -> dict[str, int]:
        return {name: row[0] for name, row in zip(self.model_ids, self._lit_rows, strict=True)}

    @cached_property
    def _shown(self) -> Floats:
        return shares(self._mesh, self.bases, self.bases)

    @cached_property
    def now(self) -> Outlook:
        """The table as it stands, as an outlook with one spot."""
        sights = look_round(self.figures, self.lighting, 0, self._shown, self.screens, self._optics)
        return Outlook(self.lighting[None], sights[None])

    def sights(self, looker: Model) -> Records:
        a = self.order[looker.id]
        if a not in self._sights:
            shown = shares(self._mesh, self._eyes[a : a + 1], self.bases)
            self._sights[a] = look_round(self.figures, self.lighting, a, shown, self.screens, self._optics)[0]
        return self._sights[a]

    def sight(self, looker: Model, target: Model) -> Sight:
        return Sight(*self.sights(looker)[self.order[target.id]].item())

    def has_line(self, looker: Model, target: Model) -> bool:
        return self.sight(looker, target).result != Result.BLOCKED

    def sees(self, looker: Model, target: Model) -> bool:
        return self.sight(looker, target).result < Result.HIDDEN

    def places_taken(self, source: int, side: int) -> int:
        return int(np.count_nonzero((self.lighting["place_source"] == source) & (self.figures["side"] == side)))

    def lit_at(self, mover: Model, spots: Floats) -> Records:
        """Who would be lit with this model, and any light that it bears, at each spot."""
        bases = _bases_at(spots, mover)
        return self._try(mover, bases, shares(self._mesh, bases, self.bases))

    def outlook(self, mover: Model, spots: Floats) -> Outlook:
        """That, and who would then see whom."""
        bases = _bases_at(spots, mover)
        enemies, shown_to = self.figures["side"] != mover.side, np.zeros((len(self.bases), len(bases)))
        shown_to[enemies] = shares(self._mesh, self.bases[enemies], bases)
        shown = shown_to, shares(self._mesh, bases, self.bases)
        lit = self._try(mover, bases, shown[1])
        now = self.figures, self.lighting, self.now.sights[0], self._shown
        rules = self.screens, self._optics
        return Outlook(lit, look_from_spots(*now, self.order[mover.id], bases, lit, *shown, *rules))

    def _try(self, mover: Model, bases: Floats, shown_from: Floats) -> Records:
        shown_to = shares(self._mesh, self._eyes[len(self.bases) :], bases)
        table = self.figures, self.sources, self._lines
        return try_spots(*table, self.order[mover.id], bases, shown_to, shown_from, *self.ambience, self._optics)


def _bases_at(spots: Floats, model: Model) -> Floats:
    bases = np.empty((len(spots), 3))
    bases[:, :2], bases[:, 2] = spots, model.radius
    return bases


# The key is all that a survey depends on, so a kept one is never stale.
_survey = lru_cache(64)(Survey)
