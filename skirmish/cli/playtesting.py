"""The `playtest` command."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer

from skirmish import api
from skirmish.__main__ import INTERRUPTED
from skirmish.cli.common import AsJson, Blind, LightLevel, OneScenario, Seed, fail, say, say_json, writing
from skirmish.cli.lab_options import (
    Agents,
    Changes,
    Cluster,
    GamesToSettle,
    Jobs,
    Minutes,
    Report,
    check_writable,
    open_lab,
    pair,
    settings_from,
)
from skirmish.cli.tallies import say_tally
from skirmish.cli.trekking import tell_treks
from skirmish.expedition.files.reader import is_expedition, load_expedition
from skirmish.files.disk.saving import write_whole
from skirmish.playtest import verdict
from skirmish.playtest.advice import advice
from skirmish.playtest.replaying import Source, replay_command
from skirmish.playtest.rows import Rows
from skirmish.playtest.settling import MINUTES, settle_fairness
from skirmish.playtest.tally import Tally
from skirmish.playtest.treks import TrekTally, play_treks, with_changes

RUNS = 100  # of an expedition


def playtest(
    scenario: OneScenario,
    games: GamesToSettle = None,
    minutes: Minutes = MINUTES,
    seed: Seed = 0,
    jobs: Jobs = None,
    agents: Agents = "tactician",
    light: LightLevel = None,
    changes: Changes = None,
    blind: Blind = False,
    report: Report = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write a row for each game.")] = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between computer players: is it fair, and which rules matter? It takes an expedition too."""
    check_writable(report, ".html", ".htm")
    check_writable(csv, ".csv")
    if is_expedition(scenario):
        if light or blind or csv:
            fail("--light, --blind and --csv are for scenarios, and this is an expedition.")
        games = games or RUNS
        with open_lab(jobs, cluster, games) as lab:
            plan = with_changes(load_expedition(scenario), settings_from(changes))
            treks = play_treks(lab, TrekTally(plan, pair(agents), games), seed)
        tell_treks(treks, report, as_json)
    with open_lab(jobs, cluster, games) as lab, TemporaryFile("w+", encoding="utf-8", newline="") as rows:
        source = Source(scenario, api.scenario_from(scenario))
        table = api.scenario_from(source.scenario, light, settings_from(changes), blind)
        tally = Tally(table, pair(agents, table), games or 0)
        note = Rows(rows, table).add if csv else id
        if games:
            lab.run(tally, seed, note)
        else:
            settle_fairness(lab, tally, seed, minutes, note)
        if csv:
            with writing(csv):
                rows.seek(0)
                write_whole(csv, rows.read().encode("utf-8-sig"))  # Excel needs the mark to read accents
    replay = partial(replay_command, source, table, tally.agents)
    if report:
        from skirmish.playtest.report import playtest_page  # it imports pygame

        with writing(report):
            write_whole(report, playtest_page(tally, replay).encode())
    if as_json:
        expected = [{"words": words, "fails": fails} for words, fails in verdict.expectations(tally)]
        said: dict[str, object] = {"verdict": verdict.fairness(tally), "finding": verdict.finding_of(tally).value}
        said |= {"warnings": verdict.warnings(tally), "advice": advice(tally), "expectations": expected}
        say_json(tally.as_json() | said | {"stopped": lab.stopped})
    else:
        say_tally(tally)
        if source.scenario.expect and not any(verdict.expectations(tally)):
            say("The scenario's expectation was not checked: it is for the game as written, between like agents.")
        for name, game in tally.notable().items():
            say(f"{verdict.NOTABLE[name]}: {replay(game.seed, game.plans)}")
        for failed, error in tally.failures.items():
            say(f"A game failed with {error}: {replay(failed, tally.failed_plans[failed])}", "red")
        for sentence in advice(tally):
            say(sentence, "bold")
    if lab.stopped:
        raise typer.Exit(INTERRUPTED)
    raise typer.Exit(1 if tally.errors or any(fails for _, fails in verdict.expectations(tally)) else 0)
