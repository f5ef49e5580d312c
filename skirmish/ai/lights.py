"""What a model could do with a light: turn it on or off, take it up, or throw it."""

import math
from collections.abc import Iterator

from skirmish.ai.matchups import burning_toll
from skirmish.ai.option import Option, having_done
from skirmish.ai.position import Position
from skirmish.engine.actions import ItemAction
from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Item, Model
from skirmish.engine.verbs import Purpose
from skirmish.geometry.shapes import SLACK, towards
from skirmish.rules.core.odds import chance
from skirmish.rules.core.settings import REACH
from skirmish.rules.light.survey import survey
from skirmish.rules.missions.levers import levers_of
from skirmish.rules.missions.names import items_called

FIDGET = 0.03  # charged for every change of light, so that none is made for nothing
LASTING = 1.6  # a change of light goes on paying in later turns
HARD_TO_UNDO = 0.25  # a flame put out, or a sunstick cracked
LAST_FLAME = 0.5  # thrown away where the goals need one
LIGHT_LOST = 0.1  # a lantern that is broken cannot be picked up again
MOST_MARKS = 3  # enemies that a throw is tried at
WORTH_A_THROW = 2.5  # times its reach: an enemy farther off would not be lit by it


class Lights:
    """For one model at one decision. `step_gain` is what it could gain by a Move instead."""

    def __init__(self, position: Position, model: Model, has_spare_action: bool, step_gain: float) -> None:
        self.position = position
        self.game = position.game
        self.model = model
        self.has_spare_action = has_spare_action
        self.step_gain = step_gain

    def changes(self, to_beat: float) -> Iterator[Option]:
        """Those that could be worth more than `to_beat`."""
        game = self.game
        attack_now = self.position.attack_of(self.model)
        for action in _changes_of_light(game, self.model):
            item = game.items[action.item]
            is_putting_out = item.lit and action.purpose is Purpose.TEND_A_LIGHT
            if is_putting_out and self._most_from_the_dark(attack_now) < to_beat:
                continue
            if action not in self.position.imagined:
                self.position.imagined[action] = self.position.compared_with(having_done(game, action), self.model)
            shift, then = self.position.imagined[action]
            why = "The dark is safer here." if is_putting_out else f"{self.model.name} needs light to see by."
            if self.has_spare_action and not item.lit and item.has("flame") and item.has("thrown"):
                for throw in self.throws(having_done(game, action)):
                    if throw.gain - shift > then:
                        then = throw.gain - shift
                        why = f"{self.model.name} lights it to throw it."
            if shift > 0 or then > max(attack_now, -shift):
                spent = 0.0
                if item.has("cracks") or (is_putting_out and item.has("flame")):
                    spent = 4 * HARD_TO_UNDO if self._is_needed_alight(item) else HARD_TO_UNDO
                yield Option(action, -FIDGET - spent, why, max(then, 0.5 * self.step_gain), LASTING * shift)

    def throws(self, game: Game) -> Iterator[Option]:
        """On that table, which may be one that is only imagined."""
        model = self.model
        by_gear = {}
        for kind in game.hooks.actions_for(Purpose.THROW_A_LIGHT):
            for throw in kind.options(game, model):
                assert isinstance(throw, ItemAction)
                item = game.items[throw.item]
                if item.lit or item.has("cracks"):
                    by_gear[item.gear.name] = throw
        for throw in by_gear.values():
            reach = (throw.reach(game) or 0.0) + model.radius - 0.001
            near = [enemy for enemy in game.state.enemies(model) if model.distance(enemy) < WORTH_A_THROW * reach]
            near.sort(key=model.distance)
            if game.items[throw.item].has("breaks"):
                for enemy in [each for each in near if math.dist(model.at, each.at) <= reach][:MOST_MARKS]:
                    yield from self._fire_bomb(game, throw.aimed(enemy.at), enemy)
            else:
                for enemy in [each for each in near if not survey(self.game).lit(each).exposed][:MOST_MARKS]:
                    mark = towards(model.at, enemy.at, min(reach, math.dist(model.at, enemy.at) - 1))
                    yield from self._flare(game, throw.aimed(mark), enemy)

    def beams(self, otherwise: float) -> Iterator[Option]:
        """Pointing one takes no action, so the model can still earn what it would have `otherwise`."""
        game = self.game
        model = self.model
        for kind in game.hooks.actions_for(Purpose.POINT_A_BEAM):
            for beam in kind.options(game, model):
                for enemy in sorted(game.state.enemies(model), key=model.distance)[:MOST_MARKS]:
                    shine = beam.aimed(enemy.at)
                    if game.refusal(shine):
                        continue
                    shift, attack = self.position.compared_with(having_done(game, shine), model)
                    gain = shift + max(0.0, attack - self.position.attack_of(model)) - FIDGET
                    if gain > 0:
                        yield Option(shine, gain + otherwise, f"{model.name} picks out {enemy.name}.")

    def _flare(self, game: Game, throw: ItemAction, enemy: Model) -> Iterator[Option]:
        if game.refusal(throw):
            return
        on_the_mark = throw.outcomes(game)[0]
        shift, attack = self.position.compared_with(on_the_mark.table, self.model)
        if shift > 0:
            luck = 0.6 + 0.4 * float(on_the_mark.chance)  # a near miss often does as well
            why = f"{self.model.name} wants light on {enemy.name}."
            cost = self._cost_of_throwing(game.items[throw.item])
            yield Option(throw, -cost, why, attack * luck, LASTING * luck * shift)

    def _fire_bomb(self, game: Game, throw: ItemAction, enemy: Model) -> Iterator[Option]:
        """A lantern is gone for good, wherever it lands."""
        if game.refusal(throw):
            return
        on_the_mark = throw.outcomes(game)[0]
        burns = 0.0
        for caught, dodge in on_the_mark.fires:
            harm = float(1 - chance(dodge)) * burning_toll(game, caught) * self.position.weight(caught)
            burns += harm if caught.opposes(self.model) else -harm
        if burns > 0:
            luck = float(on_the_mark.chance)
            shift, attack = self.position.compared_with(on_the_mark.table, self.model)
            earned = luck * burns - self._cost_of_throwing(game.items[throw.item]) - LIGHT_LOST
            why = f"{self.model.name} means to set {enemy.name} alight."
            yield Option(throw, earned, why, attack * luck, LASTING * min(shift, luck * shift))

    def _most_from_the_dark(self, attack_now: float) -> float:
        """If putting a light out ended all danger, and cost nothing."""
        most = LASTING * float(self.position.now.danger[0])
        return most + max(attack_now, 0.5 * self.step_gain) if self.has_spare_action else most

    def _is_needed_alight(self, item: Item) -> bool:
        """A flame in hand cannot be spared where there are beacons to light, or nothing else to search by."""
        victories = self.game.scenario.sides[self.model.side].aims
        return item.bearer is not None and any(goal.needs_a_flame for each in victories for goal in each.goals)

    def _cost_of_throwing(self, item: Item) -> float:
        return FIDGET + LAST_FLAME if item.lit and self._is_needed_alight(item) else FIDGET


def _changes_of_light(game: Game, model: Model) -> Iterator[ItemAction]:
    """One of each kind, for each kind of light. Beacons are left to `goal_actions`."""
    offered = set()
    for item in _lights_in_play(game):
        if item.bearer == model.id or (item.bearer is None and model.distance_to(item.at) <= game[REACH] + SLACK):
            kinds = game.hooks.actions_for(Purpose.TEND_A_LIGHT)
            if item.lit and not item.held:
                kinds = kinds + game.hooks.actions_for(Purpose.TAKE_IN_HAND)
            for kind in kinds:
                assert issubclass(kind, ItemAction)
                if kind.suits(item) and (kind, item.gear.name) not in offered:
                    action = kind(model.id, item.id)
                    if not game.refusal(action):
                        offered.add((kind, item.gear.name))
                        yield action


@remembered
def _lights_in_play(game: Game) -> list[Item]:
    beacons = {name for side in game.scenario.sides for victory in side.aims for name in victory.beacons}
    named = (name for lever in levers_of(game.scenario) for kind, name in lever.mentions if kind == "lights")
    beacons |= {item.id for name in named for item in items_called(game, name) if item.bearer is None}
    return [item for item in game.items.values() if item.gear.light and item.id not in beacons]
