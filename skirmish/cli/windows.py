"""Commands that open the window. They import pygame only when they run."""

from typing import Annotated

import typer

from skirmish import api
from skirmish.ai.agents import check_agents
from skirmish.cli.common import SCENARIO_HELP, Blind, LightLevel, OneScenario, fail, refusing_bad_input
from skirmish.cli.lab_options import Changes, pair, settings_from
from skirmish.engine.scenario import Scenario
from skirmish.files.drafts import Draft, new_draft
from skirmish.files.scenarios import locate
from skirmish.playtest.replaying import Source

WITHOUT_A_WINDOW = "list, check, settings, inspect, odds, render, import, playtest, compare, sweep, balance"


def play(
    scenario: OneScenario,
    light: LightLevel = None,
    seed: Annotated[int | None, typer.Option(help="Decides the dice. By default, a new one.")] = None,
    blind: Blind = False,
    changes: Changes = None,
    agents: Annotated[
        str | None, typer.Option(metavar="A,B", help="Watch these agents play it, as in a playtest.")
    ] = None,
) -> None:
    """Open the window at a scenario."""
    with refusing_bad_input():
        source = Source(scenario, api.scenario_from(scenario))
        chosen = api.scenario_from(source.scenario, light, settings_from(changes), blind)
        check_agents(pair(agents or "tactician"))
    if reason := chosen.unplayable:
        fail(f"{scenario}: {reason}")
    open_window(chosen, seed, pair(agents) if agents else (), source)


def edit(
    scenario: Annotated[
        str | None, typer.Argument(metavar="[SCENARIO]", help=f"{SCENARIO_HELP} By default, a new table.")
    ] = None,
) -> None:
    """Lay out a table, see what the light will do, and print it."""
    with refusing_bad_input():
        path = locate(scenario) if scenario else None
        is_new = not path or (path.suffix.lower() in (".yaml", ".yml") and not path.exists())
        draft = Draft.open(path) if path and not is_new else new_draft(path)
    open_window(draft)


def open_window(
    first: Scenario | Draft | None = None,
    seed: int | None = None,
    agents: tuple[str, ...] = (),
    source: Source | None = None,
) -> None:
    from skirmish.ui.window import NoDisplay, run

    try:
        run(first, seed, agents, source)
    except NoDisplay:
        fail(f"There is no display to open a window on.\nThese commands work without one: {WITHOUT_A_WINDOW}.")
