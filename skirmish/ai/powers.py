"""What it is worth to use an ability, found by trying it on a few sets of dice."""

from collections.abc import Iterator

from skirmish.ai.attacks import SHAKEN
from skirmish.ai.duties import Option, legal
from skirmish.ai.stakes import FIT, SCRATCHED, worth
from skirmish.engine.dice import SeededDice
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Question
from skirmish.rules.abilities.bonuses import LIGHT, ON_THE_TABLE
from skirmish.rules.abilities.book import book_of
from skirmish.rules.abilities.invoking import Invoke, InvokeAtWill
from skirmish.rules.abilities.meaning import meanings_of
from skirmish.rules.abilities.setting_off import rearm
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.resolve import shaken
from skirmish.rules.darkest_outcome.defend import DEFENDING
from skirmish.rules.gloom.sanity import SANITY
from skirmish.rules.light.survey import survey

TRIES, IN_THE_THICK = 6, 12.0
A_BONUS, A_HINDRANCE, A_LIGHT, AN_ACTION, A_POINT_OF_ARMOUR, A_POINT_OF_SANITY = 0.2, 0.12, 0.15, 0.25, 0.2, 0.02


class _Trial(Game):
    def ask(self, question: Question) -> int:
        return question.answers[0]


def usable(game: Game, model: Model) -> Iterator[Invoke]:
    for kind in (Invoke, InvokeAtWill):
        yield from legal(game, model, kind)


def powers(game: Game, model: Model, otherwise: float) -> Iterator[Option]:
    """One that takes no action leaves the model free to earn what it would have `otherwise`."""
    for invoke in usable(game, model):
        gains = [_tried(game, model, invoke, dice := SeededDice(0))]
        gains += [_tried(game, model, invoke, SeededDice(n)) for n in range(1, TRIES) if dice.rolled]
        gain = sum(gains) / len(gains) - 0.02
        if invoke.cost or gain > 0:
            yield Option(
                invoke, gain + otherwise * (not invoke.cost), f"{invoke.label(game)} is {model.name}'s best play."
            )


def _tried(game: Game, model: Model, invoke: Invoke, dice: SeededDice) -> float:
    trial = _Trial(game.scenario, game.hooks, game.state.copy(), dice)
    trial.state.turn.actions_left[model.id] = had = actions_left(game, model)
    rearm(trial)
    invoke.perform(trial)
    gain = AN_ACTION * (trial.state.turn.actions_left[model.id] - had) * _is_in_the_thick(game, model, IN_THE_THICK)
    for was, now in zip(game.models.values(), trial.models.values(), strict=True):
        if was != now or game.state.carried(was) != trial.state.carried(now):
            gain += (
                (_fitness(trial, now) - _fitness(game, was)) * worth(game, was) * (1 if was.side == model.side else -1)
            )
    return gain


def _is_in_the_thick(game: Game, model: Model, within: float) -> bool:
    return any(model.distance(enemy) <= within for enemy in game.state.enemies(model))


def _fitness(game: Game, model: Model) -> float:
    if not model.on_table:
        return 0.0
    health, foes = game.hooks.gauges[0](game, model), foes_in_contact(game, model)
    fitness = FIT[model.stance] - SHAKEN * bool(shaken(model)) + A_POINT_OF_ARMOUR * model.armour
    fitness -= 2 * SCRATCHED * (1 - health.now / health.most) if health else 0
    fitness += A_LIGHT * any(item.lit for item in game.state.carried(model))
    fitness += A_POINT_OF_SANITY * model.counts.get(SANITY, 0)
    fitness += A_BONUS * ((DEFENDING in model.marks) - (STAGGERED in model.marks)) * bool(foes)
    return fitness + _boons(game, model)


def _boons(game: Game, model: Model) -> float:
    """Of what it has gained. One that will soon wear off is worth something only with an enemy in reach."""
    book, total = book_of(game.scenario), 0.0
    reach = max([model.profile.move, *(i.gear.weapon.range for i in game.state.held(model) if i.gear.weapon)])
    for ability in book.called(model.marks, model.profile.traits):
        given = [each for meaning in meanings_of(ability) for each in meaning.bonuses if ON_THE_TABLE & set(each.to)]
        net = sum(1 if each.helps else -1 for each in given if LIGHT not in each.to or not survey(game).grade(model))
        within = reach if net > 0 and model.marks.get(ability.words, 0) <= 2 else IN_THE_THICK
        total += (A_BONUS * (net > 0) - A_HINDRANCE * (net < 0)) * _is_in_the_thick(game, model, within)
    return total
