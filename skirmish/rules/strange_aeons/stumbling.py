"""Moving too far in the dark."""

from skirmish.engine.dice import Check
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.changes import set_stance
from skirmish.rules.core.checks import dexterity, roll_check

STUMBLE, INCHES = "Stumble", "inches in the dark"


def _counts(model: Model, journey: Journey) -> bool:
    return not (journey.before.grade and journey.after.grade) and not model.has("darkvision")


def risk(game: Game, model: Model, journey: Journey) -> Check | None:
    tally, ranges = game.state.turn.tally, game.hooks.optics.effective_ranges
    if not _counts(model, journey) or (model.id, STUMBLE) in tally:
        return None
    effective_range = min(ranges[journey.before.level], ranges[journey.after.level])
    too_far = tally.get((model.id, INCHES), 0) + journey.inches > effective_range + SLACK
    return dexterity(game, model, STUMBLE) if too_far else None


def stumble(game: Game, model: Model, journey: Journey) -> None:
    tally, check = game.state.turn.tally, risk(game, model, journey)
    if _counts(model, journey):
        tally[model.id, INCHES] = tally.get((model.id, INCHES), 0) + journey.inches
    if check:
        tally[model.id, STUMBLE] = 1
        face = roll_check(game, model, check, f"{model.name} stays upright.", f"{model.name} trips in the dark.")
        if face < check.need:
            stance = Stance.FACE_DOWN if face == 1 else Stance.FACE_UP
            set_stance(game, model, stance, f"{model.name} falls {stance}.")
