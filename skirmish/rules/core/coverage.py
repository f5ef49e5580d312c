"""What the lab counts of light and sight, whichever modules are on."""

from skirmish.engine.events import Fought, Moved, Shot
from skirmish.engine.game import Game
from skirmish.rules.coverage import Row, shooting, testing
from skirmish.rules.light.sight import Reason
from skirmish.rules.light.survey import survey


def _by_darkvision(game: Game, event: Moved | Fought | Shot) -> tuple[int, int]:
    """It serves a model that is unlit itself, or that shoots at one which is."""
    names = [event.model, event.target] if isinstance(event, Fought) else [event.model]
    seers = [model for name in names if (model := game.models[name]).has("darkvision") and model.on_table]
    if seers and isinstance(event, Shot):
        seers.append(game.models[event.target])
    return int(any(not survey(game).felt(model) for model in seers)), 0


COVERAGE = (
    testing("Darkness save", "dice rolled", "wounds stopped", matters_on_a_pass=True),
    testing("Fog save", "dice rolled", "wounds stopped", matters_on_a_pass=True),
    shooting("Lit target", "shots at a model whose light cost it the save", Reason.LIT),
    Row("Darkvision", "moves, fights and shots that it served", None, (Moved, Fought, Shot), _by_darkvision),
)
