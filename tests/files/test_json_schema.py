import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from skirmish.files.bundled import SCENARIOS
from tests.cli.test_commands import run
from tests.test_manual import blocks


@pytest.fixture(scope="module")
def faults():
    Draft202012Validator.check_schema(schema := json.loads(run("schema").stdout))
    return lambda text: [
        each.message for each in Draft202012Validator(schema).iter_errors(json.loads(json.dumps(yaml.safe_load(text))))
    ]


def test_it_passes_the_bundled_scenarios_and_the_manuals_house_rules(faults):
    texts = [path.read_text() for path in SCENARIOS.values()]
    texts += [SCENARIOS["lane"].read_text() + block for block in blocks("yaml", "house-rules")]
    texts += blocks("yaml", "heroes")
    assert [fault for text in texts for fault in faults(text)] == []


@pytest.mark.parametrize(
    "mistake",
    [
        "tabel: [3, 3]",
        "ground: lava",
        "settings: {cloze: 3}",
        "terrain: [{kind: wal}]",
        "abilities: {a: {when: never}}",
        "sides: [{name: A, models: [{id: a}]}]",
    ],
)
def test_it_catches_a_mistake(faults, mistake):
    assert faults(f"table: [9, 9]\n{mistake}")
