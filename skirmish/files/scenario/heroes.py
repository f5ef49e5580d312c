"""From a hero's entry to its profile."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from skirmish.engine.armoury import Gear, Profile
from skirmish.files.scenario.armoury_schema import HeroEntry
from skirmish.files.typed.document import Keyed
from skirmish.rules.torchbearer.heroes import CALLINGS, Hero
from skirmish.rules.torchbearer.module import TORCHBEARER

FROM_THE_AGENT = "move", "dexterity", "constitution", "wounds", "resolve"


def wants_heroes(document: Keyed) -> bool:
    """Whether the file has a hero, names their rules, or travels by journeys."""
    profiles = document.get("profiles")
    if isinstance(profiles, Keyed) and any(isinstance(each, Keyed) and "hero" in each for each in profiles.values()):
        return True
    return TORCHBEARER.name in str(document.get("rules")).lower() or "journey" in str(document.get("travel")).lower()


def hero_profile(
    typed: Profile, entry: HeroEntry, agent: Profile, gear_called: Callable[[str], Gear]
) -> tuple[Profile, list[str]]:
    """And whatever makes the hero unlawful."""
    calling = CALLINGS[entry.hero]
    level = entry.level or 1
    given = entry.model_fields_set
    chosen = Hero.grown(calling, level).chosen if entry.benefits is None else entry.benefits
    hero = Hero(calling, level, chosen, entry.ratings, entry.quirks)
    kit = typed.gear if "gear" in given else hero.kit(gear_called)
    gifts = [name for name in hero.gifts if name not in kit]
    usual: dict[str, Any] = {key: getattr(agent, key) for key in FROM_THE_AGENT}
    usual["attacks"] = hero.attacks
    usual["icon"] = calling.icon
    usual["bp"] = agent.bp + hero.attacks - 1 + level // 4
    facts: dict[str, Any] = {
        "hero": calling.name,
        "level": level,
        "benefits": ", ".join(chosen),
        "quirks": ", ".join(hero.quirks),
        "ratings": ", ".join(f"{name} {rating}" for name, rating in hero.ratings.items()),
    }
    profile = replace(
        typed,
        **{key: value for key, value in usual.items() if key not in given},
        traits=typed.traits | set(calling.traits),
        gear=(*gifts, *kit) if entry.kit else (),
        abilities=tuple(dict.fromkeys([*hero.abilities, *typed.abilities])),
        facts=tuple(sorted((dict(typed.facts) | facts).items())),
    )
    return profile, list(hero.faults())
