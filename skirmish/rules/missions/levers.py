"""What a model could do to move a track, as read from the events that move it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skirmish.engine.armoury import Ability
from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Job
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model
from skirmish.rules.abilities.book import in_play
from skirmish.rules.abilities.meaning import meanings_of
from skirmish.rules.abilities.phrases import Mention
from skirmish.rules.core.amounts import Amount
from skirmish.rules.core.changes import called
from skirmish.rules.core.objectives import is_complete
from skirmish.rules.core.places import places_called
from skirmish.rules.core.settings import HOLD_RANGE
from skirmish.rules.goals.tasks import errands_to_find
from skirmish.rules.missions import names
from skirmish.rules.missions.effects import table_effect
from skirmish.rules.missions.events import plans_of

HARMS = "{who} falls", "{who} is removed", "{who} is wounded"


class Lever(NamedTuple):
    """One effect that moves a track, with all that its event turns on."""

    way: int  # 1 is up
    amount: float  # on average
    mentions: tuple[Mention, ...]
    trigger: str  # the words of its form
    wants_lights_out: bool


@lru_cache(64)
def levers_of(scenario: Scenario, track: str) -> list[Lever]:
    """One for each effect, of an event or an ability, that adds to the track or takes from it."""
    found: list[Lever] = []
    for plan in plans_of(scenario):
        causes = [mention for trigger in plan.triggers for mention in trigger.mentions]
        causes += [mention for condition in plan.conditions for mention in condition.mentions]
        found += _levers_in(scenario, track, plan.event, causes, plan.triggers[0].form.words)
    for ability in in_play(scenario) if scenario.armoury.abilities else ():
        owners = [("who", each.id) for each in scenario.recruits.values() if ability.name in each.profile.abilities]
        for part in meanings_of(ability):
            causes = [mention for condition in part.conditions for mention in condition.mentions]
            found += _levers_in(scenario, track, part.ability, owners + causes, part.when)
    return found


def _levers_in(scenario: Scenario, track: str, rule: Ability, causes: list[Mention], trigger: str) -> Iterator[Lever]:
    wants_lights_out = trigger.endswith("goes out") or any(each.endswith(" out") for each in rule.conditions)
    for said in filter(None, map(table_effect, dict.fromkeys(rule.effects))):
        way = {"add": 1, "take": -1}.get(said.form.words.split()[0])
        if way and names.track_called(scenario, said.parts[1]) == track:
            yield Lever(way, Amount.of(said.parts[0]).mean, (*causes, *said.mentions), trigger, wants_lights_out)


def gain_a_round(scenario: Scenario, track: str, way: int) -> float:
    """Roughly, if each event that moves it that way went off once."""
    return sum(lever.amount for lever in levers_of(scenario, track) if lever.way == way)


def errands_for(game: Game, model: Model, track: str, way: int) -> Iterator[Errand]:
    """To set off what moves the track that way, and to stop what moves it the other."""
    for lever in levers_of(game.scenario, track):
        helps = lever.way == way
        yield from _about_models(game, model, lever, helps)
        for kind, name in lever.mentions:
            if kind == "lights":
                yield from _about_lights(game, model, name, wants_out=lever.wants_lights_out == helps)
            elif kind == "objective" and helps:
                yield from _about_objectives(game, name)


def _about_models(game: Game, model: Model, lever: Lever, helps: bool) -> Iterator[Errand]:
    whos = [name for kind, name in lever.mentions if kind == "who" and not names.is_that_model(name)]
    places = [name for kind, name in lever.mentions if kind == "place"]
    for who in list(whos):
        if where := names.split_at_its_place(game.scenario, who):
            whos[whos.index(who)] = where[0]
            places.append(where[1])
    named = [each for who in whos for each in names.models_called(game, who) if each.on_table]
    if helps == (lever.trigger in HARMS):
        yield from (Errand(Job.CHASE, each.at, each.name) for each in named if model.opposes(each))
    elif helps and any(each.id == model.id for each in named):
        for place in (place for name in places for place in places_called(game.scenario, name)):
            if spot := place.nearest_to(game, model):
                yield Errand(Job.REACH, spot, place.name, within=0.0 if place.is_area else 0.6 * game[HOLD_RANGE])
    else:
        yield from (Errand(Job.GUARD, each.at, each.name) for each in named if not model.opposes(each))


def _about_lights(game: Game, model: Model, name: str, wants_out: bool) -> Iterator[Errand]:
    has_a_flame = any(item.lit and item.has("flame") for item in game.state.held(model))
    for item in names.items_called(game, name):
        if (
            item.bearer is None
            and item.lit == wants_out
            and (wants_out or has_a_flame)
            and not item.has("unquenchable")
        ):
            yield Errand(Job.HANDLE, item.at, called(game, item), item.id)


def _about_objectives(game: Game, name: str) -> Iterator[Errand]:
    for each in names.objectives_called(game.scenario, name):
        objective = game.scenario.objectives_by_id[each]
        marker = game.state.markers[each]
        is_undone = (
            not marker.found
            or (objective.work and not is_complete(game, each))
            or (objective.carry and marker.is_loose)
        )
        if is_undone:
            yield from errands_to_find(game, each)
