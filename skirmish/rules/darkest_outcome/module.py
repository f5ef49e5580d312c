"""Attaches `darkest-outcome` to the hooks."""

from skirmish.engine.hooks import Hooks
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.rules.darkest_outcome import burning_oil, deep_dark, defend, flames, hands, settings, snap_shot, sneak
from skirmish.rules.darkest_outcome.blunderbuss import Blast
from skirmish.rules.darkest_outcome.coverage import COVERAGE
from skirmish.rules.darkest_outcome.reference import reference
from skirmish.rules.darkest_outcome.throwing import Throw
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.module import Module, Phrase


def install(hooks: Hooks, scenario: Scenario) -> None:
    """Bring in total darkness, places at a light, and all that the deep dark does."""
    counts_as = (*hooks.optics.counts_as[: Level.TOTAL_DARKNESS], int(Level.TOTAL_DARKNESS))
    hooks.optics = hooks.optics._replace(
        counts_as=counts_as, places=True, halo_needs_place=scenario[settings.HALO_NEEDS_PLACE], lit_see_close=True
    )
    hooks.modifiers.append(deep_dark.modifiers)
    hooks.forbids.append(deep_dark.no_close_work)
    hooks.injured.append(deep_dark.dread)
    hooks.fighters += [deep_dark.fight_blind, deep_dark.parry_by_sight]
    hooks.nominated.append(defend.lower_guard)
    hooks.before_action.append(sneak.break_cover)
    hooks.moved.append(sneak.step_out)
    hooks.settles.append(sneak.caught_in_light)
    hooks.set_up.append(hands.fill_hands)
    hooks.before_action.append(flames.lose_the_spark)
    hooks.move_risks.append(burning_oil.risk)
    hooks.moved.append(burning_oil.enter)
    if scenario[settings.SHOOT_FROM_DARKNESS] != "true":
        hooks.stops_shot.append(deep_dark.no_shooting)
    if scenario[settings.SNAP_SHOT]:
        hooks.meets_charge = snap_shot.snap_shot
        hooks.sees_charge = snap_shot.sees_it_coming


ACTIONS = (
    hands.Take, hands.SetDown, hands.Pass, Throw, flames.Light, flames.Strike, flames.Douse, flames.Crack,
    defend.Defend, sneak.Sneak, Weird, Blast,
)  # fmt: skip
DARKEST_OUTCOME = Module(
    "darkest-outcome",
    title="In the dark",
    actions=ACTIONS,
    settings=settings_in(vars(settings)),
    install=install,
    phrases={"defend": Phrase("defend", defend.at_an_abilitys_word)},
    coverage=COVERAGE,
    reference=reference,
)
