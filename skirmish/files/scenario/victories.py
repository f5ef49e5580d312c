"""The keys of a way to win, to draw or to score, and the goals that they come to."""

from collections.abc import Container
from copy import deepcopy
from typing import Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from skirmish.engine.goals import Goal
from skirmish.engine.victories import Victory
from skirmish.files.scenario.abilities import Terms
from skirmish.files.scenario.armoury_schema import named
from skirmish.files.scenario.schema import Edge, Enough, OneOrMore
from skirmish.files.typed import words
from skirmish.files.typed.document import Keyed
from skirmish.files.typed.reader import Entry, Reader
from skirmish.files.typed.words import Listed, Name, Signed
from skirmish.rules.goals.beacons import DouseBeacons, LightBeacons
from skirmish.rules.goals.fighting import Protect, RemoveEnemies, RemoveModels, Survive
from skirmish.rules.goals.holding import Hold, HoldPlaces
from skirmish.rules.goals.leaving import GetAway, GetOut, Retrieve
from skirmish.rules.goals.tasks import Carrying, Complete, Find, Reach
from skirmish.rules.missions.goals import FillTrack, Provided
from skirmish.rules.strange_aeons.goals import BringPhotographsHome, TakePhotographs

KINDS = "escape, retrieve, hold, light, douse, survive, photograph, remove, complete, find, carry, reach or track"
COUNTED = "escape", "remove", "survive", "photograph", "rounds", "count"  # the keys that may be `each`
MOST_STEPS = 8


def _number_or_models(value: object, read_number: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    assert isinstance(info.context, Reader)
    known = info.context.names["model"]
    if isinstance(value, str) and not value.strip()[:1].isalpha():
        return read_number(value)
    typed = words.listed(value)
    return tuple(words.choose("model", each, known) for each in (typed if isinstance(typed, list) else [typed]))


def _each_or_all(kind: str) -> BeforeValidator:
    def read(value: object, info: ValidationInfo) -> object:
        assert isinstance(info.context, Reader)
        typed = words.listed(value)
        if not isinstance(typed, list):
            return typed
        return list(dict.fromkeys(name for each in typed for name in info.context.all_called(kind, each)))

    return BeforeValidator(read)


Objectives = Annotated[tuple[str, ...], _each_or_all("objective")]
Lights = Annotated[tuple[str, ...], _each_or_all("light id")]
Models = Annotated[tuple[Annotated[str, named("model")], ...], Listed]
NumberOrModels = Annotated[Enough, WrapValidator(_number_or_models)]


class VictoryEntry(Entry):
    """One way to win. If it has several parts, they must all be met at once; `then` is what must follow."""

    escape: NumberOrModels = 0
    retrieve: Objectives = ()
    edge: Edge | None = None
    hold: Annotated[tuple[str, ...], _each_or_all("objective or zone")] = ()
    rounds: OneOrMore = 1
    light: Lights = ()
    douse: Lights = ()
    count: OneOrMore | None = None
    survive: Enough = 0
    photograph: Enough = 0
    remove: NumberOrModels = 0
    complete: Objectives = ()
    find: Objectives = ()
    carry: Objectives = ()
    reach: Name | None = None
    who: Models = ()
    protect: Models = ()
    track: dict[Annotated[str, named("track")], Enough] = {}
    terms: Terms = Field((), alias="if")
    then: "VictoryEntry | None" = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        given = (
            self.retrieve,
            self.hold,
            self.light,
            self.douse,
            self.complete,
            self.find,
            self.carry,
            self.who,
            self.escape,
            self.remove,
        )
        lists = [names for names in given if isinstance(names, tuple) and names]
        self._check_it_asks_for_something()
        if (self.escape or self.retrieve) and not self.edge:
            raise ValueError("'escape' and 'retrieve' need an 'edge'")
        if self.edge and not (self.escape or self.retrieve or self.photograph):
            raise ValueError("'edge' belongs with 'escape', 'retrieve' or 'photograph'")
        if "rounds" in self.model_fields_set and not self.hold:
            raise ValueError("'rounds' belongs with 'hold'; to last a number of rounds, use 'survive'")
        if self.who and not self.reach:
            raise ValueError("'who' belongs with 'reach'")
        if self.count and self.count > min(map(len, lists), default=self.count if self.reach else 0):
            raise ValueError("'count' is more than the things listed")
        if len(self.victory().steps) > MOST_STEPS:
            raise ValueError(f"a way to win can have at most {MOST_STEPS} steps")
        return self

    def _check_it_asks_for_something(self) -> None:
        if all(goal.is_a_proviso for goal in self.goals()) and not self.terms:
            raise ValueError(f"a way to win needs {KINDS}")

    def goals(self, zones: Container[str] = ()) -> tuple[Goal, ...]:
        """Those of this step alone. `zones` are the ids of the places that are not objectives."""
        edge = self.edge or ""
        count = self.count
        goals: list[Goal] = []
        if self.photograph:
            goals.append(TakePhotographs(self.photograph))
            if edge:
                goals.append(BringPhotographsHome(edge, self.photograph))
        if self.find:
            goals.append(Find(self.find, count))
        if self.complete:
            goals.append(Complete(self.complete, count))
        if self.carry:
            goals.append(Carrying(self.carry, count))
        if self.retrieve:
            goals.append(Retrieve(edge, self.retrieve, count))
        if escape := self.escape:
            goals.append(GetOut(edge, escape, count) if isinstance(escape, tuple) else GetAway(edge, escape))
        if self.reach:
            goals.append(Reach(self.reach, count, self.who))
        if self.hold:
            kind = HoldPlaces if any(name in zones for name in self.hold) else Hold
            goals.append(kind(self.hold, self.rounds, count))
        if self.light:
            goals.append(LightBeacons(self.light, count))
        if self.douse:
            goals.append(DouseBeacons(self.douse, count))
        if remove := self.remove:
            goals.append(RemoveModels(remove, count) if isinstance(remove, tuple) else RemoveEnemies(remove))
        goals += [FillTrack(track, number) for track, number in self.track.items()]
        if self.survive:
            goals.append(Survive(self.survive))
        if self.protect:
            goals.append(Protect(self.protect))
        if self.terms:
            goals.append(Provided(self.terms))
        return tuple(goals)

    def victory(self, zones: Container[str] = ()) -> Victory:
        """This is the reverse of `Victory.values`."""
        return Victory(self.goals(zones), self.then.victory(zones) if self.then else None)


class PointsEntry(VictoryEntry):
    """What a goal is `worth` at the end. With `each` in place of a number, it is worth that for every one."""

    worth: Annotated[Signed, Field(ge=-1000, le=1000)] = 1

    def _check_it_asks_for_something(self) -> None:
        """Points may be for anything, or for nothing: a head start."""


def with_each_as_one(typed: Any) -> tuple[Any, str | None]:
    """Some points, with 1 in place of `each` in their last step; and the key that had that word."""
    whole = data = deepcopy(typed)
    while isinstance(data, Keyed) and isinstance(data.get("then"), Keyed):
        data = data["then"]
    if not isinstance(data, Keyed):
        return whole, None
    tracks = data.get("track")
    holders: list[tuple[str, Any, str]] = [(key, data, key) for key in COUNTED if key in data]
    holders += [("track", tracks, name) for name in tracks] if isinstance(tracks, dict) else []
    for key, holder, name in holders:
        if isinstance(holder[name], str) and words.word(holder[name]) == "each":
            holder[name] = "1"
            return whole, key
    return whole, None
