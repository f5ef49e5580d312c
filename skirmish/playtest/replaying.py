"""The command that shows one game of a batch in the window."""

import os
import shlex
import subprocess
from collections.abc import Callable, Sequence
from typing import NamedTuple

from skirmish.ai.game_plans import USUAL, GamePlan
from skirmish.engine.scenario import Scenario
from skirmish.rules.rulebook import SETTINGS


class Source(NamedTuple):
    """Where a scenario came from, before any option changed it."""

    name: str  # a file or a bundled name
    scenario: Scenario  # as it was read from there


def replay_command(
    source: Source, played: Scenario, agents: Sequence[str], seed: int, plans: Sequence[GamePlan]
) -> str:
    """With an option for each change from the source, quoted for this system's shell."""
    written = source.scenario
    words = ["skirmish", "play", source.name, "--seed", str(seed), "--agents", ",".join(agents)]
    if any(plan != USUAL for plan in plans):
        words += ["--plans", ",".join(map(str, plans))]
    if (played.light, played.light_changes) != (written.light, written.light_changes):
        words += ["--light", "roll" if played.light is None else played.light.word]
    for name, value in played.settings.items():
        if value != written[SETTINGS[name]]:
            words += ["--set", f"{name}={value}"]
    if set(played.rules) != set(written.rules):
        words += ["--blind"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


Replay = Callable[[int, Sequence[GamePlan]], str]  # how to watch the game with that seed and those plans
