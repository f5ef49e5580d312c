"""For each spot: how many enemies could shoot a model standing there, and the save that it could count on."""

from typing import NamedTuple

import numpy as np

from skirmish.engine.game import Game
from skirmish.engine.light import Lit, Result
from skirmish.engine.state import Model
from skirmish.geometry.jit import Ints, Records, kernel
from skirmish.geometry.lattice import Lattice
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.shooting import gun_refusal, guns
from skirmish.rules.darkest_outcome.blunderbuss import Blast
from skirmish.rules.light.survey import survey
from skirmish.rules.overlays.probe import Probe

NO_SAVE = 7


class Exposure(NamedTuple):
    """The danger to one model, in arrays by spot of the lattice."""

    lattice: Lattice
    free: Records  # where the model could stand
    shooters: Records
    save: Records  # its better save, cover or darkness, against the enemy that leaves it the worst
    grade: Records  # of its light


def exposure(game: Game, model: Model) -> Exposure:
    """From the enemies as they stand, with the guns that they could fire now."""
    probe = Probe(game, model)
    shooters = np.zeros(len(probe.lattice), np.int64)
    save = np.zeros(len(probe.lattice), np.int8)
    for enemy in probe.without.state.enemies(model):
        aimed, blast = _ranges(probe.without, enemy)
        if max(aimed, blast) < 0:
            continue
        spots, sights = probe.seen_by(enemy, max(aimed, blast))
        _add_threat(spots, sights, _may_shoot(probe, enemy, spots), float(aimed), float(blast), shooters, save)
    return Exposure(probe.lattice, probe.free, shooters, save, probe.lit["grade"])


@kernel
def _add_threat(
    spots: Ints, sights: Records, may_aim: Records, aimed: float, blast: float, shooters: Ints, save: Records
) -> None:
    for k, spot in enumerate(spots):
        sight = sights[k]
        in_blast = sight.distance <= blast + SLACK
        if in_blast or (may_aim[k] and sight.distance <= aimed + SLACK and sight.result < Result.HIDDEN):
            darkness = sight.save if sight.save and not in_blast else NO_SAVE
            shooters[spot] += 1
            save[spot] = max(save[spot], min(sight.cover if sight.cover else NO_SAVE, darkness))


def _ranges(game: Game, enemy: Model) -> tuple[float, float]:
    """Of its longest aimed shot and its longest blast; below zero if it has none."""
    aimed = blast = -1.0
    if not enemy.standing or shaken(enemy) or foes_in_contact(game, enemy):
        return aimed, blast
    for gun in guns(game, enemy):
        if not gun.gear.weapon or gun_refusal(enemy, gun, 0):
            continue
        if not gun.has("cone"):
            aimed = max(aimed, gun.gear.weapon.range)
        elif Blast in game.hooks.actions:
            blast = max(blast, gun.gear.weapon.range)
    return aimed, blast


def _may_shoot(probe: Probe, enemy: Model, spots: Records) -> Records:
    """A light that the model brings with it may let the enemy shoot."""
    game = probe.game

    def may(lit: Lit) -> bool:
        return not any(stops(game, enemy, lit) for stops in game.hooks.stops_shot)

    unaided = not game.hooks.stops_shot or may(probe.seen.lit(enemy))
    if unaided or not probe.lights_itself:
        return np.full(len(spots), unaided)
    seen = survey(game)
    lit = seen.lit_at(probe.model, probe.lattice.spots[spots])[:, seen.order[enemy.id]]
    return np.array([may(Lit(*row)) for row in lit.tolist()], bool)
