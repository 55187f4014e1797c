"""The photos that merchants really bring, each against its plain twin or a real browser."""

import base64
import io
import struct
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from ml.photos import decoding
from ml.photos.budget import Budget
from ml.photos.decoding import MAX_BYTES, SMALL_SIDE, UnreadablePhoto, decode, examine, is_blank
from ml.samples import draw

PIXELS = cv2.resize(draw("mug", "red", 1), (160, 120), interpolation=cv2.INTER_AREA)
PHOTO = Image.fromarray(PIXELS)
OTHER = ImageOps.invert(PHOTO)
ORIENTATION = 0x0112

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def difference(one, other):
    assert one.shape == other.shape
    return np.abs(one.astype(int) - other).mean()


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(width, height, depth, colour_type, rows, *chunks):
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0))
    data = png_chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + b"".join(chunks) + data + png_chunk(b"IEND", b"")


FORMATS = {
    "progressive JPEG": saved(PHOTO, "JPEG", progressive=True),
    "CMYK JPEG": saved(PHOTO.convert("CMYK"), "JPEG"),
    "MPO": saved(PHOTO, "MPO", save_all=True, append_images=[OTHER]),
    "palette PNG": saved(PHOTO.quantize(), "PNG"),
    "16-bit PNG": cv2.imencode(".png", PIXELS[..., ::-1].astype(np.uint16) * 257)[1].tobytes(),
    "animated PNG": saved(PHOTO, "PNG", save_all=True, append_images=[OTHER]),
    "animated WebP": saved(PHOTO, "WEBP", save_all=True, append_images=[OTHER]),
    "animated GIF": saved(PHOTO, "GIF", save_all=True, append_images=[OTHER]),
    "WebP": saved(PHOTO, "WEBP"),
    "AVIF": saved(PHOTO, "AVIF", speed=10),
    "HEIC": saved(PHOTO, "HEIF"),
    "TIFF": saved(PHOTO, "TIFF", compression="tiff_lzw"),
    "BMP": saved(PHOTO, "BMP"),
}


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_matches_its_plain_twin(name):
    assert difference(decode(FORMATS[name]), PIXELS) < 4


def test_a_jpeg_with_a_flaw_that_browsers_forgive_gives_the_same_pixels():
    whole = saved(PHOTO.resize((1300, 975)), "JPEG")
    with_stray_bytes = whole.replace(b"\xff\xda", b"\0\0\xff\xda", 1)
    assert np.array_equal(decode(with_stray_bytes), decode(whole))


def test_sixteen_bit_grey_is_scaled_and_not_clipped():
    grey = PHOTO.convert("L")
    deep = Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)
    assert difference(decode(saved(deep, "PNG")), np.asarray(grey.convert("RGB"))) == 0


def test_a_file_is_judged_by_its_content(tmp_path):
    (path := tmp_path / "红色, big mug.JPG").write_bytes(FORMATS["WebP"])
    assert difference(decode(path), PIXELS) < 4


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied_once(kind, orientation):
    exif = Image.Exif()
    exif[ORIENTATION] = {6: 8, 8: 6}.get(orientation, orientation)  # Its inverse, to make the stored pixels.
    stored = PHOTO.copy()
    stored.info["exif"] = exif.tobytes()
    stored = Image.fromarray(np.asarray(ImageOps.exif_transpose(stored)))
    exif[ORIENTATION] = orientation
    data = saved(stored, kind, exif=exif.tobytes(), speed=10)
    assert difference(decode(data), PIXELS) < 4
    assert examine(data) == (160, 120, False, None, None)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("exif", [b"", b"garbage!", b"II*\0\xff\xff\xff\x7f", b"MM\0*\0\0\0\x08\0\x05\x01\x12"])
def test_broken_exif_is_ignored(kind, exif):
    assert difference(decode(saved(PHOTO, kind, exif=b"Exif\0\0" + exif)), PIXELS) < 4


def test_an_orientation_in_xmp_is_ignored_as_browsers_do():
    assert difference(decode(saved(PHOTO, "JPEG", xmp=b'<x tiff:Orientation="6"/>')), PIXELS) < 4


def display_p3():
    """sRGB's profile with the wider primaries of Display P3, as XYZ under D50."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.292, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(value * 65536) for value in xyz))
    return bytes(profile)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF"])
def test_a_colour_profile_is_converted_to_srgb(kind):
    red_in_p3 = Image.new("RGB", (64, 64), (234, 51, 35))
    assert difference(decode(saved(red_in_p3, kind, icc_profile=display_p3()))[32, 32], np.array([255, 0, 0])) < 6


def test_a_broken_colour_profile_is_ignored():
    assert difference(decode(saved(PHOTO, "JPEG", icc_profile=b"not a profile")), PIXELS) < 4


def test_png_gamma_counts_unless_it_is_the_usual_one():
    def grey(gamma):
        return decode(png(1, 1, 8, 0, [b"\x80"], png_chunk(b"gAMA", struct.pack(">I", gamma))))[0, 0, 0]

    assert (grey(45455), grey(100_000), grey(0)) == (128, 188, 128)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("hidden", [(0, 0, 0), (0, 255, 0)])
def test_transparency_is_flattened_on_white_whatever_it_hides(kind, hidden):
    alpha = np.zeros((120, 160, 1), np.uint8)
    alpha[30:90, 40:120] = 255
    cut_out = np.dstack([np.where(alpha, PIXELS, np.uint8(hidden)), alpha])
    data = saved(Image.fromarray(cut_out), kind, lossless=True, exact=True)
    assert difference(decode(data), np.where(alpha, PIXELS, 255)) == 0


@pytest.mark.parametrize(
    ("depth", "colour_type", "row", "key"),
    [
        (4, 0, b"\x50", b"\0\x05"),
        (8, 0, b"\x55\0", b"\0\x55"),
        (16, 0, b"\x55\x11\0\0", b"\x55\x11"),
        (16, 2, b"\x55\x11" * 3 + bytes(6), b"\x55\x11" * 3),
    ],
)
def test_a_transparent_colour_is_white_at_any_bit_depth(depth, colour_type, row, key):
    assert decode(png(2, 1, depth, colour_type, [row], png_chunk(b"tRNS", key)))[0, :, 0].tolist() == [255, 0]


def test_a_png_may_carry_a_large_text():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "history " * 300_000, zip=True)
    assert difference(decode(saved(PHOTO, "PNG", pnginfo=notes)), PIXELS) == 0


@pytest.mark.parametrize(("size", "shape"), [((4000, 3000), (240, 320)), ((3, 5000), (320, 1)), ((50, 40), (40, 50))])
def test_photos_are_shrunk_and_never_enlarged(size, shape):
    assert decode(saved(PHOTO.resize(size, Image.Resampling.NEAREST), "JPEG"), SMALL_SIDE).shape == (*shape, 3)


@pytest.mark.parametrize(
    "image",
    [
        Image.new("RGB", (300, 200), "teal"),
        Image.new("RGB", (1, 1), "red"),
        Image.fromarray(np.dstack([PIXELS, 0 * PIXELS[..., 0]])),
    ],
    ids=["one colour", "one pixel", "all transparent"],
)
def test_blank_photos(image):
    data = saved(image, "JPEG" if image.mode == "RGB" else "PNG")
    assert is_blank(decode(data))
    assert examine(data).is_blank


def test_a_fine_pattern_that_blurs_to_one_colour_is_not_blank():
    stripes = np.tile(np.array([[100], [156]], np.uint8), (64, 128))
    assert not examine(saved(Image.fromarray(stripes), "JPEG")).is_blank


def test_a_small_pale_object_on_a_plain_backdrop_is_not_blank():
    image = Image.new("RGB", (1200, 1200), "white")
    image.paste((238, 238, 238), (100, 100, 160, 160))
    assert not is_blank(decode(saved(image, "JPEG")))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\n<!DOCTYPE html><title>404</title>", "web page"),
        (b"%PDF-1.7", "not a JPEG"),
        (saved(PHOTO, "JPEG")[:100], "truncated"),
        (bytes(MAX_BYTES + 1), "limit of 30 MB"),
        # These have no pixels to decode, so only a refusal from the header can name the limit.
        (png(10_001, 10_000, 8, 2, []), "limit of 100 megapixels"),
        (png(60_000, 60_000, 8, 2, []), "limit of 100 megapixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadablePhoto, match=cause):
        decode(data)


@pytest.mark.parametrize("name", [name for name in FORMATS if not name.startswith(("animated", "MPO"))])
@pytest.mark.parametrize("read", [decode, examine])
def test_half_a_file_is_refused(name, read):
    with pytest.raises(UnreadablePhoto, match="truncated or damaged"):
        read(FORMATS[name][: len(FORMATS[name]) // 2])


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(FORMATS)), st.integers(-300, 300), st.binary(min_size=1, max_size=2))
def test_a_damaged_file_is_read_or_refused(name, place, noise):
    data = bytearray(FORMATS[name])
    data[place : place + len(noise) or None] = noise
    with suppress(UnreadablePhoto):
        pixels = decode(bytes(data))
        assert (pixels.dtype, pixels.shape[2]) == (np.uint8, 3)


ON_WHITE = """async (data) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0);
  return canvas.toDataURL().split(",")[1];
}"""


def test_public_test_images_look_as_they_do_in_chromium(shared, page):
    differences = {}
    for path in (shared / "formats").glob("*/*.[jp][pn]g"):
        shown = base64.b64decode(page.evaluate(ON_WHITE, base64.b64encode(path.read_bytes()).decode()))
        differences[path.name] = difference(
            decode(path, 10_000), np.asarray(Image.open(io.BytesIO(shown)).convert("RGB"))
        )
    assert len(differences) > 150
    # For a printer's profile LittleCMS maps the darkest ink to black, and Chromium leaves it dark grey.
    assert differences.pop("ycck.jpg") < 10
    assert {name: value for name, value in differences.items() if value > 2} == {}


def test_public_heif_images(shared):
    """Chromium does not read HEIF, so these are checked by what they show: ramps of colour, and an upright arrow."""
    photos = {path.stem.partition("__")[0]: decode(path) for path in (shared / "formats" / "heif").glob("*.hei[cf]")}
    assert difference(photos["L_8"], photos["L_10"]) < 3
    for name in "RGB_8", "RGB_10", "RGBA_8", "RGBA_10":
        assert difference(photos[name][0, 0], np.array([0, 0, 255])) < 8
        clear_or_yellow = [255, 255, 255 if "A" in name else 0]
        assert difference(photos[name][-1, -1], np.array(clear_or_yellow)) < 8
    assert (photos["arrow"].shape, photos["zPug_3"].shape) == ((320, 240, 3), (64, 64, 3))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "LA", "P", "I;16"])
def test_a_huge_photo_is_converted_in_bands_to_the_same_pixels(monkeypatch, mode):
    image, exif = PHOTO.copy(), Image.Exif()
    exif[ORIENTATION] = 6
    if mode in ("RGBA", "LA"):
        image.putalpha(Image.linear_gradient("L").resize(image.size))
    image = Image.fromarray(PIXELS[..., 1].astype(np.uint16) << 8) if mode == "I;16" else image.convert(mode)
    data = saved(image, "PNG", exif=exif, **{"transparency": 0} if mode == "P" else {})
    whole = decode(data, 40)
    for name, value in {"_HUGE": 1000, "_BAND": 1200, "LARGE_SIDE": 80}.items():
        monkeypatch.setattr(decoding, name, value)
    assert difference(decode(data, 40), whole) < 1
    assert decode(examine(data).large_copy).shape == (160, 120, 3)


def test_decodes_share_one_budget(monkeypatch):
    at_work, most, convert = set(), [], decoding._decoded

    def watched(image, data):
        at_work.add(id(image))
        time.sleep(0.05)
        most.append(len(at_work))
        at_work.remove(id(image))
        return convert(image, data)

    monkeypatch.setattr(decoding, "_decoded", watched)
    data = saved(PHOTO, "PNG")
    for pixels, at_once in (1000, 1), (2 * PHOTO.width * PHOTO.height, 2):
        monkeypatch.setattr(decoding, "_decoding", Budget(pixels))
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda read: read(data), [decode, examine] * 3))
        assert max(most) == at_once
