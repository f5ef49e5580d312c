"""Making and rolling tests."""

from skirmish.engine.dice import Check, Modifier, edge_of
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.previews import Remark, Tone, percent
from skirmish.engine.sayings import Words, say
from skirmish.engine.state import Model
from skirmish.rules.core.odds import chance


def modifiers(game: Game, model: Model, rule: str) -> tuple[Modifier, ...]:
    """All that the modules add to, or take from, this model's roll for that rule."""
    return tuple([modifier for hook in game.hooks.modifiers for modifier in hook(game, model, rule)])


def knack(game: Game, model: Model, name: str) -> str | None:
    """What gives the model this exception to a rule, if anything does."""
    return next((source for hook in game.hooks.knacks for source in hook(game, model, name)), None)


def dexterity(game: Game, model: Model, rule: str) -> Check:
    """A test against the model's Dexterity, with its modifiers. It is not yet rolled."""
    target = model.profile.dexterity
    return Check(rule, f"Dexterity {target}+", target, modifiers(game, model, rule))


def resolve(game: Game, model: Model, rule: str) -> Check:
    """A test against the model's Resolve, with its modifiers. It is not yet rolled."""
    target = model.profile.resolve
    return Check(rule, f"Resolve {target}+", target, modifiers(game, model, rule))


def flat(game: Game, model: Model, rule: str, target: int) -> Check:
    """A test against a fixed number, with the model's modifiers. It is not yet rolled."""
    return Check(rule, f"{target}+", target, modifiers(game, model, rule))


def roll_dice(
    game: Game, model: Model, check: Check, count: int, edge: int | None = None
) -> tuple[tuple[int, ...], Words]:
    """The dice that count, and the working. With an edge, each is kept from several."""
    if edge is None:
        edge = edge_of(check.modifiers)
    if not edge:
        return game.roll(check.rule, model, count), check.said
    handfuls = [game.roll(check.rule, model, 1 + abs(edge)) for _ in range(count)]
    rolled = ", ".join(" and ".join(map(str, handful)) for handful in handfuls)
    keep = max if edge > 0 else min
    return tuple(map(keep, handfuls)), say("{}, from {}", check.said, rolled)


def roll_check(game: Game, model: Model, check: Check, on_pass: Words, on_fail: Words) -> int:
    """Roll it and tell the result. Returns the die."""
    (face,), working = roll_dice(game, model, check, 1)
    text = on_pass if face >= check.need else on_fail
    game.tell(Rolled(text, model.id, check.rule, (face,), working, check.need, check=check))
    return face


def passes(game: Game, model: Model, check: Check, on_pass: Words, on_fail: Words) -> bool:
    """Roll the test, and tell the result in one or the other of those words."""
    return roll_check(game, model, check, on_pass, on_fail) >= check.need


def chance_of_failing(check: Check, failure: str) -> Remark:
    """A preview's line for a test that the player would rather pass."""
    return Remark(f"{check.rule}, {check.need}+", Tone.BAD, f"{percent(1 - chance(check))} {failure}")


def chance_of_passing(check: Check, success: str) -> Remark:
    """A preview's line for the test that an action turns on."""
    return Remark(f"{success}, {check.need}+", figure=percent(chance(check)))
