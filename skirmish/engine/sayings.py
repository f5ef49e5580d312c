"""A sentence that is not yet words. Its models are named last, for one viewer, so that none is named who is unseen."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import NamedTuple

UNSEEN = "someone"
GAP = "{}"


class Mention(NamedTuple):
    """A model in a sentence."""

    id: str
    name: str


class Saying(NamedTuple):
    """A sentence with gaps, and what goes in each. Users' text is only ever among the parts."""

    template: str
    parts: tuple[str | Mention, ...]

    def __repr__(self) -> str:
        return repr(in_words(self))


Words = str | Saying  # a plain string names no model


def say(template: str, *parts: object) -> Saying:
    """Each `{}` takes the next part: a model, another saying, or anything else as it prints."""
    kept: list[str | Mention] = []
    nested = False
    for part in parts:
        if isinstance(part, Saying):
            nested = True
            kept += part.parts
        elif isinstance(part, str | Mention):
            kept.append(part)
        else:
            kept.append(getattr(part, "mention", None) or str(part))
    if nested:
        template = _filled(template, [part.template if isinstance(part, Saying) else GAP for part in parts])
    return Saying(template, tuple(kept))


def listed(items: Sequence[Words]) -> Words:
    """With commas between."""
    plain = [item for item in items if isinstance(item, str)]
    if len(plain) == len(items):
        return ", ".join(plain)
    return say(", ".join([GAP] * len(items)), *items)


def in_words(words: Words, unseen: Container[str] = ()) -> str:
    """For a viewer who cannot see the models with those ids."""
    if isinstance(words, str):
        return words
    parts: list[str] = []
    for part in words.parts:
        if isinstance(part, str):
            parts.append(part)
        else:
            parts.append(UNSEEN if part.id in unseen else part.name)
    sentence = _filled(words.template, parts)
    is_unseen_first = words.template.startswith(GAP) and parts[:1] == [UNSEEN]
    return sentence[0].upper() + sentence[1:] if is_unseen_first else sentence


def _filled(template: str, parts: list[str]) -> str:
    first, *pieces = template.split(GAP)
    return first + "".join(part + piece for part, piece in zip(parts, pieces, strict=False))
