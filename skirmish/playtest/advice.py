"""What to change, from the figures of a playtest."""

import math

from skirmish.engine.light import Level
from skirmish.engine.state import Ending
from skirmish.engine.wording import counted, joined
from skirmish.playtest.moments import SHOTS
from skirmish.playtest.pace import Win
from skirmish.playtest.tally import Tally
from skirmish.playtest.troubles import Cure, first_cure, troubles_of
from skirmish.playtest.verdict import ENOUGH_TO_JUDGE_THE_FIRST_TURN, Finding, finding_of

MOST_SENTENCES = 3
A_FEW_FALLS = 10  # fewer say nothing of their causes
MANY = 0.6
MOSTLY = 0.8
A_TELLING_FIRST_TURN = 0.6
MORE_TIME = 0.4  # of the time that it had
MUCH_MORE_TIME = 0.75
A_WIDE_GAP = 0.2  # of score, below an even share
WORTH_TELLING = 0.15  # of a side's defeats
HOW_LOST = {
    Cure.MORE_TIME: "to the clock",
    Cure.A_LONGER_TASK: "to the enemy's task",
    Cure.A_FAIRER_FIGHT: "in the fight",
}


def advice(tally: Tally) -> list[str]:
    """A few sentences, the most useful first. There are none until enough games have been played to tell."""
    finding = finding_of(tally)
    if finding is Finding.STALLED:
        return [
            "Give each side a way to the enemy or to its goal, time enough to get there, and a reason to go.",
            "Watch a stalled game to see where they stop.",
        ]
    found = []
    if finding in (Finding.LEANS, Finding.UNFAIR):
        ahead, behind = max(tally.rivals, key=tally.count), min(tally.rivals, key=tally.count)
        found += [_on_how_it_loses(tally, behind), _on_the_cure(tally, behind, ahead)]
        found.append(_on_its_light(tally, behind))
    elif finding is Finding.FAIR:
        found.append("The score needs no change.")
    found += [_on_going_first(tally), _on_needless_goals(tally)]
    return [each for each in found if each][:MOST_SENTENCES]


def _on_how_it_loses(tally: Tally, side: int) -> str:
    troubles = (each for each in troubles_of(tally, side) if each.share >= WORTH_TELLING)
    ways = [f"{each.share:.0%} {HOW_LOST[each.cure]} (in about round {each.rounds:.0f})" for each in troubles]
    return f"The defeats of {tally.rivals[side]} came {joined(ways)}."


def gap_is_wide(tally: Tally, side: int) -> bool:
    """Whether that side is too far behind for a small change to help."""
    return tally.score(side).value <= 1 / len(tally.rivals) - A_WIDE_GAP


def rounds_wanted(tally: Tally, side: int) -> int:
    """By a side that loses to the clock. A round or two is lost in a long game, so it goes by the time that it had."""
    had = next(each.rounds for each in troubles_of(tally, side) if each.cure is Cure.MORE_TIME)
    return math.ceil(had * (MUCH_MORE_TIME if gap_is_wide(tally, side) else MORE_TIME))


def _on_the_cure(tally: Tally, behind: int, ahead: int) -> str:
    loser, winner = tally.rivals[behind], tally.rivals[ahead]
    is_wide = gap_is_wide(tally, behind)
    cure = first_cure(tally, behind)
    if cure is Cure.MORE_TIME:
        more = counted(rounds_wanted(tally, behind), "round")
        return f"Put back {_deadline(tally, ahead)} by about {more}, or start {loser} nearer the goal."
    if cure is Cure.A_LONGER_TASK:
        how_far = "a whole turn's run" if is_wide else "a few inches"
        return f"Start {winner} {how_far} farther from the goal, or {loser} that much nearer to it."
    models = (model for side in tally.scenario.team(ahead) for model in tally.scenario.sides[side].models)
    deadliest = max(models, key=lambda each: tally.model(each.id).dealt)
    if is_wide:
        change = f"give {loser} another model, or take one from {winner}"
    else:
        change = f"give {loser} a vest or a better weapon, or take one from {winner}"
    return f"Mend the fight first: {change}, for whom {deadliest.name} dealt the most wounds."


def _deadline(tally: Tally, winner: int) -> str:
    """Whichever ended more games, since to move the other would change nothing."""
    at_the_limit = tally.endings[winner, Ending.ROUND_LIMIT]
    if 2 * at_the_limit > tally.workings.wins[winner, Win.CLOCK]:
        return "the round limit"
    return f"the round that {tally.rivals[winner]} must survive to, and the round limit with it,"


def _on_its_light(tally: Tally, side: int) -> str:
    losses = sum(count for _, count in tally.workings.causes(side))
    falls = tally.workings.falls.items()
    shot_in_the_light = sum(
        n for fall, n in falls if fall.side == side and fall.was_lit and fall.cause.startswith(SHOTS)
    )
    if losses < A_FEW_FALLS or shot_in_the_light < MANY * losses or Level.DAYLIGHT in tally.levels:
        return ""
    share, name = shot_in_the_light / losses, tally.rivals[side]
    return f"Shots that found them lit took {share:.0%} of the models that {name} lost, so cover would help too."


def _on_going_first(tally: Tally) -> str:
    first = tally.first_turn
    if len(tally.rivals) != 2 or len(tally.scenario.players) != 2 or tally.finished < ENOUGH_TO_JUDGE_THE_FIRST_TURN:
        return ""
    if first.low > 0.5 and first.value > A_TELLING_FIRST_TURN:
        wins = tally.workings.wins
        is_a_race = 2 * sum(wins[side, Win.TASK] for side in tally.rivals) > sum(wins.values())
        cure = "put the goals farther from both sides" if is_a_race else "start the sides out of each other's reach"
        return f"Whoever goes first scores {first.value:.0%}, so {cure}."
    if first.high < 0.5 and first.value < 1 - A_TELLING_FIRST_TURN:
        return f"Whoever goes first scores only {first.value:.0%}, so give cover to the side that must step out first."
    return ""


def _on_needless_goals(tally: Tally) -> str:
    for side, name in tally.rivals.items():
        has_a_task = any(way.is_a_task for way in tally.scenario.sides[side].victory)
        wins = tally.count(side)
        by_its_task = tally.workings.wins[side, Win.TASK]
        if has_a_task and wins >= 2 * A_FEW_FALLS and by_its_task <= (1 - MOSTLY) * wins:
            return f"Only {by_its_task / wins:.0%} of the wins of {name} come by the task, so make that quicker to do."
    return ""
