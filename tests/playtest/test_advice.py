"""The advice names the change that the figures call for."""

import pytest

import skirmish
from skirmish.playtest.advice import advice
from skirmish.playtest.pace import Win
from skirmish.playtest.troubles import Cure, first_cure
from tests.tabletop import model, scenario

ESCAPE = {"victory": [{"escape": 1, "edge": "east"}]}


def against_the_clock():
    sides = {"our_side": ESCAPE, "their_side": {"victory": [{"survive": 2}]}}
    ours = [model(name, 2, y) for name, y in (("a", 2), ("b", 4), ("c", 6))]
    return skirmish.run_playtest(scenario(ours, [model("z", 30, 20, "gun")], **sides), games=30)


def test_a_side_that_loses_to_the_clock_is_advised_more_time_and_which_number_gives_it():
    how, cure = advice(against_the_clock())[:2]
    assert how == "The defeats of Us came 100% to the clock (in about round 2)."
    assert "the round that Them must survive to, and the round limit with it, by about 2 rounds" in cure


@pytest.mark.parametrize(("in_the_fight", "cure"), [(10, Cure.MORE_TIME), (25, Cure.A_FAIRER_FIGHT)])
def test_more_time_is_no_cure_for_a_side_that_often_loses_the_fight(in_the_fight, cure):
    tally = against_the_clock()
    tally.workings.wins[1, Win.FIGHT] = in_the_fight
    tally.results[tally.levels[0], 1] += in_the_fight
    assert first_cure(tally, 0) is cure


def test_a_side_that_is_outgunned_is_advised_a_model_and_told_who_does_the_harm():
    theirs = [model("orm", 47, 1), model("pike", 14, 12, "tommy-gun", "vest", profile="veteran")]
    tally = skirmish.run_playtest(scenario([model("a", 2, 12)], theirs), ("rusher", "rusher"), games=20)
    assert advice(tally)[1] == (
        "Mend the fight first: give Us another model, or take one from Them, for whom Pike dealt the most wounds."
    )


def test_a_side_that_leads_by_its_task_at_the_round_limit_did_not_win_by_the_clock():
    hold = {"victory": [{"hold": "well", "rounds": 4}]}
    keys = {"objectives": [{"id": "well", "at": [3, 12]}], "settings": {"round_limit": 3}}
    table = scenario([model("a", 2, 12)], [model("z", 46, 12)], our_side=hold, their_side=hold, **keys)
    tally = skirmish.run_playtest(table, games=20)
    assert tally.at_round_limit == 20
    assert advice(tally)[1] == "Start Us a whole turn's run farther from the goal, or Them that much nearer to it."


def test_a_race_that_the_first_turn_decides_is_advised_a_longer_run():
    sides = {"our_side": {"victory": [{"escape": 1, "edge": "west"}]}}
    sides["their_side"] = {"victory": [{"escape": 1, "edge": "east"}]}
    tally = skirmish.run_playtest(scenario([model("a", 2, 12)], [model("z", 46, 12)], **sides), games=12)
    assert "Whoever goes first scores 100%, so put the goals farther from both sides." in advice(tally)


def test_a_shoot_out_that_the_first_turn_decides_is_advised_no_change_to_goals_that_it_lacks():
    table = scenario([model("a", 20, 12, "tommy-gun")], [model("z", 28, 12, "tommy-gun")])
    said = advice(skirmish.run_playtest(table, ("rusher", "rusher"), games=100))
    assert said[-1].endswith("so start the sides out of each other's reach.")
