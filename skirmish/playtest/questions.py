"""Does a change matter? Variants of a scenario, played on the same dice."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import counted
from skirmish.playtest.coverage import rules_of
from skirmish.playtest.lab import Lab
from skirmish.playtest.observer import Played
from skirmish.playtest.statistics import Estimate, difference
from skirmish.playtest.tally import Tally

STINT = 20  # the most games of each variant in turn, so that stopping early still leaves pairs


class Variant(NamedTuple):
    """One version of the scenario, and how its games differ from the first version's."""

    name: str
    tally: Tally
    change: Estimate  # in the first side's score, from the first variant
    pairs: int
    turned: int  # of those, with another result


def play_variants(
    lab: Lab, scenarios: Mapping[str, Scenario], agents: Sequence[str], games: int, seed: int
) -> list[Variant]:
    """So many games of each, by turns and on the same seeds. The first is the yardstick."""
    tallies = {name: Tally(scenario, tuple(agents), 0) for name, scenario in scenarios.items()}
    scores: dict[str, dict[int, float]] = {name: {} for name in scenarios}
    for so_far in (2, 6, *range(STINT, games + STINT, STINT)):
        for name, tally in tallies.items():
            tally.asked = min(so_far, games)
            lab.run(tally, seed, partial(_note_score, tally.scenario, scores[name]))
    first = next(iter(scores.values()))
    changes = {name: [score - first[k] for k, score in each.items() if k in first] for name, each in scores.items()}
    return [
        Variant(name, tallies[name], difference(each), len(each), sum(map(bool, each)))
        for name, each in changes.items()
    ]


def _note_score(scenario: Scenario, scores: dict[int, float], game: Played) -> None:
    if game.outcome:
        scores[game.seed] = game.score(scenario)


def finding(variants: Sequence[Variant]) -> str:
    """In plain words, whether the second of two variants made a difference."""
    before, after = variants
    side = before.tally.first_name
    other = after.tally.first_name
    change = after.change
    if other != side:
        side += f" (there called {other})"
    if not after.pairs:
        return "No pair of games finished, so there is nothing to compare."
    if not after.turned:
        return (
            f"No clear difference. All {counted(after.pairs, 'pair')} of games had the same result with {after.name}."
        )
    if not change.is_clear:
        return f"No clear difference. For {side}, {after.name} changes the score by {change.points}."
    return f"{side} does {'better' if change.value > 0 else 'worse'} with {after.name}: {change.points}."


def untried(variants: Sequence[Variant]) -> list[str]:
    """Of abilities that only the variant has."""
    before, after = (each.tally for each in variants)
    added = [rule for rule in rules_of(after.scenario) if rule not in rules_of(before.scenario)]
    own = {each.title for each in after.scenario.armoury.abilities.values()}
    idle = [rule for rule in added if rule in own and after.finished and not after.fired[rule]]
    why = "Either its conditions never came up, or the computer never thought it worth using"
    return [f"{rule} never came into play, so this says nothing about it. {why}." for rule in idle]


def trend(changes: Sequence[tuple[str, Estimate]]) -> str:
    """Each variant's name, and its change from the first."""
    clear = [name for name, change in changes[1:] if change.is_clear]
    if not clear:
        return "No clear difference between these."
    return f"Clearly different from {changes[0][0]}: {', '.join(clear)}."


def second_opinion(first: Estimate, second: Estimate, agent: str) -> str:
    """In plain words, whether a change holds up when another agent plays."""
    if first.is_clear and second.is_clear and first.value * second.value < 0:
        return f"The finding REVERSES under {agent}, so it says more about the players than about the change."
    if first.is_clear != second.is_clear:
        return "The difference is clear under only one of the two agents."
    return f"The finding stands under {agent}." if first.is_clear else "Neither agent shows a clear difference."
