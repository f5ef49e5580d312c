"""What heroes spend their checks on, in camp or in town: recovering, healing, cooking and their own abilities."""

from collections.abc import Callable, Iterator
from functools import partial

from skirmish.engine.dice import Modifier
from skirmish.engine.state import Model
from skirmish.expedition.journey.band import acting, heroes
from skirmish.expedition.trek import Order, Trek
from skirmish.rules.abilities.book import affected, book_of, targets, why_not
from skirmish.rules.abilities.meaning import Meaning
from skirmish.rules.abilities.setting_off import pool_for, set_off
from skirmish.rules.abilities.triggers import AT_EASE, RESTING
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.checks import knack
from skirmish.rules.torchbearer import conditions, knacks
from skirmish.rules.torchbearer.conditions import AFRAID, ANGRY, FOR_GOOD, HUNGRY, INJURED, RECOVERY, SICK
from skirmish.rules.torchbearer.heroes import QUIRKS
from skirmish.rules.torchbearer.pools import RECOVERIES, TREATMENTS, Pool, attempt, help_for, pool_of, skill

SETBACKS = {INJURED: "festering", SICK: "lingering"}  # what a failed recovery leaves
QUIRK_OB = 5
HEALER_OB = 3
COOK_OB = 2


def checks_left(trek: Trek, hero: Model) -> int:
    """How many more things the hero can attempt at this halt."""
    return trek.band.state.turn.actions_left.get(hero.id, 0)


def orders(trek: Trek) -> Iterator[Order]:
    """What each hero can attempt at any halt, with those that are refused."""
    for hero in heroes(trek):
        for each in (_recoveries, _treatments, _cooking, _abilities):
            yield from each(trek, hero)


def spending(trek: Trek, hero: Model, order: Order, once: str = "") -> Order:
    """The order, paid for with a check, and perhaps to be tried only once at a halt."""

    def do() -> None:
        trek.band.state.turn.actions_left[hero.id] -= 1
        if once:
            trek.now.tonight[once] = 1
        order.do()

    refusal = "That has been tried here." if once in trek.now.tonight else order.refusal
    return order._replace(do=do, refusal=refusal if checks_left(trek, hero) else f"{hero.name} has no checks left.")


def tested(
    trek: Trek, hero: Model, kind: str, label: str, pool: Pool, obstacle: int, then: Callable[[bool], object]
) -> Order:
    """An order to roll the pool, with its chance in its label. `then` is told whether it passed."""

    def do() -> None:
        with acting(trek):
            then(attempt(trek.band, hero, pool, obstacle, f"({kind.lower()}: {label})") >= 0)

    chance = pool.chance(trek.band, obstacle)
    note = f"{pool.working}, at Ob {obstacle}."
    refusal = None if chance else f"There are too few dice: {note}"
    return Order(kind, f"{label} ({chance:.0%})", do, note, refusal, hero.id, chance=chance)


def _recoveries(trek: Trek, hero: Model) -> Iterator[Order]:
    game = trek.band
    for name in hero.marks:
        if name not in RECOVERY and name not in QUIRKS:
            continue
        rating, obstacle = RECOVERY.get(name, ("Will", QUIRK_OB))
        most = hero.profile.fact("level", 1) if knack(game, hero, knacks.DRINKS_DEEP) else 1
        measures = [0]
        if name in (ANGRY, AFRAID):
            measures += [min(1, trek.has("gin")), min(most, trek.has("gin"))]
        for drinks in dict.fromkeys(measures):
            extra = [Modifier(0, "gin", dice=drinks)] if drinks else []
            pool = pool_of(game, hero, rating, RECOVERIES.get(name, RECOVERIES["a quirk"]), extra=extra)
            label = name.capitalize()
            if drinks:
                label += f", with {drinks} gin"
            then = partial(_recover, trek, hero, name, drinks)
            order = tested(trek, hero, "Recover", label, pool, obstacle, then)._replace(what=name, cost=drinks)
            if source := knack(game, hero, f"cannot recover from {name}"):
                order = order._replace(refusal=f"{hero.name} cannot recover from that ({source}).")
            yield spending(trek, hero, order, f"{hero.id} recovers from {name}")


def _recover(trek: Trek, hero: Model, name: str, drinks: int, passed: bool) -> None:
    trek.gain("gin", -drinks, "drunk")
    if passed:
        cure(trek, hero, name)
    elif name in SETBACKS:
        mark(trek.band, hero, SETBACKS[name], f"{hero.name} needs a healer now, or a town.", FOR_GOOD)
    elif drinks > 1:
        conditions.afflict(trek.band, hero, SICK)


def cure(trek: Trek, hero: Model, name: str) -> None:
    """Rids the hero of a condition or a quirk, with no test."""
    if name in conditions.ORDER:
        conditions.recover(trek.band, hero, name)
    else:
        unmark(trek.band, hero, name, f"{hero.name} is rid of {name}.")


def forget_setbacks(trek: Trek) -> None:
    """A setback goes when the injury or sickness behind it has gone."""
    for hero in heroes(trek):
        for name, setback in SETBACKS.items():
            if name not in hero.marks:
                unmark(trek.band, hero, setback)


def why_untreatable(trek: Trek, patient: Model, name: str) -> str | None:
    """What stops a healer or a sanatorium from curing this. None if nothing does."""
    source = knack(trek.band, patient, knacks.CANNOT_BE_TREATED) or knack(
        trek.band, patient, f"cannot recover from {name}"
    )
    return source and f"{patient.name} cannot be treated ({source})."


def _treatments(trek: Trek, healer: Model) -> Iterator[Order]:
    game = trek.band
    if not skill(healer, "Healer"):
        return
    for patient in heroes(trek):
        for name in TREATMENTS:
            if patient is healer or name not in patient.marks:
                continue
            helping = [each for each in help_for(game, healer, ["Healer"]) if each.source != f"from {patient.name}"]
            pool = pool_of(game, healer, "Healer", TREATMENTS[name], extra=helping)
            then = partial(_treat, trek, healer, patient, name)
            order = tested(trek, healer, "Treat", f"{patient.name}, {name}", pool, HEALER_OB, then)
            order = order._replace(refusal=why_untreatable(trek, patient, name) or order.refusal, what=name)
            yield spending(trek, healer, order, f"{patient.id} is treated for {name}")


def _treat(trek: Trek, healer: Model, patient: Model, name: str, passed: bool) -> None:
    if passed:
        cure(trek, patient, name)
    elif knack(trek.band, patient, knacks.CONTAGIOUS):
        conditions.afflict(trek.band, healer, SICK)


def _cooking(trek: Trek, cook: Model) -> Iterator[Order]:
    def serve(passed: bool) -> None:
        trek.gain("food", -1, "eaten")
        if passed:
            for hero in heroes(trek):
                conditions.recover(trek.band, hero, HUNGRY)

    if trek.has("food") and sum(HUNGRY in hero.marks for hero in heroes(trek)) > 1:
        order = tested(trek, cook, "Cook", "1 food for all", pool_for(trek.band, cook, "Cook"), COOK_OB, serve)
        yield spending(trek, cook, order._replace(what=HUNGRY), "cooked")


def _abilities(trek: Trek, hero: Model) -> Iterator[Order]:
    game = trek.band
    known = book_of(trek.band.scenario).meanings(trek.band, hero)
    for meaning in (*known.get(RESTING, ()), *known.get(AT_EASE, ())):
        ability = meaning.ability
        test = meaning.test
        for target in targets(game, hero, meaning):
            if why_not(game, hero, target, meaning):
                continue
            models = affected(game, hero, target, meaning)
            if not models:
                continue
            chance = pool_for(game, hero, test.skill).chance(game, test.obstacle(game, models[0])) if test else 1.0
            label = ability.title
            if target:
                label += f": {target.name}"
            elif ability.then and sum(each.ability.name == ability.name for each in known[meaning.when]) > 1:
                label += f": {ability.then[0]}"  # to tell it from the ability's other uses
            if test:
                label += f" ({chance:.0%})"
            do = partial(_use, trek, hero, target, meaning)
            refusal = None if chance or meaning.otherwise else "There are too few dice."
            note = " ".join(game.scenario.armoury.explained(ability.sentence))
            order = Order("Ability", label, do, note, refusal, hero.id, what=(meaning, target), chance=chance)
            yield spending(trek, hero, order) if meaning.when == RESTING else order


def _use(trek: Trek, hero: Model, target: Model | None, meaning: Meaning) -> None:
    with acting(trek):
        set_off(trek.band, hero, target, meaning)
    trek.count_heads(meaning.ability.words)
