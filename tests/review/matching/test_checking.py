import re

import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog.services import Draft, delete_products, retire_products, save_drafts
from ml.photos.decoding import encode_jpeg
from review.matching import checking, jobs
from review.matching.gallery import SiteGallery
from review.matching.models import CheckJob
from review.moderation.actions.verdicts import record_verdict
from review.moderation.intake import checks
from review.moderation.models import CandidatePair
from review.timings import StageTiming
from tests.catalog.factories import make_merchant, make_product, photo_of
from tests.review.matching.helpers import check_all, flagged, goods, pair_of, statuses

pytestmark = pytest.mark.usefixtures("version")
BLANK = np.full((80, 80, 3), 200, np.uint8)


@pytest.mark.parametrize("together", [True, False])
def test_a_copy_is_flagged_and_another_product_is_clear(version, together):
    original, other = make_product(photos=[goods(0)]), make_product(photos=[goods(1)])
    if not together:
        check_all()
    copy = make_product(photos=[goods(2), goods(0, "watermark")])
    check_all()
    assert flagged() == {pair_of(original, copy)}
    assert statuses(original, copy, other) == ["in_review", "in_review", "clear"]
    pair = CandidatePair.objects.get()
    assert pair.score >= version.threshold and pair.model_version_id == version.pk
    assert pair.high_photo == copy.images.get(position=1).photo
    assert not CheckJob.objects.exists()
    assert {"embed", "search", "score", "record"} <= set(StageTiming.objects.values_list("stage", flat=True))


def test_photos_are_embedded_in_batches_and_identical_bytes_once(embedded):
    products = [make_product(photos=[goods(number)]) for number in (0, 1, 2, 0)]
    check_all()
    later = make_product(photos=[goods(1)])
    check_all()
    assert embedded == [3]
    assert flagged() == {pair_of(products[0], products[3]), pair_of(products[1], later)}


def test_queries_do_not_grow_with_the_batch():
    def queries_for(numbers):
        for number in numbers:
            make_product(photos=[goods(number)])
            make_product(photos=[goods(number, "watermark")])
        with CaptureQueriesContext(connection) as queries:
            checks.check_next_batch(bulk=False)
        return len(queries)

    queries_for([0])
    assert queries_for(range(1, 9)) < queries_for([9]) + 14  # Fewer than one for each further listing.


def test_a_batch_reads_the_log_again_only_after_adding_to_it(version, django_assert_num_queries):
    gallery, photo = SiteGallery(version), photo_of(make_product()).pk
    vectors = gallery.features([photo]).vectors
    gallery.search(vectors, 1)
    with django_assert_num_queries(0):
        assert gallery.search(vectors, 1)[1].tolist() == [[-1]]
    gallery.add([photo])
    assert gallery.search(vectors, 1)[1].tolist() == [[photo]]


def test_a_listing_is_never_paired_with_itself():
    product = make_product(photos=[goods(0), goods(0, "mirror"), goods(0, "crop")])
    check_all()
    assert statuses(product) == ["clear"]


def test_a_decided_pair_does_not_come_back(user_as):
    products = [make_product(photos=[goods(0, edit)]) for edit in (None, "watermark")]
    check_all()
    record_verdict(pair_id=CandidatePair.objects.get().pk, moderator=user_as("moderator"), decision="different")
    jobs.recheck_catalogue()
    check_all()
    assert (flagged(), statuses(*products)) == (set(), ["clear", "clear"])


def test_blank_photos_are_no_evidence():
    products = [make_product(photos=[BLANK, goods(0)]), make_product(photos=[BLANK, goods(1)])]
    products += [make_product(photos=[BLANK]), make_product(photos=[BLANK])]
    check_all()
    assert (flagged(), statuses(*products)) == (set(), ["clear", "clear", "failed", "failed"])


@pytest.mark.parametrize("change", ["delete", "retire", "replace"])
@pytest.mark.parametrize("moment", ["queued", "embedding", "recording"])
@pytest.mark.parametrize("which", ["original", "copy"])
def test_a_listing_that_changes_leaves_no_stale_pair(
    change, moment, which, monkeypatch, django_capture_on_commit_callbacks
):
    original = make_product(photos=[goods(0)])
    check_all()
    copy = make_product(photos=[goods(0, "watermark")])
    changed, other = (original, copy) if which == "original" else (copy, original)

    def interfere():
        monkeypatch.undo()
        with django_capture_on_commit_callbacks(execute=True):
            if change == "replace":
                make_product(changed.merchant, sku=changed.sku, photos=[goods(1)])
            else:
                (delete_products if change == "delete" else retire_products)([changed.pk])

    if moment == "queued":
        interfere()
    else:
        owner, name = (SiteGallery, "_store") if moment == "embedding" else (checks, "record_check")
        step = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args, **options: (interfere(), step(*args, **options))[1])
    check_all()
    assert (flagged(), statuses(other)) == (set(), ["clear"])
    if change == "replace":
        assert statuses(changed) == ["clear"]


def test_an_equal_barcode_proposes_a_pair_whatever_the_photos():
    upc, ean = (
        make_product(photos=[goods(0)], gtin="036000291452"),
        make_product(photos=[goods(1)], gtin="0036000291452"),
    )
    make_product(photos=[goods(2)], gtin="036000291453"), make_product(photos=[goods(3)], gtin="036000291453")
    check_all()
    assert flagged() == {pair_of(upc, ean)}
    pair = CandidatePair.objects.get()
    assert (pair.reasons[0], pair.match_kind, pair.is_sure) == ("same barcode", "same-product", False)
    assert pair.score < 0.1


def test_any_variants_barcode_pairs_two_listings():
    one, other = (make_product(photos=[goods(number)]) for number in (0, 1))
    for listing, codes in (one, ["4006381333931", "036000291452"]), (other, ["9780306406157", "0036000291452"]):
        save_drafts([Draft(listing.merchant_id, listing.sku, barcodes=codes)], bulk=True)
    check_all()
    assert flagged() == {pair_of(one, other)}


def test_a_pair_names_its_kind_of_match(client_as):
    copies = [make_product(photos=[goods(0)]) for _ in range(2)]
    barcoded = [make_product(photos=[goods(number)], gtin="036000291452") for number in (1, 2)]
    check_all()
    staff = client_as("moderator")
    for kind, listings, is_sure in ("same-photo", copies, True), ("same-product", barcoded, False):
        (pair,) = staff.get("/api/v1/pairs/", {"match_kind": kind}).json()["results"]
        assert (pair["match_kind"], pair["is_sure"], tuple(pair["products"])) == (kind, is_sure, pair_of(*listings))
        assert [card.pair.pk for card in staff.get("/review/", {"match_kind": kind}).context["cards"]] == [pair["id"]]


def test_matching_writes_nothing_but_its_caches(version):
    logo = encode_jpeg(goods(9))
    products = [make_product(photos=[goods(number // 2, "crop" if number % 2 else None), logo]) for number in range(16)]
    with CaptureQueriesContext(connection) as queries:
        found = checking.find(version, [product.pk for product in products])
    written = re.findall(r'(?:INSERT INTO|(?<!DO )UPDATE|DELETE FROM) "?(\w+)', " ".join(one["sql"] for one in queries))
    assert found.pairs and found.discounts
    assert set(written) == {"review_photofeatures", "review_embedding", "review_titlekeys", "review_titlecensus"}


def test_conflicting_text_ranks_a_pair_lower_and_does_not_hide_it():
    three = make_product(photos=[goods(0)], title="Mugs, 3-pack", gtin="036000291452")
    six = make_product(photos=[goods(0)], title="Mugs, 6-pack", gtin="4006381333931")
    plain = [make_product(photos=[goods(1)], title="Shirt") for _ in range(2)]
    check_all()
    first, second = CandidatePair.objects.order_by("-priority")
    assert (tuple(first.products), tuple(second.products)) == (pair_of(*plain), pair_of(three, six))
    assert [reason.split(":")[0] for reason in second.evidence["text_reasons"]] == [
        "different barcodes",
        "different quantity",
    ]


def test_a_merchants_own_duplicate_is_found_among_many_resellers():
    merchant = make_merchant()
    resellers = [make_product(merchant if number == 15 else None, photos=[goods(0)]) for number in range(31)]
    check_all()
    again = make_product(merchant, photos=[goods(0)])
    check_all()
    assert pair_of(resellers[15], again) in flagged()


@pytest.mark.parametrize(("share", "sampled"), [(0, 0), (1, 1)])
def test_a_share_of_near_misses_is_queued_for_audit(version, share, sampled):
    version.threshold, version.product_threshold, version.audit_share = 1, 1, share
    version.save()
    products = [make_product(photos=[goods(0, edit)]) for edit in (None, "backdrop")]
    make_product(photos=[goods(1)])
    check_all()
    assert [pair.evidence["audit_share"] for pair in CandidatePair.objects.filter(flagged=False)] == [1] * sampled
    assert (flagged(), statuses(*products)) == (set(), ["clear", "clear"])


@pytest.mark.parametrize("crowd_first", [True, False])
def test_two_photos_are_spot_checked_once_however_many_listings_show_them(version, user_as, crowd_first):
    version.threshold, version.product_threshold, version.audit_share = 1, 1, 1
    version.save()
    crowd, edited = [encode_jpeg(goods(0))] * 20, [encode_jpeg(goods(0, "backdrop"))]
    for photo in crowd + edited if crowd_first else edited + crowd:
        make_product(photos=[photo])
        check_all()
    spot_check = CandidatePair.objects.get(flagged=False)

    record_verdict(pair_id=spot_check.pk, moderator=user_as("moderator"), decision="different")
    delete_products([spot_check.low_id if crowd_first else spot_check.high_id])
    make_product(photos=crowd[:1])
    jobs.recheck_catalogue()
    check_all()
    assert not CandidatePair.objects.pending().filter(flagged=False).exists()
