"""All that one model could do besides moving, each with the figures of what it would change."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from skirmish.ai import signs
from skirmish.ai.attacks import attacks, charges, enemies_within
from skirmish.ai.destinations import chosen_victory
from skirmish.ai.footwork import Footwork, add_risk
from skirmish.ai.goal_actions import goal_actions
from skirmish.ai.harms import add_blow, add_harm, add_hurt
from skirmish.ai.headway import WITH_AN_ACTION
from skirmish.ai.matchups import fight_tolls, toll
from skirmish.ai.option import MOST_PROGRESS, Option, having_done, legal_for
from skirmish.ai.position import Position
from skirmish.ai.race import gains_in_the_race, nearness, rounds_left, turns_saved
from skirmish.ai.recovering import recoveries
from skirmish.ai.signs import Change
from skirmish.ai.situation import nearness_of_defeat
from skirmish.ai.stealth import cost_of_alarm
from skirmish.ai.threats import Lot
from skirmish.ai.trying_out import tried_out, uses_of
from skirmish.ai.ways import Ways
from skirmish.engine.actions import EnemyAction, ModelAction
from skirmish.engine.game import Game
from skirmish.engine.light import Result
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.geometry.jit import Floats
from skirmish.rules.core.charging import charge_route
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.nomination import NOMINATE
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.settings import ACTIVATION
from skirmish.rules.core.shooting import Aim, Ready, Shoot
from skirmish.rules.core.wounding import GetUp

MOST_TARGETS = 3  # for each kind of attack
FIGHTS_TO_COME = 0.8  # after a charge, since each turn opens with one
WORTH_HIDING = 0.1  # the least peril


class Deed(NamedTuple):
    """Its `changes` suppose that the model will have another action."""

    action: ModelAction
    why: str
    changes: Floats
    wins: bool = False
    needs_another: bool = False  # action, or it is no use


def deed(kind: Change, action: ModelAction, why: str, changes: Floats | None = None) -> Deed:
    """Of that kind, with any `changes` that are known so far."""
    row = np.zeros(signs.WIDTH) if changes is None else changes
    row[kind] = 1
    return Deed(action, why, row)


def errand_deeds(position: Position, model: Model) -> Iterator[Deed]:
    """For its side's goals."""
    for option in goal_actions(position.game, model):
        if option.earned > 0:
            found = _of(Change.ERRAND, Change.PROGRESS, option._replace(earned=min(MOST_PROGRESS, option.earned)))
            yield found._replace(wins=option.wins)


def recovery_deeds(position: Position, model: Model) -> Iterator[Deed]:
    """Getting up, rallying and the like."""
    game = position.game
    lot = position.lots[position.row_of(model)]
    is_out_of_it = not model.standing or bool(shaken(model))
    leads = is_out_of_it * (model.has("command") or model.has("lieutenant") / 2) * (game[ACTIVATION] == NOMINATE)
    for option in recoveries(game, model, 2 * lot[Lot.ATTACK]):
        found = _of(Change.RECOVER, Change.RECOVERY, option)
        found.changes[Change.RECOVERY_OF_LEADER] = option.earned * leads
        if model.stance is Stance.FACE_DOWN:
            found.changes[Change.RECOVERY_OF_LAST] = option.earned * nearness_of_defeat(game, model.side)
        found.changes[Change.RECOVERY_IN_PERIL] = option.earned * lot[Lot.PERIL]
        if isinstance(option.action, GetUp) and chosen_victory(game, model.side).is_a_task:
            risen = replace(model, stance=Stance.FACE_UP if model.stance is Stance.FACE_DOWN else Stance.STANDING)
            found.changes[signs.RACE] = gains_in_the_race(game, model.side, turns_saved(game, risen))
        if isinstance(option.action, Ready) and (shot := _shot_once_ready(game, option.action)):
            add_harm(found.changes, position, game.models[shot[0]], 0.0, shot[1])
        yield found


def _shot_once_ready(game: Game, ready: Ready) -> tuple[str, float] | None:
    after = having_done(game, ready)
    model = after.models[ready.model]
    shots = attacks(after, model, after.state.enemies(model), MOST_TARGETS)
    aimed = [(each.action.target, each.earned) for each in shots if isinstance(each.action, Shoot)]
    return max(aimed, key=lambda each: each[1], default=None)


def tried_deeds(position: Position, model: Model) -> Iterator[Deed]:
    """Abilities, and any action that is known only by its outcomes."""
    game = position.game
    for option in tried_out(game, model):
        if option.earned > 0:
            found = _of(Change.TRIED, Change.BENEFIT, option._replace(earned=min(MOST_PROGRESS, option.earned)))
            target = game.models.get(option.action.subject or model.id, model)
            if target.opposes(model) and not option.wins:
                add_harm(found.changes, position, target, found.changes.item(Change.BENEFIT))
                found.changes[Change.BENEFIT] = 0
            if uses := uses_of(game, option.action):
                found.changes[Change.SPENT] = (1 - nearness(rounds_left(game) - 1)) / uses / 2
            yield found._replace(wins=option.wins)


def _of(kind: Change, column: Change, option: Option) -> Deed:
    found = deed(kind, option.action, option.why)
    found.changes[column] = option.earned
    found.changes[Change.THEN_OTHER] = option.then
    return found


def attack_deeds(position: Position, model: Model) -> Iterator[Deed]:
    """From where it stands."""
    game = position.game
    row = position.row_of(model)

    def promise(enemy: Model) -> float:
        sight = position.seen.sight(model, enemy)
        shot = position.matchups.shots.item(row, position.row_of(enemy), sight.cover, sight.save)
        return -shot * (sight.result < Result.HIDDEN) * _importance(position, enemy)

    targets = sorted(enemies_within(game, model, position.matchups.ranges.item(row)), key=promise)
    has_aimed = bool(cost_of_alarm(game, model.side))  # there is no use in aiming a shot that it dare not take
    for action, harm, why, then in attacks(game, model, targets, MOST_TARGETS):
        hurt = fight_tolls(game, model, game.models[action.target], False)[1] if isinstance(action, Fight) else 0.0
        if harm + hurt <= 0:
            continue
        found = deed(Change.FIGHT if isinstance(action, Fight) else Change.SHOOT, action, why)
        add_hurt(found.changes, position, model, hurt)
        if isinstance(action, EnemyAction):
            add_harm(found.changes, position, game.models[action.target], harm + hurt, max(0.0, then))
        elif action.purpose is Purpose.SPRAY:
            for hit, attack in action.outcomes(game)[0].blows:
                add_blow(found.changes, position, hit, toll(game, attack, hit))
        else:
            found.changes[[Change.HARM, Change.THEN_HARM]] = harm, then
        yield found
        if isinstance(action, Shoot) and not then and not has_aimed and not game.refusal(Aim(model.id)):
            has_aimed = True
            aimed = having_done(game, Aim(model.id))
            target = game.models[action.target]
            found = deed(Change.AIM, Aim(model.id), f"{model.name} has only the one shot.")
            add_harm(found.changes, position, target, 0.0, toll(aimed, action.attack(aimed), target))
            yield found._replace(needs_another=True)


def _importance(position: Position, enemy: Model) -> float:
    """Only to say which targets get a close look."""
    row = position.row_of(enemy)
    return float(1 + position.matchups.followers[row] / 2 + 2 * position.stakes[row] + position.lots[row, Lot.TURN])


def charge_deeds(position: Position, model: Model, ways: Ways) -> Iterator[Deed]:
    """Each with how the table would stand once the two are in contact."""
    game = position.game
    row = position.row_of(model)
    foes = enemies_within(game, model, model.profile.move)
    foes.sort(key=lambda foe: -position.matchups.charges[row, position.row_of(foe)] * _importance(position, foe))
    for charge, dares, value in charges(game, model, foes[:MOST_TARGETS]):
        enemy = game.models[charge.target]
        route = charge_route(game, model, enemy)
        assert route
        there = Footwork(position, model, ways, np.array([route.path[-1]]))
        odds = dares * position.safety(model, route.path, there.lit_at(0))
        changes = odds * there.changes[0]
        changes[Change.MOVE] = 0
        changes[Change.PINS] = (
            odds * position.stake_of(enemy) * (not position.lots[position.row_of(enemy), Lot.ENGAGED])
        )
        if ways.errand and ways.errand.destination.job in WITH_AN_ACTION:
            changes[signs.ON_FOOT] = np.minimum(0, changes[signs.ON_FOOT])  # ground gained is no use in a fight
        hurt = fight_tolls(game, model, enemy, True)[1]
        done, taken = fight_tolls(game, model, enemy, False) if enemy.stance is not Stance.FACE_DOWN else (0.0, 0.0)
        add_hurt(changes, position, model, odds * (hurt + FIGHTS_TO_COME * taken))
        add_harm(changes, position, enemy, odds * (value + hurt + FIGHTS_TO_COME * done), 0.6 * max(0.0, done - taken))
        add_risk(changes, position, model, odds)
        yield deed(Change.CHARGE, charge, f"{model.name} fancies a fight with {enemy.name}.", changes)


def wary_deeds(position: Position, model: Model) -> Iterator[Deed]:
    """Standing on guard, and hiding."""
    game = position.game
    row = position.row_of(model)
    near = [enemy for enemy in game.state.enemies(model) if model.distance(enemy) <= enemy.profile.move]
    feared = max([position.matchups.charges.item(position.row_of(enemy), row) for enemy in near], default=0.0)
    for guard in legal_for(game, model, Purpose.GUARD) if feared else ():
        if guard.leaves_mark not in model.marks:
            found = deed(Change.GUARD, guard, f"{model.name} expects to be attacked.")
            found.changes[Change.BENEFIT] = feared / 4
            yield found
    if position.lots.item(row, Lot.PERIL) > WORTH_HIDING and position.seen.can_hide(model):
        for hide in legal_for(game, model, Purpose.HIDE):
            for outcome in hide.outcomes(game) if hide.leaves_mark not in model.marks else ():
                changes = position.changes_on(outcome.table, model) * float(outcome.chance)
                if changes[signs.LOT_CHANGED.start + Lot.PERIL] < 0:
                    yield deed(Change.HIDE, hide, f"{model.name} goes to ground.", changes)
