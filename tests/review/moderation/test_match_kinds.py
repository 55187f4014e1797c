"""Staff are told which question a match answers, and where its photos differ."""

import io

import cv2
import pytest

from ml.photos.decoding import encode_jpeg
from tests.catalog.factories import make_product
from tests.review.matching.helpers import check_all, goods
from tests.review.moderation.factories import make_pair

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("kind", "label"), [("same-photo", "Same photo"), ("same-product", "Same product, other photo")]
)
def test_the_card_the_filters_and_the_api_name_the_kind(staff, kind, label):
    pairs = {each: make_pair(kind=each) for each in ("same-photo", "same-product")}
    page = staff.get("/review/", {"match_kind": kind})
    assert [card.pair for card in page.context["cards"]] == [pairs[kind]]
    assert f'<li class="badge accent">{label}</li>' in page.text
    assert [card.pair for card in staff.get("/review/grid/", {"match_kind": kind}).context["cards"]] == [pairs[kind]]
    (listed,) = staff.get("/api/v1/pairs/", {"match_kind": kind}).json()["results"]
    assert (listed["id"], listed["match_kind"]) == (pairs[kind].pk, kind)


def test_the_search_page_names_the_kind(staff):
    make_product(photos=[goods(0)])
    check_all()
    page = staff.post("/review/search/", {"image": io.BytesIO(encode_jpeg(goods(0, "mirror")))})
    assert "<strong>Same photo</strong> · mirrored" in page.text


def test_the_card_boxes_a_difference_on_both_photos_even_if_one_is_mirrored(staff):
    height, width, _ = (plain := goods(0)).shape
    spotted = cv2.putText(
        plain.copy(), "NEW", (int(width * 0.38), int(height * 0.515)), 0, width / 750, (250, 230, 20), 2
    )
    make_product(photos=[plain]), make_product(photos=[spotted[:, ::-1].copy()])
    check_all()
    page = staff.get("/review/")
    for listing, x in zip(page.context["cards"][0].listings, (0.42, 0.58), strict=True):
        left, top, right, bottom = listing.differences[0]
        assert left < x < right < left + 0.15 and top < 0.5 < bottom
    assert page.text.count('aria-label="Where the photos differ"') == 2
