"""The average game from here. A few rolled games say little, since luck swamps the plan."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from skirmish.ai.choice import first_answer
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.race import stakes_of
from skirmish.ai.winning_chances import log_odds_of_winning
from skirmish.engine.actions import Action, ModelAction
from skirmish.engine.attacks import Attack
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.engine.verbs import Purpose
from skirmish.rules.core.charging import Charge
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.fighting import Fight, fighter
from skirmish.rules.core.odds import chance, fight_odds, wound_odds
from skirmish.rules.core.shooting import Shoot

STILL_DOWN = 0.75  # of those that fell or lost their nerve, a turn later
WORTH_COUNTING = 0.015  # the least chance of a mishap
FAR_OFF = 0.85  # how sure a forecast result stays, for each turn until it comes


class QuietDice:
    """Every test passes and no harm is done."""

    def __init__(self, harmful_rolls: set[str]) -> None:
        self.harmful_rolls = harmful_rolls

    def roll(self, purpose: str, model: str, sides: int) -> int:
        """A 1 where a high die does harm, and otherwise the top face."""
        return 1 if purpose in self.harmful_rolls else sides

    def copy(self) -> "QuietDice":
        """These same dice, since they never change."""
        return self


class Forecast:
    """A game played on quiet dice, with a count of what real ones would have done to each model."""

    def __init__(self, game: Game, cache: MatchupCache) -> None:
        self.game = game.copy()
        self.cache = cache
        self._began = game.state.turns_begun
        self.game.dice = QuietDice(game.hooks.harmful_rolls)
        self._turns_ahead = 0
        self._last_table = game
        self.wounds = defaultdict[str, float](float)
        self.falls = defaultdict[str, float](float)

    @property
    def turns_ahead(self) -> int:
        """How often the turn has passed to another side, or come round again, since the forecast began."""
        return self._turns_ahead

    def summary(self) -> object:
        """Two forecasts with the same summary go on alike."""
        risks = (frozenset((name, round(n, 6)) for name, n in each.items() if n) for each in (self.wounds, self.falls))
        return self.game.state.key, *risks

    def apply(self, action: Action) -> None:
        """Take the action on quiet dice, and count the wounds and falls that it risks."""
        game = self.game
        turn = game.state.turns_begun
        whose = game.state.turn
        share = self._chance_to_act(action)
        self._last_table = game.copy()
        if isinstance(action, Shoot) or (isinstance(action, ModelAction) and action.purpose is Purpose.SPRAY):
            for target, attack in action.outcomes(game)[0].blows:
                self._strike(target, attack, share)
        elif isinstance(action, Charge | Fight):
            if isinstance(action, Charge) and (met := action.interruption(game)):
                self._strike(game.models[action.model], met.attack, share * self._able(game.models[action.target]))
                share = self._chance_to_act(action)
            self._fight(game.models[action.model], game.models[action.target], isinstance(action, Charge), share)
        for event in game.apply(action):
            if isinstance(event, Rolled) and event.model and event.check and event.rule in game.hooks.felling_tests:
                self.falls[event.model] += float(1 - chance(event.check)) * share
        while answer := first_answer(game):
            game.apply(answer.action)
        self._turns_ahead += game.state.turns_begun > turn or game.state.turn.side != whose.side
        if game.state.turns_begun > turn and not game.state.outcome:
            for name in self.falls:
                self.falls[name] *= STILL_DOWN
            for model in game.state.on_table():
                for foe in foes_in_contact(game, model):
                    if model.side < foe.side:  # once for each pair
                        self._fight(model, foe, False, self._able(model) * self._able(foe))

    def value(self, side: int) -> float:
        """A win counts only so far as the winners would still be on their feet to take it."""
        if not (outcome := self.game.state.outcome):
            return self._expected(self.game, side)
        winners = [] if outcome.winner is None else self._last_table.state.on_table(outcome.winner)
        sure = min(map(self._able, winners), default=1) * FAR_OFF ** (self._last_table.state.turns_begun - self._began)
        as_it_ended = log_odds_of_winning(self.game, side, self.cache)
        return sure * as_it_ended + (1 - sure) * self._expected(self._last_table, side)

    def _expected(self, table: Game, side: int) -> float:
        """The prospects on the quiet table, moved by each mishap in proportion to its chance."""
        table = table.copy()
        with table.held_still({}):
            stakes = stakes_of(table)
        quiet = total = log_odds_of_winning(table, side, self.cache, stakes)
        for model in table.state.on_table():
            for odds, stricken in self._mishaps(model):
                table.models[model.id] = stricken
                if odds > WORTH_COUNTING:
                    total += odds * (log_odds_of_winning(table, side, self.cache, stakes) - quiet)
            table.models[model.id] = model
        return total

    def _mishaps(self, model: Model) -> Iterator[tuple[float, Model]]:
        felled = self._felled(model)
        removed = 0.36 + 0.25 * felled if model.standing else 0.45  # those hit often are hit more than once
        yield felled * removed, replace(model, stance=Stance.REMOVED)
        yield felled * (1 - removed), replace(model, stance=Stance.FACE_DOWN)
        fallen = 0.7 * min(1.0, self.falls[model.id]) * (1 - felled) * model.standing
        yield fallen, replace(model, stance=Stance.FACE_UP)
        scratched = 1 - math.exp(-self.wounds[model.id]) - felled
        yield scratched, self.game.hooks.toughness(self.game, model).scratched(model)

    def _felled(self, model: Model) -> float:
        """The chance of more wounds than it can spare, taking them to come independently."""
        spare = self.game.hooks.toughness(self.game, model).spare
        mean = self.wounds[model.id]
        return 1 - math.exp(-mean) * sum(mean**n / math.factorial(n) for n in range(min(spare, 40) + 1))

    def _able(self, model: Model) -> float:
        """The chance that real dice would have left it fit to act."""
        return (1 - self._felled(model)) * max(0.2, 1 - 0.6 * self.falls[model.id])

    def _chance_to_act(self, action: Action) -> float:
        """A follower needs its leader too."""
        if not isinstance(action, ModelAction):
            return 1.0
        turn = self.game.state.turn
        models = self.game.models
        leader = action.model if turn.advancing else next(iter(turn.actions_left), action.model)
        able = self._able(models[action.model])
        if leader == action.model:
            return able
        return able * (0.4 + 0.6 * self._able(models[leader]))

    def _fight(self, model: Model, foe: Model, priority: bool, share: float) -> None:
        ours = fighter(self.game, model, foe, priority)
        theirs = fighter(self.game, foe, model)
        wins, loses = fight_odds(ours, theirs)
        self._strike(foe, ours.blow, share * float(wins))
        self._strike(model, theirs.blow, share * float(loses))

    def _strike(self, target: Model, attack: Attack, share: float) -> None:
        mean = sum(count * float(odds) for count, odds in enumerate(wound_odds(attack)))
        self.wounds[target.id] += 1.1 * share * mean  # a few dice all miss less often than `_felled` supposes
