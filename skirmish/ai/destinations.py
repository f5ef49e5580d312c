"""Where each model should be heading. The goals say what errands there are, and this chooses among them."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from random import Random

from skirmish.ai.approach import Approach, Destination, approach_to, can_get_to
from skirmish.ai.matchups import is_courier
from skirmish.engine.game import Game, remembered
from skirmish.engine.goals import Errand, Goal, Job
from skirmish.engine.light import Level
from skirmish.engine.state import Model
from skirmish.engine.victories import Victory
from skirmish.geometry.shapes import Point
from skirmish.rules.core.doors import doors_it_could_open
from skirmish.rules.core.objectives import can_see_to_work
from skirmish.rules.core.secrets import may_hide
from skirmish.rules.core.settings import HOLD_RANGE, REACH
from skirmish.rules.goals.tasks import errands_to_find
from skirmish.rules.goals.walks import inches_to, walker_of
from skirmish.rules.light.survey import survey
from skirmish.rules.missions.levers import errands_to_open_doors, errands_to_score
from skirmish.rules.missions.specialists import may_handle

BY_DEFEAT_ALONE = Victory()
MOVES_WORTH_UNDOING = 1.5
URGENCY = {Job.LEAVE: 1.1, Job.WATCH: 1.0, Job.BRING_FIRE: 1.2, Job.CHASE: 0.9, Job.UNDO: 0.8}
URGENCY |= {Job.GUARD: 0.5, Job.REACH: 1.1}
GUARDING_DISTANCE = 6.0
URGENCY_OF_A_COURIER = 2.0
URGENCY_BY_NEARNESS = 1.2, 0.85, 0.6  # of a job that is shared: for the nearest model, the next, and the rest
CONTESTING = 0.85  # beside holding


@remembered
def chosen_victory(game: Game, side: int) -> Victory:
    """The step that it has come to, of the way to win that is quickest; or failing that, to score or draw."""
    party = game.scenario.sides[side]
    if ways := open_ways(game, side):
        return ways[0]
    if party.points:
        return _for_points(game, side)
    ways = [way for way in party.draw if _is_open(game, side, way)]
    ways = ways or [way for way in party.victory if not way.is_lost(game, side)]
    return _quickest_first(game, side, ways)[0] if ways else BY_DEFEAT_ALONE


@remembered
def open_ways(game: Game, side: int) -> list[Victory]:
    """The step that it has come to of each way to win that it can still follow, the quickest first."""
    return _quickest_first(game, side, [way for way in game.scenario.sides[side].victory if _is_open(game, side, way)])


@remembered
def _for_points(game: Game, side: int) -> Victory:
    """All that is still worth points to it, as one aim."""
    points = (
        each for each in game.scenario.sides[side].points if each.worth > 0 and not each.victory.is_lost(game, side)
    )
    goals: list[Goal] = []
    for each in points:
        step = each.victory.now(game, side)
        is_only_terms = all(goal.is_a_proviso for goal in step.goals)
        if is_only_terms or (_is_open(game, side, each.victory) and (each.each or not each.scored(game, side))):
            goals += step.goals
    return Victory(tuple(goals))


def _is_open(game: Game, side: int, way: Victory) -> bool:
    goals = way.now(game, side).goals
    provisos = [goal for goal in goals if goal.is_a_proviso]
    is_met = len(provisos) == len(goals) or all(goal.progress(game, side).done for goal in provisos)
    return is_met and not way.is_lost(game, side)


def _quickest_first(game: Game, side: int, ways: list[Victory]) -> list[Victory]:
    """The order in which a file lists them counts for nothing."""
    if len(ways) > 1:
        ways = sorted(ways, key=lambda way: (way.turns_needed(game, side), way.words(game)))
    return [way.now(game, side) for way in ways]


@remembered
def rivals_victories(game: Game, side: int) -> list[Victory]:
    """What each of its opponents is taken to be playing for."""
    return [chosen_victory(game, opponent) for opponent in game.scenario.opponents(side)]


@remembered
def must_stop_them(game: Game, side: int) -> bool:
    """Whether some opponent could win with no fight, by getting on with a task."""
    return any(way.is_a_task for each in game.scenario.opponents(side) for way in open_ways(game, each))


@remembered
def can_be_waited_out(game: Game, side: int) -> bool:
    """Whether some opponent has only to wait."""
    ways = (way for each in game.scenario.opponents(side) for way in open_ways(game, each))
    return any(goal.is_waiting for way in ways for goal in way.goals)


@remembered
def errands_of(game: Game, model: Model) -> list[Errand]:
    """All that it could go and do: for its side's goals, or an ally's if it has none, and against its rivals'."""
    team = (chosen_victory(game, side) for side in (model.side, *game.scenario.team(model.side)))
    ours = next((victory for victory in team if victory.goals), BY_DEFEAT_ALONE)
    errands = [errand for goal in ours.goals for errand in goal.errands(game, model, ours)]
    party = game.scenario.sides[model.side]
    if party.points and party.victory:
        extra = _for_points(game, model.side)
        errands += [
            each for goal in extra.goals for each in goal.errands(game, model, extra) if each.job is not Job.LEAVE
        ]
    if game.scenario.events or game.scenario.armoury.abilities:
        errands += errands_to_score(game, model)
        if any(game.scenario.recruits[name].patrol for name in ours.named_models):  # it cannot open doors itself
            errands += errands_to_open_doors(game, model)
    for theirs in rivals_victories(game, model.side):
        errands += [errand for goal in theirs.goals for errand in goal.spoiling_errands(game, model)]
    if game.state.locked_doors:
        errands = _past_the_locks(game, model, errands)
    return [errand for errand in errands if not errand.thing or may_handle(game, model, errand.thing)]


def _past_the_locks(game: Game, model: Model, errands: list[Errand]) -> list[Errand]:
    """In place of any that a door which cannot be forced keeps it from, fetching keys and pulling levers."""
    if doors_it_could_open(game, model) >= game.state.locked_doors:
        return errands
    found = [each for each in errands if can_get_to(game, model, each.at)]
    keys = (game.battlefield.terrain[door].key for door in sorted(game.state.locked_doors))
    if len(found) == len(errands):
        return errands
    found += errands_to_open_doors(game, model)
    for key in filter(None, keys):
        bearer = game.models.get(game.state.markers[key].bearer or "")
        if not bearer:
            found += errands_to_find(game, key)
        elif bearer.on_table:
            found.append(Errand(Job.CHASE if bearer.opposes(model) else Job.GUARD, bearer.at, bearer.name))
    return found


@remembered
def destination_of(game: Game, model: Model) -> Destination | None:
    """Its most urgent errand, or else the enemy. None if it has only to wait."""
    if found := _by_urgency(game, model, errands_of(game, model)):
        return _first_in_reach(game, model, found)
    is_on_guard = any(errand.job is Job.GUARD for errand in errands_of(game, model))
    if is_on_guard or any(goal.is_waiting for goal in chosen_victory(game, model.side).goals):
        return None
    return quarry_among(game, model, game.state.enemies(model)) or _search(game, model)


def other_destination_of(game: Game, model: Model) -> Destination | None:
    """The best errand of another way to win, or else the next best of its own."""
    first = destination_of(game, model)
    for errands in (other_errands_of(game, model), errands_of(game, model)):
        if found := [each for each in _by_urgency(game, model, errands) if not first or each.at != first.at]:
            return _first_in_reach(game, model, found)
    return None


@remembered
def other_errands_of(game: Game, model: Model) -> list[Errand]:
    """For the ways to win that its side has not chosen."""
    ways = open_ways(game, model.side)[1:]
    errands = (errand for way in ways for goal in way.goals for errand in goal.errands(game, model, way))
    return [errand for errand in errands if not errand.thing or may_handle(game, model, errand.thing)]


def _by_urgency(game: Game, model: Model, errands: list[Errand]) -> list[Destination]:
    found = [each._replace(job=errand.job) for errand in errands if (each := _destination_for(game, model, errand))]
    return sorted(found, key=lambda each: (-each.urgency, math.dist(model.at, each.at)))


def approach_of(game: Game, model: Model) -> Approach | None:
    """The route to its destination, if it is on its feet and there is one."""
    destination = destination_of(game, model) if model.standing else None
    return approach_to(game, model, destination) if destination else None


def _destination_for(game: Game, model: Model, errand: Errand) -> Destination | None:
    job, at, name, thing, within = errand
    arms_length = model.radius + 0.7 * game[REACH] if within is None else within
    match job:
        case Job.HANDLE if _takes_eyes(game, thing):
            return _for_those_who_can_see(game, model, errand, arms_length)
        case Job.HANDLE:
            return _shared(game, model, at, arms_length, name)
        case Job.HOLD:
            return _shared(game, model, at, 0.85 * game[HOLD_RANGE], name)
        case Job.CONTEST:
            shared = _shared(game, model, at, 0.85 * game[HOLD_RANGE], name)
            return shared._replace(urgency=shared.urgency * CONTESTING)
        case Job.LEAVE:
            return Destination(at, 0, name, URGENCY_OF_A_COURIER if is_courier(game, model) else URGENCY[job])
        case Job.WATCH:
            is_in_sight = any(enemy.at == at and survey(game).sees(model, enemy) for enemy in game.state.enemies(model))
            return Destination(at, math.inf if is_in_sight else 1, name, URGENCY[job])
        case Job.CHASE:
            return Destination(at, 1, name, URGENCY[job])
        case Job.GUARD:
            return (
                Destination(at, GUARDING_DISTANCE, name, URGENCY[job])
                if inches_to(walker_of(game, model), model.at, at) - model.radius > GUARDING_DISTANCE
                else None
            )
        case Job.UNDO if model.distance_to(at) >= MOVES_WORTH_UNDOING * model.profile.move:
            return None
    return Destination(at, arms_length, name, URGENCY[job])


def _takes_eyes(game: Game, thing: str) -> bool:
    objective = game.scenario.objectives_by_id.get(thing)
    return bool(objective and (objective.work or (not game.state.markers[thing].found and may_hide(game, thing))))


def _for_those_who_can_see(game: Game, model: Model, errand: Errand, arms_length: float) -> Destination:
    """One who could not see to do the job only follows. One with just a candle must stand right over it."""
    needs_light = game.scenario.objectives_by_id[errand.thing].needs_light

    def can_see(each: Model) -> bool:
        is_light_enough = survey(game).lit(each).level < Level.UTTER_BLACKNESS and not needs_light
        return is_light_enough or can_see_to_work(game, each)

    able = [
        each
        for each in game.state.on_table(model.side)
        if each.standing and can_see(each) and may_handle(game, each, errand.thing)
    ]
    nearer = sum(each.distance_to(errand.at) < model.distance_to(errand.at) for each in able)
    if nearer >= 2 or (able and model not in able):
        return Destination(errand.at, arms_length + 2.5, errand.name, URGENCY_BY_NEARNESS[-1])
    if not survey(game).felt(model) and any(item.lit for item in game.state.held(model)):
        arms_length = 0.7 * model.radius
    return Destination(errand.at, arms_length + nearer, errand.name, URGENCY_BY_NEARNESS[nearer])


def _shared(game: Game, model: Model, at: Point, near_enough: float, name: str) -> Destination:
    """A job for whoever is nearest, with the others following at less of a hurry."""
    nearer = bisect_left(gaps_to(game, model.side, at), model.distance_to(at))
    if nearer >= 2:
        return Destination(at, near_enough + 1.5, name, URGENCY_BY_NEARNESS[-1])
    return Destination(at, near_enough, name, URGENCY_BY_NEARNESS[nearer])


@remembered
def gaps_to(game: Game, side: int, at: Point) -> list[float]:
    """From each of the side's standing models, the nearest first."""
    return sorted(model.distance_to(at) for model in game.state.on_table(side) if model.standing)


def quarry_among(game: Game, model: Model, enemies: Iterable[Model]) -> Destination | None:
    """The nearest that it can get to."""
    nearest_first = sorted(enemies, key=model.distance)
    found = [Destination(enemy.at, model.radius + enemy.radius + 0.2, enemy.name) for enemy in nearest_first]
    return _first_in_reach(game, model, found) if found else None


def _first_in_reach(game: Game, model: Model, choices: list[Destination]) -> Destination:
    """If it is sealed off from them all, the first of them."""
    return next((each for each in choices if len(choices) == 1 or can_get_to(game, model, each.at)), choices[0])


def _search(game: Game, model: Model) -> Destination:
    """With nobody in sight: where an enemy was last seen, or else a new part of the table every few rounds."""
    traces = [memory.model for memory in game.state.memories.values() if memory.placed and model.opposes(memory.model)]
    if trace := quarry_among(game, model, traces):
        return trace._replace(name=f"where {trace.name} was last seen")
    guess = Random(f"{model.side}/{game.state.round // 3}")
    width, depth = game.scenario.table
    return Destination((guess.uniform(0.1, 0.9) * width, guess.uniform(0.1, 0.9) * depth), 2, "ground not yet searched")
