import json
import random
from pathlib import Path

import pytest

from skirmish import BadFile
from skirmish.expedition import course
from skirmish.expedition.files.reader import load_expedition
from skirmish.expedition.files.saves import as_file, take_up
from skirmish.expedition.guide import advise, run
from skirmish.files.bundled import EXPEDITIONS
from skirmish.files.scenario.loading import locate
from tests.cli.test_commands import run as command
from tests.expedition.accounts import audited
from tests.expedition.parties import read_plan


def play_on(trek):
    while orders := course.orders(trek):
        course.give(trek, advise(trek, orders))
    return trek


@pytest.mark.parametrize("name", EXPEDITIONS)
def test_the_accounts_balance_under_a_sensible_leader_and_a_wayward_one(name):
    plan, pick = load_expedition(name), random.Random(1).choice
    assert audited(plan, 0).ending
    assert audited(plan, 1, lambda trek, orders: pick([each for each in orders if not each.refusal])).ending


@pytest.mark.parametrize("name", ["saltmarsh", "gloaming"])
def test_taking_up_a_save_after_every_order_changes_nothing(name, tmp_path):
    plan, path = load_expedition(name), tmp_path / "trip.expedition"
    trek = course.begin(plan, 3)
    while orders := course.orders(trek):
        course.give(trek, advise(trek, orders))
        path.write_bytes(as_file(trek))
        trek = take_up(path)
    assert trek.now == run(plan, 3).now


def test_a_save_in_format_1_opens_and_plays_on():
    trek = take_up(Path(__file__).parent / "format-1.expedition")
    assert (trek.plan.name, trek.now.day, trek.has("supply"), len(trek.pawns)) == ("The Errand", 1, 9, 3)
    assert play_on(trek).ending


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"skirmish-expedition": 1', '"skirmish-expedition": 99', "format 99"),
        ('"skirmish-expedition"', '"other"', "not a saved"),
        ('"along": 2', '"along": 99', "damaged"),
        ('"day": 1', '"day": -1', "damaged"),
        ('"tables"', '"tab', "damaged"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(old, new, words, tmp_path):
    text = (Path(__file__).parent / "format-1.expedition").read_text()
    (path := tmp_path / "trip.expedition").write_text(text.replace(old, new))
    with pytest.raises(BadFile, match=words):
        take_up(path)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("saltmarsh", "role: leech", "role: leach", "leech"),
        ("saltmarsh", "encounters: fen", "encounters: bog", "encounter table"),
        ("saltmarsh", "scenario: fog", "scenario: frog", "no such file"),
        ("saltmarsh", "mules: 1", "mules: 9", "costs 26 gp"),
        ("saltmarsh", "[revolver, knife], icon", "[torch], icon", "stores"),
        ("saltmarsh", "travel: long-mission", "", "'travel' is missing"),
        ("gloaming", "m T m", "m Q m", "sign"),
        ("gloaming", "r g m", "r m m", "goal: true"),
        ("gloaming", "mules: 1", "horses: 1", "not sold"),
    ],
)
def test_a_mistake_in_an_expedition_is_named(name, old, new, words):
    with pytest.raises(BadFile, match=words):
        read_plan(locate(name).read_text().replace(old, new))


def test_with_nothing_to_eat_the_party_is_lost_and_the_playtest_says_what_ran_out(tmp_path):
    report = tmp_path / "trip.html"
    found = json.loads(
        command(
            "playtest", "gloaming", "--games", 2, "--jobs", 1, "--set", "food=0", "--report", report, "--json"
        ).stdout
    )
    assert (found["errors"], found["endings"]["home with the prize"]) == (0, 0)
    assert (found["ran_out"]["food"], sum(found["causes"].values())) == (2, 8)
    assert found["verdict"] in report.read_text()
