"""What has been worked out for one scenario, kept from game to game: the matchups between its models."""

import numpy as np

from skirmish.ai.matchups import (
    READINESS,
    Matchups,
    after_running_into,
    concern,
    fight_value,
    light_limits,
    ready_gun,
    tolls_by_save,
    worth,
)
from skirmish.engine.game import Game
from skirmish.engine.light import Level, Lit
from skirmish.engine.state import Model
from skirmish.rules.core.marks import SENTRY
from skirmish.rules.core.nomination import WHOLE_SIDE, followers
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.settings import ACTIONS, ACTIVATION
from skirmish.rules.core.shooting import AIMING, clear_shot
from skirmish.rules.light.survey import survey

PAIRS_KEPT = 100_000
STATES_KEPT = 2000
UNAWARE = 0.3  # the share of its menace that a sentry has before the alarm


class MatchupCache:
    """Each state in which a model is met gets a number, and each pair of numbers a row of matchups."""

    def __init__(self) -> None:
        self._scenario: object = None
        self._forget_states()

    def _forget_states(self) -> None:
        self._numbers: dict[object, int] = {}
        self._attackers: list[tuple[float, ...]] = []  # by number: what `Matchups` has by attacker
        self._rows = np.zeros((0, 0), np.int32)  # row 0 is for friends; -1 is not yet known
        self._row_count = 1
        self._shots = np.zeros((64, 7, 7))
        self._charges = np.zeros((64, 2))
        self._last: tuple[list[int], Matchups] | None = None

    def _forget_other_scenarios(self, game: Game) -> None:
        """Where the models begin, and what they play for, make no difference."""
        scenario = game.scenario
        setting = scenario.battlefield, scenario.armoury, scenario.settings, scenario.rules, game.hooks.sky
        if setting != self._scenario:
            self._scenario = setting
            self._forget_states()

    def matchups(self, game: Game) -> Matchups:
        """For the models now on the table. Only pairs not met before are worked out."""
        self._forget_other_scenarios(game)
        if self._row_count > PAIRS_KEPT or len(self._numbers) > STATES_KEPT:
            self._forget_states()
        models = game.state.on_table()
        seen = survey(game)
        kit = dict[str | None, tuple[object, ...]]()
        for item in game.items.values():
            kit[item.bearer] = (
                *kit.get(item.bearer, ()),
                item.id,
                item.gear.name,
                item.held,
                item.lit,
                item.fault,
                item.holds,
            )
        for name, marker in game.state.markers.items():
            kit[marker.bearer] = *kit.get(marker.bearer, ()), name
        states = [
            (
                m.id,
                m.side,
                m.stance,
                m.armour,
                None if m.profile is game.scenario.recruits[m.id].profile else m.profile,  # a profile is slow to hash
                *m.marks.items(),
                kit.get(m.id),
                *_health_and_light(game, m, seen.lit(m)),
            )
            for m in models
        ]
        numbers = [self._numbers.setdefault(state, len(self._numbers)) for state in states]
        if not self._last or self._last[0] != numbers:
            self._last = numbers, self._gather(game, models, numbers)
        return self._last[1]

    def _gather(self, game: Game, models: list[Model], numbers: list[int]) -> Matchups:
        self._attackers += [
            _as_attacker(game, m) for m, n in zip(models, numbers, strict=True) if n >= len(self._attackers)
        ]
        short = len(self._attackers) - len(self._rows)
        if short > 0:
            self._rows = np.pad(self._rows, (0, short + len(self._rows) // 4), constant_values=-1)
        index = np.array(numbers, np.intp)
        rows = self._rows[index[:, None], index]
        for a, b in zip(*(rows < 0).nonzero(), strict=True):
            row = self._add_row(game, models[a], models[b]) if models[a].opposes(models[b]) else 0
            rows[a, b] = self._rows[numbers[a], numbers[b]] = row
        by_attacker = np.array([self._attackers[n] for n in numbers], float).reshape(-1, 7).T.copy()
        ranges, moves, worths = by_attacker[:3]
        sides, follower_counts, too_dark, meets_from = by_attacker[3:].astype(np.int64)
        by_pair = self._shots.take(rows, 0), self._charges[:, 0].take(rows), self._charges[:, 1].take(rows)
        return Matchups(
            *by_pair,
            rows > 0,
            ranges,
            moves,
            worths,
            sides,
            follower_counts,
            too_dark,
            meets_from,
            game.hooks.optics.close,
            game[ACTIONS],
            len(game.scenario.sides),
            game[ACTIVATION] == WHOLE_SIDE,
        )

    def _add_row(self, game: Game, model: Model, enemy: Model) -> int:
        if (model.id, AIMING) in game.state.turn.tally:  # the matchups outlast a turn
            game = game.copy()
            game.state.turn.tally.clear()
        row = self._row_count
        self._row_count += 1
        if row == len(self._charges):
            self._shots = np.vstack([self._shots] * 2)
            self._charges = np.vstack([self._charges] * 2)
        readiness = READINESS[model.stance] / (1 + bool(shaken(model))) * concern(game, enemy)
        if SENTRY in model.marks:
            readiness *= UNAWARE
        charge = met = fight_value(game, model, enemy, True)
        if game.hooks.meets_charge and (theirs := ready_gun(game, enemy)):
            met = after_running_into(game, clear_shot(game, enemy, model, theirs), model, charge)
        self._charges[row] = (max(0.0, charge) * readiness, max(0.0, met) * readiness)
        self._shots[row] = 0
        if gun := ready_gun(game, model):
            tolls = tolls_by_save(clear_shot(game, model, enemy, gun), game.hooks.toughness(game, enemy), enemy.stance)
            self._shots[row] = tolls * worth(game, enemy) * readiness
        return row


def _as_attacker(game: Game, model: Model) -> tuple[float, ...]:
    gun = ready_gun(game, model)
    weapon = gun.gear.weapon if gun else None
    return (
        weapon.range if weapon else -1,
        model.profile.move,
        worth(game, model),
        model.side,
        followers(game, model),
        *light_limits(game, model),
    )


def _health_and_light(game: Game, model: Model, lit: Lit) -> tuple[object, ...]:
    """All that an attack asks of its health and its light."""
    health = game.hooks.toughness(game, model) if model.counts else model.wounds
    light = lit.grade if game.hooks.minds_brightness else bool(lit.grade)
    darkness = 0 if lit.grade else max(lit.level, Level.MOONLIT)  # the levels above that are all alike to an attack
    return health, light, darkness, *[situation(game, model) for situation in game.hooks.situations]
