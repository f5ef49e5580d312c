"""Models on fire."""

from dataclasses import dataclass

from skirmish.engine.actions import PlainAction
from skirmish.engine.attacks import Attack
from skirmish.engine.events import Acted
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import verbs
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.checks import flat, passes
from skirmish.rules.core.settings import CATCH_FIRE_ON, FIRE_DAMAGE, PUT_OUT_ON
from skirmish.rules.core.wounding import bare_hit, roll_attack
from skirmish.rules.light.survey import ON_FIRE

CATCH_FIRE = "Catch fire"


def patch_radius(game: Game, item: Item) -> float:
    """Of the ground that the item sets alight, in inches. Zero for any but a burning patch."""
    return game.hooks.reaches[item.gear.name].patch if item.lit else 0.0


def catch_from_hit(game: Game, model: Model, attack: Attack) -> None:
    """A model that is hit by something fiery rolls to see if it catches."""
    if "fire" in attack.traits and ON_FIRE not in model.marks:
        check = flat(game, model, CATCH_FIRE, game[CATCH_FIRE_ON])
        if passes(game, model, check, say("{} catches fire.", model), "The flames do not take."):
            mark(game, model, ON_FIRE)


def burn(game: Game) -> None:
    """As a side's turn starts, each of its models that is on fire takes a hit."""
    for model in game.state.on_table(game.state.turn.side):
        if ON_FIRE in model.marks:
            game.tell(Acted(say("{} burns.", model), model.id))
            roll_attack(game, model, model, bare_hit(model, game[FIRE_DAMAGE]))


@dataclass(frozen=True)
class BeatFlames(PlainAction):
    """Try to stop burning."""

    verb = verbs.RECOVER
    purpose = Purpose.CORE

    def label(self, game: Game) -> str:
        return "Beat out the flames"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        return None if ON_FIRE in model.marks else f"{model.name} is not on fire."

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        check = flat(game, model, "Put out", game[PUT_OUT_ON])
        if passes(game, model, check, say("{} beats out the flames.", model), say("{} is still alight.", model)):
            unmark(game, model, ON_FIRE)
