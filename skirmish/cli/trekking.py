"""What `playtest` and `sweep` do when they are given an expedition."""

from collections.abc import Sequence
from pathlib import Path

import typer

from skirmish.__main__ import INTERRUPTED
from skirmish.cli.common import say, say_json, say_table, writing
from skirmish.files.disk.saving import write_whole
from skirmish.playtest.questions import trend
from skirmish.playtest.statistics import Estimate
from skirmish.playtest.treks import ENDINGS, TrekTally


def tell_treks(tally: TrekTally, report: Path | None, as_json: bool) -> None:
    """Print how the runs went, write any report, and end the command."""
    _write(report, tally, tally.verdict, [])
    if as_json:
        say_json(tally.as_json())
    else:
        say(f"{tally.plan.name}: {tally.games:,} expeditions in {tally.seconds:.1f} seconds")
        say(tally.verdict, "bold")
        say_table(["Ending", "Share"], [(ending, str(tally.rate(ending))) for ending in ENDINGS])
        say(f"On average it takes {tally.mean(tally.days):.1f} days and {tally.mean(tally.battles):.1f} battles.")
        say_table(
            ["Lost to", "Pawns in each"], [(cause, f"{tally.mean(n):.2f}") for cause, n in tally.causes.most_common()]
        )
        pawns = tally.plan.band.recruits.values()
        say_table(["Pawn", "Comes home"], [(pawn.name, f"{1 - tally.mean(tally.lost[pawn.id]):.0%}") for pawn in pawns])
        stores = [
            (name, f"{tally.mean(n):.1f}", f"{tally.mean(tally.ran_out[name]):.0%}") for name, n in tally.used.items()
        ]
        say_table(["Store", "Used", "Ran out"], stores)
        for seed, error in tally.failures.items():
            say(f"The expedition with seed {seed} failed with {error}", "red")
    raise typer.Exit(INTERRUPTED if tally.games < tally.asked else int(bool(tally.errors)))


def tell_sweep(variants: Sequence[tuple[str, TrekTally, Estimate]], report: Path | None, as_json: bool) -> None:
    """Print the variants side by side, write any report, and end the command."""
    finding = trend([(name, change) for name, _, change in variants])
    errors = [f"{tally.errors} runs of {name} failed with an error." for name, tally, _ in variants if tally.errors]
    _write(report, variants[0][1], finding, variants)
    if as_json:
        rows = [
            {"name": name, "change": change._asdict() if n else None} | tally.as_json()
            for n, (name, tally, change) in enumerate(variants)
        ]
        say_json({"findings": [finding, *errors], "variants": rows})
    else:
        say_table(
            ["", "Runs", "Somebody comes home", "With the prize", "Pawns lost", "Mostly to", "Change in pawns home"],
            [(name, *_figures(tally), change.points if n else "") for n, (name, tally, change) in enumerate(variants)],
        )
        for line in (finding, *errors):
            say(line, "bold")
    stopped = any(tally.games < tally.asked for _, tally, _ in variants)
    raise typer.Exit(INTERRUPTED if stopped else int(bool(errors)))


def _figures(tally: TrekTally) -> list[str]:
    killer = "".join(cause for cause, _ in tally.causes.most_common(1))
    return [
        str(tally.finished),
        str(tally.comes_home),
        str(tally.rate(ENDINGS[0])),
        f"{tally.mean(tally.lost.total()):.1f}",
        killer,
    ]


def _write(report: Path | None, tally: TrekTally, verdict: str, variants: Sequence[object]) -> None:
    if report:
        from skirmish.render.pages import page  # it imports pygame

        with writing(report):
            html = page("treks.html", tally=tally, verdict=verdict, variants=variants, endings=ENDINGS)
            write_whole(report, html.encode())
