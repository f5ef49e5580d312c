"""Type, tables and drawings for the printed page."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import Color, black
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph, Table

from skirmish.engine.armoury import Colour
from skirmish.render.drawing.lettering import Face, as_written
from skirmish.render.drawing.style import shade, side_colour

GREY = Color(0.38, 0.38, 0.38)
FAINT = Color(0.78, 0.78, 0.78)
FLAME = Color(0.85, 0.5, 0)
WARNING = Color(0.6, 0.1, 0.08)


@cache
def font(face: Face) -> str:
    """The name by which reportlab knows a face. It is registered when first asked for."""
    registerFont(TTFont(face.name, face.path))
    return face.name


def ink(colour: Colour) -> Color:
    """A screen colour, as reportlab wants it."""
    return Color(colour[0] / 255, colour[1] / 255, colour[2] / 255)


def side_ink(side: int) -> Color:
    """A side's colour, darkened for print."""
    return ink(shade(side_colour(side), 0.62))


def words(text: str, size: float = 8.5, face: Face = Face.PLAIN, colour: Color = black, **style: Any) -> Paragraph:
    """Always as text, never as markup."""
    name = font(face.fit_for(text))
    look = ParagraphStyle("", fontName=name, fontSize=size, leading=size * 1.25, textColor=colour, **style)
    return Paragraph(escape(as_written(text)).replace("\n", "<br/>"), look)


def title(text: str) -> Paragraph:
    """The large words at the top of a sheet."""
    return words(text, 20, Face.HEADING, spaceAfter=6)


def heading(text: str, colour: Color = black) -> Paragraph:
    """The words that open a part of a sheet."""
    return words(text, 13, Face.HEADING, colour, spaceBefore=7, spaceAfter=2)


def point(text: str) -> Paragraph:
    """One entry of a list."""
    return words(f"\u2022 {text}", 9.5, spaceAfter=2, firstLineIndent=-7, leftIndent=7)


def ruled(headings: Sequence[str], rows: Iterable[Sequence[Any]], widths: Sequence[float], *more: Any) -> Table:
    """A cell is text, or anything that can be laid out."""
    cells = [[words(cell, 8) if isinstance(cell, str) else cell for cell in row] for row in rows]
    style: list[Any] = [
        ("LINEBELOW", (0, 0), (-1, -1), 0.3, FAINT),
        ("LINEBELOW", (0, 0), (-1, 0), 0.7, black),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("TOPPADDING", (0, 0), (-1, -1), 1.6),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 1.6),
        ("LEFTPADDING", (0, 0), (-1, -1), 2.6),
        ("RIGHTPADDING", (0, 0), (-1, -1), 1.6),
    ]
    head = [words(each, 8, Face.BOLD) for each in headings]
    return Table([head, *cells], widths, style=[*style, *more], repeatRows=1, hAlign="LEFT", spaceAfter=6)


def write(
    page: Canvas, at: tuple[float, float], text: str, size: float, face: Face = Face.PLAIN, colour: Color = black
) -> None:
    """Centred on a point."""
    page.setFillColor(colour)
    page.setFont(font(face.fit_for(text)), size)
    page.drawCentredString(at[0], at[1] - size * 0.34, as_written(text))


class Drawing(Flowable):
    """Painted from its bottom left corner. With no height, it takes what is left of the page."""

    def __init__(self, paint: Callable[[Canvas, float, float], object], height: float = 0) -> None:
        super().__init__()
        self._paint = paint
        self._height = height

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        self.height = self._height or max(aH, 150)
        return self.width, self.height

    def draw(self) -> None:
        """Called by reportlab, once it has found the drawing its place."""
        self._paint(self.canv, self.width, self.height)
