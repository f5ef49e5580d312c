"""The numbers of `gloom`."""

from skirmish.engine.settings import Measure, Setting, length
from skirmish.home import tables

TABLES = tables("gloom")
BASE_SANITY = Setting("base_sanity", 8, "Sanity before class and level", ours=False, least=1)
NAGGING = Setting("nagging", 1, "Sanity that a foible takes in each turn that it is crossed", most=20)
NIGHT_SIGHT = length("photophobia_sight", 20.0, "How far photophobia sees in the dark", ours=False)
GUTTER_ON = Setting(
    "gutter_on", 1, "In the deepest dark, a torch goes out on this d20 roll or less each round", most=20
)
HOPELESS_ODDS = Setting(
    "hopeless_odds", 3, "Standing enemies that make it hopeless for the last model standing", least=1
)
MURK = length("murk", 10.0, "Visibility in a downpour or a mist", ours=False, least=1)
HEAT_SAVE = Setting(
    "heat_save", 14, "What a d20 must make to fight or march in the heat", ours=False, most=30, measure=Measure.ROLL
)
WEATHER = Setting("weather", "roll", "What falls from the sky", ours=False, choices=("roll", *TABLES["precipitation"]))
TEMPERATURE = Setting("temperature", "roll", "How cold it is", ours=False, choices=("roll", *TABLES["temperature"]))
