"""A rough count of the turns that a side needs to win, if nobody stops it."""

import math

from skirmish.engine.game import Game
from skirmish.engine.scenario import Victory
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import Point
from skirmish.rules.core.settings import HOLD_RANGE
from skirmish.rules.core.victory import holding, photographs, rounds_held

NEVER, A_KILL = 40.0, 2.5
ON_ITS_FEET = {Stance.STANDING: 0.0, Stance.FACE_UP: 0.6, Stance.FACE_DOWN: 1.3}


def turns_to_win(game: Game, side: int) -> float:
    ways = game.scenario.sides[side].victory
    return min((max(_turns(game, side, way), way.survive - game.state.rounds_over) for way in ways), default=NEVER)


def _turns(game: Game, side: int, way: Victory) -> float:
    state, band = game.state, game.state.on_table(side)

    def nearest(spot: Point, within: float = 1.0) -> float:
        return min((_walk(model, model.distance_to(spot) - within) for model in band), default=NEVER)

    def to_edge(spot: Point) -> float:
        (x, y), (width, depth) = spot, game.scenario.table
        return {"west": x, "east": width - x, "north": y, "south": depth - y}.get(way.edge or "", 0.0)

    def leaves(model: Model) -> float:
        if model.stance is Stance.ESCAPED:
            return 0.0 if model.side == side else NEVER
        return 0.3 + _walk(model, to_edge(model.at)) if model.on_table else NEVER

    def fetch(name: str) -> float:
        marker = state.markers[name]
        if marker.bearer and (game.models[marker.bearer].side == side or not game.models[marker.bearer].on_table):
            return leaves(game.models[marker.bearer])
        spot = state.where(marker)
        return nearest(spot) + (A_KILL if marker.bearer else 0) + (0.8 if marker.found else 1.3) + to_edge(spot) / 10

    def take(name: str) -> float:
        spot, reach = state.where(state.markers[name]), game[HOLD_RANGE]
        there = holding(game, spot)
        rivals = sum(model.side != side for model in there)
        return 0.0 if there and not rivals else 0.3 + nearest(spot, reach) + 1.5 * rivals

    def tend(name: str, lit: bool) -> float:
        light = state.items.get(name)
        return 0.0 if bool(light and light.lit) == lit else 0.5 + nearest(state.where(light)) if light else NEVER

    def easiest(turns: list[float], count: int | None) -> float:
        return sum(sorted(turns)[:count])

    turns = easiest([fetch(name) for name in way.retrieve], way.count)
    turns += easiest([tend(name, True) for name in way.light] + [tend(name, False) for name in way.douse], way.count)
    if way.hold:
        turns += easiest([take(name) for name in way.hold], way.count) + way.rounds - rounds_held(game, side, way)
    if way.escape:
        turns += 0.6 * easiest([leaves(model) for model in game.models.values() if model.side == side], way.escape)
    if way.photograph:
        cameras = (game.models[item.bearer] for item in game.items.values() if item.bearer and item.has("camera"))
        turns += 1.5 * max(0, way.photograph - len(photographs(game, side)))
        turns += min((leaves(model) for model in cameras if model.side == side), default=3 * A_KILL)
    if way.remove:
        kills = {Stance.REMOVED: 0, Stance.FACE_DOWN: 0.6, Stance.FACE_UP: 0.7}
        turns += A_KILL * easiest([kills.get(m.stance, 1) for m in game.models.values() if m.side != side], way.remove)
    return turns


def _walk(model: Model, inches: float) -> float:
    return ON_ITS_FEET[model.stance] + max(0.0, inches) / (2 * model.profile.move) if model.profile.move else math.inf
