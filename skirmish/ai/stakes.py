"""What each model could do to each enemy, from the rules' own odds. One plain model is worth about 1."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import numpy as np

from skirmish.engine.attacks import Attack, Fighter, Toughness
from skirmish.engine.game import Game, remembered
from skirmish.engine.light import Lit
from skirmish.engine.state import Item, Marker, Model, Stance
from skirmish.geometry.jit import Floats, Ints
from skirmish.rules.core.fighting import fighter
from skirmish.rules.core.nomination import followers
from skirmish.rules.core.odds import fight_odds
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.shooting import AIMING, clear_shot, guns, with_saves
from skirmish.rules.darkest_outcome.deep_dark import is_deep
from skirmish.rules.light.sight import Sight
from skirmish.rules.light.survey import survey

FIT = {Stance.STANDING: 1.0, Stance.FACE_UP: 0.65, Stance.FACE_DOWN: 0.45}  # how much of its worth is left
READINESS = {Stance.STANDING: 1.0, Stance.FACE_UP: 0.4, Stance.FACE_DOWN: 0.1}
FELLED, SCRATCHED = 0.55, 0.3
DECISIONS_KEPT, PAIRS_KEPT = 3000, 100_000
T = TypeVar("T")


class Stakes(NamedTuple):
    """By attacker and target, in the survey's order."""

    shots: Floats  # then by cover save and darkness save
    charges: Floats
    ranges: Floats  # by attacker
    moves: Floats
    sides: Ints
    followers: Ints
    close: float


def is_courier(game: Game, model: Model) -> bool:
    return model.id in _couriers(game)


@remembered
def _couriers(game: Game) -> set[str | None]:
    things: list[Item | Marker] = [*game.state.markers.values(), *(item for item in game.items.values() if item.holds)]
    return {thing.bearer for thing in things}


@remembered
def worth(game: Game, model: Model) -> float:
    return 0.6 + 0.13 * game.scenario.recruits[model.id].bp + 0.8 * is_courier(game, model)


@lru_cache(4096, typed=True)
def _toll(attack: Attack, toughness: Toughness, stance: Stance) -> float:
    removed, felled, scratched = map(float, toughness.harm(attack))
    return removed * FIT[stance] + felled * max(0.05, FIT[stance] - FELLED) + scratched * SCRATCHED


def toll(game: Game, attack: Attack, target: Model) -> float:
    """What the target's side can expect to lose."""
    return _toll(attack, game.hooks.toughness(game, target), target.stance) * worth(game, target)


@lru_cache(1024, typed=True)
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


@remembered
def ready_gun(game: Game, model: Model) -> Item | None:
    usable = (gun for gun in guns(game, model) if gun.held and not gun.fault)
    return max(usable, key=lambda gun: gun.gear.weapon.range if gun.gear.weapon else 0, default=None)


def _fettle(game: Game, model: Model, lit: Lit) -> tuple[object, ...]:
    """All that an attack asks of its health and its light."""
    health = game.hooks.toughness(game, model) if model.counts else model.wounds
    light = lit.grade if game.hooks.minds_brightness else bool(lit.grade)
    return health, light, is_deep(lit), *[situation(game, model) for situation in game.hooks.situations]


class Ledger:
    """What has been worked out for one scenario: the stakes between each pair of models, and whole decisions."""

    def __init__(self) -> None:
        self._scenario: object = None
        self._numbers: dict[object, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._shots, self._charges = np.zeros((64, 7, 7)), np.zeros(64)  # row 0 is for friends
        self._last: tuple[list[int], Stakes] | None = None
        self._decisions: OrderedDict[Hashable, Any] = OrderedDict()

    def _open(self, game: Game) -> None:
        if (setting := (game.scenario, game.hooks.sky)) != self._scenario or len(self._pairs) > PAIRS_KEPT:
            self._scenario, self._numbers, self._pairs, self._last = setting, {}, {}, None
            self._decisions.clear()

    def decided(self, game: Game, key: Hashable, decide: Callable[[], T]) -> T:
        """Many games pass through the same openings."""
        self._open(game)
        found: T = self._decisions.pop(key, None) or decide()
        self._decisions[key] = found
        if len(self._decisions) > DECISIONS_KEPT:
            self._decisions.popitem(last=False)
        return found

    def stakes(self, game: Game) -> Stakes:
        self._open(game)
        models, seen, kit = game.state.on_table(), survey(game), dict[str | None, tuple[object, ...]]()
        for item in game.items.values():
            kit[item.bearer] = *kit.get(item.bearer, ()), item.id, item.held, item.lit, item.fault, item.holds
        for name, marker in game.state.markers.items():
            kit[marker.bearer] = *kit.get(marker.bearer, ()), name
        signs = [
            (m.id, m.stance, m.armour, *m.marks.items(), kit.get(m.id), *_fettle(game, m, seen.lit(m))) for m in models
        ]
        numbers = [self._numbers.setdefault(sign, len(self._numbers)) for sign in signs]
        if not self._last or self._last[0] != numbers:
            each = list(zip(numbers, models, strict=True))
            known = self._pairs.get
            rows = [
                [m.side != e.side and (known((a, b)) or self._row(game, m, e, (a, b))) for b, e in each]
                for a, m in each
            ]
            guns = (gun.gear.weapon if (gun := ready_gun(game, model)) else None for model in models)
            ranges = np.array([gun.range if gun else -1 for gun in guns], float)
            moves, table = np.array([model.profile.move for model in models], float), np.array(rows, np.int64)
            table = table.reshape(len(models), len(models))  # even if none has arrived, and none is seen
            sides, adds = np.array([[m.side for m in models], [followers(game, m) for m in models]], np.int64)
            by_attacker = ranges, moves, sides, adds, game.hooks.optics.close
            self._last = numbers, Stakes(self._shots[table], self._charges[table], *by_attacker)
        return self._last[1]

    def _row(self, game: Game, model: Model, enemy: Model, pair: tuple[int, int]) -> int:
        if (model.id, AIMING) in game.state.turn.tally:  # the stakes outlast a turn
            game = game.view()
            game.state.turn.tally.clear()
        row = self._pairs[pair] = len(self._pairs) + 1
        if row == len(self._charges):
            self._shots, self._charges = np.vstack([self._shots] * 2), np.hstack([self._charges] * 2)
        readiness = READINESS[model.stance] / (1 + bool(shaken(model)))
        self._charges[row], self._shots[row] = max(0.0, fight_value(game, model, enemy, True)) * readiness, 0
        if gun := ready_gun(game, model):
            tolls = _tolls_by_save(clear_shot(game, model, enemy, gun), game.hooks.toughness(game, enemy), enemy.stance)
            self._shots[row] = tolls * worth(game, enemy) * readiness
        return row
