"""The manual's examples run."""

import re
import shlex
from pathlib import Path

import pytest

import skirmish
from docs import benefits
from skirmish.expedition.files.itinerary import ROLES
from skirmish.files.bundled import SCENARIOS
from skirmish.rules.behaviours.cards import TO_CHOOSE_FROM
from skirmish.rules.gloom.sanity import FOIBLES
from skirmish.rules.missions.effects import EFFECTS
from skirmish.rules.missions.forms import GAP
from skirmish.rules.missions.terms import TERMS
from skirmish.rules.missions.triggers import TRIGGERS
from tests.cli.test_commands import run
from tests.files.test_records import FORMAT_1
from tests.tabletop import read
from tests.ui.driver import Driver

ROOT = Path(__file__).parent.parent
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))))


def blocks(language, page=None):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8") if page else MANUAL
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("line", "".join(blocks("console")).splitlines())
def test_a_command(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*shlex.split(line)[2:])
    assert (result.exit_code, result.stderr) == (0, "")
    assert "No shot" not in result.stdout


@pytest.fixture
def opened(monkeypatch):
    """The scenes at which a command opened the window."""
    scenes = []

    def show(first, kiosk):
        user = Driver()
        user.app.is_kiosk = kiosk
        user.app.go(first(user.app))
        user.frame()
        scenes.append(type(user.scene).__name__)

    monkeypatch.setattr("skirmish.ui.window.run", show)
    return scenes


@pytest.mark.parametrize("line", re.findall(r"(?m)^skirmish (?!.*--cluster)(.*)", "".join(blocks("sh"))))
def test_a_command_that_needs_a_file_a_window_or_patience(line, tmp_path, monkeypatch, opened):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.yaml", "stalkers.yaml"):
        Path(name).write_text(SCENARIOS["lane"].read_text() + blocks("yaml", "house-rules")[0])
    given = {"FILE": FORMAT_1, "docs/lantern.yaml": ROOT / "docs" / "lantern.yaml"}
    words = [given.get(word, word) for word in shlex.split(line, comments=True)]
    briefly = ["--games", 2, "--jobs", 1] * (words[0] in ("playtest", "compare", "sweep", "audit"))
    result = run(*words, *briefly, *["--rounds", 1, "--width", 320] * (words[0] == "replay"))
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout or opened


@pytest.mark.parametrize(
    ("words", "scene"),
    [
        ([], "Menu"),
        (["play", "lane"], "Setup"),
        (["edit"], "Editor"),
        (["expedition"], "Choosing"),
        (["expedition", "saltmarsh"], "Expedition"),
        (["heroes"], "Heroes"),
        (["tutorial"], "Tutorial"),
        (["replay", FORMAT_1], "Replay"),
    ],
)
def test_a_command_opens_the_window_at_its_screen(words, scene, opened):
    assert (run(*words).exit_code, opened) == (0, [scene])


def test_the_python(capsys):
    [script] = blocks("python")
    exec(script, {})
    assert "Threshold" in capsys.readouterr().out


@pytest.mark.parametrize("page", ["scenarios", "heroes", "missions"])
def test_a_scenario(page):
    [text] = [each for each in blocks("yaml", page) if "sides:" in each]
    assert skirmish.play(read(text)).state.outcome


def test_the_expedition(tmp_path):
    (path := tmp_path / "errand.yaml").write_text(blocks("yaml", "expeditions")[0])
    assert skirmish.playtest_expedition(path, games=2).finished == 2


@pytest.mark.parametrize(("number", "title"), [(0, "Night hunter"), (1, "Flash")])
def test_a_house_rule(number, title):
    table = read(SCENARIOS["lane"].read_text() + blocks("yaml", "house-rules")[number])
    found = skirmish.run_playtest(table, games=24)
    assert (found.errors, found.fired[title] > 0) == (0, True)


def test_foibles_and_rest_actions_are_told_as_the_window_tells_them():
    meanings = [*FOIBLES.values(), *(action["meaning"] for role in ROLES.values() for action in role.values())]
    assert [meaning for meaning in meanings if meaning not in MANUAL] == []


def test_every_phrase_of_an_event_and_every_behaviour_is_listed():
    phrases = [GAP.sub(lambda gap: gap[1].upper(), form.words) for form in (*TRIGGERS, *TERMS, *EFFECTS)]
    assert [phrase for phrase in (*phrases, *TO_CHOOSE_FROM) if f"`{phrase}`" not in MANUAL] == []


def test_every_bundled_scenario_is_listed():
    assert all(f"| `{name}` | {skirmish.load(name).name} |" in MANUAL for name in SCENARIOS)


def test_the_table_of_benefits_is_what_the_data_gives():
    assert benefits.PAGE.read_text(encoding="utf-8") == benefits.page()


def test_every_link_leads_to_a_file_and_a_heading_that_are_there():
    def headings(page):
        found = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in found}

    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            linked = page.parent / name if name else page
            assert linked.exists() and (not heading or heading in headings(linked)), (page.name, name, heading)
