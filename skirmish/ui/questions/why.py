"""The pages that say why a playtest went as it did, and what came into play."""

from skirmish.playtest import reasons
from skirmish.playtest.coverage import rules_of
from skirmish.playtest.endings import endings_of
from skirmish.playtest.tally import Tally
from skirmish.render.drawing.style import FADED, INK
from skirmish.ui.forms import Form
from skirmish.ui.questions.charts import draw_climbs, draw_pair, draw_row

MOST_CAUSES = 4


def draw_why(form: Form, tally: Tally) -> None:
    """How games ended, and for each side its progress, its plans and its losses."""
    games = tally.finished
    climbs = tally.workings.climbs(tally.scenario, games)
    form.heading("How games ended")
    for winner, how, count in endings_of(tally):
        who = "Drawn" if winner is None else tally.rivals[winner]
        draw_row(form, f"{who} {how}", count / games, f"{count / games:.0%}", winner)
    for sentence in reasons.turnings(tally):
        form.words(sentence, INK, 13)
    for side in tally.scenario.players:
        form.heading(tally.scenario.sides[side].name, "how far it gets, on average")
        draw_climbs(form, [each for each in climbs if each.side == side])
        for plan in tally.workings.plans(tally.scenario, side):
            form.words(
                f"It scored {plan.score:.0%} by {plan.words}, in {plan.games / games:.0%} of the games.", INK, 13
            )
        causes = tally.workings.causes(side)
        losses = sum(count for _, count in causes)
        for cause, count in causes[:MOST_CAUSES]:
            draw_row(form, f"Lost to {cause}", count / losses, f"{count / games:.2f} models a game", None)


def draw_details(form: Form, tally: Tally) -> None:
    """Each rule that came into play, and each model."""
    games = tally.finished
    rules = rules_of(tally.scenario)
    form.heading("The rules", "in an average game")
    for rule, (fires, changes) in rules.items():
        if tally.fired[rule]:
            changed = f"; {tally.changed[rule] / games:.2f} {changes}" if changes else ""
            draw_pair(form, rule, f"{tally.fired[rule] / games:.2f} {fires}{changed}")
    form.words(f"Never came up: {', '.join(rule for rule in rules if not tally.fired[rule]) or 'none'}.", FADED, 12)
    for number, side in enumerate(tally.scenario.sides):
        form.heading(side.name, "how often each survives")
        for model in side.models:
            found = tally.model(model.id)
            label = f"{model.name}, lit {found.lit:.0%} of the time"
            draw_row(form, label, found.survived, f"{found.survived:.0%}; deals {found.dealt:.1f} wounds", number)
