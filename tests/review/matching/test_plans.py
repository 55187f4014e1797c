"""The queries that every check makes read few rows, however large the catalogue. Postgres counts them."""

import pytest
from django.db import connection

from catalog import services, statistics
from catalog.models import Photo, Product
from catalog.search import newest
from review.index import vector_log
from review.matching import listings, title_index
from review.moderation.models import Verdict
from review.registry import versions
from tests.catalog.factories import make_merchant, make_product
from tests.review.moderation.factories import decide, make_pair

LISTINGS = 12_000


def rows_read(work):
    def so_far():
        cursor.execute("SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables")
        return cursor.fetchone()[0]

    with connection.cursor() as cursor:
        before = so_far()
        work()
        return so_far() - before


def import_many(merchant, version):
    connection.cursor().execute(
        """CREATE TEMPORARY TABLE new ON COMMIT DROP AS SELECT n, nextval('catalog_photo_id_seq') AS photo,
               nextval('catalog_product_id_seq') AS product FROM generate_series(1, %(count)s) AS n;
           INSERT INTO catalog_photo (id, sha256, width, height, file_key, has_small_copy)
           SELECT photo, md5(n::text), 9, 9, n, false FROM new;
           INSERT INTO catalog_product (id, merchant_id, sku, title, status, listed_at, barcodes)
           SELECT product, %(merchant)s, n, 'Mug w' || n || 'x', 'clear', now(), ARRAY[n::text] FROM new;
           INSERT INTO catalog_productimage (product_id, photo_id, position, name) SELECT product, photo, 0, n FROM new;
           INSERT INTO review_titlekeys (product_id, keys) SELECT product, ARRAY[n, -n / 2] FROM new;
           INSERT INTO review_embedding (version_id, photo_id, vector) SELECT %(version)s, photo, '' FROM new""",
        {"count": LISTINGS, "merchant": merchant.pk, "version": version.pk},
    )


@pytest.mark.django_db
def test_after_a_large_import_no_check_reads_the_whole_catalogue(user_as):
    merchant, version = make_merchant(), versions.active()
    decide(make_pair(), user_as("moderator"), "duplicate")
    connection.cursor().execute("ANALYZE")
    import_many(merchant, version)
    decide(make_pair(), user_as("moderator"), "duplicate")
    statistics.refresh()
    photos = list(Photo.objects.order_by("-pk").values_list("pk", flat=True)[:20])
    numbers, other = range(LISTINGS - 20, LISTINGS), versions.register(version.load().folder, "Other")
    queries = {
        "showing": lambda: listings.showing(photos),
        "showing_at": lambda: listings.showing_at(merchant.pk, photos),
        "showing_nothing_else": lambda: listings.showing_nothing_else(photos),
        "with_barcodes": lambda: listings.with_barcodes(list(map(str, numbers))),
        "titles": lambda: title_index.neighbours({0: dict.fromkeys(numbers, 1)}),
        "absent": lambda: vector_log.absent(other, photos),
        "saving": lambda: services.save_product(merchant=merchant, sku=make_product(merchant).sku, title="Cup"),
        "a rare word": lambda: newest(Product.objects.all(), count=5, text="w77x"),
        "labels": lambda: list(Verdict.objects.labels()),
    }
    read = {name: rows_read(query) for name, query in queries.items()}
    assert {name: count for name, count in read.items() if count > LISTINGS / 2} == {}
