"""The numbers and readings of `strange-aeons`."""

from skirmish.engine.settings import Setting

HALO = Setting("halo", 2.0, "How far a torch, lantern or campfire makes models bright, in inches", ours=False)
DUSK_RANGE = Setting("dusk_range", 9.0, "Effective range at dusk, in inches", ours=False)
MOONLIT_RANGE = Setting("moonlit_range", 6.0, "Effective range in moonlight, in inches", ours=False)
BLACKNESS_RANGE = Setting("blackness_range", 3.0, "Effective range in utter blackness, in inches", ours=False)
DARKNESS_RANGE = Setting("darkness_range", 3.0, "Effective range for moving in total darkness, in inches")
BATTERY_DIES_ON = Setting("battery_dies_on", 1, "A flashlight dies on this roll or less", ours=False, most=6)
PHOTOGRAPH_DIE = Setting(
    "photograph_die", 3, "A photograph yields this die, less 1, in BP", ours=False, least=1, most=20
)

HALO_EXPOSES = Setting(
    "halo_exposes", "all", "Who loses the darkness save to a halo", ours=False, choices=("all", "bearer")
)
LIT_SHOOTERS = Setting(
    "lit_shooters_ignore_darkness", True, "A carried light lets those beside it shoot freely", ours=False
)
BATTERY_CHECKS = Setting(
    "battery_checks", "own-turn", "When a flashlight rolls", ours=False, choices=("own-turn", "every-turn")
)
