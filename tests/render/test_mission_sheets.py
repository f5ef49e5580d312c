"""The sheets of a mission: what each reader is told, and what is kept from them."""

import pytest

import skirmish
from skirmish.render.drawing.units import Units
from skirmish.rules.behaviours.cards import BEHAVIOURS
from skirmish.rules.missions.reference import reference
from skirmish.rules.rulebook import set_up
from tests.render.counting_house import COUNTING_HOUSE
from tests.render.test_sheets import ink, page_with, printed, words
from tests.tabletop import model, piece, read, scenario

THIEVES_KNOW = "marmalade", "priest hole", "secret door"
WATCHMEN_KNOW = "Snipe", "Rifle"


@pytest.fixture(scope="module")
def pages():
    return [words(page) for page in printed(read(COUNTING_HOUSE))]


def read_by(pages, reader):
    return " ".join(page for page in pages if reader in page)


@pytest.mark.parametrize(
    ("side", "own", "kept"),
    [
        ("Thieves", THIEVES_KNOW, WATCHMEN_KNOW),
        ("Watchmen", WATCHMEN_KNOW, THIEVES_KNOW),
        ("Fences", (), THIEVES_KNOW + WATCHMEN_KNOW),
    ],
)
def test_a_players_pages_hold_its_own_secrets_and_none_of_anothers(pages, side, own, kept):
    text = read_by(pages, f"For the player of {side} only")
    assert f"Briefing: {side}" in text
    assert [secret for secret in (*own, *kept) if secret in text] == list(own)


def test_a_page_with_no_reader_named_gives_no_secret_away(pages):
    common = " ".join(page for page in pages if "For the player of" not in page and "For the host" not in page)
    assert "Roster cards" in common
    assert [secret for secret in (*THIEVES_KNOW, *WATCHMEN_KNOW, "clock strikes") if secret in common] == []


def test_the_host_is_told_everything(pages):
    text = read_by(pages, "For the host")
    assert all(secret in text for secret in (*THIEVES_KNOW, *WATCHMEN_KNOW, "The clock strikes.", "Add 1 to doom."))


def test_a_briefing_has_the_goals_the_points_and_the_real_deadline(pages):
    text = read_by(pages, "For the player of Thieves")
    for line in ("and then get 1 off the west edge", "Survive 6 rounds", "1 point for each enemy", "with round 6"):
        assert line in text
    assert "Briefing: Rats" not in " ".join(pages)


def test_the_common_map_and_measurements_of_a_secret_door_are_those_of_a_plain_wall():
    parts = [
        piece("wall", (9, 4), (9, 11)),
        piece("door", (9, 11), (9, 13), secret=True),
        piece("wall", (9, 13), (9, 20)),
    ]
    secret, plain = (
        printed(scenario([model("a", 3, 3)], terrain=terrain)) for terrain in (parts, [piece("wall", (9, 4), (9, 20))])
    )
    assert (ink(secret[0]) == ink(plain[0])).all()
    assert words(secret[1]) == words(plain[1])


def test_each_behaviour_in_play_has_its_card_and_the_reference_has_the_turn_order_and_the_rout(pages):
    assert BEHAVIOURS["wanders"].card[0] in read_by(pages, "Behaviour cards")
    rules = read_by(pages, "Quick reference")
    assert all(line in rules for line in ("take turns to choose one model", "Rout: once 50%"))
    assert "Nominate one model" not in rules


def test_the_host_is_told_how_to_deal_what_is_hidden():
    text = words(page_with(printed(skirmish.load("reliquary")), "Dealing what is hidden"))
    assert all(line in text for line in ("add 2 blank slips", "glows like a torch", "Gnaw ghoul"))


def test_sentries_have_a_card_their_routes_and_their_rules():
    sentry = model("s", 20, 4) | {"patrol": [[20, 4], [20, 18]]}
    table = scenario([model("a", 3, 3)], [sentry])
    pages = printed(table)
    assert "patrol" in words(pages[0])
    assert "walks (20, 4) to (20, 18)" in words(pages[1])
    assert "along its route" in words(page_with(pages, "Behaviour cards"))
    assert 'only within 6"' in " ".join(reference(set_up(table), Units.INCHES))


def test_a_plain_fight_needs_no_briefings():
    assert not any("For the " in words(page) for page in printed(skirmish.load("lane")))
