"""Finds listings by their titles, and knows how common each word is in the catalogue."""

import zlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import timedelta
from functools import lru_cache

import numpy as np
from django.db import connection
from django.db.models import Max
from django.db.models.functions import Mod
from django.utils import timezone

from catalog.locks import Lock, holding
from catalog.models import Product
from ml.titles.census import SAMPLE, Census
from ml.titles.likeness import NEIGHBOURS, PER_KEY
from ml.titles.terms import keys_of, words_in
from review.matching.listings import MATCHABLE
from review.matching.models import TitleCensus, TitleKeys

RECOUNT_AT = 0.2  # The share by which the catalogue has grown.
RECOUNT_AFTER = timedelta(days=1)
QUICK_TO_COUNT = 2000  # Titles. No check waits for more than these to be counted.

Neighbour = tuple[int, int, str, list[str]]  # A listing's id, merchant, title and barcodes.


def store(titles: Mapping[int, str]) -> None:
    keys = ["{" + ",".join(map(str, keys_of(words_in(title)))) + "}" for title in titles.values()]
    with connection.cursor() as cursor:
        cursor.execute(
            """INSERT INTO review_titlekeys AS stored (product_id, keys)
               SELECT id, keys::int[] FROM unnest(%s::bigint[], %s::text[]) AS new (id, keys) ORDER BY id
               ON CONFLICT (product_id) DO UPDATE SET keys = excluded.keys WHERE stored.keys <> excluded.keys""",
            [list(titles), keys],
        )


def retitled(product_ids: Collection[int]) -> set[int]:
    """Those whose title has other words than at their last check."""
    stored = TitleKeys.objects.filter(product__in=product_ids).values_list("product", "product__title", "keys")
    return {product for product, title, keys in stored if keys_of(words_in(title)) != keys}


def neighbours(probes: Mapping[int, Mapping[int, int]]) -> dict[int, list[Neighbour]]:
    """For each listing, stored or not, those that share the most with its probes. As `ml.titles.index` finds them."""
    found = defaultdict(list)
    if rows := [(asker, key, worth) for asker, own in probes.items() for key, worth in own.items()]:
        with connection.cursor() as cursor:
            # OFFSET 0 keeps the planner from walking the whole table in id order, in the hope of an early hit.
            cursor.execute(
                f"""SELECT asker, id, merchant_id, title, barcodes FROM (
                        SELECT asker, id, row_number() OVER (PARTITION BY asker ORDER BY sum(worth) DESC, id) AS place
                        FROM unnest(%s::bigint[], %s::int[], %s::int[]) AS probe (asker, key, worth), LATERAL (
                            SELECT product_id AS id
                            FROM (SELECT product_id FROM review_titlekeys WHERE keys @> ARRAY[key] OFFSET 0) AS holder
                            ORDER BY id LIMIT %s) AS oldest
                        WHERE id <> asker GROUP BY asker, id
                    ) AS ranked, LATERAL (
                        SELECT merchant_id, title, barcodes FROM catalog_product product
                        WHERE product.id = ranked.id AND {MATCHABLE} OFFSET 0) AS listing
                    WHERE place <= %s ORDER BY asker, place""",
                [*map(list, zip(*rows, strict=True)), PER_KEY, NEIGHBOURS],
            )
            for asker, *neighbour in cursor.fetchall():
                found[asker].append(tuple(neighbour))
    return found


def census() -> Census:
    """The stored one, which every process goes by."""
    while latest := TitleCensus.objects.defer("counts").order_by("pk").last():
        try:
            return _loaded(latest)
        except TitleCensus.DoesNotExist:  # It has just been replaced.
            continue
    return Census.of([], 0)


def recount_if_due(*, only_if_quick: bool = False) -> None:
    latest = TitleCensus.objects.defer("counts").order_by("pk").last()
    newest = Product.objects.aggregate(newest=Max("pk", default=0))["newest"]
    known, arrived = (latest.total, newest - latest.newest_listing) if latest else (0, newest)
    if arrived <= known * RECOUNT_AT and (not latest or timezone.now() < latest.created_at + RECOUNT_AFTER):
        return
    if only_if_quick and known >= QUICK_TO_COUNT:
        return
    with holding(Lock.CENSUS, wait=False) as held:
        if held:
            _recount(newest, QUICK_TO_COUNT if only_if_quick else SAMPLE)


def _recount(newest: int, most: int) -> None:
    live = Product.objects.live().filter(pk__lte=newest)
    total = live.count()
    sample = live.alias(rest=Mod("pk", max(-(-total // most), 1))).filter(rest=0).values_list("title", flat=True)
    counted = Census.of(sample[:SAMPLE], total)
    stored = TitleCensus.objects.create(
        counts=zlib.compress(counted.counts.astype("<u2").tobytes(), 1),
        sampled=counted.sampled,
        total=total,
        newest_listing=newest if most == SAMPLE or total <= most else 0,  # Or else the next sweep counts in full.
    )
    TitleCensus.objects.filter(pk__lt=stored.pk).delete()


@lru_cache(maxsize=1)
def _loaded(stored: TitleCensus) -> Census:
    return Census(np.frombuffer(zlib.decompress(stored.counts), "<u2"), stored.sampled, stored.total)
