"""Attaches `strange-aeons` to the hooks."""

import math

from skirmish.engine.hooks import Hooks
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.engine.settings import settings_in
from skirmish.rules.module import Module
from skirmish.rules.strange_aeons import camera, darkroom, flashlight, settings, stumbling
from skirmish.rules.strange_aeons.coverage import COVERAGE
from skirmish.rules.strange_aeons.reference import reference


def install(hooks: Hooks, scenario: Scenario) -> None:
    """Bring in halos and effective ranges, stumbling, batteries and any camera."""
    ranges = settings.DUSK_RANGE, settings.MOONLIT_RANGE, settings.BLACKNESS_RANGE, settings.DARKNESS_RANGE
    hooks.optics = hooks.optics._replace(
        counts_as=tuple(int(min(level, Level.UTTER_BLACKNESS)) for level in Level),
        effective_ranges=(math.inf, *(float(scenario[each]) for each in ranges)),
        halo=float(scenario[settings.HALO]),
        halo_exposes_all=scenario[settings.HALO_EXPOSES] == "all",
        dim_exposes=scenario[settings.DIM_EXPOSES],
        bearers_see_all=scenario[settings.LIT_SHOOTERS],
    )
    hooks.felling_tests.add(stumbling.STUMBLE)
    hooks.turn_starts.insert(0, flashlight.check_batteries)
    if camera.has_a_camera(scenario):
        hooks.before_action.append(camera.lower_camera)
        hooks.settles.append(camera.spoil_stolen)
        hooks.game_ends.append(darkroom.develop)
        hooks.asks_players = True
    hooks.move_risks.append(stumbling.risk)
    hooks.moved.append(stumbling.stumble)


STRANGE_AEONS = Module(
    "strange-aeons",
    title="In the dark",
    actions=(flashlight.Switch, camera.ReadyCamera, camera.Photograph, camera.Smash, camera.Steal),
    settings=settings_in(vars(settings)),
    install=install,
    coverage=COVERAGE,
    reference=reference,
)
