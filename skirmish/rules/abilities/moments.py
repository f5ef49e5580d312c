"""Abilities that go off at a moment, and the action that uses one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from skirmish.engine.actions import ModelAction
from skirmish.engine.events import Event, Fought, Rolled, Shot, StanceChanged, Wounded
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.rules.abilities.book import FIRED, Book, abilities_of, affected, in_reach, set_off, why_not
from skirmish.rules.abilities.deeds import FOR_GOOD
from skirmish.rules.abilities.meaning import (
    A_FRIEND,
    AN_ENEMY,
    CHARGING,
    FRIEND_FALLS,
    KILLING,
    TURN_BEGINS,
    USED,
    WOUNDED,
    meaning_of,
)
from skirmish.rules.core.changes import unmark
from skirmish.rules.core.shooting import out_of_sight
from skirmish.rules.core.wounding import TO_WOUND


class Moments:
    def __init__(self, book: Book) -> None:
        self.book = book

    def _at(self, game: Game, when: str, owner: Model, target: Model | None = None) -> None:
        for meaning in self.book.ready(game, owner, target, when):
            set_off(game, owner, target, meaning)

    def turn_begins(self, game: Game) -> None:
        for model in game.state.on_table(game.state.turn.side):
            self._at(game, TURN_BEGINS, model)

    def charged(self, game: Game, charger: Model, target: Model) -> None:
        self._at(game, CHARGING, charger, target)

    def react(self, game: Game, news: list[Event]) -> None:
        for event, striker in with_strikers(game, news):
            model = game.models[event.model] if isinstance(event, Wounded | StanceChanged) else None
            foe = striker if model and striker and striker.side != model.side else None
            if model and isinstance(event, Wounded):
                self._at(game, WOUNDED, model, foe)
            elif model and isinstance(event, StanceChanged) and event.stance is Stance.REMOVED:
                for friend in game.state.friends(model):
                    self._at(game, FRIEND_FALLS, friend)
                if foe:
                    self._at(game, KILLING, foe)

    def wear_off(self, game: Game) -> None:
        for model in game.state.on_table():
            for name, turns in list(model.marks.items()):
                if name in self.book.abilities and 1 < turns < FOR_GOOD:
                    model.marks[name] -= 1
                elif name in self.book.abilities and turns == 1:
                    unmark(game, model, name, f"{model.name}'s {name} wears off.")


def with_strikers(game: Game, news: list[Event]) -> Iterator[tuple[Event, Model | None]]:
    """Each event, with whoever attacked last."""
    striker = None
    for event in news:
        if isinstance(event, Shot | Fought) or (isinstance(event, Rolled) and event.rule == TO_WOUND):
            striker = game.models.get(event.model or "")
        yield event, striker


def rearm(game: Game, model: Model, action: ModelAction) -> None:
    for key in [key for key in game.state.turn.tally if key[1].endswith(FIRED)]:
        del game.state.turn.tally[key]


@dataclass(frozen=True)
class Invoke(ModelAction):
    """Use an ability."""

    ability: str
    target: str | None = None

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        for ability in (each for each in abilities_of(game, model) if each.when == USED):
            choice = {A_FRIEND: game.state.friends, AN_ENEMY: game.state.enemies}.get(meaning_of(ability).whom)
            yield from (
                (cls(model.id, ability.name, each.id) for each in choice(model))
                if choice
                else [cls(model.id, ability.name)]
            )

    def label(self, game: Game) -> str:
        title = game.scenario.armoury.abilities[self.ability].title
        return f"{title}: {game.models[self.target].name}" if self.target else title

    def refusal(self, game: Game) -> str | None:
        model, target = game.models[self.model], game.models.get(self.target or "")
        if self not in self.options(game, model):
            return f"{model.name} has no such ability to use, or not on that target."
        meaning = meaning_of(game.scenario.armoury.abilities[self.ability])
        if reason := why_not(game, model, target, meaning):
            return reason
        if not (in_reach(game, model, target, meaning) if target else affected(game, model, None, meaning)):
            return f"{meaning.ability.title} is for {meaning.ability.affects}, with no wall between."
        return out_of_sight(game, model, target) if target and target.side != model.side else None

    def perform(self, game: Game) -> None:
        meaning = meaning_of(game.scenario.armoury.abilities[self.ability])
        set_off(game, game.models[self.model], game.models.get(self.target or ""), meaning)
