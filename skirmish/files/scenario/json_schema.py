"""The scenario format as a JSON Schema, made from the entries that check a file."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from skirmish.files.scenario.abilities import TRIGGERS, AbilityEntry, EventEntry
from skirmish.files.scenario.armoury_schema import GearEntry, HeroEntry, WeaponEntry
from skirmish.files.scenario.schema import LooseEntry, ObjectiveEntry, PieceEntry, ScenarioFile
from skirmish.files.scenario.side_schema import ModelEntry, SideEntry
from skirmish.files.scenario.victories import PointsEntry, VictoryEntry
from skirmish.files.typed.words import with_levels
from skirmish.rules.rulebook import SETTINGS
from skirmish.rules.torchbearer.heroes import BENEFITS


class Side(SideEntry):
    """One side: its models, its ways to win, and perhaps a zone to `deploy` in."""

    victory: list[VictoryEntry] = []
    draw: list[VictoryEntry] = []
    points: list[PointsEntry] = []
    models: list[ModelEntry] = []


class Scenario(ScenarioFile):
    """A table and the sides on it. Measure in inches from the top left corner, with y down."""

    terrain: list[PieceEntry] = []
    lights: list[LooseEntry] = []
    objectives: list[ObjectiveEntry] = []
    sides: list[Side] = []
    events: list[EventEntry] = []
    profiles: dict[str, HeroEntry] = {}
    weapons: dict[str, WeaponEntry] = {}
    gear: dict[str, GearEntry] = {}
    abilities: dict[str, AbilityEntry | list[AbilityEntry]] = {}


class _AsTyped(GenerateJsonSchema):
    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """A number or a list may be typed as words, such as `4+`."""
        if known := getattr(schema["function"]["function"], "keywords", {}).get("known"):
            return {"enum": sorted(map(str, known))}
        inner = super().function_before_schema(schema)
        typed = ["string", "number"]
        if schema["function"]["function"] is with_levels:
            typed.append("array")
        return inner if "properties" in inner else {"anyOf": [inner, {"type": typed}]}

    def function_wrap_schema(self, schema: core_schema.WrapValidatorFunctionSchema) -> JsonSchemaValue:
        """A spot may be a place or a choice of them, and a number may be the models that are meant."""
        return {"anyOf": [super().function_wrap_schema(schema), {"type": ["string", "array", "object"]}]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


def json_schema() -> dict[str, Any]:
    """For a text editor to check and complete a scenario with. Keys may have dashes or underscores."""
    schema = Scenario.model_json_schema(schema_generator=_AsTyped)
    entries = schema["$defs"]
    settings = {name: {"description": setting.meaning} for name, setting in SETTINGS.items()}
    schema["properties"]["settings"] = {"type": "object", "properties": settings}
    entries["AbilityEntry"]["properties"]["when"] = {"anyOf": [{"enum": list(TRIGGERS.values())}, {"pattern": " or "}]}
    benefits = {"enum": sorted({name for each in BENEFITS.values() for name in (each.name, each.title)})}
    entries["HeroEntry"]["properties"]["benefits"] = {"type": ["array", "string"], "items": benefits}
    for entry in (schema, schema["properties"]["settings"], *entries.values()):
        keys = entry.get("properties", {})
        keys |= {key.replace(*swap): value for key, value in keys.items() for swap in ("-_", "_-")}
        entry["additionalProperties"] = False
    for name in ("HeroEntry", "WeaponEntry"):  # one of these may change only some of the numbers
        del entries[name]["required"]
    for name in ("CarriedEntry", "PictureEntry"):  # and these may be a single word
        entries[name]["type"] = ["object", "string"]
    return {"$schema": _AsTyped.schema_dialect, **schema, "title": "A Skirmish scenario"}
