"""Exhaustion, too heavy a load, and the d20 saves that keep them off."""

from collections.abc import Iterator
from dataclasses import replace

from skirmish.engine.armoury import Profile
from skirmish.engine.dice import Modifier
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Model
from skirmish.rules.core.changes import mark, unmark
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.core.resolve import RALLY, RESOLVE
from skirmish.rules.core.wounding import TO_HIT, TO_WOUND, remove
from skirmish.rules.gloom import sanity
from skirmish.rules.gloom.sanity import ENCUMBERED, EXHAUSTION
from skirmish.rules.grit.points import GRIT, SPENT, full_grit

NOT_TESTS = TO_WOUND, "Catch fire"
ATTACKS_AND_SAVES = TO_HIT, FIGHT, RESOLVE, RALLY, "Defend"
FATAL = 6


def tire(game: Game, model: Model, levels: int, why: str) -> None:
    """Add levels of exhaustion, which costs Sanity. The sixth is death."""
    if not model.on_table:
        return
    level = min(FATAL, model.marks.get(EXHAUSTION, 0) + levels)
    mark(game, model, EXHAUSTION, say("{} is exhausted {}: level {}.", model, why, level), level)
    if GRIT in model.counts:
        model.counts[GRIT] = min(model.counts[GRIT], full_grit(game, model))
    if level == FATAL:
        remove(game, model, say("{} lies down, and does not get up.", model))
    sanity.lose(game, model, "exhaustion")


def refresh(game: Game, model: Model, levels: int) -> None:
    """Take away so many levels of exhaustion."""
    if (level := model.marks.get(EXHAUSTION, 0) - levels) > 0:
        mark(game, model, EXHAUSTION, say("{}'s exhaustion eases to level {}.", model, level), level)
    else:
        unmark(game, model, EXHAUSTION, say("{} is no longer exhausted.", model))


def d20(game: Game, model: Model, rule: str, bonus: int, at_disadvantage: bool = False) -> tuple[int, int, str]:
    """The die, the total and the working."""
    faces = game.roll(rule, model, 2 if at_disadvantage else 1, 20)
    face = min(faces)
    working = f"d20 {bonus:+}"
    if at_disadvantage:
        working += f" at disadvantage, from {faces[0]} and {faces[1]}"
    return face, face + bonus, working


def fails_save(game: Game, model: Model, rule: str, target: int, by_mind: bool = False) -> int:
    """With its mind modifier, or its Constitution less 4. Returns 0 for a pass, and otherwise the die."""
    bonus = model.profile.fact("mind", 0) if by_mind else model.profile.constitution - 4
    hampered = model.marks.get(EXHAUSTION, 0) >= 3 or ("despair" if by_mind else ENCUMBERED) in model.marks
    face, total, working = d20(game, model, rule, bonus, hampered)
    text = say("{} {} the {}.", model, "holds out against" if total >= target else "gives way to", rule.lower())
    game.tell(Rolled(text, model.id, rule, (face,), f"{working}, against {target}", target - bonus, 20))
    return 0 if total >= target else face


def modifiers(game: Game, model: Model, rule: str) -> Iterator[Modifier]:
    """Disadvantage from a load, and from exhaustion: on attacks and saves, only from level 3."""
    if rule in NOT_TESTS:
        return
    if model.marks.get(EXHAUSTION, 0) >= (3 if rule in ATTACKS_AND_SAVES else 1):
        yield Modifier(0, EXHAUSTION, -1)
    if ENCUMBERED in model.marks and rule not in (RESOLVE, RALLY):
        yield Modifier(0, ENCUMBERED, -1)


def worn_down(model: Model, profile: Profile) -> Profile:
    """Half Move at level 2, half Wounds at 4, no Move at 5. A load leaves a third of the Move."""
    level = model.marks.get(EXHAUSTION, 0)
    if level >= 2:
        profile = replace(profile, move=0.0 if level >= 5 else profile.move / 2)
    if level >= 4:
        profile = replace(profile, wounds=-(-profile.wounds // 2), traits=profile.traits | {SPENT})
    return replace(profile, move=profile.move / 3) if ENCUMBERED in model.marks else profile
