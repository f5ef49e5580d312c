"""For each spot: the chance that the sentries notice a model there, now and after their next step."""

from typing import NamedTuple

import numpy as np

from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.jit import Records
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import Point
from skirmish.rules.overlays.probe import Probe, with_stranger
from skirmish.rules.stealth.sentries import after_their_step
from skirmish.rules.stealth.watching import UNSEEN, as_sentries_see, safe_faces, sentries, watchers_of


class Watch(NamedTuple):
    """By spot of the lattice, on how many faces of a d6 the `intruder` would be noticed there."""

    intruder: Model
    lattice: Lattice
    free: Records  # where it could stand
    now: Records
    next: Records
    steps: tuple[tuple[Point, Point], ...]  # where each sentry is, and where it will be


def watch(game: Game, model: Model) -> Watch | None:
    """For that model or, if no sentry looks out for it, for an ordinary intruder. None if nobody keeps watch."""
    if not watchers_of(game, model):
        watched_for = (side for side in game.scenario.players for each in sentries(game) if side not in each.peace)
        if (side := next(watched_for, None)) is None:
            return None
        game, model = with_stranger(game, side)
    later = after_their_step(game)
    probe = Probe(as_sentries_see(game), model)
    probe_later = Probe(as_sentries_see(later), later.models[model.id])
    steps = tuple((each.at, later.models[each.id].at) for each in watchers_of(game, model))
    return Watch(model, probe.lattice, probe.free, _faces(probe), _faces(probe_later), steps)


def _faces(probe: Probe) -> Records:
    noticed = np.zeros(len(probe.lattice), np.int64)
    for sentry in watchers_of(probe.game, probe.model):
        spots, sights = probe.seen_by(sentry)
        noticed[spots] = np.maximum(noticed[spots], UNSEEN - safe_faces(sights))
    return noticed
