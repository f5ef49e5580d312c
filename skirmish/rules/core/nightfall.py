"""The table's light: its level, burn times, and telling who is lit."""

from skirmish.engine.dice import SeededDice
from skirmish.engine.events import LightChanged, Relit
from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Level
from skirmish.engine.scenario import Scenario
from skirmish.rules.core.changes import put_out
from skirmish.rules.core.settings import DAYLIGHT_ON, DUSK_ON, MOONLIT_ON
from skirmish.rules.light.survey import survey

BURNT_OUT = "burnt out"


def light_roll(seed: int | str) -> int:
    """The d6 for a scenario that leaves its light to chance. It uses none of the game's dice."""
    return SeededDice(seed).roll("Light level", "", 6)


def opening_light(scenario: Scenario, seed: int | str) -> Level:
    """The scenario's own level, or else the one that the light roll gives."""
    if scenario.light is not None:
        return scenario.light
    table = (DAYLIGHT_ON, Level.DAYLIGHT), (DUSK_ON, Level.DUSK), (MOONLIT_ON, Level.MOONLIT)
    return next((level for on, level in table if light_roll(seed) >= scenario[on]), Level.UTTER_BLACKNESS)


def change_light(game: Game) -> None:
    """Bring in the level that the scenario sets for this round, if it sets one."""
    level = game.scenario.light_changes.get(game.state.round)
    if level is not None and level is not game.state.light:
        game.state.light = level
        game.tell(LightChanged(f"The light changes: it is now {level.words}.", level))


def burn_down(game: Game) -> None:
    """Take a turn off each light that has a burn time, and put out those that are spent."""
    for item in [item for item in game.items.values() if item.lit and item.burns]:
        if item.bearer and not game.models[item.bearer].on_table:
            continue
        item.burns = (item.burns or 0) - 1
        if not item.burns:
            item.fault = BURNT_OUT
            put_out(game, item, f"The {item.gear.words} burns out.")


def tell_grades(game: Game) -> None:
    """Announce whoever has become brighter or darker since it was last told."""
    told = game.state.grades
    changed = {name: Grade(grade) for name, grade in survey(game).grades().items() if told.get(name) != grade}
    if changed:
        told.update(changed)
        game.tell(Relit("", tuple(changed.items())))


def levels_in_play(game: Game) -> list[Level]:
    """Every level that some part of the table can have, at some time."""
    scenario = game.scenario
    first = list(Level)[: Level.TOTAL_DARKNESS] if scenario.light is None else [scenario.light]
    zones = (piece.light for piece in scenario.terrain if piece.light is not None)
    return sorted({*first, *scenario.light_changes.values(), *zones})
