"""Actions that advance a side's goals from where a model stands."""

from collections.abc import Iterator

from skirmish.ai.destinations import approach_of, chosen_victory, rivals_victories
from skirmish.ai.option import Option, having_done, legal, legal_for
from skirmish.engine.actions import ItemAction
from skirmish.engine.game import Game
from skirmish.engine.goals import Victory
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.rules.core.doors import UseDoor
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.objectives import Carry, Search
from skirmish.rules.core.victory import best_progress

WHOLE_OBJECTIVE = 3.5
WINNING = 10.0
THEIR_PROGRESS = 0.7  # beside as much of our own
A_TOKEN = 1.2
A_TOKEN_FOR_ITS_OWN_SAKE = 1.2 * 0.15


def goal_actions(game: Game, model: Model) -> Iterator[Option]:
    """What the model could do for its goals without moving. In an Advance, only leaving the table."""
    ours = chosen_victory(game, model.side)
    if ours.exit and ours.should_leave(game, model):
        for escape in legal(game, model, Escape):
            after = game.view()
            after.models[model.id].stance = Stance.ESCAPED
            yield Option(escape, 0.4 + progress_made(game, after, model.side), f"{model.name} can reach the edge.")
    if game.state.turn.advancing:
        return
    if ours.loot:
        yield from _fetching(game, model, ours)
    yield from _tending_beacons(game, model, ours)
    if game.hooks.actions_for(Purpose.SCORE):
        yield from _scoring(game, model, A_TOKEN if ours.wants_tokens else A_TOKEN_FOR_ITS_OWN_SAKE)
    if len(game.state.open_doors) < len(game.battlefield.doors):
        yield from _opening_doors(game, model)


def progress_made(game: Game, after: Game, side: int) -> float:
    """How much nearer the side is to winning on the second table, less how much nearer its opponents are."""
    ours = best_progress(after, side) - best_progress(game, side)
    theirs = sum(best_progress(after, each) - best_progress(game, each) for each in game.scenario.opponents(side))
    value = WHOLE_OBJECTIVE * (ours - THEIR_PROGRESS * theirs)
    return value + WINNING if best_progress(after, side) == 1 else value


def _fetching(game: Game, model: Model, ours: Victory) -> Iterator[Option]:
    for search in legal(game, model, Search):
        earned = 0.7 if search.objective in ours.loot else 0.0
        yield Option(search, earned, f"{model.name} came for {search.name(game)}.", 0.8)
    for carry in legal(game, model, Carry):
        earned = 0.9 if carry.objective in ours.loot else 0.0
        yield Option(carry, earned, f"{model.name} came for {carry.name(game)}.", 0.6)


def _tending_beacons(game: Game, model: Model, ours: Victory) -> Iterator[Option]:
    beacons = [name for victory in (ours, *rivals_victories(game, model.side)) for name in victory.beacons]
    if not beacons:
        return
    for action in legal_for(game, model, Purpose.TEND_A_LIGHT):
        if isinstance(action, ItemAction) and action.item in beacons:
            earned = progress_made(game, having_done(game, action), model.side)
            yield Option(action, earned, "That light is what the night turns on.", 0.2)


def _scoring(game: Game, model: Model, token: float) -> Iterator[Option]:
    for score in legal_for(game, model, Purpose.SCORE):
        yield Option(score, token, f"{game.models[score.subject or model.id].name} is in plain view.")
    for prepare in legal_for(game, model, Purpose.PREPARE_TO_SCORE):
        after = having_done(game, prepare)
        if any(legal_for(after, after.models[model.id], Purpose.SCORE)):
            yield Option(prepare, 0.05, f"{model.name} has a subject in sight.", token)
    for spoil in legal_for(game, model, Purpose.SPOIL):
        if isinstance(spoil, ItemAction):
            item = game.items[spoil.item]
            yield Option(spoil, 1 + len(item.holds), f"No {item.gear.words}, no proof.")


def _opening_doors(game: Game, model: Model) -> Iterator[Option]:
    for door in legal(game, model, UseDoor):
        approach = approach_of(game, model)
        if approach and approach.is_barred_by(game, door.door):
            why = f"The door is between {model.name} and {approach.destination.name}."
            yield Option(door, 0.25 + 0.25 * approach.destination.urgency, why, 0.2)
