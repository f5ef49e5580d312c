"""What one model could do next, each with what the tactician thinks it is worth."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from skirmish.ai.appraisal import Appraisal, Temper, appraise
from skirmish.ai.candidates import ROSE
from skirmish.ai.goals import goal_of
from skirmish.ai.stakes import Stakes, fight_value, ready_gun, toll, worth
from skirmish.ai.ways import way_to
from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Lit
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import Point, towards
from skirmish.rules.core import checks, resolve
from skirmish.rules.core.charging import Charge, charge_route
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.doors import UseDoor
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.fire import BeatFlames
from skirmish.rules.core.movement import Move, leaving_check, reachable, risks
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.odds import chance, wound_chance
from skirmish.rules.core.shooting import Aim, Ready, Shoot
from skirmish.rules.core.wounding import GetUp
from skirmish.rules.darkest_outcome.flames import Crack, Douse, Light
from skirmish.rules.darkest_outcome.hands import Take
from skirmish.rules.darkest_outcome.settings import THROW_RANGE
from skirmish.rules.darkest_outcome.throwing import Throw, imagine_throw, throwable
from skirmish.rules.light.survey import survey
from skirmish.rules.strange_aeons.flashlight import Switch

FIDGET = 0.03  # charged for every change of gear or light, so that none is made for nothing


class Option(NamedTuple):
    action: ModelAction
    gain: float
    then: float  # what a second action could add
    why: str


class Options:
    def __init__(self, game: Game, model: Model, stakes: Stakes, now: Appraisal, temper: Temper) -> None:
        self.game, self.model, self.stakes, self.now, self.temper = game, model, stakes, now, temper
        self.seen = survey(game)
        self.row, self.spare = self.seen.order[model.id], actions_left(game, model) > 1
        goal = goal_of(game, model) if model.standing else None
        self.way = goal and way_to(game, model, goal)
        self.pace = temper.errand * goal.errand if goal and goal.errand else temper.stride
        self.move = self._best_move(self.spare)
        # What one Move alone is worth, as in an Advance or after a shot.
        self.step = self._best_move(False) if self.spare else self.move

    def best(self) -> Option | None:
        found = [self.move] if self.move else []
        if not self.game.state.turn.advancing:
            found += [*self._recoveries(), *self._attacks(), *self._lights(), *self._throws()]
        return max(found, key=self.value, default=None)

    def value(self, option: Option) -> float:
        return option.gain + option.then * self.spare

    def _legal(self, kind: type[ModelAction]) -> Iterator[ModelAction]:
        if kind in self.game.hooks.actions:
            yield from (action for action in kind.options(self.game, self.model) if not self.game.refusal(action))

    @property
    def _step_gain(self) -> float:
        return max(0.0, self.step.gain) if self.step else 0.0

    def _safety(self, path: tuple[Point, ...], after: Lit) -> float:
        tests = risks(self.game, self.model, Journey(path, self.seen.lit(self.model), after))
        return math.prod(float(chance(check)) for check in tests)

    def _best_move(self, with_another: bool) -> Option | None:
        if not hasattr(self, "_spots"):
            self._survey_spots()
        if not len(self._spots):
            return None
        game, model, temper = self.game, self.model, self.temper
        gains = self._there.value - self.now.value + self.pace * self._progress
        onward = np.where(self._lit["grade"] > 0, 0.7, 0.3) * self.pace * self._progress
        thens = np.maximum(self._there.attack[:, self.row], onward)
        hopes, best, best_value = gains + thens * with_another, None, -math.inf
        for k in np.argsort(-hopes).tolist():  # a risk only lowers a hope, so few need a closer look
            if hopes[k] <= best_value:
                break
            spot, lit = (float(self._spots[k, 0]), float(self._spots[k, 1])), Lit(*self._lit[k].item())
            safety = self._safety((model.at, spot), lit)
            if safety == 1 and (route := Move(model.id, spot).route(game, model.profile.move)):
                safety = self._safety(route.path, lit)
            gain, then = gains[k] - (1 - safety) * temper.fall * worth(game, model), thens[k] * safety
            if gain + then * with_another > best_value:
                best_value, best = gain + then * with_another, (k, spot, gain, then, safety)
        assert best
        k, spot, gain, then, safety = best
        leaves = float(chance(check)) if (check := leaving_check(game, model)) else 1.0
        return Option(Move(model.id, spot), (gain - 0.01) * leaves, then * leaves, self._why_move(k, safety))

    def _survey_spots(self) -> None:
        game, model = self.game, self.model
        self._spots = spots = np.empty((0, 2))
        if game.forbidden(Move(model.id, model.at)):
            return
        spots = model.at + ROSE * model.profile.move
        spots = np.vstack([spots, self.way.steps[1:]]) if self.way else spots
        self._spots = spots = spots[np.isfinite(reachable(game, model, spots, model.profile.move))]
        outlook = self.seen.outlook(model, spots)
        self._there, self._lit = (appraise(outlook, self.stakes, model.side, self.temper), outlook.lit[:, self.row])
        self._progress = self.way.progress(spots) if self.way else np.zeros(len(spots))

    def _why_move(self, k: int, safety: float) -> str:
        name, dark = self.model.name, not self._lit[k]["grade"]
        reasons = {
            f"{name} moves for a better attack.": self._there.attack[k, self.row] - self.now.attack[0, self.row],
            f"{name} slips into {'the dark' if dark else 'cover'}.": self.now.danger[0] - self._there.danger[k],
            f"{name} {'keeps out of the light' if dark else 'keeps to the light'}.": self.temper.lit,
        }
        if self.way:
            care = ", no faster than is safe" if dark and safety == 1 and self.game.hooks.move_risks else ""
            reasons[f"{name} heads for {self.way.goal.name}{care}."] = self.pace * self._progress[k]
        return max(reasons, key=reasons.__getitem__)

    def _recoveries(self) -> Iterator[Option]:
        game, model = self.game, self.model
        size, attack = worth(game, model), float(self.now.attack[0, self.row])
        for action in self._legal(GetUp):
            then = 0.3 * size if model.stance is Stance.FACE_DOWN else 2 * attack
            yield Option(action, 0.28 * size, then, f"{model.name} is no use on the ground.")
        for action in self._legal(resolve.Rally):
            yield Option(action, 0.1 * size, 0.05 * size, f"{model.name} can do nothing else.")
        for action in self._legal(BeatFlames):
            yield Option(action, 0.3 * size, 0.15 * size, f"{model.name} is burning.")
        if not ready_gun(game, model) and model.standing:
            for action in (*self._legal(Ready), *self._legal(Take)):
                item = game.items[getattr(action, "item", "")]
                drops_light = any(game.items[each].lit for each in getattr(action, "instead_of", ()))
                if item.gear.weapon and item.gear.weapon.range and (isinstance(action, Ready) or not item.fault):
                    yield Option(action, 0.2 - 0.18 * drops_light, 0.1, f"{model.name} needs a gun that works.")

    def _attacks(self) -> Iterator[Option]:
        game, model, name = self.game, self.model, self.model.name
        for foe in foes_in_contact(game, model):
            if not game.refusal(fight := Fight(model.id, foe.id)):
                value = fight_value(game, model, foe, False)
                yield Option(fight, value, 0.6 * value, f"{name} has the better of {foe.name}.")
        shots = []
        for enemy in game.state.enemies(model):
            distance = model.distance(enemy)
            if distance <= self.stakes.ranges[self.row] and not game.refusal(shoot := Shoot(model.id, enemy.id)):
                shots.append((toll(game, shoot.attack(game), enemy), shoot))
            if distance <= model.profile.move and not game.refusal(charge := Charge(model.id, enemy.id)):
                yield self._charge(charge, enemy)
        if shots:
            value, shoot = max(shots, key=lambda shot: shot[0])
            odds = f"{float(wound_chance(shoot.attack(game))):.0%} to wound"
            why = f"{game.models[shoot.target].name} is {name}'s best target: {odds}."
            yield Option(shoot, value, max(0.85 * value, self._step_gain), why)
            if self.spare and game.items[shoot.gun(game).id].has("slow") and not game.refusal(Aim(model.id)):  # type: ignore[union-attr]
                aimed = game.view()
                Aim(model.id).perform(aimed)
                better = toll(aimed, shoot.attack(aimed), game.models[shoot.target])
                yield Option(Aim(model.id), 0.6 * value, better, f"{name} has only the one shot.")

    def _charge(self, charge: Charge, enemy: Model) -> Option:
        game, model, route = self.game, self.model, charge_route(self.game, self.model, enemy)
        assert route
        outlook = self.seen.outlook(model, np.array([route.path[-1]]))
        odds = self._safety(route.path, Lit(*outlook.lit[0, self.row].item()))
        if enemy.has("hideous") and resolve.can_be_shaken(model):
            odds *= float(chance(checks.resolve(game, model, resolve.RESOLVE)))
        value = fight_value(game, model, enemy, True)
        if model.has("hideous") and resolve.can_be_shaken(enemy):
            value += 0.15 * worth(game, enemy)
        shift = float(appraise(outlook, self.stakes, model.side, self.temper).value[0] - self.now.value[0])
        gain = odds * (value + 0.6 * shift) - (1 - odds) * self.temper.fall * worth(game, model)
        then = odds * 0.6 * max(0.0, fight_value(game, model, enemy, False))
        return Option(charge, gain + 0.03, then, f"{model.name} fancies a fight with {enemy.name}.")

    def _after(self, after: Game) -> tuple[float, float]:
        """How much better that table is, and what this model could then do."""
        there = appraise(survey(after).now, self.stakes, self.model.side, self.temper)
        return float(there.value[0] - self.now.value[0]) - FIDGET, float(there.attack[0, self.row])

    def _lights(self) -> Iterator[Option]:
        game, name = self.game, self.model.name
        for kind in (Douse, Light, Switch, Crack, UseDoor, Take):
            for action in self._legal(kind):
                if isinstance(action, Take) and (action.instead_of or not game.items[action.item].lit):
                    continue
                after = game.view()
                action.perform(after)
                gain, attack = self._after(after)
                gain -= 0.15 * isinstance(action, Crack)
                why = f"{name} is safer in the dark." if kind is Douse else f"{name} changes who can see whom."
                if isinstance(action, UseDoor) and self.way and self.way.is_barred_by(game, action.door):
                    gain, why = gain + 5 * self.pace, f"The door is between {name} and {self.way.goal.name}."
                if isinstance(action, Light) and self.spare:
                    throws = [option.gain - gain for option in self._throws(after)]
                    if max(throws, default=0) > attack:
                        attack, why = max(throws), f"{name} lights it to throw it."
                if gain > 0 or attack > max(self.now.attack[0, self.row], -gain):
                    yield Option(action, gain, max(attack, 0.5 * self._step_gain), why)

    def _throws(self, game: Game | None = None) -> Iterator[Option]:
        game, model = game or self.game, self.model
        items = {i.gear.name: i for i in throwable(game, model) if (i.lit or i.has("cracks")) and not i.has("breaks")}
        if not items or Throw not in game.hooks.actions:
            return
        reach = game[THROW_RANGE] + model.radius
        unlit = [
            e for e in game.state.enemies(model) if not self.seen.lit(e).exposed and model.distance(e) < 2.5 * reach
        ]
        for enemy in sorted(unlit, key=model.distance)[:3]:
            mark = towards(model.at, enemy.at, min(reach - 0.001, math.dist(model.at, enemy.at) - 1))
            for item in items.values():
                if not game.refusal(throw := Throw(model.id, item.id, mark)):
                    gain, attack = self._after(imagine_throw(game, throw)[0])
                    luck = 0.6 + 0.4 * float(chance(throw.check(game)))  # a near miss often does as well
                    if gain > 0:
                        yield Option(
                            throw, gain * luck * 1.6, attack * luck, f"{model.name} wants light on {enemy.name}."
                        )
