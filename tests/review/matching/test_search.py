import io

import numpy as np
import pytest
from django.urls import reverse

from catalog.services import retire_products
from ml.photos.decoding import encode_jpeg
from review.index import live_index, snapshots
from tests.catalog.factories import make_product
from tests.review.matching.helpers import check_all, goods

pytestmark = pytest.mark.usefixtures("version")
URL = "/api/v1/search/"


def file_of(photo, name="query.jpg"):
    file = io.BytesIO(photo if isinstance(photo, bytes) else encode_jpeg(photo))
    file.name = name
    return file


@pytest.fixture
def products():
    products = [make_product(photos=[goods(0), goods(0, "crop")]), make_product(photos=[goods(0, "watermark")])]
    products += [make_product(photos=[goods(1)]) for _ in range(2)]
    check_all()
    return [product.pk for product in products]


def test_search_by_photo(client_as, products):
    results = client_as("moderator").post(URL, {"image": file_of(goods(0, "mirror"))}).json()["results"]
    assert sorted(result["product"] for result in results) == products
    assert {result["product"] for result in results[:2]} == set(products[:2])
    assert [result["flagged"] for result in results] == [True, True, False, False]
    assert results[0]["similarity"] > results[-1]["similarity"] and results[0]["score"] > results[-1]["score"]


def test_a_stored_file_is_not_embedded_again_for_a_search(client_as, embedded):
    photo = encode_jpeg(goods(0))
    product = make_product(photos=[photo])
    check_all()
    (result,) = client_as("moderator").post(URL, {"image": file_of(photo)}).json()["results"]
    assert (result["product"], result["flagged"], embedded) == (product.pk, True, [1])


def test_search_by_listings(client_as, products):
    a, b, c, d = products
    answer = client_as("admin").post(URL, {"products": [c, a, 10**9], "limit": 1}, format="json").json()
    assert [(result["query"], result["product"]) for result in answer["results"]] == [(c, d), (a, b)]
    assert answer["results"][0]["similarity"] == pytest.approx(1, abs=0.002)
    assert answer["skipped"] == [10**9]


def test_a_retired_listing_is_neither_found_nor_asked_about(client_as, products):
    retire_products(products[3:])
    answer = client_as("admin").post(URL, {"products": products}, format="json").json()
    assert {result["product"] for result in answer["results"]} == set(products[:3])
    assert answer["skipped"] == products[3:]


@pytest.mark.parametrize("photo", [goods(0), np.zeros((9, 9, 3), np.uint8)])
def test_an_empty_site_finds_nothing(client_as, photo):
    assert client_as("moderator").post(URL, {"image": file_of(photo)}).json()["results"] == []


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "either"),
        ({"products": []}, "either"),
        ({"products": ["mug"]}, "integer"),
        ({"products": [2**70]}, "less than"),
        ({"products": list(range(1, 1002))}, "1000"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(client_as, body, message):
    response = client_as("moderator").post(URL, body, format="json")
    assert response.status_code == 400 and message in response.json()["error"]["message"]


def test_an_unreadable_photo_is_named(client_as):
    response = client_as("moderator").post(URL, {"image": file_of(b"<html>", "page.jpg")})
    assert response.status_code == 400 and "page.jpg: " in response.json()["error"]["message"]


def test_a_rebuild_is_reported_as_such(client_as, products, monkeypatch):
    monkeypatch.setattr(snapshots, "HOT_CAP", 1)
    live_index.forget()
    response = client_as("moderator").post(URL, {"products": products}, format="json")
    assert response.status_code == 503 and "being rebuilt" in response.json()["error"]["message"]


def test_a_merchant_is_shown_their_own_matching_listing_only(client_as):
    client = client_as("merchant")
    make_product(client.user.merchant, [goods(0)], sku="mine", title="My <b>mug</b>")
    make_product(photos=[goods(0), goods(1)], title="Their secret")
    check_all()

    def hint(photo, **form):
        return client.post(reverse("review:own-matches"), {"image": file_of(photo), **form}).text

    assert "My &lt;b&gt;mug" in hint(goods(0, "watermark")) and "secret" not in hint(goods(0, "watermark"))
    assert hint(goods(1)) == hint(goods(0), sku="mine") == hint(b"not a photo") == ""


def test_the_same_file_is_pointed_out_before_its_listing_is_checked(client_as):
    client = client_as("merchant")
    product = make_product(client.user.merchant, [goods(0)], title="Just saved")
    answer = client.post("/api/v1/own-matches/", {"image": file_of(goods(0))}).json()
    assert answer["results"] == [{"product": product.pk, "reasons": ["identical file"]}]
    assert "Just saved" in client.post(reverse("review:own-matches"), {"image": file_of(goods(0))}).text


def test_an_idle_process_lets_go_of_a_snapshot_only_once_it_is_deleted(client_as, products, version):
    snapshots.fold(version)
    client_as("admin").post(URL, {"products": products}, format="json")
    live_index.drop_deleted()
    assert live_index._followers
    snapshots.vector_store().discard(snapshots.latest(version).manifest, [])
    live_index.drop_deleted()
    assert not live_index._followers
