"""The deep dark: being unlit in utter blackness or total darkness."""

from skirmish.engine.game import Game
from skirmish.engine.light import Grade, Level, Lit
from skirmish.engine.state import Model


def is_deep(lit: Lit) -> bool:
    return lit.grade == Grade.DARK and lit.level >= Level.UTTER_BLACKNESS


def no_shooting(game: Game, model: Model, lit: Lit) -> str | None:
    return f"{model.name} cannot shoot from the deep dark." if is_deep(lit) and not model.has("darkvision") else None
