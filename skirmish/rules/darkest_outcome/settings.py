"""The numbers and readings of `darkest-outcome`."""

from skirmish.engine.settings import Measure, Setting, bonus, die_face, length

TORCH_PLACES = Setting("torch_places", 4, "Models of each side that a torch lights", ours=False)
LANTERN_PLACES = Setting("lantern_places", 6, "Models of each side that a lantern or campfire lights", ours=False)
HANDS = Setting("hands", 2, "Hands that a model has", least=1, most=8)
FLINT_NOMINATIONS = Setting("flint_nominations", 2, "Whole nominations to strike a light", least=1)

THROW_RANGE = length("throw_range", 8.0, "How far a light can be thrown")
THROW_HEIGHT = length("throw_height", 3.0, "How far above the thrower's ground a thrown light can clear")
SCATTER_DIE = Setting("scatter_die", 6, "Sides of the die for inches of scatter", least=1, most=20)
SNUFFED_ON = Setting(
    "snuffed_on", 2, "A torch in a pit, foliage or moss goes out on this roll or less", ours=False, most=6
)
FIRE_PATCH = length("fire_patch", 2.0, "Width of the patch where a lit lantern breaks")
PATCH_DIE = Setting("patch_die", 3, "Sides of the die for rounds that the patch burns", least=1, most=20)
PATCH_EXTRA = Setting("patch_extra", 1, "Rounds added to that die")

DARK_NERVES = Setting("dark_nerves", 1, "Penalty to Resolve and to Rally in the deep dark", ours=False, most=6)
DARK_SNEAK = bonus("dark_sneak", 1, "Bonus to Sneak in the deep dark", ours=False)
DARK_WEIRD = bonus("dark_weird", 1, "Bonus to Weird rolls in the deep dark", ours=False)
BLIND_PENALTY = Setting("blind_penalty", 0, "Penalty for fighting blind", ours=False, most=6)
DEFEND_SAVE = die_face("defend_save", 5, "Save in fights for a model that Defends")
SNEAK_SHARE = Setting("sneak_share", 0.5, "The share of its Move that a model can Sneak", most=1)
WEIRD_ON = die_face("weird_on", 4, "A Weird roll works on this")
CONE_ANGLE = Setting(
    "cone_angle", 40.0, "Width of a blunderbuss's cone, in degrees", least=1, most=180, measure=Measure.ANGLE
)

HALO_NEEDS_PLACE = Setting(
    "halo_needs_place", True, "In total darkness, a halo lights only those who have a place", ours=False
)
SHOOT_FROM_DARKNESS = Setting(
    "shoot_from_darkness",
    "low-light",
    "Whether an unlit model may shoot: 'low-light' bars total darkness, and 'false' utter blackness too",
    ours=False,
    choices=("low-light", "true", "false"),
)
SNAP_SHOT = Setting("snap_shot", True, "In the deepest dark, a lit model may shoot at a charger first", ours=False)
