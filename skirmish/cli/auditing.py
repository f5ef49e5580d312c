"""The `audit` command."""

from functools import partial
from typing import Annotated

import typer

from skirmish import api
from skirmish.__main__ import INTERRUPTED
from skirmish.cli.common import AsJson, Blind, LightLevel, OneScenario, Seed, say, say_json, say_table, writing
from skirmish.cli.lab_options import Changes, Cluster, Jobs, Report, check_writable, open_lab, settings_from
from skirmish.files.disk.saving import write_whole
from skirmish.playtest import audit_words, verdict
from skirmish.playtest.auditing import GAMES, Audit
from skirmish.playtest.replaying import Replay, Source, replay_command


def audit(
    scenario: OneScenario,
    games: Annotated[
        int, typer.Option(min=2, max=100_000, help="To confirm each finding. In all it plays 15 to 20 times as many.")
    ] = GAMES,
    seed: Seed = 0,
    jobs: Jobs = None,
    light: LightLevel = None,
    changes: Changes = None,
    blind: Blind = False,
    report: Report = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Try to break a scenario, and find out how much the dark matters in it."""
    check_writable(report, ".html", ".htm")
    with open_lab(jobs, cluster, None) as lab:
        source = Source(scenario, api.scenario_from(scenario))
        table = api.scenario_from(source.scenario, light, settings_from(changes), blind)
        found = Audit.of(table, games).run(lab, seed)
    replay = partial(replay_command, source, table, found.playtest.agents)
    if report:
        from skirmish.playtest.report import audit_page  # it imports pygame

        with writing(report):
            write_whole(report, audit_page(found, replay).encode())
    if as_json:
        say_json(audit_words.as_json(found, replay))
    else:
        _say_audit(found, replay)
    raise typer.Exit(INTERRUPTED if lab.stopped else int(bool(found.errors)))


def _say_audit(found: Audit, replay: Replay) -> None:
    scenario = found.playtest.scenario
    say(f"{scenario.name}: {found.games:,} games" + ("" if found.is_complete else ", stopped early"))
    for warning in verdict.warnings(found.playtest):
        say(warning, "yellow")
    say(audit_words.headline(found), "bold")
    for best in found.best_plans:
        say(audit_words.plan_words(found, best), "red" if best.breaks_it else "")
        if best.seed is not None:
            say(f"  Watch it: {replay(best.seed, best.plans)}")
    say(f"The table was also played with every side playing as usual. {verdict.fairness(found.playtest)}")
    for remark in verdict.remarks(found.playtest):
        say(remark)
    if found.costs:
        say_table(
            ["What it costs", "Side", "Loss of score"],
            [
                (
                    audit_words.SHORTCOMINGS[each.shortcoming],
                    scenario.sides[each.side].name,
                    audit_words.cost_words(each),
                )
                for each in found.costs
            ],
        )
    for lesson in audit_words.lessons(found):
        say(lesson, "bold")
    if found.errors:
        say(f"{found.errors:,} games failed with an error, and count for nobody.", "red")
