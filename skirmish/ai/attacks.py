"""The attacks that a model could make from where it stands, by the rules' own odds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from skirmish.ai.matchups import after_running_into, fight_value, ready_gun, toll, worth
from skirmish.ai.option import Option, legal, legal_for
from skirmish.engine.actions import ItemAction, ModelAction
from skirmish.engine.attacks import Attack
from skirmish.engine.game import Game, remembered
from skirmish.engine.outcomes import Hazard
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import checks, resolve
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.odds import chance, wound_chance
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.light.survey import survey

SHAKEN = 0.45  # the share of a model's worth that horror takes away
HITTING_A_FRIEND = 1.2  # beside the same harm to an enemy


def enemies_within(game: Game, model: Model, reach: float) -> list[Model]:
    """Those no more than so many inches away, from base edge to base edge, seen or not."""
    return [enemy for gap, enemy in _gaps(game, model) if gap <= reach]


@remembered
def _gaps(game: Game, model: Model) -> list[tuple[float, Model]]:
    return [(model.distance(enemy), enemy) for enemy in game.state.enemies(model)]


def attacks(game: Game, model: Model, targets: list[Model], most: int | None = None) -> Iterator[Option]:
    """With shots at the first so many of the targets that allow one. Charges are apart, since they also move it."""
    for fight in legal(game, model, Fight):
        foe = game.models[fight.target]
        value = fight_value(game, model, foe, False)
        yield Option(fight, value, f"{model.name} has the better of {foe.name}.", 0.6 * value)
    if targets:
        yield from islice(_shots(game, model, targets), most)
    for scare in legal_for(game, model, Purpose.FRIGHTEN):
        (works,) = scare.outcomes(game)
        hurt = sum(cost_of_fright(game, each) for each in works.frights if each.model.opposes(model))
        backlash = sum(cost_of_fright(game, each) for each in works.frights if not each.model.opposes(model))
        why = f"{game.models[scare.subject or model.id].name}'s nerve may break."
        yield Option(scare, float(works.chance) * (hurt - backlash), why)


def _shots(game: Game, model: Model, targets: list[Model]) -> Iterator[Option]:
    gun = ready_gun(game, model)
    if not gun or not gun.gear.weapon:
        return
    near = [enemy for enemy in targets if model.distance(enemy) <= gun.gear.weapon.range]
    for kind in game.hooks.actions_for(Purpose.SPRAY):
        for spray in kind.options(game, model):
            if isinstance(spray, ItemAction) and spray.item == gun.id:
                found = [_spray(game, spray, enemy) for enemy in near if not game.refusal(spray.aimed(enemy.at))]
                yield from sorted(found, key=lambda option: -option.earned)
                return
    for enemy in near:
        if not survey(game).sees(model, enemy):
            continue
        shoot = Shoot(model.id, enemy.id)
        if not game.refusal(shoot):
            attack = shoot.attack(game)
            value = toll(game, attack, enemy)
            why = f"{enemy.name} is {model.name}'s best target: {_percent(attack)} to wound."
            yield Option(shoot, value, why, 0.85 * value * ("slow" not in attack.traits))


def _spray(game: Game, spray: ModelAction, enemy: Model) -> Option:
    aimed = spray.aimed(enemy.at)
    earned = 0.0
    for hit, attack in aimed.outcomes(game)[0].blows:
        earned += toll(game, attack, hit) * (1 if hit.opposes(game.models[spray.model]) else -HITTING_A_FRIEND)
    return Option(aimed, earned, f"A blast needs no light, and {enemy.name} is in it.", 0.15)


@lru_cache(1024)
def _percent(attack: Attack) -> str:
    return f"{float(wound_chance(attack)):.0%}"


def charges(game: Game, model: Model, targets: list[Model]) -> Iterator[tuple[Charge, float, float]]:
    """Each with the chance that the model dares, and its worth if it does."""
    for enemy in targets:
        if model.distance(enemy) > model.profile.move:
            continue
        charge = Charge(model.id, enemy.id)
        if not game.refusal(charge):
            dares = 1 - _fright(game, model) / (SHAKEN * worth(game, model)) * enemy.has("hideous")
            value = fight_value(game, model, enemy, True) + _fright(game, enemy) * model.has("hideous")
            if met := charge.interruption(game):
                value = after_running_into(game, met.attack, model, value)
            yield charge, dares, value


def _fright(game: Game, model: Model) -> float:
    if not resolve.can_be_shaken(model):
        return 0.0
    return cost_of_fright(game, Hazard(model, checks.resolve(game, model, resolve.RESOLVE)))


def cost_of_fright(game: Game, fright: Hazard) -> float:
    """What its side can expect to lose by a test of nerve."""
    return float(1 - chance(fright.check)) * SHAKEN * worth(game, fright.model)
