"""Small changes to a scenario that might tip it towards one side."""

import copy
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from skirmish.engine.scenario import Recruit, Scenario
from skirmish.engine.wording import first_few
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.typed import words
from skirmish.geometry.shapes import Point, bearing, towards
from skirmish.playtest.tally import Tally
from skirmish.playtest.troubles import Cure, troubles_of
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.movement import free_spots, no_room
from skirmish.rules.core.settings import ROUND_LIMIT
from skirmish.rules.overlays.probe import with_stranger
from skirmish.rules.rulebook import set_up

MOST_KINDS = 3  # of model, tried on each side
WORTH_CURING = 0.15  # of a side's defeats
A_STRIDE = 2.0  # inches, by which a start or a light is moved


class Edit(NamedTuple):
    """One change: what to call it, how big it is, and how to make it in a file's values."""

    words: str
    size: float  # roughly in BP, so that the least of two that work can be chosen
    make: Callable[[Values], object]


def edits_for(tally: Tally, side: int) -> Iterator[Edit]:
    """Those that should help that side, going by how it loses; and those to the light, which could help either."""
    scenario = tally.scenario
    cures = {each.cure for each in troubles_of(tally, side) if each.share >= WORTH_CURING}
    yield from _reinforcing(scenario, side)
    for opponent in scenario.opponents(side):
        yield from _weakening(tally, opponent)
        if Cure.A_LONGER_TASK in cures:
            yield from moving_the_start(scenario, opponent, -A_STRIDE)
    if cures & {Cure.MORE_TIME, Cure.A_LONGER_TASK}:
        yield from moving_the_start(scenario, side, A_STRIDE)
    yield from _aims(scenario, side, Cure.MORE_TIME in cures)
    if tally.at_round_limit >= WORTH_CURING * tally.finished or any(each.points for each in scenario.sides):
        for limit in (max(1, scenario[ROUND_LIMIT] - 2), scenario[ROUND_LIMIT] + 2):
            yield Edit(f"set the round limit to {limit}", 2, partial(_set, {words.word(ROUND_LIMIT.name): limit}))
    yield from _relighting(scenario, side)


def _relighting(scenario: Scenario, helped: int) -> Iterator[Edit]:
    enemy = _middle_of(scenario, scenario.opponents(helped))
    for number, light in list(enumerate(scenario.lights))[:MOST_KINDS]:
        at = light.at or (0, 0)
        name = "the {} at {:g}, {:g}".format(light.gear.words, *at)
        yield Edit(f"take away {name}", 1, partial(_take_out, ("lights",), number))
        if math.dist(at, enemy) > A_STRIDE:
            x, y = (round(each, 1) for each in towards(at, enemy, A_STRIDE))
            yield Edit(f"move {name} to {x:g}, {y:g}", 0.7, partial(_put_at, {("lights", number): (x, y)}))
    spots = (each.at for each in scenario.objectives if not (each.hidden_in or each.carried_by))
    x, y = next(spots, (scenario.table[0] / 2, scenario.table[1] / 2))
    lantern = {"kind": "lantern", "at": [x + 1, y]}
    yield Edit(f"add a lantern at {x + 1:g}, {y:g}", 1, lambda values: values.setdefault("lights", []).append(lantern))


def moving_the_start(scenario: Scenario, number: int, inches: float) -> Iterator[Edit]:
    """So far towards the enemy or, below zero, away. A model with no room there stays where it is."""
    side = scenario.sides[number]
    ours, theirs = _middle_of(scenario, [number]), _middle_of(scenario, scenario.opponents(number))
    if side.deploy or math.dist(ours, theirs) < 2 * A_STRIDE:
        return
    step = np.subtract(theirs, ours) * inches / math.dist(ours, theirs)
    game = set_up(scenario)
    spots = {}
    leading_first = sorted(enumerate(side.listed), key=lambda each: -np.dot(each[1].at, step))
    for index, recruit in leading_first:
        model = game.models[recruit.id]
        x, y = (recruit.at + step).round(1).tolist()
        is_free_to_move = model.on_table and not (recruit.one_of or recruit.patrol or recruit.behaviour)
        if is_free_to_move and is_open_between(game, model.at, (x, y)) and not no_room(game, model, (x, y)):
            model.at = spots["sides", number, "models", index] = x, y
    if 2 * len(spots) > len(side.listed):
        way = "farther forward" if inches > 0 else "farther back"
        yield Edit(f'start {side.name} {abs(inches):g}" {way}', 1.2, partial(_put_at, spots))


def _middle_of(scenario: Scenario, sides: Iterable[int]) -> Point:
    x, y = np.mean([model.at for side in sides for model in scenario.sides[side].models], axis=0).tolist()
    return x, y


def _put_at(spots: Mapping[Any, Point], values: Values) -> None:
    for path, spot in spots.items():
        entry_at(values, path)["at"] = list(spot)


def _kinds(scenario: Scenario, side: int) -> list[tuple[int, Recruit]]:
    """The last model of each sort, the cheapest first."""
    models = enumerate(scenario.sides[side].listed)
    sorts = {(model.profile.name, *(each.gear.name for each in model.gear)): (n, model) for n, model in models}
    ranked = sorted(sorts.values(), key=lambda each: each[1].bp)
    return ranked if len(ranked) <= MOST_KINDS else [ranked[0], ranked[len(ranked) // 2], ranked[-1]]


def _reinforcing(scenario: Scenario, side: int) -> Iterator[Edit]:
    name = scenario.sides[side].name
    for number, model in _kinds(scenario, side):
        if not model.profile.traits & {"command"} and (spot := _room_beside(scenario, model)):
            taken = {words.word(each) for each in scenario.recruits}
            stem, called = (re.sub(r"[- ]\d+$", "", each) for each in (words.word(model.id), model.name))
            names = {each.name for each in scenario.recruits.values()}
            n = next(n for n in count(2) if f"{stem}-{n}" not in taken and f"{called} {n}" not in names)
            added = {"id": f"{stem}-{n}", "name": f"{called} {n}", "at": spot}
            yield Edit(
                f"give {name} another like {model.name}", 1 + model.bp, partial(_copy_model, side, number, added)
            )
        yield Edit(f"give {_called(scenario, model)} a vest", 1, partial(_change_gear, side, number, "vest", None))
    number, model = _kinds(scenario, side)[0]
    if not any(each.gear.light for each in model.gear):
        yield Edit(f"give {_called(scenario, model)} a torch", 0.8, partial(_change_gear, side, number, "torch", None))


def _weakening(tally: Tally, side: int) -> Iterator[Edit]:
    """The model that does most harm is tried first, and then the cheapest sorts."""
    scenario = tally.scenario
    deadliest = max(enumerate(scenario.sides[side].listed), key=lambda each: tally.model(each[1].id).dealt)
    cheapest = [each for each in _kinds(scenario, side) if each[0] != deadliest[0]]
    for number, model in [deadliest, *cheapest][:MOST_KINDS]:
        *others, last = scenario.copies_of(model.id)
        if (others or len(scenario.sides[side].listed) > 1) and not model.profile.traits & {"command"}:
            yield Edit(f"take {last.name} away", 1 + model.bp, partial(_take_one_away, side, number, len(others)))
        own = model.gear[: len(model.gear) - len(model.profile.gear)]
        for n, each in sorted(enumerate(own), key=lambda item: -item[1].gear.bp)[:1]:
            lose = partial(_change_gear, side, number, None, n)
            yield Edit(f"take the {each.gear.words} from {_called(scenario, model)}", max(1, each.gear.bp), lose)


def _aims(scenario: Scenario, helped: int, is_short_of_time: bool) -> Iterator[Edit]:
    def put(side: int, way: int, key: str, value: int, values: Values) -> None:
        values["sides"][side]["victory"][way][key] = value

    for number, side in enumerate(scenario.sides):
        enemies = sum(len(scenario.sides[each].models) for each in scenario.opponents(number))
        for n, victory in enumerate(side.victory):
            for key in ("survive", "remove", "escape", "photograph", "rounds"):
                old = victory.values().get(key, 0)
                if not isinstance(old, int):  # it names models
                    continue
                if key == "survive" and number != helped and not is_short_of_time:
                    continue
                most = len(side.models) if key == "escape" else enemies
                for by in (1, 2) if key == "survive" else (1,):
                    new = old + (-by if number == helped else by)
                    if old and new > 0 and (new <= most or key in ("survive", "rounds")):
                        change = f"change '{key}' from {old} to {new} for {side.name}"
                        yield Edit(change, 1.5 if by == 1 else 2, partial(put, number, n, key, new))


def _set(change: Values, values: Values) -> None:
    values.setdefault("settings", {}).update(change)


def _take_out(path: tuple[str | int, ...], number: int, values: Values) -> None:
    del entry_at(values, path)[number]


def _take_one_away(side: int, number: int, left: int, values: Values) -> None:
    models = values["sides"][side]["models"]
    if left:
        models[number]["count"] = left
    else:
        del models[number]


def _called(scenario: Scenario, model: Recruit) -> str:
    """A change to its line of the file falls on each of its copies too."""
    names = [each.name for each in scenario.copies_of(model.id)]
    return f"each of {first_few(names, 2)}" if len(names) > 1 else model.name


def _copy_model(side: int, number: int, own: Values, values: Values) -> None:
    models = values["sides"][side]["models"]
    models.append({key: copy.deepcopy(value) for key, value in models[number].items() if key != "count"} | own)


def _change_gear(side: int, number: int, gains: str | None, loses: int | None, values: Values) -> None:
    model = values["sides"][side]["models"][number]
    gear = words.listed(model.get("gear", []))
    assert isinstance(gear, list)
    model["gear"] = [each for n, each in enumerate(gear) if n != loses]
    if gains:
        model["gear"].append(gains)


def _room_beside(scenario: Scenario, model: Recruit) -> Point | None:
    game, stranger = with_stranger(set_up(scenario), 0)
    stranger.radius = model.radius
    ring = [bearing(model.at, n * 2.4, 2 * model.radius + 0.5 + n / 20) for n in range(60)]
    spots = ((x, y) for x, y in free_spots(game, stranger, np.array(ring).round(1)).tolist())
    return next((spot for spot in spots if is_open_between(game, model.at, spot)), None)
