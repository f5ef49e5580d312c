"""What makes one night unlike another with the same plot. Each twist changes the scenario, and says so."""

from collections.abc import Callable
from random import Random

from skirmish.files.invented.forces import LIGHTS
from skirmish.files.invented.layout import Values
from skirmish.files.invented.plots import Stage

WEATHER = {
    "1": ["say A gust tears through.", "put out each flame on 5+"],
    "2": ["say A mist rises.", "fog of 6 for the round"],
    "6": ["say The moon comes out.", "the light is dusk for the round"],
}
ABILITIES: dict[str, Values] = {
    "night-hunter": {"when": "shooting", "if": "the target is lit and I am not lit", "then": "+1 to hit"},
    "war-cry": {"when": "used", "affects": "enemies within Close", "then": "test Resolve", "limit": "once a battle"},
    "second-wind": {"when": "used", "if": "I am wounded", "then": "regain 1 wound", "limit": "once a battle"},
}
NIGHTFALL = {"dusk": "moonlit", "moonlit": "utter-blackness", "utter-blackness": "dusk"}


def add_twists(random: Random, stage: Stage, is_outdoors: bool) -> list[str]:
    """Now and then, each of them. Returns what the briefing should say."""
    twists = ANYWHERE | OUTDOORS if is_outdoors else ANYWHERE
    said = [twist(random, stage) for twist, chance in twists.items() if random.random() < chance]
    return [sentence for sentence in said if sentence]


def _module(random: Random, stage: Stage) -> str:
    said = {
        "grit": "Wounds cost Grit tonight.",
        "gloom": "The gloom wears at everyone's Sanity.",
        "blind": "Each side knows only what it can see.",
    }
    module = random.choice(["grit", "grit", "gloom", "gloom", "blind"])
    if module == "gloom" and any("douse" in way for way in stage.west.get("victory", [])):
        return ""  # its rain would put the beacons out before anyone had moved
    stage.values["rules"] = [module]
    return said[module]


def _turn_order(random: Random, stage: Stage) -> str:
    order = random.choice(["whole-side", "alternating"])
    stage.values["settings"]["activation"] = order
    return "Every model acts in each round" + (", one at a time by turns." if order == "alternating" else ".")


def _hounds(random: Random, stage: Stage) -> str:
    hounds = [
        {"id": name, "profile": "hound", "at": stage.spots.between(0.5), "arrives": "d3+1"}
        for name in ("fang", "tooth")
    ]
    stage.values["sides"].append({"name": "Hounds", "behaviour": "hunts the nearest light", "models": hounds})
    return "Something out there is drawn to light."


def _first_of_each_side(stage: Stage) -> list[Values]:
    return [side["models"][0] for side in (stage.west, stage.east)]


def _sunsticks(random: Random, stage: Stage) -> str:
    rounds = random.randint(2, 4)
    for model in _first_of_each_side(stage):
        model["gear"].append({"kind": "sunstick", "burns": rounds})
    return f"Each side has a sunstick, good for {rounds} rounds."


def _cold_start(random: Random, stage: Stage) -> str:
    for model in (*stage.west["models"], *stage.east["models"]):
        for number, gear in enumerate(model.get("gear", [])):
            if gear in LIGHTS:
                model["gear"][number : number + 1] = [{"kind": gear, "lit": False}, "flint-and-steel"]
                break
    return "No torch or lantern has been lit yet."


def _stragglers(random: Random, stage: Stage) -> str:
    last = [side["models"][-2] for side in (stage.west, stage.east)]
    if any("patrol" in model or "conditions" in model for model in last):
        return ""
    arrives = random.randint(3, 5)
    for model in last:
        model["arrives"] = arrives
    return f"One of each side is late, and will not come until round {arrives}."


def _talent(random: Random, stage: Stage) -> str:
    name = random.choice(list(ABILITIES))
    stage.values["abilities"] = {name: ABILITIES[name]}
    for model in _first_of_each_side(stage):
        model["abilities"] = name
    return f"One of each side has a talent: {name.replace('-', ' ')}."


def _bloodshed(random: Random, stage: Stage) -> str:
    if "victory" not in stage.west or "victory" not in stage.east:
        return ""
    for side in (stage.west, stage.east):
        side["victory"].insert(random.randint(0, 1), {"remove": 3})
    return "A side that loses three will give up."


def _weather(random: Random, stage: Stage) -> str:
    stage.values["events"].append({"name": "the weather", "when": "each round begins", "table": WEATHER})
    return "The weather cannot be trusted."


def _change_of_light(random: Random, stage: Stage) -> str:
    if not (level := NIGHTFALL.get(stage.values["light"])):
        return ""
    when = random.randint(3, 5)
    stage.values["light_changes"] = {when: level}
    return f"In round {when} the light turns to {level.replace('-', ' ')}."


Twist = Callable[[Random, Stage], str]
ANYWHERE: dict[Twist, float] = {  # with the chance of each
    _module: 0.25,
    _turn_order: 0.2,
    _hounds: 0.15,
    _sunsticks: 0.15,
    _cold_start: 0.06,
    _stragglers: 0.12,
    _talent: 0.12,
    _bloodshed: 0.15,
}
OUTDOORS: dict[Twist, float] = {_weather: 0.25, _change_of_light: 0.2}
