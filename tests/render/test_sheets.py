"""The printed sheets, read back as a printer would."""

import io
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from typer.testing import CliRunner

import skirmish
from skirmish.cli.main import app
from skirmish.engine.scenario import Picture
from skirmish.files.bundled import SCENARIOS
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.booklet import pdf
from skirmish.render.sheets.labels import model_labels
from skirmish.rules.rulebook import set_up
from tests.tabletop import model, piece, read, scenario


def printed(table, *options, **named):
    return list(pypdfium2.PdfDocument(pdf(set_up(table), *options, **named)))


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def page_with(pages, text):
    return next(page for page in pages if text in words(page))


def ink(page):
    """By row and column, at 100 to the inch."""
    return page.render(100 / 72, grayscale=True).to_numpy().squeeze() < 200


def longest_run(row):
    edges = np.flatnonzero(np.diff(row, prepend=False, append=False))
    return np.diff(edges)[::2].max(initial=0)


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_scenario_prints_all_its_sheets_lightly(name):
    pages = printed(skirmish.load(name))
    for title in ("Setting up", "Lit and hidden", "Roster cards", "Template", "Measuring strips"):
        assert ink(page_with(pages, title)).mean() < 0.08
    assert "Unofficial." in words(page_with(pages, "Quick reference"))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_check_ruler_and_the_halo_are_true_to_scale(paper, size):
    page = page_with(printed(scenario([model("a", 3, 3)], settings={"halo": 2.5}), paper), "Halo")
    marks = ink(page)
    assert page.get_size() == pytest.approx(size, abs=0.5)
    assert max(map(longest_run, marks)) == pytest.approx(600, abs=2)
    assert np.ptp(np.flatnonzero(marks[180:-60].any(axis=0))) == pytest.approx(500 + 2500 / 25.4, abs=2)


def test_tiles_cover_the_table_at_full_size():
    pages = printed(replace(scenario([model("a", 9, 9)], terrain=[piece("wall", (1, 2), (5, 2))])), tiled=True)
    assert sum("A whole tile" in words(page) for page in pages) == 7 * 3
    assert max(map(longest_run, ink(page_with(pages, "Row 1 of 3 from the north, sheet 1 ")))) == pytest.approx(
        400, abs=2
    )


def test_each_piece_is_measured_from_all_four_edges_in_the_chosen_units():
    table = scenario([model("a", 3, 4)], terrain=[piece("pit", rect=[10, 5, 4, 2])])
    assert '1 Pit 10 5 34 17 4" by 2"' in words(printed(table)[1])
    assert "1 Pit 25.4 12.7 86.4 43.2" in words(printed(table, units=Units.CENTIMETRES)[1])


def test_the_reference_has_this_scenarios_own_numbers_and_modules():
    changed = {"moonlit_range": 5, "torch_places": 3, "throw_range": 11}
    table = scenario([model("a", 3, 4, "torch")], light="moonlit", settings=changed)
    page = words(page_with(printed(table), "Quick reference"))
    assert all(text in page for text in ('within 5" within 10" within 15"', "nearest 3 of", 'Throw one 11"'))
    assert "Throw one" not in words(page_with(printed(replace(table, rules=("strange-aeons",))), "Quick reference"))


def test_markup_in_a_name_is_printed_as_it_was_typed():
    name = '<img src="x"/> & <b>Zoë'
    pages = printed(scenario([model("a", 3, 4) | {"name": name}], name=name, briefing=name))
    assert words(pages[1]).count(name) == 3


def test_a_bare_map_prints_and_a_huge_one_is_not_tiled():
    assert len(printed(read("table: [1, 1000]"))) > 3
    with pytest.raises(ValueError, match="limit is 200"):
        printed(read("table: [1000, 1000]"), tiled=True)


@pytest.mark.parametrize("overlay", ["sight", "exposure", "moves", "route --to 20,8", "grid", "levels"])
def test_render_draws_each_overlay(tmp_path, overlay):
    for name, more in (("plain.png", []), ("over.png", ["--overlay", *overlay.split()])):
        assert (
            CliRunner().invoke(app, ["render", "lane", "-o", str(tmp_path / name), "--width", "640", *more]).exit_code
            == 0
        )
    assert (tmp_path / "plain.png").read_bytes() != (tmp_path / "over.png").read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("x.png --overlay exposur", "did you mean 'exposure'"),
        ("x.png --overlay route", "--to"),
        ("x.png --overlay route --to 3", "two numbers"),
        ("x.png --overlay sight --model nobody", "unknown model"),
        ("x.pdf --paper a3", "unknown paper"),
        ("x.pdf --overlay grid", ".png"),
    ],
)
def test_render_refuses_options_that_do_not_fit(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, ["render", "lane", "-o", *options.split()])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.stderr


def test_a_table_with_a_picture_has_it_faintly_on_the_map_and_in_full_on_the_tiles():
    Image.new("RGB", (60, 40), (0, 200, 0)).save(file := io.BytesIO(), "PNG")
    pages = printed(replace(read("table: [6, 4]"), picture=Picture(file.getvalue(), False)), tiled=True)
    faint, full = (page.render().to_pil().convert("RGB").getpixel((250, 200)) for page in (pages[0], pages[-1]))
    assert full[0] < 20 < 150 < faint[0] < 200 < faint[1]


def test_no_two_things_on_the_map_share_a_label():
    names = ["Grub", "Gray", "Grub", "grub", "Ghoul 1", "Ghoul 11", "Ghoul 111", "Lurker 1", "O1", "7", "X", "X", "Ada"]
    table = scenario([model(f"m{n}", 2 + 2 * n, 5) | {"name": name} for n, name in enumerate(names)])
    labels = model_labels(table)
    taken = {"l1", "o1", "7", *(label.casefold() for label in labels.values())}
    assert (len(taken), labels["m12"], max(map(len, labels.values()))) == (3 + len(names) + 1, "Ad", 4)
    assert all(label in words(printed(table)[0]).split() for label in labels.values())


def test_a_numbered_model_keeps_its_number():
    names = ["Cultist 1", "Constable 1", "Cultist 2", "Lurker 3"]
    table = scenario([model(f"m{n}", 2 + 2 * n, 5) | {"name": name} for n, name in enumerate(names)])
    assert list(model_labels(table).values())[:4] == ["Cu1", "Co1", "C2", "Lu3"]


def test_the_sheets_ask_to_be_printed_at_true_size():
    assert b"/PrintScaling /None" in pdf(set_up(scenario([model("a", 2, 2)])))


def test_a_game_with_no_halo_has_no_page_for_its_ring():
    pages = [words(page) for page in printed(skirmish.load("barrow"))]
    assert [page.split(" Print at")[0] for page in pages if page.startswith("Template")] == ["Template: Close"]
