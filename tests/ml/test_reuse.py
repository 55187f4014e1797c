"""A photo in other pictures, and one design with another detail."""

import cv2
import numpy as np
import pytest

from ml.edits.pages import chart, notice
from ml.matching.gallery import MemoryGallery
from ml.matching.matcher import Matcher
from ml.photos.decoding import decode, encode_jpeg
from ml.photos.panels import find_panels
from ml.samples import COLOURS, KINDS, draw

GOODS = [draw(kind, colour, seed) for seed, (kind, colour) in enumerate(zip(KINDS, COLOURS, strict=False), 40)]


def found(model, *pictures):
    """The flagged pairs, by the places of their pictures."""
    photos = [decode(encode_jpeg(np.ascontiguousarray(each))) for each in pictures]
    features = model.embed(photos)
    matcher = Matcher(model, MemoryGallery(features, photos.__getitem__))
    matches = [match for match in matcher.find(range(len(photos)), features) if match.flagged]
    for match, again in zip(matches, matcher.score([(match.a, match.b) for match in matches]), strict=True):
        assert again.score == pytest.approx(match.score, abs=0.01)
    return {(min(match.a, match.b), max(match.a, match.b)): match for match in matches}


def sized(photo, width, height=None):
    return cv2.resize(photo, (width, height or width), interpolation=cv2.INTER_AREA)


def lines(width, height, paper=255):
    page = np.full((height, width, 3), paper, np.uint8)
    for y in range(30, height - 10, 32):
        cv2.putText(page, f"Line {y} of the seller's own words", (10, y), 0, 0.7, (255 - paper,) * 3, 2)
    return page


def grid(photos):
    cells = [np.pad(sized(each, 300), [(4, 4), (4, 4), (0, 0)], constant_values=40) for each in photos]
    return np.vstack([np.hstack(cells[:2]), np.hstack(cells[2:])])


REUSES = {
    "collage": lambda photo: grid([GOODS[-1], GOODS[-2], photo, GOODS[-3]]),
    "strip": lambda photo: np.vstack([lines(400, 300), sized(GOODS[-1], 400), lines(400, 400), sized(photo, 400)]),
    "screenshot": lambda photo: np.vstack([lines(420, 140, 20), sized(photo, 420), lines(420, 380, 20)]),
    "thumbnail": lambda photo: sized(photo, 64),
    "stretched": lambda photo: sized(photo, 400, 260),
}


@pytest.mark.parametrize("reuse", REUSES)
def test_a_reused_photo_is_found_and_nothing_else(model, reuse):
    pairs = found(model, REUSES[reuse](GOODS[0]), *GOODS[:-3])
    assert {pair: match.kind for pair, match in pairs.items()} == {(0, 1): "same-photo"}


def test_a_photo_in_a_collage_is_placed_there_and_never_sure(model):
    match = found(model, REUSES["collage"](GOODS[0]), *GOODS[:-3])[0, 1]
    onto_collage = np.vstack([match.evidence.transform, [0, 0, 1]])
    onto_collage = onto_collage if match.a == 0 else np.linalg.inv(onto_collage)
    assert onto_collage @ (0.5, 0.5, 1) == pytest.approx((0.25, 0.75, 1), abs=0.03)
    assert not match.is_sure


def test_collages_that_share_a_layout_and_one_picture_are_not_duplicates(model):
    assert not found(model, grid(GOODS[:4]), grid([GOODS[4], GOODS[5], GOODS[6], GOODS[0]]))


def test_a_multipack_is_not_its_single_item(model):
    assert not found(model, grid([GOODS[0]] * 4), *GOODS[:-3])


def test_an_ordinary_photo_has_no_panels():
    assert sum(bool(find_panels(decode(encode_jpeg(photo)))) for photo in GOODS) <= 1


def phone_case(*lenses):
    blotches = np.random.default_rng(3).integers(60, 256, (14, 7, 3), np.uint8)
    photo = np.full((320, 260, 3), 255, np.uint8)
    photo[20:300, 60:200] = cv2.resize(blotches, (140, 280), interpolation=cv2.INTER_CUBIC)
    for centre in lenses:
        for radius, grey in ((15, 170), (12, 15), (4, 90)):
            cv2.circle(photo, centre, radius, (grey,) * 3, cv2.FILLED, cv2.LINE_AA)
    return photo


def compared(model, a, b):
    photos = [a, b, *(sized(each, 320) for each in GOODS)]
    return Matcher(model, MemoryGallery(model.embed(photos), photos.__getitem__)).score([(0, 1)])[0]


def test_one_print_for_two_phones_shows_where_it_differs_and_is_not_sure(model):
    match = compared(model, phone_case((85, 48), (85, 82)), phone_case((130, 55)))
    assert (match.kind, match.is_sure) == ("same-photo", False)
    assert "a detail differs" in match.evidence.reasons()
    boxes = np.array(match.evidence.differences)
    assert boxes[:, 3].max() < 0.4
    assert ((boxes[:, :2] < (0.5, 0.17)) & (boxes[:, 2:] > (0.5, 0.17))).all(axis=1).any()


def test_an_overlay_is_shown_and_leaves_a_copy_sure(model):
    match = compared(model, *(sized(draw("mug", "teal", 3, edit), 320) for edit in (None, "watermark")))
    assert match.is_sure
    assert match.evidence.differences


def test_the_same_case_under_a_watermark_is_a_copy(model):
    marked = cv2.putText(phone_case((130, 55)), "my-shop.example", (20, 200), 0, 0.8, (255, 255, 255), 2)
    match = compared(model, phone_case((130, 55)), marked)
    assert (match.flagged, match.evidence.reasons()) == (True, ["same photo"])


@pytest.mark.parametrize("template", [1, 2, 3])
def test_charts_on_one_template_match_only_if_their_numbers_do(model, template):
    first, second = (chart(template, np.random.default_rng(seed), changed=0.4) for seed in (0, 1))
    assert list(
        found(model, first, second, cv2.resize(first, None, fx=0.8, fy=0.8, interpolation=cv2.INTER_AREA), *GOODS)
    ) == [(0, 2)]


def test_charts_and_notices_are_told_from_goods(model):
    random = np.random.default_rng(0)
    pictures = [chart(9, random), notice(random), lines(400, 400), *GOODS]
    logits = model.stages.charts.logits(model.embed([decode(encode_jpeg(each)) for each in pictures]).pooled)
    assert (logits > 0).tolist() == [True] * 3 + [False] * len(GOODS)
