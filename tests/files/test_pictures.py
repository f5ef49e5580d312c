"""Pictures as phones, scanners and map-makers save them."""

import io

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from skirmish import BadFile
from skirmish.files.disk.pictures import BENEATH, opened
from tests.tabletop import read


def saved(image, kind="PNG", **options):
    pillow_heif.register_heif_opener()
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_a_phones_photograph_opens_upright():
    photograph, tags = Image.new("RGB", (128, 64), (200, 40, 40)), Image.Exif()
    tags[0x0112] = 6  # the phone was held on its side
    found = opened(saved(photograph, "HEIF", exif=tags.tobytes()))
    assert (found.size, found.getpixel((9, 9))) == ((64, 128), pytest.approx((200, 40, 40), abs=4))


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "PNG"), ("LA", "PNG"), ("P", "PNG"), ("RGBA", "WEBP")])
def test_ink_on_a_transparent_ground_can_be_seen(mode, kind):
    ink = Image.new("RGBA", (32, 32), (0, 0, 0, 0))
    ink.paste((0, 0, 0, 255), (0, 0, 16, 32))
    found = opened(saved(ink.convert(mode), kind, lossless=True))
    assert (found.getpixel((4, 4)), found.getpixel((28, 4))) == ((0, 0, 0), BENEATH)


def test_a_picture_with_sixteen_bits_keeps_its_greys():
    found = opened(saved(Image.fromarray(np.array([[0, 0x4000, 0xFFFF]], np.uint16))))
    assert [found.getpixel((x, 0))[0] for x in range(3)] == [0, 64, 255]


@pytest.mark.parametrize("kind", ["HEIF", "PNG", "JPEG"])
def test_a_picture_that_is_cut_short_is_refused(kind):
    data = saved(Image.effect_noise((64, 64), 50).convert("RGB"), kind)
    with pytest.raises(ValueError, match="not a whole"):
        opened(data[: len(data) // 2])


@pytest.mark.parametrize("kind", ["HEIF", "PNG", "JPEG", "TIFF", "GIF", "BMP", "PDF"])
def test_a_picture_given_as_a_scenario_is_told_where_it_goes(kind):
    with pytest.raises(BadFile, match="A picture of a table goes in the editor"):
        read(saved(Image.new("RGB", (64, 64), "red"), kind))
