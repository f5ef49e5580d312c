"""How a game stands, in words: each side's goals and points, the tracks and the alarm. It draws nothing."""

from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from skirmish.engine.game import Game
from skirmish.engine.scenario import Arrival
from skirmish.engine.state import Model, Stance
from skirmish.engine.terrain import NEVER_FORCED, Piece
from skirmish.engine.victories import Points, Victory
from skirmish.engine.wording import counted, joined
from skirmish.rules.blind.knowledge import NOWHERE
from skirmish.rules.core.aims import EXTRA_POINTS, aims, has_points, last_round, points_of
from skirmish.rules.core.settings import ENDS_ON, FORCE_ON, MAY_END_FROM

MOST_TRACKS = 4  # where room is short


class Status(Enum):
    """Of one goal."""

    UNDER_WAY = auto()
    DONE = auto()
    LATER = auto()  # an earlier step comes first, or a proviso does not hold just now
    LOST = auto()
    ASIDE = auto()  # it is only a remark


class Entry(NamedTuple):
    """One line of a side's goals, with a figure such as "2/3"."""

    words: str
    status: Status = Status.UNDER_WAY
    figure: str = ""


class Track(NamedTuple):
    """A counter, and the number that some goal wants it to reach, if any."""

    name: str
    now: int
    target: int | None


def capitalised(words: str) -> str:
    """With a capital first letter, and the rest as it was written."""
    return words[:1].upper() + words[1:]


def goals_of(game: Game, side: int) -> list[Entry]:
    """Its ways to win, then to draw, and then what it scores for."""
    party = game.scenario.sides[side]
    if party.behaviour:
        return [Entry(purpose_of(game, side), Status.ASIDE)]
    entries: list[Entry] = []
    for way in party.victory:
        entries += _steps(game, side, way, "or " if entries else "")
    if not entries and not has_points(game):
        entries.append(Entry("Defeat the enemy"))
    for way in party.draw:
        entries += _steps(game, side, way, "for a draw, ")
    for points in party.points:
        scored = points.scored(game, side)
        status = Status.DONE if scored else Status.UNDER_WAY
        scores = points.victory.scores(game, side)
        if len(scores) > 1 and any(goal.is_a_proviso and not progress.done for goal, progress in scores):
            status = Status.LATER
        if not scored and points.victory.goals and points.victory.is_lost(game, side):
            status = Status.LOST
        entries.append(Entry(worth_words(game, points), status, str(scored) if scored else ""))
    if extra := game.state.tally.get((f"side {side}", EXTRA_POINTS)):
        entries.append(Entry("From events", Status.DONE, str(extra)))
    return entries or [Entry("Have the most points at the end")]


def worth_words(game: Game, points: Points) -> str:
    """As "3 points if they reach the yard"."""
    return points.words(game).replace(str(points.worth), counted(points.worth, "point"), 1)


def _steps(game: Game, side: int, way: Victory, opening: str) -> list[Entry]:
    """A line for each goal, in order. A proviso shares the line of the goal before it."""
    entries: list[Entry] = []
    scores = iter(way.scores(game, side))
    reached = way.steps.index(way.now(game, side))
    is_lost = way.is_lost(game, side)
    for number, step in enumerate(way.steps):
        for place, (goal, (done, needed)) in enumerate(islice(scores, len(step.goals))):
            if goal.is_a_proviso and place:
                words, status, figure = entries.pop()
                entries.append(Entry(f"{words}, {goal.words(game)}", status if done else _unmet(status), figure))
                continue
            status = Status.DONE if done >= needed else Status.UNDER_WAY
            if number > reached:
                status = Status.LATER
            link = "and " if place else "then "
            words = (link if entries else opening) + goal.words(game)
            figure = f"{min(done, needed)}/{needed}" if needed > 1 else ""
            entries.append(Entry(capitalised(words), Status.LOST if is_lost else status, figure))
    return entries


def _unmet(status: Status) -> Status:
    """Of a goal whose proviso does not hold just now."""
    return Status.LOST if status is Status.LOST else Status.LATER


def purpose_of(game: Game, side: int) -> str:
    """One sentence on what the side is about."""
    if behaviour := game.scenario.sides[side].behaviour:
        return f"No player: it {behaviour}."
    return f"To win: {aims(game, side)}."


def friends_of(game: Game, side: int) -> list[str]:
    """Sentences on its allies, and on any enemy that it spares."""
    scenario = game.scenario
    allies = [scenario.sides[ally].name for ally in sorted(scenario.allies[side] - {side})]
    spared = [scenario.recruits[name].name for name in scenario.sides[side].spares]
    sentences = [f"At peace with {joined(allies)}."] if allies else []
    if spared:
        sentences.append(f"May not attack {joined(spared, 'or')}.")
    return sentences


def budget_words(game: Game, side: int) -> str:
    """As "15 of 17 BP". Empty if it has no budget."""
    party = game.scenario.sides[side]
    return "" if party.budget is None else f"{party.bp} of {party.budget} BP"


def score_words(game: Game, side: int) -> str:
    """As "4 points". Empty if points decide nothing for it."""
    return counted(points_of(game, side), "point") if has_points(game) and side in game.scenario.players else ""


def tracks_of(game: Game) -> list[Track]:
    """In the order that the scenario lists them."""
    targets = {
        name: number
        for side in game.scenario.sides
        for aim in side.aims
        for name, number in aim.values().get("track", {}).items()
        if isinstance(number, int) and number > game.scenario.tracks.get(name, number)
    }
    return [Track(capitalised(name), now, targets.get(name)) for name, now in game.state.tracks.items()]


def deadline_words(game: Game) -> str:
    """When the game ends, and what decides it then, as whole sentences."""
    last = last_round(game)
    words = f"The game ends with round {last} at the latest."
    if 0 < game[MAY_END_FROM] < last:
        words = (
            f"From round {game[MAY_END_FROM]} on, roll a d6 as each round ends: on {game[ENDS_ON]}+ the game is over."
        )
    if has_points(game):
        return f"{words} If nobody has won by then, the most points win."
    return words


def alarm_words(game: Game) -> str:
    """Empty if there is nobody to raise one."""
    if game.state.alarm:
        return "The alarm is raised"
    return "No alarm yet" if game.hooks.gives_away else ""


def headlines(game: Game) -> list[str]:
    """What an onlooker needs, besides the round: the alarm if it is raised, the tracks and the points."""
    found = [alarm_words(game)] if game.state.alarm else []
    for name, now, target in tracks_of(game)[:MOST_TRACKS]:
        found.append(f"{name}: {now} of {target}" if target else f"{name}: {now}")
    scorers = game.scenario.players if has_points(game) else ()
    return found + [f"{game.scenario.sides[side].name}: {score_words(game, side)}" for side in scorers]


def lock_words(game: Game, door: Piece) -> str:
    """How a locked door can be got open."""
    force = door.force or game[FORCE_ON]
    words = "It cannot be forced." if force == NEVER_FORCED else f"It can be forced, noisily, on {force}+."
    return f"{capitalised(game.scenario.objective_names[door.key])} opens it. {words}" if door.key else words


def is_a_secret(game: Game, model: Model) -> bool:
    """Whether the viewer of this game has yet to learn of it: it lies in an objective, or has never been seen."""
    recruit = game.scenario.recruits[model.id]
    memory = game.state.memories.get(model.id) if model.stance is Stance.UNSEEN else None
    last_known = memory.model if memory else model
    if recruit.arrives == Arrival.FOUND and last_known.stance is Stance.RESERVE:
        return True
    return bool(memory) and recruit.hidden and last_known.at == NOWHERE
