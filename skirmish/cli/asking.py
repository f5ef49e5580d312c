"""The `compare`, `sweep` and `balance` commands."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from skirmish import api
from skirmish.__main__ import INTERRUPTED
from skirmish.ai.agents import check_agents
from skirmish.cli.common import (
    SCENARIO_HELP,
    AsJson,
    LightLevel,
    OneScenario,
    Seed,
    fail,
    refusing_bad_input,
    say,
    say_json,
    say_table,
    writing,
)
from skirmish.cli.lab_options import (
    Agents,
    Changes,
    Cluster,
    Games,
    Jobs,
    Report,
    check_writable,
    open_lab,
    pair,
    settings_from,
)
from skirmish.cli.trekking import tell_sweep
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.expedition.files.reader import is_expedition, load_expedition
from skirmish.files.disk.saving import write_whole
from skirmish.files.editing.drafts import Draft
from skirmish.files.scenario.loading import locate, setting_called
from skirmish.files.typed import numbers, words
from skirmish.files.typed.mistakes import printable
from skirmish.playtest.balancing import GAMES, MOST_EDITS, WITHIN, Balancer
from skirmish.playtest.questions import Variant, finding, play_variants, second_opinion, trend, untried
from skirmish.playtest.statistics import Estimate
from skirmish.playtest.treks import sweep_treks, with_changes

BAR = 30
MOST_VALUES = 40


def compare(
    scenario: OneScenario,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help=f"{SCENARIO_HELP} Or use --set.")] = None,
    changes: Changes = None,
    light: Annotated[str | None, typer.Option(help="For both of them.")] = None,
    games: Games = 200,
    seed: Seed = 0,
    jobs: Jobs = None,
    agents: Agents = "tactician",
    recheck: Annotated[
        str | None, typer.Option(metavar="AGENT", help="Ask again with this agent on both sides.")
    ] = None,
    report: Report = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Does a change matter? Play two variants on the same dice."""
    check_writable(report, ".html", ".htm")
    batches = 4 if recheck else 2
    with open_lab(jobs, cluster, batches * games) as lab:
        if not other and not changes:
            fail("Give a second scenario, or a change with --set KEY=VALUE.")
        before = api.scenario_from(scenario, light)
        after = api.scenario_from(other or scenario, light, settings_from(changes))
        if [side.name for side in before.sides] == [side.name for side in after.sides[::-1]]:
            fail("The two files list their sides in a different order, so their scores cannot be compared.")
        differences = list(changes or ())
        if other:
            differences.insert(0, other)
        scenarios = {"as it is": before, printable(", ".join(differences)): after}
        check_agents(pair(recheck or agents, before), len(after.players))
        if recheck and pair(recheck, before) == pair(agents, before):
            fail("--recheck needs another agent; this one would play the very same games.")
        variants = play_variants(lab, scenarios, pair(agents, before), games, seed)
        findings = [finding(variants), *untried(variants)]
        if recheck and not lab.stopped:
            again = play_variants(lab, scenarios, pair(recheck, before), games, seed)
            findings += [
                f"Under {recheck}: {finding(again)}",
                second_opinion(variants[1].change, again[1].change, recheck),
            ]
    _tell(before.name, findings, variants, report, as_json, lab.stopped)


def sweep(
    scenario: OneScenario,
    key: Annotated[
        str, typer.Argument(metavar="KEY", help="A setting, or 'light'; for an expedition, a store such as 'supply'.")
    ],
    values: Annotated[
        str | None,
        typer.Argument(
            metavar="[VALUES]", help="As 3,4,6 or 2..8 or 2..8:2. For the light or a reading, all by default."
        ),
    ] = None,
    changes: Changes = None,
    light: LightLevel = None,
    games: Games = 100,
    seed: Seed = 0,
    jobs: Jobs = None,
    agents: Agents = "tactician",
    report: Report = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Play a scenario over a range of values of one setting, or of the light."""
    check_writable(report, ".html", ".htm")
    if is_expedition(scenario):
        if light or not values:
            fail("For an expedition, give a store or a setting and its values, as 'torches 0,6,12', and no --light.")
        with refusing_bad_input():
            plan = with_changes(load_expedition(scenario), settings_from(changes))
            plans = {printable(f"{key}={value}"): with_changes(plan, {key: value}) for value in _listed(values)}
        with open_lab(jobs, cluster, games * len(plans)) as lab:
            swept = sweep_treks(lab, plans, pair(agents), games, seed)
        tell_sweep(swept, report, as_json)
    if light and words.word(key) == "light":
        fail("Give the levels after 'light', as in 'light dusk,moonlit', and leave out --light.")
    with refusing_bad_input():
        base = api.scenario_from(scenario, light, settings_from(changes))
        scenarios = {printable(f"{key}={value}"): _varied(base, key, value) for value in _values(key, values)}
    with open_lab(jobs, cluster, games * len(scenarios)) as lab:
        variants = play_variants(lab, scenarios, pair(agents, base), games, seed)
    _tell(base.name, [trend([(each.name, each.change) for each in variants])], variants, report, as_json, lab.stopped)


def _varied(base: Scenario, key: str, value: str) -> Scenario:
    if words.word(key) == "light":
        return api.scenario_from(base, value)
    return api.scenario_from(base, settings={key: value})


def _values(key: str, typed: str | None) -> list[str]:
    setting = None if words.word(key) == "light" else setting_called(key)
    if not typed:
        if setting and not (setting.choices or isinstance(setting.default, bool)):
            raise ValueError(f"give values for {setting.name}, as 3,4,6 or 2..8 or 2..8:2")
        return list(setting.choices or ("true", "false")) if setting else [level.word for level in Level]
    return _listed(typed)


def _range(parts: list[str]) -> tuple[float, float, float, str]:
    """Its first value, last value and step, in the one unit that any of them names."""
    units = {re.sub(r"^[-+\d.\s]*", "", part).strip() for part in parts} - {""}
    if len(units) > 1:
        raise ValueError("write a range in one unit, as 10..30cm or 10..30:5cm")
    unit = "".join(units)
    first, last, step, *_ = (numbers.plain(part.strip().removesuffix(unit)) for part in (*parts, "1"))
    return first, last, step, unit


def _listed(typed: str) -> list[str]:
    listed = [str(each) for each in numbers.with_one_unit([each.strip() for each in typed.split(",")])]
    if span := re.fullmatch(r"(.+?)\.\.(.+?)(?::(.+))?", typed):
        first, last, step, unit = _range([each for each in span.groups() if each])
        count = int(min((last - first) / step + 1e-9, MOST_VALUES)) + 1 if step > 0 and 0 <= last - first < 1e6 else 0
        listed = [f"{first + n * step:g}{unit}" for n in range(count)]
    if not 2 <= len(set(listed)) <= MOST_VALUES:
        raise ValueError(
            f"a sweep needs from 2 to {MOST_VALUES} different values: a list as 3,4,6, or a rising range as 2..8"
        )
    return listed


def _tell(
    title: str, findings: list[str], variants: Sequence[Variant], report: Path | None, as_json: bool, stopped: bool
) -> None:
    if stopped:
        findings.append("Stopped early.")
    findings += [
        f"{each.tally.errors} games of {each.name} failed with an error." for each in variants if each.tally.errors
    ]
    if report:
        from skirmish.playtest.report import variants_page  # it imports pygame

        with writing(report):
            write_whole(report, variants_page(title, findings, variants).encode())
    if as_json:
        rows = [
            {"name": name, "change": change._asdict() | {"clear": change.is_clear}} | tally.as_json()
            for name, tally, change, *_ in variants
        ]
        rows[0]["change"] = None
        say_json({"findings": findings, "variants": rows})
    else:
        say_table(
            ["", "Games", f"{variants[0].tally.first_name} scores", f"{'0':<14}50%{'100':>13}", "Change"],
            [
                (name, str(tally.finished), str(tally.score()), _bar(tally.score()), change.points if n else "")
                for n, (name, tally, change, *_) in enumerate(variants)
            ],
        )
        for line in findings:
            say(line, "bold")
    raise typer.Exit(INTERRUPTED if stopped else int(any(each.tally.errors for each in variants)))


def _bar(score: Estimate) -> str:
    value, low, high = (min(BAR - 1, int(each * BAR)) for each in score)
    cells = ["-" if low <= n <= high else "." for n in range(BAR)]
    cells[value] = "O"
    return "".join(cells)


def _percent(typed: str) -> float:
    if not 1 <= (percent := float(str(typed).removesuffix("%"))) <= 99:
        raise typer.BadParameter("it must be from 1 to 99")
    return percent


def balance(
    scenario: OneScenario,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new .yaml file. By default, NAME-balanced.yaml.")
    ] = None,
    target: Annotated[
        float | None,
        typer.Option(
            parser=_percent, metavar="N", help="The first side's score, in percent. By default, an even share."
        ),
    ] = None,
    within: Annotated[float, typer.Option(min=1, max=50, help="How many points off will do.")] = WITHIN,
    most_edits: Annotated[int, typer.Option(min=1, max=10, help="How many changes it may make.")] = MOST_EDITS,
    games: Annotated[
        int, typer.Option(min=10, max=100_000, help="To judge each result. The search takes more.")
    ] = GAMES,
    seed: Seed = 0,
    jobs: Jobs = None,
    agents: Agents = "tactician",
    cluster: Cluster = None,
) -> None:
    """Find the least change that makes a scenario fair, and write it as a new file."""
    output = output or Path(f"{Path(scenario).stem}-balanced.yaml")
    check_writable(output, ".yaml", ".yml")
    if output.exists():
        fail(f"{output} already exists. Choose another name with -o.")
    with open_lab(jobs, cluster, None) as lab:
        table = api.scenario_from(scenario)
        share = target / 100 if target else 1 / len(table.teams or [0])
        balancer = Balancer(lab, pair(agents, table), share, within / 100, games, seed, say)
        found = balancer.balance(Draft.open(locate(scenario)), most_edits)
    if not balancer.is_met(found):
        say("Stopped early." if lab.stopped else "The search did not reach the target.", "bold")
        say("Nothing was written.")
        raise typer.Exit(INTERRUPTED if lab.stopped else 1)
    if not found.edits:
        say("That is near enough already, so nothing was written.", "bold")
        return
    with writing(output):
        found.save(output)
    say(f"Wrote {printable(str(output))}: {'; '.join(edit.words for edit in found.edits)}.", "bold")
    score = found.tally.score()
    if score.high - score.low > 3 * within / 100:
        say("That was judged on few games, and may be luck. Check it with 'skirmish playtest', or use more --games.")
