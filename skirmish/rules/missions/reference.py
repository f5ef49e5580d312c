"""Sentries, the alarm and the sides that play themselves, for the printed page."""

from collections.abc import Iterator

from skirmish.engine.game import Game
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.core.settings import CLOSE
from skirmish.rules.module import Measure


def reference(game: Game, measure: Measure) -> Iterator[str]:
    """Only what this scenario uses."""
    marks = {mark for model in game.models.values() for mark in model.marks}
    if len(game.scenario.players) < len(game.scenario.sides):
        yield "A side with no player takes its turn after the players have had theirs, as its behaviour card says."
    if SENTRY in marks:
        yield (
            "A sentry takes no orders and has no snap shot until the alarm. It walks one Move as its side's turn "
            "starts. A thrown light draws the nearest sentry to look."
        )
        yield (
            "Noticing: a sentry notices a bright enemy in its line of sight at once, even one that is only passing. "
            "As each turn ends, every other enemy that a sentry could see rolls its darkness save, and is noticed if "
            f"it fails or has none. A sentry's own light helps it only within {measure(game[CLOSE])}."
        )
    if game.hooks.gives_away:
        causes = "a gunshot, or the forcing of a door"
        if SENTRY in marks:
            causes = (
                "noticing, a gunshot, the forcing of a door, an attack that leaves a sentry standing, a sentry "
                "getting up, or a lit body in a sentry's sight"
            )
        yield f"The alarm is raised by {causes}. It is raised only once."
    if ASLEEP in marks:
        yield "A sleeper lies face-down until the alarm, and then wakes face-up."
