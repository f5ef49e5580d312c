"""Does a change matter? Variants of a scenario, played on the same dice."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.playtest.lab import Lab
from skirmish.playtest.statistics import Estimate, difference
from skirmish.playtest.tally import Tally

STINT = 20  # games of each variant in turn, so that stopping early still leaves pairs


class Variant(NamedTuple):
    name: str
    tally: Tally
    change: Estimate  # in the first side's score, from the first variant


def play_variants(
    lab: Lab, scenarios: Mapping[str, Scenario], agents: Sequence[str], games: int, seed: int
) -> list[Variant]:
    tallies = {name: Tally(scenario, tuple(agents), 0) for name, scenario in scenarios.items()}
    scores: dict[str, dict[int, float]] = {name: {} for name in scenarios}
    for so_far in range(STINT, games + STINT, STINT):
        for name, tally in tallies.items():
            tally.asked, kept = min(so_far, games), scores[name]
            lab.run(tally, seed, lambda game, kept=kept: game.outcome and kept.update({game.seed: game.score}))  # type: ignore[misc]
    first = next(iter(scores.values()))
    return [
        Variant(name, tally, difference([score - first[seed] for seed, score in scores[name].items() if seed in first]))
        for name, tally in tallies.items()
    ]


def finding(variants: Sequence[Variant]) -> str:
    before, after = variants
    side, change = before.tally.scenario.sides[0].name, after.change
    if not change.is_clear:
        return f"No clear difference. For {side}, {after.name} changes the score by {change.points}."
    return f"{side} does {'better' if change.value > 0 else 'worse'} with {after.name}, by {change.points}."


def second_opinion(first: Estimate, second: Estimate, agent: str) -> str:
    if first.is_clear and second.is_clear and first.value * second.value < 0:
        return f"The finding REVERSES under {agent}, so it says more about the players than about the change."
    if first.is_clear != second.is_clear:
        return "The difference is clear under only one of the two agents."
    return f"The finding stands under {agent}."
