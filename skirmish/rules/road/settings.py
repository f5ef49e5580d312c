"""The numbers of expeditions."""

from skirmish.engine.settings import Measure, Setting, die_face

STRESS_STEP = Setting("stress_step", 3, "Stress that gives -1 to Resolve", least=1)
BREAKING_POINT = Setting("breaking_point", 6, "Stress at which a pawn breaks and flees", ours=False, least=1)
COMFORTABLE = Setting("comfortable_supply", 3, "Supply that a pawn carries without being Burdened", ours=False, least=1)
CHECKS = Setting("encounter_checks", 3, "Encounter checks in each day of a long mission", ours=False, most=12)
EMPTY_HANDS_ON = Setting(
    "empty_hands_on", 1, "An ambushed pawn is empty-handed on this roll or less", ours=False, most=6
)
WARNING = Setting("alarm_rounds", 3, "Rounds of warning that alarms give", ours=False, most=10)
SURVIVES_ON = die_face("survives_on", 3, "A removed pawn survives on this, if the field is held; on 2 more if not")
CART_SEATS = Setting("cart_seats", 4, "Pawns that a horse and cart can carry", least=1)
TURNS_A_DAY = Setting("turns_a_day", 3, "Adventuring turns in a day of a hexcrawl", ours=False, least=1, most=12)
LOAD_A_POINT = Setting("load_a_point", 2, "Load that can be carried for each point of Strength", ours=False, least=1)
MULE_LOAD = Setting("mule_load", 40, "Load that a mule carries on a hexcrawl")
EXPOSURE_SAVE = Setting(
    "exposure_save",
    12,
    "What a d20 must make in the cold or the wet, with no roof or fire",
    most=30,
    measure=Measure.ROLL,
)

# By the way of travel that alone uses them.
ONLY_FOR = {
    "long-mission": (STRESS_STEP, BREAKING_POINT, COMFORTABLE, CHECKS, EMPTY_HANDS_ON, WARNING, CART_SEATS),
    "hexcrawl": (TURNS_A_DAY, LOAD_A_POINT, MULE_LOAD, EXPOSURE_SAVE),
}
