"""Attaches `darkest-outcome` to the hooks."""

from skirmish.engine.hooks import Hooks
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.rules.darkest_outcome import burning_oil, deep_dark, defend, flames, hands, settings, snap_shot, sneak
from skirmish.rules.darkest_outcome.blunderbuss import Blast
from skirmish.rules.darkest_outcome.throwing import Throw
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.module import Module


def install(hooks: Hooks, scenario: Scenario) -> None:
    counts_as = (*hooks.optics.counts_as[: Level.TOTAL_DARKNESS], int(Level.TOTAL_DARKNESS))
    hooks.optics = hooks.optics._replace(
        counts_as=counts_as, places=True, halo_needs_place=scenario[settings.HALO_NEEDS_PLACE], lit_see_close=True
    )
    hooks.actions += [hands.Take, hands.SetDown, hands.Pass, Throw]
    hooks.actions += [flames.Light, flames.Strike, flames.Douse, flames.Crack]
    hooks.actions += [defend.Defend, sneak.Sneak, Weird, Blast]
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
        hooks.meets_charge, hooks.sees_charge = snap_shot.snap_shot, snap_shot.sees_it_coming


DARKEST_OUTCOME = Module("darkest-outcome", settings_in(vars(settings)), install)
