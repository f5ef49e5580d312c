"""Attaches `gloom` to the hooks."""

from functools import partial

from skirmish.engine.game import Game
from skirmish.engine.hooks import Hooks
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.rules.abilities.book import Book
from skirmish.rules.abilities.module import attach
from skirmish.rules.coverage import TWO_DICE_FOR_ONE, gaining, rolling
from skirmish.rules.gloom import darkness, exhaustion, foibles, horrors, sanity, settings, weather
from skirmish.rules.module import Measure, Module, Phrase

COVERAGE = (
    rolling(sanity.SANITY, "rolls to lose or regain it"),
    rolling(sanity.FOIBLE, "breakdowns"),
    rolling(darkness.GUTTER, "rolls for a torch"),
    gaining(sanity.EXHAUSTION, "levels gained"),
    TWO_DICE_FOR_ONE,
)
PHRASES = {"lose d6 Sanity": Phrase(r"(regain|lose) (d)?([1-9]\d?) sanity", sanity.sway, ("count", sanity.SANITY))}


def install(hooks: Hooks, scenario: Scenario) -> None:
    """All but what waits for the weather, which is in `roll_for_the_night`."""
    hooks.minds_brightness = True
    hooks.gauges.append(sanity.sanity_left)
    hooks.set_up.append(sanity.fill_sanity)
    hooks.profiles += [exhaustion.worn_down, partial(foibles.changed, scenario[settings.NIGHT_SIGHT])]
    hooks.modifiers += [darkness.modifiers, exhaustion.modifiers]
    hooks.shots.append(foibles.fiery_shot)
    hooks.fighters.append(foibles.fiery_blow)
    hooks.forbids.append(foibles.has_no_faith)
    hooks.before_action.append(foibles.plays_safe)
    attach(hooks, Book(foibles.ABILITIES, in_gear=False), foibles.ABILITIES)
    hooks.removing.append(horrors.witness)
    hooks.turn_starts += [darkness.gutter, foibles.nag]
    hooks.turn_ends.append(foibles.sulk)


def roll_for_the_night(hooks: Hooks, scenario: Scenario, seed: int | str) -> None:
    """The weather takes its toll before Sanity is reckoned up."""
    weather.install(hooks, scenario, seed)
    hooks.reacts += [horrors.suffer, foibles.relish, lambda game, news: sanity.reckon(game)]


def reference(game: Game, measure: Measure) -> list[str]:
    """The weather, the dark, Sanity and foibles, in short for a printed sheet."""
    losses = (loss for loss in settings.TABLES["losses"].values() if "when" in loss)
    skies = (
        ", ".join(f"{least}+ {name}" for name, least in settings.TABLES[table].items())
        for table in ("temperature", "precipitation")
    )
    rows = enumerate(settings.TABLES["foibles"], 1)
    return [
        f"Weather: {game.hooks.sky}, or roll a d20 for each of {'; and '.join(skies)}. "
        f"In a downpour or a mist nothing is seen beyond {game[settings.MURK]:g} inches. "
        "Rain makes a gun jam on all 1s; a downpour also puts out flames in the open, and gives bows disadvantage.",
        "Unlit and without darkvision, roll two dice and keep the worse to hit, fight, throw or keep one's feet. In "
        "utter blackness or total darkness, each round a torch goes out on "
        f"{game[settings.GUTTER_ON]} or less on a d20.",
        f"Lose Sanity: {'; '.join('d{die} {when}'.format(**loss) for loss in losses)}. At 0 roll a foible; at minus "
        "half the total, die.",
        "Foibles: " + " ".join(f"{n} {name}: {meaning}" for n, row in rows for name, meaning in row.items()),
    ]


CONDITIONS = sanity.FOIBLES | settings.TABLES["conditions"]
GLOOM = Module(
    "gloom",
    settings=settings_in(vars(settings)),
    install=install,
    roll_for_the_night=roll_for_the_night,
    conditions=CONDITIONS,
    numbered_conditions=(sanity.EXHAUSTION,),
    counts=(sanity.SANITY,),
    phrases=PHRASES,
    coverage=COVERAGE,
    reference=reference,
)
