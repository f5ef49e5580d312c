"""What is said about a model or a thing on the table when the cursor rests on it."""

import math

from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.hooks import Gauge
from skirmish.engine.light import Grade, Result
from skirmish.engine.scenario import Objective
from skirmish.engine.state import Item, Model, Stance
from skirmish.engine.terrain import SLOW, Terrain
from skirmish.engine.wording import counted, joined
from skirmish.geometry.shapes import Point
from skirmish.render.drawing.style import AMBER, BAD, CREAM, GOOD, MUTED, mix, side_colour
from skirmish.render.ground.disguise import disguised, unfound_doors
from skirmish.render.story.standings import capitalised, lock_words
from skirmish.render.table.markers import glows_in, is_spent
from skirmish.rules.abilities.book import SPENT, abilities_of
from skirmish.rules.core.arrivals import NEVER, due_in, when_it_comes
from skirmish.rules.core.burdens import borne_by
from skirmish.rules.core.marks import ASLEEP
from skirmish.rules.core.objectives import work_done
from skirmish.rules.core.secrets import may_hide
from skirmish.rules.light.reasons import what_it_means, why_covered, why_lit, why_seen
from skirmish.rules.light.survey import survey
from skirmish.rules.overlays.side_view import side_view
from skirmish.rules.rulebook import CONDITIONS, EVERY_MODULE
from skirmish.ui.widgets import Line, heading

TERRAIN = {
    Terrain.WALL: "Blocks sight, light and movement.",
    Terrain.DOOR: "When shut, it is a wall.",
    Terrain.WINDOW: "Gives cover. Light and throws pass it; models do not.",
    Terrain.LOW_WALL: "Gives cover, and takes extra Move to cross.",
    Terrain.FOLIAGE: "Gives cover, and may put out a thrown torch.",
    Terrain.MOSS: "May put out a thrown torch.",
    Terrain.WATER: "Puts out a thrown torch.",
    Terrain.PIT: "Cannot be crossed, and may put out a thrown torch.",
    Terrain.ROUGH: "",
    Terrain.HILL: "Walked up freely. Its crest hides what is behind it.",
    Terrain.ROOF: "The top of a solid block. Take a ladder, or climb and risk a fall.",
    Terrain.WOOD: "Gives cover, and breaks a line that goes far through it.",
    Terrain.LADDER: "A safe way up or down, for its height in Move.",
}


def conditions(model: Model) -> list[str]:
    """Its stance unless it is standing, and then its marks, in words."""
    marks = [_with_level(model, mark) for mark in model.marks]
    is_plain = model.standing or (model.on_table and ASLEEP in model.marks)
    return marks if is_plain else [model.stance.value, *marks]


def arrival_words(game: Game, model: Model) -> str:
    """When one that is in reserve will come on."""
    due = due_in(game, model)
    return "gone" if due == NEVER else f"comes {when_it_comes(due or game.scenario.recruits[model.id].arrives)}"


def _with_level(model: Model, mark: str) -> str:
    is_numbered = any(mark in module.numbered_conditions for module in EVERY_MODULE)
    return f"{mark} {model.marks[mark]}" if is_numbered else mark


def _gear(item: Item) -> Line:
    facts: list[str] = []
    if item.fault:
        facts.append(item.fault)
    if item.lit:
        facts.append("lit")
    if not item.held:
        facts.append("stowed")
    if item.ammo:
        facts.append(f"{item.ammo} left")
    if item.holds:
        facts.append(counted(len(item.holds), "photograph"))
    name = item.gear.words.capitalize()
    if facts:
        name += f" ({', '.join(facts)})"
    return Line(name, CREAM, item.gear.figures)


def armour_of(game: Game, model: Model) -> list[Gauge]:
    """One gauge, or none if it neither has armour nor carries any."""
    most = max(model.armour, sum(item.gear.armour for item in game.state.carried(model)))
    return [Gauge("Armour", model.armour, most)] if most else []


def from_the_side(game: Game, looker: Model, target: Model) -> list[Line]:
    """A picture of the line between them, if the table has heights."""
    view = side_view(game, looker, target)
    return [Line("", view=view)] if view else []


def about_model(game: Game, model: Model, looker: Model | None = None) -> list[Line]:
    """Its name, its light, how an enemy `looker` sees it, and then its profile and gear."""
    profile = model.profile
    name = mix(side_colour(model.side), CREAM, 0.3)
    lines = [Line(model.name, name, profile.name.replace("-", " "), bold=True)]
    if model.on_table:
        seen = survey(game)
        grade = seen.grade(model)
        colour = (170, 190, 240) if grade is Grade.DARK else AMBER
        light = f"{grade.word.capitalize()}: {why_lit(game, seen, model)}."
        if meaning := what_it_means(game, seen, model):
            light += f" {meaning}"
        lines.append(Line(light, colour))
        if looker and looker.opposes(model) and looker.on_table:
            sight = seen.sight(looker, model)
            result = f"{sight.save}+ save" if sight.save else Result(sight.result).word
            lines.append(Line(f"From {looker.name}, {result}: {why_seen(game, seen, looker, model)}."))
            if sight.cover and sight.result < Result.HIDDEN:
                lines[-1] = Line(f"{lines[-1].words} Cover {sight.cover}+: {why_covered(game, seen, looker, model)}.")
        if looker and looker.on_table:
            lines += from_the_side(game, looker, model)
    elif model.stance is Stance.RESERVE:
        lines.append(Line(f"{arrival_words(game, model).capitalize()}."))
    if behaviour := game.scenario.sides[model.side].behaviour:
        lines.append(Line(f"It plays itself, and {behaviour}.", AMBER))
    if borne := borne_by(game, model.id):
        lines.append(Line(f"It has {joined([objective.name for objective in borne])}.", GOOD))
    return lines + about_self(game, model)


def about_self(game: Game, model: Model) -> list[Line]:
    """All that does not depend on where it stands."""
    lines = []
    profile = model.profile
    if noted := conditions(model):
        lines.append(Line(", ".join(noted).capitalize(), BAD))
    lines += [Line(f"{mark.capitalize()}: {CONDITIONS[mark]}", MUTED) for mark in model.marks if mark in CONDITIONS]
    gauges = [*game.hooks.gauges_of(game, model), *armour_of(game, model)]
    lines += [
        Line(f'Move {profile.move:g}", Dexterity {profile.dexterity}+, Resolve {profile.resolve}+', MUTED),
        Line(f"Constitution {profile.constitution}, Attacks {profile.attacks}", MUTED),
        Line(", ".join(f"{name} {now} of {most}" for name, now, most in gauges), MUTED),
    ]
    if ratings := profile.fact("ratings", ""):
        lines.append(Line(ratings, MUTED))
    if profile.traits:
        lines.append(Line(", ".join(sorted(profile.traits)).capitalize(), MUTED))
    for ability in abilities_of(game, model):
        uses = game.state.tally.get((model.id, f"{ability.title} {SPENT}"), 0)
        used = f"used {counted(uses, 'time')}" if uses else ""
        lines += [Line(ability.title, CREAM, used, bold=True), Line(ability.meaning, MUTED)]
    return lines + [_gear(item) for item in game.state.carried(model)]


def about_spot(game: Game, spot: Point) -> list[Line]:
    """A heading for each loose item and objective that lies there."""
    lines = []
    x, y = spot
    glows = glows_in(game)
    for item in game.state.loose():
        if item.id not in glows and abs(item.at[0] - x) < 0.4 and abs(item.at[1] - y) < 0.4:
            if not item.lit:
                burning = ""
            elif item.burns:
                burning = counted(math.ceil(item.burns / game.state.turns_a_round), "more round")
            else:
                burning = "lit"
            name = game.scenario.light_names.get(item.id, "").removeprefix("the ") or item.gear.words
            lines.append(heading(capitalised(name), item.fault or burning))
    for objective in game.scenario.objectives:
        marker = game.state.markers[objective.id]
        if marker.is_loose and abs(marker.at[0] - x) < 0.5 and abs(marker.at[1] - y) < 0.5:
            lines += _about_objective(game, objective)
    return lines


def _about_objective(game: Game, objective: Objective) -> list[Line]:
    if game.state.markers[objective.id].found:
        state = "searched" if is_spent(game, objective) else "objective"
    else:
        state = "not yet searched" if may_hide(game, objective.id) else "to be searched for"
    lines = [heading(capitalised(objective.name), state)]
    if objective.needs_light and state != "searched":
        lines.append(Line("It takes light to search or work here."))
    if objective.work:
        lines.append(Line(f"It takes {counted(objective.work, 'action')} of work."))
        for number, side in enumerate(game.scenario.sides):
            if done := work_done(game, number, objective.id):
                lines.append(Line(side.name, MUTED, f"{done} of {objective.work}"))
    if objective.bearer:
        lines.append(Line(f"Its bearer: {joined(objective.bearer)}."))
    return lines


def about_terrain(game: Game, spot: Point, knows: Doors = frozenset()) -> list[Line]:
    """Each kind of terrain at a spot, and what it does. A secret door is wall, unless the viewer `knows` it."""
    lines = about_doors(game, spot, knows, only_unusual=False)
    for piece in disguised(game.scenario, unfound_doors(game) - knows):
        shapes = game.battlefield.heights.in_the_way(piece)
        if piece.kind is Terrain.DOOR or not any(shape.comes_within(spot, 0.15) for shape in shapes):
            continue
        name = capitalised(piece.called) if piece.name or piece.id else ""
        if piece.kind in (Terrain.ZONE, Terrain.FLOOR):
            facts = [name, "Raised ground" if piece.raised else "", "" if piece.light is None else piece.light.words]
            lines += [heading(capitalised(fact)) for fact in facts if fact]
        else:
            meaning = TERRAIN[piece.kind]
            if piece.kind in SLOW:
                meaning = f"Slow going. {meaning}"
            if piece.kind is Terrain.WALL and piece.height:
                meaning = "Blocks movement, and any line that passes below its top."
            high = f"{piece.high} high" if piece.height else ""
            lines += [heading(name or piece.kind.replace("-", " ").capitalize(), high), Line(meaning)]
    return list(dict.fromkeys(lines))


def about_doors(game: Game, spot: Point, knows: Doors, only_unusual: bool = True) -> list[Line]:
    """Any that the viewer can see there. One is unusual if it is locked, barred or secret."""
    lines = []
    unfound = unfound_doors(game)
    for door in game.battlefield.doors:
        piece = game.scenario.terrain[door]
        is_unusual = piece.barred or door in game.state.locked_doors or door in unfound
        if (is_unusual or not only_unusual) and door not in unfound - knows and piece.shape.comes_within(spot, 0.3):
            lines.append(heading(capitalised(piece.called) if piece.name or piece.id else "Door"))
            lines += map(Line, _about_door(game, door))
    return lines


def _about_door(game: Game, door: int) -> list[str]:
    piece = game.scenario.terrain[door]
    facts = ["Barred: when shut, it stops models, but not sight or light." if piece.barred else TERRAIN[Terrain.DOOR]]
    if door in unfound_doors(game):
        facts.append("It is secret. To the others it looks like wall.")
    if door in game.state.locked_doors:
        facts.append(f"It is locked. {lock_words(game, piece)}")
    return facts
