"""The `render` command. It imports what draws only when it runs."""

from pathlib import Path
from typing import Annotated

import typer

from skirmish import api
from skirmish.cli.common import LightLevel, OneScenario, Seed, fail, refusing_bad_input, say, writing
from skirmish.engine.game import Game
from skirmish.files.disk.saving import write_whole
from skirmish.files.typed import numbers, words
from skirmish.files.typed.document import was_read
from skirmish.files.typed.mistakes import printable
from skirmish.rules.rulebook import set_up

PICTURES = "For a picture"
SHEETS = "For printed sheets"
OVERLAY_HELP = "sight, exposure, moves, route, watch, grid or levels. The first five are about one --model."


def render(
    scenario: OneScenario,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="A .png picture or .pdf sheets. By default, a new picture named after the scenario."
        ),
    ] = None,
    light: LightLevel = None,
    seed: Seed = 0,
    width: Annotated[
        int, typer.Option(min=320, max=7680, help="Of the longer side, in pixels.", rich_help_panel=PICTURES)
    ] = 1920,
    overlay: Annotated[str | None, typer.Option(help=OVERLAY_HELP, rich_help_panel=PICTURES)] = None,
    model: Annotated[
        str | None, typer.Option(help="By default, the first in the file.", rich_help_panel=PICTURES)
    ] = None,
    to: Annotated[
        str | None, typer.Option(metavar="X,Y", help="Where the route ends.", rich_help_panel=PICTURES)
    ] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.", rich_help_panel=SHEETS)] = "a4",
    units: Annotated[str, typer.Option(help="in or cm.", rich_help_panel=SHEETS)] = "in",
    tiles: Annotated[
        bool, typer.Option("--tiles", help="Add the whole table at full size.", rich_help_panel=SHEETS)
    ] = False,
) -> None:
    """Draw the table and its light as a picture, or as sheets to print."""
    with refusing_bad_input():
        game = set_up(api.scenario_from(scenario, light), seed)
        is_named = bool(output)
        output = output or _named_after(scenario)
        if not is_named and output.exists():
            fail(f"{output} already exists. Name it with -o to replace it.")
        suffix = output.suffix.lower()
        if suffix not in (".png", ".pdf"):
            fail(f"{output}: the name must end in .png or .pdf")
        if (overlay and suffix == ".pdf") or (tiles and suffix == ".png"):
            fail("--overlay is for a .png picture, and --tiles for .pdf sheets.")
        data = _picture(game, width, overlay, model, to) if suffix == ".png" else _sheets(game, paper, units, tiles)
    with writing(output):
        write_whole(output, data)
    say(f"Wrote {printable(str(output))}")


def _named_after(scenario: str) -> Path:
    """A scenario's own map often has its name."""
    picture = Path(f"{Path(scenario).stem}.png")
    return picture.with_stem(f"{picture.stem}-lit") if was_read(picture) else picture


def _picture(game: Game, width: int, overlay: str | None, called: str | None, to: str | None) -> bytes:
    from skirmish.render.overlays.charts import CHARTS
    from skirmish.render.table.picture import OVERLAYS, png

    overlay = overlay and words.choose("overlay", overlay, {name: name for name in OVERLAYS})
    if (overlay == "route") != bool(to):
        fail("--overlay route and --to X,Y go together.")
    if called and overlay not in CHARTS:
        fail(f"--model goes only with these overlays: {', '.join(CHARTS)}.")
    if (to or "0,0").count(",") != 1:
        fail("--to needs two numbers, as in --to 30,12")
    x, y = map(numbers.inches, numbers.several(to or "0,0", ("x", "y")))
    model = game.models[api.model_called(game, called)] if called else next(iter(game.state.on_table()), None)
    if overlay in CHARTS and not model:
        fail(f"The {overlay} overlay is about a model, and this table has none.")
    return png(game, width, overlay, model, (x, y))


def _sheets(game: Game, paper: str, units: str, tiled: bool) -> bytes:
    from skirmish.render.drawing.units import Units
    from skirmish.render.sheets.booklet import PAPERS, pdf

    spellings = {each.name.lower(): each.value for each in Units}
    shown = words.choose("unit", units, {each.value: each for each in Units}, spellings)
    return pdf(game, words.choose("paper", paper, {name: name for name in PAPERS}), shown, tiled)
