"""A preview as the window shows it: in colour, with its slow lines worked out in another thread."""

from concurrent.futures import ThreadPoolExecutor

from skirmish.engine.previews import Preview, Tone
from skirmish.render.drawing.style import AMBER, BAD, CREAM, GOOD, MUTED
from skirmish.ui.widgets import Line

COLOURS = {
    Tone.PLAIN: CREAM,
    Tone.HEADING: AMBER,
    Tone.ASIDE: MUTED,
    Tone.GOOD: GOOD,
    Tone.BAD: BAD,
    Tone.LIT: AMBER,
    Tone.DARK: (170, 190, 240),
}
_RECKONER = ThreadPoolExecutor(1)


class PreviewCard:
    """The card by the pointer, for one preview."""

    def __init__(self, preview: Preview) -> None:
        self.preview = preview
        self._slow = _RECKONER.submit(preview.slow_lines) if preview.slow_lines else None

    @property
    def lines(self) -> list[Line]:
        """With a placeholder for any that are not ready."""
        remarks = list(self.preview.lines)
        if self._slow:
            remarks += self._slow.result() if self._slow.done() else [self.preview.meanwhile]
        return [Line(words, COLOURS[tone], figure, bold) for words, tone, figure, bold in remarks]

    def drop(self) -> None:
        """Give up on the slow lines."""
        if self._slow:
            self._slow.cancel()
