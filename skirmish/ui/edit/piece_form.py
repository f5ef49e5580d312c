"""The form for one piece of terrain."""

from functools import partial

from skirmish.engine.light import Level
from skirmish.engine.terrain import MAY_HAVE_HEIGHT, NEVER_FORCED, Piece, Terrain
from skirmish.files.editing.drafts import Values, entry_at
from skirmish.files.scenario.schema import GROUNDS
from skirmish.rules.core.settings import FORCE_ON
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields, Target
from skirmish.ui.edit.naming import new_name
from skirmish.ui.edit.things import WALLS, Ref
from skirmish.ui.edit.tools import USUAL_HEIGHTS
from skirmish.ui.forms import spoken

LOOKS = {
    Terrain.FLOOR: GROUNDS,
    Terrain.HILL: GROUNDS,
    Terrain.ROOF: GROUNDS,
    Terrain.WALL: ("rock", "planks"),
    Terrain.LOW_WALL: ("grave", "tomb", "fence", "planks"),
    Terrain.FOLIAGE: ("hedge", "crops"),
}
OF_ONE_KIND = "look", "light", "raised", "open", "locked", "key", "force", "secret", "known-to", "barred"
FORCING = {f"{roll}+": f"On {roll}+" for roll in range(2, 7)} | {"never": "Never"}


def draw_piece(fields: Fields, ref: Ref) -> None:
    """Its kind and name, and whatever belongs to that kind."""
    bench = fields.bench
    piece: Piece = bench.scenario.terrain[ref[1]]

    def become(kind: object) -> None:
        light = "total-darkness" if kind == Terrain.ZONE else None
        height = USUAL_HEIGHTS.get(Terrain(str(kind)))
        if kind in WALLS and piece.kind in WALLS:
            height = piece.height
        bench.update(ref, dict.fromkeys(OF_ONE_KIND) | {"kind": kind, "light": light, "height": height})

    fields.form.heading(spoken(piece.kind))
    fields.name(ref, piece.called if piece.id or piece.name else "")
    fields.choice("Kind", piece.kind, Terrain, become)
    if piece.kind in LOOKS:
        fields.choice("Look", piece.look, LOOKS[piece.kind], (*ref, "look"), "usual")
    if piece.kind in MAY_HAVE_HEIGHT:
        height_field(fields, piece.kind, piece.height, (*ref, "height"))
    if piece.kind is Terrain.DOOR:
        _door(fields, ref, piece)
    if piece.kind is Terrain.ZONE:
        level = None if piece.light is None else piece.light.word
        levels = (each.word for each in Level)
        fields.choice("Light level", level, levels, partial(_set_zone, bench, ref, "light"), "the table's")
        raise_it = partial(_set_zone, bench, ref, "raised")
        fields.switch("Raised", piece.raised, raise_it, note="It overlooks low walls and foliage.")


def height_field(fields: Fields, kind: Terrain, height: float | None, target: Target) -> None:
    """A wall may have none, and then it breaks every line."""
    note = "From the table." if kind is Terrain.HILL else "From the ground that it stands on."
    if kind in WALLS:
        note += " With none, nothing is seen over it."
    fields.length("Height", height, target, 0.5, "none" if kind in WALLS else "", note)


def _set_zone(bench: Bench, ref: Ref, key: str, value: object) -> None:
    """One that is left with nothing else is a named place."""

    def make(values: Values) -> None:
        entry = entry_at(values, ref)
        entry[key] = value
        if not any(map(entry.get, ("light", "raised", "id", "name"))):
            entry |= new_name(bench.scenario, "place")

    bench.change(make)


def _door(fields: Fields, ref: Ref, door: Piece) -> None:
    """Each switch turns off whatever a door cannot be at the same time."""
    bench = fields.bench
    scenario = bench.scenario
    unlocked = dict.fromkeys(("locked", "key", "force"))
    not_secret = dict.fromkeys(("secret", "known-to"))

    def switch(label: str, on: bool, turned_on: Values, turned_off: Values, note: str = "") -> None:
        fields.form.switch(label, on, lambda new: bench.update(ref, turned_on if new else turned_off), note)

    def set_key(key: object) -> None:
        def make(values: Values) -> None:
            entry_at(values, ref).update(key=key, locked=True)
            if key:
                values["objectives"][list(scenario.objective_names).index(str(key))]["carry"] = True

        bench.change(make)

    switch("Starts open", door.open, {"open": True, "locked": None} | not_secret, {"open": None})
    switch("Locked", door.locked, {"locked": True, "open": None}, unlocked, "It needs its key, or must be forced.")
    if door.locked or door.key:
        note = "The objective that unlocks it."
        fields.choice("Key", door.key, scenario.objective_names, set_key, "there is none", note)
        forced = "never" if door.force == NEVER_FORCED else f"{door.force}+"
        usual = f"on the usual {scenario[FORCE_ON]}+"
        fields.choice("Forced", forced if door.force else None, FORCING, (*ref, "force"), usual)
    hidden = {"secret": True, "open": None, "barred": None}
    switch("Secret", door.secret, hidden, not_secret, "It looks like wall until it is found.")
    if door.secret:

        def set_side(number: object) -> None:
            name = bench.scenario.sides[int(str(number))].name if number else None
            bench.update(ref, {"secret": True, "known-to": name})

        sides = {str(number): side.name for number, side in enumerate(scenario.sides)}
        knows = next((number for number, name in sides.items() if name == door.known_to), None)
        fields.choice("Known to", knows, sides, set_side, "nobody")
    note = "Shut, it stops a model but not sight or light."
    switch("Barred", door.barred, {"barred": True} | not_secret, {"barred": None}, note)
