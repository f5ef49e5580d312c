"""Exceptions to the rules of conditions, journeys, camp and town. An ability gives one by its name."""

from skirmish.rules.torchbearer.conditions import ORDER

CANNOT_BE_TREATED = "cannot be treated"
CONTAGIOUS = "sickens a healer who fails"
DRINKS_DEEP = "drinks up to its level"
DEFIES_DEATH = "may revive a friend"
CARRIES_FREELY = "carries prizes freely"
KEEPS_GEAR = "keeps its armour on a journey"
RAISES_THE_ALARM = "raises an alarm"
LEADS_BY_LEVEL = "uses its level for disposition"
HOUSES = "brothel", "tavern", "inn"
IMMUNITIES = tuple(f"immune to {condition}" for condition in ORDER)
KNACKS = (
    *(CANNOT_BE_TREATED, CONTAGIOUS, DRINKS_DEEP, DEFIES_DEATH, CARRIES_FREELY, KEEPS_GEAR, RAISES_THE_ALARM),
    *(LEADS_BY_LEVEL, *IMMUNITIES, *(f"cannot recover from {condition}" for condition in ORDER)),
    *(f"{terms} {house}" for terms in ("barred from", "pays nothing at", "pays half at") for house in HOUSES),
)
