"""What the person at the window has selected, and what a click at a spot would then mean."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from skirmish.engine.actions import EnemyAction, ModelAction
from skirmish.engine.game import Game
from skirmish.engine.hooks import Journey
from skirmish.engine.light import Lit
from skirmish.engine.previews import Preview
from skirmish.engine.state import Model
from skirmish.engine.verbs import AimedAt, Purpose, Verb
from skirmish.geometry.shapes import Point
from skirmish.rules.core.arrivals import Deploy
from skirmish.rules.core.movement import Move, reachable, risks
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.verbs import CHARGE, FIGHT, MOVE, SHOOT
from skirmish.rules.light.survey import survey
from skirmish.rules.previews import preview
from skirmish.ui.play.previews import PreviewCard
from skirmish.ui.play.verbs import Offer, aim_of, offers, verbs_in


def model_at(game: Game, spot: Point) -> Model | None:
    """The model whose base covers that spot, if any."""
    return next((model for model in game.state.on_table() if math.dist(model.at, spot) <= model.radius), None)


class Orders:
    """For one model at one decision. A new one is made whenever either changes."""

    def __init__(self, game: Game, model: Model) -> None:
        self.game = game
        self.model = model
        self.verb: Verb | None = None  # none: ground means Move, and an enemy whatever attack is possible
        self.listing: Verb | None = None  # the verb whose choices are open
        self.pointed: ModelAction | None = None  # the choice that the mouse is over
        self.aiming: ModelAction | None = None  # it needs only a point
        self.via: tuple[Point, ...] = ()
        self._last: tuple[ModelAction, PreviewCard] | None = None

    @cached_property
    def offers(self) -> dict[Verb, list[Offer]]:
        """For each button, the forms that its action could take."""
        return {verb: offers(self.game, self.model, verb) for verb in verbs_in(self.game)}

    @property
    def can_act(self) -> bool:
        """Whether the model has an action left in this turn."""
        return actions_left(self.game, self.model) > 0

    @property
    def is_moving(self) -> bool:
        """Whether a click on open ground would be taken as somewhere to go."""
        wants_a_destination = self.verb is None or self.aimed_at is AimedAt.DESTINATION
        return wants_a_destination and not self.listing and not self.offers[MOVE][0].refusal

    @property
    def aimed_at(self) -> AimedAt:
        """What the chosen button needs to have pointed at."""
        return aim_of(self.game, self.verb)

    def cancel(self) -> bool:
        """Step back from what was being ordered. False if there was nothing."""
        busy = bool(self.verb or self.listing or self.via)
        self.verb = None
        self.listing = None
        self.aiming = None
        self.via = ()
        return busy

    def card(self, action: ModelAction) -> PreviewCard:
        """The last one is kept, since the pointer mostly rests."""
        if not self._last or self._last[0] != action:
            if self._last:
                self._last[1].drop()
            self._last = action, PreviewCard(preview(self.game, action))
        return self._last[1]

    def preview(self, action: ModelAction) -> Preview:
        """What a click would do."""
        return self.card(action).preview

    def only_form_of(self, verb: Verb) -> ModelAction | None:
        """An added action that its button would take at once, with no chance to preview it on the table."""
        legal = [offer.action for offer in self.offers[verb] if not offer.refusal]
        is_at_once = len(legal) == 1 and legal[0].aimed_at is AimedAt.NOTHING
        return legal[0] if is_at_once and legal[0].purpose is Purpose.ANYTHING else None

    def _against(self, target: Model, verbs: list[Verb]) -> list[Offer]:
        offered = (offer for verb in verbs for offer in self.offers[verb])
        return [o for o in offered if isinstance(o.action, EnemyAction) and o.action.target == target.id]

    def refusals(self, target: Model) -> list[str]:
        """Why that model can be neither shot nor charged."""
        return list(dict.fromkeys(offer.refusal for offer in self._against(target, [SHOOT, CHARGE]) if offer.refusal))

    def meant_by(self, spot: Point) -> ModelAction | None:
        """The action that a click there asks for, legal or not. None if it asks for nothing."""
        if self.listing or not self.can_act:
            return None
        if self.aiming:
            return self.aiming.aimed(spot)
        pointed_at = model_at(self.game, spot)
        if self.game.state.to_deploy:
            return None if pointed_at else Deploy(self.model.id, spot)
        if self.verb and self.aimed_at is AimedAt.DESTINATION:
            action = self.offers[self.verb][0].action.aimed(spot)
            return replace(action, via=self.via) if isinstance(action, Move) else action
        if pointed_at and self.model.opposes(pointed_at):
            found = self._against(pointed_at, [self.verb] if self.verb else [FIGHT, SHOOT, CHARGE])
            legal = [offer for offer in found if not offer.refusal]
            if legal:
                return legal[0].action
            return found[0].action if found and self.verb else None
        if self.is_moving and not pointed_at:
            return Move(self.model.id, spot, self.via)
        return None

    @cached_property
    def footholds(self) -> list[tuple[Point, bool]]:
        """A lattice of the spots that one Move reaches, and whether going there brings a test."""
        game = self.game
        model = self.model
        move = self.model.profile.move
        steps = np.arange(-10, 11) * move / 10
        spots = np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2) * 0.9999 + model.at
        spots = spots[np.isfinite(reachable(game, model, spots, move))]
        seen = survey(game)
        found = []
        lighting = seen.lit_at(model, spots)[:, seen.order[model.id]].tolist()
        for (x, y), lit in zip(spots.tolist(), lighting, strict=True):
            if route := Move(model.id, (x, y)).route(game, move):
                found.append(((x, y), bool(risks(game, model, Journey(route.path, seen.lit(model), Lit(*lit))))))
        return found
