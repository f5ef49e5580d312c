"""The numbers of the core game."""

from skirmish.engine.settings import Measure, Setting, bonus, die_face, length

CLOSE = length("close", 6.0, "Close range")
MEDIUM = length("medium", 12.0, "Medium range")
LONG = length("long", 18.0, "Long range")
REACH = length("reach", 1.0, "How near a door, an item or a flame must be to use it")

DAYLIGHT_ON = die_face("daylight_on", 4, "The least light roll that gives daylight", ours=False, least=1)
DUSK_ON = die_face("dusk_on", 3, "The least light roll that gives dusk", ours=False, least=1)
MOONLIT_ON = die_face("moonlit_on", 2, "The least light roll that gives moonlight", ours=False, least=1)
NEAR_SAVE = die_face("near_save", 6, "Darkness or fog save within the effective range", ours=False)
MIDDLE_SAVE = die_face("middle_save", 4, "Darkness or fog save within twice that", ours=False)
FAR_SAVE = die_face("far_save", 2, "Darkness or fog save within three times that", ours=False)

ROUND_LIMIT = Setting("round_limit", 20, "Rounds before the game is judged", least=1)
MAY_END_FROM = Setting("may_end_from", 0, "From this round on, a roll as each ends may end the game; 0 for never")
ENDS_ON = die_face("ends_on", 4, "The roll that ends a game of random length")
ACTIVATION = Setting(
    "activation",
    "nominate",
    "Who acts in a turn: one nominated model, the whole side, or one model of each side by turns",
    choices=("nominate", "whole-side", "alternating"),
)
DEPLOYS_FIRST = Setting(
    "deploys_first",
    "roll",
    "Of the sides that deploy, which does so first; the rest follow in the order listed",
    choices=("roll", "first-listed", "last-listed"),
)
ROUT = Setting(
    "rout",
    0,
    "A side that has lost this percentage of its models tests to rout; 0 for never",
    most=100,
    measure=Measure.PERCENT,
)
ACTIONS = Setting("actions", 2, "Actions for each nominated model", least=1, most=10)
COMMAND = Setting("command_adds", 2, "Friends within Close that a model with command adds")
LIEUTENANT = Setting("lieutenant_adds", 1, "Friends within Close that a lieutenant adds")
ADVANCE = Setting("advance_adds", 5, "Friends within Close that can join an Advance")

ROUGH_COST = Setting("rough_cost", 2.0, "Move spent on an inch of rough ground, foliage or water", least=1)
LOW_WALL_COST = length("low_wall_cost", 1.0, "Move spent on crossing a low wall")

AIM_BONUS = bonus("aim_bonus", 1, "Bonus to hit after an Aim")
HARD_COVER = die_face("hard_cover", 4, "Cover save when under half the base, or half the model's height, shows")
SCREEN_COVER = die_face("screen_cover", 5, "Cover save from foliage, a low wall or a window")
SLIGHT_COVER = die_face("slight_cover", 6, "Cover save when any of the model is out of sight")
SCREEN_GAP = length("screen_gap", 1.0, "A screen this near the shooter's base gives no cover")

MODEL_HEIGHT = length("model_height", 1.25, "How tall a model is, unless its base is wider than that")
LIGHT_HEIGHT = length("light_height", 0.25, "How far above its ground a loose light is")
SCREEN_HEIGHT = length("screen_height", 1.0, "How tall a low wall or foliage is, to a line between two levels")
WOOD_DEPTH = length("wood_depth", 2.0, "The most of a wood that a line can pass through")
LADDER_COST = Setting("ladder_cost", 1.0, "Move spent on an inch of ladder", most=10)
CLIMB_COST = Setting("climb_cost", 2.0, "Move spent on an inch of climbing with no ladder", most=10)
SAFE_FALL = length("safe_fall", 2.0, "The longest fall that does no harm")
FALL_STEP = Setting(
    "fall_step", 2.0, "Each further drop of this much adds 1 to a fall's damage", least=0.1, measure=Measure.LENGTH
)
FALL_SNUFFS_ON = Setting("fall_snuffs_on", 2, "A longer fall puts a torch out on this roll or less", most=6)

UNARMED_DAMAGE = Setting("unarmed_damage", 0, "Damage in a fight with no weapon in hand", most=12)
STAGGER_BONUS = bonus("stagger_bonus", 1, "Bonus in a fight against a Staggered model")
FACE_UP_PENALTY = Setting("face_up_penalty", 1, "Penalty in a fight when face-up", most=6)
FACE_DOWN_ON = die_face("face_down_on", 3, "The least injury roll that leaves a model face-down", least=1)
REMOVED_ON = die_face("removed_on", 5, "The least injury roll that removes a model", least=1)
STUPOR_ON = die_face("stupor_on", 2, "The least horror roll that gives stupor, not catatonia", least=1)
REVULSION_ON = die_face("revulsion_on", 4, "The least horror roll that gives revulsion", least=1)
FRENZY_ON = die_face("frenzy_on", 6, "The least horror roll that gives frenzy", least=1)

CATCH_FIRE_ON = die_face("catch_fire_on", 5, "A model hit by fire catches on this")
FIRE_DAMAGE = Setting("fire_damage", 1, "Damage to a burning model at the start of its side's turn", most=12)
PUT_OUT_ON = die_face("put_out_on", 4, "A burning model puts itself out on this")

HOLD_RANGE = length("hold_range", 3.0, "How near an objective a model must be to hold or contest it")
FORCE_ON = die_face("force_on", 5, "The roll that forces a locked door")
ARRIVES_ON = die_face("arrives_on", 4, "From round 2, a model that arrives at random comes on with this roll")
