"""Weird: a talisman that shakes an enemy, and any friend who stands too near."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from skirmish.engine.actions import EnemyAction
from skirmish.engine.dice import Check
from skirmish.engine.game import Game
from skirmish.engine.outcomes import Hazard, Possibility
from skirmish.engine.previews import Preview, Remark, title, tone_of_harm
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose, Verb
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.checks import chance_of_failing, chance_of_passing, flat, passes, resolve
from skirmish.rules.core.nomination import close_friends
from skirmish.rules.core.odds import chance
from skirmish.rules.core.resolve import RESOLVE, can_be_shaken, keeps_nerve
from skirmish.rules.core.settings import MEDIUM
from skirmish.rules.darkest_outcome.settings import WEIRD_ON
from skirmish.rules.light.survey import survey

WEIRD = "Weird"


@dataclass(frozen=True)
class Weird(EnemyAction):
    """Make an enemy, and each friend within Close, test Resolve."""

    verb = Verb(
        "Weird",
        "X",
        "pentacle",
        "An enemy, and each friend within Close, tests Resolve.",
        "It has no talisman.",
        "talisman",
        place=44,
    )
    purpose = Purpose.FRIGHTEN

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return super().options(game, model) if any(item.has("talisman") for item in game.state.held(model)) else ()

    def label(self, game: Game) -> str:
        return f"Work the Weird on {game.models[self.target].name}"

    def refusal(self, game: Game) -> str | None:
        model, target = game.models[self.model], game.models[self.target]
        if self not in self.options(game, model):
            return f"{model.name} has no talisman."
        if (model.id, WEIRD) in game.state.turn.tally:
            return "The talisman works only once a turn."
        if model.distance(target) > game[MEDIUM] + SLACK:
            return f"{target.name} is beyond Medium range."
        return None if survey(game).has_line(model, target) else f"{model.name} has no line to {target.name}."

    def check(self, game: Game) -> Check:
        """The roll for the talisman to wake."""
        return flat(game, game.models[self.model], WEIRD, game[WEIRD_ON])

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        game.state.turn.tally[model.id, WEIRD] = 1
        texts = say("{}'s talisman wakes.", model), say("{}'s talisman is still.", model)
        if passes(game, model, self.check(game), *texts):
            for name in (self.target, *close_friends(game, model)):
                keeps_nerve(game, game.models[name], "before the Weird", model)

    def outcomes(self, game: Game) -> list[Possibility]:
        near = (game.models[name] for name in (self.target, *close_friends(game, game.models[self.model])))
        frights = tuple(Hazard(each, resolve(game, each, RESOLVE)) for each in near if can_be_shaken(each))
        return [Possibility(chance(self.check(game)), game, frights=frights)]

    def preview(self, game: Game) -> Preview:
        lines = [title(self.label(game)), chance_of_passing(self.check(game), "It works")]
        for each, check in self.outcomes(game)[0].frights:
            line = chance_of_failing(check, "to break")
            lines.append(Remark(f"{each.name}: {line.words}", tone_of_harm(each, game.models[self.model]), line.figure))
        return Preview(lines, self, target=game.models[self.target])
