"""The form for the whole table: its name, light, rules and briefing."""

from functools import partial

from skirmish.engine.light import Level
from skirmish.files.scenario.schema import GROUNDS, rules_as_typed
from skirmish.rules.rulebook import MODULES
from skirmish.ui.edit.fields import Fields
from skirmish.ui.forms import spoken
from skirmish.ui.widgets import Act

LEVELS = [level.word for level in Level]
MODULE_NAMES = {name: spoken(name) for name in MODULES} | {
    "strange-aeons": "Strange Aeons",
    "darkest-outcome": "Darkest Outcome",
    "blind": "Blind play",
}


def draw_table(fields: Fields, settings: Act, armoury: Act) -> None:
    """`settings` and `armoury` open those pages of numbers."""
    bench = fields.bench
    form = fields.form
    scenario = bench.scenario
    width, depth = scenario.table
    fields.text("Name", scenario.name, ("name",))
    fields.length("Width", width, lambda to: bench.resize(0, float(str(to))))
    fields.length("Depth", depth, lambda to: bench.resize(1, float(str(to))))
    if picture := scenario.picture:

        def show_walls(on: object) -> None:
            bench.put(("picture",), {"file": bench.draft.now.picture, "shows-walls": on})

        fields.switch("The picture shows the walls", picture.shows_walls, show_walls, note="Then they are only traced.")
    else:
        fields.choice("Ground", scenario.ground, GROUNDS, ("ground",))
    if bench.draft.now.picture:
        form.buttons(("Take the picture away", partial(bench.put, ("picture",), None)))
    form.heading("Rules")
    fields.some(scenario.rules, MODULE_NAMES, lambda modules: bench.put(("rules",), rules_as_typed(modules)))
    form.buttons(("Settings", settings), ("Armoury", armoury))
    form.heading("Light")
    fields.choice("At first", "roll" if scenario.light is None else scenario.light.word, [*LEVELS, "roll"], ("light",))
    _light_changes(fields)
    fields.length("Fog", scenario.fog, ("fog",), none="none", note="The fog's effective range.")
    fields.length("Visibility", scenario.visibility, ("visibility",), none="any", note="Nothing is seen beyond this.")
    form.long_text("Briefing", scenario.briefing, partial(bench.put, ("briefing",)))


def _light_changes(fields: Fields) -> None:
    changes = {str(when): level.word for when, level in sorted(fields.bench.scenario.light_changes.items())}

    def put(old: str, when: object, level: object) -> None:
        kept: dict[str, object] = {key: each for key, each in changes.items() if key != old}
        if when and level:
            kept[str(when)] = level
        fields.bench.put(("light-changes",), kept or None)

    for when, level in changes.items():
        fields.form.scope = when
        fields.choice("Becomes", level, LEVELS, partial(put, when, when), "no change")
        fields.number("In round", int(when), partial(put, when, level=level), none="never")
    later = max(map(int, changes), default=1) + 2
    fields.form.buttons(("Add a change of light", partial(put, "", later, "dusk")))
