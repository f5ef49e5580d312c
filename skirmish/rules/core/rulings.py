"""A referee's word. In a game with real dice, the table can be set to whatever the real one shows."""

import math
from dataclasses import dataclass, replace

import numpy as np

from skirmish.engine.actions import Action
from skirmish.engine.events import Ended, Event, LightChanged, Placed, Wounded
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Outcome, Stance, Turn
from skirmish.engine.wording import counted
from skirmish.geometry.jit import Floats
from skirmish.geometry.paths import NO_BASES
from skirmish.geometry.shapes import SLACK, Point, towards
from skirmish.rules.core.aims import EXTRA_POINTS, points_of
from skirmish.rules.core.arrivals import SPIRAL
from skirmish.rules.core.burdens import set_marker
from skirmish.rules.core.changes import at_feet, called, drop, mark, set_count, set_stance, set_track, tell_item, unmark
from skirmish.rules.core.doors import swing
from skirmish.rules.core.marks import ASLEEP
from skirmish.rules.core.movement import bases
from skirmish.rules.core.wounding import remove
from skirmish.rules.stealth.alarm import raise_alarm, wake

SNAP = 0.15  # a base set down this near an enemy's is in contact with it


@dataclass(frozen=True)
class Ruling(Action):
    """A change made by hand. It is refused unless the game is played with real dice."""

    def refusal(self, game: Game) -> str | None:
        return None if game.has_real_dice else "Only a referee can overrule the game."


@dataclass(frozen=True)
class PutModel(Ruling):
    """There, or as near as there is room. A model that was off the table comes back."""

    model: str
    at: Point

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        model.at = _room_for(game, model, self.at) or model.at
        if not model.on_table:
            set_stance(game, model, Stance.STANDING)
        game.tell(Placed(say("Referee: {} is placed.", model), model.id, model.at))


@dataclass(frozen=True)
class PutItem(Ruling):
    """On the ground, whoever had it."""

    item: str
    at: Point | None = None  # none: at its bearer's feet

    def perform(self, game: Game) -> None:
        item = game.items[self.item]
        at = self.at or (at_feet(game.models[item.bearer]) if item.bearer else item.at)
        drop(game, item, _clear_of_walls(game, at) or item.at, f"Referee: the {item.gear.words} is placed.")


@dataclass(frozen=True)
class PutMarker(Ruling):
    """Put an objective on the ground, whoever had it."""

    marker: str
    at: Point

    def perform(self, game: Game) -> None:
        marker = game.state.markers[self.marker]
        name = game.scenario.objective_names[self.marker]
        moved = replace(marker, at=_clear_of_walls(game, self.at) or marker.at, bearer=None, hidden=False)
        moved = replace(moved, found=True) if marker.hidden else moved
        set_marker(game, self.marker, moved, f"Referee: {name} is placed.")


@dataclass(frozen=True)
class SetStance(Ruling):
    """Stand a model up, lay it down or remove it. One that was off the table can come back."""

    model: str
    stance: Stance

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        text = say("Referee: {} is {}.", model, self.stance)
        if self.stance is Stance.REMOVED and model.on_table:
            remove(game, model, text)
            return
        if not model.on_table:
            model.at = _room_for(game, model, model.at) or model.at
        set_stance(game, model, self.stance, text)


@dataclass(frozen=True)
class SetWounds(Ruling):
    """Set the Wounds and armour that a model has left. Wounds cannot go above its profile's."""

    model: str
    wounds: int
    armour: int

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        model.wounds = min(max(self.wounds, 0), model.profile.wounds)
        model.armour = min(max(self.armour, 0), 99)
        text = say("Referee: {} has Wounds {}, armour {}.", model, model.wounds, model.armour)
        game.tell(Wounded(text, model.id, model.wounds, model.armour))


@dataclass(frozen=True)
class SetCount(Ruling):
    """Set one of a model's scores, such as its Sanity."""

    model: str
    count: str
    now: int

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        health = game.hooks.health(game, model)
        now = max(0, self.now) if health.name == self.count else self.now
        set_count(game, model, self.count, now, say("Referee: {} has {} {}.", model, now, self.count))


@dataclass(frozen=True)
class SetMark(Ruling):
    """Give a model a condition, or take it away. One put to sleep lies down, and one woken is face-up."""

    model: str
    mark: str
    present: bool

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        text = say("Referee: {} is {} {}.", self.mark, "marked on" if self.present else "cleared from", model)
        if self.present:
            mark(game, model, self.mark, text)
            if self.mark == ASLEEP and model.on_table and model.stance is not Stance.FACE_DOWN:
                set_stance(game, model, Stance.FACE_DOWN)
        elif self.mark == ASLEEP:
            game.tell(Event(text))
            wake(game, model)
        else:
            unmark(game, model, self.mark, text)


@dataclass(frozen=True)
class Mend(Ruling):
    """Whatever was wrong with the item is put right, and a light is lit or put out."""

    item: str
    lit: bool = False

    def perform(self, game: Game) -> None:
        item = game.items[self.item]
        item.fault = None
        item.lit = self.lit and bool(item.gear.light)
        if item.ammo == 0:
            item.ammo = 1
        if item.lit and item.bearer is not None:
            item.held = True
        now = "in working order"
        if item.gear.light:
            now = "lit" if item.lit else "out"
        tell_item(game, item, f"Referee: {called(game, item)} is {now}.")


@dataclass(frozen=True)
class SwingDoor(Ruling):
    """Open a shut door or shut an open one, unless a model is in the doorway."""

    door: int

    def refusal(self, game: Game) -> str | None:
        shape = game.battlefield.terrain[self.door].shape
        there = (model for model in game.state.on_table() if shape.comes_within(model.at, model.radius - SLACK))
        return super().refusal(game) or next((f"{model.name} is in the doorway." for model in there), None)

    def perform(self, game: Game) -> None:
        now = "shut" if self.door in game.state.open_doors else "open"
        swing(game, self.door, f"Referee: {game.battlefield.terrain[self.door].called} is {now}.")


@dataclass(frozen=True)
class SetLock(Ruling):
    """Lock a shut door, or unlock it."""

    door: int
    locked: bool

    def refusal(self, game: Game) -> str | None:
        return super().refusal(game) or ("Shut it first." if self.door in game.state.open_doors else None)

    def perform(self, game: Game) -> None:
        game.state.locked_doors -= {self.door}
        if self.locked:
            game.state.locked_doors |= {self.door}
        now = "locked" if self.locked else "unlocked"
        game.tell(Event(f"Referee: {game.battlefield.terrain[self.door].called} is {now}."))


@dataclass(frozen=True)
class RevealDoor(Ruling):
    """Show a secret door to everyone."""

    door: int

    def perform(self, game: Game) -> None:
        game.state.secret_doors -= {self.door}
        game.tell(Event(f"Referee: {game.battlefield.terrain[self.door].called} is revealed."))


@dataclass(frozen=True)
class SoundAlarm(Ruling):
    """Raise the alarm, with all that follows from it."""

    def refusal(self, game: Game) -> str | None:
        return super().refusal(game) or ("The alarm has been raised already." if game.state.alarm else None)

    def perform(self, game: Game) -> None:
        raise_alarm(game, "Referee:")


@dataclass(frozen=True)
class GivePoints(Ruling):
    """Add to a side's points, besides those that its goals score."""

    side: int
    points: int

    def perform(self, game: Game) -> None:
        key = f"side {self.side}", EXTRA_POINTS
        game.state.tally[key] = max(0, game.state.tally.get(key, 0) + self.points)
        score = counted(points_of(game, self.side), "point")
        game.tell(Event(f"Referee: {score} for {game.scenario.sides[self.side].name}."))


@dataclass(frozen=True)
class SetTrack(Ruling):
    """Set one of the scenario's counters. Whatever follows from its new number then happens."""

    track: str
    now: int

    def perform(self, game: Game) -> None:
        set_track(game, self.track, self.now)


@dataclass(frozen=True)
class SetLevel(Ruling):
    """Change the light over the whole table."""

    light: Level

    def perform(self, game: Game) -> None:
        game.state.light = self.light
        game.tell(LightChanged(f"Referee: it is now {self.light.words}.", self.light))


@dataclass(frozen=True)
class GiveTurn(Ruling):
    """The turn starts afresh for that side, without its opening rolls."""

    side: int

    def refusal(self, game: Game) -> str | None:
        if self.side not in game.scenario.players:
            return "That side plays itself."
        return super().refusal(game) or ("The models are still being deployed." if game.state.to_deploy else None)

    def perform(self, game: Game) -> None:
        game.state.turn = Turn(self.side)
        game.tell(Event(f"Referee: {game.scenario.sides[self.side].name} to act."))


@dataclass(frozen=True)
class Declare(Ruling):
    """End the game. With no winner, it is a draw."""

    winner: int | None

    def perform(self, game: Game) -> None:
        result = "a draw" if self.winner is None else f"{game.scenario.sides[self.winner].name} the winner"
        outcome = Outcome(self.winner, f"The referee declares {result}.")
        game.state.outcome = outcome
        game.tell(Ended(outcome.reason, outcome))


def _room_for(game: Game, model: Model, spot: Point) -> Point | None:
    others = [other for other in game.state.on_table() if other is not model]
    spot = _on_table(game, spot, model.radius)
    for other in others:
        touching = model.radius + other.radius
        snap = SNAP if other.opposes(model) else 0.0
        if math.dist(spot, other.at) < touching + snap:
            spot = towards(other.at, spot, touching)
    spots = spot + SPIRAL * max(0.5, model.radius)
    discs = bases(others) - (0, 0, SLACK)
    fits = game.battlefield.has_room(game.state.open_doors, spots, model.radius)
    return _first(spots[fits & game.battlefield.areas().clear_of(spots, model.radius, discs)])


def _clear_of_walls(game: Game, spot: Point) -> Point | None:
    spots = np.clip(_on_table(game, spot, 0) + SPIRAL / 2, 0, game.scenario.table)
    return _first(spots[game.battlefield.walls(game.state.open_doors).clear_of(spots, 0.05, NO_BASES)])


def _on_table(game: Game, spot: Point, margin: float) -> Point:
    x, y = (min(max(at, margin), side - margin) for at, side in zip(spot, game.scenario.table, strict=True))
    return x, y


def _first(spots: Floats) -> Point | None:
    return next(((x, y) for x, y in spots[:1].tolist()), None)
