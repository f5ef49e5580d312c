"""Coming on to the table: deployment and reinforcements."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
import shapely

from skirmish.engine.actions import ModelAction
from skirmish.engine.events import Placed
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview, title
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Arrival
from skirmish.engine.state import Model, Stance
from skirmish.engine.turn_order import roll_off
from skirmish.engine.verbs import AimedAt, Purpose
from skirmish.geometry.jit import Floats
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.amounts import roll_amount
from skirmish.rules.core.changes import refit, set_stance
from skirmish.rules.core.checks import flat, passes
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.movement import free_spots, no_room
from skirmish.rules.core.places import Place, places_called
from skirmish.rules.core.settings import ARRIVES_ON, DEPLOYS_FIRST
from skirmish.rules.core.spots import points

DEPLOYED = "deployed"
DUE = "due in round"
NEVER = 1_000_000  # the round for one that has left, until an event calls it back
_STEPS = np.arange(600)
SPIRAL = 0.25 * np.sqrt(_STEPS)[:, None] * np.column_stack([np.cos(_STEPS * 2.4), np.sin(_STEPS * 2.4)])
SCATTER = (0.5 + _STEPS[:60, None] * np.array([0.7549, 0.5698])) % 1  # over a unit square, evenly from the first few on


@dataclass(frozen=True)
class Deploy(ModelAction):
    """Set a model down with its centre in its side's zone. Ending the turn ends that side's deployment."""

    to: Point
    cost: ClassVar[int] = 0

    aimed_at = AimedAt.DESTINATION
    purpose = Purpose.CORE

    def label(self, game: Game) -> str:
        return f"Deploy {game.models[self.model].name} here"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        zone = game.scenario.sides[model.side].deploy
        if not (zone and all(map(math.isfinite, self.to)) and zone.comes_within(self.to, SLACK)):
            return "That is outside the deployment zone."
        return no_room(game, model, self.to)

    def perform(self, game: Game) -> None:
        game.state.turn.tally[self.model, DEPLOYED] = 1
        set_down(game, game.models[self.model], self.to)

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, model.at),)

    def spread(self, game: Game) -> Iterable[Self]:
        return [type(self)(self.model, spot) for spot in points(deployment_spots(game, game.models[self.model]))]

    def preview(self, game: Game) -> Preview:
        (outcome,) = self.outcomes(game)
        path = game.models[self.model].at, self.to
        return Preview([title(self.label(game))], self, outcome.table, shows_light=True, path=path, jumps=True)


def set_down(game: Game, model: Model, spot: Point) -> bool:
    """There, or as near as there is room on the same side of any wall."""
    spots = [spot] if not no_room(game, model, spot) else map(tuple, free_spots(game, model, spot + SPIRAL).tolist())
    if found := next((near for near in spots if is_open_between(game, spot, near)), None):
        model.at = found
        game.tell(Placed("", model.id, found))
    return bool(found)


def spot_among(game: Game, model: Model | None, choices: Sequence[Point | str], name: str = "it") -> Point | None:
    """The dice choose one of these spots or named places and then, in an area, where."""
    spots: dict[str, Point | Place] = {}
    for choice in choices:
        if isinstance(choice, str):
            places = (place for place in places_called(game.scenario, choice) if _spots_in(game, model, place))
            spots |= {f"{place.name} ({place.id})" if place.name in spots else place.name: place for place in places}
        else:
            spots[f'{choice[0]:g}", {choice[1]:g}"'] = choice
    if not spots:
        return None
    whose = f"Where {model.name if model else name} is"
    chosen = list(spots.values())[game.pick(whose, dict.fromkeys(spots, 1))]
    if not isinstance(chosen, Place):
        return chosen
    within = _spots_in(game, model, chosen)
    labels = (f'{x:.1f}", {y:.1f}"' for x, y in within)
    return within[game.pick(f"{whose} in {chosen.name}", dict.fromkeys(labels, 1))]


def _spots_in(game: Game, model: Model | None, place: Place) -> list[Point]:
    """Up to six, spread over an area, at which there is room. Any other place is one spot."""
    middle = place.middle(game)
    if not place.is_area or not middle:
        return [middle] if middle else []
    left, top, right, bottom = place.shape.bounds
    spots = np.array([left, top]) + SCATTER * (right - left, bottom - top)
    spots = spots[shapely.contains_xy(place.shape.outline, spots[:, 0], spots[:, 1])]
    radius = model.radius if model else 0.5
    spots = np.clip(spots, radius, np.array(game.scenario.table) - radius)
    return points(spots[game.battlefield.has_room(game.state.open_doors, spots, radius)][:6])


def order_the_deployment(game: Game) -> None:
    """Whoever deploys later has seen where the others stand, so by default the order is left to the dice."""
    sides = game.state.to_deploy or ()
    if len(sides) > 1 and game[DEPLOYS_FIRST] != "first-listed":
        is_rolled = game[DEPLOYS_FIRST] == "roll"
        first = sides.index(roll_off(game, sides, "Deployment", "First to deploy")) if is_rolled else -1
        game.state.to_deploy = sides[first:] + sides[:first]


def roll_for_arrivals(game: Game) -> None:
    """Before deployment: the rounds and the starting places that are left to the dice."""
    for recruit in game.scenario.recruits.values():
        model = game.models[recruit.id]
        if isinstance(recruit.arrives, str) and recruit.arrives not in list(Arrival):
            game.state.tally[model.id, DUE] = max(1, roll_amount(game, recruit.arrives, f"{model.name} arrives"))
        elif recruit.one_of and not recruit.arrives:
            set_down(game, model, spot_among(game, model, recruit.one_of) or recruit.at)


def due_in(game: Game, model: Model) -> int | None:
    """The round in which a model in reserve will come on, if that is known."""
    arrives = game.scenario.recruits[model.id].arrives
    return game.state.tally.get((model.id, DUE), arrives if isinstance(arrives, int) else None)


def when_it_comes(arrives: int | str | None) -> str:
    """To follow "arrives", as "in round 3"."""
    words: dict[object, str] = {
        Arrival.RANDOM: "at random",
        Arrival.ALARM: "on the alarm",
        Arrival.EVENT: "by an event",
        Arrival.FOUND: "when found",
    }
    return words.get(arrives, f"in round {arrives}")


def reinforce(game: Game) -> None:
    """Bring on the side's reserves that are due. One that finds no room waits for the next turn."""
    state = game.state
    for model in game.models.values():
        if model.stance is not Stance.RESERVE or model.side != state.turn.side:
            continue
        arrives = game.scenario.recruits[model.id].arrives
        due = due_in(game, model)
        if due is None and arrives == Arrival.RANDOM and state.round > 1:
            check = flat(game, model, "Arrival", game[ARRIVES_ON])
            if passes(game, model, check, say("{} is coming.", model), say("{} is not here yet.", model)):
                due = state.tally[model.id, DUE] = state.round
        if (due is not None and due <= state.round) or (due is None and arrives == Arrival.ALARM and state.alarm):
            bring_on(game, model)


def bring_on(game: Game, model: Model, spot: Point | None = None) -> None:
    """At that spot, or else where the scenario has it. One that had been removed comes back whole."""
    recruit = game.scenario.recruits[model.id]
    if not set_down(game, model, spot or spot_among(game, model, recruit.one_of) or recruit.at):
        return
    if model.stance is Stance.REMOVED:
        make_whole(game, model)
    game.state.tally.pop((model.id, DUE), None)
    set_stance(game, model, Stance.STANDING, say("{} arrives.", model))


def make_whole(game: Game, model: Model) -> None:
    """For one that was removed, and is to play again. What it dropped stays where it fell."""
    recruit = game.scenario.recruits[model.id]
    model.marks = {recruit.behaviour: 1} if recruit.behaviour else {}
    refit(game, model)
    model.wounds = model.profile.wounds
    health = game.hooks.health(game, model)
    if health.now < health.most:
        game.hooks.heal(game, model, health.most)


def deployment_spots(game: Game, model: Model) -> Floats:
    """None for a model that has been placed, so that an agent's deployment comes to an end."""
    zone = game.scenario.sides[model.side].deploy
    if not zone or not game.state.to_deploy or (model.id, DEPLOYED) in game.state.turn.tally:
        return np.empty((0, 2))
    left, top, right, bottom = zone.bounds
    across = np.linspace(left, right, 9)[1:-1]
    down = np.linspace(top, bottom, 9)[1:-1]
    spots = np.stack(np.meshgrid(across, down), -1).reshape(-1, 2)
    return free_spots(game, model, spots[shapely.contains_xy(zone.outline, spots[:, 0], spots[:, 1])])
