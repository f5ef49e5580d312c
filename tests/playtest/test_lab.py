"""What a playtest counts, and what it writes."""

import csv
import json
import shlex
import time

import pytest
import yaml

import skirmish
from skirmish import Move, Shoot
from skirmish.playtest.coverage import Coverage
from skirmish.playtest.lab import Lab
from skirmish.playtest.observer import heat_lattice
from skirmish.playtest.questions import finding, play_variants
from skirmish.playtest.replaying import Source
from skirmish.rules.core.fighting import Fight
from skirmish.rules.core.resolve import Rally
from skirmish.ui.lab import Playtest
from tests.cli.test_commands import run
from tests.tabletop import do, model, scenario, start
from tests.ui.driver import Driver
from tests.ui.screens import run_until

QUICK = "--jobs", 1, "--agents", "rusher"


def duel(tmp_path, ours=1, **keys):
    """Revolvers at eight inches, which is soon over."""
    sides = [
        {
            "name": name,
            "models": [model(f"{name[0]}{n}", x, 2 + 2 * n, "revolver", profile="agent") for n in range(count)],
        }
        for name, x, count in (("Us", 2, ours), ("Them", 11, 1))
    ]
    (path := tmp_path / "a duel.yaml").write_text(
        "# High noon\n" + yaml.safe_dump({"table": [14, 12], "sides": sides} | keys)
    )
    return path


def covered(game, action, *dice):
    coverage = Coverage()
    game.watcher = lambda event: coverage.watch(game, event)
    do(game, action, *dice)
    return {rule: (count, coverage.changed[rule]) for rule, count in coverage.fired.items() if count}


def test_a_darkness_save_changes_the_result_when_it_stops_a_wound():
    game = start([model("a", 2, 2, "gun")], [model("z", 12, 2)], light="moonlit")
    assert covered(game, Shoot("a", "z"), 6, 6, 4) == {"Darkness save": (1, 1)}


def test_a_stumble_changes_the_result_when_the_model_falls():
    for face, falls in ((6, 0), (2, 1)):
        game = start([model("a", 2, 2)], light="utter-blackness")
        assert covered(game, Move("a", (6, 2)), face) == {"Stumble": (1, falls)}


def test_the_deep_dark_changes_a_test_only_when_its_modifier_decides_it():
    for face, turned in ((3, 0), (4, 1), (5, 0)):
        game = start([model("a", 2, 2)], light="utter-blackness")
        game.models["a"].marks["stupor"] = 1
        assert covered(game, Rally("a"), face) == {"Deep dark": (1, turned)}


def test_each_fight_in_which_a_model_is_blind_is_counted():
    game = start([model("a", 2, 2)], [model("z", 9, 2, profile="owl")], light="utter-blackness")
    game.models["z"].at = (3, 2)
    assert covered(game, Fight("a", "z"), 3, 3) == {"Fighting blind": (1, 0), "Darkvision": (1, 0)}


def test_darkvision_counts_for_a_move_in_the_dark_by_a_model_with_no_gun():
    for light, counted in (("utter-blackness", {"Darkvision": (1, 0)}), ("daylight", {})):
        assert covered(start([model("a", 2, 2, profile="owl")], light=light), Move("a", (6, 2))) == counted


def test_a_shot_at_a_lit_model_counts_at_night_and_not_by_day():
    for light, counted in (("moonlit", {"Lit target": (1, 0)}), ("daylight", {})):
        game = start([model("a", 2, 2, "gun")], [model("z", 22, 2, "torch")], light=light)
        assert covered(game, Shoot("a", "z"), 1) == counted


def test_a_lone_gunman_by_a_fire_deals_every_wound_and_is_always_lit():
    keys = {"lights": [{"kind": "sunstick", "at": [2, 4]}], "settings": {"dim_exposes": True}}
    table = scenario([model("a", 2, 2, "gun")], [model("z", 30, 2)], light="moonlit", **keys)
    tally = skirmish.run_playtest(table, ("rusher", "rusher"), games=10)
    ours, theirs, lattice = tally.model("a"), tally.model("z"), heat_lattice(table)
    assert ours.dealt == theirs.taken > 0
    assert (ours.lit, 0 < theirs.lit < 1) == (1, True)
    assert ours.survived * 10 >= tally.wins["Us"]
    assert lattice.spot(tally.heat_map("shot").argmax()) == pytest.approx((2, 2), abs=0.25)
    assert (tally.heat_map("shot", 0).sum(), tally.heat_map("shot", 1).sum()) == (tally.heat_map("shot").sum(), 0)
    assert tally.heat_map("fell").sum() == pytest.approx(10 * (2 - ours.survived - theirs.survived))
    assert tally.lengths.total() == tally.endings.total() == 10


def test_game_k_depends_only_on_the_seed_and_k(tmp_path):
    for games in (3, 8):
        run("playtest", duel(tmp_path), "--games", games, "--seed", 4, "--jobs", 1, "--csv", tmp_path / f"{games}.csv")
    few, more = ((tmp_path / f"{games}.csv").read_text("utf-8-sig").splitlines() for games in (3, 8))
    assert (few, len(more)) == (more[:4], 9)
    *_, last = csv.DictReader(more)
    assert skirmish.play(duel(tmp_path), seed=int(last["seed"])).state.outcome.reason == last["reason"]


def test_rolled_light_is_counted_level_by_level(tmp_path):
    tally = json.loads(run("playtest", duel(tmp_path, light="roll"), "--games", 30, "--json", *QUICK).stdout)
    assert list(tally["by_light"]) == ["daylight", "dusk", "moonlit", "utter-blackness"]
    assert sum(each["wins"]["Us"] for each in tally["by_light"].values()) == tally["wins"]["Us"]


def test_users_text_stays_text_in_the_report_and_the_spreadsheet(tmp_path):
    name, path = '=1+1 <script>alert("x")</script>', duel(tmp_path)
    values = yaml.safe_load(path.read_text())
    values["name"] = values["sides"][0]["name"] = values["sides"][0]["models"][0]["name"] = name
    path.write_text(yaml.safe_dump(values))
    run("playtest", path, "--games", 6, "--report", tmp_path / "r.html", "--csv", tmp_path / "r.csv", *QUICK)
    page, cells = (
        (tmp_path / "r.html").read_text(),
        [c for row in csv.reader((tmp_path / "r.csv").open(encoding="utf-8-sig")) for c in row],
    )
    assert ("<script" in page, "=1+1 &lt;script&gt;" in page, "http:" in page or "https:" in page) == (
        False,
        True,
        False,
    )
    assert f"'{name}" in cells
    assert not any(cell.startswith("=") for cell in cells)


def test_the_command_for_a_notable_game_replays_it_in_the_window(tmp_path, monkeypatch):
    options = (
        "--light",
        "dusk",
        "--set",
        "close=4",
        "--agents",
        "rusher,tactician",
        "--jobs",
        1,
        "--csv",
        tmp_path / "r.csv",
    )
    said = run("playtest", duel(tmp_path, 2), "--games", 8, *options).stdout
    opened = []
    monkeypatch.setattr("skirmish.ui.window.run", lambda *given: opened.extend(given))
    run(*shlex.split(said.partition("A typical game: skirmish")[2].splitlines()[0]))
    user = Driver()
    user.app.go(opened[0](user.app))
    user.frame(), user.frame()
    user.settle()
    table, seed = user.game.scenario, user.scene.controls.session.seed
    row = list(csv.DictReader((tmp_path / "r.csv").open(encoding="utf-8-sig")))[seed]
    assert (table.light.word, table.settings) == ("dusk", {"close": 4})
    assert (user.game.state.outcome.reason, user.game.state.round) == (row["reason"], int(row["rounds"]))


@pytest.mark.parametrize(
    ("expect", "options", "status"),
    [
        ("Us wins 40-60%", (), 1),
        ("them win 0% to 30 %", (), 0),
        ("Us wins 40-60%", ("--games", 2), 0),
        ("Us wins 40-60%", ("--light", "dusk"), 0),
        ("We win 40-60%", (), 2),
        ("Us wins 60-40%", (), 2),
    ],
)
def test_playtest_fails_only_when_the_writers_expectation_clearly_does(tmp_path, expect, options, status):
    assert run("playtest", duel(tmp_path, 5, expect=expect), "--games", 25, *QUICK, *options).exit_code == status


def test_a_change_that_cannot_matter_gives_the_very_same_games(tmp_path):
    found = json.loads(run("compare", duel(tmp_path), "--set", "throw_range=3", "--games", 30, "--json", *QUICK).stdout)
    assert found["findings"][0].startswith("No clear difference. All 30 pairs")
    assert found["variants"][0]["lengths"] == found["variants"][1]["lengths"]
    assert found["variants"][1]["change"]["value"] == 0


def test_compare_finds_a_real_difference_and_asks_again_under_another_agent(tmp_path):
    many = duel(tmp_path, 5).rename(tmp_path / "many.yaml")
    said = run("compare", duel(tmp_path), many, "--games", 30, "--recheck", "tactician", *QUICK).stdout
    assert said.count("Us did better") == 2
    assert "stands under tactician" in said


@pytest.mark.parametrize(
    ("asked", "names"),
    [
        ("close 2..6:2", ["close=2", "close=4", "close=6"]),
        ("halo_exposes", ["halo_exposes=all", "halo_exposes=bearer"]),
        ("light dusk,moonlit", ["light=dusk", "light=moonlit"]),
    ],
)
def test_a_sweep_plays_each_value(tmp_path, asked, names):
    result = run(
        "sweep", duel(tmp_path), *asked.split(), "--games", 3, "--json", "--report", tmp_path / "s.html", *QUICK
    )
    assert [(each["name"], each["games"]) for each in json.loads(result.stdout)["variants"]] == [
        (name, 3) for name in names
    ]
    assert all(name in (tmp_path / "s.html").read_text() for name in names)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("sweep lane close", "give values"),
        ("sweep lane close 6..2", "rising"),
        ("sweep lane close 1..900", "from 2 to 40"),
        ("sweep lane clos 1,2", "did you mean"),
        ("compare lane --set light=dusk", "sweep SCENARIO light"),
        ("compare lane --set close=3 --recheck hard", "another agent"),
        ("sweep lane light --light dusk", "leave out --light"),
        ("compare lane", "second scenario"),
        ("compare lane --set close=3 --recheck rushr", "did you mean"),
        ("playtest lane --report nowhere/r.html", "cannot be written"),
        ("playtest lane --csv lane.yaml", "must end in .csv"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused_before_any_game(asked, cause):
    result = run(*asked.split())
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_balance_writes_a_fairer_copy_and_leaves_the_original(tmp_path):
    path, output = duel(tmp_path, 2, light="daylight"), tmp_path / "fair.yaml"
    before = path.read_text()
    result = run("balance", path, "-o", output, "--games", 60, "--within", 10, *QUICK)
    assert (result.exit_code, path.read_text(), output.read_text().startswith("# High noon")) == (0, before, True)
    unfair, fair = (
        skirmish.run_playtest(each, ["rusher"] * 2, games=150, seed=99).score().value for each in (path, output)
    )
    assert abs(fair - 0.5) < 0.15 < unfair - 0.5


def test_the_window_plays_a_batch_that_can_be_stopped_continued_and_reported(tmp_path):
    user, table = Driver(), skirmish.load(path := duel(tmp_path))
    user.app.go(screen := Playtest(user.app, table, Source(str(path), table), games=100_000))
    while screen.tally.games < 5:
        user.frame()
    user.clicks("Stop", "Where they fell", "Save the full report", "Save", "Close")
    assert not screen.is_running
    assert screen.tally.wins == skirmish.run_playtest(table, games=screen.tally.games).wins
    assert "Stopped after" in (tmp_path / "Documents" / "Skirmish" / "a-duel-playtest.html").read_text()
    user.click("Watch: Typical")
    user.settle()
    assert user.game.state.outcome.reason == screen.tally.notable()["typical"].reason
    user.clicks("Back", "200 more")
    stopped_at = screen.tally.games
    while screen.tally.games == stopped_at:
        user.frame()
    user.click("Back")


def test_the_window_makes_a_table_fair_and_saves_it_beside_the_original(tmp_path, monkeypatch):
    monkeypatch.setattr("skirmish.ui.balancing.GAMES", 40)
    monkeypatch.setattr("skirmish.ui.balancing.WITHIN", 15)
    user, table = Driver(), skirmish.load(path := duel(tmp_path, 2, light="daylight"))
    user.app.go(Playtest(user.app, table, Source(str(path), table), games=4))
    for label in ("Make it fair", "Save as a new table", "Save"):
        run_until(user, lambda label=label: time.sleep(0.02) or user.offers(label))
        user.click(label)
    user.scene.stop()
    fair = skirmish.load(tmp_path / "a duel-balanced.yaml")
    assert (fair.name, fair.sides != table.sides) == ("a duel (balanced)", True)
    assert user.scene.tally.scenario.name == fair.name


def test_a_comparison_says_when_the_new_ability_never_came_into_play(tmp_path):
    (variant := tmp_path / "variant.yaml").write_text(
        (path := duel(tmp_path)).read_text()
        + "abilities: {wader: {when: shooting, if: I am in water, then: +1 to hit}}\n"
        + "profiles: {agent: {abilities: wader}}"
    )
    assert "Wader never came into play" in run("compare", path, variant, "--games", 2, *QUICK).stdout


def test_a_comparison_stopped_before_any_pair_has_no_finding(tmp_path):
    table = skirmish.load(duel(tmp_path))
    with Lab() as lab:
        lab.each = lambda game: lab.stop()
        variants = play_variants(lab, {"a": table, "b": table}, ["rusher"] * 2, 40, 0)
    assert ("nothing to compare" in finding(variants), str(variants[1].tally.score())) == (True, "unknown")
