"""Who may act in a turn, and how often. A model's first action nominates it."""

from dataclasses import dataclass
from typing import ClassVar

from skirmish.engine.actions import Action, ModelAction, PlainAction
from skirmish.engine.events import Acted, Event, Nominated
from skirmish.engine.game import Game, remembered
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model, Turn
from skirmish.engine.verbs import Purpose
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core import verbs
from skirmish.rules.core.arrivals import Deploy
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.movement import Move
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.settings import ACTIONS, ACTIVATION, ADVANCE, CLOSE, COMMAND, LIEUTENANT

CRAWLS = "crawls"
NOMINATE, WHOLE_SIDE, ALTERNATING = ACTIVATION.choices
ACTED = "acted in round"


@dataclass(frozen=True)
class Nominate(PlainAction):
    """Nominate a leader without acting, so that a friend can go first."""

    cost: ClassVar[int] = 0

    verb = verbs.COMMAND
    purpose = Purpose.CORE

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        return scenario[ACTIVATION] == NOMINATE

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if game.state.turn.actions_left:
            return "A model has already been nominated this turn."
        if not followers(game, model):
            return f"{model.name} has neither command nor lieutenant."
        return None if close_friends(game, model) else f"No friend is within Close of {model.name}."

    def perform(self, game: Game) -> None:
        """Being nominated is all that it does."""


@dataclass(frozen=True)
class Advance(PlainAction):
    """Instead of nominating, the model and friends within Close each take one Move."""

    cost: ClassVar[int] = 0

    verb = verbs.ADVANCE
    purpose = Purpose.CORE

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        return scenario[ACTIVATION] == NOMINATE

    def refusal(self, game: Game) -> str | None:
        return "An Advance takes the whole turn." if game.state.turn.actions_left else None

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        turn = game.state.turn
        turn.advancing = True
        turn.actions_left[model.id] = 1
        turn.may_join = close_friends(game, model)
        turn.joins_left = game[ADVANCE]
        game.tell(Acted(say("{} leads an Advance.", model), model.id))


def followers(game: Game, model: Model) -> int:
    """How many friends it can bring into its nomination. Zero while fallen or shaken."""
    if not model.standing or shaken(model) or game[ACTIVATION] != NOMINATE:
        return 0
    if model.has("command"):
        return game[COMMAND]
    return game[LIEUTENANT] if model.has("lieutenant") else 0


@remembered
def close_friends(game: Game, model: Model) -> tuple[str, ...]:
    """The ids of its friends within Close, whatever lies between."""
    close = game[CLOSE] + SLACK
    return tuple([friend.id for friend in game.state.friends(model) if model.distance(friend) <= close])


def actions_left(game: Game, model: Model) -> int:
    """Counting those that it would have if it were nominated now."""
    turn = game.state.turn
    if model.side != turn.side or not model.on_table:
        return 0
    if game.state.to_deploy:
        return 1
    if model.id in turn.actions_left:
        return turn.actions_left[model.id]
    if turn.actions_left and not (turn.joins_left and model.id in turn.may_join) and game[ACTIVATION] != WHOLE_SIDE:
        return 0
    if sits_out(game, model):
        return 0
    loses_one = any(loses(model) for loses in game.hooks.loses_action) if model.marks else False
    if turn.advancing:
        return 1 if model.standing and not shaken(model) and not loses_one else 0
    return max(1, game[ACTIONS] - 1 if loses_one else game[ACTIONS])


def sits_out(game: Game, model: Model) -> str | None:
    """Why it could not be nominated even in its side's turn."""
    for condition in model.marks:
        if why := game.hooks.takes_no_orders.get(condition):
            return f"{model.name} {why}."
    if game.hooks.hands_on and game.state.tally.get((model.id, ACTED)) == game.state.round:
        return f"{model.name} has acted in this round."
    return None


def out_of_turn(game: Game, model: Model, action: ModelAction) -> str | None:
    """Why the model may not take that action now, whatever the action's own rules say."""
    turn = game.state.turn
    left = actions_left(game, model)
    if model.side != turn.side:
        return f"It is not the turn of {model.name}'s side."
    if bool(game.state.to_deploy) != isinstance(action, Deploy):
        return "The models are still being deployed." if game.state.to_deploy else "Deployment is over."
    if not left:
        if model.id in turn.actions_left:
            return f"{model.name} has no actions left."
        if reason := sits_out(game, model):
            return reason
        return f"{model.name} is not part of this Advance." if turn.advancing else f"{model.name} is not nominated."
    if turn.advancing and type(action) not in (Move, Escape):
        return "In an Advance, models only Move."
    if action.cost > left:
        return f"That takes {action.cost} actions, and {model.name} has {left}."
    if (horror := shaken(model)) and not action.while_shaken:
        return f"{model.name} is in {horror}, and can only Rally."
    if not model.standing and not action.while_fallen and not (model.has(CRAWLS) and type(action) is Move):
        return f"{model.name} is {model.stance}, and can only get up."
    return None


def spend(game: Game, model: Model, action: ModelAction) -> None:
    """Pay for the action, first nominating the model if it has not yet acted."""
    if isinstance(action, Advance | Deploy):
        return
    turn = game.state.turn
    left = actions_left(game, model)
    if model.id not in turn.actions_left:
        if game[ACTIVATION] == ALTERNATING:
            game.state.tally[model.id, ACTED] = game.state.round
        if turn.actions_left:
            turn.joins_left = max(0, turn.joins_left - 1)
        elif adds := followers(game, model):
            turn.may_join = close_friends(game, model)
            turn.joins_left = adds
        if not turn.advancing:
            game.tell(Nominated(say("{} is nominated.", model), model.id))
            for hook in game.hooks.nominated:
                hook(game, model)
    turn.actions_left[model.id] = left - action.cost


def end_when_spent(game: Game, action: Action) -> None:
    """End the turn once a model has been nominated and nobody can act any more."""
    turn = game.state.turn
    if turn.actions_left and not any(actions_left(game, model) for model in game.state.on_table(turn.side)):
        turn.over = True


def hand_on(game: Game) -> bool:
    """Under `alternating`: once each player has had a turn, go round them again until every model has acted.

    A player who ends a turn without acting has passed, for the rest of the round.
    """
    state = game.state
    players = game.scenario.players
    if state.turn.side not in players:
        return False
    if not state.turn.actions_left:
        state.tally |= {(model.id, ACTED): state.round for model in state.on_table(state.turn.side)}
    if (state.turns_begun - 1) % state.turns_a_round < len(players) - 1:
        return False
    last = state.tally.setdefault(("table", "last to begin"), state.turn.side)
    after = players.index(state.turn.side) + 1
    for side in (*players[after:], *players[:after]):
        if any(not sits_out(game, model) for model in state.on_table(side)):
            state.turn = Turn(side)
            game.tell(Event(f"{game.scenario.sides[side].name} to act."))
            return True
    state.turn.side = last
    del state.tally["table", "last to begin"]
    return False


def pass_if_gone(game: Game) -> None:
    """With three players or more, the game goes on without one that has nobody on the table."""
    if not game.state.on_table(game.state.turn.side):
        game.state.turn.over = True
