"""Moving too far in the dark."""

import math

from skirmish.engine.dice import Check
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Lit
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.changes import set_stance
from skirmish.rules.core.checks import dexterity, roll_check
from skirmish.rules.core.marks import SENTRY

STUMBLE = "Stumble"
INCHES = "inches in the dark"


def _is_in_the_dark(model: Model, before: Lit, after: Lit) -> bool:
    return not (before.felt and after.felt) and not model.has("darkvision") and SENTRY not in model.marks


def inches_counted(model: Model, journey: Journey) -> float:
    """Towards a stumble test: none if it starts and ends lit, or the model has darkvision."""
    return journey.inches if _is_in_the_dark(model, journey.before, journey.after) else 0.0


def safe_inches(game: Game, model: Model, before: Lit, after: Lit) -> float:
    """How much farther the model can go this turn without a test, between two such spots."""
    tally = game.state.turn.tally
    ranges = game.hooks.optics.effective_ranges
    if not _is_in_the_dark(model, before, after) or (model.id, STUMBLE) in tally:
        return math.inf
    return min(ranges[before.level], ranges[after.level]) + SLACK - tally.get((model.id, INCHES), 0)


def risk(game: Game, model: Model, journey: Journey) -> Check | None:
    """The stumble test, if this move takes the model too far in the dark for one turn."""
    too_far = journey.inches > safe_inches(game, model, journey.before, journey.after)
    return dexterity(game, model, STUMBLE) if too_far else None


def stumble(game: Game, model: Model, journey: Journey) -> None:
    """After a move, count its inches and roll any test. A failure is a fall; on a 1, face-down."""
    tally = game.state.turn.tally
    check = risk(game, model, journey)
    tally[model.id, INCHES] = tally.get((model.id, INCHES), 0) + inches_counted(model, journey)
    if check and model.standing:
        tally[model.id, STUMBLE] = 1
        face = roll_check(game, model, check, say("{} stays upright.", model), say("{} trips in the dark.", model))
        if face < check.need:
            stance = Stance.FACE_DOWN if face == 1 else Stance.FACE_UP
            set_stance(game, model, stance, say("{} falls {}.", model, stance))
