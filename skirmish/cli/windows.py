"""Commands that open the window. They import pygame only when they run."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skirmish import api
from skirmish.ai.agents import AGENTS, check_agents
from skirmish.cli.common import SCENARIO_HELP, Blind, LightLevel, OneScenario, fail, refusing_bad_input, say
from skirmish.cli.lab_options import Changes, pair, settings_from
from skirmish.cli.sharing import share
from skirmish.expedition.files.reader import load_expedition
from skirmish.expedition.files.saves import SUFFIX, take_up
from skirmish.files.bundled import SCENARIOS
from skirmish.files.disk.autosave import Autosave
from skirmish.files.editing.drafts import Draft, new_draft
from skirmish.files.records.reading import read_record
from skirmish.files.scenario.loading import locate
from skirmish.files.typed.words import choose
from skirmish.playtest.replaying import Source
from skirmish.playtest.sitting import plans_called

if TYPE_CHECKING:
    from skirmish.ui.app import App, Scene

WITHOUT_A_WINDOW = (
    "list, check, settings, schema, inspect, odds, render, replay -o, import, playtest, audit, compare, sweep, balance"
)


def play(
    scenario: OneScenario,
    light: LightLevel = None,
    seed: Annotated[int | None, typer.Option(help="Decides the dice. By default, a new one.")] = None,
    blind: Blind = False,
    changes: Changes = None,
    agents: Annotated[
        str | None,
        typer.Option(
            metavar="A,B", help="Watch these agents play it: one for each side with a player, or one for all."
        ),
    ] = None,
    plans: Annotated[
        str | None, typer.Option(metavar="A,B", help="With --agents: each side's plan, as the lab gives it.")
    ] = None,
    referee: Annotated[bool, typer.Option("--referee", help="Keep up with real miniatures and real dice.")] = False,
) -> None:
    """Open the window at a scenario."""
    with refusing_bad_input():
        source = Source(scenario, api.scenario_from(scenario))
        chosen = api.scenario_from(source.scenario, light, settings_from(changes), blind)
    if referee and (agents or blind):
        fail("--referee is for people at a real table, so it goes with neither --agents nor --blind.")
    if plans and not agents:
        fail("--plans is for computer players, so it needs --agents too.")
    if reason := chosen.unplayable:
        fail(f"{scenario}: {reason}")
    named = pair(agents or "tactician")
    if "," not in (agents or ""):
        named = named[:1] * len(chosen.players)
    with refusing_bad_input():
        check_agents(named, len(chosen.players))
        game_plans = plans_called(chosen, plans.split(",")) if plans else ()

    def first(app: "App") -> "Scene":
        from skirmish.ui.setup import Setup

        setup = Setup(app, chosen, seed, source=source)
        if agents:
            setup.players = [choose("agent", name, {each: each for each in AGENTS}) for name in named]
            setup.plans = game_plans
        if agents or referee:
            setup.begin(referee)
        return setup

    open_window(first)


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

    def first(app: "App") -> "Scene":
        from skirmish.ui.edit.scene import Editor, offer_restoring

        editor = Editor(app, draft)
        offer_restoring(app, editor.dialogs)
        return editor

    open_window(first)


def demo(
    scenarios: Annotated[
        list[str] | None, typer.Argument(metavar="[SCENARIO]...", help="By default, all the bundled ones.")
    ] = None,
    kiosk: Annotated[
        bool, typer.Option("--kiosk", help="Nobody can quit or reach files. Ctrl+Alt+Shift+Q ends it.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="Of the first game. By default, a new one.")] = None,
) -> None:
    """Let the games play themselves, full screen, until someone takes a side."""
    with refusing_bad_input():
        tables = {name: api.scenario_from(name) for name in scenarios or map(str, SCENARIOS.values())}
    for name, table in tables.items():
        if table.unplayable:
            fail(f"{name}: {table.unplayable}")
    if kiosk:
        say("Ctrl+Alt+Shift+Q ends the demo.")

    def first(app: "App") -> "Scene":
        from skirmish.ui.club.demo import Demo

        return Demo(app, list(tables.values()), seed)

    open_window(first, kiosk)


def expedition(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="An expedition's file or bundled name, or a saved one.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Decides the dice. By default, a new one.")] = None,
) -> None:
    """Lead a party through days of road and a string of battles."""
    with refusing_bad_input():
        autosave = Autosave.as_it_is(Path(file)) if file and file.lower().endswith(SUFFIX) else None
        saved = take_up(autosave.path) if autosave else None
        plan = load_expedition(file) if file and not saved else None

    def first(app: "App") -> "Scene":
        from skirmish.ui.expedition.choosing import Choosing
        from skirmish.ui.expedition.scene import Expedition

        if saved and autosave:
            return Expedition(app, saved, autosave)
        return Expedition.begun(app, plan, seed) if plan else Choosing(app)

    open_window(first)


def heroes() -> None:
    """Build heroes, and level them up."""
    from skirmish.ui.heroes.scene import Heroes

    open_window(Heroes)


def tutorial() -> None:
    """Learn the game in five minutes, by playing it."""
    from skirmish.ui.club.tutorial import Tutorial

    open_window(Tutorial)


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record, from Documents/Skirmish/Games.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a .gif, a .webp or an .html report, with no window.")
    ] = None,
    rounds: Annotated[str | None, typer.Option(metavar="N or N-M", help="Write only these rounds.")] = None,
    width: Annotated[int, typer.Option(min=320, max=1920, help="Of an animation, in pixels.")] = 800,
) -> None:
    """Watch a recorded game, or write it as an animation or a report."""
    with refusing_bad_input():
        record = read_record(file)
    if output:
        share(record, output, rounds, width)
        return
    if rounds:
        fail("--rounds goes with -o.")
    from skirmish.ui.club.replay import Replay

    open_window(lambda app: Replay(app, record))


def open_window(first: Callable[["App"], "Scene"] | None = None, kiosk: bool = False) -> None:
    """At the scene that `first` makes, or at the menu. With no display, the command fails."""
    from skirmish.ui.menu import Menu
    from skirmish.ui.window import NoDisplay, run

    try:
        run(first or Menu, kiosk)
    except NoDisplay:
        fail(f"There is no display to open a window on.\nThese commands work without one: {WITHOUT_A_WINDOW}.")
