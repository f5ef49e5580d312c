"""The choices that last from one run to the next, and what each comes to."""

from skirmish.files.disk.preferences import prefer, preferences
from skirmish.render.drawing.look import LOOK

# The first of each is the default.
CHOICES: dict[str, dict[str, float]] = {
    "Text size": {"Normal": 1.0, "Large": 1.15, "Largest": 1.3},
    "Motion and flicker": {"Full": False, "Reduced": True},
    "Animation speed": {"Normal": 1.0, "Slow": 0.6, "Quick": 2.0, "Very quick": 5.0},
    "Palette": {"Standard": False, "Colour-blind": True},
    "Darks": {"As they are": False, "Lifted": True},
    "Sound": {"On": True, "Muted": False},
}
TEXT, MOTION, SPEED, PALETTE, DARKS, SOUND = CHOICES


class Preferences:
    """Look one up by name for its value. `chosen` has the word for each."""

    def __init__(self) -> None:
        stored = preferences()
        self.chosen: dict[str, str] = {}
        for name, words in CHOICES.items():
            word = str(stored.get(name))
            self.chosen[name] = word if word in words else next(iter(words))
        self._apply()

    def __getitem__(self, name: str) -> float:
        return CHOICES[name][self.chosen[name]]

    def choose(self, name: str, word: str) -> None:
        """It takes effect at once, and is kept for the next run."""
        self.chosen[name] = word
        prefer(name, word)
        self._apply()

    def switch(self, name: str) -> str:
        """Between the two of a pair. Returns what to tell the user."""
        self.choose(name, next(word for word in CHOICES[name] if word != self.chosen[name]))
        return f"{name}: {self.chosen[name].lower()}"

    def _apply(self) -> None:
        LOOK.calm = bool(self[MOTION])
        LOOK.colour_blind = bool(self[PALETTE])
        LOOK.lifted = bool(self[DARKS])
