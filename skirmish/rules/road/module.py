"""Attaches the road's conditions to the hooks."""

from collections.abc import Iterator
from dataclasses import replace

from skirmish.engine.armoury import Profile
from skirmish.engine.attacks import Fighter
from skirmish.engine.dice import Modifier
from skirmish.engine.events import Event, Rolled
from skirmish.engine.game import Game
from skirmish.engine.hooks import Gauge, Hooks
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.engine.state import Model
from skirmish.home import tables
from skirmish.rules.core.changes import unmark
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.resolve import RALLY, RESOLVE
from skirmish.rules.core.shooting import AIMING, Shoot
from skirmish.rules.core.wounding import TO_WOUND
from skirmish.rules.darkest_outcome.hands import Take
from skirmish.rules.darkest_outcome.sneak import SNEAK
from skirmish.rules.darkest_outcome.weird import WEIRD
from skirmish.rules.gloom.darkness import NEED_SIGHT
from skirmish.rules.light.survey import SNEAKING
from skirmish.rules.module import Module
from skirmish.rules.road import settings

STRESS = "Stress"
CONDITIONS = tables("road")["conditions"]
BURDENED, HAGGARD, LIGHT_WOUND, SERIOUS_WOUND, EMPTY_HANDED, DIRTY_SURPRISE, FED_DEVILS, PERFECT_SPOT, COATED = (
    CONDITIONS
)


def install(hooks: Hooks, scenario: Scenario) -> None:
    """Stress, and the conditions that a model brings to a battle from the road."""
    hooks.gauges.append(_stress)
    hooks.profiles.append(_burdened)
    hooks.modifiers.append(_modifiers)
    hooks.fighters.append(_fighter)
    hooks.burdens.add(STRESS)
    hooks.set_up.append(_break_camp)
    hooks.turn_starts.append(_snipe)
    hooks.reacts.append(_use_up)


def _stress(game: Game, model: Model) -> Gauge | None:
    return Gauge(STRESS, model.counts[STRESS], game[settings.BREAKING_POINT]) if STRESS in model.counts else None


def _burdened(model: Model, profile: Profile) -> Profile:
    return replace(profile, move=profile.move / 2) if BURDENED in model.marks else profile


def _modifiers(game: Game, model: Model, rule: str) -> Iterator[Modifier]:
    marks = model.marks
    if rule == "Catch fire":  # the one roll that a model would rather fail
        return
    if HAGGARD in marks:
        yield Modifier(-1, HAGGARD)
    if SERIOUS_WOUND in marks and rule in (*NEED_SIGHT, SNEAK):
        yield Modifier(-1, SERIOUS_WOUND)
    elif LIGHT_WOUND in marks and rule == FIGHT:
        yield Modifier(-1, LIGHT_WOUND)
    if COATED in marks and rule == TO_WOUND:
        yield Modifier(1, COATED)
    if rule in (RESOLVE, RALLY) and (strain := model.counts.get(STRESS, 0) // game[settings.STRESS_STEP]):
        yield Modifier(-strain, STRESS)
    workers = (friend for friend in game.state.friends(model) if (friend.id, WEIRD) in game.state.turn.tally)
    if rule == RESOLVE and any(FED_DEVILS in friend.marks for friend in workers):
        yield Modifier(1, FED_DEVILS)


def _fighter(game: Game, model: Model, foe: Model, fighter: Fighter) -> Fighter:
    if fighter.priority and BURDENED in model.marks:
        return fighter._replace(priority=0)
    if fighter.priority and DIRTY_SURPRISE in foe.marks and BURDENED not in foe.marks:
        return fighter._replace(priority=-1, modifiers=(*fighter.modifiers, Modifier(0, DIRTY_SURPRISE)))
    return fighter


def _break_camp(game: Game) -> None:
    """Where the rules do not count hands, there are none to be empty."""
    for model in game.models.values():
        if model.marks.pop(EMPTY_HANDED, None) and Take in game.hooks.actions:
            for item in game.state.carried(model):
                if item.gear.hands:
                    item.held = item.lit = False
        if PERFECT_SPOT in model.marks:
            model.marks[SNEAKING] = 1


def _snipe(game: Game) -> None:
    """At the nearest that it can, as soon as there is an enemy on the table."""
    for model in game.state.on_table():
        if PERFECT_SPOT in model.marks and (enemies := game.state.enemies(model)):
            shots = (Shoot(model.id, enemy.id) for enemy in sorted(enemies, key=model.distance))
            shot = next((shot for shot in shots if not shot.refusal(game)), None)
            words = "has been waiting for this" if shot else "has no shot"
            unmark(game, model, PERFECT_SPOT, say("{} {}.", model, words))
            if shot:
                game.state.turn.tally[model.id, AIMING] = 1
                shot.perform(game)


def _use_up(game: Game, news: list[Event]) -> None:
    rolls = [event for event in news if isinstance(event, Rolled) and event.check and event.model]
    for roll, after in zip(rolls, [*rolls[1:], None], strict=False):
        if roll.rule == WEIRD and roll.faces[0] >= (roll.need or 0):
            unmark(game, game.models[roll.model or ""], FED_DEVILS)
        if after and roll.check and Modifier(0, DIRTY_SURPRISE) in roll.check.modifiers:
            unmark(game, game.models[after.model or ""], DIRTY_SURPRISE)


ROAD = Module(
    "expeditions", settings=settings_in(vars(settings)), install=install, conditions=CONDITIONS, counts=(STRESS,)
)
