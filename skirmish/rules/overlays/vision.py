"""What one model would see of an enemy at each spot."""

from typing import NamedTuple

import numpy as np

from skirmish.engine.game import Game
from skirmish.engine.light import Result
from skirmish.engine.state import Model
from skirmish.geometry.jit import Records
from skirmish.geometry.lattice import Lattice
from skirmish.rules.light.sight import Reason
from skirmish.rules.overlays.probe import Probe, with_stranger


class Vision(NamedTuple):
    """By spot of the lattice, the `Result`, save and `Reason` of a look at an enemy there."""

    lattice: Lattice
    free: Records  # where an enemy could stand
    result: Records
    save: Records
    reason: Records


def vision(game: Game, looker: Model) -> Vision:
    """Of an ordinary enemy, on a 25 mm base and with no light of its own."""
    enemies = (side for side in range(len(game.scenario.sides) + 2) if side not in {looker.side, *looker.peace})
    probe = Probe(*with_stranger(game, next(enemies)))
    found = Vision(probe.lattice, probe.free, *np.zeros((3, len(probe.lattice)), np.int8))
    spots, sights = probe.seen_by(looker)
    found.result[:] = Result.BLOCKED
    if not game.battlefield.heights.are_absent:
        found.reason[probe.past_the_walls(looker)] = Reason.DEAD_GROUND
    found.result[spots] = sights["result"]
    found.save[spots] = sights["save"]
    found.reason[spots] = sights["reason"]
    return found
