"""The `skirmish` command."""

import io
import os
import sys

import typer

from skirmish.cli import asking, reading, windows
from skirmish.cli.auditing import audit
from skirmish.cli.importing import import_command
from skirmish.cli.playtesting import playtest
from skirmish.cli.rendering import render
from skirmish.cli.surprising import surprise
from skirmish.files.typed.document import noting_files_read

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
app = typer.Typer(pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]})


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Miniatures skirmishes in the dark. With no command, opens the window at its menu."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show is no reason to stop
    context.with_resource(noting_files_read())
    if context.invoked_subcommand is None:
        windows.open_window()


app.command("list")(reading.list_scenarios)
for opens in (
    windows.play,
    windows.edit,
    windows.expedition,
    windows.heroes,
    windows.tutorial,
    windows.demo,
    windows.replay,
):
    app.command()(opens)
for command in (reading.check, reading.inspect, reading.odds, render):
    app.command()(command)
app.command("import")(import_command)
app.command()(surprise)
for asks in (playtest, audit, asking.compare, asking.sweep, asking.balance, reading.settings, reading.schema):
    app.command()(asks)
