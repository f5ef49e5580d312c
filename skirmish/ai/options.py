"""What one model could do next, each with what the tactician thinks it is worth."""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from skirmish.ai.appraisal import appraise
from skirmish.ai.attacks import SHAKEN, attacks, charges, enemies_within
from skirmish.ai.destinations import approach_of
from skirmish.ai.footwork import Footwork
from skirmish.ai.goal_actions import goal_actions
from skirmish.ai.lights import FIDGET, Lights
from skirmish.ai.matchups import fight_value, toll
from skirmish.ai.option import Option, having_done, legal_for
from skirmish.ai.position import Position
from skirmish.ai.recovering import recoveries
from skirmish.ai.stealth import cost_of_alarm, less_the_noise
from skirmish.ai.trying_out import has_actions_to_try, tried_out
from skirmish.engine.actions import EnemyAction
from skirmish.engine.light import Lit, Result
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose
from skirmish.rules.core.charging import charge_route
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.shooting import Aim, Shoot
from skirmish.rules.light.survey import survey

GOOD_ENOUGH = 1.2, 0.7  # an attack, beside the guess at a Move: as the last action, and with one to spare
A_GUARD = 0.25  # the share of a charge's harm that it turns aside


class Options:
    """One model's choices. `breadth` is how many targets of each kind of attack are looked at closely."""

    def __init__(self, position: Position, model: Model, footworks: dict[str, Footwork], breadth: int) -> None:
        game = position.game
        self.breadth = breadth
        self.position = position
        self.game = game
        self.model = model
        self.seen = survey(game)
        self.spare = actions_left(game, model) > 1
        self.row = self.seen.order[model.id]
        self.attack: float = position.now.attack.item(0, self.row)
        self._footworks = footworks
        self.step_gain = 0.0  # of one Move, as in an Advance; known after `all`

    def value(self, option: Option) -> float:
        """What it gains, and what could follow it if the model has an action to spare."""
        return option.earned + option.shift + option.then * self.spare

    def all(self) -> list[Option]:
        """The best first."""
        game, model = self.game, self.model
        found = [*goal_actions(game, model)]
        can_move = not game.forbidden(Move(model.id, model.at))
        if game.state.turn.advancing:
            if can_move:
                found = self._steps(self._footwork()) + found
            return sorted(found, key=self.value, reverse=True)
        rise = self.position.temper.rise * (1 + 2 * (model.has("command") and not model.standing))
        found += [each._replace(earned=each.earned * rise) for each in recoveries(game, model, 2 * self.attack)]
        if can_move:
            blows = [*self._attacks()]
            footwork = None if self._stands_fast(blows) else self._footwork()
            if footwork:
                found = self._steps(footwork) + found
            then = max(0.0, self.step_gain)
            for blow in blows:
                found.append(blow if isinstance(blow.action, Aim) else blow._replace(then=max(blow.then, then)))
            to_beat = max(map(self.value, found), default=0.0) * (self.breadth == 1)
            lights = Lights(self.position, model, self.spare, self.step_gain)
            found += [*self._charges(to_beat), *lights.changes(to_beat), *self._guards(to_beat), *self._hiding(to_beat)]
            if footwork:
                found += lights.throws(game)
            if game.hooks.noise_of:
                found = [less_the_noise(self.position, option) for option in found]
            if game.hooks.actions_for(Purpose.POINT_A_BEAM):
                found += lights.beams(max([0.0, *map(self.value, found)]))
        if has_actions_to_try(game):
            found += tried_out(game, model, max([0.0, *map(self.value, found)]))
        return sorted(found, key=self.value, reverse=True)

    def _stands_fast(self, blows: list[Option]) -> bool:
        """With an attack this good, it is not worth looking for somewhere better to be."""
        if self.breadth > 1 or not blows or cost_of_alarm(self.game, self.model.side):
            return False
        guess = self.position.step_guessed(self.model)
        self.step_gain = 0.6 * guess  # the guess errs on the high side
        return max(blow.earned for blow in blows) > GOOD_ENOUGH[self.spare] * guess

    def _footwork(self) -> Footwork:
        if self.model.id not in self._footworks:
            self._footworks[self.model.id] = Footwork(self.position, self.model, approach_of(self.game, self.model))
        return self._footworks[self.model.id]

    def _steps(self, footwork: Footwork) -> list[Option]:
        self.step_gain = footwork.alone.gain if footwork.alone else 0.0
        step = footwork.first_of_two if self.spare else footwork.alone
        return [step] if step else []

    def _by_promise(self, promise: Callable[[Model], float], reach: float) -> list[Model]:
        near = enemies_within(self.game, self.model, reach)
        if len(near) <= 1:
            return near
        return sorted(near, key=lambda enemy: -promise(enemy) * self.position.weight(enemy))

    def _promise_of_shot(self, enemy: Model) -> float:
        sight = self.seen.sight(self.model, enemy)
        shots = self.position.matchups.shots
        return shots.item(self.row, self.seen.order[enemy.id], sight.cover, sight.save) * (sight.result < Result.HIDDEN)

    def _attacks(self) -> Iterator[Option]:
        game = self.game
        model = self.model
        targets = self._by_promise(self._promise_of_shot, self.position.matchups.ranges.item(self.row))
        for option in attacks(game, model, targets, self.breadth):
            action = option.action
            weight = self.position.weight(game.models[action.target]) if isinstance(action, EnemyAction) else 1
            yield Option(action, option.earned * weight, option.why, option.then * weight)
            if isinstance(action, Shoot) and not option.then and self.spare and not cost_of_alarm(game, model.side):
                aim = Aim(model.id)
                if not game.refusal(aim):
                    aimed = having_done(game, aim)
                    better = toll(aimed, action.attack(aimed), game.models[action.target])
                    yield Option(aim, 0.0, f"{model.name} has only the one shot.", better * weight)

    def _charges(self, to_beat: float) -> Iterator[Option]:
        game = self.game
        model = self.model
        _, matchups, temper, now, *_ = self.position

        def promise(enemy: Model) -> float:
            return matchups.charges.item(self.row, self.seen.order[enemy.id])

        def at_best(enemy: Model) -> float:
            """If it also ended much of the danger."""
            blows = max(1.0, self.position.weight(enemy) / self.position.weight(model)) + 0.6 * self.spare
            return promise(enemy) * blows + 0.45 * now.danger.item(0) + 0.03 + SHAKEN * model.has("hideous")

        foes = [enemy for enemy in self._by_promise(promise, model.profile.move) if at_best(enemy) > to_beat]
        for charge, dares, value in islice(charges(game, model, foes), self.breadth):
            enemy = game.models[charge.target]
            route = charge_route(game, model, enemy)
            assert route
            if value > 0:
                value *= self.position.weight(enemy) / self.position.weight(model)
            outlook = self.seen.outlook(model, np.array([route.path[-1]]))
            odds = dares * self.position.safety(model, route.path, Lit(*outlook.lit[0, self.row].item()))
            shift = float(appraise(outlook, matchups, model.side, temper).value[0] - now.value[0])
            earned = odds * value - (1 - odds) * self.position.fall_cost(model)
            why = f"{model.name} fancies a fight with {enemy.name}."
            then = odds * 0.6 * max(0.0, fight_value(game, model, enemy, False))
            yield Option(charge, earned + 0.03, why, then, 0.6 * odds * shift)

    def _guards(self, to_beat: float) -> Iterator[Option]:
        game = self.game
        model = self.model
        matchups = self.position.matchups
        near = [enemy for enemy in game.state.enemies(model) if model.distance(enemy) <= enemy.profile.move]
        feared = max((matchups.charges.item(self.seen.order[enemy.id], self.row) for enemy in near), default=0.0)
        if A_GUARD * feared > to_beat:
            for guard in legal_for(game, model, Purpose.GUARD):
                if guard.leaves_mark not in model.marks:
                    yield Option(guard, 0.0, f"{model.name} expects a charge.", 0.0, A_GUARD * feared)

    def _hiding(self, to_beat: float) -> Iterator[Option]:
        game, model = self.game, self.model
        peril = self.position.temper.caution * self.position.now.peril.item(0, self.row)
        if peril <= max(0.1, to_beat) or not self.seen.can_hide(model):
            return
        for hide in legal_for(game, model, Purpose.HIDE):
            if hide.leaves_mark in model.marks:
                continue
            for outcome in hide.outcomes(game):
                shift = self.position.compared_with(outcome.table, model)[0] * float(outcome.chance)
                if shift > 0:
                    yield Option(hide, -FIDGET, f"{model.name} goes to ground.", 0.0, shift)
