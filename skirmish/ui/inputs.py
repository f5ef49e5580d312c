"""What forms remember from frame to frame: the field being typed in, an open list, and scrolling."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from skirmish.ui.field import Field, Lettering
from skirmish.ui.mouse import scrolled
from skirmish.ui.typist import Typist, is_command

LAST_FIELD = "File name"  # Enter in it also answers the page
ENTER = pygame.K_RETURN, pygame.K_KP_ENTER


class Option(NamedTuple):
    """One entry in a list to choose from. With no `pick` it is greyed out, and its note should say why."""

    words: str
    pick: Callable[[], object] | None
    icon: str | None = None
    chosen: bool = False
    note: str = ""
    heading: str = ""  # that it is listed under


class Listing(NamedTuple):
    """An open list. With `typed`, it has a field for an answer that is not in it."""

    title: str
    options: Sequence[Option]
    typed: Callable[[str], object] | None = None


class Inputs:
    """Shared by all the forms of one screen."""

    def __init__(self) -> None:
        self.field: Field | None = None  # that is being typed in
        self.typing: Typist | None = None
        self.listing: Listing | None = None
        self.placeholder: str | None = None  # the next field that is drawn with these words takes the keyboard
        self.mouse = 0, 0
        self.scrolled = defaultdict[str, int](int)
        self.fields: list[Field] = []  # these three are as last drawn
        self.scrollers: list[tuple[str, pygame.Rect]] = []
        self.lettering: Lettering | None = None
        self._clicks = 1
        self._is_dragging = False
        self._was_a_command = False  # the key that is down

    def begin_frame(self) -> None:
        """Forgets the fields and the scrolling parts that were last drawn."""
        self.fields = []
        self.scrollers = []

    def typist_in(self, field: Field) -> Typist | None:
        """None unless that is the field being typed in."""
        return self.typing if self.field and self.field.name == field.name else None

    def focus(self, field: Field) -> Typist:
        """A short field is all selected at first."""
        self.commit()
        end = len(field.words)
        self.field = field
        self.typing = Typist(field.words, field.long, cursor=end, anchor=end if field.long else 0)
        self.lettering = None
        pygame.key.set_repeat(400, 35)
        return self.typing

    def press(self, field: Field, lettering: Lettering) -> None:
        """A click in it, or Space on its ring."""
        was_typing = self.typist_in(field)
        place = lettering.place_at(self.mouse)
        typist = was_typing or self.focus(field)
        if not (was_typing or field.long) or not field.box.collidepoint(self.mouse):
            return
        if self._clicks == 1:
            typist.go(place, selecting=bool(was_typing and pygame.key.get_mods() & pygame.KMOD_SHIFT))
            self._is_dragging = True
        elif self._clicks == 2:
            typist.select_word_at(place)
        else:
            typist.anchor = 0
            typist.cursor = len(typist.words)

    def commit(self) -> None:
        """Ends the typing, and hands the words to the field if they have changed."""
        field = self.field
        typing = self.typing
        self.field = None
        self.typing = None
        if field and typing:
            pygame.key.set_repeat()
            if typing.composing:
                typing.insert(typing.composing)
            if typing.words != field.words:
                field.commit(typing.words.strip())

    def offer(self, title: str, options: Sequence[Option], typed: Callable[[str], object] | None = None) -> None:
        """Opens a list to choose from, scrolled to its top."""
        self.listing = Listing(title, options, typed)
        self.scrolled["list"] = 0

    def takes(self, event: pygame.Event, mouse: tuple[int, int]) -> bool:
        """Scrolling and typing. Returns whether the event goes no further."""
        self.mouse = mouse
        if event.type == pygame.MOUSEWHEEL:
            for name, box in reversed(self.scrollers):
                if box.collidepoint(mouse):
                    self.scrolled[name] -= scrolled(event)
                    return True
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._clicks = getattr(event, "clicks", 1)
            self._is_dragging = False
        return bool(self.field and self.typing and self._typed(self.field, self.typing, event))

    def _typed(self, field: Field, typing: Typist, event: pygame.Event) -> bool:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._was_a_command = event.type == pygame.KEYDOWN and is_command(event)
        if event.type == pygame.TEXTINPUT:
            if not self._was_a_command:  # on a Russian layout, Ctrl+A sends its letter as well
                typing.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            typing.composing = "".join(filter(str.isprintable, event.text))
        elif event.type == pygame.KEYDOWN:
            return bool(typing.composing) or self._key(field, typing, event)  # meanwhile keys are the input method's
        elif event.type == pygame.MOUSEMOTION and self._is_dragging and self.lettering:
            typing.go(self.lettering.place_at(event.pos), selecting=True)
        else:
            is_press = event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT
            if event.type in (pygame.QUIT, pygame.DROPFILE) or (is_press and not self._is_on_the_field(event.pos)):
                self.commit()
            return False
        return True

    def _is_on_the_field(self, pixel: tuple[int, int]) -> bool:
        """As it was last drawn: it may have grown or scrolled."""
        return any(self.typist_in(each) and each.box.collidepoint(pixel) for each in self.fields)

    def _key(self, field: Field, typing: Typist, event: pygame.Event) -> bool:
        key = event.key
        shift = event.mod & pygame.KMOD_SHIFT
        command = is_command(event)
        if key == pygame.K_ESCAPE or (command and key == pygame.K_z):
            typing.words = field.words
            self.commit()
        elif key == pygame.K_TAB:
            names = [each.name for each in self.fields]
            here = names.index(field.name) if field.name in names else -1
            self.commit()
            if self.fields:
                self.focus(self.fields[(here + (-1 if shift else 1)) % len(names)])
        elif key in ENTER and shift and field.long:
            typing.insert("\n")
        elif key in ENTER or (command and key in (pygame.K_s, pygame.K_o, pygame.K_p)):
            self.commit()
            return key in ENTER and field.label != LAST_FIELD
        else:
            typing.edit(event, self.lettering.rows if self.lettering else [range(len(typing.words))])
        return True
