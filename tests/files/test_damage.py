"""Every reader, fed files with values changed at random. Each is refused with a reason, or can be used."""

import copy
import json
import os
from collections import defaultdict
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest
import yaml

import skirmish
from skirmish.ai.agents import make_agent, play_out
from skirmish.expedition import course
from skirmish.expedition.files import saves
from skirmish.expedition.files.reader import load_expedition
from skirmish.expedition.guide import advise
from skirmish.files.bundled import EXPEDITIONS, SCENARIOS
from skirmish.files.maps.importing import import_map
from skirmish.files.records.reading import read_record
from skirmish.files.scenario.whole_scenario import values_of
from skirmish.render.table.picture import png
from tests.files.test_importing import line, source
from tests.files.test_records import FORMAT_1
from tests.rules.test_abilities import EVERYTHING

MUTANTS = int(os.environ.get("MUTANTS", 12))
NUMBERS = [0, 1, 2, -1, 7, 99, 1000, 9999, 0.5, 0.001, 1e-300, 1e9, 1e308, 10**30, float("nan"), float("inf")]
OTHERS = [None, True, False, "", "x", "\0", "nan", "-inf", "1e999", "../x", "4+", "李" * 200, [], {}, [[]], {"a": "b"}]


def places(values, kind=()):
    """Each value's holder and key, with what kind of place it is."""
    for key, value in values.items() if isinstance(values, dict) else enumerate(values):
        here = (*kind[-1:], key if isinstance(key, str) else "")
        yield here, values, key
        if isinstance(value, dict | list):
            yield from places(value, here if here[-1] else kind)


def damaged(values, luck):
    """Rare keys are changed as often as common ones."""
    values, kinds = copy.deepcopy(values), defaultdict(list)
    for kind, holder, key in places(values):
        kinds[kind].append((holder, key))
    for alike in luck.sample(list(kinds.values()), luck.choice([1, 1, 2])):
        (holder, key), (other, its_key) = luck.choice(alike), luck.choice(alike)
        with suppress(LookupError):
            way = luck.random()
            if way < 0.12:
                del holder[key]
            elif way < 0.3:
                holder[key] = copy.deepcopy(other[its_key])
            else:
                holder[key] = luck.choice(
                    NUMBERS if type(holder[key]) in (int, float) and way < 0.9 else OTHERS + NUMBERS
                )
    return values


def play_a_little(game, luck):
    agents = [make_agent(name, 0, side) for side, name in enumerate(luck.sample(["tactician", "random"], 2))]
    list(islice(play_out(game, agents), 25))


def lead_a_little(trek, luck, orders=25):
    for _ in range(orders):
        if offered := course.orders(trek):
            wayward = luck.choice([each for each in offered if not each.refusal])
            course.give(trek, wayward if luck.random() < 0.2 else advise(trek, offered))
    return trek


@cache
def tables():
    typed = [yaml.safe_load(path.read_text()) for path in SCENARIOS.values()]
    lane = yaml.safe_load(SCENARIOS["lane"].read_text()) | {"abilities": EVERYTHING}
    lane["sides"][0]["models"][0]["abilities"] = list(EVERYTHING)
    whole = json.loads(json.dumps(values_of(skirmish.load("lane"))))
    return [*typed, lane, lane, *[whole, whole | {"rules": [*whole["rules"], "grit", "gloom"]}] * 4]


def a_scenario(path, luck):
    path.write_text(json.dumps(damaged(luck.choice(tables()), luck)))
    table = skirmish.load(path)
    skirmish.inspect(table)
    if not table.unplayable:
        play_a_little(game := skirmish.new_game(table), luck)
        if luck.random() < 0.2:
            png(game, 320)


def an_expedition(path, luck):
    values = yaml.safe_load(luck.choice(list(EXPEDITIONS.values())).read_text())
    path.write_text(json.dumps(damaged(values, luck)))
    lead_a_little(course.begin(load_expedition(path), 0), luck)


def a_map(path, luck):
    room = line((1, 1), (9, 1), (9, 6), (1, 6), (1, 3))
    door, light = {"bounds": line((1, 1), (1, 3)), "closed": True}, {"position": {"x": 4, "y": 4}, "range": 4}
    values = source(line_of_sight=[room], objects_line_of_sight=[line((5, 3), (6, 3), (5, 4), (5, 3))], image="")
    path.write_text(json.dumps(damaged(values | {"portals": [door], "lights": [light | {"color": "ffaa0011"}]}, luck)))
    png(skirmish.rules.rulebook.set_up(import_map(path)[0].scenario), 320)


def a_record(path, luck):
    lines = [json.loads(each) for each in FORMAT_1.read_text().splitlines()]
    lines = lines[: luck.randrange(1, len(lines))]
    path.write_text("\n".join(map(json.dumps, [*lines[:-1], damaged(lines[-1], luck)])))
    record = read_record(path)
    game = record.game_after(record.playable_from(len(record.steps))).copy()
    game.is_recorded = False
    if game.state.to_deploy is not None:
        play_a_little(game, luck)
    if record.damage:
        raise skirmish.BadFile([record.damage])


@cache
def saved(name, orders, folder):
    trek = lead_a_little(course.begin(load_expedition(name), 1), Random(orders), orders)
    (folder / "sound").write_bytes(saves.as_file(trek))
    return json.loads((folder / "sound").read_bytes())


def a_save(path, luck):
    values = saved(luck.choice(list(EXPEDITIONS)), luck.choice([0, 3, 9, 20, 35]), path.parent)
    part = luck.choice(["progress", "progress", "party", None])
    path.write_text(json.dumps(values | {part: damaged(values[part], luck)} if part else damaged(values, luck)))
    lead_a_little(saves.take_up(path), luck, 12)


@pytest.mark.parametrize("use", [a_scenario, an_expedition, a_map, a_record, a_save])
def test_a_damaged_file_is_refused_with_a_reason_or_can_be_used(use, tmp_path):
    refused = 0
    for seed in range(MUTANTS):
        try:
            use(Path(tmp_path, "damaged file"), Random(seed))
        except skirmish.BadFile as bad:
            refused += all(each.cause for each in bad.mistakes)
    assert 0 < refused < MUTANTS
