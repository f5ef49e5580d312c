"""Compiles the kernels behind the menu. Only the first run on a machine takes long."""

from concurrent.futures import Future
from threading import Thread

import numpy as np

from skirmish import api
from skirmish.ai.agents import make_agent
from skirmish.geometry.sightlines import heads_in_view, shares_past_each, visibility_polygon
from skirmish.rules.core.movement import as_far_as, reachable, route_to
from skirmish.rules.light.survey import survey
from skirmish.rules.overlays.darkest_route import darkest_route
from skirmish.rules.overlays.exposure import exposure


def warm_up(done: Future[None]) -> None:
    """Returns at once. `done` is settled when a game can be played, or with the error."""

    def work() -> None:
        try:
            _use_every_kernel()
            done.set_result(None)
        except Exception as error:
            done.set_exception(error)
        else:
            _use_the_overlays()  # nothing waits for these

    Thread(target=work, daemon=True).start()


def _use_every_kernel() -> None:
    game = api.new_game("churchyard")
    model, *_, enemy = game.state.on_table()
    spots = np.array([model.at])
    visibility_polygon(game.battlefield.mesh(game.state.open_doors), model.at)
    survey(game).sight(model, enemy)
    make_agent("tactician", 0, 0).choose(game.view())
    reachable(game, model, spots, 1)
    game.battlefield.raised.at(model.at, 1.0)
    if route := route_to(game, model, enemy):
        as_far_as(game, model, route, 1)


def _use_the_overlays() -> None:
    game = api.new_game("lane")
    model, friend, *_ = game.state.on_table()
    exposure(game, model)
    darkest_route(game, friend, friend.at)
    heights = api.new_game("signal")
    model, *_, enemy = heights.state.on_table()
    relief = heights.battlefield.relief(heights.state.open_doors, heights.hooks.statures)
    heads_in_view(relief, (*model.at, model.radius), np.array([enemy.at]))
    shares_past_each(relief, (*model.at, model.radius), (*enemy.at, enemy.radius))
    route_to(heights, model, enemy)
