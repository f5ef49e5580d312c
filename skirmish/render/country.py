"""An expedition's country, inked on paper: a route of legs, or a map of hexes."""

import math
from itertools import accumulate

import pygame

from skirmish.expedition.files.itinerary import Hex, Itinerary, Journey, Leg, March, Place
from skirmish.geometry.shapes import Point, bearing
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, CREAM, FADED, INK, PAPER, icon, mix, one_line
from skirmish.render.drawing.tokens import badge
from skirmish.render.ground import textures

GROUND_WORDS = {"road": "road", "rough": "rough going", "crags": "crags"}


class Country:
    """The map at one size. Its `picture` is painted once, and the party is drawn over it."""

    def __init__(self, plan: Itinerary, size: tuple[int, int]) -> None:
        self.plan = plan
        self.size = size
        self.unit = min(size[0] / 700, size[1] / (460 if plan.lands else 330))
        self.picture = pygame.Surface(size)
        textures.cover(self.picture, "paper", (0, 0), 512 * self.unit)
        frame = self.picture.get_rect().inflate(-12 * self.unit, -12 * self.unit)
        pygame.draw.rect(self.picture, FADED, frame, max(1, round(self.unit)))
        if plan.lands:
            columns, rows = (1 + max(at[axis] for at in plan.lands) for axis in (0, 1))
            self.radius = min(
                frame.width * 0.96 / (columns + 0.5) / math.sqrt(3), frame.height * 0.96 / (1.5 * rows + 0.5)
            )
            self._middle = (columns - 0.5) / 2, (rows - 1) / 2
            self._draw_hexes()
        else:
            self.radius = min(62 * self.unit, size[1] / 7, size[0] * 0.36 / (len(plan.route) + 1))
            self._draw_route()

    def centre(self, at: Hex) -> Point:
        """The middle of a hex, in pixels."""
        across = at[0] + at[1] % 2 / 2 - self._middle[0]
        down = at[1] - self._middle[1]
        return self.size[0] / 2 + across * self.radius * math.sqrt(3), self.size[1] / 2 + down * self.radius * 1.5

    def outline(self, at: Hex, share: float = 1.0) -> list[Point]:
        """A hex's corners in pixels, at that share of its size. The first comes again at the end."""
        return [bearing(self.centre(at), (n + 0.5) * math.tau / 6, self.radius * share) for n in range(7)]

    def hex_at(self, pixel: Point) -> Hex | None:
        """None if the pixel is off the map."""
        nearest = min(self.plan.lands, key=lambda at: math.dist(self.centre(at), pixel), default=None)
        return nearest if nearest and math.dist(self.centre(nearest), pixel) <= self.radius else None

    def on_route(self, half_days: float) -> Point:
        """The pixel that the party reaches after so many half-days."""
        share = half_days / len(self.plan.half_days)
        return self.size[0] * (0.1 + 0.8 * share), self.size[1] * (0.58 - 0.3 * share + 0.05 * math.sin(share * 9))

    def draw_party(self, surface: pygame.Surface, trail: list[Hex], along: int) -> None:
        """Its lantern and its track: through the `trail` of hexes, or else `along` so many half-days."""
        gone = [self.centre(at) for at in trail] or [self.on_route(n / 8) for n in range(8 * along + 1)]
        for colour, width in ((CREAM, 6), (BLOOD, 3)):
            pen.line(surface, colour, gone, width * self.unit)
        pen.centred(surface, badge(round(19 * self.unit), "old-lantern", CREAM, BLOOD), gone[-1])

    def _draw_hexes(self) -> None:
        for at, land in self.plan.lands.items():
            self._patch(land, self.outline(at))
        for at, land in self.plan.lands.items():
            pen.line(self.picture, FADED, self.outline(at), 1.8 * self.unit)
            stands_out = land.town or land.goal
            self._emblem(land, self.centre(at), self.radius * (1.05 if stands_out else 0.8), stands_out)
            signs: list[str] = []
            if land.water:
                signs.append("water-drop")
            if land.shelter:
                signs.append("camping-tent")
            if land.difficult:
                signs.append("hourglass")
            for n, sign in enumerate(signs):
                x, y = self.centre(at)
                spot = x + (n - (len(signs) - 1) / 2) * self.radius * 0.36, y + self.radius * 0.63
                pen.centred(self.picture, badge(max(2, round(self.radius * 0.17)), sign, INK, CREAM), spot)

    def _draw_route(self) -> None:
        plan = self.plan
        unit = self.unit
        ends = list(accumulate(leg.halves for leg in plan.route))
        for n, (leg, end) in enumerate(zip(plan.route, ends, strict=True)):
            x, y = self.on_route(end - leg.halves / 2)
            rim: list[Point] = []
            for step in range(61):
                wobble = 1.45 + 0.1 * math.sin(step * 0.63 + n) + 0.05 * math.sin(step * 1.26)
                rim.append(bearing((x, y), step * math.tau / 60, self.radius * wobble))
            self._patch(leg, rim)
            pen.line(self.picture, FADED, rim, 1.6 * unit)
            self._emblem(leg, (x, y - self.radius * 0.7), self.radius * 0.9)
            self._label(leg.name, _facts(leg), (x, y + self.radius * 1.62))
        way = [self.on_route(n / 16) for n in range(16 * len(plan.half_days) + 1)]
        pen.dashes(self.picture, INK, way, 5 * unit, 2.5 * unit)
        for n in range(0, len(plan.half_days), 2 if plan.is_journey else 1):
            pen.disc(self.picture, INK, self.on_route(n), (5 if n % 2 == 0 else 3) * unit)
        for leg, end in zip(plan.route[:-1], ends, strict=False):
            if isinstance(leg, Journey) and leg.town:
                at = self.on_route(end)
                pen.centred(self.picture, badge(round(18 * unit), "tavern-sign", BLOOD, CREAM), at)
                self._label(leg.town, "", (at[0], at[1] + 20 * unit), has_backing=True)
        for at, emblem, name, drop in ((way[0], "village", plan.home, 27), (way[-1], "locked-chest", plan.prize, -54)):
            pen.centred(self.picture, badge(round(25 * unit), emblem, BLOOD, CREAM), at)
            self._label(name, "", (at[0], at[1] + drop * unit), has_backing=True)

    def _patch(self, place: Place, outline: list[Point]) -> None:
        xs, ys = zip(*outline, strict=True)
        box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        wash = pygame.Surface(box.size)
        mask = pygame.Surface(box.size, pygame.SRCALPHA)
        textures.cover(wash, place.look, (-box.left, -box.top), 220 * self.unit)
        pygame.draw.polygon(mask, (255, 255, 255, 150), [(x - box.left, y - box.top) for x, y in outline])
        mask.blit(wash, special_flags=pygame.BLEND_RGB_MULT)
        self.picture.blit(mask, box)

    def _emblem(self, place: Place, at: Point, size: float, stands_out: bool = False) -> None:
        if place.icon and stands_out:
            pen.centred(self.picture, badge(max(2, round(size * 0.55)), place.icon, BLOOD, CREAM), at)
        elif place.icon:
            pen.centred(self.picture, icon(place.icon, round(size), mix(INK, PAPER, 0.12)), at)

    def _label(self, name: str, facts: str, top: Point, has_backing: bool = False) -> None:
        """A backing keeps it clear of whatever it lies over."""
        unit = self.unit
        width = round(max(self.radius * 2.9, (150 if has_backing else 110) * unit))
        x, y = top
        lines = [(name[:1].upper() + name[1:], Face.HEADING, 16 if has_backing else 19, INK)]
        if facts:
            lines.append((facts, Face.PLAIN, 12, FADED))
        for words, face, size, colour in lines:
            line = one_line(words, face, round(size * unit), colour, width)
            box = line.get_rect(midtop=(x, y)).clamp(self.picture.get_rect().inflate(-34 * unit, -20 * unit))
            if has_backing:
                backing = box.inflate(12 * unit, 2 * unit)
                pygame.draw.rect(self.picture, CREAM, backing, 0, round(3 * unit))
                pygame.draw.rect(self.picture, FADED, backing, max(1, round(unit)), round(3 * unit))
            y = self.picture.blit(line, box).bottom


def _facts(leg: Leg) -> str:
    if isinstance(leg, Journey):
        return f"by {leg.by}, {leg.season}, Nature {leg.nature}"
    assert isinstance(leg, March)
    facts = ["1 day" if leg.days == 1 else f"{leg.days:g} days", GROUND_WORDS[leg.ground]]
    if leg.shelter is False:
        facts.append("no shelter")
    return ", ".join(facts)
