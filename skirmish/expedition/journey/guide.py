"""The computer as the leader of heroes."""

from typing import cast

from skirmish.engine.dice import SeededDice
from skirmish.engine.game import Game
from skirmish.engine.state import Model
from skirmish.expedition.files.itinerary import JOURNEYS
from skirmish.expedition.journey import efforts, road
from skirmish.expedition.journey.band import heroes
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
    return by_kind[
        "shop" if is_short and "shop" in by_kind and trek.has("gp") >= trek.plan.shop["food"]["price"] else "sleep"
    ]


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
            ways = JOURNEYS["meetings"]
            made = [each.dice / 2 + each.bonus - each.factors for each in (pool, seasons)]
            against = [
                {"V": made[1 - side], "I": 3 * (own == DEFEND), "-": 99}[ways[own][other]]
                for side, (own, other) in enumerate(((ours, theirs), (theirs, ours)))
            ]
            gain, loss = (max(0.0, each - less) for each, less in zip(made, against, strict=True))
            total += tickets * (gain * worth[ours] - loss * (0.4 if theirs in (DEFEND, MANEUVER) else 1))
        return total

    return max(efforts.ACTIONS, key=value)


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
            is_bad = sum(BURDENS[name] for name in untried if name in hero.marks) > 1 - (not order.cost)
            return 3.0 * (can_afford and is_bad and not has_been)
        case "Recover" | "Treat":
            return burden * order.chance + 0.01 * order.cost
        case "Cook":
            return order.chance * (order.chance > 0.4) * (trek.has("food") < 4 * len(heroes(trek)))
        case "Sanatorium":
            return 0.1 * (burden > A_MARK)
        case "Ability" if hero:
            return _tried(trek, hero, *cast(tuple[Meaning, Model | None], order.what))
    return 0.0


def _tried(trek: Trek, hero: Model, meaning: Meaning, target: Model | None) -> float:
    game, total = trek.band, 0.0
    for seed in range(TRIES):
        trial = Game(game.scenario, game.hooks, game.state.copy(), SeededDice(seed))
        set_off(trial, trial.models[hero.id], trial.models[target.id] if target else None, meaning)
        total += _fitness(trek, trial) - _fitness(trek, game)
    return total / TRIES


def _fitness(trek: Trek, game: Game) -> float:
    known = book_of(game.scenario).abilities
    total = A_STORE * sum(in_store(game, store) for store in trek.plan.shop)
    for model in game.models.values():
        total -= 10 * (not model.on_table)
        for name in (name for name in model.marks if name in known):
            given = [bonus for meaning in meanings_of(known[name]) for bonus in meaning.bonuses]
            is_a_guard = any("ambush" in bonus.to for bonus in given)
            boon = (
                road.risk_of_ambush(trek) / 3
                if is_a_guard
                else A_MARK * (1 if all(b.amount + b.dice > 0 for b in given) else -1)
            )
            total += -BURDENS[name] if name in ORDER else boon
    return total + A_STORE * in_store(game, "gp")
