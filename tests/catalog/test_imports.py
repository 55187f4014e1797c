import io
import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from unittest.mock import Mock

import pytest
from boto3.exceptions import S3UploadFailedError
from botocore.exceptions import ClientError, EndpointConnectionError
from django.core.files.storage import default_storage
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog import photo_store, tasks
from catalog.feeds.archives import Archive
from catalog.imports import retiring, running, saving, services, staging
from catalog.models import ImportItem, Merchant, Photo, Product
from catalog.photo_store import Upload
from catalog.services import delete_merchant, delete_products, save_product
from tests.catalog.factories import make_merchant, make_product, photo_bytes
from tests.catalog.helpers import finish, imported, live_skus, photo_names, problems_of, start, table, zipped

pytestmark = pytest.mark.django_db


@pytest.fixture
def shop():
    return make_merchant("Shop")


def counts(job):
    return job.status, job.created, job.updated, job.unchanged, job.failed


def feed_of(server, *skus):
    return table(("sku", "title", "images"), *((sku, f"Mug {sku}", f"{server.url}/{sku}.jpg") for sku in skus))


@pytest.mark.parametrize(("name", "count"), [("shopify-small", 20), ("woocommerce", 15)])
def test_a_real_export_lands_and_importing_it_again_changes_nothing(shared, server, shop, name, count):
    feed = (shared / "feeds" / f"{name}.csv").read_text().replace("127.0.0.1:8765", server.host)
    assert counts(imported(feed, shop)) == ("done", count, 0, 0, 0)
    Product.objects.update(status="clear")
    before = list(Product.objects.order_by("pk").values()), Photo.objects.count()
    assert counts(imported(feed, shop)) == ("done", 0, 0, count, 0)
    assert (list(Product.objects.order_by("pk").values()), Photo.objects.count()) == before


def test_variants_far_apart_in_the_file_are_one_product(server, shop, monkeypatch):
    monkeypatch.setattr(staging, "CHUNK_ROWS", 2)
    rows = [(number, f"group-{number % 3}", "Mug", f"{server.url}/{number}.jpg") for number in range(7)]
    job = imported(table(("id", "item_group_id", "title", "image_link"), *rows), shop)
    assert (job.rows, job.created, photo_names("group-0")) == (7, 3, ["0.jpg", "3.jpg", "6.jpg"])


def test_an_update_changes_the_columns_that_the_file_has(shop):
    product = make_product(shop, sku="1", status="clear", price=5, category="Mugs", gtin="96385074")
    assert counts(imported("sku,title,price,category\n1,New name,n/a,Cups\n", shop)) == ("done", 0, 1, 0, 0)
    product.refresh_from_db()
    assert (product.title, product.price, product.category, product.gtin) == ("New name", None, "Cups", "96385074")
    assert (product.status, product.photo_revision, product.images.count()) == ("clear", 1, 1)


def test_problems_are_reported_by_row_and_the_rest_lands(server, shop):
    server.answers = {"/gone.jpg": 404, "/page.jpg": b"<html>Sign in</html>"}
    good, gone, page = (f"{server.url}/{name}.jpg" for name in ("good", "gone", "page"))
    rows = [("1", "Fine", "5", good), ("", "No SKU", "", good), ("2", "Half", "", f"{good},{gone}")]
    rows += [("3", "Gone", "", gone), ("4", "Page", "", page), ("5", "None", "", ""), ("6", "Blank", "", "n/a")]
    rows += [("1", "Another product", "", page), ("7", "Odd price", "1.299", good), ("8", "Local", "", "a.jpg")]
    job = imported(table(("sku", "title", "price", "images"), *rows), shop)

    expected = {
        3: ("skipped", "no SKU"),
        4: ("photo", "gone.jpg: the server answered 404"),
        5: ("failed", "404"),
        6: ("failed", "web page"),
        7: ("failed", "no photo"),
        8: ("failed", "no photo"),
        9: ("skipped", "Row 2 already gives this SKU"),
        10: ("value", "thousands or decimals"),
        11: ("failed", "import a ZIP or folder"),
    }
    assert [(row, outcome) for row, outcome, _ in problems_of(job)] == [(row, e[0]) for row, e in expected.items()]
    assert all(expected[row][1] in cause for row, _, cause in problems_of(job))
    assert (counts(job), job.skipped_rows, job.problem_count) == (("done", 8, 0, 0, 5), 2, 9)
    assert sorted(Product.objects.filter(status="pending").values_list("sku", flat=True)) == ["1", "2", "7"]
    assert sorted(server.requests) == ["/gone.jpg", "/good.jpg", "/page.jpg"]
    assert len(server.requests["/good.jpg"]) == 1


def test_a_variation_without_its_parent_is_no_product(shop):
    job = imported("Type,SKU,Name,Parent\nsimple,mug,Mug,\nvariation,cap-red,Red cap,cap\n", shop)
    assert list(Product.objects.values_list("sku", flat=True)) == ["mug"]
    assert (3, "skipped", "The variation's parent is not in the file.") in problems_of(job)


def test_a_file_that_breaks_halfway_changes_nothing(shop, monkeypatch):
    monkeypatch.setattr(staging, "CHUNK_ROWS", 100)
    job = imported(table(("sku", "title"), *((number, "Mug") for number in range(3000))) + b"x," + b"y" * 2**24, shop)
    assert (job.status, Product.objects.count(), ImportItem.objects.count()) == ("failed", 0, 0)
    assert "limit of 16 MB" in job.error


def test_a_zip_of_photos_goes_on_past_the_unreadable_ones(shop, django_capture_on_commit_callbacks):
    files = {"mug/1.jpg": photo_bytes(), "mug/2.jpg": photo_bytes()[:900], "cap.jpg": b"", "notes.doc": b"text"}
    files["huge.jpg"] = bytes(30 * 2**20 + 1)
    with django_capture_on_commit_callbacks(execute=True):
        job = imported(zipped(files), shop)
    states = {product.sku: (product.status, product.status_reason) for product in Product.objects.all()}
    assert states == {
        "mug": ("pending", ""),
        "cap": ("failed", "No photo could be read. cap.jpg: the file is empty."),
        "huge": ("failed", "No photo could be read. huge.jpg: the file is over the limit of 30 MB."),
    }
    assert {problem.file for problem in job.problems.all()} == {"mug/2.jpg", "cap.jpg", "huge.jpg", "notes.doc"}
    assert default_storage.listdir("imports") == ([], [])


def test_a_failed_fetch_keeps_the_stored_photos_and_a_good_one_replaces_them(server, shop):
    def feed(*names):
        return table(("sku", "images"), ("1", " ".join(f"{server.url}/{name}" for name in names)))

    imported(feed("a", "b"), shop)
    server.answers = {"/a": 500, "/c": 404}
    imported(feed("a", "b"), shop)
    assert (photo_names("1"), Product.objects.get().photo_revision) == (["a", "b"], 1)
    imported(feed("c", "d"), shop)
    assert photo_names("1") == ["a", "b", "d"]
    server.answers = {}
    imported(feed("c", "d"), shop)
    assert (photo_names("1"), Product.objects.get().retry_urls) == (["c", "d"], None)


def test_a_new_photo_behind_the_same_url_gets_a_new_check(server, shop):
    imported(feed_of(server, "1"), shop)
    server.answers["/1.jpg"] = photo_bytes()
    assert (imported(feed_of(server, "1"), shop).updated, Product.objects.get().photo_revision) == (1, 2)


def test_failed_photos_can_be_retried(server, shop):
    server.answers = dict.fromkeys(["/1.jpg", "/2.jpg", "/3.jpg"], 404)
    imported(feed_of(server, 1, 2, 3), shop)
    imported(feed_of(server, 1), make_merchant("Other"))
    server.answers = {}
    one, two, three = shop.products.order_by("sku")
    assert counts(finish(services.retry_product(product=one, user=None))) == ("done", 0, 1, 0, 0)
    overtaken = services.retry_product(product=three, user=None)
    delete_products([three.pk])
    finish(overtaken)
    assert counts(finish(services.retry_photos(merchant=shop, user=None))) == ("done", 0, 1, 0, 0)
    assert list(shop.products.order_by("sku").values_list("pk", "status")) == [(one.pk, "pending"), (two.pk, "pending")]
    assert Product.objects.get(merchant__name="Other").status == "failed"


def test_private_addresses_are_refused_by_default(server, shop, settings):
    settings.FETCH_PRIVATE_HOSTS = []
    imported(feed_of(server, 1), shop)
    assert "private network" in Product.objects.get(status="failed").status_reason
    assert not server.requests


def test_the_operators_feed_names_a_merchant_in_each_row(shop):
    job = imported(
        "merchant,sku,title,url,category,listed_at,price\n"
        "Shop,1,Mug,https://market.example/1,Kitchen,15 Mar 2019,5 EUR\nNew shop,1,Cap\n,2,Hat\n",
        None,
    )
    mug = shop.products.get()
    assert (mug.url, mug.category, mug.price, mug.currency) == (
        "https://market.example/1",
        "Kitchen",
        Decimal(5),
        "EUR",
    )
    assert mug.listed_at == datetime(2019, 3, 15, tzinfo=UTC)
    assert Merchant.objects.get(products__title="Cap", name="New shop").user is None
    assert (4, "skipped", "The row names no merchant.") in problems_of(job)


def test_later_shopify_rows_belong_to_the_vendor_of_the_first(server):
    imported(f"Handle,Title,Vendor,Image Src\nmug,Mug,Acme,{server.url}/a\nmug,,,{server.url}/b\n", None)
    assert (Product.objects.get().merchant.name, photo_names("mug")) == ("Acme", ["a", "b"])


@pytest.mark.parametrize("by_operator", [True, False])
def test_only_the_operators_feed_can_date_a_photo_back(shop, server, by_operator):
    imported(f"merchant,sku,image,listed_at\nShop,1,{server.url}/a.jpg,2019-03-15\n", None if by_operator else shop)
    assert (shop.products.get().images.get().shown_since.year == 2019) == by_operator


def test_the_operators_feed_needs_a_merchant_column():
    assert "does not name its merchants" in imported("sku,title\n1,Mug\n", None).error


def test_a_merchants_feed_cannot_write_to_another_merchant(shop):
    theirs = make_product(make_merchant("Other"), sku="1", title="Theirs")
    imported("merchant,sku,title\nOther,1,Mine\n", shop)
    theirs.refresh_from_db()
    assert (theirs.title, shop.products.get().title) == ("Theirs", "Mine")


def test_queries_do_not_grow_with_the_products_of_a_batch():
    def queries(count):
        archive, merchant = zipped({f"{number}.jpg": photo_bytes() for number in range(count)}), make_merchant()
        with CaptureQueriesContext(connection) as captured:
            assert imported(archive, merchant).created == count
        return len(captured)

    queries(1)
    assert queries(40) == queries(2)


def titles(skus):
    return table(("sku", "title"), *((sku, "Mug") for sku in skus))


class TestFullSync:
    @pytest.fixture(autouse=True)
    def ten_listings(self, shop):
        imported(titles("0123456789"), shop)

    def test_it_retires_the_absent_and_a_later_import_brings_them_back(self, shop):
        make_product(make_merchant(), sku="theirs")
        job = start(titles("12345678"), shop, full_sync=True)
        make_product(shop, sku="meanwhile")
        assert (finish(job).retired, live_skus()) == (2, [*"12345678", "meanwhile", "theirs"])
        assert (imported(titles("0"), shop).updated, live_skus()[0]) == (1, "0")

    def test_a_plain_import_retires_nothing(self, shop):
        imported(titles("1"), shop)
        assert len(live_skus()) == 10

    def test_it_asks_before_retiring_unusually_many(self, shop):
        job = imported(titles("012"), shop, full_sync=True)
        assert (job.status, job.to_retire, len(live_skus())) == ("done", 7, 10)
        services.retire_absent(job)
        assert (finish(job).retired, job.to_retire, live_skus()) == (7, 0, [*"012"])

    def test_it_asks_when_a_skipped_row_may_be_the_absent_listing(self, shop):
        job = imported(titles("012345678") + b"9,Mug, large\n", shop, full_sync=True)
        assert (job.to_retire, len(live_skus())) == (1, 10)

    def test_a_later_import_withdraws_the_question(self, shop):
        job = imported(titles("012"), shop, full_sync=True)
        imported(titles("0123456789"), shop)
        with pytest.raises(services.ValidationError):
            services.retire_absent(job)
        assert not ImportItem.objects.exists()

    def test_the_operators_covers_every_merchant(self):
        make_product(make_merchant("Gone"), sku="1")
        imported(
            table(("merchant", "sku", "title"), *(("Shop", sku, "Mug") for sku in range(10))), None, full_sync=True
        )
        assert Product.objects.exclude(retired_at=None).get().merchant.name == "Gone"

    def test_stopping_it_retires_nothing(self, shop, monkeypatch):
        job = start(titles("0123456789"), shop, full_sync=True)
        absent = retiring.absent_products

        def stop_first(working):
            if working.may_retire:
                services.stop_import(job)
            return absent(working)

        monkeypatch.setattr(retiring, "absent_products", stop_first)
        assert (finish(job).status, len(live_skus())) == ("failed", 10)


class Killed(BaseException):
    """Like SIGKILL, it lets the import tidy nothing up."""


class TestInterruptions:
    @pytest.fixture
    def job(self, shop, monkeypatch):
        monkeypatch.setattr(saving, "BATCH_PRODUCTS", 3)
        return start(zipped({f"{number}.jpg": photo_bytes() for number in range(8)}), shop)

    def fail_at(self, monkeypatch, name, faults):
        read_photo = Archive.read_photo

        def read(archive, path):
            if path == name and faults:
                raise faults.pop()
            return read_photo(archive, path)

        monkeypatch.setattr(Archive, "read_photo", read)

    def sweep_until_it_ends(self, job, monkeypatch):
        monkeypatch.setattr(tasks.run_import, "delay", tasks.run_import)
        monkeypatch.setattr(tasks, "take_turn", lambda work: work())  # A thread would not see this test's rows.
        for _ in range(20):
            with suppress(Killed):
                tasks.resume_imports()
        job.refresh_from_db()

    @pytest.mark.parametrize("faults", [[Killed()], [OSError("No space left on device")] * 10], ids=["kill", "disk"])
    def test_the_sweep_resumes_it_and_counts_each_product_once(self, job, monkeypatch, faults):
        self.fail_at(monkeypatch, "4.jpg", list(faults))
        self.sweep_until_it_ends(job, monkeypatch)
        assert (counts(job), Product.objects.count()) == (("done", 8, 0, 0, 0), 8)

    @pytest.mark.parametrize(
        "fault",
        [
            EndpointConnectionError(endpoint_url="the bucket"),
            ClientError({"Error": {"Code": "503"}}, "HeadObject"),
            S3UploadFailedError("Service Unavailable"),
        ],
    )
    @pytest.mark.parametrize(("owner", "name"), [(default_storage, "open"), (photo_store, "write_file")])
    def test_it_outlasts_an_outage_of_the_bucket(self, job, monkeypatch, fault, owner, name):
        with monkeypatch.context() as outage:
            outage.setattr(owner, name, Mock(side_effect=fault))
            self.sweep_until_it_ends(job, monkeypatch)
        assert (job.status, job.processed) == ("running", 0)
        self.sweep_until_it_ends(job, monkeypatch)
        assert counts(job) == ("done", 8, 0, 0, 0)

    def test_a_photo_that_always_kills_the_worker_is_set_aside(self, job, monkeypatch):
        self.fail_at(monkeypatch, "4.jpg", [Killed()] * 100)
        self.sweep_until_it_ends(job, monkeypatch)
        assert (counts(job), Product.objects.get(status="failed").sku) == (("done", 8, 0, 0, 1), "4")

    def test_a_repeated_message_does_nothing(self, job, monkeypatch):
        monkeypatch.setattr(running, "TURN_SECONDS", 0)
        monkeypatch.setattr(running.time, "monotonic", lambda: 0)
        assert [running.run_turn(job.pk, 0) for _ in range(2)] == [True, False]
        assert Product.objects.count() == 3
        services.stop_import(job)
        assert (finish(job).status, Product.objects.count()) == ("failed", 3)

    def test_deleting_the_merchant_ends_it(self, job, shop, django_capture_on_commit_callbacks):
        with django_capture_on_commit_callbacks(execute=True):
            delete_merchant(shop)
        assert (running.run_turn(job.pk, 0), default_storage.listdir("imports")) == (False, ([], []))


def test_loose_files_are_packed_where_they_stay(shop, settings):
    with services.packed([("a.jpg", io.BytesIO(photo_bytes(1)))]) as archive:
        written = os.fstat(archive.fileno())
        job = services.start_import(archive, name="photos", merchant=shop)
    (kept,) = settings.MEDIA_ROOT.glob("imports/*")
    assert os.path.samestat(written, kept.stat())
    assert counts(finish(job)) == ("done", 1, 0, 0, 0)


def test_the_sweep_deletes_an_old_file_that_no_import_names(shop):
    waiting = start(zipped({"a.jpg": photo_bytes(1)}), shop).stored_file
    abandoned, arriving = (default_storage.save(f"imports/{name}", io.BytesIO(b"sku")) for name in "ab")
    for name in (waiting, abandoned):
        os.utime(default_storage.path(name), (0, 0))
    tasks.prune_imports()
    assert [default_storage.exists(name) for name in (waiting, abandoned, arriving)] == [True, False, True]


@pytest.mark.parametrize("newer", ["upload", "import"])
def test_photos_given_after_an_import_began_outlast_it(server, shop, newer):
    older = start(feed_of(server, "1", "2"), shop)
    if newer == "upload":
        save_product(merchant=shop, sku="1", uploads=[Upload.of_bytes("new.jpg", photo_bytes(1))])
    else:
        imported(table(("sku", "images"), ("1", f"{server.url}/new.jpg")), shop)
    ((row, _, cause),) = problems_of(finish(older))
    assert (row, older.status) == (2, "done")
    assert "was given other photos after this import began" in cause
    assert (photo_names("1"), photo_names("2")) == (["new.jpg"], ["2.jpg"])
    assert Product.objects.get(sku="1").title == "Mug 1"


def test_a_newer_import_replaces_photos_that_an_older_one_saved_meanwhile(server, shop):
    older, newer = start(feed_of(server, "1"), shop), start(table(("sku", "images"), ("1", f"{server.url}/new")), shop)
    finish(older)
    assert (problems_of(finish(newer)), photo_names("1")) == ([], ["new"])


def test_a_slow_host_does_not_stretch_a_turn_and_loses_no_photo(server, shop, settings, monkeypatch):
    def slowly(handler):
        time.sleep(0.05)
        handler.reply(200, photo_bytes(int(handler.path[1:3])))

    settings.FETCH_PER_HOST = 2
    monkeypatch.setattr(running, "TURN_SECONDS", 0)
    monkeypatch.setattr(saving, "OVERTIME_SECONDS", -60)
    skus = [str(number) for number in range(10, 40)]
    server.answers = {f"/{sku}.jpg": slowly for sku in skus}
    job = start(feed_of(server, *skus), shop)
    assert running.run_turn(job.pk, job.turn)
    assert 0 < Product.objects.count() < len(skus)
    assert counts(finish(job)) == ("done", len(skus), 0, 0, 0)
    assert not problems_of(job)
