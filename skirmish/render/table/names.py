"""The names on the table: of models, objectives, lights and places. Each goes where it covers least."""

from functools import lru_cache

import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.battlefield import Doors
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model
from skirmish.engine.terrain import Piece, Terrain
from skirmish.geometry.shapes import Point
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import AMBER, CREAM, GOOD, mix, place_name, side_colour, tag
from skirmish.render.ground.disguise import unfound_doors
from skirmish.render.table.markers import MARKER, SECRET, is_spent, middle_of, most_work
from skirmish.rules.light.survey import survey

CHALK = 214, 214, 208


def label_size(camera: Camera) -> int:
    """The size of type for names on the table, in pixels. It grows with the zoom, up to a limit."""
    return round(min(camera.scale * 0.26 + 3.5, camera.size[1] / 52))


class Labeller:
    """Puts each name on the first side of its owner where it covers no model and no other name."""

    def __init__(self, surface: pygame.Surface, camera: Camera, models: list[Model]) -> None:
        self.surface = surface
        self.camera = camera
        self.taken = [camera.box((*model.at, *model.at), model.radius * 1.1) for model in models]

    def put(
        self,
        words: pygame.Surface,
        at: Point,
        radius: float,
        above: bool = False,
        must: bool = True,
        beside: bool = False,
    ) -> None:
        """With no radius it goes on the spot itself, if it can. Unless it `must` show, it gives way to the rest."""
        x, y = self.camera.px(at)
        out = (radius or 0.8) * self.camera.scale + 3
        below = words.get_rect(midtop=(x, y + out))
        over = words.get_rect(midbottom=(x, y - out))
        spots = [over, below] if above else [below, over]
        spots += [words.get_rect(midleft=(x + out, y)), words.get_rect(midright=(x - out, y))]
        if beside:
            spots.reverse()
        if not radius:
            spots.insert(0, words.get_rect(center=(x, y)))
        spots.sort(key=lambda spot: not self.surface.get_clip().contains(spot))  # those cut off by an edge come last
        free = next((spot for spot in spots if spot.collidelist(self.taken) < 0), None)
        if free or must:
            self.taken.append(free or spots[0])
            self.surface.blit(words, self.taken[-1])


def name_pieces(surface: pygame.Surface, game: Game, camera: Camera, models: list[Model]) -> Labeller:
    """These models, and the objectives. Returns the labeller, which knows what room is left."""
    size = label_size(camera)
    labeller = Labeller(surface, camera, models)
    _count_places(labeller, game, size)
    for objective in game.scenario.objectives:
        marker = game.state.markers[objective.id]
        if not marker.is_loose or is_spent(game, objective):
            continue
        if objective.work and marker.found:
            done, _ = most_work(game, objective)
            progress = "done" if done >= objective.work else f"{done} of {objective.work}"
            labeller.put(tag(f"{objective.name}: {progress}", size, GOOD, 170), marker.at, MARKER * 1.5)
        else:
            labeller.put(tag(objective.name, size, GOOD, 170), marker.at, MARKER)
    for model in models:
        name = model.name if len(model.name) < 16 else model.name[:14] + "…"
        labeller.put(tag(name, size, mix(side_colour(model.side), CREAM, 0.6), 170), model.at, model.radius * 1.2)
    return labeller


def _count_places(labeller: Labeller, game: Game, size: int) -> None:
    """Over each light at which a side has taken every place."""
    seen = survey(game)
    for number, name in enumerate(seen.source_ids):
        item = game.items[name]
        places = game.hooks.reaches[item.gear.name].places
        for side in range(len(game.scenario.sides)) if places else ():
            if seen.places_taken(number, side) == places:
                radius = game.models[item.bearer].radius * 1.3 if item.bearer else 0.4
                labeller.put(tag(f"{places} of {places}", size, AMBER, 230), game.state.where(item), radius, above=True)


def name_places(labeller: Labeller, game: Game, knows: Doors) -> None:
    """Lights and terrain, where there is room. A secret door is named only if the viewer `knows` it."""
    size = round(label_size(labeller.camera) * 1.35)
    scenario = game.scenario
    for name, called in scenario.light_names.items():
        item = game.items.get(name)
        if item and not item.bearer and called != f"the {item.gear.words}":
            labeller.put(place_name(called, size, CREAM), item.at, 0.36, must=False)

    def name_it(piece: Piece, words: str, colour: Colour, at: Point, radius: float) -> None:
        left, top, right, bottom = piece.shape.bounds
        is_upright = bottom - top > 2 * (right - left)  # so a name beneath it would lie along the wall
        labeller.put(place_name(words, size, colour), at, radius, must=False, beside=is_upright)

    unfound = unfound_doors(game)
    for number, at, radius in _named_terrain(scenario):
        if number not in unfound:
            name_it(scenario.terrain[number], scenario.terrain[number].called, CHALK, at, radius)
    for door in unfound & knows:
        piece = scenario.terrain[door]
        name_it(piece, f"{piece.called}, secret", SECRET, middle_of(piece), 0.36)


@lru_cache(4)
def _named_terrain(scenario: Scenario) -> list[tuple[int, Point, float]]:
    """Each piece's number, its middle, and how far off its name must stand so as not to hide it."""
    found = []
    for number, piece in enumerate(scenario.terrain):
        if piece.name or piece.id:
            is_roomy = piece.shape.outline.area > 6 and piece.kind is not Terrain.DOOR
            found.append((number, middle_of(piece), 0.0 if is_roomy else max(0.36, piece.shape.radius)))
    return found
