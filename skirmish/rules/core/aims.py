"""What each side is playing for, how far it has got, and how long it has left."""

from skirmish.engine.events import Event
from skirmish.engine.game import Game
from skirmish.engine.victories import Victory
from skirmish.rules.core.settings import MAY_END_FROM, ROUND_LIMIT

LAST_ROUND = "table", "last round"
EXTRA_POINTS = "points"
LOST_POINTS = "points lost"


def _ways(game: Game, side: int) -> list[Victory]:
    party = game.scenario.sides[side]
    return [*party.victory, *party.draw, *(points.victory for points in party.points)]


def present_aims(game: Game, side: int) -> list[Victory]:
    """Of each way to win, draw or score, the step that the side has come to."""
    return [way.now(game, side) for way in _ways(game, side)]


def take_steps(game: Game) -> None:
    """Move each side on to the next step of any aim whose present step it has met."""
    for number, side in enumerate(game.scenario.sides if game.state.turns_begun else ()):
        for way in _ways(game, number):
            while step := way.take_step(game, number):
                is_for_points = way not in (*side.victory, *side.draw)
                game.tell(Event("" if is_for_points else f"Next for {side.name}: {step.words(game)}."))


def aims(game: Game, side: int) -> str:
    """Each of the side's ways to win, in words."""
    party = game.scenario.sides[side]
    ways = [victory.words(game) for victory in party.victory]
    if has_points(game):
        ways.append("have the most points at the end")
    return ", or ".join([*ways, "defeat the enemy"])


def best_progress(game: Game, side: int) -> float:
    """From 0 to 1, along whichever of its ways to win the side is farthest."""
    return max((victory.progress(game, side) for victory in game.scenario.sides[side].victory), default=0.0)


def has_points(game: Game) -> bool:
    """Whether points decide this game, if nothing else has by its end."""
    by_events = (what in (EXTRA_POINTS, LOST_POINTS) for _, what in game.state.tally)
    return any(side.points for side in game.scenario.sides) or (
        bool(game.scenario.events or game.scenario.armoury.abilities) and any(by_events)
    )


def points_of(game: Game, side: int) -> int:
    """What it would score if the game ended now, with any that events have given it."""
    listed = sum(points.scored(game, side) for points in game.scenario.sides[side].points)
    gained, lost = (game.state.tally.get((f"side {side}", what), 0) for what in (EXTRA_POINTS, LOST_POINTS))
    return listed + gained - lost


def round_limit(game: Game) -> int:
    """The scenario's own, or the one that an event has set in its place."""
    return game.state.tally.get(LAST_ROUND, game[ROUND_LIMIT])


def last_round(game: Game) -> int:
    """The round limit or, if that is sooner, the round in which some side wins by waiting."""
    rounds = [round_limit(game)]
    for number, side in enumerate(game.scenario.sides):
        waits = (way.rounds_to_go(game, number) for way in (*side.victory, *side.draw))
        rounds += [max(0, game.state.rounds_over) + wait for wait in waits if wait is not None]
    return max(min(rounds), game.state.round)


def round_words(game: Game) -> str:
    """As "Round 1 of 7", or "Round 1 of 6 or more" if the dice will say."""
    now = max(game.state.round, 1)
    last = last_round(game)
    if 0 < game[MAY_END_FROM] < last:
        return f"Round {now} of {max(now, game[MAY_END_FROM])} or more"
    return f"Round {now} of {last}"
