"""A playtest's verdict, with what is amiss before it and the advice after it."""

from skirmish.playtest import verdict
from skirmish.playtest.advice import advice
from skirmish.playtest.tally import Tally
from skirmish.render.drawing.style import AMBER, BLOOD, FADED, INK, MOSS, shade
from skirmish.ui.forms import Form
from skirmish.ui.questions.charts import draw_bar

WARNING = shade(AMBER, 0.5)


def draw_findings(form: Form, tally: Tally, is_running: bool) -> None:
    """As far as its games have gone."""
    for warning in verdict.warnings(tally):
        form.words(warning, WARNING, 13.5)
    if not tally.games:
        form.words("The computer plays every side, as Hard.", INK, 15)
        if is_running:
            is_practising = tally.habits.practised < tally.habits.practice
            form.words("First, each side tries its ways to win." if is_practising else "It takes a moment.", FADED, 13)
        return
    is_fair = verdict.finding_of(tally) is verdict.Finding.FAIR
    form.words(verdict.fairness(tally), shade(MOSS, 0.8) if is_fair else BLOOD, 16)
    for side, name in (*tally.rivals.items(), (None, "Draws")):
        form.heading(name, str(tally.rate(side)))
        draw_bar(form, form.line(12), tally.rate(side), side)
    form.line(2)
    remarks = list(verdict.remarks(tally))
    if is_running and tally.games < tally.asked:
        remarks = remarks[1:]  # the first says that it was stopped
    for words in (*remarks, *(words for words, _ in verdict.expectations(tally))):
        form.words(words, INK, 12.5)
    if not is_running and (sentences := advice(tally)):
        form.heading("What to change")
        for words in sentences:
            form.words(words, INK, 13)
