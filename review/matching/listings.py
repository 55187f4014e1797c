"""Reads the listings that matching needs. Every query is bounded, however many listings share a photo or a barcode."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from django.db import connection

from catalog.models import Product, ProductImage, Status

SAMPLE = 12
TITLES_SEARCHED = 2000

MATCHABLE = "product.retired_at IS NULL AND product.status <> 'failed'"
_SHOWING = f"""SELECT product.id FROM catalog_productimage image JOIN catalog_product product ON product.id = product_id
               WHERE image.photo_id = wanted.key AND {MATCHABLE}"""


@dataclass(frozen=True)
class Listing:
    id: int
    merchant_id: int
    revision: int
    title: str
    barcodes: list[str]
    status: str
    photos: list[int] = field(default_factory=list)  # In their order, without blank and unreadable ones.


def load(product_ids: Iterable[int]) -> dict[int, Listing]:
    """Leaves out listings that are deleted, retired or failed."""
    products = Product.objects.live().filter(pk__in=list(product_ids)).exclude(status=Status.FAILED)
    # The revision is read first: if the photos then change, the check is dropped as stale.
    rows = products.values_list("pk", "merchant", "photo_revision", "title", "barcodes", "status")
    listings = {row[0]: Listing(*row) for row in rows}
    images = ProductImage.objects.filter(product__in=listings, photo__is_blank=False, photo__ignored=None)
    for product, photo in images.values_list("product", "photo"):
        listings[product].photos.append(photo)
    return listings


def showing(photo_ids: Collection[int], limit: int = SAMPLE, *, newest: bool = False) -> dict[int, list[int]]:
    """By photo, the oldest listings that show it."""
    return _for_each(photo_ids, f"{_SHOWING} ORDER BY image.product_id {'DESC' if newest else ''} LIMIT %s", limit)


def showing_at(merchant_id: int, photo_ids: Collection[int]) -> dict[int, list[int]]:
    return _for_each(photo_ids, f"{_SHOWING} AND merchant_id = %s ORDER BY product.id LIMIT %s", merchant_id, SAMPLE)


def showing_titled(photo_ids: Collection[int], titles: Collection[str]) -> dict[int, list[int]]:
    """By photo, the first listing with each of the titles, among the latest to show it."""
    latest = f"{_SHOWING} ORDER BY image.product_id DESC LIMIT %s"
    query = f"""SELECT min(id) AS id FROM ({latest}) AS latest JOIN catalog_product USING (id)
                WHERE lower(title) IN (SELECT lower(unnest(%s))) GROUP BY lower(title)"""
    return _for_each(photo_ids, query, TITLES_SEARCHED, sorted(titles))


def showing_nothing_else(photo_ids: Collection[int]) -> dict[int, list[int]]:
    """By photo, the oldest listings that show it and have no ordinary photo."""
    ordinary = """SELECT FROM catalog_productimage other JOIN catalog_photo photo ON photo.id = other.photo_id
                  WHERE other.product_id = product.id AND NOT photo.is_blank
                  AND NOT EXISTS (SELECT FROM review_ignoredphoto ignored WHERE ignored.photo_id = photo.id)
                  AND NOT EXISTS (SELECT FROM review_discountedphoto discount WHERE discount.photo_id = photo.id
                                  AND reason <> 'no_cover' AND restored_in_id IS NULL)"""
    return _for_each(photo_ids, f"{_SHOWING} AND NOT EXISTS ({ordinary}) ORDER BY image.product_id LIMIT %s", SAMPLE)


def with_barcodes(codes: Collection[str]) -> dict[str, list[int]]:
    # OFFSET 0 keeps the planner from walking the whole table in id order, in the hope of an early hit.
    query = f"""SELECT id FROM (SELECT id FROM catalog_product product
                WHERE barcodes @> ARRAY[wanted.key] AND {MATCHABLE} OFFSET 0) AS equal ORDER BY id LIMIT %s"""
    return _for_each(codes, query, SAMPLE)


def _for_each(keys: Collection[Any], query: str, *parameters: int | list[str]) -> dict[Any, list[int]]:
    found = defaultdict(list)
    if keys:
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT wanted.key, found.id FROM unnest(%s) AS wanted (key), LATERAL ({query}) AS found",
                [sorted(keys), *parameters],
            )
            for key, product in cursor.fetchall():
                found[key].append(product)
    return found
