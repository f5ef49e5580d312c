"""Doors that are locked, secret or barred; and a beam that is carried."""

import pytest

from skirmish.rules.core.beams import Shine
from skirmish.rules.core.doors import ForceDoor, UseDoor
from skirmish.rules.core.movement import Move
from skirmish.rules.core.objectives import Carry
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.darkest_outcome.flames import Douse
from tests.missions.tables import begin, said, wait
from tests.tabletop import grades, load, model, piece, sight

WALLS = piece("wall", (8, 0), (8, 4)), piece("wall", (8, 6), (8, 24))


def at_a_door(ours=None, theirs=None, objectives=(), light="daylight", **door):
    terrain = [piece("door", (8, 4), (8, 6), name="the gate", **door), *WALLS]
    return begin([ours or model("a", 7, 5, "gun")], theirs, terrain=terrain, objectives=list(objectives), light=light)


def test_a_locked_door_opens_only_to_whoever_carries_its_key():
    game = at_a_door(key="key", objectives=[{"id": "key", "at": [6, 5], "carry": True}])
    assert game.refusal(UseDoor("a", 0)) == "It is locked, and A has not got the key."
    game.apply(Carry("a", "key"))
    assert "A unlocks the gate." in said(game.apply(UseDoor("a", 0)))
    assert (game.state.open_doors, game.state.locked_doors) == ({0}, set())


def test_a_key_is_dropped_where_its_bearer_is_removed():
    game = at_a_door(
        theirs=[model("gaoler", 3, 15), model("far", 47, 23)],
        key="key",
        objectives=[{"id": "key", "carried_by": "gaoler"}],
    )
    load(game, Shoot("a", "gaoler"), rest=6)
    assert (game.state.markers["key"].bearer, game.state.markers["key"].at) == (None, (3, 15))


@pytest.mark.parametrize(("door", "face", "opens"), [({}, 4, False), ({}, 5, True), ({"force": "3+"}, 3, True)])
def test_forcing_takes_a_roll_and_raises_the_alarm_either_way(door, face, opens):
    game = at_a_door(theirs=[model("z", 40, 20) | {"conditions": ["asleep"]}], locked=True, **door)
    load(game, ForceDoor("a", 0), rest=face)
    assert (bool(game.state.open_doors), game.state.alarm) == (opens, True)


def test_some_doors_cannot_be_forced():
    assert at_a_door(locked=True, force="never").refusal(ForceDoor("a", 0)) == "It is too strong to be forced."


def test_a_barred_door_stops_a_model_but_not_sight_or_light():
    game = at_a_door(model("a", 7, 5, "torch"), [model("z", 9.5, 5)], light="total-darkness", barred=True)
    assert (sight(game, "a", "z"), grades(game)["z"]) == ("clear", "bright")
    assert game.refusal(Move("a", (9, 3)))


@pytest.mark.parametrize(("gear", "is_found"), [(["torch"], True), ([], False)])
def test_a_secret_door_is_found_by_standing_beside_it_with_a_light(gear, is_found):
    game = at_a_door(model("a", 3, 5, *gear), light="moonlit", secret=True)
    assert ("A finds a secret door." in said(game.apply(Move("a", (7, 5))))) == is_found
    assert (game.refusal(UseDoor("a", 0)) is None) == is_found


def test_a_secret_door_that_one_side_knows_of_is_no_secret_once_it_is_opened():
    game = at_a_door(theirs=[model("z", 9, 5)], light="moonlit", known_to="Them")
    assert not list(UseDoor.options(game, game.models["a"]))
    wait(game)
    game.apply(UseDoor("z", 0))
    assert not game.state.secret_doors


def with_a_beam():
    beam = {"kind": "bullseye-lantern", "facing": "east"}
    return begin([model("a", 10, 12, beam)], [model("east", 17, 12), model("south", 10, 22)], light="total-darkness")


def test_a_carried_beam_lights_its_bearer_and_what_it_points_at():
    assert grades(with_a_beam()) == {"a": "bright", "east": "bright", "south": "dark"}


def test_pointing_a_beam_takes_no_action_but_can_be_done_only_twice_a_turn():
    game = with_a_beam()
    game.apply(Shine("a", "a/bullseye-lantern", (0, 0)))
    game.apply(Shine("a", "a/bullseye-lantern", (10, 22)))
    assert (grades(game), game.state.turn.actions_left) == ({"a": "bright", "east": "dark", "south": "dim"}, {"a": 2})
    assert game.refusal(Shine("a", "a/bullseye-lantern", (0, 0))) == "A beam can be pointed only twice in a turn."


def test_a_beam_keeps_its_direction_as_its_bearer_moves():
    game = with_a_beam()
    game.apply(Move("a", (10, 17)))
    assert grades(game) == {"a": "bright", "east": "dark", "south": "dark"}


def test_a_sentrys_beam_points_the_way_that_it_walks():
    sentry = model("s", 20, 2, {"kind": "bullseye-lantern", "facing": "east"}) | {"patrol": [[20, 2], [20, 12]]}
    game = begin([model("a", 20, 15)], [sentry], light="total-darkness")
    assert "S sees A in the light. The alarm is raised!" in said(wait(game))


@pytest.mark.parametrize(
    ("keys", "called"), [({"id": "b1"}, "the campfire"), ({"id": "b1", "name": "the beacon"}, "the beacon")]
)
def test_a_light_is_called_by_its_name_or_its_kind_and_never_by_a_code(keys, called):
    lights = [{"kind": "campfire", "at": [6, 5], **keys}]
    game = begin([model("a", 5, 5)], our_side={"victory": [{"douse": "b1"}]}, lights=lights)
    assert said(game.apply(Douse("a", "b1")))[-2:] == [
        f"A douses {called}.",
        f"Us set out to put out {called}, and did.",
    ]
