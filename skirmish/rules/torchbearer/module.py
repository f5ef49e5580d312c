"""Attaches `torchbearer` to the hooks. Nearly all of it is abilities, which come with its armoury."""

from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.rules.coverage import TWO_DICE_FOR_ONE
from skirmish.rules.module import Measure, Module
from skirmish.rules.torchbearer import conditions, settings


def install(hooks: Hooks, scenario: Scenario) -> None:
    """Brightness comes to matter, and wounds and horrors give heroes conditions."""
    hooks.minds_brightness = True
    hooks.reacts.append(conditions.take_it_hard)


def reference(game: Game, measure: Measure) -> list[str]:
    """Dice pools, tests and conditions, in short for a printed sheet."""
    return [
        "+1D is one more die to keep the best of, and -1D one fewer, or the worst of one more. +1s is +1. An attack "
        "is a shot or a fight; a feint is an attack from the dark or on a charge; a manoeuvre is any other Dexterity "
        "test.",
        f"To test a skill, roll that many dice: it passes if as many as the Ob show {game[settings.SUCCESS_ON]}+.",
        "A hero who takes a wound is injured, and one who fails Resolve is afraid, or in a frenzy angry. Conditions "
        f"come in the order {', '.join(conditions.ORDER)}.",
        "With +1 light a model sees and suffers as if the light were a grade better, but is seen as before.",
    ]


TORCHBEARER = Module(
    "torchbearer",
    settings=settings_in(vars(settings)),
    install=install,
    coverage=(TWO_DICE_FOR_ONE,),
    reference=reference,
)
