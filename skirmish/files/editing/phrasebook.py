"""Every kind of phrase that events, goals and abilities are written in, with {gaps} for what a writer chooses.

All of it is made from the rules' own tables, so a phrase that is added there is offered here.
"""

import re
from collections.abc import Iterable
from typing import Any

from skirmish.rules.abilities import bonuses, deeds, meaning
from skirmish.rules.missions.effects import EFFECTS
from skirmish.rules.missions.forms import Form
from skirmish.rules.missions.terms import TERMS
from skirmish.rules.missions.triggers import TRIGGERS

TRIGGER, TERM, EFFECT = "trigger", "term", "effect"  # of an event; a goal's `if` is a term too
CONDITION, BONUS, DEED, AFFECTS = "condition", "bonus", "deed", "affects"  # of an ability
NOTHING = "nothing"
SECOND_SPELLING = "maneuver"
STORY = "say {text}"

# The rules list a deed or a bonus by an example. These are the parts of one that a writer may change.
CHANGEABLE = {
    r"\banother-ability for a round\b": "{ability} for {spell}",
    r"\banother-ability\b": "{ability}",
    r"\banother-table\b": "{table}",
    r"\bafraid$": "{affliction}",
    r"^(?:\+1D?|advantage) to\b": "{change} to",
    r"^\+\d\b": "{plus}",
    r"\b\d\+": "{roll}",
    r"\bd6\b": "{amount}",
    r"\b\d\b": "{digit}",
}


def _with_gaps(examples: Iterable[str]) -> list[str]:
    found = []
    for example in examples:
        words = example
        for pattern, gap in CHANGEABLE.items():
            words = re.sub(pattern, gap, words)
        found.append(words)
    return list(dict.fromkeys(found))


def _deeds() -> list[str]:
    """Modules bring deeds as they are added, so these are not listed once and for all."""
    return [each for each in _with_gaps([*deeds.OF_MODULES, *deeds.DEEDS, "gain another-ability"]) if each != NOTHING]


def phrases(kind: str) -> list[str | Form[Any]]:
    """Those of that kind, in the order that the rules try them. A name has some too, as "{who} in {place}"."""
    if kind == EFFECT:
        done_to_someone = (f"{{who}} {deeds.with_its_s(each)}" for each in _deeds())
        return ["roll on {event}", NOTHING, *EFFECTS, *done_to_someone]
    if kind == DEED:
        to_the_target = (f"the target {deeds.with_its_s(each)}" for each in _deeds())
        to_its_owner = (f"I {re.sub('^be ', 'am ', each)}" for each in _deeds())
        return [*_deeds(), NOTHING, *to_the_target, *to_its_owner, *EFFECTS]
    if kind == BONUS:
        return [*_with_gaps(each for each in bonuses.EXAMPLES if not each.endswith(SECOND_SPELLING))]
    return [*FIXED.get(kind, ())]


FIXED: dict[str, Iterable[str | Form[Any]]] = {
    TRIGGER: TRIGGERS,
    TERM: TERMS,
    CONDITION: (
        *("I have not moved", "I am not {state}", "I am {state}", "I have {ability}"),
        *("the target is me", "the target is within {length}", "the target is not within {length}"),
        *("the target is not {state}", "the target is {state}", "the target has {ability}"),
        *TERMS,
    ),
    AFFECTS: [each.replace("Close", "{length}") for each in meaning.WHOM],
    "who": ("{who} within {length} of {place}", "{who} in {place}", "a random {who}"),
    "place": ("{place} or {place}",),
    "state": (
        "{state} or {state}",
        "in {place}",
        "at {place}",
        "within {length} of {place}",
        "carrying {objective}",
        "holding {gear}",
        "a {profile}",
    ),
}


def words_of(phrase: str | Form[Any]) -> str:
    """With its gaps."""
    return phrase if isinstance(phrase, str) else phrase.words
