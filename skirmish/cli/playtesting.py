"""The `playtest` command."""

from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from skirmish import api
from skirmish.ai.agents import AGENTS
from skirmish.cli.common import (
    AsJson,
    Blind,
    LightLevel,
    OneScenario,
    Seed,
    refusing_bad_input,
    say,
    say_json,
    say_table,
)
from skirmish.playtest.batch import interval


def playtest(
    scenario: OneScenario,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    seed: Seed = 0,
    jobs: Annotated[int | None, typer.Option(min=1, max=61, help="Processes to use. By default, every core.")] = None,
    agents: Annotated[str, typer.Option(metavar="A,B", help=f"One for each side: {', '.join(AGENTS)}.")] = "tactician",
    light: LightLevel = None,
    changes: Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting.")] = None,
    blind: Blind = False,
    as_json: AsJson = False,
) -> None:
    """Play many games between computer players."""
    names, console = agents.split(","), Console(stderr=True)
    with refusing_bad_input(), Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        if wrong := [change for change in changes or () if "=" not in change]:
            raise ValueError(f"--set needs KEY=VALUE, not '{wrong[0]}'")
        settings = dict(change.split("=", 1) for change in changes or ())
        table, task = api.scenario_from(scenario, light, settings, blind), bar.add_task("Playing", total=games)
        pair = names * 2 if len(names) == 1 else names
        tally = api.playtest(table, pair, games=games, seed=seed, jobs=jobs, each=lambda: bar.advance(task))
    if as_json:
        say_json(asdict(tally))
        return
    finished = tally.games - tally.errors
    say(f"{table.name}: {tally.games} games in {tally.seconds:.1f} seconds", "bold")
    rows = [
        (name, str(count), f"{count / (finished or 1):.0%}", "{:.0%} to {:.0%}".format(*interval(count, finished)))
        for name, count in (*tally.wins.items(), ("(draws)", tally.draws))
    ]
    say_table(["Winner", "Games", "Share", "95% interval"], rows)
    say(f"A game lasted {tally.rounds / tally.games:.1f} rounds on average; {tally.at_round_limit} ran out of time.")
    for failed_seed, error in tally.failures.items():
        say(f"The game with seed {failed_seed} failed: {error}", "red")
