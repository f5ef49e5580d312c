"""Small changes to the table, each told as an event."""

from skirmish.engine.events import Counted, ItemChanged, Marked, StanceChanged, TrackMoved
from skirmish.engine.game import Game
from skirmish.engine.sayings import Words
from skirmish.engine.state import Item, Model, Stance
from skirmish.geometry.shapes import Point, bearing

MOST_ON_A_TRACK = 10_000


def set_stance(game: Game, model: Model, stance: Stance, text: Words = "") -> None:
    """Change the stance and nothing else. For a casualty, with all that follows, use `wounding.remove`."""
    was = model.stance
    model.stance = stance
    game.tell(StanceChanged(text, model.id, stance, was))


def mark(game: Game, model: Model, condition: str, text: Words = "", amount: int = 1) -> None:
    """Give the model a condition. `amount` replaces any number that it had."""
    model.marks[condition] = amount
    refit(game, model)
    game.tell(Marked(text, model.id, condition, True))


def unmark(game: Game, model: Model, condition: str, text: Words = "") -> None:
    """Take a condition away. Nothing is told if the model did not have it."""
    if model.marks.pop(condition, None) is not None:
        refit(game, model)
        game.tell(Marked(text, model.id, condition, False))


def refit(game: Game, model: Model) -> None:
    """Its profile, as its conditions leave it."""
    if game.hooks.profiles:
        model.profile = game.scenario.recruits[model.id].profile
        for change in game.hooks.profiles:
            model.profile = change(model, model.profile)
        model.wounds = min(model.wounds, model.profile.wounds)


def set_count(game: Game, model: Model, count: str, now: int, text: Words = "") -> None:
    """Set one of the model's scores, such as its Sanity, to `now`."""
    model.counts[count] = now
    game.tell(Counted(text, model.id, count, now))


def tell_item(game: Game, item: Item, text: Words = "") -> None:
    """Announce the item as it now is, after any change to it."""
    where = item.bearer, game.state.where(item)
    game.tell(ItemChanged(text, item.id, item.gear.name, *where, item.held, item.lit, item.id not in game.items))


def discard(game: Game, item: Item, text: Words = "") -> None:
    """Take the item out of the game for good."""
    del game.items[item.id]
    tell_item(game, item, text)


def put_out(game: Game, item: Item, text: Words) -> None:
    """Put a light out, and discard it if it is of a kind that is then spent."""
    item.lit = False
    if item.has("spent-when-out"):
        discard(game, item, text)
    else:
        tell_item(game, item, text)


def drop(game: Game, item: Item, at: Point, text: Words = "") -> None:
    """Leave the item on the ground. A flame burns on, but a flashlight goes off."""
    item.bearer = None
    item.held = False
    item.at = at
    if item.has("battery"):
        item.lit = False
    tell_item(game, item, text)


def at_feet(model: Model) -> Point:
    """Just inside the base's edge, where no wall can be."""
    return bearing(model.at, 0.8, model.radius * 0.95)


def set_track(game: Game, track: str, now: int) -> None:
    """Move one of the scenario's counters. It never goes below 0."""
    was = game.state.tracks[track]
    now = min(max(0, now), MOST_ON_A_TRACK)
    if now != was:
        game.state.tracks[track] = now
        game.tell(TrackMoved(f"{track[0].upper()}{track[1:]}: {now}.", track, was, now))


def called(game: Game, item: Item) -> str:
    """As "the lantern", or by its own name if the scenario gives it one."""
    return game.scenario.light_names.get(item.id) or f"the {item.gear.words}"
