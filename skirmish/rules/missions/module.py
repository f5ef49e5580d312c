"""Attaches events, behaviours and stealth to the hooks, each only if the scenario has any."""

import re

from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Arrival, Scenario
from skirmish.rules.abilities.book import in_play
from skirmish.rules.abilities.meaning import meanings_of
from skirmish.rules.abilities.module import track_moves
from skirmish.rules.abilities.setting_off import rearm
from skirmish.rules.behaviours import following, playing
from skirmish.rules.behaviours.cards import BEHAVIOURS
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.core.nightfall import change_light
from skirmish.rules.coverage import testing
from skirmish.rules.missions import events
from skirmish.rules.missions.reference import reference
from skirmish.rules.missions.specialists import not_for_it
from skirmish.rules.module import Module
from skirmish.rules.stealth import risks, sentries
from skirmish.rules.stealth.alarm import is_sentry, post_sentries


def has_stealth(scenario: Scenario) -> bool:
    """Whether an alarm would mean anything: to a sentry, a sleeper, a reserve, an event, an ability or a goal."""
    for side in scenario.sides:
        if any(
            is_sentry(each, side) or ASLEEP in dict(each.marks) or each.arrives == Arrival.ALARM for each in side.models
        ):
            return True
    written = [each.meaning for each in (*scenario.events, *(in_play(scenario) if scenario.armoury.abilities else ()))]
    written += [str(aim.values().get("if")) for side in scenario.sides for aim in side.aims]
    return any(re.search(r"(?<!raises an )\balarm\b", each.casefold()) for each in written)


def is_a_mission(scenario: Scenario) -> bool:
    """Whether it has anything that this module runs."""
    plays_itself = bool(playing.behaviours_in(scenario))
    abilities = in_play(scenario) if scenario.armoury.abilities else ()
    changes_the_table = any(
        deed.is_of_the_table for each in abilities for part in meanings_of(each) for deed in part.every_deed
    )
    return bool(
        scenario.events
        or scenario.tracks
        or plays_itself
        or changes_the_table
        or any(each.only for each in scenario.objectives)
    ) or has_stealth(scenario)


def install(hooks: Hooks, scenario: Scenario) -> None:
    """The order within each list is the order in which things happen at the table."""
    hooks.takes_no_orders |= {SENTRY: "is a sentry, and takes no orders until the alarm", ASLEEP: "is asleep"}
    hooks.takes_no_orders |= {name: f"plays itself: it {name}" for name in BEHAVIOURS}
    hooks.takes_no_orders[following.FOLLOWING] = "follows whoever reached it"
    hooks.set_up.append(playing.give_behaviours)
    hooks.turn_opens.append(playing.play_themselves)
    hooks.follows.append(following.take_leaders)
    hooks.forbids.append(not_for_it)
    ends = [following.follow]
    if has_stealth(scenario):
        hooks.set_up.append(post_sentries)
        hooks.turn_starts.append(sentries.walk_rounds)
        hooks.moved.append(sentries.watch_it_pass)
        hooks.follows.append(sentries.listen)
        hooks.warnings.append(risks.warnings)
        hooks.gives_away = risks.gives_away
        hooks.noise_of = risks.noise_of
        ends.append(sentries.roll_to_notice)
    if scenario.events:
        hooks.begins.append(events.set_up)
        hooks.before_action.insert(0, rearm)
        hooks.turn_starts.insert(hooks.turn_starts.index(change_light) + 1, events.begin_turn)
        hooks.follows.append(events.answer)
        ends.append(events.end_turn)
    if any("moved" in term.casefold() for event in scenario.events for term in event.conditions):
        track_moves(hooks)
    hooks.turn_ends[:0] = ends


MISSION = Module(
    "mission",
    title="The mission",
    settings=(playing.BEHAVIOUR_ACTIONS,),
    install=install,
    reference=reference,
    conditions={
        SENTRY: "It walks its round and keeps watch, and takes no orders until the alarm.",
        ASLEEP: "It lies face-down until the alarm, and then wakes face-up.",
        following.FOLLOWING: "It follows the model that reached it, as that model's turn ends.",
        **{name: " ".join(behaviour.card) for name, behaviour in BEHAVIOURS.items()},
    },
    coverage=(testing(sentries.NOTICING, "saves rolled against a sentry", "alarms raised", matters_on_a_pass=False),),
)
