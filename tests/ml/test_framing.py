import numpy as np
import pytest

from ml.framing import FRAME_SIDE, frame


def test_a_small_object_on_a_plain_backdrop_fills_the_frame():
    photo = np.full((300, 240, 3), 250, np.uint8)
    photo[200:230, 40:55] = (200, 0, 0)
    rows, columns = np.nonzero(frame(photo).pixels[..., 1] < 100)
    assert np.ptp(rows) > 0.9 * FRAME_SIDE
    assert np.ptp(columns) / np.ptp(rows) == pytest.approx(0.5, abs=0.03)


def test_padding_around_a_packshot_is_trimmed_with_the_backdrop():
    photo = np.full((200, 200, 3), 255, np.uint8)
    photo[60:140, 80:130] = np.random.default_rng(0).integers(0, 200, (80, 50, 3))
    padded = np.pad(photo, [(40, 40), (0, 0), (0, 0)])
    assert np.array_equal(frame(padded).pixels, frame(photo).pixels)


def test_the_transform_follows_the_pixels():
    photo = np.full((320, 200, 3), 255, np.uint8)
    photo[50:250, 30:180] = 120
    photo[99:104, 149:154] = 0
    framed = frame(photo)
    rows, columns = np.nonzero(framed.pixels[..., 0] < 60)
    assert framed.from_photo @ (151, 101, 1) == pytest.approx((columns.mean(), rows.mean(), 1), abs=0.6)


@pytest.mark.parametrize("shape", [(1, 1), (1, 320), (320, 2), (5, 5)])
def test_any_shape_gives_a_whole_frame(shape):
    photo = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert frame(photo).pixels.shape == (FRAME_SIDE, FRAME_SIDE, 3)
