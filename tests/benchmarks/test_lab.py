"""The lab's speed beside catanatron, its use of two cores, and its memory."""

import os
import time
from itertools import count

import pytest

import skirmish
from skirmish.ai.agents import make_agent, play_out
from skirmish.files.bundled import SCENARIOS
from tests.benchmarks.timing import seconds_each, timed_command

SEEDS = count(0, 10_000)


def games_a_second(name, games, jobs=1):
    """On seeds not played before, since the tactician remembers its decisions."""
    skirmish.run_playtest(name, games=2, seed=next(SEEDS))
    tally = skirmish.run_playtest(name, games=games, seed=next(SEEDS), jobs=jobs)
    print(f"\n{name}: {games / tally.seconds:.1f} games and {tally.decisions / tally.seconds:,.0f} decisions a second")
    return games / tally.seconds


def test_tactician_games_beside_catanatrons_random_ones():
    from catanatron import Color, Game, RandomPlayer

    began = time.perf_counter()
    for seed in range(200):
        Game([RandomPlayer(colour) for colour in Color], seed=seed).play()
    theirs = 200 / (time.perf_counter() - began)
    ratio = games_a_second("churchyard", 500) / theirs
    print(f"catanatron: {theirs:.1f} games a second; {ratio:.2f}x")
    assert ratio >= 0.5


@pytest.mark.parametrize("name", list(SCENARIOS)[1:])
def test_no_scenario_is_much_slower_than_the_churchyard(name):
    assert games_a_second(name, 20) > games_a_second("churchyard", 20) / 3


def test_two_cores():
    games = int(os.environ.get("GAMES", 2000))
    ratio = games_a_second("churchyard", games, 2) / games_a_second("churchyard", games)
    print(f"Two cores: {ratio:.2f}x")
    assert ratio >= 1.8


def test_an_audit_beside_a_playtest():
    playtest, *_ = timed_command(["playtest", "lane", "--games", "400"])
    audit, *_ = timed_command(["audit", "lane"])
    print(f"\nAn audit: {audit:.0f} s, {audit / playtest:.1f} times as long as 400 games")
    assert audit <= 10 * playtest


def test_memory_at_20000_games():
    def peak(games):
        words = f"playtest lane --agents rusher --set round_limit=2 --jobs 2 --json --games {games}".split()
        _, megabytes, _, complaints = timed_command(words)
        assert not complaints
        return megabytes

    few, many = peak(2000), peak(20_000)
    print(f"\nPeak memory: {few:.0f} MB at 2,000 games and {many:.0f} MB at 20,000")
    assert many <= 1.5 * few


@pytest.mark.parametrize("name", SCENARIOS)
def test_legal_actions_beside_one_move(name):
    """At the start of each turn of a game, when the most models can act."""
    game, tables = skirmish.new_game(name, seed=1), []
    for _ in play_out(game, [make_agent("tactician", 1, side) for side in (0, 1)]):
        if game.state.turns_begun and not (game.state.turn.actions_left or game.state.outcome or game.state.pending):
            tables.append(game.copy())
    moves = [(each, a) for each in tables for a in skirmish.legal_actions(each)[::5] if type(a) is skirmish.Move]
    listing = seconds_each(skirmish.legal_actions, tables)
    copying = seconds_each(lambda pair: pair[0].copy(), moves)
    moving = seconds_each(lambda pair: pair[0].copy().apply(pair[1]), moves) - copying
    print(f"\n{name}: {listing * 1e3:.2f} ms, and a Move {moving * 1e3:.2f} ms: {listing / moving:.1f}x")
    assert listing <= 10 * moving
