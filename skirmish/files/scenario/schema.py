"""The keys of a scenario file."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from skirmish.engine.light import Level
from skirmish.engine.terrain import LANDMARKS, MAY_HAVE_HEIGHT, NEVER_FORCED, WOOD_HEIGHT, Piece, Terrain
from skirmish.engine.wording import joined
from skirmish.files.scenario.armoury_schema import ArmouryFile, Icon, named
from skirmish.files.typed import numbers, words
from skirmish.files.typed.mistakes import quoted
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
from skirmish.rules.core.burdens import BURDENS
from skirmish.rules.core.module import CORE
from skirmish.rules.missions.events import MOST_EVENTS
from skirmish.rules.rulebook import DEFAULT_RULES, MODULES

FORMAT = 1
GROUNDS = "grass", "earth", "gravel", "flagstones", "planks", "rock", "snow"
LOOKS = (*GROUNDS, "grave", "tomb", "fence", "hedge", "crops")
EDGES = {edge: edge for edge in ("north", "south", "west", "east", "any")}
EDGE_SPELLINGS = {"top": "north", "bottom": "south", "left": "west", "right": "east"}
KIND_SPELLINGS = {"forest": "wood", "woods": "wood", "stairs": "ladder"}
MOST_TRACKS = 12
MOST_HEIGHT = 100
SHAPES = "line", "polygon", "rect", "circle"
HEIGHT_HINTS = {
    Terrain.LOW_WALL: "for one that can hide a model, use a wall with a height",
    Terrain.FOLIAGE: "for trees that can hide a model, use a wood",
    Terrain.LADDER: "it is as long as its roof is high",
    Terrain.ZONE: "for high ground, use a hill or a roof",
}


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


def _from_zero(value: object) -> object:
    """`tracks: [ritual]` starts each at 0."""
    names = words.listed(value)
    return dict.fromkeys(map(numbers.single, names), "0") if isinstance(names, list) else value


def _force(value: object) -> int:
    if words.word(value) in ("never", "no", "false"):
        return NEVER_FORCED
    if not 2 <= numbers.at_least(value) <= 6:
        raise ValueError(f"must be a roll from 2+ to 6+, or 'never'; not {quoted(value)}")
    return numbers.at_least(value)


def _is_a_place(value: object) -> bool:
    return isinstance(value, str) and value.strip()[:1].isalpha()


def _spot_or_place(value: object, read_spot: ValidatorFunctionWrapHandler) -> object:
    return " ".join(words.text(value).split()) if _is_a_place(value) else read_spot(value)


Facing = Annotated[float, BeforeValidator(words.compass), Field(ge=-360, le=360)]
Ids = Annotated[tuple[Name, ...], Listed, Field(max_length=100)]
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
    tracks: Annotated[dict[Name, Count], Field(max_length=MOST_TRACKS), BeforeValidator(_from_zero)] = {}
    events: Annotated[list[Any], Field(max_length=MOST_EVENTS)] = []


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

    kind: Annotated[Terrain, one_of("terrain kind", Terrain, KIND_SPELLINGS)]
    id: Name | None = None
    name: Name | None = None
    open: Truth | None = None
    locked: Truth | None = None
    key: Name | None = None
    force: Annotated[int, BeforeValidator(_force)] | None = None
    secret: Truth | None = None
    known_to: Name | None = None
    barred: Truth | None = None
    light: Annotated[Level | None, BeforeValidator(words.level)] = None
    raised: Truth | None = None
    height: Annotated[Size, Field(le=MOST_HEIGHT)] | None = None
    look: Annotated[str, one_of("look", LOOKS)] | None = None

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        of_a_door = dict.fromkeys(("open", "locked", "key", "force", "secret", "known_to", "barred"), Terrain.DOOR)
        for key, kind in (of_a_door | {"light": Terrain.ZONE, "raised": Terrain.ZONE}).items():
            if getattr(self, key) is not None and self.kind is not kind:
                raise ValueError(f"'{key}' belongs to a {kind}, not a {self.kind}")
        if self.kind is Terrain.ZONE and all(each is None for each in (self.light, self.raised, self.id, self.name)):
            raise ValueError("a zone needs 'light' or 'raised', or an 'id' or a 'name' for goals and events to use")
        self._check_height()
        piece = self.piece()
        if piece.open and (piece.locked or piece.secret):
            raise ValueError(f"a door cannot start both open and {'locked' if piece.locked else 'secret'}")
        if piece.barred and piece.secret:
            raise ValueError("a barred door can be seen through, so it cannot be secret")
        return self

    def _check_height(self) -> None:
        if self.height is not None and self.kind not in MAY_HAVE_HEIGHT:
            hint = HEIGHT_HINTS.get(self.kind, f"only a {joined(MAY_HAVE_HEIGHT, 'or')} has one")
            raise ValueError(f"'height' does not go with 'kind: {self.kind}'; {hint}")
        if self.height is None and self.kind in (Terrain.HILL, Terrain.ROOF):
            raise ValueError(f"a {self.kind} needs a 'height', such as 'height: 2'")
        if self.kind in LANDMARKS and not self.shape().outline.area:
            raise ValueError(f"a {self.kind} needs an inside: give it a polygon, a rect or a circle")
        if self.kind is Terrain.LADDER and not self.line:
            raise ValueError("a ladder is a 'line', drawn across the edge of its roof")

    def piece(self) -> Piece:
        """As the battlefield holds it. A door with a key is locked, and one that is known to a side is secret."""
        return Piece(
            self.kind,
            self.shape(),
            open=bool(self.open),
            light=self.light,
            raised=bool(self.raised),
            look=self.look,
            id=self.id,
            name=self.name,
            locked=bool(self.key and not self.open) if self.locked is None else self.locked,
            key=self.key,
            force=self.force,
            secret=bool(self.secret or self.known_to),
            known_to=self.known_to,
            barred=bool(self.barred),
            height=WOOD_HEIGHT if self.height is None and self.kind is Terrain.WOOD else self.height,
        )


class CarriedEntry(Entry):
    """Something that a model carries. Its name alone is enough, or write {kind: torch, lit: false}."""

    kind: Annotated[str, named("gear")]
    lit: Truth | None = None
    burns: Rounds | None = None
    ammo: Count | None = None
    facing: Facing = 0.0

    @classmethod
    def expand(cls, shorthand: str) -> object:
        return {"kind": shorthand}


class LooseEntry(Entry):
    """A light that nobody carries. Give it an `id` if a way to win needs to name it."""

    kind: Annotated[str, named("light")]
    at: Spot
    id: Name | None = None
    name: Name | None = None
    lit: Truth = True
    facing: Facing = 0.0
    burns: Rounds | None = None


SpotOrPlace = Annotated[Spot, WrapValidator(_spot_or_place)]


class ChoiceEntry(Entry):
    """Spots or named places, of which the dice choose one."""

    one_of: Annotated[list[SpotOrPlace], Listed, Field(min_length=1, max_length=20)]


def whereabouts(value: object, read_spot: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    """A spot; or else, as a list, the spots or places that the dice choose among."""
    if isinstance(value, dict):
        return ChoiceEntry.model_validate(value, context=info.context).one_of
    return [_spot_or_place(value, read_spot)] if _is_a_place(value) else read_spot(value)


def _burden(value: object, info: ValidationInfo) -> str:
    """Or an ability, which the bearer has for as long as it carries the thing."""
    assert isinstance(info.context, Reader)
    gained = {name: name.replace("-", " ") for name in info.context.names["ability"]}
    return words.choose("burden", value, {words.word(name): name for name in BURDENS} | gained)


class ObjectiveEntry(Entry):
    """Something to hold, fetch or `work` at. With `search` it must be found first; with `carry` it can be picked up."""

    id: Name
    name: Name | None = None
    at: Annotated[Spot, WrapValidator(whereabouts)] | None = None
    search: Truth = False
    carry: Truth = False
    icon: Icon = "flying-flag"
    work: Annotated[Whole, Field(ge=0, le=100)] = 0
    roll: Annotated[AtLeast, Field(ge=2, le=6)] | None = None
    only: Name | None = None
    needs_light: Truth = False
    hidden_in: Ids = ()
    carried_by: Name | None = None
    glows: Annotated[str, named("light")] | None = None
    bearer: Annotated[tuple[Annotated[str, BeforeValidator(_burden)], ...], Listed] = ()

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not (self.at or self.hidden_in or self.carried_by):
            raise ValueError("'at' is missing; or say what it is 'hidden_in', or whom it is 'carried_by'")
        if self.carried_by and (self.hidden_in or self.search):
            raise ValueError("one that is 'carried_by' a model cannot also be hidden, or need a search")
        if self.bearer and not (self.carry or self.carried_by):
            raise ValueError("'bearer' can do nothing without 'carry: true'")
        if self.roll and not self.work:
            raise ValueError("'roll' is for each action of 'work', and this has none")
        if self.needs_light and not (self.search or self.work):
            raise ValueError("'needs_light' can do nothing without 'search: true' or 'work'")
        return self
