"""The numbers and readings of `strange-aeons`."""

from skirmish.engine.settings import Setting, length

HALO = length("halo", 2.0, "How far a torch, lantern or campfire makes models bright", ours=False)
DUSK_RANGE = length("dusk_range", 9.0, "Effective range at dusk", ours=False)
MOONLIT_RANGE = length("moonlit_range", 6.0, "Effective range in moonlight", ours=False)
BLACKNESS_RANGE = length("blackness_range", 3.0, "Effective range in utter blackness", ours=False)
DARKNESS_RANGE = length("darkness_range", 3.0, "Effective range in total darkness, for moving and for dim targets")
BATTERY_DIES_ON = Setting("battery_dies_on", 1, "A flashlight dies on this roll or less", ours=False, most=6)
PHOTOGRAPH_DIE = Setting(
    "photograph_die", 3, "A photograph yields this die, less 1, in BP", ours=False, least=1, most=20
)

PHOTOGRAPHS_EACH = Setting("photographs_each", 0, "The most photographs of one enemy; 0 is any number", ours=False)
DIM_EXPOSES = Setting("dim_exposes", False, "Dim light takes the darkness save away, as bright light does")
HALO_EXPOSES = Setting("halo_exposes", "all", "Who loses the darkness save to a halo", choices=("all", "bearer"))
LIT_SHOOTERS = Setting(
    "lit_shooters_ignore_darkness", True, "A carried light lets those beside it shoot freely", ours=False
)
BATTERY_CHECKS = Setting("battery_checks", "own-turn", "When a flashlight rolls", choices=("own-turn", "every-turn"))
