"""The actions that use an ability."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.abilities.book import affected, book_of, in_reach, targets, why_not
from skirmish.rules.abilities.meaning import Meaning, meanings_of
from skirmish.rules.abilities.setting_off import set_off
from skirmish.rules.abilities.triggers import AT_WILL, USED
from skirmish.rules.core.shooting import out_of_sight


@dataclass(frozen=True)
class Invoke(ModelAction):
    """Use an ability."""

    ability: str
    target: str | None = None

    when: ClassVar[str] = USED

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        for meaning in book_of(game.scenario).meanings(game, model).get(cls.when, ()):
            yield from (
                cls(model.id, meaning.ability.name, each.id if each else None) for each in targets(game, model, meaning)
            )

    def meaning(self, game: Game) -> Meaning:
        return next(
            each for each in meanings_of(game.scenario.armoury.abilities[self.ability]) if each.when == self.when
        )

    def label(self, game: Game) -> str:
        title = game.scenario.armoury.abilities[self.ability].title + " (no action)" * (not self.cost)
        return f"{title}: {game.models[self.target].name}" if self.target else title

    def refusal(self, game: Game) -> str | None:
        model, target = game.models[self.model], game.models.get(self.target or "")
        if self not in self.options(game, model):
            return f"{model.name} has no such ability to use, or not on that target."
        if reason := why_not(game, model, target, meaning := self.meaning(game)):
            return reason
        if not (in_reach(game, model, target, meaning.within) if target else affected(game, model, None, meaning)):
            return f"{meaning.ability.title} is for {meaning.ability.affects}, with no wall between."
        return out_of_sight(game, model, target) if target and target.side != model.side else None

    def perform(self, game: Game) -> None:
        set_off(game, game.models[self.model], game.models.get(self.target or ""), self.meaning(game))


@dataclass(frozen=True)
class InvokeAtWill(Invoke):
    """Use one that takes no action."""

    cost: ClassVar[int] = 0
    when: ClassVar[str] = AT_WILL
