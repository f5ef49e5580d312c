"""Missions that nobody wrote: any phrases, sides and settings that the reader accepts must play, and be recorded."""

import os
from random import Random

import pytest

from skirmish.ai.agents import seated
from skirmish.engine.actions import Answer, Begin
from skirmish.engine.dice import ScriptedDice
from skirmish.files.records.reading import read_record
from skirmish.files.typed.mistakes import BadFile
from skirmish.rules.abilities.deeds import with_its_s
from skirmish.rules.abilities.states import NAMES
from skirmish.rules.behaviours.cards import TO_CHOOSE_FROM
from skirmish.rules.missions import names
from skirmish.rules.missions.effects import EFFECTS
from skirmish.rules.missions.forms import GAP, GAPS
from skirmish.rules.missions.terms import TERMS
from skirmish.rules.missions.triggers import TRIGGERS
from skirmish.rules.rulebook import set_up
from skirmish.ui.play.session import Session
from tests.invariants import check_table
from tests.missions.tables import YARD
from tests.tabletop import model, piece, scenario

MISSIONS = int(os.environ.get("MISSIONS", "12"))
DEEDS = (
    "test Resolve",
    "fall",
    "stand up",
    "be destroyed",
    "be pushed 2",
    "be disarmed",
    "go dark",
    "suffer a hit of damage 3",
)
GOALS = (
    {"remove": "m1-0"},
    {"escape": "m0-1", "edge": "north"},
    {"reach": "yard", "count": 2},
    {"complete": "pump", "then": {"escape": 1, "edge": "west"}},
    {"retrieve": "relic", "edge": "south"},
    {"survive": 4, "protect": "m0-0"},
    {"find": "relic", "then": {"hold": "pump", "rounds": 2}},
    {"douse": "fire", "if": "there is no alarm"},
)
EXTRAS = (
    *({} for _ in range(6)),
    {"conditions": ["asleep"]},
    {"conditions": ["sentry"]},
    {"patrol": [[4, 4], [20, 14]]},
    {"hidden": True},
    {"arrives": "alarm"},
    {"arrives": "d2+1", "at": "a random edge"},
    {"at": {"one_of": [[3, 13], "yard"]}},
    {"hidden_in": ["urn", "tomb", "chest"]},
    *({"behaviour": name, "patrol": [[4, 4], [20, 14]], "conditions": ["sentry"]} for name in TO_CHOOSE_FROM[::3]),
    {"behaviour": "waits to be reached"},
)
GEAR = ["revolver", "torch"], ["knife", "lantern"], ["crossbow"], ["revolver", "bullseye-lantern"], ["blunderbuss"]


def a_side(random, number, count):
    models = [model(f"m{number}-{n}", 3 + 6 * number, 11 + 2 * n, *random.choice(GEAR)) for n in range(3)]
    side = {"name": f"Side {number}", "models": [models[0], *(each | random.choice(EXTRAS) for each in models[1:])]}
    if random.random() < 0.3:
        return side | {"behaviour": random.choice(TO_CHOOSE_FROM), "civilians": random.random() < 0.2}
    if random.random() < 0.2:
        side["allies"] = f"Side {random.randrange(count)}"
    return side | {random.choice(["victory", "victory", "points", "draw"]): random.sample(GOALS, 2)}


def a_phrase(random, table, forms):
    def filling(gap):
        if gap[1] == "state":
            return random.choice(NAMES)
        if gap[1] == "behaviour":
            return random.choice(TO_CHOOSE_FROM)
        return GAPS[gap[1]][1] if gap[1] in GAPS else random.choice(names.choices(table, gap[1]))

    return GAP.sub(filling, random.choice(forms))


def a_table(random):
    count = random.randint(2, 4)
    door = piece(
        "door", (16, 4), (16, 6), id="gate", **random.choice([{}, {"key": "key"}, {"secret": True}, {"barred": True}])
    )
    markers = [{"id": name, "at": [5 + 7 * n, 8], "search": True} for n, name in enumerate(["urn", "tomb", "chest"])]
    relic = {
        "id": "relic",
        "hidden_in": ["urn", "tomb"],
        "carry": True,
        "glows": "torch",
        "bearer": ["half Move", "drops it on falling"],
    }
    return {
        "table": [26, 18],
        "light": random.choice(["dusk", "moonlit", "total-darkness"]),
        "rules": ["strange-aeons", "darkest-outcome", *random.sample(["blind", "grit", "gloom"], random.randint(0, 2))],
        "settings": {
            "round_limit": 5,
            "rout": random.choice([0, 50]),
            "activation": random.choice(["nominate", "whole-side", "alternating"]),
        },
        "tracks": {"doom": 1},
        "terrain": [YARD, door, piece("wall", (16, 0), (16, 4)), piece("wall", (16, 6), (16, 7))],
        "lights": [{"id": "fire", "kind": "campfire", "at": [12, 4]}],
        "objectives": [*markers, relic, {"id": "pump", "at": [20, 3], "work": 2}, {"id": "key", "carried_by": "m1-0"}],
        "sides": [a_side(random, number, count) for number in range(count)],
    }


def a_mission(seed):
    """Whatever the reader refuses is drawn again."""
    random = Random(seed)
    effects = [
        *(form.words for form in EFFECTS if not form.words.endswith(("wins", "draw", "ends"))),
        *("{who} " + with_its_s(each) for each in DEEDS),
    ]
    table = None
    while not table or table.unplayable:
        keys = a_table(random) | {"events": []}
        table = accepted(keys)
    while len(keys["events"]) < 8:
        triggers = [form.words for form in TRIGGERS[: random.choice([7, -1])]]
        event = {
            "when": a_phrase(random, table, triggers),
            "then": [a_phrase(random, table, effects) for _ in range(2)],
        }
        if random.random() < 0.3:
            event["if"] = a_phrase(random, table, [form.words for form in TERMS])
        if accepted(keys | {"events": [event]}):
            keys["events"].append(event)
    return accepted(keys), [random.choice(["random", "rusher", "tactician"]) for _ in table.players]


def accepted(keys):
    try:
        return scenario([], **keys)
    except BadFile:
        return None


@pytest.mark.parametrize("seed", range(MISSIONS))
def test_it_plays_to_its_end_by_the_rules_and_its_record_reads_back(seed, tmp_path):
    table, agents = a_mission(seed)
    session = Session(table, seed, agents, tmp_path)
    session.play_out(agents)
    record = read_record(session.recorder.path)
    assert record.damage is None
    assert record.steps[-1].game.state.key == session.now.game.state.key
    for step in record.steps:
        check_table(step.game)


@pytest.mark.parametrize("seed", range(MISSIONS // 3))
def test_it_can_be_played_with_real_dice_that_are_asked_for_one_by_one(seed):
    table, agents = a_mission(seed)
    game = set_up(table, seed, ScriptedDice())
    players = dict(zip(table.players, seated(table, agents, seed), strict=True))
    random = Random(seed)
    game.apply(Begin())
    while not game.state.outcome and game.state.round < 3:
        pending = game.state.pending
        game.apply(
            Answer(random.choice(pending.question.answers))
            if pending
            else players[game.side_to_act].choose(game.view()).action
        )
    check_table(game)
    assert game.state.outcome or game.state.round == 3
