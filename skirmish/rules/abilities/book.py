"""A set of abilities: who has which, whom one reaches, and whether it can work now."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from skirmish.engine.armoury import Ability
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Model, Stance
from skirmish.rules.abilities.meaning import (
    A_FRIEND,
    AN_ENEMY,
    ENEMIES,
    GROUPS,
    ME,
    ONE_OF_US,
    US,
    Meaning,
    meanings_of,
)
from skirmish.rules.abilities.phrases import inches
from skirmish.rules.abilities.triggers import KILLING, STRUCK_DOWN
from skirmish.rules.light.survey import survey
from skirmish.rules.torchbearer.conditions import MADNESS, ORDER
from skirmish.rules.torchbearer.party import STORES, in_store, whereabouts

SPENT = "spent"
IN_ROUND = "in round"


class Book:
    """Abilities by name, and which of them a model has."""

    def __init__(self, abilities: Iterable[Ability], in_gear: bool = True) -> None:
        self.abilities = {name: each for each in abilities for name in (each.name, each.words)}
        self.titles = {each.title for each in self.abilities.values()}
        self._in_gear = in_gear
        self._by_names = dict[tuple[object, ...], dict[str, list[Meaning]]]()

    def _names(self, game: Game, model: Model) -> tuple[str, ...]:
        """By its profile, by what it has in hand or wears, or as a mark."""
        names = *model.profile.abilities, *model.marks
        if not self._in_gear:
            return names
        for item in game.items.values():
            if item.bearer == model.id and item.gear.abilities and (item.held or not item.gear.hands):
                names += item.gear.abilities
        return names

    def called(self, names: Iterable[str], traits: frozenset[str]) -> list[Ability]:
        """The abilities with those names, each once, less any that the traits ignore."""
        heeded = (name for name in names if name in self.abilities and f"ignores {name}" not in traits)
        return list({self.abilities[name].name: self.abilities[name] for name in heeded}.values())

    def had_by(self, game: Game, model: Model) -> list[Ability]:
        """Those of its profile, its marks and the gear that it holds or wears."""
        return self.called(self._names(game, model), model.profile.traits)

    def meanings(self, game: Game, model: Model) -> dict[str, list[Meaning]]:
        """By trigger."""
        key = self._names(game, model), model.profile.traits
        if (found := self._by_names.get(key)) is None:
            found = self._by_names[key] = {}
            for ability in self.called(*key):
                for meaning in meanings_of(ability):
                    found.setdefault(meaning.when, []).append(meaning)
        return found

    def ready(self, game: Game, owner: Model, target: Model | None, when: str) -> Iterator[Meaning]:
        """The parts of the owner's abilities that have that trigger, and can work now."""
        return (each for each in self.meanings(game, owner).get(when, ()) if not why_not(game, owner, target, each))


@lru_cache(8)
def book_of(scenario: Scenario) -> Book:
    """Of every ability in its armoury."""
    return Book(scenario.armoury.abilities.values(), any(gear.abilities for gear in scenario.armoury.gear.values()))


def abilities_of(game: Game, model: Model) -> list[Ability]:
    """On the table, only those that can do something there."""
    had = book_of(game.scenario).had_by(game, model)
    return [each for each in had if whereabouts(game) or works_on_the_table(each)]


def works_on_the_table(ability: Ability) -> bool:
    """Whether any part of it can do something in a battle."""
    return any(meaning.works_on_the_table for meaning in meanings_of(ability))


def in_play(scenario: Scenario, through_tables: bool = True) -> list[Ability]:
    """Those that some model has, or can come by."""
    known = book_of(scenario).abilities
    found = dict[str, Ability]()
    recruits = scenario.recruits.values()
    issued = *scenario.lights, *(each for one in recruits for each in one.gear)
    names = [name for one in recruits for name in (*one.profile.abilities, *dict(one.marks))]
    names += [name for each in issued for name in each.gear.abilities]
    names += [name for objective in scenario.objectives for name in objective.bearer]
    gained = (
        re.search(r"(?i)\bgains? (.+?)(?: for .+)?$", each) for event in scenario.events for each in event.effects
    )
    names += [each[1].casefold() for each in gained if each]
    if any(one.profile.fact("hero", "") for one in recruits):
        names += ORDER
        if through_tables:
            names.append(MADNESS)
    for name in names:  # the list grows, since one ability can lead to another
        ability = known.get(name)
        if not ability or ability.name in found:
            continue
        found[ability.name] = ability
        for meaning in meanings_of(ability):
            for kind, other in meaning.mentions:
                if kind in ("ability", "condition") or (kind == "table" and through_tables):
                    names.append(other)
    return list(found.values())


def on_show(scenario: Scenario) -> list[Ability]:
    """Those worth a line on a printed page, or in the lab."""
    return [each for each in in_play(scenario, through_tables=False) if works_on_the_table(each)]


def why_not(game: Game, owner: Model, target: Model | None, meaning: Meaning) -> str | None:
    """Why the ability cannot work now: the owner's state, a limit, a condition or the cost."""
    ability = meaning.ability
    tally = game.state.tally
    is_down = not owner.on_table or (owner.stance is Stance.FACE_DOWN and (meaning.whom != ME or not meaning.bonuses))
    if is_down and meaning.when != STRUCK_DOWN:
        return f"{owner.name} is in no state to."
    if meaning.uses and meaning.uses <= tally.get((owner.id, f"{ability.title} {SPENT}"), 0):
        return f"{ability.title} works {ability.limit}."
    if meaning.once_a_round and tally.get((owner.id, f"{ability.title} {IN_ROUND}")) == game.state.round:
        return f"{ability.title} works once a {'camp' if whereabouts(game) else 'round'}."
    for phrase, condition in zip(ability.conditions, meaning.conditions, strict=True):
        is_missing = condition.needs_target and not (target and (target.on_table or meaning.when == KILLING))
        if is_missing or not condition.holds(game, owner, target or owner):
            return f"{ability.title} works only if {phrase}."
    for store, amount in (deed.uses for deed in meaning.cost if deed.uses):
        if in_store(game, store) < amount:
            return f"{ability.title} takes {amount} {STORES[store]['words']}."
    return None


def in_reach(game: Game, owner: Model, other: Model, within: str) -> bool:
    """Nothing works through a wall. Off the table, everyone is at hand."""
    if other is owner or whereabouts(game):
        return True
    is_near = owner.distance(other) <= inches(game, within)
    return is_near and (not owner.on_table or survey(game).has_line(owner, other))


def those(game: Game, owner: Model, whom: str) -> list[Model]:
    """However far off. Allies and civilians count as friends."""
    if whom in (ENEMIES, AN_ENEMY):
        return game.state.enemies(owner)
    allies = game.scenario.allies[owner.side]
    friends = [model for model in game.state.on_table() if model is not owner and model.side in allies]
    return [owner, *friends] if whom in (US, ONE_OF_US) and owner.on_table else friends


def targets(game: Game, owner: Model, meaning: Meaning) -> list[Model | None]:
    """Whom the owner could pick, however far off. Just None if it picks nobody."""
    return [*those(game, owner, meaning.whom)] if meaning.whom in (A_FRIEND, AN_ENEMY, ONE_OF_US) else [None]


def affected(game: Game, owner: Model, target: Model | None, meaning: Meaning) -> list[Model]:
    """Whom it falls on: a group within reach, the owner, or the target."""
    if meaning.whom in GROUPS:
        return [other for other in those(game, owner, meaning.whom) if in_reach(game, owner, other, meaning.within)]
    if meaning.whom == ME:
        return [owner]
    return [target] if target and target.on_table else []
