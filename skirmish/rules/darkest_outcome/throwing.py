"""Throwing torches, lanterns and sunsticks."""

import math
from dataclasses import dataclass

from skirmish.engine.actions import ItemAction
from skirmish.engine.battlefield import Terrain
from skirmish.engine.dice import Check
from skirmish.engine.events import Rolled, Thrown
from skirmish.engine.game import Game
from skirmish.engine.state import Item, Model
from skirmish.geometry.shapes import SLACK, Point, bearing, towards
from skirmish.rules.core.changes import discard, tell_item
from skirmish.rules.core.checks import dexterity, passes
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.darkest_outcome.burning_oil import oil_from, spill
from skirmish.rules.darkest_outcome.settings import SCATTER_DIE, SNUFFED_ON, THROW_RANGE

SNUFFING = Terrain.PIT, Terrain.FOLIAGE, Terrain.MOSS
CLOCK = 12  # scatter takes its direction from a d12, read as a clock face
REBOUND = 0.1


@dataclass(frozen=True)
class Throw(ItemAction):
    at: Point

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
        return f"Throw the {'unlit ' * (item.has('flame') and not item.lit)}{item.gear.words}"

    def check(self, game: Game) -> Check:
        return dexterity(game, game.models[self.model], "Throw")

    def perform(self, game: Game) -> None:
        model, item, aim = game.models[self.model], game.items[self.item], self.at
        text = f"{model.name} throws the {item.gear.words}"
        if not passes(game, model, self.check(game), f"{text} true.", f"{text} wide."):
            (inches,) = game.roll("Scatter", model, sides=game[SCATTER_DIE])
            game.tell(Rolled(f'It scatters {inches}"...', model.id, "Scatter", (inches,), sides=game[SCATTER_DIE]))
            (hour,) = game.roll("Direction", model, sides=CLOCK)
            game.tell(Rolled(f"...towards {hour} o'clock.", model.id, "Direction", (hour,), sides=CLOCK))
            aim = scattered(aim, inches, hour)
        let_fly(game, model, item, aim)
        game.tell(Thrown("", model.id, item.id, model.at, item.at))
        _land(game, model, item)


def throwable(game: Game, model: Model) -> list[Item]:
    return [item for item in game.state.carried(model) if item.has("cracks") or (item.held and item.has("thrown"))]


def scattered(aim: Point, inches: int, hour: int) -> Point:
    return bearing(aim, math.tau * (hour - 3) / CLOCK, inches)


def landing(game: Game, start: Point, aim: Point) -> Point:
    """Where a throw comes down: at its mark, or just short of a wall or the table's edge."""
    whole = inches = math.dist(start, aim)
    for origin, end, side in zip(start, aim, game.scenario.table, strict=True):
        if not 0 <= end <= side:
            inches = min(inches, whole * ((side if end > side else 0) - origin) / (end - origin))
    inches = game.battlefield.walls(game.state.open_doors).free_run(start, towards(start, aim, inches), 10 * SLACK)
    return aim if inches > whole - SLACK else towards(start, aim, max(0.0, inches - REBOUND))


def let_fly(game: Game, model: Model, item: Item, aim: Point) -> None:
    """Put the item where it lands, before any roll for what happens there."""
    item.bearer, item.held, item.at = None, False, landing(game, model.at, aim)
    item.lit |= item.has("cracks")


def imagine_throw(game: Game, throw: Throw) -> tuple[Game, Item]:
    """A copy of the game in which it has landed on the mark and had the best of luck there."""
    after = game.view()
    item = after.items[throw.item]
    let_fly(after, after.models[throw.model], item, throw.at)
    item.lit &= item.has("unquenchable") or ground_at(game, item.at) is not Terrain.WATER
    if item.has("breaks") and after.items.pop(item.id).lit:
        item = oil_from(after, item)
        after.items[item.id] = item
    return after, item


def ground_at(game: Game, point: Point) -> Terrain | None:
    """The terrain there that can put out a flame."""
    return next((k for k in (Terrain.WATER, *SNUFFING) if game.battlefield.areas(k).at(point, SLACK) >= 0), None)


def _land(game: Game, model: Model, item: Item) -> None:
    ground, name = ground_at(game, item.at), item.gear.words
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
        (face,), out_on = game.roll("Snuffed", model), game[SNUFFED_ON]
        text = f"The {name} lands in the {ground}: it {'burns on' if face > out_on else 'goes out'}."
        game.tell(Rolled(text, model.id, "Snuffed", (face,), f"out on {out_on} or less", out_on + 1))
        item.lit = face > out_on
        tell_item(game, item)
