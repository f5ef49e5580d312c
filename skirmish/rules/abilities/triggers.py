"""When an ability works."""

ALWAYS, SHOOTING, SHOT_AT, FIGHTING = LASTING = "always", "shooting", "shot at", "fighting"
USED, AT_WILL, RESTING, AT_EASE = CHOSEN = "used", "at will", "resting", "at ease"
CHARGING, WOUNDED, WOUNDING, KILLING, BEATEN, STRUCK_DOWN, MISSING, AFFLICTED = WITH_A_TARGET = (
    *("charging", "wounded", "wounding", "killing", "losing a fight", "struck down", "missing"),
    "one of us is afflicted",
)
TURN_BEGINS = "my turn begins"
FRIEND_FALLS = "a friend falls"
STARTING = "starting out"
TAKEN = "taken"
ROLLED = "rolled"
MOMENTS = (*CHOSEN, TURN_BEGINS, FRIEND_FALLS, STARTING, *WITH_A_TARGET, TAKEN, ROLLED)
OFF_THE_TABLE = RESTING, AT_EASE, TAKEN, ROLLED
SHORT_FOR = {"on a miss": (MISSING,), "attacking": (SHOOTING, FIGHTING), "attacked": (SHOT_AT, FIGHTING)}
