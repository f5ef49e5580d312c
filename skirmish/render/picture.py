"""The table as a PNG, with its name and a key."""

import io

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Stance
from skirmish.render import textures
from skirmish.render.board import Board
from skirmish.render.camera import Camera
from skirmish.render.style import FADED, INK, Face, one_line, text
from skirmish.render.tokens import token


def png(game: Game, longer_side: int = 1920) -> bytes:
    table, unit = game.scenario.table, longer_side / 100
    width, height = (max(round(longer_side * side / max(table)), longer_side // 4) for side in table)
    width, foot = max(width, round(longer_side * 0.6)), round(3.4 * unit)
    picture, camera = pygame.Surface((width, height + foot)), Camera.fitting(table, (width, height))
    textures.cover(picture, "paper", (0, 0), 512)
    Board(game.scenario, camera).draw(picture.subsurface(camera.frame), game, camera)

    middle, right = height + foot / 2, width - unit
    key = [(grade.word, 0, grade) for grade in Grade]
    key += [(side.name, number, Grade.DARK) for number, side in enumerate(game.scenario.sides[:4])][::-1]
    for words, side, grade in key:
        label = one_line(words, Face.PLAIN, round(1.1 * unit), INK, round(8 * unit))
        sample = token(round(0.95 * unit), side, "person", grade, Stance.STANDING)
        right = picture.blit(label, label.get_rect(midright=(right, middle))).left
        right = picture.blit(sample, sample.get_rect(midright=(right, middle))).left - 0.8 * unit
    facts = text(f'{game.state.light.words}, {table[0]:g} x {table[1]:g}"', Face.PLAIN, round(1.1 * unit), FADED)
    name = one_line(game.scenario.name, Face.HEADING, round(2 * unit), INK, round(right - facts.width - 3 * unit))
    left = picture.blit(name, name.get_rect(midleft=(unit, middle))).right
    picture.blit(facts, facts.get_rect(midleft=(left + unit, middle)))
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()
