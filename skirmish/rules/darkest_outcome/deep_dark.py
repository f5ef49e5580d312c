"""The deep dark: being unlit in utter blackness or total darkness."""

from collections.abc import Iterator

from skirmish.engine.actions import ModelAction
from skirmish.engine.attacks import Fighter
from skirmish.engine.dice import Modifier
from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Level, Lit
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core import checks
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.objectives import Search, Work
from skirmish.rules.core.resolve import RALLY, RESOLVE, keeps_nerve
from skirmish.rules.core.shooting import JAMMED, Ready
from skirmish.rules.darkest_outcome.defend import DEFENDING, Defend, parry
from skirmish.rules.darkest_outcome.settings import (
    BLIND_PENALTY,
    DARK_NERVES,
    DARK_SNEAK,
    DARK_WEIRD,
    SHOOT_FROM_DARKNESS,
)
from skirmish.rules.darkest_outcome.sneak import SNEAK
from skirmish.rules.darkest_outcome.weird import WEIRD
from skirmish.rules.light.survey import survey

SOURCE = "deep dark"
BLIND = "fighting blind"


def is_deep(lit: Lit) -> bool:
    """Whether a model so lit is really in the deep dark, as others see it."""
    return lit.grade == Grade.DARK and lit.level >= Level.UTTER_BLACKNESS


def feels_deep(lit: Lit) -> bool:
    """Whether it is the deep dark to the model's own eyes, which a power may help."""
    return lit.felt == Grade.DARK and lit.level >= Level.UTTER_BLACKNESS


def is_groping(game: Game, model: Model) -> bool:
    """Whether it suffers the deep dark, having no darkvision and no light to see by."""
    return not model.has("darkvision") and feels_deep(survey(game).lit(model))


def no_shooting(game: Game, model: Model, lit: Lit) -> str | None:
    """Why a model so lit cannot shoot, if it is too dark for that."""
    is_too_dark = lit.level == Level.TOTAL_DARKNESS or game[SHOOT_FROM_DARKNESS] == "false"
    if is_too_dark and feels_deep(lit) and not model.has("darkvision"):
        return f"{model.name} is unlit in {Level(lit.level).words}, and cannot see to shoot."
    return None


def modifiers(game: Game, model: Model, rule: str) -> Iterator[Modifier]:
    """The deep dark hinders Resolve and Rally. It helps Weird, and Sneak unless darkvision watches."""
    if rule in (RESOLVE, RALLY) and is_groping(game, model):
        yield Modifier(-game[DARK_NERVES], SOURCE)
    elif rule == WEIRD and is_deep(survey(game).lit(model)):
        yield Modifier(game[DARK_WEIRD], SOURCE)
    elif rule == SNEAK and is_deep(survey(game).lit(model)):
        seen = survey(game)
        watchers = (enemy for enemy in game.state.enemies(model) if enemy.has("darkvision"))
        if not any(seen.has_line(enemy, model) for enemy in watchers):
            yield Modifier(game[DARK_SNEAK], SOURCE)


def no_close_work(game: Game, model: Model, action: ModelAction) -> str | None:
    """Why a groping model cannot Defend, search, work or clear a jam."""
    clears_jam = isinstance(action, Ready) and game.items[action.item].fault == JAMMED
    if not (clears_jam or isinstance(action, Defend | Search | Work)) or not is_groping(game, model):
        return None
    if isinstance(action, Search | Work) and any(item.lit for item in game.state.held(model)):
        marker = game.state.markers.get(action.objective)
        touches = marker and model.distance_to(marker.at) <= SLACK
        return None if touches else "By candlelight, a model must be in base contact to search."
    return f"{model.name} cannot see to do that in the deep dark."


def dread(game: Game, model: Model) -> None:
    """A model that is injured while groping tests Resolve."""
    if is_groping(game, model):
        keeps_nerve(game, model, "at being hurt in the dark", game.state.nearest_enemy(model))


def parry_by_sight(game: Game, model: Model, foe: Model, fighter: Fighter) -> Fighter:
    """A guard that was taken in the light is no use once the light has gone."""
    return fighter if DEFENDING not in foe.marks or is_groping(game, foe) else parry(game, model, foe, fighter)


def fights_blind(game: Game, model: Model, foe: Model) -> bool:
    """Whether it can see neither where it is nor whom it is fighting."""
    return is_groping(game, model) and survey(game).grade(foe) is Grade.DARK


def fight_blind(game: Game, model: Model, foe: Model, fighter: Fighter) -> Fighter:
    """Its side of a fight. If blind, it has one die, no priority and none of its own bonuses."""
    if not fights_blind(game, model, foe):
        return fighter
    own = checks.modifiers(game, model, FIGHT)
    kept = [each for each in fighter.modifiers if each not in own or each.amount + each.edge < 0]
    return fighter._replace(
        dice=1, priority=False, modifiers=(*kept, Modifier(-game[BLIND_PENALTY], BLIND)), is_blind=True
    )
