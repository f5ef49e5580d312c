"""Whole commands and screens, on `farm` and on ten copies of it side by side; and files past each limit."""

import itertools
import resource
import time

import pytest
import yaml

import skirmish
from skirmish.ai.agents import make_agent
from skirmish.files.bundled import SCENARIOS
from skirmish.files.editing.drafts import Draft
from skirmish.ui.edit.scene import Editor
from skirmish.ui.play.scene import Play
from skirmish.ui.play.session import Session
from skirmish.ui.setup import Setup
from tests.benchmarks.timing import timed_command
from tests.ui.driver import Driver


def shifted(thing, dx, dy):
    moved = {
        key: [thing[key][0] + dx, thing[key][1] + dy, *thing[key][2:]]
        for key in thing.keys() & {"rect", "circle", "at"}
    }
    moved |= {key: [[x + dx, y + dy] for x, y in thing[key]] for key in thing.keys() & {"line", "polygon"}}
    return thing | moved | ({"id": f"{thing['id']}-{dx}-{dy}"} if "id" in thing and dx + dy else {})


@pytest.fixture
def farms(tmp_path):
    farm = yaml.safe_load(SCENARIOS["farm"].read_text())
    width, depth = farm["table"]
    corners = list(itertools.product(range(0, 5 * width, width), (0, depth)))
    for holder, key in ((farm, "terrain"), (farm, "lights"), *((side, "models") for side in farm["sides"])):
        holder[key] = [shifted(thing, *corner) for corner in corners for thing in holder[key]]
    (ten := tmp_path / "ten.yaml").write_text(yaml.safe_dump(farm | {"table": [5 * width, 2 * depth]}))
    return SCENARIOS["farm"], ten


@pytest.mark.parametrize(
    "line",
    [
        "check {}",
        "inspect {}",
        "render {} -o table.png",
        "render {} -o table.png --overlay exposure --model ada",
        "render {} -o table.pdf",
        "playtest {} --games 4 --jobs 1 --set round_limit=8 --report table.html",
    ],
)
def test_a_command_grows_no_faster_than_its_table(line, farms, tmp_path):
    lines = ([word.format(file) for word in line.split()] for file in (farms[0], *farms))
    _, one, ten = (timed_command(words, cwd=tmp_path) for words in lines)
    print(f"\n{line}: {one[0]:.1f} s and {one[1]} MB; ten times the size, {ten[0]:.1f} s and {ten[1]} MB")
    assert one[2:] == ten[2:] == (0, "")
    assert ten[0] < 10 * one[0] and ten[1] < 10 * one[1]


SCREENS = {
    "set-up": lambda app, file: Setup(app, skirmish.load(file), 1),
    "play": lambda app, file: Play(app, Session(skirmish.load(file), 1, (None, None)), id),
    "editor": lambda app, file: Editor(app, Draft.open(file)),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_opening_a_screen_grows_no_faster_than_its_table(screen, farms):
    def opening(file):
        user, began = Driver((1920, 1080)), time.perf_counter()
        user.app.go(SCREENS[screen](user.app, file))
        user.frame()
        return time.perf_counter() - began

    _, one, ten = map(opening, (SCENARIOS["churchyard"], *farms))
    print(f"\n{screen}: {one:.2f} s; ten times the size, {ten:.2f} s")
    assert ten < 10 * one


@pytest.mark.parametrize("agent", ["tactician", "planner"])
def test_the_computer_decides_within_a_second(agent, farms):
    def slowest(file):
        game, times, player = skirmish.new_game(file), [], make_agent(agent, 0, 0)
        for _ in range(20):
            began = time.perf_counter()
            action = player.choose(game.view()).action
            times.append(time.perf_counter() - began)
            game.apply(action)
        return max(times)

    _, one, ten = map(slowest, (SCENARIOS["churchyard"], *farms))
    print(f"\n{agent}, the slowest of 20 decisions: {one:.2f} s; ten times the size, {ten:.2f} s")
    assert one < 1 and ten < 10


PAST_A_LIMIT = {
    "5 MB": lambda: "#" * (6 << 20),
    "50 levels": lambda: "name: " + "[" * 100_000,
    "500,000": lambda: "terrain: [" + "1, " * 1_500_000 + "]",
    "counting aliases": lambda: "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    "10,000": lambda: "terrain: [" + "{kind: wall, line: [[1, 1], [2, 2]]}, " * 10_001 + "]",
    "1,000": lambda: "sides: [{models: [" + "{profile: agent, at: [1, 1]}, " * 1001 + "]}]",
    "2,000": lambda: "lights: [" + "{kind: torch, at: [1, 1]}, " * 2001 + "]",
    "200 MB": lambda: " " * (201 << 20),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_in_two_seconds_and_a_gigabyte(limit, tmp_path):
    (tmp_path / "file").write_text(PAST_A_LIMIT[limit]())
    words, capped = ["import" if limit == "200 MB" else "check", "file"], (resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    seconds, peak, status, complaints = timed_command(
        words, cwd=tmp_path, preexec_fn=lambda: resource.setrlimit(*capped)
    )
    print(f"\n{limit}: {seconds:.1f} s and {peak} MB")
    assert status == 2 and limit in complaints
    assert seconds < 2
