"""What a click would do, worked out by the rules on a copy of the game."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from fractions import Fraction

from skirmish.engine.actions import ModelAction
from skirmish.engine.dice import Check
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Grade
from skirmish.engine.state import Model, Stance
from skirmish.geometry.paths import Route
from skirmish.geometry.shapes import Point, length
from skirmish.render.style import AMBER, BAD, CREAM, GOOD, MUTED
from skirmish.rules.abilities.book import affected
from skirmish.rules.abilities.invoking import Invoke
from skirmish.rules.abilities.setting_off import pool_for
from skirmish.rules.core import checks, resolve
from skirmish.rules.core.arrivals import Deploy
from skirmish.rules.core.charging import Charge, charge_route
from skirmish.rules.core.escape import Escape
from skirmish.rules.core.fighting import Fight, fighter
from skirmish.rules.core.movement import Move, as_far_as, leaving_check, risks, search_limit
from skirmish.rules.core.nomination import close_friends
from skirmish.rules.core.odds import chance, fight_odds, wound_chance
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.darkest_outcome import throwing
from skirmish.rules.darkest_outcome.blunderbuss import Blast
from skirmish.rules.darkest_outcome.burning_oil import in_the_flames
from skirmish.rules.darkest_outcome.settings import SCATTER_DIE, SNUFFED_ON
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.darkest_outcome.throwing import Throw
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.grit.points import GRIT
from skirmish.rules.inspection import ShotOdds, shot_odds
from skirmish.rules.light.reasons import what_it_means, why_seen
from skirmish.rules.light.survey import survey
from skirmish.ui.widgets import Line, heading

MOST_NAMES = 5
_RECKONER = ThreadPoolExecutor(1)


@dataclass
class Preview:
    lines: list[Line]
    action: ModelAction | None = None  # none: a click does nothing
    after: Game | None = None  # the table if all goes well
    path: tuple[Point, ...] = ()
    beyond: tuple[Point, ...] = ()  # the rest of a way that is too long for one Move
    risky: bool = False
    jumps: bool = False  # the model is set down, and follows no path
    cone: tuple[Point, ...] = ()
    target: Model | None = None
    threats: list[Model] = field(default_factory=list)
    landing: Point | None = None
    scatter: list[Point] = field(default_factory=list)
    late: Future[list[Line]] | None = None  # lines that take too long to work out within a frame

    @property
    def late_lines(self) -> list[Line]:
        if not self.late:
            return []
        return self.late.result() if self.late.done() else [Line("Removed", GOOD, "\u2026")]


def percent(odds: Fraction) -> str:
    """Never rounded to a certainty that is not one."""
    rounded = round(odds * 100)
    return "<1%" if odds and not rounded else ">99%" if odds < 1 and rounded == 100 else f"{rounded}%"


def preview(game: Game, action: ModelAction) -> Preview:
    if isinstance(action, Move):
        return _move(game, action)
    if refusal := game.refusal(action):
        return Preview([Line(refusal, BAD)])
    model = game.models[action.model]
    if isinstance(action, Shoot):
        return _shoot(game, model, action)
    if isinstance(action, Throw):
        return _throw(game, model, action)
    if isinstance(action, Charge | Fight):
        return _close(game, model, action)
    found = Preview([heading(action.label(game))], action)
    if isinstance(action, Blast):
        return _blast(game, model, action, found)
    if isinstance(action, Invoke):
        return _invoke(game, model, action, found)
    if isinstance(action, Weird):
        found.target, friends = game.models[action.target], [game.models[name] for name in close_friends(game, model)]
        found.lines.append(Line(f"It works, {action.check(game).need}+", CREAM, percent(chance(action.check(game)))))
        for one in filter(resolve.can_be_shaken, (found.target, *friends)):
            line = _test(checks.resolve(game, one, resolve.RESOLVE), "to break")
            found.lines.append(line._replace(words=f"{one.name}: {line.words}", colour=BAD if one in friends else GOOD))
        return found
    if isinstance(action, Escape) and (route := action.route(game)):
        found.lines = []
        _journey(game, model, route, found, "Escape")
        return found
    if isinstance(action, Deploy):
        found.path, found.jumps = (model.at, action.to), True
    after = game.view()
    action.perform(after)
    if action.cost == 0 and not found.path:
        return found
    if after.dice == game.view().dice:  # it needs no luck, so this is what will happen
        _consequences(game, after, model, found)
    return found


def _invoke(game: Game, model: Model, action: Invoke, found: Preview) -> Preview:
    meaning, target = action.meaning(game), game.models.get(action.target or "")
    found.lines += map(Line, game.scenario.armoury.explained(meaning.ability.sentence))
    if test := meaning.test:
        pool, obstacle = (
            pool_for(game, model, test.skill),
            test.obstacle(game, affected(game, model, target, meaning)[0]),
        )
        found.lines.append(
            Line(f"{pool.working}, at Ob {obstacle}", GOOD, percent(Fraction(pool.chance(game, obstacle))))
        )
    return found


def _blast(game: Game, model: Model, action: Blast, found: Preview) -> Preview:
    found.cone = (*action.cone(game).points, model.at)
    for target, attack in action.attacks(game):
        colour = BAD if target.side == model.side else GOOD
        found.lines.append(Line(target.name, colour, f"{percent(wound_chance(attack))} to wound"))
    return found


def _move(game: Game, action: Move) -> Preview:
    model, move, beyond = game.models[action.model], action.allowance(game), tuple[Point, ...]()
    if refusal := game.refusal(action):
        far = None if game.forbidden(action) or action.via else action.route(game, search_limit(model, action.to))
        spot = far and far.cost > move and as_far_as(game, model, far, move)
        if not far or not spot or game.refusal(action := replace(action, to=spot)):
            return Preview([Line(refusal, BAD)])
        beyond = far.path
    route = action.route(game, move)
    assert route
    found = Preview([], action, beyond=beyond)
    _journey(game, model, route, found, action.label(game))
    if isinstance(action, Sneak) and found.after:
        check, is_lit = action.check(found.after), not survey(found.after).can_hide(model)
        found.lines.append(
            Line("Too lit to hide", BAD) if is_lit else Line(f"Hides, {check.need}+", CREAM, percent(chance(check)))
        )
    if beyond:
        found.lines.insert(1, Line("As far as one Move goes", MUTED))
    assert found.after
    _consequences(game, found.after, model, found)
    return found


def _test(check: Check, failure: str) -> Line:
    return Line(f"{check.rule}, {check.need}+", BAD, f"{percent(1 - chance(check))} {failure}")


def _journey(game: Game, model: Model, route: Route, found: Preview, verb: str) -> None:
    after, inches = game.view(), length(route.path)
    after.models[model.id].at = route.path[-1]
    journey = Journey(route.path, survey(game).lit(model), survey(after).lit(model))
    tests = [check for check in (leaving_check(game, model), *risks(game, model, journey)) if check]
    cost = f' (costs {route.cost:.1f}")' if route.cost > inches + 0.05 else ""
    found.after, found.path, found.risky = after, route.path, bool(tests)
    found.lines += [heading(verb, f'{inches:.1f}"{cost}'), *(_test(check, "to fail") for check in tests)]
    if not tests and game.hooks.move_risks:
        found.lines.append(Line("No stumble test", GOOD))


def _consequences(game: Game, after: Game, model: Model, found: Preview) -> None:
    """Who would be lit, and who could then shoot the model."""
    now, then, found.after = survey(game), survey(after), after
    regraded = [o for o in after.state.on_table() if now.grade(o) != then.grade(o) or o.id == model.id]
    for grade in reversed(Grade):
        named = [other.name for other in regraded if then.grade(other) is grade]
        if named:
            more = f" and {len(named) - MOST_NAMES} more" * (len(named) > MOST_NAMES)
            colour = (170, 190, 240) if grade is Grade.DARK else AMBER
            found.lines.append(Line(f"{grade.word.capitalize()}: {', '.join(named[:MOST_NAMES])}{more}", colour))
        if grade is then.grade(model) and (meaning := what_it_means(after, then, after.models[model.id])):
            found.lines.append(Line(f"{model.name}: {meaning[0].lower()}{meaning[1:]}", MUTED))
    able = [enemy for enemy in after.state.enemies(model) if enemy.standing and not resolve.shaken(enemy)]
    shots = [
        (shot_odds(after, Shoot(enemy.id, model.id), in_full=False), enemy)
        for enemy in able
        if then.has_line(enemy, model)
    ]
    shots = sorted((shot for shot in shots if not shot[0].refused), key=lambda shot: -shot[0].wound)
    found.threats = [enemy for _, enemy in shots]
    found.lines += [
        Line(f"{e.name} could shoot", BAD, f"{percent(odds.wound)} to wound") for odds, e in shots[:MOST_NAMES]
    ]
    if len(shots) > MOST_NAMES:
        found.lines.append(Line(f"and {len(shots) - MOST_NAMES} more", BAD))
    if not shots:
        found.lines.append(Line(f"Nobody{' in sight' * bool(game.hooks.conceal)} could shoot {model.name}", GOOD))


def _shoot(game: Game, model: Model, action: Shoot) -> Preview:
    target, odds, seen = game.models[action.target], shot_odds(game, action, in_full=False), survey(game)
    weapon = f"{(odds.weapon or '').replace('-', ' ').capitalize()}, {odds.shots} shot{'s' * (odds.shots > 1)}"
    lines = [heading(f"Shoot {target.name}", f'{model.distance(target):.1f}"'), Line(weapon, MUTED)]
    for step in odds.steps:
        lines += [
            Line(f"{step.rule} {step.need}+", CREAM, f"{step.passes} get through"),
            Line(f"    {step.why}", MUTED),
        ]
    lines += [
        *[Line(f"Seen because {why_seen(game, seen, model, target)}.", MUTED)] * (not seen.lit(target).exposed),
        Line("At least one wound", GOOD, f"{odds.wound} = {percent(odds.wound)}", bold=True),
    ]
    if not game.hooks.reacts:
        return Preview(lines + _fate(odds, target), action, target=target)
    table = game.copy()
    late = _RECKONER.submit(lambda: _fate(shot_odds(table, action), target))
    return Preview(lines, action, target=target, late=late)


def _fate(odds: ShotOdds, target: Model) -> list[Line]:
    about = "" if odds.exact else "about "
    lines = [Line("Removed", GOOD, about + percent(odds.removed))]
    if GRIT in target.counts:
        lines.append(Line("Crippled or dying", GOOD, about + percent(odds.felled)))
    return lines


def _close(game: Game, model: Model, action: Charge | Fight) -> Preview:
    target, charging = game.models[action.target], isinstance(action, Charge)
    found = Preview([] if charging else [heading(action.label(game))], action, target=target)
    if charging and (route := charge_route(game, model, target)):
        _journey(game, model, route, found, action.label(game))
        if target.has("hideous") and resolve.can_be_shaken(model):
            found.lines.append(_test(checks.resolve(game, model, resolve.RESOLVE), "to balk"))
    if isinstance(action, Charge) and (met := action.interruption(game)):
        harm, found.threats = game.hooks.toughness(game, model).harm(met.attack), [target]
        found.lines += [
            Line(f"{met.rule} from {target.name}", BAD, f"{percent(wound_chance(met.attack))} to wound", bold=True),
            Line(f"    {target.name} is lit, and fires the {met.attack.weapon} first", MUTED),
            Line(f"    {model.name} goes down", BAD, percent(harm.removed + harm.felled)),
            Line("If the charge gets through:", MUTED),
        ]
    if target.stance is Stance.FACE_DOWN:
        found.lines.append(Line(f"{target.name} is face-down, and is removed", GOOD))
        return found
    table = found.after or game
    model, target = table.models[model.id], table.models[target.id]
    ours, theirs = fighter(table, model, target, charging), fighter(table, target, model)
    for one, side, wins, colour in zip(
        (model, target), (ours, theirs), fight_odds(ours, theirs), (GOOD, BAD), strict=True
    ):
        working = [
            f"{side.dice} {'die' if side.dice == 1 else 'dice'}",
            *map(str, side.modifiers),
            *["priority"] * side.priority,
        ]
        found.lines += [
            Line(f"{one.name} wins", colour, percent(wins)),
            Line(f"    {', '.join(working)}", MUTED),
            Line(
                f"    and wounds, on {side.blow.steps[0].check.need}+", colour, percent(wins * wound_chance(side.blow))
            ),
        ]
    return found


def _throw(game: Game, model: Model, action: Throw) -> Preview:
    thrown, check, die = game.items[action.item], action.check(game), game[SCATTER_DIE]
    after, item = throwing.imagine_throw(game, action)
    lines = [heading(action.label(game), f'{model.distance_to(item.at):.1f}"')]
    lines += [
        Line(f"On the mark, {check.need}+", CREAM, percent(chance(check))),
        Line(f'Otherwise it scatters d{die}"', MUTED),
    ]
    if math.dist(item.at, action.at) > 0.01:
        lines.append(Line("A wall stops it", BAD))
    if thrown.has("breaks"):
        lines.append(Line("It breaks, and the oil burns" if item.lit else "It breaks", BAD))
        for caught, dodge in in_the_flames(after, item):
            colour = BAD if caught.side == model.side else GOOD
            lines.append(Line(f"On the mark, {caught.name} catches fire", colour, percent(1 - chance(dodge))))
    elif thrown.lit and not item.lit:
        lines.append(Line("The water puts it out", BAD))
    elif thrown.lit and (ground := throwing.ground_at(game, item.at)):
        lines.append(Line(f"In the {ground} it may go out", BAD, percent(Fraction(game[SNUFFED_ON], 6))))
    misses = (
        throwing.scattered(action.at, inches, hour) for inches in range(1, die + 1) for hour in range(throwing.CLOCK)
    )
    found = Preview(lines, action, landing=item.at, scatter=[throwing.landing(game, model.at, aim) for aim in misses])
    _consequences(game, after, model, found)
    return found
