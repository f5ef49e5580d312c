"""What each side sees and remembers, and a table with the rest taken off it."""

from dataclasses import replace

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.state import Item, Memory, Model, Stance
from skirmish.engine.verbs import AimedAt, Purpose
from skirmish.geometry.shapes import SLACK
from skirmish.rules.core.contact import can_reach
from skirmish.rules.core.marks import ASLEEP
from skirmish.rules.light.survey import survey

NAME = "blind"
NOWHERE = 0.0, 0.0  # where a side takes a hidden model to be, so that its view gives nothing away


def _eyes_of(game: Game, side: int) -> list[Model]:
    """Its own models and those of its allies that have a player, if they are awake."""
    team = game.scenario.team(side)
    return [model for model in game.state.on_table() if model.side in team and ASLEEP not in model.marks]


def _is_seen(game: Game, model: Model, eyes: list[Model]) -> bool:
    """Or near enough for one of them to touch."""
    seen = survey(game)
    return any(seen.sees(each, model) or can_reach(game, each, model.at, model.radius) for each in eyes)


def _as_it_is(game: Game, model: Model, keeper: int, in_sight: bool) -> Memory:
    return Memory(model.copy(), tuple(item.copy() for item in game.state.carried(model)), in_sight, keeper=keeper)


def learn_the_set_up(game: Game) -> None:
    """Every player knows the scenario, so each has a marker wherever it puts an enemy that does not start hidden."""
    for keeper in game.scenario.players:
        for model in game.models.values():
            recruit = game.scenario.recruits[model.id]
            memory = _as_it_is(game, model, keeper, not (is_blind(game) or recruit.hidden))
            if recruit.hidden:
                memory.model.at = NOWHERE
            is_marked = model.on_table and not (recruit.hidden or recruit.one_of)
            if model.side != keeper or game.scenario.events:  # an event may win it over
                game.state.memories[memory.name] = replace(memory, placed=is_marked)
    remember(game)


def is_blind(game: Game) -> bool:
    """Otherwise only those that start hidden are unseen, and only until they are first seen."""
    return NAME in game.scenario.rules


def remember(game: Game) -> None:
    """Bring up to date what each player knows. A marker goes once one of its models is within 1" of it."""
    if game.is_view or (game.state.to_deploy is None and any(each.one_of for each in game.scenario.recruits.values())):
        return
    memories = game.state.memories
    eyes = {side: _eyes_of(game, side) for side in game.scenario.players}
    for name, memory in memories.items():
        model = game.models[memory.model.id]
        if memory.in_sight and not is_blind(game):
            continue
        if model.side in game.scenario.team(memory.keeper):
            in_sight = True
        elif model.on_table:
            in_sight = _is_seen(game, model, eyes[memory.keeper])
        else:
            in_sight = memory.in_sight or (model.stance is not Stance.RESERVE and not is_blind(game))
        if in_sight:
            memories[name] = _as_it_is(game, model, memory.keeper, True)
        elif memory.in_sight or memory.placed:
            searched = any(each.distance(memory.model) <= 1 + SLACK for each in eyes[memory.keeper])
            memories[name] = replace(memory, in_sight=False, placed=not searched)


def break_cover(game: Game, model: Model, action: ModelAction) -> None:
    """In open play, a model that started hidden shows itself by attacking."""
    if action.aimed_at is AimedAt.ENEMY or action.purpose is Purpose.SPRAY:
        for name, memory in game.state.memories.items():
            if memory.model.id == model.id:
                game.state.memories[name] = _as_it_is(game, model, memory.keeper, True)


def conceal(view: Game, side: int | None) -> None:
    """Put each unseen model back as it was last seen, and off the table. To no side, all that anyone has not seen."""
    state = view.state
    remember(view)
    kept = (memory for memory in state.memories.values() if side in (None, memory.keeper) and not memory.in_sight)
    unseen = {memory.model.id: memory for memory in kept}
    glows = _lights_that_show(view, set(unseen))
    state.items = {name: item for name, item in state.items.items() if item.bearer not in unseen}
    for name in sorted(unseen):
        state.models[name] = unseen[name].model.copy()
        state.models[name].stance = Stance.UNSEEN
        state.items |= {item.id: item.copy() for item in unseen[name].items if item.id not in state.items}
    state.items |= {glow.id: glow for glow in glows}
    state.memories = dict(unseen)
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
