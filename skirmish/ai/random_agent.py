"""An agent that does anything legal."""

from random import Random

from skirmish.ai.candidates import ready_models
from skirmish.ai.choice import Choice
from skirmish.engine.actions import Answer, EndTurn
from skirmish.engine.game import Game


class RandomAgent:
    """Picks the model and the kind of action first, so that the many Moves do not drown the rest."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def choose(self, view: Game) -> Choice:
        """Any legal action. It ends the turn only when it finds nothing else to do."""
        if pending := view.state.pending:
            return Choice(Answer(self.random.choice(pending.question.answers)))
        pairs = [(model, kind) for model in ready_models(view) for kind in view.hooks.actions]
        self.random.shuffle(pairs)
        for model, kind in pairs:
            actions = list(kind.candidates(view, model))
            self.random.shuffle(actions)
            for action in actions:
                if not view.refusal(action):
                    return Choice(action)
        return Choice(EndTurn())
