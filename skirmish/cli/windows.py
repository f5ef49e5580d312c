"""Commands that draw. They import pygame only when they run."""

import os
from pathlib import Path
from typing import Annotated

import typer

from skirmish import api
from skirmish.cli.common import Blind, LightLevel, OneScenario, Seed, fail, refusing_bad_input, say
from skirmish.engine.scenario import Scenario
from skirmish.files.mistakes import printable
from skirmish.rules.rulebook import set_up

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

WITHOUT_A_WINDOW = "list, check, settings, inspect, odds, render, playtest"


def render(
    scenario: OneScenario,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .png file. By default, a new one named after the scenario.")
    ] = None,
    light: LightLevel = None,
    seed: Seed = 0,
    width: Annotated[int, typer.Option(min=320, max=7680, help="Of the picture's longer side, in pixels.")] = 1920,
) -> None:
    """Draw the table and its light as a picture."""
    with refusing_bad_input():
        game = set_up(api.scenario_from(scenario, light), seed)
    if output is None:
        output = Path(Path(scenario).stem + ".png")
        if output.exists():
            fail(f"{output} already exists. Name it with -o to replace it.")
    if output.suffix.lower() != ".png":
        fail(f"{output}: the picture's name must end in .png")
    from skirmish.render.picture import png

    picture = png(game, width)
    try:
        output.write_bytes(picture)
    except OSError as error:
        fail(f"{output}: cannot be written: {error.strerror}")
    say(f"Wrote {printable(str(output))}")


def play(
    scenario: OneScenario,
    light: LightLevel = None,
    seed: Annotated[int | None, typer.Option(help="Decides the dice. By default, a new one.")] = None,
    blind: Blind = False,
) -> None:
    """Open the window at a scenario."""
    with refusing_bad_input():
        chosen = api.scenario_from(scenario, light, blind=blind)
    if reason := chosen.unplayable:
        fail(f"{scenario}: {reason}")
    open_window(chosen, seed)


def open_window(scenario: Scenario | None = None, seed: int | None = None) -> None:
    from skirmish.ui.window import NoDisplay, run

    try:
        run(scenario, seed)
    except NoDisplay:
        fail(f"There is no display to open a window on.\nThese commands work without one: {WITHOUT_A_WINDOW}.")
