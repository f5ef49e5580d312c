"""The keys of a scenario file."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from skirmish.engine.battlefield import Piece, Terrain
from skirmish.engine.light import Level
from skirmish.files.scenario.armoury_schema import Abilities, ArmouryFile, Icon, named
from skirmish.files.typed import numbers, words
from skirmish.files.typed.reader import Entry, Reader
from skirmish.files.typed.words import (
    AtLeast,
    Coordinate,
    Count,
    Listed,
    Name,
    Rounds,
    Size,
    Spot,
    Text,
    Truth,
    Whole,
    one_of,
    several,
)
from skirmish.geometry.shapes import Shape
from skirmish.rules.core.module import CORE
from skirmish.rules.rulebook import CONDITIONS, DEFAULT_RULES, MODULES

FORMAT = 1
GROUNDS = "grass", "earth", "gravel", "flagstones", "planks", "rock", "snow"
LOOKS = (*GROUNDS, "grave", "tomb", "fence", "hedge", "crops")
EDGES = {edge: edge for edge in ("north", "south", "west", "east")}
EDGE_SPELLINGS = {"top": "north", "bottom": "south", "left": "west", "right": "east"}
CONDITION_WORDS = {words.word(name): name for name in CONDITIONS}
SHAPES = "line", "polygon", "rect", "circle"


def _format(value: object) -> int:
    if numbers.whole(value) != FORMAT:
        raise ValueError(f"this Skirmish reads format {FORMAT}; a later one may read format {value}")
    return FORMAT


def _modules_meant(named: list[str]) -> list[str]:
    """A list that names neither darkness module keeps both, unless it is empty or names the core."""
    if named and {CORE.name, *DEFAULT_RULES}.isdisjoint(named):
        return [*DEFAULT_RULES, *named]
    return [name for name in named if name != CORE.name]


def _module_called(typed: object) -> str:
    return words.choose("rule module", typed, {words.word(name): name for name in (CORE.name, *MODULES)})


def rules_as_typed(modules: Sequence[str]) -> list[str]:
    """The list that means these modules, and no others."""
    return [CORE.name, *modules] if set(DEFAULT_RULES).isdisjoint(modules) else list(modules)


FormatNumber = Annotated[int, BeforeValidator(_format)]
Rules = Annotated[list[Annotated[str, BeforeValidator(_module_called)]], Listed, AfterValidator(_modules_meant)]
Enough = Annotated[AtLeast, Field(ge=0, le=1000)]
OneOrMore = Annotated[AtLeast, Field(ge=1, le=1000)]
TableSide = Annotated[Size, Field(ge=1, le=1000)]
Edge = Annotated[str, BeforeValidator(lambda value: words.choose("edge", value, EDGES, EDGE_SPELLINGS))]


class PictureEntry(Entry):
    """A picture beside this file, stretched over the table. Its name alone is enough."""

    file: Text
    shows_walls: Truth = False

    @classmethod
    def expand(cls, shorthand: str) -> object:
        return {"file": shorthand}


class ScenarioFile(ArmouryFile):
    """The keys at a scenario's left margin. Only `table` is required."""

    format: FormatNumber = FORMAT
    name: Name | None = None
    briefing: Text = ""
    table: Annotated[tuple[TableSide, TableSide], several("width", "depth")]
    ground: Annotated[str, one_of("ground", GROUNDS)] = "grass"
    light: Annotated[Level | None, BeforeValidator(words.level_or_roll)] = Level.MOONLIT
    light_changes: dict[OneOrMore, Annotated[Level, BeforeValidator(words.level)]] = {}
    fog: Size | None = None
    visibility: Size | None = None
    rules: Rules = list(DEFAULT_RULES)
    armoury: Annotated[list[Text], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)] = []
    picture: PictureEntry | None = None
    expect: Text = ""
    terrain: list[Any] = []
    lights: list[Any] = []
    objectives: list[Any] = []
    sides: list[Any] = []


class ShapeEntry(Entry):
    """Exactly one of `line`, `polygon`, `rect` or `circle`, in inches from the table's top left corner."""

    line: Annotated[list[Spot], Field(min_length=2)] | None = None
    polygon: Annotated[list[Spot], Field(min_length=3)] | None = None
    rect: Annotated[tuple[Coordinate, Coordinate, Size, Size], several("left", "top", "w", "h")] | None = None
    circle: Annotated[tuple[Coordinate, Coordinate, Size], several("x", "y", "radius")] | None = None

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if sum(getattr(self, shape) is not None for shape in SHAPES) != 1:
            raise ValueError(f"this needs exactly one shape: {', '.join(SHAPES)}")
        return self

    def shape(self) -> Shape:
        """Whichever of the four it has."""
        if self.rect:
            return Shape.rect(*self.rect)
        if self.circle:
            return Shape.circle(*self.circle)
        return Shape.polygon(self.polygon) if self.polygon else Shape.line(self.line or [])


class PieceEntry(ShapeEntry):
    """A piece of terrain: its `kind` and one shape. A `line` is never filled; the other shapes are solid."""

    kind: Annotated[Terrain, one_of("terrain kind", Terrain)]
    open: Truth | None = None
    light: Annotated[Level | None, BeforeValidator(words.level)] = None
    raised: Truth | None = None
    look: Annotated[str, one_of("look", LOOKS)] | None = None

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        for key, kind in (("open", Terrain.DOOR), ("light", Terrain.ZONE), ("raised", Terrain.ZONE)):
            if getattr(self, key) is not None and self.kind is not kind:
                raise ValueError(f"'{key}' belongs to a {kind}, not a {self.kind}")
        if self.kind is Terrain.ZONE and self.light is None and self.raised is None:
            raise ValueError("a zone needs 'light' or 'raised'")
        return self

    def piece(self) -> Piece:
        """As the battlefield holds it."""
        return Piece(self.kind, self.shape(), bool(self.open), self.light, bool(self.raised), self.look)


class CarriedEntry(Entry):
    """Something that a model carries. Its name alone is enough, or write {kind: torch, lit: false}."""

    kind: Annotated[str, named("gear")]
    lit: Truth | None = None
    burns: Rounds | None = None
    ammo: Count | None = None

    @classmethod
    def expand(cls, shorthand: str) -> object:
        return {"kind": shorthand}


class LooseEntry(Entry):
    """A light that nobody carries. Give it an `id` if a way to win needs to name it."""

    kind: Annotated[str, named("light")]
    at: Spot
    id: Name | None = None
    lit: Truth = True
    facing: Annotated[float, BeforeValidator(words.compass), Field(ge=-360, le=360)] = 0.0
    burns: Rounds | None = None


class ObjectiveEntry(Entry):
    """Something to hold or fetch. With `search` it must be found first; with `carry` it can be picked up."""

    id: Name
    name: Name | None = None
    at: Spot
    search: Truth = False
    carry: Truth = False
    icon: Icon = "flying-flag"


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
    at: Spot | None = None  # a side with a deployment zone may leave it out
    arrives: Rounds | None = None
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


class VictoryEntry(Entry):
    """One way to win. If it has several parts, they must all be met at once."""

    escape: Enough = 0
    retrieve: Annotated[tuple[Annotated[str, named("objective")], ...], Listed] = ()
    edge: Edge | None = None
    hold: Annotated[tuple[Annotated[str, named("objective")], ...], Listed] = ()
    rounds: OneOrMore = 1
    light: Annotated[tuple[Annotated[str, named("light id")], ...], Listed] = ()
    douse: Annotated[tuple[Annotated[str, named("light id")], ...], Listed] = ()
    count: OneOrMore | None = None
    survive: Enough = 0
    photograph: Enough = 0
    remove: Enough = 0

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        lists = [names for names in (self.retrieve, self.hold, self.light, self.douse) if names]
        if not (lists or self.escape or self.survive or self.photograph or self.remove):
            raise ValueError("a way to win needs escape, retrieve, hold, light, douse, survive, photograph or remove")
        if (self.escape or self.retrieve) and not self.edge:
            raise ValueError("'escape' and 'retrieve' need an 'edge'")
        if self.edge and not (self.escape or self.retrieve or self.photograph):
            raise ValueError("'edge' belongs with 'escape', 'retrieve' or 'photograph'")
        if "rounds" in self.model_fields_set and not self.hold:
            raise ValueError("'rounds' belongs with 'hold'; to last a number of rounds, use 'survive'")
        if self.count and self.count > min(map(len, lists), default=0):
            raise ValueError("'count' is more than the things listed")
        return self


class SideEntry(Entry):
    """One of the two sides. Its models and its ways to win are each checked by themselves."""

    name: Name
    deploy: ShapeEntry | None = None
    victory: list[Any] = []
    models: list[Any] = []
