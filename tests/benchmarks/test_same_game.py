"""A scenario written another way is the same game, and must get the same verdict."""

import json
import os
import re
from pathlib import Path
from random import Random

import pytest

import skirmish
from skirmish.files.scenario.whole_scenario import scenario_in, values_of
from skirmish.geometry.shapes import bearing

TABLES = "lane", "farm", Path(__file__).parent.parent / "playtest" / "odd_tables" / "mirror-deploy.yaml"


def goals_reordered(values):
    for side in values["sides"]:
        side["victory"].reverse()


def sides_reordered(values):
    values["sides"].reverse()


def models_reordered_and_renamed(values):
    for side in values["sides"]:
        side["models"].reverse()
        for model in side["models"]:
            model["id"] = model["name"] = f"x{model['id'][::-1]}"


def mirrored(values):
    width = values["table"][0]
    models = [model for side in values["sides"] for model in side["models"]]
    for thing in (*values["lights"], *values["objectives"], *models):
        thing["at"][0] = width - thing["at"][0]
    for light in (*values["lights"], *(item for model in models for item in model["gear"])):
        light["facing"] = -light.get("facing", 0) % 360
    for shape in (*values["terrain"], *(side["deploy"] for side in values["sides"] if "deploy" in side)):
        for point in [shape["circle"]] if "circle" in shape else shape.get("polygon") or shape["line"]:
            point[0] = width - point[0]
    other = {"east": "west", "west": "east"}
    for side in values["sides"]:
        side["victory"] = json.loads(
            re.sub(r"\b(east|west)\b", lambda edge: other[edge[0]], json.dumps(side["victory"]))
        )


def nudged(values):
    random = Random(1)
    for side in values["sides"]:
        for model in side["models"]:
            model["at"] = bearing(model["at"], random.uniform(0, 6.28), 0.25)


def first_sides_score(table, name, seed):
    tally = skirmish.run_playtest(table, games=int(os.environ.get("GAMES", 400)), seed=seed, jobs=None)
    assert not tally.errors
    return tally.score([side.name for side in table.sides].index(name))


@pytest.mark.parametrize("source", TABLES, ids=lambda source: Path(source).stem)
def test_no_way_of_writing_it_moves_the_score_out_of_its_interval(source):
    table = skirmish.load(source)
    scores = {"as written": first_sides_score(table, table.sides[0].name, 0)}
    rewritings = [sides_reordered, models_reordered_and_renamed, mirrored, nudged]
    if any(len(side.victory) > 1 for side in table.sides):
        rewritings.append(goals_reordered)
    for seed, rewrite in enumerate(rewritings, 1):
        values = json.loads(json.dumps(values_of(table)))
        rewrite(values)
        scores[rewrite.__name__] = first_sides_score(scenario_in(values, Path("t.yaml")), table.sides[0].name, seed)
    print("", table.name, *(f"{name}: {score}" for name, score in scores.items()), sep="\n")
    assert max(score.low for score in scores.values()) <= min(score.high for score in scores.values())
