"""How a game ends."""

from skirmish.engine.game import Game
from skirmish.engine.state import Ending, Outcome, Stance
from skirmish.engine.wording import joined
from skirmish.rules.core.settings import ROUND_LIMIT

IN_THE_GAME = Stance.STANDING, Stance.FACE_UP, Stance.RESERVE, Stance.UNSEEN


def aims(game: Game, side: int) -> str:
    """Each of the side's ways to win, in words."""
    return ", or ".join([*(victory.words(game) for victory in game.scenario.sides[side].victory), "defeat the enemy"])


def result_words(game: Game) -> str:
    """A headline for a game that is over."""
    winner = game.state.outcome.winner if game.state.outcome else None
    return "A draw" if winner is None else f"Victory for {game.scenario.sides[winner].name}"


def best_progress(game: Game, side: int) -> float:
    """From 0 to 1, along whichever of its ways to win the side is farthest."""
    return max((victory.progress(game, side) for victory in game.scenario.sides[side].victory), default=0.0)


def score_the_round(game: Game) -> None:
    """As its last turn ends."""
    if game.state.is_last_turn_of_round:
        for number, side in enumerate(game.scenario.sides):
            for goal in dict.fromkeys(goal for victory in side.victory for goal in victory.goals):
                goal.end_round(game, number)


def judge_objectives(game: Game) -> Outcome | None:
    """A side wins on meeting any of its ways to win. If several do at once, it is a draw."""
    if not game.state.turns_begun:
        return None
    outcomes = []
    for number, side in enumerate(game.scenario.sides):
        if won := next((victory for victory in side.victory if victory.is_won(game, number)), None):
            outcomes.append(Outcome(number, f"{side.name} set out to {won.words(game)}, and did."))
    if len(outcomes) > 1:
        who = "Both" if len(outcomes) == len(game.scenario.sides) == 2 else "Several"
        return Outcome(None, f"{who} sides have done what they came to do.")
    return outcomes[0] if outcomes else None


def judge_defeat(game: Game) -> Outcome | None:
    """A side wins once none of its opponents has a model left to fight with."""
    fighting = {model.side for model in game.models.values() if model.stance in IN_THE_GAME}
    if not fighting:
        return Outcome(None, "Nobody is left to fight on.", Ending.DEFEAT)
    for side in fighting:
        opponents = game.scenario.opponents(side)
        if fighting.isdisjoint(opponents):
            losers = joined([game.scenario.sides[each].name for each in opponents])
            return Outcome(side, f"Every model of {losers} is face-down or gone.", Ending.DEFEAT)
    return None


def judge_round_limit(game: Game) -> Outcome | None:
    """Objectives decide, and failing those, the BP removed."""
    if game.state.rounds_over < game[ROUND_LIMIT]:
        return None
    everyone = range(len(game.scenario.sides))
    sides = list(everyone)  # those still level
    for scores, measure in (
        ([round(100 * best_progress(game, side)) for side in everyone], "{}% of its objective done, against {}%"),
        ([bp_removed_by(game, side) for side in everyone], "removed {} BP, against {}"),
    ):
        sides = sorted(sides, key=lambda side: -scores[side])
        first, second = sides[:2]
        if scores[first] > scores[second]:
            score = measure.format(scores[first], scores[second])
            return Outcome(first, f"Time is up. {game.scenario.sides[first].name}: {score}.", Ending.ROUND_LIMIT)
        sides = [side for side in sides if scores[side] == scores[first]]
    return Outcome(None, "Time is up, with nothing between the sides.", Ending.ROUND_LIMIT)


def bp_lost(game: Game, side: int) -> int:
    """Of the side's own models that have been removed."""
    recruits = game.scenario.sides[side].models
    return sum(recruit.bp for recruit in recruits if game.models[recruit.id].stance is Stance.REMOVED)


def bp_removed_by(game: Game, side: int) -> int:
    """Of all that its opponents have lost."""
    return sum(bp_lost(game, opponent) for opponent in game.scenario.opponents(side))
