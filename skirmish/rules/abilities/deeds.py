"""Effects that happen once, to one model."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from skirmish.engine.events import Acted, Moved, Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Model, Stance
from skirmish.engine.terrain import SOLID, Terrain
from skirmish.geometry.areas import Areas
from skirmish.geometry.shapes import SLACK, Point, Shape, towards
from skirmish.rules.abilities.phrases import RANGE, Mention, inches, match, store_called
from skirmish.rules.core.changes import at_feet, drop, mark, put_out, set_stance, unmark
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.ledges import fall
from skirmish.rules.core.movement import no_room
from skirmish.rules.core.places import plain
from skirmish.rules.core.resolve import keeps_nerve, shaken
from skirmish.rules.core.wounding import bare_hit, remove, roll_attack
from skirmish.rules.missions.effects import Cue, table_effect
from skirmish.rules.missions.names import is_about_that_model
from skirmish.rules.module import Phrase, Scene
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.conditions import FOR_GOOD, FOR_THE_BATTLE
from skirmish.rules.torchbearer.heroes import QUIRKS
from skirmish.rules.torchbearer.party import STORES, in_store, set_store, whereabouts

ME = "i"
US = "we"
NEAREST = "nearest friend"
TARGET = "target"
IRREGULAR = {"is": "be", "are": "be", "goes": "go", "rallies": "rally", "passes": "pass"}


def _heal(scene: Scene, amount: str) -> None:
    scene.game.hooks.heal(scene.game, scene.model, int(amount))


def _strike(scene: Scene, damage: str | None) -> None:
    roll_attack(scene.game, scene.owner, scene.model, bare_hit(scene.model, int(damage or 0)))


def _frighten(scene: Scene) -> None:
    game, model, owner, why, *_ = scene
    terror = game.state.nearest_enemy(model) if scene.is_an_event else owner
    keeps_nerve(game, model, f"at {why}", terror if terror and terror.on_table and terror.opposes(model) else None)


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


def _push(scene: Scene, length: str | None) -> None:
    """Straight away from the owner or, if that is itself, from the nearest enemy, until something stops it."""
    game, model, owner, *_ = scene
    pusher = owner if owner is not model else game.state.nearest_enemy(model)
    if not pusher or pusher.at == model.at:
        return
    end = towards(model.at, pusher.at, -round(inches(game, length or "1"), 3))
    others = Areas.of([Shape.circle(*each.at, each.radius) for each in game.state.on_table() if each is not model])
    if _push_over_the_edge(game, model, end, others):
        return
    blocking = game.battlefield.solids(game.state.open_doors), game.battlefield.areas(Terrain.LOW_WALL), others
    free = min(each.free_run(model.at, end, model.radius - 2 * SLACK) for each in blocking)
    spots = (towards(model.at, end, float(far)) for far in np.arange(min(free, math.dist(model.at, end)), 0, -0.05))
    if spot := next((spot for spot in spots if not no_room(game, model, spot)), None):
        path = model.at, spot
        model.at = spot
        game.tell(Moved(say("{} is pushed back {} inches.", model, f"{math.dist(*path):.1f}"), model.id, path))


def _push_over_the_edge(game: Game, model: Model, end: Point, others: Areas) -> bool:
    """A model whose centre is pushed off a roof lands at the wall's foot, if there is room. Whether it did."""
    field = game.battlefield
    to_the_edge = field.ledges.free_run(model.at, end, SLACK)
    if to_the_edge >= math.dist(model.at, end):
        return False
    blocking = Areas.of(field.shapes(*SOLID, Terrain.LOW_WALL, opened=game.state.open_doors)), others
    for far in np.arange(to_the_edge, to_the_edge + 4 * model.radius, 0.05).tolist():
        spot = towards(model.at, end, far)
        inches = field.heights.at(model.at) - field.heights.at(spot)
        is_open = all(each.is_open(model.at, spot, model.radius - 2 * SLACK) for each in blocking)
        if inches > 0 and is_open and not no_room(game, model, spot):
            path = model.at, spot
            model.at = spot
            game.tell(Moved(say("{} is pushed off the roof.", model), model.id, path))
            fall(game, model, inches)
            return True
    return False


def _disarm(scene: Scene) -> None:
    """Its best weapon in hand falls at its feet."""
    game, model, *_ = scene
    arms = [(item.gear.weapon.damage, item) for item in game.state.held(model) if item.gear.weapon and item.gear.hands]
    if not arms:
        return
    _, item = max(arms, key=lambda arm: (not arm[1].gear.light, arm[0]))
    drop(game, item, at_feet(model), say("{} drops the {}.", model, item.gear.words))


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
    "regain 1 Wound": (r"(?:regain|heal) ([1-9]) (?:wounds?|grit)", _heal),
    "regain 1 armour": (r"regain ([1-9]) armou?r", _armour),
    "lose all armour": ("lose all armou?r", _armour),
    "suffer a hit of damage 1": (r"(?:suffer|take) a hit(?: of damage (\d))?", _strike),
    "be destroyed": (
        "be (?:destroyed|removed|killed)",
        lambda s: remove(s.game, s.model, say("{} is destroyed.", s.model)),
    ),
    "test Resolve": ("test resolve", _frighten),
    "rally": ("rally", _rally),
    "be pushed 2": (rf"be pushed(?: back)?(?: {RANGE})?(?: back| away)?", _push),
    "be disarmed": ("be disarmed", _disarm),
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
    is_of_the_table: bool = False  # it is one of the phrases that events use
    is_a_hit: bool = False


def deed(phrase: str) -> Deed | None:
    """From a phrase such as `I regain 1 Wound`. None if unknown; ValueError if miswritten."""
    return deed_to_a_model(phrase) or _of_the_table(phrase)


def deed_to_a_model(phrase: str) -> Deed | None:
    """Likewise, leaving out the phrases that are about the whole table."""
    if done_to := match(r"(push|disarm)(?: (target|me))?( .+)?", phrase):
        subject = {"target": "target is ", "me": "I be ", None: "be "}[done_to[2]]
        phrase = f"{subject}{done_to[1]}ed{done_to[3] or ''}"
    said = match(rf"(?:({ME}|{US}|{NEAREST}|{TARGET}|(?:\w+ )?friends) )?(.+)", phrase)
    who, what = (said[1] or "", said[2]) if said else ("", "")
    if who in (NEAREST, TARGET):
        what = without_its_s(what)
    elif who in (ME, US):
        what = re.sub("^(am|are) ", "be ", what)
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
            return Deed(
                _with(do, parts), who, (*mentions, *_named(do, parts)), uses, do is _act_again, is_a_hit=do is _strike
            )
    return None


def _of_the_table(phrase: str) -> Deed | None:
    """It is done once, unless it is about "that model", which is each that the ability affects."""
    if not (found := table_effect(phrase)):
        return None
    about = {plain(name) for _, name in found.mentions if is_about_that_model(name)}
    who = ME
    if about:
        who = TARGET if any(TARGET in name for name in about) else ""

    def do(scene: Scene) -> None:
        found.form.meaning(Cue(scene.game, scene.model, scene.why), *found.parts)

    return Deed(do, who, found.mentions, None, False, True)


def without_its_s(what: str) -> str:
    """From "tests Resolve" to "test Resolve"."""
    return re.sub(r"^\w+", lambda verb: IRREGULAR.get(verb[0], verb[0].removesuffix("s")), what)


def with_its_s(what: str) -> str:
    """The reverse."""
    irregular = {plain_form: said for said, plain_form in IRREGULAR.items() if said != "are"}
    return re.sub(r"^\w+", lambda verb: irregular.get(verb[0], verb[0] + "s"), what)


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
