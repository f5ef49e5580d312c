"""A scenario's events: from their phrases to what they do, and setting them off."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from skirmish.engine.armoury import Ability
from skirmish.engine.events import Acted, Event, ItemChanged, Rolled, StanceChanged, TurnBegan
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model, Stance
from skirmish.engine.turns import react
from skirmish.rules.abilities import bonuses, deeds
from skirmish.rules.abilities.chances import Roll, roll_in, rows_of
from skirmish.rules.abilities.conditions import Condition, condition
from skirmish.rules.abilities.meaning import limit_in
from skirmish.rules.abilities.moments import with_strikers
from skirmish.rules.abilities.phrases import Mention, match, not_understood
from skirmish.rules.abilities.setting_off import FIRED, roll_on
from skirmish.rules.missions import names
from skirmish.rules.missions.effects import EFFECTS, Cue, table_effect
from skirmish.rules.missions.forms import Filled, read
from skirmish.rules.missions.triggers import (
    ROLLED,
    TRIGGERS,
    Removal,
    SetUp,
    Trigger,
    TurnEnded,
    cause_of,
    note_flames,
    roll_for_round,
)
from skirmish.rules.module import Scene

THAT_MODEL = names.THAT_MODEL[0]
MOST_EVENTS = 200
MOST_IN_A_CHAIN = 100  # times that one event can go off between two actions
MOST_WORDS_FOR_WHO = 16
DEEPEST = 10  # tables, each rolled on from the one before


class Effect(NamedTuple):
    """One thing that an event does."""

    do: Callable[[Cue], object]
    mentions: tuple[Mention, ...]


class Plan(NamedTuple):
    """An event, with its phrases understood."""

    event: Ability
    triggers: tuple[Filled[Trigger], ...]
    conditions: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    otherwise: tuple[Effect, ...]
    roll: Roll
    table: dict[int, tuple[Effect, ...]]
    uses: int
    once_a_round: bool

    @property
    def every_effect(self) -> list[Effect]:
        """Outright, otherwise, and in any row of its table."""
        return [*self.effects, *self.otherwise, *(effect for row in self.table.values() for effect in row)]

    @property
    def mentions(self) -> list[Mention]:
        """The names that it uses, each once."""
        parts: list[Filled[Trigger] | Condition | Effect] = [*self.triggers, *self.conditions, *self.every_effect]
        return list(dict.fromkeys(mention for part in parts for mention in part.mentions))


def triggers_in(phrase: str) -> tuple[Filled[Trigger], ...]:
    """One, or several with 'or' between. Raises ValueError."""
    phrase = re.sub(r"(?i)^\s*when\s+", "", phrase)
    each = [read(TRIGGERS, part) for part in re.split(r"(?i)\s+or\s+(?!more\b)", phrase)]
    if not all(each):
        each = [read(TRIGGERS, phrase)]
    if not all(each):
        raise not_understood("a moment for an event", phrase, (form.example for form in TRIGGERS))
    return tuple(filter(None, each))


@lru_cache(1024)
def term_in(phrase: str) -> Condition:
    """A condition that no model owns. Raises ValueError."""
    found = condition(phrase)
    if not found.of_the_table:
        raise ValueError(f"{phrase!r} is for a model's own ability; here, name the model, as 'priest is standing'")
    return found


def effect_in(phrase: str, affects: str = THAT_MODEL) -> Effect:
    """One that names nobody falls on whoever the event `affects`. Raises ValueError."""
    if table := match("roll on (.+)", phrase):
        return Effect(partial(_roll_on, table[1]), (("event", table[1]),))
    if match("nothing(?: happens)?", phrase):
        return Effect(lambda cue: None, ())
    if found := table_effect(phrase):
        return Effect(lambda cue: found.form.meaning(cue, *found.parts), found.mentions)
    words = phrase.split()
    starts = range(min(len(words), MOST_WORDS_FOR_WHO))
    for count in starts:
        who, what = " ".join(words[:count]), " ".join(words[count:]).casefold()
        deed = deeds.deed_to_a_model(deeds.without_its_s(what) if who else what) or deeds.deed_to_a_model(what)
        if deed and deed.who in ("", deeds.TARGET) and not (deed.uses or deed.is_another_action):
            return Effect(partial(_do_to, who.casefold() or affects, deed), (("who", who or affects), *deed.mentions))
        if deed:
            raise ValueError(f"{phrase!r} is for a model's own ability, and can do nothing in an event")
    if any(bonuses.bonus(" ".join(words[count:])) for count in starts):
        raise ValueError(f"{phrase!r} is a lasting bonus: make it an ability, and have someone 'gain' that for a round")
    examples = [*(form.example for form in EFFECTS), *(f"WHO {deeds.with_its_s(each)}" for each in deeds.DEEDS)]
    raise not_understood("an effect", phrase, examples)


def _do_to(who: str, deed: deeds.Deed, cue: Cue) -> None:
    for model in cue.models(who):
        if model.on_table:
            if deed.is_a_hit:
                cue.game.tell(Acted(say("{} takes a hit.", model), model.id))
            deed.do(Scene(cue.game, model, model, cue.why, 0, partial(roll_on, cue.game), True))


def _roll_on(name: str, cue: Cue) -> None:
    number = names.event_called(cue.game.scenario, name)
    if number is not None and cue.depth < DEEPEST:
        _set_off(cue.game, plan_of(cue.game.scenario.events[number]), cue.cause, cue.depth + 1)


@lru_cache(1024)
def plan_of(event: Ability) -> Plan:
    """Raises ValueError if it makes no sense."""
    if not (event.then or event.table or event.otherwise):
        raise ValueError("an event needs 'then', a 'table' or a 'story'")
    if event.roll and not event.table:
        raise ValueError("'roll' needs a 'table'")
    if event.otherwise and not event.conditions:
        raise ValueError("'else' needs an 'if'")
    roll = roll_in(event.roll)
    if roll.adds_margin:
        raise ValueError("an event has no test, and so no margin")

    def effects(phrases: tuple[str, ...]) -> tuple[Effect, ...]:
        return tuple(effect_in(phrase, event.affects) for phrase in phrases)

    table = rows_of(roll, ((faces, effects(row)) for faces, row in event.table))
    terms = tuple(map(term_in, event.conditions))
    plan = Plan(
        event,
        triggers_in(event.when),
        terms,
        effects(event.then),
        effects(event.otherwise),
        roll,
        table,
        *limit_in(event.limit),
    )
    needs_a_model = any(names.is_about_that_model(name) for kind, name in plan.mentions)
    if (needs_a_model or any(each.needs_target for each in terms)) and not all(
        trigger.form.meaning.has_a_model for trigger in plan.triggers
    ):
        raise ValueError(f"no model sets off '{event.when}', so say whom it is about, as 'everyone tests Resolve'")
    return plan


@lru_cache(8)
def plans_of(scenario: Scenario) -> list[Plan]:
    """Of each of its events, in the order that they go off."""
    return [plan_of(event) for event in scenario.events]


def set_up(game: Game) -> None:
    """The events for 'the game begins', before anyone deploys."""
    note_flames(game, ((item.id, item.lit) for item in game.items.values()))
    for trigger in (trigger for plan in plans_of(game.scenario) for trigger in plan.triggers):
        if trigger.form.gaps == ["amount"]:
            roll_for_round(game, *trigger.parts)
    _hear(game, SetUp(""))


def begin_turn(game: Game) -> None:
    """Those for the start of a round or a turn, before its reinforcements and its other rolls."""
    _hear(game, TurnBegan("", game.state.turn.side, game.state.round))


def end_turn(game: Game) -> None:
    """Those for the end of a turn or a round, once all that happened in it has been answered."""
    react(game)
    _hear(game, TurnEnded(""))


def answer(game: Game, news: list[Event]) -> None:
    """Those that anything else sets off."""
    for event, striker in with_strikers(game, news):
        if not isinstance(event, TurnBegan):
            _hear(game, event)
        if (
            isinstance(event, StanceChanged)
            and event.stance is Stance.REMOVED
            and striker
            and striker.id != event.model
        ):
            _hear(game, Removal("", striker.id, event.model))
        if isinstance(event, ItemChanged):
            note_flames(game, iter([(event.item, event.lit)]))


def _hear(game: Game, event: Event) -> None:
    for plan in plans_of(game.scenario):
        for form, parts in plan.triggers:
            if isinstance(event, form.meaning.watches) and form.meaning.test(game, event, *parts):
                _set_off(game, plan, cause_of(game, event))
                break


def _set_off(game: Game, plan: Plan, cause: Model | None, depth: int = 0) -> None:
    state = game.state
    title = plan.event.title
    uses, in_round, in_chain = (("table", f"{title} {what}") for what in ("uses", "in round", FIRED))
    is_spent = 0 < plan.uses <= state.tally.get(uses, 0) or (
        plan.once_a_round and state.tally.get(in_round) == state.round
    )
    if is_spent or state.turn.tally.get(in_chain, 0) >= MOST_IN_A_CHAIN:
        return
    state.turn.tally[in_chain] = state.turn.tally.get(in_chain, 0) + 1
    cue = Cue(game, cause, title, depth)
    if not all(each.of_the_table and each.of_the_table(game, cause) for each in plan.conditions):
        _do(cue, plan.otherwise)
        return
    if plan.uses:
        state.tally[uses] = state.tally.get(uses, 0) + 1
    if plan.once_a_round:
        state.tally[in_round] = state.round
    _do(cue, plan.effects)
    if plan.table:
        faces = game.roll(title, None, plan.roll.dice, plan.roll.sides)
        heading = "A total" if re.fullmatch(r"Event \d+", title) else f"{title}: a total"
        text = f"{heading} of {sum(faces)}{'' if sum(faces) in plan.table else ', which does nothing'}."
        game.tell(Rolled(text, None, title, faces, plan.event.roll, sides=plan.roll.sides))
        _do(cue, plan.table.get(sum(faces), ()))


def _do(cue: Cue, effects: tuple[Effect, ...]) -> None:
    for effect in effects:
        effect.do(cue)


def is_a_table(plan: Plan) -> bool:
    """Whether other events can roll on it."""
    return any(trigger.form is ROLLED for trigger in plan.triggers)
