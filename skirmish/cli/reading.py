"""Commands that read a scenario and print something about it."""

from dataclasses import asdict
from fractions import Fraction
from typing import Annotated

import typer

from skirmish import api
from skirmish.cli.common import (
    AsJson,
    LightLevel,
    ManyScenarios,
    OneScenario,
    Seed,
    Styled,
    each_loaded,
    each_scenario,
    refusing_bad_input,
    say,
    say_json,
    say_table,
)
from skirmish.engine.scenario import Scenario
from skirmish.expedition.files.reader import is_expedition, load_expedition
from skirmish.files.bundled import EXPEDITIONS, SCENARIOS
from skirmish.files.scenario.loading import load
from skirmish.files.typed.mistakes import printable
from skirmish.rules.aftermath import TRIALS
from skirmish.rules.doubts import doubts_about
from skirmish.rules.inspection import Sighting
from skirmish.rules.rulebook import EVERY_MODULE

STYLES = {"bright": "bold yellow", "dim": "yellow", "dark": "blue", "clear": "green", "save": "yellow"}


def list_scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    rows: list[dict[str, str]] = []
    for name, path in SCENARIOS.items():
        scenario = api.scenario_from(path)
        light = "roll" if scenario.light is None else scenario.light.word
        models = " v ".join(str(len(side.models)) for side in scenario.sides)
        rows.append({"id": name, "name": scenario.name, "light": light, "models": models})
    if as_json:
        say_json(rows)
    else:
        say_table(["Scenario", "Name", "Light", "Models"], [row.values() for row in rows])
        plans = {name: load_expedition(path) for name, path in EXPEDITIONS.items()}
        say_table(["Expedition", "Name", "Travel"], [(name, plan.name, plan.travel) for name, plan in plans.items()])
        say(f"To write your own, copy one from {SCENARIOS['lane'].parent}")


def check(scenarios: ManyScenarios) -> None:
    """Find every mistake in scenario and expedition files, and any goal that cannot be met."""
    has_faults = False
    for name, found in each_loaded(
        scenarios, lambda name: load_expedition(name) if is_expedition(name) else load(name)
    ):
        doubts = doubts_about(found) if isinstance(found, Scenario) else []
        is_faulty = any(doubt.is_a_fault for doubt in doubts)
        has_faults |= is_faulty
        line = f"{printable(name)}: {'a goal cannot be met' if is_faulty else 'no mistakes'} in {found.name}"
        if isinstance(found, Scenario) and found.sides:
            line += f" ({', '.join(f'{side.name} {side.bp} BP' for side in found.sides)})"
        say(line)
        for doubt in doubts:
            say(f"  {doubt.words}", "red" if doubt.is_a_fault else "yellow")
    raise typer.Exit(int(has_faults))


def schema() -> None:
    """Print the scenario format as a JSON Schema, for a text editor."""
    from skirmish.files.scenario.json_schema import json_schema  # no other command needs it

    say_json(json_schema())


def settings(as_json: AsJson = False) -> None:
    """List every number and reading that a scenario can change."""
    found = [(module.name, setting) for module in EVERY_MODULE for setting in module.settings]
    if as_json:
        say_json([asdict(setting) | {"module": module} for module, setting in found])
        return
    rows = [
        (
            setting.name,
            f"{setting.default:g}" if isinstance(setting.default, float) else str(setting.default).lower(),
            f"{setting.meaning}: {' or '.join(setting.choices)}" if setting.choices else setting.meaning,
            "ours" if setting.ours else "source",
            module,
        )
        for module, setting in found
    ]
    say_table(["Setting", "Default", "Meaning", "From", "Module"], rows)


def inspect(scenarios: ManyScenarios, as_json: AsJson = False, light: LightLevel = None, seed: Seed = 0) -> None:
    """Show who is lit, who sees whom, and why."""
    for _, scenario in each_scenario(scenarios, light):
        found = api.inspect(scenario, seed=seed)
        if as_json:
            say_json(found.as_json())
            continue
        say(f"{scenario.name}: {found.light}", "bold")
        lit = [(name, Styled(each.light, STYLES[each.light]), each.why) for name, each in found.models.items()]
        say_table(["Model", "Light", "Why"], lit)
        sight = [(*pair, *_cells(each)) for pair, each in found.sight.items()]
        say_table(["From", "To", "Inches", "Sight", "Cover", "Why"], sight)


def _cells(sight: Sighting) -> tuple[str | Styled, ...]:
    result = Styled(f"{sight.save}+ save" if sight.save else sight.result, STYLES.get(sight.result, "dim"))
    return f"{sight.distance:5.2f}", result, f"{sight.cover}+" if sight.cover else "", sight.why


def odds(
    scenario: OneScenario,
    shooter: str,
    target: str,
    as_json: AsJson = False,
    weapon: Annotated[str | None, typer.Option(help="By default, the one likeliest to wound.")] = None,
    light: LightLevel = None,
    seed: Seed = 0,
) -> None:
    """Work out the odds of one Shoot action."""
    with refusing_bad_input():
        found = api.odds(scenario, shooter, target, weapon=weapon, light=light, seed=seed)
    if as_json:
        say_json({"shooter": shooter, "target": target} | asdict(found))
        return
    if found.refused:
        say(f"No shot. {found.refused}")
    else:
        shots = "1 shot" if found.shots == 1 else f"{found.shots} shots"
        say(f"{shooter} shoots at {target}: {found.weapon}, {shots}", "bold")
        steps = [(step.rule, f"{step.need}+", _percent(step.passes), step.why) for step in found.steps]
        say_table(["Step", "Needs", "A shot gets past", "Why"], steps)
    say(f"At least one unsaved wound: {_percent(found.wound)}", "bold")
    say(f"Knocked down, or under grit crippled or dying: {_percent(found.felled, found.exact)}")
    say(f"Removed from the game: {_percent(found.removed, found.exact)}")
    if not found.exact:
        say(f"The last two count what follows a wound, such as an ability or lost Sanity, from {TRIALS:,} trial shots.")


def _percent(chance: Fraction, is_exact: bool = True) -> str:
    return f"{chance} ({float(chance):.1%})" if is_exact else f"about {float(chance):.0%}"
