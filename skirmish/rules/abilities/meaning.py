"""From an ability's phrases to what it does, or to the reason that it makes no sense."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.engine.armoury import Ability
from skirmish.rules.abilities import bonuses, deeds
from skirmish.rules.abilities.bonuses import ATTACKS, MOVE, SAVE, SHOTS, TRAITS, Bonus
from skirmish.rules.abilities.conditions import Condition, condition
from skirmish.rules.abilities.deeds import Deed
from skirmish.rules.abilities.phrases import RANGE, match, not_understood
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.wounding import TO_HIT, TO_WOUND

ALWAYS, SHOOTING, SHOT_AT, FIGHTING = LASTING = "always", "shooting", "shot at", "fighting"
TURN_BEGINS, CHARGING, WOUNDED, KILLING, FRIEND_FALLS, USED = MOMENTS = (
    "my turn begins",
    "charging",
    "wounded",
    "killing",
    "a friend falls",
    "used",
)
SUITS = {  # the bonuses that each can give, with whether they defend
    SHOOTING: {(TO_HIT, False), (TO_WOUND, False), (SHOTS, False)},
    SHOT_AT: {(TO_HIT, True), (TO_WOUND, True), (SAVE, True)},
    FIGHTING: {(FIGHT, False), (TO_WOUND, False), (ATTACKS, False), (TO_WOUND, True), (SAVE, True)},
}
ME, TARGET, FRIENDS, ENEMIES, A_FRIEND, AN_ENEMY = "me", "target", "friends", "enemies", "a friend", "an enemy"
WHOM = ME, "the target", *(f"{whom} within Close" for whom in (FRIENDS, ENEMIES, A_FRIEND, AN_ENEMY))
LIMITS = "once a round", "once a battle", "twice a battle", "3 times a battle"


class Meaning(NamedTuple):
    ability: Ability
    conditions: tuple[Condition, ...]
    whom: str
    within: str
    bonuses: tuple[Bonus, ...]
    deeds: tuple[Deed, ...]
    table: dict[int, tuple[Deed, ...]]
    cost: tuple[Deed, ...]
    uses: int  # in a battle, or 0 for any number
    once_a_round: bool

    @property
    def changes_profile(self) -> bool:
        return any(each.to in (MOVE, *TRAITS) for each in self.bonuses)

    @property
    def only_shifts_targets(self) -> bool:
        """Then one can tell which dice it turned."""
        return bool(self.bonuses) and all(
            each.amount and each.to not in (FIGHT, SHOTS, ATTACKS, MOVE) for each in self.bonuses
        )

    @property
    def mentions(self) -> list[tuple[str, str]]:
        rolled = (deed for row in self.table.values() for deed in row)
        parts: list[Condition | Deed] = [*self.conditions, *self.deeds, *self.cost, *rolled]
        return [part.mentions for part in parts if part.mentions]


@lru_cache(1024)
def meaning_of(ability: Ability) -> Meaning:
    """Raises ValueError."""
    lasts = ability.when in LASTING
    if not (ability.then or ability.table):
        raise ValueError("an ability needs 'then' or a 'table'")
    if lasts and ability.table:
        raise ValueError(f"a table is rolled at a moment, such as 'when: used'; not '{ability.when}'")
    found = Meaning(
        ability,
        tuple(map(condition, ability.conditions)),
        *_whom(ability.affects),
        tuple(_bonus(phrase, ability.when) for phrase in ability.then if lasts),
        () if lasts else tuple(map(_deed, ability.then)),
        _table(ability),
        tuple(map(_deed, ability.cost)),
        *_limit(ability.limit),
    )
    _check_it_fits(found)
    return found


def _bonus(phrase: str, when: str) -> Bonus:
    if deeds.deed(phrase):
        raise ValueError(f"{phrase!r} happens once, so it needs a moment: {', '.join(MOMENTS)}")
    if not (found := bonuses.bonus(phrase)):
        raise not_understood("an effect", phrase, bonuses.EXAMPLES)
    if when != ALWAYS and (found.to, found.defends) not in SUITS[when]:
        fits = [each for each, suits in SUITS.items() if (found.to, found.defends) in suits]
        raise ValueError(f"{phrase!r} does nothing when {when}; it suits {' or '.join([*fits, ALWAYS])}")
    return found


def _deed(phrase: str) -> Deed:
    if bonuses.bonus(phrase):
        raise ValueError(f"{phrase!r} is a lasting bonus: make it an ability of its own, and 'gain' that for a round")
    if not (found := deeds.deed(phrase)):
        raise not_understood("an effect", phrase, deeds.DEEDS)
    return found


def _whom(phrase: str) -> tuple[str, str]:
    if not (said := match(f"(me|target)|(friends|enemies|a friend|an enemy) within {RANGE}", phrase)):
        raise not_understood("someone to affect", phrase, WHOM)
    return said[1] or said[2], said[3] or ""


def _table(ability: Ability) -> dict[int, tuple[Deed, ...]]:
    rows: dict[int, tuple[Deed, ...]] = {}
    for typed, then in ability.table:
        said = match(r"([1-6])(?:(\+)|-([1-6]))?", typed)
        faces = range(int(said[1]), int("6" if said[2] else said[3] or said[1]) + 1) if said else ()
        if not faces or not rows.keys().isdisjoint(faces):
            raise ValueError(f"a table's rows are faces of a d6, such as 1, 2-3 and 4+, each once; not {typed[:20]!r}")
        rows |= dict.fromkeys(faces, tuple(map(_deed, then)))
    return rows


def _limit(phrase: str) -> tuple[int, bool]:
    if not phrase or match("once (?:a|per) round", phrase):
        return 0, bool(phrase)
    if not (said := match(r"(once|twice|([1-9]\d?) times) (?:a|per) (?:battle|game)", phrase)):
        raise not_understood("a limit", phrase, LIMITS)
    return int(said[2] or 1 + (said[1] == "twice")), False


def _check_it_fits(found: Meaning) -> None:
    when, is_chosen = found.ability.when, found.whom in (A_FRIEND, AN_ENEMY)
    has_target = when in (*SUITS, CHARGING, WOUNDED) or is_chosen
    if ("ability", found.ability.words) in ((kind, name.replace("-", " ")) for kind, name in found.mentions):
        raise ValueError("it cannot gain itself")
    if is_chosen and when != USED:
        raise ValueError(f"'{found.whom}' is chosen, so it needs 'when: used'")
    if not has_target and (found.whom == TARGET or any(each.needs_target for each in found.conditions)):
        raise ValueError(f"there is no target for '{when}'")
    if when in LASTING and found.whom == TARGET:
        raise ValueError("to hinder the target's attack, use '-1 to be hit' or '-1 to be wounded'")
    is_plain = found.whom == ME and not (found.conditions or found.cost or found.ability.limit)
    if found.changes_profile and not is_plain:
        raise ValueError("Move and traits take no 'if', 'affects', 'limit' or 'cost'; 'gain' them for a time instead")
