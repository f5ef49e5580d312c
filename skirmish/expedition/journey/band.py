"""The heroes between battles: letting their abilities work, and wearing them down."""

from collections.abc import Iterator
from contextlib import contextmanager

from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.engine.wording import joined
from skirmish.expedition.files.itinerary import STORES
from skirmish.expedition.trek import Trek
from skirmish.rules.abilities.book import book_of
from skirmish.rules.abilities.lasting import Lasting
from skirmish.rules.abilities.moments import Moments
from skirmish.rules.abilities.setting_off import rearm
from skirmish.rules.core.changes import set_stance
from skirmish.rules.core.checks import knack
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.conditions import INJURED, is_hero
from skirmish.rules.torchbearer.knacks import DEFIES_DEATH
from skirmish.rules.torchbearer.party import in_store, set_store
from skirmish.rules.torchbearer.pools import TREATMENTS, attempt, pool_of

BACK_FROM_THE_DEAD = 7


def heroes(trek: Trek) -> list[Model]:
    """Those still with the party, without their companions."""
    return [pawn for pawn in trek.pawns if is_hero(pawn)]


def moments(game: Game) -> Moments:
    """What sets off the abilities in this game, and wears them off."""
    return Moments(book_of(game.scenario))


def react(game: Game) -> None:
    """To all that has happened since this was last done, as at the end of an action."""
    while news := game.news():
        moments(game).react(game, news)
        Lasting(book_of(game.scenario), ()).use_up(game, news)
    rearm(game)


def show_the_stores(trek: Trek) -> None:
    """Copies the stores into the party's game, where abilities can see them."""
    for store in trek.now.stores:
        set_store(trek.band, store, trek.has(store))


@contextmanager
def acting(trek: Trek) -> Iterator[None]:
    """Abilities react to what is done in here, and can find or use stores."""
    show_the_stores(trek)
    before = dict(trek.now.stores)
    yield
    react(trek.band)
    for store in STORES:
        change = in_store(trek.band, store) - before.get(store, 0)
        trek.gain(store, change, "found by a hero" if change > 0 else "used by a hero")
    show_the_stores(trek)


def wear_down(trek: Trek, hero: Model, steps: int) -> None:
    """It takes so many conditions, in order. One that it is immune to still counts."""
    lacked = [name for name in conditions.ORDER if name not in hero.marks]
    if taken := [name for name in lacked[:steps] if not knack(trek.band, hero, f"immune to {name}")]:
        trek.write(f"{hero.name} is {joined(taken)}.")
    for name in lacked[:steps]:
        with acting(trek):
            conditions.afflict(trek.band, hero, name, quietly=name in taken)
    if steps > len(lacked) and not is_revived(trek, hero):
        set_stance(trek.band, hero, Stance.REMOVED, f"{hero.name} can go no farther, and dies on the way.")


def is_revived(trek: Trek, dead: Model) -> bool:
    """Each healer who can has one try in an expedition."""
    band = trek.band
    notes = trek.now.notes
    if not is_hero(dead):
        return False
    for healer in heroes(trek):
        if healer is not dead and knack(band, healer, DEFIES_DEATH) and f"revival by {healer.id}" not in notes:
            notes[f"revival by {healer.id}"] = 1
            trek.write(f"{healer.name} will not let {dead.name} die.")
            with acting(trek):
                margin = attempt(band, healer, pool_of(band, healer, "Healer", TREATMENTS[INJURED]), BACK_FROM_THE_DEAD)
            if margin >= 0:
                trek.write(f"{dead.name} breathes again.")
                return True
    return False
