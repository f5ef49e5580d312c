"""Checks that need the whole scenario: every name stands for something, and nothing is written that cannot happen."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from skirmish.engine.scenario import MOST_SIDES, Arrival, Recruit, Scenario
from skirmish.engine.victories import Victory
from skirmish.files.scenario.armoury import STATE_NAMES
from skirmish.files.typed.document import Keyed
from skirmish.files.typed.mistakes import quoted, unknown
from skirmish.files.typed.reader import Reader
from skirmish.files.typed.words import word
from skirmish.rules.abilities import triggers
from skirmish.rules.abilities.bonuses import ON_THE_TABLE, POOLS, bonus
from skirmish.rules.abilities.book import in_play
from skirmish.rules.abilities.meaning import Meaning, meanings_of
from skirmish.rules.abilities.phrases import Mention
from skirmish.rules.behaviours.cards import PATROLS, WALKS_ITS_ROUTE
from skirmish.rules.core.marks import ASLEEP, SENTRY
from skirmish.rules.core.places import places_called
from skirmish.rules.core.secrets import MOST_SECRETS, secrets_of, ways_to_hide
from skirmish.rules.missions import names
from skirmish.rules.missions.events import is_a_table, plans_of, term_in
from skirmish.rules.missions.levers import levers_of
from skirmish.rules.rulebook import CONDITIONS

KINDS_IN_WORDS = {"who": "model or side", "lights": "light"}
MOST_HIDING_PLACES = 24


class MissionChecks:
    """Notes what it finds as flaws, so that the editor can still open the table and mend them."""

    def __init__(self, reader: Reader, scenario: Scenario, lines: dict[tuple[str, str], int]) -> None:
        self.reader = reader
        self.scenario = scenario
        self.lines = lines

    def run(self, aims: Iterable[tuple[Victory, int]]) -> None:
        """`aims` are the steps of every goal, each with its line."""
        scenario = self.scenario
        for plan in plans_of(scenario):
            self._check_names(plan.mentions, self.lines["event", plan.event.name])
        for aim, line in aims:
            self._check_aim(aim, line)
        for side in scenario.sides:
            for recruit in side.listed:
                for cause in self._faults_of(recruit):
                    self.reader.flaw(self.lines["model", recruit.id], cause)
        for objective in scenario.objectives:
            named = [("who", objective.only)] if objective.only else []
            named += [("place", place) for place in objective.one_of if isinstance(place, str)]
            self._check_names(named, self.lines["objective", objective.id])
            if not objective.carry and (line := self.lines.get(("key", objective.id)) or 0):
                self.reader.flaw(line, f"the key {quoted(objective.id)} cannot be picked up without 'carry: true'")
        self._check_secrets()
        self._check_abilities()
        if len(scenario.sides) > MOST_SIDES and any(side.behaviour for side in scenario.sides):
            self.reader.flaw(self.reader.document.lines["sides"], f"a game can have at most {MOST_SIDES} sides")

    def _check_names(self, mentions: Iterable[Mention], line: int | None, heading: str = "") -> None:
        for kind, name in mentions:
            if cause := self._why_unknown(kind, name):
                self.reader.flaw(line, heading + cause)

    def _why_unknown(self, kind: str, name: str) -> str | None:
        scenario = self.scenario
        if kind in names.IS_KNOWN:
            is_known = names.IS_KNOWN[kind](scenario, name)
            if not is_known and kind == "objective" and names.whom(scenario, name):
                return f"{quoted(name)} is a model, not an objective; for its being found, write '{name} arrives'"
            return None if is_known else unknown(KINDS_IN_WORDS.get(kind, kind), name, names.choices(scenario, kind))
        if kind == "event":
            tables = [plan.event.name for plan in plans_of(scenario) if is_a_table(plan)]
            number = names.event_called(scenario, name)
            is_known = number is not None and scenario.events[number].name in tables
            return None if is_known else unknown("table", name, tables) + "; a table is an event with 'when: rolled'"
        known = self.reader.names.get(kind, {})
        if kind == "state":
            known = {word(each): each for each in (*STATE_NAMES, *CONDITIONS, *self.reader.names["ability"])}
        return (
            unknown(kind, name, known)
            if kind in ("state", "ability", "gear", "profile") and word(name) not in known
            else None
        )

    def _check_aim(self, aim: Victory, line: int) -> None:
        for place in aim.places:
            if len(places_called(self.scenario, place)) != 1:
                self.reader.flaw(line, unknown("place", place, names.choices(self.scenario, "place")[:-2]))
        for phrase in aim.values().get("if", ()):
            term = term_in(phrase)
            self._check_names(term.mentions, line)
            if "points" in phrase.casefold().split():
                self.reader.flaw(line, f"{quoted(phrase)} is for an event; points cannot turn on themselves")
            elif term.needs_target or any(names.is_about_that_model(name) for _, name in term.mentions):
                self.reader.flaw(line, f"{quoted(phrase)} is about no model here; name one, as 'priest is standing'")
        for track, number in aim.values().get("track", {}).items():
            named = (
                name for lever in levers_of(self.scenario) for kind, name in lever.said.mentions if kind == "track"
            )
            moved = [names.track_called(self.scenario, name) for name in named]
            if track not in moved:
                self.reader.flaw(line, f"no event or ability moves the track {quoted(track)}")
            elif number == self.scenario.tracks[track] and not self._is_scored(aim):
                self.reader.flaw(line, f"the track {quoted(track)} starts at {number}, so this is met at once")

    def _is_scored(self, aim: Victory) -> bool:
        return any(
            points.each and aim in points.victory.steps for side in self.scenario.sides for points in side.points
        )

    @cached_property
    def _brought_on(self) -> set[str]:
        arrivals = (each.said for each in levers_of(self.scenario) if re.search("comes? on", each.said.form.words))
        return names.meant_at_first(
            self.scenario, (name for each in arrivals for kind, name in each.mentions if kind == "who")
        )

    def _faults_of(self, recruit: Recruit) -> Iterator[str]:
        for place in recruit.one_of:
            if isinstance(place, str) and (cause := self._why_unknown("place", place)):
                yield cause
        if recruit.behaviour in (PATROLS, WALKS_ITS_ROUTE) and not recruit.patrol:
            yield f"a model that {recruit.behaviour} needs a route: give it a 'patrol'"
        if (
            recruit.patrol
            and recruit.behaviour not in (None, PATROLS, WALKS_ITS_ROUTE)
            and SENTRY not in dict(recruit.marks)
        ):
            yield f"a model that {recruit.behaviour} would never walk its 'patrol', unless it is also a sentry"
        if ASLEEP in dict(recruit.marks) and recruit.arrives:
            yield "a model cannot be asleep until it has arrived"
        if recruit.arrives == Arrival.EVENT and recruit.id not in self._brought_on:
            yield f"no event brings {quoted(recruit.id)} on; add one, as '{recruit.id} comes on'"

    def _check_secrets(self) -> None:
        scenario = self.scenario
        secrets = secrets_of(scenario)
        lines = [self.lines["model" if isinstance(each, Recruit) else "objective", each.id] for each in secrets]
        for secret, line in zip(secrets, lines, strict=True):
            for name in secret.hidden_in:
                objective = scenario.objectives_by_id[name]
                if not objective.search or objective.hidden_in:
                    self.reader.flaw(
                        line, f"nothing can be hidden in {quoted(name)}: it needs an 'at' and 'search: true'"
                    )
        places = list(dict.fromkeys(name for secret in secrets for name in secret.hidden_in))
        if len(secrets) > MOST_SECRETS or len(places) > MOST_HIDING_PLACES:
            limits = f"{MOST_SECRETS} things can be hidden, in at most {MOST_HIDING_PLACES} objectives"
            self.reader.flaw(lines[-1], f"at most {limits}")
        elif secrets and not ways_to_hide(secrets, places):
            self.reader.flaw(
                lines[-1], "an objective hides one thing at most, and there are too few for all that is hidden"
            )

    def _check_abilities(self) -> None:
        """Those that the scenario writes itself must be able to do something in a battle."""
        written = self.reader.document.get("abilities")
        lines = written.lines if isinstance(written, Keyed) else {}
        playing = in_play(self.scenario) if self.scenario.armoury.abilities else []
        has_tests = any(part.test for each in playing for part in meanings_of(each))
        for ability in playing:
            parts = meanings_of(ability)
            mentions = (mention for part in parts for mention in part.mentions if mention[0] in names.IS_KNOWN)
            self._check_names(mentions, lines.get(ability.name), f"{ability.name}: ")
        for name, line in () if self.reader.is_whole else lines.items():
            for part in meanings_of(self.scenario.armoury.abilities[name]):
                if idle := _idle_in_a_battle(part, has_tests):
                    self.reader.flaw(line, f"{name}: {idle}")


def _idle_in_a_battle(part: Meaning, has_tests: bool) -> str | None:
    """The first of its phrases that matters only on an expedition."""
    idle = [part.when] if part.when in triggers.OFF_THE_TABLE and part.when != triggers.ROLLED else []
    idle += [
        phrase for phrase, each in zip(part.ability.conditions, part.conditions, strict=True) if each.is_off_the_table
    ]
    usable = ON_THE_TABLE | set(POOLS if has_tests else ())
    idle += [phrase for phrase in part.ability.then if (given := bonus(phrase)) and usable.isdisjoint(given.to)]
    if not idle:
        return None
    advice = "; for a battle's alarm, write 'raise the alarm'" if "alarm" in idle[0] else ""
    return f"{quoted(idle[0])} is for the road, and can do nothing in a battle{advice}"
