"""What follows a wound: abilities, lost Sanity, and whatever else reacts. Any rule may, so it is found by rolling."""

from fractions import Fraction

from skirmish.engine.actions import ModelAction
from skirmish.engine.attacks import Harm
from skirmish.engine.dice import SeededDice
from skirmish.engine.events import Event, Rolled, StanceChanged
from skirmish.engine.game import Game
from skirmish.engine.state import Stance, Turn
from skirmish.engine.turns import react

TRIALS = 10_000  # a chance found from so many is within one point, 19 times in 20


def with_what_follows(game: Game, action: ModelAction, target: str, harm: Harm) -> Harm:
    """`harm` is exact, for the wounds alone. It is changed by as much as the reactions change the same dice."""
    if not game.hooks.reacts:
        return harm
    dice = SeededDice("trials")
    removed = 0
    felled = 0
    start = game.known.trial(dice)
    table = start.state
    table.turn = Turn(table.models[action.model].side, {action.model: action.cost}, tally=table.turn.tally)
    table.to_deploy = ()
    felling = game.hooks.toughness(game, game.models[target]).felling_roll
    for _ in range(TRIALS):
        trial = start.trial(dice)
        victim = trial.models[target]
        events: list[Event] = []
        trial.watcher = events.append
        for before in trial.hooks.before_action:
            before(trial, trial.models[action.model], action)
        action.perform(trial)
        if not victim.on_table:
            continue
        was_felled = any(_is_roll_of(event, target, felling) for event in events)
        events.clear()
        react(trial)
        is_felled = was_felled or any(_is_roll_of(each, target, felling) or _falls(each, target) for each in events)
        if victim.standing and any(isinstance(each, StanceChanged) and each.model == target for each in events):
            is_felled = False  # something has stood it up again
        removed += not victim.on_table
        felled += (is_felled and victim.on_table) - was_felled
    if not (removed or felled):
        return harm
    return harm._replace(removed=_shifted(harm.removed, removed), felled=_shifted(harm.felled, felled), is_exact=False)


def _shifted(chance: Fraction, trials: int) -> Fraction:
    return Fraction(min(max(round(1000 * (chance + Fraction(trials, TRIALS))), 0), 1000), 1000)


def _is_roll_of(event: Event, model: str, rule: str) -> bool:
    return isinstance(event, Rolled) and (event.model, event.rule) == (model, rule)


def _falls(event: Event, model: str) -> bool:
    return isinstance(event, StanceChanged) and event.model == model and event.stance is not Stance.STANDING
