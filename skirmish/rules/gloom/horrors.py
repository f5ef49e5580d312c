"""What costs Sanity on the table."""

from collections.abc import Callable

from skirmish.engine.events import Event, Fought, Marked, Rolled, Shot, StanceChanged, Wounded
from skirmish.engine.game import Game
from skirmish.engine.state import Model, Stance
from skirmish.rules.core.resolve import HORRORS
from skirmish.rules.core.wounding import INJURY, TO_WOUND
from skirmish.rules.darkest_outcome.weird import WEIRD
from skirmish.rules.gloom.darkness import GUTTER
from skirmish.rules.gloom.sanity import SANITY, lose
from skirmish.rules.gloom.settings import HOPELESS_ODDS
from skirmish.rules.grit.injuries import DYING, PASSED_OUT
from skirmish.rules.light.survey import survey


def suffer(game: Game, news: list[Event]) -> None:
    """Each cause counts once for a model in one action."""
    causes: dict[tuple[str, str], None] = {}
    rivals: dict[str, str] = {}
    brutal = is_first_injury = False
    for event in news:
        match event:
            case Shot(model=one, target=other) | Fought(model=one, target=other):
                rivals |= {one: other, other: one}
            case Rolled(model=str(striker)) if event.rule == TO_WOUND:
                brutal = 6 in event.faces
                if game.models[striker].has("hideous") and striker in rivals:
                    causes[rivals[striker], "horrifying"] = None
            case Wounded() if brutal:
                causes[event.model, "critical"] = None
            case Rolled(model=str(name)) if event.rule == INJURY:
                is_first_injury = _is_first(game, name, INJURY)
                if not is_first_injury:
                    causes[name, "deaths-door"] = None
            case StanceChanged(stance=Stance.FACE_DOWN) if is_first_injury:
                causes[event.model, "unconscious"] = None
            case Marked(present=True) if event.mark in (*HORRORS, DYING, PASSED_OUT):
                causes[event.model, {DYING: "deaths-door", PASSED_OUT: "unconscious"}.get(event.mark, "fright")] = None
            case Rolled(model=str(name), need=int(need)) if event.rule in (GUTTER, "Battery") and event.faces[0] < need:
                causes |= dict.fromkeys((each.id, "no-light") for each in _left_in_the_dark(game, game.models[name]))
            case Rolled(model=str(name), need=int(need)) if event.rule == WEIRD and event.faces[0] >= need:
                if _is_first(game, name, "cosmic"):
                    causes[name, "cosmic"] = None
    for name, cause in causes:
        lose(game, game.models[name], cause)
    _look_about(game)


def _is_first(game: Game, name: str, what: str) -> bool:
    is_first = (name, what) not in game.state.tally
    game.state.tally[name, what] = 1
    return is_first


def _left_in_the_dark(game: Game, bearer: Model) -> list[Model]:
    band = game.state.on_table(bearer.side)
    if any(item.lit for model in band for item in game.state.carried(model)):
        return []
    return [model for model in band if not survey(game).grade(model) and not model.has("darkvision")]


def _look_about(game: Game) -> None:
    models = game.state.on_table() if game.state.turns_begun else []
    wonders = [model for model in models if model.has("cosmic")]
    standing = [
        sum(model.standing and model.side == side for model in models) for side in range(len(game.scenario.sides))
    ]
    for model in models:
        if not model.standing or SANITY not in model.counts:
            continue
        sees_one = any(each.opposes(model) and survey(game).sees(model, each) for each in wonders)
        if sees_one and _is_first(game, model.id, "cosmic"):
            lose(game, model, "cosmic")
        is_the_last = standing[model.side] == 1 < len(game.scenario.sides[model.side].models)
        against = sum(standing[side] for side in game.scenario.opponents(model.side))
        if is_the_last and against >= game[HOPELESS_ODDS] and _is_first(game, model.id, "hopeless"):
            lose(game, model, "hopeless")


def witness(game: Game, fallen: Model) -> Callable[[], None]:
    """Note the friends who see it fall. The result takes their Sanity, once it has gone."""
    awake = (friend for friend in game.state.friends(fallen) if friend.stance is not Stance.FACE_DOWN)
    witnesses = [friend for friend in awake if "solipsism" not in friend.marks and survey(game).sees(friend, fallen)]

    def react() -> None:
        for friend in witnesses:
            lose(game, friend, "death")

    return react
