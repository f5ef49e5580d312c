"""Small turns of English."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    """As "1 game" or "1,000 games". The plural only ever adds an s."""
    ending = "" if count == 1 else "s"
    return f"{count:,} {noun}{ending}"


def joined(names: Sequence[str], last: str = "and") -> str:
    """As "a, b and c", or with another word before the last."""
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
