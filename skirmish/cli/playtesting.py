"""The `playtest` command."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer

from skirmish import api
from skirmish.__main__ import INTERRUPTED
from skirmish.cli.common import AsJson, Blind, LightLevel, OneScenario, Seed, fail, say, say_json, say_table, writing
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
from skirmish.cli.trekking import tell_treks
from skirmish.expedition.files.reader import is_expedition, load_expedition
from skirmish.files.disk.saving import write_whole
from skirmish.playtest import verdict
from skirmish.playtest.coverage import rules_of
from skirmish.playtest.replaying import Source, replay_command
from skirmish.playtest.rows import Rows
from skirmish.playtest.tally import Tally
from skirmish.playtest.treks import TrekTally, play_treks, with_changes
from skirmish.playtest.verdict import ENDINGS

NOTABLE = {"typical": "A typical game", "closest": "The closest", "upset": "The biggest upset"}


def playtest(
    scenario: OneScenario,
    games: Games = 100,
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
        with open_lab(jobs, cluster, games) as lab:
            plan = with_changes(load_expedition(scenario), settings_from(changes))
            treks = play_treks(lab, TrekTally(plan, pair(agents), games), seed)
        tell_treks(treks, report, as_json)
    with open_lab(jobs, cluster, games) as lab, TemporaryFile("w+", encoding="utf-8", newline="") as rows:
        source = Source(scenario, api.scenario_from(scenario))
        table = api.scenario_from(source.scenario, light, settings_from(changes), blind)
        tally = lab.run(Tally(table, pair(agents, table), games), seed, Rows(rows, table).add if csv else id)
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
        say_json(tally.as_json() | {"verdict": verdict.fairness(tally), "expectations": expected})
    else:
        _say_tally(tally)
        if source.scenario.expect and not any(verdict.expectations(tally)):
            say("The scenario's expectation was not checked: it is for the game as written, between like agents.")
        for name, game in tally.notable().items():
            say(f"{NOTABLE[name]}: {replay(game.seed)}")
        for failed, error in tally.failures.items():
            say(f"A game failed with {error}: {replay(failed)}", "red")
    if lab.stopped:
        raise typer.Exit(INTERRUPTED)
    raise typer.Exit(1 if tally.errors or any(fails for _, fails in verdict.expectations(tally)) else 0)


def _say_tally(tally: Tally) -> None:
    games = tally.finished or 1
    say(f"{tally.scenario.name}: {tally.games:,} games in {tally.seconds:.1f} seconds")
    say(verdict.fairness(tally), "bold")
    for words, fails in verdict.expectations(tally):
        say(words, "red" if fails else "")
    levels = [None, *tally.levels] if len(tally.levels) > 1 else [None]
    say_table(
        ["Light", "Games", *tally.rivals.values(), "Draws"],
        [
            (
                "all games" if level is None else level.words,
                str(tally.games_in(level)),
                *(str(tally.rate(side, level)) for side in (*tally.rivals, None)),
            )
            for level in levels
        ],
    )
    draw = "counts half" if len(tally.rivals) == 2 else "is shared"
    say(f"These are shares of games won. In a score, a draw {draw}. Brackets are 95% intervals.")
    for remark in verdict.remarks(tally):
        say(remark)
    if not tally.finished:
        return
    endings = (
        f"{count / games:.0%} {'drawn' if winner is None else 'to ' + tally.rivals[winner]} {ENDINGS[ending]}"
        for (winner, ending), count in tally.endings.most_common()
    )
    say(f"Endings: {'; '.join(endings)}.")
    models = ((model.name, tally.model(model.id)) for model in tally.scenario.recruits.values())
    say_table(
        ["Model", "Survives", "Wounds taken", "Dealt", "Time lit"],
        [(name, f"{m.survived:.0%}", f"{m.taken:.2f}", f"{m.dealt:.2f}", f"{m.lit:.0%}") for name, m in models],
    )
    say_table(
        ["Rule", "Fired, in a game", "Changed a result"],
        [
            (
                rule,
                f"{tally.fired[rule] / games:.2f} {fires}",
                f"{tally.changed[rule] / games:.2f} {changes}" if changes else "",
            )
            for rule, (fires, changes) in rules_of(tally.scenario).items()
            if tally.fired[rule]
        ],
    )
    say(f"Never fired: {', '.join(rule for rule in rules_of(tally.scenario) if not tally.fired[rule]) or 'none'}.")
