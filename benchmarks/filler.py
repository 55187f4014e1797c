"""Grows a site's catalogue to any size with synthetic listings. It runs inside the site, through `dedup shell`.

Each filler is a real row in every table. Its vector is a noisy mix of three neighbouring training photos' vectors, so
fillers crowd the places where real photos are. Its stored features and file are those of the first of the three.
"""

import io
import json
import os
import time
from pathlib import Path

import faiss
import numpy as np
from django.db import connection, transaction
from django.db.models import F

from benchmarks import photos
from catalog.locks import Lock, holding
from catalog.models import Merchant, Product, ProductImage
from catalog.photo_store import Accepted, Upload, store_photos
from catalog.services import delete_products, merchant_named, retire_products
from ml.index import Vectors, build_index
from ml.index.base import photo_of
from ml.index.exact import ExactIndex
from ml.model.head import unit_rows
from review.index import snapshots, vector_log
from review.index.models import IndexSnapshot
from review.matching.findings import Finding
from review.matching.gallery import SiteGallery
from review.moderation.intake.pairs import record_check
from review.registry import versions
from review.registry.models import ModelVersion
from review.timings import StageTiming
from tests.support.site import wait_until

SKU_PREFIX = "filler-"
ROWS_AT_ONCE = 50_000
NEIGHBOURHOOD = 30
NOISE = 0.6
LISTINGS_PER_MERCHANT = 500
PAIRED_ONE_IN = 50
EXACT_QUERIES_ALONE = 20
# Only while filling, since a fill that is interrupted is thrown away.
RECKLESS = {"fsync": "off", "full_page_writes": "off", "autovacuum": "off", "max_wal_size": "2GB"}


def fill(shared: str, size: int, big_merchant: str) -> None:
    """Adds fillers until there are `size` listings. One in ten belongs to `big_merchant`.

    Prints how crowded the real photos are: their median similarity to their tenth neighbour.
    """
    version = versions.active()
    others = [merchant_named(f"Shop {number}").pk for number in range(max(size // LISTINGS_PER_MERCHANT, 20))]
    merchants = np.array(others + [Merchant.objects.get(name=big_merchant).pk] * (len(others) // 9))
    with holding(Lock.COMPACTION, version.pk), connection.cursor() as cursor:
        for name, value in RECKLESS.items():
            cursor.execute(f"ALTER SYSTEM SET {name} = %s", [value])
        cursor.execute("SELECT pg_reload_conf()")
        real = _store_sources(cursor, version, Path(shared), size)
        similarities, nearby = build_index(np.arange(len(real)), real).search(real, NEIGHBOURHOOD)
        print(np.median(similarities[:, 10]))
        while (count := min(size - (start := Product.objects.count()), ROWS_AT_ONCE)) > 0:
            rng = np.random.default_rng(start)
            sources, vectors = _mix(real, nearby, count, rng)
            with transaction.atomic():
                _insert(cursor, version, start, sources, vectors, rng.choice(merchants, count))
        cursor.execute("ANALYZE")
        snapshots.fold(version)
        _pair_some(version)


def fold() -> None:
    snapshots.fold(versions.active())


def settle() -> None:
    """Leaves the site as it would be after a quiet hour: all vectors in the cold tier, and the tables vacuumed."""
    fold()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
        cursor.execute("ALTER SYSTEM RESET ALL")
        cursor.execute("SELECT pg_reload_conf()")
    os.sync()


def _store_sources(cursor, version: ModelVersion, shared: Path, size: int) -> Vectors:
    """Returns the training photos' vectors, and keeps the rest of them in the temporary table `source`."""
    paths = list(photos.scenario(shared, "train"))[:size]
    titles = list(photos.scenario(shared, "train", column="title").values())[:size]
    stored = store_photos(Upload(path.name, path.read_bytes) for path in paths)
    ids = [result.photo.pk for result in stored if isinstance(result, Accepted)]
    vectors = SiteGallery(version).features(ids).vectors
    cursor.execute(
        """CREATE TEMPORARY TABLE source AS
           SELECT number - 1 AS number, left(title, 200) AS title, width, height, file_key, has_small_copy, packed
           FROM unnest(%s::bigint[], %s::text[]) WITH ORDINALITY AS wanted (id, title, number)
           JOIN catalog_photo USING (id) JOIN review_photofeatures ON photo_id = wanted.id""",
        [ids, titles],
    )
    # The files stay for the fillers. Left as rows, these photos would be purged as unused, files and all.
    cursor.execute("DELETE FROM review_photofeatures WHERE photo_id = ANY(%s)", [ids])
    cursor.execute("DELETE FROM catalog_photo WHERE id = ANY(%s)", [ids])
    return vectors


def _mix(real: Vectors, nearby: np.ndarray, count: int, rng: np.random.Generator) -> tuple[np.ndarray, Vectors]:
    sources = rng.integers(len(real), size=count)
    mixed = real[sources].copy()
    for _ in range(2):
        mixed += real[nearby[sources, rng.integers(1, NEIGHBOURHOOD, count)]]
    spread = np.linalg.cholesky(np.cov(real.T) + 1e-7 * np.eye(real.shape[1])).astype(np.float32)
    noise = unit_rows(rng.standard_normal(mixed.shape, np.float32) @ spread.T)
    return sources, unit_rows(unit_rows(mixed) + NOISE * noise)


def _insert(cursor, version: ModelVersion, start: int, sources, vectors: Vectors, merchants) -> None:
    rows = zip(sources, merchants, vectors.astype(vector_log.STORED_AS), strict=True)
    lines = (
        f"{start + row}\t{source}\t{merchant}\t\\\\x{vector.tobytes().hex()}\n"
        for row, (source, merchant, vector) in enumerate(rows)
    )
    cursor.execute(
        """SET LOCAL session_replication_role = replica;  -- Skips the checks of foreign keys.
           CREATE TEMPORARY TABLE new (
               serial bigint, number int, merchant_id bigint, vector bytea,
               photo_id bigint DEFAULT nextval('catalog_photo_id_seq'),
               product_id bigint DEFAULT nextval('catalog_product_id_seq')
           ) ON COMMIT DROP"""
    )
    cursor.copy_expert("COPY new (serial, number, merchant_id, vector) FROM STDIN", io.StringIO("".join(lines)))
    cursor.execute(
        """ANALYZE new, source;
           INSERT INTO catalog_photo (id, sha256, width, height, file_key, has_small_copy)
           SELECT photo_id, encode(sha256(vector), 'hex'), width, height, file_key, has_small_copy
           FROM new JOIN source USING (number);
           INSERT INTO catalog_product (id, merchant_id, sku, title, price, currency, category, status, listed_at)
           SELECT product_id, merchant_id, %(prefix)s || serial, title, 5 + serial %% 200, 'USD',
                  'Category ' || number %% 200, 'clear', now() - (serial %% 1000) * interval '1 day'
           FROM new JOIN source USING (number) ORDER BY serial;
           INSERT INTO catalog_productimage (product_id, photo_id, position, name)
           SELECT product_id, photo_id, 0, serial || '.jpg' FROM new;
           INSERT INTO review_photofeatures (photo_id, trunk_id, packed)
           SELECT photo_id, %(trunk)s, packed FROM new JOIN source USING (number);
           INSERT INTO review_embedding (version_id, photo_id, vector) SELECT %(version)s, photo_id, vector FROM new""",
        {"prefix": SKU_PREFIX, "trunk": version.trunk_id, "version": version.pk},
    )


def _pair_some(version: ModelVersion) -> None:
    """Gives the queue a backlog in proportion to the catalogue."""
    fillers = ProductImage.objects.filter(product__sku__startswith=SKU_PREFIX).order_by("product")
    rows = list(fillers.values_list("product", "photo"))
    scores = np.random.default_rng(0).uniform(version.threshold, 1, len(rows))
    proposals = [
        Finding(*zip(*rows[at : at + 2], strict=True), float(scores[at]), model_version_id=version.pk)
        for at in range(0, len(rows) - 1, PAIRED_ONE_IN)
    ]
    for start in range(0, len(proposals), 300):
        record_check({}, proposals[start : start + 300], bulk=True)


def empty_merchants(*names: str) -> None:
    delete_products(list(Product.objects.filter(merchant__name__in=names).values_list("pk", flat=True)))


def retire_a_filler() -> None:
    retire_products([Product.objects.live().filter(sku__startswith=SKU_PREFIX).earliest("pk").pk])


def make_fold_due() -> None:
    StageTiming.objects.filter(stage="fold").delete()
    IndexSnapshot.objects.update(created_at=F("created_at") - snapshots.FOLD_AT_LEAST_EVERY)


def print_fold_seconds() -> None:
    print(wait_until(StageTiming.objects.filter(stage="fold").first, "the fold").seconds)


def print_real() -> None:
    """Prints as JSON the id and SKU of each listing that is not a filler."""
    print(json.dumps(list(Product.objects.exclude(sku__startswith=SKU_PREFIX).values_list("pk", "sku"))))


def print_exact_search(product_ids: list[int], limit: int) -> None:
    """Prints as JSON what brute force over all stored vectors finds for these listings, and how fast."""
    version = versions.active()
    faiss.omp_set_num_threads(1)  # Its idle threads would slow those of the matrix product, and flatter the index.
    index = ExactIndex(version.dimensions)
    for _, changes in vector_log.read(version, 0):
        index.add(changes.added, changes.vectors)
    rows = vector_log.present(version).filter(photo__images__product__in=product_ids)
    products, stored = zip(*rows.values_list("photo__images__product", "vector"), strict=True)
    queries = vector_log.own_vectors(version, stored)

    started = time.perf_counter()
    similarities, found = index.search(queries, limit + 1)
    batched = len(queries) / (time.perf_counter() - started)
    started = time.perf_counter()
    for query in queries[:EXACT_QUERIES_ALONE]:
        index.search(query[None], limit + 1)
    alone = EXACT_QUERIES_ALONE / (time.perf_counter() - started)

    found = photo_of(found)
    product_of = dict(ProductImage.objects.filter(photo__in=np.unique(found).tolist()).values_list("photo", "product"))
    neighbours = {query: [product_of[pk] for pk in row] for query, row in zip(products, found.tolist(), strict=True)}
    last = float(np.median(similarities[:, -1]))
    print(json.dumps({"batched": batched, "alone": alone, "neighbours": neighbours, "last_similarity": last}))


def print_disk_use() -> None:
    """Prints as JSON the bytes of the database, and of its stored features alone."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database()), pg_total_relation_size('review_photofeatures')")
        print(json.dumps(cursor.fetchone()))
