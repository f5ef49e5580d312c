"""Each random rule, rolled many times from seeded dice, against its exact odds."""

import math
from fractions import Fraction as F

import pytest

from skirmish import Answer, Charge, EndTurn, Move, Shoot, Throw
from skirmish.engine.dice import SeededDice
from skirmish.rules.core.fire import BeatFlames
from skirmish.rules.darkest_outcome.blunderbuss import Blast
from skirmish.rules.darkest_outcome.defend import Defend
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.strange_aeons.camera import Photograph, ReadyCamera
from tests.tabletop import do, model, piece, start

TRIALS = 1000


def table(*gear, foe="human", foe_gear=(), x=14, first=(), **keys):
    ours, theirs = (
        [model("a", 10, 10, *gear), model("b", 2, 22)],
        [model("z", x, 10, *foe_gear, profile=foe), model("y", 47, 23)],
    )
    game = start(ours, theirs, **keys)
    for action, *dice in first:
        do(game, action, *dice)
    return game


def burning():
    game = table()
    game.models["a"].marks["on fire"] = game.models["z"].marks["on fire"] = 1
    return game


def marked(name, mark):
    return lambda game, events: mark in game.models[name].marks


def stance(name, word):
    return lambda game, events: game.models[name].stance == word


def wounded(name):
    return lambda game, events: not game.models[name].wounds


SHOT, CHARGE, TOSS, HURL = (
    Shoot("a", "z"),
    Charge("a", "z"),
    Throw("a", "a/torch", (10, 16)),
    Throw("a", "a/lantern", (14, 10)),
)
WINS_CHARGE, LOW_WALL, MOSS = F(21, 36), [piece("low-wall", (12, 0), (12, 24))], [piece("moss", rect=[0, 0, 48, 24])]
CASES = {
    "hit and wound": (lambda: table("gun"), SHOT, wounded("z"), F(1, 4)),
    "cover and darkness saves": (
        lambda: table("gun", terrain=LOW_WALL, light="dusk"),
        SHOT,
        wounded("z"),
        F(1, 4) * F(4, 6) * F(5, 6),
    ),
    "fog save": (lambda: table("gun", fog=2), SHOT, wounded("z"), F(1, 8)),
    "injury: removed": (lambda: table("gun"), SHOT, stance("z", "removed"), F(1, 12)),
    "injury: face-down": (lambda: table("gun"), SHOT, stance("z", "face-down"), F(1, 12)),
    "jam": (
        lambda: table("gun", weapons={"gun": {"range": 9, "shots": 1, "damage": 0, "traits": "jams"}}),
        SHOT,
        lambda g, e: bool(g.items["a/gun"].fault),
        F(1, 6),
    ),
    "fight with priority": (table, CHARGE, wounded("z"), WINS_CHARGE * F(1, 3)),
    "stagger": (table, CHARGE, marked("a", "staggered"), (1 - WINS_CHARGE) * F(2, 3)),
    "fighting blind": (lambda: table(x=13, light="total-darkness"), CHARGE, wounded("z"), F(15, 36) * F(1, 3)),
    "leaving a fight": (
        lambda: table(x=11, dice=[3, 3]),
        Move("a", (6, 10)),
        lambda g, e: g.models["a"].at == (6, 10),
        F(1, 2),
    ),
    "resolve and horror": (lambda: table(foe="fright"), CHARGE, marked("a", "stupor"), F(1, 6)),
    "rally": (
        lambda: table(foe="fright", first=[(CHARGE, 1, 2), (EndTurn(),)]),
        EndTurn(),
        marked("a", "stupor"),
        F(1, 2),
    ),
    "stumble: face-up": (lambda: table(light="total-darkness"), Move("a", (6, 10)), stance("a", "face-up"), F(1, 3)),
    "stumble: face-down": (
        lambda: table(light="total-darkness"),
        Move("a", (6, 10)),
        stance("a", "face-down"),
        F(1, 6),
    ),
    "battery": (
        lambda: table(foe_gear=["flashlight"]),
        EndTurn(),
        lambda g, e: not g.items["z/flashlight"].lit,
        F(1, 6),
    ),
    "catching fire": (lambda: table("torch", foe="hero"), CHARGE, marked("z", "on fire"), F(91, 216) * F(1, 3)),
    "burning": (burning, EndTurn(), wounded("z"), F(1, 2)),
    "beating out flames": (burning, BeatFlames("a"), marked("a", "on fire"), F(1, 2)),
    "throw on the mark": (lambda: table("torch"), TOSS, lambda g, e: g.items["a/torch"].at == (10, 16), F(1, 2)),
    "scatter direction": (
        lambda: table("torch"),
        TOSS,
        lambda g, e: g.items["a/torch"].at[0] > 10.01,
        F(1, 2) * F(5, 12),
    ),
    "scatter distance": (
        lambda: table("torch"),
        TOSS,
        lambda g, e: math.dist(g.items["a/torch"].at, (10, 16)) > 4.5,
        F(1, 6),
    ),
    "snuffed": (lambda: table("torch", terrain=MOSS), TOSS, lambda g, e: not g.items["a/torch"].lit, F(1, 3)),
    "oil burns 4 rounds": (lambda: table("lantern"), HURL, lambda g, e: g.items["a/lantern/oil"].burns == 8, F(1, 3)),
    "caught in oil": (lambda: table("lantern"), HURL, marked("z", "on fire"), (F(1, 2) + F(1, 12)) * F(1, 2)),
    "defend": (
        lambda: table(first=[(Defend("a"),), (EndTurn(),)]),
        Charge("z", "a"),
        wounded("a"),
        WINS_CHARGE * F(2, 9),
    ),
    "sneak": (lambda: table(light="total-darkness"), Sneak("a", (9, 10)), marked("a", "sneaking"), F(2, 3)),
    "weird": (lambda: table("talisman"), Weird("a", "z"), lambda g, e: bool(g.models["z"].marks), F(1, 4)),
    "blunderbuss": (
        lambda: table("blunderbuss"),
        Blast("a", "a/blunderbuss", (20, 10)),
        wounded("z"),
        1 - F(2, 3) ** 2,
    ),
    "developing": (
        lambda: table("camera", first=[(ReadyCamera("a"),), (Photograph("a", "z"),)], settings={"round_limit": 1}),
        EndTurn(),
        lambda g, e: not g.refusal(Answer(0)),
        F(2, 3),
    ),
}


@pytest.mark.parametrize("rule", CASES)
def test_a_random_rule_happens_as_often_as_its_exact_odds_say(rule):
    build, action, happened, odds = CASES[rule]
    opening, count = build(), 0
    for seed in range(TRIALS):
        game = opening.copy()
        game.dice = SeededDice(seed)
        count += happened(game, game.apply(action))
    assert count / TRIALS == pytest.approx(float(odds), abs=3.3 * math.sqrt(odds * (1 - odds) / TRIALS))
