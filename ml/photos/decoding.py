"""Turns an uploaded file into the pixels that a browser would show."""

import io
import math
import re
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import pillow_heif
import simplejpeg
from numpy.typing import NDArray
from PIL import Image, ImageCms, PngImagePlugin, UnidentifiedImageError

from ml.photos.budget import Budget
from ml.wording import stored

Pixels = NDArray[np.uint8]  # (height, width, 3), sRGB

SMALL_SIDE, LARGE_SIDE = 320, 1600
MAX_BYTES = 30 * 2**20
TOO_MANY_BYTES = stored("the file is over the limit of {limit} MB", limit=MAX_BYTES >> 20)
MAX_MEGAPIXELS = 100
SLOW_TO_DECODE = 64_000  # Bytes, from which decoding takes longer than the tower.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "TIFF", "BMP")
BLANK_RANGE = 6  # Grey levels: more than JPEG noise, less than a white product's shading.

_HUGE = 16 * 10**6  # Pixels in memory. A photo of more is converted a band at a time.
_BAND = 10**6
_decoding = Budget(50 * 10**6)
_LONGEST_ORDINARY, _MOST_SMALL_SIDES = 1.6, 5  # Shapes, as the longer side over the shorter.
_ORIENTATION_TAG = 0x0112
_PNG_DEPTH_AT = 24
_PHOTO_START = re.compile(
    rb"\xff\xd8|\x89PNG|GIF8|BM....\0{4}|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(avi|hei|mif)", re.DOTALL
)
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_SRGB = ImageCms.createProfile("sRGB")
_TOO_MANY_PIXELS = stored("the photo is over the limit of {limit} megapixels", limit=MAX_MEGAPIXELS)

cv2.setNumThreads(1)  # Photos are small, so whole photos side by side beat splitting each one.
Image.core.set_block_size(64 * 2**20)  # glibc gives memory back to the system only from blocks of over 32 MB.
pillow_heif.register_heif_opener()
PngImagePlugin.MAX_TEXT_CHUNK = MAX_BYTES  # Photoshop's edit history can pass Pillow's 1 MB.
# Pillow warns of odd metadata, which browsers pass over, and of sizes, for which we enforce a limit of our own.
warnings.filterwarnings("ignore", module=r"PIL\.")


class UnreadablePhoto(ValueError):
    """The message gives the cause, worded to follow the file's name."""


class Examined(NamedTuple):
    width: int  # As shown, upright.
    height: int
    is_blank: bool
    small_copy: bytes | None  # None for a photo that is small already.
    large_copy: bytes | None  # Only of a photo that is too costly to decode again.


def decode(source: bytes | Path, longest_side: int | None = None) -> Pixels:
    """Upright, in sRGB, flattened on white, and no larger than `longest_side`, or than the model needs."""
    data = _bytes_of(source)
    with _opened(data) as image:
        return _as_shown(image, data, longest_side or small_side(image.size))[0]


def small_side(size: tuple[int, int]) -> int:
    """The longest side at which a photo is matched. A strip or a screenshot keeps more, for the photos inside it."""
    return round(SMALL_SIDE * min(max(max(size) / min(size) / _LONGEST_ORDINARY, 1), _MOST_SMALL_SIDES))


def examine(source: bytes) -> Examined:
    """Refuses what `decode` refuses."""
    data = _bytes_of(source)
    with _opened(data) as image:
        size = image.size
        is_small = max(size) <= small_side(size)
        # At an eighth of its size, a JPEG is read to its end in half the time.
        is_glance = is_small and image.format == "JPEG"
        pixels, large = _as_shown(image, data, math.ceil(max(size) / 8) if is_glance else small_side(size))
        width, height = size[::-1] if _orientation(image) in _SIDEWAYS else size
    blank = is_blank(pixels) and (not is_glance or is_blank(decode(data)))
    small_copy = None if is_small else encode_small_copy(pixels)
    return Examined(width, height, blank, small_copy, None if large is None else encode_large_copy(large))


def _bytes_of(source: bytes | Path) -> bytes:
    try:
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        if size == 0:
            raise UnreadablePhoto(stored("the file is empty"))
        if size > MAX_BYTES:
            raise UnreadablePhoto(TOO_MANY_BYTES)
        return source if isinstance(source, bytes) else source.read_bytes()
    except OSError as error:
        raise UnreadablePhoto(stored("the file cannot be opened ({strerror})", strerror=error.strerror)) from error


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            yield image
    except UnreadablePhoto, MemoryError:
        raise
    except Image.DecompressionBombError as error:
        raise UnreadablePhoto(_TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        if data[:256].lstrip().startswith(b"<"):
            raise UnreadablePhoto(stored("the file is a web page or other markup, not a photo")) from error
        if starts_like_photo(data):
            raise UnreadablePhoto(stored("the photo is truncated or damaged")) from error
        raise UnreadablePhoto(
            stored("the file is not a JPEG, PNG, WebP, AVIF, HEIC, GIF, TIFF or BMP photo")
        ) from error
    except Exception as error:  # Each of Pillow's decoders reports damage in its own way.
        raise UnreadablePhoto(stored("the photo is truncated or damaged ({error})", error=error)) from error


def starts_like_photo(start: bytes) -> bool:
    """Judges by a file's first 16 bytes."""
    return bool(_PHOTO_START.match(start))


def is_blank(pixels: Pixels) -> bool:
    """Whether the photo is one colour, and so no evidence of anything."""
    if min(pixels.shape[:2]) < 4:
        return True
    # Most photos already differ along their middle row, which spares the full pass.
    if np.ptp(pixels[len(pixels) // 2, :, 1]) > BLANK_RANGE:
        return False
    return all(np.ptp(channel) <= BLANK_RANGE for channel in cv2.split(pixels))


def encode_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()


def encode_small_copy(pixels: Pixels) -> bytes:
    """Faithful enough to stand in for the photo in a comparison."""
    return encode_jpeg(pixels, 92)


def encode_large_copy(pixels: Pixels) -> bytes:
    return encode_jpeg(pixels, 88)


def shrink(pixels: Pixels, longest_side: int) -> Pixels:
    height, width = pixels.shape[:2]
    return pixels if max(height, width) <= longest_side else _resized(pixels, _fitted((width, height), longest_side))


def _fitted(size: tuple[int, int], longest_side: int) -> tuple[int, int]:
    scale = min(longest_side / max(size), 1)
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def resized_quickly(pixels: Pixels, size: tuple[int, int]) -> Pixels:
    """Area averaging at an odd ratio is several times slower, and bilinear alone would alias."""
    scale = max(size) / max(pixels.shape[:2])
    if scale < 0.7:
        pixels = np.asarray(cv2.blur(pixels, (3, 3)) if scale < 0.45 else cv2.GaussianBlur(pixels, (3, 3), 0.6))
    return np.asarray(cv2.resize(pixels, size), np.uint8)


def _resized(pixels: Pixels, size: tuple[int, int]) -> Pixels:
    if 2 * size[0] > pixels.shape[1] and 2 * size[1] > pixels.shape[0]:
        return resized_quickly(pixels, size)
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def _as_shown(image: Image.Image, data: bytes, longest_side: int) -> tuple[Pixels, Pixels | None]:
    """At that size, and a huge photo at `LARGE_SIDE` or more too. It uses the image up."""
    whole = image.size
    if math.prod(whole) > MAX_MEGAPIXELS * 10**6:
        raise UnreadablePhoto(_TOO_MANY_PIXELS)
    image.draft(None, _fitted(whole, longest_side))
    # A JPEG is decoded straight to a fraction of its size, unless it is progressive.
    cost = math.prod(whole if image.info.get("progressive") else image.size)
    with _decoding.share(cost), closing(image):
        if math.prod(image.size) > _HUGE:
            large = _by_bands(_loaded(image, data), max(longest_side, LARGE_SIDE))
            pixels = _resized(large, _fitted(image.size, longest_side))
        else:
            pixels, large = (
                _flattened(*_decoded(image, data), image.info, partial(shrink, longest_side=longest_side)),
                None,
            )
    turn = _UPRIGHT.get(_orientation(image))
    return _turned(pixels, turn), None if large is None else _turned(large, turn)


def _turned(pixels: Pixels, turn: Image.Transpose | None) -> Pixels:
    return pixels if turn is None else np.asarray(Image.fromarray(pixels).transpose(turn))


def _by_bands(image: Image.Image, longest_side: int) -> Pixels:
    """Each step of the conversion makes a copy, which of the whole photo would take gigabytes."""
    width, height = _fitted(image.size, longest_side)
    rows = max(1, _BAND // image.width)
    bands = []
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        bands.append(_flattened(*_eight_bit(band), image.info, partial(_resized, size=(width, band.height))))
    return _resized(np.concatenate(bands), (width, height))


def _flattened(
    colours: Pixels, alpha: Image.Image | None, info: dict[Any, Any], resize: Callable[[Pixels], Pixels]
) -> Pixels:
    if alpha is None:
        # Converting colours costs more than decoding them, so it waits until the photo is small.
        return _to_srgb(resize(colours), info)
    shown = Image.fromarray(_to_srgb(colours, info))
    return resize(np.asarray(Image.composite(shown, Image.new("RGB", alpha.size, "white"), alpha)))


def _decoded(image: Image.Image, data: bytes) -> tuple[Pixels, Image.Image | None]:
    if (image.format, image.mode) == ("JPEG", "RGB"):
        # The same pixels in two thirds of the time. It refuses any flaw, even those that browsers and Pillow forgive.
        with suppress(ValueError):
            return simplejpeg.decode_jpeg(data, min_width=image.width, min_height=image.height), None
    return _eight_bit(_loaded(image, data))


def _loaded(image: Image.Image, data: bytes) -> Image.Image:
    image.load()
    if image.format == "PNG":
        _scale_transparent_colour(image, depth=data[_PNG_DEPTH_AT])
    return image


def _orientation(image: Image.Image) -> int:
    """From EXIF alone: Pillow's `getexif` also obeys XMP, which browsers do not."""
    if not image.info.get("exif"):
        return 1
    try:
        exif = Image.Exif()
        exif.load(image.info["exif"])
        return int(exif.get(_ORIENTATION_TAG, 1))
    except SyntaxError, ValueError, TypeError, struct.error:
        return 1


def _scale_transparent_colour(image: Image.Image, depth: int) -> None:
    """Pillow brings these pixels to 8 bits, and leaves the colour that stands for transparency as it was."""
    colour = image.info.get("transparency")
    if colour is not None and image.mode == "RGB" and depth == 16:
        image.info["transparency"] = tuple(channel >> 8 for channel in colour)


def _eight_bit(image: Image.Image) -> tuple[Pixels, Image.Image | None]:
    """The colours as grey, RGB or CMYK, and the transparency if there is any."""
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey instead of scaling it.
        levels, hidden = np.asarray(image), image.info.get("transparency")
        return (levels >> 8).astype(np.uint8), None if hidden is None else Image.fromarray(levels != hidden)
    mode = image.mode if image.mode in ("L", "CMYK") else "L" if image.mode == "LA" else "RGB"
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        return np.asarray(image.convert(mode)), image.getchannel("A")
    return np.asarray(image if image.mode == mode else image.convert(mode)), None


def _to_srgb(values: Pixels, info: dict[Any, Any]) -> Pixels:
    """`values` are grey, RGB or CMYK."""
    mode = "L" if values.ndim == 2 else "RGB" if values.shape[2] == 3 else "CMYK"
    profile, gamma = info.get("icc_profile"), info.get("gamma")
    transform = _srgb_transform(profile, mode) if profile else None
    # A PNG's gamma near the usual 1 / 2.2 is how most programs spell sRGB.
    if transform is None and gamma and "srgb" not in info and abs(gamma * 2.2 - 1) > 0.05:
        light = np.linspace(0, 1, 256) ** (1 / gamma)
        levels = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
        values = np.round(255 * levels).astype(np.uint8)[values]
    if transform is None and mode == "RGB":
        return values
    image = Image.frombytes(mode, (values.shape[1], values.shape[0]), values.tobytes())
    return np.asarray(transform.apply(image) if transform else image.convert("RGB"))


@lru_cache(16)
def _srgb_transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """Building one takes longer than decoding a photo, and a catalogue has few profiles."""
    try:
        return ImageCms.buildTransform(io.BytesIO(profile), _SRGB, mode, "RGB")
    except ImageCms.PyCMSError:  # Browsers ignore a broken profile too.
        return None
