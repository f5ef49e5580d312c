"""Actions that get a model back into the fight."""

from collections.abc import Iterator

from skirmish.ai.destinations import chosen_victory
from skirmish.ai.matchups import ready_gun, worth
from skirmish.ai.option import Option, legal, legal_for
from skirmish.engine.actions import ItemAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.rules.core.fire import BeatFlames
from skirmish.rules.core.resolve import Rally
from skirmish.rules.core.shooting import Ready
from skirmish.rules.core.wounding import GetUp


def recoveries(game: Game, model: Model, attack: float) -> Iterator[Option]:
    """`attack` is what it could do once on its feet."""
    size = worth(game, model)
    if not model.standing:
        for get_up in legal(game, model, GetUp):
            then = 0.25 * size if model.stance is Stance.FACE_DOWN else attack
            yield Option(get_up, 0.22 * size, f"{model.name} is no use on the ground.", then)
    if model.marks:
        for rally in legal(game, model, Rally):
            yield Option(rally, 0.07 * size, f"{model.name} can do nothing else.", 0.05 * size)
        for beat in legal(game, model, BeatFlames):
            yield Option(beat, 0.3 * size, f"{model.name} is burning.", 0.15 * size)
    for aid in legal_for(game, model, Purpose.FIRST_AID):
        patient = game.models[aid.subject or model.id]
        urgency = 0.15 + 0.35 / (1 + game.hooks.health(game, patient).now)
        yield Option(aid, urgency * worth(game, patient), f"{patient.name} is bleeding.", 0.5 * attack)
    if model.standing:
        for ready in legal(game, model, Ready):
            yield Option(ready, 0.2, f"{model.name} needs a gun that works.", 0.15)
        yield from _taking_in_hand(game, model)


def _taking_in_hand(game: Game, model: Model) -> Iterator[Option]:
    is_unarmed = not ready_gun(game, model)
    wants_a_camera = chosen_victory(game, model.side).wants_tokens
    if not (is_unarmed or wants_a_camera):
        return
    for take in legal_for(game, model, Purpose.TAKE_IN_HAND):
        assert isinstance(take, ItemAction)
        item = game.items[take.item]
        put_away = [game.items[each] for each in take.puts_away]
        if any(each.lit for each in put_away):
            continue
        if item.has("camera") and wants_a_camera:
            yield Option(take, 1.0, "The camera must not be left behind.")
        is_gun = item.gear.weapon and item.gear.weapon.range and not item.fault
        if is_unarmed and is_gun and not any(each.has("camera") or each.fault for each in put_away):
            yield Option(take, 0.15, f"{model.name} needs a gun.", 0.1)
