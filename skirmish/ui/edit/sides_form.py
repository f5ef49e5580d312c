"""The form that sums up the sides: their names, their strength and what they play for."""

from functools import partial

from skirmish.engine.scenario import MOST_SIDES
from skirmish.engine.wording import counted
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.mission.goals import draw_ways, offer_a_way
from skirmish.ui.edit.mission.page import MissionPage
from skirmish.ui.edit.mission.sides import add_side, cost_of, rename_side, role_of


def draw_sides(fields: Fields, page: MissionPage) -> None:
    """A click on a goal, or on a side's other button, opens the mission's page there."""
    bench = fields.bench
    form = fields.form
    sides = bench.scenario.sides
    for number, side in enumerate(sides):
        form.scope = f"side {number}"
        form.heading(side.name, cost_of(side))
        fields.text("Name", side.name, partial(rename_side, bench, number))
        form.words(f"{counted(len(side.models), 'model')}. {role_of(side)}")
        draw_ways(fields, number, partial(page.open, "Goals"), None)
        if not side.behaviour:
            form.buttons(("Add a way to win", partial(offer_a_way, fields, number, "victory", lambda ref: None)))
        form.buttons(("Budget, allies and more", partial(page.open, "Sides", ("sides", number))))
    form.line(4)
    if len(sides) < 2:
        form.buttons(("Add the sides", bench.add_sides))
    elif len(sides) < MOST_SIDES:
        form.buttons(("Add a side", partial(add_side, bench)))
