"""Records and saves that the first release wrote mean what they meant."""

from pathlib import Path

import skirmish
from skirmish.expedition.files.saves import as_file, take_up
from skirmish.files.records.reading import read_record
from skirmish.files.upgrades import OLD_READINGS
from skirmish.rules.rulebook import SETTINGS
from skirmish.ui.play.session import Session
from tests.files.test_records import FORMAT_1, play_on

# Each has `rules: [grit]`, and a ghoul with all six numbers retyped, which then took away its traits and its claws.
RECORD, SAVE = (Path(__file__).with_name(f"format-1-own-rules.{kind}") for kind in ("skirmish", "expedition"))


def readings(table):
    return [table[SETTINGS[name]] for name in OLD_READINGS]


def has_the_old_rules(table):
    ghoul = table.armoury.profiles["ghoul"]
    return (table.rules, ghoul.traits, ghoul.gear) == (("grit",), set(), ())


def test_a_record_keeps_its_rules_and_its_armoury_when_it_is_played_on_and_saved_again(tmp_path):
    (path := tmp_path / "old.skirmish").write_bytes(RECORD.read_bytes())
    for actions in (4, 6):
        record = read_record(path)
        table = record.opening.scenario
        assert (len(record.steps), record.damage, table.armoury.gear["bow"].weapon.ammo) == (actions, None, None)
        assert has_the_old_rules(table)
        play_on(Session.continued(record, tmp_path), 2)


def test_a_save_keeps_its_rules_and_its_numbers_when_it_is_saved_again(tmp_path):
    (again := tmp_path / "again.expedition").write_bytes(as_file(take_up(SAVE)))
    for plan in (take_up(SAVE).plan, take_up(again).plan):
        ada, moor = plan.band.recruits["ada"], plan.route[0]
        assert (moor.ambush, moor.danger, plan.budget, ada.armour, ada.name) == (5, 2, 100, 2, "5+")
        assert has_the_old_rules(plan.band) and has_the_old_rules(plan.goal.table)


def test_an_old_record_plays_on_under_the_old_readings_and_a_scenario_file_gets_the_new(tmp_path):
    (path := tmp_path / "old.skirmish").write_bytes(FORMAT_1.read_bytes()[:30_000])
    play_on(Session.continued(read_record(path), tmp_path), 2)
    [newest] = sorted(tmp_path.glob("*.skirmish"), key=lambda each: each.stat().st_mtime_ns)[-1:]
    for table in (read_record(FORMAT_1).opening.scenario, read_record(newest).opening.scenario):
        assert readings(table) == [True, False, "true", False, 1, 1, "first-listed"]
    assert readings(skirmish.load("lane")) == [False, True, "low-light", True, 0, 0, "roll"]


def test_the_battles_of_an_old_save_are_fought_under_the_old_readings(tmp_path):
    old = Path(__file__).parent.parent / "expedition" / "format-1.expedition"
    (again := tmp_path / "again.expedition").write_bytes(as_file(take_up(old)))
    for plan in (take_up(old).plan, take_up(again).plan):
        assert readings(plan.goal.table) == [True, False, "true", False, 1, 1, "first-listed"]
