"""A page for each player, which holds that side's secrets and nobody else's."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import CondPageBreak, Flowable, Spacer

from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import joined
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.units import Units
from skirmish.render.sheets.cards import cards_of
from skirmish.render.sheets.line_drawing import secret_doors_shown
from skirmish.render.sheets.readers import as_known_to, has_secrets, recruits_known
from skirmish.render.sheets.setting_up import draw_map, measured, model_row, terrain_row
from skirmish.render.sheets.stationery import Drawing, heading, point, side_ink, title, words
from skirmish.render.story.standings import (
    budget_words,
    capitalised,
    deadline_words,
    friends_of,
    purpose_of,
    tracks_of,
    worth_words,
)
from skirmish.rules.core.aims import has_points
from skirmish.rules.missions.module import is_a_mission


def needs_briefings(scenario: Scenario) -> bool:
    """For a plain fight, the quick reference says all that there is to say."""
    has_terms = any(side.points or side.draw or side.allies for side in scenario.sides)
    return not scenario.unplayable and (has_terms or is_a_mission(scenario) or has_secrets(scenario))


def briefing(whole: Game, side: int, units: Units, width: float) -> Iterator[Flowable]:
    """The story, the side's goals and deadline, what the others want, its own secrets, and a map with them on."""
    game = as_known_to(whole, side)
    scenario = game.scenario
    party = scenario.sides[side]
    yield title(f"Briefing: {party.name}")
    if scenario.briefing:
        yield words(scenario.briefing, 9.5, Face.TYPED)
    if party.briefing:
        yield heading("What only you know", side_ink(side))
        yield words(party.briefing, 10.5, Face.TYPED)
    yield from _goals(game, side)
    yield heading("Time")
    yield point(deadline_words(game))
    for name, now, target in tracks_of(game):
        yield point(f"{name} starts at {now}.")
        if target:
            yield words("   ".join(map(str, range(now, min(target, now + 30) + 1))), 12, Face.BOLD, leftIndent=10)
    yield heading("The others")
    for number, other in enumerate(scenario.sides):
        if number != side:
            scores = (
                [f"They score {'; '.join(worth_words(game, each) for each in other.points)}."] if other.points else []
            )
            yield point(" ".join([f"{other.name}.", purpose_of(game, number), *scores]))
    yield from secrets_on_the_table(game, units, width)
    yield Spacer(1, 8)
    yield CondPageBreak(220)
    yield Drawing(partial(draw_map, game, units))


def _goals(game: Game, side: int) -> Iterator[Flowable]:
    party = game.scenario.sides[side]
    yield heading("You win if you do any of these")
    for way in party.victory:
        yield point(f"{capitalised(way.words(game))}.")
    if has_points(game):
        yield point("Have the most points when the game ends.")
    if not (party.aims and game.scenario.opponents(side)[0] not in game.scenario.players):
        yield point(f"Defeat {joined([game.scenario.sides[each].name for each in game.scenario.opponents(side)])}.")
    if party.draw:
        yield heading("It is a draw if you")
        yield from (point(f"{capitalised(way.words(game))}.") for way in party.draw)
    if party.points:
        yield heading(f"Points for {party.name}")
        yield from (point(f"{worth_words(game, points)}.") for points in party.points)
    remarks = friends_of(game, side)
    if budget := budget_words(game, side):
        remarks.append(f"Your models cost {budget}.")
    if remarks:
        yield words(" ".join(remarks), 9.5, spaceBefore=4)


def secrets_on_the_table(game: Game, units: Units, width: float) -> Iterator[Flowable]:
    """The hidden models and secret doors that the reader knows of: where each is, and the models' cards."""
    known = [recruit for side in range(len(game.scenario.sides)) for recruit in recruits_known(game, side)]
    rows = [model_row(game, recruit, units) for recruit in known if recruit.hidden]
    for door in secret_doors_shown(game):
        *cells, note = terrain_row(game, "", door, units)
        rows.append((*cells, f"Known to {door.known_to or 'nobody'}. {note}"))
    yield from measured("Secrets on the table", rows, width)
    yield from cards_of(game, "Hidden models", [each for each in known if each.hidden or each.hidden_in], units, width)
