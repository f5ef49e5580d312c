"""Actions whose worth does not depend on position: the objective, and getting back into the fight."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from skirmish.ai.goals import chosen_way, should_leave, way_of
from skirmish.ai.stakes import ready_gun, worth
from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Model, Stance
from skirmish.rules.core.doors import UseDoor
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.fire import BeatFlames
from skirmish.rules.core.objectives import Carry, Search
from skirmish.rules.core.resolve import Rally
from skirmish.rules.core.shooting import Ready
from skirmish.rules.core.victory import best_progress
from skirmish.rules.core.wounding import GetUp
from skirmish.rules.darkest_outcome.flames import Douse, Light
from skirmish.rules.darkest_outcome.hands import Take
from skirmish.rules.grit.bleeding import Bandage
from skirmish.rules.grit.points import GRIT
from skirmish.rules.light.survey import survey
from skirmish.rules.strange_aeons.camera import Photograph, ReadyCamera, Smash, is_wanted_on_film

A = TypeVar("A", bound=ModelAction)
WHOLE_OBJECTIVE, WINNING = 3.5, 10.0


class Option(NamedTuple):
    action: ModelAction
    earned: float  # harm done and ground made
    why: str
    then: float = 0.0  # what a second action could add
    shift: float = 0.0  # how much better the table then stands

    @property
    def gain(self) -> float:
        return self.earned + self.shift


def legal(game: Game, model: Model, kind: type[A]) -> Iterator[A]:
    if kind in game.hooks.actions:
        yield from (action for action in kind.options(game, model) if not game.refusal(action))


def errands(game: Game, model: Model) -> Iterator[Option]:
    ours, theirs, name = chosen_way(game, model.side), chosen_way(game, 1 - model.side), model.name
    if ours.edge and should_leave(game, model, ours):
        for escape in legal(game, model, Escape):
            after = game.view()
            after.models[model.id].stance = Stance.ESCAPED
            yield Option(escape, 0.4 + _advance(game, after, model.side), f"{name} can reach the edge.")
    if game.state.turn.advancing:
        return
    for search in legal(game, model, Search) if ours.retrieve else ():
        yield Option(search, 0.7 * (search.objective in ours.retrieve), f"{name} came for {search.name(game)}.", 0.8)
    for carry in legal(game, model, Carry) if ours.retrieve else ():
        yield Option(carry, 0.9 * (carry.objective in ours.retrieve), f"{name} came for {carry.name(game)}.", 0.6)
    beacons = (*ours.light, *ours.douse, *theirs.light, *theirs.douse)
    for flame in (*legal(game, model, Light), *legal(game, model, Douse)) if beacons else ():
        if flame.item in beacons:
            flame.perform(after := game.view())
            yield Option(flame, _advance(game, after, model.side), "That light is what the night turns on.", 0.2)
    yield from _camera_work(game, model, 1.0 if ours.photograph else 0.15) if _any_camera(game) else ()
    for door in legal(game, model, UseDoor) if _any_door_is_shut(game) else ():
        if (way := way_of(game, model)) and way.is_barred_by(game, door.door):
            yield Option(door, 0.25 + 0.25 * way.goal.errand, f"The door is between {name} and {way.goal.name}.", 0.2)


def _any_door_is_shut(game: Game) -> bool:
    return len(game.state.open_doors) < len(game.battlefield.doors)


@remembered
def _any_camera(game: Game) -> bool:
    return any(item.has("camera") for item in game.items.values())


def _advance(game: Game, after: Game, side: int) -> float:
    ours, theirs = (best_progress(after, each) - best_progress(game, each) for each in (side, 1 - side))
    return WHOLE_OBJECTIVE * (ours - 0.7 * theirs) + WINNING * (best_progress(after, side) == 1)


def _camera_work(game: Game, model: Model, prize: float) -> Iterator[Option]:
    for photograph in legal(game, model, Photograph):
        yield Option(photograph, 1.2 * prize, f"{game.models[photograph.target].name} is in plain view.")
    for ready in legal(game, model, ReadyCamera):
        subjects = (enemy for enemy in game.state.enemies(model) if is_wanted_on_film(game, enemy))
        if any(survey(game).sees(model, enemy) for enemy in subjects):
            yield Option(ready, 0.05, f"{model.name} has a subject in sight.", 1.2 * prize)
    for smash in legal(game, model, Smash):
        yield Option(smash, 1 + len(game.items[smash.item].holds), "No camera, no proof.")


def recoveries(game: Game, model: Model, attack: float) -> Iterator[Option]:
    """`attack` is what it could do once on its feet."""
    size, name = worth(game, model), model.name
    for get_up in legal(game, model, GetUp) if not model.standing else ():
        then = 0.25 * size if model.stance is Stance.FACE_DOWN else attack
        yield Option(get_up, 0.22 * size, f"{name} is no use on the ground.", then)
    for rally in legal(game, model, Rally) if model.marks else ():
        yield Option(rally, 0.07 * size, f"{name} can do nothing else.", 0.05 * size)
    for beat in legal(game, model, BeatFlames) if model.marks else ():
        yield Option(beat, 0.3 * size, f"{name} is burning.", 0.15 * size)
    for bandage in legal(game, model, Bandage):
        patient = game.models[bandage.patient]
        urgency = 0.15 + 0.35 / (1 + patient.counts[GRIT])
        yield Option(bandage, urgency * worth(game, patient), f"{patient.name} is bleeding.", 0.5 * attack)
    if not model.standing:
        return
    for ready in legal(game, model, Ready):
        yield Option(ready, 0.2, f"{name} needs a gun that works.", 0.15)
    unarmed = not ready_gun(game, model)
    for take in legal(game, model, Take) if unarmed or chosen_way(game, model.side).photograph else ():
        item = game.items[take.item]
        drops = [game.items[each] for each in take.instead_of]
        if item.has("camera") and chosen_way(game, model.side).photograph and not any(each.lit for each in drops):
            yield Option(take, 1.0, "The camera must not be left behind.")
        is_gun = item.gear.weapon and item.gear.weapon.range and not item.fault
        if unarmed and is_gun and not any(each.lit or each.has("camera") or each.fault for each in drops):
            yield Option(take, 0.15, f"{name} needs a gun.", 0.1)
