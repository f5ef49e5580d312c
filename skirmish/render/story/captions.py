"""What is happening, in words large enough for a room. They come from the events alone."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from skirmish.engine.armoury import Colour
from skirmish.engine.events import AlarmRaised, Ended, Moved, Nominated, Reasoned, Relit, Rolled, Shot, Story, TurnBegan
from skirmish.engine.game import Beat
from skirmish.engine.light import Grade
from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import joined
from skirmish.render.drawing import pen
from skirmish.render.drawing.dice import dice_of
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import AMBER, BRASS, CREAM, NIGHT, cut_short, side_colour, text, width_of
from skirmish.render.story.standings import purpose_of
from skirmish.rules.core.victory import result_words
from skirmish.rules.light.survey import shown_grades

MOST_DICE = 4
MOST_NAMES = 3


STANDS = {Grade.DARK: "is in the dark", Grade.DIM: "is in dim light", Grade.BRIGHT: "is in bright light"}
BECOMES = {
    Grade.DARK: ("left in the dark", "Hard to hit, but apt to stumble."),
    Grade.BRIGHT: ("now in bright light", "Plain to see, with no darkness save."),
    Grade.DIM: ("now in dim light", "Sure-footed, and still hard to hit."),
}


class Caption(NamedTuple):
    """What the band beneath the table says, with the side's colour and any dice."""

    headline: str
    detail: str = ""
    side: int | None = None
    roll: Rolled | None = None

    @property
    def seconds(self) -> float:
        """To read it."""
        return min(3.5, 0.7 + len(self.headline) / 40 + len(self.detail) / 120)


def title_of(scenario: Scenario) -> Caption:
    """Its name, and who plays whom."""
    sides = {*scenario.players, *(other for side in scenario.players for other in scenario.opponents(side))}
    teams = dict.fromkeys(map(scenario.team, sorted(sides)))
    return Caption(scenario.name, " against ".join(joined([scenario.sides[n].name for n in team]) for team in teams))


class Narrator:
    """Hears a game beat by beat, remembering enough to say why each thing happens."""

    def __init__(self) -> None:
        self._why = self._scene = ""
        self._lit: dict[str, Grade] = {}

    def caption(self, beat: Beat) -> Caption | None:
        """None leaves the last one standing."""
        event, game = beat
        model = game.models.get(getattr(event, "model", None) or "")
        side = model.side if model else None
        match event:
            case Reasoned():
                self._why = event.text
                self._scene = ""
                self._lit = dict(shown_grades(game))
            case Relit():
                return self._relit(beat, event)
            case TurnBegan():
                self._scene = self._why = ""
                return Caption(event.text, purpose_of(game, event.side), event.side)
            case Story() | AlarmRaised():
                return Caption(event.text)
            case Ended() if game.state.outcome:
                return Caption(result_words(game), event.text, game.state.outcome.winner)
            case Rolled() if event.text:
                return Caption(rolled_words(event), self._needs(event), side, event)
            case Moved() if self._why:
                why = self._why
                self._why = ""
                return Caption(why, event.text, side)
            case Shot():
                self._scene = event.text
                self._why = ""
                target = game.models[event.target]
                return Caption(event.text, f"{target.name} {STANDS[self._lit.get(target.id, Grade.DARK)]}.", side)
            case _ if event.text and not isinstance(event, Nominated):
                why = self._why
                self._why = ""
                return Caption(event.text, why or self._scene, side)
        return None

    def _needs(self, roll: Rolled) -> str:
        working = roll.working if roll.working not in (f"{roll.need}+", f"{roll.rule} {roll.need}+") else ""
        if not roll.need:
            needs = working[:1].upper() + working[1:]
        elif working.endswith(f" {roll.need}+"):
            needs = f"Needs {working}"
        elif working:
            needs = f"Needs {roll.need}+: {working}"
        else:
            needs = f"Needs {roll.need}+"
        if needs:
            needs += "."
        return f"{self._scene} {needs}".strip()

    def _relit(self, beat: Beat, event: Relit) -> Caption | None:
        changed = [(name, grade) for name, grade in event.grades if self._lit.get(name, grade) != grade]
        self._lit.update(changed)
        for lit, (verb, meaning) in BECOMES.items():
            if names := [beat.game.models[name].name for name, now in changed if now == lit]:
                if len(names) > MOST_NAMES:
                    names[MOST_NAMES - 1 :] = [f"{len(names) - MOST_NAMES + 1} more"]
                return Caption(f"{joined(names)} {'are' if len(names) > 1 else 'is'} {verb}.", meaning)
        return None


def rolled_words(roll: Rolled) -> str:
    """A roll's own words, with the faces of its dice put in."""
    faces = joined([str(face) for face in roll.faces])
    scene, _, result = roll.text.partition(": ")
    return f"{scene}: rolled {faces}, {result}" if result else f"{roll.rule}: rolled {faces}. {roll.text}"


def draw_caption(band: pygame.Surface, caption: Caption) -> None:
    """Fill the whole band with it."""
    band.blit(_band(caption, band.size, BRASS if caption.side is None else side_colour(caption.side)))


@lru_cache(2)
def _band(caption: Caption, size: tuple[int, int], colour: Colour) -> pygame.Surface:
    band = pygame.Surface(size)
    tall = size[1]
    band.fill(NIGHT)
    band.fill(colour, (0, 0, band.width, max(2, tall // 26)))
    dice = dice_of(caption.roll, round(tall * 0.52))[:MOST_DICE] if caption.roll else []
    dice_width = round(len(dice) * tall * 0.58 + tall * 0.16) if dice else 0
    room = band.width - dice_width - tall // 2
    lines = [_fitted(caption.headline, Face.BOLD, CREAM, room, [tall * n / 100 for n in range(36, 19, -4)])]
    if caption.detail:
        lines += [_fitted(caption.detail, Face.PLAIN, AMBER, room, [tall * 0.2, tall * 0.16])]
    left = (band.width - dice_width - max(line.width for line in lines)) / 2
    for n, die in enumerate(dice):
        pen.centred(band, die, (left + (n + 0.5) * tall * 0.58, tall * 0.52))
    y = (tall * 1.02 - sum(line.height for line in lines)) / 2
    for line in lines:
        band.blit(line, (left + dice_width if dice else (band.width - line.width) / 2, y))
        y += line.height
    return band


def _fitted(words: str, face: Face, colour: Colour, room: int, sizes: list[float]) -> pygame.Surface:
    """Set smaller before it is cut. It is not kept, as other text is: an evening's captions would fill the memory."""
    size = round(next((size for size in sizes if width_of(words, face, round(size)) <= room), sizes[-1]))
    return text.__wrapped__(cut_short(words, face, size, room), face, size, colour)
