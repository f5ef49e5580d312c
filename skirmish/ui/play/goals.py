"""The mission on the right-hand page: tracks, the alarm and each side's progress, as fully as there is room for."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.game import Game
from skirmish.render.drawing import pen
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.look import LOOK
from skirmish.render.drawing.style import BLOOD, CREAM, FADED, INK, MOSS, PAPER, mix, one_line, side_ink, text
from skirmish.render.story.standings import (
    MOST_TRACKS,
    Entry,
    Status,
    Track,
    alarm_words,
    budget_words,
    goals_of,
    score_words,
    tracks_of,
)
from skirmish.rules.core.aims import best_progress

INKS = {Status.UNDER_WAY: INK, Status.DONE: MOSS, Status.LATER: FADED, Status.LOST: BLOOD, Status.ASIDE: FADED}


def stacked(rows: list[pygame.Surface], width: int) -> pygame.Surface:
    """One beneath another."""
    picture = pygame.Surface((width, sum(row.height for row in rows)), pygame.SRCALPHA)
    y = 0
    for row in rows:
        y = picture.blit(row, (0, y)).bottom
    return picture


def goals_panel(game: Game, width: int, height: int, size: int, own: int) -> list[pygame.Surface]:
    """Its rows, in type of that size. If they are too tall, the other sides get a line each, and then the `own` too."""
    return _panel(game, width, height, size, own, LOOK.colour_blind)


@lru_cache(1)  # a game that has been shown never changes, so most frames have nothing to work out
def _panel(game: Game, width: int, height: int, size: int, own: int, is_colour_blind: bool) -> list[pygame.Surface]:
    sides = range(len(game.scenario.sides))
    head = list(table_rows(game, width, size, MOST_TRACKS))
    full = [side_rows(game, side, width, size) for side in sides]
    rows = head
    for in_full in (sides, game.scenario.players, (own,), ()):
        rows = head + [
            row for side in sides for row in (full[side] if side in in_full else _brief(game, side, width, size))
        ]
        if sum(row.height for row in rows) <= height:
            break
    return rows


def table_rows(game: Game, width: int, size: int, most_tracks: int | None = None) -> Iterator[pygame.Surface]:
    """What is so for everyone: the weather, any fog, the alarm and the tracks."""
    if game.hooks.sky:
        yield _pair(f"Weather: {game.hooks.sky}.", "", INK, width, size)
    if fog := game.scenario.fog if game.state.fog is None else game.state.fog:
        yield _pair("Fog", f'sight ends at {3 * fog:g}"', INK, width, size)
    if alarm := alarm_words(game):
        yield _alarm(alarm, game.state.alarm, width, size)
    for track in tracks_of(game)[:most_tracks]:
        yield _track(track, width, size)


def side_rows(game: Game, side: int, width: int, size: int) -> list[pygame.Surface]:
    """Its name, with its points or else its budget, and then a row for each goal."""
    figure = score_words(game, side) or budget_words(game, side)
    name = _pair(game.scenario.sides[side].name, figure, side_ink(side), width, size)
    return [name, *(_entry(entry, width, size) for entry in goals_of(game, side))]


def _brief(game: Game, side: int, width: int, size: int) -> list[pygame.Surface]:
    party = game.scenario.sides[side]
    figure = score_words(game, side) or ("no player" if party.behaviour else "")
    if party.victory and not figure:
        figure = f"{best_progress(game, side):.0%} done"
    return [_pair(party.name, figure, side_ink(side), width, size)]


@lru_cache(64)
def _pair(words: str, figure: str, ink: Colour, width: int, size: int) -> pygame.Surface:
    right = text(figure, Face.PLAIN, size, ink)
    left = one_line(words, Face.BOLD, size, ink, width - right.width - size // 2)
    row = pygame.Surface((width, left.height + size // 4), pygame.SRCALPHA)
    row.blits([(left, (0, size // 4)), (right, (width - right.width, size // 4))])
    return row


@lru_cache(4)
def _alarm(words: str, is_raised: bool, width: int, size: int) -> pygame.Surface:
    row = pygame.Surface((width, round(size * 1.9)), pygame.SRCALPHA)
    box = pygame.Rect(0, size // 5, width, size * 1.55)
    pygame.draw.rect(row, BLOOD if is_raised else mix(PAPER, MOSS, 0.25), box, border_radius=size // 4)
    pen.centred(row, text(words, Face.BOLD, size, CREAM if is_raised else INK), box.center)
    return row


@lru_cache(32)
def _track(track: Track, width: int, size: int) -> pygame.Surface:
    if not track.target:
        return _pair(track.name, str(track.now), INK, width, size)
    bar = pygame.Surface((width, size * 2 // 3), pygame.SRCALPHA)
    cells = min(track.target, 20)
    for cell in range(cells):
        colour = BLOOD if cell < track.now * cells // track.target else mix(PAPER, INK, 0.22)
        bar.fill(colour, (cell * width / cells, 0, width / cells - max(1, size // 8), size // 2))
    return stacked([_pair(track.name, f"{track.now} of {track.target}", INK, width, size), bar], width)


@lru_cache(128)
def _entry(entry: Entry, width: int, size: int) -> pygame.Surface:
    ink = INKS[entry.status]
    figure = text(entry.figure, Face.BOLD, size, ink)
    indent = round(size * 1.1)
    words = text(entry.words, Face.PLAIN, size, ink, width - indent - figure.width - size // 4)
    row = pygame.Surface((width, words.height), pygame.SRCALPHA)
    row.blits([(words, (indent, 0)), (figure, (width - figure.width, 0))])
    _mark(row, entry.status, size)
    return row


def _mark(row: pygame.Surface, status: Status, size: int) -> None:
    """A tick, a cross or an empty box, so that colour is not all that tells them apart."""
    strokes = {
        Status.DONE: [[(0.05, 0.65), (0.3, 0.92), (0.8, 0.3)]],
        Status.LOST: [[(0.1, 0.35), (0.7, 0.95)], [(0.7, 0.35), (0.1, 0.95)]],
    }
    for stroke in strokes.get(status, []):
        pen.line(row, INKS[status], [(x * size, y * size) for x, y in stroke], size / 5)
    if status in (Status.UNDER_WAY, Status.LATER):
        box = size * 0.1, size * 0.35, size * 0.65, size * 0.65
        pygame.draw.rect(row, INK if status is Status.UNDER_WAY else mix(PAPER, INK, 0.3), box, max(1, size // 11))
