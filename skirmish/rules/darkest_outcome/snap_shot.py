"""Enough light is time to fire before an enemy closes."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from skirmish.engine.attacks import Attack
from skirmish.engine.events import Acted, Shot
from skirmish.engine.game import Game
from skirmish.engine.hooks import Interruption
from skirmish.engine.light import Level, Lit
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK, Point, cut, length
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.marks import SENTRY
from skirmish.rules.core.movement import can_stop
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.settings import CLOSE
from skirmish.rules.core.shooting import Shoot, guns
from skirmish.rules.light.survey import survey

SNAP_SHOT = "Snap shot"
STRIDE = 0.25  # inches between the spots at which a charger is looked for


@dataclass(frozen=True, slots=True)
class ChargeStopped(Acted):
    """A snap shot has put the charger down."""


def sees_it_coming(game: Game, model: Model, lit: Lit) -> bool:
    """Whether a model so lit may take a snap shot: it has light, in the deepest dark, and is not unaware."""
    return bool(lit.felt) and lit.level >= Level.UTTER_BLACKNESS and SENTRY not in model.marks


def snap_shot(game: Game, charger: Model, target: Model, path: tuple[Point, ...]) -> Interruption | None:
    """At the first spot of the charge where the target could Shoot."""
    has_fired = (target.id, SNAP_SHOT) in game.state.turn.tally
    is_armed = any(gun.held for gun in guns(game, target))
    if has_fired or not is_armed or not target.standing or shaken(target) or foes_in_contact(game, target):
        return None
    if survey(game).lit(target).level < Level.UTTER_BLACKNESS:
        return None
    table = game.copy()
    shoot = Shoot(target.id, charger.id)
    runner, shooter = table.models[charger.id], table.models[target.id]
    for inches in np.arange(0, length(path) - SLACK, STRIDE).tolist():
        runner.at = cut(path, inches)[-1]
        has_room = not inches or can_stop(game, charger, np.array([runner.at]))[0]
        if not has_room or shooter.distance(runner) > game[CLOSE] + SLACK:
            continue
        if sees_it_coming(table, shooter, survey(table).lit(shooter)) and not shoot.refusal(table):
            attack = shoot.attack(table)
            return Interruption(SNAP_SHOT, inches, attack, partial(_fire, shoot, attack))
    return None


def _fire(shoot: Shoot, attack: Attack, game: Game) -> None:
    model, charger = game.models[shoot.model], game.models[shoot.target]
    game.state.turn.tally[model.id, SNAP_SHOT] = 1
    text = say("{} has light enough for a snap shot at {}.", model, charger)
    shoot.fire(game, attack, Shot(text, model.id, charger.id, is_snap=True))
    if not charger.standing:
        game.tell(ChargeStopped("", charger.id))
