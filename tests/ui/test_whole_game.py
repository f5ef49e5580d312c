import pygame

from skirmish.ai.agents import make_agent
from skirmish.engine.actions import EndTurn, EnemyAction
from skirmish.engine.events import Moved, Shot
from skirmish.engine.light import Level
from skirmish.ui.menu import Menu
from skirmish.ui.setup import Setup
from tests.ui.driver import Driver


def give_order(driver, action):
    """As a person would: the card, the verb's key, then a click on the table or in the list."""
    game = driver.game
    if isinstance(action, EndTurn):
        return driver.key("e")
    verb = action.verb
    driver.click(game.models[action.model].name)
    driver.key(verb.key.lower())
    if driver.game is game and driver.scene.controls.orders.listing:
        driver.click(action.label(game))
    if driver.game is game:
        driver.click(
            game.models[action.target].at
            if isinstance(action, EnemyAction)
            else getattr(action, "to", None) or action.at
        )
    if driver.game is game:  # a spot that was legal by less than a pixel
        driver.key("e")
    return None


def test_a_whole_game_is_played_from_the_menu_to_the_result_by_mouse_and_keys():
    driver = Driver()
    driver.click("Lantern in the Churchyard")
    if isinstance(driver.scene, Menu):
        driver.click("Play this one")
    driver.key("7")
    driver.key("return")
    assert (driver.scene.controls.session.seed, driver.scene.controls.session.players) == (7, (None, "tactician"))
    adviser = make_agent("tactician", 0, 0)
    driver.frame()
    driver.settle()
    while not driver.game.state.outcome:
        give_order(driver, adviser.choose(driver.game.view()).action)
        driver.settle()
    ours = {
        type(e)
        for e in driver.scene.controls.log
        if isinstance(e, Moved | Shot) and driver.game.models[e.model].side == 0
    }
    assert ours == {Moved, Shot}
    assert driver.scene.page == "result"
    driver.click("Play again")
    assert isinstance(driver.scene, Setup)


def test_the_set_up_chooses_each_sides_player_and_the_light():
    driver = Driver()
    driver.key("return")
    driver.click("Human")  # the lower of the two
    driver.click("Total darkness")
    driver.click("Begin")
    assert (driver.scene.controls.session.players, driver.game.state.light) == ((None, None), Level.TOTAL_DARKNESS)


def test_a_file_dropped_on_the_menu_opens_or_shows_its_mistakes(tmp_path):
    driver, file = Driver(), tmp_path / "mine.yaml"
    file.write_text("table: [36, 24]\nlight: moonlite\n")
    driver.post(pygame.DROPFILE, file=str(file))
    driver.frame()
    assert driver.scene.dialogs.lines == ["mine.yaml, line 2: unknown light level 'moonlite'; did you mean 'moonlit'?"]
    driver.key("escape")
    driver.post(pygame.DROPFILE, file="tests/rules/cases/halo.yaml")
    driver.frame()
    driver.click("Play")
    assert driver.scene.scenario.name == "halo"
