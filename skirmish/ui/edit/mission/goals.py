"""Each side's ways to win, to draw and to score, built a part at a time and read back as a sentence."""

from collections.abc import Callable
from functools import partial

from skirmish.files.editing.drafts import Values
from skirmish.files.editing.goal_steps import EACH, WAYS, count_once, most_counted, steps_of, way_of
from skirmish.files.scenario.schema import EDGES
from skirmish.files.scenario.victories import MOST_STEPS
from skirmish.rules.core.places import places_called
from skirmish.ui.chips import Chip, Look, draw_card, draw_chips
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.lists import draw_names
from skirmish.ui.edit.mission.goal_parts import goal_terms, make_possible, names_for, offer_parts
from skirmish.ui.edit.mission.section import Section
from skirmish.ui.edit.things import Ref
from skirmish.ui.inputs import Option

ADDS = {"victory": "Add a way to win", "draw": "Add a draw", "points": "Add points"}
TITLES = {"victory": "To win", "draw": "To draw", "points": "To score"}
LABELS = {
    **{"hold": "Hold", "retrieve": "Carry off", "complete": "Complete", "find": "Find", "light": "Light"},
    **{"douse": "Put out", "carry": "Have", "escape": "Get out", "remove": "Remove", "protect": "Keep alive"},
}
UNITS = {  # one, and several
    "escape": ("model", "models"),
    "remove": ("enemy", "enemies"),
    "photograph": ("photograph", "photographs"),
    **dict.fromkeys(("survive", "rounds"), ("round", "rounds")),
}
NUMBERS = "survive", "photograph"
HOW_MANY = range(1, 21)


def _ways(bench: Bench, side: int) -> list[Ref]:
    return [("sides", side, key, n) for key in WAYS for n in range(len(getattr(bench.scenario.sides[side], key)))]


def _values(bench: Bench, ref: Ref) -> Values:
    found: Values = getattr(bench.scenario.sides[ref[1]], ref[2])[ref[3]].values()
    return found


def _edge_words(edge: str) -> str:
    return "any edge" if edge == "any" else f"the {edge} edge"


def _so_many(step: Values, key: str) -> str:
    one, several = UNITS[key]
    return f"{step[key]} {one if step[key] in (1, EACH) else several}"


def sentence(bench: Bench, ref: Ref) -> str:
    """In the words that the game itself uses."""
    places = [step["reach"] for step in steps_of(_values(bench, ref)) if "reach" in step]
    if lost := [place for place in places if not places_called(bench.scenario, place)]:
        return f"{TITLES[ref[2]]}: reach {lost[0]}, which is not on the table."
    words = getattr(bench.scenario.sides[ref[1]], ref[2])[ref[3]].words(bench.game)
    return f"Points: {words}." if ref[2] == "points" else f"{TITLES[ref[2]]}: {words}."


def draw_ways(fields: Fields, side: int, choose: Callable[[Ref], object], chosen: Ref | None) -> None:
    """A card for each of a side's."""
    bench = fields.bench
    for ref in _ways(bench, side):
        is_faulty = bool(bench.flaws_of(ref))
        draw_card(fields.form, sentence(bench, ref), partial(choose, ref), chosen=ref == chosen, is_faulty=is_faulty)


def offer_a_way(fields: Fields, side: int, key: str, then: Callable[[Ref], object]) -> None:
    """Opens the list of what a new one can ask for. `then` is given its path, once it is added."""
    bench = fields.bench

    def add(step: Values) -> None:
        way = step | {"worth": 1} if key == "points" else step

        def make(values: Values) -> None:
            make_possible(bench, values, way)
            values["sides"][side].setdefault(key, []).append(way)

        if bench.change(make):
            then(("sides", side, key, len(getattr(bench.scenario.sides[side], key)) - 1))

    inputs = fields.form.inputs
    offer_parts(
        fields.form, bench, side, f"{TITLES[key]}, {bench.scenario.sides[side].name} must", {}, add, key == "points"
    )
    if key == "points" and inputs.listing:
        inputs.offer(inputs.listing.title, [*inputs.listing.options, Option("Nothing: a head start", partial(add, {}))])


class Goals(Section):
    """A way has steps, which are done in order. Each step has parts, which are done at once."""

    introduction = (
        "A side always wins by defeating the enemy. Give it other ways to win, or to draw, or points that decide "
        "a game that nobody has won. Each is read back to you as a sentence."
    )

    def listed(self) -> list[Ref]:
        return [ref for side in range(len(self.bench.scenario.sides)) for ref in _ways(self.bench, side)]

    def draw_list(self, fields: Fields) -> None:
        form = fields.form
        for number, side in enumerate(self.bench.scenario.sides):
            form.heading(side.name)
            draw_ways(fields, number, self.choose, self.chosen)
            if side.behaviour:
                form.words("It plays itself, so it has no goals.")
            else:
                form.buttons(*((ADDS[key], partial(offer_a_way, fields, number, key, self.choose)) for key in WAYS))

    def draw_chosen(self, fields: Fields) -> None:
        bench = self.bench
        form = fields.form
        way = _values(bench, self.chosen)
        steps = steps_of(way)
        form.heading(bench.scenario.sides[self.chosen[1]].name)
        draw_card(form, sentence(bench, self.chosen), None)
        self.draw_flaws(fields)
        if "worth" in way:
            fields.number("Worth", way["worth"], (*self.chosen, "worth"), note="Points. It can be less than none.")
        for number, step in enumerate(steps):
            form.heading("And then" if number else "First" if len(steps) > 1 else "It must")
            self._draw_step(fields, number, step, "worth" in way and step is steps[-1])
        form.line(4)
        follow = partial(self._offer_parts, fields, len(steps), {}) if len(steps) < MOST_STEPS and steps[0] else None
        form.buttons(("Add a step to follow", follow), ("Delete this goal", self._delete))

    def _draw_step(self, fields: Fields, number: int, step: Values, may_be_each: bool) -> None:
        form = fields.form
        put = partial(self._put, number)
        for key in step:
            drop = partial(put, key, None)
            if key in LABELS and isinstance(step[key], list):
                known = names_for(self.bench, self.chosen[1], key)
                draw_names(form, LABELS[key], step[key], known, partial(put, key), drop=drop)
            elif key in (*LABELS, *NUMBERS):
                chip = self._number(fields, _so_many(step, key), partial(put, key), may_be_each)
                draw_chips(form, LABELS.get(key, key.capitalize()), [chip], drop)
        if "reach" in step:
            self._draw_reach(fields, number, step)
        for track in step.get("track", ()):
            self._draw_track(fields, number, step["track"], track, may_be_each)
        self._draw_details(fields, number, step, may_be_each)
        if "if" in step:
            terms = goal_terms(form, self.bench)
            terms.draw(
                "Only if",
                step["if"],
                lambda change: self._edit(number, lambda each: change(each["if"])),
                "Add a condition",
            )
        more = Chip(
            "Add something else to do at once\u2026", partial(self._offer_parts, fields, number, step), Look.ADD
        )
        draw_chips(form, "", [more])

    def _draw_track(self, fields: Fields, number: int, tracks: Values, track: str, may_be_each: bool) -> None:
        target = tracks[track]

        def put(new: Values) -> None:
            self._put(number, "track", {name: each for name, each in tracks.items() if name != track} | new)

        name = self._name(fields, "track", track, lambda other: put({other: target}))
        figure = self._number(fields, str(target), lambda other: put({track: other}), may_be_each)
        draw_chips(fields.form, "Bring", [name, Chip("to", figure.act, Look.WORDS), figure], partial(put, {}))

    def _draw_reach(self, fields: Fields, number: int, step: Values) -> None:
        put = partial(self._put, number)
        place = self._name(fields, "reach", step["reach"], partial(put, "reach"))
        draw_chips(fields.form, "Reach", [place], partial(put, "reach", None))
        known = names_for(self.bench, self.chosen[1], "who")
        adds = "Add" if "who" in step else "Any model, or name one"
        draw_names(fields.form, "With", step.get("who", []), known, partial(put, "who"), adds)

    def _draw_details(self, fields: Fields, number: int, step: Values, may_be_each: bool) -> None:
        """The keys that qualify the others."""
        put = partial(self._put, number)
        form = fields.form
        most = most_counted(step)
        if most is None or most > 1 or "count" in step:
            usual = "1" if most is None else "all of them"
            chip = self._number(fields, str(step.get("count", usual)), partial(put, "count"), may_be_each, most, usual)
            draw_chips(form, "How many", [chip])
        if "hold" in step:
            chip = self._number(fields, _so_many(step, "rounds"), partial(put, "rounds"), may_be_each)
            draw_chips(form, "For", [chip])
        if "edge" in step or "photograph" in step:
            edges = [
                Option(_edge_words(edge).capitalize(), partial(put, "edge", edge), chosen=edge == step.get("edge"))
                for edge in EDGES
            ]
            if step.keys().isdisjoint(("escape", "retrieve")):
                edges.append(Option("They need not leave", partial(put, "edge", None)))
            words = _edge_words(step["edge"]) if "edge" in step else "no edge"
            draw_chips(form, "By", [Chip(words, partial(form.inputs.offer, "By which edge", edges))])

    def _number(
        self,
        fields: Fields,
        words: str,
        put: Callable[[object], object],
        may_be_each: bool,
        most: int | None = None,
        none: str = "",
    ) -> Chip:
        options = [Option(str(number), partial(put, number)) for number in HOW_MANY[:most]]
        if none and most:
            options.insert(0, Option(none.capitalize(), partial(put, None)))
        if may_be_each:
            options.insert(0, Option("Each one scores", partial(put, EACH)))
        return Chip(words, partial(fields.form.inputs.offer, "How many", options, put))

    def _name(self, fields: Fields, key: str, name: str, put: Callable[[str], object]) -> Chip:
        known = names_for(self.bench, self.chosen[1], key)
        options = [Option(words, partial(put, each), chosen=each == name) for each, words in known.items()]
        return Chip(known.get(name, name), partial(fields.form.inputs.offer, "Which", options))

    def _offer_parts(self, fields: Fields, number: int, step: Values) -> None:
        title = "And then it must" if number and not step else "As well, it must"
        offer_parts(
            fields.form,
            self.bench,
            self.chosen[1],
            title,
            step,
            lambda keys: self._edit(number, lambda each: each.update(keys)),
            self.chosen[2] == "points" and not number,
        )

    def _put(self, number: int, key: str, value: object) -> None:
        def change(step: Values) -> None:
            if value == EACH or (isinstance(value, dict) and EACH in value.values()):
                count_once(step)
            step[key] = value

        self._edit(number, change)

    def _edit(self, number: int, change: Callable[[Values], object]) -> None:
        """Changes one step, or adds one. A way that is left asking for nothing goes."""
        bench = self.bench
        _, side, key, index = self.chosen
        old = _values(bench, self.chosen)
        steps = [*steps_of(old), {}]
        change(steps[number])
        way = way_of(steps, old.get("worth"))

        def make(values: Values) -> None:
            assert way
            make_possible(bench, values, way)
            values["sides"][side][key][index] = way

        if way:
            bench.change(make)
        else:
            self._delete()

    def _delete(self) -> None:
        _, side, key, index = self.chosen

        def make(values: Values) -> None:
            entry = values["sides"][side]
            del entry[key][index]
            entry[key] = entry[key] or None

        self.bench.change(make)
