"""What the editor draws over the table: the selection, its handles, what is being drawn, and faults."""

from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Result
from skirmish.engine.scenario import MM, Recruit
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import Point, Shape, towards
from skirmish.render.drawing import pen
from skirmish.render.drawing.style import AMBER, BAD, CREAM, MUTED, NIGHT, tag
from skirmish.render.drawing.tokens import badge, token
from skirmish.render.table.pieces import badge_spot
from skirmish.rules.core.arrivals import when_it_comes
from skirmish.rules.light.survey import survey
from skirmish.rules.overlays.sight_grid import cell
from skirmish.ui.edit.gestures import Drawing
from skirmish.ui.edit.joinery import opening
from skirmish.ui.edit.pointer import Pointer
from skirmish.ui.edit.snapping import on_grid, snapped
from skirmish.ui.edit.things import is_spot
from skirmish.ui.edit.tools import LIGHT, MODEL, OBJECTIVE, OPENINGS, ROUTE, SELECT, SPOTS, STAMPS
from skirmish.ui.edit.whereabouts import Placed
from skirmish.ui.play.overlay import Overlay

MOST_LINES = 12
SPOT_MARGIN = 0.22  # inches between a model, a light or an objective and the ring round it
SIGHT_COLOURS = {Result.CLEAR: AMBER, Result.SAVE: (140, 210, 220), Result.HIDDEN: (170, 160, 220)}


class Marks(Overlay):
    """The editor's own lines and labels, for one frame."""

    def shape(self, shape: Shape, colour: tuple[int, int, int], width: float = 1.6, grow: float = 0) -> None:
        """Its outline. Only a circle grows, by `grow` inches."""
        points = pen.circle_points(shape.points[0], shape.radius + grow, 48) if shape.radius else shape.points
        self.stroke((*points, points[0]) if shape.filled else tuple(points), colour, width)

    def label(self, words: str, at: Point, colour: tuple[int, int, int] = CREAM, size: float = 11) -> None:
        """A tag centred on that pixel, and kept in view."""
        picture = tag(words, round(size * self.unit), colour, 225)
        self.surface.blit(picture, picture.get_rect(center=at).clamp(self.surface.get_rect()))

    def unseen(self, game: Game, off_table: list[Placed]) -> None:
        """What a game would not show: reinforcements, and lights that are carried unlit."""
        for model in game.models.values():
            if any(isinstance(each, Recruit) and each.id == model.id for each in off_table):
                continue
            at = self.camera.px(model.at)
            radius = max(2, round(model.radius * self.camera.scale))
            recruit = game.scenario.recruits[model.id]
            if not model.on_table:
                ghost = token(radius, model.side, recruit.icon, Grade.DARK, Stance.STANDING).copy()
                ghost.set_alpha(150)
                pen.centred(self.surface, ghost, at)
                self.label(
                    when_it_comes(recruit.arrives).removeprefix("in "),
                    (at[0], at[1] + radius + 8 * self.unit),
                    MUTED,
                    9.5,
                )
            unlit = [each.gear for each in recruit.gear if each.gear.shines_in_hand]
            if unlit and not any(each.lit for each in recruit.gear):
                emblem = badge(max(2, round(self.camera.scale * 0.23)), unlit[0].icon, MUTED)
                pen.centred(self.surface, emblem, self.camera.px(badge_spot(model.at, model.radius)))

    def sight_lines(self, game: Game, model: Model) -> None:
        """To the nearest enemies that nothing blocks, each with how well it is seen."""
        seen = survey(game)
        views = [(enemy, cell(seen, model, enemy)) for enemy in sorted(game.state.enemies(model), key=model.distance)]
        unblocked = [(enemy, view) for enemy, view in views if view.result is not Result.BLOCKED]
        for enemy, view in unblocked[:MOST_LINES]:
            ends = [towards(model.at, enemy.at, model.radius * 1.3), towards(enemy.at, model.at, enemy.radius * 1.3)]
            self.dashed(ends, SIGHT_COLOURS[view.result], 1.2)
            at = towards(ends[1], ends[0], min(model.distance(enemy) / 2, 1.6))
            self.label(view.verdict, self.camera.px(at), SIGHT_COLOURS[view.result], 10)

    def editing(self, pointer: Pointer, spot: Point | None) -> None:
        """Flaws and the selection; then the gesture, or else the handles and what a click would do."""
        bench = pointer.bench
        gesture = pointer.gesture
        unit = self.unit
        dragged = gesture.shapes if gesture else {}
        if not dragged:
            for flaw in bench.draft.now.flaws:
                if flaw.at:
                    self.shape(Shape.circle(*flaw.at, 0.8), BAD, 2.5)
        for ref in bench.held:
            self.shape(dragged.get(ref, bench.things[ref]), CREAM, grow=SPOT_MARGIN if is_spot(ref) else 0)
        if gesture:
            if outline := gesture.outline():
                self.shape(outline, AMBER, 2.5 if isinstance(gesture, Drawing) else 1)
            if spot and (words := gesture.words()):
                x, y = self.camera.px(spot)
                self.label(words, (x, y - 34 * unit), AMBER, 12)
            return
        if knob := pointer.knob():
            self.stroke(knob, CREAM, 1)
            pen.centred(
                self.surface, badge(round(8 * unit), "clockwise-rotation", NIGHT, CREAM), self.camera.px(knob[1])
            )
        for handle in pointer.handles():
            discs = ((NIGHT, 4.5), (MUTED, 3.2)) if handle.is_new else ((NIGHT, 5.5), (AMBER, 4.2))
            for colour, radius in discs:
                pen.disc(self.surface, colour, self.camera.px(handle.at), radius * unit)
        if spot:
            self._next(pointer, spot)

    def _next(self, pointer: Pointer, spot: Point) -> None:
        """What a click would pick or put down."""
        bench = pointer.bench
        kit = pointer.kit
        camera = self.camera
        armoury = bench.scenario.armoury
        under = pointer.under(spot)[:1]
        if kit.tool is SELECT or (kit.tool in (MODEL, LIGHT, OBJECTIVE) and any(map(is_spot, under))):
            for ref in set(under) - set(bench.selected):
                self.shape(bench.things[ref], MUTED, 1, grow=SPOT_MARGIN if is_spot(ref) else 0)
        elif kit.tool in (ROUTE, SPOTS):
            pen.disc(self.surface, AMBER, camera.px(on_grid(bench, spot, fine=True)), 3.5 * self.unit)
        elif kit.tool in STAMPS:
            for piece in kit.stamped(on_grid(bench, spot)):
                self.shape(piece.shape, AMBER)
        elif kit.tool is MODEL:
            emblem = armoury.profiles.get(kit.profile, armoury.profiles["agent"]).icon
            ghost = token(max(2, round(12.5 * MM * camera.scale)), kit.side, emblem, Grade.DARK, Stance.STANDING)
            pen.centred(self.surface, ghost, camera.px(on_grid(bench, spot, fine=True)))
        elif kit.tool in (LIGHT, OBJECTIVE):
            emblem = armoury.gear[kit.light].icon if kit.tool is LIGHT and kit.light in armoury.gear else kit.tool.icon
            pen.centred(
                self.surface,
                badge(max(2, round(0.35 * camera.scale)), emblem, AMBER),
                camera.px(on_grid(bench, spot, fine=True)),
            )
        else:
            at = snapped(bench, spot, pointer.reach)
            if kit.tool in OPENINGS and (found := opening(bench.scenario.terrain, at, at)):
                self.shape(found[0], AMBER, 5)
            pen.disc(self.surface, AMBER, camera.px(at), 3.5 * self.unit)
