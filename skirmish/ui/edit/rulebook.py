"""The pages where an owner of the rulebook enters the real numbers: settings, profiles, weapons and lights."""

import copy
from functools import partial
from typing import Any

import pygame

from skirmish.engine.settings import Measure, Setting
from skirmish.files.editing.drafts import Values
from skirmish.files.editing.own_numbers import keep_numbers, numbers_file, with_own_numbers
from skirmish.files.scenario.armoury import bundled_stock
from skirmish.files.scenario.armoury_schema import (
    ENDLESS,
    KINDS,
    KIT_TRAITS,
    LIGHT_TRAITS,
    PROFILE_TRAITS,
    WEAPON_TRAITS,
)
from skirmish.files.typed import words
from skirmish.files.typed.mistakes import BadFile
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BLOOD, MOSS
from skirmish.rules.core.module import CORE
from skirmish.rules.rulebook import MODULES, SETTINGS
from skirmish.ui.dialogs import Dialogs, by_line
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.fields import Fields
from skirmish.ui.edit.table_form import MODULE_NAMES
from skirmish.ui.forms import Form, scrolling, spoken
from skirmish.ui.inputs import Option
from skirmish.ui.widgets import Sheet

SECTIONS = {"settings": "Settings", "profiles": "Profiles", "weapons": "Weapons", "gear": "Lights and gear"}
COLOURS = {
    "flame": (255, 190, 110),
    "lamp": (255, 226, 170),
    "electric": (222, 236, 255),
    "red": (255, 96, 80),
    "green": (130, 255, 160),
    "blue": (120, 170, 255),
    "violet": (206, 130, 255),
}
SEARCHLIGHT = {
    "icon": "flashlight",
    "traits": ["fixed"],
    "light": {"colour": COLOURS["electric"], "bright": 12, "dim": 20, "cone": 40},
}


def draw_setting(fields: Fields, setting: Setting[Any]) -> None:
    """One row, labelled with what the setting means."""
    value = fields.bench.scenario[setting]
    path = ("settings", words.word(setting.name))
    label = setting.meaning.removesuffix(", in inches")
    note = f"{setting.name}; by default {str(setting.default).removesuffix('.0').lower()}"
    if setting.ours:
        note += "; a number of our own, not from the rulebooks"
    if setting.choices:
        fields.choice(label, value, setting.choices, path, note=note)
    elif isinstance(value, bool):
        fields.switch(label, value, path, None, note)
    elif setting.measure is Measure.LENGTH:
        fields.length(label, value, path, 0.5, note=note)
    else:
        fields.number(label, value, path, 0.25 if setting.most == 1 else 1, note=note)


class Rulebook:
    """The page of numbers for this table, open at one of the SECTIONS."""

    def __init__(self, bench: Bench, dialogs: Dialogs, section: str) -> None:
        self.bench = bench
        self.dialogs = dialogs
        self.section = section
        self.name = ""
        bench.notice = self._good_news = ""

    def draw(self, sheet: Sheet) -> None:
        """The settings in one list, or a section's names beside the form for the chosen one."""
        room = sheet.dialog("The numbers", 900, 670)
        u = sheet.u
        inputs = self.dialogs.inputs
        tabs = ((title, partial(setattr, self, "section", name)) for name, title in SECTIONS.items())
        Form(sheet, inputs, room).buttons(*tabs, chosen=SECTIONS[self.section])
        sheet.foot(
            room,
            ("Done", self.dialogs.close, pygame.K_RETURN),
            ("Keep as my numbers", self._keep, 0),
            ("Use my numbers", self._use if numbers_file().exists() else None, 0),
        )
        sheet.hot("", pygame.Rect(), self.dialogs.close, pygame.K_ESCAPE)
        sheet.write(
            self.bench.notice,
            Face.BOLD,
            12.5,
            MOSS if self._good_news == self.bench.notice else BLOOD,
            room.width,
            bottomleft=(room.left, room.bottom - u(42)),
        )
        body = pygame.Rect(room.left, room.top + u(30), room.width, room.height - u(94))
        if self.section == "settings":
            with scrolling(sheet, inputs, "settings", body, 0.8) as form:
                self._settings(Fields(form, self.bench))
            return
        names = list(self.bench.draft.now.stock[self.section])
        left, right = sheet.row(body, 2, 24)
        name = self.name if self.name in names else names[0]
        with scrolling(sheet, inputs, self.section, left) as form:
            listed = (Option(spoken(n), partial(setattr, self, "name", n), self._icon(n), n == name) for n in names)
            form.options(listed, 2, 28)
            form.heading("Add your own")
            form.text("Copy this as", "", partial(self._add, self.bench.draft.now.stock[self.section][name]))
            if self.section == "gear" and "searchlight" not in names:
                form.buttons(("Add a searchlight", partial(self._add, SEARCHLIGHT, "searchlight")))
        with scrolling(sheet, inputs, "entry", right) as form:
            form.scope = name
            form.heading(spoken(name))
            drop = partial(self.bench.put, (self.section, name), None)
            kinds = {"profiles": self._profile, "weapons": self._weapon, "gear": self._gear}
            kinds[self.section](Fields(form, self.bench), name)
            stand_in = bundled_stock(with_heroes=True).typed[self.section].get(name)
            entry = self.bench.draft.now.stock[self.section][name]
            form.buttons(("Back to the stand-in" if stand_in else "Delete", None if entry == stand_in else drop))

    def _icon(self, name: str) -> str:
        armoury = self.bench.scenario.armoury
        return armoury.profiles[name].icon if self.section == "profiles" else armoury.gear[name].icon

    def _add(self, entry: Values, typed: str) -> None:
        name = words.word(typed)
        if name in self.bench.draft.now.stock[self.section]:
            self.bench.notice = f"There is already a {spoken(name).lower()}."
        elif name and self.bench.put((self.section, name), copy.deepcopy(dict(entry))):
            self.name = name

    def _keep(self) -> None:
        try:
            keep_numbers(self.bench.draft.values())
            self.bench.notice = self._good_news = f"Kept in {numbers_file()}. New tables start with them."
        except BadFile as bad:
            self.bench.notice = " ".join(by_line(bad.mistakes))
        except OSError as error:
            self.bench.notice = f"Not kept: {error.strerror}."

    def _use(self) -> None:
        if self.bench.change(lambda values: values.update(with_own_numbers(values))):
            self.bench.notice = self._good_news = "This table now has your numbers."

    def _settings(self, fields: Fields) -> None:
        for module in (CORE, *MODULES.values()):
            if not module.settings:
                continue
            fields.form.heading(MODULE_NAMES.get(module.name, "The core game"))
            for setting in module.settings:
                draw_setting(fields, setting)

    def _target(self, name: str, key: str) -> Any:
        return partial(self.bench.put, (self.section, name, key))

    def _profile(self, fields: Fields, name: str) -> None:
        profile = self.bench.scenario.armoury.profiles[name]
        at = partial(self._target, name)
        fields.length("Move", profile.move, at("move"))
        for key in ("dexterity", "constitution", "attacks", "wounds", "resolve"):
            mark = "+" if key in ("dexterity", "resolve") else ""
            fields.number(spoken(key), getattr(profile, key), at(key), mark=mark)
        fields.number("BP", profile.bp, at("bp"))
        fields.icon(profile.icon, at("icon"))
        fields.some(sorted(profile.traits), {trait: spoken(trait) for trait in (*PROFILE_TRAITS, *KINDS)}, at("traits"))

    def _carried(self, fields: Fields, name: str, traits: dict[str, str]) -> None:
        gear = self.bench.scenario.armoury.gear[name]
        at = partial(self._target, name)
        typed = words.listed(self.bench.draft.now.stock[self.section][name].get("traits", []))
        fields.number("Hands", gear.hands, at("hands"))
        fields.number("BP", gear.bp, at("bp"))
        fields.icon(gear.icon, at("icon"))
        fields.some(map(words.word, typed if isinstance(typed, list) else ()), traits, at("traits"))

    def _weapon(self, fields: Fields, name: str) -> None:
        weapon = self.bench.scenario.armoury.gear[name].weapon
        at = partial(self._target, name)
        assert weapon
        fields.length("Range", weapon.range, at("range"), note="With none, it is for fights.")
        for key in ("shots", "damage", "bonus"):
            fields.number(spoken(key), getattr(weapon, key), at(key))
        fields.number("Ammo", weapon.ammo, lambda shots: at("ammo")(shots or ENDLESS), none=ENDLESS)
        self._carried(fields, name, WEAPON_TRAITS)

    def _gear(self, fields: Fields, name: str) -> None:
        gear = self.bench.scenario.armoury.gear[name]
        at = partial(self._target, name)

        def of_light(key: str) -> Any:
            return lambda value: self.bench.put(("gear", name, "light", key), 0 if value is None else value)

        light = gear.light
        if not light:
            fields.number("Armour", gear.armour, at("armour"))
            self._carried(fields, name, KIT_TRAITS)
            return
        bright, dim, places = (
            self.bench.scenario[SETTINGS[n]] if isinstance(n, str) else n
            for n in (light.bright, light.dim, light.places)
        )
        colour = next((each for each, rgb in COLOURS.items() if rgb == light.colour), "its own")
        fields.choice("Colour", colour, COLOURS, lambda picked: of_light("colour")(COLOURS[str(picked)]))
        fields.switch("Has the halo", light.halo, of_light("halo"))
        fields.length("Bright within", bright or None, of_light("bright"), none="none")
        fields.length("Dim within", dim or None, of_light("dim"), none="close" if places else "none")
        fields.number(
            "Places", places or None, of_light("places"), none="no limit", note="For each side, in its dim light."
        )
        fields.number(
            "Cone", light.cone, of_light("cone"), 10, mark="\u00b0", note="A light with a cone cannot be carried."
        )
        self._carried(fields, name, LIGHT_TRAITS)
