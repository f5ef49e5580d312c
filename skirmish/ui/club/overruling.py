"""The referee's page: set any model, light, door or track to what the real table shows."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.state import Item, Model, Stance
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import INK
from skirmish.render.ground.disguise import unfound_doors
from skirmish.render.story.standings import alarm_words, capitalised, is_a_secret, score_words
from skirmish.render.table.markers import middle_of
from skirmish.rules.core import rulings
from skirmish.rules.core.changes import called
from skirmish.rules.core.fighting import STAGGERED
from skirmish.rules.core.resolve import HORRORS
from skirmish.rules.core.rulings import Ruling
from skirmish.rules.darkest_outcome.defend import DEFENDING
from skirmish.rules.light.survey import ON_FIRE, SNEAKING
from skirmish.rules.rulebook import modules_of
from skirmish.ui.dialogs import Dialogs
from skirmish.ui.forms import Form, scrolling
from skirmish.ui.inputs import Option
from skirmish.ui.play.controls import Controls
from skirmish.ui.widgets import Sheet

STANCES = Stance.STANDING, Stance.FACE_UP, Stance.FACE_DOWN, Stance.REMOVED, Stance.ESCAPED
MARKS = ON_FIRE, STAGGERED, SNEAKING, DEFENDING, *HORRORS
Rule = Callable[[Ruling], object]


def draw_overruling(sheet: Sheet, dialogs: Dialogs, controls: Controls, rule: Rule) -> None:
    """The whole page. It closes once a ruling leaves the game waiting for a die, or for no person."""
    game = controls.game
    room = sheet.dialog("Overrule", 1060, 540)
    sheet.foot(room, ("Done", dialogs.close, pygame.K_ESCAPE))
    room.height -= sheet.u(48)
    left, right = sheet.row(room, 2, 24)

    def ruled(ruling: Ruling) -> None:
        rule(ruling)
        if not controls.session.awaits_person or controls.game.state.pending:
            dialogs.close()

    with scrolling(sheet, dialogs.inputs, "model", left) as form:
        form.heading("A model")
        names = (
            Option(each.name, partial(controls.select, each.id), chosen=each.id == controls.selected)
            for each in game.models.values()
            if not (each.stance is Stance.UNSEEN and is_a_secret(game, each))
        )
        form.options(names, 5, 26)
        if model := game.models.get(controls.selected or ""):
            _model(form, game, model, ruled)
    with scrolling(sheet, dialogs.inputs, "table", right) as form:
        _table(form, game, ruled)


def _model(form: Form, game: Game, model: Model, rule: Rule) -> None:
    def option(words: str, ruling: Ruling, chosen: bool = False) -> Option:
        return Option(words, partial(rule, ruling), chosen=chosen)

    gauges = [f"{name} {now} of {most}" for name, now, most in game.hooks.gauges_of(game, model)]
    form.heading(model.name, ", ".join([*gauges, f"armour {model.armour}"]))
    form.options(
        (option(each.capitalize(), rulings.SetStance(model.id, each), each is model.stance) for each in STANCES), 5, 26
    )
    counts = {
        "Lose a Wound": rulings.SetWounds(model.id, model.wounds - 1, model.armour),
        "Regain one": rulings.SetWounds(model.id, model.wounds + 1, model.armour),
        "Lose armour": rulings.SetWounds(model.id, model.wounds, model.armour - 1),
        "Gain armour": rulings.SetWounds(model.id, model.wounds, model.armour + 1),
    }
    form.options((option(words, ruling) for words, ruling in counts.items()), 4, 26)
    for name, now in model.counts.items():
        form.options((option(f"{name} {by:+}", rulings.SetCount(model.id, name, now + by)) for by in (-1, 1)), 4, 26)
    added = (mark for module in modules_of(game.scenario) for mark in module.conditions)
    marks = {mark: mark in model.marks for mark in (*MARKS, *added, *model.marks)}
    form.options(
        (option(mark.capitalize(), rulings.SetMark(model.id, mark, not on), on) for mark, on in marks.items()),
        4 if max(map(len, marks)) < 21 else 3,
        26,
    )
    for item in game.state.carried(model):
        if item.gear.hands:
            put_down = f"Put the {item.gear.words} down", partial(rule, rulings.PutItem(item.id))
            form.buttons(_mending(item, rule, f"the {item.gear.words}"), put_down)


def _mending(item: Item, rule: Rule, name: str) -> tuple[str, Callable[[], object] | None]:
    if item.gear.light:
        verb = "Put out" if item.lit else "Light"
        return f"{verb} {name}", partial(rule, rulings.Mend(item.id, not item.lit))
    return f"Make {name} work", partial(rule, rulings.Mend(item.id)) if item.fault else None


def _table(form: Form, game: Game, rule: Rule) -> None:
    scenario = game.scenario
    form.heading("A fresh turn for")
    form.buttons(*((scenario.sides[n].name, partial(rule, rulings.GiveTurn(n))) for n in scenario.players))
    form.heading("The light")
    levels = (
        Option(each.words.capitalize(), partial(rule, rulings.SetLevel(each)), chosen=each is game.state.light)
        for each in Level
    )
    form.options(levels, 5, 26)
    _mission(form, game, rule)
    things = [_mending(item, rule, _light_name(game, item)) for item in game.state.loose() if item.gear.light]
    for door in game.battlefield.doors:
        things += [(words, partial(rule, ruling)) for words, ruling in _door_rulings(game, door)]
    if things:
        form.heading("Lights and doors", "inches from the left and the top")
        form.options((Option(words, act) for words, act in things if act), 2, 26)
    form.heading("End the game")
    endings = {f"{side.name}: victory": rulings.Declare(n) for n, side in enumerate(scenario.sides)}
    endings["A draw"] = rulings.Declare(None)
    form.options((Option(words, partial(rule, ruling)) for words, ruling in endings.items()), 3, 26)
    form.words(
        "To overrule a die, close this page and press Z: each Undo takes back one die, ruling or action.", size=12.5
    )


def _mission(form: Form, game: Game, rule: Rule) -> None:
    """The alarm, the tracks and the points, if the scenario has any."""
    scores: list[tuple[str, Ruling, Ruling]] = [
        (f"{capitalised(name)}: {now}", rulings.SetTrack(name, now - 1), rulings.SetTrack(name, now + 1))
        for name, now in game.state.tracks.items()
    ]
    for side in game.scenario.players:
        if score := score_words(game, side):
            words = f"{game.scenario.sides[side].name}: {score}"
            scores.append((words, rulings.GivePoints(side, -1), rulings.GivePoints(side, 1)))
    if scores or alarm_words(game):
        form.heading("The mission", alarm_words(game))
    if alarm_words(game) and not game.state.alarm:
        form.buttons(("Raise the alarm", partial(rule, rulings.SoundAlarm())))
    for words, less, more in scores:
        label, fewer, further = form.sheet.row(form.line(26), 3, 3)
        form.sheet.write(words, Face.BOLD, 13, INK, label.width, midleft=label.midleft)
        form.sheet.button("One less", fewer, partial(rule, less))
        form.sheet.button("One more", further, partial(rule, more))


def _light_name(game: Game, item: Item) -> str:
    name = called(game, item)
    return name if name != f"the {item.gear.words}" else "{} at {:.0f}, {:.0f}".format(name, *item.at)


def _door_rulings(game: Game, door: int) -> Iterator[tuple[str, Ruling]]:
    """Each with the words for its button. A secret door can only be revealed, and its button does not say where."""
    state = game.state
    piece = game.scenario.terrain[door]
    if door in unfound_doors(game):
        number = sorted(n for n in game.battlefield.doors if game.scenario.terrain[n].secret).index(door) + 1
        yield f"Reveal secret door {number}", rulings.RevealDoor(door)
        return
    name = piece.called if piece.name or piece.id else "the door at {:.0f}, {:.0f}".format(*middle_of(piece))
    yield f"{'Shut' if door in state.open_doors else 'Open'} {name}", rulings.SwingDoor(door)
    if door not in state.open_doors:
        is_locked = door in state.locked_doors
        yield f"{'Unlock' if is_locked else 'Lock'} {name}", rulings.SetLock(door, not is_locked)
