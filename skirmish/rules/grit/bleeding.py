"""What time does to the wounded: bleeding, passing out and dying; and the bandage."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import verbs
from skirmish.rules.core.changes import mark, set_count, set_stance, unmark
from skirmish.rules.core.contact import can_reach, foes_in_contact
from skirmish.rules.core.movement import Move
from skirmish.rules.core.wounding import remove
from skirmish.rules.grit.injuries import BLEEDING, DYING, PASSED_OUT
from skirmish.rules.grit.points import GRIT
from skirmish.rules.grit.settings import MINUTE


def bleed(game: Game) -> None:
    """The mark counts its side's turns, from 1."""
    for model in game.state.on_table(game.state.turn.side):
        if DYING in model.marks:
            model.marks[DYING] = max(0, model.marks[DYING] - 1)
        if BLEEDING not in model.marks or PASSED_OUT in model.marks:
            continue
        is_a_minute = model.marks[BLEEDING] >= game[MINUTE]
        model.marks[BLEEDING] = model.marks[BLEEDING] % game[MINUTE] + 1
        if is_a_minute and (grit := model.counts[GRIT]):
            set_count(game, model, GRIT, grit - 1, say("{} bleeds, and has {} Grit left.", model, grit - 1))
        elif is_a_minute:
            mark(game, model, PASSED_OUT)
            set_stance(game, model, Stance.FACE_DOWN, say("{} passes out.", model))


def hasten(game: Game, model: Model) -> None:
    """Being nominated takes a minute off a dying model's life."""
    if DYING in model.marks:
        model.marks[DYING] = max(0, model.marks[DYING] - game[MINUTE])


def let_die(game: Game) -> None:
    """Remove each dying model whose time has run out."""
    for model in game.state.on_table():
        if model.marks.get(DYING) == 0:
            remove(game, model, say("{} dies of the wound.", model))


def too_hurt(game: Game, model: Model, action: ModelAction) -> str | None:
    """Why one that has passed out, or is dying, cannot take the action."""
    if PASSED_OUT in model.marks:
        return f"{model.name} has passed out."
    if DYING in model.marks and type(action) is not Move:
        return f"{model.name} is dying, and can only crawl."
    return None


@dataclass(frozen=True)
class Bandage(ModelAction):
    """Stop the bleeding of the model itself, or of a friend within reach."""

    patient: str
    while_fallen: ClassVar[bool] = True

    verb = verbs.RECOVER
    purpose = Purpose.FIRST_AID

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        hurt = (other for other in game.state.on_table(model.side) if BLEEDING in other.marks)
        return (
            cls(model.id, each.id) for each in hurt if each is model or can_reach(game, model, each.at, each.radius)
        )

    def label(self, game: Game) -> str:
        return f"Bandage {game.models[self.patient].name}"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if self not in self.options(game, model):
            return f"That is not a bleeding friend within {model.name}'s reach."
        return f"{model.name} is in a fight." if foes_in_contact(game, model) else None

    def perform(self, game: Game) -> None:
        patient = game.models[self.patient]
        whose = "a wound" if self.patient == self.model else patient
        unmark(game, patient, BLEEDING, say("{} bandages {}.", game.models[self.model], whose))
        unmark(game, patient, PASSED_OUT, say("{} comes round.", patient))

    @property
    def subject(self) -> str:
        return self.patient
