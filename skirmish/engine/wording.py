"""Small turns of English."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    """As "1 game" or "1,000 games". The plural only ever adds an s."""
    ending = "" if count == 1 else "s"
    return f"{count:,} {noun}{ending}"


def joined(names: Sequence[str], last: str = "and") -> str:
    """As "a, b and c", or with another word before the last."""
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def first_few(names: Sequence[str], most: int = 6) -> str:
    """As "Ada, Birch and 9 more"."""
    return joined([*names[:most], f"{len(names) - most} more"] if len(names) > most + 1 else list(names))
