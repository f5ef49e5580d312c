"""Objectives that only some models can deal with."""

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.core.objectives import ObjectiveAction
from skirmish.rules.missions.names import models_called


def may_handle(game: Game, model: Model, thing: str) -> bool:
    """Whether it is among those that the objective is `only` for. Anything else is for anyone."""
    objective = game.scenario.objectives_by_id.get(thing)
    return (
        not objective or not objective.only or any(each.id == model.id for each in models_called(game, objective.only))
    )


def not_for_it(game: Game, model: Model, action: ModelAction) -> str | None:
    """Why it cannot search that objective, work at it or pick it up."""
    if isinstance(action, ObjectiveAction) and not may_handle(game, model, action.objective):
        return f"That is only for {game.scenario.objectives_by_id[action.objective].only}."
    return None
