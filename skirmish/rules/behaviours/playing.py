"""The turn of the models that play themselves."""

import re

from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import Setting
from skirmish.engine.state import Model
from skirmish.engine.turns import react
from skirmish.rules.behaviours.cards import BEHAVIOURS, HEADING
from skirmish.rules.behaviours.following import FOLLOWING
from skirmish.rules.behaviours.walking import take
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.fire import BeatFlames
from skirmish.rules.core.marks import ASLEEP, SENTRY, WAITING
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.places import plain
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.wounding import GetUp

BEHAVIOUR_ACTIONS = Setting("behaviour_actions", 1, "Actions in a turn for a model that plays itself", least=1, most=10)
FIRST_OF_ALL = "If it is shaken, it does nothing. If it has fallen, it gets up; if it is on fire, it beats the flames."


def give_behaviours(game: Game) -> None:
    """As the table is set up. A model's own behaviour is one of its conditions."""
    for side in game.scenario.sides:
        for recruit in side.models:
            if own := recruit.behaviour or (WAITING if side.behaviour == WAITING else None):
                game.models[recruit.id].marks[own] = 1


def behaviour_of(game: Game, model: Model) -> str | None:
    """Its own, or else its side's. None if its player gives it orders."""
    if FOLLOWING in model.marks:
        return WAITING
    return next((name for name in model.marks if name in BEHAVIOURS), game.scenario.sides[model.side].behaviour)


def set_behaviour(game: Game, model: Model, behaviour: str | None) -> None:
    """In place of any that it had. With none, it does as the rest of its side does."""
    for name in (*BEHAVIOURS, FOLLOWING, SENTRY):
        if name != behaviour:
            unmark(game, model, name)
    if behaviour and behaviour not in model.marks:
        mark(game, model, behaviour, say("{} now {}.", model, behaviour))


def behaviours_in(scenario: Scenario) -> list[str]:
    """Those that some side or model starts with, or that an event or an ability can give."""
    given = {side.behaviour for side in scenario.sides} | {each.behaviour for each in scenario.recruits.values()}
    rules = *scenario.events, *scenario.armoury.abilities.values()
    written = "; ".join(plain(phrase) for rule in rules for phrase in rule.effects)
    given |= {name for name in BEHAVIOURS if re.search("now " + re.sub(r"s\b", "s?", plain(name), count=1), written)}
    if re.search(r"\b(head|make|run)s? for ", written):
        given.add(HEADING)
    return [name for name in BEHAVIOURS if name in given]


def play_themselves(game: Game) -> None:
    """As a side's turn opens, in the order listed. The turn is then over, if nobody is left to give orders to."""
    side = game.state.turn.side
    is_played = side in game.scenario.players
    band = game.state.on_table(side)
    if is_played and all(game.hooks.takes_no_orders.keys().isdisjoint(model.marks) for model in band):
        return
    react(game)
    for model in game.state.on_table(side):
        for _ in range(game[BEHAVIOUR_ACTIONS]):
            _act(game, model)
    react(game)
    if not is_played or not any(actions_left(game, model) for model in game.state.on_table(side)):
        game.state.turn.over = True


def _act(game: Game, model: Model) -> None:
    behaviour = behaviour_of(game, model)
    is_idle = not model.marks.keys().isdisjoint((SENTRY, ASLEEP, FOLLOWING))
    if not behaviour or is_idle or not model.on_table or shaken(model) or model.side != game.state.turn.side:
        return
    if not model.standing:
        if model.marks.keys().isdisjoint(game.hooks.keeps_down):
            take(game, GetUp(model.id))
    elif not take(game, BeatFlames(model.id)):
        BEHAVIOURS[behaviour].act(game, model)
        react(game)
