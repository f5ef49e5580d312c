"""Small tables for tests, read through the real file format."""

import tempfile
from pathlib import Path

import yaml

import skirmish
from skirmish.engine.actions import Begin
from skirmish.engine.dice import ScriptedDice
from skirmish.engine.events import Rolled
from skirmish.rules.rulebook import set_up

HUMAN = {"move": 5, "dexterity": 4, "constitution": 5, "attacks": 1, "wounds": 1, "resolve": 4}
PROFILES = {
    "human": HUMAN,
    "hero": HUMAN | {"wounds": 2, "attacks": 2},
    "captain": HUMAN | {"traits": ["command"]},
    "corporal": HUMAN | {"traits": ["lieutenant"]},
    "owl": HUMAN | {"traits": ["darkvision"]},
    "fright": HUMAN | {"traits": ["hideous"]},
    "stoic": HUMAN | {"traits": ["fearless"]},
}
UNLIT_TORCH = {"kind": "torch", "lit": False}


def read(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.yaml")
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return skirmish.load(path)


def model(name, x, y, *gear, profile="human"):
    """On a base of exactly an inch, so that distances are easy to read."""
    return {"id": name, "profile": profile, "at": [x, y], "base": 25.4, "gear": list(gear)}


def piece(kind, *points, **keys):
    return {"kind": kind, **({"line": [list(point) for point in points]} if points else {}), **keys}


def scenario(ours, theirs=None, our_side=None, their_side=None, **keys):
    """By daylight, with one far-off enemy, unless told otherwise. `gun` has one shot of damage 1."""
    sides = [
        {"name": "Us", "models": ours, **(our_side or {})},
        {"name": "Them", "models": theirs or [model("far", 47, 23)], **(their_side or {})},
    ]
    weapons = {"gun": {"range": 40, "shots": 1, "damage": 1}}
    table = {"table": [48, 24], "light": "daylight", "profiles": PROFILES, "weapons": weapons, "sides": sides}
    return read(yaml.safe_dump(table | keys))


def start(*args, dice=(), **keys):
    """A game in which we have won the roll-off."""
    game = set_up(scenario(*args, **keys), dice=ScriptedDice([6, 1, *dice]))
    game.apply(Begin())
    assert not game.state.pending
    return game


def do(game, action, *dice):
    """Apply an action that must roll exactly these dice."""
    game.dice = ScriptedDice(dice)
    events = game.apply(action)
    assert not game.state.pending, f"another die is needed: {game.state.pending.question.text}"
    assert not game.dice.faces, f"dice were left over: {game.dice.faces}"
    return events


def rolls(events):
    return [(event.rule, event.need) for event in events if isinstance(event, Rolled)]


def grades(table):
    return {name: lit.light for name, lit in skirmish.inspect(table).models.items()}


def sight(table, looker, target):
    seen = skirmish.inspect(table).sight[looker, target]
    return f"{seen.save}+" if seen.result == "save" else seen.result


class Loaded:
    """Dice by purpose, as `to_hit=6`. A list is used in order, and its last face stays. The `rest` come up 3."""

    def __init__(self, **faces):
        self.faces = {name: list(each) if isinstance(each, list) else [each] for name, each in faces.items()}

    def roll(self, purpose, model, sides):
        faces = self.faces.get(purpose.lower().replace(" ", "_").replace("-", "_"), self.faces.get("rest", [3]))
        return min(sides, faces.pop(0) if faces[1:] else faces[0])

    def copy(self):
        return Loaded(**self.faces)


def load(game, action, **faces):
    """Apply an action on loaded dice."""
    game.dice = Loaded(**faces)
    return game.apply(action)
