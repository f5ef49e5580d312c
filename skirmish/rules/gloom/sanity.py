"""Sanity: its total, losing and regaining it, breakdown and death. The table and the road both use this."""

from skirmish.engine.armoury import Profile
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.hooks import Gauge
from skirmish.engine.sayings import Words, say
from skirmish.engine.state import Model
from skirmish.rules.core.changes import mark, set_count, unmark
from skirmish.rules.core.wounding import remove
from skirmish.rules.gloom.settings import BASE_SANITY, TABLES
from skirmish.rules.module import Scene

SANITY = "Sanity"
FOIBLE = "Foible"
PLAIN_DIE = 8
BROKEN_DOWN, HAS_JOKED, EXHAUSTION, ENCUMBERED = TABLES["conditions"]
FOIBLES: dict[str, str] = {name: meaning for row in TABLES["foibles"] for name, meaning in row.items()}


def sanity_of(profile: Profile, base: int = 8) -> int:
    """With the true average of its die."""
    die = TABLES["classes"].get(profile.fact("class", ""), PLAIN_DIE)
    return max(1, base + profile.fact("level", 1) * (int(die) + 1 + 2 * profile.fact("mind", 0)) // 2)


def full_sanity(game: Game, model: Model) -> int:
    """Its total when it has lost none."""
    return sanity_of(model.profile, game[BASE_SANITY])


def fill_sanity(game: Game) -> None:
    """What is fearless by nature has no mind to lose."""
    for model in game.models.values():
        if "fearless" in game.scenario.recruits[model.id].profile.traits:
            model.counts.pop(SANITY, None)
        else:
            model.counts.setdefault(SANITY, full_sanity(game, model))


def sanity_left(game: Game, model: Model) -> Gauge | None:
    """None for a model with no mind to lose."""
    return Gauge(SANITY, model.counts[SANITY], full_sanity(game, model)) if SANITY in model.counts else None


def lose(game: Game, model: Model, cause: str) -> None:
    """Roll the die for a cause in the table of losses. Masochism gains from a bodily one."""
    if SANITY not in model.counts or not model.on_table:
        return
    loss = TABLES["losses"][cause]
    amount = rolled(game, model, 1, loss["die"], say("{} is shaken.", model))
    if loss.get("bodily") and "masochism" in model.marks:
        gain(game, model, amount, why="from the pain")
    else:
        take(game, model, amount, loss["words"])


def take(game: Game, model: Model, amount: int, why: str = "") -> None:
    """Lose that much, less what a friend's gallows humour or being stoic saves."""
    if SANITY not in model.counts or not model.on_table:
        return
    friends = game.state.friends(model)
    wits = (friend for friend in friends if "gallows humour" in friend.marks and HAS_JOKED not in friend.marks)
    if wit := next((friend for friend in wits if friend.standing and amount > 1), None):
        amount = max(0, amount - max(1, wit.profile.fact("mind", 0)))
        mark(game, wit, HAS_JOKED, say("{} finds the funny side.", wit))
    if "stoic" in model.marks:
        amount -= rolled(game, model, 1, 4, say("{} has seen worse.", model))
    if amount < 0:
        gain(game, model, -amount)
    elif amount:
        now = model.counts[SANITY] - amount
        text = say("{} loses {} Sanity{}, and has {}.", model, amount, f" {why}" if why else "", now)
        set_count(game, model, SANITY, now, text)


def regain(game: Game, model: Model, dice: int, sides: int, why: str) -> None:
    """Roll for how much comes back, unless it has all of it already."""
    if model.on_table and SANITY in model.counts and model.counts[SANITY] < full_sanity(game, model):
        gain(game, model, rolled(game, model, dice, sides, say("{} takes heart.", model)), why=why)


def gain(game: Game, model: Model, amount: int = 10_000, beyond: int = 0, why: str = "") -> None:
    """By default, all of it. `beyond` is how far past its total it may go."""
    was = model.counts.get(SANITY)
    if was is None:
        return
    now = min(was + amount, full_sanity(game, model) + beyond)
    if now > was:
        text = say("{} regains {} Sanity{}, and has {}.", model, now - was, f" {why}" if why else "", now)
        set_count(game, model, SANITY, now, text)
        if now > 0:
            unmark(game, model, BROKEN_DOWN)


def rolled(game: Game, model: Model, dice: int, sides: int, text: Words) -> int:
    """Roll dice for Sanity, tell of them in those words, and return their total."""
    faces = game.roll(SANITY, model, dice, sides)
    game.tell(Rolled(text, model.id, SANITY, faces, f"d{sides}", sides=sides))
    return sum(faces)


def reckon(game: Game) -> None:
    """Breakdowns and deaths wait until the table is at rest, so that no attack loses its attacker half way."""
    for model in game.state.on_table():
        sanity = model.counts.get(SANITY, 1)
        if 2 * sanity <= -full_sanity(game, model):
            remove(game, model, say("{}'s mind is gone, and the body follows.", model))
        elif sanity <= 0 and BROKEN_DOWN not in model.marks:
            _break_down(game, model)


def _break_down(game: Game, model: Model) -> None:
    """A foible that it has already gives way to the next."""
    (face,) = game.roll(FOIBLE, model, sides=20)
    rows = TABLES["foibles"]
    onwards = rows[face - 1 :] + rows[: face - 1]
    names = list(next((row for row in onwards if model.marks.keys().isdisjoint(row)), rows[face - 1]))
    foible = names[0]
    if len(names) > 1:
        (coin,) = game.roll("Coin", model, sides=2)
        foible = names[coin - 1]
    game.tell(Rolled(say("{} breaks down: {}.", model, foible), model.id, FOIBLE, (face,), FOIBLES[foible], sides=20))
    mark(game, model, BROKEN_DOWN)
    mark(game, model, foible)
    if foible == "valiant":
        gain(game, model)


def sway(scene: Scene, verb: str, die: str | None, number: str) -> None:
    """An ability's phrase for losing or regaining Sanity."""
    game, model, _, why, *_ = scene
    if verb == "regain" and die:
        regain(game, model, 1, int(number), f"from {why}")
    elif verb == "regain":
        gain(game, model, int(number), why=f"from {why}")
    elif SANITY in model.counts:
        amount = rolled(game, model, 1, int(number), say("{} is shaken.", model)) if die else int(number)
        take(game, model, amount, f"to {why}")
