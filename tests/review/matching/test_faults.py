"""Lost and repeated messages, dead workers, outages, and photos that kill a worker."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import connection

from catalog.imports import saving
from catalog.models import Photo, Product
from dedup_site.valkey import valkey
from review import tasks
from review.index import snapshots
from review.matching import checking, jobs
from review.matching.gallery import SiteGallery
from review.matching.models import CheckJob, IgnoredPhoto
from review.moderation.intake import checks
from review.moderation.models import CandidatePair
from tests.catalog.factories import make_merchant, make_product, photo_bytes, photo_of
from tests.catalog.helpers import imported, zipped
from tests.review.matching.helpers import check_all, flagged, goods, pair_of, statuses
from tests.support.site import wait_until

pytestmark = pytest.mark.usefixtures("version")


class Killed(BaseException):
    """Nothing handles it, so the jobs stay claimed, as they do when a process dies."""


def check_all_with_restarts():
    for deaths in range(50):
        try:
            check_all()
        except Killed:
            continue
        return deaths
    raise AssertionError("the worker never got past it")


def fail_to_read(monkeypatch, photos, error):
    read = Photo.small_pixels

    def small_pixels(photo):
        if photo in photos:
            raise error
        return read(photo)

    monkeypatch.setattr(Photo, "small_pixels", small_pixels)


def test_an_upload_wakes_its_own_queue(django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        make_product()
    assert (valkey().llen("uploads"), valkey().llen("bulk")) == (1, 0)


def test_an_import_neither_floods_its_queue_nor_delays_an_upload():
    from_feed = make_product(photos=[goods(0)])
    CheckJob.objects.update(lane=jobs.Lane.BULK)
    for _ in range(5):
        jobs.wake(bulk=True)
    uploaded = make_product(photos=[goods(1)])
    tasks.check_uploads()
    assert (valkey().llen("bulk"), statuses(from_feed, uploaded)) == (1, ["pending", "clear"])


def test_a_small_import_is_checked_before_the_backlog_of_a_large_one(monkeypatch):
    monkeypatch.setattr(saving, "CHECKED_FIRST", 1)
    monkeypatch.setattr(saving, "BATCH_PRODUCTS", 1)
    monkeypatch.setitem(jobs.BATCH_SIZES, jobs.Lane.BULK, 2)
    imported(zipped({f"large {number}.jpg": photo_bytes(number) for number in range(4)}), make_merchant("Large"))
    imported(zipped({"small.jpg": photo_bytes(9)}), make_merchant("Small"))
    tasks.check_bulk()
    assert {product.sku for product in Product.objects.exclude(status="pending")} == {"large 0", "small"}


@pytest.mark.django_db(transaction=True)
def test_two_workers_embed_a_photo_that_they_share_once(version, embedded, monkeypatch):
    photo = photo_of(make_product(photos=[goods(0)])).pk
    both_miss_it, embed = threading.Barrier(2, timeout=30), SiteGallery._embed
    monkeypatch.setattr(SiteGallery, "_embed", lambda *arguments: (both_miss_it.wait(), embed(*arguments)))

    def work(_):
        with closing(connection):
            return SiteGallery(version).features([photo]).packed(0)

    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(work, range(2)))) == 1
    assert embedded == [1]


def test_an_import_folds_a_long_hot_tier_before_it_goes_on(version, monkeypatch):
    monkeypatch.setattr(snapshots, "IMPORTS_WAIT_AT", 2)
    make_product(photos=[goods(0), goods(1)])
    tasks.check_uploads()
    assert snapshots.hot_length(version) == 2
    tasks.check_bulk()
    assert snapshots.hot_length(version) == 0


def test_the_sweep_finds_a_listing_that_has_no_job():
    product = make_product(photos=[goods(0)])
    CheckJob.objects.all().delete()
    tasks.sweep()
    tasks.sweep()
    assert (valkey().llen("bulk"), CheckJob.objects.count()) == (1, 1)
    tasks.check_bulk()
    assert statuses(product) == ["clear"]


def test_checking_twice_changes_nothing(embedded):
    products = [make_product(photos=[goods(0, edit)]) for edit in (None, "watermark")]
    tasks.check_uploads()
    before = list(CandidatePair.objects.values())
    tasks.check_uploads()
    checks.check([product.pk for product in products], bulk=False)
    assert (len(before), list(CandidatePair.objects.values()), embedded) == (1, before, [2])


def test_a_photo_that_kills_workers_is_set_aside(monkeypatch):
    only_poison = make_product(photos=[goods(5)])
    with_poison = make_product(photos=[goods(6), goods(0, "watermark")])
    innocent = make_product(photos=[goods(0)])
    poison = {photo_of(only_poison), photo_of(with_poison)}
    fail_to_read(monkeypatch, poison, Killed)
    assert check_all_with_restarts() < 2 * checks.CRASH_LIMIT
    assert statuses(only_poison, with_poison, innocent) == ["failed", "in_review", "in_review"]
    assert {mark.photo for mark in IgnoredPhoto.objects.all()} == poison

    monkeypatch.undo()
    call_command("recheck")
    check_all()
    assert statuses(only_poison) == ["clear"]


def test_a_listing_that_kills_workers_after_embedding_fails_alone(monkeypatch):
    cursed, innocent = make_product(photos=[goods(0)]), make_product(photos=[goods(1)])
    look_around = checking.Neighbourhood

    def neighbourhood(gallery, checked):
        if cursed.pk in checked:
            raise Killed
        return look_around(gallery, checked)

    monkeypatch.setattr(checking, "Neighbourhood", neighbourhood)
    check_all_with_restarts()
    assert statuses(cursed, innocent) == ["failed", "clear"]
    assert Product.objects.get(pk=cursed.pk).status_reason == checks.OUR_FAULT


def test_an_outage_is_blamed_on_no_photo(monkeypatch):
    product = make_product(photos=[goods(0)])
    fail_to_read(monkeypatch, {photo_of(product)}, TimeoutError)
    for _ in range(checks.CRASH_LIMIT + 1):
        with pytest.raises(TimeoutError):
            check_all()
        assert not jobs.waiting(bulk=False).exists()
        CheckJob.objects.update(not_before=None)
    monkeypatch.undo()
    check_all()
    assert statuses(product) == ["clear"]


def test_a_missing_file_fails_its_listing_only():
    broken, sound = make_product(photos=[goods(0)]), make_product(photos=[goods(1)])
    default_storage.delete(photo_of(broken).small_file)
    check_all()
    assert statuses(broken, sound) == ["failed", "clear"]


@pytest.mark.django_db(transaction=True)
def test_two_workers_with_simultaneous_copies_find_the_pair(monkeypatch):
    monkeypatch.setitem(jobs.BATCH_SIZES, jobs.Lane.UPLOAD, 1)
    products = [make_product(photos=[goods(0, edit)]) for edit in (None, "watermark")]
    both_claimed = threading.Barrier(2, timeout=60)
    check = checks.check

    def check_together(*args, **options):
        both_claimed.wait()
        check(*args, **options)

    monkeypatch.setattr(checks, "check", check_together)
    workers = [threading.Thread(target=lambda: (tasks.check_uploads(), connection.close())) for _ in products]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert (flagged(), CheckJob.objects.count()) == ({pair_of(*products)}, 0)


@pytest.mark.django_db(transaction=True)
def test_a_claim_lasts_exactly_as_long_as_its_connection():
    make_product()

    def claims_after_a_sweep():
        sweep = threading.Thread(target=lambda: (jobs.release_abandoned(), connection.close()))
        sweep.start()
        sweep.join()
        return list(CheckJob.objects.exclude(claim=None))

    with jobs.claim(bulk=False):
        assert claims_after_a_sweep()
        connection.close()
        wait_until(lambda: not claims_after_a_sweep(), "the claim to end")
    assert CheckJob.objects.get().crashes == 1
