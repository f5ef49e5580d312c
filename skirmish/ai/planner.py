"""An agent that plays each of its ideas out: the rest of its turn, the reply, and its next turn."""

from collections import defaultdict
from itertools import zip_longest
from random import Random

from skirmish.ai.appraisal import Temper
from skirmish.ai.choice import Choice, first_answer
from skirmish.ai.tactician import Ranked, Tactician
from skirmish.engine.actions import Action, EnemyAction, ModelAction
from skirmish.engine.game import Game
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.fighting import Fight, fighter
from skirmish.rules.core.movement import Move
from skirmish.rules.core.odds import fight_odds, wound_chance
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.core.wounding import TO_WOUND, Toughness

ITERATIONS = 16  # simulations for a decision
EVEN = Temper()
# They differ only in how a position is judged, so that what their actions earn can be compared.
TEMPERS = (
    EVEN,
    EVEN._replace(caution=2.5),  # wary
    EVEN._replace(caution=0.3, menace=0.7),  # bold
    EVEN._replace(caution=0.15, menace=0.05),  # single-minded
)
GROUND = 0.5  # the tactician overrates ground made, on purpose, so that it never stands off
TURN_WEIGHTS = 1.0, 1.0, 0.8
WIN, FIRST_THOUGHTS = 2.0, 0.35


class QuietDice:
    """Every test passes and no wound lands. The planner counts those by their exact odds instead."""

    def roll(self, purpose: str, model: str, sides: int) -> int:
        return 1 if purpose in (TO_WOUND, "Catch fire") else sides

    def copy(self) -> "QuietDice":
        return self


class Planner:
    """A few rolled games say little, since luck swamps the plan. So it follows the average game."""

    def __init__(self, random: Random, iterations: int = ITERATIONS) -> None:
        self.iterations, self.even = iterations, Tactician(random)
        self.styles = [Tactician(random, temper, self.even.ledger) for temper in TEMPERS]

    def choose(self, view: Game) -> Choice:
        if view.state.pending or view.state.to_deploy:
            return self.even.choose(view)
        rankings = [style.ranked(view) for style in self.styles]
        regrets = {entry.choice.action: rankings[0][0].value - entry.value for entry in rankings[0]}
        ideas: dict[Action, tuple[Ranked, Tactician]] = {}
        for place in zip_longest(*rankings):
            for entry, style in zip(place, self.styles, strict=True):
                if entry and len(ideas) < self.iterations and regrets.get(entry.choice.action, 0) < 0.7:
                    ideas.setdefault(entry.choice.action, (entry, style))
        first, *others = ideas
        if not others:
            return ideas[first][0].choice
        best = max(ideas, key=lambda a: self._try(view, *ideas[a]) - FIRST_THOUGHTS * regrets.get(a, 0.2))
        why = ideas[best][0].choice.why
        return Choice(best, why if best == first else f"{why} It played out best of {len(ideas)} ideas.")

    def _try(self, view: Game, step: Ranked, style: Tactician) -> float:
        """What each action earns is scaled by the chance that its model, and its target, are still standing."""
        game, side, began, score = view.copy(), view.side_to_act, view.state.turns_begun, 0.0
        game.dice, standing = QuietDice(), defaultdict[str, float](lambda: 1.0)
        while True:
            action, turn = step.choice.action, game.state.turn
            share = standing[action.model] if isinstance(action, ModelAction) else 1.0
            for leader in list(turn.actions_left)[: not turn.advancing]:
                share *= (0.4 + 0.6 * standing[leader]) if getattr(action, "model", leader) != leader else 1
            earned = step.earned * share * (GROUND if isinstance(action, Move) and step.earned > 0 else 1)
            if isinstance(action, EnemyAction):
                earned *= standing[action.target] ** 0.5  # had it fallen, there would be the next best
                standing[action.target] *= 1 - share * _fells(game, action)
            score += earned * TURN_WEIGHTS[game.state.turns_begun - began] * (1 if turn.side == side else -1)
            game.apply(action)
            while answer := first_answer(game):
                game.apply(answer.action)
            if (outcome := game.state.outcome) and outcome.winner is not None:
                intact = min((standing[model.id] for model in game.state.on_table(outcome.winner)), default=1)
                return score + WIN * (0.5 + intact / 2) * (1 if outcome.winner == side else -1)
            if outcome or game.state.turns_begun - began >= len(TURN_WEIGHTS):
                return score
            step = (style if game.state.turns_begun == began else self.even).ranked(game)[0]


def _fells(game: Game, action: EnemyAction) -> float:
    model, target = game.models[action.model], game.models[action.target]
    if isinstance(action, Shoot):
        wounds = wound_chance(action.attack(game))
    elif isinstance(action, Charge | Fight):
        ours = fighter(game, model, target, isinstance(action, Charge))
        wounds = fight_odds(ours, fighter(game, target, model)).wins * wound_chance(ours.blow)
    else:
        return 0.0
    return float(wounds) / (1 + Toughness.of(game, target).spare)
