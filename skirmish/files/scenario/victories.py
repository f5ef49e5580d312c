"""A way to win, from the keys of a scenario file."""

from collections.abc import Mapping
from typing import Any

from skirmish.engine.goals import Goal, Victory
from skirmish.rules.goals.beacons import DouseBeacons, LightBeacons
from skirmish.rules.goals.fighting import RemoveEnemies, Survive
from skirmish.rules.goals.holding import Hold
from skirmish.rules.goals.leaving import GetAway, Retrieve
from skirmish.rules.strange_aeons.goals import BringPhotographsHome, TakePhotographs


def victory_from(values: Mapping[str, Any]) -> Victory:
    """The keys have been checked already. This is the reverse of `Victory.values`."""
    edge = values.get("edge") or ""
    count = values.get("count")
    goals: list[Goal] = []
    if number := values.get("photograph"):
        goals.append(TakePhotographs(number))
        if edge:
            goals.append(BringPhotographsHome(edge, number))
    if objectives := values.get("retrieve"):
        goals.append(Retrieve(edge, objectives, count))
    if number := values.get("escape"):
        goals.append(GetAway(edge, number))
    if objectives := values.get("hold"):
        goals.append(Hold(objectives, values["rounds"], count))
    if lights := values.get("light"):
        goals.append(LightBeacons(lights, count))
    if lights := values.get("douse"):
        goals.append(DouseBeacons(lights, count))
    if number := values.get("remove"):
        goals.append(RemoveEnemies(number))
    if number := values.get("survive"):
        goals.append(Survive(number))
    return Victory(tuple(goals))
