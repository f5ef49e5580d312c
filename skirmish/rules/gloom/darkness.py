"""The dark itself: it spoils every roll that needs eyes, and snuffs torches."""

from collections.abc import Iterator

from skirmish.engine.dice import Modifier
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.changes import tell_item
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.wounding import TO_HIT
from skirmish.rules.darkest_outcome.burning_oil import DODGE
from skirmish.rules.gloom.settings import GUTTER_ON
from skirmish.rules.light.survey import survey
from skirmish.rules.strange_aeons.stumbling import STUMBLE

GUTTER = "Gutter"
UNLIT = "unlit"
NEED_SIGHT = TO_HIT, FIGHT, STUMBLE, DODGE, "Throw", "Leave a fight"


def modifiers(game: Game, model: Model, rule: str) -> Iterator[Modifier]:
    """Disadvantage on a roll that needs sight, for one in the dark without darkvision."""
    if rule in NEED_SIGHT and not model.has("darkvision") and model.on_table and not survey(game).felt(model):
        yield Modifier(0, UNLIT, -1)


def gutter(game: Game) -> None:
    """Once a round, roll for each torch that burns in utter blackness or total darkness."""
    if not game.state.is_first_turn_of_round:
        return
    zones, levels = game.battlefield.zones
    out_on = game[GUTTER_ON]
    for item in game.items.values():
        bearer = game.models.get(item.bearer or "")
        if not (item.lit and item.has("gutters")) or (bearer and not bearer.on_table):
            continue
        zone = zones.at(game.state.where(item), SLACK)
        if (levels[zone] if zone >= 0 else game.state.light) >= Level.UTTER_BLACKNESS:
            (face,) = game.roll(GUTTER, bearer, sides=20)
            whose = say("{}'s", bearer) if bearer else "A fallen"
            item.lit = face > out_on
            text = "" if item.lit else say("{} {} gutters out.", whose, item.gear.words)
            game.tell(Rolled(text, item.bearer, GUTTER, (face,), f"out on {out_on} or less", out_on + 1, 20))
            if not item.lit:
                tell_item(game, item)
