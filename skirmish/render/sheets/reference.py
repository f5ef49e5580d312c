"""The rules on one page, with this scenario's own numbers."""

import math
from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepInFrame

from skirmish.engine.armoury import Gear
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.stationery import GREY, heading, ruled, title, words
from skirmish.render.story.standings import deadline_words, friends_of
from skirmish.rules.core import settings as core
from skirmish.rules.core.aims import aims, has_points
from skirmish.rules.core.nightfall import levels_in_play
from skirmish.rules.rulebook import modules_of, own_actions

MOST_LIGHTS = 8
MEASURING = "Walls and shut doors block light and sight. Measure from base edge to base edge."


def reference(game: Game, units: Units, width: float, height: float) -> Flowable:
    """The quick reference, shrunk if need be to fit that many points."""
    page: list[Flowable] = [title("Quick reference"), heading("Tonight"), *map(words, _tonight(game, units))]
    page += [heading("Light and sight"), *_light(game, units, width)]
    for name, rules in _rules_by_title(game, units).items():
        if rules:
            page.append(heading(name))
            page += [words(rule, 9, spaceAfter=3.5, firstLineIndent=-10, leftIndent=10) for rule in rules]
    page.append(words("Unofficial. The core game and any numbers left as they came are stand-ins.", 7, colour=GREY))
    return KeepInFrame(width, height, page, mode="shrink")


def _rules_by_title(game: Game, units: Units) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for module in modules_of(game.scenario):
        rules = found.setdefault(module.title or module.name.replace("-", " ").capitalize(), [])
        if module.reference:
            rules += module.reference(game, units)
        rules += [f"{kind.verb.name}: {kind.verb.help}" for kind in own_actions(module) if kind.verb]
    return found


def _tonight(game: Game, units: Units) -> Iterator[str]:
    scenario = game.scenario
    if scenario.light is None:
        light = (
            f"roll a d6: {game[core.DAYLIGHT_ON]}+ daylight, {game[core.DUSK_ON]}+ dusk, "
            f"{game[core.MOONLIT_ON]}+ moonlit, else utter blackness"
        )
    else:
        light = scenario.light.words
    for first_round, level in sorted(scenario.light_changes.items()):
        light += f"; {level.words} from round {first_round}"
    facts = (
        f"Light: {light}. {deadline_words(game)} "
        f"Close is {units(game[core.CLOSE])}, Medium {units(game[core.MEDIUM])} and Long {units(game[core.LONG])}."
    )
    if scenario.visibility:
        facts += f" Nothing is seen beyond {units(scenario.visibility)}."
    yield facts
    for number, side in enumerate(scenario.sides):
        aim = f"no player; it {side.behaviour}" if side.behaviour else aims(game, number)
        yield " ".join([f"{side.name}: {aim}.", *friends_of(game, number)])
    defeat = "A side is defeated when all its models are face-down or gone."
    if has_points(game):
        yield defeat
    elif len(set(map(scenario.team, scenario.players))) == 1 and any(side.victory for side in scenario.sides):
        yield f"{defeat} If time runs out, the mission has failed."
    else:
        yield (
            f"{defeat} If time runs out, the side that has done more of its objective wins, or else the one that "
            "removed more BP."
        )


def _light_row(game: Game, gear: Gear, units: Units) -> tuple[str, str, str, str]:
    reach = game.hooks.reaches[gear.name]
    name = gear.words.capitalize()
    if reach.spread < math.pi:
        name += f" ({2 * math.degrees(reach.spread):.0f} degree cone)"
    bright_reach = max(reach.halo, reach.bright)
    if "battery" in gear.traits:
        bright = "its bearer"
    elif bright_reach >= 0:
        bright = units(bright_reach)
    else:
        bright = "nobody"
    dim_reach = max(reach.dim, reach.place_reach)
    dim = units(dim_reach) if dim_reach >= 0 else ""
    if reach.places:
        return name, bright, dim, f"the nearest {reach.places} of each side"
    return name, bright, dim, "everyone" if dim else ""


def _light(game: Game, units: Units, width: float) -> Iterator[Flowable]:
    optics = game.hooks.optics
    lights = {item.gear.name: item.gear for item in game.items.values() if item.gear.light}
    rows = [_light_row(game, gear, units) for gear in list(lights.values())[:MOST_LIGHTS]]
    if rows:
        yield ruled(["Light", "Bright within", "Dim within", "Dim for"], rows, [width / 4] * 4)
    if optics.fog == math.inf and min(optics.effective_ranges) == math.inf:
        yield words(" ".join(_who_is_hidden(game)))
        return
    yield words(" ".join(_who_has_a_save(game)), spaceAfter=3)
    bands = [row for level in levels_in_play(game) for row in _bands(game, level, units)]
    if optics.fog < math.inf:
        bands.append(("Fog, lit or not", [*(f"within {units(optics.fog * n)}" for n in (1, 2, 3)), "beyond that"]))
    headings = ["Target stands in", *(f"{save}+ save" for save in optics.band_saves), "Hidden"]
    yield ruled(headings, [(name, *cells) for name, cells in bands], [width / 5] * 5)


def _who_is_hidden(game: Game) -> Iterator[str]:
    """Under rules that have no darkness saves."""
    yield MEASURING
    yield "There are no darkness saves."
    if Level.TOTAL_DARKNESS in (game.hooks.optics.counts_as[level] for level in levels_in_play(game)):
        yield (
            "In utter blackness or total darkness, an unlit model is hidden, except from darkvision and from a lit "
            "enemy within Close. A lit model can be seen from anywhere."
        )


def _who_has_a_save(game: Game) -> Iterator[str]:
    optics = game.hooks.optics
    yield MEASURING
    if optics.halo_needs_place and optics.halo >= 0 and Level.TOTAL_DARKNESS in levels_in_play(game):
        yield "In total darkness, even the halo lights only those with a place."
    clear = ["it is lit" if optics.dim_exposes else "it is bright", "the shooter has darkvision"]
    if optics.lit_see_close:
        clear.append("the shooter is lit and within Close")
    yield f"A target has no darkness save if {', or '.join(clear)}."
    if optics.bearers_see_all:
        yield "A shooter with a lit flashlight, or lit in the halo of a carried flame, ignores darkness saves."
    if not optics.halo_exposes_all:
        yield "The halo takes the darkness save from its bearer only."
    if optics.halo >= 0 and _has_dim_saves(game):
        yield "So dim is safe and steady, and bright is exposed and deadly."
    yield "Otherwise:"


def _has_dim_saves(game: Game) -> bool:
    reaches = (game.hooks.reaches[item.gear.name] for item in game.items.values() if item.gear.light)
    return not game.hooks.optics.dim_exposes and any(max(reach.dim, reach.place_reach) >= 0 for reach in reaches)


def _bands(game: Game, level: Level, units: Units) -> Iterator[tuple[str, list[str]]]:
    optics = game.hooks.optics
    name = level.words.capitalize()
    counts_as = optics.counts_as[level]
    reach = optics.effective_ranges[counts_as]
    near, middle, far = (f"within {units(reach * n)}" for n in (1, 2, 3))
    if counts_as == Level.TOTAL_DARKNESS:
        yield f"{name}, dark", ["", "", "", "always"]
    elif reach == math.inf:
        yield name, ["no save", "", "", "never"]
    else:
        yield f"{name}, dark", [near, middle, far, "beyond that"]
    if reach < math.inf and _has_dim_saves(game):
        yield f"{name}, dim", [near, middle, "beyond that", "never"]
