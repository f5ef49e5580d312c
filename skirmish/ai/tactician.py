"""An agent that weighs cover, light and the odds, one decision at a time."""

from random import Random

from skirmish.ai.appraisal import Temper, appraise
from skirmish.ai.candidates import ready_models
from skirmish.ai.choice import Choice
from skirmish.ai.options import Options
from skirmish.ai.stakes import Ledger
from skirmish.engine.actions import Answer, EndTurn
from skirmish.engine.game import Game
from skirmish.rules.core.nomination import Advance, Nominate, close_friends, followers
from skirmish.rules.core.settings import ADVANCE
from skirmish.rules.light.survey import survey

MOST_WEIGHED = 16  # in a great crowd, only the models nearest the enemy


class Tactician:
    def __init__(self, random: Random, temper: Temper | None = None) -> None:
        self.random, self.temper, self.ledger = random, temper or Temper(), Ledger()

    def choose(self, view: Game) -> Choice:
        if pending := view.state.pending:
            return Choice(Answer(pending.question.answers[0]))
        return self.ranked(view)[0][1]

    def ranked(self, game: Game) -> list[tuple[float, Choice]]:
        """The best first, each with its worth."""
        stakes, side, ready = self.ledger.stakes(game), game.state.turn.side, ready_models(game)
        if len(ready) > MOST_WEIGHED:
            ready.sort(key=lambda model: min(map(model.distance, game.state.enemies(model)), default=0))
        now = appraise(survey(game).now, stakes, side, self.temper)
        weighed = {model.id: Options(game, model, stakes, now, self.temper) for model in ready[:MOST_WEIGHED]}
        values, ranked = {}, [(0.0, Choice(EndTurn(), "Nothing is worth doing."))]
        for name, options in weighed.items():
            if best := options.best():
                values[name] = options.value(best)
                ranked.append((values[name], Choice(best.action, best.why)))
        if not game.state.turn.actions_left:
            steps = {name: options.step.gain for name, options in weighed.items() if options.step}
            for model in ready[:MOST_WEIGHED]:
                friends = close_friends(game, model)
                if (adds := followers(game, model)) and friends:
                    why = f"{model.name} can bring others into the turn."
                    ranked.append((_band(values, model.id, friends, adds), Choice(Nominate(model.id), why)))
                if model.id in steps and friends:
                    value = 0.8 * _band(steps, model.id, friends, game[ADVANCE])
                    ranked.append((value, Choice(Advance(model.id), "The band moves together.")))
        return sorted(ranked, key=lambda entry: -entry[0])


def _band(values: dict[str, float], leader: str, friends: tuple[str, ...], count: int) -> float:
    best = sorted((max(0.0, values.get(name, 0.0)) for name in friends), reverse=True)[:count]
    return max(0.0, values.get(leader, 0.0)) + 0.9 * sum(best) - 0.01
