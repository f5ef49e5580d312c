"""A set of abilities in play: who has which, whether one can work now, and setting it off."""

from collections.abc import Iterable, Iterator

from skirmish.engine.armoury import Ability
from skirmish.engine.events import Counted, Rolled
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.rules.abilities.deeds import Deed, Scene
from skirmish.rules.abilities.meaning import ENEMIES, FRIENDS, ME, Meaning, meaning_of
from skirmish.rules.abilities.phrases import inches
from skirmish.rules.light.survey import survey

FIRED = "has fired"


def abilities_of(game: Game, model: Model) -> list[Ability]:
    return Book(game.scenario.armoury.abilities.values()).had_by(game, model)


class Book:
    def __init__(self, abilities: Iterable[Ability]) -> None:
        self.abilities = {name: each for each in abilities for name in (each.name, each.words)}

    def had_by(self, game: Game, model: Model) -> list[Ability]:
        """By its profile, by what it has in hand or wears, or as a mark."""
        names = [*model.profile.abilities, *model.marks]
        for item in game.state.carried(model) if game.scenario.armoury.abilities else ():
            names += item.gear.abilities * (item.held or not item.gear.hands)
        return list(dict.fromkeys(self.abilities[name] for name in names if name in self.abilities))

    def ready(self, game: Game, owner: Model, target: Model | None, *whens: str) -> Iterator[Meaning]:
        for ability in self.had_by(game, owner):
            if ability.when in whens and not why_not(game, owner, target, meaning := meaning_of(ability)):
                yield meaning


def why_not(game: Game, owner: Model, target: Model | None, meaning: Meaning) -> str | None:
    ability, tally = meaning.ability, game.state.tally
    if not owner.on_table or (owner.stance is Stance.FACE_DOWN and (meaning.whom != ME or not meaning.bonuses)):
        return f"{owner.name} is in no state to."
    is_spent = 0 < meaning.uses <= tally.get((owner.id, ability.title), 0)
    if is_spent or (meaning.once_a_round and tally.get((owner.id, f"{ability.title} in round")) == game.state.round):
        return f"{ability.title} works {ability.limit}."
    for phrase, condition in zip(ability.conditions, meaning.conditions, strict=True):
        if (condition.needs_target and not (target and target.on_table)) or not condition.holds(
            game, owner, target or owner
        ):
            return f"{ability.title} works only if {phrase}."
    return None


def in_reach(game: Game, owner: Model, other: Model, meaning: Meaning) -> bool:
    """Nothing works through a wall."""
    return owner.distance(other) <= inches(game, meaning.within) and survey(game).has_line(owner, other)


def affected(game: Game, owner: Model, target: Model | None, meaning: Meaning) -> list[Model]:
    if meaning.whom in (FRIENDS, ENEMIES):
        others = game.state.friends(owner) if meaning.whom == FRIENDS else game.state.enemies(owner)
        return [other for other in others if in_reach(game, owner, other, meaning)]
    return [owner] if meaning.whom == ME else [target] if target and target.on_table else []


def fires_afresh(game: Game, owner: Model, ability: Ability) -> bool:
    """One that has gone off in this action does not again, so abilities cannot set each other off for ever."""
    tally, once = game.state.turn.tally, (owner.id, f"{ability.title} {FIRED}")
    is_fresh, tally[once] = once not in tally, 1
    return is_fresh


def set_off(game: Game, owner: Model, target: Model | None, meaning: Meaning) -> None:
    title, models = meaning.ability.title, affected(game, owner, target, meaning)
    if not models or not fires_afresh(game, owner, meaning.ability):
        return
    count_a_use(game, owner, meaning, f"{owner.name}: {title}.")
    deeds = meaning.deeds
    if meaning.table:
        (face,) = game.roll(title, owner)
        deeds += meaning.table.get(face, ())
        game.tell(
            Rolled(
                "It takes effect." if face in meaning.table else "The table gives nothing.", owner.id, title, (face,)
            )
        )
    for model in models:
        _do(deeds, Scene(game, model, owner, title))
    pay(game, owner, meaning)


def count_a_use(game: Game, owner: Model, meaning: Meaning, text: str = "") -> None:
    tally, title = game.state.tally, meaning.ability.title
    tally[owner.id, title] = tally.get((owner.id, title), 0) + 1
    if meaning.once_a_round:
        tally[owner.id, f"{title} in round"] = game.state.round
    game.tell(Counted(text, owner.id, title, tally[owner.id, title]))


def pay(game: Game, owner: Model, meaning: Meaning) -> None:
    _do(meaning.cost, Scene(game, owner, owner, meaning.ability.title))


def _do(deeds: Iterable[Deed], scene: Scene) -> None:
    for deed in deeds:
        if scene.model.on_table:
            deed.do(scene)
