"""The things that a goal can ask for, and the list from which a writer chooses one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from skirmish.engine.terrain import Terrain
from skirmish.files.editing.drafts import Values
from skirmish.files.editing.goal_steps import NAMED, steps_of
from skirmish.files.editing.phrasebook import TERM
from skirmish.files.editing.vocabulary import choices
from skirmish.rules.core.places import places_of
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.mission.phrase_rows import Phrases
from skirmish.ui.edit.naming import light_ids
from skirmish.ui.forms import Form, spoken
from skirmish.ui.inputs import Option


class Part(NamedTuple):
    """Under `key` it has a number to start from or, with none, one of the names that the writer chooses."""

    words: str
    key: str
    number: int | None = None
    needs: str = ""  # what to do if there is no name to choose


AN_OBJECTIVE = "Put an objective on the table first."
A_MODEL = "Put a model of this side on the table first."
A_LIGHT = "Put a light on the table first."
PARTS = (
    Part("Hold an objective", "hold", needs=AN_OBJECTIVE),
    Part("Carry an objective off", "retrieve", needs=AN_OBJECTIVE),
    Part("Have an objective", "carry", needs=AN_OBJECTIVE),
    Part("Complete an objective", "complete", needs=AN_OBJECTIVE),
    Part("Find an objective", "find", needs=AN_OBJECTIVE),
    Part("Escape by an edge", "escape", 1),
    Part("Get a named model out", "escape", needs=A_MODEL),
    Part("Reach a place", "reach"),
    Part("Survive", "survive", 6),
    Part("Remove enemies", "remove", 2),
    Part("Remove a named model", "remove", needs="Put a model of another side on the table first."),
    Part("Take photographs", "photograph", 2),
    Part("Light beacons", "light", needs=A_LIGHT),
    Part("Put out lights", "douse", needs=A_LIGHT),
    Part("Bring a track to a number", "track", needs="Add a track first, under Tracks and ending."),
    Part("Keep a model alive", "protect", needs=A_MODEL),
)
NEEDED_OF_AN_OBJECTIVE = {"retrieve": "carry", "carry": "carry", "complete": "work", "find": "search"}


def names_for(bench: Bench, side: int, key: str) -> dict[str, str]:
    """What that key of a side's goal can name, with the words for each."""
    scenario = bench.scenario
    if key == "track":
        return choices(scenario, "track")
    if key == "reach":
        places = {place.id: place.name for place in places_of(scenario)}
        return places | {model.id: model.name for model in scenario.recruits.values()}
    if key == "find":  # one that a model carries is in plain sight
        return {each.id: each.name for each in scenario.objectives if not each.carried_by}
    if key == "hold":
        zones = {piece.id: piece.called for piece in scenario.terrain if piece.id and piece.kind is Terrain.ZONE}
        return scenario.objective_names | zones
    if NAMED[key] == "objective":
        return scenario.objective_names
    if NAMED[key] == "lights":
        where = (", ".join(map(bench.units.figure, light.at or ())) for light in scenario.lights)
        lights = zip(light_ids(scenario), scenario.lights, where, strict=True)
        return {name: light.name or f"{spoken(light.gear.name)} at {at}" for name, light, at in lights}
    own = scenario.sides[side].models
    if key == "remove":
        return {name: model.name for name, model in scenario.recruits.items() if model not in own}
    return {model.id: model.name for model in (*own, *scenario.recruits.values())}


def goal_terms(form: Form, bench: Bench) -> Phrases:
    """For what must be so, for a goal to count."""

    def why_not(text: str) -> str | None:
        return "this is for an event; a goal cannot turn on the score" if "points" in text.split() else None

    return Phrases(form, bench, TERM, why_not=why_not)


def offer_parts(
    form: Form, bench: Bench, side: int, title: str, step: Values, add: Callable[[Values], object], scores: bool
) -> None:
    """Opens the list of what that step does not ask for yet. `add` is given the new keys."""
    # Keeping a model alive can score by itself, but cannot win: that would be so from the start.
    parts = [part for part in PARTS if part.key not in step and (part.key != "protect" or step or scores)]
    options = list(_options(form, bench, side, step, add, parts))
    if "if" not in step:
        terms = goal_terms(form, bench)
        options.append(
            Option("Something must be so", partial(terms.offer, "It must be so that", lambda text: add({"if": [text]})))
        )
    form.inputs.offer(title, options)


def _options(
    form: Form, bench: Bench, side: int, step: Values, add: Callable[[Values], object], parts: list[Part]
) -> Iterator[Option]:
    for part in parts:
        if part.number:
            yield Option(part.words, partial(add, _begun(bench, side, step, part.key, part.number)))
            continue
        known = names_for(bench, side, part.key)
        picks = [Option(known[name], partial(add, _begun(bench, side, step, part.key, name))) for name in known]
        if len(picks) > 1:
            yield Option(part.words, partial(form.inputs.offer, part.words, picks))
        else:
            yield Option(part.words, picks[0].pick if picks else None, note="" if picks else part.needs)


def _begun(bench: Bench, side: int, step: Values, key: str, first: int | str) -> Values:
    """That key, with those that must go with it."""
    home, away = ("east", "west") if side % 2 else ("west", "east")
    if key == "track":
        return {key: {first: bench.scenario.tracks[str(first)] + 10}}
    with_it: dict[str, Values] = {
        "hold": {"rounds": 3},
        "retrieve": {"edge": step.get("edge", home)},
        "escape": {"edge": step.get("edge", away)},
    }
    return {key: [first] if key in NAMED and isinstance(first, str) else first} | with_it.get(key, {})


def make_possible(bench: Bench, values: Values, way: Values) -> None:
    """An objective that is to be carried off can be carried, and so on; and a light that is named gets its id."""
    scenario = bench.scenario
    for step in steps_of(way):
        for entry, objective in zip(values.get("objectives", ()), scenario.objectives, strict=True):
            for key, needed in NEEDED_OF_AN_OBJECTIVE.items():
                is_so = getattr(objective, needed) or (key == "find" and objective.hidden_in)
                if objective.id in step.get(key, ()) and not is_so:
                    entry[needed] = 1 if needed == "work" else True
        for entry, light, name in zip(values.get("lights", ()), scenario.lights, light_ids(scenario), strict=True):
            if not light.id and name in (*step.get("light", ()), *step.get("douse", ())):
                entry["id"] = name
