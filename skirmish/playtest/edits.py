"""Small changes to a scenario that might tip it towards one side."""

import copy
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from skirmish.engine.scenario import Recruit, Scenario
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.typed import words
from skirmish.geometry.shapes import Point, bearing
from skirmish.rules.core.contact import is_open_between
from skirmish.rules.core.movement import free_spots
from skirmish.rules.core.settings import ROUND_LIMIT
from skirmish.rules.overlays.probe import with_stranger
from skirmish.rules.rulebook import set_up

MOST_KINDS = 3  # of model, tried on each side


class Edit(NamedTuple):
    """One change: what to call it, how big it is, and how to make it in a file's values."""

    words: str
    size: float  # roughly in BP, so that the least of two that work can be chosen
    make: Callable[[Values], object]


def edits_for(scenario: Scenario, side: int) -> Iterator[Edit]:
    """Those that should help that side, and those to the light, which could help either."""
    yield from _reinforcing(scenario, side)
    for opponent in scenario.opponents(side):
        yield from _weakening(scenario, opponent)
    yield from _aims(scenario, side)
    for number, light in list(enumerate(scenario.lights))[:MOST_KINDS]:
        where = "{:g}, {:g}".format(*light.at or (0, 0))
        yield Edit(f"take away the {light.gear.words} at {where}", 1, partial(_take_out, ("lights",), number))
    spots = (each.at for each in scenario.objectives if not (each.hidden_in or each.carried_by))
    x, y = next(spots, (scenario.table[0] / 2, scenario.table[1] / 2))
    lantern = {"kind": "lantern", "at": [x + 1, y]}
    yield Edit(f"add a lantern at {x + 1:g}, {y:g}", 1, lambda values: values.setdefault("lights", []).append(lantern))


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
        yield Edit(f"give {model.name} a vest", 1, partial(_change_gear, side, number, "vest", None))
    number, model = _kinds(scenario, side)[0]
    if not any(each.gear.light for each in model.gear):
        yield Edit(f"give {model.name} a torch", 0.8, partial(_change_gear, side, number, "torch", None))


def _weakening(scenario: Scenario, side: int) -> Iterator[Edit]:
    for number, model in _kinds(scenario, side):
        if len(scenario.sides[side].listed) > 1 and not model.profile.traits & {"command"}:
            yield Edit(f"take {model.name} away", 1 + model.bp, partial(_take_out, ("sides", side, "models"), number))
        own = model.gear[: len(model.gear) - len(model.profile.gear)]
        for n, each in sorted(enumerate(own), key=lambda item: -item[1].gear.bp)[:1]:
            lose = partial(_change_gear, side, number, None, n)
            yield Edit(f"take the {each.gear.words} from {model.name}", max(1, each.gear.bp), lose)


def _aims(scenario: Scenario, helped: int) -> Iterator[Edit]:
    def put(side: int, way: int, key: str, value: int, values: Values) -> None:
        values["sides"][side]["victory"][way][key] = value

    for number, side in enumerate(scenario.sides):
        enemies = sum(len(scenario.sides[each].models) for each in scenario.opponents(number))
        for n, victory in enumerate(side.victory):
            for key in ("survive", "remove", "escape", "photograph", "rounds"):
                old = victory.values().get(key, 0)
                if not isinstance(old, int):  # it names models
                    continue
                most = len(side.models) if key == "escape" else enemies
                new = old + (-1 if number == helped else 1)
                if old and new and (new <= most or key in ("survive", "rounds")):
                    yield Edit(
                        f"change '{key}' from {old} to {new} for {side.name}", 1.5, partial(put, number, n, key, new)
                    )
    for limit in (scenario[ROUND_LIMIT] // 2, scenario[ROUND_LIMIT] + 5):
        change = {words.word(ROUND_LIMIT.name): limit}
        yield Edit(f"set the round limit to {limit}", 2, partial(_set, change))


def _set(change: Values, values: Values) -> None:
    values.setdefault("settings", {}).update(change)


def _take_out(path: tuple[str | int, ...], number: int, values: Values) -> None:
    del entry_at(values, path)[number]


def _copy_model(side: int, number: int, own: Values, values: Values) -> None:
    models = values["sides"][side]["models"]
    models.append(copy.deepcopy(models[number]) | own)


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
