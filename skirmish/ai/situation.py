"""How the whole game stands: each side's strength, the race and the clock."""

import math

from skirmish.ai.destinations import chosen_victory, open_ways
from skirmish.ai.haste import impatience
from skirmish.ai.matchups import Matchups, health_of, worth
from skirmish.ai.race import chance_in_time, leading, nearness, rounds_left, turns_to_lose, turns_to_win
from skirmish.ai.signs import Clock, Side
from skirmish.ai.stealth import cost_of_alarm
from skirmish.ai.threats import A_FEW, Lot
from skirmish.engine.game import Game, remembered
from skirmish.engine.light import Level
from skirmish.engine.state import Model, Stance
from skirmish.geometry.jit import Floats
from skirmish.rules.core.aims import has_points, points_of
from skirmish.rules.core.arrivals import due_in
from skirmish.rules.core.nomination import ALTERNATING, WHOLE_SIDE, actions_left, followers
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.settings import ACTIONS, ACTIVATION
from skirmish.rules.core.victory import is_due, is_in_the_game
from skirmish.rules.goals.estimates import NEVER
from skirmish.rules.goals.holding import holder
from skirmish.rules.light.survey import survey

LEFT = {Stance.STANDING: 1, Stance.UNSEEN: 1, Stance.RESERVE: 0.8, Stance.FACE_UP: 0.6, Stance.FACE_DOWN: 0.35}
NO_STRENGTH = 0.3  # that of a side with nobody left, so that its log is finite
A_USUAL_SIDE = 4.0  # in worth


@remembered
def strength_of(game: Game, model: Model) -> float:
    """What it is worth as it now stands."""
    if model.stance not in LEFT or (model.stance is Stance.RESERVE and not is_due(game, model)):
        return 0.0
    able = LEFT[model.stance] * (0.7 if shaken(model) else 1)
    return worth(game, model) * (0.3 + 0.7 * health_of(game, model)) * able


@remembered
def rival_of(game: Game, side: int) -> int:
    """The opponent that matters most: the strongest that is played, if any is."""
    opponents = game.scenario.opponents(side)
    played = [each for each in opponents if each in game.scenario.players] or opponents
    return played[0] if len(played) == 1 else max(played, key=lambda each: _strength(game, each))


@remembered
def _models_of(game: Game, side: int) -> list[Model]:
    team = game.scenario.team(side)
    return [model for model in game.models.values() if model.side in team]


def _strength(game: Game, side: int) -> float:
    return sum([strength_of(game, model) for model in _models_of(game, side)])


@remembered
def nearness_of_defeat(game: Game, side: int) -> float:
    """1 with only one model in the game, and far less with each other."""
    return 0.4 ** max(0, sum([is_in_the_game(game, model) for model in _models_of(game, side)]) - 1)


def side_signs(game: Game, side: int, matchups: Matchups, stakes: Floats) -> Side:
    """Of that side and its allies."""
    order = survey(game).order
    here = [model for model in _models_of(game, side) if model.on_table]
    rows = [order[model.id] for model in here]
    coming = [model for model in _models_of(game, side) if model.stance is Stance.RESERVE]
    strength = NO_STRENGTH + _strength(game, side)
    turns = turns_to_win(game, side)
    aim = chosen_victory(game, side)
    blows = matchups.charges[rows].sum() + matchups.shots[rows, :, 0, 0].sum()
    held = [holder(game, name) in game.scenario.team(side) for name in aim.ground]
    return Side(
        strength=min(1.0, math.log(strength / A_USUAL_SIDE)),
        standing=min(3.0, sum([model.standing for model in here]) / A_FEW),
        last_few=nearness_of_defeat(game, side),
        fallen=sum([not model.standing for model in here]) / max(1, len(here)),
        leader=max([followers(game, model) for model in here], default=0) / 2,
        fallen_leader=any(model.has("command") and not model.standing for model in here),
        guns=sum([matchups.ranges.item(row) > 0 for row in rows]) / max(1, len(here)),
        deadliness=2 * blows / max(1, len(here) * (len(order) - len(here))),
        coming=sum([strength_of(game, model) for model in coming]) / strength,
        coming_soon=sum([strength_of(game, model) * _nearness_of_arrival(game, model) for model in coming]) / strength,
        has_a_task=any(way.is_a_task for way in (aim, *open_ways(game, side))),
        is_waiting=any(goal.is_waiting for goal in aim.goals),
        wants_ground=bool(aim.ground),
        holds_ground=sum(held) / max(1, len(held)),
        wins_now=nearness(3 * turns),
        wins_soon=nearness(turns),
        time_to_spare=math.tanh((rounds_left(game) - turns) / 3) * (turns < NEVER),
        in_time=chance_in_time(game, side, turns),
        stake=stakes[rows].max(initial=0.0),
    )


def _nearness_of_arrival(game: Game, model: Model) -> float:
    due = due_in(game, model)
    return 0.5 if due is None else nearness(2 * (due - game.state.round - 1))


def clock_signs(game: Game, side: int, lots: Floats) -> Clock:
    """`lots` are those of every model on the table."""
    state = game.state
    left = rounds_left(game)
    ours = state.on_table(side)
    order = survey(game).order
    in_hand = [(actions_left(game, model), model) for model in (ours if state.turn.actions_left else ())]
    leader = leading(game)
    rival = rival_of(game, side)
    burning = [item.burns for item in game.items.values() if item.lit and item.burns]
    rivals = _models_of(game, rival)
    return Clock(
        lead=math.tanh((turns_to_lose(game, side) - turns_to_win(game, side)) / 3),
        ending_now=nearness(3 * (left - 1)),
        ending_soon=nearness(left - 1),
        ahead=0 if leader is None else (1 if leader in game.scenario.team(side) else -1),
        points_ahead=math.tanh((points_of(game, side) - points_of(game, rival)) / left) if has_points(game) else 0,
        goes_last=(state.turns_begun - 1) % state.turns_a_round == len(game.scenario.players) - 1,
        impatience=impatience(game, side),
        darkness=state.light / Level.TOTAL_DARKNESS,
        darkening=_darkening(game),
        lights_failing=max([nearness(turns / state.turns_a_round) for turns in burning], default=0.0),
        all_act=game[ACTIVATION] == WHOLE_SIDE,
        by_turns=game[ACTIVATION] == ALTERNATING,
        advancing=state.turn.advancing,
        actions_in_hand=min(2.0, sum([count for count, _ in in_hand]) / (A_FEW * game[ACTIONS])),
        attacks_in_hand=min(2.0, sum([count * lots.item(order[each.id], Lot.ATTACK) for count, each in in_hand]) / 2),
        alarm_cost=min(2.0, cost_of_alarm(game, side)),
        unaware=sum([not game.hooks.takes_no_orders.keys().isdisjoint(m.marks) for m in ours]) / max(1, len(ours)),
        unseen=sum([model.stance is Stance.UNSEEN for model in rivals]) / max(1, len(rivals)),
        hunted=any(model.side not in game.scenario.players for model in state.on_table()),
    )


def _darkening(game: Game) -> float:
    """By the next change of light that the scenario sets. Below zero, it will be lighter."""
    now = game.state.round
    when = min([each for each in game.scenario.light_changes if each > now], default=None)
    return 0.0 if when is None else (game.scenario.light_changes[when] - game.state.light) * nearness(when - now - 1)
