"""Slow, plain sight in three dimensions: hundreds of single lines, each cut wherever it meets any outline."""

import math
from itertools import chain

import numpy as np
import shapely

from skirmish.engine.terrain import Piece, Terrain
from tests.geometry.reference import scatter_shapes

AREAS = "rect", "polygon", "circle"


def scatter_heights(rng, snapped):
    """On a grid, tops are level with each other and with models' heads, and edges lie along each other."""

    def height():
        return rng.choice((0.5, 1.0, 1.25, 2.0, 3.0)) if snapped else rng.uniform(0.3, 4)

    pieces = [Piece(Terrain.WALL, shape) for shape in scatter_shapes(rng, 2, snapped)]
    pieces += [Piece(Terrain.WALL, shape, height=height()) for shape in scatter_shapes(rng, 4, snapped)]
    for kind, count, times in ((Terrain.HILL, 4, 2), (Terrain.ROOF, 2, 1.5), (Terrain.WOOD, 2, 2)):
        shapes = [shape for shape in scatter_shapes(rng, count, snapped, AREAS) if shape.outline.area > 0.1]
        pieces += [Piece(kind, _enlarged(shape, times), height=height()) for shape in shapes]
    return tuple(pieces)


def _enlarged(shape, times):
    x, y = shape.points[0]
    points = tuple((x + (px - x) * times, y + (py - y) * times) for px, py in shape.points)
    return type(shape)(points, shape.filled, shape.radius * times)


class InTheRound:
    def __init__(self, pieces):
        self.pieces = pieces
        self.forests = []
        for wood in self.of(Terrain.WOOD):
            met = [
                each for each in self.forests if any(its.shape.outline.dwithin(wood.shape.outline, 0.1) for its in each)
            ]
            self.forests = [each for each in self.forests if each not in met] + [[wood, *chain(*met)]]

    def of(self, kind):
        return [piece for piece in self.pieces if piece.kind is kind]

    def holds(self, piece, x, y, slack=0.0):
        shape = piece.shape
        if shape.radius:
            return np.hypot(x - shape.points[0][0], y - shape.points[0][1]) <= shape.radius + slack
        return shapely.intersects_xy(shape.core.buffer(slack) if slack else shape.core, x, y)

    def grows(self, wood, x, y):
        """Not on a roof, unless all of it is up there."""
        roofs = self.of(Terrain.ROOF)
        if shapely.union_all([roof.shape.outline for roof in roofs]).buffer(0.05).covers(wood.shape.outline):
            roofs = []
        return self.holds(wood, x, y) & ~np.any(
            [np.zeros(np.shape(x), bool), *(self.holds(roof, x, y) for roof in roofs)], axis=0
        )

    def ground(self, x, y, slack=0.0):
        return np.max([0 * x, *(hill.height * self.holds(hill, x, y, slack) for hill in self.of(Terrain.HILL))], axis=0)

    def surface(self, x, y, slack=0.0):
        tops = [self.ground(x, y, slack)]
        for roof in self.of(Terrain.ROOF):
            under = self.ground(*np.array(roof.shape.core.centroid.coords[0]), 1e-6)
            tops.append((under + roof.height) * self.holds(roof, x, y, slack))
        return np.max(tops, axis=0)

    def cuts(self, piece, eye, ways):
        """For each line, the shares of its length at which it meets the piece's outline; 1 for a miss."""
        found = []
        for ax, ay, bx, by in piece.shape.edges:
            start = np.array([ax, ay]) - eye
            if radius := piece.shape.radius:
                whole = (ways**2).sum(axis=1)
                middle = ways @ start / whole
                half = np.sqrt(middle**2 - (start @ start - radius**2) / whole)
                found += [middle - half, middle + half]
            else:
                across = ways[:, 0] * (by - ay) - ways[:, 1] * (bx - ax)
                on_edge = (start[0] * ways[:, 1] - start[1] * ways[:, 0]) / across
                share = (start[0] * (by - ay) - start[1] * (bx - ax)) / across
                found.append(np.where((on_edge >= 0) & (on_edge <= 1), share, np.nan))
        found = np.transpose(found)
        return np.where((found > 0) & (found < 1), found, 1.0)

    @np.errstate(all="ignore")
    def reaches(self, eye, z, ends, level):
        ways = ends - eye
        cuts = [self.cuts(piece, eye, ways) for piece in self.pieces]
        marks = np.sort(np.hstack([np.zeros((len(ends), 1)), *cuts, np.ones((len(ends), 1))]), axis=1)
        marks = marks[:, : (marks < 1).sum(axis=1).max() + 1]

        def spots(shares):
            return eye[0] + ways[:, :1] * shares, eye[1] + ways[:, 1:] * shares

        x, y = spots((marks[:, 1:] + marks[:, :-1]) / 2)
        heights = z + (level - z) * marks
        low, high = np.sort([heights[:, 1:], heights[:, :-1]], axis=0)
        inches = np.diff(marks) * np.hypot(*ways.T)[:, None]
        ground, tops = self.ground(x, y), self.surface(x, y)
        is_broken = np.zeros(len(ends), bool)
        for wall, at in zip(self.pieces, cuts, strict=True):
            if wall.kind is Terrain.WALL:
                height = wall.height or math.inf
                top = self.ground(*spots(at), 1e-7 * (not wall.shape.outline.area)) + height
                is_broken |= ((at < 1) & (z + (level - z) * at < top - 1e-6)).any(axis=1)
                tops = np.where(
                    self.holds(wall, x, y) & bool(wall.shape.outline.area), np.maximum(tops, ground + height), tops
                )
        is_broken |= ((low < tops - 1e-6) & (inches > 1e-9)).any(axis=1)
        for forest in self.forests:
            top = np.max([np.where(self.grows(wood, x, y), ground + wood.height, -1) for wood in forest], axis=0)
            below = np.clip((top - 1e-6 - low) / (high - low + 1e-12), 0, 1)
            is_broken |= (inches * below).sum(axis=1) > 2 + 1e-6
        return ~is_broken

    def shown(self, looker, target, rays, inset):
        """The shares of the target's width that show at its top, at its waist and at its feet."""
        (*eye, base), (*centre, radius) = looker, target
        eye, far = np.array(eye), math.dist(eye, centre)
        z = self.surface(*eye, 1e-6) + (max(1.25, 2 * base) if base else 0.25)
        foot, tall = self.surface(*np.array(centre), 1e-6), max(1.25, 2 * radius)
        aside = np.linspace(-1, 1, rays) * radius * (1 - inset)
        angle = math.atan2(centre[1] - eye[1], centre[0] - eye[0]) + np.arcsin(aside / far)
        ways = np.column_stack([np.cos(angle), np.sin(angle)])
        middle, half = np.sqrt(far**2 - aside**2), np.sqrt(radius**2 - aside**2)

        def share(level, depths):
            ends = np.vstack([eye + ways * (middle + half * depth)[:, None] for depth in depths])
            return self.reaches(eye, z, ends, level).reshape(len(depths), rays).any(axis=0).mean()

        return (
            share(foot + tall, np.linspace(-1, 1, rays // 12)),
            share(foot + tall / 2, [-1]),
            share(foot, [-1]),
        )
