from itertools import pairwise

import pytest

import skirmish
from skirmish import Charge, EndTurn, Move, Shoot
from skirmish.ai.agents import make_agent
from skirmish.engine.events import Rolled
from skirmish.engine.state import Stance
from skirmish.rules.core.doors import UseDoor
from skirmish.rules.core.objectives import Search
from skirmish.rules.darkest_outcome.hands import SetDown
from skirmish.ui.play.session import Session
from tests.tabletop import do, model, piece, scenario, start
from tests.ui.driver import Driver

BLIND = {"rules": ["strange-aeons", "darkest-outcome", "blind"], "light": "total-darkness"}
A, Z = [model("a", 10, 10, "gun"), model("b", 4, 20, "torch")], [model("z", 30, 10, "gun"), model("y", 40, 20)]


def lurking_at(spot, ours=A, **keys):
    game = start(ours, Z, **BLIND | keys)
    game.models["z"].at = spot
    return game


def test_a_side_sees_only_what_its_models_see_with_a_marker_where_it_last_saw_the_rest():
    game = start(A, [model("z", 9, 20), Z[1]], **BLIND)
    assert game.view().models["z"].on_table
    do(game, EndTurn())
    do(game, Move("z", (11.9, 20)))
    view = game.view(side=0)
    assert (view.models["z"].stance, view.models["z"].at, view.state.memories["z"].placed) == (
        Stance.UNSEEN,
        (9, 20),
        True,
    )


@pytest.mark.parametrize("agent", list(skirmish.AGENTS))
def test_moving_an_unseen_enemy_changes_neither_the_view_nor_the_choice(agent):
    views = [lurking_at(spot).view() for spot in ((13, 10), (30, 4), (10, 7))]
    assert views[0].state == views[1].state == views[2].state
    assert len({make_agent(agent, 1, 0).choose(view) for view in views}) == 1


def test_no_refusal_gives_a_hidden_model_away():
    near, far = lurking_at((13, 10)), lurking_at((30, 4))
    for action in (Move("a", (13, 10)), Move("a", (15, 10)), Move("a", (12, 10)), Shoot("a", "z"), Charge("a", "z")):
        assert near.refusal(action) == far.refusal(action)


def test_a_move_just_stops_on_meeting_a_hidden_model_which_is_then_seen():
    game = lurking_at((13, 10))
    do(game, Move("a", (15, 10)))
    assert game.models["a"].at == pytest.approx((11.9, 10), abs=0.01)
    assert not game.refusal(Charge("a", "z"))


def test_a_door_will_not_shut_on_a_hidden_model():
    game = lurking_at((11, 14), terrain=[piece("door", (11, 9), (11, 15), open=True)])
    assert do(game, UseDoor("a", 0))[-1].text == "The door will not shut."
    assert game.state.open_doors == {0}


@pytest.mark.parametrize(("name", "seed"), [("chasm", 1), ("crypt", 2), ("vigil", 3), ("fog", 4)])
def test_nothing_shown_or_logged_names_a_model_that_is_unseen_both_before_and_after(name, seed):
    session, unseen_beats = Session(skirmish.scenario_from(name, blind=True), seed, [None, "tactician"]), 0
    session.act(session.poll())
    agents = [make_agent("tactician", seed, side) for side in (0, 1)]
    while not (game := session.now.game).state.outcome and game.state.round < 7:
        beats = session.act(agents[game.side_to_act].choose(game.view()))
        for (_, before), (event, after) in pairwise(beats):
            hidden = [m for m in after.models.values() if m.stance is before.models[m.id].stance is Stance.UNSEEN]
            assert not any(m.name in event.text or repr(m.id) in repr(event) for m in hidden)
            unseen_beats += bool(hidden)
    assert unseen_beats


def test_a_rolls_working_does_not_name_an_unseen_model():
    dread = {"when": "always", "affects": "enemies within 30", "then": "-1 to every test"}
    table = scenario(
        [model("a", 3, 10)], [model("grub", 26, 10) | {"abilities": "dread"}], abilities={"dread": dread}, **BLIND
    )
    session = Session(table, 1, [None, None])
    session.act(session.poll())
    if session.now.game.side_to_act:
        session.act(skirmish.Choice(EndTurn()))
    [stumble] = [event for event, _ in session.act(skirmish.Choice(Move("a", (7.5, 10)))) if isinstance(event, Rolled)]
    assert (stumble.working, "Grub" in repr(stumble)) == ("Dexterity 4+, -1 someone's Dread", False)


def test_between_two_people_the_projector_shows_only_what_both_can_see():
    ours, theirs = [model("lit", 20, 10, "torch"), model("a", 4, 20)], [model("z", 40, 10), model("near", 22, 10)]
    user = Driver.playing(scenario(ours, theirs, **BLIND))
    for _ in range(4):  # each side's turn, and while the screen is handed over
        assert [each.id for each in user.scene.showing()[0].state.on_table()] == ["lit", "near"]
        user.key("return" if user.scene.controls.session.needs_handing_over else "e")
        user.settle()
    assert user.game.state.turns_begun > 1


@pytest.mark.parametrize(("x", "known"), [(12, True), (12.1, False)])
def test_an_enemy_that_nobody_sees_is_known_only_within_an_inch(x, known):
    assert start(A, [model("z", x, 10), Z[1]], **BLIND).view().models["z"].on_table == known


@pytest.mark.parametrize(("x", "remembered"), [(11.9, True), (12, False)])
def test_a_side_forgets_a_spot_only_once_it_has_come_within_an_inch_of_it(x, remembered):
    game = start(A, [model("z", 14, 10), Z[1]], **BLIND)
    game.models["z"].at = (30, 4)
    do(game, Move("a", (x, 10)))
    assert game.view().state.memories["z"].placed == remembered


def test_doors_objectives_and_loose_things_are_public_though_the_model_that_moved_them_is_not():
    keys = {"terrain": [piece("door", (31, 9), (31, 11))], "settings": {"actions": 4}}
    book = {"id": "book", "at": [29, 10], "search": True}
    game = start(A, [model("z", 30, 10, "candle", profile="owl")], objectives=[book], **BLIND, **keys)
    for action in (EndTurn(), UseDoor("z", 0), Search("z", "book"), SetDown("z", "z/candle")):
        do(game, action)
    view = game.view(side=0)
    assert view.models["z"].stance is Stance.UNSEEN
    assert (view.state.open_doors, view.state.markers["book"].found, view.items["z/candle"].bearer) == ({0}, True, None)


@pytest.mark.parametrize(("x", "lights"), [(16, [(16, 10)]), (18, [])])
def test_an_unseen_bearers_light_is_known_only_while_it_lights_a_known_model(x, lights):
    game = start(A[:1], [model("z", x, 10, "torch")], visibility=2, **BLIND)
    view = game.view()
    assert view.models["z"].stance is Stance.UNSEEN
    assert [item.at for item in view.state.loose() if item.lit] == lights


def test_a_move_that_meets_a_hidden_model_at_once_still_goes_as_far_as_it_can():
    game = lurking_at((12.05, 10))
    do(game, Move("a", (15, 10)))
    assert game.models["a"].at == pytest.approx((10.95, 10), abs=0.01)
