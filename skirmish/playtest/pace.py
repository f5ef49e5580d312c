"""Whether a game got anywhere: how far each goal had come in each round, who tried, and whether it stalled."""

import math
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from skirmish.ai.recollection import A_REAL_STEP
from skirmish.engine.events import Event, Fired, Fought, Moved, Shot, TurnBegan, Wounded
from skirmish.engine.game import Game
from skirmish.engine.scenario import Side
from skirmish.engine.state import Ending, Model
from skirmish.engine.victories import Victory
from skirmish.geometry.shapes import Point
from skirmish.rules.core.aims import points_of
from skirmish.rules.core.victory import is_in_the_game

QUIET = 4  # rounds without an attack or any headway, before time runs out, make a stall
HEADWAY = 0.5  # turns nearer to a goal
POINTS = "points"
DEFEAT = "defeat the enemy"


class Win(StrEnum):
    """What kind of thing a game was won by."""

    TASK = "task"
    FIGHT = "fight"
    CLOCK = "clock"


@dataclass
class Pace:
    """Of one game."""

    is_stalled: bool = False
    idle_sides: list[int] = field(default_factory=list)  # that never went after any goal
    win: Win | None = None
    way: int | None = None  # which of the winner's ways to win it met
    gains: Counter[tuple[int, int, int]] = field(default_factory=Counter)  # in percent, by side, `aims_of` and round


def aims_of(game: Game, side: int) -> list[str]:
    """All that the side's progress is followed in. Every one but its points is a share of the way there."""
    party = game.scenario.sides[side]
    aims = [way.words(game) for way in party.victory]
    return [*aims, POINTS, DEFEAT] if party.points else [*aims, DEFEAT]


class Pacer:
    """Watches one game, and fills in its pace."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.pace = Pace()
        self._progress = Counter[tuple[int, int]]()
        self._least_turns: dict[tuple[int, int], float] = {}
        self._most_done: dict[tuple[int, int], float] = {}
        self._trying = set[int]()
        self._last_stir = 0  # the round of the last attack or headway
        self._last_attack = 0
        self._is_eventful = False
        self._round = 0

    def watch(self, event: Event) -> None:
        """Call it as each event happens."""
        match event:
            case Shot(model=model) | Fired(model=model) | Fought(model=model):
                self._stir()
                self._last_attack = self._round
                side = self.game.models[model].side
                if not any(way.is_a_task for way in _ways_of(self.game.scenario.sides[side])):
                    self._trying.add(side)
            case Moved(model=model, path=path):
                self._note_a_move(self.game.models[model], path[0])
            case Wounded():
                self._stir()
            case TurnBegan(round=number) if number > self._round:
                self._take_stock()
                self._round = number

    def finish(self) -> Pace:
        """Once the game is over."""
        self._take_stock()
        game, pace = self.game, self.pace
        outcome = game.state.outcome
        assert outcome
        if outcome.winner is not None:
            ways = game.scenario.sides[outcome.winner].victory
            pace.way = next((number for number, way in enumerate(ways) if way.is_won(game, outcome.winner)), None)
            pace.win = _win_by(None if pace.way is None else ways[pace.way], outcome.ending)
            if outcome.ending is Ending.ROUND_LIMIT and _leads_by_its_task(game, outcome.winner):
                pace.win = Win.TASK  # more time would only let it finish
        is_timed_out = pace.win is Win.CLOCK or outcome.ending in (Ending.ROUND_LIMIT, Ending.POINTS)
        is_settled_on_points = outcome.ending is Ending.POINTS and outcome.winner is not None
        went_quiet = self._round - self._last_stir >= QUIET and not is_settled_on_points
        is_a_truce = outcome.winner is None and self._round - self._last_attack >= QUIET
        pace.is_stalled = is_timed_out and (went_quiet or is_a_truce or not self._is_eventful)
        for side in game.scenario.players if self._round > 2 else ():
            can_wait = any(map(_is_only_waiting, _ways_of(game.scenario.sides[side])))
            if side not in self._trying and not can_wait:
                pace.idle_sides.append(side)
        return pace

    def _stir(self) -> None:
        self._last_stir = self._round
        self._is_eventful = True

    def _note_a_move(self, model: Model, start: Point) -> None:
        """Enemies may make a goal seem farther off, however a side heads for it."""
        if model.side in self._trying:
            return
        steps = (way.now(self.game, model.side) for way in _ways_of(self.game.scenario.sides[model.side]))
        errands = (errand for step in steps for goal in step.goals for errand in goal.errands(self.game, model, step))
        if any(math.dist(start, each.at) - math.dist(model.at, each.at) >= A_REAL_STEP for each in errands):
            self._trying.add(model.side)

    def _take_stock(self) -> None:
        with self.game.held_still({}):
            for side in self.game.scenario.players:
                party = self.game.scenario.sides[side]
                points = len(party.victory) if party.points else None
                for aim, share in enumerate(_progress_of(self.game, side)):
                    gain = round(100 * share) - self._progress[side, aim]
                    if gain > 0 or aim == points:  # only points are counted as they stand, and not at their best
                        self.pace.gains[side, aim, self._round] += gain
                        self._progress[side, aim] += gain
                for number, way in enumerate(_ways_of(party)):
                    if not _is_only_waiting(way):
                        self._note_headway(side, number, way)

    def _note_headway(self, side: int, number: int, way: Victory) -> None:
        scores = way.scores(self.game, side)
        done = sum(progress.done for goal, progress in scores if not (goal.is_waiting or goal.is_a_proviso))
        if done > self._most_done.setdefault((side, number), done):
            self._most_done[side, number] = done
            self._trying.add(side)
            self._stir()
        turns = way.turns_needed(self.game, side)
        if turns <= self._least_turns.setdefault((side, number), turns) - HEADWAY:
            self._least_turns[side, number] = turns
            self._trying.add(side)
            self._last_stir = self._round


def _win_by(way: Victory | None, ending: Ending) -> Win:
    if ending is Ending.DEFEAT:
        return Win.FIGHT
    if ending is Ending.ROUND_LIMIT or (way and _is_only_waiting(way)):
        return Win.CLOCK
    return Win.FIGHT if way and not any(step.is_a_task for step in way.steps) else Win.TASK


def _leads_by_its_task(game: Game, side: int) -> bool:
    farthest = max(game.scenario.sides[side].victory, key=lambda way: way.progress(game, side), default=None)
    return bool(farthest and farthest.progress(game, side) > 0 and _win_by(farthest, Ending.OBJECTIVE) is Win.TASK)


def _ways_of(side: Side) -> list[Victory]:
    return [*side.victory, *(points.victory for points in side.points)]


def _is_only_waiting(way: Victory) -> bool:
    return all(goal.is_waiting or goal.is_a_proviso for step in way.steps for goal in step.goals)


def _progress_of(game: Game, side: int) -> list[float]:
    party = game.scenario.sides[side]
    found = [way.progress(game, side) for way in party.victory]
    if party.points:
        found.append(points_of(game, side))
    opponents = game.scenario.opponents(side)
    enemies = [
        m for m in game.models.values() if m.side in opponents and not game.scenario.recruits[m.id].may_never_come
    ]
    return [*found, sum(not is_in_the_game(game, each) for each in enemies) / max(1, len(enemies))]
