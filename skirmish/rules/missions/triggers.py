"""When an event goes off."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from skirmish.engine import events
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.geometry.shapes import cut, length
from skirmish.rules.core.amounts import roll_amount
from skirmish.rules.core.places import places_called
from skirmish.rules.missions import names
from skirmish.rules.missions.forms import Form


class SetUp(events.Event):
    """Before deployment. Like the next, it is only a moment, and is never told."""


class TurnEnded(events.Event):
    """The turn is over, and the game has not yet been judged."""


@dataclass(frozen=True)
class Removal(events.Acted):
    """A model's attack removed another."""

    victim: str


class Trigger(NamedTuple):
    """A kind of event to watch for, and a test of one, which is given the game, the event and each gap."""

    watches: type[events.Event] | tuple[type[events.Event], ...]
    test: Callable[..., object]
    has_a_model: bool = False  # which is then "that model"


def _is(game: Game, event: events.Event, who: str) -> bool:
    is_meant = names.whom(game.scenario, who)
    model = cause_of(game, event)
    return bool(is_meant and model and is_meant(game, model, None))


def cause_of(game: Game, event: events.Event) -> Model | None:
    """The model that the event is about, if it is about one."""
    return game.models.get(
        getattr(event, "model", None) or getattr(event, "bearer", None) or getattr(event, "by", None) or ""
    )


def _round_begins(game: Game, event: events.Event, number: str | None = None) -> bool:
    return game.state.is_first_turn_of_round and _is_round(game, number)


def _round_ends(game: Game, event: events.Event, number: str | None = None) -> bool:
    return game.state.is_last_turn_of_round and _is_round(game, number)


def _is_round(game: Game, amount: str | None) -> bool:
    return amount is None or str(game.state.tally.get((ROLLED_ROUND, amount), amount)) == str(game.state.round)


def roll_for_round(game: Game, amount: str) -> None:
    """Before the game, for a moment such as "round d3+2 begins". Events that name the same dice share the roll."""
    if not amount.isdecimal() and (ROLLED_ROUND, amount) not in game.state.tally:
        game.state.tally[ROLLED_ROUND, amount] = max(1, roll_amount(game, amount, f"Round {amount}"))


def _removes(game: Game, event: Removal, who: str, victim: str) -> bool:
    return _is(game, event, who) and game.models[event.victim] in names.models_called(game, victim)


def _turn_of(game: Game, event: events.Event, side: str) -> bool:
    return names.side_called(game.scenario, side) == game.state.turn.side


def _enters(game: Game, moved: events.Moved, who: str, called: str) -> bool:
    """Even if it only passes through."""
    model = game.models[moved.model]
    path = [cut(moved.path, STRIDE * step)[-1] for step in range(1, 2 + int(length(moved.path) / STRIDE))]
    places = (place for place in places_called(game.scenario, called) if not place.has(game, model, moved.path[0]))
    return _is(game, moved, who) and any(place.has(game, model, at) for place in places for at in path)


def _becomes(*stances: Stance) -> Trigger:
    def test(game: Game, event: events.StanceChanged, who: str) -> bool:
        return event.stance in stances and _is(game, event, who)

    return Trigger(events.StanceChanged, test, True)


def _falls(game: Game, event: events.StanceChanged, who: str) -> bool:
    """From its feet, to the ground or off the table."""
    return event.was is Stance.STANDING and event.stance in FALLEN and _is(game, event, who)


def _arrives(game: Game, event: events.StanceChanged, who: str) -> bool:
    return event.was in (Stance.RESERVE, Stance.REMOVED) and event.stance is Stance.STANDING and _is(game, event, who)


def _found(game: Game, event: events.Found, objective: str) -> bool:
    return event.thing in names.objectives_called(game.scenario, objective)


def _complete(game: Game, event: events.Completed, objective: str) -> bool:
    return event.objective in names.objectives_called(game.scenario, objective)


def _picked_up(game: Game, event: events.MarkerChanged, objective: str) -> bool:
    return bool(event.bearer) and event.marker in names.objectives_called(game.scenario, objective)


def _rises(game: Game, event: events.TrackMoved, track: str, number: str) -> bool:
    return event.track == names.track_called(game.scenario, track) and event.was < int(number) <= event.now


def _drops(game: Game, event: events.TrackMoved, track: str, number: str) -> bool:
    return event.track == names.track_called(game.scenario, track) and event.now <= int(number) < event.was


def _opens(game: Game, event: events.DoorMoved, door: str) -> bool:
    return event.open and event.door in names.doors_called(game.scenario, door)


def _flame(lit: bool) -> Trigger:
    def test(game: Game, event: events.ItemChanged, lights: str) -> bool:
        is_meant = any(item.id == event.item for item in names.items_called(game, lights))
        return is_meant and event.lit == lit != ((event.item, WAS_LIT) in game.state.tally)

    return Trigger(events.ItemChanged, test)


def note_flames(game: Game, items: Iterator[tuple[str, bool]]) -> None:
    """Remember which are alight, since an item is told of for other changes too."""
    for name, lit in items:
        if lit:
            game.state.tally[name, WAS_LIT] = 1
        else:
            game.state.tally.pop((name, WAS_LIT), None)


STRIDE = 0.1  # inches between the points of a move that are tried
WAS_LIT = "was lit"
ROLLED_ROUND = "the round for"
FALLEN = Stance.FACE_UP, Stance.FACE_DOWN, Stance.REMOVED
BEGINS = "(?:begins|starts|opens)"
ROLLED: Form[Trigger] = Form("rolled", Trigger((), lambda *scene: False, True))

TRIGGERS: tuple[Form[Trigger], ...] = (
    Form("the game begins", Trigger(SetUp, lambda *scene: True), "(?:(?:at )?set[ -]?up|game starts|starting out)"),
    Form("each round begins", Trigger(events.TurnBegan, _round_begins), f"(?:each|every|a) round(?: {BEGINS})?"),
    Form(
        "each round ends",
        Trigger(TurnEnded, _round_ends),
        "(?:(?:every|a) round ends|(?:at )?end of (?:each|every) round)",
    ),
    Form("round {amount} begins", Trigger(events.TurnBegan, _round_begins), f"round {{amount}}(?: {BEGINS})?"),
    Form("round {amount} ends", Trigger(TurnEnded, _round_ends), "(?:at )?end of round {amount}"),
    Form("the turn of {side} begins", Trigger(events.TurnBegan, _turn_of), f"{{side}}(?:'s?)? turn {BEGINS}"),
    Form("the turn of {side} ends", Trigger(TurnEnded, _turn_of), "{side}(?:'s?)? turn ends"),
    Form("the alarm is raised", Trigger(events.AlarmRaised, lambda *scene: True), "(?:on )?alarm(?: goes up| sounds)?"),
    Form(
        "{who} enters {place}", Trigger(events.Moved, _enters, True), "{who} (?:enter|reach|reaches) (?!\\d+$){place}"
    ),
    Form(
        "{track} reaches {number}", Trigger(events.TrackMoved, _rises), "{track} (?:is|rises to) {number}(?: or more)?"
    ),
    Form("{track} falls to {number}", Trigger(events.TrackMoved, _drops), "{track} drops to {number}"),
    Form("{who} falls", Trigger(events.StanceChanged, _falls, True), "{who} (?:fall|goes down|is struck down)"),
    Form("{who} is removed", _becomes(Stance.REMOVED), "{who} (?:dies?|is killed|is destroyed)"),
    Form("{who} removes {who}", Trigger(Removal, _removes, True), "{who} (?:remove|kills?) {who}"),
    Form("{who} is wounded", Trigger(events.Wounded, _is, True)),
    Form("{who} escapes", _becomes(Stance.ESCAPED), "{who} (?:escape|leaves? table)"),
    Form("{who} arrives", Trigger(events.StanceChanged, _arrives, True), "{who} (?:arrive|comes? on|appears?)"),
    Form("{who} shoots", Trigger(events.Fired, _is, True), "{who} (?:shoot|fires?)"),
    Form("{objective} is found", Trigger(events.Found, _found, True), "{objective} is searched"),
    Form("{objective} is picked up", Trigger(events.MarkerChanged, _picked_up, True), "{objective} is taken"),
    Form("{objective} is complete", Trigger(events.Completed, _complete, True), "{objective} is completed"),
    Form("{door} opens", Trigger(events.DoorMoved, _opens, True), "{door} is opened"),
    Form("{lights} goes out", _flame(False), "{lights} is (?:put out|doused)"),
    Form("{lights} is set alight", _flame(True), "{lights} is lit"),
    ROLLED,
)
