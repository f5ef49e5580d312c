"""Bands of models, as the values of a file."""

from random import Random

from skirmish.engine.armoury import Armoury
from skirmish.files.invented.layout import Values

FIRST_NAMES = "ada", "birch", "cole", "dunn", "esme", "finch", "gray", "hale"
SECOND_NAMES = "mordant", "pike", "quill", "orm", "sloe", "tansy", "vetch", "wick"
ONE_HANDED = "revolver", "revolver", "revolver", "derringer", "sabre", "club"
TWO_HANDED = "rifle", "rifle", "shotgun", "tommy-gun", "crossbow", "blunderbuss"
LIGHTS = "torch", "torch", "lantern", "lantern", "bullseye-lantern"
MONSTERS = "ghoul", "ghoul", "revenant", "hound"
BIG_BASE = 40  # millimetres
MOST_MODELS = 7


def cost(armoury: Armoury, model: Values) -> int:
    """In Build Points."""
    return armoury.profiles[model["profile"]].bp + sum(armoury.gear[name].bp for name in model.get("gear", ()))


def band(random: Random, armoury: Armoury, budget: int, is_human: bool, has_leader: bool, lights: int) -> list[Values]:
    """Models that cost the budget, or a point or two less. The first so many of those with hands carry a light."""
    while True:
        models: list[Values] = []
        while len(models) < MOST_MODELS and sum(cost(armoury, each) for each in models) < budget - 1:
            carried = sum(not set(LIGHTS).isdisjoint(each.get("gear", ())) for each in models)
            models.append(_model(random, is_human, has_leader and not models, carried < lights))
        if len(models) >= 3 and budget - 1 <= sum(cost(armoury, each) for each in models) <= budget:
            return models


def _model(random: Random, is_human: bool, leads: bool, has_a_light: bool) -> Values:
    if leads:
        profile = "investigator" if is_human else "hierophant"
    elif is_human:
        profile = random.choice(["agent", "agent", "veteran", "constable"])
    elif has_a_light or random.random() < 0.6:
        profile = "cultist"
    elif random.random() < 0.1:
        return {"profile": "horror", "base": BIG_BASE}
    else:
        monster = random.choice(MONSTERS)
        return {"profile": monster, "base": 32} if monster == "revenant" else {"profile": monster}
    if has_a_light:
        return {"profile": profile, "gear": [random.choice(ONE_HANDED), random.choice(LIGHTS)]}
    return {"profile": profile, "gear": [random.choice([*ONE_HANDED, *TWO_HANDED])]}


def named(models: list[Values], side: int) -> list[Values]:
    """Copies, each with an id."""
    names = SECOND_NAMES if side else FIRST_NAMES
    return [{"id": name, **model} for name, model in zip(names, models, strict=False)]
