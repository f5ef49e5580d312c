"""What people type means what it says, or is refused with the cause."""

import pytest

import skirmish
from skirmish import BadFile
from skirmish.expedition.files.reader import load_expedition
from skirmish.files.bundled import EXPEDITIONS
from skirmish.rules.abilities.book import in_reach
from skirmish.rules.abilities.meaning import meanings_of
from skirmish.rules.rulebook import set_up
from tests.cli.test_commands import run
from tests.tabletop import read, sight

CM = 1 / 2.54
SIDES = """
sides:
  - {name: West, models: [{id: a, profile: agent, at: [3, 12], gear: [rifle]}]}
  - {name: East, models: [{id: b, profile: ghoul, at: [26, 12]}]}
"""


def table_with(lines):
    return read(f"table: [36, 24]\n{lines}\n{SIDES}")


@pytest.mark.parametrize(
    ("typed", "inches"),
    [
        ("120 x 90 cm", (120 * CM, 90 * CM)),
        ("120cm x 90", (120 * CM, 90 * CM)),
        ("[120, 90 cm]", (120 * CM, 90 * CM)),
        ("1.2 by 0.9 m", (120 * CM, 90 * CM)),
        ("1200\u00d7900 Millimetres", (120 * CM, 90 * CM)),
        ("3x2 ft", (36, 24)),
        ("4x4'", (48, 48)),
        ("36X24", (36, 24)),
        ('3ft x 30"', (36, 30)),
        ("[36, 24]", (36, 24)),
    ],
)
def test_a_unit_written_once_is_for_the_whole_size(typed, inches):
    assert read(f"table: {typed}").table == pytest.approx(inches)


@pytest.mark.parametrize(
    ("shape", "bounds"),
    [
        ("rect: [10, 20, 30, 10 cm]", (10 * CM, 20 * CM, 40 * CM, 30 * CM)),
        ("rect: [2, 4, 2.54cm, 5.08cm]", (2, 4, 3, 6)),
        ("circle: [10, 12, 25.4mm]", (9, 11, 11, 13)),
        ("circle: 20, 30, 5 cm", (15 * CM, 25 * CM, 25 * CM, 35 * CM)),
        ("line: [[10, 20cm], [10, 30cm]]", (10 * CM, 20 * CM, 10 * CM, 30 * CM)),
    ],
)
def test_and_for_a_whole_shape(shape, bounds):
    assert table_with(f"terrain:\n- kind: rough\n  {shape}").terrain[0].shape.bounds == pytest.approx(bounds, abs=0.01)


@pytest.mark.parametrize(
    ("within", "reaches"), [("55cm", False), ("56 cm", True), ("2 ft", True), ('22"', False), ("23", True)]
)
def test_an_ability_reaches_as_far_as_its_unit_says(within, reaches):
    ability = f"dread:\n    when: always\n    affects: enemies within {within}\n    then: -1 to hit"
    game = set_up(table_with(f"light: daylight\nabilities:\n  {ability}"))  # the bases are 55.9 cm apart
    [meaning] = meanings_of(game.scenario.armoury.abilities["dread"])
    assert in_reach(game, game.models["a"], game.models["b"], meaning.within) == reaches


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("profiles: {agent: {move: +1}}", "move: '+1' reads as a change"),
        ("profiles: {agent: {wounds: +1}}", "wounds: '+1' reads as a change"),
        ("profiles: {agent: {dexterity: +1}}", "reads as a change"),
        ("weapons: {rifle: {range: +6}}", "reads as a change"),
        ("weapons: {rifle: {damage: +1}}", "may be a change to the"),
        ("settings: {round_limit: +5}", "reads as a change"),
        ("weapons: {rifle: {shots: 4+}}", "shots: '4+' reads as a roll to beat"),
        ("gear: {mail: {armour: 5+}}", "reads as a roll to beat"),
        ("settings: {battery_dies_on: 5+}", "reads as a roll to beat"),
        ("settings: {rough_cost: 5cm}", "is a length, and this is not one"),
        ("gear: {lantern: {light: {places: 6in}}}", "is a length, and this is not one"),
        ("name: Yard #2", "'#2' would be lost; put quotes"),
        ('terrain: [{kind: wall, line: ["2\' x 20", [1, 1]]}]', "20 could be feet or inches"),
        ("name: Yard # 2", "would be lost"),
        ("name: #2 Dock", "would be lost"),
        ("briefing: Search room #B, then leave", "would be lost"),
        ("objectives: [{id: box, name: Crate #3, at: [1, 1]}]", "would be lost"),
    ],
)
def test_a_sign_or_a_unit_that_cannot_be_honoured_is_refused_at_its_line(typed, cause):
    with pytest.raises(BadFile) as refused:
        table_with(typed)
    [mistake] = refused.value.mistakes
    assert mistake.line == 2 and cause in mistake.cause


def test_signs_that_say_one_thing_are_welcome():
    table = table_with(
        "name: 'Yard #2'  # a comment\nbriefing: Go. # so is this\n"
        "settings: {aim_bonus: +2, near_save: 5+, close: 15cm}\n"
        "profiles: {agent: {dexterity: 3+}}\n"
        "weapons: {pike: {damage: +1, bonus: +1}, rifle: {range: 30, shots: 1, damage: +3}}"
    )
    assert (table.name, table.briefing, table.recruits["a"].profile.dexterity) == ("Yard #2", "Go.", 3)
    assert table.settings == {"aim_bonus": 2, "near_save": 5, "close": pytest.approx(15 * CM)}
    assert [table.armoury.gear[name].weapon.damage for name in ("pike", "rifle")] == [1, 3]


@pytest.mark.parametrize(("typed", "faces"), [("5+", 2), ("6+", 1), ("2", 2), ("2 in 6", 2), ("1-in-6", 1), ("3/6", 3)])
def test_a_chance_on_the_road_may_be_a_roll_or_a_number_in_six(typed, faces, tmp_path):
    text = (
        EXPEDITIONS["saltmarsh"]
        .read_text()
        .replace("route:\n", f"route:\n  - {{name: moor, ambush: {typed}, danger: {typed}}}\n")
    )
    (path := tmp_path / "trip.yaml").write_text(text)
    moor = load_expedition(path).route[0]
    assert (moor.ambush, moor.danger) == (faces, faces)


@pytest.mark.parametrize(
    ("typed", "modules", "seen"),
    [
        ("[grit]", {"strange-aeons", "darkest-outcome", "grit"}, "hidden"),
        ("blind", {"strange-aeons", "darkest-outcome", "blind"}, "hidden"),
        ("[strange-aeons, grit]", {"strange-aeons", "grit"}, "hidden"),
        ("[darkest-outcome]", {"darkest-outcome"}, "clear"),
        ("[core, grit]", {"grit"}, "clear"),
        ("[core]", set(), "clear"),
        ("[]", set(), "clear"),
    ],
)
def test_a_list_of_rules_that_names_neither_darkness_module_keeps_both(typed, modules, seen):
    table = table_with(f"rules: {typed}")
    assert (set(table.rules), sight(table, "a", "b")) == (modules, seen)


def test_an_entry_changes_only_the_keys_that_it_gives():
    stock = table_with("").armoury
    ghoul = "ghoul: {move: 6, dexterity: 4, constitution: 5, attacks: 2, wounds: 1, resolve: 4}"
    assert table_with(f"profiles: {{{ghoul}}}").armoury.profiles["ghoul"] == stock.profiles["ghoul"]
    bow = table_with("weapons: {bow: {range: 20, shots: 1, damage: 1}}").armoury.gear["bow"]
    assert (bow.weapon.range, bow.weapon.ammo, bow.traits, bow.hands) == (20, 6, {"strung"}, 2)
    light = table_with("gear: {lantern: {light: {dim: 9}}}").armoury.gear["lantern"].light
    assert (light.dim, light.halo, light.places) == (9, True, "lantern_places")


def test_a_weapons_hands_and_cost_may_be_changed_under_gear_too():
    gear = table_with("gear: {rifle: {hands: 1}, claws: {bp: 2}, shotgun: {bp: 1}}").armoury.gear
    assert [(gear[name].hands, gear[name].bp) for name in ("rifle", "claws", "shotgun")] == [(1, 2), (0, 2), (2, 1)]


def test_a_misspelt_entry_is_told_the_name_that_it_may_have_meant():
    with pytest.raises(BadFile, match="'ghouls' is new, so it needs all its numbers; did you mean 'ghoul'"):
        table_with("profiles: {ghouls: {move: 7}}")


def test_and_it_can_take_them_away():
    armoury = table_with("profiles: {ghoul: {traits: [], gear: []}}\nweapons: {bow: {ammo: endless}}").armoury
    ghoul = armoury.profiles["ghoul"]
    assert (ghoul.traits, ghoul.gear, ghoul.move, armoury.gear["bow"].weapon.ammo) == (set(), (), 6, None)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["compare", "lane", "--set", "starting_grit=6"], "'grit', which A Light in the Lane does not use"),
        (["sweep", "lane", "base_sanity", "4,8"], "a setting of 'gloom'"),
        (["playtest", "lane", "--set", "mule_load=3"], "a setting of expeditions"),
        (["play", "lane", "--set", "weather=mist"], "a setting of 'gloom'"),
        (["playtest", "saltmarsh", "--set", "mule_load=3"], "a setting of a hexcrawl"),
        (["playtest", "gloaming", "--set", "alarm_rounds=1"], "a setting of a long-mission"),
        (["sweep", "saltmarsh", "camp_checks", "1,2"], "a setting of 'torchbearer'"),
    ],
)
def test_a_setting_whose_module_is_off_cannot_be_changed(words, cause):
    result = run(*words)
    assert (result.exit_code, cause in result.stderr) == (2, True)


@pytest.mark.parametrize("values", ["10,20cm", "10..20:10 cm", "10cm..20cm:10cm"])
def test_a_sweep_is_in_the_unit_that_it_names(values):
    assert "close=10cm" in run("sweep", "lane", "close", values, "--games", 1, "--jobs", 1, "--agents", "rusher").stdout


def test_asking_for_a_scenarios_own_light_changes_nothing():
    table = table_with("light: dusk\nlight_changes: {3: moonlit}")
    assert skirmish.scenario_from(table, "Dusk").light_changes == table.light_changes != {}
    assert skirmish.scenario_from(table, "daylight").light_changes == {}
