"""What differs between two tables, as plain data; and the checks that make such data safe to take back."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo

from skirmish.engine.light import Grade, Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Ending, Item, Marker, Memory, Model, Outcome, Stance, State, Turn
from skirmish.files.typed import words

T = TypeVar("T")
Values = dict[str, Any]
OF_NO_MISSION: Values = {"tracks": {}, "fog": None, "alarm": False}  # left out of a record's opening table
GRADES = {grade.word: grade for grade in Grade}
ITEM_KEYS = "bearer", "at", "held", "lit", "burns", "ammo", "fault", "holds", "heading"


def changes(old: State | None, new: State) -> Values:
    """What `new` has that differs; with no `old`, all of it. Something that has gone is null."""

    def differences(part: str, write: Callable[[Any], object]) -> Values:
        was = getattr(old, part, {})
        now = getattr(new, part)
        gone = dict.fromkeys(sorted(was.keys() - now.keys()))
        return gone | {name: write(thing) for name, thing in now.items() if was.get(name) != thing}

    writers: dict[str, Callable[[Any], object]] = {
        "models": _model,
        "items": _item,
        "markers": asdict,
        "grades": lambda grade: grade.word,
        "memories": _memory,
    }
    found = {part: changed for part, write in writers.items() if (changed := differences(part, write))}
    were = _whole_parts(old) if old else OF_NO_MISSION
    return found | {key: value for key, value in _whole_parts(new).items() if key not in were or were[key] != value}


def _whole_parts(state: State) -> Values:
    return {
        "light": state.light.word,
        "open_doors": sorted(state.open_doors),
        "locked_doors": sorted(state.locked_doors),
        "secret_doors": sorted(state.secret_doors),
        "tracks": state.tracks,
        "fog": state.fog,
        "alarm": state.alarm,
        "turn": {key: getattr(state.turn, key) for key in TurnEntry.model_fields} | {"tally": rows(state.turn.tally)},
        "to_deploy": state.to_deploy,
        "turns_begun": state.turns_begun,
        "tally": rows(state.tally),
        "outcome": state.outcome and asdict(state.outcome),
    }


def rows(counts: Mapping[tuple[str, str], float]) -> list[tuple[str, str, float]]:
    """A tally as `(owner, what, count)` rows, since a key in JSON cannot be a pair."""
    return [(*key, count) for key, count in counts.items()]


def _model(model: Model) -> Values:
    return {key: getattr(model, key) for key in ModelEntry.model_fields if key != "counts" or model.counts}


def _item(item: Item) -> Values:
    plain = Item(item.id, item.gear)
    unusual = {key: getattr(item, key) for key in ITEM_KEYS if getattr(item, key) != getattr(plain, key)}
    return {"gear": item.gear.name} | unusual


def _memory(memory: Memory) -> Values:
    return {
        "model": _model(memory.model),
        "items": {item.id: _item(item) for item in memory.items},
        "in_sight": memory.in_sight,
        "placed": memory.placed,
        "keeper": memory.keeper,
        "of": memory.model.id,
    }


def _one_of(what: str, known: Callable[[Scenario], Any]) -> AfterValidator:
    def check(value: object, info: ValidationInfo) -> object:
        assert isinstance(info.context, Scenario)
        if value not in known(info.context):
            raise ValueError(f"its scenario has no {what} {value!r}")
        return value

    return AfterValidator(check)


Words = Annotated[str, AfterValidator(words.text), Field(max_length=5000)]
Number = Annotated[float, Field(ge=-10_000, le=10_000)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Spot = tuple[Number, Number]
SideNumber = Annotated[int, _one_of("side", lambda scenario: range(len(scenario.sides)))]
Doors = frozenset[Annotated[int, _one_of("door", lambda scenario: scenario.battlefield.doors)]]
ModelId = Annotated[str, _one_of("model", lambda scenario: scenario.recruits)]


class Part(BaseModel):
    """The base of a record's entries. An unknown key is refused."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class ModelEntry(Part):
    """What can change about a model in a game."""

    at: Spot
    wounds: Count
    armour: Count
    stance: Stance
    marks: dict[Words, Count]
    counts: dict[Words, Annotated[int, Field(ge=-100_000, le=100_000)]] = {}
    side: SideNumber | None = None  # as it was, if left out


class ItemEntry(Part):
    """One piece of gear, carried or on the ground."""

    gear: Annotated[str, _one_of("gear", lambda scenario: scenario.armoury.gear)]
    bearer: ModelId | None = None
    at: Spot = (0.0, 0.0)
    held: bool = False
    lit: bool = False
    burns: Count | None = None
    ammo: Count | None = None
    fault: Words | None = None
    holds: tuple[ModelId, ...] = ()
    heading: Number = 0.0

    def item(self, name: str, scenario: Scenario) -> Item:
        """With the scenario's gear. It is never lit unless that gear is a light."""
        gear = scenario.armoury.gear[self.gear]
        return replace(Item(name, **dict(self)), gear=gear, lit=self.lit and bool(gear.light))


class MarkerEntry(Part):
    """Where an objective is, and who has it."""

    at: Spot
    found: bool
    bearer: ModelId | None
    hidden: bool = False


class MemoryEntry(Part):
    """A model and its gear as the enemy last knew them, in a blind game."""

    model: ModelEntry
    items: dict[str, ItemEntry]
    in_sight: bool
    placed: bool
    keeper: SideNumber | None = None  # format 1 had two sides, and kept each memory under its model's id
    of: ModelId | None = None


class TurnEntry(Part):
    """Whose turn it is, and what is left of it."""

    side: SideNumber
    actions_left: dict[ModelId, Count]
    may_join: tuple[ModelId, ...]
    joins_left: Count
    advancing: bool
    over: bool
    tally: list[tuple[str, str, Number]]


class OutcomeEntry(Part):
    """How the game ended. A draw has no winner."""

    winner: SideNumber | None
    reason: Words
    ending: Ending


class Changes(Part):
    """A key that is left out has not changed. Validate it with the scenario as its context."""

    models: dict[ModelId, ModelEntry] = {}
    items: dict[str, ItemEntry | None] = {}
    markers: dict[Annotated[str, _one_of("objective", lambda scenario: scenario.objective_names)], MarkerEntry] = {}
    grades: dict[ModelId, Literal["dark", "dim", "bright"] | None] = {}
    memories: dict[str, MemoryEntry] = {}
    light: Literal["daylight", "dusk", "moonlit", "utter-blackness", "total-darkness"] = "moonlit"
    open_doors: Doors = frozenset()
    locked_doors: Doors = frozenset()
    secret_doors: Doors = frozenset()
    tracks: dict[Annotated[str, _one_of("track", lambda scenario: scenario.tracks)], Count] = {}
    fog: Annotated[Number, Field(ge=0)] | None = None
    alarm: bool = False
    turn: TurnEntry | None = None
    to_deploy: tuple[SideNumber, ...] | None = None
    turns_begun: Count = 0
    tally: list[tuple[str, str, Count]] = []
    outcome: OutcomeEntry | None = None

    def made_to(self, old: State, scenario: Scenario) -> State:
        """What is unchanged is shared with the old state, so neither may be played on without a copy."""
        whole: Values = {
            "light": {level.word: level for level in Level}[self.light],
            "open_doors": self.open_doors,
            "locked_doors": self.locked_doors,
            "secret_doors": self.secret_doors,
            "tracks": old.tracks | self.tracks,
            "fog": self.fog,
            "alarm": self.alarm,
            "turn": replace(Turn(**dict(self.turn)), tally=counts(self.turn.tally)) if self.turn else old.turn,
            "to_deploy": self.to_deploy,
            "turns_begun": self.turns_begun,
            "tally": counts(self.tally),
            "outcome": self.outcome and Outcome(**dict(self.outcome)),
        }

        def model(name: str, entry: ModelEntry) -> Model:
            was = old.models[name]
            side = was.side if entry.side is None else entry.side
            given: Values = {
                "counts": was.counts | entry.counts,
                "side": side,
                "peace": scenario.at_peace_with(name, side),
            }
            return replace(was, **dict(entry) | given)

        def memory(name: str, entry: MemoryEntry) -> Memory:
            items = tuple(item.item(called, scenario) for called, item in entry.items.items())
            if (entry.of or name) not in old.models:
                raise ValueError(f"its scenario has no model {name!r}")
            seen = model(entry.of or name, entry.model)
            keeper = int(not seen.side) if entry.keeper is None else entry.keeper
            return Memory(seen, items, entry.in_sight, entry.placed, keeper)

        remembered = [memory(name, entry) for name, entry in self.memories.items()]

        parts: Values = {
            "models": _updated(old.models, self.models, model),
            "items": _updated(old.items, self.items, lambda name, entry: entry.item(name, scenario)),
            "markers": _updated(old.markers, self.markers, lambda name, entry: Marker(**dict(entry))),
            "grades": _updated(old.grades, self.grades, lambda name, word: GRADES[word]),
            "memories": old.memories | {each.name: each for each in remembered} if remembered else old.memories,
        }
        return replace(old, **parts | {key: whole[key] for key in whole.keys() & self.model_fields_set})


def counts(listed: list[tuple[str, str, T]]) -> dict[tuple[str, str], T]:
    """A tally again, from its `rows`."""
    return {(owner, what): count for owner, what, count in listed}


def _updated(old: dict[str, T], entries: Mapping[str, Any], make: Callable[[str, Any], T]) -> dict[str, T]:
    if not entries:
        return old
    new = old | {name: make(name, entry) for name, entry in entries.items() if entry is not None}
    return {name: value for name, value in new.items() if entries.get(name, value) is not None}
