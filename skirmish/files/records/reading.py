"""Reads a record back, as far as it can be read."""

import io
import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from skirmish.engine.actions import Action
from skirmish.engine.dice import Dice, ScriptedDice, SeededDice
from skirmish.engine.game import Beat, Game
from skirmish.engine.scenario import MOST_SIDES, Picture
from skirmish.files.disk.pictures import opened
from skirmish.files.records.changes import Changes, Count, Part, Words, counts
from skirmish.files.records.plain_data import action_in, event_in
from skirmish.files.records.writing import FORMAT, MARK
from skirmish.files.scenario.whole_scenario import scenario_in
from skirmish.files.typed.document import read_bytes
from skirmish.files.typed.mistakes import BadFile, Mistake
from skirmish.files.upgrades import upgraded_scenario
from skirmish.rules.rulebook import set_up

MOST_BYTES = 300 << 20
M = TypeVar("M", bound=BaseModel)


class Step(NamedTuple):
    """One action."""

    beats: tuple[Beat, ...]
    game: Game  # afterwards
    waiting: bool  # for a die or an answer, so that play cannot be taken up here
    line: str
    action: Action | None  # none in a record of format 1, or if this program lacks its kind


@dataclass(frozen=True)
class Record:
    """A game as its file has it: the opening table, and each action that could be read."""

    path: Path
    seed: int
    players: tuple[str | None, ...]  # for each side that is played: an agent's name, or None for a person
    opening: Game
    steps: tuple[Step, ...]
    damage: Mistake | None  # what stopped the reading
    checksum: int  # of the file as it was read

    @property
    def beats(self) -> list[Beat]:
        """Those of every action, end to end."""
        return [beat for step in self.steps for beat in step.beats]

    def game_after(self, steps: int) -> Game:
        """With 0, the opening table."""
        return self.steps[steps - 1].game if steps else self.opening

    def playable_from(self, steps: int) -> int:
        """That many steps, or the fewest less that leave no action half done."""
        return next((n for n in range(steps, 0, -1) if not self.steps[n - 1].waiting), 0)


class PictureEntry(Part):
    """The table's picture, kept within the file so that it stands alone."""

    data: Base64Bytes
    shows_walls: bool

    def picture(self) -> Picture:
        """Raises ValueError if it cannot be opened."""
        try:
            opened(self.data)
        except ValueError as error:
            raise ValueError(f"the table's picture {error}") from None
        return Picture(self.data, self.shows_walls)


class Heading(BaseModel):
    """A record's first line: who plays, the whole scenario, and the opening table."""

    seed: int
    players: Annotated[tuple[Words | None, ...], Field(min_length=1, max_length=MOST_SIDES)]
    real_dice: bool
    scenario: dict[str, Any]
    table: dict[str, Any]
    picture: PictureEntry | None = None


class ActionLine(Part):
    """Each later line: one action, numbered from 1, and all that came of it."""

    action: int
    chosen: dict[str, Any] = {}
    events: Annotated[list[dict[str, Any]], Field(min_length=1)]
    changes: dict[str, Any] = {}
    rolled: list[tuple[str, str, Count]] = []
    waiting: bool = False


def read_record(path: Path) -> Record:
    """Raises BadFile only if not even its table can be read."""
    data = read_bytes(path, MOST_BYTES)
    lines = io.BytesIO(data)
    try:
        heading, version = first_part(lines.readline(), Heading, MARK, FORMAT, "the record of a Skirmish game")
        heading.scenario = upgraded_scenario(heading.scenario, version)
        game = opening = _opening(heading, path)
    except (ValueError, BadFile) as error:
        raise BadFile([Mistake(str(path), 1, damage_in(error))]) from None
    steps = list[Step]()
    damage = None
    for number, line in enumerate(lines, 2):
        try:
            if line.strip():
                steps.append(_step(len(steps) + 1, line, game))
                game = steps[-1].game
        except ValueError as error:
            is_torn = not line.endswith(b"\n")
            cause = "the record stops in the middle of an action" if is_torn else damage_in(error)
            damage = Mistake(str(path), number, f"{cause}; the {len(steps)} actions before that are whole", is_torn)
            break
    return Record(path, heading.seed, heading.players, opening, tuple(steps), damage, zlib.crc32(data))


def first_part(data: bytes, schema: type[M], mark: str, ours: int, what: str) -> tuple[M, int]:
    """And the file's format, which is the value of the mark that it opens with. Raises ValueError."""
    found = re.search(rb'"%b"\s*:\s*(\d{1,9})' % mark.encode(), data[:200])
    if not found:
        raise ValueError(f"this is not {what}")
    version = int(found[1])
    if not 1 <= version <= ours:
        raise ValueError(f"this Skirmish reads up to format {ours}; a later one may read format {version}")
    return schema.model_validate_json(data.removeprefix(b"\xef\xbb\xbf")), version


def _opening(heading: Heading, path: Path) -> Game:
    scenario = scenario_in(heading.scenario, path)
    if scenario.unplayable:
        raise ValueError("its scenario does not have two sides")
    if len(heading.players) != len(scenario.players):
        raise ValueError("it does not have a player for each side")
    scenario = replace(scenario, picture=heading.picture.picture() if heading.picture else None)
    game = set_up(scenario, heading.seed, ScriptedDice() if heading.real_dice else None)
    game.state.items.clear()
    return _changed(game, heading.table, game.dice)


def _step(number: int, line: bytes, game: Game) -> Step:
    action = ActionLine.model_validate_json(line)
    beats = []
    if action.action != number:
        raise ValueError(f"this is action {action.action}, where action {number} should be")
    for values in action.events:
        game = _changed(game, values.get("changes", {}), game.dice)
        beats.append(Beat(event_in(values, game.state), game))
    dice = game.dice
    if isinstance(dice, SeededDice) and action.rolled:
        dice = SeededDice(dice.seed, dice.rolled | counts(action.rolled))
    return Step(
        tuple(beats),
        _changed(game, action.changes, dice),
        action.waiting,
        line.decode().rstrip() + "\n",
        action_in(action.chosen),
    )


def _changed(game: Game, values: object, dice: Dice) -> Game:
    state = game.state
    if values:
        state = Changes.model_validate(values, context=game.scenario).made_to(state, game.scenario)
    after = Game(game.scenario, game.hooks, state, dice)
    after.is_recorded = True
    return after


def damage_in(error: Exception) -> str:
    """What is wrong with the file, in words for the player."""
    if isinstance(error, BadFile):
        return f"its scenario cannot be read: {error.mistakes[0].cause}"
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        where = " ".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Value error, ")
        return f"this line is damaged ({where}: {cause})" if where else f"this line is damaged ({cause})"
    return str(error)
