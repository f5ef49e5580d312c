"""How much nearer each spot brings a model to where it wants to be, and its side to winning."""

import math
from dataclasses import replace

import numpy as np

from skirmish.ai import signs
from skirmish.ai.approach import Approach
from skirmish.ai.goal_actions import WHOLE_OBJECTIVE, goal_actions
from skirmish.ai.haste import impatience
from skirmish.ai.option import MOST_PROGRESS, WINNING
from skirmish.ai.race import gains_in_the_race, supposing, turns_saved
from skirmish.ai.signs import Change
from skirmish.ai.ways import Ways
from skirmish.engine.goals import Job
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import Point
from skirmish.rules.core.aims import best_progress
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.spots import points

A_MOVE = 5.0  # inches
THERE = 0.05  # inches from where it wants to be
WITH_AN_ACTION = Job.LEAVE, Job.HANDLE, Job.BRING_FIRE, Job.UNDO  # to be taken on arriving


def add_headway(rows: Floats, ways: Ways, spots: Floats) -> None:
    """Fill in a row for each spot."""
    game, model = ways.position.game, ways.model
    most_saved = 0.0
    for column, way in ways.by_column.items():
        gains = way.progress(game, model, spots)
        rows[:, column] = gains / A_MOVE
        if column is not Change.TOWARDS_OTHER:
            _add_need(rows, ways, way, column, gains)
        is_left_to_come = way is ways.errand and ways.can_wait
        if way.destination.job and way.gains[-1] > THERE and not is_left_to_come:
            x, y = way.steps[-1].tolist()
            if (saved := turns_saved(game, replace(model, at=(x, y)))) > most_saved:
                most_saved = saved
                shares = np.maximum(-1 / saved, gains / way.gains[-1])
                rows[:, signs.RACE] = np.outer(shares, gains_in_the_race(game, model.side, saved))
    if ways.place_in_reach and ways.place_in_reach.job is Job.REACH:
        rows[:, Change.PROGRESS] = _progress_by_standing(ways, points(spots))


def _add_need(rows: Floats, ways: Ways, way: Approach, column: Change, gains: Floats) -> None:
    needed = gains / A_MOVE * ways.need_of(way)
    job = way.destination.job
    if way is ways.first:
        rows[:, Change.IMPATIENTLY] = needed * impatience(ways.position.game, ways.model.side)
    if column is Change.TOWARDS_STAKE:
        rows[:, column] = needed * ways.stake
    elif column is Change.TOWARDS_ERRAND and job is Job.CHASE:
        rows[:, Change.CHASING] = needed * (not ways.can_wait)
    elif column is Change.TOWARDS_ERRAND:
        rows[:, Change.URGENTLY] = needed * way.destination.urgency
        rows[:, Change.ARRIVES] = (gains >= way.to_go - THERE) - float(way.to_go <= THERE)
        rows[:, Change.AT_ITS_POST] = rows[:, Change.ARRIVES] * (job is Job.REACH)


def _progress_by_standing(ways: Ways, spots: list[Point]) -> list[float]:
    """Where merely standing somewhere meets a goal, the goal is asked about each spot."""
    game, model = ways.position.game, ways.model
    now = best_progress(game, model.side)
    found = []
    for spot in spots:
        with supposing(game, replace(model, at=spot)):
            there = best_progress(game, model.side)
        found.append(WHOLE_OBJECTIVE * (there - now) + WINNING * (there == 1))
    return found


def errand_to_follow(rows: Floats, ways: Ways, spots: list[Point]) -> Floats | None:
    """What a second action could earn for its errand at each spot. The rules are asked at one that is there."""
    way, model = ways.errand, ways.model
    if not way or way.destination.job not in WITH_AN_ACTION:
        return None
    if way.to_go > model.profile.move * (2 if way.destination.job is Job.LEAVE else 1):  # leaving is a Move too
        return None
    game, gains = ways.position.game, rows[:, Change.TOWARDS_ERRAND]
    are_there = gains >= gains.max() - THERE / A_MOVE
    if way.destination.job is not Job.LEAVE:
        at, near = way.destination.at, way.destination.near_enough + THERE
        beside = np.array([math.dist(spot, at) <= near and is_open_between(game, spot, at) for spot in spots])
        are_there = beside if beside.any() else are_there
    there = game.view()
    there.models[model.id].at = spots[are_there.argmax()]
    earned = max([0.0, *(option.earned for option in goal_actions(there, there.models[model.id]))])
    return np.asarray(min(MOST_PROGRESS, earned) * are_there)
