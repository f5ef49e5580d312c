"""A day in the wilds: its weather, its torches, hunger, thirst and cold."""

from skirmish.engine.state import Model
from skirmish.engine.wording import joined
from skirmish.expedition import nights
from skirmish.expedition.files.itinerary import Land, so_many
from skirmish.expedition.trek import Trek
from skirmish.rules.core.wounding import remove
from skirmish.rules.gloom import sanity
from skirmish.rules.gloom.exhaustion import fails_save, tire
from skirmish.rules.gloom.settings import HEAT_SAVE, TEMPERATURE, WEATHER
from skirmish.rules.gloom.weather import HEAT, Weather, roll_weather
from skirmish.rules.road.settings import EXPOSURE_SAVE

A_FIRE = {"cold": 1, "freezing": 2}  # torches
DAY_BEGUN = "day begun"


def land_of(trek: Trek) -> Land:
    """The kind of hex that the party is in."""
    return trek.plan.lands[trek.now.trail[-1]]


def weather_of(trek: Trek) -> Weather:
    """Today's. It is mild and clear before the first dawn."""
    return trek.now.weather or Weather("mild", "clear")


def dawn(trek: Trek) -> None:
    """Unless the day has begun already. The expedition's own settings can fix the weather."""
    if DAY_BEGUN in trek.now.tonight:
        return
    rolled = roll_weather(lambda: trek.roll("Weather", 20), land_of(trek).weather)
    band = trek.plan.band
    trek.now.weather = weather = rolled.unless(band[TEMPERATURE], band[WEATHER])
    trek.now.day += 1
    trek.now.tonight[DAY_BEGUN] = 1
    name = land_of(trek).name
    trek.write(f"{name[:1].upper()}{name[1:]}: {weather.words}.", heads=True)
    if weather.falls == "sunburst":
        for pawn in trek.pawns:
            sanity.regain(trek.band, pawn, 3, 6, "in the sun")


def burn_torches(trek: Trek, turns: int) -> None:
    """None is needed in a sunburst, and none will burn in a downpour."""
    wanted = turns * {"sunburst": 0, "downpour": 0, "drizzle": 2}.get(weather_of(trek).falls, 1)
    if trek.gain("torches", -wanted, "burnt on the way") == wanted:
        trek.now.notes.pop("in the dark", None)
        return
    trek.write("There is no torch to see by.")
    for pawn in trek.pawns:
        if not pawn.has("darkvision") and ("in the dark" not in trek.now.notes or "nyctophobia" in pawn.marks):
            sanity.lose(trek.band, pawn, "no-light")
    trek.now.notes["in the dark"] = 1


def swelter(trek: Trek) -> None:
    """On a hot day, each pawn saves or takes a level of exhaustion."""
    if weather_of(trek).temperature == "hot":
        for pawn in trek.pawns:
            if fails_save(trek.band, pawn, HEAT, trek.band[HEAT_SAVE]):
                tire(trek.band, pawn, 1, "by the heat")
    trek.count_heads("the heat")


def nightfall(trek: Trek) -> None:
    """The party draws water, eats, keeps warm if it can, and the day is over."""
    if land_of(trek).water:
        trek.tell_gain("water", max(0, trek.now.notes.get("waterskins", 0) - trek.has("water")), "drawn")
    fed = _eat_and_drink(trek)
    is_warm = _keep_warm(trek)
    for pawn in trek.pawns:
        nights.pass_night(trek, pawn, pawn in fed and is_warm)
    trek.now.tonight = {}
    trek.now.turns = 0


def _eat_and_drink(trek: Trek) -> list[Model]:
    """Those who went without longest are served first, and the mules last."""
    notes = trek.now.notes
    fed = []
    thirst = 2 if weather_of(trek).temperature == "hot" else 1
    had_both = trek.has("food") and trek.has("water")
    for pawn in sorted(trek.pawns, key=lambda pawn: -pawn.marks.get(sanity.EXHAUSTION, 0)):
        portions = nights.appetite(trek, pawn)
        ate = trek.gain("food", -portions, "eaten")
        drank = land_of(trek).water or trek.gain("water", -thirst * max(1, portions), "drunk") >= thirst
        if ate and drank:
            fed.append(pawn)
        else:
            tire(trek.band, pawn, 2 if "hunger" in pawn.marks else 1, f"by {'thirst' if ate else 'hunger'}")
            trek.count_heads("thirst" if ate else "starvation")
    for _ in range(trek.has("mules")):
        ate = trek.gain("food", -1, "fed to mules")
        if not (land_of(trek).water or trek.gain("water", -thirst, "given to mules")) or not ate:
            trek.gain("mules", -1, "strayed")
            trek.write("A hungry mule strays off in the night.")
    trek.write(f"The party has {joined([so_many(trek.has(store), store) for store in ('food', 'water', 'torches')])}.")
    has_both = trek.has("food") and trek.has("water")
    if had_both and not has_both and "ran out" not in notes:
        for pawn in trek.pawns:
            notes["ran out"] = 1
            sanity.lose(trek.band, pawn, "no-supplies")
    return fed


def _keep_warm(trek: Trek) -> bool:
    """With a roof, or in the cold with a fire. No fire burns in a downpour."""
    weather = weather_of(trek)
    fire = A_FIRE.get(weather.temperature, 0)
    is_wet = weather.falls == "downpour"
    if land_of(trek).shelter or not (fire or is_wet):
        return True
    if not is_wet and trek.has("torches") >= fire:
        trek.tell_gain("torches", -fire, "burnt for warmth")
        return True
    for pawn in trek.pawns:
        face = fails_save(trek.band, pawn, "Exposure", trek.band[EXPOSURE_SAVE])
        if face == 1 and weather.temperature == "freezing":
            remove(trek.band, pawn, f"{pawn.name} freezes to death.")
        elif face:
            tire(trek.band, pawn, max(1, fire), "by exposure")
    trek.count_heads("exposure")
    return False
