"""Each behaviour: the card that a player would read, and the same thing as code."""

import math
from collections.abc import Callable
from typing import NamedTuple

from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK, Point, bearing
from skirmish.rules.behaviours.walking import LEG, nearest_first, noted_spot, take, walk, walk_its_route, walk_towards
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.marks import WAITING
from skirmish.rules.core.movement import Move
from skirmish.rules.core.resolve import farthest_from
from skirmish.rules.core.settings import CLOSE, MEDIUM
from skirmish.rules.core.shooting import Ready, Shoot
from skirmish.rules.light.survey import survey

WALKS_ITS_ROUTE = "walks its route"
PATROLS = "patrols"
HEADING = "heads for a place"  # only an event can say which
WANDERS = "wanders"
COMPASS = "north", "north-east", "south-east", "south", "south-west", "north-west"


class Behaviour(NamedTuple):
    """What a model does with one action: the first line of its card that it can."""

    card: tuple[str, ...]
    act: Callable[[Game, Model], object]


def _attack(game: Game, model: Model, may_charge: Callable[[Model], bool] = lambda enemy: True) -> bool:
    if foes := foes_in_contact(game, model):
        return take(game, Fight(model.id, foes[0].id))
    seen = [enemy for enemy in nearest_first(model, game.state.enemies(model)) if survey(game).sees(model, enemy)]
    return (
        any(take(game, Charge(model.id, enemy.id)) for enemy in seen if may_charge(enemy))
        or any(take(game, Shoot(model.id, enemy.id)) for enemy in seen)
        or any(take(game, ready) for ready in Ready.options(game, model))
    )


def _hunt_a_model(game: Game, model: Model) -> bool:
    enemies = nearest_first(model, game.state.enemies(model))
    return _attack(game, model) or any(walk_towards(game, model, enemy.at, "prowls") for enemy in enemies)


def _lights(game: Game, model: Model) -> list[Point]:
    """The nearest first, leaving out those that its own side carries."""
    spots = []
    for item in game.items.values():
        bearer = game.models.get(item.bearer or "")
        if item.lit and (not bearer or (bearer.on_table and bearer.side != model.side)):
            spots.append(game.state.where(item))
    return sorted(spots, key=model.distance_to)


def _hunt_a_light(game: Game, model: Model) -> bool:
    beside = model.radius + 0.5
    return _attack(game, model) or any(walk_towards(game, model, at, "prowls", beside) for at in _lights(game, model))


def _guard(game: Game, model: Model) -> bool:
    post = game.scenario.recruits[model.id].at
    is_near = _attack(game, model, lambda enemy: enemy.distance_to(post) <= game[CLOSE] + SLACK)
    return is_near or walk_towards(game, model, post, "goes back to its post,")


def _patrol(game: Game, model: Model) -> None:
    if not _attack(game, model):
        walk_its_route(game, model)


def _travel(game: Game, model: Model) -> None:
    has_arrived = game.state.tally.get((model.id, LEG), 0) >= len(game.scenario.recruits[model.id].patrol)
    if not (has_arrived and take(game, Escape(model.id))):
        walk_its_route(game, model, goes_round=False)


def _head_on(game: Game, model: Model) -> None:
    spot = noted_spot(game, model, HEADING)
    if spot and not (model.distance_to(spot) <= model.profile.move and take(game, Escape(model.id))):
        walk_towards(game, model, spot, "hurries on,")


def _wander(game: Game, model: Model) -> None:
    (face,) = game.roll("Wander", model)
    game.tell(Rolled(say("{} turns {}.", model, COMPASS[face - 1]), model.id, "Wander", (face,)))
    angle = math.radians(60 * (face - 1) - 90)
    for inches in range(math.ceil(model.profile.move), 0, -1):
        if _move_to(game, model, bearing(model.at, angle, min(inches, model.profile.move - SLACK)), "wanders"):
            return


def _move_to(game: Game, model: Model, spot: Point | None, verb: str) -> bool:
    move = Move(model.id, spot) if spot else None
    route = move.route(game, model.profile.move) if move and not move.refusal(game) else None
    return bool(route and walk(game, model, route.path, verb))


def _flee_the_light(game: Game, model: Model) -> None:
    lights = _lights(game, model)
    if lights and (survey(game).grade(model) or model.distance_to(lights[0]) <= game[CLOSE] + SLACK):
        _move_to(game, model, farthest_from(game, model, lights[0]), "shrinks from the light,")
    else:
        _attack(game, model, lambda enemy: not survey(game).grade(enemy))


def _flee_the_enemy(game: Game, model: Model) -> None:
    for enemy in nearest_first(model, game.state.enemies(model)):
        if model.distance(enemy) <= game[MEDIUM] + SLACK and survey(game).sees(model, enemy):
            _move_to(game, model, farthest_from(game, model, enemy.at), "flees")
            return


FIGHT = "If it is in a fight, it fights."
CHARGE = "It charges the nearest enemy that it can see and reach."
LEAVE = "At the end, it leaves the table if it is within a Move of an edge that a goal wants it to leave by."
SHOOT = "It shoots the nearest enemy that it can."

BEHAVIOURS = {
    "hunts the nearest model": Behaviour(
        (FIGHT, CHARGE, SHOOT, "It takes one Move towards the nearest enemy, seen or not."), _hunt_a_model
    ),
    "hunts the nearest light": Behaviour(
        (FIGHT, CHARGE, SHOOT, "It takes one Move towards the nearest light that its own side does not carry."),
        _hunt_a_light,
    ),
    "guards its spot": Behaviour(
        (
            FIGHT,
            "It charges the nearest enemy that it can see within Close of where it started.",
            SHOOT,
            "It takes one Move back to where it started.",
        ),
        _guard,
    ),
    PATROLS: Behaviour((FIGHT, CHARGE, SHOOT, "It takes one Move along its route, round and round."), _patrol),
    WALKS_ITS_ROUTE: Behaviour(("It takes one Move along its route.", LEAVE), _travel),
    HEADING: Behaviour(("It takes one Move towards the place that the event names.", LEAVE), _head_on),
    WANDERS: Behaviour(
        ("Roll a d6: 1 is north, and so on round to 6, north-west. It takes one Move that way, as far as it can.",),
        _wander,
    ),
    "flees the light": Behaviour(
        (
            "If it is lit, or a light is within Close, it takes one Move away from the nearest light.",
            FIGHT,
            "It charges the nearest unlit enemy that it can see and reach.",
            SHOOT,
        ),
        _flee_the_light,
    ),
    "flees the enemy": Behaviour(
        ("It takes one Move away from the nearest enemy that it can see within Medium.",), _flee_the_enemy
    ),
    "stays put": Behaviour(("It does nothing.",), lambda game, model: None),
    WAITING: Behaviour(
        (
            "It does nothing until a friend or an ally stands within reach of it.",
            "From then on, as that model's turn ends, it takes its actions to get up and to come to heel.",
            "If he has left the table, it makes for the same edge. If he is face-down or removed, it waits again.",
        ),
        lambda game, model: None,
    ),
}
TO_CHOOSE_FROM = [name for name in BEHAVIOURS if name != HEADING]
