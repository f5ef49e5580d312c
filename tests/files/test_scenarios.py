import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import skirmish
from skirmish import BadFile
from skirmish.engine.light import Level
from skirmish.engine.terrain import Terrain
from tests.tabletop import read

CLEAN = """\
format: 1
name: Night Watch
table: [36, 24]
light: moonlit
rules: [strange-aeons, darkest-outcome]
settings: {close: 5, halo_exposes: bearer}
terrain:
  - {kind: low-wall, line: [[10, 4], [10, 12]]}
  - {kind: door, line: [[10, 12], [10, 14]], open: false}
  - {kind: zone, light: total-darkness, rect: [20, 2, 8, 6]}
lights:
  - {kind: campfire, at: [18, 12]}
profiles:
  sexton: {move: 5, dexterity: 4, constitution: 5, attacks: 1, wounds: 1, resolve: 4, traits: [darkvision]}
weapons:
  fowling-piece: {range: 18, shots: 1, damage: 2}
sides:
  - name: Threshold
    models:
      - {id: ada, profile: agent, at: [3, 12], base: 25, gear: [revolver, lantern]}
  - name: Lurkers
    models:
      - {id: grub, profile: sexton, at: [30, 12], gear: [fowling-piece]}
"""


def mistakes(text):
    with pytest.raises(BadFile) as caught:
        read(text)
    return [(mistake.line, mistake.cause) for mistake in caught.value.mistakes]


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            changed(old, new)
            for old, new in [
                ("moonlit", "Moonlit Night"),
                ("total-darkness", "TOTAL DARKNESS"),
                ("low-wall", "Low Wall"),
                ("strange-aeons", "Strange Aeons"),
                ("dexterity: 4", "Dexterity: 4+"),
                ("move: 5", 'move: 5"'),
                ("range: 18", "range: 18\u201d"),
                ("range: 18", "range: 18 inches"),
                ("base: 25", "base: 25mm"),
                ("base: 25", "base: 025"),
                ("base: 25", "base: 2.5 cm"),
                ("open: false", "open: No"),
                ("[36, 24]", '36" x 24"'),
                ("gear: [fowling-piece]", "gear: Fowling Piece"),
                ("halo_exposes: bearer", "Halo Exposes: Bearer"),
                ("format: 1", "fog:"),
                ("{id: ada, profile: agent,", "{<<: {profile: agent}, id: ada,"),
            ]
        ),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
    ],
    ids=range(20),
)
def test_a_file_as_people_type_it_means_what_it_says(typed):
    assert vars(read(typed)) == vars(read(CLEAN))


@pytest.mark.parametrize(
    ("words", "level"), [("Dusk/Dawn", Level.DUSK), ("Utter Blackness", Level.UTTER_BLACKNESS), ("Roll", None)]
)
def test_light_levels_go_by_their_names_in_the_rules(words, level):
    assert read(changed("moonlit", words)).light is level


def test_only_the_table_is_required():
    bare = read("table: [36, 24]")
    assert (bare.light, bare.rules, bare.sides) == (Level.MOONLIT, ("strange-aeons", "darkest-outcome"), ())
    with pytest.raises(skirmish.Refused, match="two sides"):
        skirmish.new_game(bare)


@pytest.mark.parametrize("name", ["no", "007", "null", "Zoë", "雪", "[b]"])
def test_an_id_stays_the_text_that_was_typed(name):
    assert name in read(changed("id: ada", f"id: '{name}'" if "[" in name else f"id: {name}")).recruits


def test_a_scenario_can_name_its_own_armoury_files(tmp_path):
    (tmp_path / "mine.yaml").write_text("profiles:\n  agent: {move: 7}\nweapons:\n  revolver: {rang: 3}\n")
    (tmp_path / "game.yaml").write_text(CLEAN + "armoury: mine.yaml\n")
    with pytest.raises(BadFile, match=r"mine.yaml:4: unknown key 'rang'; did you mean 'range'"):
        skirmish.load(tmp_path / "game.yaml")
    (tmp_path / "mine.yaml").write_text("profiles:\n  agent: {move: 7}\n")
    assert skirmish.load(tmp_path / "game.yaml").recruits["ada"].profile.move == 7


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("light: moonlit", "ligth: moonlit", 4, "unknown key 'ligth'; did you mean 'light'?"),
        ("name: Night Watch", "Table: [9, 9]\nname: x".replace("9, 9", "36, 24"), 4, "'table' is repeated from line 2"),
        ("profile: agent", "profile: agnet", 20, "unknown profile 'agnet'; did you mean 'agent'?"),
        ("revolver", "revolvre", 20, "did you mean 'revolver'?"),
        ("kind: low-wall", "kind: low-wal", 8, "did you mean 'low-wall'?"),
        ("close: 5", "clos: 5", 6, "did you mean 'close'?"),
        ("close: 5", "close: -5", 6, "close: must be from 0 to 1000"),
        ("[darkvision]", "[darkvison]", 14, "did you mean 'darkvision'?"),
        ("dexterity: 4, ", "", 14, "'dexterity' is missing"),
        ("id: grub", "id: ada", 23, "the id 'ada' is already used on line 20"),
        ("at: [3, 12]", "at: [3,5, 12]", 20, "at: expected 2 numbers, as [x, y]"),
        ("at: [3, 12]", "at: [.nan, 12]", 20, "at: '.nan' is not a number"),
        ("at: [3, 12]", "at: [1e999, 12]", 20, "at: must be at most 10000"),
        ("at: [3, 12]", "at: [0.4, 12]", 20, "the table's edge"),
        ("at: [3, 12]", "at: [9.6, 13]", 20, "overlaps the door on line 9"),
        ("at: [30, 12]", "at: [3.9, 12]", 23, "overlaps the base of 'ada' (line 20)"),
        ("at: [18, 12]", "at: [10, 13]", 12, "the light is in the door on line 9"),
        ("kind: campfire", "kind: revolver", 12, "unknown light 'revolver'"),
        ("[revolver, lantern]", "[torch, torch, lantern]", 20, "has 2 hands"),
        ("[revolver, lantern]", "[campfire]", 20, "cannot be carried"),
        ("rect: [20, 2, 8, 6]", "rect: [20, 2, 8, 6], circle: [1, 1, 1]", 10, "exactly one shape"),
        ("format: 1", "format: 2", 1, "reads format 1"),
        ("table: [36, 24]\n", "", 1, "'table' is missing"),
        ("  - {kind: campfire", "\t- {kind: campfire", 12, "tab"),
        ("Night Watch", "Night: Watch", 2, "put quotes round"),
        ("Night Watch", '"\\e[31m"', 2, "control character"),
        ("at: [3, 12]", "at:[3, 12]", 20, "needs a space after it"),
        ("name: Night", "name:\u00a0Night", 2, "no-break space"),
        ("base: 25", "base:25", 20, "needs a space after its colon"),
        ("Night Watch", "!!python/name:os.getcwd x", 2, "needs quotes"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_cause(old, new, line, cause):
    [(told_line, told)] = mistakes(changed(old, new))
    assert told_line == line
    assert cause in told


def test_all_mistakes_are_told_at_once():
    faulty = changed("moonlit", "gloomy").replace("campfire", "bonfire").replace("[3, 12]", "[0, 12]")
    assert [line for line, _ in mistakes(faulty.replace("sexton, at", "saxton, at"))] == [4, 12, 20, 23]


def test_a_mistake_in_one_key_does_not_hide_where_the_model_or_light_stands():
    faulty = changed("profile: sexton, at: [30, 12]", "profile: saxton, at: [3.5, 12]")
    told = mistakes(faulty.replace("campfire, at: [18, 12]", "bonfire, at: [40, 12]"))
    assert [line for line, _ in told] == [12, 12, 23, 23]


def test_touching_is_not_overlapping():
    assert read(changed("at: [3, 12], base: 25", "at: [9.5, 13], base: 25.4")).recruits["ada"].at == (9.5, 13)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * (5 * 1024 * 1024 + 1), "5 MB"),
        ("table: " + "[" * 100_000, "50 levels"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)), "50 levels"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "500,000 nodes"),
        ("a: &a [*a]", "alias"),
        ("a: &a 1\nb: &a 2", "used twice"),
        ("table: [9, 9]\n---\nname: b", "second document"),
        ("table: [9, 9]\nabilities: {a: {when: used, table: {1: fall, rally}}}", "comma needs quotes"),
        ("table: [9, 9]\narmoury: [.]", "not a file"),
        ("terrain: [{kind: wall, line: [" + "[1, 1], " * 10_002 + "]}]", "limit is 10,000"),
        ("sides: [{models: [" + "{}, " * 1001 + "]}]", "limit is 1,000"),
        ("lights: [" + "{}, " * 2001 + "]", "limit is 2,000"),
        ("", "empty"),
        ("- a list", "expected keys and values"),
        ("name: Zoë".encode("cp1252") + b"\n", "UTF-8"),
    ],
    ids=range(15),
)
def test_a_file_past_a_limit_or_not_a_scenario_at_all_is_refused_by_name(text, cause):
    [(_, told)] = mistakes(text)
    assert cause in told


PIECES = ["", "[]", "{}", "[[]]", "{a: b}", "x", "-1", "0", "1e9", "[1, 2]", "~", "yes", "*a", "'", ":", "\n", "? [a]"]


@given(
    st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 12), st.sampled_from(PIECES)), min_size=1, max_size=3)
)
def test_a_damaged_file_is_either_refused_or_usable(edits):
    text = CLEAN
    for at, width, piece in edits:
        text = text[:at] + piece + text[at + width :]
    with contextlib.suppress(BadFile):
        assert skirmish.inspect(read(text)).light


def test_the_churchyard_is_big_enough_to_benchmark_and_has_too_few_places():
    table = skirmish.load("churchyard")
    assert sum(len(shape.edges) for shape in table.battlefield.shapes(Terrain.WALL)) >= 100
    assert min(len(side.models) for side in table.sides) >= 6 and len(table.lights) >= 4
    assert "has no place" in skirmish.inspect(table).models["birch"].why
