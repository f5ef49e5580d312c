"""Light and sight in words, from the data that decided them."""

import math

from skirmish.engine.game import Game
from skirmish.engine.light import Level, Result
from skirmish.engine.state import Model
from skirmish.engine.terrain import Piece, Terrain
from skirmish.engine.wording import joined
from skirmish.geometry.shapes import SLACK
from skirmish.rules.light.lighting import Cause
from skirmish.rules.light.sight import Cover, Reason
from skirmish.rules.light.survey import Survey

MOST_NAMES = 2
LEVEL_WORDS = {
    Level.DAYLIGHT: "daylight",
    Level.DUSK: "the dusk",
    Level.MOONLIT: "moonlight",
    Level.UTTER_BLACKNESS: "utter blackness",
    Level.TOTAL_DARKNESS: "total darkness",
}
# A word or two for each reason, and what it stands for.
REASON_WORDS = {
    Reason.NO_LINE: ("wall", "a wall or shut door hides all of the target"),
    Reason.DEAD_GROUND: ("dead ground", "a hill, a roof, a wood or a wall with a height hides the target"),
    Reason.LIT: ("in light", "its light takes the target's darkness save away"),
    Reason.DARKVISION: ("darkvision", "the looker has darkvision"),
    Reason.LIT_AND_CLOSE: ("Close", "the looker is lit and the target is within Close"),
    Reason.TOTAL_DARKNESS: ("total dark", "the target is unlit in total darkness"),
    Reason.CARRIES_LIGHT: ("own light", "the looker sees by a carried light"),
    Reason.DARKNESS: ("dark", "the target is unlit, so its distance decides"),
    Reason.DIM: ("dim", "the target is only dim, so it keeps the save for its distance"),
    Reason.NO_SAVE: ("no save", "this light gives no save under these rules"),
    Reason.FOG: ("fog", "its distance through the fog decides"),
    Reason.VISIBILITY: ("too far", "the target is beyond the limit of visibility"),
    Reason.UNSEEN: ("sneaking", "the target is sneaking, and beyond Close"),
}
COVER_WORDS = {
    Cover.NONE: "no cover",
    Cover.UNDER_HALF: "under half the base shows",
    Cover.IN_FOLIAGE: "stands in foliage",
    Cover.WINDOW: "behind a window",
    Cover.LOW_WALL: "behind a low wall",
    Cover.FOLIAGE: "behind foliage",
    Cover.PARTLY_HIDDEN: "part of the base is out of sight",
}


def why_lit(game: Game, seen: Survey, model: Model) -> str:
    """Words to follow the model's name, such as "holds a lit torch"."""
    why = _cause(game, seen, model)
    if seen.felt(model) != seen.grade(model):
        why += f", though to its eyes the light is {seen.felt(model).word}"
    return why


def what_it_means(game: Game, seen: Survey, model: Model) -> str:
    """What the model's light gives and costs, under this game's rules. Nothing, by day."""
    lit = seen.lit(model)
    optics = game.optics
    hooks = game.hooks
    if lit.level == Level.DAYLIGHT:
        return ""
    has_bands = optics.effective_ranges[lit.level] < math.inf
    is_armed = any(item.gear.weapon and item.gear.weapon.range for item in game.state.held(model))
    parts = [_how_it_is_seen(game, seen, model)]
    if has_bands and not model.has("darkvision"):
        parts.append("sure-footed" if lit.felt else "may stumble")
    if is_armed and any(stops(game, model, lit) for stops in hooks.stops_shot):
        parts.append("cannot shoot")
    elif is_armed and optics.bearers_see_all and (lit.beside_bearer or lit.cause == Cause.FLASHLIGHT):
        shots = "its shots at the lit" if lit.level == Level.TOTAL_DARKNESS else "its shots"
        parts.append(f"{shots} ignore darkness saves")
    if is_armed and hooks.sees_charge and hooks.sees_charge(game, model, lit):
        parts.append("shoots first if charged")
    sentence = ", ".join(parts)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _how_it_is_seen(game: Game, seen: Survey, model: Model) -> str:
    lit = seen.lit(model)
    if not lit.grade and lit.level == Level.TOTAL_DARKNESS:
        return "hidden from afar"
    if game.optics.effective_ranges[lit.level] == math.inf:
        return "seen from afar"
    if lit.exposed:
        return "no darkness save"
    see_well = [enemy.name for enemy in game.state.enemies(model) if seen.sight(enemy, model).result == Result.CLEAR]
    if len(see_well) > MOST_NAMES:
        return f"has a darkness save, but not against {len(see_well)} of the enemy"
    return f"has a darkness save, but not against {joined(see_well, 'or')}" if see_well else "keeps its darkness save"


def _cause(game: Game, seen: Survey, model: Model) -> str:
    lit = seen.lit(model)

    def source(number: int) -> str:
        item = game.items[seen.source_ids[number]]
        if item.bearer:
            return f"{game.models[item.bearer].name}'s {item.gear.words}"
        return game.scenario.light_names.get(item.id) or f"the {item.gear.words}"

    def places(number: int) -> int:
        return game.hooks.reaches[game.items[seen.source_ids[number]].gear.name].places

    if lit.source >= 0:
        light = game.items[seen.source_ids[lit.source]]
        if light.bearer == model.id:
            return f"holds a lit {light.gear.words}"
    match Cause(lit.cause):
        case Cause.DAYLIGHT:
            return "stands in daylight"
        case Cause.FLASHLIGHT:
            return "holds a lit flashlight"
        case Cause.BURNING:
            return "is on fire"
        case Cause.GLARE:
            return f"is in the {seen.grade(model).word} light of {source(lit.source)}"
        case Cause.HALO:
            return f'is in the {game.optics.halo:g}" halo of {source(lit.source)}'
        case Cause.PLACE:
            return f"has place {lit.place} of {places(lit.source)} at {source(lit.source)}"
    if lit.full_source >= 0:
        return f"has no place: its side has taken all {places(lit.full_source)} at {source(lit.full_source)}"
    return f"stands in {LEVEL_WORDS[Level(lit.level)]}, and no light reaches it"


def why_covered(game: Game, seen: Survey, looker: Model, target: Model) -> str:
    """What gives the target its cover save."""
    cover = Cover(seen.sight(looker, target).cover_from)
    if cover in (Cover.UNDER_HALF, Cover.PARTLY_HIDDEN) and (hider := seen.hider(looker, target)):
        return f"{'mostly' if cover is Cover.UNDER_HALF else 'partly'} {_behind(game, hider, looker, target)}"
    return COVER_WORDS[cover]


def _behind(game: Game, hider: Piece, looker: Model, target: Model) -> str:
    match hider.kind:
        case Terrain.HILL:
            return f"behind the crest of {hider.called}"
        case Terrain.WOOD:
            return f'behind more than {game.hooks.statures.wood_depth:g}" of {hider.called}'
        case Terrain.ROOF if any(hider.shape.comes_within(model.at, SLACK) for model in (looker, target)):
            return f"behind the edge of {hider.called}"
        case Terrain.ROOF if not (hider.name or hider.id):
            return "behind a building"
    return f"behind {hider.called}"


def why_seen(game: Game, seen: Survey, looker: Model, target: Model) -> str:
    """Why the looker sees the target as well or as badly as it does, as a clause."""
    sight = seen.sight(looker, target)
    optics = game.optics
    level = Level(seen.lit(target).level)

    def band(effective_range: float, of: str) -> str:
        if sight.result == Result.HIDDEN:
            return f'{target.name} is beyond {3 * effective_range:g}", the limit of sight in {of}'
        limit = effective_range * (optics.band_saves.index(sight.save) + 1)
        return f'{target.name} is within {limit:g}" in {of}'

    match Reason(sight.reason):
        case Reason.NO_LINE | Reason.DEAD_GROUND:
            if hider := seen.hider(looker, target):
                return f"{target.name} is {_behind(game, hider, looker, target)}"
            return f"a wall or shut door hides all of {target.name}"
        case Reason.LIT:
            return f"{target.name} {_cause(game, seen, target)}"
        case Reason.DARKVISION:
            return f"{looker.name} has darkvision"
        case Reason.LIT_AND_CLOSE:
            return f"{looker.name} {'is' if seen.grade(looker) else 'sees as if'} lit and {target.name} is within Close"
        case Reason.TOTAL_DARKNESS:
            return f"{target.name} is unlit in total darkness"
        case Reason.CARRIES_LIGHT:
            return f"{looker.name} sees by a carried light, and so ignores darkness"
        case Reason.DARKNESS:
            return band(optics.effective_ranges[level], LEVEL_WORDS[level])
        case Reason.DIM:
            reach = optics.effective_ranges[level]
            if sight.distance <= 3 * reach + SLACK:
                far = band(reach, LEVEL_WORDS[level])
            else:
                far = f"{target.name} is too well lit to be hidden"
            return f"dim light leaves a darkness save, and {far}"
        case Reason.NO_SAVE:
            return f"{LEVEL_WORDS[level]} gives no save under these rules"
        case Reason.FOG:
            return band(optics.fog, "the fog")
        case Reason.VISIBILITY:
            return f'nothing can be seen beyond {optics.visibility:g}"'
        case Reason.UNSEEN:
            return f"{target.name} is sneaking, and beyond Close"
