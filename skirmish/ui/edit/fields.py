"""Form rows that read a value from the scenario and write it back to the file."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from skirmish.files.bundled import ICONS
from skirmish.files.typed import numbers, words
from skirmish.ui.edit.bench import Bench
from skirmish.ui.edit.naming import rename
from skirmish.ui.edit.things import Ref
from skirmish.ui.forms import Form, spoken
from skirmish.ui.inputs import Option

Target = Ref | Callable[[Any], object]  # a path in the file, or whatever takes the new value
PORTRAITS = sorted(ICONS)


class Fields:
    """Each row shows a value, and hands the new one to its `target`."""

    def __init__(self, form: Form, bench: Bench) -> None:
        self.form = form
        self.bench = bench

    def _setter(self, target: Target) -> Callable[[object], object]:
        return partial(self.bench.put, target) if isinstance(target, tuple) else target

    def text(self, label: str, value: str, target: Target) -> None:
        """One line of words."""
        self.form.text(label, value, self._setter(target))

    def name(self, ref: Ref, name: str) -> None:
        """Of a thing on the table. Whatever refers to it follows a change."""
        bench = self.bench
        note = "Goals and events can speak of anything that has a name."
        self.form.text("Name", name, lambda typed: bench.change(partial(rename, bench.scenario, ref, typed)), note)

    def facing(self, degrees: float, target: Target) -> None:
        """Of a beam, clockwise from north."""
        put = self._setter(target)
        note = "Clockwise from north."
        self.number(
            "Facing",
            degrees,
            lambda to: put(to if isinstance(to, str | None) else to % 360),
            15,
            mark="\u00b0",
            note=note,
        )

    def number(
        self,
        label: str,
        value: float | None,
        target: Target,
        step: float = 1,
        none: str = "",
        mark: str = "",
        note: str = "",
    ) -> None:
        """With words for `none`, stepping down to nothing takes the key out."""
        put = self._setter(target)

        def stepped(way: int) -> None:
            new = (value or 0) + way * step
            put(None if none and new <= 0 else new)

        shown = none if value is None else f"{value:g}{mark}"
        self.form.number(
            label, shown, lambda typed: put(None if words.word(typed) in ("", none) else typed), stepped, note
        )

    def length(
        self, label: str, inches: float | None, target: Target, step: float = 1, none: str = "", note: str = ""
    ) -> None:
        """Shown and typed in the chosen units, unless it is typed with its own."""
        put = self._setter(target)
        units = self.bench.units
        stride = step if units.per_inch == 1 else max(1, round(2 * step)) / units.per_inch

        def typed_in(typed: str) -> None:
            try:
                is_none = bool(none) and words.word(typed) in ("", none)
                if typed[-1:].isdigit():
                    typed += units.value
                put(None if is_none else numbers.inches(typed))
            except ValueError as error:
                self.bench.notice = f"{label}: {error}."

        def stepped(way: int) -> None:
            new = round((inches or 0) / stride + way * 0.51) * stride
            put(None if none and new <= 0 else new)

        self.form.number(label, none if inches is None else units(inches), typed_in, stepped, note)

    def switch(self, label: str, on: bool, target: Target, default: bool | None = False, note: str = "") -> None:
        """Turning it to its `default` takes the key out."""
        put = self._setter(target)
        self.form.switch(label, on, lambda new: put(None if new is default else new), note)

    def choice(
        self, label: str, value: str | None, names: Iterable[str], target: Target, none: str = "", note: str = ""
    ) -> None:
        """One of the names, which a mapping can give words for. With words for `none`, the key can be taken out."""
        put = self._setter(target)
        offered: list[str | None] = [None, *names] if none else [*names]
        called = names if isinstance(names, Mapping) else {}

        def said(name: str | None) -> str:
            return called.get(name) or spoken(name or none)

        options = [Option(said(name), partial(put, name), chosen=name == value) for name in offered]
        self.form.choice(label, said(value), options, note)

    def icon(self, value: str, target: Target) -> None:
        """A choice of every bundled icon."""
        put = self._setter(target)
        self.form.choice(
            "Icon", spoken(value), [Option(spoken(each), partial(put, each), each, each == value) for each in PORTRAITS]
        )

    def some(self, values: Iterable[str], known: dict[str, str], target: Target) -> None:
        """A switch for each of the `known`, by its label."""
        put = self._setter(target)
        values = list(values)
        for name, label in known.items():
            toggled = [each for each in values if each != name]
            if name not in values:
                toggled.append(name)
            self.switch(label, name in values, lambda _, toggled=toggled: put(toggled))  # type: ignore[misc]
