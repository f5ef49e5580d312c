"""The keys of a side, and of its models."""

import re
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    Field,
    ValidationInfo,
    WrapValidator,
)

from skirmish.engine.scenario import Arrival
from skirmish.files.scenario.armoury_schema import Abilities, Icon, named
from skirmish.files.scenario.schema import CarriedEntry, Ids, ShapeEntry, whereabouts
from skirmish.files.typed import numbers, words
from skirmish.files.typed.mistakes import quoted, unknown
from skirmish.files.typed.reader import Entry, Reader
from skirmish.files.typed.words import (
    Count,
    Listed,
    Name,
    Rounds,
    Spot,
    Text,
    Truth,
    Whole,
)
from skirmish.rules.behaviours.cards import TO_CHOOSE_FROM
from skirmish.rules.core.amounts import AMOUNT
from skirmish.rules.core.places import plain
from skirmish.rules.rulebook import CONDITIONS

CONDITION_WORDS = {words.word(name): name for name in CONDITIONS}
MOST_ALIKE = 30
BEHAVIOUR_SPELLINGS = {
    "hunts-nearest-enemy": "hunts-nearest-model",
    "patrols-a-route": "patrols",
    "patrols-its-route": "patrols",
    "guards": "guards-its-spot",
    "guards-a-spot": "guards-its-spot",
    **dict.fromkeys(["waits", "follows", "waits-and-then-follows", "waits-then-follows"], "waits-to-be-reached"),
}


def _arrival(value: object) -> int | str:
    """A round, dice for one, or an `Arrival`."""
    typed = plain(numbers.single(value)).removeprefix("round ")
    if re.fullmatch(r"\d?d\d.*", typed):
        dice = numbers.single(value).casefold().replace(" ", "").removeprefix("round")
        if not re.fullmatch(AMOUNT, dice):
            raise ValueError(f"{quoted(value)} is not a roll; write it as 'd3+3'")
        return dice
    if typed[:1].isalpha():
        spellings = {"on-alarm": "alarm", "at-random": "random", "by-an-event": "event", "when-found": "found"}
        return words.choose("arrival", typed, {each.value: each.value for each in Arrival}, spellings)
    number = numbers.whole(typed if typed.isdecimal() else value)
    if not 1 <= number <= 1000:
        raise ValueError(f"must be at {'least 1' if number < 1 else 'most 1000'}, not {quoted(value)}")
    return number


def behaviour_called(value: object) -> str:
    """By any of the ways that people say it. Raises ValueError."""
    known = {words.word(plain(name)): name for name in TO_CHOOSE_FROM}
    verb, *rest = plain(numbers.single(value)).split() or [""]
    typed = "-".join([verb.removesuffix("s") + "s", *rest])
    try:
        return words.choose("behaviour", typed, known, BEHAVIOUR_SPELLINGS)
    except ValueError:
        raise ValueError(unknown("behaviour", str(value), TO_CHOOSE_FROM)) from None


Behaviour = Annotated[str, BeforeValidator(behaviour_called)]


def _condition(value: object, info: ValidationInfo) -> str:
    """Or an ability, as if it had been gained."""
    assert isinstance(info.context, Reader)
    gained = {name: name.replace("-", " ") for name in info.context.names["ability"]}
    return words.choose("condition", value, CONDITION_WORDS | gained)


Condition = Annotated[str, BeforeValidator(_condition)]


class ModelEntry(Entry):
    """One miniature. `at` is its centre, and may be left out if its side has a zone to `deploy` in."""

    id: Name
    name: Name | None = None
    profile: Annotated[str, named("profile")]
    at: Annotated[Spot, WrapValidator(whereabouts)] | None = None  # a side with a deployment zone may leave it out
    arrives: Annotated[int | str, BeforeValidator(_arrival)] | None = None
    hidden: Truth = False
    hidden_in: Ids = ()
    count: Annotated[Whole, Field(ge=1, le=MOST_ALIKE)] = 1
    patrol: Annotated[list[Spot], Field(max_length=100)] = []
    behaviour: Behaviour | None = None
    base: Annotated[float, BeforeValidator(numbers.millimetres), Field(ge=5, le=500)] = 25.0
    gear: Annotated[list[CarriedEntry], Listed, Field(max_length=24)] = []
    icon: Icon | None = None
    conditions: Annotated[dict[Condition, Rounds], BeforeValidator(words.with_levels)] = {}
    abilities: Abilities = ()
    wounds: Rounds | None = None
    armour: Count | None = None
    grit: Count | None = None
    sanity: Annotated[Whole, Field(ge=-1000, le=1000)] | None = None
    stress: Count | None = None


class SideEntry(Entry):
    """One side. Its models and its ways to win, draw and score are each checked by themselves."""

    name: Name
    deploy: ShapeEntry | None = None
    briefing: Text = ""
    budget: Annotated[Whole, Field(ge=1, le=100_000)] | None = None
    behaviour: Behaviour | None = None
    civilians: Truth = False
    allies: Ids = ()
    spares: Ids = ()
    hidden: Truth = False
    victory: list[Any] = []
    draw: list[Any] = []
    points: list[Any] = []
    models: list[Any] = []
