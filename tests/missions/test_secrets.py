"""Hidden contents, hidden models, and what carrying an objective does."""

from collections import Counter

import pytest

import skirmish
from skirmish.ai.agents import play_out, seated
from skirmish.engine.actions import Answer
from skirmish.engine.dice import ScriptedDice, SeededDice
from skirmish.engine.events import Found
from skirmish.engine.state import Stance
from skirmish.rules.core.movement import Move
from skirmish.rules.core.objectives import Carry, Search
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.previews import preview
from tests.missions.tables import beasts, begin, said, wait, with_others
from tests.tabletop import grades, load, model, piece, scenario

URNS = [{"id": name, "at": at, "search": True} for name, at in (("urn", [5, 6]), ("tomb", [6, 5]), ("crate", [4, 5]))]
ALL = ["urn", "tomb", "crate"]


def hiding(*things, theirs=None):
    return begin([model("a", 5, 5, "gun")], theirs, objectives=[*URNS, *things], settings={"actions": 5})


def found_by(game, seed, *searched):
    game = game.copy()
    game.dice = SeededDice(seed)
    events = [event for name in searched for event in game.apply(Search("a", name))]
    return tuple(event.thing for event in events if isinstance(event, Found))


def test_each_hidden_thing_turns_up_exactly_once_and_in_a_place_of_its_own():
    ghoul = {"id": "ghoul", "profile": "ghoul", "hidden_in": ALL}
    game = hiding({"id": "relic", "hidden_in": ALL}, theirs=[model("far", 47, 23), ghoul])
    deals = Counter(found_by(game, seed, *ALL) for seed in range(300))
    assert all(sorted(deal) == sorted([*ALL, "relic", "ghoul"]) for deal in deals)
    assert len(deals) == 6
    assert min(deals.values()) > 30


def test_a_thing_is_never_hidden_where_it_would_leave_another_no_room():
    game = hiding({"id": "relic", "hidden_in": ["urn", "tomb"]}, {"id": "trap", "hidden_in": ["tomb"]})
    assert {found_by(game, seed, "urn") for seed in range(20)} == {("urn", "relic")}


def test_a_search_shows_its_odds_and_not_its_answer():
    game = hiding({"id": "relic", "hidden_in": ["urn"]})
    assert [(line.words, line.figure) for line in preview(game, Search("a", "urn")).lines[1:]] == [
        ("The relic", "33%"),
        ("Nothing", "67%"),
    ]
    assert found_by(game.view(), 0, "urn") == ("urn",)


def test_what_is_hidden_cannot_be_picked_up_until_it_is_found():
    game = hiding({"id": "relic", "hidden_in": ["urn"], "carry": True})
    assert game.refusal(Carry("a", "relic"))
    assert "There is nothing there." in said(game.apply(Search("a", "tomb")))
    game.apply(Search("a", "urn"))
    assert (game.state.markers["relic"].at, game.refusal(Carry("a", "relic"))) == ((5, 6), None)


def test_at_a_real_table_the_players_say_what_the_marker_hides():
    game = hiding({"id": "relic", "hidden_in": ALL})
    game.dice = ScriptedDice()
    game.apply(Search("a", "urn"))
    assert game.state.pending.question.labels == ("nothing", "the relic")
    assert "A finds the relic." in said(game.apply(Answer(2)))


def choices_until(table, agent, is_over):
    game = skirmish.new_game(table, seed=2)
    choices = []
    for choice, _ in play_out(game, seated(table, [agent] * 2, 2)):
        choices.append(choice)
        if is_over(game):
            break
    return choices


@pytest.mark.parametrize("agent", ["rusher", "tactician", "planner"])
def test_moving_the_relic_changes_no_choice_before_it_is_found(agent):
    tombs = [{"id": f"t{n}", "at": [8 + 4 * n, 6 + 3 * n], "search": True} for n in range(4)]
    games = []
    for tomb in ("t1", "t2"):
        objectives = [*tombs, {"id": "relic", "carry": True, "hidden_in": [tomb]}]
        table = scenario(
            [model("a", 2, 5)], our_side={"victory": [{"retrieve": "relic", "edge": "west"}]}, objectives=objectives
        )
        games.append(choices_until(table, agent, lambda game: not game.state.markers["relic"].hidden))
    sooner, later = sorted(games, key=len)
    assert later[: len(sooner)] == sooner
    assert sum(isinstance(choice.action, Search) for choice in sooner) > 1


def lurker(x, y, *gear):
    return model("lurker", x, y, *gear) | {"hidden": True}


SCREEN = piece("wall", (30, 4), (30, 20))


@pytest.mark.parametrize("rules", [["darkest-outcome"], ["blind"]])
def test_a_model_that_starts_hidden_leaves_no_trace_in_the_enemys_view(rules):
    views = [
        begin([model("a", 5, 12)], [model("z", 9, 2), lurker(33, y)], terrain=[SCREEN], rules=rules).view()
        for y in (10, 14)
    ]
    assert views[0].state.key == views[1].state.key
    assert (views[0].models["lurker"].stance, views[0].state.memories["lurker"].placed) == (Stance.UNSEEN, False)


@pytest.mark.parametrize(("rules", "stance"), [(["darkest-outcome"], Stance.STANDING), (["blind"], Stance.UNSEEN)])
def test_once_seen_it_stays_known_unless_play_is_blind(rules, stance):
    game = begin([model("a", 29, 3)], [lurker(33, 12)], terrain=[SCREEN], rules=rules)
    game.apply(Move("a", (31, 2)))
    assert game.view(side=0).models["lurker"].on_table
    game.apply(Move("a", (27, 3)))
    assert game.view(side=0).models["lurker"].stance is stance


def test_in_blind_play_one_side_does_not_see_with_anothers_eyes():
    others = {"name": "Others", "models": [model("o", 36, 14)]}, beasts("stays put", model("h", 36, 9))
    table = scenario(
        [], sides=with_others([model("a", 5, 12)], [model("z", 33, 12)], *others), terrain=[SCREEN], rules=["blind"]
    )
    game = skirmish.new_game(table)
    assert [game.view(side=side).models["z"].on_table for side in range(3)] == [False, True, True]


RELIC = {
    "id": "relic",
    "at": [5, 6],
    "carry": True,
    "glows": "torch",
    "bearer": ["half Move", "cannot shoot", "drops it on falling"],
}


def test_an_objective_that_glows_lights_its_bearer_wherever_it_goes():
    game = begin([model("a", 5, 5)], objectives=[RELIC], light="total-darkness")
    game.apply(Carry("a", "relic"))
    game.apply(Move("a", (5, 2.6)))
    assert grades(game)["a"] == "bright"


def test_a_hidden_objective_does_not_glow_until_it_is_found():
    game = begin(
        [model("a", 5, 5)], objectives=[*URNS, {"id": "relic", "hidden_in": ["urn"], "glows": "torch"}], light="moonlit"
    )
    assert grades(game)["a"] == "dark"
    game.apply(Search("a", "urn"))
    assert grades(game)["a"] == "bright"


def test_its_bearer_is_slowed_and_cannot_shoot_until_it_falls_and_drops_it():
    game = begin([model("a", 5, 5, "gun"), model("b", 40, 2)], [model("z", 20, 5, "gun")], objectives=[RELIC])
    game.apply(Carry("a", "relic"))
    assert (game.models["a"].profile.move, game.refusal(Shoot("a", "z"))) == (
        2.5,
        "A cannot shoot while carrying that.",
    )
    wait(game)
    assert "A drops the relic." in said(load(game, Shoot("z", "a"), rest=6, injury=1))
    assert (game.models["a"].profile.move, game.models["a"].marks, game.items["glow-of-relic"].bearer) == (5, {}, None)


def test_its_bearer_can_have_any_ability_while_it_carries_it():
    abilities = {"blessed": {"when": "always", "then": "fearless"}}
    game = begin(
        [model("a", 5, 5)], objectives=[{"id": "icon", "carried_by": "a", "bearer": "blessed"}], abilities=abilities
    )
    wait(game, 4)
    assert game.models["a"].has("fearless")
