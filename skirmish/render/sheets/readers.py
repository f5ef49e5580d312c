"""The table as each reader of the sheets may know it: everyone, one side's player, or the host."""

from skirmish.engine.game import Game
from skirmish.engine.scenario import Recruit, Scenario
from skirmish.engine.state import Stance
from skirmish.render.ground.disguise import doors_known_to
from skirmish.rules.core.secrets import secrets_of


def as_known_to(game: Game, side: int | None) -> Game:
    """To that side's player or, with none, to everyone. A model that is a secret from them is `UNSEEN`."""
    known = as_the_host_knows(game)
    known.state.secret_doors = game.state.secret_doors - doors_known_to(game, side)
    team = () if side is None else game.scenario.team(side)
    for model in known.models.values():
        recruit = game.scenario.recruits[model.id]
        if recruit.hidden_in or (recruit.hidden and model.side not in team):
            model.stance = Stance.UNSEEN
            for item in known.state.carried(model):
                del known.items[item.id]
    return known


def as_the_host_knows(game: Game) -> Game:
    """With no secret door left unfound. A model whose place is left to the dice is not yet on the table."""
    known = game.copy()
    known.state.secret_doors = frozenset()
    for model in known.state.on_table():
        if game.scenario.recruits[model.id].one_of:
            model.stance = Stance.RESERVE
    return known


def recruits_known(game: Game, side: int) -> list[Recruit]:
    """Those of that side that the reader may know of."""
    return [each for each in game.scenario.sides[side].models if game.models[each.id].stance is not Stance.UNSEEN]


def has_secrets(scenario: Scenario) -> bool:
    """Whether anything in it is kept from some player."""
    hidden = any(recruit.hidden for recruit in scenario.recruits.values()) or bool(secrets_of(scenario))
    return hidden or any(piece.secret for piece in scenario.terrain) or any(side.briefing for side in scenario.sides)
