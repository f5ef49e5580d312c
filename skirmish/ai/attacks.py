"""The attacks that a model could make from where it stands, by the rules' own odds."""

from collections.abc import Iterator

from skirmish.ai.duties import Option, legal
from skirmish.ai.stakes import fight_value, ready_gun, toll, worth
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.core import checks, resolve
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.nomination import close_friends
from skirmish.rules.core.odds import chance, wound_chance
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.darkest_outcome.blunderbuss import Blast
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.light.survey import survey

SHAKEN = 0.45  # the share of a model's worth that horror takes away


def attacks(game: Game, model: Model) -> Iterator[Option]:
    """Charges are left to `charges`, since they also move the model."""
    name, enemies = model.name, game.state.enemies(model)
    for fight in legal(game, model, Fight):
        value = fight_value(game, model, foe := game.models[fight.target], False)
        yield Option(fight, value, f"{name} has the better of {foe.name}.", 0.6 * value)
    gun = ready_gun(game, model)
    in_range = [e for e in enemies if gun and gun.gear.weapon and model.distance(e) <= gun.gear.weapon.range]
    for enemy in in_range:
        if gun and gun.has("cone"):
            if Blast in game.hooks.actions and not game.refusal(blast := Blast(model.id, gun.id, enemy.at)):
                tolls = (toll(game, a, m) * (1 if m.side != model.side else -1.2) for m, a in blast.attacks(game))
                yield Option(blast, sum(tolls), f"A blast needs no light, and {enemy.name} is in it.", 0.15)
        elif survey(game).sees(model, enemy) and not game.refusal(shoot := Shoot(model.id, enemy.id)):
            value = toll(game, attack := shoot.attack(game), enemy)
            why = f"{enemy.name} is {name}'s best target: {float(wound_chance(attack)):.0%} to wound."
            yield Option(shoot, value, why, 0.85 * value * ("slow" not in attack.traits))
    for weird in legal(game, model, Weird):
        backlash = sum(_fright(game, game.models[friend]) for friend in close_friends(game, model))
        value = float(chance(weird.check(game))) * (_fright(game, target := game.models[weird.target]) - backlash)
        yield Option(weird, value, f"{target.name}'s nerve may break.")


def charges(game: Game, model: Model) -> Iterator[tuple[Charge, float, float]]:
    """Each with the chance that the model dares, and its worth if it does."""
    for enemy in game.state.enemies(model):
        if model.distance(enemy) <= model.profile.move and not game.refusal(charge := Charge(model.id, enemy.id)):
            dares = 1 - _fright(game, model) / (SHAKEN * worth(game, model)) * enemy.has("hideous")
            yield charge, dares, fight_value(game, model, enemy, True) + _fright(game, enemy) * model.has("hideous")


def _fright(game: Game, model: Model) -> float:
    if not resolve.can_be_shaken(model):
        return 0.0
    return float(1 - chance(checks.resolve(game, model, resolve.RESOLVE))) * SHAKEN * worth(game, model)
