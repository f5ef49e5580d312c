"""The editor's lists of phrases, against the reader."""

import pytest

from skirmish.files.bundled import SCENARIOS
from skirmish.files.editing.drafts import Draft
from skirmish.files.editing.offers import offers, ways_to_say_more
from skirmish.files.editing.phrasebook import AFFECTS, BONUS, CONDITION, DEED, EFFECT, TERM, TRIGGER, phrases, words_of
from skirmish.files.editing.scripts import LISTS, kind_under, script_at, script_paths
from skirmish.files.editing.typing_out import typed_out
from skirmish.files.editing.vocabulary import choices
from skirmish.files.editing.wordings import Wording, wording_of
from skirmish.rules.missions.effects import EFFECTS
from skirmish.rules.missions.terms import TERMS
from skirmish.rules.missions.triggers import TRIGGERS

TABLE = {
    "table": [36, 24],
    "tracks": {"doom": 0},
    "terrain": [
        {"kind": "door", "id": "gate", "name": "the great gate", "line": [[10, 10], [12, 10]]},
        {"kind": "zone", "name": "the yard", "rect": [20, 2, 8, 6]},
    ],
    "lights": [{"kind": "torch", "name": f"the {way} brazier", "at": [x, 5]} for way, x in (("old", 5), ("new", 7))],
    "objectives": [{"id": "urn", "at": [9, 20], "search": True}],
    "events": [{"name": "omens", "when": "rolled", "then": "nothing"}],
    "abilities": {"steady": {"when": "always", "then": "+1 to hit"}, "luck": {"when": "rolled", "then": "rally"}},
    "sides": [
        {"name": "Raiders", "models": [{"id": "ada", "profile": "agent", "at": [3, 3]}]},
        {"name": "Cat and Mouse", "models": [{"id": "cultist-1", "profile": "cultist", "at": [30, 20]}]},
    ],
}
HOLDERS = {  # for each kind of phrase: where it goes, and something that it suits
    TRIGGER: ("events", "when", {"then": "nothing"}),
    TERM: ("events", "if", {"when": "anyone falls", "then": "nothing"}),
    EFFECT: ("events", "then", {"when": "anyone falls"}),
    CONDITION: ("abilities", "if", {"when": "shooting", "then": "+1 to hit"}),
    BONUS: ("abilities", "then", {"when": "always"}),
    DEED: ("abilities", "then", {"when": "wounding", "limit": "once a battle"}),
    AFFECTS: ("abilities", "affects", {"when": "used", "then": "rally"}),
}


@pytest.fixture
def table(tmp_path):
    return Draft(typed_out(TABLE), tmp_path / "table.yaml")


def variations(scenario, wording):
    """With each thing that its lists offer, in one gap at a time."""
    yield wording
    for number, part in enumerate(wording.parts):
        longer = ways_to_say_more(scenario, wording, number)
        for other in (*(Wording(part.kind, name) for name in choices(scenario, part.kind)), *longer):
            yield wording.with_part(number, other)


def flaws_with(table, kind, texts):
    section, key, rest = HOLDERS[kind]
    entries = [rest | {key: text} for text in texts]
    if kind == AFFECTS:
        entries = [each | {"when": "wounding"} if each[key] == "the target" else each for each in entries]
    if section == "events":
        added = TABLE["events"] + entries
    else:
        added = TABLE["abilities"] | {f"new-{n}": each for n, each in enumerate(entries)}
        gifts = {"profiles": {"agent": {"abilities": list(added)[-10:]}}}
        return Draft(typed_out(TABLE | {section: added} | gifts), table.source).now.flaws
    return Draft(typed_out(TABLE | {section: added}), table.source).now.flaws


@pytest.mark.parametrize("kind", HOLDERS)
def test_every_phrase_that_is_offered_is_accepted_by_the_reader_with_anything_offered_for_its_gaps(table, kind):
    found = offers(table.scenario, kind, has_a_model=kind != TRIGGER)
    texts = sorted({each.text for offer in found for each in variations(table.scenario, offer.wording)})
    assert len(texts) > len(found) > 5
    for start in range(0, len(texts), 10):
        assert flaws_with(table, kind, texts[start : start + 10]) == []


@pytest.mark.parametrize("kind", HOLDERS)
def test_a_phrase_that_was_chosen_is_read_back_with_the_same_gaps(table, kind):
    for offer in offers(table.scenario, kind, has_a_model=kind != TRIGGER):
        assert wording_of(table.scenario, kind, offer.wording.text) == offer.wording


@pytest.mark.parametrize(("kind", "forms"), [(TRIGGER, TRIGGERS), (TERM, TERMS), (EFFECT, EFFECTS)])
def test_every_phrase_of_the_rules_is_offered(table, kind, forms):
    assert {form.words for form in forms} <= {offer.words for offer in offers(table.scenario, kind)}


def test_a_phrase_that_needs_a_door_says_so_on_a_table_with_none():
    (offer,) = (
        each for each in offers(Draft.open(SCENARIOS["ritual"]).scenario, EFFECT) if each.words == "open {door}"
    )
    assert (offer.wording, offer.why_not) == (None, "Put a door on the table first.")


@pytest.mark.parametrize("name", ["powder-store", "ritual", "reliquary", "escort"])
def test_every_phrase_of_a_bundled_mission_is_one_that_the_lists_have(name):
    draft = Draft.open(SCENARIOS[name])
    values = draft.values()
    for path in script_paths(values):
        script = script_at(values, path)
        listed = [(key, script.get(key, [])) for key in LISTS] + [
            ("table", row) for row in script.get("table", {}).values()
        ]
        for key, texts in listed:
            kind = kind_under(path, script, key)
            for text in texts:
                assert wording_of(draft.scenario, kind, text).words in map(words_of, phrases(kind))
