"""The manual's one file is all that it takes to add an action."""

import runpy
from fractions import Fraction
from pathlib import Path

import pytest

import skirmish
from skirmish.ai.agents import make_agent
from skirmish.engine.actions import ACTION_KINDS
from skirmish.files.records.reading import read_record
from skirmish.rules import rulebook
from skirmish.rules.core.wounding import remove
from skirmish.rules.previews import preview
from skirmish.ui import keys
from skirmish.ui.play.session import Session
from tests.render.test_sheets import printed, words
from tests.tabletop import HUMAN, model, piece, scenario, start
from tests.ui.driver import Driver

EXAMPLE = Path(__file__).parent.parent / "docs" / "banishing.py"
# Across a pit, with no gun: nothing else can win this.
TABLE = {
    "ours": [model("a", 10, 10, profile="priest")],
    "theirs": [model("z", 15, 10, profile="wight")],
    "terrain": [piece("pit", rect=[11, 0, 3, 24])],
    "profiles": {"priest": HUMAN | {"resolve": 3}, "wight": HUMAN | {"move": 0, "traits": ["undead"]}},
    "rules": ["banishing"],
}
LISTED = [key for line in (*keys.PLAYING, *keys.REFEREE) for key in line.split(", ")]
LETTERS = [key for key in LISTED if len(key) == 1 and key.isalpha()]


@pytest.fixture
def banish():
    yield runpy.run_path(str(EXAMPLE))["Banish"]
    rulebook.EVERY_MODULE.remove(rulebook.MODULES.pop("banishing"))
    del ACTION_KINDS["Banish"]


def test_the_manual_shows_the_file_as_it_is():
    assert EXAMPLE.read_text() in EXAMPLE.with_name("new-actions.md").read_text(encoding="utf-8")


def test_it_has_a_button_a_key_a_preview_and_a_line_in_the_log(banish):
    user = Driver.playing(scenario(**TABLE))
    if user.game.side_to_act:
        user.key("e")
        user.settle()
    user.click((10, 10))
    user.point("Banish")
    assert "Test Resolve, to remove one of the undead" in user.note
    user.key("j")
    user.point((15, 10))
    assert user.note.split("\n")[:3] == ["Banish Z", "Z crumbles to dust. 67%", "A falters. 33%"]
    user.click((15, 10))
    assert {"A speaks the words.", "A falters."} & {event.text for event in user.scene.controls.session.log}


def test_it_gives_its_outcomes_with_their_exact_chances(banish):
    outcomes = banish("a", "z").outcomes(start(**TABLE))
    assert [(each.chance, each.table.models["z"].on_table) for each in outcomes] == [
        (Fraction(2, 3), False),
        (Fraction(1, 3), True),
    ]


def test_it_is_on_the_printed_reference(banish):
    assert any("Banish: Test Resolve, to remove" in words(page) for page in printed(scenario(**TABLE)))


@pytest.mark.parametrize("agent", ["rusher", "tactician", "planner"])
def test_the_computer_chooses_it_when_it_wins_the_game(banish, agent):
    assert make_agent(agent, 0, 0).choose(start(**TABLE).view()).action == banish("a", "z")


def test_the_lab_counts_it(banish):
    tally = skirmish.run_playtest(scenario(**TABLE), games=4)
    assert tally.wins["Us"] == 4 and tally.fired["Banish"] >= 4
    assert "Banish" in tally.as_json()["coverage"]


def test_a_record_keeps_it(banish, tmp_path):
    session = Session(scenario(**TABLE), 1, ("tactician", "tactician"), tmp_path)
    session.play_out(session.players)
    assert read_record(session.recorder.path).steps[-1].action == banish("a", "z")


def test_a_scenario_that_does_not_list_it_lacks_it(banish):
    assert "no Banish action" in start(**TABLE | {"rules": ["core"]}).refusal(banish("a", "z"))


def test_a_name_or_a_key_that_is_taken_is_refused(banish):
    with pytest.raises(ValueError, match="already a module called 'banishing'"):
        skirmish.add_module(skirmish.Module("banishing"))
    with pytest.raises(ValueError, match="the key S of Shout is already that of Shoot"):
        skirmish.add_module(module_with_a_button(key="S"))


def module_with_a_button(**verb):
    class Shout(skirmish.PlainAction):
        def perform(self, game):
            pass

    del ACTION_KINDS["Shout"]
    Shout.verb = skirmish.Verb("Shout", **verb)
    return skirmish.Module("shouting", actions=(Shout,))


@pytest.mark.parametrize("letter", LETTERS)
def test_a_letter_that_the_help_gives_to_the_window_is_refused(letter):
    with pytest.raises(ValueError, match=f"the key {letter} of Shout"):
        skirmish.add_module(module_with_a_button(key=letter))


def test_a_button_that_could_not_be_drawn_or_pressed_is_refused():
    with pytest.raises(ValueError, match=r"Shout: .*icon 'chruch'.*church"):
        skirmish.add_module(module_with_a_button(icon="chruch"))
    with pytest.raises(ValueError, match="one letter from A to Z"):
        skirmish.add_module(module_with_a_button(key="Ctrl+J"))


def test_the_record_of_a_game_that_did_not_use_it_opens_without_it(tmp_path):
    skirmish.add_module(
        skirmish.Module("echoes", settings=(skirmish.Setting("echo_reach", 3, "How far an echo carries"),))
    )
    try:
        session = Session(skirmish.load("lane"), 1, ("rusher", "rusher"), tmp_path)
        session.play_out(session.players)
    finally:
        rulebook.EVERY_MODULE.remove(rulebook.MODULES.pop("echoes"))
        del rulebook.SETTINGS["echo_reach"]
    assert read_record(session.recorder.path).steps


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("perform", skirmish.Action.perform, "Shout needs a method called `perform`"),
        ("verb", None, "Shout needs a button"),
        ("cost", lambda self: 1, "`cost` of Shout must be a whole number"),
    ],
)
def test_an_action_that_could_not_be_played_is_refused_at_once(name, value, cause):
    module = module_with_a_button()
    setattr(module.actions[0], name, value)
    with pytest.raises(ValueError, match=cause):
        skirmish.add_module(module)


def test_an_action_cannot_take_the_name_that_records_give_to_another():
    with pytest.raises(ValueError, match="already an action called Shoot"):
        type("Shoot", (skirmish.EnemyAction,), {})
    assert ACTION_KINDS["Shoot"] is skirmish.Shoot


@pytest.fixture
def hexing():
    """Two sixes remove Z, whose friend then tests Resolve. A miss says nothing."""
    dice = skirmish.Setting("hex_dice", 4, "Dice for a Hex")

    class Hex(skirmish.PlainAction):
        verb = skirmish.Verb("Hex")

        def perform(self, game):
            if game.roll("Hex", game.models[self.model], game[dice]).count(6) >= 2:
                remove(game, game.models["z"], "Z withers.")

    skirmish.add_module(skirmish.Module("hexing", actions=(Hex,), settings=(dice,)))
    yield (
        Hex("a"),
        {"ours": [model("a", 5, 10)], "theirs": [model("z", 15, 10), model("y", 17, 10)], "rules": ["hexing"]},
    )
    rulebook.EVERY_MODULE.remove(rulebook.MODULES.pop("hexing"))
    del ACTION_KINDS["Hex"], rulebook.SETTINGS["hex_dice"]


def shown(game, action):
    found = preview(game, action)
    return [(line.words, line.figure) for line in found.lines[1:] + (found.slow_lines() if found.slow_lines else [])]


@pytest.mark.parametrize(("dice", "miss", "hit"), [(2, "97%", "3%"), (3, "93%", "7%"), (4, "87%", "13%")])
def test_the_preview_gives_the_exact_chance_of_the_deed_whatever_follows_from_it(hexing, dice, miss, hit):
    action, table = hexing
    assert shown(start(**table, settings={"hex_dice": dice}), action) == [
        ("Nothing happens.", miss),
        ("Z withers.", hit),
    ]


def test_a_sampled_chance_says_that_it_is_one(hexing):
    action, table = hexing
    figure = dict(shown(start(**table, settings={"hex_dice": 6}), action))["Z withers."]
    assert figure.startswith("about ") and int(figure[6:-1]) == pytest.approx(26.3, abs=3)


def test_an_action_that_is_aimed_at_nothing_is_previewed_at_its_button_and_logged_though_it_is_silent(hexing):
    user = Driver.playing(scenario(**hexing[1], settings={"hex_dice": 2}))
    if user.game.side_to_act:
        user.key("e")
        user.settle()
    user.click((5, 10))
    user.point("Hex")
    assert "Z withers. 3%" in user.note
    user.click("Hex")
    assert "A uses Hex." in {event.text for event in user.scene.controls.session.log}
