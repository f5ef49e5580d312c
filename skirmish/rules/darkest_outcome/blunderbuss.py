"""The blunderbuss: fired along a direction, at everyone in its cone."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from skirmish.engine.actions import AimedItemAction
from skirmish.engine.events import Acted, Event
from skirmish.engine.game import Game
from skirmish.engine.outcomes import Blow, Possibility
from skirmish.engine.previews import Preview, Remark, percent, title, tone_of_harm
from skirmish.engine.sayings import say
from skirmish.engine.state import Item, Model
from skirmish.engine.verbs import Purpose, Verb
from skirmish.geometry.shapes import SLACK, Point, Shape, bearing
from skirmish.rules.core.contact import foes_in_contact
from skirmish.rules.core.odds import wound_chance
from skirmish.rules.core.shooting import after_shot, gun_refusal, guns, shot_with_saves
from skirmish.rules.core.spots import RIM, points
from skirmish.rules.core.wounding import roll_attack
from skirmish.rules.darkest_outcome.settings import CONE_ANGLE
from skirmish.rules.light.survey import survey


@dataclass(frozen=True, slots=True)
class Blasted(Event):
    """A blunderbuss is fired."""

    model: str
    towards: Point

    if_unseen = "A blast from the dark."


def cone_guns(game: Game, model: Model) -> list[Item]:
    """The blunderbusses that it carries, in hand or not."""
    return [gun for gun in guns(game, model) if gun.has("cone")]


@dataclass(frozen=True)
class Blast(AimedItemAction):
    """Fire at everyone in a cone. `at` is any point in the direction of fire."""

    verb = Verb("Blast", "B", "blunderbuss", "Fire at everyone in a cone.", "It has no blunderbuss.", "cone", place=34)
    purpose = Purpose.SPRAY

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, gun.id, model.at) for gun in cone_guns(game, model))

    def spread(self, game: Game) -> Iterable[Self]:
        return map(self.aimed, points(game.models[self.model].at + RIM))

    def label(self, game: Game) -> str:
        return f"Fire the {game.items[self.item].gear.words}"

    def refusal(self, game: Game) -> str | None:
        model, gun = game.models[self.model], game.items[self.item]
        if gun not in cone_guns(game, model):
            return f"{model.name} has no such weapon that fires in a cone."
        if not math.isfinite(math.dist(model.at, self.at)):
            return "That is not a direction."
        return f"{model.name} is in a fight." if foes_in_contact(game, model) else gun_refusal(model, gun, 0)

    def cone(self, game: Game) -> Shape:
        """From the centre of the base, out to the weapon's range beyond its edge."""
        model = game.models[self.model]
        weapon = game.items[self.item].gear.weapon
        assert weapon
        heading = math.atan2(self.at[1] - model.at[1], self.at[0] - model.at[0])
        half = math.radians(game[CONE_ANGLE] / 2)
        rim = [bearing(model.at, heading + half * n / 16, model.radius + weapon.range) for n in range(-16, 17)]
        return Shape.polygon([model.at, *rim])

    def attacks(self, game: Game) -> list[Blow]:
        """Friend or foe, hidden or not. Cover still saves; darkness does not, since nobody is aimed at."""
        model = game.models[self.model]
        gun = game.items[self.item]
        cone = self.cone(game)
        seen = survey(game)
        caught = [m for m in game.state.on_table() if m is not model and cone.comes_within(m.at, m.radius + SLACK)]
        return [
            Blow(target, shot_with_saves(game, model, target, gun, seen.sight(model, target)._replace(save=0)))
            for target in sorted(caught, key=model.distance)
            if seen.has_line(model, target)
        ]

    def perform(self, game: Game) -> None:
        model = game.models[self.model]
        gun = game.items[self.item]
        attacks = self.attacks(game)
        game.tell(Blasted(say("{} fires the {}.", model, gun.gear.words), model.id, self.at))
        faces: tuple[int, ...] = ()
        for target, attack in attacks:
            game.tell(Acted(say("{} is in the blast.", target), target.id))
            faces += roll_attack(game, model, target, attack)[0]
        after_shot(game, model, gun, faces, any("jams" in attack.traits for _, attack in attacks))

    def outcomes(self, game: Game) -> list[Possibility]:
        return [Possibility(Fraction(1), game, blows=tuple(self.attacks(game)))]

    def preview(self, game: Game) -> Preview:
        model = game.models[self.model]
        lines = [title(self.label(game))]
        for target, attack in self.attacks(game):
            lines.append(Remark(target.name, tone_of_harm(target, model), f"{percent(wound_chance(attack))} to wound"))
        return Preview(lines, self, cone=(*self.cone(game).points, model.at))
