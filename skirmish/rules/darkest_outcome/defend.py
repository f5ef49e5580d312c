"""Defend: a save in fights, until the model is next nominated."""

from dataclasses import dataclass

from skirmish.engine.actions import PlainAction
from skirmish.engine.attacks import Fighter, Step
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose, Verb
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.checks import flat
from skirmish.rules.darkest_outcome.settings import DEFEND_SAVE
from skirmish.rules.module import Scene

DEFENDING = "defending"


@dataclass(frozen=True)
class Defend(PlainAction):
    """A save in fights, until the model is next nominated."""

    verb = Verb("Defend", "D", "shield", "A save in fights, until it is next nominated.", place=42)
    purpose = Purpose.GUARD
    leaves_mark = DEFENDING

    def refusal(self, game: Game) -> str | None:
        is_guarding = DEFENDING in game.models[self.model].marks and self.model in game.state.turn.actions_left
        return f"{game.models[self.model].name} is already defending." if is_guarding else None

    def perform(self, game: Game) -> None:
        mark(game, game.models[self.model], DEFENDING, say("{} defends.", game.models[self.model]))


def parry(game: Game, model: Model, foe: Model, fighter: Fighter) -> Fighter:
    """The model's side of a fight, with the foe's Defend save added to its blow."""
    save = Step(flat(game, foe, "Defend", game[DEFEND_SAVE]), is_save=True)
    return fighter._replace(blow=fighter.blow._replace(steps=(*fighter.blow.steps, save)))


def lower_guard(game: Game, model: Model) -> None:
    """A model stops defending when it is nominated."""
    unmark(game, model, DEFENDING)


def at_an_abilitys_word(scene: Scene) -> None:
    """The phrase 'defend', which takes no action."""
    Defend(scene.model.id).perform(scene.game)
