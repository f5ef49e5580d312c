"""The phrases worth offering a writer: those that can do something in a battle on this table."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.files.editing.phrasebook import BONUS, DEED, EFFECT, NOTHING, TRIGGER, phrases, words_of
from skirmish.files.editing.wordings import Wording, filled
from skirmish.rules.abilities import bonuses, deeds
from skirmish.rules.abilities.phrases import Mention
from skirmish.rules.missions import events
from skirmish.rules.missions.forms import GAP
from skirmish.rules.rulebook import modules_of
from skirmish.rules.torchbearer.conditions import ORDER
from skirmish.rules.torchbearer.module import TORCHBEARER

OTHER = "The game"
HEADINGS = {  # a phrase goes under the first that fits its words
    "Its target": r"^the target ",
    "Its owner": r"^I ",
    "Tracks": r"\{track\}",
    "Doors": r"\{door\}",
    "Objectives": r"\{objective\}",
    "Light and fog": r"\{lights\}|\{level\}|\bfog\b",
    "Models": r"\{who\}",
}
FIRST_MAKE = {
    "door": "Put a door on the table first.",
    "track": "Add a track first.",
    "objective": "Put an objective on the table first.",
    "side": "Add a side first.",
    "event": "First add an event that happens when it is rolled.",
    "table": "First add an ability that works when it is rolled.",
    "ability": "Add an ability first.",
}


class Offer(NamedTuple):
    """A phrase to choose. If it has no `wording`, `why_not` says what the table lacks."""

    words: str
    heading: str
    wording: Wording | None
    why_not: str = ""


def offers(scenario: Scenario, kind: str, has_a_model: bool = False) -> list[Offer]:
    """Under their headings. With `has_a_model`, they may be about "that model"."""
    order = ["Whoever it affects", OTHER, *HEADINGS]
    return sorted(_offers(scenario, kind, has_a_model), key=lambda offer: order.index(offer.heading))


def _offers(scenario: Scenario, kind: str, has_a_model: bool) -> Iterator[Offer]:
    for phrase in phrases(kind):
        words = words_of(phrase)
        usual = "Whoever it affects" if kind == DEED and isinstance(phrase, str) else OTHER
        heading = next((name for name, pattern in HEADINGS.items() if re.search(pattern, words)), usual)
        wording = filled(scenario, kind, words, has_a_model)
        if words == NOTHING or (kind == EFFECT and "{table}" in words):
            continue
        if isinstance(wording, str):
            yield Offer(words, heading, None, FIRST_MAKE.get(wording, f"The table has no {wording}."))
        elif _can_matter(scenario, wording):
            yield Offer(words, heading, wording)


def _can_matter(scenario: Scenario, wording: Wording) -> bool:
    """Many phrases are for heroes, for the road, or for a module that is off."""
    text = wording.text
    if wording.kind == BONUS:
        bonus = bonuses.bonus(text)
        is_for_heroes = not {*ORDER, "arcanist", "ritualist", "quirk"}.isdisjoint(text.split())
        is_in_play = TORCHBEARER.name in scenario.rules or not is_for_heroes
        return bool(bonus and not bonuses.ON_THE_TABLE.isdisjoint(bonus.to) and is_in_play)
    if wording.kind == DEED:
        deed = deeds.deed(text)
        return bool(deed and not deed.uses and _are_in_play(scenario, deed.mentions))
    if wording.kind == EFFECT:
        try:
            return _are_in_play(scenario, events.effect_in(text).mentions)
        except ValueError:  # it is only for a model's own ability
            return False
    return True


def _are_in_play(scenario: Scenario, mentions: tuple[Mention, ...]) -> bool:
    counts = [count for module in modules_of(scenario) for count in module.counts]
    for kind, name in mentions:
        if (kind == "condition" and TORCHBEARER.name not in scenario.rules) or (kind == "count" and name not in counts):
            return False
    return True


def ways_to_say_more(scenario: Scenario, whole: Wording, number: int) -> Iterator[Wording]:
    """For that gap, as "[who] in [place]". What is in the gap now stays, as the first part if it can be."""
    now = whole.parts[number]
    for words in map(words_of, phrases(now.kind)):
        longer = filled(scenario, now.kind, words)
        if isinstance(longer, Wording) and (" or " not in words or _takes_an_or(whole, now.kind)):
            yield longer.with_part(0, now) if longer.parts[0].kind == now.kind and not now.parts else longer


def _takes_an_or(whole: Wording, kind: str) -> bool:
    """In a condition an 'or' begins another condition, which borrows the first one's subject."""
    if kind == "state":
        return bool(re.fullmatch(r"(\{who\} is|I am|the target is) \{state\}", whole.words))
    return whole.kind in (TRIGGER, EFFECT, DEED)


def with_gaps_shown(words: str) -> str:
    """As a list shows a phrase: "open [door]"."""
    simpler = {"digit": "number", "plus": "+1", "change": "+1", "spell": "time", "lights": "light", "text": "a line"}
    return GAP.sub(lambda gap: f"[{simpler.get(gap[1], gap[1])}]", words)
