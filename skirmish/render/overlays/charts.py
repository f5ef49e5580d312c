"""The overlays that shade the table, each with its title and legend."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Result
from skirmish.engine.previews import percent
from skirmish.engine.state import Model
from skirmish.engine.wording import counted
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import Point, bearing, towards
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import CREAM, MUTED, NIGHT
from skirmish.render.overlays.shading import Key, Pattern, Shading
from skirmish.rules.core.doors import doors_open_to
from skirmish.rules.light.reasons import REASON_WORDS
from skirmish.rules.light.sight import Reason
from skirmish.rules.overlays.darkest_route import darkest_route
from skirmish.rules.overlays.exposure import NO_SAVE, exposure
from skirmish.rules.overlays.safe_moves import safe_moves
from skirmish.rules.overlays.vision import vision
from skirmish.rules.overlays.watch import watch

# These run from light to dark, so that their order shows without colour vision.
PALE = (255, 244, 170)
GOLD = (240, 190, 70)
TEAL = (70, 190, 190)
BLUE = (60, 110, 220)
INDIGO = (56, 34, 110)
BLACK = (4, 5, 12)
HEAT = (255, 238, 150), (250, 160, 50), (220, 60, 40), (96, 8, 8)
NOTICED = {
    1: PALE,
    2: (250, 214, 110),
    3: HEAT[1],
    4: (238, 116, 44),
    5: (232, 84, 44),
    6: (214, 36, 36),
}  # by faces of a d6
UNWATCHED = Key("unseen", BLACK, 40)
BASE = 0.5  # no model stands nearer to a wall than this, but the bands are drawn up to it
SAVE_PATTERNS = {
    NO_SAVE: Pattern.PLAIN,
    6: Pattern.DOTS,
    5: Pattern.RISING,
    4: Pattern.FALLING,
    3: Pattern.CROSSED_AND_DOTTED,
    2: Pattern.CROSSED,
}


class Chart(NamedTuple):
    """One question answered for every spot on the table. Its `keys` make the legend."""

    title: str
    keys: tuple[Key, ...]
    shading: Shading
    words: Callable[[int], str] | None = None  # for a cell, if its key's words are not enough
    route: tuple[Point, ...] = ()
    other_route: tuple[Point, ...] = ()
    steps: tuple[tuple[Point, Point], ...] = ()  # each is drawn as an arrow

    def words_at(self, spot: Point) -> str:
        """What the shading means at a spot. Empty where there is none."""
        cell = self.shading.lattice.cell_at(spot)
        if cell is None:
            return ""
        number = int(self.shading.classes.flat[cell])
        if not number:
            return ""
        return self.words(cell) if self.words else self.shading.keys[number - 1].words.capitalize()

    def draw_routes(self, surface: pygame.Surface, camera: Camera, unit: float) -> None:
        """The route as a solid line and the other in dashes, if it has them, and any steps."""
        for start, end in self.steps:
            if math.dist(start, end) > 2 * BASE:
                _draw_step(surface, camera, start, end, unit)
        pen.dashes(surface, MUTED, camera.all_px(self.other_route), 5 * unit, 2 * unit)
        for colour, width in ((NIGHT, 6), (CREAM, 3.2)):
            pen.line(surface, colour, camera.all_px(self.route), width * unit)
            if self.route:
                pen.disc(surface, colour, camera.px(self.route[-1]), (3 + width * 0.7) * unit)


def _draw_step(surface: pygame.Surface, camera: Camera, start: Point, end: Point, unit: float) -> None:
    """An arrow, to a ring where the base will stand."""
    tail, tip = towards(start, end, BASE * 1.3), towards(end, start, BASE * 1.1)
    back = math.atan2(start[1] - end[1], start[0] - end[0])
    head = bearing(tip, back + 0.5, 0.5), tip, bearing(tip, back - 0.5, 0.5)
    for colour, width in ((NIGHT, 3.6), (CREAM, 1.6)):
        for line in ((tail, tip), head, pen.circle_points(end, BASE, 24)):
            pen.line(surface, colour, camera.all_px(line), width * unit)


def sight_chart(game: Game, model: Model, goal: Point | None) -> Chart:
    """How well the model would see an enemy at each spot. It has no use for the goal."""
    found = vision(game, model)
    saves = list(dict.fromkeys(game.optics.band_saves))
    bands = zip(saves, (GOLD, TEAL, BLUE), (Pattern.DOTS, Pattern.FALLING, Pattern.RISING), strict=False)
    keys = (
        Key("seen clearly", PALE, 100, label="clear"),
        Key("hidden", INDIGO, 170, Pattern.CROSSED, "hidden"),
        Key("behind a wall", BLACK, 150),
        *(Key(f"{save}+ save", colour, 115, pattern, f"{save}+") for save, colour, pattern in bands),
        Key("dead ground", BLACK, 150, Pattern.FALLING, "dead ground", ink=MUTED),
    )
    is_dead = found.reason == Reason.DEAD_GROUND
    kinds = [(found.result == result) & ~is_dead for result in (Result.CLEAR, Result.HIDDEN, Result.BLOCKED)]
    kinds += [*(found.save == save for save in saves), is_dead]
    classes = np.select(kinds, list(range(1, len(keys) + 1))) * found.free
    shown = keys[0], *keys[3:-1], *keys[1:3], *(() if game.battlefield.heights.are_absent else keys[-1:])
    title = f"What {model.name} sees of an enemy with no light of its own, wherever it could stand"

    def words(cell: int) -> str:
        return f"{keys[classes[cell] - 1].words.capitalize()}: {REASON_WORDS[Reason(found.reason[cell])][1]}"

    return Chart(title, shown, Shading(found.lattice, classes, keys, BASE), words)


def exposure_chart(game: Game, model: Model, goal: Point | None) -> Chart:
    """How many could shoot the model at each spot, and its save. It has no use for the goal."""
    found = exposure(game, model)
    counts = ("1", "2", "3", "4 or more")
    keys: list[Key] = []
    for guns, colour in zip(("1 gun", "2 guns", "3 guns", "many guns"), HEAT, strict=True):
        for save, pattern in SAVE_PATTERNS.items():
            keys.append(Key("", colour, 175, pattern, f"{guns}, {save}+" if save < NO_SAVE else guns))
    classes = (np.minimum(found.shooters, 4) - 1) * len(SAVE_PATTERNS) + NO_SAVE + 1 - found.save
    classes = np.where(found.shooters, classes, len(keys) + 1) * found.free

    def words(cell: int) -> str:
        lit = f"{model.name} would be {Grade(found.grade[cell]).word}"
        if not (shooters := int(found.shooters[cell])):
            return f"{lit}, and nobody could shoot"
        save = "no save" if found.save[cell] == NO_SAVE else f"a {found.save[cell]}+ save"
        return f"{lit}, with {save} to count on; {counted(shooters, 'model')} could shoot"

    nobody = Key("nobody", (30, 90, 170), 105)
    optics = game.optics
    saves = {NO_SAVE: "no save"}
    saves |= {save: f"{save}+" for save in sorted({*optics.band_saves, *optics.cover_saves}, reverse=True)}
    shown = (
        nobody,
        *(Key(count, colour, 200) for count, colour in zip(counts, HEAT, strict=True)),
        *(Key(text, (200, 200, 200), 200, SAVE_PATTERNS[save]) for save, text in saves.items()),
    )
    title = f"How many could shoot {model.name} at each spot (colour), and the save to count on (pattern)"
    return Chart(title, shown, Shading(found.lattice, classes, [*keys, nobody], model.radius), words)


def moves_chart(game: Game, model: Model, goal: Point | None) -> Chart:
    """Where one Move or two would take the model, and where it risks a stumble."""
    found = safe_moves(game, model)
    keys = (
        Key("one Move, no test", (150, 240, 230), 130, label="safe"),
        Key("two Moves, no test", BLUE, 130, Pattern.DOTS, "safe"),
        Key("one Move, stumble test", HEAT[1], 130, Pattern.RISING, "test"),
        Key("two Moves, stumble test", HEAT[2], 110, Pattern.CROSSED, "test"),
    )
    title = f"Where {model.name} can go this turn, by the shortest way"
    return Chart(title, keys, Shading(found.lattice, found.moves + 2 * found.stumbles, keys))


def route_chart(game: Game, model: Model, goal: Point | None) -> Chart:
    """The darkest and quickest ways to the goal, with the doors open if there is no other way."""
    found = darkest_route(game, model, goal)
    opened = game.copy()
    opened.state.open_doors = doors_open_to(game, model)
    needs_doors = False
    if found.refusal:
        through_doors = darkest_route(opened, model, goal)
        if through_doors.darkest:
            found = through_doors
            needs_doors = True
    keys = Key("lit", PALE, 95, Pattern.DOTS), Key("dark", BLACK, 50)
    shading = Shading(found.lattice, (2 - found.lit) * found.free, keys, model.radius)
    who = model.name
    if any(item.lit for item in game.state.carried(model)):
        who += ", with no light of its own"
    if needs_doors:
        who += ", with the doors open"
    if not found.darkest or not found.shortest:
        return Chart(f"The darkest route for {who}. {found.refusal or 'Choose where to.'}", keys, shading)
    darkest, shortest = (f'{way.inches:.1f}" ({way.lit_inches:.1f}" lit)' for way in (found.darkest, found.shortest))
    title = f"The darkest route for {who}: {darkest}. The quickest, dashed: {shortest}"
    return Chart(title, keys, shading, None, found.darkest.path, found.shortest.path)


def watch_chart(game: Game, model: Model, goal: Point | None) -> Chart:
    """The chance of being noticed at each spot, hatched where the sentries' next step raises it."""
    found = watch(game, model)
    if not found:
        lattice = Lattice.over((0, 0, *game.scenario.table), max(game.scenario.table) / 4, 100)
        why = "No sentry is in sight." if game.hooks.conceal else "No sentry is keeping watch."
        if game.state.alarm:
            why = "The alarm has been raised, so there is nobody to creep past."
        return Chart(why, (), Shading(lattice, np.zeros(len(lattice)), ()))
    odds = [percent(Fraction(faces, 6)) for faces in range(7)]
    worst = np.maximum(found.now, found.next)
    keys = []
    classes = np.zeros(len(found.lattice), np.uint8)
    for now, then in sorted(set(zip(found.now.tolist(), worst.tolist(), strict=True))):
        if not then:
            keys.append(UNWATCHED)
        elif then == now:
            keys.append(Key("", NOTICED[now], 112, label=odds[now]))
        elif now:
            keys.append(Key("", NOTICED[now], 112, Pattern.RISING, f"{odds[now]}, then {odds[then]}", NOTICED[then]))
        else:
            keys.append(UNWATCHED._replace(pattern=Pattern.RISING, label=f"next {odds[then]}", ink=NOTICED[then]))
        classes[(found.now == now) & (worst == then) & found.free] = len(keys)

    def words(cell: int) -> str:
        return f"Noticed {odds[found.now[cell]]} now, and {odds[found.next[cell]]} after the sentries' next step"

    shown = (
        UNWATCHED,
        *(Key(odds[faces], NOTICED[faces], 200) for faces in np.unique(found.now[found.free]).tolist() if faces),
        Key("worse after their next step, which the arrows show", BLACK, 40, Pattern.RISING, ink=NOTICED[5]),
    )
    who = found.intruder.name if found.intruder.id else "an intruder with no light"
    sentry = "a sentry in sight" if game.hooks.conceal and game.is_view else "a sentry"
    title = f"The chance that {sentry} notices {who}, if the turn ends with it at each spot"
    return Chart(title, shown, Shading(found.lattice, classes, keys, BASE), words, steps=found.steps)


CHARTS = {
    "sight": sight_chart,
    "exposure": exposure_chart,
    "moves": moves_chart,
    "route": route_chart,
    "watch": watch_chart,
}
