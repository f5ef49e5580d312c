"""The rules on one page, with this scenario's own numbers."""

import math
from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepInFrame

from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.render.sheets.stationery import GREY, heading, ruled, title, words
from skirmish.render.units import Units
from skirmish.rules.core import settings as core
from skirmish.rules.core.victory import aims
from skirmish.rules.core.wounding import lose_a_wound
from skirmish.rules.darkest_outcome import settings as outcome
from skirmish.rules.darkest_outcome.module import DARKEST_OUTCOME
from skirmish.rules.rulebook import modules_of
from skirmish.rules.strange_aeons import settings as aeons
from skirmish.rules.strange_aeons.module import STRANGE_AEONS

MOST_LIGHTS = 8


def levels_in_play(game: Game) -> list[Level]:
    scenario = game.scenario
    first = list(Level)[: Level.TOTAL_DARKNESS] if scenario.light is None else [scenario.light]
    zones = (piece.light for piece in scenario.terrain if piece.light is not None)
    return sorted({*first, *scenario.light_changes.values(), *zones})


NO_SHOOTING = {"true": "", "low-light": " No shooting from total darkness.", "false": " No shooting."}


def reference(game: Game, units: Units, width: float, height: float) -> Flowable:
    page: list[Flowable] = [title("Quick reference"), heading("Tonight"), *map(words, _tonight(game, units))]
    page += [heading("Light and sight"), *_light(game, units, width)]
    parts = [("The turn", _turn(game, units)), ("In the dark", list(_darkness(game, units)))]
    parts += [(each.name.capitalize(), each.reference(game)) for each in modules_of(game.scenario) if each.reference]
    for name, rules in parts:
        page += [
            heading(name),
            *(words(rule, 9, spaceAfter=3.5, firstLineIndent=-10, leftIndent=10) for rule in rules),
        ] * bool(rules)
    page.append(words("Unofficial. The core game and any numbers left as they came are stand-ins.", 7, colour=GREY))
    return KeepInFrame(width, height, page, mode="shrink")


def _tonight(game: Game, units: Units) -> Iterator[str]:
    scenario, later = game.scenario, sorted(game.scenario.light_changes.items())
    rolled = (
        f"roll a d6: {game[core.DAYLIGHT_ON]}+ daylight, {game[core.DUSK_ON]}+ dusk, "
        f"{game[core.MOONLIT_ON]}+ moonlit, else utter blackness"
    )
    light = [
        rolled if scenario.light is None else scenario.light.words,
        *(f"{b.words} from round {a}" for a, b in later),
    ]
    yield (
        f"Light: {'; '.join(light)}. The game lasts {game[core.ROUND_LIMIT]} rounds at most. "
        f"Close is {units(game[core.CLOSE])}, Medium {units(game[core.MEDIUM])} and Long {units(game[core.LONG])}."
        + f" Nothing is seen beyond {units(scenario.visibility or 0)}."
        * bool(scenario.visibility)
    )
    for number, side in enumerate(scenario.sides):
        yield f"{side.name}: {aims(game, number)}."
    yield (
        "A side is defeated when all its models are face-down or gone. If time runs out, the side that has done more "
        "of its objective wins, or else the one that removed more BP."
    )


def _light(game: Game, units: Units, width: float) -> Iterator[Flowable]:
    optics, rows = game.hooks.optics, []
    for gear in list({item.gear.name: item.gear for item in game.items.values() if item.gear.light}.values())[
        :MOST_LIGHTS
    ]:
        reach = game.hooks.reaches[gear.name]
        bright, dim = (
            units(far) if far >= 0 else "" for far in (max(reach.halo, reach.bright), max(reach.dim, reach.place_reach))
        )
        places = f"the nearest {reach.places} of each side" if reach.places else "everyone" * bool(dim)
        cone = f" ({2 * math.degrees(reach.spread):.0f} degree cone)" * (reach.spread < math.pi)
        rows.append(
            (
                gear.words.capitalize() + cone,
                "its bearer" if "battery" in gear.traits else bright or "nobody",
                dim,
                places,
            )
        )
    if rows:
        yield ruled(["Light", "Bright within", "Dim within", "Dim for"], rows, [width / 4] * 4)
    yield words(" ".join(_who_has_a_save(game)), spaceAfter=3)
    bands = [row for level in levels_in_play(game) for row in _bands(game, level, units)]
    if optics.fog < math.inf:
        bands.append(("Fog, lit or not", [*(f"within {units(optics.fog * n)}" for n in (1, 2, 3)), "beyond that"]))
    headings = ["Target stands in", *(f"{save}+ save" for save in optics.band_saves), "Hidden"]
    yield ruled(headings, [(name, *cells) for name, cells in bands], [width / 5] * 5)


def _who_has_a_save(game: Game) -> Iterator[str]:
    optics = game.hooks.optics
    yield "Walls and shut doors block light and sight. Measure from base edge to base edge."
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
    yield (
        "Otherwise:"
        if optics.dim_exposes
        else "So dim is safe and steady, and bright is exposed and deadly. Otherwise:"
    )


def _bands(game: Game, level: Level, units: Units) -> Iterator[tuple[str, list[str]]]:
    optics, name = game.hooks.optics, level.words.capitalize()
    reach = optics.effective_ranges[counts_as := optics.counts_as[level]]
    near, middle, far = (f"within {units(reach * n)}" for n in (1, 2, 3))
    if counts_as == Level.TOTAL_DARKNESS:
        yield f"{name}, dark", ["", "", "", "always"]
    elif reach == math.inf:
        yield name, ["no save", "", "", "never"]
    else:
        yield f"{name}, dark", [near, middle, far, "beyond that"]
    if reach < math.inf and not optics.dim_exposes:
        yield f"{name}, dim", [near, middle, "beyond that", "never"]


def _turn(game: Game, units: Units) -> list[str]:
    injury = (
        f"Injury, at the last Wound and each after: {game[core.REMOVED_ON]}+ removed, "
        f"{game[core.FACE_DOWN_ON]}+ face-down, else face-up. "
    )
    return [
        f"Nominate one model, for {game[core.ACTIONS]} actions. Command adds {game[core.COMMAND]} friends within "
        f"Close, a lieutenant {game[core.LIEUTENANT]}. Or Advance: a model and {game[core.ADVANCE]} friends within "
        "Close each take one Move. A natural 1 always fails and a natural 6 always passes.",
        f"Move: rough ground, foliage and water cost {game[core.ROUGH_COST]:g} times as much, and a low wall "
        f"{units(game[core.LOW_WALL_COST])}. Doors and things are used from {units(game[core.REACH])}; "
        f"an objective is held from {units(game[core.HOLD_RANGE])}.",
        f"Shoot: hit on Dexterity (+{game[core.AIM_BONUS]} after an Aim). Wound if d6 + damage reaches Constitution. "
        f"Then cover saves, then darkness. Cover is {game[core.HARD_COVER]}+ if under half the base shows; "
        f"{game[core.SCREEN_COVER]}+ in foliage, or past foliage, a low wall or a window more than "
        f"{units(game[core.SCREEN_GAP])} from the shooter; {game[core.SLIGHT_COVER]}+ if any of the base is hidden.",
        "Fight: each rolls Attacks dice and keeps the best; a charger wins a tie. The higher rolls to wound. An unhurt "
        f"loser is Staggered: +{game[core.STAGGER_BONUS]} against it next time. Face-up, roll one die at "
        f"-{game[core.FACE_UP_PENALTY]}; face-down, be removed. Leaving takes a Dexterity test.",
        injury * (game.hooks.wound is lose_a_wound) + "Getting up takes an action for each step.",
        "Resolve: test on a charge by or against something hideous, or on seeing a friend removed within Close. "
        f"On a failure: {game[core.FRENZY_ON]}+ frenzy, {game[core.REVULSION_ON]}+ flee, {game[core.STUPOR_ON]}+ "
        "stupor, else face-down. It lasts until a Rally, which is a Resolve test.",
        f"Fire: a model hit catches on {game[core.CATCH_FIRE_ON]}+, takes a damage {game[core.FIRE_DAMAGE]} hit each "
        f"turn, and puts itself out with an action on {game[core.PUT_OUT_ON]}+.",
    ]


def _darkness(game: Game, units: Units) -> Iterator[str]:
    optics, traits = game.hooks.optics, {trait for item in game.items.values() for trait in item.gear.traits}
    if STRANGE_AEONS.name in game.scenario.rules:
        ranges = ((level, optics.effective_ranges[optics.counts_as[level]]) for level in levels_in_play(game))
        if safe := ", ".join(f"{units(reach)} ({level.words})" for level, reach in ranges if reach < math.inf):
            yield (
                f"Stumbling: past {safe} in a turn, not counting Moves that start and end lit, test Dexterity. "
                "On a failure fall face-up; on a 1, face-down. Darkvision never stumbles."
            )
        if "battery" in traits:
            when = "every turn" if game[aeons.BATTERY_CHECKS] == "every-turn" else "each of its side's turns"
            yield f"Flashlight: while on, roll as {when} starts. On {game[aeons.BATTERY_DIES_ON]} or less it dies."
        if "camera" in traits:
            most = f" At most {game[aeons.PHOTOGRAPHS_EACH]} of each enemy." if game[aeons.PHOTOGRAPHS_EACH] else ""
            die = game[aeons.PHOTOGRAPH_DIE]
            yield f"Camera: ready it, then photograph, in one turn. Each yields d{die} - 1 BP.{most}"
    if DARKEST_OUTCOME.name in game.scenario.rules:
        yield (
            f"Flames need one of a model's {game[outcome.HANDS]} hands. Lighting or dousing is an action. Throw one "
            f"{units(game[outcome.THROW_RANGE])}; on a failed Dexterity test it scatters d{game[outcome.SCATTER_DIE]} "
            f"inches. In a pit, foliage or moss a torch goes out on {game[outcome.SNUFFED_ON]} or less; in water, "
            f"always. A lantern thrown lit burns a {units(game[outcome.FIRE_PATCH])} patch for "
            f"d{game[outcome.PATCH_DIE]} + {game[outcome.PATCH_EXTRA]} rounds."
        )
        yield (
            f"The deep dark (unlit in utter blackness or total darkness): +{game[outcome.DARK_SNEAK]} to Sneak, "
            f"+{game[outcome.DARK_WEIRD]} to Weird. Without darkvision: -{game[outcome.DARK_NERVES]} to Resolve and "
            "Rally, test Resolve when injured, no Defend or search, and fight an unlit foe with one die"
            f"{f' at -{game[outcome.BLIND_PENALTY]}' if game[outcome.BLIND_PENALTY] else ''} and no priority."
            f"{NO_SHOOTING[game[outcome.SHOOT_FROM_DARKNESS]]}"
        )
        if game[outcome.SNAP_SHOT] and any(level >= Level.UTTER_BLACKNESS for level in levels_in_play(game)):
            yield (
                "Snap shot: in utter blackness or total darkness, a lit model that is charged first Shoots once, free, "
                "as the charger comes within Close. Once a turn. A charger that goes down stops there."
            )
        yield (
            f"Defend: a {game[outcome.DEFEND_SAVE]}+ save in fights. Sneak: {game[outcome.SNEAK_SHARE]:.0%} of a Move "
            "and a Dexterity test, to be hidden beyond Close."
            + f" Weird: on {game[outcome.WEIRD_ON]}+, an enemy within Medium and friends within Close test Resolve."
            * ("talisman" in traits)
            + f" Blunderbuss: everyone in a {game[outcome.CONE_ANGLE]:g} degree cone, hidden or not."
            * ("cone" in traits)
        )
