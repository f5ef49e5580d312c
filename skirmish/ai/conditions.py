"""Moving to where an ability will work. The model is put at a few spots, and the rules are asked."""

import numpy as np

from skirmish.ai import signs
from skirmish.ai.attacks import attacks
from skirmish.ai.footwork import Footwork
from skirmish.ai.position import Position
from skirmish.ai.threats import Lot
from skirmish.ai.trying_out import tried_out
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.geometry.jit import Floats
from skirmish.rules.abilities.book import book_of

MOST_TRIED = 6  # kinds of spot


def has_abilities(game: Game, model: Model) -> bool:
    """Whether it has any that could work at one spot and not at another."""
    if not game.scenario.armoury.abilities:
        return False
    meanings = (meaning for each in book_of(game.scenario).meanings(game, model).values() for meaning in each)
    return any(meaning.conditions or meaning.within for meaning in meanings)


def gains_from_abilities(position: Position, footwork: Footwork) -> Floats:
    """At each spot: how much more its best action there would earn than its plain attack.

    Spots with the same light, company and nearness to the enemy are taken to be alike, and one is tried for them all.
    """
    model = footwork.model
    lots = footwork.changes[:, signs.LOT_CHANGED] + position.lots[position.row_of(model)]
    is_close = lots[:, Lot.ENEMY_NEAR] >= np.exp(-position.matchups.close / 5)
    kinds = lots[:, Lot.DIM] + 2 * lots[:, Lot.BRIGHT] + 4 * is_close + 8 * (lots[:, Lot.WATCHERS] > 0)
    kinds += 16 * (footwork.changes[:, signs.Change.ARRIVES] > 0)
    gains = np.zeros(len(kinds))
    for kind in np.unique(kinds.round())[::-1][:MOST_TRIED]:
        alike = np.flatnonzero(kinds.round() == kind)
        k = alike[lots[alike, Lot.ATTACK].argmax()]
        there = position.game.view()
        moved = there.models[model.id]
        moved.at = footwork.spots[k]
        options = [*tried_out(there, moved), *attacks(there, moved, there.state.enemies(moved), 2)]
        gains[alike] = max([0.0, *(option.earned - lots[k, Lot.ATTACK] for option in options)])
    return gains
