import cv2
import numpy as np
import pytest

from ml.edits import geometry, light
from ml.edits.canvas import Canvas
from ml.edits.colourways import choose_dye
from ml.edits.editor import Editor
from ml.edits.overlays import overlay
from ml.edits.packaging import Carton


@pytest.fixture
def canvas():
    pixels = np.full((200, 240, 3), 255, np.uint8)
    pixels[40:160, 70:170] = (40, 90, 200)
    pixels[88:95, 107:114] = (255, 0, 0)
    return Canvas.of(pixels)


def seeded(seed):
    return np.random.default_rng(seed)


def test_only_a_photo_on_a_plain_backdrop_is_a_cutout(canvas):
    assert canvas.is_cutout
    assert cv2.boundingRect(canvas.subject) == (70, 40, 100, 120)
    assert not Canvas.of(seeded(0).integers(0, 256, (50, 50, 3), np.uint8)).is_cutout


@pytest.mark.parametrize("edit", [geometry.quarter_turn, geometry.crop, geometry.pad, geometry.tilt, geometry.place])
@pytest.mark.parametrize("seed", range(3))
def test_a_moved_photo_knows_where_its_pixels_went(canvas, edit, seed):
    edited = edit(geometry.mirror(canvas), seeded(seed))
    x, y = cv2.perspectiveTransform(np.array([[[110.0, 91.0]]]), edited.from_source)[0, 0].round().astype(int)
    assert (edited.pixels[y, x].tolist(), edited.subject[y, x]) == ([255, 0, 0], 255)


def test_a_new_backdrop_leaves_the_product_alone(canvas):
    for seed in range(10):
        edited = Editor([]).new_backdrop(canvas, seeded(seed))
        x, y = (edited.from_source @ (140, 130, 1))[:2].round().astype(int)
        assert edited.pixels[y, x].tolist() == [40, 90, 200]
    assert (edited.pixels[edited.subject == 0] != 255).any()


@pytest.mark.parametrize("edit", [light.relight, light.shade, light.soften, light.compress])
def test_light_and_quality_change_pixels_in_place(canvas, edit):
    edited = [edit(canvas.pixels, seeded(seed)) for seed in range(8)]
    assert {pixels.shape for pixels in edited} == {canvas.pixels.shape}
    assert 0.1 < np.mean([cv2.absdiff(pixels, canvas.pixels).mean() for pixels in edited]) < 50


def test_overlays_never_write_on_the_source(canvas):
    before = canvas.pixels.copy()
    changed = [(overlay(canvas, seeded(seed)).pixels != before).any() for seed in range(30)]
    assert np.mean(changed) > 0.7
    assert np.array_equal(canvas.pixels, before)


def test_a_dye_changes_the_product_and_not_its_backdrop(canvas):
    for seed in range(10):
        dyed = choose_dye(canvas, seeded(seed)).apply(canvas).pixels
        assert (dyed[canvas.subject == 0] == canvas.pixels[canvas.subject == 0]).all()
        assert cv2.absdiff(dyed, canvas.pixels)[canvas.subject > 0].max(axis=1).mean() > 8


def test_a_seed_fixes_the_copy(canvas):
    first, again, other = (Editor([]).copy(canvas, seeded(seed)).pixels for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize("seed", range(3))
def test_a_cartons_shot_knows_where_its_front_went(seed):
    front, other = np.full((192, 96, 3), 250, np.uint8), np.full((192, 60, 3), 250, np.uint8)
    front[80:100, 60:80] = (0, 0, 250)
    shot = Carton(front, other, other[:96].transpose(1, 0, 2).copy()).shot(other, seeded(seed))
    rows, columns = np.nonzero(shot.pixels[..., 2].astype(int) - shot.pixels[..., 0] > 70)
    x, y = cv2.perspectiveTransform(np.array([[[70.0, 90]]]), shot.from_source)[0, 0]
    assert (columns.mean(), rows.mean()) == pytest.approx((x, y), abs=3)
    assert shot.subject[round(y), round(x)] == 255


def test_flavours_of_a_brand_share_a_shape_and_differ_in_print(canvas):
    plain, again, other = (Carton.printed(canvas, 5, flavour).front for flavour in (1, 1, 2))
    assert np.array_equal(plain, again)
    assert plain.shape == other.shape
    assert (plain != other).any(axis=2).mean() > 0.05
