"""Arguments, printing and errors that the commands share."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NamedTuple, NoReturn, TypeVar

import typer

from skirmish.api import scenario_from
from skirmish.engine.scenario import Scenario
from skirmish.files.bundled import SCENARIOS
from skirmish.files.typed.document import was_read
from skirmish.files.typed.mistakes import BadFile, printable

T = TypeVar("T")
MOST_STYLED_ROWS = 500  # rich lays out only about 2,000 rows a second
SCENARIO_HELP = "A scenario file, or a name from `skirmish list`."


def _telling_of_a_namesake(name: str) -> str:
    own = Path(f"{name}.yaml")
    if name in SCENARIOS and own.is_file() and not own.samefile(SCENARIOS[name]):
        print(f"'{name}' is the bundled scenario. For your own file, write {own}.", file=sys.stderr)
    return name


OneScenario = Annotated[str, typer.Argument(metavar="SCENARIO", help=SCENARIO_HELP, callback=_telling_of_a_namesake)]
ManyScenarios = Annotated[list[str], typer.Argument(metavar="SCENARIO...", help=SCENARIO_HELP)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
LightLevel = Annotated[
    str | None, typer.Option("--light", help="daylight, dusk, moonlit, utter-blackness, total-darkness or roll.")
]
Blind = Annotated[bool, typer.Option("--blind", help="Each side sees only what its models see.")]
Seed = Annotated[int, typer.Option(help="Decides the dice, including a rolled light level.")]


class Styled(NamedTuple):
    """A cell of a table, with a style as rich names it."""

    words: str
    style: str = ""


def say(text: str = "", style: str = "") -> None:
    """Users' words are never read as markup."""
    from rich.console import Console  # slow to import, and the window does without it
    from rich.text import Text

    Console(soft_wrap=True).print(Text(text, style))


def say_json(value: object) -> None:
    """On one line of standard output."""
    print(json.dumps(value, default=str))  # a fraction becomes "5/36"


def say_table(headings: Iterable[str], rows: Iterable[Iterable[str | Styled]]) -> None:
    """A very long one is printed plainly, without its styles."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = [[Styled(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    if len(cells) > MOST_STYLED_ROWS:
        plain = [list(headings), *([cell.words for cell in row] for row in cells)]
        widths = [max(map(len, column)) for column in zip(*plain, strict=True)]
        print("\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in plain))
        return
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in cells:
        table.add_row(*(Text(*cell) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


def fail(message: str) -> NoReturn:
    """Tell the user on standard error, and exit with status 2."""
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    raise typer.Exit(2)


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """A BadFile or a ValueError inside it ends the command with its message."""
    try:
        yield
    except (BadFile, ValueError) as error:
        fail(str(error))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Ends the command if the file is one that it has read, or cannot be written."""
    if was_read(path):
        fail(f"{path} is one of the files that this command reads, so it is left as it is. Choose another name.")
    try:
        yield
    except OSError as error:
        fail(f"{path}: cannot be written: {error.strerror}")


def each_scenario(names: list[str], light: str | None = None) -> Iterator[tuple[str, Scenario]]:
    """As `each_loaded`, and in that light if one is given."""
    return each_loaded(names, lambda name: scenario_from(name, light))


def each_loaded(names: list[str], load: Callable[[str], T]) -> Iterator[tuple[str, T]]:
    """The sound ones. The mistakes in the others are told afterwards, with exit status 2."""
    problems = []
    for name in names:
        try:
            yield name, load(name)
        except (BadFile, ValueError) as error:
            problems.append(str(error))
    if problems:
        fail("\n".join(dict.fromkeys(problems)))
