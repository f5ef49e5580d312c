"""The odds of a shot count what follows its wounds."""

import math
from fractions import Fraction

import pytest

import skirmish
from skirmish.engine.dice import SeededDice
from skirmish.engine.state import Stance
from skirmish.rules.previews import preview
from tests.tabletop import model, start

BURST = {"burst": {"range": 18, "shots": 3, "damage": 1}}
OTHERS = model("friend", 1, 1), model("far", 47, 23)
SECOND_HIT = {"when": "wounding", "affects": "the target", "then": "suffer a hit of damage 3"}


def table(shooter=(), target=(), **keys):
    ours, theirs = model("a", 5, 10, "burst") | dict(shooter), model("b", 10, 10) | dict(target)
    return start([ours, OTHERS[0]], [theirs, OTHERS[1]], weapons=BURST, **keys)


TABLES = {
    "an ability": lambda: table({"abilities": ["again"]}, abilities={"again": SECOND_HIT}),
    "Sanity": lambda: table(
        {"profile": "fright"}, {"sanity": 1}, rules=["gloom"], settings={"weather": "clear", "temperature": "mild"}
    ),
    "an ability, under grit": lambda: table({"abilities": ["again"]}, abilities={"again": SECOND_HIT}, rules=["grit"]),
}


def stance_when_played(game, seed):
    game = game.copy()
    game.dice = SeededDice(seed)
    game.apply(skirmish.Shoot("a", "b"))
    while question := game.state.pending:
        game.apply(skirmish.Answer(question.question.answers[0]))
    return game.models["b"].stance


@pytest.mark.parametrize("name", TABLES)
def test_the_chance_of_being_removed_is_what_real_games_give(name):
    game, games = TABLES[name](), 3000
    odds = skirmish.odds(game, "a", "b")
    share = sum(stance_when_played(game, seed) is Stance.REMOVED for seed in range(games)) / games
    assert float(odds.removed) == pytest.approx(share, abs=4 * math.sqrt(share * (1 - share) / games))
    assert not odds.exact and odds.removed + odds.felled <= 1


def test_one_shot_and_a_second_hit_worked_by_hand():
    game = start(
        [model("a", 5, 10, "gun") | {"abilities": ["again"]}], [model("b", 10, 10)], abilities={"again": SECOND_HIT}
    )
    wounded, second = (
        Fraction(1, 4),
        Fraction(5, 6),
    )  # 4+ to hit and to wound; then 2+ to wound. An injury removes on 5+
    assert float(skirmish.odds(game, "a", "b").removed) == pytest.approx(
        float(wounded * (1 + 2 * second / 3) / 3), abs=0.01
    )


def test_odds_that_nothing_follows_are_still_exact():
    game = table({"abilities": ["keen"]}, abilities={"keen": {"when": "shooting", "then": "+1 to hit"}})
    odds = skirmish.odds(game, "a", "b")
    assert (odds.exact, odds.removed) == (True, 1 - Fraction(8, 9) ** 3)


def test_the_window_gives_the_same_figure():
    game = TABLES["an ability"]()
    [line] = preview(game, skirmish.Shoot("a", "b")).slow_lines()
    assert line.figure == f"about {round(100 * skirmish.odds(game, 'a', 'b').removed)}%"


def test_a_model_that_an_ability_stands_up_again_is_not_counted_as_struck_down():
    game = table(target={"abilities": ["tough"]}, abilities={"tough": {"when": "wounded", "then": "stand up"}})
    odds, games = skirmish.odds(game, "a", "b"), 3000
    fallen = sum(stance_when_played(game, seed) in (Stance.FACE_UP, Stance.FACE_DOWN) for seed in range(games))
    assert (float(odds.felled), odds.exact) == (pytest.approx(fallen / games, abs=0.03), False)
