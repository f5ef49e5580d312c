"""What an ability is worth, or an action that no agent has heard of: it is tried, and the tables compared."""

from collections.abc import Iterator

from skirmish.ai.attacks import SHAKEN, cost_of_fright
from skirmish.ai.goal_actions import progress_made
from skirmish.ai.matchups import FIT, SCRATCHED, burning_toll, toll, worth
from skirmish.ai.option import WINNING, Option, legal_for
from skirmish.engine.actions import ModelAction
from skirmish.engine.dice import SeededDice
from skirmish.engine.game import Game
from skirmish.engine.outcomes import Possibility
from skirmish.engine.state import Model
from skirmish.engine.verbs import Purpose
from skirmish.rules.abilities.bonuses import LIGHT, ON_THE_TABLE
from skirmish.rules.abilities.book import book_of
from skirmish.rules.abilities.invoking import Invoke
from skirmish.rules.abilities.meaning import meanings_of
from skirmish.rules.abilities.setting_off import rearm
from skirmish.rules.core.aims import has_points
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.odds import chance
from skirmish.rules.core.resolve import shaken
from skirmish.rules.light.survey import survey

TRIES = 6
IN_THE_THICK = 12.0
FOR_NOTHING = 0.02  # charged for each, so that none is used to no end
A_BONUS = 0.2
A_HINDRANCE = 0.12
A_LIGHT = 0.15
AN_ACTION = 0.25
A_POINT_OF_ARMOUR = 0.2
ANY_OTHER_POINT = 0.02


def has_actions_to_try(game: Game) -> bool:
    """Most games have none."""
    return bool(game.hooks.actions_for(Purpose.ABILITY) or game.hooks.actions_for(Purpose.ANYTHING))


def uses_of(game: Game, action: ModelAction) -> int | None:
    """How often in a battle it can be taken, if there is a limit."""
    return action.meaning(game).uses if isinstance(action, Invoke) else None


def tried_out(game: Game, model: Model) -> Iterator[Option]:
    """Its abilities, and each action of no known purpose."""
    for ability in legal_for(game, model, Purpose.ABILITY):
        dice = SeededDice(0)
        gains = [_tried(game, model, ability, dice)]
        if dice.rolled:
            gains += [_tried(game, model, ability, SeededDice(seed)) for seed in range(1, TRIES)]
        gain = sum(gains) / len(gains) - FOR_NOTHING
        yield Option(ability, gain, _best_play(game, ability))
    yield from outcomes_weighed(game, model)


def outcomes_weighed(game: Game, model: Model) -> Iterator[Option]:
    """Each action of no known purpose, by the outcomes that it gives of itself."""
    for kind in game.hooks.actions_for(Purpose.ANYTHING):
        for action in kind.legal_candidates(game, model):
            gain = sum(float(each.chance) * _value(game, each, model.side) for each in action.outcomes(game))
            yield Option(action, gain - FOR_NOTHING, _best_play(game, action))


def _best_play(game: Game, action: ModelAction) -> str:
    return f"{action.label(game)} is {game.models[action.model].name}'s best play."


def _value(game: Game, outcome: Possibility, side: int) -> float:
    after = outcome.table
    value = _fitness_gained(game, after, side) + progress_made(game, after, side)
    harms = [(target, toll(after, attack, target)) for target, attack in outcome.blows]
    harms += [(fright.model, cost_of_fright(after, fright)) for fright in outcome.frights]
    harms += [(model, float(1 - chance(dodge)) * burning_toll(after, model)) for model, dodge in outcome.fires]
    value += sum(-harm if side in model.peace else harm for model, harm in harms)
    result = next(filter(None, (judge(after) for judge in after.hooks.judges)), None)
    if result and result.winner is not None:
        value += WINNING if result.winner in game.scenario.team(side) else -WINNING
    return value


def _tried(game: Game, model: Model, ability: ModelAction, dice: SeededDice) -> float:
    trial = game.trial(dice)
    had = actions_left(game, model)
    trial.state.turn.actions_left[model.id] = had
    rearm(trial)
    ability.perform(trial)
    gain = _fitness_gained(game, trial, model.side)
    if game.scenario.tracks or has_points(trial):
        gain += progress_made(game, trial, model.side)
    if _is_in_the_thick(game, model, IN_THE_THICK):
        gain += AN_ACTION * (trial.state.turn.actions_left[model.id] - had)
    return gain


def _fitness_gained(game: Game, after: Game, side: int) -> float:
    gain = 0.0
    for was, now in zip(game.models.values(), after.models.values(), strict=True):
        if was != now or game.state.carried(was) != after.state.carried(now):
            change = (_fitness(after, now) - _fitness(game, was)) * worth(game, was)
            gain += change if was.side == side or side in was.peace else -change
    return gain


def _is_in_the_thick(game: Game, model: Model, within: float) -> bool:
    return any(model.distance(enemy) <= within for enemy in game.state.enemies(model))


def _fitness(game: Game, model: Model) -> float:
    if not model.on_table:
        return 0.0
    health = game.hooks.health(game, model)
    foes = foes_in_contact(game, model)
    fitness = FIT[model.stance] - SHAKEN * bool(shaken(model)) + A_POINT_OF_ARMOUR * model.armour
    fitness -= 2 * SCRATCHED * (1 - health.now / health.most)
    fitness += A_LIGHT * any(item.lit for item in game.state.carried(model))
    _, *gauges = game.hooks.gauges_of(game, model)
    fitness += ANY_OTHER_POINT * sum(gauge.now for gauge in gauges if gauge.name not in game.hooks.burdens)
    if foes:
        is_on_guard = any(kind.leaves_mark in model.marks for kind in game.hooks.actions_for(Purpose.GUARD))
        fitness += A_BONUS * (is_on_guard - (STAGGERED in model.marks))
    return fitness + _boons(game, model)


def _boons(game: Game, model: Model) -> float:
    """Of what it has gained. One that will soon wear off is worth something only with an enemy in reach."""
    book = book_of(game.scenario)
    total = 0.0
    reach = max([model.profile.move, *(item.gear.weapon.range for item in game.state.held(model) if item.gear.weapon)])
    for ability in book.called(model.marks, model.profile.traits):
        given = [each for meaning in meanings_of(ability) for each in meaning.bonuses if ON_THE_TABLE & set(each.to)]
        net = sum(1 if each.helps else -1 for each in given if LIGHT not in each.to or not survey(game).grade(model))
        within = reach if net > 0 and model.marks.get(ability.words, 0) <= 2 else IN_THE_THICK
        total += (A_BONUS * (net > 0) - A_HINDRANCE * (net < 0)) * _is_in_the_thick(game, model, within)
    return total
