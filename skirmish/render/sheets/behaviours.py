"""A card for each way in which models play themselves, so that a player can move them by hand."""

from collections.abc import Iterator, Sequence

from reportlab.platypus import Flowable, KeepTogether, Spacer

from skirmish.engine.game import Game
from skirmish.engine.state import Stance
from skirmish.engine.wording import counted, joined
from skirmish.render.drawing.lettering import Face
from skirmish.render.sheets.cards import to_cut_out
from skirmish.render.sheets.stationery import GREY, title, words
from skirmish.render.story.standings import capitalised
from skirmish.rules.behaviours.cards import BEHAVIOURS
from skirmish.rules.behaviours.playing import BEHAVIOUR_ACTIONS, FIRST_OF_ALL, behaviour_of, behaviours_in
from skirmish.rules.core.marks import SENTRY, WAITING

SENTRY_CARD = (
    "If it is shaken or in a fight, it stays put. If it has fallen, it gets up, and once standing it cries out.",
    "If it is the nearest sentry to a light that has been thrown, it takes one Move towards that, until it is there.",
    "It takes one Move along its route, round and round. With no route, it goes back to its post.",
)
MOST_NAMES = 12


def behaviour_cards(game: Game, width: float) -> Iterator[Flowable]:
    """Nothing, if every model has a player."""
    models = [model for model in game.models.values() if model.stance is not Stance.UNSEEN]
    cards = []
    if on_watch := [model.name for model in models if SENTRY in model.marks]:
        how = "Until the alarm, once as its side's turn starts, it does the first of these that it can."
        cards.append(_card(SENTRY, on_watch, how, SENTRY_CARD))
    for name in behaviours_in(game.scenario):
        actions = counted(game[BEHAVIOUR_ACTIONS], "action")
        how = f"It has {actions} in its side's turn. {FIRST_OF_ALL} Otherwise it does the first of these that it can."
        followers = [model.name for model in models if behaviour_of(game, model) == name]
        followers = followers or [side.name for side in game.scenario.sides if side.behaviour == name]
        cards.append(_card(name, followers, "" if name == WAITING else how, BEHAVIOURS[name].card))
    if cards:
        advice = "Move these models in the order of the roster. Of two things as near, take the first listed."
        head = [Spacer(1, 14), title("Behaviour cards"), words(advice, spaceAfter=6)]
        yield KeepTogether([*head, to_cut_out(cards, 2, width)])


def _card(name: str, names: list[str], how: str, lines: Sequence[str]) -> list[Flowable]:
    if len(names) > MOST_NAMES:
        names[MOST_NAMES:] = [f"{len(names) - MOST_NAMES} more"]
    card: list[Flowable] = [
        words(capitalised(name), 14, Face.HEADING),
        words(joined(names) or "For a model that comes into play later", 8, Face.BOLD, spaceAfter=3),
        words(how, 8, colour=GREY, spaceAfter=3),
    ]
    for number, line in enumerate(lines, 1):
        card.append(words(f"{number}. {line}", 9.5, spaceAfter=4, firstLineIndent=-10, leftIndent=10))
    return card
