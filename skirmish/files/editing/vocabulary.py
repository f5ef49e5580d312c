"""What can fill each kind of gap in a phrase, on one table."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.terrain import Terrain
from skirmish.files.scenario.armoury import STATE_NAMES
from skirmish.rules.abilities import states, triggers
from skirmish.rules.behaviours.cards import TO_CHOOSE_FROM
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.core.places import places_of, plain
from skirmish.rules.missions import names
from skirmish.rules.missions.forms import GAPS
from skirmish.rules.torchbearer.conditions import ORDER

DICE = "d3", "d6", "2d6", "d3+1", "d3+3", "d6+1"
VALUES: dict[str, Iterable[object]] = {
    "number": range(21),
    "digit": range(1, 10),
    "amount": (*range(1, 11), *DICE),
    "roll": (f"{face}+" for face in range(2, 7)),
    "length": ("Close", "Medium", "Long", 1, 2, 3, 4, 6, 8, 12, 18, 24),
    "level": (level.words for level in Level),
    "time": ("the round", "the next round", *(f"{count} rounds" for count in range(2, 7))),
    "spell": ("a round", *(f"{count} rounds" for count in range(2, 7)), "good"),
    "change": ("+1", "+2", "+3", "-1", "-2", "-3", "advantage", "disadvantage", "+1D", "+2D"),
    "plus": ("+1", "+2", "+3", "+4", "-1", "-2", "-3", "-4"),
    "behaviour": TO_CHOOSE_FROM,
    "affliction": ORDER,
}
LISTED = {kind: [str(each) for each in values] for kind, values in VALUES.items()}
CAN_BE_TYPED = "number", "amount", "length"
USUAL = {kind: example for kind, (_, example) in GAPS.items()}
TOGETHER = {"place": ["a random"], "lights": ["each", "a random"], "objective": ["any"], "door": ["every", "a random"]}
SMALL_WORDS = "a", "an", "of", "in", "and", "door", "north", "south", "east", "west"


@lru_cache(128)
def choices(scenario: Scenario, kind: str) -> dict[str, str]:
    """Each as a phrase has it, with the words that a player knows it by."""
    called = _called(scenario, kind)
    if kind == "place":
        called = _called(scenario, "who") | called
    return {in_one_piece(each): called.get(each, each) for each in _choices(scenario, kind)}


def _choices(scenario: Scenario, kind: str) -> list[str]:
    armoury = scenario.armoury
    if kind in LISTED:
        return LISTED[kind]
    if kind in names.IS_KNOWN:
        models = scenario.recruits if kind == "place" else ()  # a model is a place too
        return [*names.choices(scenario, kind), *_groups(scenario, kind), *models]
    if kind == "state":
        of_the_road = (*states.PLACES, "afflicted", *(f"newly {each}" for each in ORDER))
        return [*(each for each in STATE_NAMES if each not in of_the_road), ASLEEP, SENTRY, *armoury.abilities]
    known: dict[str, Iterable[str]] = {
        "event": (event.name for event in scenario.events if plain(event.when) == triggers.ROLLED),
        "table": (name for name, each in armoury.abilities.items() if each.when == triggers.ROLLED),
        "ability": (name for name, each in armoury.abilities.items() if each.when != triggers.ROLLED),
        "gear": (name for name, each in armoury.gear.items() if "fixed" not in each.traits),
        "profile": armoury.profiles,
    }
    return list(known.get(kind, [USUAL[kind]] if kind in USUAL else []))


def _called(scenario: Scenario, kind: str) -> dict[str, str]:
    """The names of the things that phrases know by an id."""
    if kind == "who":
        return {recruit.id: recruit.name for recruit in scenario.recruits.values()}
    if kind == "place":
        return {place.id: place.name for place in places_of(scenario)}
    if kind == "door":
        return {piece.id: piece.called for piece in scenario.terrain if piece.id and piece.kind is Terrain.DOOR}
    return {"lights": scenario.light_names, "objective": scenario.objective_names}.get(kind, {})


def _groups(scenario: Scenario, kind: str) -> list[str]:
    """Things whose names share a word can be meant together, as "each brazier" or "a random stone"."""
    counts = Counter(word for name in _called(scenario, kind).values() for word in dict.fromkeys(plain(name).split()))
    shared = (word for word, count in counts.items() if count > 1 and word.isalpha() and word not in SMALL_WORDS)
    return [f"{way} {word}" for word in shared for way in TOGETHER.get(kind, ())]


def in_one_piece(name: str) -> str:
    """A side called Cat and Mouse is written with hyphens, or its 'and' would begin another phrase."""
    return "-".join(name.split()) if re.search(r"(?i)\s(and|or)\s", name) else name


def spelt(scenario: Scenario, kind: str, typed: str) -> str | None:
    """The choice that was meant, by its id or its name. None if it is not among them."""
    known = choices(scenario, kind)
    wanted = _bare(typed)
    by_name = (each for each, called in known.items() if _bare(called) == wanted)
    return next((each for each in known if _bare(each) == wanted), None) or next(by_name, None)


def _bare(typed: str) -> str:
    return typed.casefold() if typed.startswith(("+", "-")) else plain(typed).removesuffix("+")
