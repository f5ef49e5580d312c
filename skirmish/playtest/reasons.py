"""Why the games of a playtest went as they did, in sentences."""

from collections.abc import Iterator

from skirmish.ai.game_plans import USUAL_WORDS
from skirmish.engine.wording import joined
from skirmish.playtest.tally import Tally

MOST_CAUSES = 3
MOST_TURNINGS = 3


def plans(tally: Tally) -> Iterator[str]:
    """For each side that had a choice: the way to win that it came to favour."""
    for side in tally.scenario.players:
        if played := tally.workings.plans(tally.scenario, side):
            favourite = played[0]
            words = favourite.words.replace(USUAL_WORDS, "whichever way to win looks quickest")
            yield (
                f"{tally.scenario.sides[side].name} came to favour {words}, "
                f"in {favourite.games / tally.finished:.0%} of the games, and scored {favourite.score:.0%} that way."
            )


def losses(tally: Tally) -> Iterator[str]:
    """For each side that lost any: how many of its models were lost, and to what."""
    for number, side in enumerate(tally.scenario.sides):
        if causes := tally.workings.causes(number):
            total = sum(count for _, count in causes)
            chief = joined([f"{count / total:.0%} to {cause}" for cause, count in causes[:MOST_CAUSES]])
            yield (
                f"{side.name} lost {total / tally.finished:.1f} models a game: {chief}. "
                f"Of all those lost, {tally.workings.fell_lit(number) / total:.0%} were lit."
            )


def turnings(tally: Tally) -> Iterator[str]:
    """The commonest moments at which a game swung to its winner."""
    for what, games, number in tally.workings.turnings()[:MOST_TURNINGS]:
        share = games / tally.finished
        yield f"In {share:.0%} of the games, the turning point comes when {what}, in about round {number:.0f}."
