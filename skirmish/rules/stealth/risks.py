"""The chance that an action raises the alarm: for a preview, and for the computer."""

import math
from fractions import Fraction

from skirmish.engine.actions import ItemAction, ModelAction
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.previews import Preview, Remark, Tone, percent
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.geometry.jit import Floats
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.doors import ForceDoor
from skirmish.rules.core.fighting import Fight, fighter
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.core.movement import risks
from skirmish.rules.core.odds import chance, fight_odds
from skirmish.rules.core.shooting import Shoot, is_loud
from skirmish.rules.light.survey import SNEAKING, survey
from skirmish.rules.stealth.sentries import after_their_step
from skirmish.rules.stealth.watching import body_in_sight, caught_on_the_way, chance_at, watched, watchers_of

Tables = list[tuple[Fraction, Game]]


def gives_away(game: Game, model: Model, spots: Floats) -> Floats:
    """The chance of being noticed at each spot, as this turn ends or after the sentries' next step."""
    now = chance_at(game, model, spots)
    return now + (1 - now) * chance_at(after_their_step(game), model, spots) if watchers_of(game, model) else now


def noise_of(game: Game, action: ModelAction) -> Fraction:
    """The chance that the action is heard, or leaves a sentry standing to cry out."""
    if game.state.alarm:
        return Fraction(0)
    gun = action.gun(game) if isinstance(action, Shoot) else None
    if action.purpose is Purpose.SPRAY and isinstance(action, ItemAction):
        gun = game.items[action.item]
    if isinstance(action, ForceDoor) or (gun and is_loud(gun)):
        return Fraction(1)
    if not isinstance(action, Shoot | Charge | Fight):
        return Fraction(0)
    model = game.models[action.model]
    target = game.models[action.target]
    if ASLEEP in target.marks and isinstance(action, Shoot):
        return 1 - game.hooks.toughness(game, target).harm(action.attack(game)).removed
    if SENTRY not in target.marks or not target.standing:
        return Fraction(0)
    felled = game.copy()
    felled.models[target.id].stance = Stance.FACE_DOWN
    if body_in_sight(felled):
        return Fraction(1)
    if isinstance(action, Shoot):
        wins, attack = Fraction(1), action.attack(game)
    else:
        ours = fighter(game, model, target, isinstance(action, Charge))
        wins, attack = fight_odds(ours, fighter(game, target, model)).wins, ours.blow
    harm = game.hooks.toughness(game, target).harm(attack)
    return 1 - wins * (harm.removed + harm.felled)


def warnings(game: Game, action: ModelAction, found: Preview) -> list[Remark]:
    """A preview's lines on the alarm."""
    model = game.models[action.model]
    if game.state.alarm:
        return []
    charged = [found.target] if found.target else []
    if found.path and not found.jumps and (sentry := caught_on_the_way(game, model, found.path, charged)):
        return [_alarm(Fraction(1)), Remark(f"    {sentry.name} sees {model.name} in the light", Tone.ASIDE)]
    if noise := noise_of(found.after if isinstance(action, Charge) and found.after else game, action):
        why = "It will be heard or seen" if noise == 1 else f"It is silent only if {charged[0].name} goes down"
        return [_alarm(noise), Remark(f"    {why}", Tone.ASIDE)]
    if not found.after or found.target or not watchers_of(game, model):
        return []
    if seen := body_in_sight(found.after):
        return [_alarm(Fraction(1)), Remark(f"    {seen[0].name} sees the body of {seen[1].name}", Tone.ASIDE)]
    return _being_noticed(_tables_after(game, action, found), model)


def _alarm(odds: Fraction) -> Remark:
    return Remark("Raises the alarm", Tone.BAD, percent(odds), bold=True)


def _tables_after(game: Game, action: ModelAction, found: Preview) -> Tables:
    """Each with its chance. A move ends any sneaking, and a Sneak may begin it again."""
    assert found.after
    seen = found.after.view()
    if found.path:
        seen.models[action.model].marks.pop(SNEAKING, None)
    if action.purpose is not Purpose.HIDE:
        return [(Fraction(1), seen)]
    model = game.models[action.model]
    journey = Journey(found.path, survey(game).lit(model), survey(seen).lit(model))
    stays_up = math.prod((chance(check) for check in risks(game, model, journey)), start=Fraction(1))
    hidden = [(stays_up * each.chance, each.table) for each in action.outcomes(game)]
    return [(1 - sum((odds for odds, _ in hidden), Fraction(0)), seen), *hidden]


def _being_noticed(tables: Tables, model: Model) -> list[Remark]:
    own = _chance(tables, [model.id])
    lines = [Remark("Noticed as the turn ends", Tone.BAD if own else Tone.GOOD, percent(own), bold=True)]
    table = tables[0][1]
    if table.models[model.id].on_table and (watch := watched(table, table.models[model.id])):
        save = f"a {watch.save}+ save" if watch.save else "no save"
        lines.append(Remark(f"    {save} against {watch.sentry.name}", Tone.ASIDE))
    band = [each.id for each in table.state.on_table(model.side)]
    if (anyone := _chance(tables, band)) != own:
        lines.append(Remark("Anyone of the side noticed", Tone.BAD, percent(anyone)))
    later = _chance([(odds, after_their_step(each)) for odds, each in tables], [model.id])
    return [*lines, Remark("And after the sentries' next step", Tone.BAD if later else Tone.GOOD, percent(later))]


def _chance(tables: Tables, names: list[str]) -> Fraction:
    """That any of those models is noticed."""
    total = Fraction(0)
    for odds, table in tables:
        watches = (watched(table, table.models[name]) for name in names if table.models[name].on_table)
        total += odds * (1 - math.prod((1 - watch.chance for watch in watches if watch), start=Fraction(1)))
    return total
