"""Web pages that stand alone: their fonts and pictures are inside them, and all text is escaped."""

import base64
import io
from pathlib import Path

import pygame
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from skirmish.home import ASSETS
from skirmish.render.drawing.lettering import Face


def page(template: str, **given: object) -> str:
    """The HTML of a template in assets/pages, filled in with what is given."""
    pages = Environment(loader=FileSystemLoader(ASSETS / "pages"), autoescape=True, undefined=StrictUndefined)
    pages.filters["percent"] = "{:.0%}".format
    fonts = {face.name: base64.b64encode(Path(face.path).read_bytes()).decode() for face in (Face.HEADING, Face.PLAIN)}
    return pages.get_template(template).render(fonts=fonts, **given)


def embedded(picture: pygame.Surface) -> str:
    """As a JPEG, in base 64."""
    file = io.BytesIO()
    pygame.image.save(picture, file, "jpg")
    return base64.b64encode(file.getvalue()).decode()
