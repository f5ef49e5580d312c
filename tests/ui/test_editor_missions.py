"""Writing a mission in the editor, through posted events."""

import pygame
import pypdfium2
import pytest

import skirmish
from skirmish.files.bundled import SCENARIOS
from skirmish.files.editing.drafts import Draft
from skirmish.files.scenario.victories import VictoryEntry
from skirmish.render.sheets.booklet import pdf
from skirmish.rules.rulebook import set_up
from skirmish.rules.stealth.alarm import is_sentry
from skirmish.ui.edit.mission.goal_parts import PARTS
from tests.ui import four_missions
from tests.ui.writer import Writer

CTRL = pygame.KMOD_CTRL
MISSIONS = "powder-store", "ritual", "reliquary", "escort"


@pytest.fixture
def user():
    return Writer.editing()


def built(mission):
    user = Writer.editing()
    mission(user)
    assert user.flaws == []
    return user


def labels(user):
    return [button.label for button in user.app.sheet.buttons]


def test_the_powder_store_is_built_from_nothing_saved_and_played(tmp_path):
    user = built(four_missions.powder_store)
    user.clicks("Save", "Save")
    scenario = skirmish.load(tmp_path / "Documents" / "Skirmish" / "the-powder-store.yaml")
    raiders, garrison = scenario.sides
    assert [is_sentry(each, garrison) for each in garrison.models] == [True] * 4 + [False] * 2
    assert garrison.models[2].patrol == ((26, 21), (26, 15), (18, 16))
    assert [each.values() for each in raiders.points] == [
        {"complete": ("store",), "worth": 3},
        {"complete": ("store",), "then": {"escape": "each", "edge": "west"}, "worth": 1},
        {"if": ("there is no alarm",), "worth": 2},
    ]
    assert scenario.events[0].then == ("say A bugle sounds, and boots hit the floor.", "the game ends in 4 rounds")
    assert (scenario.objectives[0].work, raiders.budget) == (2, raiders.bp)
    user.click("Play")
    user.settle()
    assert user.game.state.round == 1


def test_the_ritual_is_built_from_nothing():
    user = built(four_missions.ritual)
    chant, summoning, night = user.file["events"]
    assert chant == {
        "when": "the turn of Cult ends",
        "if": "priest is at altar",
        "then": "add d3 to ritual less 1 for each brazier that is out",
    }
    assert summoning == {"when": "ritual reaches 10", "then": "horror comes on at a random stone"}
    assert list(night["table"].values()) == [
        "fog of 6 for the round",
        "put out each flame on 4+",
        "the light is daylight for the round",
        "everyone tests Resolve",
        "d3 Ghouls come on at a random edge",
    ]
    investigators, cult, _ = user.file["sides"]
    assert investigators["victory"] == [{"remove": ["priest"], "if": ["ritual is below 10"]}]
    assert investigators["draw"] == [{"remove": ["horror"]}]
    assert cult["victory"] == [{"track": {"ritual": "10"}, "then": {"survive": "6"}}]


def test_the_reliquary_is_built_from_nothing():
    scenario = built(four_missions.reliquary).table
    relic = scenario.objectives_by_id["relic"]
    assert (len(relic.hidden_in), relic.glows, len(relic.bearer)) == (6, "torch", 3)
    assert [each.hidden_in for each in scenario.sides[2].models] == [relic.hidden_in] * 2
    assert [side.victory[0].exit for side in scenario.sides[:2]] == ["west", "east"]
    assert scenario.settings == {"may_end_from": 6}


def test_the_escort_is_built_from_nothing():
    scenario = built(four_missions.escort).table
    door = scenario.terrain[2]
    hound = scenario.recruits["hound-1"]
    assert (door.locked, door.key, door.force, scenario.objectives[0].carried_by) == (True, "key", 4, "gaoler")
    assert (hound.arrives, hound.one_of) == ("d3+1", ((12, 2), (13, 19)))
    assert (scenario.sides[1].spares, scenario.recruits["lacey"].behaviour) == (("lacey",), "waits to be reached")
    assert scenario.events[0].table == (("5+", ("that model comes back",)),)


@pytest.mark.parametrize("name", MISSIONS)
def test_every_form_of_a_bundled_mission_opens_and_looking_changes_nothing(name):
    user = Writer.editing(SCENARIOS[name])
    for ref in (*user.bench.things, *user.bench.off_table):
        user.bench.selected = [ref]
        user.frame()
        assert user.offers("Delete")
    for title, section in user.scene.mission.sections.items():
        for ref in section.listed():
            user.scene.mission.open(title, ref)
            user.frame()
            assert section.chosen == ref
    assert not user.bench.draft.past


@pytest.mark.parametrize("name", MISSIONS)
def test_anything_in_a_bundled_mission_can_be_deleted_and_undone(name):
    user = Writer.editing(SCENARIOS[name])
    text = user.bench.draft.now.text
    everything = [*user.bench.things, *user.bench.off_table]
    named = [ref for ref in everything if ref[0] != "terrain" or user.table.terrain[ref[1]].id]
    for refs in (*([ref] for ref in named), everything):
        user.bench.selected = refs
        user.key("delete")
        assert len([*user.bench.things, *user.bench.off_table]) == len(everything) - len(refs), user.bench.notice
        Draft(user.bench.draft.now.text, user.bench.draft.source)
        user.key("z", CTRL)
        assert user.bench.draft.now.text == text


@pytest.mark.parametrize("name", MISSIONS)
def test_anything_in_a_bundled_mission_can_be_duplicated_with_a_name_of_its_own(name):
    user = Writer.editing(SCENARIOS[name])
    user.bench.selected = everything = [*user.bench.things, *user.bench.off_table]
    user.key("d", CTRL)
    assert len([*user.bench.things, *user.bench.off_table]) == 2 * len(everything), user.bench.notice


def test_a_renamed_thing_is_still_the_one_that_goals_and_events_mean():
    user = built(four_missions.ritual)
    user.clicks("Select", (27.5, 12))
    user.fill("Name", "Father Ambrose")
    user.click((26, 12))
    user.fill("Name", "the Black Slab")
    user.clicks("Mission", "Tracks and ending")
    user.fill("Track", "Doom")
    user.clicks("Sides", "Cult")
    user.fill("Name", "Hook and Eye")
    chant = user.file["events"][0]
    assert (chant["when"], chant["if"]) == ("the turn of Hook-and-Eye ends", "father-ambrose is at black-slab")
    assert user.file["sides"][0]["victory"] == [{"remove": ["father-ambrose"], "if": ["doom is below 10"]}]
    assert user.file["sides"][1]["victory"][0]["track"] == {"doom": "10"}
    assert user.flaws == []


def test_a_side_whose_name_has_an_and_in_it_can_still_be_named_in_an_effect():
    user = built(four_missions.ritual)
    user.clicks("Mission", "Sides", "Ghouls")
    user.fill("Name", "Tooth and Claw")
    assert user.file["events"][2]["table"]["5"] == "d3 Tooth-and-Claw come on at a random edge"
    assert user.flaws == []


def test_an_event_that_names_a_deleted_model_is_kept_and_pointed_out_until_it_is_mended():
    user = built(four_missions.ritual)
    user.clicks("Select", (27.5, 12), "Delete", "Mission", "Events")
    assert "priest" in user.bench.flaws_of(("events", 0))[0]
    user.scene.mission.open("Events", ("events", 0))
    user.frame()
    user.clicks("priest", "Agent 1")
    assert (user.file["events"][0]["if"], user.flaws) == ("agent-1 is at altar", [])


def test_a_key_is_left_on_the_table_when_its_bearer_is_deleted_and_a_door_stays_locked_without_it():
    user = built(four_missions.escort)
    user.clicks("Select", (22, 9), "Delete")
    assert (user.table.objectives[0].at, user.table.objectives[0].carried_by) == ((22, 9), None)
    user.clicks((22, 9), "Delete")
    assert (user.table.terrain[2].locked, user.table.terrain[2].key, user.flaws) == (True, None, [])


def test_one_hiding_place_can_be_taken_from_a_list_that_the_file_shares_by_an_anchor():
    user = Writer.editing(SCENARIOS["reliquary"])
    relic, *others = (each for each in (*user.table.objectives, *user.table.recruits.values()) if each.hidden_in)
    user.clicks(relic.name, user.table.objective_names[relic.hidden_in[0]])
    now = [each.hidden_in for each in (*user.table.objectives, *user.table.recruits.values()) if each.hidden_in]
    assert now == [relic.hidden_in[1:], *(each.hidden_in for each in others)]


def test_what_has_no_spot_is_in_the_tray_and_not_on_the_table():
    user = built(four_missions.ritual)
    assert {"Horror", "Ghoul 1", "Ghoul 2", "Ghoul 3"} <= set(labels(user))
    user.click("Select")
    user.drag((0.2, 0.2), (35.8, 23.8))
    assert [user.bench.recruit(ref).id for ref in user.bench.selected if "models" in ref] == ["agent-1", "priest"]
    user.clicks("Horror", "As the event says", "A spot on the table")
    assert "Horror" not in labels(user)
    assert user.bench.selected[0] in user.bench.things


def test_a_model_can_start_at_one_of_several_named_places(user):
    user.clicks("Zone", "Light level to use", "Only a named place")
    user.drag((10, 10), (16, 16))
    user.fill("Name", "the yard")
    user.clicks("Model", (3, 3), "At its spot", "the yard")
    assert (user.file["sides"][0]["models"][0]["at"], user.table.terrain[0].light) == ("yard", None)
    user.clicks("Change", "the north edge")
    assert user.table.recruits["agent-1"].one_of == ("yard", "north edge")


def test_a_point_of_a_route_is_dragged_added_and_taken_out(user):
    def route():
        return user.table.recruits["agent-1"].patrol

    user.clicks("Model", (5, 5), "Patrol", (15, 5), (15, 15), "Select")
    user.drag((15, 15), (20, 15))
    user.drag((10, 5), (10, 2))
    assert route() == ((5, 5), (10, 2), (15, 5), (20, 15))
    user.click((15, 5), button=3)
    user.drag((20, 15), (10, 2))
    assert route() == ((5, 5), (10, 2))
    user.click((10, 2), button=3)
    assert route() == ()
    user.click("Undo")
    assert route() == ((5, 5), (10, 2))


def test_a_route_starts_where_its_model_is_dragged_and_goes_whole_with_a_group_or_a_copy(user):
    user.clicks("Model", (5, 5), "Patrol", (15, 5), "Select")
    user.drag((5, 5), (5, 8))
    assert user.table.recruits["agent-1"].patrol == ((5, 8), (15, 5))
    user.click("Duplicate")
    twin = user.table.recruits["agent-2"]
    assert twin.patrol == (twin.at, pytest.approx((twin.at[0] + 10, twin.at[1] - 3)))
    user.key("a", CTRL)
    user.drag((5, 8), (7, 10))
    assert user.table.recruits["agent-1"].patrol == ((7, 10), (17, 7))


def test_a_side_that_goes_over_its_budget_is_told_so_and_cannot_be_played(user):
    user.clicks("Model", (30, 5), "Lurkers", (30, 15), "Mission", "Sides", "Budget +", "Done")
    user.clicks("Threshold", (5, 5), "Play")
    assert "over its budget" in user.flaws[0]
    assert "over its budget" in " ".join(user.scene.dialogs.lines)


def test_there_can_be_four_sides_and_a_removed_one_is_forgotten_by_its_allies(user):
    user.clicks("Mission", "Sides", "Add a side", "Add a side", "Allied with Side 3", "They are civilians")
    assert not user.offers("Add a side")
    assert (user.table.sides[3].allies, user.table.sides[3].behaviour) == (("Side 3",), "wanders")
    user.clicks("Done", "Model", "Side 4", "Mission", "Side 3", "Remove this side and its models", "Done", (5, 5))
    assert [(side.name, side.allies, len(side.models)) for side in user.table.sides[2:]] == [("Side 4", (), 1)]


def test_an_ability_is_built_read_back_given_renamed_and_deleted(user):
    user.clicks("Model", (5, 5), "Mission", "Abilities", "Add an ability", "shooting", "Give it to a model", "Agent 1")
    user.clicks("Add a condition", "the target is [state]", "standing", "lit", "+1", "+2", "no limit", "once a battle")
    user.fill("Name", "Night hunter")
    ability = user.table.armoury.abilities["night-hunter"]
    assert ability.meaning == "When shooting, once a battle, if the target is lit: +2 to hit."
    assert user.table.recruits["agent-1"].profile.abilities == ("night-hunter",)
    user.click("Delete this ability")
    assert (user.table.armoury.abilities, user.table.recruits["agent-1"].profile.abilities) == ({}, ())
    user.key("z", CTRL)
    assert user.table.armoury.abilities["night-hunter"] == ability


def test_a_bonus_that_does_not_suit_the_trigger_is_greyed_out_and_says_why(user):
    user.clicks("Mission", "Abilities", "Add an ability", "shooting", "Add a bonus")
    (button,) = (each for each in user.app.sheet.buttons if each.label == "[+1] to fight")
    user.post(pygame.MOUSEMOTION, pos=button.box.center, rel=(0, 0))
    user.frame()
    assert not button.act
    assert "does nothing when shooting" in user.note


def test_an_ability_keeps_what_still_suits_it_when_its_trigger_changes(user):
    user.clicks("Mission", "Abilities", "Add an ability", "shooting", "Add a condition", "I am [state]")
    user.clicks("shooting", "used")
    assert user.file["abilities"] == {"ability-1": {"when": "used", "if": "I am standing", "then": "nothing"}}
    assert "Undo" in user.bench.notice


def test_a_story_line_is_kept_when_the_click_that_ends_it_adds_an_effect(user):
    user.clicks("Mission", "Events", "Add an event", "each round begins", "Story line")
    user.post(pygame.TEXTINPUT, text="Bread, {cheese} and #1: say no more")
    user.clicks("Add an effect", "raise the alarm")
    assert user.table.events[0].then == ("say Bread, {cheese} and #1: say no more", "raise the alarm")


def test_a_door_cannot_be_made_two_things_that_contradict_each_other(user):
    user.click("Door")
    user.drag((5, 5), (7, 5))
    user.clicks("Starts open", "Barred", "Secret", "Known to", "Lurkers", "Locked")
    door = user.table.terrain[0]
    assert (door.open, door.barred, door.secret, door.known_to, door.locked) == (False, False, True, "Lurkers", True)
    user.clicks("Kind", "Window")
    assert user.file["terrain"] == [{"kind": "window", "line": [["5", "5"], ["7", "5"]]}]


def test_a_carried_beam_is_turned(user):
    user.clicks("Model", (5, 5), "Add gear", "Bullseye lantern", "Facing +", "Facing +", "Add gear", "Knife")
    assert [each.facing for each in user.table.recruits["agent-1"].gear] == [0, 30, 0]


def test_of_two_models_with_one_name_a_goal_keeps_the_one_that_it_meant(user):
    user.clicks("Model", "Lurkers")
    for at in ((30, 5), (30, 15)):
        four_missions.put_model(user, at, "Guard")
    user.clicks("Sides", ("Add a way to win", 0), "Remove a named model", ("Guard", 0), "Selected")
    user.fill("Name", "Cook")
    user.fill("Name", "Guard")
    user.click("Delete")
    assert user.file["sides"][0]["victory"] == [{"remove": ["guard"]}]


def test_a_file_whose_goals_and_rules_name_what_is_not_there_opens_and_shows_what_to_mend(tmp_path):
    path = tmp_path / "broken.yaml"
    path.write_text(
        """
table: [36, 24]
abilities: {omen: {when: starting out, then: add 1 to doom}}
events:
  - {when: the game begins, then: add 1 to doom}
  - {when: each round begins}
sides:
  - name: Raiders
    victory: [{reach: cellar}, {survive: 2, if: doom is below 3}]
    models: [{id: ada, profile: agent, at: cellar, abilities: omen, hidden_in: urn}]
""",
        encoding="utf-8",
    )
    user = Writer.editing(path)
    user.clicks("Ada", "Sides")
    for title in ("Goals", "Events", "Abilities"):
        for ref in user.scene.mission.sections[title].listed():
            user.scene.mission.open(title, ref)
            user.frame()
            assert user.bench.flaws_of(ref)


def test_a_row_of_a_table_is_given_other_results_and_the_whole_table_can_be_taken_out(user):
    user.clicks("Mission", "Events", "Add an event", "each round ends", "Add a table to roll on", "5+")
    user.clicks("Add an effect on 5+", "the fog lifts", "5+", "1-2", "Add a row")
    assert not user.offers("2")
    user.clicks("6", "d6", "d3")
    assert "'6'" in user.bench.notice
    assert user.file["events"][0]["table"] == {"1-2": "the fog lifts", "6": "nothing"}
    user.click("Drop Roll")
    assert user.file["events"] == [{"when": "each round ends", "then": "nothing"}]


def test_an_objective_can_be_left_to_the_dice_and_keeps_its_other_spots_when_it_is_dragged(user):
    user.clicks("Objective", (5, 5), "At its spot", "Click more spots on the table", (20, 5), (20, 15), "Select")
    user.drag((5, 5), (8, 8))
    user.drag((20, 5), (25, 5))
    assert user.table.objectives[0].one_of == ((8, 8), (25, 5), (20, 15))
    user.clicks("Change", ("a random edge", 0))
    assert (user.file["objectives"][0]["at"], user.bench.off_table) == ("a random edge", [("objectives", 0)])
    assert user.bench.game.state.markers["objective-1"].hidden


def test_work_can_need_a_roll_and_one_model_who_is_followed_through_a_change_of_name(user):
    user.clicks("Model", (3, 3), "Objective", (9, 9), "Work +", "On a roll of", "4+", "Only for", "Agent 1", "Select")
    assert user.table.objectives[0].roll == 4
    user.clicks("Work -", (3, 3))
    user.fill("Name", "Ada")
    assert (user.table.objectives[0].only, user.table.objectives[0].roll, user.flaws) == ("ada", None, [])


def test_every_key_of_a_goal_can_be_chosen_and_is_read_back():
    user = Writer.editing(SCENARIOS["ritual"])
    user.clicks("Mission", "Goals")
    keys = set()
    for part in PARTS:
        user.clicks(("Add points", 0), "Something must be so", "there is no alarm")
        user.clicks("Add something else to do at once", part.words)
        if listing := user.scene.dialogs.inputs.listing:
            user.click(listing.options[0].words)
        (way,) = user.file["sides"][0]["points"]
        assert part.key in way, user.bench.notice
        keys |= way.keys()
        user.click("Delete this goal")
    assert set(VictoryEntry.known_keys()) - keys == {"count", "who", "then"}  # these have rows of their own


def test_a_goal_counts_some_of_those_that_it_names_and_never_more_than_are_left(user):
    user.clicks("Model", (3, 3), (3, 6), (3, 9), "Mission", "Goals", ("Add a way to win", 0), "Reach a place")
    user.clicks("the east edge", "Any model, or name one", "All of these", "all of them", "3")
    assert user.file["sides"][0]["victory"][0]["count"] == "3"
    user.click("Agent 2")
    assert user.file["sides"][0]["victory"] == [{"reach": "east edge", "who": ["agent-1", "agent-3"], "count": "2"}]


def test_a_goal_that_a_file_gives_two_tracks_keeps_one_when_the_other_is_changed(tmp_path):
    path = tmp_path / "tracks.yaml"
    text = "table: [36, 24]\ntracks: [doom, hope]\nsides: [{name: Cult, victory: [{track: {doom: 7, hope: 9}}]}]"
    path.write_text(text, encoding="utf-8")
    user = Writer.editing(path)
    user.clicks("Mission", "9", "12")
    assert user.file["sides"][0]["victory"] == [{"track": {"doom": "7", "hope": "12"}}]


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_editor_prints_the_same_sheets_as_the_command_line(mission, tmp_path):
    def text(sheets):
        return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(sheets)]

    user = Writer.editing(SCENARIOS[mission])
    user.clicks("Print", "Make the PDF", "Save")
    (printed,) = tmp_path.rglob("*.pdf")
    assert text(printed) == text(pdf(set_up(skirmish.load(mission))))


def test_a_right_click_on_the_last_point_finishes_a_route_and_keeps_the_point(user):
    user.clicks("Model", (5, 5), "Patrol", (15, 5), (15, 15))
    user.click((15, 15), button=3)
    user.click((20, 20))
    assert user.table.recruits["agent-1"].patrol == ((5, 5), (15, 5), (15, 15))


def test_keeping_a_model_alive_can_score_by_itself(user):
    user.clicks("Model", (5, 5), "Lurkers", (30, 5), "Mission", "Goals", ("Add points", 0))
    user.clicks("Keep a model alive", "Agent 1")
    assert (user.file["sides"][0]["points"], user.flaws) == ([{"protect": ["agent-1"], "worth": "1"}], [])


def test_a_new_line_to_say_takes_the_keyboard(user):
    user.clicks("Mission", "Events", "Add an event", "each round begins", "Add an effect", "raise the alarm")
    user.clicks("Add an effect", "say [a line]")
    user.post(pygame.TEXTINPUT, text="A bell tolls.")
    user.click("Done")
    assert user.table.events[0].then == ("raise the alarm", "say A bell tolls.")
