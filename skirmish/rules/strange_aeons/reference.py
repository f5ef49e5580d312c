"""`strange-aeons`, for the printed page."""

import math
from collections.abc import Iterator

from skirmish.engine.game import Game
from skirmish.rules.core.nightfall import levels_in_play
from skirmish.rules.module import Measure
from skirmish.rules.strange_aeons import settings


def reference(game: Game, measure: Measure) -> Iterator[str]:
    """With this scenario's own numbers, and only what its gear calls for."""
    traits = {trait for item in game.items.values() for trait in item.gear.traits}
    optics = game.hooks.optics
    ranges = ((level, optics.effective_ranges[optics.counts_as[level]]) for level in levels_in_play(game))
    if safe := ", ".join(f"{measure(reach)} ({level.words})" for level, reach in ranges if reach < math.inf):
        yield (
            f"Stumbling: past {safe} in a turn, not counting Moves that start and end lit, test Dexterity. "
            "On a failure fall face-up; on a 1, face-down. Darkvision never stumbles."
        )
    if "battery" in traits:
        when = "every turn" if game[settings.BATTERY_CHECKS] == "every-turn" else "each of its side's turns"
        yield f"Flashlight: while on, roll as {when} starts. On {game[settings.BATTERY_DIES_ON]} or less it dies."
    if "camera" in traits:
        most = game[settings.PHOTOGRAPHS_EACH]
        limit = f"At most {most} of each enemy." if most else "An enemy can be taken again."
        die = game[settings.PHOTOGRAPH_DIE]
        yield f"Camera: ready it, then photograph, in one turn. Each yields d{die} - 1 BP. {limit}"
