"""The command that shows one game of a batch in the window."""

import os
import shlex
import subprocess

from skirmish.files.scenarios import load
from skirmish.playtest.tally import Tally
from skirmish.rules.rulebook import SETTINGS


def replay_command(source: str, tally: Tally, seed: int) -> str:
    """`source` is the file or bundled name that the tally's scenario was changed from."""
    written, played = load(source), tally.scenario
    words = ["skirmish", "play", source, "--seed", str(seed), "--agents", ",".join(tally.agents)]
    if (played.light, played.light_changes) != (written.light, written.light_changes):
        words += ["--light", "roll" if played.light is None else played.light.word]
    for name, value in played.settings.items():
        words += ["--set", f"{name}={value}"] * (value != written[SETTINGS[name]])
    words += ["--blind"] * (set(played.rules) != set(written.rules))
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
