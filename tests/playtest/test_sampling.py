"""A playtest samples what differs between real games, and a seed still repeats exactly."""

import csv
import math
from random import Random
from statistics import stdev

import pytest

import skirmish
from skirmish import Move, Throw
from skirmish.ai.agents import play_out
from skirmish.ai.game_plans import FIGHT, USUAL, GamePlan, Handicap, Manner, agent_with_a_plan, plan_called
from skirmish.engine.state import Outcome
from skirmish.playtest.lab import Lab
from skirmish.playtest.sitting import set_out_by_hand, sit_down
from skirmish.playtest.statistics import share
from skirmish.playtest.tally import Tally
from tests.cli.test_commands import run
from tests.playtest.test_faults import counts
from tests.playtest.test_lab import duel
from tests.tabletop import model, piece, scenario, start

RUSHERS = "rusher", "rusher"


def set_out(table, name):
    return [set_out_by_hand(table, seed).recruits[name].at for seed in range(60)]


def test_a_hand_sets_a_model_down_about_a_quarter_of_an_inch_off_its_mark():
    table = scenario([model("a", 10, 10)])
    spots = set_out(table, "a")
    assert [stdev(axis) for axis in zip(*spots, strict=True)] == pytest.approx([0.25, 0.25], abs=0.06)
    assert spots == set_out(table, "a")


def test_a_hand_puts_no_model_on_a_friend_a_wall_or_the_wrong_side_of_a_zones_edge():
    terrain = [piece("wall", (9.5, 0), (9.5, 24)), piece("zone", rect=[0, 9.95, 20, 10], light="total-darkness")]
    table = scenario([model("a", 10, 10), model("b", 11, 10)], terrain=terrain)
    pairs = list(zip(set_out(table, "a"), set_out(table, "b"), strict=True))
    assert all(a[0] >= 10 and a[1] >= 9.95 and math.dist(a, b) >= 1 - 1e-6 for a, b in pairs)
    assert len(set(pairs)) > 30


def test_models_that_start_in_a_fight_stay_in_it():
    assert set(set_out(scenario([model("a", 10, 10)], [model("z", 11, 10)]), "a")) == {(10, 10)}


def two_ways(*ways):
    """We win at once by the near edge, and are shot to pieces on the way to the far one."""
    theirs = [model(f"z{n}", 40, 8 + 2 * n, "rifle") for n in range(2)]
    limits = {"settings": {"round_limit": 3, "activation": "whole-side"}, "their_side": {"victory": [{"survive": 3}]}}
    return scenario([model("a", 9, 10)], theirs, our_side={"victory": list(ways)}, **limits)


NEAR, FAR = {"escape": 1, "edge": "west"}, {"escape": 1, "edge": "east"}


@pytest.mark.parametrize(("ways", "hopeless"), [((NEAR, FAR), 2), ((FAR, NEAR), 1)])
def test_a_side_gives_up_a_way_to_win_that_does_not_work_wherever_it_is_listed(ways, hopeless):
    tally = skirmish.run_playtest(two_ways(*ways), RUSHERS, games=40)
    assert tally.habits.favour[0][GamePlan(hopeless)] < 0.05
    assert (tally.games, tally.habits.practised) == (40, 36)


class PaperLab(Lab):
    """Its games are tosses of a coin, with a set chance for each pair of plans."""

    def __init__(self, chances):
        super().__init__()
        self.chances = chances

    def _results(self, tasks):
        for task in tasks:
            game = task.failed()
            ours, theirs = (plan.way or 0 for plan in game.plans)
            game.outcome = Outcome(int(Random(game.seed).random() >= self.chances[ours][theirs]), "")
            yield game


@pytest.mark.parametrize(
    "chances",
    [
        [[0.64, 0.72, 0.25], [0.5, 0.58, 0.19], [0.92, 0.94, 0.56]],
        [[0.5, 0.5, 0.4], [0.5, 0.5, 0.4], [0.6, 0.6, 0.5]],
        [[0.3, 0.3, 0.3], [0.3, 0.3, 0.3], [0.55, 0.55, 0.55]],
    ],
    ids=["both have a far better way", "both have a slightly better way", "only one has"],
)
def test_whatever_the_seed_the_interval_holds_the_score_of_sides_that_know_their_best_way(chances):
    table = skirmish.load("farm")
    scores = [PaperLab(chances).run(Tally(table, RUSHERS, 100), seed).score() for seed in range(40)]
    assert sum(each.low <= chances[2][2] <= each.high for each in scores) >= 37


def test_while_a_side_is_unsure_of_its_best_way_the_interval_reaches_higher_for_it():
    tally = PaperLab([[0.5], [0.6], [0.4]]).run(Tally(two_ways(NEAR, FAR), RUSHERS, 100), 0)
    by_luck_alone = share(tally.count(0), 100)
    assert tally.score().low == pytest.approx(by_luck_alone.low)
    assert tally.score().high > by_luck_alone.high + 0.01


def test_with_no_draws_the_share_of_wins_has_the_same_interval_as_the_score():
    chances = [[0.5, 0.5, 0.4], [0.5, 0.5, 0.4], [0.6, 0.6, 0.5]]
    tally = PaperLab(chances).run(Tally(skirmish.load("farm"), RUSHERS, 100), 0)
    assert tally.rate(0) == tally.score(0) != share(tally.count(0), 100)


def test_what_the_sides_learn_is_the_same_in_one_batch_or_several_and_on_two_workers():
    table = two_ways(NEAR, FAR)
    with Lab() as lab:
        bit_by_bit = Tally(table, RUSHERS, 0)
        for games in (3, 27, 60):
            bit_by_bit.asked = games
            lab.run(bit_by_bit)
    assert counts(bit_by_bit) == counts(skirmish.run_playtest(table, RUSHERS, games=60, jobs=2))


def test_a_row_of_the_spreadsheet_has_all_that_is_needed_to_play_its_game_again(tmp_path):
    path = duel(tmp_path)
    path.write_text(path.read_text().replace("name: Us", "name: Us\n  victory: [{remove: 1}, {escape: 1, edge: east}]"))
    run("playtest", path, "--games", 12, "--jobs", 1, "--csv", tmp_path / "r.csv")
    rows = list(csv.DictReader((tmp_path / "r.csv").open(encoding="utf-8-sig")))
    assert len({row["plans"] for row in rows}) > 1
    for row in rows:
        game = skirmish.play(path, seed=int(row["seed"]), plans=row["plans"].split(","))
        assert (game.state.outcome.reason, game.state.round) == (row["reason"], int(row["rounds"]))


def first_moves(table, plan, seed=0):
    game = start(*table[0], **table[1])
    agent = agent_with_a_plan("tactician", plan, game.scenario, 0, seed)
    while game.side_to_act == 0 and not game.state.outcome:
        action = agent.choose(game.view()).action
        game.apply(action)
        if isinstance(action, Move):
            yield action.to


def test_a_side_follows_the_way_to_win_that_its_plan_names_or_else_fights():
    ways = [{"escape": 1, "edge": "west"}, {"escape": 1, "edge": "north"}]
    table = ([model("a", 20, 18)], [model("z", 44, 18)]), {"our_side": {"victory": ways}}
    west, north, fight = (list(first_moves(table, GamePlan(way)))[-1] for way in (1, 2, FIGHT))
    assert (west[0] < 12, north[1] < 10, fight[0] > 24) == (True, True, True)


def test_a_side_that_goes_round_by_a_flank_opens_that_way():
    table = ([model("a", 4, 12)], [model("z", 44, 12)]), {}
    north, south = (list(first_moves(table, GamePlan(flank=flank)))[-1] for flank in ("north", "south"))
    assert (north[1] < 10, south[1] > 14, min(north[0], south[0]) > 6) == (True, True, True)


def test_a_side_that_never_throws_keeps_its_torches_where_it_otherwise_would_not():
    def throws(plan):
        for seed in range(3):
            table, agents = sit_down(skirmish.load("chasm"), ["tactician"] * 2, seed, [plan, plan])
            yield from (c for c, _ in play_out(skirmish.new_game(table, seed=seed), agents) if type(c.action) is Throw)

    assert (any(throws(USUAL)), any(throws(GamePlan(handicap=Handicap.NEVER_THROW)))) == (True, False)


def test_a_plan_is_read_back_from_what_it_is_called():
    for plan in (USUAL, GamePlan(FIGHT, Manner.WAIT), GamePlan(2, Manner.SPRINT, "north", Handicap.IGNORE_LIGHT)):
        assert plan_called(str(plan), ways=2) == plan


@pytest.mark.parametrize(
    ("plans", "cause"), [("way2,usual", "choose from usual, way1, fight"), ("usual", "each of the 2 sides")]
)
def test_plans_that_do_not_fit_the_table_are_refused(plans, cause):
    result = run("play", "lane", "--agents", "hard", "--plans", plans)
    assert (result.exit_code, cause in result.stderr) == (2, True)
