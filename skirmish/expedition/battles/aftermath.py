"""What the survivors of a battle carry onward."""

from collections import Counter
from dataclasses import replace

from skirmish.engine.game import Game
from skirmish.engine.state import Ending, Item, Model, Stance, State
from skirmish.engine.wording import counted, joined
from skirmish.expedition.battles import encounters
from skirmish.expedition.battles.staging import lights_wanted
from skirmish.expedition.files.itinerary import STORES
from skirmish.expedition.journey.band import is_revived
from skirmish.expedition.trek import Trek
from skirmish.rules.core import checks
from skirmish.rules.core.changes import mark, set_stance, unmark
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.shooting import EMPTY
from skirmish.rules.gloom.module import GLOOM
from skirmish.rules.gloom.sanity import SANITY, full_sanity
from skirmish.rules.grit.injuries import ARM, DYING, FLESH_WOUND, LEG
from skirmish.rules.road import module as road
from skirmish.rules.road.settings import SURVIVES_ON
from skirmish.rules.strange_aeons.camera import photographs
from skirmish.rules.strange_aeons.darkroom import BOUGHT
from skirmish.rules.torchbearer.conditions import FOR_GOOD, INJURED, afflict, is_hero
from skirmish.rules.torchbearer.party import in_store

LASTING = {*GLOOM.conditions, FLESH_WOUND, ARM, LEG, *road.CONDITIONS} - {road.COATED, road.PERFECT_SPOT}
DAMAGED = "damaged"


def come_away(trek: Trek, battle: Game) -> None:
    """Brings a finished battle's dead, wounds, gear and spoils back to the road."""
    meeting = trek.now.meeting
    outcome = battle.state.outcome
    before = trek.pawns
    assert meeting and outcome
    won = outcome.winner == 0
    holds_field = outcome.winner != 1
    if won:
        result = "The fight is won."
    elif holds_field:
        result = "Both sides draw off."
    else:
        result = "The fight is lost."
    if outcome.ending is Ending.OBJECTIVE:
        result += f" {outcome.reason}"
    trek.write(result)
    _account_for_lights(trek, battle)
    for pawn in before:
        _take_back(trek, pawn, battle, holds_field)
    trek.count_heads("battle")
    _tell_of_photographs(trek, battle)
    if holds_field:
        for store in STORES:
            trek.tell_gain(store, in_store(battle, store), "found by a hero")
    if road.STRESS in before[0].counts:
        for pawn in trek.pawns:
            has_lost_a_bandmate = len(trek.pawns) < len(before)
            is_shaken = bool(shaken(battle.models[pawn.id]))
            if strain := has_lost_a_bandmate + is_shaken:
                trek.stress(pawn, strain, "from the fight")
    if won:
        encounters.reward(trek)
    elif not holds_field and meeting.table:
        encounters.abandon(trek)
    if not meeting.table:
        trek.now.homeward = True
        trek.now.has_prize = won
        trek.write(f"The party {'has' if won else 'must leave without'} {trek.plan.prize}.", heads=True)
    trek.now.meeting = None
    trek.now.battles += 1


def _account_for_lights(trek: Trek, battle: Game) -> None:
    """Every torch that was lit is spent."""
    issued = lights_wanted(trek)
    survivors = {m.id for m in battle.models.values() if not m.side and m.stance is not Stance.REMOVED}
    unlit = [
        item.gear.name
        for item in battle.items.values()
        if item.bearer in survivors and not item.lit and not item.id.startswith(BOUGHT)
    ]
    kept = (battle.items.get(name) for name in _spare_torches(battle))
    spares = sum(bool(item and item.bearer in survivors and not item.lit) for item in kept)
    trek.tell_gain("torches", -issued["lit"] - issued["spare"] + min(spares, issued["spare"]), "burnt in battle")
    trek.tell_gain("sunsticks", -max(0, issued["sunsticks"] - unlit.count("sunstick")), "burnt in battle")


def _spare_torches(battle: Game) -> set[str]:
    opening = State.opening(battle.scenario, battle.state.light, battle.state.turns_a_round).items.values()
    return {item.id for item in opening if item.gear.name == "torch" and not item.lit}


def _take_back(trek: Trek, pawn: Model, battle: Game, holds_field: bool) -> None:
    band = trek.band
    fought = battle.models[pawn.id]
    is_down = fought.stance is Stance.REMOVED or (fought.stance is Stance.FACE_DOWN and not holds_field)
    if fought.stance is not Stance.REMOVED:
        pawn.marks = {name: level for name, level in fought.marks.items() if name in LASTING or level == FOR_GOOD}
    pawn.marks.pop(road.COATED, None)
    news = [name for name in pawn.marks if name not in dict(battle.scenario.recruits[pawn.id].marks)]
    pawn.counts = fought.counts.copy()
    pawn.armour = min(pawn.armour, fought.armour)
    is_dead = DYING in fought.marks or (is_down and not _survives(trek, pawn, fought, holds_field))
    if is_dead and not (trek.plan.is_journey and is_revived(trek, pawn)):
        set_stance(band, pawn, Stance.REMOVED, f"{pawn.name} is dead.")
        return
    if news:
        trek.write(f"The fight leaves its mark on {pawn.name} ({', '.join(news)}).")
    if is_down and is_hero(pawn):
        afflict(band, pawn, INJURED)
    if not trek.plan.is_journey and not trek.has_grit and (is_down or fought.wounds < pawn.wounds):
        if not is_down:
            trek.write(f"{pawn.name} lost {'a' if fought.wounds else 'every'} Wound in the fight.")
        wound(trek, pawn, serious=is_down or not fought.wounds)
    _gather_gear(trek, pawn, battle, holds_field, is_down)


def _survives(trek: Trek, pawn: Model, fought: Model, holds_field: bool) -> bool:
    """Under `grit` or `gloom` the table has already said who is dead."""
    is_certain = trek.has_grit or 2 * fought.counts.get(SANITY, 1) <= -full_sanity(trek.band, pawn)
    if road.SERIOUS_WOUND in pawn.marks or (is_certain and fought.stance is Stance.REMOVED):
        return False
    need = trek.band[SURVIVES_ON]
    if not holds_field:
        need += 2
    check = checks.flat(trek.band, pawn, "Survival", need)
    return checks.passes(
        trek.band, pawn, check, f"{pawn.name} is carried off alive.", f"Nothing can be done for {pawn.name}."
    )


def wound(trek: Trek, pawn: Model, serious: bool = False) -> None:
    """A second light wound makes a serious one."""
    if serious or road.LIGHT_WOUND in pawn.marks:
        unmark(trek.band, pawn, road.LIGHT_WOUND)
        mark(trek.band, pawn, road.SERIOUS_WOUND, f"{pawn.name} has a serious wound.")
    elif road.SERIOUS_WOUND not in pawn.marks:
        mark(trek.band, pawn, road.LIGHT_WOUND, f"{pawn.name} has a light wound.")


def _gather_gear(trek: Trek, pawn: Model, battle: Game, holds_field: bool, was_down: bool) -> None:
    """What it dropped is found again, if the field is held. A bow does not survive its owner's fall unharmed."""
    items = trek.band.items
    gear = trek.plan.band.armoury.gear

    def is_its(item: Item) -> bool:
        return item.bearer == pawn.id or (holds_field and item.bearer is None and item.id.startswith(f"{pawn.id}/"))

    kept = [item for item in trek.band.state.carried(pawn) if item.fault == DAMAGED]
    for item in battle.items.values():
        if not is_its(item) or item.gear.name not in gear:
            continue
        if item.gear.name in ("torch", "sunstick"):
            if item.id.startswith(BOUGHT):
                trek.gain("torches" if item.gear.name == "torch" else "sunsticks", 1, "bought with BP")
        elif not item.has("fixed"):
            fault = None
            if was_down and item.has("strung"):
                fault = DAMAGED
            elif item.ammo == 0:
                fault = EMPTY
            kept.append(Item("", gear[item.gear.name], pawn.id, held=True, ammo=item.ammo, fault=fault))
    had = Counter(item.gear.words for item in trek.band.state.carried(pawn))
    has = Counter(item.gear.words for item in kept)
    if lost := had - has:
        trek.write(f"{pawn.name} has lost {joined([f'the {words}' for words in lost])}.")
    for item in trek.band.state.carried(pawn):
        del items[item.id]
    items.update({f"{pawn.id}/{n}": replace(item, id=f"{pawn.id}/{n}") for n, item in enumerate(kept)})


def _tell_of_photographs(trek: Trek, battle: Game) -> None:
    if taken := len(photographs(battle, 0)):
        bought = [
            item.gear
            for item in battle.items.values()
            if item.id.startswith(BOUGHT) and not battle.models[item.bearer or ""].side
        ]
        notes = trek.now.notes
        points = sum(gear.bp for gear in bought)
        notes["photographs"] = notes.get("photographs", 0) + taken
        notes["BP"] = notes.get("BP", 0) + points
        spent = f", and {points} BP goes on {joined([f'a {gear.words}' for gear in bought])}" if bought else ""
        trek.write(f"The camera has {counted(taken, 'photograph')}{spent}.")
