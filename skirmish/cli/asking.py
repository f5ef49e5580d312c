"""The `compare`, `sweep` and `balance` commands."""

from collections.abc import Sequence
from functools import partial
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
    GamesToSettle,
    Jobs,
    Minutes,
    Report,
    check_writable,
    open_lab,
    pair,
    settings_from,
)
from skirmish.cli.trekking import tell_sweep
from skirmish.expedition.files.reader import is_expedition, load_expedition
from skirmish.files.disk.saving import write_whole
from skirmish.files.editing.drafts import Draft
from skirmish.files.scenario.loading import locate
from skirmish.files.typed import words
from skirmish.files.typed.mistakes import printable
from skirmish.playtest.balancing import GAMES, MOST_EDITS, WITHIN, Balancer
from skirmish.playtest.questions import (
    Variant,
    check_comparable,
    finding,
    findings_of_a_comparison,
    findings_of_a_sweep,
    play_variants,
    second_opinion,
)
from skirmish.playtest.settling import MINUTES
from skirmish.playtest.statistics import Estimate
from skirmish.playtest.treks import sweep_treks, with_changes
from skirmish.sweeping import values_listed, versions_of

BAR = 30


def compare(
    scenario: OneScenario,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help=f"{SCENARIO_HELP} Or use --set.")] = None,
    changes: Changes = None,
    light: Annotated[str | None, typer.Option(help="For both of them.")] = None,
    games: GamesToSettle = None,
    minutes: Minutes = MINUTES,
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
    with open_lab(jobs, cluster, games and batches * games) as lab:
        if not other and not changes:
            fail("Give a second scenario, or a change with --set KEY=VALUE. For lights, use 'sweep SCENARIO light'.")
        before = api.scenario_from(scenario, light)
        after = api.scenario_from(other or scenario, light, settings_from(changes))
        check_comparable([before, after])
        differences = list(changes or ())
        if other:
            differences.insert(0, other)
        scenarios = {"as it is": before, printable(", ".join(differences)): after}
        check_agents(pair(recheck or agents, before), len(after.players))
        if recheck and pair(recheck, before) == pair(agents, before):
            fail("--recheck needs another agent; this one would play the very same games.")
        variants = play_variants(lab, scenarios, pair(agents, before), games, seed, minutes)
        findings = findings_of_a_comparison(variants)
        if recheck and not lab.stopped:
            again = play_variants(lab, scenarios, pair(recheck, before), games, seed, minutes)
            findings += [
                f"Under {recheck}: {finding(again)}",
                second_opinion(variants[1].change, again[1].change, recheck),
            ]
    _tell(before.name, findings, variants, report, as_json, lab.stopped)


def sweep(
    scenario: OneScenario,
    key: Annotated[
        str,
        typer.Argument(
            metavar="KEY",
            help="A setting, 'light', a number in the file such as 'ghoul.move', or an expedition's store.",
        ),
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
    """Play a scenario over a range of values of a setting, of the light, or of any number in its file."""
    check_writable(report, ".html", ".htm")
    if is_expedition(scenario):
        if light or not values:
            fail("For an expedition, give a store or a setting and its values, as 'torches 0,6,12', and no --light.")
        with refusing_bad_input():
            plan = with_changes(load_expedition(scenario), settings_from(changes))
            plans = {printable(f"{key}={value}"): with_changes(plan, {key: value}) for value in values_listed(values)}
        with open_lab(jobs, cluster, games * len(plans)) as lab:
            swept = sweep_treks(lab, plans, pair(agents), games, seed)
        tell_sweep(swept, report, as_json)
    if light and words.word(key) == "light":
        fail("Give the levels after 'light', as in 'light dusk,moonlit', and leave out --light.")
    with refusing_bad_input():
        changed = partial(api.scenario_from, light=light, settings=settings_from(changes))
        base = changed(scenario)
        scenarios = versions_of(Draft.open(locate(scenario)), key, values, changed)
    with open_lab(jobs, cluster, games * len(scenarios)) as lab:
        variants = play_variants(lab, scenarios, pair(agents, base), games, seed)
    _tell(base.name, findings_of_a_sweep(variants), variants, report, as_json, lab.stopped)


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
            ["", "Games", f"{variants[0].tally.first_name} scored", f"{'0':<14}50%{'100':>13}", "Change"],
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
        raise typer.BadParameter("give it in per cent, from 1 to 99")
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
