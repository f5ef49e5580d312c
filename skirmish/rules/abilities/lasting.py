"""Abilities that change rolls and profiles."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from skirmish.engine.armoury import Ability, Profile
from skirmish.engine.attacks import Attack, Fighter
from skirmish.engine.dice import Modifier
from skirmish.engine.events import Event, Rolled
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.rules.abilities.bonuses import ATTACKS, MOVE, TESTS, TRAITS, Bonus, changed
from skirmish.rules.abilities.book import Book, affected, count_a_use, fires_afresh, pay
from skirmish.rules.abilities.meaning import ALWAYS, FIGHTING, LASTING, ME, SHOOTING, SHOT_AT, SUITS, meaning_of
from skirmish.rules.core.fighting import FIGHT


class Lasting:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.reaches_others = any(
            each.when in LASTING and meaning_of(each).whom != ME for each in book.abilities.values()
        )

    def bonuses(
        self, game: Game, model: Model, other: Model | None, when: str
    ) -> Iterator[tuple[Bonus, Model, Ability]]:
        """Those that the model has now, each with its owner and ability. No ability counts twice."""
        counted = set()
        for owner in (model, *game.state.on_table()) if self.reaches_others else (model,):
            if not (owner.marks or game.scenario.armoury.abilities):
                continue
            for meaning in self.book.ready(game, owner, other, when, ALWAYS) if model.on_table else ():
                if meaning.ability not in counted and model in affected(game, owner, other, meaning):
                    counted.add(meaning.ability)
                    yield from ((bonus, owner, meaning.ability) for bonus in meaning.bonuses)

    def modifiers(self, game: Game, model: Model, rule: str) -> Iterator[Modifier]:
        for bonus, owner, ability in self.bonuses(game, model, None, ALWAYS) if rule in TESTS.values() else ():
            if bonus.to == rule:
                yield bonus.modifier(_source(ability, owner, model))

    def shot(
        self, game: Game, model: Model, target: Model, attack: Attack, whens: tuple[str, str] = (SHOOTING, SHOT_AT)
    ) -> Attack:
        for when, one, other in zip(whens, (model, target), (target, model), strict=True):
            for bonus, owner, ability in self.bonuses(game, one, other, when):
                if bonus.defends == (one is target) and (bonus.defends or _goes_with(game, owner, ability, attack)):
                    attack = changed(attack, bonus, _source(ability, owner, model))
        return attack

    def fighter(self, game: Game, model: Model, foe: Model, fighter: Fighter) -> Fighter:
        for bonus, owner, ability in self.bonuses(game, model, foe, FIGHTING):
            if bonus.to in (FIGHT, ATTACKS) and _goes_with(game, owner, ability, fighter.blow):
                dice = max(1, fighter.dice + bonus.amount * (bonus.to == ATTACKS))
                fighter = fighter._replace(
                    dice=dice, modifiers=(*fighter.modifiers, bonus.modifier(_source(ability, owner, model)))
                )
        return fighter._replace(blow=self.shot(game, model, foe, fighter.blow, (FIGHTING, FIGHTING)))

    def profile(self, model: Model, profile: Profile) -> Profile:
        had = {self.book.abilities[name] for name in (*profile.abilities, *model.marks) if name in self.book.abilities}
        for bonus in (bonus for ability in had for bonus in meaning_of(ability).bonuses):
            if bonus.to == MOVE or bonus.to in TRAITS:
                profile = replace(
                    profile, move=profile.move + bonus.amount, traits=profile.traits | {bonus.to} - {MOVE}
                )
        return replace(profile, move=0.0) if profile.move < 0 else profile

    def situation(self, game: Game, model: Model) -> Hashable:
        if not self.reaches_others and not self.book.had_by(game, model):
            return None
        pairs = ((enemy, when) for enemy in game.state.enemies(model) for when in SUITS)
        return tuple(
            (e.id, when, ability.name, by.id)
            for e, when in pairs
            for _, by, ability in self.bonuses(game, model, e, when)
        )

    def use_up(self, game: Game, news: list[Event]) -> None:
        """A bonus is used, and paid for, once the action in which it was rolled is over."""
        rolled = {
            (each.source, roll.model)
            for roll in news
            if isinstance(roll, Rolled) and roll.check
            for each in roll.check.modifiers
        }
        sources = {source for source, _ in rolled}
        for owner in game.models.values() if rolled else ():
            for ability in self.book.had_by(game, owner):
                is_rolled = (ability.title, owner.id) in rolled or _owned(ability, owner) in sources
                if is_rolled and ability.when in LASTING and fires_afresh(game, owner, ability):
                    count_a_use(game, owner, meaning_of(ability))
                    pay(game, owner, meaning_of(ability))


def _goes_with(game: Game, owner: Model, ability: Ability, attack: Attack) -> bool:
    """A weapon's ability helps only attacks that are made with it."""
    givers = [item.gear for item in game.state.held(owner) if ability.name in item.gear.abilities]
    is_its_own = ability.words in owner.marks or ability.name in owner.profile.abilities
    return is_its_own or not givers or any(not gear.weapon or gear.words == attack.weapon for gear in givers)


def _source(ability: Ability, owner: Model, attacker: Model) -> str:
    return ability.title if owner.id == attacker.id else _owned(ability, owner)


def _owned(ability: Ability, owner: Model) -> str:
    return f"{owner.name}'s {ability.title}"
