"""Attaches `grit` to the hooks."""

from functools import partial

from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.rules.grit import bleeding, injuries, points, settings
from skirmish.rules.module import Module

SEVERITIES = points.TABLES["severities"]
CONDITIONS = {row["condition"]: row["meaning"] for row in SEVERITIES if "condition" in row} | points.TABLES[
    "conditions"
]
COVERAGE = {
    injuries.DAMAGE: "wounds that cost Grit",
    injuries.BLEEDING: "bleeding wounds",
    injuries.DYING: "mortal wounds",
}
COVERAGE |= {injuries.ARM: "arms", injuries.LEG: "legs", injuries.PASSED_OUT: "models that bled until they fell"}


def install(hooks: Hooks, scenario: Scenario) -> None:
    hooks.wound, hooks.toughness, hooks.gauges[0] = injuries.take_wound, points.Grit.of, points.grit_left
    hooks.asks_players = True
    hooks.actions.append(bleeding.Bandage)
    hooks.set_up.append(points.fill_grit)
    hooks.profiles.append(partial(injuries.crippled, scenario[settings.CRAWL]))
    hooks.loses_action.append(injuries.is_reeling)
    hooks.nominated += [injuries.steady, bleeding.hasten]
    hooks.forbids.insert(0, bleeding.too_hurt)
    hooks.turn_starts.append(bleeding.bleed)
    hooks.settles.insert(0, bleeding.let_die)


def reference(game: Game) -> list[str]:
    return [
        "An unsaved wound rolls damage in place of injury: the worst of 3 d6 for a weapon of damage 0, the worst of 2 "
        "for 1, one die for 2, the best of 2 for 3, and of 3 for more. Lose half that in Grit, rounded up. Spend more, "
        "a step of severity each, until as much is spent as the damage.",
        f"Severity, with all below it: 1 lose an action; 2 a flesh wound; 3 lose 1 Grit every {game[settings.MINUTE]} "
        f"rounds until bandaged (an action), then pass out; 4 on {game[settings.LEG_ON]}+ half Move, else an arm drops "
        f"what it holds; 5 only crawl, and die in d{game[settings.DYING_DIE]} minutes of {game[settings.MINUTE]} "
        "rounds, one sooner for each nomination; 6 dead.",
    ]


GRIT_MODULE = Module("grit", settings_in(vars(settings)), install, CONDITIONS, (points.GRIT,), COVERAGE, reference)
