"""What an ability can ask about its owner, its target, the party and the round."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.abilities.phrases import RANGE, Mention, inches, match, not_understood, store_called
from skirmish.rules.abilities.states import NAMES, PLACES, STATES, is_covered_from, state_called
from skirmish.rules.missions.terms import TERMS, term
from skirmish.rules.torchbearer.party import Whereabouts, in_store

EXAMPLES = (
    *(f"{who} {state}" for who in ("I am", "I am not", "the target is") for state in NAMES if state != "moved"),
    *("I am holding a lantern", "I have steady-hands", "the target is within Close", "the target is me"),
    *("I have not moved", "the target has moved", "I am in PLACE", "I am carrying OBJECTIVE", "we have 2 gp"),
    *(form.example for form in TERMS),
)


class Condition(NamedTuple):
    """One `if` of an ability, ready to be asked."""

    holds: Callable[[Game, Model, Model], bool]  # owner, target
    needs_target: bool = False
    mentions: tuple[Mention, ...] = ()
    is_off_the_table: bool = False
    of_the_table: Callable[[Game, Model | None], bool] | None = None  # how an event asks it, unless it is about "I"


def condition(phrase: str) -> Condition:
    """From a phrase such as `I am lit or wounded`. Raises ValueError."""
    first, *others = re.split(r"(?i)\s+or\s+(?!(?:later|earlier|more|less)\b)", phrase)
    if not others:
        return _one(first)
    subject = "".join(re.findall(r"(?i)^.*?\b(?:am|is|have|has)\s+", first)[:1])
    if match(r".* not .*", first):
        raise ValueError("'not' with 'or' could mean two things: write 'I am not lit and I am not wounded'")
    ways = [
        _one(each if match(r"(i|target|we|it|.+ (is|are|has)) .*", each) else subject + each)
        for each in (first, *others)
    ]
    askings = [way.of_the_table for way in ways if way.of_the_table]
    return Condition(
        lambda *scene: any(way.holds(*scene) for way in ways),
        any(way.needs_target for way in ways),
        tuple(mention for way in ways for mention in way.mentions),
        all(way.is_off_the_table for way in ways),
        (lambda *scene: any(asked(*scene) for asked in askings)) if len(askings) == len(ways) else None,
    )


def _one(phrase: str) -> Condition:
    if stock := match(r"we have (no|\d{1,3}) (.+)", phrase):
        store = store_called(stock[2])
        least = 0 if stock[1] == "no" else int(stock[1])
        return Condition(lambda game, *_: in_store(game, store) >= least if least else not in_store(game, store))
    if not (said := match(r"(i am|i have|target is|target has) (not |no )?(.+)", phrase)):
        if found := term(phrase):
            return Condition(
                lambda game, owner, target: found.holds(game, target), False, found.mentions, False, found.holds
            )
        raise not_understood("a condition", phrase, EXAMPLES)
    of_target = said[1].startswith("target")
    wanted = not said[2]
    state = said[3]
    if of_target and (near := match(f"within {RANGE}", state)):
        return Condition(lambda game, owner, target: (owner.distance(target) <= inches(game, near[1])) == wanted, True)
    if of_target and state == "me":
        return Condition(lambda game, owner, target: (owner is target) == wanted, True)
    if state == "in cover":
        return Condition(partial(_cover, of_target, wanted), of_target)
    is_so, mentions = state_called(state, of_target)
    is_away = state in PLACES and (state == Whereabouts.ON_TABLE.words) != wanted

    def holds(game: Game, owner: Model, target: Model) -> bool:
        return bool(is_so(game, target if of_target else owner)) == wanted

    def of_that_model(game: Game, model: Model | None) -> bool:
        return model is not None and holds(game, model, model)

    return Condition(holds, of_target, mentions, is_away, of_that_model if of_target else None)


def _cover(of_target: bool, wanted: bool, game: Game, owner: Model, target: Model) -> bool:
    """From the other of the two. With no other, from every enemy."""
    model, looker = (target, owner) if of_target else (owner, target)
    if model is looker or not (model.on_table and looker.on_table):
        return bool(STATES["in cover"](game, model)) == wanted
    return is_covered_from(game, model, looker) == wanted
