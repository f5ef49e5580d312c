"""The computer as the leader of heroes."""

from typing import cast

from skirmish.engine.dice import SeededDice
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.expedition.files.itinerary import JOURNEYS
from skirmish.expedition.journey import efforts, road
from skirmish.expedition.journey.band import heroes
from skirmish.expedition.journey.conflict import DEFEND_OB
from skirmish.expedition.journey.efforts import ATTACK, DEFEND, FEINT, MANEUVER
from skirmish.expedition.trek import Conflict, Order, Trek
from skirmish.rules.abilities.book import book_of
from skirmish.rules.abilities.meaning import Meaning, meanings_of
from skirmish.rules.abilities.setting_off import set_off
from skirmish.rules.torchbearer.conditions import AFRAID, ANGRY, EXHAUSTED, HUNGRY, INJURED, ORDER, SICK
from skirmish.rules.torchbearer.party import in_store

BURDENS = {HUNGRY: 0.5, EXHAUSTED: 1.0, ANGRY: 1.0, SICK: 2.0, INJURED: 2.0, AFRAID: 1.5}
A_MARK = 0.3
A_STORE = 0.1
TRIES = 4
EASED_AT = {"tavern": (ANGRY, AFRAID), "brothel": (ANGRY, AFRAID), "inn": (EXHAUSTED, SICK, INJURED)}


def advise(trek: Trek, orders: list[Order]) -> Order:
    """The order that the computer would give, of those that are not refused."""
    by_kind = {order.kind: order for order in orders}
    if trek.now.conflict:
        action = _action(trek, trek.now.conflict)
        return next(order for order in orders if order.what == action)
    if trek.now.phase == "outfit":
        wants_food = trek.now.day and trek.has("food") < 2 * len(heroes(trek))
        return next((o for o in orders if wants_food and (o.kind, o.what) == ("buy", "food")), by_kind["set out"])
    if trek.now.phase == "road":
        is_spent = (
            2 * len(heroes(trek)) <= len(trek.plan.band.sides[0].listed) - 1
            or trek.now.notes.get("defeats in a row", 0) > 1
        )
        return by_kind.get("turn back", by_kind["march"]) if is_spent else by_kind["march"]
    best = max(orders, key=lambda order: _worth(trek, order))
    if _worth(trek, best) > 0.05:
        return best
    is_short = trek.has("food") < 2 * len(heroes(trek)) and trek.has("gp") and "food" not in trek.now.tonight
    if is_short and "shop" in by_kind and trek.has("gp") >= trek.plan.shop["food"]["price"]:
        return by_kind["shop"]
    return by_kind["sleep"]


def _action(trek: Trek, conflict: Conflict) -> str:
    """The best answer, by average dice, to what the season's weapon makes likely."""
    weapon = conflict.weapons[len(conflict.script)]
    journey = efforts.journey_of(trek)
    hurt = conflict.most[0] - conflict.now[0]
    worth = {ATTACK: 1.0, FEINT: 1.0, MANEUVER: 0.3, DEFEND: 0.9 * min(1, hurt / 3) / (1 + len(conflict.script))}

    def value(ours: str) -> float:
        pool = efforts.best_for(trek, ours)[1]
        total = 0.0
        for theirs, tickets in efforts.leanings(weapon).items():
            seasons = efforts.seasons_pool(journey, theirs, weapon)
            we_make = pool.dice / 2 + pool.bonus - pool.factors
            they_make = seasons.dice / 2 + seasons.bonus - seasons.factors
            gain = max(0.0, we_make - _to_beat(ours, theirs, they_make))
            loss = max(0.0, they_make - _to_beat(theirs, ours, we_make))
            total += tickets * (gain * worth[ours] - loss * (0.4 if theirs in (DEFEND, MANEUVER) else 1))
        return total

    return max(efforts.ACTIONS, key=value)


def _to_beat(own: str, other: str, other_makes: float) -> float:
    """The other side's successes in a versus test, the Ob in an independent one, or too many if it has no roll."""
    way = JOURNEYS["meetings"][own][other]
    if way == "V":
        return other_makes
    if way == "I":
        return DEFEND_OB if own == DEFEND else 0
    return 99


def _worth(trek: Trek, order: Order) -> float:
    hero = trek.band.models.get(order.pawn or "")
    burden = BURDENS.get(str(order.what), A_MARK)
    match order.kind:
        case "Visit" if hero:
            untried = (
                name for name in EASED_AT[str(order.what)] if f"{hero.id} recovers from {name}" not in trek.now.tonight
            )
            can_afford = trek.has("gp") > 3 + order.cost or not order.cost
            has_been = {"merry", "caroused"} & hero.marks.keys() and order.what != "inn"
            is_bad = sum(BURDENS[name] for name in untried if name in hero.marks) > (1 if order.cost else 0)
            return 3.0 if can_afford and is_bad and not has_been else 0.0
        case "Recover" | "Treat":
            return burden * order.chance + 0.01 * order.cost
        case "Cook":
            is_short = trek.has("food") < 4 * len(heroes(trek))
            return order.chance if is_short and order.chance > 0.4 else 0.0
        case "Sanatorium":
            return 0.1 if burden > A_MARK else 0.0
        case "Ability" if hero:
            return _tried(trek, hero, *cast(tuple[Meaning, Model | None], order.what))
    return 0.0


def _tried(trek: Trek, hero: Model, meaning: Meaning, target: Model | None) -> float:
    """How much better off the ability leaves the party, on average, when tried on copies of it."""
    game = trek.band
    total = 0.0
    for seed in range(TRIES):
        trial = Game(game.scenario, game.hooks, game.state.copy(), SeededDice(seed))
        set_off(trial, trial.models[hero.id], trial.models[target.id] if target else None, meaning)
        total += _fitness(trek, trial) - _fitness(trek, game)
    return total / TRIES


def _fitness(trek: Trek, game: Game) -> float:
    known = book_of(game.scenario).abilities
    total = A_STORE * sum(in_store(game, store) for store in trek.plan.shop)
    for model in game.models.values():
        if not model.on_table:
            total -= 10
        for name in model.marks:
            if name not in known:
                continue
            given = [bonus for meaning in meanings_of(known[name]) for bonus in meaning.bonuses]
            if name in ORDER:
                total -= BURDENS[name]
            elif any("ambush" in bonus.to for bonus in given):
                total += road.risk_of_ambush(trek) / 3
            elif all(bonus.amount + bonus.dice > 0 for bonus in given):
                total += A_MARK
            else:
                total -= A_MARK
    return total + A_STORE * in_store(game, "gp")
