"""From a seed to a whole scenario."""

from copy import deepcopy
from pathlib import Path
from random import Random
from typing import NamedTuple

from skirmish.engine.scenario import Scenario
from skirmish.files.editing.drafts import Draft
from skirmish.files.editing.typing_out import typed_out
from skirmish.files.invented import forces, mapped, outdoors, underground
from skirmish.files.invented.layout import Layout, Values
from skirmish.files.invented.plots import PLOTS, Stage
from skirmish.files.invented.spots import NoRoom, Spots
from skirmish.files.invented.twists import add_twists
from skirmish.files.scenario.armoury import bundled_stock
from skirmish.files.scenario.loading import ScenarioReader
from skirmish.files.scenario.whole_scenario import standing_alone
from skirmish.files.typed.mistakes import BadFile
from skirmish.files.typed.words import file_stem

FAMILIES = {
    "open": outdoors.open_country,
    "built-up": outdoors.village,
    "caves": underground.caves,
    "rooms": underground.crypt,
    "imported": mapped.dungeon,
}
OUTDOORS = "open", "built-up"
SIZES = (30, 20), (32, 22), (36, 24)
MOST_TRIES = 50
SEEDS_FOR_SURPRISES = 100_000
BEAM = "bullseye-lantern"


class Invention(NamedTuple):
    """A made scenario, as a file's values and as read, with what kind it is."""

    values: Values
    scenario: Scenario
    family: str
    plot: str
    is_mirrored: bool  # the same ground, the same force and the same task for both sides


def invent(seed: int) -> Invention:
    """The same seed always gives the same one. Seeds in a row take the kinds of table in turn."""
    random = Random(f"invention {seed}")
    family = list(FAMILIES)[seed % len(FAMILIES)]
    plot = random.choice(list(PLOTS))
    is_mirrored = PLOTS[plot].is_even and random.random() < 0.6
    for _ in range(MOST_TRIES):
        try:
            values = _scenario(random, family, plot, is_mirrored)
            return Invention(values, _read(values), family, plot, is_mirrored)
        except (NoRoom, BadFile):
            continue
    raise RuntimeError(f"no scenario could be made from seed {seed}")


def as_a_draft(seed: int, folder: Path) -> Draft:
    """For the editor, or to be saved in that folder. Its first line says how to make it again."""
    values = invent(seed).values
    text = f"# Made by: skirmish surprise --seed {seed}\n{typed_out(values)}"
    return Draft(text, folder / f"{file_stem(values['name'])}.yaml")


def _read(values: Values) -> Scenario:
    reader = ScenarioReader(Path("surprise.yaml"), standing_alone(values))
    scenario = reader.scenario()
    reader.finish()
    return scenario


def _scenario(random: Random, family: str, plot: str, is_mirrored: bool) -> Values:
    width, depth = random.choice(SIZES)
    layout = Layout(random, width, depth, is_mirrored)
    FAMILIES[family](layout)
    light = random.choice(layout.levels)
    table: Values = {"table": [width, depth], "ground": layout.ground, "light": light}
    spots = Spots(random, _read(table | {"terrain": layout.terrain}).battlefield)
    west, east = _sides(random, layout, spots, light, 1 if is_mirrored else PLOTS[plot].odds)
    values: Values = {"name": f"{PLOTS[plot].title} {random.choice(layout.names)}", "briefing": "", **table}
    values |= {
        "rules": [],
        "light_changes": {},
        "settings": {"round_limit": 12},
        "terrain": layout.terrain,
        "lights": layout.lights,
    }
    values |= {"objectives": [], "events": [], "sides": [west, east]}
    stage = Stage(values, spots, west, east)
    briefing = [PLOTS[plot].write(stage), *add_twists(random, stage, family in OUTDOORS)]
    values["briefing"] = " ".join(briefing)
    return {key: value for key, value in values.items() if value}


def _sides(random: Random, layout: Layout, spots: Spots, light: str, odds: float) -> tuple[Values, Values]:
    armoury = bundled_stock().armoury()
    budget = random.randint(14, 20)
    has_leaders = random.random() < 0.7
    lights = 2 if "total" in light or "utter" in light else random.randint(0, 2)
    ours = forces.band(random, armoury, round(budget * odds**0.5), True, has_leaders, max(1, lights))
    theirs = (
        deepcopy(ours)
        if layout.is_mirrored
        else forces.band(random, armoury, round(budget / odds**0.5), False, has_leaders, lights)
    )
    west: list[Values] = [model | {"at": spots.start(0)} for model in forces.named(ours, 0)]
    east = forces.named(theirs, 1)
    for number, model in enumerate(east):
        x, y = west[number % len(west)]["at"]
        model["at"] = spots.beside([layout.width - x, layout.depth - y]) if layout.is_mirrored else spots.start(1)
        model["gear"] = [{"kind": each, "facing": "west"} if each == BEAM else each for each in model.get("gear", [])]
    for model in west:
        model["gear"] = [{"kind": each, "facing": "east"} if each == BEAM else each for each in model["gear"]]
    return {"name": "Threshold", "models": west}, {
        "name": "Rivals" if layout.is_mirrored else "Lurkers",
        "models": east,
    }
