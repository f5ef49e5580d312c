"""The printed list of who is lit, and the grid of who sees whom."""

from collections.abc import Iterator

from reportlab.lib.colors import black
from reportlab.platypus import Flowable, KeepTogether

from skirmish.engine.game import Game
from skirmish.engine.light import Result
from skirmish.engine.state import Model
from skirmish.render.drawing.lettering import Face
from skirmish.render.sheets.labels import model_labels
from skirmish.render.sheets.stationery import FAINT, GREY, heading, ruled, side_ink, title, words
from skirmish.rules.light.reasons import REASON_WORDS, why_lit
from skirmish.rules.light.sight import Reason
from skirmish.rules.light.survey import survey
from skirmish.rules.overlays.sight_grid import cell, grid_pages

MOST_ACROSS = 8
MOST_BLOCKS = 16


def sightings(game: Game, width: float) -> Iterator[Flowable]:
    """Each model's light and the reason for it, then the grids, as the table stands."""
    seen = survey(game)
    reasons = set[Reason]()

    def block(lookers: list[Model], targets: list[Model]) -> Flowable:
        rows = []
        for looker in lookers:
            cells = [cell(seen, looker, target) for target in targets]
            reasons.update(each.reason for each in cells)
            rows.append([words(looker.name, 8, Face.BOLD), *(_entry(c.verdict, c.because, c.result) for c in cells)])
        ours, theirs = (game.scenario.sides[group[0].side].name for group in (lookers, targets))
        widths = [62, *[min(80, (width - 62) / len(targets))] * len(targets)]
        grid = ruled(["", *(m.name for m in targets)], rows, widths, ("LINEAFTER", (0, 0), (-2, -1), 0.3, FAINT))
        return KeepTogether([heading(f"{ours} looking at {theirs}", side_ink(lookers[0].side)), grid])

    yield title("Lit and hidden")
    yield words(f"As the table is set up, with the light at {game.state.light.words}.", spaceAfter=4)
    labels = model_labels(game.scenario)
    lit = [(labels[m.id], m.name, seen.grade(m).word, why_lit(game, seen, m)) for m in game.state.on_table()]
    yield ruled(["", "Model", "Light", "Why"], lit, [30, 110, 44, width - 184])
    pages = grid_pages(game, MOST_ACROSS)
    for ours, theirs in pages[:MOST_BLOCKS]:
        yield block(ours, theirs)
        yield block(theirs, ours)
    yield words("  ".join("{}: {}.".format(*REASON_WORDS[reason]) for reason in sorted(reasons)), 7.5, colour=GREY)
    if len(pages) > MOST_BLOCKS:
        yield words("There are too many pairs to print them all. The command 'skirmish inspect' lists every one.")


def _entry(verdict: str, because: str, result: Result) -> list[Flowable]:
    face = Face.BOLD if result < Result.HIDDEN else Face.PLAIN
    colour = GREY if result is Result.BLOCKED else black
    return [words(verdict, 8, face, colour), words(because, 6.3, colour=GREY)]
