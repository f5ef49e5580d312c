"""From an ability's phrases to what it does, or to the reason that it makes no sense."""

from functools import lru_cache
from typing import NamedTuple

from skirmish.engine.armoury import Ability
from skirmish.rules.abilities import bonuses, deeds, triggers
from skirmish.rules.abilities.bonuses import ATTACKS, ON_THE_TABLE, PRIORITY, SAVE, SHOTS, TABLE_TESTS, Bonus
from skirmish.rules.abilities.chances import Roll, Test, roll_in, rows_of, test_in
from skirmish.rules.abilities.conditions import Condition, condition
from skirmish.rules.abilities.deeds import TARGET, Deed
from skirmish.rules.abilities.phrases import RANGE, Mention, match, not_understood
from skirmish.rules.abilities.triggers import ALWAYS, CHOSEN, FIGHTING, LASTING, MOMENTS, SHOOTING, SHOT_AT
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.wounding import TO_HIT, TO_WOUND
from skirmish.rules.missions.effects import EFFECTS

SUITS = {  # the bonuses that each can give, with whether they defend
    SHOOTING: {(TO_HIT, False), (TO_WOUND, False), (SHOTS, False)},
    SHOT_AT: {(TO_HIT, True), (TO_WOUND, True), (SAVE, True)},
    FIGHTING: {(FIGHT, False), (TO_WOUND, False), (ATTACKS, False), (PRIORITY, False), (TO_WOUND, True), (SAVE, True)},
}
ME = "me"
FRIENDS, ENEMIES, US = GROUPS = "friends", "enemies", "us"
A_FRIEND, AN_ENEMY, ONE_OF_US = PICKS = "a friend", "an enemy", "one of us"
WHOM = ME, "the target", *(f"{whom} within Close" for whom in (*GROUPS, *PICKS))
LIMITS = "once a round", "once a battle", "twice a battle", "3 times a battle", "once a camp", "once a journey"


class Meaning(NamedTuple):
    """One part of an ability, under one trigger."""

    ability: Ability
    when: str
    conditions: tuple[Condition, ...]
    whom: str
    within: str
    bonuses: tuple[Bonus, ...]
    test: Test | None
    deeds: tuple[Deed, ...]
    otherwise: tuple[Deed, ...]
    roll: Roll
    table: dict[int, tuple[Deed, ...]]
    cost: tuple[Deed, ...]
    uses: int  # in a battle, or 0 for any number
    once_a_round: bool

    @property
    def changes_profile(self) -> bool:
        """Whether it changes Move or light, or gives a trait."""
        return any(each.changes_profile for each in self.bonuses)

    @property
    def only_shifts_targets(self) -> bool:
        """Then one can tell which dice it turned."""
        shifted = {TO_HIT, TO_WOUND, SAVE, *TABLE_TESTS}
        return bool(self.bonuses) and all(each.amount and shifted.issuperset(each.to) for each in self.bonuses)

    @property
    def works_on_the_table(self) -> bool:
        """Whether its trigger, conditions and bonuses let it matter in a battle."""
        if self.when in triggers.OFF_THE_TABLE or any(each.is_off_the_table for each in self.conditions):
            return False
        return not self.bonuses or any(not ON_THE_TABLE.isdisjoint(each.to) for each in self.bonuses)

    @property
    def every_deed(self) -> list[Deed]:
        """On a pass, on a failure, as its cost, and in any row of its table."""
        return [*self.deeds, *self.otherwise, *self.cost, *(deed for row in self.table.values() for deed in row)]

    @property
    def mentions(self) -> list[Mention]:
        """The names that its conditions and effects use, each once."""
        parts: list[Condition | Deed] = [*self.conditions, *self.every_deed]
        return list(dict.fromkeys(mention for part in parts for mention in part.mentions))


@lru_cache(2048)
def meanings_of(ability: Ability) -> tuple[Meaning, ...]:
    """Raises ValueError."""
    found = tuple(_meaning(part, when) for part in (ability, *ability.also) for when in _whens(part))
    if sum(each.when in (triggers.USED, triggers.AT_WILL) for each in found) > 1:
        raise ValueError("only one part of an ability can be 'used' or 'at will'")
    return found


def _whens(ability: Ability) -> list[str]:
    whens = [when for typed in ability.when.split(" or ") for when in triggers.SHORT_FOR.get(typed, [typed])]
    if len(whens) > 1 and (ALWAYS in whens or len({when in LASTING for when in whens}) > 1):
        raise ValueError(f"'{ability.when}' are of different kinds; make them parts of a list instead")
    return list(dict.fromkeys(whens))


def _meaning(ability: Ability, when: str) -> Meaning:
    lasts = when in LASTING
    roll = roll_in(ability.roll)
    if not (ability.then or ability.table or ability.otherwise):
        raise ValueError("an ability needs 'then' or a 'table'")
    if lasts and (ability.table or ability.test):
        raise ValueError(f"a table or a test is rolled at a moment, such as 'when: used'; not '{when}'")
    if not ability.test and (ability.otherwise or roll.adds_margin):
        raise ValueError("'else' and a margin need a 'test'")
    if ability.roll and not ability.table:
        raise ValueError("'roll' needs a 'table'")
    uses, once_a_round = limit_in(ability.limit)
    found = Meaning(
        ability,
        when,
        tuple(map(condition, ability.conditions)),
        *whom_in(ability.affects),
        _bonuses(ability, when) if lasts else (),
        test_in(ability.test) if ability.test else None,
        () if lasts else tuple(map(_deed, ability.then)),
        tuple(map(_deed, ability.otherwise)),
        roll,
        rows_of(roll, ((faces, tuple(map(_deed, then))) for faces, then in ability.table)),
        tuple(map(_deed, ability.cost)),
        uses,
        once_a_round or when in (triggers.AT_WILL, triggers.AT_EASE),
    )
    _check_it_fits(found)
    return found


def _bonuses(ability: Ability, when: str) -> tuple[Bonus, ...]:
    found = (_bonus(phrase, when, _whens(ability)) for phrase in ability.then if not match("nothing", phrase))
    return tuple(filter(None, found))


def _bonus(phrase: str, when: str, whens: list[str]) -> Bonus | None:
    """None if it is for another of the ability's triggers."""
    if isinstance(found := effect_in(phrase), Deed):
        raise ValueError(f"{phrase!r} happens once, so it needs a moment, such as {', '.join(MOMENTS[:5])}")
    fits = [each for each, suits in SUITS.items() if any((to, found.defends) in suits for to in found.to)] + [ALWAYS]
    if set(whens).isdisjoint(fits):
        raise ValueError(f"{phrase!r} does nothing when {when}; it suits {' or '.join(fits)}")
    return found if when in fits else None


def _deed(phrase: str) -> Deed:
    if isinstance(found := effect_in(phrase), Bonus):
        raise ValueError(f"{phrase!r} is a lasting bonus: make it an ability of its own, and 'gain' that for a round")
    return found


def effect_in(phrase: str) -> Bonus | Deed:
    """A bonus if it lasts, or a deed if it happens once. Raises ValueError."""
    if not (found := bonuses.bonus(phrase) or deeds.deed(phrase)):
        raise not_understood(
            "an effect",
            phrase,
            [*bonuses.EXAMPLES, *deeds.DEEDS, *deeds.OF_MODULES, *(form.example for form in EFFECTS)],
        )
    return found


def whom_in(phrase: str) -> tuple[str, str]:
    """Whom it affects, and within what range, if any. Raises ValueError."""
    if not (said := match(f"(me|target)|({'|'.join([*GROUPS, *PICKS])}) within {RANGE}", phrase)):
        raise not_understood("someone to affect", phrase, WHOM)
    return said[1] or said[2], said[3] or ""


def limit_in(phrase: str) -> tuple[int, bool]:
    """Its uses in a battle (0 for any number), and whether once a round. Raises ValueError."""
    if not phrase or match("once (?:a|per) (?:round|camp)", phrase):
        return 0, bool(phrase)
    if not (said := match(r"(once|twice|([1-9]\d?) times)(?: (?:a|per) (?:battle|game|journey))?", phrase)):
        raise not_understood("a limit", phrase, LIMITS)
    if said[2]:
        return int(said[2]), False
    return (2 if said[1] == "twice" else 1), False


def _check_it_fits(found: Meaning) -> None:
    when = found.when
    is_picked = found.whom in PICKS
    has_target = when in (*SUITS, *triggers.WITH_A_TARGET) or is_picked or (when == ALWAYS and found.whom != ME)
    if ("ability", found.ability.words) in ((kind, name.replace("-", " ")) for kind, name in found.mentions):
        raise ValueError("it cannot gain itself")
    if is_picked and when not in CHOSEN:
        raise ValueError(f"'{found.whom}' is chosen, so it needs 'when: used'")
    if any(deed.who == TARGET for deed in found.cost):
        raise ValueError("a cost cannot fall on the target")
    is_aimed = TARGET in (found.whom, *(deed.who for deed in found.every_deed))
    if not has_target and (is_aimed or any(each.needs_target for each in found.conditions)):
        raise ValueError(f"there is no target for '{when}'")
    if when in LASTING and found.whom == TARGET:
        raise ValueError("to hinder the target's attack, use '-1 to be hit' or '-1 to be wounded'")
    if any(deed.is_another_action for deed in found.every_deed) and not (found.uses or found.once_a_round):
        raise ValueError("'act again' needs a 'limit', or the turn would never end")
    is_plain = found.whom == ME and not (found.conditions or found.cost or found.ability.limit)
    if found.changes_profile and not is_plain:
        raise ValueError(
            "Move, light and traits take no 'if', 'affects', 'limit' or 'cost'; 'gain' them for a time instead"
        )
