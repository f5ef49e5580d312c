"""Ways to measure what a hero can do, on the table and off it. More is always better for the hero."""

import skirmish
from skirmish import EndTurn, Shoot
from skirmish.engine.actions import Begin
from skirmish.expedition import course
from skirmish.expedition.journey import efforts, road
from skirmish.expedition.journey.band import wear_down
from skirmish.rules.abilities.invoking import Invoke, InvokeAtWill
from skirmish.rules.core import checks
from skirmish.rules.core.fighting import fighter
from skirmish.rules.core.odds import chance, fight_odds, wound_chance
from skirmish.rules.core.shooting import clear_shot, guns
from skirmish.rules.light.survey import survey
from skirmish.rules.rulebook import set_up
from skirmish.rules.torchbearer.pools import pool_of
from tests.expedition.parties import cross, journey, order, pawn
from tests.tabletop import HUMAN, PROFILES, Loaded, load, model, scenario

RULES = ["strange-aeons", "darkest-outcome", "torchbearer"]
FOES = {name: HUMAN | {"traits": [name]} for name in ("undead", "cosmic", "sorcerer")}
LUCKY = {"rest": 6, "injury": 1}


def table(
    hero, measure, is_=(), gear=(), foe="human", gap=3, friend=(), do=(), foe_gear=("club",), pal="human", **keys
):
    """`a` is the hero, with its friend `b` beside it and its foe `z` in front. `do` is done first."""
    ours = [model("a", 10, 10, *gear, profile="it") | {"conditions": list(is_)}]
    ours += [model("b", 10, 11.5, "gun", profile=pal) | {"conditions": list(friend)}] if friend is not None else []
    theirs = [model("z", 11 + gap, 10, *foe_gear, profile=foe), model("far", 47, 23)]
    profiles = PROFILES | FOES | {"it": hero}
    game = set_up(scenario(ours, theirs, rules=RULES, profiles=profiles, **keys), dice=Loaded(roll_off=[6, 1]))
    game.apply(Begin())
    for step in do if isinstance(do, tuple | list) else [do]:
        step(game)
    return measure(game)


def uses(target=None, **faces):
    """Its ability, if it has one that it can use."""

    def step(game):
        kinds = (kind for kind in (Invoke, InvokeAtWill) if kind in game.hooks.actions)
        actions = (each for kind in kinds for each in kind.options(game, game.models["a"]) if each.target == target)
        for action in [action for action in actions if not game.refusal(action)][:1]:
            load(game, action, **LUCKY | faces)

    return step


def does(action, **faces):
    return lambda game: load(game, action, **LUCKY | faces)


def puts(name, **values):
    def step(game):
        for key, value in values.items():
            setattr(game.models[name], key, value)

    return step


def defends(name):
    return lambda game: game.models[name].marks.update(defending=1)


def a_round_passes(game):
    load(game, EndTurn())
    load(game, EndTurn())


def strikes(game, who="a", foe="z", charging=False):
    ours = fighter(game, game.models[who], game.models[foe], charging)
    return fight_odds(ours, fighter(game, game.models[foe], game.models[who])).wins * wound_chance(ours.blow)


def charges(game):
    return strikes(game, charging=True)


def parries(game, who="a"):
    return -strikes(game, "z", who)


def shoots(game, who="a"):
    return skirmish.odds(game, who, "z").wound


def ducks(game):
    return -wound_chance(clear_shot(game, z := game.models["z"], game.models["a"], guns(game, z)[0]))


def passes(rule, who="a"):
    return lambda game: chance(checks.dexterity(game, game.models[who], rule))


def dice_in(skill, who="a"):
    return lambda game: pool_of(game, game.models[who], skill).dice


def is_not(condition, who="a"):
    return lambda game: condition not in getattr(game, "band", game).models[who].marks


def has(key, who="a"):
    return lambda game: getattr(getattr(game, "band", game).models[who], key)


def moves(game, who="a"):
    return game.models[who].profile.move


def sees(game, who="a"):
    return survey(game).sees(game.models[who], game.models["z"])


def may_shoot(game):
    return not game.refusal(Shoot("a", "z"))


def shots_in_hand(game):
    return sum(item.ammo or 0 for item in guns(game, game.models["a"]))


def on_the_road(hero, measure, is_=(), friend=(), pal="houndmaster", town=None, do=(), halts=True, leg=None, **keys):
    """The hero `a` and its friend `b`, after a journey. Their conditions are then as given."""
    leg = {"ambush": 3} | (leg or {}) | ({"town": "Town", "facilities": town} if town else {})
    outfit = {"food": 2, "gin": 2}
    trek = journey(
        pawn("a", profile="it"), pawn("b", profile=pal), route=[leg, {}], profiles={"it": hero}, outfit=outfit, **keys
    )
    if halts:
        cross(trek)
    for name, marks in (("a", is_), ("b", friend)):
        trek.band.models[name].marks = dict.fromkeys(marks, 1000)
    for step in do if isinstance(do, tuple | list) else [do]:
        step(trek)
    return measure(trek)


def found(trek, kind, words, who="a"):
    return [each for each in course.orders(trek) if (each.kind, each.pawn) == (kind, who) and words in each.label]


def takes(words="", kind="Ability", who="a", **faces):
    """The order, if it is open."""

    def step(trek):
        for each in [each for each in found(trek, kind, words, who) if not each.refusal][:1]:
            trek.band.dice = Loaded(**LUCKY | faces)
            course.give(trek, each)

    return step


def recovers(condition, who="a"):
    return lambda trek: max(
        each.chance * (not each.refusal) for each in found(trek, "Recover", condition.capitalize(), who)
    )


def treats(trek):
    return max(each.chance for each in found(trek, "Treat", ""))


def pays(house):
    return lambda trek: -found(trek, "Visit", house)[0].cost


def stock(store):
    return lambda trek: trek.has(store)


def sleeps_safely(trek):
    return -road.risk_of_ambush(trek)


def finds_the_way(trek):
    pool = efforts.best_for(trek, "Attack", busy=["a"])[1]
    return pool.dice - pool.factors


def sets_off(trek):
    order(trek, "march", rest=1)


def is_driven_back(trek):
    cross(trek, rest=1, the_season=6)


def bears_the_prize(trek):
    trek.now.has_prize = True


def loses_a_friend(trek):
    trek.band.dice = Loaded(rest=6)
    wear_down(trek, trek.band.models["b"], 7)
