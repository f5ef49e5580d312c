"""Effects that happen once, to one model."""

from collections.abc import Callable
from typing import NamedTuple

from skirmish.engine.events import Acted
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.rules.abilities.phrases import match
from skirmish.rules.core.changes import mark, put_out, set_count, set_stance, unmark
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.resolve import keeps_nerve, shaken
from skirmish.rules.core.wounding import bare_hit, roll_attack
from skirmish.rules.gloom import sanity
from skirmish.rules.grit.injuries import DYING, PASSED_OUT
from skirmish.rules.grit.points import GRIT, full_grit

FOR_GOOD = 1000  # a gained ability is a mark that counts the turns left


class Scene(NamedTuple):
    game: Game
    model: Model
    owner: Model
    why: str


def _heal(scene: Scene, amount: str) -> None:
    game, model, _, _ = scene
    if GRIT in model.counts:
        now = min(full_grit(game, model), model.counts[GRIT] + int(amount))
        set_count(game, model, GRIT, now, f"{model.name} has {now} Grit.")
    elif model.wounds < model.profile.wounds:
        model.wounds = min(model.profile.wounds, model.wounds + int(amount))
        game.tell(Acted(f"{model.name} is healed to {model.wounds} of {model.profile.wounds}.", model.id))


def _sway(scene: Scene, verb: str, die: str | None, number: str) -> None:
    game, model, _, why = scene
    if verb == "regain" and die:
        sanity.regain(game, model, 1, int(number), f"from {why}")
    elif verb == "regain":
        sanity.gain(game, model, int(number), why=f"from {why}")
    elif sanity.SANITY in model.counts:
        amount = sanity.rolled(game, model, 1, int(number), f"{model.name} is shaken.") if die else int(number)
        sanity.take(game, model, amount, f"to {why}")


def _strike(scene: Scene, damage: str) -> None:
    roll_attack(scene.game, scene.owner, scene.model, bare_hit(scene.model, int(damage)))


def _frighten(scene: Scene) -> None:
    game, model, owner, why = scene
    keeps_nerve(game, model, f"at {why}", owner if owner.side != model.side and owner.on_table else None)


def _rally(scene: Scene) -> None:
    unmark(scene.game, scene.model, shaken(scene.model) or "", f"{scene.model.name} rallies.")


def _stand(scene: Scene) -> None:
    if not scene.model.standing and scene.model.marks.keys().isdisjoint((DYING, PASSED_OUT)):
        set_stance(scene.game, scene.model, Stance.STANDING, f"{scene.model.name} stands up.")


def _fall(scene: Scene) -> None:
    if scene.model.standing:
        set_stance(scene.game, scene.model, Stance.FACE_UP, f"{scene.model.name} falls face-up.")


def _stagger(scene: Scene) -> None:
    mark(scene.game, scene.model, STAGGERED, f"{scene.model.name} is Staggered.")


def _go_dark(scene: Scene) -> None:
    for item in scene.game.state.carried(scene.model):
        if item.lit and not item.has("unquenchable"):
            put_out(scene.game, item, f"{scene.model.name}'s {item.gear.words} goes out.")


def _gain(scene: Scene, name: str, rounds: str | None) -> None:
    turns, words = 2 * int(rounds.replace("a", "1")) if rounds else FOR_GOOD, name.replace("-", " ")
    mark(
        scene.game,
        scene.model,
        words,
        f"{scene.model.name} gains {words}.",
        max(turns, scene.model.marks.get(words, 0)),
    )


GAIN = r"gain (.+?)(?: for (a|[1-9]\d?) rounds?)?"
DEEDS: dict[str, tuple[str, Callable[..., None]]] = {  # by an example
    "regain 1 Wound": (r"regain ([1-9]) (?:wounds?|grit)", _heal),
    "lose d6 Sanity": (r"(regain|lose) (d)?([1-9]\d?) sanity", _sway),
    "suffer a hit of damage 1": (r"suffer a hit of damage (\d)", _strike),
    "test Resolve": ("test resolve", _frighten),
    "rally": ("rally", _rally),
    "stand up": ("stand up", _stand),
    "fall": ("fall", _fall),
    "become Staggered": ("become staggered", _stagger),
    "nothing": ("nothing", lambda scene: None),
    "go dark": ("go dark", _go_dark),
    "gain another-ability for a round": (GAIN, _gain),
}


class Deed(NamedTuple):
    do: Callable[[Scene], None]
    mentions: tuple[str, str] | None


def deed(phrase: str) -> Deed | None:
    found = ((said, do) for pattern, do in DEEDS.values() if (said := match(pattern, phrase)))
    if not (first := next(found, None)):
        return None
    said, do = first
    mentions = ("ability", said[1]) if do is _gain else ("count", sanity.SANITY) if do is _sway else None
    return Deed(lambda scene: do(scene, *said.groups()), mentions)
