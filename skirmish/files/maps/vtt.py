"""The keys of a Universal VTT map that matter here. Points are in grid squares, with y down."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from skirmish.files.typed.document import read_bytes
from skirmish.files.typed.mistakes import BadFile, Mistake

SUFFIXES = ".dd2vtt", ".uvtt", ".df2vtt"
MOST_BYTES = 200 << 20
MOST_VALUES = 200_000
Squares = Annotated[float, Field(ge=-1e6, le=1e6)]


class Part(BaseModel):
    """The base of every part of a map. A key that is null counts as left out."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class Spot(Part):
    """A point whose x or y is 0 if it is left out."""

    x: Squares = 0
    y: Squares = 0


class Size(Part):
    """Width and depth, in squares."""

    x: Annotated[Squares, Field(gt=0)]
    y: Annotated[Squares, Field(gt=0)]


class Corner(Spot):
    """A point that must have both x and y."""

    x: Squares
    y: Squares


class Resolution(Part):
    """The part of the grid that the picture covers."""

    map_origin: Spot = Field(default_factory=Spot)
    map_size: Size


class Portal(Part):
    """A door or, if it is not `closed`, something that can be seen through."""

    bounds: list[Corner]
    closed: bool = True


class Light(Part):
    """Its `range` is in squares, and its `color` is hexadecimal, with any alpha first."""

    position: Corner
    range: Squares
    color: Annotated[str, Field(pattern="^#?([0-9a-fA-F]{2})?[0-9a-fA-F]{6}$")] = "ffffbe6e"
    shadows: bool = True


class Environment(Part):
    """With `baked_lighting`, the light is already painted into the picture."""

    baked_lighting: bool = False


class Map(Part):
    """The whole file. Its `image` is in base 64, or else names a picture beside it."""

    resolution: Resolution
    line_of_sight: list[list[Corner]] = []
    objects_line_of_sight: list[list[Corner]] = []
    portals: list[Portal] = []
    lights: list[Light] = []
    environment: Environment = Field(default_factory=Environment)
    image: str = ""


def read_map(path: Path) -> Map:
    """Raises BadFile."""
    text = read_bytes(path, MOST_BYTES).decode("utf-8-sig", "replace")
    if text.count(",") > MOST_VALUES:  # parsed, each value takes a hundred times its room
        raise BadFile([Mistake(str(path), None, f"there are more than the limit of {MOST_VALUES:,} values")])
    try:
        return Map.model_validate_json(text)
    except ValidationError as failure:
        error = failure.errors(include_input=False)[0]
    if error["type"] == "json_invalid" and "EOF" in error["msg"]:
        cause = "this map is cut short; export or download it again"
    elif error["type"] == "json_invalid" or error["loc"] in ((), ("resolution",)):
        cause = f"this is not a Universal VTT map ({', '.join(SUFFIXES)})"
        if "Invalid JSON" in error["msg"]:
            cause += f". {error['msg']}"
    else:
        cause = f"this map is damaged at {'.'.join(map(str, error['loc']))}: {error['msg'].lower()}"
    raise BadFile([Mistake(str(path), None, cause)])
