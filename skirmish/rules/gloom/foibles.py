"""What foibles do on the table that no ability can say. The rest are in `sanity`, and with the expedition's march."""

from dataclasses import replace

from skirmish.engine.actions import ModelAction
from skirmish.engine.armoury import Ability, Profile
from skirmish.engine.attacks import Attack, Fighter, with_modifier
from skirmish.engine.dice import Modifier
from skirmish.engine.events import Event, Marked, Rolled
from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.state import Model
from skirmish.rules.abilities.moments import with_strikers
from skirmish.rules.core.nomination import close_friends
from skirmish.rules.core.resolve import HORRORS, keeps_nerve
from skirmish.rules.darkest_outcome.deep_dark import feels_deep
from skirmish.rules.darkest_outcome.defend import Defend
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.darkest_outcome.throwing import Thrown
from skirmish.rules.darkest_outcome.weird import Weird
from skirmish.rules.gloom.sanity import lose, regain, take
from skirmish.rules.gloom.settings import NAGGING, TABLES
from skirmish.rules.light.survey import ON_FIRE, survey

ABILITIES = [
    Ability(name, **{key: tuple(value) if isinstance(value, list) else value for key, value in parts.items()})  # type: ignore[arg-type]
    for name, parts in TABLES["abilities"].items()
]
A_CROWD = 3
BURNS_BETTER = Modifier(1, "pyromania")


def changed(night_sight: float, model: Model, profile: Profile) -> Profile:
    """Photophobia gives darkvision, and one who is withdrawn cannot lead."""
    if "photophobia" in model.marks and "darkvision" not in profile.traits:
        profile = replace(profile, traits=profile.traits | {"darkvision"}, night_sight=night_sight)
    if "withdrawn" in model.marks:
        profile = replace(profile, traits=profile.traits - {"command", "lieutenant"})
    return profile


def fiery_shot(game: Game, model: Model, target: Model, attack: Attack) -> Attack:
    """Pyromania gives +1 to wound with a shot of fire."""
    return with_modifier(attack, 1, BURNS_BETTER) if "pyromania" in model.marks and "fire" in attack.traits else attack


def fiery_blow(game: Game, model: Model, foe: Model, fighter: Fighter) -> Fighter:
    """Pyromania gives +1 to wound with a blow of fire."""
    burns = "pyromania" in model.marks and "fire" in fighter.blow.traits
    return fighter._replace(blow=with_modifier(fighter.blow, 0, BURNS_BETTER)) if burns else fighter


def has_no_faith(game: Game, model: Model, action: ModelAction) -> str | None:
    """Why one who is faithless cannot work the Weird."""
    return f"{model.name} has no faith left." if isinstance(action, Weird) and "faithless" in model.marks else None


def plays_safe(game: Game, model: Model, action: ModelAction) -> None:
    """With mad bravado, it costs Sanity to Defend or to Sneak."""
    if isinstance(action, Defend | Sneak) and "mad bravado" in model.marks:
        lose(game, model, "foible")


def nag(game: Game) -> None:
    """As a side's turn begins, take Sanity for each compulsion or fear that is crossed."""
    band = game.state.on_table(game.state.turn.side)
    flames = sum(item.lit and item.has("flame") for model in band for item in game.state.held(model))
    for model in band:
        if not model.marks:
            continue
        if "compulsion" in model.marks and flames % 2:
            take(game, model, game[NAGGING], "over the odd flame")
        if "withdrawn" in model.marks and len(close_friends(game, model)) >= A_CROWD:
            take(game, model, game[NAGGING], "in the crowd")
        if "nyctophobia" in model.marks and survey(game).felt(model) is not Grade.BRIGHT:
            take(game, model, game[NAGGING], "to the dark")
            if feels_deep(survey(game).lit(model)):
                keeps_nerve(game, model, "in the dark", game.state.nearest_enemy(model))


def sulk(game: Game) -> None:
    """As its side's turn ends, a solipsist that was not nominated loses Sanity."""
    for model in game.state.on_table(game.state.turn.side):
        if "solipsism" in model.marks and model.id not in game.state.turn.actions_left:
            take(game, model, game[NAGGING], "at being left out")


def relish(game: Game, news: list[Event]) -> None:
    """The Sanity that foibles give or take for a rolled 1, a fire, or a friend's horror."""
    for event, striker in with_strikers(game, news):
        model = game.models.get(getattr(event, "model", None) or "")
        if not model:
            continue
        match event:
            case Rolled(need=int(), sides=6) if event.check and 1 in event.faces and "only a game" in model.marks:
                lose(game, model, "foible")
            case Marked(present=True) if event.mark == ON_FIRE and striker and "pyromania" in striker.marks:
                regain(game, striker, 1, 4, "from the flames")
            case Thrown() if "pyromania" in model.marks and (
                event.item not in game.items or game.items[event.item].lit
            ):
                regain(game, model, 1, 4, "from the flames")
            case Marked(present=True) if event.mark in HORRORS:
                for friend in (game.models[name] for name in close_friends(game, model)):
                    if "penitent" in friend.marks:
                        lose(game, friend, "foible")
