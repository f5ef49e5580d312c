"""What each model could do to each enemy, from the rules' own odds. One plain model is worth about 1."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from skirmish.engine.attacks import Attack, Fighter, Toughness
from skirmish.engine.game import Game, remembered
from skirmish.engine.light import Grade, Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Item, Marker, Model, Stance
from skirmish.geometry.jit import Floats, Ints, Records
from skirmish.rules.core.fighting import fighter
from skirmish.rules.core.odds import fight_odds
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.settings import FIRE_DAMAGE
from skirmish.rules.core.shooting import guns, with_saves
from skirmish.rules.core.wounding import bare_hit
from skirmish.rules.light.sight import Sight
from skirmish.rules.light.survey import survey

FIT = {Stance.STANDING: 1.0, Stance.FACE_UP: 0.65, Stance.FACE_DOWN: 0.45}  # how much of its worth is left
READINESS = {Stance.STANDING: 1.0, Stance.FACE_UP: 0.4, Stance.FACE_DOWN: 0.1}
NAMED = 1.5
A_BYSTANDER = 0.5
FELLED = 0.55
SCRATCHED = 0.3
TURNS_ALIGHT = 1.7
A_TURN_LOST = 0.15
NEVER = len(Level)  # darker than any level


class Matchups(NamedTuple):
    """What each attack would be worth. By attacker and target, in the survey's order."""

    shots: Floats  # then by cover save and darkness save
    charges: Floats
    met_charges: Floats  # if the target gets its shot in first
    hostile: Records
    ranges: Floats  # by attacker
    moves: Floats
    worths: Floats
    sides: Ints
    followers: Ints
    too_dark: Ints  # the first level from which it cannot shoot while unlit
    meets_from: Ints  # and from which, while lit, it shoots at a charger
    close: float
    actions: int  # of a nominated model
    side_count: int
    all_act: bool  # in each of their side's turns


def is_courier(game: Game, model: Model) -> bool:
    """Whether it carries an objective, or an item that holds tokens."""
    return model.id in _couriers(game)


@remembered
def _couriers(game: Game) -> set[str | None]:
    things: list[Item | Marker] = [*game.state.markers.values(), *(item for item in game.items.values() if item.holds)]
    return {thing.bearer for thing in things}


@remembered
def worth(game: Game, model: Model) -> float:
    """What losing the model would cost its side: more for its BP, as a courier, and if a goal names it."""
    is_named = model.id in _named_by_goals(game.scenario)
    return 0.6 + 0.13 * game.scenario.recruits[model.id].bp + 0.8 * is_courier(game, model) + NAMED * is_named


def concern(game: Game, enemy: Model) -> float:
    """How much harm to it counts. Less, if its side plays itself and cannot win, while there is one that can."""
    return A_BYSTANDER if len(game.scenario.players) > 1 and enemy.side not in game.scenario.players else 1.0


@lru_cache(8)
def _named_by_goals(scenario: Scenario) -> set[str]:
    return {name for side in scenario.sides for aim in side.aims for name in aim.named_models}


@lru_cache(4096, typed=True)
def _toll(attack: Attack, toughness: Toughness, stance: Stance) -> float:
    removed, felled, scratched = map(float, toughness.harm(attack)[:3])
    return removed * FIT[stance] + felled * max(0.05, FIT[stance] - FELLED) + scratched * SCRATCHED


def toll(game: Game, attack: Attack, target: Model) -> float:
    """What the target's side can expect to lose."""
    return _toll(attack, game.hooks.toughness(game, target), target.stance) * worth(game, target)


@lru_cache(1024, typed=True)
def tolls_by_save(attack: Attack, toughness: Toughness, stance: Stance) -> Floats:
    """The share of a target's worth that a shot takes, by cover save and darkness save."""
    table = np.zeros((7, 7))
    saves = (0, 2, 3, 4, 5, 6)
    for cover in saves:
        for save in saves:
            table[cover, save] = _toll(with_saves(attack, Sight(0, 0, save, 0, cover, 0)), toughness, stance)
    return table


@lru_cache(4096)
def _fight_chances(ours: Fighter, theirs: Fighter) -> tuple[float, float]:
    wins, loses = fight_odds(ours, theirs)
    return float(wins), float(loses)


def fight_value(game: Game, model: Model, foe: Model, priority: bool) -> float:
    """The harm that it can expect to do in one fight, less the harm to itself."""
    done, taken = fight_tolls(game, model, foe, priority)
    return done - taken


def fight_tolls(game: Game, model: Model, foe: Model, priority: bool) -> tuple[float, float]:
    """Those two apart."""
    if foe.stance is Stance.FACE_DOWN:
        return FIT[foe.stance] * worth(game, foe), 0.0
    ours = fighter(game, model, foe, priority)
    theirs = fighter(game, foe, model)
    wins, loses = _fight_chances(ours, theirs)
    return wins * toll(game, ours.blow, foe), loses * toll(game, theirs.blow, model)


def burning_toll(game: Game, model: Model) -> float:
    """It takes a hit in each turn, and spends actions on beating out the flames."""
    return TURNS_ALIGHT * toll(game, bare_hit(model, game[FIRE_DAMAGE]), model) + A_TURN_LOST * worth(game, model)


def after_running_into(game: Game, attack: Attack, model: Model, value: float) -> float:
    """What a charge of that value comes to, if the charger must first get past the attack."""
    return _stays_up(attack, game.hooks.toughness(game, model)) * value - toll(game, attack, model)


@lru_cache(1024, typed=True)
def _stays_up(attack: Attack, toughness: Toughness) -> float:
    harm = toughness.harm(attack)
    return float(1 - harm.removed - harm.felled)


def light_limits(game: Game, model: Model) -> tuple[int, int]:
    """Its `too_dark` and `meets_from`, as the rules give them."""
    gun = ready_gun(game, model)
    sees_charge = game.hooks.sees_charge
    if not gun or gun.has("cone"):
        return NEVER, NEVER
    here = survey(game).lit(model)
    dark = [here._replace(level=level, grade=Grade.DARK, felt=Grade.DARK) for level in Level]
    dim = [here._replace(level=level, grade=Grade.DIM, felt=Grade.DIM) for level in Level]
    stopped = (lit.level for lit in dark if any(stops(game, model, lit) for stops in game.hooks.stops_shot))
    is_steady = model.standing and not shaken(model)
    meeting = (lit.level for lit in dim if is_steady and sees_charge and sees_charge(game, model, lit))
    return next(stopped, NEVER), next(meeting, NEVER)


@remembered
def ready_gun(game: Game, model: Model) -> Item | None:
    """The working gun in its hands with the longest range, if there is one."""
    usable = (gun for gun in guns(game, model) if gun.held and not gun.fault)
    return max(usable, key=lambda gun: gun.gear.weapon.range if gun.gear.weapon else 0, default=None)


def health_of(game: Game, model: Model) -> float:
    """From 0 to about 1, with its armour."""
    points = game.hooks.health(game, model)
    return (1 + points.now + model.armour) / (1 + points.most)
