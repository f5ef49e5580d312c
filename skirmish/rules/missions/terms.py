"""What an event, an ability or a goal can ask about the table as a whole."""

import operator
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.rules.abilities.phrases import Mention
from skirmish.rules.abilities.states import state_called
from skirmish.rules.core.aims import points_of
from skirmish.rules.core.objectives import is_complete
from skirmish.rules.core.places import numbers_in, places_called
from skirmish.rules.missions import names
from skirmish.rules.missions.forms import Form, level_in, read

Ask = Callable[..., object]  # given the game, the model that set the event off, and what fills each gap
BE = "(?:is|are)"


class Term(NamedTuple):
    """One thing that may be so, ready to be asked."""

    holds: Callable[[Game, Model | None], bool]
    mentions: tuple[Mention, ...]


def _track(game: Game, called: str) -> int:
    return game.state.tracks[names.track_called(game.scenario, called) or ""]


def _open(game: Game, cause: Model | None, door: str) -> bool:
    return not game.state.open_doors.isdisjoint(names.doors_called(game.scenario, door))


def _locked(game: Game, cause: Model | None, door: str) -> bool:
    return not game.state.locked_doors.isdisjoint(names.doors_called(game.scenario, door))


def _lights(game: Game, called: str, lit: bool) -> bool:
    """For "a brazier", any of them; otherwise all."""
    each = (item.lit == lit for item in names.items_called(game, called))
    return any(each) if called.startswith(("a ", "an ", "any ")) else all(each)


def _found(game: Game, cause: Model | None, objective: str) -> bool:
    return any(game.state.markers[name].found for name in names.objectives_called(game.scenario, objective))


def _complete(game: Game, cause: Model | None, objective: str) -> bool:
    return any(is_complete(game, name) for name in names.objectives_called(game.scenario, objective))


def _holds(is_enough: Callable[[int, int], object], game: Game, cause: Model | None, called: str, place: str) -> bool:
    side = names.side_called(game.scenario, called)
    side = cause.side if side is None and cause else side or 0
    return any(is_enough(*numbers_in(game, side, each)) for each in places_called(game.scenario, place))


def _on_points(pick: Callable[..., int], game: Game, cause: Model | None, called: str) -> bool:
    """Alone, and not level with another."""
    points = {side: points_of(game, side) for side in game.scenario.players}
    extreme = [side for side in points if points[side] == pick(points.values())]
    return extreme == [names.side_called(game.scenario, called)]


def _never(ask: Ask) -> Ask:
    return lambda *scene: not ask(*scene)


def _how_many(game: Game, cause: Model | None, who: str, state: str) -> int:
    is_so = state_called(state, True)[0]
    models = names.models_called(game, who, cause)
    if state not in ("removed", "escaped"):
        models = [model for model in models if model.on_table]
    return sum(bool(is_so(game, model)) for model in models)


def _all_are(game: Game, cause: Model | None, who: str, state: str) -> bool:
    """Of those that have come on, and for most states, are still there."""
    models = [model for model in names.models_called(game, who, cause) if model.stance is not Stance.RESERVE]
    if state not in ("removed", "escaped"):
        models = [model for model in models if model.on_table]
    return 0 < _how_many(game, cause, who, state) == len(models)


NO_ALARM: Form[Ask] = Form(
    "there is no alarm",
    lambda game, _: not game.state.alarm,
    "(?:(?:there was )?no alarm|alarm is not (?:raised|up))",
)
TERMS: tuple[Form[Ask], ...] = (
    Form("it is round {number} or later", lambda game, _, number: game.state.round >= int(number)),
    Form("it is round {number} or earlier", lambda game, _, number: game.state.round <= int(number)),
    Form("it is after round {number}", lambda game, _, number: game.state.round > int(number)),
    Form("it is before round {number}", lambda game, _, number: game.state.round < int(number)),
    Form(
        "{side} holds {place}",
        partial(_holds, lambda ours, theirs: ours and not theirs),
        "{side} (?:hold|controls?) {place}",
    ),
    Form(
        "{side} has the most in {place}",
        partial(_holds, operator.gt),
        "{side} (?:has|have) most(?: models)? (?:in|at) {place}",
    ),
    Form("{side} is ahead on points", partial(_on_points, max), "{side} (?:has|have) most points"),
    Form("{side} is behind on points", partial(_on_points, min), "{side} (?:has|have) fewest points"),
    Form("it is round {number}", lambda game, _, number: game.state.round == int(number)),
    Form(
        "the alarm is raised",
        lambda game, _: game.state.alarm,
        "(?:alarm is up|alarm has been raised|there (?:is|was) an alarm)",
    ),
    NO_ALARM,
    Form("the light is {level}", lambda game, _, level: game.state.light is level_in(level), "it is {level}"),
    Form(
        "{track} is {number} or more",
        lambda game, _, track, number: _track(game, track) >= int(number),
        "{track} is at least {number}",
    ),
    Form(
        "{track} is {number} or less",
        lambda game, _, track, number: _track(game, track) <= int(number),
        "{track} is at most {number}",
    ),
    Form(
        "{track} is below {number}",
        lambda game, _, track, number: _track(game, track) < int(number),
        "{track} is (?:under|less than) {number}",
    ),
    Form("{track} is {number}", lambda game, _, track, number: _track(game, track) == int(number)),
    Form("{door} is open", _open),
    Form("{door} is shut", _never(_open), "{door} is (?:closed|not open)"),
    Form("{door} is locked", _locked),
    Form("{door} is not locked", _never(_locked), "{door} is unlocked"),
    Form(
        "{lights} is burning",
        lambda game, _, lights: _lights(game, lights, True),
        f"{{lights}} {BE} (?:burning|alight)",
    ),
    Form("{lights} is out", lambda game, _, lights: _lights(game, lights, False), "{lights} are out"),
    Form("{objective} is not found", _never(_found), "{objective} has not been found"),
    Form("{objective} is found", _found, "{objective} has been found"),
    Form("{objective} is not complete", _never(_complete)),
    Form("{objective} is complete", _complete),
    Form(
        "{number} or more {who} are {state}",
        lambda game, cause, number, who, state: _how_many(game, cause, who, state) >= int(number),
        "(?:at least )?{number} (?:or more )?(?:of )?{who} (?:are|have) {state}",
    ),
    Form("no {who} is {state}", _never(_how_many), "(?:no|none of) {who} (?:is|are|has|have) {state}"),
    Form("every {who} is {state}", _all_are, "(?:every|all of|all) {who} (?:is|are|has|have) {state}"),
    Form("{who} is not {state}", _never(_how_many), "{who} (?:are|has|have) not {state}"),
    Form("{who} is {state}", _how_many, "{who} (?:are|has|have) {state}"),
)


def term(phrase: str) -> Term | None:
    """None if it is not one of these."""
    if not (found := read(TERMS, phrase)):
        return None
    of_state = state_called(found.parts[-1], True)[1] if "state" in found.form.gaps else ()
    return Term(lambda game, cause: bool(found.form.meaning(game, cause, *found.parts)), found.mentions + of_state)
