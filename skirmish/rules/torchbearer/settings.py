"""The numbers of `torchbearer`."""

from skirmish.engine.settings import Setting, die_face

SUCCESS_ON = die_face("success_on", 4, "A die in a hero's pool is a success on this", ours=False)
CAMP_CHECKS = Setting("camp_checks", 2, "Checks that each hero has to spend in camp, on a journey", most=10)
TOWN_CHECKS = Setting("town_checks", 4, "Checks that each hero has to spend in town, on a journey", most=10)
LONGEST_CONFLICT = Setting("journey_rounds", 8, "Rounds after which the season wins a journey", least=1, most=50)
