"""Options, progress and files that the lab's commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from skirmish.ai.agents import AGENTS, DIFFICULTIES
from skirmish.cli.common import fail, refusing_bad_input, writing
from skirmish.engine.scenario import Scenario
from skirmish.files.disk.saving import write_whole
from skirmish.playtest.lab import SEEDS_APART, Lab
from skirmish.playtest.workers import MOST_PROCESSES

Games = Annotated[int, typer.Option(min=1, max=SEEDS_APART, help="How many to play.")]
GamesToSettle = Annotated[
    int | None, typer.Option(min=1, max=SEEDS_APART, help="How many to play. By default, as many as settle it.")
]
Minutes = Annotated[float, typer.Option(min=0.01, max=10_000, help="Without --games, play on no longer than this.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=MOST_PROCESSES, help="Processes to use. By default, every core.")]
Agents = Annotated[
    str,
    typer.Option(
        metavar="A,B", help=f"One for each side that does not play itself, or one for all: {', '.join(AGENTS)}."
    ),
]
Changes = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with the charts.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a dask cluster that you trust.")]


def pair(agents: str, scenario: Scenario | None = None) -> tuple[str, ...]:
    """The agents in `A,B`. One name serves every side that is played, and a difficulty stands for its agent."""
    names = tuple(DIFFICULTIES.get(name.strip().casefold(), name.strip()) for name in agents.split(","))
    return names * (len(scenario.players) if scenario else 2) if len(names) == 1 else names


def settings_from(changes: list[str] | None) -> dict[str, str]:
    """From each `--set KEY=VALUE`. Raises ValueError."""
    if wrong := [change for change in changes or () if "=" not in change]:
        raise ValueError(f"--set needs KEY=VALUE, not '{wrong[0]}'")
    return dict(change.split("=", 1) for change in changes or ())


def check_writable(path: Path | None, *suffixes: str) -> None:
    """Before the games are played, so that none is played for nothing."""
    if not path:
        return
    if path.suffix.lower() not in suffixes:
        fail(f"{path}: the name must end in {suffixes[0]}")
    with writing(path):
        trial = path.with_name(f".{path.name}.trial")
        write_whole(trial, b"")
        trial.unlink()


@contextmanager
def open_lab(jobs: int | None, cluster: str | None, games: int | None) -> Iterator[Lab]:
    """With a progress bar. `games` is none if it is not known how many there will be."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn  # slow to import

    console = Console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with refusing_bad_input(), bar, Lab(jobs, cluster) as lab:
        task = bar.add_task("", total=games)
        lab.each = lambda game: bar.advance(task)
        yield lab
