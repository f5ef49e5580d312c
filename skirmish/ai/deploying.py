"""Where to set a model down before the game begins."""

import numpy as np

from skirmish.ai.approach import can_get_to
from skirmish.ai.candidates import ready_models
from skirmish.ai.choice import Choice
from skirmish.ai.footwork import Footwork
from skirmish.ai.headway import A_MOVE
from skirmish.ai.shortlist import Shortlists
from skirmish.ai.signs import ON_FOOT, Change
from skirmish.engine.actions import EndTurn
from skirmish.rules.core.arrivals import Deploy, deployment_spots
from skirmish.rules.core.spots import points


def deployment(shortlists: Shortlists) -> Choice:
    """Each spot is judged as if it were the end of a Move, but none that is sealed off from the model's errand."""
    position = shortlists.position
    game = position.game
    for model in ready_models(game):
        spots = deployment_spots(game, model)
        if not len(spots):
            continue
        options = shortlists.options_of(model)
        wanted = options.ways.destination
        if wanted and (unsealed := [at for at in points(spots) if can_get_to(game, model, wanted.at, at)]):
            spots = np.array(unsealed)
        changes = Footwork(position, model, options.ways, spots).changes
        changes[:, ON_FOOT] = 0
        if wanted:
            gaps = np.hypot(*(spots - wanted.at).T)
            changes[:, Change.TOWARDS_ERRAND if wanted.job else Change.TOWARDS_ENEMY] = 1 + (gaps.min() - gaps) / A_MOVE
            changes[:, Change.URGENTLY] = changes[:, Change.TOWARDS_ERRAND] * wanted.urgency
        x, y = spots[(changes @ shortlists.worths).argmax()].tolist()
        return Choice(Deploy(model.id, (x, y)))
    return Choice(EndTurn())
