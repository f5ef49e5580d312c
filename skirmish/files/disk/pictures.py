"""Maps and photographs that lie under a table."""

import io
import warnings
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageOps

from skirmish.files.typed.document import read_bytes
from skirmish.files.typed.mistakes import BadFile
from skirmish.geometry.perspective import perspective
from skirmish.geometry.shapes import Point

SUFFIXES = ".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif"
FORMATS = "PNG", "JPEG", "WEBP", "HEIF"
BENEATH = 196, 190, 178  # what shows through a transparent picture: pale stone, on which both ink and colour read
MOST_BYTES = 200 << 20
LONGEST_SIDE = 4096  # pixels; a larger picture is shrunk to this


def opened(data: bytes) -> Image.Image:
    """Upright and in plain colour. Raises ValueError, with words that follow the picture's name."""
    import pillow_heif  # only now, since it is slow to import

    pillow_heif.register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = _in_eight_bits(Image.open(io.BytesIO(data), formats=FORMATS))
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        return _made_opaque(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise ValueError(f"has more than the limit of {2 * (Image.MAX_IMAGE_PIXELS or 0):,} pixels") from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise ValueError("is not a whole PNG, JPEG, WebP or HEIC picture") from None


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would clip deep greys to white."""
    return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)) if image.mode.startswith("I") else image


def _made_opaque(image: Image.Image) -> Image.Image:
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, BENEATH), image.convert("RGBA"))
    return image.convert("RGB")


def read_picture(folder: Path, name: str) -> bytes:
    """Only from that very folder, so that a shared file cannot show a picture that did not come with it."""
    path = (folder / name).resolve()
    if path.parent != folder.resolve():
        raise ValueError("must be in the same folder as the file that names it")
    try:
        data = read_bytes(path, MOST_BYTES)
        opened(data)
    except BadFile as bad:
        raise ValueError(bad.mistakes[0].cause) from None
    return data


def as_file(image: Image.Image) -> tuple[str, bytes]:
    """Named after its contents, so that it never replaces another."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=92)
    return f"table-{blake2b(file.getvalue(), digest_size=4).hexdigest()}.jpg", file.getvalue()


def straightened(photograph: Image.Image, corners: Sequence[Point], table: Point) -> Image.Image:
    """The table as seen from above. Its corners are in pixels: first the north-west, then the rest in any order."""
    hull = shapely.MultiPoint(corners).convex_hull
    ring = shapely.get_coordinates(shapely.orient_polygons(hull))[:-1]
    if len(ring) != 4:
        raise ValueError("Those four points are not the corners of a table.")
    ring = np.roll(ring, -np.hypot(*(ring - corners[0]).T).argmin(), axis=0)
    width, height = (max(1, round(side * 2400 / max(table))) for side in table)
    warp = perspective([(0, 0), (width, 0), (width, height), (0, height)], ring.tolist()).tolist()
    return photograph.transform((width, height), Image.Transform.PERSPECTIVE, warp, Image.Resampling.BICUBIC)
