"""Sneak: a half Move that may leave a model hidden beyond Close."""

from dataclasses import dataclass

from skirmish.engine.actions import ModelAction
from skirmish.engine.dice import Check
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.outcomes import Possibility
from skirmish.engine.previews import Preview, Remark, Tone
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.engine.verbs import AimedAt, Purpose, Verb
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.checks import chance_of_passing, dexterity, passes
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.movement import Move
from skirmish.rules.core.odds import chance
from skirmish.rules.darkest_outcome.settings import SNEAK_SHARE
from skirmish.rules.light.survey import SNEAKING, survey

SNEAK = "Sneak"


@dataclass(frozen=True)
class Sneak(Move):
    """A half Move that may leave the model hidden beyond Close."""

    verb = Verb(
        "Sneak",
        "K",
        "semi-closed-eye",
        "A half Move. On a Dexterity test, it is hidden beyond Close until lit.",
        place=12,
    )
    purpose = Purpose.HIDE
    leaves_mark = SNEAKING

    def allowance(self, game: Game) -> float:
        return super().allowance(game) * game[SNEAK_SHARE]

    def hindrance(self, game: Game) -> str | None:
        model = game.models[self.model]
        return f"{model.name} is in a fight." if foes_in_contact(game, model) else None

    def check(self, game: Game) -> Check:
        """The Dexterity test to hide, which is rolled after the move."""
        return dexterity(game, game.models[self.model], SNEAK)

    def perform(self, game: Game) -> None:
        super().perform(game)
        model = game.models[self.model]
        texts = say("{} melts into the dark.", model), say("{} is heard.", model)
        if model.standing and survey(game).can_hide(model) and passes(game, model, self.check(game), *texts):
            mark(game, model, SNEAKING)

    def outcomes(self, game: Game) -> list[Possibility]:
        after = game.view()
        model = after.models[self.model]
        model.at = self.to
        if not survey(after).can_hide(model):
            return []
        hides = chance(self.check(after))
        model.marks[SNEAKING] = 1
        return [Possibility(hides, after)]

    def preview(self, game: Game) -> Preview:
        found = super().preview(game)
        assert found.after
        if survey(found.after).can_hide(game.models[self.model]):
            found.lines.append(chance_of_passing(self.check(found.after), "Hides"))
        else:
            found.lines.append(Remark("Too lit to hide", Tone.BAD))
        return found


def break_cover(game: Game, model: Model, action: ModelAction) -> None:
    """An action aimed at an enemy or a point, such as a shot or a throw, ends its sneaking."""
    if action.aimed_at in (AimedAt.ENEMY, AimedAt.POINT):
        unmark(game, model, SNEAKING)


def step_out(game: Game, model: Model, journey: Journey) -> None:
    """Any move ends its sneaking. After a Sneak, it then tests to hide again."""
    unmark(game, model, SNEAKING)


def caught_in_light(game: Game) -> None:
    """A sneaking model is found out once it is too well lit, or in a fight."""
    for model in game.state.on_table():
        if SNEAKING in model.marks and (not survey(game).can_hide(model) or foes_in_contact(game, model)):
            unmark(game, model, SNEAKING, say("{} is found out.", model))
