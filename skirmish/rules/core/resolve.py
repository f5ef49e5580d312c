"""Resolve: horror, and rallying from it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from skirmish.engine.actions import PlainAction
from skirmish.engine.dice import Check
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import Words, say
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core import checks, verbs
from skirmish.rules.core.changes import mark, set_stance, unmark
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.movement import Move, as_far_as, reachable, route_to, travel
from skirmish.rules.core.settings import CLOSE, FRENZY_ON, REVULSION_ON, STUPOR_ON
from skirmish.rules.light.survey import survey

RESOLVE = "Resolve"
RALLY = "Rally"
CATATONIA, STUPOR, REVULSION, FRENZY = HORRORS = "catatonia", "stupor", "revulsion", "frenzy"
ESCAPES = np.array(
    [(math.cos(a) * k / 5, math.sin(a) * k / 5) for k in range(1, 6) for a in np.arange(24) * math.tau / 24]
)


def shaken(model: Model) -> str | None:
    """The horror that has hold of the model, if any has."""
    return next((mark for mark in model.marks if mark in HORRORS), None) if model.marks else None


def can_be_shaken(model: Model) -> bool:
    """Not if it is fearless, shaken already, or off the table."""
    return model.on_table and not model.has("fearless") and not shaken(model)


def keeps_nerve(game: Game, model: Model, at_what: Words, flees_from: Model | None) -> bool:
    """Test Resolve, and on a failure roll for horror. With nobody to flee from, it stays put."""
    if not can_be_shaken(model):
        return True
    check = checks.resolve(game, model, RESOLVE)
    texts = say("{} holds firm {}.", model, at_what), say("{} breaks {}.", model, at_what)
    if checks.passes(game, model, check, *texts):
        return True
    (face,) = game.roll("Horror", model)
    table = (FRENZY_ON, FRENZY), (REVULSION_ON, REVULSION), (STUPOR_ON, STUPOR)
    horror = next((horror for on, horror in table if face >= game[on]), CATATONIA)
    working = "1 is catatonia; " + ", ".join(f"{horror} from {game[on]}" for on, horror in reversed(table))
    game.tell(Rolled(say("{} is seized by {}.", model, horror), model.id, "Horror", (face,), working))
    mark(game, model, horror)
    if horror == CATATONIA:
        set_stance(game, model, Stance.FACE_DOWN, say("{} falls face-down.", model))
    elif horror == REVULSION and flees_from and model.standing:
        _flee(game, model, flees_from)
    return False


def _flee(game: Game, model: Model, terror: Model) -> None:
    if spot := farthest_from(game, model, terror.at):
        _run(game, model, spot, "flees")


def farthest_from(game: Game, model: Model, point: Point) -> Point | None:
    """Where one Move would take it farthest from the point. None if it is cornered."""
    spots = model.at + ESCAPES * model.profile.move
    gain = np.hypot(*(spots - point).T) - math.dist(model.at, point)
    gain[reachable(game, model, spots, model.profile.move) == math.inf] = 0
    x, y = spots[gain.argmax()].tolist()
    return (x, y) if gain.max() > 0 else None


def _run(game: Game, model: Model, spot: Point, verb: str) -> None:
    if route := Move(model.id, spot).route(game, model.profile.move):
        travel(game, model, route.path, verb)


def dares_charge(game: Game, model: Model, target: Model) -> bool:
    """Whether the charge goes ahead. Against something hideous, that takes a Resolve test."""
    return not target.has("hideous") or keeps_nerve(game, model, say("at the sight of {}", target), None)


def risk_of_balking(game: Game, model: Model, target: Model) -> Check | None:
    """The test that `dares_charge` would roll."""
    return checks.resolve(game, model, RESOLVE) if target.has("hideous") and can_be_shaken(model) else None


def face_charge(game: Game, charger: Model, target: Model) -> None:
    """A model tests Resolve when something hideous charges it."""
    if charger.has("hideous"):
        keeps_nerve(game, target, say("as {} closes", charger), charger)


def witness(game: Game, fallen: Model) -> Callable[[], None]:
    """For a model being removed: what to call afterwards, to test the Close friends who saw it."""
    near = [friend for friend in game.state.friends(fallen) if friend.distance(fallen) <= game[CLOSE] + SLACK]
    witnesses = [each for each in near if each.stance is not Stance.FACE_DOWN and survey(game).sees(each, fallen)]

    def react() -> None:
        for friend in witnesses:
            keeps_nerve(game, friend, say("on seeing {} fall", fallen), game.state.nearest_enemy(friend))

    return react


def rage_and_rally(game: Game) -> None:
    """As a side's turn starts, each model in a frenzy rushes the enemy, and each shaken one rolls to Rally."""
    for model in game.state.on_table(game.state.turn.side):
        if FRENZY in model.marks and model.standing and not foes_in_contact(game, model):
            _rage(game, model)
        if model.on_table and shaken(model):
            Rally(model.id).perform(game)


def _rage(game: Game, model: Model) -> None:
    if not (enemy := game.state.nearest_enemy(model)):
        return
    charge = Charge(model.id, enemy.id)
    if not charge.refusal(game):
        charge.perform(game)
    elif (route := route_to(game, model, enemy)) and (spot := as_far_as(game, model, route, model.profile.move)):
        _run(game, model, spot, "rushes on in a frenzy,")


@dataclass(frozen=True)
class Rally(PlainAction):
    """Test Resolve, to be shaken no longer."""

    while_fallen: ClassVar[bool] = True
    while_shaken: ClassVar[bool] = True

    verb = verbs.RECOVER
    purpose = Purpose.CORE

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        return None if shaken(model) else f"{model.name} has not lost its nerve."

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        horror = shaken(model) or ""
        check = checks.resolve(game, model, RALLY)
        if checks.passes(game, model, check, say("{} rallies.", model), say("{} is still in {}.", model, horror)):
            unmark(game, model, horror)
