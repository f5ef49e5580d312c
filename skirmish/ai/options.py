"""What one model could do next, each with what the tactician thinks it is worth."""

import math
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from skirmish.ai import duties
from skirmish.ai.appraisal import appraise
from skirmish.ai.attacks import SHAKEN, attacks, charges, enemies_within
from skirmish.ai.duties import Option, legal
from skirmish.ai.footwork import Footwork
from skirmish.ai.goals import way_of
from skirmish.ai.position import Position
from skirmish.ai.powers import powers
from skirmish.ai.stakes import burning_toll, fight_value, toll
from skirmish.engine.actions import EnemyAction, ItemAction
from skirmish.engine.game import Game, remembered
from skirmish.engine.light import Lit, Result
from skirmish.engine.state import Item, Model
from skirmish.geometry.shapes import SLACK, towards
from skirmish.rules.core.charging import charge_route
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.odds import chance
from skirmish.rules.core.settings import REACH
from skirmish.rules.core.shooting import Aim, Shoot
from skirmish.rules.darkest_outcome.burning_oil import in_the_flames
from skirmish.rules.darkest_outcome.defend import DEFENDING, Defend
from skirmish.rules.darkest_outcome.flames import Crack, Douse, Light
from skirmish.rules.darkest_outcome.hands import Take
from skirmish.rules.darkest_outcome.settings import THROW_RANGE
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.darkest_outcome.throwing import Throw, imagine_throw, throwable
from skirmish.rules.light.survey import SNEAKING, survey
from skirmish.rules.strange_aeons.flashlight import Switch

FIDGET = 0.03  # charged for every change of light, so that none is made for nothing
GOOD_ENOUGH = 1.2, 0.7  # an attack, beside the guess at a Move: as the last action, and with one to spare
LIGHT_LOST = 0.1  # a lantern that is broken cannot be picked up again
MOST_MARKS = 3  # enemies that a throw is tried at
LASTING = 1.6  # a change of light goes on paying in later turns


class Options:
    """`breadth` is how many targets of each kind of attack are looked at closely."""

    def __init__(self, position: Position, model: Model, footworks: dict[str, Footwork], breadth: int) -> None:
        game, self.breadth = position.game, breadth
        self.position, self.game, self.model, self.seen = position, game, model, survey(game)
        self.spare, self.row = actions_left(game, model) > 1, self.seen.order[model.id]
        self.attack: float = position.now.attack.item(0, self.row)
        self._footworks, self.step_gain = footworks, 0.0  # of one Move, as in an Advance; known after `all`

    def value(self, option: Option) -> float:
        return option.earned + option.shift + option.then * self.spare

    def all(self) -> list[Option]:
        """The best first."""
        game, model = self.game, self.model
        found, is_free = [*duties.errands(game, model)], not game.forbidden(Move(model.id, model.at))
        if game.state.turn.advancing:
            return sorted(self._steps(self._footwork()) + found if is_free else found, key=self.value, reverse=True)
        rise = self.position.temper.rise * (1 + 2 * (model.has("command") and not model.standing))
        found += [o._replace(earned=o.earned * rise) for o in duties.recoveries(game, model, 2 * self.attack)]
        if is_free:
            blows = [*self._attacks()]
            footwork = None if self._stands_fast(blows) else self._footwork()
            found[:0] = self._steps(footwork) if footwork else ()
            then = max(0.0, self.step_gain)
            found += [o if isinstance(o.action, Aim) else o._replace(then=max(o.then, then)) for o in blows]
            to_beat = max(map(self.value, found), default=0.0) * (self.breadth == 1)
            found += [*self._charges(to_beat), *self._lights(to_beat), *self._guards(to_beat)]
            found += self._throws(game) if footwork else ()
            if game.scenario.armoury.abilities:
                found += powers(game, model, max([0.0, *map(self.value, found)]))
        return sorted(found, key=self.value, reverse=True)

    def _stands_fast(self, blows: list[Option]) -> bool:
        """With an attack this good, it is not worth looking for somewhere better to be."""
        if self.breadth > 1 or not blows:
            return False
        guess = self.position.step_guessed(self.model)
        self.step_gain = 0.6 * guess  # the guess errs on the high side
        return max(blow.earned for blow in blows) > GOOD_ENOUGH[self.spare] * guess

    def _footwork(self) -> Footwork:
        if self.model.id not in self._footworks:
            self._footworks[self.model.id] = Footwork(self.position, self.model, way_of(self.game, self.model))
        return self._footworks[self.model.id]

    def _steps(self, footwork: Footwork) -> list[Option]:
        self.step_gain = footwork.alone.gain if footwork.alone else 0.0
        return [step] if (step := footwork.first_of_two if self.spare else footwork.alone) else []

    def _by_promise(self, promise: Callable[[Model], float], reach: float) -> list[Model]:
        near = enemies_within(self.game, self.model, reach)
        return sorted(near, key=lambda enemy: -promise(enemy) * self.position.weight(enemy)) if len(near) > 1 else near

    def _shot(self, enemy: Model) -> float:
        sight = self.seen.sight(self.model, enemy)
        shots = self.position.stakes.shots
        return shots.item(self.row, self.seen.order[enemy.id], sight.cover, sight.save) * (sight.result < Result.HIDDEN)

    def _attacks(self) -> Iterator[Option]:
        game, model, weight = self.game, self.model, self.position.weight
        targets = self._by_promise(self._shot, self.position.stakes.ranges.item(self.row))
        for option in attacks(game, model, targets, self.breadth):
            shoot = option.action
            heft = weight(game.models[shoot.target]) if isinstance(shoot, EnemyAction) else 1
            yield Option(shoot, option.earned * heft, option.why, option.then * heft)
            if isinstance(shoot, Shoot) and not option.then and self.spare and not game.refusal(aim := Aim(model.id)):
                aim.perform(aimed := game.view())
                better = toll(aimed, shoot.attack(aimed), game.models[shoot.target])
                yield Option(aim, 0.0, f"{model.name} has only the one shot.", better * heft)

    def _charges(self, to_beat: float) -> Iterator[Option]:
        game, model, (_, stakes, temper, now, *_) = self.game, self.model, self.position

        def promise(enemy: Model) -> float:
            return stakes.charges.item(self.row, self.seen.order[enemy.id])

        def at_best(enemy: Model) -> float:
            """If it also ended much of the danger."""
            blows = max(1.0, self.position.weight(enemy) / self.position.weight(model)) + 0.6 * self.spare
            return promise(enemy) * blows + 0.45 * now.danger.item(0) + 0.03 + SHAKEN * model.has("hideous")

        foes = [enemy for enemy in self._by_promise(promise, model.profile.move) if at_best(enemy) > to_beat]
        for charge, dares, value in islice(charges(game, model, foes), self.breadth):
            enemy, route = game.models[charge.target], charge_route(game, model, game.models[charge.target])
            assert route
            value *= self.position.weight(enemy) / self.position.weight(model) if value > 0 else 1
            outlook = self.seen.outlook(model, np.array([route.path[-1]]))
            odds = dares * self.position.safety(model, route.path, Lit(*outlook.lit[0, self.row].item()))
            shift = float(appraise(outlook, stakes, model.side, temper).value[0] - now.value[0])
            earned = odds * value - (1 - odds) * self.position.fall_cost(model)
            why = f"{model.name} fancies a fight with {enemy.name}."
            then = odds * 0.6 * max(0.0, fight_value(game, model, enemy, False))
            yield Option(charge, earned + 0.03, why, then, 0.6 * odds * shift)

    def _after(self, after: Game) -> tuple[float, float]:
        """How much better that table is, and what this model could then do."""
        _, stakes, temper, now, *_ = self.position
        there = appraise(survey(after).now, stakes, self.model.side, temper)
        return float(there.value[0] - now.value[0]), float(there.attack[0, self.row])

    def _lights(self, to_beat: float) -> Iterator[Option]:
        game, model = self.game, self.model
        for action in _changes_of_light(game, model):
            item = game.items[action.item]
            if item.lit and not isinstance(action, Take) and self._most_from_the_dark() < to_beat:
                continue
            if action not in (imagined := self.position.imagined):
                imagined[action] = self._after(_having(game, action))
            (shift, then), brightens = imagined[action], not item.lit or isinstance(action, Take)
            why = f"{model.name} needs light to see by." if brightens else "The dark is safer here."
            if isinstance(action, Light) and self.spare and item.has("thrown"):
                for throw in self._throws(_having(game, action)):
                    if throw.gain - shift > then:
                        then, why = throw.gain - shift, f"{model.name} lights it to throw it."
            if shift > 0 or then > max(self.attack, -shift):
                spent = 0.25 * isinstance(action, Douse | Crack) * (1 + 3 * self._is_needed_alight(action))
                yield Option(action, -FIDGET - spent, why, max(then, 0.5 * self.step_gain), LASTING * shift)

    def _most_from_the_dark(self) -> float:
        """If putting a light out ended all danger, and cost nothing."""
        return LASTING * float(self.position.now.danger[0]) + max(self.attack, 0.5 * self.step_gain) * self.spare

    def _is_needed_alight(self, action: ItemAction) -> bool:
        """A flame in hand cannot be spared where there are beacons to light, or nothing else to search by."""
        ways = self.game.scenario.sides[self.model.side].victory
        return self.game.items[action.item].bearer is not None and any(way.light or way.retrieve for way in ways)

    def _throws(self, game: Game) -> Iterator[Option]:
        model = self.model
        items = {i.gear.name: i for i in throwable(game, model) if i.lit or i.has("cracks")}
        if not items or Throw not in game.hooks.actions:
            return
        reach = game[THROW_RANGE] + model.radius - 0.001
        near = sorted((e for e in game.state.enemies(model) if model.distance(e) < 2.5 * reach), key=model.distance)
        for item in items.values():
            if item.has("breaks"):
                within_reach = [enemy for enemy in near if math.dist(model.at, enemy.at) <= reach]
                found = [self._fire_bomb(game, Throw(model.id, item.id, e.at), e) for e in within_reach[:MOST_MARKS]]
            else:
                unlit = [enemy for enemy in near if not self.seen.lit(enemy).exposed][:MOST_MARKS]
                marks = [towards(model.at, e.at, min(reach, math.dist(model.at, e.at) - 1)) for e in unlit]
                found = [self._flare(game, Throw(model.id, item.id, at), e) for at, e in zip(marks, unlit, strict=True)]
            yield from filter(None, found)

    def _flare(self, game: Game, throw: Throw, enemy: Model) -> Option | None:
        if game.refusal(throw):
            return None
        shift, attack = self._after(imagine_throw(game, throw)[0])
        if shift <= 0:
            return None
        luck = 0.6 + 0.4 * float(chance(throw.check(game)))  # a near miss often does as well
        why = f"{self.model.name} wants light on {enemy.name}."
        return Option(throw, -self._spent(game, throw), why, attack * luck, LASTING * luck * shift)

    def _fire_bomb(self, game: Game, throw: Throw, enemy: Model) -> Option | None:
        """A lantern is gone for good, wherever it lands."""
        if game.refusal(throw):
            return None
        (after, oil), on_the_mark = imagine_throw(game, throw), float(chance(throw.check(game)))
        burns = sum(
            float(1 - chance(dodge))
            * burning_toll(game, each)
            * self.position.weight(each)
            * (-1 if each.side == self.model.side else 1)
            for each, dodge in in_the_flames(after, oil)
        )
        if burns <= 0:
            return None
        shift, attack = self._after(after)
        earned = on_the_mark * burns - self._spent(game, throw) - LIGHT_LOST
        why = f"{self.model.name} means to set {enemy.name} alight."
        return Option(throw, earned, why, attack * on_the_mark, LASTING * min(shift, on_the_mark * shift))

    def _spent(self, game: Game, throw: Throw) -> float:
        return FIDGET + 0.5 * (self._is_needed_alight(throw) and game.items[throw.item].lit)

    def _guards(self, to_beat: float) -> Iterator[Option]:
        game, model, (_, stakes, temper, now, *_), row = self.game, self.model, self.position, self.row
        near = [e for e in game.state.enemies(model) if model.distance(e) <= e.profile.move]
        feared = max((stakes.charges.item(self.seen.order[enemy.id], row) for enemy in near), default=0.0)
        for defend in legal(game, model, Defend) if 0.25 * feared > to_beat and DEFENDING not in model.marks else ():
            yield Option(defend, 0.0, f"{model.name} expects a charge.", 0.0, 0.25 * feared)
        exposed = temper.caution * now.peril.item(0, row) > max(0.1, to_beat) and self.seen.can_hide(model)
        sneak = Sneak(model.id, model.at)
        if exposed and SNEAKING not in model.marks and Sneak in game.hooks.actions and not game.refusal(sneak):
            after = game.view()
            after.models[model.id].marks[SNEAKING] = 1
            if (shift := self._after(after)[0] * float(chance(sneak.check(game)))) > 0:
                yield Option(sneak, -FIDGET, f"{model.name} goes to ground.", 0.0, shift)


def _having(game: Game, action: ItemAction) -> Game:
    action.perform(after := game.view())
    return after


def _changes_of_light(game: Game, model: Model) -> Iterator[ItemAction]:
    """One of each kind. Beacons are left to `duties`."""
    had = set()
    for item in _lights_in_play(game):
        if item.bearer == model.id or (item.bearer is None and model.distance_to(item.at) <= game[REACH] + SLACK):
            turned = Crack if item.has("cracks") else Switch if item.has("battery") else Douse if item.lit else Light
            for kind in (turned, Take) if item.lit and not item.held else (turned,):
                sign = kind, item.gear.name
                if sign not in had and not game.refusal(action := kind(model.id, item.id)):
                    had.add(sign)
                    yield action


@remembered
def _lights_in_play(game: Game) -> list[Item]:
    beacons = {name for side in game.scenario.sides for way in side.victory for name in (*way.light, *way.douse)}
    return [item for item in game.items.values() if item.gear.light and item.id not in beacons]
