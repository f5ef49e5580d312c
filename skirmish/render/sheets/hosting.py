"""The host's pages: the events, and every secret."""

from collections.abc import Iterator, Sequence
from functools import partial

from reportlab.platypus import CondPageBreak, Flowable, KeepTogether, Spacer

from skirmish.engine.armoury import Ability
from skirmish.engine.game import Game
from skirmish.engine.scenario import Objective
from skirmish.engine.wording import counted, joined
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.briefings import secrets_on_the_table
from skirmish.render.sheets.readers import as_the_host_knows
from skirmish.render.sheets.setting_up import draw_map, objective_words
from skirmish.render.sheets.stationery import Drawing, heading, point, ruled, side_ink, title, words
from skirmish.render.story.standings import capitalised
from skirmish.rules.core.secrets import secrets_of, unsearched
from skirmish.rules.missions.effects import SAY, table_effect
from skirmish.rules.missions.events import THAT_MODEL, is_a_table, plan_of


def events_page(game: Game, width: float) -> Iterator[Flowable]:
    """Each event as a sentence, with any table beneath it."""
    yield title("Events")
    yield words("If several are set off at once, they happen in this order.", 9)
    for number, event in enumerate(game.scenario.events, 1):
        is_named = event.name != f"event {number}"
        name = f"Event {number}: {event.words}" if is_named else f"Event {number}"
        parts: list[Flowable] = [heading(name)]
        parts.append(words(event_sentences(event), 9.5, spaceAfter=3))
        if event.table:
            rows = [(faces, _happenings(row)) for faces, row in event.table]
            plan = plan_of(event)
            if len(plan.table) <= plan.roll.dice * (plan.roll.sides - 1):
                rows.append(("Other", "Nothing."))
            parts.append(ruled([event.roll or "d6", "What happens"], rows, [44, width - 44]))
        yield KeepTogether(parts)


def event_sentences(event: Ability) -> str:
    """When it happens and what follows, in the writer's own phrases."""
    when = "When another event says to roll on it" if is_a_table(plan_of(event)) else f"When {event.when}"
    if event.conditions:
        when += f", if {joined(event.conditions)}"
    outright = _happenings(event.then)
    if event.table:
        outright = f"{outright} Roll {event.roll or 'a d6'}.".strip()
    sentences = [f"{when}: {outright}"]
    if event.otherwise:
        sentences.append(f"If not: {_happenings(event.otherwise)}")
    if event.affects != THAT_MODEL:
        sentences.append(f"It falls on {event.affects}.")
    if event.limit:
        sentences.append(f"It happens only {event.limit}.")
    return " ".join(sentences)


def _happenings(phrases: Sequence[str]) -> str:
    sentences = []
    for phrase in phrases:
        effect = table_effect(phrase)
        if effect and effect.form is SAY:
            sentences.append(f"Read out: \u201c{effect.parts[0]}\u201d")
        else:
            sentences.append(f"{capitalised(phrase.rstrip('.'))}.")
    return " ".join(sentences)


def secrets_page(whole: Game, units: Units, width: float) -> Iterator[Flowable]:
    """What each side has been told, what is hidden and how to deal it, and the map with everything on it."""
    game = as_the_host_knows(whole)
    yield title("Every secret")
    for number, side in enumerate(game.scenario.sides):
        if side.briefing:
            yield heading(f"What {side.name} have been told", side_ink(number))
            yield words(side.briefing, 9.5, Face.TYPED)
    yield from _dealing(game, width)
    if on_the_table := list(secrets_on_the_table(game, units, width)):
        yield from on_the_table
        yield Spacer(1, 8)
        yield CondPageBreak(220)
        yield Drawing(partial(draw_map, game, units))


def _dealing(game: Game, width: float) -> Iterator[Flowable]:
    secrets = secrets_of(game.scenario)
    if not secrets:
        return
    names = game.scenario.objective_names
    places = [name for name in unsearched(game) if any(name in secret.hidden_in for secret in secrets)]
    blanks = len(places) - len(secrets)
    yield heading("Dealing what is hidden")
    slips = "Write each thing below on a slip of paper"
    yield point(f"{slips}, and add {counted(blanks, 'blank slip')}." if blanks > 0 else f"{slips}.")
    if all(set(secret.hidden_in) == set(places) for secret in secrets):
        yield point("Shuffle them, and put one face-down under each of the hiding places, without looking.")
    else:
        yield point(
            "Shuffle them, and put one face-down under each of the hiding places. Look at them yourself, and if any "
            "is where it may not be, shuffle and deal again."
        )
    yield point("When a place is searched, turn its slip over, and put what it names on the table there.")
    rows = []
    for secret in secrets:
        what = objective_words(game, secret) if isinstance(secret, Objective) else secret.profile.name.replace("-", " ")
        rows.append((capitalised(secret.name), what, joined([names[name] for name in secret.hidden_in], "or")))
    yield ruled(["Slip", "What it is", "It may be in"], rows, [70, (width - 70) / 2, (width - 70) / 2])
