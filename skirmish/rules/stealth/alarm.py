"""The unaware, and the alarm that rouses them."""

from skirmish.engine.events import AlarmRaised
from skirmish.engine.game import Game
from skirmish.engine.sayings import Words, say
from skirmish.engine.scenario import Recruit, Side
from skirmish.engine.state import Model, Stance
from skirmish.rules.behaviours.cards import WALKS_ITS_ROUTE
from skirmish.rules.core.changes import set_stance, unmark
from skirmish.rules.core.marks import ASLEEP, SENTRY


def is_sentry(recruit: Recruit, side: Side) -> bool:
    """As the game opens. A route makes it one, unless it has a behaviour of its own or is only travelling."""
    walks_a_round = bool(recruit.patrol) and not recruit.behaviour and side.behaviour != WALKS_ITS_ROUTE
    return walks_a_round or SENTRY in dict(recruit.marks)


def post_sentries(game: Game) -> None:
    """As the table is set up. Sleepers lie face-down."""
    for side in game.scenario.sides:
        for recruit in side.models:
            model = game.models[recruit.id]
            if ASLEEP in model.marks and model.on_table:
                model.stance = Stance.FACE_DOWN
            elif is_sentry(recruit, side):
                model.marks[SENTRY] = 1


def raise_alarm(game: Game, why: Words = "") -> None:
    """Sentries take orders from now on, and sleepers wake."""
    if game.state.alarm:
        return
    game.state.alarm = True
    game.tell(AlarmRaised(say("{} The alarm is raised!", why) if why else "The alarm is raised!"))
    for model in game.models.values():
        unmark(game, model, SENTRY)
        wake(game, model)


def wake(game: Game, model: Model) -> None:
    """A sleeper is then face-up."""
    if ASLEEP in model.marks:
        unmark(game, model, ASLEEP)
        if model.stance is Stance.FACE_DOWN:
            set_stance(game, model, Stance.FACE_UP, say("{} wakes.", model))
