"""What each model could do to each enemy, from the rules' own odds. One plain model is worth about 1."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from skirmish.engine.attacks import Attack, Fighter
from skirmish.engine.game import Game
from skirmish.engine.state import Item, Model, Stance
from skirmish.geometry.jit import Floats
from skirmish.rules.core.fighting import fighter
from skirmish.rules.core.odds import fight_odds, wound_odds
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.shooting import clear_shot, guns, with_saves
from skirmish.rules.core.wounding import Toughness
from skirmish.rules.light.sight import Sight

FIT = {Stance.STANDING: 1.0, Stance.FACE_UP: 0.65, Stance.FACE_DOWN: 0.45}  # how much of its worth is left
FELLED, SCRATCHED = 0.55, 0.3


class Stakes(NamedTuple):
    """By attacker and target, in the survey's order."""

    shots: Floats  # then by cover save and darkness save
    charges: Floats
    ranges: Floats  # by attacker
    moves: Floats
    sides: Floats


def worth(game: Game, model: Model) -> float:
    carries = any(marker.bearer == model.id for marker in game.state.markers.values())
    return 0.6 + 0.13 * game.scenario.recruits[model.id].bp + 0.8 * carries


@lru_cache(4096)
def _toll(attack: Attack, toughness: Toughness, stance: Stance) -> float:
    odds, removed = wound_odds(attack), float(toughness.removed_by(attack))
    felled = float(sum(odds[toughness.spare + 1 :])) - removed
    scratched = sum(float(chance) * min(n, 1.5) for n, chance in enumerate(odds[: toughness.spare + 1]))
    return removed * FIT[stance] + felled * max(0.05, FIT[stance] - FELLED) + scratched * SCRATCHED


def toll(game: Game, attack: Attack, target: Model) -> float:
    """What the target's side can expect to lose."""
    return _toll(attack, Toughness.of(game, target), target.stance) * worth(game, target)


@lru_cache(1024)
def _tolls_by_save(attack: Attack, toughness: Toughness, stance: Stance) -> Floats:
    table, saves = np.zeros((7, 7)), (0, 2, 3, 4, 5, 6)
    for cover in saves:
        for save in saves:
            table[cover, save] = _toll(with_saves(attack, Sight(0, 0, save, 0, cover, 0)), toughness, stance)
    return table


@lru_cache(4096)
def _blows(ours: Fighter, theirs: Fighter) -> tuple[float, float]:
    wins, loses = fight_odds(ours, theirs)
    return float(wins), float(loses)


def fight_value(game: Game, model: Model, foe: Model, priority: bool) -> float:
    if foe.stance is Stance.FACE_DOWN:
        return FIT[foe.stance] * worth(game, foe)
    ours, theirs = fighter(game, model, foe, priority), fighter(game, foe, model)
    wins, loses = _blows(ours, theirs)
    return wins * toll(game, ours.blow, foe) - loses * toll(game, theirs.blow, model)


def ready_gun(game: Game, model: Model) -> Item | None:
    usable = (gun for gun in guns(game, model) if gun.held and not gun.fault)
    return max(usable, key=lambda gun: gun.gear.weapon.range if gun.gear.weapon else 0, default=None)


class Ledger:
    """Keeps the stakes from one decision to the next, redoing only the models that have changed."""

    def __init__(self) -> None:
        self._scenario: object = None
        self._signs: dict[str, object] = {}

    def stakes(self, game: Game) -> Stakes:
        models, count = game.state.on_table(), len(game.models)
        if game.scenario is not self._scenario:
            self._scenario, self._signs = game.scenario, {}
            self._rows = {name: row for row, name in enumerate(game.models)}
            self._all = Stakes(np.zeros((count, count, 7, 7)), np.zeros((count, count)), *np.zeros((3, count)))
        kit: dict[str | None, list[object]] = {}
        for item in game.items.values():
            kit.setdefault(item.bearer, []).append((item.id, item.held, item.lit, item.fault))
        for name, marker in game.state.markers.items():
            kit.setdefault(marker.bearer, []).append(name)
        signs = {m.id: (m.stance, m.wounds, m.armour, tuple(m.marks), kit.get(m.id)) for m in models}
        changed = {name for name, sign in signs.items() if self._signs.get(name) != sign}
        self._signs = dict(signs)
        for model in models if changed else ():
            self._reckon(game, model, [e for e in game.state.enemies(model) if {model.id, e.id} & changed])
        rows = [self._rows[model.id] for model in models]
        shots, charges, *by_attacker = self._all
        return Stakes(shots[np.ix_(rows, rows)], charges[np.ix_(rows, rows)], *(each[rows] for each in by_attacker))

    def _reckon(self, game: Game, model: Model, enemies: list[Model]) -> None:
        row, gun, table = self._rows[model.id], ready_gun(game, model), self._all
        readiness = (1.0 if model.standing else 0.4 if model.stance is Stance.FACE_UP else 0.1) / (
            1 + bool(shaken(model))
        )
        table.ranges[row] = gun.gear.weapon.range if gun and gun.gear.weapon else -1
        table.moves[row], table.sides[row] = model.profile.move, model.side
        for enemy in enemies:
            column = self._rows[enemy.id]
            table.charges[row, column] = max(0.0, fight_value(game, model, enemy, True)) * readiness
            if gun:
                tolls = _tolls_by_save(clear_shot(game, model, enemy, gun), Toughness.of(game, enemy), enemy.stance)
                table.shots[row, column] = tolls * worth(game, enemy) * readiness
