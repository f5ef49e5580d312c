import skirmish
from skirmish.expedition.files.reader import load_expedition
from skirmish.files.editing.own_numbers import HEROES, numbers_file, own_heroes
from skirmish.ui.expedition.scene import Expedition
from tests.ui.driver import Driver


def with_hero(calling="Hellion", name="Ysolde"):
    user = Driver()
    user.clicks("Heroes", "New hero", calling)
    user.fill("Name", name)
    user.click("Create")
    return user


def test_a_hero_is_built_and_levelled_with_the_mouse_and_kept_in_a_file():
    user = with_hero()
    user.clicks("Revel", "Rating", "Fighter 5", "Level up")
    hero = own_heroes()["ysolde"]
    assert (hero.level, hero.chosen, hero.attacks) == (2, ("revel",), 3)
    (path := numbers_file("duel.yaml")).write_text(
        f"table: [9, 9]\nrules: [torchbearer]\narmoury: {HEROES}\n"
        "sides: [{name: Us, models: [{id: y, profile: Ysolde, at: [2, 2]}]}]"
    )
    assert skirmish.load(path).recruits["y"].profile.abilities == ("revel",)


def test_a_level_raises_a_rating_even_if_none_is_picked():
    user = with_hero()
    before = sum(own_heroes()["ysolde"].ratings.values())
    user.click("Level up")
    assert sum(own_heroes()["ysolde"].ratings.values()) == before + 1


def test_an_ability_is_explained_with_its_chance_before_it_is_used():
    user = Driver.playing(skirmish.load("ossuary"), (None, "rusher"))
    user.click("Brida"), user.key("i"), user.point("Bless: Corvin"), user.frame()
    assert ("Blessed: " in user.note, "at Ob" in user.note, "%" in user.note) == (True, True, True)


def test_only_benefits_that_work_are_shown():
    user = with_hero("Crusader")
    assert (user.offers("Unshakeable Leader"), user.offers("Armored")) == (True, False)


def test_a_name_that_is_taken_is_refused():
    user = with_hero(name="Ghoul")
    assert (user.scene.dialogs.lines, own_heroes()) == (["There is a Ghoul already."], {})


def test_what_was_typed_into_the_file_survives_a_level():
    user, path = with_hero(), numbers_file(HEROES)
    path.write_text("profiles:\n  ysolde: {hero: hellion, wounds: 2}  # tough\n")
    user.click("Level up")
    assert ("wounds: 2" in path.read_text(), "# tough" in path.read_text(), own_heroes()["ysolde"].level) == (
        True,
        True,
        2,
    )


def test_a_damaged_file_is_explained_and_not_written_over():
    with_hero()
    numbers_file(HEROES).write_text(broken := "profiles: {ysolde: {hero: helion}}")
    user = Driver()
    user.click("Heroes")
    assert "did you mean 'hellion'" in user.scene.dialogs.lines[0]
    user.click("Close")
    user.fill("Name", "Other")
    user.click("Create")
    assert numbers_file(HEROES).read_text() == broken


def test_the_party_can_be_taken_to_a_fight():
    user = with_hero("Houndmaster", "Wil")
    user.click("Fight in the ossuary")
    assert [each.name for each in user.scene.scenario.sides[0].models] == ["Wil", "Wil's hound"]


def test_a_journey_is_scripted_and_a_town_is_visited_with_the_mouse():
    user = with_hero()
    user.app.go(Expedition.begun(user.app, load_expedition("midwinter"), 1))
    user.frame()
    user.clicks("Set out", "Cross the sound")
    user.key("2"), user.key("backspace")
    while (trek := user.scene.trek).now.conflict:
        user.key("1")
    user.clicks("ysolde: Go out\u2026", "The inn, 2 gp", "Go to the market", "buy food", "Back to town")
    assert ("well lodged" in trek.band.models["ysolde"].marks, user.offers("Leave Saltgate")) == (True, True)


def test_a_retired_hero_is_gone():
    user = with_hero()
    user.clicks("Retire", "Retire")
    assert (own_heroes(), user.offers("Create")) == ({}, True)
