"""The rout test: a side that has lost too many may give up the fight."""

from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.state import Stance
from skirmish.rules.core import checks
from skirmish.rules.core.burdens import borne_by, let_go
from skirmish.rules.core.changes import set_stance
from skirmish.rules.core.marks import ASLEEP
from skirmish.rules.core.odds import chance
from skirmish.rules.core.settings import ROUT

ROUT_TEST = "Rout"


def must_test(game: Game, side: int) -> bool:
    """Whether that share of its models has been removed. Those that may never come count only once they have."""
    recruits = game.scenario.recruits
    band = [model for model in game.models.values() if model.side == side]
    band = [model for model in band if not (model.stance is Stance.RESERVE and recruits[model.id].may_never_come)]
    lost = sum(model.stance is Stance.REMOVED for model in band)
    return bool(lost) and 100 * lost >= game[ROUT] * len(band)


def roll_to_rout(game: Game) -> None:
    """As a player's turn starts, by its best Resolve. On a failure every model flees, dropping any objective."""
    side = game.state.turn.side
    band = [model for model in game.state.on_table(side) if ASLEEP not in model.marks]
    if side not in game.scenario.players or not band or not must_test(game, side):
        return
    upright = [model for model in band if model.stance is not Stance.FACE_DOWN] or band
    if all(model.has("fearless") for model in upright):
        return
    bravest = max(upright, key=lambda model: chance(checks.resolve(game, model, ROUT_TEST)))
    name = game.scenario.sides[side].name
    texts = say("{} keeps {} in the fight.", bravest, name), say("{} cannot stop the rout of {}.", bravest, name)
    if checks.passes(game, bravest, checks.resolve(game, bravest, ROUT_TEST), *texts):
        return
    for model in game.models.values():
        if model.side == side and (model.on_table or model.stance is Stance.RESERVE):
            let_go(game, model, borne_by(game, model.id))
            set_stance(game, model, Stance.FLED)
