"""The `skirmish` command."""

import io
import sys

import typer

from skirmish.cli import drawing, reading
from skirmish.cli.playtesting import playtest

app = typer.Typer(pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]})


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Miniatures skirmishes in the dark. With no command, opens the window at its menu."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show is no reason to stop
    if context.invoked_subcommand is None:
        drawing.open_window()


app.command("list")(reading.list_scenarios)
for command in (drawing.play, reading.check, reading.inspect, reading.odds, drawing.render, playtest, reading.settings):
    app.command()(command)
