"""The light and sight on a table at one moment. Everything else asks here."""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple, cast

import numpy as np

from skirmish.engine.battlefield import Battlefield, Doors
from skirmish.engine.game import Game, remembered
from skirmish.engine.heights import standing_on
from skirmish.engine.light import Grade, Lit, Optics, Result
from skirmish.engine.state import Model
from skirmish.engine.terrain import LEAFY, Piece, Terrain
from skirmish.geometry.jit import Floats, Records
from skirmish.geometry.relief import FLAT, Part, Statures, with_tops
from skirmish.geometry.sightlines import shares, shares_past_each
from skirmish.rules.light.lighting import FIGURE, NOWHERE, SOURCE, Cause, light_up
from skirmish.rules.light.sight import Screens, Sight, look_round
from skirmish.rules.light.what_if import light_at_spots, look_between_sides, look_from_spots

ON_FIRE = "on fire"
SNEAKING = "sneaking"
SNEAKS_IN_DIM = "sneaks in dim light"
GRADES = tuple(Grade)
Row = tuple[float, ...]


class Outlook(NamedTuple):
    """Arrays by spot, then by model in the survey's order."""

    lit: Records
    sights: Records  # by looker and target; between friends, only the distance is true


@remembered
def survey(game: Game) -> "Survey":
    """Most actions move nothing, so the last one is kept for as long as it is true."""
    state = game.state
    figures = [(m.at, m.stance, m.side, m.profile, *m.marks) for m in state.models.values()]
    lights = [(i.id, i.gear, i.bearer, i.at, i.heading) for i in state.items.values() if i.lit]
    signature = figures, lights, state.light, state.fog, state.open_doors, *state.models
    if game.surveyed[0] != signature:
        game.surveyed = signature, _survey_afresh(game)
    return cast(Survey, game.surveyed[1])


def _survey_afresh(game: Game) -> "Survey":
    state = game.state
    optics = game.optics
    models = state.on_table()
    order = {model.id: n for n, model in enumerate(models)}
    carried: list[tuple[Row, str]] = []
    loose: list[tuple[Row, str]] = []
    flashing = set()
    reaches = game.hooks.reaches
    for item in state.items.values():
        if not item.lit:
            continue
        if item.bearer is None:
            loose.append(((*item.at, 0.0, *reaches[item.gear.name], item.heading, math.inf, -1), item.id))
        elif (n := order.get(item.bearer)) is not None:
            bearer = models[n]
            carried.append(((*bearer.at, bearer.radius, *reaches[item.gear.name], item.heading, math.inf, n), item.id))
            if item.has("battery"):
                flashing.add(item.bearer)
    carried.sort(key=lambda source: source[0][-1])
    figures: list[Row] = []
    for model in models:
        profile = model.profile
        darkvision = profile.night_sight if "darkvision" in profile.traits else NOWHERE
        unseen_beyond = optics.close if SNEAKING in model.marks else math.inf
        glow = 0
        if model.id in flashing:
            glow = Cause.FLASHLIGHT
        elif ON_FIRE in model.marks:
            glow = Cause.BURNING
        hides_in = SNEAKS_IN_DIM in profile.traits
        x, y = model.at
        figures.append((x, y, model.radius, darkvision, unseen_beyond, model.side, glow, profile.light_shift, hides_in))
    sources, names = zip(*carried, *loose, strict=True) if carried or loose else ((), ())
    table = game.battlefield, state.open_doors, int(state.light), optics, game.hooks.statures
    return _survey(*table, tuple(figures), sources, tuple(order), names)


def shown_grades(game: Game) -> dict[str, Grade]:
    """Each model's light, by its id. A recorded game shows what was recorded."""
    if game.is_recorded:
        return game.state.grades
    return {name: GRADES[grade] for name, grade in survey(game).grades().items()}


class Survey:
    """Who is lit and who sees whom. Get one from `survey`; it is shared, so do not change it."""

    def __init__(
        self,
        battlefield: Battlefield,
        doors: Doors,
        level: int,
        optics: Optics,
        statures: Statures,
        figures: tuple[Row, ...],
        sources: tuple[Row, ...],
        model_ids: tuple[str, ...],
        source_ids: tuple[str, ...],
    ) -> None:
        self.model_ids = model_ids
        self.source_ids = source_ids
        self.order = {name: n for n, name in enumerate(model_ids)}
        self._obstacles = battlefield.mesh(doors), battlefield.relief(doors, statures)
        self._blocks = battlefield.blocks(doors)
        self._optics = optics
        self.ambience = *battlefield.zones, level
        self.screens = _screens(battlefield, statures.screen)
        self.figures = np.array(list(figures), FIGURE)
        self.sources = np.array(list(sources), SOURCE)
        self._eyes = np.array([row[:3] for row in figures + sources], float).reshape(-1, 3)
        self.bases = self._eyes[: len(figures)]
        self._lines = shares(*self._obstacles, self._eyes[len(figures) :], self.bases)
        self.lighting = light_up(self.figures, self.sources, self._lines, *self.ambience, optics)
        self._lit_rows = self.lighting.tolist()
        self._sights: dict[int, Records] = {}

    def lit(self, model: Model) -> Lit:
        """All that is known of how the model stands in the light."""
        return Lit._make(self._lit_rows[self.order[model.id]])

    def grade(self, model: Model) -> Grade:
        """Dark, dim or bright, as others see it."""
        return GRADES[int(self._lit_rows[self.order[model.id]][0])]

    def felt(self, model: Model) -> Grade:
        """The grade that it sees by, which a power may make other than its real one."""
        return GRADES[int(self._lit_rows[self.order[model.id]][-1])]

    def can_hide(self, model: Model) -> bool:
        """Whether it is dark enough there for the model to sneak."""
        brightest = Grade.DIM if model.has(SNEAKS_IN_DIM) else Grade.DARK
        return self.grade(model) <= brightest

    def grades(self) -> dict[str, int]:
        """Of every model on the table, by its id."""
        return {name: row[0] for name, row in zip(self.model_ids, self._lit_rows, strict=True)}

    @cached_property
    def _between_sides(self) -> tuple[Floats, Records]:
        return look_between_sides(*self._obstacles, self._eyes, self.figures, self.lighting, self.screens, self._optics)

    @property
    def now(self) -> Outlook:
        """The table as it stands, as an outlook with one spot."""
        return Outlook(self.lighting[None], self._between_sides[1][None])

    def sights(self, looker: Model) -> Records:
        """From the looker to every model, friend or foe, in the survey's order."""
        a = self.order[looker.id]
        if a not in self._sights:
            shown = shares(*self._obstacles, self._eyes[a : a + 1], self.bases)
            self._sights[a] = look_round(self.figures, self.lighting, a, shown, self.screens, self._optics)[0]
        return self._sights[a]

    def sight(self, looker: Model, target: Model) -> Sight:
        """How well the looker sees the target, and what saves that leaves it."""
        a, b = self.order[looker.id], self.order[target.id]
        is_known = looker.side != target.side and "_between_sides" in vars(self)
        return Sight._make(self._between_sides[1].item(a, b) if is_known else self.sights(looker).item(b))

    def has_line(self, looker: Model, target: Model) -> bool:
        """Whether any of the target's top is in view, however dark it is."""
        return self.sight(looker, target).result != Result.BLOCKED

    def hider(self, looker: Model, target: Model) -> Piece | None:
        """The piece with a height that hides the most of the target, if heights hide more of it than other walls do."""
        if not self._blocks:
            return None
        mesh, relief = self._obstacles
        eye, base = (*looker.at, looker.radius), (*target.at, target.radius)
        rows = np.array([eye], float), np.array([base], float)
        if shares(mesh, relief, *rows).item() >= shares(mesh, FLAT, *rows).item():
            return None
        return self._blocks[shares_past_each(relief, eye, base).argmin()][0]

    def sees(self, looker: Model, target: Model) -> bool:
        """Whether the target is neither blocked nor hidden. It may still have a save."""
        return self.sight(looker, target).result < Result.HIDDEN

    def places_taken(self, source: int, side: int) -> int:
        """How many of the side's models have a place at that light."""
        return int(np.count_nonzero((self.lighting["place_source"] == source) & (self.figures["side"] == side)))

    def lit_at(self, mover: Model, spots: Floats) -> Records:
        """Who would be lit with this model, and any light that it bears, at each spot."""
        table = *self._obstacles, self._eyes, self.figures, self.sources, self._lines
        return light_at_spots(*table, self.order[mover.id], np.ascontiguousarray(spots), *self.ambience, self._optics)

    def outlook(self, mover: Model, spots: Floats) -> Outlook:
        """That, and who would then see whom."""
        lit = self.lit_at(mover, spots)
        now = (self.figures, self.lighting, *self._between_sides)
        moved = self.order[mover.id], np.ascontiguousarray(spots), lit
        mesh, relief = self._obstacles
        return Outlook(lit, look_from_spots(mesh, relief, self._eyes, *now, *moved, self.screens, self._optics))


@lru_cache(8)
def _screens(battlefield: Battlefield, height: float) -> Screens:
    heights = battlefield.heights

    def parts_of(piece: Piece) -> list[Part]:
        if piece.kind in (Terrain.LOW_WALL, Terrain.FOLIAGE):
            return [part for shape in heights.uncovered(piece) for part in standing_on(heights.surfaces, shape, height)]
        return heights.parts_of(piece)

    windows, low_walls, foliage = (
        with_tops([part for piece in battlefield.pieces(*kinds) for part in parts_of(piece)])
        for kinds in ([Terrain.WINDOW], [Terrain.LOW_WALL], LEAFY)
    )
    return Screens(windows, low_walls, foliage, battlefield.raised, heights.packed)


# The key is all that a survey depends on, so a kept one is never stale.
_survey = lru_cache(64)(Survey)
