"""What sentries do: walk their rounds, go to look at a thrown light, and notice things."""

import copy

from skirmish.engine.dice import Check
from skirmish.engine.events import Acted, Event, Fired, Fought, Noise, Shot
from skirmish.engine.game import Game, remembered
from skirmish.engine.hooks import Journey
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.geometry.shapes import Point
from skirmish.rules.behaviours.walking import note_spot, noted_spot, take, walk_its_route, walk_towards
from skirmish.rules.core.checks import passes
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.wounding import GetUp
from skirmish.rules.darkest_outcome.throwing import Thrown
from skirmish.rules.stealth.alarm import raise_alarm
from skirmish.rules.stealth.watching import body_in_sight, caught_on_the_way, sentries, watched

NOTICING = "Noticing"
LOOKS_AT = "looks at"
NEAR_ENOUGH_TO_LOOK = 1.0


def walk_rounds(game: Game) -> None:
    """As its side's turn starts, each sentry takes one step. One that gets back on its feet cries out."""
    for model in game.state.on_table(game.state.turn.side):
        if SENTRY not in model.marks or shaken(model):
            continue
        if model.standing:
            _step(game, model)
        elif model.marks.keys().isdisjoint(game.hooks.keeps_down) and take(game, GetUp(model.id)) and model.standing:
            raise_alarm(game, say("{} cries out.", model))


def _step(game: Game, model: Model) -> None:
    recruit = game.scenario.recruits[model.id]
    if foes_in_contact(game, model):
        return
    if spot := noted_spot(game, model, LOOKS_AT):
        has_a_way = walk_towards(game, model, spot, "goes to look,", model.radius + NEAR_ENOUGH_TO_LOOK / 2)
        if not has_a_way or model.distance_to(spot) <= NEAR_ENOUGH_TO_LOOK + 2 * model.radius:
            note_spot(game, model, LOOKS_AT, None)
    elif recruit.patrol:
        walk_its_route(game, model)
    elif not recruit.one_of:
        walk_towards(game, model, recruit.at, "goes back to its post,")


@remembered
def after_their_step(game: Game) -> Game:
    """The table once each sentry has taken its next step, if nothing else changed."""
    after = game.view()
    after.hooks = copy.copy(game.hooks)
    after.hooks.moved = []
    after.hooks.cuts_path = []
    for model in sentries(after):
        _step(after, model)
    return after


def listen(game: Game, news: list[Event]) -> None:
    """A gunshot or a din raises the alarm, as does an attack that leaves a sentry standing or a sleeper alive."""
    for event in news:
        if game.state.alarm:
            return
        if isinstance(event, Fired) and event.is_loud:
            raise_alarm(game, "The shot is heard.")
        elif isinstance(event, Noise):
            raise_alarm(game, "The din is heard.")
        elif isinstance(event, Fought | Shot):
            for sentry in sentries(game):
                if sentry.id in (event.model, event.target):
                    raise_alarm(game, say("{} is still standing, and cries out.", sentry))
            if ASLEEP in game.models[event.target].marks:
                raise_alarm(game, say("{} wakes with a cry.", game.models[event.target]))
        elif isinstance(event, Thrown):
            _draw_a_sentry(game, event.end)
    if game.state.turns_begun and sentries(game):
        _look_about(game)


def _draw_a_sentry(game: Game, spot: Point) -> None:
    if nearest := min(sentries(game), key=lambda each: each.distance_to(spot), default=None):
        note_spot(game, nearest, LOOKS_AT, spot)
        game.tell(Acted(say("{} will go to look.", nearest), nearest.id))


def _look_about(game: Game) -> None:
    for model in game.state.on_table():
        if (watch := watched(game, model)) and watch.is_bright and not watch.save:
            raise_alarm(game, say("{} sees {} in the light.", watch.sentry, model))
    if found := body_in_sight(game):
        raise_alarm(game, say("{} finds the body of {}.", *found))


def watch_it_pass(game: Game, model: Model, journey: Journey) -> None:
    """A model that crosses bright light is noticed, by all but the sentry that it is charging."""
    if model.on_table and (sentry := caught_on_the_way(game, model, journey.path, foes_in_contact(game, model))):
        raise_alarm(game, say("{} sees {} cross the light.", sentry, model))


def roll_to_notice(game: Game) -> None:
    """As each turn ends, every enemy that a sentry could see rolls its darkness save."""
    for model in game.state.on_table() if sentries(game) else ():
        if not (watch := watched(game, model)):
            continue
        check = Check(NOTICING, f"darkness save {watch.save}+", watch.save)
        if not (watch.save and passes(game, model, check, say("{} goes unnoticed.", model), "No save.")):
            raise_alarm(game, say("{} notices {}.", watch.sentry, model))
