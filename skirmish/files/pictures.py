"""Maps and photographs that lie under a table."""

import io
import warnings
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageOps

from skirmish.files.document import read_bytes
from skirmish.files.mistakes import BadFile
from skirmish.geometry.perspective import perspective
from skirmish.geometry.shapes import Point

SUFFIXES = ".png", ".jpg", ".jpeg", ".webp"
MOST_BYTES = 200 << 20
LONGEST_SIDE = 4096  # pixels; a larger picture is shrunk to this


def opened(data: bytes) -> Image.Image:
    """Upright and in plain colour. Raises ValueError, with words that follow the picture's name."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        return ImageOps.exif_transpose(image).convert("RGB")
    except Image.DecompressionBombError:
        raise ValueError(f"has more than the limit of {2 * (Image.MAX_IMAGE_PIXELS or 0):,} pixels") from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("is not a whole PNG, JPEG or WebP picture") from None


def read_picture(folder: Path, name: str) -> bytes:
    """Only from that very folder, so that a shared file cannot show a picture that did not come with it."""
    path = (folder / name).resolve()
    if path.parent != folder.resolve():
        raise ValueError("must be in the same folder as the file that names it")
    try:
        opened(data := read_bytes(path, MOST_BYTES))
    except BadFile as bad:
        raise ValueError(bad.mistakes[0].cause) from None
    return data


def as_file(image: Image.Image) -> tuple[str, bytes]:
    """Named after its contents, so that it never replaces another."""
    image.save(file := io.BytesIO(), "JPEG", quality=92)
    return f"table-{blake2b(file.getvalue(), digest_size=4).hexdigest()}.jpg", file.getvalue()


def straightened(photograph: Image.Image, corners: Sequence[Point], table: Point) -> Image.Image:
    """The table as seen from above. Its corners are in pixels: first the north-west, then the rest in any order."""
    hull = shapely.MultiPoint(corners).convex_hull
    if len(ring := shapely.get_coordinates(shapely.orient_polygons(hull))[:-1]) != 4:
        raise ValueError("Those four points are not the corners of a table.")
    ring = np.roll(ring, -np.hypot(*(ring - corners[0]).T).argmin(), axis=0)
    width, height = (max(1, round(side * 2400 / max(table))) for side in table)
    warp = perspective([(0, 0), (width, 0), (width, height), (0, height)], ring.tolist()).tolist()
    return photograph.transform((width, height), Image.Transform.PERSPECTIVE, warp, Image.Resampling.BICUBIC)
