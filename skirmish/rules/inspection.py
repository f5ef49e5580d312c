"""Answers about a table, in plain values: who is lit, who sees whom, and the odds of a shot."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from skirmish.engine.actions import ItemAction, ModelAction
from skirmish.engine.game import Game
from skirmish.engine.light import Result
from skirmish.engine.verbs import Purpose
from skirmish.rules.aftermath import with_what_follows
from skirmish.rules.core.odds import gets_through, wound_chance, wound_odds
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.light.reasons import why_covered, why_lit, why_seen
from skirmish.rules.light.survey import survey


@dataclass(frozen=True)
class ModelLight:
    """How well one model is lit, and why, in words."""

    light: str
    why: str


@dataclass(frozen=True, slots=True)
class Sighting:
    """What one model sees of another. `save` and `cover` are rolls needed, or None."""

    distance: float
    result: str
    save: int | None
    cover: int | None
    why: str


@dataclass(frozen=True)
class Inspection:
    """The light and sight of a whole table."""

    light: str
    models: dict[str, ModelLight]
    sight: dict[tuple[str, str], Sighting]  # from, to; every ordered pair of enemies

    def as_json(self) -> dict[str, Any]:
        """With the sightings as a list, and distances to a hundredth of an inch."""
        sight = [
            {"from": a, "to": b, "distance": round(each.distance, 2), "result": each.result}
            | {"save": each.save, "cover": each.cover, "why": each.why}
            for (a, b), each in self.sight.items()
        ]
        return {"light": self.light, "models": {name: vars(lit) for name, lit in self.models.items()}, "sight": sight}


def inspect_game(game: Game) -> Inspection:
    """How each model on the table is lit, and what it sees of each enemy."""
    seen = survey(game)
    models = game.state.on_table()
    sight = {}
    for looker in models:
        for target in game.state.enemies(looker):
            view = seen.sight(looker, target)
            why = why_seen(game, seen, looker, target)
            if view.cover:
                why += f"; cover: {why_covered(game, seen, looker, target)}"
            result = Result(view.result).word
            sight[looker.id, target.id] = Sighting(view.distance, result, view.save or None, view.cover or None, why)
    lit = {model.id: ModelLight(seen.grade(model).word, why_lit(game, seen, model)) for model in models}
    return Inspection(game.state.light.word, lit, sight)


@dataclass(frozen=True)
class OddsStep:
    """One roll of a shot: to hit, to wound, or a save."""

    rule: str
    need: int
    why: str
    passes: Fraction  # the chance that a die gets past this step


@dataclass(frozen=True)
class ShotOdds:
    """Of one Shoot action. `refused` says why there is no shot, and then every chance is zero."""

    weapon: str | None
    refused: str | None = None
    shots: int = 0
    steps: tuple[OddsStep, ...] = ()
    wound: Fraction = Fraction(0)  # at least one unsaved wound, before armour
    wounds: tuple[Fraction, ...] = (Fraction(1),)  # exactly none, one, two...
    removed: Fraction = Fraction(0)
    felled: Fraction = Fraction(0)  # down but not removed; under `grit`, crippled or dying
    exact: bool = True  # false if those two include what follows a wound, which is found by rolling


def shot_odds(game: Game, shoot: Shoot, in_full: bool = True) -> ShotOdds:
    """A model with no other shot, or told to, fires its blunderbuss straight at the target.

    Unless it is `in_full`, which may take a second, `removed` and `felled` leave out what follows a wound.
    """
    action: ModelAction = shoot
    target = game.models[shoot.target]
    gun = shoot.gun(game)
    refused = shoot.refusal(game)
    attack = None if refused else shoot.attack(game)
    if refused and (spray := _spray_instead(game, shoot)):
        action = spray
        gun = game.items[spray.item]
        refused = spray.refusal(game)
        blows = () if refused else spray.outcomes(game)[0].blows
        attack = next((blow.attack for blow in blows if blow.target is target), None)
        refused = refused or f"The blast would not reach {target.name}."
    name = gun.gear.name if gun else None
    if not attack:
        return ShotOdds(name, refused)
    steps = tuple(
        OddsStep(step.check.rule, step.check.need, step.check.working, gets_through(step)) for step in attack.steps
    )
    harm = game.hooks.toughness(game, target).harm(attack)
    if in_full:
        harm = with_what_follows(game, action, target.id, harm)
    chances = wound_chance(attack), wound_odds(attack), harm.removed, harm.felled
    return ShotOdds(name, None, attack.dice, steps, *chances, harm.is_exact)


def _spray_instead(game: Game, shoot: Shoot) -> ItemAction | None:
    for kind in game.hooks.actions_for(Purpose.SPRAY):
        for spray in kind.options(game, game.models[shoot.model]):
            if isinstance(spray, ItemAction) and shoot.weapon in (None, spray.item):
                return spray.aimed(game.models[shoot.target].at)
    return None
