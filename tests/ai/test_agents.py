"""Small positions in which one play is plainly the best."""

import math
from itertools import islice
from random import Random

import pytest

import skirmish
from skirmish import Move, Shoot, Throw
from skirmish.ai.agents import make_agent, play_out
from skirmish.ai.candidates import ready_models
from skirmish.ai.forecast import Forecast
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.planner import Planner
from skirmish.ai.position import Position
from skirmish.ai.threats import Force
from skirmish.ai.winning_chances import log_odds_of_winning
from skirmish.engine.dice import SeededDice
from skirmish.engine.events import Rolled
from skirmish.files.bundled import SCENARIOS
from skirmish.rules.core.doors import UseDoor
from skirmish.rules.darkest_outcome.flames import Douse
from tests.tabletop import grades, model, piece, scenario, sight, start

RUN_EAST = {"victory": [{"escape": 1, "edge": "east"}]}


def whole_turn(game, agent="tactician"):
    """Returns the actions, and the rules that were rolled for."""
    game.dice, player, actions, rules = SeededDice(1), make_agent(agent, 0, 0), [], set()
    while game.state.turn.side == 0 and not game.state.outcome:
        choice = player.choose(game.view())
        assert choice.why
        actions.append(choice.action)
        rules |= {event.rule for event in game.apply(choice.action) if isinstance(event, Rolled)}
    return actions, rules


def test_the_tactician_keeps_its_band_within_its_places():
    band = [model("a", 10, 12, "torch"), model("b", 12, 10), model("c", 12, 14), model("d", 14, 12)]
    game = start(band, light="total-darkness", our_side={"victory": [{"escape": 4, "edge": "east"}]})
    whole_turn(game)
    assert all(game.models[each["id"]].at[0] > each["at"][0] + 1 for each in band)
    assert "dark" not in [grades(game)[name] for name in "abcd"]


def test_the_tactician_douses_a_light_to_cross_open_ground():
    rifles = [model("z", 20, 2, "rifle", profile="captain"), model("y", 22, 2, "rifle"), model("x", 24, 2, "rifle")]
    game = start([model("a", 14, 22, "lantern")], rifles, light="moonlit", our_side=RUN_EAST)
    actions, _ = whole_turn(game)
    assert Douse("a", "a/lantern") in actions
    assert game.models["a"].at[0] > 14
    assert sight(game, "z", "a") == "hidden"


def test_the_tactician_throws_a_torch_to_expose_a_target():
    ours = [model("a", 10, 10, "torch", "revolver"), model("b", 4, 10, "rifle"), model("c", 4, 13, "rifle")]
    chasm, fire = [piece("pit", rect=[11, 0, 6, 24])], [{"kind": "campfire", "at": [1, 11]}]
    game = start(ours, [model("z", 20, 10, "gun")], light="total-darkness", terrain=chasm, lights=fire)
    assert sight(game, "b", "z") == "hidden"
    assert isinstance(whole_turn(game)[0][0], Throw)


def test_the_tactician_throws_its_lantern_into_a_crowd_that_it_cannot_reach():
    crowd = [model("z", 17, 10, "gun"), model("y", 17.9, 10.6, "gun"), model("x", 17, 11.2, "gun")]
    game = start([model("a", 10, 10, "lantern")], crowd, light="dusk", terrain=[piece("pit", rect=[11, 0, 5, 24])])
    assert any(isinstance(action, Throw) for action in whole_turn(game)[0])


def test_the_tactician_does_not_throw_its_lantern_where_it_would_burn_its_own_side():
    ours = [model("a", 10, 10, "lantern"), model("b", 17.9, 10.6), model("c", 17, 11.2)]
    game = start(ours, [model("z", 17, 10)], light="dusk", terrain=[piece("pit", rect=[11, 0, 5, 24])])
    assert not any(isinstance(action, Throw) for action in whole_turn(game)[0])


def test_the_tactician_steps_into_the_light_to_shoot_from_total_darkness():
    keys = {"lights": [{"kind": "campfire", "at": [10, 19]}], "terrain": [piece("pit", rect=[14, 0, 3, 24])]}
    game = start([model("a", 10, 10, "rifle")], [model("z", 26, 12, "torch")], light="total-darkness", **keys)
    assert [type(action) for action in whole_turn(game)[0]] == [Move, Shoot]


def test_the_tactician_stalks_from_beyond_the_bands():
    # The rifle reaches 24", and a model past 18" in moonlight is hidden from one with no light.
    fire = [{"kind": "campfire", "at": [39, 12]}]
    game = start([model("a", 12, 12, "rifle")], [model("z", 38, 12, "rifle")], light="moonlit", lights=fire)
    actions, _ = whole_turn(game)
    assert [type(action) for action in actions] == [Move, Shoot]
    assert sight(game, "z", "a") == "hidden"


def test_the_tactician_limits_a_move_to_avoid_a_stumble_and_the_rusher_does_not():
    careful, headlong = (start([model("a", 10, 12)], light="moonlit") for _ in range(2))
    assert "Stumble" not in whole_turn(careful)[1]
    assert 5 <= math.dist(careful.models["a"].at, (10, 12)) <= 6
    assert "Stumble" in whole_turn(headlong, "rusher")[1]


def test_outgunned_in_the_open_the_tactician_takes_cover():
    ground = [piece("foliage", circle=[10, 13.5, 1]), piece("pit", rect=[14, 0, 3, 24])]
    rifleman, popgun = model("z", 21, 12, "rifle", "vest", profile="veteran"), {"gun": {"range": 40, "damage": -1}}
    game = start([model("a", 10, 10, "gun")], [rifleman], terrain=ground, weapons=popgun)
    whole_turn(game)
    assert skirmish.inspect(game).sight["z", "a"].cover == 5


@pytest.mark.parametrize("agent", ["rusher", "tactician", "planner"])
def test_an_agent_opens_a_door_fetches_the_objective_and_wins(agent):
    wall = [piece("wall", (14, 0), (14, 9)), piece("door", (14, 9), (14, 11)), piece("wall", (14, 11), (14, 24))]
    book, way = {"id": "book", "at": [18, 4], "search": True, "carry": True}, {"retrieve": "book", "edge": "west"}
    game = start([model("a", 10, 16)], terrain=wall, objectives=[book], our_side={"victory": [way]})
    actions = []
    while not game.state.outcome:
        actions += whole_turn(game, agent)[0]
        if not game.state.outcome:
            game.apply(skirmish.EndTurn())
    assert UseDoor("a", 1) in actions
    assert (game.state.outcome.winner, game.state.outcome.at_round_limit) == (0, False)


def test_changing_the_future_dice_changes_none_of_the_planners_choices():
    game = skirmish.new_game("lane", seed=2)
    for _ in range(8):
        twin = game.copy()
        twin.dice = SeededDice("other dice")
        choice, other = (Planner(Random(5), plans=6).choose(each.view()) for each in (game, twin))
        assert choice == other
        game.apply(choice.action)


def test_the_planners_budget_is_counted_in_plans(monkeypatch):
    made, real = [], Forecast.__init__
    monkeypatch.setattr(Forecast, "__init__", lambda *given: made.append(1) or real(*given))
    Planner(Random(1), plans=9).choose(skirmish.new_game("lane").view())
    assert len(made) == 9


def test_every_action_offered_to_agents_can_be_applied():
    game = skirmish.new_game(
        scenario([model("a", 10, 10, "torch", "gun", "sunstick")], [model("z", 14, 10, "lantern")])
    )
    kinds = {type(action).__name__ for action in skirmish.legal_actions(game) if game.copy().apply(action)}
    assert kinds >= {"Move", "Sneak", "Charge", "Throw", "Douse", "SetDown", "Defend", "EndTurn"}


@pytest.mark.parametrize("name", SCENARIOS)
def test_two_tacticians_do_not_stand_off_until_the_round_limit(name):
    assert not all(skirmish.play(name, seed=seed).state.outcome.at_round_limit for seed in range(2))


@pytest.mark.parametrize("name", ["churchyard", "crypt", "fog"])
def test_what_the_tactician_keeps_from_other_games_changes_none_of_its_choices(name):
    table, cache = skirmish.load(name), MatchupCache()

    def choices(seed, cache):
        players = [make_agent("tactician", seed, side, cache) for side in (0, 1)]
        return [choice for choice, _ in play_out(skirmish.new_game(table, seed=seed), players)]

    seasoned = [choices(seed, cache) for seed in range(3)]
    assert seasoned[-1] == choices(2, None)


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_legal_actions_are_just_the_candidates_that_the_validator_allows(name):
    game = skirmish.new_game(skirmish.scenario_from(name, blind=name == "chasm"), seed=4)
    for number, _ in enumerate(islice(play_out(game, [make_agent("rusher", 0, side) for side in (0, 1)]), 45)):
        if number % 9 == 0 and not game.state.outcome and not game.state.pending:
            known = game.known
            offered = [a for m in ready_models(known) for kind in game.hooks.actions for a in kind.candidates(known, m)]
            assert skirmish.legal_actions(game) == [a for a in (*offered, skirmish.EndTurn()) if not game.refusal(a)]


def test_a_side_that_has_lost_nearly_all_its_grit_is_judged_worse_off():
    game = start([model("a", 10, 10, "gun")], [model("z", 20, 10, "gun")], rules=["grit"])
    game.models["z"].at = (47, 23)  # out of range, so that only its health counts
    whole = log_odds_of_winning(game, 0, MatchupCache())
    game.models["a"].counts["Grit"] = 1
    assert log_odds_of_winning(game, 0, MatchupCache()) < whole - 0.2


@pytest.mark.parametrize("settings", [{"actions": 3}, {"command_adds": 4}])
def test_the_tactician_fears_as_many_actions_and_followers_as_the_rules_give(settings):
    band = [model("z", 20, 10, "gun", profile="captain"), *(model(f"y{n}", 22, 6 + 2 * n, "gun") for n in range(4))]

    def danger(**keys):
        game = start([model("a", 10, 10)], band, **keys)
        return Position(game, MatchupCache().matchups(game), 0, {}).now.forces[0, 1, Force.TURN]

    assert danger(settings=settings) > 1.2 * danger()
