"""Attaches `grit` to the hooks."""

from functools import partial

from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.rules.coverage import TWO_DICE_FOR_ONE, gaining, rolling
from skirmish.rules.grit import bleeding, injuries, points, settings
from skirmish.rules.module import Measure, Module

SEVERITIES = points.TABLES["severities"]
_OF_SEVERITIES = {row["condition"]: row["meaning"] for row in SEVERITIES if "condition" in row}
CONDITIONS = _OF_SEVERITIES | points.TABLES["conditions"]
COVERAGE = (
    rolling(injuries.DAMAGE, "wounds that cost Grit"),
    gaining(injuries.BLEEDING, "bleeding wounds"),
    gaining(injuries.DYING, "mortal wounds"),
    gaining(injuries.ARM, "arms"),
    gaining(injuries.LEG, "legs"),
    gaining(injuries.PASSED_OUT, "models that bled until they fell"),
    TWO_DICE_FOR_ONE,
)


def install(hooks: Hooks, scenario: Scenario) -> None:
    """Grit takes over wounding, health and healing from the core rules."""
    hooks.wound = injuries.take_wound
    hooks.toughness = points.Grit.of
    hooks.health = points.grit_left
    hooks.asks_players = True
    hooks.heal = points.regain_grit
    hooks.keeps_down |= {injuries.DYING, injuries.PASSED_OUT}
    hooks.set_up.append(points.fill_grit)
    hooks.profiles.append(partial(injuries.crippled, scenario[settings.CRAWL]))
    hooks.loses_action.append(injuries.is_reeling)
    hooks.nominated += [injuries.steady, bleeding.hasten]
    hooks.forbids.insert(0, bleeding.too_hurt)
    hooks.turn_starts.append(bleeding.bleed)
    hooks.settles.insert(0, bleeding.let_die)


def reference(game: Game, measure: Measure) -> list[str]:
    """Damage and the six severities, in short for a printed sheet."""
    return [
        "An unsaved wound rolls damage in place of injury: the worst of 3 d6 for a weapon of damage 0, the worst of 2 "
        "for 1, one die for 2, the best of 2 for 3, and of 3 for more. Lose half that in Grit, rounded up. Spend more, "
        "a step of severity each, until as much is spent as the damage.",
        f"Severity, with all below it: 1 lose an action; 2 a flesh wound; 3 lose 1 Grit every {game[settings.MINUTE]} "
        f"rounds until bandaged (an action), then pass out; 4 on {game[settings.LEG_ON]}+ half Move, else an arm drops "
        f"what it holds; 5 only crawl, and die in d{game[settings.DYING_DIE]} minutes of {game[settings.MINUTE]} "
        "rounds, one sooner for each nomination; 6 dead.",
    ]


GRIT_MODULE = Module(
    "grit",
    actions=(bleeding.Bandage,),
    settings=settings_in(vars(settings)),
    install=install,
    conditions=CONDITIONS,
    numbered_conditions=(injuries.DYING,),
    counts=(points.GRIT,),
    coverage=COVERAGE,
    reference=reference,
)
