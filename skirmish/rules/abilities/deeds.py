"""Effects that happen once, to one model."""

import re
from collections.abc import Callable
from typing import NamedTuple

from skirmish.engine.events import Acted, Rolled
from skirmish.engine.sayings import say
from skirmish.engine.state import Stance
from skirmish.rules.abilities.phrases import Mention, match, store_called
from skirmish.rules.core.changes import mark, put_out, set_stance, unmark
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.resolve import keeps_nerve, shaken
from skirmish.rules.core.wounding import bare_hit, remove, roll_attack
from skirmish.rules.module import Phrase, Scene
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.conditions import FOR_GOOD, FOR_THE_BATTLE
from skirmish.rules.torchbearer.heroes import QUIRKS
from skirmish.rules.torchbearer.party import STORES, in_store, set_store, whereabouts

ME = "i"
US = "we"
NEAREST = "nearest friend"
TARGET = "target"
IRREGULAR = {"is": "be", "goes": "go", "rallies": "rally", "passes": "pass"}


def _heal(scene: Scene, amount: str) -> None:
    scene.game.hooks.heal(scene.game, scene.model, int(amount))


def _strike(scene: Scene, damage: str) -> None:
    roll_attack(scene.game, scene.owner, scene.model, bare_hit(scene.model, int(damage)))


def _frighten(scene: Scene) -> None:
    game, model, owner, why, *_ = scene
    keeps_nerve(game, model, f"at {why}", owner if owner.side != model.side and owner.on_table else None)


def _rally(scene: Scene) -> None:
    unmark(scene.game, scene.model, shaken(scene.model) or "", say("{} rallies.", scene.model))


def _stand(scene: Scene) -> None:
    if not scene.model.standing and scene.model.marks.keys().isdisjoint(scene.game.hooks.keeps_down):
        set_stance(scene.game, scene.model, Stance.STANDING, say("{} stands up.", scene.model))


def _fall(scene: Scene) -> None:
    if scene.model.standing:
        set_stance(scene.game, scene.model, Stance.FACE_UP, say("{} falls face-up.", scene.model))


def _stagger(scene: Scene) -> None:
    mark(scene.game, scene.model, STAGGERED, say("{} is Staggered.", scene.model))


def _go_dark(scene: Scene) -> None:
    for item in scene.game.state.carried(scene.model):
        if item.lit and not item.has("unquenchable"):
            put_out(scene.game, item, say("{}'s {} goes out.", scene.model, item.gear.words))


def _gain(scene: Scene, name: str, rounds: str | None, for_good: str | None) -> None:
    game = scene.game
    model = scene.model
    words = name.replace("-", " ")
    turns = FOR_GOOD if for_good else FOR_THE_BATTLE
    if rounds:
        turns = game.state.turns_a_round * int(rounds.replace("a", "1"))
    mark(game, model, words, say("{} gains {}.", model, words), max(turns, model.marks.get(words, 0)))


def _lose(scene: Scene, name: str) -> None:
    model = scene.model
    lost = next((each for each in model.marks if each in QUIRKS), "") if name == "a quirk" else name.replace("-", " ")
    unmark(scene.game, model, lost, say("{} loses {}.", model, lost))


def _armour(scene: Scene, amount: str | None = None) -> None:
    game, model, *_ = scene
    now = min(99, model.armour + int(amount)) if amount else 0
    if now != model.armour:
        model.armour = now
        game.tell(Acted(say("{} has {} armour.", model, now or "no"), model.id))


def _act_again(scene: Scene) -> None:
    game, model, *_ = scene
    if model.id in game.state.turn.actions_left:
        game.state.turn.actions_left[model.id] += 1
        game.tell(Acted(say("{} has one more {}.", model, "check" if whereabouts(game) else "action"), model.id))


def _afflict(scene: Scene, condition: str | None = None) -> None:
    if condition := condition or conditions.next_condition(scene.model):
        conditions.afflict(scene.game, scene.model, condition)


def _recover(scene: Scene, condition: str | None) -> None:
    if condition := condition or conditions.worst(scene.game, scene.model):
        conditions.recover(scene.game, scene.model, condition)


def _pass_it_to_me(scene: Scene) -> None:
    game, model, owner, *_ = scene
    if (condition := conditions.newest(model)) and condition not in owner.marks:
        conditions.recover(game, model, condition)
        conditions.afflict(game, owner, condition)


def _stock(scene: Scene, verb: str, die: str | None, number: str, typed: str) -> None:
    game, model, _, why, *_ = scene
    store = store_called(typed)
    (amount,) = game.roll(why, model, sides=int(number)) if die else (int(number),)
    set_store(game, store, in_store(game, store) + (amount if verb == "find" else -amount))
    words = STORES[store]["words"]
    if amount == 1:
        words = STORES[store].get("one", words)
    text = say("{} {}s {} {}.", model, verb, amount, words)
    game.tell(Rolled(text, model.id, why, (amount,), sides=int(number)) if die else Acted(text, model.id))


def _roll_on(scene: Scene, name: str) -> None:
    scene.roll_on(scene.model, name, scene.margin)


CONDITION = "|".join(conditions.ORDER)
OF_MODULES: dict[str, Phrase] = {}  # each module brings its own, whether a scenario uses it or not
DEEDS: dict[str, tuple[str, Callable[..., None]]] = {  # by an example
    "regain 1 Wound": (r"regain ([1-9]) (?:wounds?|grit)", _heal),
    "regain 1 armour": (r"regain ([1-9]) armou?r", _armour),
    "lose all armour": ("lose all armou?r", _armour),
    "suffer a hit of damage 1": (r"suffer a hit of damage (\d)", _strike),
    "be destroyed": ("be destroyed", lambda s: remove(s.game, s.model, say("{} is destroyed.", s.model))),
    "test Resolve": ("test resolve", _frighten),
    "rally": ("rally", _rally),
    "stand up": ("stand up", _stand),
    "fall": ("fall", _fall),
    "act again": ("act again", _act_again),
    "become Staggered": ("become staggered", _stagger),
    "become afraid": (f"become ({CONDITION})", _afflict),
    "take the next condition": ("take next condition", _afflict),
    "recover from afraid": (f"recover from (?:({CONDITION})|worst condition)", _recover),
    "pass the condition to me": ("pass condition to me", _pass_it_to_me),
    "nothing": ("nothing", lambda scene: None),
    "go dark": ("go dark", _go_dark),
    "find 2 gp": (r"(find|use) (d)?([1-9]\d?) (.+)", _stock),
    "roll on another-table": (r"roll on (.+)", _roll_on),
    "gain another-ability for a round": (r"gain (.+?)(?: for (a|[1-9]\d?) rounds?| (for good))?", _gain),
    "lose another-ability": (r"lose (\D.*)", _lose),
}


class Deed(NamedTuple):
    """One effect, ready to be done, and whom it falls on."""

    do: Callable[[Scene], None]
    who: str  # ME, US, NEAREST, TARGET or so-and-so friends; or empty, for whoever the ability affects
    mentions: tuple[Mention, ...]
    uses: tuple[str, int] | None  # from the stores
    is_another_action: bool


def deed(phrase: str) -> Deed | None:
    """From a phrase such as `I regain 1 Wound`. None if unknown; ValueError if miswritten."""
    said = match(rf"(?:({ME}|{US}|{NEAREST}|{TARGET}|(?:\w+ )?friends) )?(.+)", phrase)
    who, what = (said[1] or "", said[2]) if said else ("", "")
    if who in (NEAREST, TARGET):
        what = re.sub(r"^\w+", lambda verb: IRREGULAR.get(verb[0], verb[0].removesuffix("s")), what)
    if match(r"gain .+ turns?", what):
        raise ValueError(f"{phrase!r}: time is counted in rounds, as 'for 2 rounds'")
    if (gained := match(r"gain (.+?)(?: for .+)?", what)) and match(r"[-+]\d.*|(dis)?advantage to .*", gained[1]):
        raise ValueError(f"{phrase!r}: make '{gained[1]}' an ability of its own, and 'gain' that by its name")
    mentions = [("state", word) for word in who.split()[:-1] if who != NEAREST]
    for pattern, do, needs in OF_MODULES.values():
        if said := match(pattern, what):
            return Deed(_with(do, said.groups()), who, (*mentions, needs) if needs else (*mentions,), None, False)
    for pattern, do in DEEDS.values():
        if said := match(pattern, what):
            parts = said.groups()
            uses = _needed_in_store(*parts) if do is _stock else None
            return Deed(_with(do, parts), who, (*mentions, *_named(do, parts)), uses, do is _act_again)
    return None


def _needed_in_store(verb: str, die: str | None, number: str, typed: str) -> tuple[str, int]:
    """The store, and how much must be in it. A find needs none, and nor does an amount that is rolled."""
    return store_called(typed), int(number) if verb == "use" and not die else 0


def _with(do: Callable[..., None], parts: tuple[str, ...]) -> Callable[[Scene], None]:
    return lambda scene: do(scene, *parts)


def _named(do: Callable[..., None], parts: tuple[str, ...]) -> list[Mention]:
    if do in (_afflict, _recover, _pass_it_to_me):
        return [("condition", next(filter(None, parts), "conditions"))]
    kinds: dict[Callable[..., None], str] = {_gain: "ability", _roll_on: "table", _lose: "state"}
    return [(kinds[do], parts[0])] if do in kinds and parts[0] != "a quirk" else []
