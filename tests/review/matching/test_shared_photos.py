"""Pictures that many listings show."""

import hashlib
import random
from itertools import pairwise

import numpy as np
import pytest
from django.db import transaction

from catalog.models import Photo, Product
from catalog.services import delete_products
from ml.edits.pages import chart
from ml.model.stages import Stages
from ml.photos.decoding import encode_jpeg
from ml.samples import draw
from review.index import live_index
from review.matching import jobs
from review.matching.gallery import SiteGallery
from review.matching.models import DiscountedPhoto
from review.matching.search import Query, search_by_photo
from review.matching.weighing import Weight, counts_as_evidence, weigh
from review.moderation.actions.placeholders import mark_placeholder
from review.moderation.actions.undo import undo_step
from review.moderation.actions.verdicts import decide_pairs, record_verdict
from review.moderation.models import CandidatePair
from review.moderation.reading.queue import Filters, deal
from tests.catalog.factories import make_merchant, make_product, photo_of
from tests.review.matching.helpers import are_connected, check_all, flagged, goods, notice, pair_of, resaved, statuses

pytestmark = pytest.mark.usefixtures("version")
CHART = notice("SIZE  CHEST", "S     86-91", "M     96-101", "L     106-111")
NO_IMAGE = notice("NO IMAGE", "AVAILABLE")
LOGO = notice("* ACME *")[::-1, :, :] // (1, 2, 4)


@pytest.fixture(params=["one file", "a file each"])
def file_of(request):
    return (lambda pixels, number: encode_jpeg(pixels)) if request.param == "one file" else resaved


@pytest.fixture
def charts(monkeypatch):
    """Draws files that are taken for charts whatever the model says of them."""
    hashes = set()

    def drawn(template, seed=0):
        file = encode_jpeg(chart(template, np.random.default_rng(seed), changed=0.4))
        hashes.add(hashlib.sha256(file).hexdigest())
        return file

    def among(gallery, ids):
        return set(Photo.objects.filter(pk__in=ids, sha256__in=hashes).values_list("pk", flat=True))

    monkeypatch.setattr(SiteGallery, "charts", among)
    return drawn


def arrive(albums, *, one_by_one=0, sellers=1, **details):
    """Saves a listing for each album. The first few are each checked before the next arrives, the rest in bulk."""
    merchants = [make_merchant() for _ in range(sellers)]
    products = []
    for number, photos in enumerate(albums):
        products.append(make_product(merchants[number % sellers], photos, **details))
        if number < one_by_one:
            check_all()
    jobs.CheckJob.objects.update(lane=jobs.Lane.BULK)
    check_all()
    return products


def test_200_listings_that_share_a_size_chart_and_a_logo():
    chart, logo = encode_jpeg(CHART), encode_jpeg(LOGO.astype("uint8"))
    albums = [[chart, goods(number), logo] for number in range(1, 200)]
    products = arrive([[chart, goods(0), logo], *albums, [chart, goods(0, "watermark"), logo]])
    assert pair_of(products[0], products[-1]) in flagged()
    assert not CandidatePair.objects.filter(low_photo__images__position__in=[0, 2]).exists()


@pytest.mark.parametrize("one_by_one", [0, 3, 9])
def test_a_size_chart_stops_counting_in_any_order_of_arrival(file_of, one_by_one):
    albums = [[file_of(CHART, number), goods(number)] for number in range(9)]
    albums.insert(1, [file_of(CHART, 9), goods(0, "watermark")])
    products = arrive(albums, one_by_one=one_by_one)
    assert flagged() == {pair_of(*products[:2])}
    assert statuses(*products) == ["in_review"] * 2 + ["clear"] * 8
    assert CandidatePair.objects.get().high_photo == products[1].images.get(position=1).photo


@pytest.mark.parametrize("one_by_one", [0, 10])
@pytest.mark.parametrize(("count", "sellers", "place"), [(8, 8, 0), (10, 1, 0), (8, 8, 1)])
def test_one_photo_and_title_with_many_banners_is_asked_on_one_card(
    file_of, one_by_one, count, sellers, place, user_as
):
    albums = [[file_of(goods(0), number), goods(number + 1)][:: -1 if place else 1] for number in range(count)]
    products = arrive(albums, one_by_one=one_by_one, sellers=sellers, title="Acme steel kettle")
    [card] = deal(user_as("moderator"), Filters()).cards
    assert {product for pair in card for product in pair.products} == {product.pk for product in products}
    assert set(statuses(*products)) == {"in_review"}


def test_two_colours_are_not_tied_by_a_photo_that_is_neither_ones_cover():
    red, blue = (
        make_product(photos=[draw("shirt", colour, 3), goods(5)], title=f"Ribbed top, {colour}")
        for colour in ("red", "blue")
    )
    check_all()
    assert (flagged(), statuses(red, blue)) == (set(), ["clear", "clear"])
    assert (DiscountedPhoto.objects.get().photo, DiscountedPhoto.objects.get().reason) == (photo_of(red, 1), "no_cover")


@pytest.mark.parametrize(
    ("place", "titles"), [(0, ["Ribbed top, red", "Ribbed top, blue"]), (1, ["Ribbed top", "Ribbed top"])]
)
def test_one_chart_ties_no_two_colours_until_staff_let_it_count(client_as, charts, place, titles):
    sizes = charts(1)
    tops = [
        make_product(photos=[sizes, draw("shirt", colour, 3)][:: -1 if place else 1], title=title)
        for colour, title in zip(("red", "blue"), titles, strict=True)
    ]
    check_all()
    assert (flagged(), statuses(*tops)) == (set(), ["clear", "clear"])

    staff = client_as("moderator")
    assert "It looks like a size chart" in staff.get("/review/history/discounted/").text
    (mark,) = staff.get("/api/v1/discounted-photos/").json()["results"]
    step = staff.post(f"/api/v1/discounted-photos/{mark['id']}/restore/").json()
    check_all()
    assert flagged() == {pair_of(*tops)}
    undo_step(step_id=step["id"], user=staff.user)
    check_all()
    assert flagged() == set()


def test_two_charts_on_one_template_tie_no_garments_even_if_they_are_taken_for_one_photo(charts, monkeypatch):
    monkeypatch.setattr(Stages, "scores", lambda self, table: (table["similarity"] > 0.8).astype(float))
    for seed, title in enumerate(["Linen shirt", "Canvas tote"]):
        make_product(photos=[charts(1, seed), goods(seed)], title=title)
    check_all()
    assert (flagged(), set(DiscountedPhoto.objects.values_list("reason", flat=True))) == (set(), {"chart"})


def test_the_model_tells_the_site_which_photos_are_charts(version):
    product = make_product(photos=[goods(0), chart(1, np.random.default_rng(0))])
    check_all()
    photos = [photo_of(product, position).pk for position in (0, 1)]
    assert list(weigh(SiteGallery(version), photos).values()) == [Weight.FULL, Weight.CHART]


def test_a_product_that_looks_like_a_page_of_text_is_still_found(charts):
    poster = charts(2)
    alone = make_product(photos=[poster], title="Times tables poster")
    framed = make_product(photos=[poster, goods(0)], title="Times tables wall print")
    shirt = make_product(photos=[goods(1), poster], title="Linen shirt")
    check_all()
    assert flagged() == {pair_of(alone, framed)}
    hits = {hit.product_id: hit.flagged for hit in search_by_photo(Query(poster))}
    assert (hits[alone.pk], hits[shirt.pk]) == (True, False)


def test_a_shared_second_photo_is_asked_about_if_the_titles_agree():
    products = arrive([[goods(number), goods(0)] for number in (1, 2)], title="Acme steel kettle")
    assert flagged() == {pair_of(*products)}
    assert CandidatePair.objects.get().evidence["covers_differ"]


def test_what_is_queued_does_not_hang_on_the_order_of_arrival():
    logo, chart = encode_jpeg(LOGO.astype("uint8")), encode_jpeg(CHART)
    albums = {f"Style {number}": [logo, goods(number), chart] for number in range(8)}
    albums |= {"Copy 10": [goods(0, "watermark")], "Copy 11": [goods(20), goods(1, "mirror")], "Chart 12": [chart]}
    albums |= {"Behind 13": [notice("SALE"), goods(21)], "Behind 14": [logo, goods(21, "crop")]}
    outcomes = []
    for order in list(albums), list(albums)[::-1], random.Random(1).sample(list(albums), len(albums)):
        with transaction.atomic():
            for title in order:
                make_product(photos=albums[title], title=title)
                check_all()
            titles = dict(Product.objects.values_list("pk", "title"))
            outcomes.append({tuple(sorted(map(titles.get, pair))) for pair in flagged()})
            transaction.set_rollback(True)
        live_index.forget()
    assert outcomes == [{("Copy 10", "Style 0"), ("Copy 11", "Style 1"), ("Behind 13", "Behind 14")}] * 3


def test_search_can_ask_which_photos_count_as_evidence(version):
    product, *_ = arrive([[goods(number), encode_jpeg(LOGO.astype("uint8"))] for number in range(7)])
    cover, logo = (photo_of(product, position).pk for position in (0, 1))
    shown = [(product.pk, photo) for photo in (cover, logo, 10**9)]
    assert counts_as_evidence(SiteGallery(version), shown) == {(product.pk, cover)}


def test_one_shared_photo_is_enough_among_few_listings():
    products = arrive([[goods(0), goods(number)] for number in (1, 2, 3)])
    assert are_connected(products)
    assert all(pair.evidence["others_differ"] for pair in CandidatePair.objects.all())


def test_the_title_picks_the_true_copy_among_models_that_share_a_photo():
    merchant = make_merchant()
    models = [make_product(merchant, [goods(0)], title=f"Drill model D{number}") for number in range(40)]
    check_all()
    copy = make_product(merchant, [goods(0)], title="drill model d20")
    check_all()
    assert pair_of(models[20], copy) in flagged()


def test_copies_of_a_whole_listing_are_not_taken_for_a_size_chart(file_of):
    album = [goods(0), goods(1), goods(2)]
    products = arrive([[file_of(photo, number) for photo in album[: 1 + number % 3]] for number in range(15)])
    assert are_connected(products)
    assert not any(pair.evidence["others_differ"] for pair in CandidatePair.objects.all())


def test_listings_with_nothing_but_a_common_photo_are_still_paired():
    no_image = encode_jpeg(NO_IMAGE)
    albums = [[no_image, goods(number)] for number in range(9)]
    products = arrive([*albums[:4], [no_image], *albums[4:], [no_image]], one_by_one=11)
    assert flagged() == {pair_of(products[4], products[-1])}


@pytest.mark.parametrize(("file_of", "count"), [("one file", 200), ("a file each", 40)], indirect=["file_of"])
def test_placeholders_are_one_card_settled_with_one_key(file_of, count, user_as):
    moderator = user_as("moderator")
    products = arrive([[file_of(NO_IMAGE, number)] for number in range(count)], one_by_one=6)
    [card] = deal(moderator, Filters()).cards
    assert {product for pair in card for product in pair.products} == {product.pk for product in products}

    mark_placeholder(pair_ids=[pair.pk for pair in card], moderator=moderator)
    arrive([[file_of(NO_IMAGE, number)] for number in (200, 201)])
    assert (flagged(), set(Product.objects.values_list("status", flat=True))) == (set(), {"clear"})


def test_unmarking_a_placeholder_frees_its_later_copies(user_as):
    moderator = user_as("moderator")
    products = arrive([[resaved(NO_IMAGE, number)] for number in range(2)])
    step = mark_placeholder(pair_ids=[CandidatePair.objects.get().pk], moderator=moderator)
    products += arrive([[resaved(NO_IMAGE, number)] for number in (2, 3)])
    undo_step(step_id=step.pk, user=moderator)
    check_all()
    assert are_connected(products)


def test_200_copies_are_one_group_with_few_pairs(user_as):
    # Each edit's copies are nearer to each other than to the rest, and are more than a search returns.
    edits = [goods(0, edit) for edit in (None, "watermark", "mirror", "light")]
    products = arrive([[resaved(edits[number // 50], number)] for number in range(200)])
    assert are_connected(products) and len(flagged()) <= 4 * 200

    moderator = user_as("moderator")
    decisions = 0
    while cards := deal(moderator, Filters()).cards:
        decide_pairs(pair_ids=[pair.pk for pair in cards[0]], moderator=moderator, decision="duplicate", source="group")
        decisions += 1
        assert decisions <= 199
    assert statuses(*products).count("duplicate") == 199


def test_copies_stay_connected_when_the_oldest_are_deleted(django_capture_on_commit_callbacks):
    products = arrive([[goods(0)]] * 10)
    with django_capture_on_commit_callbacks(execute=True):
        delete_products([product.pk for product in products[:4]])
    check_all()
    assert are_connected(products[4:])


def test_resemblance_alone_forms_no_chain(user_as):
    products = arrive([[goods(number), goods(number + 1)] for number in range(6)])
    assert flagged() == {pair_of(a, b) for a, b in pairwise(products)}
    record_verdict(
        pair_id=CandidatePair.objects.earliest("pk").pk, moderator=user_as("moderator"), decision="duplicate"
    )
    assert (len(flagged()), statuses(*products).count("duplicate")) == (4, 1)
