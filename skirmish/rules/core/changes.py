"""Small changes to the table, each told as an event."""

from skirmish.engine.events import Counted, ItemChanged, Marked, MarkerChanged, StanceChanged
from skirmish.engine.game import Game
from skirmish.engine.sayings import Words
from skirmish.engine.state import Item, Marker, Model, Stance
from skirmish.geometry.shapes import Point, bearing


def set_stance(game: Game, model: Model, stance: Stance, text: Words = "") -> None:
    model.stance = stance
    game.tell(StanceChanged(text, model.id, stance))


def mark(game: Game, model: Model, condition: str, text: Words = "", amount: int = 1) -> None:
    model.marks[condition] = amount
    refit(game, model)
    game.tell(Marked(text, model.id, condition, True))


def unmark(game: Game, model: Model, condition: str, text: Words = "") -> None:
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
    model.counts[count] = now
    game.tell(Counted(text, model.id, count, now))


def tell_item(game: Game, item: Item, text: Words = "") -> None:
    where = item.bearer, game.state.where(item)
    game.tell(ItemChanged(text, item.id, item.gear.name, *where, item.held, item.lit, item.id not in game.items))


def discard(game: Game, item: Item, text: Words = "") -> None:
    del game.items[item.id]
    tell_item(game, item, text)


def put_out(game: Game, item: Item, text: Words) -> None:
    item.lit = False
    (discard if item.has("spent-when-out") else tell_item)(game, item, text)


def drop(game: Game, item: Item, at: Point, text: Words = "") -> None:
    item.bearer = None
    item.held = False
    item.at = at
    item.lit &= not item.has("battery")
    tell_item(game, item, text)


def at_feet(model: Model) -> Point:
    """Just inside the base's edge, where no wall can be."""
    return bearing(model.at, 0.8, model.radius * 0.95)


def set_marker(game: Game, name: str, marker: Marker, text: Words = "") -> None:
    game.state.markers[name] = marker
    game.tell(MarkerChanged(text, name, marker.at, marker.found, marker.bearer))
