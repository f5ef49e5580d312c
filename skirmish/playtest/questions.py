"""Does a change matter? Variants of a scenario, played on the same dice."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import counted
from skirmish.playtest.coverage import rules_of
from skirmish.playtest.lab import Lab
from skirmish.playtest.observer import Played
from skirmish.playtest.settling import MINUTES, SURER, stints
from skirmish.playtest.statistics import Estimate, difference
from skirmish.playtest.tally import Tally
from skirmish.playtest.verdict import Finding, finding_of
from skirmish.rules.doubts import doubts_about

MOST_PAIRS = 3200
TOO_SMALL_TO_FEEL = 0.05  # in score
ANYBODYS_GUESS = 0.5


class Variant(NamedTuple):
    """One version of the scenario, and how its games differ from the first version's."""

    name: str
    tally: Tally
    change: Estimate  # in the first side's score, from the first variant
    pairs: int
    turned: int  # of those, with another result


def play_variants(
    lab: Lab,
    scenarios: Mapping[str, Scenario],
    agents: Sequence[str],
    games: int | None,
    seed: int,
    minutes: float = MINUTES,
    show: Callable[[list[Variant]], object] = id,
) -> list[Variant]:
    """So many games of each, on the same seeds; or with none, until every change is settled or the minutes are up.

    The first is the yardstick. They are played by turns, and `show` is given them as they stand after each.
    """
    tallies = {name: Tally(scenario, tuple(agents), 0) for name, scenario in scenarios.items()}
    scores: dict[int, dict[int, float]] = {id(tally): {} for tally in tallies.values()}

    def note(tally: Tally, game: Played) -> None:
        if game.outcome:
            scores[id(tally)][game.seed] = game.score(tally.scenario)

    def variants() -> list[Variant]:
        first, *_ = scores.values()
        changes = ([score - first[k] for k, score in each.items() if k in first] for each in scores.values())
        return [
            Variant(name, tally, difference(each), len(each), sum(map(bool, each)))
            for (name, tally), each in zip(tallies.items(), changes, strict=True)
        ]

    def are_settled() -> bool:
        return games is None and all(map(_is_settled, variants()[1:]))

    for so_far in chain((2, 6), stints(lab, games or MOST_PAIRS, math.inf if games else minutes, are_settled)):
        for tally in tallies.values():
            tally.asked = min(so_far, games or so_far)
        lab.run_together(list(tallies.values()), seed, note)
        show(variants())
    return variants()


def check_comparable(scenarios: Sequence[Scenario]) -> None:
    """Raises ValueError unless all can be played, by the same sides in the same order."""
    first, *others = scenarios
    for each in scenarios:
        if reason := each.unplayable:
            raise ValueError(reason)
    for each in others:
        if len(each.players) != len(first.players):
            raise ValueError("The two tables have a different number of players, so their scores cannot be compared.")
        if [side.name for side in first.sides] == [side.name for side in each.sides[::-1]]:
            raise ValueError("The two files list their sides in a different order, so their scores cannot be compared.")


def _is_settled(variant: Variant) -> bool:
    change = variant.change.stretched(SURER)
    return change.is_clear or max(-change.low, change.high) <= TOO_SMALL_TO_FEEL or not variant.pairs


def _what_is_ruled_out(variants: Sequence[Variant]) -> str:
    """Of those that made no clear difference, going by the least certain."""
    most = max(max(-each.change.low, each.change.high) for each in variants)
    words = f"A change of more than {math.ceil(100 * most)} points either way is ruled out"
    if most > ANYBODYS_GUESS:
        return "These are too few games to rule much out."
    if most <= TOO_SMALL_TO_FEEL:
        return f"{words}, and a smaller one would hardly be felt."
    needed = 100 * math.ceil(max(map(_pairs_to_settle, variants)) / 100)
    return f"{words}. About {needed:,} games of each would show the change, or show it to be under five points."


def _pairs_to_settle(variant: Variant) -> float:
    """If the change is what it now seems: enough to show it, or else to show that it is too small to feel."""
    value, low, high = variant.change
    narrow_enough = max(abs(value), TOO_SMALL_TO_FEEL - abs(value))
    return max(variant.pairs + 1, variant.pairs * ((high - low) / 2 / narrow_enough) ** 2)


def stalls(variants: Sequence[Variant]) -> list[str]:
    """A sentence for each whose score means nothing."""
    stalled = (each.name for each in variants if finding_of(each.tally) is Finding.STALLED)
    return [f"Too many games of '{name}' stalled for its score to mean anything." for name in stalled]


def faults(variants: Sequence[Variant]) -> list[str]:
    """A sentence for each goal that cannot be met in one of them."""
    doubts = ((each.name, doubt) for each in variants for doubt in doubts_about(each.tally.scenario))
    return [f"In '{name}', {doubt.words}" for name, doubt in doubts if doubt.is_a_fault]


def findings_of_a_comparison(variants: Sequence[Variant]) -> list[str]:
    """Whether the second of two made a difference, and then what to bear in mind."""
    return [finding(variants), *faults(variants), *untried(variants)]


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
    if stalled := stalls(variants):
        return f"There is no answer. {' '.join(stalled)}"
    if not after.turned:
        same = f"All {counted(after.pairs, 'pair')} of games had the same result with {after.name}."
        return f"No clear difference. {same} {_what_is_ruled_out([after])}"
    if not change.is_clear:
        moved = f"For {side}, {after.name} changes the score by {change.points}."
        return f"No clear difference. {moved} {_what_is_ruled_out([after])}"
    return f"{side} did {'better' if change.value > 0 else 'worse'} with {after.name}: {change.points}."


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


def findings_of_a_sweep(variants: Sequence[Variant]) -> list[str]:
    """The trend, how much may hide in the rest, and which value is nearest to fair."""
    if not all(each.pairs for each in variants):
        return ["Too few games finished to compare them."]
    sound = [each for each in variants if finding_of(each.tally) is not Finding.STALLED]
    found = [*stalls(variants), *faults(variants)]
    if len(sound) < 2 or sound[0] is not variants[0]:
        return ["There is no answer.", *found]
    found.insert(0, trend([(each.name, each.change) for each in sound]))
    if unclear := [each for each in sound[1:] if not each.change.is_clear]:
        rest = "" if len(unclear) == len(sound) - 1 else "The rest make no clear difference. "
        found.append(rest + _what_is_ruled_out(unclear))
    if len(unclear) < len(sound) - 1:
        even = min(sound, key=lambda each: abs(each.tally.score().value - 1 / len(each.tally.rivals)))
        found.append(f"The nearest to even is {even.name}, where {even.tally.first_name} scored {even.tally.score()}.")
    return found


def second_opinion(first: Estimate, second: Estimate, agent: str) -> str:
    """In plain words, whether a change holds up when another agent plays."""
    if first.is_clear and second.is_clear and first.value * second.value < 0:
        return f"The finding REVERSES under {agent}, so it says more about the players than about the change."
    if first.is_clear != second.is_clear:
        return "The difference is clear under only one of the two computer players."
    return (
        f"The finding stands under {agent}." if first.is_clear else "Neither computer player shows a clear difference."
    )
