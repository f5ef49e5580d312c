"""The few letters that stand for each model on the printed map."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from string import ascii_lowercase

from skirmish.engine.scenario import Scenario

OF_OTHER_THINGS = re.compile(r"(?i)[LO]?\d+")  # lights, objectives and terrain


@lru_cache(2)
def model_labels(scenario: Scenario) -> dict[str, str]:
    """By id. No two are alike, even in their capitals, and none is like that of anything else."""
    labels = {model.id: _initials(model.name) for model in scenario.recruits.values()}
    used = Counter(label.casefold() for label in labels.values())
    for model in scenario.recruits.values():
        if used[labels[model.id].casefold()] > 1 or OF_OTHER_THINGS.fullmatch(labels[model.id]):
            is_twin = sum(other.name == model.name for other in scenario.recruits.values()) > 1
            free = (each for each in _others(model.name, is_twin) if each.casefold() not in used)
            labels[model.id] = next(each for each in free if not OF_OTHER_THINGS.fullmatch(each))
            used[labels[model.id].casefold()] = 1
    return labels


def _initials(name: str) -> str:
    first, *rest = name.split()
    if not rest:
        return first[0] + (re.sub(r".*\D", "", first[1:])[-2:] or first[1:2])
    return first[0] + (rest[-1][-2:] if rest[-1].isdigit() else rest[-1][0])


def _others(name: str, is_twin: bool) -> Iterator[str]:
    """Its first letter with another of its own, or else with a number."""
    if not is_twin and (number := re.search(r"\d{1,2}$", name)):  # any other number would mislead
        yield from (name[0] + letter + number[0] for letter in (*name[1:], *ascii_lowercase) if letter.isalpha())
    elif not is_twin:
        yield from (name[0] + letter for letter in name.split()[-1][1:] if letter.isalpha())
    stem = f"{name[0]}x" if OF_OTHER_THINGS.fullmatch(f"{name[0]}1") else name[0]
    yield from (f"{stem}{number}" for number in count(1))
