"""One journey: disposition, three actions a round, and what it has cost by the end."""

from typing import cast

from skirmish.engine.wording import counted
from skirmish.expedition.files.itinerary import JOURNEYS
from skirmish.expedition.journey import efforts
from skirmish.expedition.journey.band import acting, heroes, wear_down
from skirmish.expedition.journey.efforts import ATTACK, DEFEND, MANEUVER, journey_of
from skirmish.expedition.trek import Action, Conflict, Trek
from skirmish.rules.core import checks
from skirmish.rules.torchbearer.knacks import KEEPS_GEAR, LEADS_BY_LEVEL
from skirmish.rules.torchbearer.pools import DISPOSITION, Pool, roll_pool, skill
from skirmish.rules.torchbearer.settings import LONGEST_CONFLICT

PARTY = 0
SEASON = 1
DEFEND_OB = 3
A_ROUND = 3
DEFEATS = "defeats in a row"


def season_of(trek: Trek) -> str:
    """The party's opponent on this leg, as a name: "Winter"."""
    return str(journey_of(trek).season).capitalize()


def begin(trek: Trek) -> None:
    """Rolls each side's disposition, and draws the season's first three weapons."""
    band = trek.band
    nature = journey_of(trek).nature
    captain, pool = efforts.best_for(trek, ATTACK)
    level = captain.profile.fact("level", 1) if checks.knack(band, captain, LEADS_BY_LEVEL) else 0
    worn = {each for hero in heroes(trek) for each in checks.modifiers(band, hero, DISPOSITION)}
    with acting(trek):
        rolled = max(0, pool.margin(roll_pool(band, captain, pool, f"{captain.name} leads"), 0))
    ours = max(1, max(skill(captain, "Health"), level) + rolled + sum(each.amount for each in worn))
    theirs = nature + roll_pool(band, None, Pool("The season", "Nature", nature), f"{season_of(trek)} gathers")
    trek.write(f"The party has a disposition of {ours}, and {season_of(trek).lower()} {theirs}.")
    trek.now.conflict = Conflict(most=(ours, theirs), now=(ours, theirs))
    _draw_weapons(trek, trek.now.conflict)


def _draw_weapons(trek: Trek, conflict: Conflict) -> None:
    rack = efforts.weapons_on(journey_of(trek))
    conflict.weapons = [rack.pop(trek.roll("The season's weapon", len(rack)) - 1) for _ in range(A_ROUND)]


def script(trek: Trek, action: str, eats: bool = False) -> None:
    """The round is played once it has its three actions."""
    conflict = trek.now.conflict
    assert conflict
    conflict.script = [*conflict.script, (cast(Action, action), eats)]
    if len(conflict.script) == A_ROUND:
        _play_round(trek, conflict)


def _play_round(trek: Trek, conflict: Conflict) -> None:
    scripted = conflict.script
    conflict.script = []
    conflict.last = []
    busy: list[str] = []
    conflict.rounds += 1
    trek.now.day += 1
    for (ours, eats), weapon in zip(scripted, conflict.weapons, strict=True):
        if all(conflict.now):
            tickets = [action for action, count in efforts.leanings(weapon).items() for _ in range(count)]
            theirs = tickets[trek.roll("The season's action", len(tickets)) - 1]
            trek.write(f"{ours} meets {weapon.lower()}: {theirs}.", heads=True)
            result = _exchange(trek, conflict, (ours, theirs), weapon, eats, busy)
            conflict.last.append((ours, cast(Action, theirs), result))
            trek.write(result)
    if all(conflict.now) and conflict.rounds < trek.band[LONGEST_CONFLICT]:
        _draw_weapons(trek, conflict)
    else:
        trek.now.agenda = ["journey's end"]


def _exchange(
    trek: Trek, conflict: Conflict, actions: tuple[str, str], weapon: str, eats: bool, busy: list[str]
) -> str:
    """Each side's way is "V" for a versus test, "I" for an independent one, or "-" for no roll at all."""
    ways = [JOURNEYS["meetings"][own][other] for own, other in (actions, actions[::-1])]
    food = trek.gain("food", -len(heroes(trek)), "eaten on the way") if eats and ways[PARTY] != "-" else 0
    hero, ours = efforts.best_for(trek, actions[PARTY], busy, conflict.edges[PARTY], food)
    theirs = efforts.seasons_pool(journey_of(trek), actions[SEASON], weapon, conflict.edges[SEASON])
    rolled = [0, 0]
    busy.append(hero.id)
    conflict.edges = 0, 0
    if ways[PARTY] != "-":
        with acting(trek):
            rolled[PARTY] = roll_pool(trek.band, hero, ours, f"{hero.name} tests {ours.name}")
        if efforts.uses_nails(ours):
            trek.gain("nails", -trek.roll("Iron nails"), "driven in")
    if ways[SEASON] != "-":
        rolled[SEASON] = roll_pool(trek.band, None, theirs, weapon)
    if ways[PARTY] == "V":
        lead = rolled[PARTY] - ours.factors - rolled[SEASON]
        if lead > 0:
            lead += ours.bonus
        elif lead < 0:
            lead -= theirs.bonus
        else:
            lead = ours.bonus - theirs.bonus
        margins = [lead, -lead]
    else:
        margins = [0, 0]
        for side, pool in ((PARTY, ours), (SEASON, theirs)):
            if ways[side] != "-":
                obstacle = DEFEND_OB if actions[side] == DEFEND else 0
                margins[side] = pool.margin(rolled[side], obstacle)
    results = [_take_effect(trek, conflict, side, actions[side], margins[side]) for side in (PARTY, SEASON)]
    return " ".join(filter(None, results)) or "Nothing comes of it."


def _take_effect(trek: Trek, conflict: Conflict, side: int, action: str, margin: int) -> str:
    names = ("The party", season_of(trek))
    now = list(conflict.now)
    edges = list(conflict.edges)
    if margin <= 0:
        return ""
    if action == MANEUVER:
        if margin >= 2:
            edges[side] += 2
        if margin != 2:
            edges[1 - side] -= 1
        conflict.edges = edges[PARTY], edges[SEASON]
        return f"{names[side]} gains the upper hand."
    whose, change = (side, margin) if action == DEFEND else (1 - side, -margin)
    now[whose] = min(conflict.most[whose], max(0, now[whose] + change))
    change = now[whose] - conflict.now[whose]
    conflict.now = (now[PARTY], now[SEASON])
    return f"{names[whose]} {'regains' if change > 0 else 'loses'} {abs(change)}." if change else ""


def conclude(trek: Trek) -> bool:
    """Whether the party got through. Any journey costs a condition, and a compromise one or two more."""
    conflict = trek.now.conflict
    notes = trek.now.notes
    assert conflict
    trek.now.conflict = None
    lost = conflict.most[PARTY] - conflict.now[PARTY]
    is_through = not conflict.now[SEASON]
    if is_through:
        notes[DEFEATS] = 0
        if not lost:
            compromise, how = 0, "in good order"
        elif 2 * lost <= conflict.most[PARTY]:
            compromise, how = 1, "at some cost"
        else:
            compromise, how = 2, "only just"
        result = f"The party crosses {trek.place.name}, {how}"
    else:
        notes[DEFEATS] = notes.get(DEFEATS, 0) + 1
        compromise = 1 + notes[DEFEATS]
        result = f"{season_of(trek)} drives the party back"
    trek.write(f"{result}. Each hero takes {counted(1 + compromise, 'condition')}.", heads=True)
    for hero in heroes(trek):
        if compromise > 1 and hero.armour and not checks.knack(trek.band, hero, KEEPS_GEAR):
            hero.armour -= 1
            trek.write(f"The weather ruins a point of {hero.name}'s armour.")
        wear_down(trek, hero, 1 + compromise)
    trek.count_heads(f"the {season_of(trek).lower()} weather")
    if is_through:
        trek.tell_gain("gp", sum(trek.roll("Loot", 3) - 1 for _ in range(journey_of(trek).might)), "found")
    return is_through
