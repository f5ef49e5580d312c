"""What the sides of a made scenario are there for. Each plot adds its objectives, goals and events."""

from collections.abc import Callable
from typing import NamedTuple

from skirmish.files.invented.forces import LIGHTS
from skirmish.files.invented.layout import Values
from skirmish.files.invented.spots import Spots

HOME = "west", "east"


class Stage(NamedTuple):
    """The scenario so far, with its two sides set out."""

    values: Values
    spots: Spots
    west: Values
    east: Values

    def objective(self, name: str, icon: str, share: float, **keys: object) -> Values:
        """Add one, about that share of the way from the west side to the east."""
        made = {"id": name, "at": self.spots.between(share), "icon": icon, **keys}
        self.values["objectives"].append(made)
        return made

    def both(self, key: str, goals: Callable[[str], list[Values]]) -> None:
        """Give each side those goals, for its own edge."""
        for side, edge in zip((self.west, self.east), HOME, strict=True):
            side[key] = goals(edge)

    def last_for(self, rounds: int) -> None:
        """The east side wins if the west has not by then."""
        self.east["victory"] = [{"survive": rounds}]


class Plot(NamedTuple):
    """`write` returns the briefing. In one that `is_even`, both sides have the same task."""

    title: str  # before the name of the place
    write: Callable[[Stage], str]
    is_even: bool = True
    odds: float = 1.0  # the west side's budget, beside the east's, unless they are mirrored


def _brawl(stage: Stage) -> str:
    return "Two bands have met in the dark, and there is no room for both. Lay the other low."


def _hold(stage: Stage) -> str:
    stage.objective("well", "stone-pile", 0.5)
    stage.both("victory", lambda edge: [{"hold": "well", "rounds": 3}])
    return "Whoever holds the well at the end of three rounds has the place. Stand within 3 inches, and let no enemy."


def _ground(stage: Stage) -> str:
    names = [
        stage.objective(name, "flying-flag", share)["id"]
        for name, share in (("post", 0.4), ("cairn", 0.5), ("stone", 0.6))
    ]
    stage.both("points", lambda edge: [{"hold": name, "rounds": "each"} for name in names])
    stage.values["settings"]["round_limit"] = 7
    return "Three landmarks command this ground. Each is worth a point for every round that ends with you holding it."


def _fetch(stage: Stage) -> str:
    stage.objective("strongbox", "locked-chest", 0.5, carry=True)
    stage.both("victory", lambda edge: [{"retrieve": "strongbox", "edge": edge}])
    return "A strongbox has been dropped halfway between you. Carry it off your own edge."


def _search(stage: Stage) -> str:
    caches = [
        stage.objective(name, "swap-bag", share, search=True)["id"]
        for name, share in (("crate", 0.42), ("barrel", 0.5), ("sack", 0.58))
    ]
    stage.values["objectives"].append(
        {"id": "idol", "icon": "smoking-orb", "carry": True, "hidden_in": caches, "glows": "torch"}
    )
    stage.both("victory", lambda edge: [{"retrieve": "idol", "edge": edge}])
    return "The idol is in one of three caches, and it shines once it is found. Carry it off your own edge."


def _duel(stage: Stage) -> str:
    west, east = (side["models"][0]["id"] for side in (stage.west, stage.east))
    stage.west["victory"] = [{"remove": east}]
    stage.east["victory"] = [{"remove": west}]
    return f"This is between {west.capitalize()} and {east.capitalize()}. The side that loses its own has lost."


def _beacons(stage: Stage) -> str:
    names = "north beacon", "south beacon"
    sites = sorted((stage.spots.between(0.58) for _ in names), key=lambda at: at[1])
    stage.values["lights"] += [
        {"kind": "campfire", "name": f"the {name}", "at": at} for name, at in zip(names, sites, strict=True)
    ]
    stage.west["victory"] = [{"douse": "the beacons"}]
    stage.last_for(6)
    return "Two beacons are guiding something in. Threshold must have both out before six rounds are over."


def _break_out(stage: Stage) -> str:
    stage.west["victory"] = [{"escape": 1, "edge": "east"}]
    stage.last_for(9)
    return "The only way to fetch help is through them. Threshold must get someone off the east edge in nine rounds."


def _sabotage(stage: Stage) -> str:
    stage.objective("engine", "gears", 0.58, work=2)
    stage.west["victory"] = [{"complete": "engine", "then": {"escape": 1, "edge": "west"}}]
    stage.last_for(9)
    return "Threshold has nine rounds to wreck the engine, which takes two actions, and get someone home to tell of it."


def _rescue(stage: Stage) -> str:
    captive = {"id": "lacey", "profile": "scholar", "at": stage.spots.between(0.58), "behaviour": "waits to be reached"}
    stage.west["models"].append(captive)
    stage.west["victory"] = [{"escape": "lacey", "edge": "west"}]
    stage.east["spares"] = "lacey"
    stage.last_for(9)
    return "Lacey will follow whoever reaches her. Bring her home in nine rounds. Her captors want her alive."


def _ritual(stage: Stage) -> str:
    altar = stage.objective("altar", "pentacle", 0.72)
    priest = stage.east["models"][0]
    priest["at"] = stage.spots.beside(altar["at"])
    name = priest["id"]
    stage.values["tracks"] = {"ritual": 0}
    chant = {"when": f"the turn of {stage.east['name']} ends", "if": [f"{name} is standing", f"{name} is at the altar"]}
    stage.values["events"].append({"name": "the chant", **chant, "then": "add d3 to ritual"})
    stage.west["victory"] = [{"remove": name}]
    stage.east["victory"] = [{"track": {"ritual": 10}}]
    return f"Each turn that {name.capitalize()} ends at the altar adds d3 to the ritual. Remove him before 10."


def _raid(stage: Stage) -> str:
    papers = stage.objective("papers", "papers", 0.62, carry=True)
    for number, model in enumerate(stage.east["models"]):
        if number in (1, 2):
            model["at"] = stage.spots.beside(papers["at"])
            model["patrol"] = [model["at"], stage.spots.between(0.5 + 0.1 * number)]
        else:
            model["conditions"] = ["asleep"]
    for model in stage.west["models"]:
        model["gear"] = ["candle" if isinstance(each, dict) or each in LIGHTS else each for each in model["gear"]]
    stage.west["victory"] = [{"retrieve": "papers", "edge": "west"}]
    stage.last_for(9)
    return "Two sentries guard the papers while the rest sleep. Threshold has nine rounds to carry them home."


def _photograph(stage: Stage) -> str:
    stage.west["models"][-1]["gear"] = ["camera", "torch"]
    stage.west["victory"] = [{"photograph": 2, "edge": "west"}]
    stage.last_for(9)
    return (
        "Nobody will believe it without proof. Threshold has nine rounds to take two photographs and bring them home."
    )


def _sanctuary(stage: Stage) -> str:
    x, y = stage.spots.between(0.58)
    stage.values["terrain"].append({"kind": "zone", "id": "circle", "name": "the warded circle", "circle": [x, y, 2.5]})
    ward = stage.west["models"][-1]["id"]
    stage.west["victory"] = [{"reach": "circle", "count": 2, "protect": ward}]
    stage.east["victory"] = [{"remove": ward}, {"survive": 7}]
    return f"Threshold has seven rounds to get two into the warded circle, and {ward.capitalize()} must live."


PLOTS = {
    "brawl": Plot("Blood in", _brawl),
    "hold": Plot("The Well in", _hold),
    "ground": Plot("The Battle for", _ground, odds=1.25),
    "fetch": Plot("Lost in", _fetch),
    "search": Plot("The Idol of", _search),
    "duel": Plot("A Reckoning in", _duel),
    "beacons": Plot("The Beacons of", _beacons, is_even=False),
    "break-out": Plot("Flight from", _break_out, is_even=False, odds=1.1),
    "sabotage": Plot("The Engine of", _sabotage, is_even=False),
    "rescue": Plot("The Captive of", _rescue, is_even=False),
    "ritual": Plot("The Rite of", _ritual, is_even=False),
    "raid": Plot("A Raid on", _raid, is_even=False, odds=1.3),
    "photograph": Plot("The Thing in", _photograph, is_even=False, odds=1.4),
    "sanctuary": Plot("The Ward of", _sanctuary, is_even=False, odds=1.4),
}
