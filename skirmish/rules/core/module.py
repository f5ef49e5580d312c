"""Attaches the core game to the hooks."""

import math

from skirmish.engine.hooks import Hooks
from skirmish.engine.light import Optics
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.geometry.relief import Statures
from skirmish.rules.core import (
    aims,
    arrivals,
    burdens,
    fighting,
    fire,
    marks,
    nightfall,
    nomination,
    objectives,
    resolve,
    rout,
    settings,
    victory,
)
from skirmish.rules.core.beams import Shine
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.climbing import Climb
from skirmish.rules.core.coverage import COVERAGE
from skirmish.rules.core.doors import ForceDoor, UseDoor, find_secret_doors
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.movement import Move
from skirmish.rules.core.reference import reference
from skirmish.rules.core.shooting import Aim, Ready, Shoot, empty_the_quivers
from skirmish.rules.core.wounding import TO_WOUND, GetUp, Wounds, lose_a_wound, regain_wounds, wounds_left
from skirmish.rules.module import Module


def bare_hooks(scenario: Scenario) -> Hooks:
    """Before any module has been installed, the core included."""
    near, middle, far = (scenario[s] for s in (settings.NEAR_SAVE, settings.MIDDLE_SAVE, settings.FAR_SAVE))
    hard, screen, slight = (scenario[s] for s in (settings.HARD_COVER, settings.SCREEN_COVER, settings.SLIGHT_COVER))
    optics = Optics(
        close=float(scenario[settings.CLOSE]),
        band_saves=(near, middle, far),
        cover_saves=(hard, screen, slight),
        screen_gap=float(scenario[settings.SCREEN_GAP]),
        fog=float(scenario.fog or math.inf),
        visibility=float(scenario.visibility or math.inf),
    )
    return Hooks(optics, lose_a_wound, Wounds.of, regain_wounds, wounds_left, statures_in(scenario))


def statures_in(scenario: Scenario) -> Statures:
    """As its settings have them."""
    heights = settings.MODEL_HEIGHT, settings.LIGHT_HEIGHT, settings.WOOD_DEPTH, settings.SCREEN_HEIGHT
    return Statures(*(float(scenario[each]) for each in heights))


def install(hooks: Hooks, scenario: Scenario) -> None:
    """The order within each list is the order in which things happen at the table."""
    hooks.harmful_rolls |= {TO_WOUND, fire.CATCH_FIRE}
    hooks.felling_tests.add(resolve.RESOLVE)
    hooks.set_up += [empty_the_quivers, burdens.take_up_burdens]
    hooks.begins += [burdens.scatter_objectives, arrivals.roll_for_arrivals, arrivals.order_the_deployment]
    hooks.forbids.append(nomination.out_of_turn)
    hooks.before_action.append(nomination.spend)
    hooks.after_action.append(nomination.end_when_spent)
    hooks.turn_starts += [nightfall.change_light, arrivals.reinforce, fire.burn, resolve.rage_and_rally]
    hooks.turn_opens.append(fighting.fight_on)
    hooks.turn_ends += [nightfall.burn_down, victory.score_the_round, victory.roll_for_the_end]
    hooks.settles.append(nightfall.tell_grades)
    hooks.judges += [victory.judge_objectives, victory.judge_events, victory.judge_defeat, victory.judge_round_limit]
    hooks.dares_charge.append(resolve.dares_charge)
    hooks.charge_risks.append(resolve.risk_of_balking)
    hooks.charged.append(resolve.face_charge)
    hooks.hit.append(fire.catch_from_hit)
    hooks.removing += [burdens.let_fall, resolve.witness]
    _install_what_is_wanted(hooks, scenario)


def _install_what_is_wanted(hooks: Hooks, scenario: Scenario) -> None:
    """Most games have none of these, and are the quicker for it."""
    if scenario[settings.ACTIVATION] == nomination.ALTERNATING:
        hooks.hands_on.append(nomination.hand_on)
    if len(scenario.players) < len(scenario.sides):
        hooks.judges.insert(-1, victory.judge_a_lost_cause)
    if len(scenario.players) > 2:
        hooks.turn_opens.append(nomination.pass_if_gone)
    if scenario[settings.ROUT]:
        hooks.turn_starts.insert(hooks.turn_starts.index(fire.burn), rout.roll_to_rout)
    if any(piece.secret for piece in scenario.terrain):
        hooks.settles.append(find_secret_doors)
    if any(objective.bearer for objective in scenario.objectives):
        hooks.profiles.append(burdens.slowed)
        hooks.stops_shot.append(burdens.hands_are_full)
        hooks.settles.insert(0, burdens.drop_on_falling)
    if any(aim.then for side in scenario.sides for aim in side.aims):
        hooks.settles.append(aims.take_steps)


ACTIONS = (
    Move, Charge, Shoot, Aim, Ready, fighting.Fight, GetUp, resolve.Rally, fire.BeatFlames, UseDoor,
    objectives.Search, objectives.Carry, nomination.Nominate, nomination.Advance, Escape, arrivals.Deploy,
    objectives.Work, ForceDoor, Shine, Climb,
)  # fmt: skip
CORE = Module(
    "core",
    title="The turn",
    actions=ACTIONS,
    settings=settings_in(vars(settings)),
    install=install,
    conditions={
        marks.HALF_MOVE: "What it carries halves its Move.",
        marks.CANNOT_SHOOT: "It cannot shoot while it carries an objective.",
        marks.CARRIES_NO_MORE: "It cannot pick up another objective.",
        marks.DROPS_ON_FALLING: "It drops the objective that it carries if it falls.",
    },
    coverage=COVERAGE,
    reference=reference,
)
