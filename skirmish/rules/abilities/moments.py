"""Abilities that go off by themselves, at a moment."""

from collections.abc import Iterator

from skirmish.engine.events import Event, Fought, Marked, Rolled, Shot, StanceChanged, Wounded
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Stance
from skirmish.rules.abilities import triggers
from skirmish.rules.abilities.book import Book, in_reach
from skirmish.rules.abilities.setting_off import set_off
from skirmish.rules.abilities.states import MOVED
from skirmish.rules.core.changes import unmark
from skirmish.rules.core.wounding import TO_HIT, TO_WOUND
from skirmish.rules.torchbearer.conditions import FOR_THE_BATTLE, ORDER
from skirmish.rules.torchbearer.party import whereabouts


class Moments:
    """The hooks that watch the game for the triggers of a book's abilities."""

    def __init__(self, book: Book) -> None:
        self.book = book

    def at(self, game: Game, when: str, owner: Model, target: Model | None = None) -> None:
        """Set off each of the owner's abilities that has that trigger and can work now."""
        for meaning in self.book.ready(game, owner, target, when):
            set_off(game, owner, target, meaning)

    def turn_begins(self, game: Game) -> None:
        """First `starting out`, once for each model; then `my turn begins`, for the side to play."""
        for model in game.state.on_table():
            started = model.id, triggers.STARTING
            if triggers.STARTING in self.book.meanings(game, model) and started not in game.state.tally:
                game.state.tally[started] = 1
                self.at(game, triggers.STARTING, model)
        for model in game.state.on_table(game.state.turn.side):
            self.at(game, triggers.TURN_BEGINS, model)

    def charged(self, game: Game, charger: Model, target: Model) -> None:
        """Set off the charger's abilities for `charging`."""
        self.at(game, triggers.CHARGING, charger, target)

    def react(self, game: Game, news: list[Event]) -> None:
        """Set off whatever follows a miss, a lost fight, a new condition, a wound or a fall."""
        fighting: set[str | None] = set()
        shot: Shot | None = None
        for event, striker in with_strikers(game, news):
            if isinstance(event, Fought | Shot):
                fighting = {event.model, event.target} if isinstance(event, Fought) else set()
                shot = event if isinstance(event, Shot) else None
            elif isinstance(event, Rolled) and event.rule == TO_HIT and shot and event.need:
                if max(event.faces) < event.need:
                    self.at(game, triggers.MISSING, game.models[shot.model], game.models[shot.target])
                shot = None
            elif isinstance(event, Rolled) and event.rule == TO_WOUND and event.model in fighting:
                (loser,) = fighting - {event.model}
                fighting = set()
                self.at(game, triggers.BEATEN, game.models[loser or ""], striker)
            elif isinstance(event, Marked) and event.present and event.mark in ORDER:
                self._afflicted(game, game.models[event.model])
            elif isinstance(event, Wounded | StanceChanged):
                model = game.models[event.model]
                self._hurt(game, event, model, striker if striker and striker.opposes(model) else None)

    def _afflicted(self, game: Game, model: Model) -> None:
        if not model.on_table:
            return
        for owner in game.state.on_table(model.side):
            if triggers.AFFLICTED in self.book.meanings(game, owner) and in_reach(game, owner, model, "close"):
                self.at(game, triggers.AFFLICTED, owner, model)

    def _hurt(self, game: Game, event: Wounded | StanceChanged, model: Model, foe: Model | None) -> None:
        if isinstance(event, Wounded):
            self.at(game, triggers.WOUNDED, model, foe)
            if foe:
                self.at(game, triggers.WOUNDING, foe, model)
            return
        if foe and event.stance in (Stance.FACE_UP, Stance.FACE_DOWN, Stance.REMOVED):
            self.at(game, triggers.STRUCK_DOWN, model, foe)
        if event.stance is Stance.REMOVED:
            for friend in game.state.friends(model):
                self.at(game, triggers.FRIEND_FALLS, friend)
            if foe:
                self.at(game, triggers.KILLING, foe, model)

    def wear_off(self, game: Game) -> None:
        """Take a turn off each ability that was gained for a time, and end those that run out."""
        for model in game.state.on_table():
            for name, turns in list(model.marks.items()):
                if name in self.book.abilities and 1 < turns < FOR_THE_BATTLE:
                    model.marks[name] -= 1
                elif name in self.book.abilities and turns == 1:
                    unmark(game, model, name, "" if whereabouts(game) else say("{}'s {} wears off.", model, name))


def with_strikers(game: Game, news: list[Event]) -> Iterator[tuple[Event, Model | None]]:
    """Each event, with whoever attacked last."""
    striker = None
    for event in news:
        if isinstance(event, Shot | Fought) or (isinstance(event, Rolled) and event.rule == TO_WOUND):
            striker = game.models.get(event.model or "")
        yield event, striker


def note_a_move(game: Game, model: Model, journey: Journey) -> None:
    """For the abilities that ask whether it has moved."""
    if journey.inches:
        game.state.tally[model.id, MOVED] = 1


def forget_moves(game: Game) -> None:
    """As a side's turn starts, none of its models has moved."""
    for model in game.state.on_table(game.state.turn.side):
        game.state.tally.pop((model.id, MOVED), None)
