import pytest

from skirmish.engine.light import Level
from skirmish.expedition.files.reader import load_expedition
from skirmish.expedition.hexcrawl import load
from skirmish.expedition.hexcrawl.hexes import neighbours
from tests.expedition.parties import battle, crawl, day, marks, offered, order, pawn
from tests.tabletop import HUMAN

GRIT = {"rules": ["strange-aeons", "darkest-outcome", "grit"]}


def stores(trek):
    return [trek.has(store) for store in ("food", "water", "torches")]


def mind(trek):
    return trek.band.models["a"].counts["Sanity"]


def test_each_second_row_is_half_a_hex_to_the_right():
    plan = load_expedition("gloaming")
    assert set(neighbours(plan, (2, 2)).values()) == {(1, 2), (3, 2), (1, 1), (2, 1), (1, 3), (2, 3)}
    assert set(neighbours(plan, (2, 1)).values()) == {(1, 1), (3, 1), (2, 0), (3, 0), (2, 2), (3, 2)}


def test_a_hex_takes_a_day_a_ration_and_a_drink_each_three_torches_and_d6_sanity():
    trek = day(crawl(), sanity=20)
    assert (trek.now.day, stores(trek), mind(trek)) == (1, [6, 6, 15], 6)


def test_difficult_ground_takes_two_days():
    assert day(crawl(land={"difficult": True})).now.day == 2


@pytest.mark.parametrize(
    ("settings", "left"),
    [
        ({"weather": "drizzle"}, [6, 6, 12]),
        ({"weather": "sunburst"}, [6, 6, 18]),
        ({"temperature": "hot"}, [6, 4, 15]),
        ({"temperature": "cold"}, [6, 6, 14]),
        ({"temperature": "freezing"}, [6, 6, 13]),
    ],
)
def test_what_the_weather_takes(settings, left):
    assert stores(day(crawl(settings=settings))) == left


def test_a_hex_modifies_the_days_temperature():
    assert (
        day(crawl(land={"weather": -4}, settings={"temperature": "roll"}), weather=12).now.weather.temperature == "cold"
    )


@pytest.mark.parametrize(("face", "level", "lives"), [(11, None, True), (10, 2, True), (1, None, False)])
def test_a_freezing_night_with_no_fire_needs_a_save(face, level, lives):
    trek = day(
        crawl(settings={"temperature": "freezing"}, outfit={"food": 1, "water": 1, "torches": 1}), exposure=[face, 20]
    )
    assert (marks(trek).get("exhaustion"), trek.band.models["a"].on_table) == (level, lives)


def test_skins_are_filled_where_there_is_water():
    trek = crawl(land={"water": True})
    trek.gain("water", -5, "test")
    assert day(trek).has("water") == 8


def test_each_hungry_day_is_a_level_of_exhaustion_and_the_sixth_kills():
    trek = day(crawl(pawn("a", conditions={"exhaustion": 4}), pawn("b"), outfit={"water": 4, "torches": 4}))
    assert [marks(trek, name)["exhaustion"] for name in "ab"] == [5, 1]
    assert day(trek).now.fates == {"a": "starvation"}


def test_running_out_of_supplies_costs_d10_and_of_torches_d6():
    assert mind(day(crawl(outfit={"food": 1, "water": 4, "torches": 4}), sanity=[20, 1])) == 12 - 10 - 1
    assert mind(day(crawl(outfit={"food": 4, "water": 4}), sanity=[20, 1])) == 12 - 6 - 1


def test_eating_the_dead_costs_d12():
    trek = day(crawl(pawn("a", sanity=40), pawn("b", conditions={"exhaustion": 5}), outfit={"water": 4, "torches": 4}))
    before = mind(trek)
    assert (mind(order(trek, "taboo", sanity=20)), trek.has("food")) == (before - 12, 8)


@pytest.mark.parametrize(("face", "bonus", "found"), [(15, 0, 0), (16, 0, 1), (20, 0, 1), (20, 4, 4)])
def test_foraging(face, bonus, found):
    assert order(day(crawl(land={"forage": bonus})), "forage", forage=face).has("food") == 6 + found


def test_a_find_of_16_to_19_has_a_complication():
    assert order(day(crawl()), "forage", forage=19, complication=2).now.meeting
    assert not order(day(crawl()), "forage", forage=20, complication=2).now.meeting


def test_three_adventuring_turns_make_a_day_and_each_burns_a_torch():
    trek = day(crawl())
    assert [(order(trek, "forage").now.day, trek.has("torches")) for _ in range(3)] == [(2, 14), (2, 13), (2, 12)]
    assert (trek.has("food"), day(trek).now.day) == (4, 3)


def test_after_two_turns_the_party_can_still_travel_that_day():
    trek = day(order(order(day(crawl()), "forage"), "forage"))
    assert (trek.now.day, trek.has("food")) == (2, 4)


def test_a_place_can_be_searched_once():
    trek = day(crawl(land={"treasure": 12}))
    assert (-trek.has("gp") + order(trek, "search").has("gp"), offered(trek, "search")) == (12, [])


def test_strength_14_carries_28_and_more_doubles_the_days():
    def carrying(food):
        trek = crawl(
            pawn("a", profile="ox"),
            profiles={"ox": HUMAN | {"strength": 14}},
            budget=food,
            outfit={"food": food, "water": 2},
        )
        return load.capacity(trek), load.load(trek), "encumbered" in marks(trek), day(trek).now.day

    assert (carrying(26), carrying(27)) == ((28, 28, False, 1), (28, 29, True, 2))


def test_a_short_rest_needs_shelter_and_eases_one_level():
    tired = pawn("a", conditions={"exhaustion": 2})
    assert offered(day(crawl(tired)), "rest")[0].refusal
    assert marks(order(day(crawl(tired, land={"shelter": True})), "rest")) == {"exhaustion": 1}


@pytest.mark.parametrize(("foible", "sanity"), [("despair", 12), ("bloodlust", 4)])
def test_the_town_restores_everything_but_foibles_and_a_bloodlusts_sanity(foible, sanity):
    trek = day(crawl(pawn("a", sanity=5, conditions={"exhaustion": 2, foible: 1})))
    assert (mind(order(trek, "travel", (0, 0))), list(marks(trek)), trek.now.phase) == (sanity, [foible], "outfit")


@pytest.mark.parametrize(
    ("foible", "faces", "food", "level"),
    [
        ("hunger", {"craving": 13}, 2, None),
        ("hunger", {"craving": 14}, 3, None),
        ("no appetite", {"nausea": 11}, 4, 1),
        ("dependency", {}, 3, 1),
    ],
)
def test_foibles_of_the_stomach(foible, faces, food, level):
    trek = day(crawl(pawn("a", conditions=[foible]), outfit={"food": 4, "water": 4, "torches": 2}), **faces)
    assert (trek.has("food"), marks(trek).get("exhaustion")) == (food, level)


def test_serenity_meditates_back_to_full_sanity():
    assert mind(order(day(crawl(pawn("a", sanity=3, conditions=["serenity"]))), "meditate")) == 12


@pytest.mark.parametrize(("face", "left"), [(4, []), (3, ["flesh wound"]), (1, ["flesh wound", "exhaustion"])])
def test_a_night_gives_back_grit_and_a_flesh_wound_closes_or_festers(face, left):
    trek = day(crawl(pawn("a", grit=1, conditions=["flesh wound"]), **GRIT), infection=face)
    assert (trek.pawns[0].counts["Grit"], list(marks(trek))) == (3, left)


@pytest.mark.parametrize(("hour", "light"), [(3, Level.DUSK), (2, Level.TOTAL_DARKNESS)])
def test_an_encounter_has_the_days_weather_and_the_hours_light(hour, light):
    game = battle(day(crawl(pawn("a", sanity=7), settings={"weather": "mist"}), encounter=1, the_hour=hour))
    assert (game.state.light, game.hooks.sky, game.models["a"].counts["Sanity"]) == (light, "mild, mist", 7)
