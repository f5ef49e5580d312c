from skirmish.expedition.files.reader import load_expedition
from skirmish.files.records.reading import read_record
from skirmish.ui.expedition.scene import Expedition
from tests.ui.driver import Driver
from tests.ui.screens import follow_the_guide


def setting_out(name, seed):
    user = Driver()
    user.app.go(Expedition.begun(user.app, load_expedition(name), seed))
    user.frame()
    return user


def test_outfitting_marching_and_a_rest_action_by_mouse():
    user = setting_out("saltmarsh", 1)
    trek = user.scene.trek
    user.clicks("return gin", "buy supply", "Set out", "March on")
    had = trek.has("supply")
    user.click("birch: Prepare Camp Ground")
    assert (trek.has("gin"), trek.now.accounts["supply"]["bought"], trek.has("supply")) == (0, 15, had - 1)


def test_clicking_a_hex_goes_there():
    user = setting_out("gloaming", 3)
    user.clicks("Set out", "Go east: the grey moor")
    assert user.scene.trek.now.trail[-1] == (2, 4)


def test_continue_takes_up_an_expedition_in_mid_battle():
    user = setting_out("saltmarsh", 1)
    follow_the_guide(user, lambda trek: trek.now.meeting)
    before = user.scene.trek.now
    user.click("Fight")
    user.settle()
    user.key("e")
    user.settle()
    turns = user.game.state.turns_begun
    later = Driver()
    later.click("Continue")
    assert later.scene.trek.now == before
    assert not later.offers("Fall back")
    later.click("Fight on")
    later.settle()
    assert later.game.state.turns_begun == turns
    later.clicks("Leave", "Let the computer finish")
    (record,) = map(read_record, later.scene.file.path.parent.glob("*.skirmish"))
    assert (later.scene.trek.now.battles, bool(record.game_after(len(record.steps)).state.outcome)) == (1, True)


def test_a_save_that_fails_is_shown_and_leaving_asks_first(tmp_path):
    user = setting_out("saltmarsh", 1)
    (tmp_path / "taken").write_text("")
    user.scene.file.path = tmp_path / "taken" / "trip.expedition"
    user.clicks("Set out", "Leave")
    assert "not being saved" in user.scene.trouble
    assert user.offers("Leave anyway")
