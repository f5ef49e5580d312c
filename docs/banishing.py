"""A house rule that needs an action of its own. Run this file as you would run `skirmish`."""

from dataclasses import dataclass

import skirmish
from skirmish import Game, say
from skirmish.__main__ import main
from skirmish.rules.core.checks import passes, resolve
from skirmish.rules.core.wounding import remove

REACH = 6  # inches


@dataclass(frozen=True)
class Banish(skirmish.EnemyAction):
    """Send one of the undead back where it came from."""

    verb = skirmish.Verb("Banish", "J", "pentacle", f'Test Resolve, to remove one of the undead within {REACH}".')

    def refusal(self, game: Game) -> str | None:
        target = game.models[self.target]
        if not target.has("undead"):
            return f"{target.name} is not undead."
        if game.models[self.model].distance(target) > REACH:
            return f"{target.name} is too far away."
        return None

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        target = game.models[self.target]
        test = resolve(game, model, "Banish")
        if passes(game, model, test, say("{} speaks the words.", model), say("{} falters.", model)):
            remove(game, target, say("{} crumbles to dust.", target))


skirmish.add_module(skirmish.Module("banishing", actions=(Banish,)))

if __name__ == "__main__":
    main()
