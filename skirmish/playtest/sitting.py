"""One game as people would really sit down to it: each model a little off its mark, and each player with a style."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from skirmish.ai.choice import Agent
from skirmish.ai.game_plans import USUAL, GamePlan, agent_with_a_plan, plan_called
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model
from skirmish.engine.terrain import Terrain
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.contact import foes_in_contact, is_open_between
from skirmish.rules.core.movement import no_room
from skirmish.rules.rulebook import set_up

A_HAND = 0.25  # inches by which it usually misses the mark, each way
TRIES = 6  # before a model with little room is left on its mark


class Sitting(NamedTuple):
    """The table as it was set out, and an agent for each side that is played."""

    scenario: Scenario
    agents: list[Agent]


def sit_down(
    scenario: Scenario,
    agents: Sequence[str],
    seed: int,
    plans: Sequence[GamePlan] = (),
    cache: MatchupCache | None = None,
) -> Sitting:
    """The same seed always gives the same one. With no plans, every side plays as usual."""
    table = set_out_by_hand(scenario, seed)
    seats = zip(scenario.players, agents, plans or [USUAL] * len(agents), strict=True)
    return Sitting(table, [agent_with_a_plan(name, plan, table, side, seed, cache) for side, name, plan in seats])


def plans_called(scenario: Scenario, typed: Sequence[str]) -> tuple[GamePlan, ...]:
    """One for each side that is played. Raises ValueError."""
    if isinstance(typed, str) or len(typed) != len(scenario.players):
        raise ValueError(f"give a plan for each of the {len(scenario.players)} sides that are played")
    seats = zip(scenario.players, typed, strict=True)
    return tuple(plan_called(each, len(scenario.sides[side].victory)) for side, each in seats)


def set_out_by_hand(scenario: Scenario, seed: int) -> Scenario:
    """No model crosses a wall or the edge of a zone. One that deploys, patrols or starts in a fight stays put."""
    game = opening_of(scenario).copy()
    spots = {}
    for model in game.state.on_table():
        if not (
            scenario.sides[model.side].deploy or scenario.recruits[model.id].patrol or foes_in_contact(game, model)
        ):
            model.at = spots[model.id] = _near_its_mark(game, model, Random(f"hand {seed}/{model.id}"))
    sides = tuple(
        replace(side, models=tuple(replace(each, at=spots.get(each.id, each.at)) for each in side.models))
        for side in scenario.sides
    )
    return replace(scenario, sides=sides).after(scenario)


@lru_cache(8)
def opening_of(scenario: Scenario) -> Game:
    """Its table before the game, which is shared and must not be changed."""
    return set_up(scenario)


def _near_its_mark(game: Game, model: Model, random: Random) -> Point:
    x, y = model.at
    zones = game.battlefield.shapes(Terrain.ZONE)
    for _ in range(TRIES):
        spot = round(random.gauss(x, A_HAND), 3), round(random.gauss(y, A_HAND), 3)
        is_in_the_same_zones = all(
            zone.comes_within(spot, SLACK) == zone.comes_within(model.at, SLACK) for zone in zones
        )
        if is_in_the_same_zones and is_open_between(game, model.at, spot) and not no_room(game, model, spot):
            return spot
    return model.at
