"""What one model could do next, each with what the tactician thinks it is worth."""

import math
from collections.abc import Iterator

import numpy as np

from skirmish.ai import duties
from skirmish.ai.appraisal import appraise
from skirmish.ai.attacks import attacks, charges
from skirmish.ai.duties import Option, legal
from skirmish.ai.footwork import Footwork, Position
from skirmish.ai.goals import goal_of
from skirmish.ai.stakes import fight_value, toll
from skirmish.ai.ways import way_to
from skirmish.engine.actions import EnemyAction, ItemAction
from skirmish.engine.game import Game
from skirmish.engine.light import Lit
from skirmish.engine.state import Model
from skirmish.geometry.shapes import towards
from skirmish.rules.core.charging import charge_route
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.odds import chance
from skirmish.rules.core.shooting import Aim, Shoot
from skirmish.rules.darkest_outcome.defend import DEFENDING, Defend
from skirmish.rules.darkest_outcome.flames import Crack, Douse, Light
from skirmish.rules.darkest_outcome.hands import Take
from skirmish.rules.darkest_outcome.settings import THROW_RANGE
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.darkest_outcome.throwing import Throw, imagine_throw, throwable
from skirmish.rules.light.survey import SNEAKING, survey
from skirmish.rules.strange_aeons.flashlight import Switch

FIDGET = 0.03  # charged for every change of light, so that none is made for nothing
LASTING = 1.6  # a change of light goes on paying in later turns


class Options:
    def __init__(self, position: Position, model: Model) -> None:
        self.position, self.game, self.model, self.seen = position, position.game, model, survey(position.game)
        self.spare = actions_left(self.game, model) > 1
        self.attack = float(position.now.attack[0, self.seen.order[model.id]])
        goal = goal_of(self.game, model) if model.standing else None
        self.way = way_to(self.game, model, goal) if goal else None
        can_move = not self.game.forbidden(Move(model.id, model.at))
        self.footwork = Footwork(position, model, self.way) if can_move else None
        self.step = self.footwork.best(False) if self.footwork else None  # one Move alone, as in an Advance
        self._step_gain = max(0.0, self.step.gain) if self.step else 0.0

    def value(self, option: Option) -> float:
        return option.gain + option.then * self.spare

    def all(self) -> list[Option]:
        """The best first."""
        game, model = self.game, self.model
        found = [self.footwork.best(True) if self.spare and self.footwork else self.step]
        found += duties.errands(game, model, self.way)
        if not game.state.turn.advancing:
            rise = self.position.temper.rise * (1 + 2 * (model.has("command") and not model.standing))
            found += [o._replace(earned=o.earned * rise) for o in duties.recoveries(game, model, 2 * self.attack)]
            found += [*self._attacks(), *self._lights(), *self._throws(game), *self._guards()] * bool(self.footwork)
        return sorted(filter(None, found), key=self.value, reverse=True)

    def _attacks(self) -> Iterator[Option]:
        if not self.footwork:
            return
        game, model, (_, stakes, temper, now) = self.game, self.model, self.position
        for option in attacks(game, model):
            weight = (
                self.position.weight(game.models[option.action.target]) if isinstance(option.action, EnemyAction) else 1
            )
            yield option._replace(earned=option.earned * weight, then=max(option.then * weight, self._step_gain))
            shoot, aim = option.action, Aim(model.id)
            if isinstance(shoot, Shoot) and not option.then and self.spare and not game.refusal(aim):
                aim.perform(aimed := game.view())
                better = toll(aimed, shoot.attack(aimed), game.models[shoot.target])
                yield Option(aim, 0.0, f"{model.name} has only the one shot.", better * weight)
        for charge, dares, value in charges(game, model):
            enemy, route = game.models[charge.target], charge_route(game, model, game.models[charge.target])
            assert route
            value *= self.position.weight(enemy) / self.position.weight(model) if value > 0 else 1
            outlook = self.seen.outlook(model, np.array([route.path[-1]]))
            odds = dares * self.footwork.safety(route.path, Lit(*outlook.lit[0, self.footwork.row].item()))
            shift = float(appraise(outlook, stakes, model.side, temper).value[0] - now.value[0])
            earned, why = (
                odds * value - self.footwork.fall_cost(odds),
                f"{model.name} fancies a fight with {enemy.name}.",
            )
            then = odds * 0.6 * max(0.0, fight_value(game, model, enemy, False))
            yield Option(charge, earned + 0.03, why, then, 0.6 * odds * shift)

    def _after(self, after: Game) -> tuple[float, float]:
        """How much better that table is, and what this model could then do."""
        _, stakes, temper, now = self.position
        there = appraise(survey(after).now, stakes, self.model.side, temper)
        return float(there.value[0] - now.value[0]), float(there.attack[0, self.seen.order[self.model.id]])

    def _lights(self) -> Iterator[Option]:
        game, model = self.game, self.model
        near = [item for item in game.items.values() if item.gear.light and item.bearer in (model.id, None)]
        if not any(item.bearer or model.distance_to(item.at) < 2 for item in near):
            return
        needed = {name for side in game.scenario.sides for way in side.victory for name in (*way.light, *way.douse)}
        kinds: tuple[type[ItemAction], ...] = Douse, Light, Switch, Crack, Take
        for action in {a.label(game): a for kind in kinds for a in legal(game, model, kind)}.values():
            item = game.items[action.item]
            if item.id in needed or (isinstance(action, Take) and (action.instead_of or not item.lit)):
                continue
            action.perform(after := game.view())
            shift, then = self._after(after)
            why = f"{model.name} needs light to see by." if after.items[item.id].lit else "The dark is safer here."
            if isinstance(action, Light) and self.spare:
                for throw in self._throws(after):
                    if throw.gain - shift > then:
                        then, why = throw.gain - shift, f"{model.name} lights it to throw it."
            if shift > 0 or then > max(self.attack, -shift):
                spent = 0.25 * isinstance(action, Douse | Crack) * (1 + 3 * self._is_needed_alight(action))
                yield Option(action, -FIDGET - spent, why, max(then, 0.5 * self._step_gain), LASTING * shift)

    def _is_needed_alight(self, action: ItemAction) -> bool:
        """A flame in hand cannot be spared where there are beacons to light, or nothing else to search by."""
        ways = self.game.scenario.sides[self.model.side].victory
        return self.game.items[action.item].bearer is not None and any(way.light or way.retrieve for way in ways)

    def _throws(self, game: Game) -> Iterator[Option]:
        model = self.model
        items = {i.gear.name: i for i in throwable(game, model) if (i.lit or i.has("cracks")) and not i.has("breaks")}
        if not items or Throw not in game.hooks.actions:
            return
        reach = game[THROW_RANGE] + model.radius
        unlit = [
            e for e in game.state.enemies(model) if not self.seen.lit(e).exposed and model.distance(e) < 2.5 * reach
        ]
        for enemy in sorted(unlit, key=model.distance)[:3]:
            mark = towards(model.at, enemy.at, min(reach - 0.001, math.dist(model.at, enemy.at) - 1))
            for throw in (Throw(model.id, item.id, mark) for item in items.values()):
                if game.refusal(throw):
                    continue
                shift, attack = self._after(imagine_throw(game, throw)[0])
                luck = 0.6 + 0.4 * float(chance(throw.check(game)))  # a near miss often does as well
                if shift > 0:
                    spent = FIDGET + 0.5 * (self._is_needed_alight(throw) and game.items[throw.item].lit)
                    why = f"{model.name} wants light on {enemy.name}."
                    yield Option(throw, -spent, why, attack * luck, LASTING * luck * shift)

    def _guards(self) -> Iterator[Option]:
        game, model, stakes, row = self.game, self.model, self.position.stakes, self.seen.order[self.model.id]
        near = [e for e in game.state.enemies(model) if model.distance(e) <= e.profile.move]
        for defend in legal(game, model, Defend) if near and DEFENDING not in model.marks else ():
            feared = max(float(stakes.charges[self.seen.order[enemy.id], row]) for enemy in near)
            yield Option(defend, 0.0, f"{model.name} expects a charge.", 0.0, 0.25 * feared)
        exposed = self.position.now.danger[0] > 0.1 and not self.seen.grade(model) and SNEAKING not in model.marks
        if exposed and Sneak in game.hooks.actions and not game.refusal(sneak := Sneak(model.id, model.at)):
            after = game.view()
            after.models[model.id].marks[SNEAKING] = 1
            if (shift := self._after(after)[0] * float(chance(sneak.check(game)))) > 0:
                yield Option(sneak, -FIDGET, f"{model.name} goes to ground.", 0.0, shift)
