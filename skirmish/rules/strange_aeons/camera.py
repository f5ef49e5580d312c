"""The camera: taking photographs, and losing them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from skirmish.engine.actions import EnemyAction, ItemAction, ModelAction, PlainAction
from skirmish.engine.events import Acted, Event
from skirmish.engine.game import Game
from skirmish.engine.sayings import say
from skirmish.engine.scenario import Scenario
from skirmish.engine.state import Item, Model, Stance
from skirmish.engine.verbs import Purpose, Verb
from skirmish.rules.core.changes import discard, tell_item
from skirmish.rules.core.contact import can_reach, foes_in_contact, in_contact
from skirmish.rules.core.nomination import actions_left
from skirmish.rules.core.shooting import out_of_sight
from skirmish.rules.strange_aeons.settings import PHOTOGRAPHS_EACH

READY = "camera ready"
PHOTOGRAPHED = "photographed"
CAMERA = Verb(
    "Camera",
    "O",
    "photo-camera",
    "Ready the camera, then photograph. Or smash an enemy's.",
    "No camera is to hand.",
    "camera",
    place=46,
    opens_a_list=True,
)


@dataclass(frozen=True, slots=True)
class Photographed(Event):
    """A photograph is taken."""

    model: str
    target: str


def has_a_camera(scenario: Scenario) -> bool:
    """Whether any model sets out with one."""
    return any("camera" in each.gear.traits for model in scenario.recruits.values() for each in model.gear)


@dataclass(frozen=True)
class CameraAction(ModelAction):
    """One that only a scenario with a camera has."""

    verb = CAMERA

    @classmethod
    def is_in_play(cls, scenario: Scenario) -> bool:
        return has_a_camera(scenario)


def camera_in_hand(game: Game, model: Model) -> Item | None:
    """None if it has none, or has stowed it."""
    return next((item for item in game.state.held(model) if item.has("camera")), None)


def is_wanted_on_film(game: Game, subject: Model) -> bool:
    """Whether the scenario allows another photograph of it."""
    most = game[PHOTOGRAPHS_EACH]
    return not most or game.state.tally.get((subject.id, PHOTOGRAPHED), 0) < most


@dataclass(frozen=True)
class ReadyCamera(CameraAction, PlainAction):
    """The action before a photograph."""

    purpose = Purpose.PREPARE_TO_SCORE

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id),) if camera_in_hand(game, model) else ()

    def label(self, game: Game) -> str:
        return "Ready the camera"

    def refusal(self, game: Game) -> str | None:
        model = game.models[self.model]
        if not camera_in_hand(game, model):
            return f"{model.name} has no camera in hand."
        if foes_in_contact(game, model):
            return f"{model.name} is in a fight."
        return "The photograph must follow in the same turn." if actions_left(game, model) < 2 else None

    def perform(self, game: Game) -> None:
        game.state.turn.tally[self.model, READY] = 1
        game.tell(Acted(say("{} readies the camera.", game.models[self.model]), self.model))


@dataclass(frozen=True)
class Photograph(CameraAction, EnemyAction):
    """Win a token, of an enemy in sight."""

    purpose = Purpose.SCORE

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return super().options(game, model) if camera_in_hand(game, model) else ()

    def refusal(self, game: Game) -> str | None:
        model, target = game.models[self.model], game.models[self.target]
        if not is_wanted_on_film(game, target):
            return f"{target.name} has already been photographed as often as this scenario allows."
        ready = (model.id, READY) in game.state.turn.tally
        return out_of_sight(game, model, target) or (None if ready else "The camera must be readied just before.")

    def perform(self, game: Game) -> None:
        model, target = game.models[self.model], game.models[self.target]
        camera = camera_in_hand(game, model)
        assert camera
        camera.holds += (target.id,)
        game.state.tally[target.id, PHOTOGRAPHED] = game.state.tally.get((target.id, PHOTOGRAPHED), 0) + 1
        game.tell(Photographed(say("{} photographs {}.", model, target), model.id, target.id))


def lower_camera(game: Game, model: Model, action: ModelAction) -> None:
    """A readied camera lasts only until the model's next action."""
    game.state.turn.tally.pop((model.id, READY), None)


@dataclass(frozen=True)
class Smash(CameraAction, ItemAction):
    """Destroy a camera that the enemy has let fall."""

    purpose = Purpose.SPOIL

    @classmethod
    def options(cls, game: Game, model: Model) -> Iterable[Self]:
        return (cls(model.id, item.id) for item in game.items.values() if _is_at_mercy(game, item, model))

    def label(self, game: Game) -> str:
        return f"{type(self).__name__} the camera"

    def refusal(self, game: Game) -> str | None:
        offered = self in self.options(game, game.models[self.model])
        return None if offered else "That is not a camera that an enemy has dropped, or holds while fallen."

    def perform(self, game: Game) -> None:
        discard(game, game.items[self.item], say("{} smashes the camera.", game.models[self.model]))


@dataclass(frozen=True)
class Steal(Smash):
    """Take a camera that the enemy has let fall."""

    purpose = Purpose.HANDLE_GEAR

    def perform(self, game: Game) -> None:
        camera = game.items[self.item]
        camera.bearer = self.model
        camera.held = False
        tell_item(game, camera, say("{} steals the camera.", game.models[self.model]))


def _is_at_mercy(game: Game, item: Item, model: Model) -> bool:
    if not item.has("camera"):
        return False
    if item.bearer is None:
        is_ours = any(game.models[subject].side != model.side for subject in item.holds)
        return not is_ours and can_reach(game, model, item.at)
    bearer = game.models[item.bearer]
    return bearer.opposes(model) and bearer.on_table and not bearer.standing and in_contact(game, model, bearer)


def spoil_stolen(game: Game) -> None:
    """However the enemy came by the camera, its photographs are lost."""
    for item in game.items.values():
        if item.holds and item.bearer and game.models[item.bearer].side == game.models[item.holds[0]].side:
            item.holds = ()
            tell_item(game, item, "Its photographs are lost.")


def photographs(game: Game, side: int) -> list[str]:
    """Their subjects. Only those count that are in a camera which the side still carries."""
    bearers = {model.id for model in game.models.values() if model.side == side and model.stance is not Stance.REMOVED}
    return [subject for item in game.items.values() if item.bearer in bearers for subject in item.holds]
