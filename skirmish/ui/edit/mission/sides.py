"""The sides: who plays them, whom they are at peace with, and what they may spend."""

from functools import partial
from itertools import count

from skirmish.engine.scenario import MOST_SIDES, Side
from skirmish.engine.wording import counted
from skirmish.files.editing import references
from skirmish.files.editing.drafts import Values
from skirmish.files.editing.references import Known
from skirmish.render.drawing.style import BLOOD, INK
from skirmish.rules.core.places import plain
from skirmish.ui.chips import draw_card
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.lists import draw_names
from skirmish.ui.edit.mission.section import Section
from skirmish.ui.edit.options import draw_behaviour
from skirmish.ui.edit.things import Ref


def cost_of(side: Side) -> str:
    """As "17 of 20 BP", if it has a budget."""
    return f"{side.bp} of {side.budget} BP" if side.budget else f"{side.bp} BP"


def is_over_budget(side: Side) -> bool:
    """Then no game can be played until something is dropped."""
    return bool(side.budget and side.bp > side.budget)


def role_of(side: Side) -> str:
    """Who plays it, in a sentence."""
    if side.behaviour:
        return f"It plays itself, and {side.behaviour}."
    return "It wins if it can defeat the enemy."


def add_side(bench: Bench) -> bool:
    """With no models yet, and a name that is free."""
    taken = [side.name for side in bench.scenario.sides]
    name = next(each for each in (f"Side {n}" for n in count(len(taken) + 1)) if each not in taken)
    return bench.change(lambda values: values.setdefault("sides", []).append({"name": name}))


def rename_side(bench: Bench, side: int, name: object) -> None:
    """Its allies, its secret doors and the events that name it follow."""
    scenario = bench.scenario

    def make(values: Values) -> None:
        old = scenario.sides[side].name
        is_also_a_model = plain(old) in map(plain, scenario.recruits)  # and then a phrase means the model
        references.rename(values, scenario, Known(("side",) if is_also_a_model else references.SIDE, (old,)), str(name))
        values["sides"][side]["name"] = name
        for expected in scenario.expect:
            if expected.side == side:
                values["expect"] = expected.words(str(name))

    if name:
        bench.change(make)


class Sides(Section):
    """From none to four of them."""

    introduction = "A game has two to four sides. A side is played by a person or the computer, or else plays itself."

    def listed(self) -> list[Ref]:
        return [("sides", number) for number in range(len(self.bench.scenario.sides))]

    def draw_list(self, fields: Fields) -> None:
        sides = self.bench.scenario.sides
        for ref, side in zip(self.listed(), sides, strict=True):
            words = f"{counted(len(side.models), 'model')}, {cost_of(side)}. {role_of(side)}"
            draw_card(
                fields.form, words, partial(self.choose, ref), side.name, ref == self.chosen, is_over_budget(side)
            )
        fields.form.buttons(("Add a side", self._add if len(sides) < MOST_SIDES else None))

    def _add(self) -> None:
        if add_side(self.bench):
            self.choose(self.listed()[-1])

    def draw_chosen(self, fields: Fields) -> None:
        bench = self.bench
        form = fields.form
        ref = self.chosen
        side = bench.scenario.sides[ref[1]]
        form.heading(side.name, cost_of(side))
        fields.text("Name", side.name, partial(rename_side, bench, ref[1]))
        note = "In Build Points. Models that only an event or a search brings on are free."
        fields.number("Budget", side.budget, self._set_budget, none="none", note=note)
        if side.budget:
            left = side.budget - side.bp
            form.words(f"It is {-left} BP over." if left < 0 else f"It has {left} BP left.", BLOOD if left < 0 else INK)
        draw_behaviour(form, side.behaviour, "A player gives it orders", partial(bench.put, (*ref, "behaviour")))
        note = "They play themselves, and are at peace with every side that has a player."
        fields.switch("They are civilians", side.civilians, (*ref, "civilians"), note=note)
        note = "Each is unseen until an enemy first sees it."
        fields.switch("Its models start hidden", bench.side_is_hidden(ref[1]), (*ref, "hidden"), note=note)
        self._draw_peace(fields, side)
        form.heading("For its player alone")
        form.long_text("Private briefing", side.briefing, partial(bench.put, (*ref, "briefing")))
        form.line(4)
        form.buttons(("Remove this side and its models", self._remove))

    def _set_budget(self, budget: object) -> None:
        """The first press of plus begins at what the side already costs."""
        side = self.bench.scenario.sides[self.chosen[1]]
        self.bench.put((*self.chosen, "budget"), max(1, side.bp) if budget == 1 and not side.budget else budget)

    def _draw_peace(self, fields: Fields, side: Side) -> None:
        scenario = self.bench.scenario
        fields.form.heading("At peace with")
        for number, other in enumerate(scenario.sides):
            if other is not side:
                is_ally = other.name in side.allies or side.name in other.allies
                fields.form.switch(f"Allied with {other.name}", is_ally, partial(self._ally, number))
        others = {model.id: model.name for other in scenario.sides if other is not side for model in other.models}
        if others or side.spares:
            spare = partial(self.bench.put, (*self.chosen, "spares"))
            draw_names(
                fields.form, "It spares", side.spares, others, lambda names: spare(names or None), "Spare a model"
            )

    def _ally(self, other: int, on: bool) -> None:
        """An alliance binds both, so ending one takes it from whichever of them lists it."""
        sides = self.bench.scenario.sides
        this = self.chosen[1]

        def make(values: Values) -> None:
            for one, two in ((this, other), (other, this)):
                allies = [name for name in sides[one].allies if name != sides[two].name]
                if on and one == this:
                    allies.append(sides[two].name)
                values["sides"][one]["allies"] = allies or None

        self.bench.change(make)

    def _remove(self) -> None:
        bench = self.bench
        scenario = bench.scenario
        number = self.chosen[1]
        side = scenario.sides[number]
        gone = [
            Known(("side",), (side.name,)),
            *(Known(references.MODEL, (each.id, each.name)) for each in side.models),
        ]

        def make(values: Values) -> None:
            references.forget(values, scenario, gone)
            del values["sides"][number]
            if any(expected.side == number for expected in scenario.expect):
                del values["expect"]

        if bench.change(make, []):
            bench.notice = f"{side.name} has gone, with {counted(len(side.models), 'model')}. Undo brings it back."
