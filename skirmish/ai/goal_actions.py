"""Actions that advance a side's goals from where a model stands."""

from collections.abc import Iterator

from skirmish.ai.destinations import (
    approach_of,
    chosen_victory,
    errands_of,
    open_ways,
    other_errands_of,
    rivals_victories,
)
from skirmish.ai.option import WINNING, Option, having_done, legal, legal_for
from skirmish.engine.actions import ItemAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.engine.victories import Victory
from skirmish.rules.behaviours.following import leader_of
from skirmish.rules.core.aims import best_progress, has_points, points_of
from skirmish.rules.core.doors import ForceDoor, UseDoor
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.objectives import Carry, Search, Work
from skirmish.rules.core.odds import chance

WHOLE_OBJECTIVE = 3.5
A_POINT = 0.6
A_PIECE_OF_WORK = 1.4
A_LEVER = 0.8  # a light that a track turns on
THEIR_PROGRESS = 0.7  # beside as much of our own
A_TOKEN = 1.2
A_TOKEN_FOR_ITS_OWN_SAKE = 1.2 * 0.15


def goal_actions(game: Game, model: Model) -> Iterator[Option]:
    """What the model could do for its goals without moving. In an Advance, only leaving the table."""
    ours = chosen_victory(game, model.side)
    if any(way.exit and way.should_leave(game, model) for way in (ours, *open_ways(game, model.side)[1:])):
        for escape in legal(game, model, Escape):
            after = game.view()
            after.models[model.id].stance = Stance.ESCAPED
            earned = 0.4 + progress_made(game, after, model.side)
            if any(leader_of(game, each) is model for each in game.state.on_table()):
                earned += WHOLE_OBJECTIVE  # whoever follows it will leave too
            yield Option(escape, earned, f"{model.name} can reach the edge.")
    if game.state.turn.advancing:
        return
    if game.scenario.objectives or game.scenario.events:
        yield from _handling(game, model)
    yield from _tending_beacons(game, model, ours)
    if game.hooks.actions_for(Purpose.SCORE):
        yield from _scoring(game, model, ours.wants_tokens)
    if len(game.state.open_doors) < len(game.battlefield.doors):
        yield from _opening_doors(game, model)


def progress_made(game: Game, after: Game, side: int) -> float:
    """How much nearer the side is to winning on the second table, less how much nearer its opponents are."""
    ours = best_progress(after, side) - best_progress(game, side)
    theirs = sum(best_progress(after, each) - best_progress(game, each) for each in game.scenario.opponents(side))
    value = WHOLE_OBJECTIVE * (ours - THEIR_PROGRESS * theirs)
    if has_points(after):
        value += A_POINT * (_lead_on_points(after, side) - _lead_on_points(game, side))
    return value + WINNING if best_progress(after, side) == 1 else value


def _lead_on_points(game: Game, side: int) -> int:
    return points_of(game, side) - max(points_of(game, each) for each in game.scenario.opponents(side))


def _handling(game: Game, model: Model) -> Iterator[Option]:
    """The things that its errands are about, if any is within reach."""
    wanted = {errand.thing for errand in (*errands_of(game, model), *other_errands_of(game, model)) if errand.thing}
    wanted |= {game.battlefield.terrain[door].key or "" for door in game.state.locked_doors}
    if not wanted:
        return
    for kind, earned, then in ((Search, 0.7, 0.8), (Carry, 0.9, 0.6), (Work, A_PIECE_OF_WORK, A_PIECE_OF_WORK)):
        for action in legal(game, model, kind):
            if action.objective in wanted:
                yield Option(action, earned, f"{model.name} came for {action.name(game)}.", then)
    for tend in legal_for(game, model, Purpose.TEND_A_LIGHT) if not wanted.isdisjoint(game.items) else ():
        if isinstance(tend, ItemAction) and tend.item in wanted:
            yield Option(tend, A_LEVER, "That light is what the night turns on.", 0.2)


def _tending_beacons(game: Game, model: Model, ours: Victory) -> Iterator[Option]:
    ways = ours, *open_ways(game, model.side), *rivals_victories(game, model.side)
    beacons = [name for victory in ways for name in victory.beacons]
    if not beacons:
        return
    for action in legal_for(game, model, Purpose.TEND_A_LIGHT):
        if isinstance(action, ItemAction) and action.item in beacons:
            earned = progress_made(game, having_done(game, action), model.side)
            yield Option(action, earned, "That light is what the night turns on.", 0.2)


def _scoring(game: Game, model: Model, wants_tokens: bool) -> Iterator[Option]:
    token = A_TOKEN if wants_tokens else A_TOKEN_FOR_ITS_OWN_SAKE
    for score in legal_for(game, model, Purpose.SCORE):
        yield Option(score, token, f"{game.models[score.subject or model.id].name} is in plain view.")
    for prepare in legal_for(game, model, Purpose.PREPARE_TO_SCORE):
        after = having_done(game, prepare)
        if any(legal_for(after, after.models[model.id], Purpose.SCORE)):
            yield Option(prepare, 0.05, f"{model.name} has a subject in sight.", token)
    for spoil in legal_for(game, model, Purpose.SPOIL) if not wants_tokens else ():
        if isinstance(spoil, ItemAction):
            item = game.items[spoil.item]
            yield Option(spoil, 1 + len(item.holds), f"No {item.gear.words}, no proof.")


def _opening_doors(game: Game, model: Model) -> Iterator[Option]:
    for door in (*legal(game, model, UseDoor), *legal(game, model, ForceDoor)):
        approach = approach_of(game, model)
        is_locked = door.door in game.state.locked_doors  # then there is no other hope of going on
        if approach and approach.is_barred_by(game, door.door):
            why = f"The door is between {model.name} and {approach.destination.name}."
            opens = float(chance(door.check(game))) ** 0.5 if isinstance(door, ForceDoor) else 1.0
            yield Option(door, (0.25 + 0.25 * approach.destination.urgency) * opens * (1 + is_locked), why, 0.2)
