import numpy as np
import pytest

from ml.photos.framing import FRAME_SIDE, MASK_SIDE, WHOLE_PHOTO, closer_window, frame, studio_window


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


def test_a_small_subject_on_a_busy_backdrop_gets_a_closer_frame():
    photo = np.random.default_rng(0).integers(60, 256, (240, 320, 3), np.uint8)
    photo[40:136, 192:256] = 0
    framed = frame(photo)
    subject = (framed.pixels[4::8, 4::8].max(axis=2) < 30).astype(np.float32)
    rows, columns = np.nonzero(frame(photo, closer_window(photo, framed, subject)).pixels.max(axis=2) < 30)
    assert np.ptp(rows) > 0.75 * FRAME_SIDE
    assert np.ptp(columns) / np.ptp(rows) == pytest.approx(2 / 3, abs=0.03)


@pytest.mark.parametrize("cover", [0, 1])
def test_with_no_subject_or_a_large_one_the_first_frame_stands(cover):
    photo = np.random.default_rng(0).integers(0, 256, (240, 320, 3), np.uint8)
    assert closer_window(photo, frame(photo), np.full((MASK_SIDE, MASK_SIDE), cover, np.float32)) == WHOLE_PHOTO


@pytest.mark.parametrize("window", [(255, 255, 255, 255), (0, 9, 0, 9), (250, 0, 255, 255)])
def test_a_window_at_the_edge_of_a_thin_photo_gives_a_whole_frame(window):
    assert frame(np.zeros((3, 320, 3), np.uint8), window).pixels.shape == (FRAME_SIDE, FRAME_SIDE, 3)


def test_in_a_studio_the_edges_alone_frame_a_subject_but_not_a_pale_garments_print():
    photo = np.linspace(200, 250, 320).astype(np.uint8)[:, None, None].repeat(240, axis=1).repeat(3, axis=2)
    photo[150:170, 110:130] = 0
    assert studio_window(photo, frame(photo)) == WHOLE_PHOTO
    photo[60:240, 50:190] = (200, 60, 60)
    rows, _ = np.nonzero(frame(photo, studio_window(photo, frame(photo))).pixels[..., 1] < 100)
    assert 0.8 * FRAME_SIDE < np.ptp(rows) < 0.95 * FRAME_SIDE


@pytest.mark.parametrize("shape", [(1, 1), (1, 320), (320, 2), (3, 3)])
def test_a_sliver_has_no_studio(shape):
    photo = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert studio_window(photo, frame(photo)) == WHOLE_PHOTO
