"""What tests a hero's nature: a horror on the road, and gaining a level."""

from dataclasses import replace
from pathlib import Path

from skirmish.engine.dice import Dice, Modifier
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.expedition.journey.band import acting, react
from skirmish.expedition.trek import Trek, in_words
from skirmish.files.scenario.whole_scenario import scenario_in
from skirmish.files.typed.words import word
from skirmish.rules.abilities.book import book_of
from skirmish.rules.abilities.setting_off import roll_on, set_off
from skirmish.rules.abilities.triggers import TAKEN
from skirmish.rules.core.module import CORE
from skirmish.rules.rulebook import set_up
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.heroes import Benefit, Hero
from skirmish.rules.torchbearer.module import TORCHBEARER
from skirmish.rules.torchbearer.party import Whereabouts, set_whereabouts
from skirmish.rules.torchbearer.pools import attempt, pool_of


def unsettle(trek: Trek, pawn: Model, amount: int) -> None:
    """A test of Nature at that Ob, or Madness. Those who live with horror add half their level. Below 0 it heals."""
    if not (hero := Hero.of(pawn.profile)):
        return
    game = trek.band
    inured = hero.level // 2 if hero.calling.trial or hero.calling.dies_at else 0
    with acting(trek):
        if amount < 0:
            conditions.recover(game, pawn, conditions.worst(game, pawn) or "")
        else:
            extra = [Modifier(0, "inured", dice=inured)] if inured else []
            if attempt(game, pawn, pool_of(game, pawn, "Nature", extra=extra), amount) < 0:
                roll_on(game, pawn, conditions.MADNESS)


def alone(name: str, hero: Hero, dice: Dice | None = None) -> Game:
    """The hero in town, as a game of one model."""
    values = {"table": [9, 9], "rules": [CORE.name, TORCHBEARER.name], "profiles": {"the hero": hero.values}}
    sides = [{"name": "Alone", "models": [{"id": "hero", "name": name, "profile": "the hero", "at": [4.5, 4.5]}]}]
    game = set_up(scenario_in(values | {"sides": sides}, Path(name)), dice=dice)
    set_whereabouts(game, Whereabouts.IN_TOWN)
    return game


def raised(hero: Hero, benefit: Benefit | None, rating: str | None) -> Hero:
    """A level on, before any trial. It has had time to get over its conditions."""
    quirks = tuple(name for name in hero.quirks if name not in conditions.ORDER)
    hero = replace(
        hero, level=hero.level + 1, chosen=(*hero.chosen, benefit.name) if benefit else hero.chosen, quirks=quirks
    )
    own = dict(hero.own_ratings)
    if rating:
        own[rating] = hero.ratings.get(rating, 1) + 1
    return replace(hero, own_ratings={name: min(each, hero.most(name)) for name, each in own.items()})


def level_up(name: str, hero: Hero, benefit: Benefit | None, rating: str | None, dice: Dice) -> tuple[Hero, list[str]]:
    """With a benefit, and one more in a rating. Returns what happened, too."""
    hero = raised(hero, benefit, rating)
    game = alone(name, hero, dice)
    model = game.models["hero"]
    story = [f"{name} reaches level {hero.level}."]
    game.watcher = lambda event: story.extend(filter(None, [in_words(event)]))
    for meaning in book_of(game.scenario).meanings(game, model).get(TAKEN, ()):
        if benefit and meaning.ability.name in benefit.abilities:
            set_off(game, model, None, meaning)
    react(game)
    is_tried = hero.calling.trial and not (benefit and benefit.spares)
    if is_tried and attempt(game, model, pool_of(game, model, "Nature"), hero.level) < 0:
        roll_on(game, model, hero.calling.trial)
    lasting = (word(mark) for mark, turns in model.marks.items() if turns == conditions.FOR_GOOD)
    return replace(hero, quirks=tuple(lasting)), story
