"""How an action introduces itself: its button, what it is aimed at, and what it is for."""

from enum import Enum, auto
from typing import NamedTuple


class Verb(NamedTuple):
    """A button of the game. Several kinds of action may share one."""

    name: str
    key: str = ""
    icon: str = "flying-flag"
    help: str = ""
    idle: str = "There is nothing to do that to."  # why it is greyed, when it has no form to offer
    needs: str = ""  # it is shown only if some gear on the table has this trait
    place: int = 100  # along the bar, from the left
    opens_a_list: bool = False  # even when there is only one thing on it


class AimedAt(Enum):
    """What a player must point at, once the action is chosen."""

    NOTHING = auto()
    ENEMY = auto()
    DESTINATION = auto()  # the model goes there
    POINT = auto()  # the model stays where it is


class Purpose(Enum):
    """What an action is for. It tells the computer when the action is worth a thought, and how to weigh it."""

    ANYTHING = auto()  # it is weighed by trying out each of its outcomes
    CORE = auto()  # a part of the core game, which every agent knows by name
    ABILITY = auto()
    SPRAY = auto()  # strikes everyone in the direction that it is aimed
    FRIGHTEN = auto()
    GUARD = auto()
    HIDE = auto()
    TEND_A_LIGHT = auto()  # turns one on or off
    THROW_A_LIGHT = auto()
    POINT_A_BEAM = auto()
    TAKE_IN_HAND = auto()
    HANDLE_GEAR = auto()  # anything else that is done with it
    FIRST_AID = auto()
    SCORE = auto()  # wins a token
    PREPARE_TO_SCORE = auto()
    SPOIL = auto()  # destroys the tokens that an item holds
