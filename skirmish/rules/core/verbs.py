"""The buttons of the core game. A module's action may join one, or bring its own."""

from skirmish.engine.verbs import Verb

MOVE = Verb("Move", "M", "boot-prints", "Click where to go. Shift-click to go by way of a point.", place=10)
CLIMB = Verb("Climb", "", "ladder", "Spend both actions to get up or down what one Move cannot.", place=14)
CHARGE = Verb("Charge", "C", "sprint", "Move into contact, then fight with priority.", place=20)
SHOOT = Verb("Shoot", "S", "crosshair", "Point at an enemy to see the odds.", place=30)
AIM = Verb("Aim", "A", "eye-target", "A bonus to hit with the next shot this turn.", place=32)
FIGHT = Verb("Fight", "F", "crossed-swords", "Fight an enemy in contact.", "No enemy is in contact.", place=40)
LIGHT = Verb(
    "Light", "L", "torch", "Light, douse or switch a light.", "No light is to hand.", place=70, opens_a_list=True
)
USE = Verb(
    "Use",
    "U",
    "wooden-door",
    "Use a door or an objective, or escape by your edge.",
    "No door or objective is in reach.",
    place=110,
    opens_a_list=True,
)
RECOVER = Verb(
    "Recover",
    "R",
    "health-normal",
    "Get up, rally, beat out flames, ready a weapon or bandage.",
    place=120,
    opens_a_list=True,
)
ADVANCE = Verb(
    "Advance",
    "V",
    "rally-the-troops",
    "This model and friends within Close each take one Move, as the whole turn.",
    place=130,
)
COMMAND = Verb(
    "Command", "N", "whistle", "Nominate this leader now, so that a friend within Close can act first.", place=140
)
