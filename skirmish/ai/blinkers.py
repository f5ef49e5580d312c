"""Agents that are shown less than there is: one way to win, or no darkness."""

from dataclasses import replace
from functools import lru_cache

from skirmish.ai.choice import Agent, Choice, first_answer
from skirmish.ai.deploying import deployment
from skirmish.ai.tactician import Tactician
from skirmish.engine.actions import EndTurn
from skirmish.engine.battlefield import Battlefield
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.victories import Victory


class SingleMinded:
    """Another agent, shown only one of its side's ways to win until that is lost. With none, it has only to fight."""

    def __init__(self, agent: Agent, scenario: Scenario, side: int, way: Victory | None) -> None:
        self.agent = agent
        self.side = side
        self.way = way
        sides = list(scenario.sides)
        sides[side] = replace(sides[side], victory=(way,) if way else (), points=(), draw=())
        self.scenario = replace(scenario, sides=tuple(sides)).after(scenario)

    def choose(self, view: Game) -> Choice:
        """As that agent does."""
        if not (self.way and self.way.is_lost(view, self.side)):
            view.scenario = self.scenario
        return self.agent.choose(view)


class BlindToLight(Tactician):
    """It weighs every choice as if it were day, and takes the best that the night allows."""

    def choose(self, view: Game) -> Choice:
        if answer := first_answer(view):
            return answer
        day = Game(_without_dark_zones(view.scenario), view.hooks, view.state.copy(), view.dice.copy())
        day.is_view = True
        day.state.light = Level.DAYLIGHT
        self.recollection.watch(day)
        with self.looking_at(day) as shortlists:
            if view.state.to_deploy:
                return deployment(shortlists)
            for entries in shortlists.in_turn(self.recollection.came_from):
                allowed = [each for each in entries if not each.choice or not view.refusal(each.choice.action)]
                entry = self.pick(allowed) if allowed else None
                if entry and (choice := (self.pick(entry.spots()) if entry.spots else entry).choice):
                    return choice
        return Choice(EndTurn())


@lru_cache(4)
def _without_dark_zones(scenario: Scenario) -> Scenario:
    battlefield = _by_day(scenario.battlefield)
    day = replace(scenario, terrain=tuple(battlefield.terrain))
    vars(day)["battlefield"] = battlefield
    return day


@lru_cache(4)
def _by_day(battlefield: Battlefield) -> Battlefield:
    if all(piece.light is None for piece in battlefield.terrain):
        return battlefield
    return Battlefield(battlefield.table, tuple(replace(piece, light=None) for piece in battlefield.terrain))
