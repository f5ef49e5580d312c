"""After the game: photographs are developed, and the BP that they yield are spent at once."""

from dataclasses import replace

from skirmish.engine.armoury import Gear
from skirmish.engine.events import Rolled
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Issued, Recruit, Scenario
from skirmish.engine.state import Item, Question, Stance
from skirmish.rules.core.changes import tell_item
from skirmish.rules.strange_aeons.camera import photographs
from skirmish.rules.strange_aeons.settings import PHOTOGRAPH_DIE

BOUGHT = "bought/"


def develop(game: Game) -> None:
    """Roll for each side's photographs, and ask the side what to buy with the BP."""
    for side in range(len(game.scenario.sides)):
        points = 0
        die = game[PHOTOGRAPH_DIE]
        for subject in photographs(game, side):
            (face,) = game.roll("Develop", None, sides=die)
            text = say("The photograph of {} is worth {} BP.", game.models[subject], face - 1)
            game.tell(Rolled(text, None, "Develop", (face,), f"d{die} - 1", sides=die))
            points += face - 1
        while points:
            points = _spend(game, side, points)


def _spend(game: Game, side: int, points: int) -> int:
    """One purchase. Returns what is left to spend."""
    stock = [gear for gear in game.scenario.armoury.gear.values() if 0 < gear.bp <= points]
    stock.sort(key=lambda gear: -gear.bp)
    band = [model for model in game.models.values() if model.side == side and model.stance is not Stance.REMOVED]
    labels = [_price_tag(gear) for gear in stock]
    choice = _ask(game, side, f"The photographs have earned {points} BP to spend now.", [*labels, "Nothing more"])
    if choice == len(stock):
        return 0
    gear = stock[choice]
    model = band[_ask(game, side, f"Who gets the {gear.words}?", [model.name for model in band])]
    item = Item(f"{BOUGHT}{sum(name.startswith(BOUGHT) for name in game.items)}", gear, model.id)
    game.items[item.id] = item
    tell_item(game, item, say("{} is given a {}, for {} BP.", model, gear.words, gear.bp))
    return points - gear.bp


def _price_tag(gear: Gear) -> str:
    name = gear.words.capitalize()
    if gear.figures:
        name += f" ({gear.figures})"
    return f"{name}, {gear.bp} BP"


def _ask(game: Game, side: int, text: str, labels: list[str]) -> int:
    return game.ask(Question(side, text, tuple(range(len(labels))), tuple(labels), "The game is over: the darkroom"))


def with_purchases(game: Game) -> Scenario:
    """The game's scenario, with what was bought after it, ready for another game."""

    def equipped(recruit: Recruit) -> Recruit:
        bought = [item for item in game.items.values() if item.id.startswith(BOUGHT) and item.bearer == recruit.id]
        return replace(recruit, gear=(*recruit.gear, *(Issued(item.gear) for item in bought)))

    sides = (replace(side, models=tuple(map(equipped, side.models))) for side in game.scenario.sides)
    return replace(game.scenario, sides=tuple(sides))
