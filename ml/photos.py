"""Turns an uploaded file into the pixels that a browser would show."""

import io
import warnings
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import Image, ImageCms, UnidentifiedImageError

Pixels = NDArray[np.uint8]  # (height, width, 3), sRGB

SMALL_SIDE = 320
MAX_BYTES = 30 * 2**20
MAX_MEGAPIXELS = 100
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "TIFF", "BMP")
BLANK_RANGE = 6  # Grey levels: more than JPEG noise, less than a white product's shading.

_ORIENTATION_TAG = 0x0112
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SRGB = ImageCms.createProfile("sRGB")
_TOO_MANY_PIXELS = f"the photo is over the limit of {MAX_MEGAPIXELS} megapixels"

pillow_heif.register_heif_opener()
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # Our own limit is stated and enforced below.


class UnreadablePhoto(ValueError):
    """The message gives the cause, worded to follow the file's name."""


def decode(source: bytes | Path, longest_side: int = SMALL_SIDE) -> Pixels:
    """Upright, in sRGB, flattened on white, and no larger than `longest_side`."""
    try:
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        if size == 0:
            raise UnreadablePhoto("the file is empty")
        if size > MAX_BYTES:
            raise UnreadablePhoto(f"the file is over the limit of {MAX_BYTES >> 20} MB")
        data = source if isinstance(source, bytes) else source.read_bytes()
    except OSError as error:
        raise UnreadablePhoto(f"the file cannot be opened ({error.strerror})") from error
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            return _as_shown(image, longest_side)
    except UnreadablePhoto:
        raise
    except Image.DecompressionBombError as error:
        raise UnreadablePhoto(_TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        if data[:256].lstrip().startswith(b"<"):
            raise UnreadablePhoto("the file is a web page or other markup, not a photo") from error
        raise UnreadablePhoto("the file is not a JPEG, PNG, WebP, AVIF, HEIC, GIF, TIFF or BMP photo") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise UnreadablePhoto(f"the photo is truncated or damaged ({error})") from error


def is_blank(pixels: Pixels) -> bool:
    """Whether the photo is one colour, and so no evidence of anything."""
    if min(pixels.shape[:2]) < 4:
        return True
    # Most photos already differ along their middle row, which spares the full pass.
    parts = (pixels[len(pixels) // 2], pixels.reshape(-1, 3))
    return all(np.ptp(part, axis=0).max() <= BLANK_RANGE for part in parts)


def encode_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()


def shrink(pixels: Pixels, longest_side: int) -> Pixels:
    height, width = pixels.shape[:2]
    scale = longest_side / max(height, width)
    if scale >= 1:
        return pixels
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def _as_shown(image: Image.Image, longest_side: int) -> Pixels:
    if image.width * image.height > MAX_MEGAPIXELS * 10**6:
        raise UnreadablePhoto(_TOO_MANY_PIXELS)
    scale = longest_side / max(image.size)
    image.draft(None, (max(1, round(image.width * scale)), max(1, round(image.height * scale))))
    image.load()
    turn = _UPRIGHT.get(image.getexif().get(_ORIENTATION_TAG, 1))
    pixels = shrink(np.asarray(_flat_srgb(image)), longest_side)
    return pixels if turn is None else np.asarray(Image.fromarray(pixels).transpose(turn))


def _flat_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey instead of scaling it.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if profile:
        image = _to_srgb(image, profile)
    if image.mode != "RGB":
        image = image.convert("RGB")
    return image if alpha is None else Image.composite(image, Image.new("RGB", image.size, "white"), alpha)


def _to_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    colours = image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")
    try:
        return ImageCms.profileToProfile(colours, io.BytesIO(profile), _SRGB, outputMode="RGB") or image
    except ImageCms.PyCMSError:  # Browsers ignore a broken profile too.
        return image
