"""The patch of fire where a lit lantern breaks."""

import math
from itertools import pairwise

import shapely

from skirmish.engine.dice import Check
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.outcomes import Hazard
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model
from skirmish.engine.wording import counted
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.changes import mark, tell_item
from skirmish.rules.core.checks import dexterity, passes
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.fire import patch_radius
from skirmish.rules.darkest_outcome.settings import PATCH_DIE, PATCH_EXTRA
from skirmish.rules.light.survey import ON_FIRE

OIL = "burning-oil"
DODGE = "Dodge the flames"


def oil_from(game: Game, lantern: Item) -> Item:
    """A burning patch where the lantern lies. It is not yet on the table."""
    return Item(f"{lantern.id}/oil", game.scenario.armoury.gear[OIL], at=lantern.at, lit=True)


def spill(game: Game, thrower: Model, lantern: Item) -> None:
    """Put the patch on the table and roll for how long it burns. Whoever is in it must dodge."""
    patch = oil_from(game, lantern)
    sides = game[PATCH_DIE]
    extra = game[PATCH_EXTRA]
    (face,) = game.roll("Burning oil", thrower, sides=sides)
    text = f"The oil will burn for {counted(face + extra, 'round')}."
    game.tell(Rolled(text, thrower.id, "Burning oil", (face,), f"d{sides} + {extra}", sides=sides))
    patch.burns = game.state.turns_a_round * (face + extra)
    game.items[patch.id] = patch
    tell_item(game, patch)
    for model, _ in in_the_flames(game, patch):
        _dodge(game, model)


def in_the_flames(game: Game, patch: Item) -> list[Hazard]:
    """Those whom a new patch could set alight, each with its test to dodge."""
    exposed = (model for model in game.state.on_table() if ON_FIRE not in model.marks and patch_radius(game, patch))
    return [
        Hazard(model, dexterity(game, model, DODGE)) for model in exposed if is_in_patch(game, model, model.at, patch)
    ]


def is_in_patch(game: Game, model: Model, at: Point, patch: Item) -> bool:
    """Whether its base would touch the flames at that spot, with no wall between."""
    near = math.dist(at, patch.at) <= patch_radius(game, patch) + model.radius + SLACK
    return near and is_open_between(game, patch.at, at)


def risk(game: Game, model: Model, journey: Journey) -> Check | None:
    """The test to dodge, if the move enters a patch that it did not start in."""
    if ON_FIRE in model.marks:
        return None
    for patch in game.items.values():
        if patch.lit and patch_radius(game, patch) and not is_in_patch(game, model, journey.path[0], patch):
            for leg in pairwise(journey.path):
                (x, y), _ = shapely.shortest_line(shapely.LineString(leg), shapely.Point(patch.at)).coords
                if is_in_patch(game, model, (x, y), patch):
                    return dexterity(game, model, DODGE)
    return None


def enter(game: Game, model: Model, journey: Journey) -> None:
    """After a move into burning oil, the model dodges or catches fire."""
    if risk(game, model, journey):
        _dodge(game, model)


def _dodge(game: Game, model: Model) -> None:
    texts = say("{} dodges the flames.", model), say("{} catches fire.", model)
    if ON_FIRE not in model.marks and not passes(game, model, dexterity(game, model, DODGE), *texts):
        mark(game, model, ON_FIRE)
