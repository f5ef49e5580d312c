"""Simple ways to play, as a club's sharpest player would try them on the computer."""

import math
from dataclasses import replace

import numpy as np

from skirmish.ai.attacks import attacks
from skirmish.ai.candidates import ready_models
from skirmish.ai.choice import Choice, first_answer
from skirmish.ai.destinations import approach_of, destination_of
from skirmish.ai.goal_actions import goal_actions
from skirmish.ai.option import legal_for
from skirmish.ai.recovering import recoveries
from skirmish.ai.rusher import Rusher, onward
from skirmish.engine.actions import EndTurn
from skirmish.engine.verbs import Purpose
from skirmish.rules.core.movement import Move, reachable
from skirmish.rules.core.nomination import actions_left, followers
from skirmish.rules.core.spots import ROSE, points


class Script:
    """The first thing that any model wants to do, with leaders first so that their friends can join in."""

    def __init__(self, random):
        self.random = random

    def choose(self, view):
        if answer := first_answer(view):
            return answer
        models = [] if view.state.to_deploy else sorted(ready_models(view), key=lambda m: -followers(view, m))
        for step in self.steps:
            for model in self.in_order(view, models):
                if action := step(self, view, model):
                    return Choice(action)
        return Choice(EndTurn())

    def in_order(self, game, models):
        return models

    def best(self, options):
        option = max(options, key=lambda each: each.earned, default=None)
        return option.action if option and option.earned > 0 else None

    def attack(self, game, model):
        return self.best(attacks(game, model, game.state.enemies(model)))

    def recover(self, game, model):
        return self.best(recoveries(game, model, 0))

    def do_errand(self, game, model):
        return self.best(goal_actions(game, model))

    def go_on(self, game, model):
        return self.best(onward(game, model, approach_of(game, model)))

    def step_to(self, game, model, merit):
        """To the spot in reach that is best by that measure, if it is better than where the model stands."""
        spots = model.at + ROSE * model.profile.move
        spots = points(spots[reachable(game, model, spots, model.profile.move) < math.inf])
        move = Move(model.id, max(spots, key=merit, default=model.at))
        return move if merit(move.to) > merit(model.at) + 0.5 and not game.refusal(move) else None


class Sprint(Script):
    """Whoever is nearest to its errand runs for it, and nobody fights who can move."""

    def in_order(self, game, models):
        def haste(model):
            goal = destination_of(game, model)
            return (-goal.urgency, math.dist(model.at, goal.at)) if goal else (0, math.inf)

        return sorted(models, key=haste)

    steps = Script.do_errand, Script.go_on, Script.attack, Script.recover


class WaitInTheDark(Script):
    """It puts out its lights, stays where it is, and attacks whatever comes."""

    def douse(self, game, model):
        held = {item.id for item in game.state.held(model) if item.lit}
        return next((each for each in legal_for(game, model, Purpose.TEND_A_LIGHT) if each.item in held), None)

    steps = Script.attack, Script.recover, douse


class CampACorner(Script):
    """It backs into the nearest corner, and attacks whatever comes."""

    def retire(self, game, model):
        width, depth = game.scenario.table
        start = game.scenario.sides[model.side].models[0].at
        corner = min([(0, 0), (0, depth), (width, 0), (width, depth)], key=lambda at: math.dist(at, start))
        return self.step_to(game, model, lambda spot: -max(4, math.dist(spot, corner)))

    steps = Script.attack, Script.recover, retire


class Kite(Script):
    """It shoots once and steps back from anyone near, and otherwise goes about its errand."""

    def back_off(self, game, model):
        enemies = [each for each in game.state.enemies(model) if model.distance(each) < 2 * each.profile.move]
        if not enemies or actions_left(game, model) != 1:
            return None
        return self.step_to(game, model, lambda spot: np.min([math.dist(spot, each.at) for each in enemies]))

    steps = back_off, Script.attack, Script.recover, Script.do_errand, Script.go_on


class WithoutGoals:
    """Another agent, shown a table on which nobody has anything to do but fight."""

    def __init__(self, agent):
        self.agent = agent
        self.scenario = None

    def choose(self, view):
        sides = tuple(replace(side, victory=(), points=(), draw=()) for side in view.scenario.sides)
        self.scenario = self.scenario or replace(view.scenario, sides=sides)
        view.scenario = self.scenario
        return self.agent.choose(view)


SCRIPTS = {
    "sprint": Sprint,
    "wait in the dark": WaitInTheDark,
    "camp a corner": CampACorner,
    "kite": Kite,
    "shoot and ignore the goal": lambda random: WithoutGoals(Rusher(random)),
}
