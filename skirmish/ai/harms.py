"""The figures of a blow: how much harm it does, and how much the model that takes it matters."""

from skirmish.ai.ground import holding_now
from skirmish.ai.matchups import FIT, concern
from skirmish.ai.position import Position
from skirmish.ai.signs import Change
from skirmish.ai.situation import nearness_of_defeat
from skirmish.ai.threats import Lot
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.victory import is_in_the_game

PINNED = 0.7  # the share of a model's stake that is lost while it is held in a fight


def add_harm(row: Floats, position: Position, target: Model, harm: float, then: float = 0.0) -> None:
    """What is done to that enemy, and what a second action could do."""
    game = position.game
    number = position.row_of(target)
    stake = position.stake_of(target) / FIT[target.stance]  # that of a fallen model is what is left of it
    if position.lots.item(number, Lot.ENGAGED):  # it may be keeping a friend from its errand
        stake += PINNED * max(map(position.stake_of, foes_in_contact(game, target)), default=0.0)
    harm, then = harm * concern(game, target), then * concern(game, target)
    row[Change.HARM] += harm
    row[Change.THEN_HARM] += then
    row[Change.THEN_HARM_TO_STAKE] += then * stake
    if harm > 0:
        row[Change.HARM_TO_THREAT] += harm * position.lots.item(number, Lot.TURN)
        row[Change.HARM_TO_LEADER] += harm * max(
            position.matchups.followers.item(number) / 2, target.has("command") / 2
        )
        row[Change.HARM_TO_STAKE] += harm * stake
        row[Change.HARM_TO_HOLDER] += harm * holding_now(game, target)
        row[Change.HARM_IN_A_CROWD] += harm * position.lots.item(number, Lot.FRIENDS)
        row[Change.HARM_TO_FALLEN] += harm * (not target.standing)
        row[Change.HARM_TO_LAST] += harm * nearness_of_defeat(game, target.side) * is_in_the_game(game, target)


def add_hurt(row: Floats, position: Position, model: Model, hurt: float) -> None:
    """What is done to one of its own side."""
    ground = holding_now(position.game, model) + row[Change.GROUND]
    row[Change.HURT] += hurt
    row[Change.HURT_TO_LEADER] += hurt * position.matchups.followers.item(position.row_of(model)) / 2
    row[Change.HURT_TO_STAKE] += hurt * (position.stake_of(model) + max(0.0, ground) / 2)


def add_blow(row: Floats, position: Position, struck: Model, harm: float) -> None:
    """One that falls on friend and foe alike."""
    is_a_friend = struck.side in position.game.scenario.allies[position.side]
    (add_hurt if is_a_friend else add_harm)(row, position, struck, harm)
