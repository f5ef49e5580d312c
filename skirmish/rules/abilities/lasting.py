"""Abilities that change rolls and profiles."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from skirmish.engine.armoury import Ability, Profile
from skirmish.engine.attacks import Attack, Fighter
from skirmish.engine.dice import Modifier
from skirmish.engine.events import Event, Rolled
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.abilities.bonuses import ATTACKS, LIGHT, MOVE, PRIORITY, TESTS, TRAITS, Bonus, Source, changed
from skirmish.rules.abilities.book import Book, in_reach, why_not
from skirmish.rules.abilities.meaning import ENEMIES, ME, SUITS, US, Meaning, meanings_of
from skirmish.rules.abilities.setting_off import count_a_use, fires_afresh, pay
from skirmish.rules.abilities.triggers import ALWAYS, FIGHTING, LASTING, SHOOTING, SHOT_AT
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.light.survey import survey

IN_ATTACKS = {to for suits in SUITS.values() for to, _ in suits}


class Lasting:
    """The hooks through which the bonuses of a book's abilities take effect."""

    def __init__(self, book: Book, in_play: Iterable[Ability]) -> None:
        self.book = book
        auras = (each for ability in in_play for each in meanings_of(ability) if each.whom != ME)
        self._reach_others = {to for each in auras for bonus in each.bonuses for to in bonus.to}

    def _that_reach(
        self, game: Game, model: Model, whens: Iterable[str], to: set[str]
    ) -> Iterator[tuple[Meaning, Model]]:
        """Those with a bonus to any of these things, each with its owner. Their conditions are not yet asked."""
        if not model.on_table:
            return
        owners = [model]
        if not self._reach_others.isdisjoint(to):
            owners += [other for other in game.state.on_table() if other is not model]
        for owner in owners:
            known = self.book.meanings(game, owner)
            for meaning in (each for when in whens for each in known.get(when, ())):
                if _is_for(game, meaning, owner, model) and any(not to.isdisjoint(b.to) for b in meaning.bonuses):
                    yield meaning, owner

    def bonuses(
        self, game: Game, model: Model, other: Model | None, when: str, to: set[str] = IN_ATTACKS
    ) -> Iterator[tuple[Bonus, Model, Ability]]:
        """Those that the model has now, each with its owner and ability. No ability counts twice."""
        counted: list[Meaning] = []
        for meaning, owner in self._that_reach(game, model, dict.fromkeys([when, ALWAYS]), to):
            is_new = not any(meaning is each for each in counted)
            if is_new and not why_not(game, owner, model if meaning.when == ALWAYS else other, meaning):
                counted.append(meaning)
                yield from ((bonus, owner, meaning.ability) for bonus in meaning.bonuses if not to.isdisjoint(bonus.to))

    def modifiers(self, game: Game, model: Model, rule: str) -> Iterator[Modifier]:
        """To the model's test under that rule. Attacks get theirs from `shot` and `fighter`."""
        if rule not in TESTS:
            return
        for bonus, owner, ability in self.bonuses(game, model, None, ALWAYS, {rule}):
            yield bonus.modifier(_source(ability, owner, model))

    def knacks(self, game: Game, model: Model, name: str) -> Iterator[str]:
        """The title of each ability that gives the model that knack now."""
        return (each.title for _, _, each in self.bonuses(game, model, None, ALWAYS, {name}))

    def _applying(
        self, game: Game, model: Model, other: Model, when: str, attack: Attack, charges: bool
    ) -> Iterator[tuple[Bonus, Source]]:
        """To the model's own attack, each with its source."""
        for bonus, owner, ability in self.bonuses(game, model, other, when):
            is_mistimed = bonus.feints and not charges and survey(game).grade(model)
            if not bonus.defends and not is_mistimed and _goes_with(game, owner, ability, attack):
                yield bonus, _source(ability, owner, model)

    def _warded(self, game: Game, model: Model, target: Model, when: str, attack: Attack) -> Attack:
        for bonus, owner, ability in self.bonuses(game, target, model, when):
            if bonus.defends:
                attack = changed(attack, bonus, _source(ability, owner, model))
        return attack

    def shot(self, game: Game, model: Model, target: Model, attack: Attack) -> Attack:
        """The attack, with the shooter's bonuses and then the target's defences."""
        for bonus, source in self._applying(game, model, target, SHOOTING, attack, False):
            attack = changed(attack, bonus, source)
        return self._warded(game, model, target, SHOT_AT, attack)

    def fighter(self, game: Game, model: Model, foe: Model, fighter: Fighter) -> Fighter:
        """Its side of a fight, with its own bonuses and then the foe's defences."""
        dice, modifiers, priority, blow, is_blind = fighter
        own = self.book.called((*model.profile.abilities, *model.marks), model.profile.traits) if is_blind else ()
        innate = {Source(each.title, None) for each in own}
        for bonus, source in self._applying(game, model, foe, FIGHTING, blow, priority > 0):
            blow = changed(blow, bonus, source)
            is_lost_blind = bonus.helps and (source in innate or bonus.dice > 0 or FIGHT not in bonus.to)
            if not {FIGHT, ATTACKS, PRIORITY}.isdisjoint(bonus.to) and not (is_blind and is_lost_blind):
                dice = max(1, dice + bonus.amount if ATTACKS in bonus.to else dice)
                modifiers = (*modifiers, bonus.modifier(source))
                if PRIORITY in bonus.to:
                    priority = max(priority, 1)
        return Fighter(dice, modifiers, priority, self._warded(game, model, foe, FIGHTING, blow), is_blind)

    def profile(self, model: Model, profile: Profile) -> Profile:
        """With the traits, Move and light that its abilities give."""

        def changes(traits: frozenset[str]) -> list[Bonus]:
            had = self.book.called((*profile.abilities, *model.marks), traits)
            return [bonus for ability in had for meaning in meanings_of(ability) for bonus in meaning.bonuses]

        traits = profile.traits | {bonus.to[0] for bonus in changes(profile.traits) if bonus.to[0] in TRAITS}
        bonuses = changes(traits)
        move = sum(bonus.amount for bonus in bonuses if MOVE in bonus.to)
        light = sum(bonus.amount for bonus in bonuses if LIGHT in bonus.to)
        if not (move or light) and traits == profile.traits:
            return profile
        return replace(profile, traits=traits, move=max(0.0, profile.move + move), light_shift=light)

    def situation(self, game: Game, model: Model) -> Hashable:
        """Which of the bonuses that come and go it has, and against whom."""
        found: list[Hashable] = []
        for meaning, owner in self._that_reach(game, model, LASTING, IN_ATTACKS | {"Defend"}):
            if meaning.conditions or meaning.ability.limit or owner is not model:
                is_aimed = meaning.when != ALWAYS and any(each.needs_target for each in meaning.conditions)
                others = game.state.enemies(model) if is_aimed else [model]
                found.append((meaning.ability.name, *[o.id for o in others if not why_not(game, owner, o, meaning)]))
        return tuple(found)

    def use_up(self, game: Game, news: list[Event]) -> None:
        """A bonus is used, and paid for, once the action in which it was rolled is over."""
        rolled: set[tuple[str, str | None]] = set()  # each bonus's title and owner
        for event in news:
            if isinstance(event, Rolled) and event.check:
                for modifier in event.check.modifiers:
                    rolled.add((modifier.source, modifier.owner.id if modifier.owner else event.model))
        if not rolled:
            return
        for owner in game.models.values():
            known = self.book.meanings(game, owner)
            lasting = (meaning for when in LASTING for meaning in known.get(when, ()))
            for meaning in sorted(lasting, key=lambda each: not (each.ability.limit or each.cost)):
                ability = meaning.ability
                if (ability.title, owner.id) in rolled and fires_afresh(game, owner, ability):
                    count_a_use(game, owner, meaning)
                    pay(game, owner, meaning)


def _is_for(game: Game, meaning: Meaning, owner: Model, model: Model) -> bool:
    if owner is model or meaning.whom == ME:
        return owner is model and meaning.whom in (ME, US)
    is_meant = owner.opposes(model) if meaning.whom == ENEMIES else model.side in game.scenario.allies[owner.side]
    return is_meant and in_reach(game, owner, model, meaning.within)


def _goes_with(game: Game, owner: Model, ability: Ability, attack: Attack) -> bool:
    """A weapon's ability helps only attacks that are made with it."""
    if ability.words in owner.marks or ability.name in owner.profile.abilities:
        return True
    givers = [item.gear for item in game.state.held(owner) if ability.name in item.gear.abilities]
    return not givers or any(not gear.weapon or gear.words == attack.weapon for gear in givers)


def _source(ability: Ability, owner: Model, attacker: Model) -> Source:
    return Source(ability.title, None if owner.id == attacker.id else owner.mention)
