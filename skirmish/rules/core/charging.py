"""The Charge: a Move into contact, then a fight with priority."""

import math
from dataclasses import dataclass

import numpy as np

from skirmish.engine.actions import EnemyAction
from skirmish.engine.game import Game, remembered
from skirmish.engine.hooks import Interruption
from skirmish.engine.previews import Preview, Remark, Tone, percent
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose
from skirmish.geometry.paths import Route
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core import verbs
from skirmish.rules.core.checks import chance_of_failing
from skirmish.rules.core.contact import foes_in_contact, in_contact, is_open_between
from skirmish.rules.core.fighting import fight, preview_fight
from skirmish.rules.core.movement import best_route, preview_route, reachable, travel
from skirmish.rules.core.odds import wound_chance
from skirmish.rules.light.survey import survey

APPROACHES = np.linspace(0, math.tau, 24, endpoint=False)


@dataclass(frozen=True)
class Charge(EnemyAction):
    """A Move into contact with an enemy, and then a fight with priority."""

    verb = verbs.CHARGE
    purpose = Purpose.CORE

    def refusal(self, game: Game) -> str | None:
        model, target = game.models[self.model], game.models[self.target]
        if model.distance(target) > model.profile.move + SLACK:
            return f'Too far to charge: {model.distance(target):.1f}", with a Move of {model.profile.move:g}".'
        if foes_in_contact(game, model):
            return f"{model.name} is already in a fight."
        if not survey(game).has_line(model, target):
            return f"{model.name} has no line to {target.name}."
        return None if charge_route(game, model, target) else f"No way into contact is within {model.name}'s Move."

    def interruption(self, game: Game) -> Interruption | None:
        """What the target would do to the charger on its way, such as a snap shot."""
        model, target = game.models[self.model], game.models[self.target]
        route = charge_route(game, model, target)
        return _interruption(game, model, target, route) if route else None

    def perform(self, game: Game) -> None:
        model, target = game.models[self.model], game.models[self.target]
        known = game.known if game.known.models[self.target].on_table else game  # a frenzy needs no sight
        route = charge_route(known, known.models[self.model], known.models[self.target])
        assert route
        if not all(dares(game, model, target) for dares in game.hooks.dares_charge):
            return
        travel(game, model, route.path, say("charges {},", target), _interruption(game, model, target, route))
        if model.standing and in_contact(game, model, target):
            for hook in game.hooks.charged:
                hook(game, model, target)
        if model.standing and target.on_table and in_contact(game, model, target):
            fight(game, model, target, priority=True)

    def preview(self, game: Game) -> Preview:
        model = game.models[self.model]
        target = game.models[self.target]
        route = charge_route(game, model, target)
        assert route
        found = preview_route(game, self, route)
        found.target = target
        for risk in game.hooks.charge_risks:
            if check := risk(game, model, target):
                found.lines.append(chance_of_failing(check, "to balk"))
        if met := self.interruption(game):
            harm = game.hooks.toughness(game, model).harm(met.attack)
            found.threats = [target]
            wounds = percent(wound_chance(met.attack))
            found.lines += [
                Remark(f"{met.rule} from {target.name}", Tone.BAD, f"{wounds} to wound", bold=True),
                Remark(f"    {target.name} is lit, and fires the {met.attack.weapon} first", Tone.ASIDE),
                Remark(f"    {model.name} goes down", Tone.BAD, percent(harm.removed + harm.felled)),
                Remark("If the charge gets through:", Tone.ASIDE),
            ]
        assert found.after
        found.lines += preview_fight(found.after, self, priority=True)
        return found


def _interruption(game: Game, model: Model, target: Model, route: Route) -> Interruption | None:
    """What the target would do to the charger on its way."""
    return game.hooks.meets_charge(game, model, target, route.path) if game.hooks.meets_charge else None


@remembered
def charge_route(game: Game, model: Model, target: Model) -> Route | None:
    """The cheapest way into contact, trying first the nearest point and then all round the base."""
    angles = math.atan2(model.at[1] - target.at[1], model.at[0] - target.at[0]) + APPROACHES
    spots = np.column_stack([np.cos(angles), np.sin(angles)]) * (model.radius + target.radius) + target.at
    move = model.profile.move
    costs = reachable(game, model, spots[:1], move, charging=True)
    if costs[0] > model.distance(target) + SLACK or not model.distance(target):
        costs = reachable(game, model, spots, move, charging=True)
    for best in np.argsort(costs, kind="stable")[: np.count_nonzero(costs < math.inf)]:
        spot = float(spots[best, 0]), float(spots[best, 1])
        if is_open_between(game, spot, target.at):
            return best_route(game, model, model.at, spot, move)
    return None
