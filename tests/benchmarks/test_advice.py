"""Whether a playtest's advice helps, on made tables that lean. TABLES in the environment says how many to follow."""

import os
from functools import partial
from itertools import count, islice

import skirmish
from skirmish.files.invented.inventing import as_a_draft
from skirmish.playtest.advice import gap_is_wide, rounds_wanted
from skirmish.playtest.edits import Edit, edits_for, moving_the_start
from skirmish.playtest.troubles import Cure, first_cure
from skirmish.playtest.verdict import Finding, finding_of
from skirmish.rules.core.settings import ROUND_LIMIT

TABLES = int(os.environ.get("TABLES", 10))
GAMES = 30
FIRST_TABLE = 89_000


def put_back(limit, rounds, values):
    values.setdefault("settings", {})["round-limit"] = limit + rounds
    for way in (way for side in values["sides"] for way in side.get("victory", []) if "survive" in way):
        way["survive"] = int(way["survive"]) + rounds


def as_advised(tally, behind, ahead):
    """The first change that the advice names, or None if the table has no room for it."""
    cure, is_wide = first_cure(tally, behind), gap_is_wide(tally, behind)
    if cure is Cure.A_LONGER_TASK:
        inches = 8 if is_wide else 3
        moves = (moving_the_start(tally.scenario, side, by) for side, by in ((ahead, -inches), (behind, inches)))
        return next((edit for edits in moves for edit in edits), None)
    if cure is Cure.MORE_TIME:
        more = rounds_wanted(tally, behind)
        return Edit(f"give it {more} more rounds", 0, partial(put_back, tally.scenario[ROUND_LIMIT], more))
    wanted = "another like" if is_wide else "a vest"
    return max((each for each in edits_for(tally, behind) if wanted in each.words), key=lambda e: e.size, default=None)


def gains(folder):
    for seed in count(FIRST_TABLE):
        draft = as_a_draft(seed, folder)
        tally = skirmish.run_playtest(draft.scenario, games=GAMES, seed=1, jobs=None)
        if len(tally.scenario.players) != 2 or finding_of(tally) not in (Finding.LEANS, Finding.UNFAIR):
            continue
        behind, ahead = sorted(tally.rivals, key=tally.count)
        if edit := as_advised(tally, behind, ahead):
            values = draft.values()
            edit.make(values)
            draft.edit(values)
            tables = tally.scenario, draft.scenario
            before, after = (
                skirmish.run_playtest(each, games=GAMES, seed=2, jobs=None).score(behind) for each in tables
            )
            print(f"\n{seed}: {edit.words}: from {before.value:.0%} to {after.value:.0%}", end="", flush=True)
            yield after.value - before.value


def test_the_side_that_is_behind_gains_by_the_advice(tmp_path):
    found = list(islice(gains(tmp_path), TABLES))
    print(f"\nOn average {sum(found) / TABLES:+.0%}; it gained on {sum(each > 0 for each in found)} of {TABLES}")
    assert sum(found) / TABLES >= 0.1
