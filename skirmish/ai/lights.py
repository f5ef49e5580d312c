"""What a model could do with a light: turn it on or off, take it up, set it down, pass it, point it or throw it."""

import math
from collections.abc import Iterator

from skirmish.ai import signs
from skirmish.ai.deeds import WORTH_HIDING, Deed, deed
from skirmish.ai.destinations import approach_of
from skirmish.ai.footwork import OUR_TURN, THEIR_TURN
from skirmish.ai.harms import add_blow
from skirmish.ai.matchups import burning_toll, ready_gun
from skirmish.ai.option import having_done, legal_for
from skirmish.ai.position import Position
from skirmish.ai.race import nearness, rounds_left
from skirmish.ai.signs import Change
from skirmish.ai.threats import Force, Lot
from skirmish.engine.actions import ItemAction
from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Item, Model
from skirmish.engine.verbs import Purpose
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import SLACK, towards
from skirmish.rules.core.odds import chance
from skirmish.rules.core.settings import REACH
from skirmish.rules.missions.levers import levers_of
from skirmish.rules.missions.names import items_called

LASTING = 1.6  # a change of light goes on paying in later turns
MOST_MARKS = 2  # enemies that a throw or a beam is tried at
WORTH_A_THROW = 2.5  # times its reach: an enemy farther off would not be lit by it
LONGEST_TASK = 3  # times that an action is repeated, to see whether a light comes of it
NOTICEABLE = 0.005
OUR_FOOTING = signs.FORCES_CHANGED.start + Force.SURE_FOOTED


def light_deeds(position: Position, model: Model) -> Iterator[Deed]:
    """Only those that would do some good."""
    game = position.game
    if not _lights_at_hand(game, model):
        return
    is_in_danger = position.lots.item(position.row_of(model), Lot.PERIL) > WORTH_HIDING or bool(game.hooks.gives_away)
    for action in _changes_of_light(game, model):
        item = game.items[action.item]
        is_giving_up = item.lit and item.held if action.purpose is not Purpose.TEND_A_LIGHT else item.lit
        if is_in_danger or not is_giving_up:
            yield from _tried(position, model, action, is_giving_up)
    yield from _throws(position, model, game)


def _tried(position: Position, model: Model, action: ItemAction, is_giving_up: bool) -> Iterator[Deed]:
    game = position.game
    item = game.items[action.item]
    after = having_done(game, action)
    turns_taken = 0
    while after.items[item.id] == item and after.models[model.id] != model and turns_taken < LONGEST_TASK:
        action.perform(after)
        turns_taken += 1
    still_burns = after.items[item.id].lit
    is_set_down = is_giving_up and after.items[item.id].bearer is None and item.bearer is not None
    if is_set_down:
        after.items[item.id].lit = False  # as good as, once the model has stepped away
    changes = _changes_on(position, after, model)
    changes[Change.TURNS_TAKEN] = turns_taken
    _add_cost(changes, position, item, is_given_up=is_giving_up and not after.items[item.id].lit)
    name = model.name
    if not is_giving_up:
        kind, why = Change.LIGHT, f"{name} needs light to see by."
    elif still_burns:
        kind, why = Change.HAND_OVER, f"{name} is better off without the {item.gear.words} in hand."
    else:
        kind, why = Change.DOUSE, "The dark is safer here."
    if _does_good(changes):
        yield deed(kind, action, why, changes)._replace(needs_another=is_set_down)
    elif kind is Change.LIGHT and not turns_taken and not item.lit and item.has("flame") and item.has("thrown"):
        for throw in _throws(position, model, after):
            changes[Change.THEN_OTHER] = throw.changes[Change.HARM] + throw.changes[OUR_TURN] / 2
            yield deed(kind, action, f"{name} lights it to throw it.", changes.copy())


def _changes_on(position: Position, after: Game, model: Model) -> Floats:
    changes = position.changes_on(after, model)
    for then, attack in ((Change.THEN_HARM, Lot.ATTACK), (Change.THEN_HARM_TO_STAKE, Lot.ATTACK_ON_STAKES)):
        changes[then] = position.lots.item(position.row_of(model), attack) + changes[signs.LOT_CHANGED.start + attack]
    changes[signs.FORCES_CHANGED] *= LASTING
    if not approach_of(position.game, model):
        changes[OUR_FOOTING] = 0  # it is going nowhere
    return changes


def _does_good(changes: Floats) -> bool:
    return bool(
        max(changes[OUR_TURN], -changes[THEIR_TURN], changes[OUR_FOOTING], changes[Change.FOR_FRIENDS]) > NOTICEABLE
    )


def _add_cost(changes: Floats, position: Position, item: Item, is_given_up: bool) -> None:
    """A light that is used up or put out is missed for as long as the game goes on, and more if worse is to come."""
    game = position.game
    left = rounds_left(game)
    if item.has("cracks") and not item.lit:
        lasts = item.burns / game.state.turns_a_round if item.burns else left / 2
        changes[Change.SPENT] = max(0.0, 1 - lasts / left) / max(0.2, 1 - position.them.coming)
    elif is_given_up and item.has("flame"):
        changes[Change.SPENT] = (1 - nearness(left - 1)) / 2
        aims = game.scenario.sides[game.state.turn.side].aims
        changes[Change.FLAME_LOST] = bool(item.bearer) and any(g.needs_a_flame for aim in aims for g in aim.goals)


def _throws(position: Position, model: Model, game: Game) -> Iterator[Deed]:
    """On that table, which may be one that is only imagined."""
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
                yield from _throw(position, game, throw.aimed(enemy.at), enemy)
        else:
            for enemy in [each for each in near if not position.seen.lit(each).exposed][:MOST_MARKS]:
                mark = towards(model.at, enemy.at, min(reach, math.dist(model.at, enemy.at) - 1))
                yield from _throw(position, game, throw.aimed(mark), enemy)


def _throw(position: Position, game: Game, throw: ItemAction, enemy: Model) -> Iterator[Deed]:
    if game.refusal(throw):
        return
    model = game.models[throw.model]
    item = game.items[throw.item]
    on_the_mark = throw.outcomes(game)[0]
    changes = _changes_on(position, on_the_mark.table, model)
    changes *= 0.6 + 0.4 * float(on_the_mark.chance)  # a near miss often lights as well
    for caught, dodge in on_the_mark.fires:
        harm = float(on_the_mark.chance * (1 - chance(dodge))) * burning_toll(game, caught)
        add_blow(changes, position, caught, harm)
    _add_cost(changes, position, item, is_given_up=True)
    if not item.has("breaks"):
        changes[Change.SPENT] *= item.has("cracks")  # a torch can be picked up again
        if changes[OUR_TURN] > NOTICEABLE:
            yield deed(Change.THROW, throw, f"{model.name} wants light on {enemy.name}.", changes)
    elif changes[Change.HARM] > changes[Change.HURT]:
        yield deed(Change.THROW, throw, f"{model.name} means to set {enemy.name} alight.", changes)


def beam_deeds(position: Position, model: Model) -> Iterator[Deed]:
    """Pointing one takes no action. It is offered only where it would give its side a better attack."""
    game = position.game
    for kind in game.hooks.actions_for(Purpose.POINT_A_BEAM):
        for beam in kind.options(game, model):
            for enemy in sorted(game.state.enemies(model), key=model.distance)[:MOST_MARKS]:
                if not game.refusal(shine := beam.aimed(enemy.at)):
                    changes = position.changes_on(having_done(game, shine), model)
                    if changes[OUR_TURN] > max(0.0, changes[THEIR_TURN]) + NOTICEABLE:
                        changes[Change.HARM] = max(0.0, changes[signs.LOT_CHANGED.start + Lot.ATTACK])
                        yield deed(Change.LIGHT, shine, f"{model.name} picks out {enemy.name}.", changes)


def _changes_of_light(game: Game, model: Model) -> Iterator[ItemAction]:
    """One of each kind, for each kind of light. Beacons are left to `goal_actions`."""
    offered = set()
    gun = ready_gun(game, model)
    at_hand = _lights_at_hand(game, model)
    for purpose in (Purpose.TEND_A_LIGHT, Purpose.TAKE_IN_HAND, Purpose.HANDLE_GEAR):
        for action in legal_for(game, model, purpose, lambda each: getattr(each, "item", None) in at_hand):
            assert isinstance(action, ItemAction)
            item = game.items[action.item]
            puts_away_a_gun = item.bearer is None and gun and gun.id in action.puts_away
            if (type(action), item.gear.name) not in offered and not puts_away_a_gun:
                offered.add((type(action), item.gear.name))
                yield action


def _lights_at_hand(game: Game, model: Model) -> set[str]:
    reach = game[REACH] + SLACK
    lights = _lights_in_play(game)
    return {i.id for i in lights if i.bearer == model.id or (i.bearer is None and model.distance_to(i.at) <= reach)}


@remembered
def _lights_in_play(game: Game) -> list[Item]:
    beacons = {name for side in game.scenario.sides for victory in side.aims for name in victory.beacons}
    named = (name for lever in levers_of(game.scenario) for kind, name in lever.mentions if kind == "lights")
    beacons |= {item.id for name in named for item in items_called(game, name) if item.bearer is None}
    return [item for item in game.items.values() if item.gear.light and item.id not in beacons]
