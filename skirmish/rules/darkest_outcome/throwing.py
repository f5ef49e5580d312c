"""Throwing torches, lanterns and sunsticks."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from skirmish.engine.actions import AimedItemAction
from skirmish.engine.dice import Check
from skirmish.engine.events import Event, Rolled
from skirmish.engine.game import Game
from skirmish.engine.outcomes import Possibility
from skirmish.engine.previews import Preview, Remark, Tone, percent, title, tone_of_harm
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model, State
from skirmish.engine.terrain import LEAFY, Terrain
from skirmish.engine.verbs import Purpose, Verb
from skirmish.geometry.shapes import SLACK, Point, bearing, towards
from skirmish.rules.core.changes import discard, tell_item
from skirmish.rules.core.checks import chance_of_passing, dexterity, passes
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.ledges import damage_of_fall, is_snuffed_by_falls, jolt
from skirmish.rules.core.odds import chance
from skirmish.rules.core.settings import FALL_SNUFFS_ON
from skirmish.rules.core.spots import ROSE, points
from skirmish.rules.darkest_outcome.burning_oil import in_the_flames, oil_from, spill
from skirmish.rules.darkest_outcome.settings import SCATTER_DIE, SNUFFED_ON, THROW_HEIGHT, THROW_RANGE

SNUFFING = Terrain.PIT, *LEAFY, Terrain.MOSS
CLOCK = 12  # scatter takes its direction from a d12, read as a clock face
REBOUND = 0.1


@dataclass(frozen=True, slots=True)
class Thrown(Event):
    """A light flies through the air."""

    model: str
    item: str
    start: Point
    end: Point

    def fits(self, table: State) -> bool:
        return self.item in table.items


@dataclass(frozen=True)
class Throw(AimedItemAction):
    """Throw a torch, a lantern or a sunstick at a point."""

    verb = Verb("Throw", "T", "throwing-ball", "Throw a light to see by.", "It has no light to throw.", place=60)
    purpose = Purpose.THROW_A_LIGHT

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, item.id, model.at) for item in throwable(game, model))

    def spread(self, game: Game) -> Iterable[Self]:
        return map(self.aimed, points(game.models[self.model].at + ROSE * self.reach(game)))

    def reach(self, game: Game) -> float:
        return game[THROW_RANGE]

    def refusal(self, game: Game) -> str | None:
        model, item = game.models[self.model], game.items[self.item]
        if item not in throwable(game, model):
            return f"{model.name} has no such light ready to throw."
        if foes_in_contact(game, model):
            return f"{model.name} is in a fight."
        if not all(0 <= at <= side for at, side in zip(self.at, game.scenario.table, strict=True)):
            return "That is off the table."
        if model.distance_to(self.at) > game[THROW_RANGE] + SLACK:
            return f'That is {model.distance_to(self.at):.1f}" away, and a throw reaches {game[THROW_RANGE]:g}".'
        return None

    def label(self, game: Game) -> str:
        item = game.items[self.item]
        if item.has("flame") and not item.lit:
            return f"Throw the unlit {item.gear.words}"
        return f"Throw the {item.gear.words}"

    def check(self, game: Game) -> Check:
        """The Dexterity test to land on the mark. On a failure, the throw scatters."""
        return dexterity(game, game.models[self.model], "Throw")

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        item = game.items[self.item]
        aim = self.at
        text = say("{} throws the {}", model, item.gear.words)
        if not passes(game, model, self.check(game), say("{} true.", text), say("{} wide.", text)):
            (inches,) = game.roll("Scatter", model, sides=game[SCATTER_DIE])
            game.tell(Rolled(f'It scatters {inches}"...', model.id, "Scatter", (inches,), sides=game[SCATTER_DIE]))
            (hour,) = game.roll("Direction", model, sides=CLOCK)
            game.tell(Rolled(f"...towards {hour} o'clock.", model.id, "Direction", (hour,), sides=CLOCK))
            aim = scattered(aim, inches, hour)
        let_fly(game, model, item, aim)
        game.tell(Thrown("", model.id, item.id, model.at, item.at))
        _land(game, model, item)

    def outcomes(self, game: Game) -> list[Possibility]:
        after, landed = _on_the_mark(game, self)
        fires = in_the_flames(after, landed) if game.items[self.item].has("breaks") else []
        return [Possibility(chance(self.check(game)), after, fires=tuple(fires))]

    def preview(self, game: Game) -> Preview:
        model = game.models[self.model]
        after, landed = _on_the_mark(game, self)
        die = game[SCATTER_DIE]
        lines = [
            title(self.label(game), f'{model.distance_to(landed.at):.1f}"'),
            chance_of_passing(self.check(game), "On the mark"),
            Remark(f'Otherwise it scatters d{die}"', Tone.ASIDE),
            *self._on_landing(game, after, landed),
        ]
        misses = [scattered(self.at, inches, hour) for inches in range(1, die + 1) for hour in range(CLOCK)]
        scatter = [landing(game, model.at, miss) for miss in misses]
        return Preview(lines, self, after, shows_light=True, landing=landed.at, scatter=scatter)

    def _on_landing(self, game: Game, after: Game, landed: Item) -> Iterable[Remark]:
        thrown = game.items[self.item]
        if math.dist(landed.at, self.at) > 0.01:
            yield Remark("A wall stops it" if game.battlefield.heights.are_absent else "It cannot clear that", Tone.BAD)
        if thrown.has("breaks"):
            yield Remark("It breaks, and the oil burns" if landed.lit else "It breaks", Tone.BAD)
            for caught, dodge in in_the_flames(after, landed):
                tone = tone_of_harm(caught, game.models[self.model])
                yield Remark(f"On the mark, {caught.name} catches fire", tone, percent(1 - chance(dodge)))
        elif thrown.lit and not landed.lit:
            yield Remark("The water puts it out", Tone.BAD)
        elif thrown.lit and (ground := ground_at(game, landed.at)):
            yield Remark(f"In the {ground} it may go out", Tone.BAD, percent(Fraction(game[SNUFFED_ON], 6)))
        is_long = is_a_long_drop(game, game.models[self.model].at, landed.at)
        if is_long and landed.lit and is_snuffed_by_falls(thrown):
            yield Remark("The fall may put it out", Tone.BAD, percent(Fraction(game[FALL_SNUFFS_ON], 6)))


def throwable(game: Game, model: Model) -> list[Item]:
    """Its sunsticks, and whatever it has in hand that can be thrown."""
    return [item for item in game.state.carried(model) if item.has("cracks") or (item.held and item.has("thrown"))]


def scattered(aim: Point, inches: int, hour: int) -> Point:
    """So many inches from the mark, towards that hour of a clock with 12 at the north."""
    return bearing(aim, math.tau * (hour - 3) / CLOCK, inches)


def landing(game: Game, start: Point, aim: Point) -> Point:
    """Where a throw comes down: at its mark, or just short of the table's edge or of what it cannot clear."""
    whole = inches = math.dist(start, aim)
    for origin, end, side in zip(start, aim, game.scenario.table, strict=True):
        if not 0 <= end <= side:
            inches = min(inches, whole * ((side if end > side else 0) - origin) / (end - origin))
    field, doors = game.battlefield, game.state.open_doors
    too_high = field.skyline(doors).higher_than(field.heights.at(start) + game[THROW_HEIGHT])
    inches = too_high.free_run(start, towards(start, aim, inches), 10 * SLACK)
    spot = aim if inches > whole - SLACK else towards(start, aim, max(0.0, inches - REBOUND))
    while spot != start and field.walls(doors).at(spot, 10 * SLACK) >= 0:  # nothing stays on top of a wall
        spot = towards(spot, start, REBOUND) if math.dist(spot, start) > REBOUND else start
    return spot


def is_a_long_drop(game: Game, start: Point, end: Point) -> bool:
    """Whether a light that is thrown from the one to the other falls far enough to be snuffed."""
    heights = game.battlefield.heights
    return bool(damage_of_fall(game, heights.at(start) - heights.at(end)))


def let_fly(game: Game, model: Model, item: Item, aim: Point) -> None:
    """Put the item where it lands, before any roll for what happens there."""
    item.bearer = None
    item.held = False
    item.at = landing(game, model.at, aim)
    if item.has("cracks"):
        item.lit = True


def _on_the_mark(game: Game, throw: Throw) -> tuple[Game, Item]:
    """A copy of the game in which it has landed on the mark and had the best of luck there."""
    after = game.view()
    item = after.items[throw.item]
    let_fly(after, after.models[throw.model], item, throw.at)
    if not item.has("unquenchable") and ground_at(game, item.at) is Terrain.WATER:
        item.lit = False
    if item.has("breaks"):
        del after.items[item.id]
        if item.lit:
            item = oil_from(after, item)
            after.items[item.id] = item
    return after, item


def ground_at(game: Game, point: Point) -> Terrain | None:
    """The terrain there that can put out a flame."""
    for kind in (Terrain.WATER, *SNUFFING):
        if game.battlefield.areas(kind).at(point, SLACK) >= 0:
            return kind
    return None


def _land(game: Game, model: Model, item: Item) -> None:
    ground = ground_at(game, item.at)
    name = item.gear.words
    if is_a_long_drop(game, model.at, item.at):
        jolt(game, model, item)
        if item.id not in game.items:
            return
    if item.has("breaks"):
        discard(game, item, f"The {name} breaks.")
        if item.lit and ground is not Terrain.WATER:
            spill(game, model, item)
    elif not item.lit or item.has("unquenchable") or not ground:
        tell_item(game, item, f"The {name} burns where it lies." if item.lit else f"The {name} lands.")
    elif ground is Terrain.WATER:
        item.lit = False
        tell_item(game, item, f"The {name} lands in water and goes out.")
    else:
        (face,) = game.roll("Snuffed", model)
        out_on = game[SNUFFED_ON]
        text = f"The {name} lands in the {ground}: it {'burns on' if face > out_on else 'goes out'}."
        game.tell(Rolled(text, model.id, "Snuffed", (face,), f"out on {out_on} or less", out_on + 1))
        item.lit = face > out_on
        tell_item(game, item)
