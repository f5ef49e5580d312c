"""The page that tries to break a table."""

from collections.abc import Callable, Sequence
from functools import partial

from skirmish.ai.game_plans import GamePlan
from skirmish.engine.scenario import Scenario
from skirmish.playtest import audit_words
from skirmish.playtest.auditing import GAMES, Audit
from skirmish.render.drawing.style import BLOOD, FADED, INK
from skirmish.ui.forms import Form
from skirmish.ui.questions.charts import draw_bar, draw_pair
from skirmish.ui.questions.inquiry import Inquiry

ABOUT = (
    "Each side searches for its best reply to the other's plan, as a club's sharpest player would. Then each plays "
    "without some of the dark's tricks, to show what they are worth. It takes several minutes."
)


class Breaking:
    """`make_way` stops whatever else the lab is doing."""

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        make_way: Callable[[], object],
        watch: Callable[[int, Sequence[GamePlan]], object],
        save: Callable[[Audit], object],
    ) -> None:
        self.scenario = scenario
        self.seed = seed
        self.make_way = make_way
        self.watch = watch
        self.save = save
        self.audit: Audit | None = None
        self.inquiry: Inquiry[Audit] | None = None

    def start(self) -> None:
        """Afresh."""
        self.make_way()
        self.audit = Audit.of(self.scenario, GAMES)
        self.inquiry = Inquiry(partial(self.audit.run, seed=self.seed))

    def draw(self, form: Form) -> None:
        """Each finding appears as soon as it is confirmed."""
        form.words(ABOUT, FADED, 13)
        audit, inquiry = self.audit, self.inquiry
        answer = inquiry.answer if inquiry else None
        main = ("Stop the audit", inquiry.stop) if inquiry and not answer else ("Try to break it", self.start)
        form.buttons(main, ("Save the audit", partial(self.save, answer) if answer else None))
        if not audit or not inquiry:
            return
        if answer:
            form.words(audit_words.headline(audit), BLOOD, 16)
        else:
            form.words(f"{audit.stage}\u2026 Games so far: {inquiry.played:,}.", INK, 15)
        for best in audit.best_plans[:]:
            name = self.scenario.sides[best.side].name
            form.heading(f"The best plan for {name}", "this breaks it" if best.breaks_it else "")
            draw_bar(form, form.line(12), best.score, best.side)
            form.words(audit_words.plan_words(audit, best), INK, 13)
            if best.seed is not None:
                form.buttons((f"Watch {name} win", partial(self.watch, best.seed, best.plans)))
        if costs := audit.costs[:]:
            form.heading("What it costs to play worse")
            for sentence in audit_words.lessons(audit):
                form.words(sentence, BLOOD, 14)
            for cost in costs:
                label = f"{audit_words.SHORTCOMINGS[cost.shortcoming]}: {self.scenario.sides[cost.side].name}"
                draw_pair(form, label, audit_words.cost_words(cost))
