"""Turning a picture from a camera into a small JPEG that holds nothing but its pixels.

Pillow is imported where it is used, so that a start need not wait for it.
"""

import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING

from games.shared.errors import Refused

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PHOTO_BYTES = 60_000_000
MAX_PIXELS = 25_000_000
MAX_JPEG_PIXELS = 210_000_000  # A plain JPEG is shrunk as it is decoded.
MAX_PROGRESSIVE_PIXELS = 70_000_000  # Its decoder holds all of it meanwhile.
LONGEST_SIDE = 640

_OTHER_FORMATS = ("PNG", "WEBP", "GIF", "AVIF")
_HEIC = re.compile(rb"....ftyp(?:he[iv][cxms]|mif1|msf1)", re.DOTALL)
_START_OF_JPEG, _START_OF_SCAN = b"\xff\xd8\xff", b"\xff\xda"
_ONLY_PIXELS = re.compile(rb"\xff\xda(?:[^\xff]++|\xff\x00)*+\xff\xd9")
_ONE_AT_A_TIME = threading.Lock()


class BadPhoto(Refused):
    pass


class NotAPhoto(BadPhoto):
    pass


class HeicPhoto(BadPhoto):
    pass


class DamagedPhoto(BadPhoto):
    pass


@dataclass
class PhotoTooBig(BadPhoto):
    most_bytes: int


@dataclass
class TooManyPixels(BadPhoto):
    most: int  # For its kind.


def from_camera(data: bytes) -> bytes:
    """Return the picture upright, in sRGB, at most `LONGEST_SIDE`, and without its metadata."""
    if len(data) > MAX_PHOTO_BYTES:
        raise PhotoTooBig(MAX_PHOTO_BYTES)
    return _encoded_afresh(data, MAX_JPEG_PIXELS)


def from_saved_tree(data: bytes) -> bytes:
    """One that is just as Parlour writes them keeps its bytes, since each encoding blurs it."""
    fresh = _encoded_afresh(data, LONGEST_SIDE**2)
    header = fresh[: fresh.index(_START_OF_SCAN)]
    is_ours = data.startswith(header) and _ONLY_PIXELS.fullmatch(data, len(header))
    return data if is_ours and len(data) < 2 * len(fresh) else fresh


def _encoded_afresh(data: bytes, most_pixels: int) -> bytes:
    from PIL import Image, UnidentifiedImageError

    with _ONE_AT_A_TIME:
        try:
            with _opened(data, most_pixels) as image:
                small = _upright(_in_srgb(_shrunk(image), image), image)
        except BadPhoto:
            raise
        except UnidentifiedImageError as error:
            raise (HeicPhoto if _HEIC.match(data) else NotAPhoto) from error
        except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
            raise TooManyPixels(MAX_PIXELS) from error
        except Exception as error:  # Pillow reports bad data and a lack of memory alike.
            raise DamagedPhoto from error
    small.info.clear()
    small.save(output := BytesIO(), "JPEG", quality=82)
    return output.getvalue()


def _opened(data: bytes, most_pixels: int) -> "Image":
    """Read only the header. `Image.open` has a limit of its own, below the biggest phones'."""
    from PIL import Image, JpegImagePlugin

    if data.startswith(_START_OF_JPEG):
        image: Image.Image = JpegImagePlugin.JpegImageFile(BytesIO(data))
        most = MAX_PROGRESSIVE_PIXELS if image.info.get("progressive") else MAX_JPEG_PIXELS
    else:
        image, most = Image.open(BytesIO(data), formats=_OTHER_FORMATS), MAX_PIXELS
    if image.width * image.height > (most := min(most, most_pixels)):
        raise TooManyPixels(most)
    return image


def _shrunk(image: "Image") -> "Image":
    """Return it on white, in a new image that has none of its tags."""
    from PIL import Image

    scale = max(image.size) / LONGEST_SIDE
    image.draft("RGB", (max(int(image.width / scale), 1), max(int(image.height / scale), 1)))
    if image.mode == "I;16":  # Converting would clip it to white.
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    blank = Image.new("RGB", image.size, "white")
    blank.paste(image, mask=image)
    return blank


def _in_srgb(small: "Image", original: "Image") -> "Image":
    """Phones use Display P3, which looks dull without its profile. A bad profile is ignored."""
    from PIL import ImageCms

    if profile := original.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(small, BytesIO(profile), srgb, inPlace=True)
    return small


def _upright(small: "Image", original: "Image") -> "Image":
    """Only this one tag is carried over, since Pillow cannot write back some that cameras do."""
    from PIL import ExifTags, ImageOps

    with suppress(Exception):  # Tags that cannot be read are no reason to refuse the picture.
        small.getexif()[ExifTags.Base.Orientation] = original.getexif()[ExifTags.Base.Orientation]
        ImageOps.exif_transpose(small, in_place=True)
    return small
