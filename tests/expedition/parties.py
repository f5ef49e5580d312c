"""Small expeditions for tests, read through the real file format."""

import tempfile
from pathlib import Path

import yaml

from skirmish.engine.actions import Begin
from skirmish.expedition import course
from skirmish.expedition.battles.staging import stage
from skirmish.expedition.files.reader import load_expedition
from skirmish.rules.rulebook import set_up
from tests.tabletop import PROFILES, Loaded

HOUND = {"text": "A hound.", "scenario": "lane", "foes": ["hound"]}
CALM = {"weather": "clear", "temperature": "mild"}


def read_plan(text):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "trip.yaml")).write_text(text)
        return load_expedition(path)


def pawn(name, *gear, **keys):
    return {"id": name, "profile": "human", "gear": list(gear), **keys}


def outfitting(party, **keys):
    plain = {"profiles": PROFILES, "party": party, "encounters": {"wild": [HOUND]}, "goal": {"scenario": "lane"}}
    return course.begin(read_plan(yaml.safe_dump(plain | keys)), 1)


def mission(*party, route=({"days": 3},), **keys):
    """Two pawns, set out on a quiet road of three days."""
    legs = [{"name": "the road", "encounters": "wild"} | leg for leg in route]
    trek = outfitting(list(party) or [pawn("a"), pawn("b")], travel="long-mission", route=legs, **{"budget": 20} | keys)
    return order(trek, "set out")


def crawl(*party, land=None, settings=None, **keys):
    """Two pawns in fair weather, with a town, three hexes of `land` and the goal in a row."""
    legend = {
        "t": {"name": "town", "town": True},
        "m": {"name": "moor", "encounters": "wild", **(land or {})},
        "g": {"name": "cave", "goal": True},
    }
    plain = {"budget": 20, "outfit": {"food": 4, "water": 4, "torches": 6}, "settings": CALM | (settings or {})}
    trek = outfitting(
        list(party) or [pawn("a"), pawn("b")], travel="hexcrawl", map="t m m m g", legend=legend, **plain | keys
    )
    return order(trek, "set out")


def offered(trek, kind, what=None):
    return [each for each in course.orders(trek) if each.kind == kind and what in (None, each.what, each.label)]


def order(trek, kind, what=None, **faces):
    """Unless told otherwise nothing is met, and a loss of Sanity is 1."""
    trek.band.dice = Loaded(**{"encounter": 6, "sanity": 1} | faces)
    course.give(trek, offered(trek, kind, what)[0])
    return trek


def day(trek, **faces):
    if trek.plan.lands:
        return order(trek, "travel", (trek.now.trail[-1][0] + 1, 0), **faces)
    return order(order(trek, "march", **faces), "sleep", **faces)


def battle(trek, **faces):
    game = set_up(stage(trek), dice=Loaded(**{"roll_off": [6, 1]} | faces))
    game.apply(Begin())
    return game


def stress(trek):
    return [each.counts["Stress"] for each in trek.band.models.values()]


def marks(trek, name="a"):
    return trek.band.models[name].marks


def journey(*party, route=({},), **keys):
    """Two heroes, `a` and `b`, about to make a short journey in the fall."""
    legs = [{"name": "the wild", "encounters": "wild"} | leg for leg in route]
    party = list(party) or [pawn("a", profile="houndmaster"), pawn("b", profile="vestal")]
    return order(outfitting(party, travel="journey", route=legs, **{"budget": 20} | keys), "set out")


def cross(trek, **faces):
    """Unless told otherwise the party's dice all succeed, and the season attacks but has no success."""
    luck = {"rest": 6, "the_season": 1, "the_season's_action": 1, "loot": 1} | faces
    order(trek, "march", **luck)
    while trek.now.conflict:
        order(trek, "script", "Attack", **luck)
    return trek
