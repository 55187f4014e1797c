"""What the first release stored, taken through today's migrations."""

import hashlib
from uuid import uuid4

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from catalog.imports import retries, services
from catalog.models import FeedImport, Product
from catalog.search import LISTING_WORDS, words_query
from tests.catalog.helpers import finish, live_skus, photo_names

FIRST = ("catalog", "0001_initial")


@pytest.fixture
def released(db):
    """The release's models. The test's transaction takes the schema back to today's."""
    executor = MigrationExecutor(connection)
    executor.migrate([FIRST])
    connection.cursor().execute("SET CONSTRAINTS ALL IMMEDIATE")
    return executor.loader.project_state(FIRST).apps.get_app_config("catalog").get_model


def upgrade():
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())


def test_stored_barcodes_get_their_canonical_form(released):
    shop = released("Merchant").objects.create(name="Shop")
    for gtin in "036000291452", "0-8044-2957-X", "20045678", "":
        released("Product").objects.create(merchant=shop, sku=gtin, gtin=gtin)
    upgrade()
    assert dict(Product.objects.values_list("gtin", "barcodes")) == {
        "036000291452": ["00036000291452"],
        "0-8044-2957-X": ["09780804429573"],
        "20045678": [],
        "": [],
    }


def listing(released, shop, sku, **fields):
    product = released("Product").objects.create(merchant=shop, sku=sku, **{"title": sku} | fields)
    photo = released("Photo").objects.create(sha256=sku.zfill(64), width=9, height=9, file_key=sku)
    released("ProductImage").objects.create(product=product, photo=photo, name="stored.jpg")
    return product


def test_stored_titles_are_found_without_their_accents(released):
    listing(released, released("Merchant").objects.create(name="Shop"), "1", title="Café")
    upgrade()
    connection.cursor().execute("SET LOCAL enable_seqscan = off")
    found = Product.objects.alias(words=LISTING_WORDS).filter(words=words_query(["cafe"]))
    assert (found.count(), "product_by_words" in found.explain()) == (1, True)


def test_failed_photos_can_still_be_retried_from_their_import_and_lose_none(released, server):
    shop, imports, url = (
        released("Merchant").objects.create(name="Shop"),
        released("FeedImport").objects,
        f"{server.url}/a",
    )
    listing(released, shop, "1", retry_urls=[url])
    first = imports.create(merchant=shop, status="failed", error=services.STOPPED)
    first.problems.create(sku="1", outcome="photo")
    retry = imports.create(merchant=shop, is_retry=True, total=1)
    row = {"place": ["", None], "sku": "1", "kind": "extra", "photos": [url]}
    retry.items.create(key=uuid4(), position=0, row=row)
    upgrade()
    job = FeedImport.objects.get(pk=first.pk)
    assert (job.is_stopped, retries.waiting(job).count()) == (True, 1)
    assert (finish(FeedImport.objects.get(pk=retry.pk)).updated, photo_names("1")) == (1, ["stored.jpg", "a"])


def test_a_full_sync_that_was_under_way_goes_on_and_spares_what_came_after_it(released, server):
    shop = released("Merchant").objects.create(name="Shop")
    listing(released, shop, "absent")
    job = released("FeedImport").objects.create(merchant=shop, full_sync=True, total=1)
    listing(released, shop, "newer")
    listing(released, shop, "1", photos_as_of=timezone.now())
    row = {"place": ["", 2], "sku": "1", "kind": "main", "details": {"title": "Mug"}, "photos": [f"{server.url}/a"]}
    job.items.create(key=hashlib.md5(f"{job.pk}\n\n1".encode()).hexdigest(), position=0, row=row)
    upgrade()
    finish(FeedImport.objects.get())
    assert (live_skus(), Product.objects.get(sku="1").title, photo_names("1")) == (
        ["1", "newer"],
        "Mug",
        ["stored.jpg"],
    )
