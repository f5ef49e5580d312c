"""What a model could do to move a track, score or open a door, as read from the events that do those things."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from skirmish.engine.armoury import Ability
from skirmish.engine.game import Game
from skirmish.engine.goals import Errand, Job
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model
from skirmish.rules.abilities.book import in_play, targets, why_not
from skirmish.rules.abilities.meaning import PICKS, Meaning, meanings_of
from skirmish.rules.abilities.phrases import Mention, inches
from skirmish.rules.core.amounts import Amount
from skirmish.rules.core.changes import called
from skirmish.rules.core.objectives import is_complete
from skirmish.rules.core.places import places_called
from skirmish.rules.core.settings import HOLD_RANGE
from skirmish.rules.goals.tasks import errands_to_find
from skirmish.rules.missions import names
from skirmish.rules.missions.effects import Do, table_effect
from skirmish.rules.missions.events import plans_of
from skirmish.rules.missions.forms import Filled

HARMS = "{who} falls", "{who} is removed", "{who} is wounded", "{who} removes {who}"


class Lever(NamedTuple):
    """One effect of an event or an ability, with all that it turns on."""

    said: Filled[Do]
    causes: tuple[Mention, ...]
    trigger: str  # the words of its form
    wants_lights_out: bool
    used: Meaning | None = None  # the ability, if a model chooses to use it on another

    def way(self, scenario: Scenario, track: str) -> int:
        """1 if it adds to that track, -1 if it takes from it, and otherwise 0."""
        way = {"add": 1, "take": -1}.get(self.said.form.words.split()[0], 0)
        return way if way and names.track_called(scenario, self.said.parts[1]) == track else 0

    @property
    def mentions(self) -> tuple[Mention, ...]:
        """Its causes, and what its amount is counted from."""
        return *self.causes, *(self.said.mentions if " for each " in self.said.form.words else ())


@lru_cache(8)
def levers_of(scenario: Scenario) -> list[Lever]:
    """One for each effect on the whole table that an event or an ability has."""
    found: list[Lever] = []
    for plan in plans_of(scenario):
        causes = [mention for trigger in plan.triggers for mention in trigger.mentions]
        causes += [mention for condition in plan.conditions for mention in condition.mentions]
        found += _levers_in(plan.event, causes, plan.triggers[0].form.words)
    for ability in in_play(scenario) if scenario.armoury.abilities else ():
        owners = [("who", each.id) for each in scenario.recruits.values() if ability.name in each.profile.abilities]
        for part in meanings_of(ability):
            causes = [mention for condition in part.conditions for mention in condition.mentions]
            used = part if part.whom in PICKS else None
            found += (lever._replace(used=used) for lever in _levers_in(part.ability, owners + causes, part.when))
    return found


def _levers_in(rule: Ability, causes: list[Mention], trigger: str) -> Iterator[Lever]:
    wants_lights_out = trigger.endswith("goes out") or any(each.endswith(" out") for each in rule.conditions)
    for said in filter(None, map(table_effect, dict.fromkeys(rule.effects))):
        yield Lever(said, tuple(causes), trigger, wants_lights_out)


def gain_a_round(scenario: Scenario, track: str, way: int) -> float:
    """Roughly, if each event that moves it that way went off once."""
    return sum(Amount.of(each.said.parts[0]).mean for each in levers_of(scenario) if each.way(scenario, track) == way)


def errands_for(game: Game, model: Model, track: str, way: int) -> Iterator[Errand]:
    """To set off what moves the track that way, and to stop what moves it the other."""
    for lever in levers_of(game.scenario):
        if moves := lever.way(game.scenario, track):
            yield from _pulling(game, model, lever, helps=moves == way)


def errands_to_score(game: Game, model: Model) -> Iterator[Errand]:
    """To set off what gives its side points or the game, and to stop what gives them to another."""
    for lever in levers_of(game.scenario):
        if lever.said.form.words.startswith(("{side} scores", "{side} wins")):
            side = names.side_called(game.scenario, lever.said.parts[0])
            yield from _pulling(game, model, lever, helps=side is None or side in game.scenario.allies[model.side])


def errands_to_open_doors(game: Game, model: Model) -> Iterator[Errand]:
    """To set off what opens or unlocks a door that is shut."""
    for lever in levers_of(game.scenario):
        is_an_opener = lever.said.form.words in ("open {door}", "unlock {door}")
        if is_an_opener and not game.state.open_doors.issuperset(
            names.doors_called(game.scenario, lever.said.parts[0])
        ):
            yield from (each for each in _pulling(game, model, lever, helps=True) if each.job is not Job.GUARD)


def errands_to_bring_about(game: Game, model: Model, mentions: Iterable[Mention]) -> Iterator[Errand]:
    """For a goal's own condition, by the names in it."""
    return _about_models(game, model, tuple(mentions), is_a_harm=False, helps=True)


def _pulling(game: Game, model: Model, lever: Lever, helps: bool) -> Iterator[Errand]:
    if lever.used and helps and ("who", model.id) in lever.causes:
        for target in filter(None, targets(game, model, lever.used)):
            if not why_not(game, model, target, lever.used):
                near = model.radius + target.radius + 0.7 * inches(game, lever.used.within)
                yield Errand(Job.HANDLE, target.at, target.name, within=near)
        return
    yield from _about_models(game, model, lever.mentions, lever.trigger in HARMS, helps)
    for kind, name in lever.mentions:
        if kind == "lights":
            yield from _about_lights(game, model, name, wants_out=lever.wants_lights_out == helps)
        elif kind == "objective" and helps:
            yield from _about_objectives(game, name)


def _about_models(
    game: Game, model: Model, mentions: tuple[Mention, ...], is_a_harm: bool, helps: bool
) -> Iterator[Errand]:
    whos = [name for kind, name in mentions if kind in ("who", "side") and not names.is_that_model(name)]
    places = [name for kind, name in mentions if kind == "place"]
    for who in list(whos):
        if where := names.split_at_its_place(game.scenario, who):
            whos[whos.index(who)] = where[0]
            places.append(where[1])
    named = [each for who in whos for each in names.models_called(game, who) if each.on_table]
    is_for_ground = any(kind == "side" for kind, _ in mentions)
    if helps == is_a_harm and not is_for_ground:
        yield from (Errand(Job.CHASE, each.at, each.name) for each in named if model.opposes(each))
    elif is_for_ground or (helps and any(each.id == model.id for each in named)):
        for place in (place for name in places for place in places_called(game.scenario, name)):
            is_taken = not place.has(game, model) and any(place.has(game, each) for each in game.state.friends(model))
            if not (is_for_ground and is_taken) and (spot := place.nearest_to(game, model)):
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
