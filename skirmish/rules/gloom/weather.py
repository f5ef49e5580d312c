"""The two weather tables, and what the weather does on the table."""

import math
from collections.abc import Callable
from typing import NamedTuple

from skirmish.engine.actions import ModelAction
from skirmish.engine.attacks import Attack, with_modifier
from skirmish.engine.dice import Modifier, SeededDice
from skirmish.engine.events import Event, Fought
from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.light import Level
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.changes import put_out, unmark
from skirmish.rules.darkest_outcome.flames import Light, Strike
from skirmish.rules.gloom import sanity
from skirmish.rules.gloom.exhaustion import fails_save, tire
from skirmish.rules.gloom.settings import HEAT_SAVE, MURK, TABLES, TEMPERATURE, WEATHER
from skirmish.rules.light.survey import ON_FIRE

KINDEST_FIRST = "sunburst", "clear", "mist", "drizzle", "downpour"
HEAT = "Heat"


class Weather(NamedTuple):
    """A result from each table: how warm it is, and what falls from the sky."""

    temperature: str
    falls: str

    @property
    def is_cold(self) -> bool:
        """Whether rain would fall as snow."""
        return self.temperature in ("freezing", "cold")

    @property
    def sky(self) -> str:
        """What falls, as it is seen: in the cold, snow in place of rain."""
        return {"downpour": "snowstorm", "drizzle": "snow"}.get(self.falls, self.falls) if self.is_cold else self.falls

    @property
    def words(self) -> str:
        """As `freezing, snowstorm`."""
        return f"{self.temperature}, {self.sky}"

    def unless(self, *chosen: str) -> "Weather":
        """With a chosen temperature and fall in place of these, except where the choice is `roll`."""
        return Weather(*(rolled if choice == "roll" else choice for choice, rolled in zip(chosen, self, strict=True)))


def _look_up(table: str, roll: int) -> str:
    return str([name for name, least in TABLES[table].items() if least <= max(roll, 1)][-1])


def roll_weather(d20: Callable[[], int], modifier: int = 0) -> Weather:
    """The modifier is to the temperature. A warm day rolls twice, and keeps the kinder."""
    temperature = _look_up("temperature", d20() + modifier)
    rolls = 2 if temperature == "warm" else 1
    falls = [_look_up("precipitation", d20()) for _ in range(rolls)]
    return Weather(temperature, min(falls, key=KINDEST_FIRST.index))


def weather_of(scenario: Scenario, seed: int | str) -> Weather:
    """Rolled on dice of its own from the seed, except for what the scenario sets."""
    dice = SeededDice(seed)
    return roll_weather(lambda: dice.roll("Weather", "", 20)).unless(scenario[TEMPERATURE], scenario[WEATHER])


def install(hooks: Hooks, scenario: Scenario, seed: int | str) -> None:
    """Attach only what this game's weather does."""
    weather = weather_of(scenario, seed)
    hooks.sky = weather.words
    if weather.falls in ("downpour", "mist"):
        hooks.optics = hooks.optics._replace(visibility=min(hooks.optics.visibility, float(scenario[MURK])))
    if weather.falls in ("downpour", "drizzle"):
        hooks.shots.append(_soaked if weather.falls == "downpour" else _damp)
    if weather.falls == "downpour":
        hooks.set_up.append(_drench)
        hooks.settles.insert(0, _drench)
        hooks.forbids.append(_too_wet)
    if weather.falls == "sunburst":
        hooks.optics = hooks.optics._replace(visibility=math.inf, fog=math.inf)
        hooks.set_up.append(_clear_the_sky)
        hooks.turn_starts.append(_bask)
    if weather.temperature == "hot":
        hooks.reacts.append(_swelter)


def is_sheltered(game: Game, spot: Point) -> bool:
    """A zone with a light of its own has a roof."""
    return game.battlefield.zones[0].at(spot, SLACK) >= 0


def _drench(game: Game) -> None:
    for item in list(game.items.values()):
        can_go_out = item.has("spent-when-out") or not item.has("unquenchable")
        if item.lit and item.has("flame") and can_go_out and not is_sheltered(game, game.state.where(item)):
            put_out(game, item, f"The storm puts out the {item.gear.words}.")
    for model in game.state.on_table():
        if ON_FIRE in model.marks and not is_sheltered(game, model.at):
            unmark(game, model, ON_FIRE, say("The storm puts out the flames on {}.", model))


def _too_wet(game: Game, model: Model, action: ModelAction) -> str | None:
    if isinstance(action, Light | Strike) and not is_sheltered(game, game.state.where(game.items[action.item])):
        return "Nothing will light out in this storm."
    return None


def _damp(game: Game, model: Model, target: Model, attack: Attack) -> Attack:
    return attack if "strung" in attack.traits else attack._replace(traits=attack.traits | {"jams"})


def _soaked(game: Game, model: Model, target: Model, attack: Attack) -> Attack:
    if "strung" in attack.traits:
        return with_modifier(attack, 0, Modifier(0, "wet string", -1))
    return _damp(game, model, target, attack)


def _clear_the_sky(game: Game) -> None:
    if game.state.light is Level.DUSK:
        game.state.light = Level.DAYLIGHT


def _bask(game: Game) -> None:
    if game.state.turns_begun == 1:
        for model in game.state.on_table():
            sanity.regain(game, model, 3, 6, "in the sun")


def _swelter(game: Game, news: list[Event]) -> None:
    """Once a game, after its first fight."""
    for event in news:
        if not isinstance(event, Fought):
            continue
        for name in (event.model, event.target):
            model = game.models[name]
            if model.on_table and sanity.SANITY in model.counts and (model.id, HEAT) not in game.state.tally:
                game.state.tally[model.id, HEAT] = 1
                if fails_save(game, model, HEAT, game[HEAT_SAVE]):
                    tire(game, model, 1, "by the heat")
