"""Audits, comparisons that go on until they are settled, and sweeps of any number."""

import json
import shlex
import time
from dataclasses import replace
from functools import cache

import pytest

import skirmish
from skirmish.files.editing.dials import dial_called, turned
from skirmish.files.editing.drafts import Draft
from skirmish.files.scenario.loading import locate
from skirmish.playtest import audit_words
from skirmish.playtest.auditing import Audit
from skirmish.playtest.edits import edits_for
from skirmish.playtest.lab import Lab
from skirmish.playtest.replaying import Source
from skirmish.playtest.statistics import share
from skirmish.ui.lab import Playtest
from tests.cli.test_commands import run
from tests.playtest.test_lab import QUICK, duel
from tests.playtest.test_warnings import ODD
from tests.tabletop import model, scenario
from tests.ui.driver import Driver
from tests.ui.screens import run_until

RACE = """
table: [24, 12]
light: daylight
settings: {round_limit: 3}
sides:
  - name: <b>Runners</b>
    victory: [{escape: 1, edge: north}]
    models: [{id: a, profile: agent, at: [2, 6]}]
  - name: Watch
    models: [{id: z, profile: villager, at: [23, 11]}]
"""


@cache
def audited_duel():
    table = scenario([model("a", 2, 12, "revolver")], [model("z", 11, 12, "revolver")], settings={"round_limit": 6})
    with Lab() as lab:
        return Audit.of(table, 24).run(lab, 0)


def test_an_audit_names_a_plan_that_no_reply_stops_with_a_game_to_watch(tmp_path):
    (path := tmp_path / "race.yaml").write_text(RACE)
    found = json.loads(run("audit", path, "--games", 12, "--jobs", 1, "--json", "--report", tmp_path / "a.html").stdout)
    (broken,) = found["broken_by"]
    assert (broken["side"], broken["score"]["low"] > 0.6) == ("<b>Runners</b>", True)
    assert shlex.split(broken["watch"])[3:5] == ["--seed", str(broken["seed"])]
    assert skirmish.play(path, seed=broken["seed"], plans=broken["plans"]).state.outcome.winner == 0
    page = (tmp_path / "a.html").read_text()
    assert ("&lt;b&gt;Runners&lt;/b&gt; breaks it" in page, "<b>Runners" in page) == (True, False)


def test_a_mirrored_duel_is_not_broken_and_by_day_the_light_is_worth_nothing():
    audit = audited_duel()
    assert (audit.broken_by, len(audit.best_plans), audit.is_complete) == ([], 2, True)
    costs = {(each.side, each.shortcoming.value): each for each in audit.costs}
    assert (len(costs[0, "ignore-light"].losses), any(costs[0, "ignore-light"].losses)) == (24, False)
    assert audit_words.cost_words(costs[1, "never-throw"]) == "It never does so anyway"


def test_an_audit_does_not_reassure_about_a_plan_that_scored_too_well_in_too_few_games():
    audit = audited_duel()
    suspect = audit.best_plans[0]._replace(score=share(7, 10))
    audit = replace(audit, best_plans=[suspect, audit.best_plans[1]._replace(score=share(5, 10))])
    assert audit_words.headline(audit) == "It is not settled: the best plan of Us scored over 60%, but not clearly."


def test_an_audit_of_a_lopsided_table_says_so_first_though_no_plan_breaks_it(tmp_path):
    (path := tmp_path / "race.yaml").write_text(RACE)
    audit = Audit(skirmish.run_playtest(path, games=12), best_plans=audited_duel().best_plans)
    assert audit_words.headline(audit).startswith("It is not fair even when played as usual.")


def test_a_name_typed_without_its_ending_is_not_mistaken_in_silence(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mill", "ford"):
        (tmp_path / f"{name}.yaml").write_text(RACE)
    assert "For your own file, write mill.yaml." in run("playtest", "mill", "--games", 1, *QUICK).stderr
    assert "did you mean 'ford.yaml'?" in run("playtest", "ford").stderr
    assert "round_limit" in run("playtest", "ford.yaml", "--set", "rounds=7").stderr


def test_an_audit_finds_a_better_plan_than_running_for_an_edge_that_is_too_far():
    ours = [model(name, 2, y, "rifle", profile="veteran") for name, y in (("a", 10), ("b", 14))]
    us = {"victory": [{"escape": 2, "edge": "east"}]}
    table = scenario(ours, [model("z", 30, 12)], our_side=us, settings={"activation": "whole-side", "round_limit": 4})
    with Lab() as lab:
        audit = Audit.of(table, 20).run(lab, 0)
    (best,) = audit.broken_by
    assert (best.side, str(best.plans[0]) != "usual", best.score.value > audit.playtest.score().value) == (
        0,
        True,
        True,
    )


def test_an_audit_of_games_that_stall_goes_no_further():
    found = json.loads(run("audit", ODD / "sealed.yaml", "--games", 4, "--jobs", 1, "--json").stdout)
    assert (found["finding"], found["games"], found["broken_by"], found["costs"]) == ("stalled", 4, [], [])


def test_an_audit_that_is_stopped_says_that_it_has_no_answer(tmp_path):
    played = []
    with Lab() as lab:
        lab.each = lambda game: played.append(game) or (len(played) == 15 and lab.stop())
        audit = Audit.of(skirmish.load(duel(tmp_path)), 10).run(lab, 0)
    assert (audit_words.headline(audit), audit.games) == ("The search did not finish, so there is no answer.", 15)


def test_no_clear_difference_says_what_is_ruled_out_and_how_many_games_would_settle_it(tmp_path):
    said = run("compare", duel(tmp_path), "--set", "throw_range=3", "--games", 10, *QUICK).stdout
    assert (
        "A change of more than 25 points either way is ruled out. About 300 games of each would show the change" in said
    )


def test_without_games_a_comparison_goes_on_until_any_difference_is_too_small_to_feel(tmp_path):
    found = json.loads(run("compare", duel(tmp_path), "--set", "throw_range=3", "--json", *QUICK).stdout)
    assert (found["variants"][1]["games"], "would hardly be felt" in found["findings"][0]) == (100, True)


@pytest.mark.parametrize(
    ("typed", "value", "read"),
    [
        ("remove", "2", lambda table: table.sides[1].victory[0].goals[0].models),
        ("Lurkers.remove", "1", lambda table: table.sides[1].victory[0].goals[0].models),
        ("bag.x", "15", lambda table: table.objectives_by_id["bag"].at[0]),
        ("revolver.range", "20", lambda table: table.armoury.gear["revolver"].weapon.range),
        ("Cultist.Move", "7", lambda table: table.armoury.profiles["cultist"].move),
    ],
)
def test_any_number_in_a_file_or_its_armoury_can_be_changed_by_a_short_name(typed, value, read):
    draft = Draft.open(locate("lane"))
    assert read(draft.scenario) != read(turned(draft, dial_called(draft, typed), value).scenario) == int(value)


@pytest.mark.parametrize(
    ("name", "typed", "before", "after"),
    [
        ("ritual", "the-summoning.when", "ritual reaches 10", "ritual reaches 7"),
        ("ritual", "the-chant.then", "add d3 to ritual less 1 for", "add d3 to ritual less 7 for"),
        ("ritual", "Investigators.if", "priest, if: ritual is below 10", "priest, if: ritual is below 7"),
        ("ritual", "the-night.table.1.2", "fog of 6 for", "fog of 7 for"),
        ("escort", "tooth.arrives", "d3+1", "d3+7"),
    ],
)
def test_a_number_in_a_sentence_can_be_changed_and_the_rest_of_the_file_is_left_alone(name, typed, before, after):
    draft = Draft.open(locate(name))
    assert before in draft.now.text
    assert turned(draft, dial_called(draft, typed), "7").now.text == draft.now.text.replace(before, after)


def test_a_sweep_of_a_number_in_the_file_finds_its_effect(tmp_path):
    found = json.loads(run("sweep", duel(tmp_path), "agent.wounds", "1,4", "--games", 12, "--json", *QUICK).stdout)
    frail, tough = (each["rounds"] for each in found["variants"])
    assert tough > 2 * frail


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("sweep lane x 1,2", "could be"),
        ("sweep lane remove", "it is now 3"),
        ("sweep lane bag.x 10,900", "cannot be 900"),
        ("sweep lane nothing.here 1,2", "No number in the file"),
    ],
)
def test_a_number_that_cannot_be_swept_is_refused_with_the_cause(asked, cause):
    result = run(*asked.split())
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_balance_moves_a_deadline_or_a_start_only_for_a_side_that_is_short_of_time():
    def edits(rounds, *theirs):
        ways = {
            "our_side": {"victory": [{"escape": 1, "edge": "east"}]},
            "their_side": {"victory": [{"survive": rounds}]},
        }
        table = scenario([model("a", 2, 12)], list(theirs), settings={"activation": "whole-side"}, **ways)
        return {each.words for each in edits_for(skirmish.run_playtest(table, ("rusher", "rusher"), games=6), 0)}

    for_time = {"change 'survive' from 2 to 3 for Them", 'start Us 2" farther forward'}
    assert for_time <= edits(2, model("z", 40, 22))
    shot_down = edits(15, *(model(f"z{n}", 40, 8 + 2 * n, "rifle") for n in range(5)))
    assert not any("survive" in each or "start" in each for each in shot_down)


def until_offered(user, label):
    run_until(user, lambda: time.sleep(0.02) or user.offers(label))


def test_the_window_audits_a_table_and_shows_the_game_that_breaks_it(tmp_path, monkeypatch):
    monkeypatch.setattr("skirmish.ui.questions.breaking.GAMES", 12)
    (path := tmp_path / "race.yaml").write_text(RACE)
    user, table = Driver(), skirmish.load(path)
    user.app.go(Playtest(user.app, table, Source(str(path), table), games=4))
    until_offered(user, "Save the full report")
    user.clicks("Why", "Rules and models", "Break it", "Try to break it")
    until_offered(user, "Save the audit")
    user.clicks("Save the audit", "Save", "Close", "Watch <b>Runners</b> win")
    user.settle()
    assert user.game.state.outcome.winner == 0
    assert "It can be broken" in (tmp_path / "Documents" / "Skirmish" / "race-audit.html").read_text()


def test_the_window_sweeps_a_number_that_is_chosen_from_a_list(tmp_path):
    user, table = Driver(), skirmish.load(path := duel(tmp_path))
    user.app.go(screen := Playtest(user.app, table, Source(str(path), table), games=0))
    user.frame()
    user.clicks("What if?", "light\u2026", "Us, U0, from the west edge: 2")
    user.fill("Try these values", "2, 99")
    user.click("Ask")
    assert "cannot be 99" in screen.what_if.trouble
    user.fill("Try these values", "2, 4")
    user.click("Ask")
    run_until(user, lambda: time.sleep(0.02) or screen.what_if.rows)
    user.click("Stop asking")
    assert [row.name.split("=")[1] for row in screen.what_if.rows] == ["2", "4"]


def test_the_editor_asks_what_the_last_edit_changed(tmp_path):
    user = Driver.editing(duel(tmp_path))
    assert not user.offers("Last edit")
    user.scene.bench.put(("sides", 1, "models", 0, "gear"), [])
    user.frame()
    user.click("Last edit")
    until_offered(user, "Ask")
    assert user.scene.what_if.inquiry.answer[0].startswith("Us did better with your last edit")
    user.click("Back")
    assert user.scene.bench.draft.past


@pytest.mark.parametrize(
    ("typed", "value", "bounds"),
    [("depth", "25.4", (2, 0, 4, 10)), ("rect.x", "1in", (1, 0, 3, 5)), ("rect.x", "2.54", (1, 0, 3, 5))],
)
def test_a_number_that_is_changed_keeps_its_unit_and_leaves_its_neighbours_theirs(tmp_path, typed, value, bounds):
    draft = Draft.open(duel(tmp_path, terrain=[{"kind": "rough", "rect": [5.08, 0, 5.08, "12.7cm"]}]))
    dial = dial_called(draft, f"terrain.{typed}")
    assert turned(draft, dial, value).scenario.terrain[0].shape.bounds == pytest.approx(bounds)


def test_an_edit_to_models_that_are_given_by_a_count_says_whom_it_falls_on(tmp_path):
    (path := tmp_path / "race.yaml").write_text(RACE.replace("at: [2, 6]", "at: [2, 6], count: 3"))
    draft = Draft.open(path)
    tally = skirmish.run_playtest(draft.scenario, ("rusher", "rusher"), games=2)
    assert "give each of A, A 2 and A 3 a vest" in {each.words for each in edits_for(tally, 0)}
    values = draft.values()
    next(each for each in edits_for(tally, 1) if each.words == "take A 3 away").make(values)
    draft.edit(values)
    assert [each.name for each in draft.scenario.sides[0].models] == ["A", "A 2"]
