"""The places where rules attach. Each list runs in the order that it was filled."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from skirmish.engine.actions import Action, ModelAction
from skirmish.engine.armoury import Profile
from skirmish.engine.attacks import Attack, Fighter, Toughness
from skirmish.engine.dice import Check, Modifier
from skirmish.engine.events import Event
from skirmish.engine.light import Lit, Optics, Reach
from skirmish.engine.previews import Preview, Remark
from skirmish.engine.state import Model, Outcome
from skirmish.engine.turn_order import RoundTheTable, TurnOrder
from skirmish.engine.verbs import Purpose
from skirmish.geometry.jit import Floats
from skirmish.geometry.relief import Statures
from skirmish.geometry.shapes import Point, length

if TYPE_CHECKING:
    from skirmish.engine.game import Game


class Journey(NamedTuple):
    """A move, made or only thought of."""

    path: tuple[Point, ...]
    before: Lit
    after: Lit

    @property
    def inches(self) -> float:
        """Along its path, with nothing added for slow ground or hurdles."""
        return length(self.path)


class Interruption(NamedTuple):
    """An attack on a model in the middle of its move."""

    rule: str
    inches: float  # along its path
    attack: Attack
    happen: Callable[[Game], None]


class Gauge(NamedTuple):
    """Points that a model has so many of out of a most, such as its wounds."""

    name: str
    now: int
    most: int


@dataclass
class Hooks:
    """All that the modules in play have attached. Every copy of a game shares one."""

    optics: Optics
    wound: Callable[[Game, Model, Attack], None]  # what one unsaved wound does
    toughness: Callable[[Game, Model], Toughness]  # and the odds of that
    heal: Callable[[Game, Model, int], None]  # and what giving back so many does
    health: Callable[[Game, Model], Gauge]  # what wounds use up
    statures: Statures = field(default_factory=Statures)
    turn_order: TurnOrder = field(default_factory=RoundTheTable)
    gauges: list[Callable[[Game, Model], Gauge | None]] = field(default_factory=list)  # any other points
    sky: str = ""  # the weather, in words that the picture knows
    minds_brightness: bool = False  # some modifier tells bright from dim
    actions: list[type[ModelAction]] = field(default_factory=list)
    reaches: dict[str, Reach] = field(default_factory=dict)  # by the name of each kind of light
    harmful_rolls: set[str] = field(default_factory=set)  # by rule: those on which a high die does harm
    felling_tests: set[str] = field(default_factory=set)  # and those that put a model out of action if it fails
    burdens: set[str] = field(default_factory=set)  # the gauges of which more is worse
    keeps_down: set[str] = field(default_factory=set)  # conditions in which nothing can stand a model up
    takes_no_orders: dict[str, str] = field(default_factory=dict)  # by condition: why a model cannot be nominated
    # The chance that a model gives its side away by ending the turn at each spot.
    gives_away: Callable[[Game, Model, Floats], Floats] | None = None
    noise_of: Callable[[Game, ModelAction], Fraction] | None = None  # and that an action does
    warnings: list[Callable[[Game, ModelAction, Preview], list[Remark]]] = field(default_factory=list)  # for previews
    asks_players: bool = False  # some rule calls Game.ask
    conceal: Callable[[Game, int | None], None] | None = None  # strips from a copy what a side does not know
    # An event as a side may hear of it, given that side's views before and after.
    as_heard: Callable[[Event, Game, Game], Event] = lambda event, before, after: event
    # What meets a charge midway, given the charger, the target and the path. And whether a model's light lets it.
    meets_charge: Callable[[Game, Model, Model, tuple[Point, ...]], Interruption | None] | None = None
    sees_charge: Callable[[Game, Model, Lit], bool] | None = None

    set_up: list[Callable[[Game], None]] = field(default_factory=list)
    begins: list[Callable[[Game], None]] = field(default_factory=list)  # before deployment; unlike that, it may roll
    turn_starts: list[Callable[[Game], None]] = field(default_factory=list)
    turn_opens: list[Callable[[Game], None]] = field(default_factory=list)  # after the start-of-turn rolls
    hands_on: list[Callable[[Game], bool]] = field(default_factory=list)  # true if play goes on within the same turn
    turn_ends: list[Callable[[Game], None]] = field(default_factory=list)
    settles: list[Callable[[Game], None]] = field(default_factory=list)  # whenever the table comes to rest
    reacts: list[Callable[[Game, list[Event]], None]] = field(default_factory=list)  # then, to what has happened
    # And what the mission makes of it, which the odds of an attack need not allow for.
    follows: list[Callable[[Game, list[Event]], None]] = field(default_factory=list)
    game_ends: list[Callable[[Game], None]] = field(default_factory=list)
    judges: list[Callable[[Game], Outcome | None]] = field(default_factory=list)

    forbids: list[Callable[[Game, Model, ModelAction], str | None]] = field(default_factory=list)
    before_action: list[Callable[[Game, Model, ModelAction], None]] = field(default_factory=list)
    after_action: list[Callable[[Game, Action], None]] = field(default_factory=list)
    nominated: list[Callable[[Game, Model], None]] = field(default_factory=list)

    profiles: list[Callable[[Model, Profile], Profile]] = field(default_factory=list)  # by its marks alone
    loses_action: list[Callable[[Model], bool]] = field(default_factory=list)
    shots: list[Callable[[Game, Model, Model, Attack], Attack]] = field(default_factory=list)  # shooter, target
    # Whatever else a model's attacks depend on, besides its marks, gear and light. Agents remember odds by it.
    situations: list[Callable[[Game, Model], Hashable]] = field(default_factory=list)
    modifiers: list[Callable[[Game, Model, str], Iterable[Modifier]]] = field(default_factory=list)
    knacks: list[Callable[[Game, Model, str], Iterable[str]]] = field(default_factory=list)
    cuts_path: list[Callable[[Game, Model, tuple[Point, ...]], tuple[Point, ...]]] = field(default_factory=list)
    move_risks: list[Callable[[Game, Model, Journey], Check | None]] = field(default_factory=list)
    moved: list[Callable[[Game, Model, Journey], None]] = field(default_factory=list)
    dares_charge: list[Callable[[Game, Model, Model], bool]] = field(default_factory=list)
    charge_risks: list[Callable[[Game, Model, Model], Check | None]] = field(default_factory=list)  # of not daring
    charged: list[Callable[[Game, Model, Model], None]] = field(default_factory=list)  # charger, target
    stops_shot: list[Callable[[Game, Model, Lit], str | None]] = field(default_factory=list)
    fighters: list[Callable[[Game, Model, Model, Fighter], Fighter]] = field(default_factory=list)
    hit: list[Callable[[Game, Model, Attack], None]] = field(default_factory=list)
    injured: list[Callable[[Game, Model], None]] = field(default_factory=list)
    # Called while the model is still on the table; each returns what to do once it has gone.
    removing: list[Callable[[Game, Model], Callable[[], None]]] = field(default_factory=list)

    def gauges_of(self, game: Game, model: Model) -> list[Gauge]:
        """Its health, and then any other points that are kept for it."""
        return [self.health(game, model), *filter(None, (gauge(game, model) for gauge in self.gauges))]

    def actions_for(self, purpose: Purpose) -> list[type[ModelAction]]:
        """The kinds of action in this game that have that purpose. Ask only once every module is installed."""
        return self._actions_by_purpose[purpose]

    @cached_property
    def _actions_by_purpose(self) -> dict[Purpose, list[type[ModelAction]]]:
        return {purpose: [kind for kind in self.actions if kind.purpose is purpose] for purpose in Purpose}
