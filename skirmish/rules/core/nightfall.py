"""The table's light: its level, burn times, and telling who is lit."""

import math

from skirmish.engine.dice import SeededDice
from skirmish.engine.events import Event, LightChanged, Relit
from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Level
from skirmish.engine.sayings import Words, say
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Item
from skirmish.rules.core.changes import called, put_out, tell_item
from skirmish.rules.core.settings import DAYLIGHT_ON, DUSK_ON, MOONLIT_ON
from skirmish.rules.light.survey import survey

BURNT_OUT = "burnt out"
LIGHT = "the light"
FOG = "the fog"
UNTIL = "until round"
BEFORE = "before"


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
    """As a round begins: end what an event brought for a time, and bring in the level that the scenario sets."""
    state = game.state
    if not state.is_first_turn_of_round:
        return
    if _is_over(game, LIGHT):
        set_light(game, Level(state.tally[LIGHT, BEFORE]))
    if _is_over(game, FOG):
        hundredths = state.tally[FOG, BEFORE]
        set_fog(game, hundredths / 100)
    for item in game.items.values():
        if item.gear.light and _is_over(game, item.id):
            del state.tally[item.id, UNTIL]
            rekindle(game, item)
    if (level := game.scenario.light_changes.get(state.round)) is not None:
        set_light(game, level)


def _is_over(game: Game, what: str) -> bool:
    return game.state.tally.get((what, UNTIL), math.inf) < game.state.round


def last_for(game: Game, what: str, rounds: int | None, before: int = 0) -> None:
    """Note when a change ends, counting this round, and what there was before. With no rounds, it stays."""
    tally = game.state.tally
    if rounds:
        tally[what, BEFORE] = tally[what, BEFORE] if (what, UNTIL) in tally else before
        tally[what, UNTIL] = max(1, game.state.round) + rounds - 1
    else:
        tally.pop((what, UNTIL), None)
        tally.pop((what, BEFORE), None)


def set_light(game: Game, level: Level, rounds: int | None = None) -> None:
    """Over the whole table, for good or for so many rounds."""
    last_for(game, LIGHT, rounds, game.state.light)
    if level is not game.state.light:
        game.state.light = level
        game.tell(LightChanged(f"The light changes: it is now {level.words}.", level))


def set_fog(game: Game, effective_range: float, rounds: int | None = None) -> None:
    """Likewise. A range of 0 is clear air."""
    was = game.optics.fog if game.optics.fog < math.inf else 0.0
    last_for(game, FOG, rounds, round(100 * was))
    if effective_range != was:
        game.state.fog = effective_range
        game.tell(Event(f'Fog: its effective range is {effective_range:g}".' if effective_range else "The fog lifts."))


def rekindle(game: Game, item: Item) -> None:
    """Light it, unless it is burning, spent or put away."""
    if not item.lit and not item.fault and (item.held or item.bearer is None):
        item.lit = True
        tell_item(game, item, say("{} is alight.", light_called(game, item)))


def light_called(game: Game, item: Item) -> Words:
    """To open a sentence: "Ada's torch", or "The north brazier"."""
    if item.bearer:
        return say("{}'s {}", game.models[item.bearer], item.gear.words)
    name = called(game, item)
    return name[0].upper() + name[1:]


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
