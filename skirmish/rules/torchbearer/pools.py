"""Tests by a pool of dice: so many as the rating, each a success on 4+, against an Obstacle."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from skirmish.engine.dice import Check, Modifier, edge_of
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import Words, in_words, listed, say
from skirmish.engine.state import Model
from skirmish.home import tables
from skirmish.rules.core import checks
from skirmish.rules.torchbearer.conditions import RECOVERY, is_hero
from skirmish.rules.torchbearer.settings import SUCCESS_ON

_TABLES = tables("skills")
ORDINARY: dict[str, int] = _TABLES["ordinary"]  # what everyone has
FALLS_BACK_ON: dict[str, str] = {skill: base for base, skills in _TABLES["skills"].items() for skill in skills}
RATINGS = (*ORDINARY, *sorted(FALLS_BACK_ON))
ANY_TEST = "any test"
HELP = "help"
DISPOSITION = "disposition"
AMBUSH = "ambush"
RECOVERIES = {condition: f"recovery from {condition}" for condition in (*RECOVERY, "a quirk")}
TREATMENTS = {condition: f"treating {condition}" for condition in ("sick", "injured")}
MOST_DICE = 30


@cache
def ratings_in(written: str) -> dict[str, int]:
    """From `Fighter 4, Scout 3`."""
    return {name: int(number) for name, _, number in (part.rpartition(" ") for part in written.split(", ") if part)}


def skill(model: Model, name: str) -> int:
    """Its own rating, or else what everyone has. 0 for a skill that it lacks."""
    return ratings_in(model.profile.fact("ratings", "")).get(name, ORDINARY.get(name, 0))


def rating(model: Model, name: str) -> int:
    """Without the skill, half of Will or Health."""
    return skill(model, name) or -(-skill(model, FALLS_BACK_ON[name]) // 2)


class Pool(NamedTuple):
    """The dice for one test: a rating, and whatever helps or hinders."""

    rule: str
    name: str
    rating: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def dice(self) -> int:
        """How many are rolled, from none to MOST_DICE."""
        return min(MOST_DICE, max(0, self.rating + edge_of(self.modifiers)))

    @property
    def factors(self) -> int:
        """How much its penalties add to the Obstacle."""
        return -sum(min(0, each.amount) for each in self.modifiers)

    @property
    def bonus(self) -> int:
        """Successes that count only on a pass or a tie."""
        return sum(max(0, each.amount) for each in self.modifiers)

    @property
    def working(self) -> str:
        """Where its dice come from."""
        return in_words(self.said)

    @property
    def said(self) -> Words:
        """Its working, before that is put into words."""
        return listed([f"{self.name} {self.rating}", *(each.said for each in self.modifiers)])

    def margin(self, successes: int, against: int) -> int:
        """Below zero for a failure."""
        margin = successes - self.factors - against
        return margin + self.bonus if margin >= 0 else margin

    def chance(self, game: Game, obstacle: int) -> float:
        """Of passing, from 0 to 1."""
        import icepool  # slow to import

        return float((self.dice @ (icepool.d6 >= game[SUCCESS_ON])).probability(">=", obstacle + self.factors))


def pool_of(game: Game, model: Model, name: str, *purposes: str, extra: Iterable[Modifier] = ()) -> Pool:
    """What hinders every test does not hinder a recovery."""
    rules = [name, *purposes]
    if set(purposes).isdisjoint(RECOVERIES.values()):
        rules.append(ANY_TEST)
    found = dict.fromkeys(each for rule in rules for each in checks.modifiers(game, model, rule))
    return Pool(name, name, rating(model, name), (*found, *extra))


def help_for(game: Game, model: Model, skills: Sequence[str]) -> list[Modifier]:
    """A die from each other hero who has one of these skills."""
    able = (each for each in game.state.friends(model) if is_hero(each) and any(skill(each, name) for name in skills))
    dice = ((each, 1 + sum(m.dice for m in checks.modifiers(game, each, HELP))) for each in able)
    return [Modifier(0, "help", dice=given, owner=each.mention) for each, given in dice if given > 0]


def roll_pool(game: Game, model: Model | None, pool: Pool, doing: Words) -> int:
    """Returns the successes, before factors."""
    faces = game.roll(pool.rule, model, pool.dice)
    need = game[SUCCESS_ON]
    successes = sum(face >= need for face in faces)
    check = Check(pool.rule, pool.name, need, pool.modifiers)
    result = "1 success" if successes == 1 else f"{successes or 'no'} successes"
    text = say("{}: {}.", doing, listed([result, *(each.said for each in pool.modifiers if each.amount)]))
    game.tell(Rolled(text, model.id if model else None, pool.rule, faces, pool.said, need, check=check))
    return successes


def attempt(game: Game, model: Model, pool: Pool, obstacle: int, aim: str = "") -> int:
    """Returns the margin."""
    doing = say("{} tests {}", model, f"{pool.name} at Ob {obstacle} {aim}".rstrip())
    return pool.margin(roll_pool(game, model, pool, doing), obstacle)
