"""What it is worth to use an ability, found by trying it on a few sets of dice."""

from collections.abc import Iterator

from skirmish.ai.attacks import SHAKEN
from skirmish.ai.duties import Option, legal
from skirmish.ai.stakes import FIT, SCRATCHED, worth
from skirmish.engine.dice import SeededDice
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Question
from skirmish.rules.abilities.book import abilities_of
from skirmish.rules.abilities.meaning import meaning_of
from skirmish.rules.abilities.moments import Invoke, rearm
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.resolve import shaken
from skirmish.rules.gloom.sanity import SANITY

TRIES, A_BONUS, A_LIGHT, A_POINT_OF_SANITY, IN_THE_THICK = 6, 0.2, 0.15, 0.02, 12.0


class _Trial(Game):
    def ask(self, question: Question) -> int:
        return question.answers[0]


def powers(game: Game, model: Model) -> Iterator[Option]:
    for invoke in legal(game, model, Invoke):
        trials = [_Trial(game.scenario, game.hooks, game.state.copy(), SeededDice(n)) for n in range(TRIES)]
        for trial in trials:
            rearm(trial, model, invoke)
            invoke.perform(trial)
        gain = sum(_lead(trial, model.side) for trial in trials) / TRIES - _lead(game, model.side)
        yield Option(invoke, gain - 0.02, f"{invoke.label(game)} is {model.name}'s best play.")


def _lead(game: Game, side: int) -> float:
    return sum(
        _fitness(game, each) * worth(game, each) * (1 if each.side == side else -1) for each in game.state.on_table()
    )


def _fitness(game: Game, model: Model) -> float:
    health, enemy = game.hooks.gauges[0](game, model), game.state.nearest_enemy(model)
    fitness = (
        FIT[model.stance]
        - SHAKEN * bool(shaken(model))
        - (2 * SCRATCHED * (1 - health.now / health.most) if health else 0)
    )
    fitness += A_LIGHT * any(item.lit for item in game.state.carried(model)) + A_POINT_OF_SANITY * model.counts.get(
        SANITY, 0
    )
    fitness -= A_BONUS * bool(STAGGERED in model.marks and foes_in_contact(game, model))
    gained = (each for each in abilities_of(game, model) if each.words in model.marks)
    boons = sum(1 if bonus.helps else -1 for each in gained for bonus in meaning_of(each).bonuses)
    return fitness + A_BONUS * boons * bool(enemy and model.distance(enemy) <= IN_THE_THICK)
