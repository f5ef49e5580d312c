"""Writes a record as an animation or a report."""

import re
import sys
from pathlib import Path

from skirmish.cli.common import fail, say, writing
from skirmish.files.disk.saving import write_whole
from skirmish.files.records.reading import Record
from skirmish.files.typed.mistakes import printable, quoted


def share(record: Record, output: Path, rounds: str | None, width: int) -> None:
    """The output's suffix says which. `rounds` is as typed, `N` or `N-M`; `width` is in pixels."""
    from skirmish.render.story.after_action import after_action
    from skirmish.render.story.film import film

    kind = output.suffix.lower()[1:]
    beats = record.beats
    end = record.game_after(len(record.steps))
    if kind not in ("gif", "webp", "html"):
        fail(f"{output}: the name must end in .gif, .webp or .html")
    if record.damage:
        print(record.damage, file=sys.stderr)
    if rounds:
        if not (typed := re.fullmatch(r"\s*(\d{1,9})\s*(?:[-\u2013]\s*(\d{1,9})\s*)?", rounds)):
            fail(f"--rounds: write {quoted(rounds)} as one number, or as two with a dash between")
        beats = [beat for beat in beats if int(typed[1]) <= beat.game.state.round <= int(typed[2] or typed[1])]
    if not beats:
        where = f"round {rounds}; the last is {end.state.round}" if rounds else "it"
        fail(f"{record.path}: nothing happens in {where}")
    with writing(output):
        output.parent.stat()  # before the long work
        write_whole(output, after_action(beats, end).encode() if kind == "html" else film(beats, kind, width))
    say(f"Wrote {printable(str(output))}")
