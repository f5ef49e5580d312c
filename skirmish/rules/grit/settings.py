"""The numbers of `grit`."""

from skirmish.engine.settings import Setting, die_face, length

STARTING_GRIT = Setting(
    "starting_grit", 4, "Grit of a model with one Wound; each further Wound adds 1", ours=False, least=1, most=30
)
MOST_GRIT = Setting("most_grit", 9, "The most Grit that a model can have", ours=False, least=1, most=30)
MINUTE = Setting("minute", 2, "Rounds in a minute, for bleeding and dying", least=1)
LEG_ON = die_face("leg_on", 4, "A crippling wound is to a leg on this roll, and otherwise to an arm", least=1)
DYING_DIE = Setting(
    "dying_die", 6, "Sides of the die for minutes that a mortally wounded model lives", least=1, most=20
)
CRAWL = length("crawl", 1.0, "The Move of a mortally wounded model", most=100)
