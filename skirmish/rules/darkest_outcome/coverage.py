"""What the lab counts of `darkest-outcome`."""

from skirmish.engine.events import Fought, Rolled, Shot, TurnBegan
from skirmish.engine.game import Game
from skirmish.engine.state import Stance
from skirmish.rules.coverage import NOTHING, Row, shooting, testing
from skirmish.rules.darkest_outcome import deep_dark
from skirmish.rules.darkest_outcome.snap_shot import SNAP_SHOT, ChargeStopped
from skirmish.rules.darkest_outcome.sneak import SNEAK
from skirmish.rules.light.sight import Reason
from skirmish.rules.light.survey import survey


def _without_a_place(game: Game, turn: TurnBegan) -> tuple[int, int]:
    if not turn.round:
        return NOTHING
    lights = map(survey(game).lit, game.state.on_table(turn.side))
    return sum(lit.full_source >= 0 and not lit.grade for lit in lights), 0


def _snap_shots(game: Game, event: Shot | ChargeStopped) -> tuple[int, int]:
    return (int(event.is_snap), 0) if isinstance(event, Shot) else (0, 1)


def _deep_dark_tests(game: Game, roll: Rolled) -> tuple[int, int]:
    if not roll.check or not roll.need:
        return NOTHING
    others = tuple(each for each in roll.check.modifiers if each.source != deep_dark.SOURCE)
    if others == roll.check.modifiers:
        return NOTHING
    need_without = roll.check._replace(modifiers=others).need
    return 1, int((roll.faces[0] >= roll.need) != (roll.faces[0] >= need_without))


def _blind_fights(game: Game, fight: Fought) -> tuple[int, int]:
    one = game.models[fight.model]
    other = game.models[fight.target]
    if Stance.FACE_DOWN in (one.stance, other.stance):  # no die is rolled
        return NOTHING
    return int(deep_dark.fights_blind(game, one, other) or deep_dark.fights_blind(game, other, one)), 0


COVERAGE = (
    shooting("Lit and Close", "shots that ignored darkness at Close range", Reason.LIT_AND_CLOSE),
    Row("No place", "turns that a model began dark beside a full light", None, (TurnBegan,), _without_a_place),
    Row(SNAP_SHOT, "shots at a charger", "charges stopped", (Shot, ChargeStopped), _snap_shots),
    testing("Throw", "throws", "that scattered", matters_on_a_pass=False),
    testing("Snuffed", "torches that landed badly", "that went out", matters_on_a_pass=False),
    testing(SNEAK, "tests", "that hid a model", matters_on_a_pass=True),
    Row("Deep dark", "tests that it modified", "results reversed", (Rolled,), _deep_dark_tests),
    Row("Fighting blind", "fights", None, (Fought,), _blind_fights),
)
