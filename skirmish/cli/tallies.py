"""A playtest's result, in the terminal."""

from skirmish.cli.common import say, say_table
from skirmish.engine.wording import counted
from skirmish.playtest import reasons, verdict
from skirmish.playtest.coverage import rules_of
from skirmish.playtest.endings import endings_of
from skirmish.playtest.tally import Tally

MOST_COLUMNS = 6  # of rounds


def say_tally(tally: Tally) -> None:
    """What is amiss comes first, then the verdict, and then the figures behind it."""
    games = tally.finished or 1
    say(f"{tally.scenario.name}: {counted(tally.games, 'game')} in {tally.seconds:.1f} seconds")
    for warning in verdict.warnings(tally):
        say(warning, "yellow")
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
        f"{count / games:.0%} {'drawn' if winner is None else 'to ' + tally.rivals[winner]} {how}"
        for winner, how, count in endings_of(tally)
    )
    say(f"Endings: {'; '.join(endings)}.")
    _say_why(tally)
    models = ((model.name, tally.model(model.id)) for model in tally.scenario.recruits.values())
    say_table(
        ["Model", "Survives", "Wounds taken", "Dealt", "Time lit"],
        [(name, f"{m.survived:.0%}", f"{m.taken:.2f}", f"{m.dealt:.2f}", f"{m.lit:.0%}") for name, m in models],
    )
    say_table(
        ["Rule", "Came up, in a game", "Changed a result"],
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
    say(f"Never came up: {', '.join(rule for rule in rules_of(tally.scenario) if not tally.fired[rule]) or 'none'}.")


def _say_why(tally: Tally) -> None:
    climbs = tally.workings.climbs(tally.scenario, tally.finished)
    last = len(climbs[0].by_round) - 1
    rounds = sorted({max(1, round(last * column / MOST_COLUMNS)) for column in range(1, MOST_COLUMNS + 1)})
    say_table(
        ["Progress by the end of round", *map(str, rounds)],
        [
            (f"{tally.scenario.sides[each.side].name}: {each.aim}", *(each.figure(number) for number in rounds))
            for each in climbs
        ],
    )
    for sentence in (*reasons.plans(tally), *reasons.losses(tally), *reasons.turnings(tally)):
        say(sentence)
