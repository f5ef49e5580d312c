"""`darkest-outcome`, for the printed page."""

from collections.abc import Iterator

from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.rules.core.nightfall import levels_in_play
from skirmish.rules.darkest_outcome import settings
from skirmish.rules.module import Measure

NO_SHOOTING = {"true": "", "low-light": "no Shoot from total darkness, ", "false": "no Shoot, "}


def reference(game: Game, measure: Measure) -> Iterator[str]:
    """With this scenario's own numbers, and only what its gear calls for."""
    traits = {trait for item in game.items.values() for trait in item.gear.traits}
    yield (
        f"Flames need one of a model's {game[settings.HANDS]} hands. Lighting or dousing is an action. Throw one "
        f"{measure(game[settings.THROW_RANGE])}; on a failed Dexterity test it scatters d{game[settings.SCATTER_DIE]} "
        f"inches. In a pit, foliage or moss a torch goes out on {game[settings.SNUFFED_ON]} or less; in water, "
        f"always. A lantern thrown lit burns a {measure(game[settings.FIRE_PATCH])} patch for "
        f"d{game[settings.PATCH_DIE]} + {game[settings.PATCH_EXTRA]} rounds."
    )
    penalty = f" at -{game[settings.BLIND_PENALTY]}" if game[settings.BLIND_PENALTY] else ""
    yield (
        f"The deep dark (unlit in utter blackness or total darkness): +{game[settings.DARK_SNEAK]} to Sneak, "
        f"+{game[settings.DARK_WEIRD]} to Weird. Without darkvision: -{game[settings.DARK_NERVES]} to Resolve and "
        f"Rally, test Resolve when injured, {NO_SHOOTING[game[settings.SHOOT_FROM_DARKNESS]]}no Defend or search, "
        f"and fight an unlit foe with one die{penalty} and no priority."
    )
    if game[settings.SNAP_SHOT] and any(level >= Level.UTTER_BLACKNESS for level in levels_in_play(game)):
        yield (
            "Snap shot: in utter blackness or total darkness, a lit model that is charged first Shoots once, free, "
            "as the charger comes within Close. Once a turn. A charger that goes down stops there."
        )
    yield (
        f"Defend: a {game[settings.DEFEND_SAVE]}+ save in fights. Sneak: {game[settings.SNEAK_SHARE]:.0%} of a Move "
        "and a Dexterity test, to be hidden beyond Close."
    )
    if "talisman" in traits:
        yield f"Weird: on {game[settings.WEIRD_ON]}+, an enemy within Medium and friends within Close test Resolve."
    if "cone" in traits:
        yield f"Blunderbuss: everyone in a {game[settings.CONE_ANGLE]:g} degree cone, hidden or not."
