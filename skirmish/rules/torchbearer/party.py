"""What abilities may know of the party when it is off the table: where it is, and what is in its stores."""

from skirmish.engine.game import Game
from skirmish.engine.light import Word
from skirmish.home import tables

STORES: dict[str, dict[str, str]] = tables("stores")["stores"]
PARTY = "the party"
IN_STORE = "in store"


class Whereabouts(Word):
    """Where the party is. Only being on the table is false."""

    ON_TABLE = 0
    TRAVELLING = 1
    IN_CAMP = 2
    IN_TOWN = 3


def whereabouts(game: Game) -> int:
    """As the number of a Whereabouts, so it is true only off the table."""
    return game.state.tally.get((PARTY, "whereabouts"), 0)


def set_whereabouts(game: Game, where: Whereabouts) -> None:
    """Note where the party is, for abilities to ask."""
    game.state.tally[PARTY, "whereabouts"] = int(where)


def in_store(game: Game, store: str) -> int:
    """On the table, only what has been found there."""
    return game.state.tally.get((IN_STORE, store), 0)


def set_store(game: Game, store: str, amount: int) -> None:
    """The amount is kept between none and a million."""
    game.state.tally[IN_STORE, store] = min(max(0, amount), 1_000_000)
