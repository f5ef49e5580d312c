"""A save changes what was edited, and leaves the rest of the file as its writer typed it."""

import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.files.bundled import SCENARIOS
from skirmish.files.editing.retyping import retyped, values_in
from skirmish.files.editing.typing_out import typed_out

TYPED = """\
# Zoë's yard, for the club 🕯
Name:   The Yard   # working title
briefing: >-
  Two lines
  of briefing.
table: [30", 20"]
fog:
terrain:
  # The barn
  - {kind: wall,   line: [[1, 1], [5, 1]]}   # north side
  # The pond
  - kind: Water
    circle:
      - 10   # x
      - 10
      - 2
lights: []
sides:
- name: Us
  models:
  - {id: no, profile: agent, at: [3, 3]}

# That is all
"""
ALIASED = """\
table: [30, 20]
sides:
  - name: Us  # ours
    models:
      - &man {id: a, profile: agent, at: [3, 3], gear: &kit [revolver, torch]}
      - {<<: *man, id: b, at: [5, 5]}
      - id: c
        gear: *kit
"""


def edited(text, change):
    change(values := values_in(text))
    return retyped(text, values)


def test_moving_one_end_of_a_wall_changes_one_number():
    after = edited(TYPED, lambda values: values["terrain"][0]["line"][1].__setitem__(0, 6.5))
    assert after == TYPED.replace("[5, 1]", "[6.5, 1]")


def test_a_deleted_piece_takes_its_own_comment_and_leaves_the_headings():
    after = edited(TYPED, lambda values: values["terrain"].pop(0))
    assert after == TYPED.replace("  - {kind: wall,   line: [[1, 1], [5, 1]]}   # north side\n", "")


def test_a_new_model_is_typed_like_its_neighbours():
    after = edited(TYPED, lambda values: values["sides"][0]["models"].append({"id": "b", "at": (1.0, 2.5)}))
    assert after == TYPED.replace("at: [3, 3]}\n", "at: [3, 3]}\n  - {id: b, at: [1, 2.5]}\n")


def test_an_empty_list_opens_into_lines():
    after = edited(TYPED, lambda values: values["lights"].append({"kind": "torch"}))
    assert after == TYPED.replace("lights: []", "lights:\n  - {kind: torch}")


def test_a_comment_inside_a_replaced_value_is_kept():
    assert "# x" in edited(TYPED, lambda values: values["terrain"][1].update(circle="1, 2, 3"))


def test_changing_one_model_leaves_those_that_copy_it_as_they_were():
    after = edited(ALIASED, lambda values: values["sides"][0]["models"][0]["gear"].pop())
    assert [model["gear"] for model in values_in(after)["sides"][0]["models"]] == [
        ["revolver"],
        ["revolver", "torch"],
        ["revolver", "torch"],
    ]
    assert "# ours" in after


def test_aliases_stay_when_a_change_does_not_touch_them():
    assert edited(ALIASED, lambda values: values.update(table=[31, 20])) == ALIASED.replace("30", "31")


WORDS = st.text(min_size=1, max_size=8).filter(lambda words: words not in ("~", "null"))
VALUES = WORDS | st.lists(WORDS, max_size=2) | st.lists(st.fixed_dictionaries({"at": WORDS}), max_size=2)
TEXTS = {"typed": TYPED, "aliased": ALIASED, "json": json.dumps(values_in(TYPED), indent=1, ensure_ascii=False)}


def collections(value):
    if not isinstance(value, str):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from collections(each)


@pytest.mark.parametrize("text", [*TEXTS.values(), SCENARIOS["lane"].read_text()], ids=[*TEXTS, "lane"])
@settings(max_examples=120)
@given(st.data())
def test_any_edits_read_back_as_made_and_keep_every_comment_on_a_line_of_its_own(text, data):
    headings = re.findall(r"^ ?#.*", text, re.MULTILINE)
    for _ in range(3):
        values = values_in(text)
        for _ in range(data.draw(st.integers(1, 2))):
            found = list(collections(values))
            part = found[data.draw(st.integers(0, len(found) - 1))]
            keys = list(part) if isinstance(part, dict) else list(range(len(part)))
            how = data.draw(st.sampled_from(["add", "change", "delete"])) if len(keys) > (part is values) else "add"
            if how == "delete":
                del part[data.draw(st.sampled_from(keys))]
            elif how == "change":
                part[data.draw(st.sampled_from(keys))] = data.draw(VALUES)
            elif isinstance(part, dict):
                part[data.draw(st.sampled_from(["lights", "open", "gear"]))] = data.draw(VALUES)
            else:
                part.insert(data.draw(st.integers(0, len(part))), copy.deepcopy(part[0]) if part else "new")
        text = retyped(text, values)
        assert values_in(text) == values
    assert all(heading in text for heading in headings)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_typed_out_afresh_reads_the_same(name):
    values = values_in(SCENARIOS[name].read_text(encoding="utf-8"))
    assert values_in(typed_out(values)) == values
