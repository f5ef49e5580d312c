"""How a game ends."""

from itertools import chain

from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.scenario import Arrival
from skirmish.engine.state import Ending, Model, Outcome, Stance
from skirmish.rules.core.aims import LAST_ROUND, best_progress, has_points, points_of, round_limit
from skirmish.rules.core.arrivals import NEVER, due_in
from skirmish.rules.core.marks import ASLEEP, WAITING
from skirmish.rules.core.settings import ENDS_ON, MAY_END_FROM

IN_THE_GAME = Stance.STANDING, Stance.FACE_UP, Stance.RESERVE, Stance.UNSEEN
CALLED = "table", "called off"
WINNER = "table", "winner"  # named by an event: a side, or one past the last for a draw


def score_the_round(game: Game) -> None:
    """As its last turn ends."""
    if game.state.is_last_turn_of_round:
        for number, side in enumerate(game.scenario.sides):
            for goal in dict.fromkeys(goal for victory in side.aims for goal in victory.goals):
                goal.end_round(game, number)


def result_words(game: Game) -> str:
    """A headline for a game that is over."""
    winner = game.state.outcome.winner if game.state.outcome else None
    return "A draw" if winner is None else f"Victory for {game.scenario.names_of(game.scenario.team(winner))}"


def is_in_the_game(game: Game, model: Model) -> bool:
    """Whether it keeps its side from defeat. A sleeper does; a captive, or one that may never come, does not."""
    if model.stance is Stance.RESERVE:
        return is_due(game, model)
    if model.marks and model.on_table:
        if ASLEEP in model.marks:
            return True
        if WAITING in model.marks:
            return False
    return model.stance in IN_THE_GAME


def is_due(game: Game, model: Model) -> bool:
    """Whether one that is in reserve is sure to come on, given time."""
    recruit = game.scenario.recruits[model.id]
    if (due := due_in(game, model)) is not None:
        return due < NEVER
    return not recruit.may_never_come or (game.state.alarm and recruit.arrives == Arrival.ALARM)


def roll_for_the_end(game: Game) -> None:
    """In a game of random length, as each of its later rounds ends."""
    state = game.state
    if state.is_last_turn_of_round and 0 < game[MAY_END_FROM] <= state.round < round_limit(game):
        faces = game.roll("The end", None)
        ends = faces[0] >= game[ENDS_ON]
        text = "That was the last round." if ends else "The game goes on."
        game.tell(Rolled(text, None, "The end", faces, f"{game[ENDS_ON]}+ ends the game", game[ENDS_ON]))
        if ends:
            state.tally[LAST_ROUND] = state.round


def judge_objectives(game: Game) -> Outcome | None:
    """A side wins on meeting any of its ways to win. If enemies do at once, or one meets a draw, it is a draw."""
    if not game.state.turns_begun:
        return None
    sides = game.scenario.sides
    outcomes = {}
    for number, side in enumerate(sides):
        if won := next((victory for victory in side.victory if victory.is_won(game, number)), None):
            outcomes[game.scenario.team(number)] = Outcome(
                number, f"{side.name} set out to {won.words(game)}, and did."
            )
    if len(outcomes) > 1:
        who = "Both" if len(outcomes) == len(game.scenario.players) == 2 else "Several"
        return Outcome(None, f"{who} sides have done what they came to do.")
    for number, side in enumerate(sides):
        if not outcomes and (drawn := next((way for way in side.draw if way.is_won(game, number)), None)):
            return Outcome(None, f"{side.name} managed to {drawn.words(game)}, which is a draw.")
    return next(iter(outcomes.values()), None)


def judge_events(game: Game) -> Outcome | None:
    """An event can name the winner, or have the game judged as it stands."""
    winner = game.state.tally.get(WINNER)
    if winner == len(game.scenario.sides):
        return Outcome(None, "By the scenario's own terms, it is a draw.")
    if winner is not None:
        return Outcome(winner, f"By the scenario's own terms, the game goes to {game.scenario.sides[winner].name}.")
    return _as_it_stands(game, "The game ends.") if CALLED in game.state.tally else None


def judge_defeat(game: Game) -> Outcome | None:
    """A side wins once none of its opponents has a model left to fight with. If they got away, any points decide."""
    scenario = game.scenario
    fighting = {model.side for model in game.models.values() if is_in_the_game(game, model)}
    for side in sorted(chain(*scenario.teams), key=lambda side: side not in fighting):
        opponents = scenario.opponents(side)
        if not fighting.isdisjoint(opponents):
            continue
        if side not in scenario.players and not fighting.isdisjoint(scenario.players):
            continue
        beaten = [model for model in game.models.values() if model.side in opponents]
        if has_points(game) and any(model.stance is Stance.ESCAPED for model in beaten):
            return _as_it_stands(game, f"Nobody of {game.scenario.names_of(opponents)} is left on the table.")
        is_solo = opponents[0] not in scenario.players
        if is_solo and side in fighting and any(scenario.sides[each].aims for each in scenario.team(side)):
            continue  # the mission is still to be done
        if side not in fighting:
            return (
                Outcome(None, "Nobody is left to fight on.", Ending.DEFEAT) if side in scenario.players else _lost(game)
            )
        if any(model.stance is Stance.FLED for model in beaten):
            return Outcome(side, f"{game.scenario.names_of(opponents)} lost their nerve, and fled.", Ending.DEFEAT)
        return Outcome(side, f"Every model of {game.scenario.names_of(opponents)} is face-down or gone.", Ending.DEFEAT)
    return None


def _is_solo(game: Game) -> bool:
    return game.scenario.team(game.scenario.players[0]) == game.scenario.players


def judge_a_lost_cause(game: Game) -> Outcome | None:
    """A solo game is over once every way to win it or draw it is past hoping for."""
    sides = game.scenario.sides
    ways = [(side, way) for side in game.scenario.players for way in (*sides[side].victory, *sides[side].draw)]
    if ways and _is_solo(game) and all(way.is_lost(game, side) for side, way in ways):
        return _lost(game, "The mission can no longer be done.", Ending.OBJECTIVE)
    return None


def _lost(game: Game, why: str = "Nobody is left to fight on.", ending: Ending = Ending.DEFEAT) -> Outcome:
    """A solo game, by its players."""
    return Outcome(game.scenario.opponents(game.scenario.players[0])[0], why, ending)


def judge_round_limit(game: Game) -> Outcome | None:
    """The game is judged as it stands once its last round is over."""
    return _as_it_stands(game, "Time is up.") if game.state.rounds_over >= round_limit(game) else None


def leading_side(game: Game) -> int | None:
    """The side that would win if time were up now, if any would."""
    return _as_it_stands(game, "").winner


def _as_it_stands(game: Game, why: str) -> Outcome:
    """Points decide, if there are any. Otherwise objectives do, and failing those, the BP removed."""
    scenario = game.scenario
    teams = list(scenario.teams)  # those still level
    ending = Ending.POINTS if has_points(game) else Ending.ROUND_LIMIT
    if _is_solo(game) and any(scenario.sides[side].victory for side in scenario.players):
        return _lost(game, f"{why} The mission has failed.", Ending.ROUND_LIMIT)
    if has_points(game):
        measures = [({team: sum(points_of(game, side) for side in team) for team in teams}, "{} points, against {}")]
    else:
        progress = {team: round(100 * max(best_progress(game, side) for side in team)) for team in teams}
        removed = {team: bp_removed_by(game, team[0]) for team in teams}
        measures = [(progress, "{}% of its objective done, against {}%"), (removed, "removed {} BP, against {}")]
    for scores, measure in measures:
        teams.sort(key=lambda team: -scores[team])
        first, second = teams[:2]
        if scores[first] > scores[second]:
            score = measure.format(scores[first], scores[second]).replace("1 points", "1 point", scores[first] == 1)
            return Outcome(first[0], f"{why} {game.scenario.names_of(first)}: {score}.", ending)
        teams = [team for team in teams if scores[team] == scores[first]]
    return Outcome(None, f"{why[:-1]}, with nothing between the sides.", ending)


def bp_lost(game: Game, side: int) -> int:
    """Of the side's own models that have been removed."""
    lost = (model for model in game.models.values() if model.stance is Stance.REMOVED and model.side == side)
    return sum(game.scenario.recruits[model.id].bp for model in lost)


def bp_removed_by(game: Game, side: int) -> int:
    """Of all that its opponents have lost."""
    return sum(bp_lost(game, opponent) for opponent in game.scenario.opponents(side))
