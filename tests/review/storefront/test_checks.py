"""Each check is held against what the queue then says of the same listing."""

import time

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog.limits import MAX_PHOTOS
from ml.photos.decoding import encode_jpeg
from review.moderation.actions import takedowns
from review.moderation.actions.placeholders import mark_placeholder
from review.moderation.models import BlocklistMatch, CandidatePair, Policy
from review.storefront import checks
from tests.catalog.factories import make_merchant, make_product
from tests.catalog.photo_server import PhotoServer
from tests.review.matching.helpers import check_all, goods, notice, resaved
from tests.review.matching.test_titles import REWORDED, TITLE
from tests.review.moderation.factories import decide, hidden, pair_of

pytestmark = pytest.mark.usefixtures("version")
CHECKS = "/api/v1/checks/"
CHART = notice("SIZE  CHEST", "S     86-91", "M     96-101", "L     106-111")
WRITES = ("INSERT", "UPDATE", "DELETE")
BARCODE = "4006381333931"


def files(photos):
    contents = (photo if isinstance(photo, bytes) else encode_jpeg(photo) for photo in photos)
    return [SimpleUploadedFile(f"{number}.jpg", data) for number, data in enumerate(contents)]


def flagged_in(answer):
    return {each["product"]: (each["score"], each["match_kind"]) for each in answer["results"] if each["flagged"]}


@pytest.fixture
def check(admin, settings):
    def check(photos=(), merchant="Newcomer", title="Mug", **fields):
        stored = set(settings.DEDUP_HOME.rglob("files/**"))
        with CaptureQueriesContext(connection) as queries:
            answer = admin.post(CHECKS, {"merchant": merchant, "title": title, "images": files(photos), **fields})
        written = [query["sql"] for query in queries if query["sql"].lstrip().startswith(WRITES)]
        assert [sql for sql in written if "review_blockedfeatures" not in sql] == []  # The blocklist's own cache.
        assert set(settings.DEDUP_HOME.rglob("files/**")) == stored
        return answer.json()

    return check


@pytest.fixture
def foretold(check):
    """Checks a listing, then saves it, and returns the check if the queue agrees with it."""

    def foretold(photos, merchant="Newcomer", title="Mug", **fields):
        answer = check(photos, merchant, title, **fields)
        product = make_product(make_merchant(merchant), photos, title=title, **fields)
        check_all()
        pairs = CandidatePair.objects.pending().filter(high=product, flagged=True)
        asked = {pair.low_id: (pytest.approx(pair.score, abs=0.01), pair.match_kind) for pair in pairs}
        assert flagged_in(answer) == asked
        assert answer["blocked"] == (product.pk in hidden())
        assert answer["suspected"] == BlocklistMatch.waiting().filter(product=product).exists()
        return answer

    return foretold


@pytest.fixture
def listed(version):
    products = [make_product(photos=[goods(number)], title=f"Thing {chr(97 + number)}") for number in range(6)]
    check_all()
    return products


def test_each_photo_finds_its_copy_whether_edited_or_the_same_file(foretold, listed):
    answer = foretold([goods(0, "watermark"), goods(20), goods(2), goods(3, "mirror")])
    assert flagged_in(answer).keys() >= {listed[number].pk for number in (0, 2, 3)}
    result = next(each for each in answer["results"] if each["product"] == listed[2].pk)
    assert (result["merchant"], result["sku"], result["reasons"]) == (
        listed[2].merchant.name,
        listed[2].sku,
        ["identical file"],
    )


def test_a_barcode_is_enough(foretold, listed):
    twin = make_product(photos=[goods(30)], gtin=BARCODE)
    check_all()
    assert twin.pk in flagged_in(foretold([goods(31)], gtin=f"0{BARCODE}"))


def test_a_title_is_enough_and_is_named_as_the_reason(foretold, check, listed):
    twin = make_product(photos=[goods(30)], title=TITLE)
    check_all()
    assert twin.pk not in flagged_in(check([goods(31)], twin.merchant.name, REWORDED))
    assert twin.pk not in flagged_in(check([goods(31)], twin.merchant.name, REWORDED, sku=twin.sku))
    result = next(each for each in foretold([goods(31)], title=REWORDED)["results"] if each["product"] == twin.pk)
    assert result["reasons"] == CandidatePair.objects.get(low=twin).reasons
    assert "similar titles" in result["reasons"]


def test_a_size_chart_or_a_placeholder_flags_nothing(foretold, admin, listed):
    shirt = make_product(photos=[goods(10), CHART], title="Linen shirt")
    check_all()
    assert shirt.pk not in flagged_in(foretold([goods(11), resaved(CHART, 1)], title="Wool coat"))
    twin = make_product(photos=[goods(0)])
    check_all()
    mark_placeholder(pair_ids=[pair_of(listed[0], twin).pk], moderator=admin.user)
    for photo in goods(0), resaved(goods(0), 1):
        assert listed[0].pk not in flagged_in(foretold([photo]))


def test_what_the_policy_does_not_queue_is_not_flagged(foretold, listed):
    Policy.objects.create(cross_merchant="ignore")
    answer = foretold([resaved(goods(0), 1)])
    assert listed[0].pk in {each["product"] for each in answer["results"]} - flagged_in(answer).keys()
    assert listed[1].pk in flagged_in(foretold([resaved(goods(1), 1)], listed[1].merchant.name))


def test_a_blocked_photo_blocks_all_but_whoever_showed_it_first(foretold, admin, listed):
    thief = make_product(photos=[goods(0)])
    check_all()
    takedowns.hide(product_id=thief.pk, reason="stolen", moderator=admin.user, block_photos=True)
    for photo in goods(0), resaved(goods(0), 1):
        assert foretold([photo]).items() >= {"blocked": True, "reason": "stolen"}.items()
    assert foretold([resaved(goods(0), 2)], listed[0].merchant.name)["suspected"]
    assert not foretold([goods(12)])["blocked"]


def test_an_edit_does_not_match_itself_and_keeps_its_verdicts(check, admin, listed):
    twin = make_product(photos=[resaved(goods(0), 1)])
    check_all()
    edit = {"photos": [resaved(goods(0), 1)], "merchant": twin.merchant.name, "sku": twin.sku}
    assert flagged_in(check(**edit)).keys() & {twin.pk, listed[0].pk} == {listed[0].pk}
    decide(pair_of(listed[0], twin), admin.user, "different")
    assert listed[0].pk not in flagged_in(check(**edit))
    takedowns.hide(product_id=twin.pk, reason="banned", moderator=admin.user)
    assert check(**edit | {"photos": [goods(13)]})["blocked"]


def test_urls_give_what_files_give_and_name_those_that_fail(check, listed, settings, monkeypatch):
    monkeypatch.setattr(checks, "DOWNLOAD_SECONDS", 2)
    with PhotoServer() as server, PhotoServer() as unlisted:
        settings.FETCH_PRIVATE_HOSTS = [server.host]
        server.answers = {"/a": resaved(goods(0), 1), "/gone": 404, "/slow": lambda handler: time.sleep(4)}
        urls = [f"{server.url}/a", f"{server.url}/gone", f"{server.url}/slow", f"{unlisted.url}/a", "photo.jpg"]
        answer = check(image_urls=urls)
        assert not unlisted.requests
    assert answer["results"] == check([resaved(goods(0), 1)])["results"] != []
    causes = {each["name"]: each["cause"] for each in answer["refused_images"]}
    for url, cause in zip(urls[1:], ["404", "within 2 seconds", "private network", "not a valid"], strict=True):
        assert cause in causes[url]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Send either"),
        ({"photos": [b"text"]}, "0.jpg"),
        ({"photos": [b""]}, "is empty"),
        ({"photos": [b"x"] * (MAX_PHOTOS + 1)}, str(MAX_PHOTOS)),
        ({"photos": [b"x"], "gtin": "4.0E+12"}, "gtin"),
        ({"photos": [b"x"], "merchant": ""}, "merchant"),
    ],
)
def test_bad_input_is_named(check, fields, cause):
    assert cause in check(**fields)["error"]["message"]


def test_a_blank_photo_matches_nothing(check, listed):
    assert check([goods(0) * 0 + 255])["results"] == []


def test_a_search_names_its_listings_and_takes_one_photo(admin, listed):
    best = admin.post("/api/v1/search/", {"image": files([goods(0)])}).json()["results"][0]
    assert (best["merchant"], best["sku"]) == (listed[0].merchant.name, listed[0].sku)
    assert "checks/" in admin.post("/api/v1/search/", {"image": files([goods(0), goods(1)])}).json()["error"]["message"]
