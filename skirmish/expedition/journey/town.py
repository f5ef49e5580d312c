"""A town's facilities. What the source adds to Lifestyle Cost is paid here in gp."""

from collections.abc import Callable, Iterator
from functools import partial

from skirmish.engine.state import Model
from skirmish.expedition.files.itinerary import JOURNEYS, Journey
from skirmish.expedition.journey import resting
from skirmish.expedition.journey.band import heroes
from skirmish.expedition.trek import Order, Trek
from skirmish.rules.abilities.book import book_of
from skirmish.rules.core.changes import mark
from skirmish.rules.core.checks import knack
from skirmish.rules.torchbearer.conditions import FOR_GOOD, INJURED, SICK
from skirmish.rules.torchbearer.heroes import CURES
from skirmish.rules.torchbearer.pools import RATINGS, pool_of, skill

PRICES = {INJURED: 2, SICK: 2} | CURES
A_MENTOR = 2
A_MAGICAL_MENTOR = 3


def here(trek: Trek) -> Journey | None:
    """The journey whose town the party is at, if it is at one."""
    along = trek.now.along
    journey = trek.plan.half_days[along - 1] if along and not along % 2 else None
    return journey if isinstance(journey, Journey) and journey.town else None


def orders(trek: Trek, town: Journey) -> Iterator[Order]:
    """What each hero can do at the town's facilities. A guild serves as tavern and inn too."""
    open_ = set(town.facilities)
    if "guild" in open_:
        open_ |= {"tavern", "inn"}
    for hero in heroes(trek):
        for house in JOURNEYS["houses"]:
            if house in open_:
                yield _house(trek, hero, house)
        if "sanatorium" in open_:
            yield from _sanatorium(trek, hero, most=2 if town.season == "winter" else 1)
        if "guild" in open_:
            yield from _mentors(trek, hero)


def _for_gp(trek: Trek, order: Order, price: int) -> Order:
    def do() -> None:
        trek.gain("gp", -price, "spent in town")
        order.do()

    refusal = order.refusal or (f"That costs {price} gp." if price > trek.has("gp") else None)
    cost = f"{price} gp" if price else "free"
    return order._replace(label=f"{order.label}, {cost}", do=do, refusal=refusal, cost=price)


def _house(trek: Trek, hero: Model, house: str) -> Order:
    game = trek.band
    price = JOURNEYS["houses"][house]["price"]
    gives = JOURNEYS["houses"][house]["gives"]
    refusal = None
    if barred := knack(game, hero, f"barred from {house}"):
        refusal = f"{hero.name} does not go there ({barred})."
    elif gives in hero.marks:
        refusal = "Once is enough."
    if knack(game, hero, f"pays nothing at {house}"):
        price = 0
    elif knack(game, hero, f"pays half at {house}"):
        price //= 2
    do = partial(mark, game, hero, gives, f"{hero.name} visits the {house}.", 2)
    note = book_of(game.scenario).abilities[gives].meaning.removeprefix("Always: ")
    order = Order("Visit", f"The {house}", do, f"While in town: {note}", refusal, hero.id, house)
    return _for_gp(trek, order, price)


def _sanatorium(trek: Trek, hero: Model, most: int) -> Iterator[Order]:
    key = f"{hero.id} at the sanatorium"

    def treat(name: str) -> None:
        trek.now.tonight[key] = trek.now.tonight.get(key, 0) + 1
        resting.cure(trek, hero, name)

    for name in hero.marks:
        if name not in PRICES:
            continue
        refusal = None
        if trek.now.tonight.get(key, 0) >= most:
            refusal = f"It can do no more for {hero.name} on this visit."
        elif name in (INJURED, SICK):
            refusal = resting.why_untreatable(trek, hero, name)
        order = Order("Sanatorium", name.capitalize(), partial(treat, name), "It never fails.", refusal, hero.id, name)
        yield _for_gp(trek, order, PRICES[name])


def _mentors(trek: Trek, hero: Model) -> Iterator[Order]:
    """Of a skill that it has, or one that journeys ask for."""
    game = trek.band
    abilities = book_of(trek.band.scenario).abilities

    def learn(lesson: str) -> Callable[[bool], object]:
        text = f"{hero.name} finds a mentor, and is the better for it."
        return lambda found: mark(game, hero, lesson, text, FOR_GOOD) if found else None

    for name in RATINGS:
        lesson = f"taught {name.lower()}"
        is_magic = name in ("Arcanist", "Ritualist")
        if lesson in abilities and lesson not in hero.marks and (skill(hero, name) or not is_magic):
            pool = pool_of(game, hero, "Circles")
            obstacle = max(1, skill(hero, name))
            order = resting.tested(trek, hero, "Mentor", name, pool, obstacle, learn(lesson))
            order = order._replace(note=f"For good: {abilities[lesson].meaning} To find one: {order.note}", what=name)
            paid = _for_gp(trek, order, A_MAGICAL_MENTOR if is_magic else A_MENTOR)
            yield resting.spending(trek, hero, paid, f"{hero.id} seeks a mentor")
