"""An ability goes off: its test, its table, its effects and its cost."""

from collections.abc import Iterable
from functools import partial

from skirmish.engine.armoury import Ability
from skirmish.engine.events import Counted, Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import Words, say
from skirmish.engine.state import Model
from skirmish.rules.abilities import deeds
from skirmish.rules.abilities.book import IN_ROUND, SPENT, affected, book_of, in_reach, why_not
from skirmish.rules.abilities.deeds import Deed
from skirmish.rules.abilities.meaning import Meaning, meanings_of
from skirmish.rules.abilities.triggers import ROLLED
from skirmish.rules.module import Scene
from skirmish.rules.torchbearer.party import whereabouts
from skirmish.rules.torchbearer.pools import Pool, attempt, help_for, pool_of

FIRED = "has fired"


def fires_afresh(game: Game, owner: Model, ability: Ability) -> bool:
    """One that has gone off in this action does not again, so abilities cannot set each other off for ever."""
    tally = game.state.turn.tally
    once = (owner.id, f"{ability.title} {FIRED}")
    is_fresh = once not in tally
    tally[once] = 1
    return is_fresh


def rearm(game: Game, *action: object) -> None:
    """Before each action, let the abilities that have gone off do so again."""
    for key in [key for key in game.state.turn.tally if key[1].endswith(FIRED)]:
        del game.state.turn.tally[key]


def pool_for(game: Game, owner: Model, skill: str) -> Pool:
    """There is time for help only off the table, and none can be given with one's own nature."""
    can_be_helped = whereabouts(game) and skill not in ("Nature", "Will", "Health")
    return pool_of(game, owner, skill, extra=help_for(game, owner, [skill]) if can_be_helped else ())


def set_off(game: Game, owner: Model, target: Model | None, meaning: Meaning, margin: int = 0) -> None:
    """Nothing happens if it would affect nobody, or has already gone off in this action."""
    title = meaning.ability.title
    models = affected(game, owner, target, meaning)
    test = meaning.test
    if not models or not fires_afresh(game, owner, meaning.ability):
        return
    count_a_use(game, owner, meaning, say("{}{} {}.", owner, " rolls on" if meaning.when == ROLLED else ":", title))
    if test:
        margin = attempt(game, owner, pool_for(game, owner, test.skill), test.obstacle(game, models[0], margin))
    done = meaning.otherwise if test and margin < 0 else meaning.deeds + _from_the_table(game, owner, meaning, margin)
    _do(game, owner, target, models, done, title, margin)
    pay(game, owner, meaning)


def roll_on(game: Game, model: Model, name: str, margin: int = 0) -> None:
    """Have the model roll on the table of that name, if its limit and conditions allow."""
    for meaning in meanings_of(book_of(game.scenario).abilities[name]):
        if meaning.when == ROLLED and not why_not(game, model, None, meaning):
            set_off(game, model, None, meaning, margin)


def _from_the_table(game: Game, owner: Model, meaning: Meaning, margin: int) -> tuple[Deed, ...]:
    if not meaning.table:
        return ()
    dice, sides, adds_margin = meaning.roll
    title = meaning.ability.title
    faces = game.roll(title, owner, dice, sides)
    total = sum(faces) + margin if adds_margin else sum(faces)
    total = min(total, meaning.roll.totals[-1])
    if faces:
        result = f"A roll of {total}" if [total] == list(faces) else f"A total of {total}"
        text = f"{result}." if total in meaning.table else f"{result}, which does nothing."
        game.tell(Rolled(text, owner.id, title, faces, meaning.ability.roll, sides=sides))
    return meaning.table.get(total, ())


def count_a_use(game: Game, owner: Model, meaning: Meaning, text: Words = "") -> None:
    """Towards its limits, and tell of it."""
    tally = game.state.tally
    title = meaning.ability.title
    tally[owner.id, title] = tally.get((owner.id, title), 0) + 1
    if meaning.uses:
        spent = owner.id, f"{title} {SPENT}"
        tally[spent] = tally.get(spent, 0) + 1
    if meaning.once_a_round:
        tally[owner.id, f"{title} {IN_ROUND}"] = game.state.round
    game.tell(Counted(text, owner.id, title, tally[owner.id, title]))


def pay(game: Game, owner: Model, meaning: Meaning) -> None:
    """Carry out the ability's cost."""
    _do(game, owner, None, [owner], meaning.cost, meaning.ability.title, 0)


def _do(
    game: Game, owner: Model, target: Model | None, models: list[Model], done: Iterable[Deed], why: str, margin: int
) -> None:
    for deed in done:
        for model in _subjects(game, owner, target, deed.who) if deed.who else models:
            if model.on_table:
                deed.do(Scene(game, model, owner, why, margin, partial(roll_on, game)))


def _subjects(game: Game, owner: Model, target: Model | None, who: str) -> list[Model]:
    if who == deeds.TARGET:
        return [target] if target else []
    near = [friend for friend in game.state.friends(owner) if in_reach(game, owner, friend, "close")]
    if who == deeds.ME:
        return [owner]
    if who == deeds.US:
        return [owner, *near]
    if who == deeds.NEAREST:
        return sorted(near, key=owner.distance)[:1]
    return [friend for friend in near if all(word in friend.marks or friend.has(word) for word in who.split()[:-1])]
