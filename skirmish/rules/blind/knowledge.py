"""What each side sees and remembers, and a table with the rest taken off it."""

from dataclasses import replace

from skirmish.engine.game import Game
from skirmish.engine.state import Item, Memory, Model, Stance
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.contact import can_reach
from skirmish.rules.light.survey import survey


def is_noticed(game: Game, model: Model) -> bool:
    """Seen by an enemy, or near enough for one to touch."""
    seen = survey(game)
    return any(
        seen.sees(foe, model) or can_reach(game, foe, model.at, model.radius) for foe in game.state.enemies(model)
    )


def _as_it_is(game: Game, model: Model, in_sight: bool) -> Memory:
    return Memory(model.copy(), tuple(item.copy() for item in game.state.carried(model)), in_sight)


def learn_the_set_up(game: Game) -> None:
    """Both sides know the scenario, so each starts with a marker wherever it puts an enemy."""
    for model in game.models.values():
        game.state.memories[model.id] = replace(_as_it_is(game, model, False), placed=model.on_table)
    remember(game)


def remember(game: Game) -> None:
    """Bring up to date what is known of each model. A marker goes once an enemy is within 1" of it."""
    if game.is_view:
        return
    memories = game.state.memories
    for model in game.models.values():
        memory = memories[model.id]
        in_sight = is_noticed(game, model) if model.on_table else memory.in_sight
        if in_sight:
            memories[model.id] = _as_it_is(game, model, True)
        elif memory.in_sight or memory.placed:
            searched = any(foe.distance(memory.model) <= 1 + SLACK for foe in game.state.enemies(model))
            memories[model.id] = replace(memory, in_sight=False, placed=not searched)


def conceal(view: Game, side: int | None) -> None:
    """Put each unseen enemy back as it was last seen, and off the table. To no side, everyone is an enemy."""
    state = view.state
    remember(view)
    unseen = {name for name, memory in state.memories.items() if memory.model.side != side and not memory.in_sight}
    glows = _lights_that_show(view, unseen)
    state.items = {name: item for name, item in state.items.items() if item.bearer not in unseen}
    for name in unseen:
        state.models[name] = state.memories[name].model.copy()
        state.models[name].stance = Stance.UNSEEN
    for name in sorted(unseen):
        state.items |= {item.id: item.copy() for item in state.memories[name].items if item.id not in state.items}
    state.items |= {glow.id: glow for glow in glows}
    state.memories = {name: memory for name, memory in state.memories.items() if name in unseen}
    state.grades = {name: grade for name, grade in state.grades.items() if name not in unseen}
    if state.turn.side != side:
        state.turn = type(state.turn)(state.turn.side)
    if state.pending:
        state.pending = replace(state.pending, before=state)


def _lights_that_show(game: Game, unseen: set[str]) -> list[Item]:
    """An unseen bearer's light is known where it falls on a model that is seen."""
    seen = survey(game)
    sources = {seen.lit(model).source for model in game.state.on_table() if model.id not in unseen} - {-1}
    lights = [game.items[seen.source_ids[source]] for source in sorted(sources)]
    return [
        Item(f"glow/{number}", replace(item.gear, traits=frozenset({"fixed"})), at=game.state.where(item), lit=True)
        for number, item in enumerate(lights)
        if item.bearer in unseen
    ]
