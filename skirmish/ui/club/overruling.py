"""The referee's page: set any model, light or door to what the real table shows."""

from collections.abc import Callable
from functools import partial

import pygame

from skirmish.engine.game import Game
from skirmish.engine.light import Level
from skirmish.engine.state import Item, Model, Stance
from skirmish.rules.core import rulings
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
        (option(mark.capitalize(), rulings.SetMark(model.id, mark, not on), on) for mark, on in marks.items()), 4, 26
    )
    for item in game.state.carried(model):
        if item.gear.hands:
            put_down = f"Put the {item.gear.words} down", partial(rule, rulings.PutItem(item.id))
            form.buttons(_mending(item, rule), put_down)


def _mending(item: Item, rule: Rule, where: str = "") -> tuple[str, Callable[[], object] | None]:
    if item.gear.light:
        verb = "Put out" if item.lit else "Light"
        return f"{verb} the {item.gear.words}{where}", partial(rule, rulings.Mend(item.id, not item.lit))
    return f"Make the {item.gear.words} work", partial(rule, rulings.Mend(item.id)) if item.fault else None


def _table(form: Form, game: Game, rule: Rule) -> None:
    sides = [side.name for side in game.scenario.sides]
    state = game.state
    form.heading("A fresh turn for")
    form.buttons(*((name, partial(rule, rulings.GiveTurn(n))) for n, name in enumerate(sides)))
    form.heading("The light")
    levels = (
        Option(each.words.capitalize(), partial(rule, rulings.SetLevel(each)), chosen=each is state.light)
        for each in Level
    )
    form.options(levels, 5, 26)
    things = [_mending(item, rule, " at {:.0f}, {:.0f}".format(*item.at)) for item in state.loose() if item.gear.light]
    for door in game.battlefield.doors:
        x, y = game.battlefield.terrain[door].shape.outline.centroid.coords[0]
        words = f"{'Shut' if door in state.open_doors else 'Open'} the door at {x:.0f}, {y:.0f}"
        things.append((words, partial(rule, rulings.SwingDoor(door))))
    if things:
        form.heading("Lights and doors", "inches from the left and the top")
        form.options((Option(words, act) for words, act in things if act), 2, 26)
    form.heading("End the game")
    winners = [(f"{name}: victory", partial(rule, rulings.Declare(n))) for n, name in enumerate(sides)]
    form.buttons(*winners, ("A draw", partial(rule, rulings.Declare(None))))
    form.words(
        "To overrule a die, close this page and press Z: each Undo takes back one die, ruling or action.", size=12.5
    )
