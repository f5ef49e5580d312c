"""The core game, for the printed page."""

from collections.abc import Iterator

from skirmish.engine.game import Game
from skirmish.engine.scenario import Arrival
from skirmish.engine.terrain import Terrain
from skirmish.engine.wording import counted
from skirmish.rules.core import settings as core
from skirmish.rules.core.beams import MOST_TURNINGS, Shine
from skirmish.rules.core.nomination import ALTERNATING, WHOLE_SIDE
from skirmish.rules.core.wounding import lose_a_wound
from skirmish.rules.module import Measure


def reference(game: Game, measure: Measure) -> list[str]:
    """With this scenario's own numbers."""
    injury = ""
    if game.hooks.wound is lose_a_wound:
        injury = (
            f"Injury, at the last Wound and each after: {game[core.REMOVED_ON]}+ removed, "
            f"{game[core.FACE_DOWN_ON]}+ face-down, else face-up. "
        )
    return [
        f"{_who_acts(game)} A natural 1 always fails and a natural 6 always passes.",
        f"Move: rough ground, foliage and water cost {game[core.ROUGH_COST]:g} times as much, and a low wall "
        f"{measure(game[core.LOW_WALL_COST])}. Doors and things are used from {measure(game[core.REACH])}; "
        f"an objective is held from {measure(game[core.HOLD_RANGE])}.",
        f"Shoot: hit on Dexterity (+{game[core.AIM_BONUS]} after an Aim). Wound if d6 + damage reaches Constitution. "
        f"Then cover saves, then darkness. Cover is {game[core.HARD_COVER]}+ if under half the base shows; "
        f"{game[core.SCREEN_COVER]}+ in foliage, or past foliage, a low wall or a window more than "
        f"{measure(game[core.SCREEN_GAP])} from the shooter; {game[core.SLIGHT_COVER]}+ if any of the base is hidden.",
        "Fight: each rolls Attacks dice and keeps the best; a charger wins a tie. The higher rolls to wound. An unhurt "
        f"loser is Staggered: +{game[core.STAGGER_BONUS]} against it next time. Face-up, roll one die at "
        f"-{game[core.FACE_UP_PENALTY]}; face-down, be removed. Leaving takes a Dexterity test.",
        injury + "Getting up takes an action for each step.",
        "Resolve: test on a charge by or against something hideous, or on seeing a friend removed within Close. "
        f"On a failure: {game[core.FRENZY_ON]}+ frenzy, {game[core.REVULSION_ON]}+ flee, {game[core.STUPOR_ON]}+ "
        "stupor, else face-down. It lasts until a Rally, which is a Resolve test.",
        f"Fire: a model hit catches on {game[core.CATCH_FIRE_ON]}+, takes a damage {game[core.FIRE_DAMAGE]} hit each "
        f"turn, and puts itself out with an action on {game[core.PUT_OUT_ON]}+.",
        *_if_in_play(game, measure),
    ]


def _who_acts(game: Game) -> str:
    actions = game[core.ACTIONS]
    if game[core.ACTIVATION] == WHOLE_SIDE:
        return f"In a side's turn every one of its models has {actions} actions, in any order."
    if game[core.ACTIVATION] == ALTERNATING:
        return (
            f"The players take turns to choose one model that has not acted in this round, for {actions} actions, "
            "until all have acted. A player who chooses none has passed for the rest of the round."
        )
    return (
        f"Nominate one model, for {actions} actions. Command adds {game[core.COMMAND]} friends within "
        f"Close, a lieutenant {game[core.LIEUTENANT]}. Or Advance: a model and {game[core.ADVANCE]} friends within "
        "Close each take one Move."
    )


def _if_in_play(game: Game, measure: Measure) -> Iterator[str]:
    """Nothing is said of secret doors, since that would tell the players to look for one."""
    scenario = game.scenario
    yield from _heights(game, measure)
    if game[core.ROUT]:
        yield (
            f"Rout: once {game[core.ROUT]}% of a side's models have been removed, it tests its best Resolve as each "
            "of its turns starts. On a failure all its models flee, and it has lost."
        )
    if any(piece.locked and not piece.secret for piece in scenario.terrain):
        yield (
            "A locked door opens to the bearer of its key. Forcing it takes an action and a roll of "
            f"{game[core.FORCE_ON]}+, unless the door has its own number, and is noisy whether or not it works."
        )
    if any(objective.work or objective.needs_light for objective in scenario.objectives):
        yield (
            f"Searching an objective, or working at one, takes an action within {measure(game[core.REACH])} and "
            "outside a fight. If it needs light, the model must be lit, hold any light, or have darkvision."
        )
    if Shine in game.hooks.actions:
        yield f"A beam in hand can be pointed {counted(MOST_TURNINGS, 'time')} in a turn, which takes no action."
    if any(recruit.arrives == Arrival.RANDOM for recruit in scenario.recruits.values()):
        yield f"From round 2, a model that arrives at random comes on with {game[core.ARRIVES_ON]}+ as its turn starts."


def _heights(game: Game, measure: Measure) -> Iterator[str]:
    field = game.battlefield
    if not field.heights.are_absent:
        woods = f" Over {measure(game[core.WOOD_DEPTH])} of a wood breaks a line." if field.pieces(Terrain.WOOD) else ""
        yield (
            f"Height: look from the top of a model, which is {measure(game[core.MODEL_HEIGHT])} tall. There is a line "
            f"if any of the target's top shows. Cover is {game[core.HARD_COVER]}+ if under half its height shows, and "
            f"{game[core.SLIGHT_COVER]}+ if its feet are hidden.{woods}"
        )
    if field.heights.ledges:
        yield (
            f"Roofs: a ladder costs {game[core.LADDER_COST]:g} times its height in Move. A wall costs "
            f"{game[core.CLIMB_COST]:g} times, with a Dexterity test or a fall. A climb may take both actions. A fall "
            f"of over {measure(game[core.SAFE_FALL])} is a hit, of damage 1 for each further "
            f"{measure(game[core.FALL_STEP])} or part of that."
        )
