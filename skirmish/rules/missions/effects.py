"""What an event can do to the table as a whole. An ability can do these too."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from skirmish.engine.dice import Check
from skirmish.engine.events import Acted, Event, Rolled, Story
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model, Stance
from skirmish.engine.wording import counted
from skirmish.geometry.shapes import Point
from skirmish.rules.abilities.phrases import inches
from skirmish.rules.behaviours.cards import HEADING
from skirmish.rules.behaviours.playing import set_behaviour
from skirmish.rules.behaviours.walking import note_spot
from skirmish.rules.core import nightfall
from skirmish.rules.core.aims import EXTRA_POINTS, LAST_ROUND, LOST_POINTS
from skirmish.rules.core.amounts import roll_amount
from skirmish.rules.core.arrivals import DUE, NEVER, bring_on, make_whole, set_down, spot_among
from skirmish.rules.core.burdens import borne_by, let_go, set_marker
from skirmish.rules.core.changes import put_out, set_stance, set_track
from skirmish.rules.core.doors import in_the_doorway, swing
from skirmish.rules.core.places import places_called
from skirmish.rules.core.secrets import still_hidden
from skirmish.rules.core.victory import CALLED, WINNER
from skirmish.rules.missions import names
from skirmish.rules.missions.forms import Filled, Form, behaviour_in, level_in, read, rounds_in
from skirmish.rules.stealth.alarm import raise_alarm, wake

T = TypeVar("T")
OFF_THE_TABLE = Stance.RESERVE, Stance.REMOVED  # those that can come on, in the order that they are called


class Cue(NamedTuple):
    """What a phrase is given as it takes effect."""

    game: Game
    cause: Model | None  # "that model": the one that set the event off
    why: str  # the event's title, which its dice are rolled under
    depth: int = 0  # how many tables have led to it

    def models(self, called: str) -> list[Model]:
        """Those meant that are on the table. For "a random ghoul", the dice choose one."""
        found = [model for model in names.models_called(self.game, called, self.cause) if model.on_table]
        return self.some_of(called, {f"{model.name} ({model.id})": model for model in found})

    def lights(self, called: str, lit: bool) -> list[Item]:
        """Likewise, of those that are lit, or else of those that are not."""
        found = (item for item in names.items_called(self.game, called) if item.lit == lit)
        return self.some_of(called, {item.id: item for item in found})

    def doors(self, called: str) -> list[int]:
        """Likewise."""
        doors = names.doors_called(self.game.scenario, called)
        return self.some_of(called, {f"{self.game.scenario.terrain[door].called} ({door + 1})": door for door in doors})

    def some_of(self, called: str, by_label: dict[str, T]) -> list[T]:
        """All of them, unless they are called "a random" something."""
        found = list(by_label.values())
        if found and called.startswith("a random "):
            return [found[self.game.pick(self.why, dict.fromkeys(by_label, 1))]]
        return found

    def spot(self, model: Model | None, place: str) -> Point | None:
        """Somewhere in that place, or beside the model that set the event off."""
        if names.is_that_model(place):
            return self.cause.at if self.cause else None
        return spot_among(self.game, model, [place])

    def amount(self, typed: str) -> int:
        """Rolled, if it is dice."""
        return roll_amount(self.game, typed, self.why)

    def track(self, called: str) -> str:
        """As the scenario spells it."""
        return names.track_called(self.game.scenario, called) or ""

    def side(self, called: str) -> int:
        """Its number. It may be "that model's side"."""
        side = names.side_called(self.game.scenario, called)
        return self.cause.side if side is None and self.cause else side or 0


def _light(cue: Cue, level: str, time: str | None = None) -> None:
    nightfall.set_light(cue.game, level_in(level), rounds_in(cue.game, time))


def _fog(cue: Cue, length: str, time: str | None = None) -> None:
    nightfall.set_fog(cue.game, round(inches(cue.game, length), 2), rounds_in(cue.game, time))


def _put_out(cue: Cue, lights: str, time: str | None = None, roll: str | None = None) -> None:
    game = cue.game
    for item in cue.lights(lights, lit=True):
        if item.has("unquenchable"):
            continue
        called = nightfall.light_called(game, item)
        if roll:
            faces = game.roll(f"{cue.why}: {item.id}", None)
            check = Check(cue.why, f"{roll}+ puts it out", int(roll))
            text = "" if faces[0] >= check.need else say("{} stays alight.", called)
            game.tell(Rolled(text, item.bearer, cue.why, faces, check.said, check.need))
            if text:
                continue
        nightfall.last_for(game, item.id, rounds_in(cue.game, time))
        put_out(game, item, say("{} goes out.", called))


def _rekindle(cue: Cue, lights: str) -> None:
    for item in cue.lights(lights, lit=False):
        nightfall.rekindle(cue.game, item)


def _swing(cue: Cue, called: str, opens: bool) -> list[int]:
    """Returns the doors that it means. One with something in its way stays open."""
    game = cue.game
    doors = cue.doors(called)
    for door in doors:
        if (door in game.state.open_doors) != opens and not in_the_doorway(game, door):
            swing(game, door, _of_door(game, door, "swings open" if opens else "swings shut"))
    return doors


def _of_door(game: Game, door: int, what: str) -> str:
    name = game.battlefield.terrain[door].called
    return f"{name[0].upper()}{name[1:]} {what}."


def _lock(cue: Cue, called: str) -> None:
    state = cue.game.state
    for door in sorted(set(_swing(cue, called, False)) - state.open_doors - state.locked_doors):
        state.locked_doors |= {door}
        cue.game.tell(Event("" if door in state.secret_doors else _of_door(cue.game, door, "is locked")))


def _unlock(cue: Cue, called: str) -> None:
    state = cue.game.state
    for door in sorted(state.locked_doors.intersection(cue.doors(called))):
        state.locked_doors -= {door}
        cue.game.tell(Event("" if door in state.secret_doors else _of_door(cue.game, door, "is unlocked")))


def _reveal(cue: Cue, called: str) -> None:
    state = cue.game.state
    for door in sorted(state.secret_doors.intersection(cue.doors(called))):
        state.secret_doors -= {door}
        cue.game.tell(Event(_of_door(cue.game, door, "is revealed")))


def _move_track(cue: Cue, track: str, by: int) -> None:
    set_track(cue.game, cue.track(track), cue.game.state.tracks[cue.track(track)] + by)


def _add_less_lights(cue: Cue, amount: str, track: str, each: str, lights: str) -> None:
    out = sum(not item.lit for item in names.items_called(cue.game, lights))
    rolled = cue.amount(amount)
    if out:
        cue.game.tell(Event(f"Less {out * int(each)}, with {out} out."))
    _move_track(cue, track, max(0, rolled - out * int(each)))


def _add_for_lights(cue: Cue, amount: str, track: str, lights: str) -> None:
    _move_track(cue, track, cue.amount(amount) * sum(item.lit for item in names.items_called(cue.game, lights)))


def _add_for_models(cue: Cue, amount: str, track: str, who: str) -> None:
    _move_track(cue, track, cue.amount(amount) * sum(model.standing for model in cue.models(who)))


def _come_on(cue: Cue, amount: str | None, who: str, place: str | None = None) -> None:
    """With no amount, all that are in reserve; or one, for "a ghoul". They come on together."""
    meant = names.models_called(cue.game, who, cue.cause)
    if len(meant) > 1:  # one that is still in hiding comes out only if it is called by name
        hiding = {each.id for each in still_hidden(cue.game)}
        meant = [model for model in meant if model.id not in hiding]
    is_counted = bool(amount or re.match("an? |one ", who)) or len(meant) == 1
    waiting = [model for stance in OFF_THE_TABLE[: 1 + is_counted] for model in meant if model.stance is stance]
    if is_counted:
        waiting = waiting[: cue.amount(amount or "1")]
    spot = cue.spot(waiting[0], place) if place and waiting else None
    for model in waiting:
        bring_on(cue.game, model, spot)


def _come_back(cue: Cue, who: str) -> None:
    game = cue.game
    for model in names.models_called(game, who, cue.cause):
        if model.stance is Stance.REMOVED:
            make_whole(game, model)
            game.state.tally[model.id, DUE] = game.state.round + 1
            set_stance(game, model, Stance.RESERVE, say("{} will be back in the next round.", model))


def _leave(cue: Cue, who: str) -> None:
    for model in cue.models(who):
        let_go(cue.game, model, borne_by(cue.game, model.id))
        cue.game.state.tally[model.id, DUE] = NEVER
        set_stance(cue.game, model, Stance.RESERVE, say("{} leaves the table.", model))


def _move_model(cue: Cue, who: str, place: str) -> None:
    for model in cue.models(who):
        if (spot := cue.spot(model, place)) and set_down(cue.game, model, spot):
            cue.game.tell(Acted(say("{} is somewhere else.", model), model.id))


def _move_objective(cue: Cue, objective: str, place: str) -> None:
    game = cue.game
    for name in names.objectives_called(game.scenario, objective):
        marker = game.state.markers[name]
        if spot := cue.spot(None, place):
            moved = replace(marker, at=spot, bearer=None, hidden=False, found=marker.found or marker.hidden)
            set_marker(game, name, moved, f"Now {game.scenario.objective_names[name]} is somewhere else.")


def _join(cue: Cue, who: str, side: str) -> None:
    game = cue.game
    number = cue.side(side)
    for model in cue.models(who):
        if model.side != number:
            model.side = number
            model.peace = game.scenario.at_peace_with(model.id, number)
            game.state.turn.actions_left.pop(model.id, None)
            set_behaviour(game, model, None)
            game.tell(Acted(say("{} joins {}.", model, game.scenario.sides[number].name), model.id))


def _behave(cue: Cue, who: str, behaviour: str | None = None) -> None:
    for model in cue.models(who):
        set_behaviour(cue.game, model, behaviour and behaviour_in(behaviour))


def _head_for(cue: Cue, who: str, place: str) -> None:
    for model in cue.models(who):
        areas = [each for each in places_called(cue.game.scenario, place) if each.is_area]
        if spot := areas[0].nearest_to(cue.game, model) if len(areas) == 1 else cue.spot(model, place):
            note_spot(cue.game, model, HEADING, spot)
            set_behaviour(cue.game, model, HEADING)


def _wake(cue: Cue, who: str) -> None:
    for model in cue.models(who):
        wake(cue.game, model)


def _score(cue: Cue, side: str, amount: str, kept_as: str = EXTRA_POINTS) -> None:
    game = cue.game
    points = cue.amount(amount)
    key = f"side {cue.side(side)}", kept_as
    game.state.tally[key] = game.state.tally.get(key, 0) + points
    name = game.scenario.sides[cue.side(side)].name
    game.tell(Event(f"{counted(points, 'point')} {'to' if kept_as == EXTRA_POINTS else 'from'} {name}."))


def _end_in(cue: Cue, amount: str) -> None:
    game = cue.game
    last = max(1, game.state.round + cue.amount(amount))
    if last < game.state.tally.get(LAST_ROUND, math.inf):  # or an event that repeats could put the end off for ever
        game.state.tally[LAST_ROUND] = last
        game.tell(Event(f"Round {last} will be the last."))


def _decide(cue: Cue, key: tuple[str, str], value: int) -> None:
    cue.game.state.tally.setdefault(key, value)


COMES_ON = "(?:comes? on|arrives?|appears?)"
AT = "(?:at|in|on|by|beside|from)"
TO_BE = "(?:is|are)"
Do = Callable[..., object]
SAY: Form[Do] = Form("say {text}", lambda cue, text: cue.game.tell(Story(text)))

EFFECTS: tuple[Form[Do], ...] = (
    SAY,
    Form("the light is {level} for {time}", _light, "(?:it is|it becomes|light becomes) {level} for {time}"),
    Form("the light is {level}", _light, "(?:it is|it becomes|light becomes) {level}"),
    Form("fog of {length} for {time}", _fog, "fog {length} for {time}"),
    Form("fog of {length}", _fog, "fog {length}"),
    Form("the fog lifts", lambda cue: nightfall.set_fog(cue.game, 0), "no fog"),
    Form(
        "put out {lights} on {roll}",
        lambda cue, lights, roll: _put_out(cue, lights, None, roll),
        "{lights} (?:goes|go) out on (?:a )?{roll}",
    ),
    Form("put out {lights} for {time}", _put_out, "{lights} (?:goes|go) out for {time}"),
    Form(
        "put out {lights}",
        _put_out,
        "(?:(?:turn|switch) off |douse |(?=.* go(?:es)? out$)){lights}(?: goes out| go out)?",
    ),
    Form("set {lights} alight", _rekindle, "(?:(?:re)?light|turn on|switch on) (?!is |becomes ){lights}"),
    Form("open {door}", lambda cue, door: _swing(cue, door, True), "{door} opens?"),
    Form("shut {door}", lambda cue, door: _swing(cue, door, False), "close {door}"),
    Form("lock {door}", _lock, "{door} locks?"),
    Form("unlock {door}", _unlock, "{door} unlocks?"),
    Form("reveal {door}", _reveal),
    Form(
        "add {amount} to {track} less {number} for each {lights} that is out",
        _add_less_lights,
        "add {amount} to {track},? (?:less|minus) {number} for each (?:of )?{lights} that (?:is|are) out",
    ),
    Form("add {amount} to {track} for each {lights} that is burning", _add_for_lights),
    Form("add {amount} to {track} for each {who}", _add_for_models),
    Form("add {amount} to {track}", lambda cue, amount, track: _move_track(cue, track, cue.amount(amount))),
    Form(
        "take {amount} from {track}",
        lambda cue, amount, track: _move_track(cue, track, -cue.amount(amount)),
        "subtract {amount} from {track}",
    ),
    Form(
        "set {track} to {amount}", lambda cue, track, amount: set_track(cue.game, cue.track(track), cue.amount(amount))
    ),
    Form("{amount} {who} come on at {place}", _come_on, f"{{amount}} (?:of )?{{who}} {COMES_ON} {AT} {{place}}"),
    Form("{amount} {who} come on", _come_on, f"{{amount}} (?:of )?{{who}} {COMES_ON}"),
    Form(
        "{who} comes on at {place}",
        lambda cue, who, place: _come_on(cue, None, who, place),
        f"{{who}} {COMES_ON} {AT} {{place}}",
    ),
    Form("{who} comes on", lambda cue, who: _come_on(cue, None, who), f"{{who}} {COMES_ON}"),
    Form("{who} comes back", _come_back, "{who} (?:comes? back|returns?)(?: next round)?"),
    Form("{who} leaves the table", _leave, "{who} (?:leaves? table|vanish(?:es)?)"),
    Form("{who} is moved to {place}", _move_model, f"{{who}} {TO_BE} moved to {{place}}"),
    Form("put {objective} at {place}", _move_objective, f"put {{objective}} {AT} {{place}}"),
    Form("{who} joins {side}", _join, "{who} (?:join|changes? sides? to) {side}"),
    Form("{who} now {behaviour}", _behave),
    Form("{who} heads for {place}", _head_for, "{who} (?:now )?(?:heads?|makes?|runs?) for {place}"),
    Form("{who} takes orders", _behave, "{who} (?:now )?takes? orders"),
    Form("{who} wakes", _wake, "{who} wakes?(?: up)?"),
    Form("raise the alarm", lambda cue: raise_alarm(cue.game), "(?:sound alarm|alarm is raised|alarm goes up)"),
    Form("{side} scores {amount} points", _score, "{side} scores? {amount}(?: points?)?"),
    Form("{side} loses {amount} points", partial(_score, kept_as=LOST_POINTS), "{side} loses? {amount} points?"),
    Form("{side} wins", lambda cue, side: _decide(cue, WINNER, cue.side(side)), "{side} wins?(?: game)?"),
    Form("the game is a draw", lambda cue: _decide(cue, WINNER, len(cue.game.scenario.sides)), "it is a draw"),
    Form("the game ends in {amount} rounds", _end_in, "game ends (?:in|after) {amount} (?:more )?rounds?"),
    Form("the game ends", lambda cue: _decide(cue, CALLED, 1), "end game"),
)


def table_effect(phrase: str) -> Filled[Do] | None:
    """None if it is not one of these. A line of story keeps its own letters."""
    if story := re.fullmatch(r"(?is)\s*say:?\s+(.+)", phrase):
        quoted = re.fullmatch(r'(?s)["\u201c](.*)["\u201d]', story[1].strip())
        return Filled(SAY, (quoted[1] if quoted else story[1].strip(),))
    return read(EFFECTS, phrase)
