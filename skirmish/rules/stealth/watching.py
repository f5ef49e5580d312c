"""What the sentries see. The roll, the preview, the overlay and the computer all ask here."""

import copy
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Result
from skirmish.engine.state import Model, Stance
from skirmish.geometry.jit import Floats, Records
from skirmish.geometry.shapes import Point, cut, length
from skirmish.rules.core.marks import SENTRY
from skirmish.rules.core.resolve import shaken
from skirmish.rules.light.survey import survey

STRIDE = 0.25  # inches between the points of a move at which a sentry could catch it in the light
UNSEEN = 6  # faces of a d6 on which a model is not noticed


class Watched(NamedTuple):
    """The sentry that has the best chance of noticing a model, and the save against it. With none, it is noticed."""

    sentry: Model
    save: int
    is_bright: bool

    @property
    def chance(self) -> Fraction:
        """Of being noticed."""
        return Fraction(self.save - 1, 6) if self.save else Fraction(1)


def sentries(game: Game) -> list[Model]:
    """Those that are on their feet and keeping watch."""
    return [model for model in game.state.on_table() if SENTRY in model.marks and model.standing and not shaken(model)]


def as_sentries_see(game: Game) -> Game:
    """The same table, on which a light helps those beside it to see only within Close."""
    hooks = copy.copy(game.hooks)
    hooks.optics = hooks.optics._replace(bearers_see_all=False, lit_see_close=True)
    table = Game(game.scenario, hooks, game.state, game.dice)
    table.is_view = True
    return table


def watchers_of(game: Game, model: Model) -> list[Model]:
    """The sentries to whom it is an enemy."""
    return [each for each in sentries(game) if each.opposes(model)]


def safe_faces(sights: Records) -> Records:
    """For each sight, on how many faces of a d6 its target goes unnoticed."""
    by_save = np.where(sights["result"] == Result.SAVE, 7 - sights["save"], 0)
    return np.where(sights["result"] >= Result.HIDDEN, UNSEEN, by_save)


def watched(game: Game, model: Model) -> Watched | None:
    """None if no sentry could notice it where it stands."""
    watchers = watchers_of(game, model)
    if not watchers:
        return None
    seen = survey(as_sentries_see(game))
    faces = [int(safe_faces(seen.sights(each))[seen.order[model.id]]) for each in watchers]
    if min(faces) == UNSEEN:
        return None
    sentry = watchers[faces.index(min(faces))]
    return Watched(sentry, seen.sight(sentry, model).save, seen.grade(model) is Grade.BRIGHT)


def chance_at(game: Game, model: Model, spots: Floats) -> Floats:
    """Of its being noticed, if a turn ended with it at each spot."""
    watchers = watchers_of(game, model)
    if not watchers or not len(spots):
        return np.zeros(len(spots))
    seen = survey(as_sentries_see(game))
    sights = seen.outlook(model, spots).sights[:, [seen.order[each.id] for each in watchers], seen.order[model.id]]
    return np.asarray(1 - safe_faces(sights).min(axis=1) / UNSEEN)


def caught_on_the_way(game: Game, model: Model, path: tuple[Point, ...], but: list[Model]) -> Model | None:
    """A sentry, other than those, that sees it bright at some point of the path."""
    watchers = [each for each in watchers_of(game, model) if each not in but]
    if not watchers:
        return None
    seen = survey(as_sentries_see(game))
    spots = np.array([cut(path, inches)[-1] for inches in np.arange(length(path), -STRIDE / 2, -STRIDE).clip(0)])
    row = seen.order[model.id]
    bright = spots[seen.lit_at(model, spots)["grade"][:, row] == Grade.BRIGHT]
    if not len(bright):
        return None
    results = seen.outlook(model, bright).sights["result"][:, :, row]
    return next((each for each in watchers if (results[:, seen.order[each.id]] == Result.CLEAR).any()), None)


def body_in_sight(game: Game) -> tuple[Model, Model] | None:
    """A sentry, and a removed or face-down friend of its that lies lit where it can see."""
    watchers = sentries(game)
    for body in game.models.values():
        is_down = body.stance is Stance.REMOVED or (body.stance is Stance.FACE_DOWN and SENTRY in body.marks)
        finders = [each for each in watchers if is_down and body.side in game.scenario.allies[each.side]]
        if not finders:
            continue
        table = as_sentries_see(game.copy())
        table.models[body.id].stance = Stance.FACE_DOWN
        seen = survey(table)
        if seen.grade(body) and (finder := next((each for each in finders if seen.sees(each, body)), None)):
            return finder, body
    return None
