"""The `surprise` command."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from skirmish.cli.common import fail, say, writing
from skirmish.files.typed.mistakes import printable


def surprise(
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed gives the same scenario.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new .yaml file. By default, surprise-SEED.yaml.")
    ] = None,
) -> None:
    """Make up a whole scenario, and write it as a file."""
    from skirmish.files.invented.inventing import SEEDS_FOR_SURPRISES, as_a_draft

    seed = secrets.randbelow(SEEDS_FOR_SURPRISES) if seed is None else seed
    output = output or Path(f"surprise-{seed}.yaml")
    if output.suffix.lower() not in (".yaml", ".yml"):
        fail(f"{output}: the scenario's name must end in .yaml")
    with writing(output):
        if output.exists():
            fail(f"{output} already exists. Choose another name with -o.")
        draft = as_a_draft(seed, output.absolute().parent)
        draft.save(output)
    say(f"Wrote {printable(str(output))}: {draft.scenario.name}. {draft.scenario.briefing}")
