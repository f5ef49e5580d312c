"""A scenario's own events: when they go off, and what they can do."""

import math

import pytest

from skirmish.engine.events import Story
from skirmish.engine.light import Level
from skirmish.engine.state import Stance
from skirmish.rules.core.aims import points_of, round_words
from skirmish.rules.core.doors import UseDoor
from skirmish.rules.core.movement import Move
from skirmish.rules.core.objectives import Carry, Search, Work
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.darkest_outcome.flames import Douse
from skirmish.rules.darkest_outcome.hands import SetDown
from skirmish.rules.light.survey import survey
from skirmish.rules.missions.effects import EFFECTS, table_effect
from skirmish.rules.missions.forms import GAP, GAPS, read
from skirmish.rules.missions.terms import TERMS
from skirmish.rules.missions.triggers import TRIGGERS
from tests.missions.tables import YARD, begin, said, wait, winner
from tests.tabletop import load, model, piece

GATE = piece("door", (8, 6), (8, 8), id="gate")
BRAZIERS = [
    {"kind": "campfire", "name": f"the {end} brazier", "at": [x, 20]} for end, x in (("north", 5), ("south", 9))
]


def counting(when, ours=None, theirs=None, **keys):
    """A game in which the track goes up by one each time that the event goes off."""
    events = [{"when": when, "then": "add 1 to count", **keys.pop("event", {})}]
    return begin(ours or [model("a", 7, 7, "gun")], theirs, tracks={"count": 0}, events=events, **keys)


def at_once(then, ours=None, theirs=None, **keys):
    return begin(ours or [model("a", 7, 7)], theirs, events=[{"when": "round 1 begins", "then": then}], **keys)


def count(game):
    return game.state.tracks["count"]


@pytest.mark.parametrize(
    ("when", "after_each_turn"),
    [
        ("the game begins", [1, 1, 1, 1, 1]),
        ("set-up", [1, 1, 1, 1, 1]),
        ("each round begins", [1, 1, 2, 2, 3]),
        ("each round ends", [0, 0, 1, 1, 2]),
        ("round 2 begins", [0, 0, 1, 1, 1]),
        ("round 2 ends", [0, 0, 0, 0, 1]),
        ("the turn of Them begins", [0, 1, 1, 2, 2]),
        ("Us's turn ends", [0, 1, 1, 2, 2]),
        ("round 1 ends or round 3 begins", [0, 0, 1, 1, 2]),
    ],
)
def test_an_event_goes_off_by_the_clock(when, after_each_turn):
    game = counting(when)
    counts = [count(game)]
    for _ in range(4):
        wait(game)
        counts.append(count(game))
    assert counts == after_each_turn


def test_a_place_is_entered_even_by_passing_through_but_not_by_moving_within_it():
    game = counting("a enters the yard", [model("a", 9.8, 5)], terrain=[YARD], settings={"actions": 4})
    game.apply(Move("a", (14.5, 5)))
    assert count(game) == 1
    game.apply(Move("a", (12, 5)))
    game.apply(Move("a", (12, 7)))
    assert count(game) == 2


def test_an_event_for_one_side_is_not_set_off_by_the_other():
    game = counting("one of Them enters yard", [model("a", 9, 5)], terrain=[YARD])
    game.apply(Move("a", (12, 5)))
    assert count(game) == 0


@pytest.mark.parametrize(
    ("when", "counts"), [("z falls", [1, 1]), ("z is removed", [0, 1]), ("z is wounded", [1, 2]), ("a shoots", [1, 2])]
)
def test_a_model_falls_once_and_is_removed_once(when, counts):
    game = counting(when, theirs=[model("z", 20, 7), model("far", 47, 23)])
    found = []
    for injury in (1, 6):
        load(game, Shoot("a", "z"), rest=6, injury=injury)
        found.append(count(game))
    assert found == counts


@pytest.mark.parametrize(
    ("when", "counts"), [("box is found", [1, 1, 1]), ("box is complete", [0, 1, 1]), ("box is picked up", [0, 0, 1])]
)
def test_an_objective_sets_off_events_as_it_is_found_completed_and_taken(when, counts):
    box = {"id": "box", "at": [7, 8], "search": True, "carry": True, "work": 1}
    game = counting(when, objectives=[box], settings={"actions": 4})
    found = []
    for kind in (Search, Work, Carry):
        game.apply(kind("a", "box"))
        found.append(count(game))
    assert found == counts


def test_a_door_sets_off_an_event_by_opening_and_not_by_shutting():
    game = counting("gate opens", terrain=[GATE])
    game.apply(UseDoor("a", 0))
    game.apply(UseDoor("a", 0))
    assert count(game) == 1


def test_a_light_goes_out_once_however_it_is_handled():
    game = counting("a torch goes out", [model("a", 7, 7, "torch")], settings={"actions": 4})
    game.apply(Douse("a", "a/torch"))
    game.apply(SetDown("a", "a/torch"))
    assert count(game) == 1


def test_a_track_sets_off_an_event_as_it_passes_the_number():
    events = [
        {"when": "each round begins", "then": "add 3 to doom"},
        {"when": "doom reaches 5", "then": "add 1 to count"},
    ]
    game = begin([model("a", 7, 7)], tracks=["doom", "count"], events=events)
    assert count(game) == 0
    wait(game, 6)
    assert game.state.tracks == {"doom": 12, "count": 1}


@pytest.mark.parametrize(
    ("term", "holds"),
    [
        ("it is round 1", True),
        ("it is round 2 or later", False),
        ("there is no alarm", True),
        ("the light is daylight", True),
        ("count is 0", True),
        ("count is 1 or more", False),
        ("gate is shut", True),
        ("gate is locked", False),
        ("the north brazier is burning", True),
        ("a brazier is out", False),
        ("a is in the yard", True),
        ("a is not in the yard", False),
        ("b is in the yard or a is lit", True),
        ("b is in the yard or wounded", False),
        ("one of Us is in the yard", True),
        ("every one of Us is in the yard", False),
        ("no one of Them is in the yard", True),
        ("2 or more Us are standing", True),
        ("3 or more Us are standing", False),
        ("far is removed", False),
        ("a has not moved", True),
    ],
)
def test_an_event_can_ask_about_the_table(term, holds):
    ours = [model("a", 12, 5), model("b", 3, 5)]
    game = counting("round 1 begins", ours, terrain=[YARD, GATE], lights=BRAZIERS, event={"if": term})
    assert count(game) == holds


def test_else_happens_when_the_terms_are_not_met():
    game = counting("each round begins", event={"if": "it is round 2", "else": "add 10 to count"})
    wait(game, 4)
    assert count(game) == 21


@pytest.mark.parametrize(("limit", "times"), [("once", 1), ("twice a game", 2), ("once a round", 3)])
def test_an_event_can_be_limited(limit, times):
    game = counting("the turn of Us ends or the turn of Them ends", event={"limit": limit})
    wait(game, 6)
    assert count(game) == times


def test_a_table_does_the_row_that_is_rolled_and_can_roll_on_another():
    events = [
        {"name": "night", "when": "each round begins", "table": {"1": "add 1 to count", "5+": "roll on omens"}},
        {"name": "omens", "when": "rolled", "roll": "2d6", "table": {"2-11": "nothing", "12": "add 100 to count"}},
    ]
    game = begin([model("a", 7, 7)], tracks=["count"], events=events, dice={"night": [1, 3, 6], "omens": 6})
    wait(game, 4)
    assert count(game) == 101


def test_events_that_set_each_other_off_come_to_an_end():
    events = [
        {"when": "count reaches 1", "then": "set count to 0, add 1 to loops"},
        {"when": "count falls to 0 or round 1 begins", "then": "set count to 1"},
        {"name": "again", "when": "rolled or round 1 begins", "then": ["roll on again", "roll on again"]},
    ]
    assert begin([model("a", 7, 7)], tracks=["count", "loops"], events=events).state.tracks["loops"] == 100


def test_a_line_of_story_keeps_its_letters_and_its_commas():
    events = [{"when": "round 1 begins", "story": "Dark, and {cold}.", "then": "raise the alarm, say Run, and HIDE!"}]
    log = begin([model("a", 7, 7)], events=events).log
    assert [event.text for event in log if isinstance(event, Story)] == ["Dark, and {cold}.", "Run, and HIDE!"]


def test_light_for_a_time_goes_back_to_what_it_was():
    game = at_once("the light is daylight for 2 rounds", light="utter-blackness")
    levels = []
    for _ in range(5):
        levels.append(game.state.light)
        wait(game)
    assert levels == [Level.DAYLIGHT] * 4 + [Level.UTTER_BLACKNESS]


def test_lightning_lasts_its_round_even_in_one_where_the_light_changes():
    events = [{"when": "round 2 begins", "then": "it is daylight for the round"}]
    game = begin([model("a", 7, 7)], light="dusk", light_changes={2: "moonlit"}, events=events)
    wait(game, 3)
    assert game.state.light is Level.DAYLIGHT
    wait(game)
    assert game.state.light is Level.MOONLIT


@pytest.mark.parametrize(("fog", "after"), [(None, 0), (20, 6)])
def test_fog_for_a_round_gives_its_save_and_then_leaves_the_air_as_it_was(fog, after):
    game = at_once("fog of 6 for the round", theirs=[model("z", 17, 7)], fog=fog)
    assert survey(game).sight(game.models["a"], game.models["z"]).save == 4
    wait(game, 2)
    assert survey(game).sight(game.models["a"], game.models["z"]).save == after


def test_a_gust_rolls_for_each_flame_and_spares_a_flashlight():
    ours = [model("a", 7, 7, "torch", "flashlight")]
    game = at_once(
        "put out each flame on 4+", ours, lights=BRAZIERS, dice={"event_1:_a/torch": 4, "event_1:_the_south_brazier": 6}
    )
    assert [item.lit for item in game.items.values()] == [False, True, True, False]


def test_flames_put_out_for_a_time_come_back():
    game = at_once("the braziers go out for the round", lights=BRAZIERS)
    assert not any(item.lit for item in game.items.values())
    assert "The north brazier is alight." in said(wait(game, 2))


@pytest.mark.parametrize(("rolled", "added"), [(3, 2), (1, 0)])
def test_a_chant_adds_its_die_less_one_for_each_brazier_that_is_out(rolled, added):
    lights = [BRAZIERS[0] | {"lit": False}, BRAZIERS[1]]
    effect = "add d3 to count, less 1 for each brazier that is out"
    assert count(at_once(effect, lights=lights, tracks={"count": 5}, dice={"rest": rolled})) == 5 + added


def test_events_open_lock_and_unlock_doors():
    events = [
        {"when": f"round {n} begins", "then": f"{verb} the gate"}
        for n, verb in enumerate(("open", "lock", "unlock"), 1)
    ]
    game = begin([model("a", 3, 7)], terrain=[GATE], events=events)
    states = []
    for _ in range(3):
        states.append((bool(game.state.open_doors), bool(game.state.locked_doors)))
        wait(game, 2)
    assert states == [(True, False), (False, True), (False, False)]


def test_a_door_does_not_shut_on_a_model():
    game = at_once("lock gate", [model("a", 8, 7)], terrain=[GATE | {"open": True}])
    assert (game.state.open_doors, game.state.locked_doors) == ({0}, set())


def waiting(*names, profile="human"):
    return [model("far", 47, 23), *({"id": name, "profile": profile, "arrives": "event"} for name in names)]


def test_so_many_come_on_together_at_the_edge_that_the_dice_choose():
    game = at_once(
        "d3 ghouls come on at a random edge",
        theirs=waiting("g1", "g2", "g3", profile="ghoul"),
        dice={"rest": [2, 4, 1]},
    )
    arrived = [each for each in game.state.on_table(1) if each.id != "far"]
    assert len(arrived) == 2
    assert all(each.at[0] < 2.5 for each in arrived)
    assert math.dist(*(each.at for each in arrived)) < 2


def test_no_more_come_on_than_the_file_lists_and_the_removed_come_again():
    events = [{"when": "each round begins", "then": "2 ghouls come on at the yard"}]
    game = begin([model("a", 3, 5, "gun")], waiting("g", profile="ghoul"), terrain=[YARD], events=events)
    load(game, Shoot("a", "g"), rest=6)
    assert game.models["g"].stance is Stance.REMOVED
    wait(game, 2)
    assert (len(game.models), game.models["g"].stance, game.models["g"].wounds) == (3, Stance.STANDING, 1)


@pytest.mark.parametrize(("face", "x"), [(1, 5), (2, 9)])
def test_one_of_several_named_places_is_chosen_by_a_die(face, x):
    game = at_once("z comes on at a random brazier", theirs=waiting("z"), lights=BRAZIERS, dice={"where_z_is": face})
    assert game.models["z"].at == (x, 20)


@pytest.mark.parametrize(("face", "stance"), [(4, Stance.REMOVED), (5, Stance.STANDING)])
def test_a_removed_model_can_come_back_in_the_next_round(face, stance):
    events = [{"name": "pack", "when": "z is removed", "table": {"5+": "that model comes back"}}]
    game = begin([model("a", 3, 5, "gun")], [model("z", 20, 5), model("far", 47, 23)], events=events)
    load(game, Shoot("a", "z"), rest=6, pack=face)
    wait(game)
    assert not game.models["z"].on_table
    wait(game, 2)
    assert game.models["z"].stance is stance


def test_a_side_whose_last_hope_is_an_event_is_beaten():
    events = [{"when": "round 9 begins", "then": "z comes on"}]
    game = begin([model("a", 20, 20, "gun")], waiting("z"), events=events)
    load(game, Shoot("a", "far"), rest=6)
    assert winner(game) == "Us"


def test_a_model_that_changes_sides_takes_the_others_orders():
    game = at_once("z joins Us", theirs=[model("z", 20, 5, "gun"), model("far", 47, 23)])
    assert game.refusal(Shoot("z", "far")) is None
    assert not game.models["a"].opposes(game.models["z"])


def test_an_event_can_give_a_behaviour_and_take_it_away():
    events = [
        {"when": "round 1 begins", "then": "a now stays put"},
        {"when": "round 2 begins", "then": "a takes orders"},
    ]
    game = begin([model("a", 7, 7), model("b", 3, 3)], events=events)
    assert game.refusal(Move("a", (8, 8))) == "A plays itself: it stays put."
    wait(game, 2)
    assert game.refusal(Move("a", (8, 8))) is None


@pytest.mark.parametrize(
    ("who", "fallen"),
    [
        ("everyone", "a b z"),
        ("Them", "z"),
        ("everyone in the yard", "a z"),
        ("each of Us within 2 of the yard", "a"),
        ("heroes", "b"),
    ],
)
def test_an_effect_falls_on_whoever_it_names(who, fallen):
    game = at_once(
        f"{who} falls", [model("a", 12, 5), model("b", 3, 5, profile="hero")], [model("z", 12, 8)], terrain=[YARD]
    )
    assert " ".join(each.id for each in game.state.on_table() if not each.standing) == fallen


def test_an_effect_that_names_nobody_falls_on_the_model_that_set_it_off():
    game = begin([model("a", 9, 5)], terrain=[YARD], events=[{"when": "anyone enters yard", "then": "fall"}])
    game.apply(Move("a", (11, 5)))
    assert [each.standing for each in game.state.on_table()] == [False, True]


def test_an_event_can_give_an_ability_for_a_round():
    game = at_once("everyone gains haste for a round", abilities={"haste": {"when": "always", "then": "+2 Move"}})
    assert game.models["a"].profile.move == 7
    wait(game, 2)
    assert game.models["a"].profile.move == 5


@pytest.mark.parametrize(
    ("effect", "result"),
    [("Them wins", "Them"), ("the game is a draw", "a draw"), ("Them scores 2, the game ends", "Them")],
)
def test_an_event_can_end_the_game(effect, result):
    assert winner(at_once(effect)) == result


def test_an_event_can_set_a_new_deadline():
    game = at_once("the game ends in 4 rounds, Us scores d3 points", settings={"round_limit": 3})
    assert (round_words(game), points_of(game, 0)) == ("Round 1 of 5", 3)
    wait(game, 10)
    assert winner(game) == "Us"


def filled(form):
    return GAP.sub(lambda gap: GAPS[gap[1]][1] if gap[1] in GAPS else "old mill", form.words)


@pytest.mark.parametrize(
    ("forms", "form"),
    [(forms, form) for forms in (TRIGGERS, TERMS, EFFECTS) for form in forms],
    ids=lambda each: getattr(each, "words", ""),
)
def test_each_phrase_is_read_as_itself_and_not_as_another(forms, form):
    found = table_effect(filled(form)) if forms is EFFECTS else read(forms, filled(form))
    assert found.form is form


def test_a_deadline_that_an_event_has_set_can_only_come_nearer():
    game = begin([model("a", 7, 7)], events=[{"when": "each round begins", "then": "the game ends in 2 rounds"}])
    wait(game, 6)
    assert winner(game) == "a draw"


def test_the_dice_can_choose_the_round_of_an_event():
    game = counting("round d3+1 begins", dice={"round_d3+1": 2})
    wait(game, 3)
    assert count(game) == 0
    wait(game)
    assert count(game) == 1


@pytest.mark.parametrize("time", ["the round", "the next round"])
def test_what_is_brought_for_a_round_as_one_ends_lasts_through_the_next(time):
    game = begin([model("a", 7, 7)], events=[{"when": "round 1 ends", "then": f"the light is dusk for {time}"}])
    wait(game, 3)
    assert game.state.light is Level.DUSK
    wait(game)
    assert game.state.light is Level.DAYLIGHT


def test_a_model_is_a_place_even_as_it_is_removed():
    events = [{"when": "wagon is destroyed", "then": "everyone within 4 of that model falls"}]
    theirs = [model("wagon", 20, 7), model("near", 20, 12), model("clear", 20, 13.1)]
    game = begin([model("a", 7, 7, "gun")], theirs, events=events)
    load(game, Shoot("a", "wagon"), rest=6)
    assert [each.id for each in game.state.on_table() if not each.standing] == ["near"]


@pytest.mark.parametrize(("x", "holds"), [(11, True), (11.1, False)])
def test_an_event_can_ask_how_near_one_model_is_to_another(x, holds):
    ours = [model("wagon", 7, 7), model("b", x, 7)]
    assert count(counting("round 1 begins", ours, event={"if": "one of Us is within three of the wagon"})) == holds


def test_the_killers_side_can_score_and_another_can_lose():
    events = [{"when": "anyone kills z", "then": "the killer's side scores 2 points, Them loses 1 point"}]
    game = begin([model("a", 7, 7, "gun")], [model("z", 20, 7), model("far", 47, 23)], events=events)
    load(game, Shoot("a", "z"), rest=6)
    assert (points_of(game, 0), points_of(game, 1)) == (2, -1)


@pytest.mark.parametrize(("term", "holds"), [("Us holds yard", False), ("Us has the most in the yard", True)])
def test_ground_is_held_with_no_enemy_there_or_by_numbers(term, holds):
    ours = [model("a", 12, 2), model("b", 12, 4)]
    assert count(counting("round 1 begins", ours, [model("z", 12, 8)], terrain=[YARD], event={"if": term})) == holds


def test_whoever_has_gained_an_ability_can_be_called_by_it():
    then = "a random Us gains murderer, the murderer joins Them"
    abilities = {"murderer": {"when": "always", "then": "+1 to fight"}}
    game = at_once(then, [model("a", 3, 3), model("b", 7, 7)], abilities=abilities, dice={"event_1": 2})
    assert [each.id for each in game.state.on_table(1)] == ["b", "far"]


def test_an_event_can_send_a_model_somewhere():
    game = at_once("far heads for the yard", terrain=[YARD])
    wait(game, 8)
    assert game.scenario.terrain[0].shape.distance(game.models["far"].at) == 0


def test_a_call_for_more_leaves_alone_one_that_is_still_in_hiding():
    far, spare = waiting("spare", profile="ghoul")
    lurker = {"id": "lurker", "profile": "ghoul", "hidden_in": ["urn"]}
    urn = {"id": "urn", "at": [9, 9], "search": True}
    game = at_once("two ghouls come on at a random edge", theirs=[far, lurker, spare], objectives=[urn])
    assert [each.id for each in game.state.on_table(1)] == ["far", "spare"]
