"""An objective in a model's hands: its glow, what it does to its bearer, and dropping it."""

from collections.abc import Callable
from dataclasses import replace

from skirmish.engine.armoury import Profile
from skirmish.engine.events import MarkerChanged
from skirmish.engine.game import Game
from skirmish.engine.light import Lit
from skirmish.engine.sayings import Words, say
from skirmish.engine.scenario import Objective
from skirmish.engine.state import Item, Marker, Model
from skirmish.rules.core.arrivals import spot_among
from skirmish.rules.core.changes import mark, tell_item, unmark
from skirmish.rules.core.marks import CANNOT_SHOOT, CARRIES_NO_MORE, DROPS_ON_FALLING, HALF_MOVE

BURDENS = HALF_MOVE, CANNOT_SHOOT, DROPS_ON_FALLING, CARRIES_NO_MORE
WHILE_CARRIED = 1000  # as a condition's number: it never wears off


def set_marker(game: Game, name: str, marker: Marker, text: Words = "") -> None:
    """Replace the record of where an objective is, whether it is found, and who has it."""
    objective = game.scenario.objectives_by_id[name]
    was = game.state.markers[name]
    game.state.markers[name] = marker
    game.tell(MarkerChanged(text, name, marker.at, marker.found, marker.bearer))
    if was.bearer:
        still = {burden for each in borne_by(game, was.bearer) for burden in each.bearer}
        for burden in objective.bearer:
            if burden not in still:
                unmark(game, game.models[was.bearer], burden)
    _take_effect(game, objective)


def take_up_burdens(game: Game) -> None:
    """As the table is set up."""
    for objective in game.scenario.objectives:
        _take_effect(game, objective)


def _take_effect(game: Game, objective: Objective) -> None:
    marker = game.state.markers[objective.id]
    if marker.bearer:
        for burden in objective.bearer:
            mark(game, game.models[marker.bearer], burden, amount=WHILE_CARRIED)
    if objective.glows and marker.found:
        gear = game.scenario.armoury.gear[objective.glow]
        game.items[gear.name] = Item(gear.name, gear, marker.bearer, marker.at, held=bool(marker.bearer), lit=True)
        tell_item(game, game.items[gear.name])


def scatter_objectives(game: Game) -> None:
    """Before deployment, for those whose places are left to the dice."""
    for objective in game.scenario.objectives:
        if spot := spot_among(game, None, objective.one_of, objective.name):
            set_marker(game, objective.id, replace(game.state.markers[objective.id], at=spot))


def borne_by(game: Game, model: str) -> list[Objective]:
    """The objectives that the model with that id carries."""
    return [each for each in game.scenario.objectives if game.state.markers[each.id].bearer == model]


def let_go(game: Game, model: Model, objectives: list[Objective]) -> None:
    """Leave them where it is."""
    for objective in objectives:
        set_marker(game, objective.id, Marker(model.at, True), say("{} drops {}.", model, objective.name))


def let_fall(game: Game, model: Model) -> Callable[[], None]:
    """For a model that is being removed: what to call afterwards, to drop its objectives."""
    return lambda: let_go(game, model, borne_by(game, model.id))


def drop_on_falling(game: Game) -> None:
    """A fallen model lets go of whatever is too much to keep hold of."""
    for model in game.state.on_table():
        if DROPS_ON_FALLING in model.marks and not model.standing:
            let_go(game, model, [each for each in borne_by(game, model.id) if DROPS_ON_FALLING in each.bearer])


def slowed(model: Model, profile: Profile) -> Profile:
    """With half its Move, if its burden does that."""
    return replace(profile, move=profile.move / 2) if HALF_MOVE in model.marks else profile


def hands_are_full(game: Game, model: Model, lit: Lit) -> str | None:
    """Why a bearer cannot shoot, if it cannot."""
    return f"{model.name} cannot shoot while carrying that." if CANNOT_SHOOT in model.marks else None
