"""The `import` command."""

from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.common import fail, refusing_bad_input, say, writing
from skirmish.files.typed.mistakes import printable


def import_command(
    map_file: Annotated[Path, typer.Argument(metavar="MAP", help="A .dd2vtt, .uvtt or .df2vtt file.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The scenario to write. By default, named after the map.")
    ] = None,
    inches_per_square: Annotated[
        float | None,
        typer.Option(
            min=0.05,
            max=100,
            help="By default, the least of 1, 1.5, 2 and 3 at which a 25 mm base passes every door and gap.",
        ),
    ] = None,
    open_doors: Annotated[
        bool, typer.Option("--open-doors", help="See-through portals are open doors, as from Arkenforge, not windows.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the scenario if it exists.")] = False,
) -> None:
    """Make a scenario from a Universal VTT map."""
    from skirmish.files.maps.importing import import_map

    output = output or Path(map_file.stem + ".yaml")
    if output.suffix.lower() not in (".yaml", ".yml"):
        fail(f"{output}: the scenario's name must end in .yaml")
    with writing(output):
        if output.exists() and not force:
            fail(f"{output} already exists. Choose another name with -o, or replace it with --force.")
    with refusing_bad_input():
        draft, report = import_map(map_file, inches_per_square, open_doors)
    with refusing_bad_input(), writing(output):
        draft.save(output)
    for line in report:
        say(line)
    wrote = f"Wrote {printable(str(output))}"
    if draft.now.picture:
        wrote += f", and its picture {draft.now.picture} beside it"
    say(wrote)
