"""How the viewer wants everything drawn. There is one look, shared by every window."""

from dataclasses import dataclass


@dataclass
class Look:
    """The preferences that change how things are drawn."""

    lifted: bool = False  # the darks are raised, for a washed-out projector
    calm: bool = False  # nothing flickers, flashes or glides
    colour_blind: bool = False


LOOK = Look()
