"""Remakes benefits.md from the heroes' data: `uv run python -m docs.benefits`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from skirmish.engine.armoury import Armoury
from skirmish.engine.wording import joined
from skirmish.expedition.journey.trials import alone
from skirmish.rules.torchbearer.conditions import ORDER
from skirmish.rules.torchbearer.heroes import BENEFITS, CALLINGS, CURES, Calling, Hero

PAGE = Path(__file__).with_suffix(".md")


def table(heading: str, rows: Iterable[Iterable[object]]) -> str:
    lines = [heading.split(", "), ["---"] * len(heading.split(", ")), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def about(calling: Calling, armoury: Armoury) -> Iterator[str]:
    hero = Hero(calling)
    kit = [armoury.gear[name].words for name in calling.kit] + [f"a {name}" for name in calling.companions]
    yield f"## {calling.title}"
    yield f"{calling.about} {', '.join(f'{name} {rating}' for name, rating in hero.ratings.items())}."
    facts = [f"Kit: {joined(kit) or 'none'}.", hero.restrictions, *(armoury.abilities[n].meaning for n in calling.has)]
    if calling.not_above:
        facts.append("Its {} may not be above its {}.".format(*calling.not_above))
    if calling.trial:
        facts.append(f"A failed test of Nature at a new level is a roll on {armoury.abilities[calling.trial].title}.")
    yield " ".join(facts)
    rows = []
    for each in {each.name: each for row in calling.benefits.values() for each in row}.values():
        levels = ", ".join(str(level) for level, row in calling.benefits.items() if each in row)
        does = f"*Not offered. {each.why_not_offered}.*" if each.why_not_offered else each.words(armoury)
        rows.append((levels, each.title, does))
    yield table("Level, Benefit, What it does", rows)


def page() -> str:
    armoury = alone("Anyone", Hero(CALLINGS["jester"])).scenario.armoury
    abilities, offered = armoury.abilities, sum(not each.why_not_offered for each in BENEFITS.values())
    named = (abilities[name.replace(" ", "-")] for name in CURES)
    armed = (
        each for each in armoury.gear.values() if each.abilities or each.name in ("sturdy-pick", "throwing-dagger")
    )
    parts = [
        "# Classes and benefits",
        f"Made from the game's own data by `uv run python -m docs.benefits`. Of {len(BENEFITS)} benefits, "
        f"{offered} work, and the rest are not offered. [Heroes](heroes.md) explains the terms.",
        *(part for calling in CALLINGS.values() for part in about(calling, armoury)),
        "## Conditions",
        table("Condition, What it does", ((name.capitalize(), abilities[name].meaning) for name in ORDER)),
        "## Gear with rules of its own",
        table(
            "Item, Figures, Also",
            ((e.words.capitalize(), e.figures, " ".join(abilities[n].meaning for n in e.abilities)) for e in armed),
        ),
        "## Tables",
        table("Table, Results", ((each.title, each.meaning) for each in abilities.values() if each.when == "rolled")),
        "## Quirks, afflictions and mutations",
        table("Name, What it does, Cure in gp", ((each.title, each.meaning, CURES[each.words]) for each in named)),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
