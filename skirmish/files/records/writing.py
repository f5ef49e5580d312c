"""Writes a game as it is played: a heading, then one line of JSON for each action."""

import base64
import json
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from skirmish.engine.actions import Action
from skirmish.engine.dice import SeededDice
from skirmish.engine.game import Beat, Game
from skirmish.engine.scenario import Picture
from skirmish.engine.state import State
from skirmish.files.disk.autosave import Autosave, unused
from skirmish.files.records.changes import changes, rows
from skirmish.files.records.plain_data import action_values, event_values
from skirmish.files.scenario.whole_scenario import values_of
from skirmish.files.typed.words import file_stem
from skirmish.rules.light.survey import shown_grades

MARK = "skirmish-record"
FORMAT = 2
SUFFIX = ".skirmish"


def heading_line(opening: Game, seed: int, players: Sequence[str | None]) -> str:
    """A record's first line, with all that is needed to set the table up again."""
    picture = opening.scenario.picture
    about = {MARK: FORMAT, "seed": seed, "players": players, "real_dice": opening.has_real_dice}
    about |= {"scenario": values_of(opening.scenario), "table": changes(None, _as_shown(opening))}
    if picture:
        about["picture"] = picture_values(picture)
    return _line(about)


def picture_values(picture: Picture) -> dict[str, object]:
    """Fit for JSON, with its bytes in base 64."""
    return {"data": base64.b64encode(picture.data).decode(), "shows_walls": picture.shows_walls}


def action_line(number: int, action: Action, before: Game, beats: Sequence[Beat], after: Game) -> str:
    """Each event carries what it changed, so that reading it back needs no rule."""
    table = _as_shown(before)
    events = []
    for event, game in beats:
        shown = _as_shown(game)
        changed = changes(table, shown)
        table = shown
        values = event_values(event)
        if changed:
            values["changes"] = changed
        events.append(values)
    were, are = (game.dice.rolled if isinstance(game.dice, SeededDice) else {} for game in (before, after))
    rolled = rows({stream: number for stream, number in are.items() if were.get(stream) != number})
    rest = {"changes": changes(table, _as_shown(after)), "rolled": rolled, "waiting": bool(after.state.pending)}
    return _line(
        {"action": number, "chosen": action_values(action), "events": events}
        | {key: value for key, value in rest.items() if value}
    )


def _as_shown(game: Game) -> State:
    return replace(game.state, grades=shown_grades(game))


def _line(values: object) -> str:
    return json.dumps(values, ensure_ascii=False, separators=(",", ":")) + "\n"


def new_path(folder: Path, name: str, suffix: str = SUFFIX) -> Path:
    """A name that is free in that folder, and starts with the date and time."""
    return unused(folder / f"{time.strftime('%Y-%m-%d %H.%M.%S')} {file_stem(name)}{suffix}")


class Recorder(Autosave):
    """Saves a game's record as it grows. While that fails, `trouble` says why."""

    trouble = ""

    def record(self, lines: tuple[str, ...]) -> None:
        """After a failure, the next call writes what was missed."""
        try:
            self.keep("".join(lines).encode())
            self.trouble = ""
        except OSError as error:
            self.trouble = f"This game is not being saved: {error.strerror}."
