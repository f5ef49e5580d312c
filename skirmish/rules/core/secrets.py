"""What objectives hide. Nothing is settled until one is searched, as if drawn from a bag, so nobody can peek."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache

from skirmish.engine.game import Game
from skirmish.engine.scenario import Objective, Recruit, Scenario
from skirmish.engine.state import Stance

Secret = Objective | Recruit
MOST_SECRETS = 12
NOTHING = "nothing"


def secrets_of(scenario: Scenario) -> list[Secret]:
    """The objectives and models that begin hidden in an objective. Each objective hides one at most."""
    things: list[Secret] = [*scenario.objectives, *scenario.recruits.values()]
    return [thing for thing in things if thing.hidden_in]


def may_hide(game: Game, objective: str) -> bool:
    """So far as the players know. It is the same for every plain marker, whichever the file has really listed."""
    found = game.scenario.objectives_by_id[objective]
    listed = [thing.hidden_in for thing in secrets_of(game.scenario)]
    is_plain = not (found.carry or found.work)
    return found.search and bool(listed) and (is_plain or any(objective in each for each in listed))


def unsearched(game: Game) -> list[str]:
    """The objectives in which something may yet be found."""
    return [
        name for name, each in game.state.markers.items() if each.is_loose and not each.found and may_hide(game, name)
    ]


def still_hidden(game: Game) -> list[Secret]:
    """Those that have yet to be found."""

    def is_hidden(thing: Secret) -> bool:
        if isinstance(thing, Objective):
            return game.state.markers[thing.id].hidden
        return (thing.id, "found") not in game.state.tally and game.models[thing.id].stance in (
            Stance.RESERVE,
            Stance.UNSEEN,
        )

    return list(filter(is_hidden, secrets_of(game.scenario)))


def draw(game: Game, objective: str) -> Secret | None:
    """What it turns out to hide. Every way of dealing out what is still hidden is as likely as any other."""
    hidden = still_hidden(game)
    others = [name for name in unsearched(game) if name != objective]
    ways: list[tuple[Secret | None, int]] = [(None, ways_to_hide(hidden, others))]
    for thing in hidden:
        if objective in thing.hidden_in:
            ways.append((thing, ways_to_hide([each for each in hidden if each is not thing], others)))
    ways = [way for way in ways if way[1]] or [(None, 1)]
    common = math.gcd(*(count for _, count in ways))
    chances: dict[str, int] = {}
    for drawn, count in ways:
        name = drawn.name if drawn else NOTHING
        chances[f"{name} ({drawn.id})" if drawn and name in chances else name] = count // common
    found, _ = ways[game.pick(f"What {game.scenario.objective_names[objective]} hides", chances)]
    if isinstance(found, Recruit):
        game.state.tally[found.id, "found"] = 1
    return found


def odds(game: Game, objective: str) -> dict[str, Fraction]:
    """As the players can count them: what is still hidden, over the objectives that are still unsearched."""
    counts = Counter(
        thing.name if isinstance(thing, Objective) else f"a {thing.profile.name}" for thing in still_hidden(game)
    )
    total = max(len(unsearched(game)), counts.total())
    counts[NOTHING] += total - counts.total()
    return {name: Fraction(count, total) for name, count in counts.items() if count}


def ways_to_hide(things: list[Secret], objectives: list[str]) -> int:
    """How many ways there are to put each thing in one of those that may hide it, with no two together."""

    @cache
    def ways(first: int, left: tuple[tuple[str, ...], ...]) -> int:
        """`left` has the hiding places of each thing that is still to be placed."""
        if not left or len(left) > len(objectives) - first:
            return int(not left)
        fits = (number for number, places in enumerate(left) if objectives[first] in places)
        return ways(first + 1, left) + sum(ways(first + 1, left[:number] + left[number + 1 :]) for number in fits)

    return ways(0, tuple(sorted(thing.hidden_in for thing in things)))
