"""A recorded game as an illustrated report, with a picture for each round."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pygame

from skirmish.engine.events import (
    AlarmRaised,
    Moved,
    Nominated,
    Reasoned,
    Rolled,
    Shot,
    StanceChanged,
    Story,
    TurnBegan,
)
from skirmish.engine.game import Beat, Game
from skirmish.engine.state import Stance
from skirmish.engine.wording import joined
from skirmish.geometry.shapes import cut, length, towards
from skirmish.render.drawing import pen
from skirmish.render.drawing.camera import Camera
from skirmish.render.drawing.style import AMBER, CREAM, NIGHT, icon, side_colour
from skirmish.render.ground.lit_ground import LitGround
from skirmish.render.pages import embedded, page
from skirmish.render.story.captions import rolled_words
from skirmish.render.table.effects import arc
from skirmish.render.table.pieces import draw_pieces
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.resolve import RESOLVE
from skirmish.rules.core.victory import result_words
from skirmish.rules.core.wounding import TO_HIT, TO_WOUND
from skirmish.rules.darkest_outcome.burning_oil import DODGE
from skirmish.rules.darkest_outcome.throwing import Thrown
from skirmish.rules.gloom.darkness import GUTTER
from skirmish.rules.strange_aeons.flashlight import BATTERY
from skirmish.rules.strange_aeons.stumbling import STUMBLE

WIDTH = 1200
SET_APART = {Story: "The story", AlarmRaised: "Alarm"}  # each such event has a paragraph of its own
UNEVENTFUL = RESOLVE, STUMBLE, BATTERY, GUTTER, DODGE  # tests that change nothing when they are passed


class Round(NamedTuple):
    """One section of the report. Its picture is a JPEG, in base 64."""

    number: int
    picture: str
    turns: list[tuple[str, str]]  # a heading, such as a side's name, and its story
    dice: list[str]


def after_action(beats: Sequence[Beat], end: Game) -> str:
    """The HTML of the report, which needs no other file."""
    scenario = end.scenario
    size = [max(300, round(WIDTH * side / max(scenario.table))) for side in scenario.table]
    ground = LitGround(scenario, Camera.fitting(scenario.table, (size[0], size[1])))
    rounds = []
    begun = [beat for beat in beats if beat.game.state.turns_begun]
    for number, group in groupby(begun, lambda beat: beat.game.state.round):
        whole = list(group)
        turns = [list(turn) for _, turn in groupby(whole, lambda beat: beat.game.state.turns_begun)]
        stories = [paragraph for turn in turns for paragraph in _paragraphs(turn)]
        dice = [rolled_words(event) for event, _ in whole if isinstance(event, Rolled) and event.text]
        rounds.append(Round(number, _picture(ground, whole[-1].game, whole), stories, dice))
    opening = _picture(ground, (begun or beats)[0].game, [])
    return page("after-action.html", game=end, rounds=rounds, opening=opening, result=result_words(end))


def _paragraphs(turn: list[Beat]) -> list[tuple[str, str]]:
    """Each with its heading. A side that plays itself gets none for a turn in which it did nothing."""
    game = turn[0].game
    side = game.state.turn.side
    name = game.scenario.sides[side].name
    found = []
    for heading, run in groupby(turn, lambda beat: SET_APART.get(type(beat.event), name)):
        if words := " ".join(_story(list(run))):
            found.append((heading, words))
    return found or ([(name, "")] if side in game.scenario.players else [])


def _story(beats: list[Beat]) -> Iterator[str]:
    """Plain moves are run together, since the picture shows them."""
    told = [(beat, words) for beat in beats for words in _telling(beat)]
    for moves, run in groupby(told, lambda each: isinstance(each[0].event, Moved) and " moves " in each[1]):
        if moves:
            names = list(dict.fromkeys(game.models[getattr(event, "model", "")].name for (event, game), _ in run))
            verb = "moves" if len(names) == 1 else "move"
            yield f"{joined(names)} {verb}."
        else:
            yield from (words for _, words in run)


def _telling(beat: Beat) -> Iterator[str]:
    """Of the dice, only those that changed something: a miss, a save, a throw, a failed test."""
    event, game = beat
    if isinstance(event, Rolled):
        passed = sum(face >= (event.need or 0) for face in event.faces)
        if event.rule in (TO_HIT, TO_WOUND):
            if not passed:
                yield "It misses." if event.rule == TO_HIT else "It does no harm."
        elif event.rule.endswith(" save") and event.model:
            if passed == len(event.faces):
                saviour = event.rule.removesuffix(" save")
                yield f"{saviour} saves {game.models[event.model].name}."
        elif event.rule != FIGHT and event.text and not (passed and event.rule in UNEVENTFUL):
            yield event.text
    elif event.text and not isinstance(event, Nominated | Reasoned | TurnBegan):
        yield event.text


def _picture(ground: LitGround, game: Game, beats: list[Beat]) -> str:
    camera = ground.camera
    picture = pygame.Surface(camera.size)
    ground.show(picture, game, (), 0)
    for event, then in beats:
        if isinstance(event, Moved):
            inches = length(event.path) - then.models[event.model].radius * 1.3
            if inches <= 0:
                continue
            path = camera.all_px(cut(event.path, inches))
            colour = side_colour(then.models[event.model].side)
            pen.line(picture, NIGHT, path, 5)
            pen.line(picture, colour, path, 3)
            pen.disc(picture, colour, path[0], 4)
        elif isinstance(event, Shot):
            shooter = then.models[event.model]
            target = then.models[event.target]
            ends = towards(shooter.at, target.at, shooter.radius), towards(target.at, shooter.at, target.radius)
            pen.dashes(picture, side_colour(shooter.side), camera.all_px(ends), 5, 2)
        elif isinstance(event, Thrown):
            pen.dashes(picture, AMBER, camera.all_px(arc(event.start, event.end, n / 16) for n in range(17)), 5, 2)
        elif isinstance(event, StanceChanged) and event.stance is Stance.REMOVED:
            for size, colour in ((1.1, NIGHT), (0.9, CREAM)):
                skull = icon("broken-skull", round(camera.scale * size), colour)
                pen.centred(picture, skull, camera.px(then.models[event.model].at))
    draw_pieces(picture, game, camera)
    return embedded(picture)
