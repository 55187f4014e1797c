"""One print on the cases of forty phones."""

import cv2
import numpy as np
import pytest

from review.moderation.actions import undo
from review.moderation.models import CandidatePair
from tests.catalog.factories import make_merchant, make_product, photo_bytes
from tests.review.matching.helpers import check_all
from tests.review.moderation.factories import connect, form_of, hidden, make_pair, pair_of, pending, statuses, titled

pytestmark = pytest.mark.django_db
PHONES = [
    *(f"iPhone {number}{kind}" for number in range(12, 18) for kind in ("", " Plus", " Pro", " Pro Max")),
    *(f"Samsung Galaxy S{number}{kind}" for number in range(21, 26) for kind in ("", " Ultra")),
    *("iPhone XR", "iPhone SE", "Google Pixel 8", "Google Pixel 8a", "OnePlus Nord", "Xiaomi Redmi Note 13"),
]
TITLES = [f"Sunflower case for {phone}" for phone in PHONES]


def phone_case(model):
    """Each model has its own width, and its lenses in other places."""
    blotches = np.random.default_rng(3).integers(60, 256, (14, 7, 3), np.uint8)
    photo, half = np.full((320, 260, 3), 255, np.uint8), 66 + model % 4 * 2
    photo[20:300, 130 - half : 130 + half] = cv2.resize(blotches, (2 * half, 280), interpolation=cv2.INTER_CUBIC)
    for lens in range(1 + model % 3):
        for radius, grey in ((15, 170), (12, 15), (4, 90)):
            cv2.circle(photo, (88 + model // 3 * 6, 45 + lens * 34), radius, (grey,) * 3, cv2.FILLED, cv2.LINE_AA)
    return photo


def press(client, decision):
    """Returns the page that showed the card."""
    page = client.get("/review/")
    client.post("/review/decide/", form_of(page, "pair-card") | {"decision": decision})
    return page


def test_forty_cases_whose_lenses_differ_cost_only_a_few_keys(staff):
    shop, cases = make_merchant(), []
    for model, title in enumerate(TITLES):
        cases.append(make_product(shop, [phone_case(model)], title=title))
        if model < 8:  # The rest come together.
            check_all()
    check_all()
    assert pending() < 10
    for _ in range(pending()):
        if pending():
            press(staff, "variant")
            check_all()
    assert (pending(), set(statuses(cases)), hidden()) == (0, {"clear"}, {})


@pytest.mark.parametrize("photos", ["one file", "a few files", "other shots"])
def test_a_range_takes_one_key_and_leaves_true_copies_and_a_stranger_to_their_own_cards(staff, alice, photos):
    files = [photo_bytes() for _ in range({"one file": 1, "a few files": 8}.get(photos, 40))]
    shop, kind = make_merchant(), "same-product" if photos == "other shots" else "same-photo"
    cases = [make_product(shop, [files[n * len(files) // 40]], title=title) for n, title in enumerate(TITLES)]
    connect(cases, kind=kind)
    copy, stranger = make_product(shop, [files[0]], title=TITLES[0].upper()), make_product(shop, title="Tea towel")
    own_cards = {make_pair(cases[0], copy, score=1), make_pair(cases[5], stranger, score=0.6)}
    resold = make_product(photos=[files[0]], title="New sunflower phone case, fits iPhone 12")
    rebranded = make_product(shop, [files[0]], title=f"{TITLES[1]}, slim")
    own_cards |= {make_pair(cases[0], resold), make_pair(cases[1], rebranded, same_gtin=True)}
    before = pending()

    page = press(staff, "variant")
    card = page.context["cards"][0]
    assert {listing.product for listing in card.listings} == set(cases)
    assert ("name other models" in page.text, bool(card.touched)) == (True, photos == "one file")
    assert set(CandidatePair.objects.pending()) == own_cards

    undo.undo_step(step_id=undo.latest_step(alice).pk, user=alice)
    assert pending() == before


def test_other_shots_of_one_product_under_other_titles_are_asked_pair_by_pair(staff):
    kettles = titled(*(f"Acme kettle{more}" for more in ("", ", steel", " NEW", " 1.7 l", ", boxed", ", cordless")))
    connect(kettles, kind="same-product")
    assert [len(card.pairs) for card in staff.get("/review/").context["cards"]] == [1, 1]


def test_the_api_deals_a_range_as_one_card(staff):
    cases = titled(*TITLES[:12])
    connect(cases, kind="same-product")
    (card,) = staff.post("/api/v1/pairs/next/", {}, format="json").json()["cards"]
    choice = {"pairs": [pair["id"] for pair in card["pairs"]], "decision": "variant"}
    assert staff.post("/api/v1/pairs/decide/", choice, format="json").status_code == 201
    assert (pending(), pair_of(*cases[:2]).status) == (0, "decided")
