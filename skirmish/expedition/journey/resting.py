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
    return trek.band.state.turn.actions_left.get(hero.id, 0)


def orders(trek: Trek) -> Iterator[Order]:
    for hero in heroes(trek):
        for each in (_recoveries, _treatments, _cooking, _abilities):
            yield from each(trek, hero)


def spending(trek: Trek, hero: Model, order: Order, once: str = "") -> Order:
    """The order, paid for with a check, and perhaps to be tried only once at a halt."""

    def do() -> None:
        trek.band.state.turn.actions_left[hero.id] -= 1
        trek.now.tonight |= {once: 1} if once else {}
        order.do()

    refusal = "That has been tried here." if once in trek.now.tonight else order.refusal
    return order._replace(do=do, refusal=refusal if checks_left(trek, hero) else f"{hero.name} has no checks left.")


def tested(
    trek: Trek, hero: Model, kind: str, label: str, pool: Pool, obstacle: int, then: Callable[[bool], object]
) -> Order:
    def do() -> None:
        with acting(trek):
            then(attempt(trek.band, hero, pool, obstacle, f"({kind.lower()}: {label})") >= 0)

    chance = pool.chance(trek.band, obstacle)
    note = f"{pool.working}, at Ob {obstacle}."
    refusal = None if chance else f"There are too few dice: {note}"
    return Order(kind, f"{label} ({chance:.0%})", do, note, refusal, hero.id, chance=chance)


def _recoveries(trek: Trek, hero: Model) -> Iterator[Order]:
    game = trek.band
    for name in (name for name in hero.marks if name in RECOVERY or name in QUIRKS):
        rating, obstacle = RECOVERY.get(name, ("Will", QUIRK_OB))
        most = hero.profile.fact("level", 1) if knack(game, hero, knacks.DRINKS_DEEP) else 1
        for drinks in dict.fromkeys([0, *(min(n, trek.has("gin")) for n in (1, most) if name in (ANGRY, AFRAID))]):
            extra = [Modifier(0, "gin", dice=drinks)] if drinks else []
            pool = pool_of(game, hero, rating, RECOVERIES.get(name, RECOVERIES["a quirk"]), extra=extra)
            label = name.capitalize() + (f", with {drinks} gin" if drinks else "")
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
    if name in conditions.ORDER:
        conditions.recover(trek.band, hero, name)
    else:
        unmark(trek.band, hero, name, f"{hero.name} is rid of {name}.")


def forget_setbacks(trek: Trek) -> None:
    for hero in heroes(trek):
        for setback in (setback for name, setback in SETBACKS.items() if name not in hero.marks):
            unmark(trek.band, hero, setback)


def why_untreatable(trek: Trek, patient: Model, name: str) -> str | None:
    source = knack(trek.band, patient, knacks.CANNOT_BE_TREATED) or knack(
        trek.band, patient, f"cannot recover from {name}"
    )
    return source and f"{patient.name} cannot be treated ({source})."


def _treatments(trek: Trek, healer: Model) -> Iterator[Order]:
    game = trek.band
    for patient in (each for each in heroes(trek) if each is not healer and skill(healer, "Healer")):
        for name in (name for name in TREATMENTS if name in patient.marks):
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
        for hero in heroes(trek) * passed:
            conditions.recover(trek.band, hero, HUNGRY)

    if trek.has("food") and sum(HUNGRY in hero.marks for hero in heroes(trek)) > 1:
        order = tested(trek, cook, "Cook", "1 food for all", pool_for(trek.band, cook, "Cook"), COOK_OB, serve)
        yield spending(trek, cook, order._replace(what=HUNGRY), "cooked")


def _abilities(trek: Trek, hero: Model) -> Iterator[Order]:
    game = trek.band
    known = book_of(trek.band.scenario).meanings(trek.band, hero)
    for meaning in (*known.get(RESTING, ()), *known.get(AT_EASE, ())):
        ability, test = meaning.ability, meaning.test
        for target in targets(game, hero, meaning):
            if why_not(game, hero, target, meaning) or not (models := affected(game, hero, target, meaning)):
                continue
            chance = pool_for(game, hero, test.skill).chance(game, test.obstacle(game, models[0])) if test else 1.0
            is_one_of_several = (
                not target and sum(each.ability.name == ability.name for each in known[meaning.when]) > 1
            )
            label = ability.title + (
                f": {target.name}" if target else f": {ability.then[0]}" if is_one_of_several and ability.then else ""
            )
            do = partial(_use, trek, hero, target, meaning)
            refusal = None if chance or meaning.otherwise else "There are too few dice."
            order = Order(
                "Ability",
                label + (f" ({chance:.0%})" if test else ""),
                do,
                " ".join(game.scenario.armoury.explained(ability.sentence)),
                refusal,
                hero.id,
                (meaning, target),
                0,
                chance,
            )
            yield spending(trek, hero, order) if meaning.when == RESTING else order


def _use(trek: Trek, hero: Model, target: Model | None, meaning: Meaning) -> None:
    with acting(trek):
        set_off(trek.band, hero, target, meaning)
    trek.count_heads(meaning.ability.words)
