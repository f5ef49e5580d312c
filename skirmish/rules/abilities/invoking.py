"""The actions that use an ability."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Self

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview, Remark, Tone, percent, title
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose, Verb
from skirmish.rules.abilities.book import affected, book_of, in_play, in_reach, targets, why_not
from skirmish.rules.abilities.meaning import Meaning, meanings_of
from skirmish.rules.abilities.setting_off import pool_for, set_off
from skirmish.rules.abilities.triggers import AT_WILL, USED
from skirmish.rules.core.shooting import out_of_sight


@dataclass(frozen=True)
class Invoke(ModelAction):
    """Use an ability."""

    ability: str
    target: str | None = None

    when: ClassVar[str] = USED

    verb = Verb(
        "Ability", "I", "sun-spear", "Use one of its own abilities.", "It has none to use.", place=48, opens_a_list=True
    )
    purpose = Purpose.ABILITY

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        for meaning in book_of(game.scenario).meanings(game, model).get(cls.when, ()):
            for target in targets(game, model, meaning):
                yield cls(model.id, meaning.ability.name, target.id if target else None)

    def meaning(self, game: Game) -> Meaning:
        """The part of the ability that this action sets off."""
        return next(
            each for each in meanings_of(game.scenario.armoury.abilities[self.ability]) if each.when == self.when
        )

    def label(self, game: Game) -> str:
        title = game.scenario.armoury.abilities[self.ability].title
        if not self.cost:
            title += " (no action)"
        return f"{title}: {game.models[self.target].name}" if self.target else title

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        target = game.models.get(self.target or "")
        if self not in self.options(game, model):
            return f"{model.name} has no such ability to use, or not on that target."
        meaning = self.meaning(game)
        if reason := why_not(game, model, target, meaning):
            return reason
        if not (in_reach(game, model, target, meaning.within) if target else affected(game, model, None, meaning)):
            return f"{meaning.ability.title} is for {meaning.ability.affects}, with no wall between."
        return out_of_sight(game, model, target) if target and target.opposes(model) else None

    def perform(self, game: Game) -> None:
        set_off(game, game.models[self.model], game.models.get(self.target or ""), self.meaning(game))

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        return any(meaning.when == cls.when for ability in in_play(scenario) for meaning in meanings_of(ability))

    @property
    def subject(self) -> str | None:
        return self.target

    def preview(self, game: Game) -> Preview:
        model = game.models[self.model]
        meaning = self.meaning(game)
        lines = [title(self.label(game)), *map(Remark, game.scenario.armoury.explained(meaning.ability.sentence))]
        if test := meaning.test:
            pool = pool_for(game, model, test.skill)
            obstacle = test.obstacle(game, affected(game, model, game.models.get(self.target or ""), meaning)[0])
            passes = percent(Fraction(pool.chance(game, obstacle)))
            lines.append(Remark(f"{pool.working}, at Ob {obstacle}", Tone.GOOD, passes))
        return Preview(lines, self)


@dataclass(frozen=True)
class InvokeAtWill(Invoke):
    """Use one that takes no action."""

    cost: ClassVar[int] = 0
    when: ClassVar[str] = AT_WILL
