"""Turns clicks, keys and the computer's choices into play. It draws nothing."""

from collections.abc import Callable
from concurrent.futures import Future

from skirmish.ai.choice import Choice
from skirmish.engine.actions import Action, EndTurn, ModelAction
from skirmish.engine.events import Event
from skirmish.engine.game import Beat, Game
from skirmish.engine.verbs import AimedAt, Verb
from skirmish.geometry.shapes import Point
from skirmish.render.story.playback import Playback
from skirmish.rules.core.movement import Move
from skirmish.rules.core.nomination import actions_left
from skirmish.ui.play.orders import Orders, model_at
from skirmish.ui.play.session import Session
from skirmish.ui.play.verbs import aim_of


class Controls:
    """What the person can do to a session, and the playback of what comes of it."""

    def __init__(self, session: Session, announce: Callable[[Beat], float | None]) -> None:
        self.session = session
        self.playback = Playback(announce)
        self.selected: str | None = None
        self._orders: Orders | None = None
        self._hurrying = False
        self._advice: tuple[Game, Future[Choice]] | None = None

    @property
    def game(self) -> Game:
        """As the person at the window may see it, however far behind the playback is."""
        return self.session.game

    @property
    def my_turn(self) -> bool:
        """Whether the person at the window can decide now, with nothing left to play back."""
        return self.session.awaits_person and not self.playback and not self.session.needs_handing_over

    @property
    def orders(self) -> Orders | None:
        """For the selected model. None unless it is the person's own, and can be given them now."""
        model = self.game.models.get(self.selected or "")
        if not self.my_turn or self.game.state.pending:
            return None
        if not model or not model.on_table or model.side != self.game.side_to_act:
            return None
        if not self._orders or self._orders.model is not model:
            self._orders = Orders(self.game, model)
        return self._orders

    @property
    def log(self) -> tuple[Event, ...]:
        """As far as the animation has got."""
        return self.session.log[: len(self.session.log) - max(0, len(self.playback.beats) - 1)]

    def showing(self) -> tuple[Game, tuple[str, ...]]:
        """The game as far as the playback has got, and what is in motion."""
        return self.playback.table() if self.playback else (self.game, ())

    def update(self, seconds: float) -> None:
        """Play back for that long, and then take the computer's choice if it has one."""
        self.playback.update(seconds)
        if self._hurrying:
            self.playback.skip()
            self._hurrying = not self.session.awaits_person and None in self.session.players
        if not self.playback and (choice := self.session.poll()):
            self.playback.beats.extend(self.session.act(choice))

    def skip(self) -> None:
        """Skips all the way to a person's next decision."""
        self.playback.skip()
        self._hurrying = not self.session.awaits_person

    def act(self, action: Action) -> None:
        """Do it for the person, and select the next model if this one has finished."""
        self.playback.beats.extend(self.session.act(Choice(action)))
        model = self.game.models.get(self.selected or "")
        turn = self.game.state.turn
        if model and not actions_left(self.game, model) and turn.actions_left and self.session.awaits_person:
            self.select_next()

    def ask_for_hint(self) -> None:
        """Set the computer thinking. When it has a hint, that model is selected."""
        self._advice = self.game, self.session.advise()
        self._advice[1].add_done_callback(self._heed)

    def _heed(self, advice: Future[Choice]) -> None:
        if self._advice == (self.game, advice):  # or else it has come too late
            self.selected = getattr(advice.result().action, "model", self.selected)

    @property
    def hint(self) -> Choice | None:
        """Until the table changes, or another model is selected."""
        if not self._advice or self._advice[0] is not self.game or not self._advice[1].done():
            return None
        choice = self._advice[1].result()
        return choice if getattr(choice.action, "model", self.selected) == self.selected else None

    def take_hint(self) -> None:
        """Do what the hint says, if there is one."""
        if self.hint:
            self.act(self.hint.action)

    def end_turn(self) -> None:
        """Give up whatever actions are left."""
        self.act(EndTurn())

    def undo(self) -> None:
        """Stop the playback, and go back to a person's last decision."""
        self.playback.skip()
        self.session.undo()

    def redo(self) -> None:
        """Stop the playback, and put back what was last undone."""
        self.playback.skip()
        self.session.redo()

    def select(self, name: str | None) -> None:
        """By a model's id, or None for nobody."""
        self.selected = name

    def select_next(self) -> None:
        """The next model that can act, going round. If none can, the selection stays."""
        names = list(self.game.models)
        start = names.index(self.selected) + 1 if self.selected else 0
        ready = (name for name in names[start:] + names[:start] if actions_left(self.game, self.game.models[name]))
        self.selected = next(ready, self.selected)

    def cancel(self) -> bool:
        """Drop the order being given, or else the selection. False if there was neither."""
        hinted = self.hint
        self._advice = None
        if hinted or (self.orders and self.orders.cancel()):
            return True
        had = self.selected
        self.selected = None
        return had is not None

    def choose(self, verb: Verb) -> None:
        """Press an action's button: start aiming it, open its list or take it. Again lets it go."""
        if not (orders := self.orders):
            return
        was_active = verb in (orders.verb, orders.listing)
        offers = orders.offers[verb]
        orders.cancel()
        if was_active:
            return
        if aim_of(self.game, verb) in (AimedAt.DESTINATION, AimedAt.ENEMY):
            orders.verb = verb
        elif len(offers) == 1 and not verb.opens_a_list:
            self.take(offers[0].action)
        else:
            orders.listing = verb

    def take(self, action: ModelAction) -> None:
        """Do it, or if it needs a point on the table, wait for one."""
        if action.aimed_at is AimedAt.POINT and self.orders:
            self.orders.verb = action.verb
            self.orders.listing = None
            self.orders.aiming = action
        else:
            self.act(action)

    def click(self, spot: Point, by_way_of: bool) -> None:
        """Give the order that the spot means, or select who is there. `by_way_of` adds a waypoint."""
        orders = self.orders
        pointed_at = model_at(self.game, spot)
        if orders and (meant := orders.meant_by(spot)):
            if by_way_of and isinstance(meant, Move):
                if meant.route(self.game, meant.allowance(self.game)):
                    orders.via += (spot,)
            elif action := orders.preview(meant).action:
                self.act(action)
        elif orders and orders.listing:
            orders.cancel()
        elif pointed_at and (not orders or not orders.model.opposes(pointed_at)):
            self.selected = pointed_at.id
