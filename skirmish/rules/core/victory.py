"""How a game ends."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skirmish.engine.events import Event
from skirmish.engine.game import Game, remembered
from skirmish.engine.scenario import Victory
from skirmish.engine.state import Ending, Model, Outcome, Stance
from skirmish.engine.wording import counted, joined
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.settings import HOLD_RANGE, ROUND_LIMIT

IN_THE_GAME = Stance.STANDING, Stance.FACE_UP, Stance.RESERVE, Stance.UNSEEN


class Task(NamedTuple):
    """One part of a way to win."""

    words: str
    done: int
    needed: int


def tasks(game: Game, side: int, way: Victory) -> Iterator[Task]:
    state, models = game.state, game.models.values()

    def some(names: tuple[str, ...]) -> str:
        return _named(tuple(map(game.scenario.objective_names.get, names)), names, way.count)

    def enough(names: tuple[str, ...]) -> int:
        return way.count or len(names)

    escaped = [model.id for model in models if model.side == side and model.stance is Stance.ESCAPED]
    if way.photograph:
        yield Task(f"take {counted(way.photograph, 'photograph')}", len(photographs(game, side)), way.photograph)
    if way.photograph and way.edge:
        out = sum(len(item.holds) for item in state.items.values() if item.bearer in escaped)
        yield Task(f"carry them off the {way.edge} edge", out, way.photograph)
    if way.retrieve:
        gone = sum(state.markers[name].bearer in escaped for name in way.retrieve)
        yield Task(f"carry {some(way.retrieve)} off the {way.edge} edge", gone, enough(way.retrieve))
    if way.escape:
        yield Task(f"get {way.escape} off the {way.edge} edge", len(escaped), way.escape)
    if way.hold:
        words = f"hold {some(way.hold)} for {counted(way.rounds, 'round')}"
        yield Task(words, rounds_held(game, side, way), way.rounds)
    for verb, names, lit in (("light", way.light, True), ("put out", way.douse, False)):
        if names:
            done = sum((name in state.items and state.items[name].lit) == lit for name in names)
            yield Task(f"{verb} {some(names)}", done, enough(names))
    if way.remove:
        removed = sum(model.side != side and model.stance is Stance.REMOVED for model in models)
        yield Task(f"remove {way.remove} of the enemy", removed, way.remove)
    if way.survive:
        still_there = any(model.side == side and model.stance in IN_THE_GAME for model in models)
        yield Task(f"survive {counted(way.survive, 'round')}", max(0, state.rounds_over) * still_there, way.survive)


@lru_cache(64)
def _named(titles: tuple[str | None, ...], names: tuple[str, ...], count: int | None) -> str:
    listed = [title or "the " + name.replace("-", " ") for title, name in zip(titles, names, strict=True)]
    return f"{count} of {joined(listed)}" if count and count < len(names) else joined(listed)


def aim_words(game: Game, side: int, way: Victory) -> str:
    return " and ".join(task.words for task in tasks(game, side, way))


def aims(game: Game, side: int) -> str:
    return ", or ".join(
        [*(aim_words(game, side, way) for way in game.scenario.sides[side].victory), "defeat the enemy"]
    )


def result_words(game: Game) -> str:
    winner = game.state.outcome.winner if game.state.outcome else None
    return "A draw" if winner is None else f"Victory for {game.scenario.sides[winner].name}"


def progress(game: Game, side: int, way: Victory) -> float:
    shares = [min(1.0, task.done / task.needed) for task in tasks(game, side, way)]
    return sum(shares) / len(shares)


def best_progress(game: Game, side: int) -> float:
    return max((progress(game, side, way) for way in game.scenario.sides[side].victory), default=0.0)


def photographs(game: Game, side: int) -> list[str]:
    """Only those in a camera that the side still carries."""
    bearers = {model.id for model in game.models.values() if model.side == side and model.stance is not Stance.REMOVED}
    return [subject for item in game.items.values() if item.bearer in bearers for subject in item.holds]


@remembered
def holding(game: Game, spot: Point) -> list[Model]:
    """The standing models near it, with no wall between."""
    reach = game[HOLD_RANGE] + SLACK
    near = (model for model in game.state.on_table() if model.standing and model.distance_to(spot) <= reach)
    return [model for model in near if is_open_between(game, model.at, spot)]


def holder(game: Game, objective: str) -> int | None:
    """The side that alone is holding it."""
    sides = {model.side for model in holding(game, game.state.where(game.state.markers[objective]))}
    return sides.pop() if len(sides) == 1 else None


def rounds_held(game: Game, side: int, way: Victory) -> int:
    return game.state.tally.get(_held_key(side, way), 0)


def _held_key(side: int, way: Victory) -> tuple[str, str]:
    return f"side {side}", f"rounds holding {way.count} of {way.hold}"


def score_holding(game: Game) -> None:
    if game.state.turns_begun % 2:
        return
    for number, side in enumerate(game.scenario.sides):
        for key, way in {_held_key(number, way): way for way in side.victory if way.hold}.items():
            if sum(holder(game, name) == number for name in way.hold) >= (way.count or len(way.hold)):
                held = game.state.tally[key] = game.state.tally.get(key, 0) + 1
                game.tell(Event(f"Held by {side.name}: round {held} of {way.rounds}."))


def _is_achieved(game: Game, side: int, way: Victory) -> bool:
    if way.hold and rounds_held(game, side, way) < way.rounds:  # it is asked after every action
        return False
    return progress(game, side, way) == 1


def judge_objectives(game: Game) -> Outcome | None:
    sides = game.scenario.sides if game.state.turns_begun else ()
    won = {n: way for n, side in enumerate(sides) for way in side.victory[::-1] if _is_achieved(game, n, way)}
    if len(won) > 1:
        return Outcome(None, "Both sides have done what they came to do.")
    for number, way in won.items():
        return Outcome(number, f"{sides[number].name} set out to {aim_words(game, number, way)}, and did.")
    return None


def judge_defeat(game: Game) -> Outcome | None:
    fighting = {model.side for model in game.models.values() if model.stance in IN_THE_GAME}
    if not fighting:
        return Outcome(None, "Nobody is left to fight on.", Ending.DEFEAT)
    if len(fighting) == 1:
        winner = fighting.pop()
        return Outcome(
            winner, f"Every model of {game.scenario.sides[1 - winner].name} is face-down or gone.", Ending.DEFEAT
        )
    return None


def judge_round_limit(game: Game) -> Outcome | None:
    if game.state.rounds_over < game[ROUND_LIMIT]:
        return None
    for scores, measure in (
        ([round(100 * best_progress(game, side)) for side in (0, 1)], "{}% of its objective done, against {}%"),
        ([bp_lost(game, 1), bp_lost(game, 0)], "removed {} BP, against {}"),
    ):
        if scores[0] != scores[1]:
            winner = int(scores[1] > scores[0])
            score = measure.format(max(scores), min(scores))
            return Outcome(winner, f"Time is up. {game.scenario.sides[winner].name}: {score}.", Ending.ROUND_LIMIT)
    return Outcome(None, "Time is up, with nothing between the sides.", Ending.ROUND_LIMIT)


def bp_lost(game: Game, side: int) -> int:
    recruits = game.scenario.sides[side].models
    return sum(recruit.bp for recruit in recruits if game.models[recruit.id].stance is Stance.REMOVED)
