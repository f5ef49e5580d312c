import pygame
import pytest

from skirmish.render.drawing.lettering import Face, as_written
from skirmish.render.drawing.style import INK, text
from tests.render.test_sheets import page_with, printed
from tests.tabletop import model, scenario


def drawn(letter, face):
    return pygame.image.tobytes(text(letter, face, 30, INK), "RGBA")


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("pair", ["ŁŞ", "ễă", "Жя", "Ωή", "שר", "حع", "李明", "さく", "김민"])
def test_two_letters_of_a_script_are_not_both_the_same_box(pair, face):
    assert drawn(pair[0], face) != drawn(pair[1], face)


def test_the_usual_faces_keep_what_they_can_write():
    assert Face.HEADING.fit_for("Zoë's café…") is Face.HEADING


def test_hebrew_reads_from_the_right_within_an_english_sentence():
    assert as_written("Ada shoots שרה.") == "Ada shoots הרש."


def test_names_in_other_scripts_are_printed():
    pages = printed(scenario([model("Жанна", 5, 5), model("李明", 5, 8)]))
    assert page_with(pages, "Жанна") is page_with(pages, "李明")
