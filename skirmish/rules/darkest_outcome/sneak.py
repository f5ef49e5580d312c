"""Sneak: a half Move that may leave a model hidden beyond Close."""

from dataclasses import dataclass

from skirmish.engine.actions import EnemyAction, ModelAction
from skirmish.engine.dice import Check
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.state import Model
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.checks import dexterity, passes
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.movement import Move
from skirmish.rules.darkest_outcome.blunderbuss import Blast
from skirmish.rules.darkest_outcome.settings import SNEAK_SHARE
from skirmish.rules.darkest_outcome.throwing import Throw
from skirmish.rules.light.survey import SNEAKING, survey

SNEAK = "Sneak"


@dataclass(frozen=True)
class Sneak(Move):
    def allowance(self, game: Game) -> float:
        return super().allowance(game) * game[SNEAK_SHARE]

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        return f"{model.name} is in a fight." if foes_in_contact(game, model) else super().refusal(game)

    def check(self, game: Game) -> Check:
        return dexterity(game, game.models[self.model], SNEAK)

    def perform(self, game: Game) -> None:
        super().perform(game)
        model = game.models[self.model]
        texts = f"{model.name} melts into the dark.", f"{model.name} is heard."
        if model.standing and survey(game).can_hide(model) and passes(game, model, self.check(game), *texts):
            mark(game, model, SNEAKING)


def break_cover(game: Game, model: Model, action: ModelAction) -> None:
    if isinstance(action, EnemyAction | Blast | Throw):
        unmark(game, model, SNEAKING)


def step_out(game: Game, model: Model, journey: Journey) -> None:
    unmark(game, model, SNEAKING)


def caught_in_light(game: Game) -> None:
    for model in game.state.on_table():
        if SNEAKING in model.marks and (not survey(game).can_hide(model) or foes_in_contact(game, model)):
            unmark(game, model, SNEAKING, f"{model.name} is found out.")
