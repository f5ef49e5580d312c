"""A captive, who waits to be reached and then follows."""

from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Stance
from skirmish.rules.behaviours.walking import take, walk_towards
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.contact import can_reach, foes_in_contact
from skirmish.rules.core.escape import Escape, edges_for, gap_to, way_out
from skirmish.rules.core.marks import WAITING
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.settings import ACTIONS
from skirmish.rules.core.wounding import GetUp

FOLLOWING = "following"
LEADER = "follows model number"
AT_HEEL = 0.3  # inches between the bases


def leader_of(game: Game, model: Model) -> Model | None:
    """Whom it follows, if anyone."""
    number = game.state.tally.get((model.id, LEADER))
    models = list(game.models.values())
    return models[number % len(models)] if FOLLOWING in model.marks and number is not None else None


def take_leaders(game: Game, news: list[Event]) -> None:
    """One that waits follows the first friend or ally to stand within reach. If he is laid low, it waits again."""
    for model in game.state.on_table():
        leader = leader_of(game, model)
        if leader and leader.stance in (Stance.FACE_DOWN, Stance.REMOVED, Stance.FLED):
            unmark(game, model, FOLLOWING)
            mark(game, model, WAITING, say("{} has nobody to follow, and waits.", model))
        if WAITING not in model.marks:
            continue
        for number, other in enumerate(game.models.values()):
            if _could_lead(game, other, model) and can_reach(game, other, model.at, model.radius):
                game.state.tally[model.id, LEADER] = number
                unmark(game, model, WAITING)
                mark(game, model, FOLLOWING, say("{} is reached, and follows {}.", model, other))
                break


def _could_lead(game: Game, leader: Model, model: Model) -> bool:
    is_played = leader.side in game.scenario.players and game.hooks.takes_no_orders.keys().isdisjoint(leader.marks)
    return leader.standing and is_played and leader.side in game.scenario.allies[model.side]


def follow(game: Game) -> None:
    """As its leader's turn ends, each takes its actions to come to heel, or to leave as he has."""
    for model in game.state.on_table():
        for _ in range(game[ACTIONS] if FOLLOWING in model.marks else 0):
            leader = leader_of(game, model)
            if leader and leader.side == game.state.turn.side and model.on_table and not shaken(model):
                _keep_up(game, model, leader)


def _keep_up(game: Game, model: Model, leader: Model) -> None:
    edges = edges_for(game, model)
    if not model.standing:
        take(game, GetUp(model.id))
    elif leader.stance is not Stance.ESCAPED:
        heel = model.radius + leader.radius + AT_HEEL
        if model.distance(leader) > 2 * AT_HEEL or foes_in_contact(game, model):
            walk_towards(game, model, leader.at, "follows,", heel)
    elif (
        edges
        and not take(game, Escape(model.id))
        and (spot := way_out(game, model, min(edges, key=lambda edge: gap_to(game, leader, edge))))
    ):
        walk_towards(game, model, spot, "runs for the edge,")
