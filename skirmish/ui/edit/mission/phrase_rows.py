"""Rows of phrases. A click on the set words offers other phrases, and a click on a gap offers what can fill it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from skirmish.files.editing.offers import FIRST_MAKE, offers, ways_to_say_more, with_gaps_shown
from skirmish.files.editing.phrasebook import DEED, EFFECT, NOTHING, STORY
from skirmish.files.editing.vocabulary import CAN_BE_TYPED, choices
from skirmish.files.editing.wordings import Wording, wording_of
from skirmish.rules.missions.names import is_about_that_model
from skirmish.ui.chips import Chip, Look, draw_chips, draw_cross
from skirmish.ui.edit.bench import Bench
from skirmish.ui.field import Field
from skirmish.ui.forms import ROW, Form
from skirmish.ui.inputs import Option

Put = Callable[[Wording], object]
Edit = Callable[[Callable[[list[str]], object]], object]  # it is given a change, to make to the list as it then stands
OF_THAT_MODEL = {"place": "that model", "side": "that model's side"}
QUESTIONS = {
    **{
        "who": "Who",
        "place": "Where",
        "state": "In what state",
        "lights": "Which lights",
        "level": "Which light level",
    },
    **dict.fromkeys(("number", "digit", "amount", "plus", "change"), "How much"),
    **dict.fromkeys(("time", "spell"), "For how long"),
    **{"length": "How far", "roll": "On what roll"},
}


def _always_suits(text: str) -> None:
    return None


@dataclass(frozen=True)
class Phrases:
    """For phrases of one `kind`. With `has_a_model` they may be about "that model"."""

    form: Form
    bench: Bench
    kind: str
    has_a_model: bool = False
    why_not: Callable[[str], str | None] = _always_suits  # the reason that a whole phrase would not suit

    def draw(
        self, label: str, texts: Sequence[str], edit: Edit, adds: str, joiner: str = "and", fewest: int = 0
    ) -> None:
        """One row for each, and then a button that `adds` another."""
        listed = [(number, text) for number, text in enumerate(texts) if text != NOTHING]
        for number, text in listed:
            put = partial(_replace, edit, number)
            drop = partial(edit, partial(_drop, number)) if len(listed) > fewest else None
            self.draw_one(label if number == listed[0][0] else joiner, text, put, drop, f"{label} {number}")
        add = partial(self.offer, adds, lambda text: edit(lambda now: now.append(text)))
        draw_chips(self.form, "" if listed else label, [Chip(f"{adds}\u2026", add, Look.ADD)])

    def draw_one(
        self, label: str, text: str, put: Callable[[str], object], drop: Callable[[], object] | None, key: str = ""
    ) -> None:
        """`key` tells a line of story from others in the same form."""
        form = self.form
        wording = wording_of(self.bench.scenario, self.kind, text)
        if wording.words != STORY:
            change = partial(self.offer, "Change it to", put)
            draw_chips(form, label, self._chips(wording, lambda new: put(new.text), change), drop)
            return
        box = form.beside(f"{label} say" if label else "Say")
        if drop:
            draw_cross(form, box, drop, f"Drop {label}")
        box.width -= form.sheet.u(ROW + 3)
        said = Field(
            "Say",
            f"{form.scope} {key}",
            wording.parts[0].words,
            lambda line: put(f"say {line}" if line else NOTHING),
            box,
        )
        form.field(said)

    def offer(self, title: str, put: Callable[[str], object]) -> None:
        """Opens the list of every phrase. One that cannot be used here is greyed out, and says why."""
        options = []
        found = offers(self.bench.scenario, self.kind, self.has_a_model)
        has_headings = len({offer.heading for offer in found}) > 1
        for words, heading, wording, lack in found:
            why_not = self.why_not(wording.text) if wording else lack
            pick = partial(self._pick, put, wording) if wording and not why_not else None
            note = why_not or ""
            shown = with_gaps_shown(words)
            options.append(
                Option(shown, pick, note=note[:1].upper() + note[1:], heading=heading if has_headings else "")
            )
        self.form.inputs.offer(title, options)

    def _pick(self, put: Callable[[str], object], wording: Wording) -> None:
        put(wording.text)
        if wording.words == STORY:
            self.form.inputs.placeholder = wording.parts[0].words

    def _chips(self, wording: Wording, put: Put, change: Callable[[], object]) -> Iterator[Chip]:
        """`change` opens the list of what could stand in place of the whole of it."""
        scenario = self.bench.scenario
        if not wording.parts:
            look = Look.FAULTY if wording.is_unknown(scenario) else Look.GAP
            yield Chip(wording.shown(scenario), change, Look.WORDS if wording.kind == self.kind else look)
            return
        for piece in wording.pieces():
            if isinstance(piece, str):
                yield Chip(piece, change, Look.WORDS)
            else:
                put_part = partial(_put_part, put, wording, piece[0])
                yield from self._chips(piece[1], put_part, partial(self._offer_for_gap, wording, piece[0], put_part))

    def _offer_for_gap(self, whole: Wording, number: int, put: Put) -> None:
        scenario = self.bench.scenario
        now = whole.parts[number]
        kind = now.kind
        options = [
            Option(words, partial(put, Wording(kind, name)), chosen=name == now.words)
            for name, words in choices(scenario, kind).items()
            if self.has_a_model or not is_about_that_model(name)
        ]
        if kind in OF_THAT_MODEL and self.has_a_model and self.kind in (EFFECT, DEED):
            options.append(Option(OF_THAT_MODEL[kind], partial(put, Wording(kind, OF_THAT_MODEL[kind]))))
        for longer in ways_to_say_more(scenario, whole, number):
            options.append(Option(with_gaps_shown(longer.words), partial(put, longer), heading="Or say more"))
        if not options:
            self.bench.notice = FIRST_MAKE.get(kind, "There is nothing else to choose.")
            return
        typed = (lambda words: put(Wording(kind, words))) if kind in CAN_BE_TYPED else None
        self.form.inputs.offer(QUESTIONS.get(kind, f"Which {kind}"), options, typed)


def _put_part(put: Put, whole: Wording, number: int, part: Wording) -> None:
    put(whole.with_part(number, part))


def _replace(edit: Edit, number: int, text: str) -> None:
    def change(now: list[str]) -> None:
        now[number : number + 1] = [text]

    edit(change)


def _drop(number: int, now: list[str]) -> None:
    del now[number : number + 1]
