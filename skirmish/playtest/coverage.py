"""Counts how often each darkness rule fires in a game, and how often it changes a result."""

from collections import Counter

from skirmish.engine.armoury import Ability
from skirmish.engine.dice import edge_of
from skirmish.engine.events import Counted, Event, Marked, Moved, Rolled, Shot, StanceChanged, TurnBegan
from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.scenario import Scenario
from skirmish.files.words import word
from skirmish.rules.abilities.book import abilities_of, on_show
from skirmish.rules.abilities.meaning import meanings_of
from skirmish.rules.core.fighting import FIGHT
from skirmish.rules.darkest_outcome import deep_dark
from skirmish.rules.darkest_outcome.snap_shot import SNAP_SHOT
from skirmish.rules.light.sight import Reason
from skirmish.rules.light.survey import survey
from skirmish.rules.rulebook import EVERY_MODULE, modules_of
from skirmish.rules.strange_aeons.stumbling import STUMBLE

# By rule: what counts as its firing, and as its changing a result. Some rules bring no roll to change.
RULES: dict[str, tuple[str, str | None]] = {
    "Darkness save": ("dice rolled", "wounds stopped"),
    "Fog save": ("dice rolled", "wounds stopped"),
    "Lit target": ("shots at a model whose light cost it the save", None),
    "Dim target": ("shots at a lit model that kept its save", None),
    "Carried light": ("shots that ignored darkness by a light in hand", None),
    "Lit and Close": ("shots that ignored darkness at Close range", None),
    "Darkvision": ("shots at the unlit by those who see in the dark", None),
    "No place": ("turns that a model began dark beside a full light", None),
    SNAP_SHOT: ("shots at a charger", "charges stopped"),
    STUMBLE: ("tests", "falls"),
    "Battery": ("rolls", "dead flashlights"),
    "Throw": ("throws", "that scattered"),
    "Snuffed": ("torches that landed badly", "that went out"),
    "Sneak": ("tests", "that hid a model"),
    "Deep dark": ("tests that it modified", "results reversed"),
    "Fighting blind": ("fights", None),
}
ON_A_PASS, ON_A_FAILURE = ("Darkness save", "Fog save", "Sneak"), (STUMBLE, "Battery", "Throw", "Snuffed")
MODULES_OWN, EDGE = {name for module in EVERY_MODULE for name in module.coverage}, "Advantage or disadvantage"
SHOTS = {
    Reason.LIT: "Lit target",
    Reason.DIM: "Dim target",
    Reason.CARRIES_LIGHT: "Carried light",
    Reason.LIT_AND_CLOSE: "Lit and Close",
    Reason.DARKVISION: "Darkvision",
}


def rules_of(scenario: Scenario) -> dict[str, tuple[str, str | None]]:
    added = {name.capitalize(): (words, None) for each in modules_of(scenario) for name, words in each.coverage.items()}
    own = {each.title: _counted_as(each) for each in on_show(scenario)}
    return RULES | added | ({EDGE: ("rolls of two dice for one", None)} if added else {}) | own


def _counted_as(ability: Ability) -> tuple[str, str | None]:
    if _changes_profile(ability):
        return "turns begun with it, and uses", None
    return "uses", "dice that it turned" if all(each.only_shifts_targets for each in meanings_of(ability)) else None


def _changes_profile(ability: Ability) -> bool:
    return any(each.changes_profile for each in meanings_of(ability))


class Coverage:
    def __init__(self) -> None:
        self.fired, self.changed = Counter[str](), Counter[str]()
        self._first_fighter: Rolled | None = None
        self._charger: str | None = None  # while a snap shot at it is being rolled

    def watch(self, game: Game, event: Event) -> None:
        if isinstance(event, Marked) and event.present and event.mark in MODULES_OWN:
            self.fired[event.mark.capitalize()] += 1
        elif isinstance(event, Rolled):
            self.fired[event.rule] += event.rule in MODULES_OWN
            self.fired[EDGE] += bool(event.check and edge_of(event.check.modifiers))
        self._snap_shot(event)
        if game.scenario.armoury.abilities:
            self._ability(game, event)
        if isinstance(event, Rolled) and event.rule == FIGHT:
            self._fight(event)
        elif isinstance(event, Rolled) and event.need:
            self._test(event, event.need)
        elif isinstance(event, Shot):
            seen, target = survey(game), game.models[event.target]
            rule = SHOTS.get(Reason(seen.sight(game.models[event.model], target).reason))
            if rule and seen.lit(target).level != Level.DAYLIGHT:
                self.fired[rule] += 1
        elif isinstance(event, TurnBegan) and event.round:
            lit = map(survey(game).lit, game.state.on_table(event.side))
            self.fired["No place"] += sum(each.full_source >= 0 and not each.grade for each in lit)

    def _snap_shot(self, event: Event) -> None:
        if isinstance(event, Shot) and event.is_snap:
            self.fired[SNAP_SHOT] += 1
            self._charger = event.target
        elif isinstance(event, StanceChanged | Moved) and event.model == self._charger:
            self.changed[SNAP_SHOT] += isinstance(event, StanceChanged)
            self._charger = None

    def _ability(self, game: Game, event: Event) -> None:
        for model in game.state.on_table() if isinstance(event, TurnBegan) and event.round else ():
            self.fired.update(each.title for each in abilities_of(game, model) if _changes_profile(each))
        if isinstance(event, Counted) and event.count not in game.models[event.model].counts:
            self.fired[event.count] += 1
        elif isinstance(event, Rolled) and event.need and (check := event.check):
            for modifier in check.modifiers:
                owners = (modifier.source.removeprefix(f"{each.name}'s ") for each in game.models.values())
                title, others = min(owners, key=len), tuple(m for m in check.modifiers if m is not modifier)
                if word(title) in game.scenario.armoury.abilities:
                    without = 7 if event.rule == "Save" and not others else check._replace(modifiers=others).need
                    self.changed[title] += sum((face >= event.need) != (face >= without) for face in event.faces)

    def _test(self, roll: Rolled, need: int) -> None:
        if roll.rule in (*ON_A_PASS, *ON_A_FAILURE):
            self.fired[roll.rule] += len(roll.faces)
            self.changed[roll.rule] += sum((face >= need) == (roll.rule in ON_A_PASS) for face in roll.faces)
        if (check := roll.check) and any(each.source == deep_dark.SOURCE for each in check.modifiers):
            without = check._replace(modifiers=tuple(m for m in check.modifiers if m.source != deep_dark.SOURCE))
            self.fired["Deep dark"] += 1
            self.changed["Deep dark"] += (roll.faces[0] >= need) != (roll.faces[0] >= without.need)

    def _fight(self, roll: Rolled) -> None:
        first, self._first_fighter = self._first_fighter, None if self._first_fighter else roll
        if first and first.check and roll.check:
            modifiers = *first.check.modifiers, *roll.check.modifiers
            self.fired["Fighting blind"] += any(each.source == deep_dark.BLIND for each in modifiers)
