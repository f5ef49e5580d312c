"""What must hold after every action of every game. Checked with shapely, apart from the kernels."""

import itertools
import math

import shapely

from skirmish import Climb
from skirmish.ai.agents import play_out, seated
from skirmish.engine.events import Moved, Placed, Relit, StanceChanged
from skirmish.engine.state import Stance
from skirmish.engine.terrain import SOLID
from skirmish.geometry.shapes import length


def check_table(game):
    models = game.state.on_table()
    for one, other in itertools.combinations(models, 2):
        assert math.dist(one.at, other.at) >= one.radius + other.radius - 2e-6
    for model in models:
        assert all(
            model.radius - 2e-6 <= at <= side - model.radius + 2e-6
            for at, side in zip(model.at, game.scenario.table, strict=True)
        )
        assert all(ledge.shape.distance(model.at) >= model.radius - 2e-6 for ledge in game.battlefield.heights.ledges)
        assert 0 <= model.wounds <= model.profile.wounds
    if "darkest-outcome" in game.scenario.rules:
        hands = dict.fromkeys(game.models, 0)
        for item in game.items.values():
            if item.bearer:
                assert item.held or not item.lit
                hands[item.bearer] += item.gear.hands * item.held
        assert max(hands.values()) <= 2


def check_path(game, moved, move):
    model = game.models[moved.model]
    path = shapely.LineString(moved.path)
    solid = game.battlefield.shapes(*SOLID, opened=game.state.open_doors)
    assert length(moved.path) <= move + 1e-5
    gaps = shapely.distance(path, [shape.core for shape in solid]) - [shape.radius for shape in solid]
    assert (gaps >= model.radius - 2e-6).all()


def moves_in(game):
    """A model can be lamed by the end of the action in which it moved."""
    return {model.id: model.profile.move for model in game.models.values()}


def play_checked(game, agents, seed):
    """Play to the end, and return the actions and events. An illegal action raises Refused."""
    at = {model.id: model.at for model in game.models.values()}
    stances = {model.id: model.stance for model in game.models.values()}
    told, actions, history = dict(game.state.grades), [], []
    moves = moves_in(game)
    for choice, events in play_out(game, seated(game.scenario, agents, seed)):
        for event in events:
            if isinstance(event, Moved):
                assert event.path[0] == at[event.model]
                check_path(game, event, moves[event.model] * (2 if isinstance(choice.action, Climb) else 1))
                at[event.model] = event.path[-1]
            elif isinstance(event, Placed):
                at[event.model] = event.at
            elif isinstance(event, StanceChanged):
                assert stances[event.model] is not Stance.REMOVED or game.scenario.events  # only they bring one back
                stances[event.model] = event.stance
            elif isinstance(event, Relit):
                told.update(event.grades)
        check_table(game)
        moves = moves_in(game)
        actions.append(choice.action)
        history.append(events)
        assert len(actions) < 2000
    # The events alone are enough to draw the table.
    assert all((at[m.id], stances[m.id]) == (m.at, m.stance) for m in game.models.values())
    assert told == game.state.grades
    return actions, history
