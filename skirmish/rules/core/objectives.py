"""Searching objectives, working at them and carrying them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from skirmish.engine.actions import ModelAction
from skirmish.engine.dice import Check
from skirmish.engine.events import Acted, Completed, Found
from skirmish.engine.game import Game
from skirmish.engine.previews import Preview, Remark, percent, title
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Objective, Scenario
from skirmish.engine.state import Marker, Model
from skirmish.engine.verbs import Purpose
from skirmish.rules.core import secrets, verbs
from skirmish.rules.core.aims import present_aims
from skirmish.rules.core.arrivals import bring_on
from skirmish.rules.core.burdens import borne_by, set_marker
from skirmish.rules.core.checks import flat, passes
from skirmish.rules.core.contact import can_reach, foes_in_contact
from skirmish.rules.core.marks import CARRIES_NO_MORE
from skirmish.rules.light.survey import survey

FOUND_BY = "found by side"


@dataclass(frozen=True)
class ObjectiveAction(ModelAction):
    """One that is done to an objective within reach, outside a fight."""

    objective: str

    verb = verbs.USE
    purpose = Purpose.CORE
    takes_eyes: ClassVar[bool] = True

    @classmethod
    def suits(cls, objective: Objective, marker: Marker) -> bool:
        """Whether this can be done to the objective, as it now lies."""
        raise NotImplementedError

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        for objective in game.scenario.objectives:
            marker = game.state.markers[objective.id]
            if marker.is_loose and cls.suits(objective, marker) and can_reach(game, model, marker.at):
                yield cls(model.id, objective.id)

    def name(self, game: Game) -> str:
        """What the players call the objective."""
        return game.scenario.objective_names[self.objective]

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if self not in self.options(game, model):
            return f"There is no such objective within {model.name}'s reach."
        needs_light = self.takes_eyes and game.scenario.objectives_by_id[self.objective].needs_light
        if needs_light and not can_see_to_work(game, model):
            return f"{model.name} needs light for that."
        return f"{model.name} is in a fight." if foes_in_contact(game, model) else None


@dataclass(frozen=True)
class Search(ObjectiveAction):
    """Find an objective within reach. It takes no roll."""

    @classmethod
    def suits(cls, objective: Objective, marker: Marker) -> bool:
        return not marker.found

    def label(self, game: Game) -> str:
        return f"Search {'' if secrets.may_hide(game, self.objective) else 'for '}{self.name(game)}"

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        marker = replace(game.state.markers[self.objective], found=True)
        may_hide = secrets.may_hide(game, self.objective)
        secret = secrets.draw(game, self.objective) if may_hide and not game.is_view else None
        text = say("{} {} {}.", model, "searches" if may_hide else "finds", self.name(game))
        set_marker(game, self.objective, marker, text)
        game.tell(Found("There is nothing there." if may_hide and not secret else "", model.id, self.objective))
        game.state.tally[self.objective, FOUND_BY] = model.side
        if isinstance(secret, Objective):
            game.state.tally[secret.id, FOUND_BY] = model.side
            set_marker(game, secret.id, marker)
        elif secret:
            bring_on(game, game.models[secret.id], marker.at)
        if secret:
            found = secret.name if isinstance(secret, Objective) else game.models[secret.id]
            game.tell(Found(say("{} finds {}.", model, found), model.id, secret.id))

    def preview(self, game: Game) -> Preview:
        if not secrets.may_hide(game, self.objective):
            return super().preview(game)
        odds = secrets.odds(game, self.objective)
        lines = (Remark(name[0].upper() + name[1:], figure=percent(chance)) for name, chance in odds.items())
        return Preview([title(self.label(game)), *lines], self)


@dataclass(frozen=True)
class Work(ObjectiveAction):
    """One of the actions that complete an objective. Each side keeps its own count."""

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        return any(objective.work for objective in scenario.objectives)

    @classmethod
    def suits(cls, objective: Objective, marker: Marker) -> bool:
        return marker.found and bool(objective.work)

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (each for each in super().options(game, model) if not is_complete(game, each.objective))

    def label(self, game: Game) -> str:
        done = work_done(game, game.models[self.model].side, self.objective)
        return f"Work at {self.name(game)} ({done + 1} of {game.scenario.objectives_by_id[self.objective].work})"

    def check(self, game: Game) -> Check | None:
        """The roll that it needs to count, if it needs one."""
        roll = game.scenario.objectives_by_id[self.objective].roll
        return flat(game, game.models[self.model], "Work", roll) if roll else None

    def refusal(self, game: Game) -> str | None:
        return super().refusal(game) or _not_its_work(game, game.models[self.model].side, self.objective)

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        check = self.check(game)
        if check and not passes(game, model, check, "", say("{} gets nowhere with {}.", model, self.name(game))):
            return
        done = work_done(game, model.side, self.objective) + 1
        needed = game.scenario.objectives_by_id[self.objective].work
        game.state.tally[_work_of(game, model.side, self.objective)] = done
        if done < needed:
            game.tell(Acted(say("{} works at {}: {} of {}.", model, self.name(game), done, needed), model.id))
        else:
            game.tell(Completed(say("{} finishes the work at {}.", model, self.name(game)), model.id, self.objective))


def _not_its_work(game: Game, side: int, objective: str) -> str | None:
    """Anyone may work at what no goal names. Otherwise it is for those whose goals have come to it."""
    scenario = game.scenario
    if not any(objective in aim.work for each in scenario.sides for aim in each.aims):
        return None
    if any(objective in aim.work for ally in scenario.team(side) for aim in present_aims(game, ally)):
        return None
    is_later = any(objective in aim.work for aim in scenario.sides[side].aims)
    return "Something else must be done first." if is_later else "That is the other side's task."


def _work_of(game: Game, side: int, objective: str) -> tuple[str, str]:
    return f"side {game.scenario.team(side)[0]}", f"work at {objective}"


def work_done(game: Game, side: int, objective: str) -> int:
    """By that side and its allies."""
    return game.state.tally.get(_work_of(game, side, objective), 0)


def is_complete(game: Game, objective: str) -> bool:
    """Whether any side has done all the work that it needs."""
    needed = game.scenario.objectives_by_id[objective].work
    return any(work_done(game, side, objective) >= needed > 0 for side in range(len(game.scenario.sides)))


def can_see_to_work(game: Game, model: Model) -> bool:
    """Whether it is lit, holds any light at all, or sees in the dark."""
    return bool(survey(game).felt(model)) or model.has("darkvision") or any(each.lit for each in game.state.held(model))


@dataclass(frozen=True)
class Carry(ObjectiveAction):
    """Pick up an objective that has been found, if it is one that can be carried."""

    takes_eyes = False

    @classmethod
    def suits(cls, objective: Objective, marker: Marker) -> bool:
        return marker.found and objective.carry

    def label(self, game: Game) -> str:
        return f"Pick up {self.name(game)}"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if reason := super().refusal(game):
            return reason
        borne = borne_by(game, model.id)
        together = [*borne, game.scenario.objectives_by_id[self.objective]]
        is_too_much = borne and any(CARRIES_NO_MORE in each.bearer for each in together)
        return f"{model.name} cannot carry both." if is_too_much else None

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        carried = Marker(game.state.markers[self.objective].at, found=True, bearer=model.id)
        set_marker(game, self.objective, carried, say("{} takes {}.", model, self.name(game)))
