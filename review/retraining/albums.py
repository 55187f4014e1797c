"""The listings that have several photos, which show one product from several sides."""

from collections.abc import Callable, Iterator, Sequence
from itertools import batched

import numpy as np
from django.db.models import BigIntegerField, Count, Exists, F, OuterRef, Subquery
from django.db.models.functions import Coalesce

from catalog.models import Product, ProductImage
from ml.model.features import Features
from ml.training.data.albums import Albums
from review.index import vector_log
from review.moderation.models import Dossier
from review.registry import versions

FEWEST = 200
MOST, MOST_FOR_TESTING = 300_000, 500
LISTINGS_AT_ONCE = 500
PHOTOS_OF_EACH = 6
_TESTS_EVERY = 7  # By its product's number, such a listing tests models and never teaches them.


def count(at_most: int) -> int:
    several = ProductImage.objects.filter(product__retired_at=None).values("product").annotate(photos=Count("photo"))
    return several.filter(photos__gt=1).order_by("product")[:at_most].count()


def listings(*, testing: bool, at_most: int) -> list[int]:
    """The newest."""
    live = Product.objects.live().annotate(side=_product_number("pk") % _TESTS_EVERY)
    own_side = live.filter(side=0) if testing else live.exclude(side=0)
    several = own_side.annotate(photos=Count("images")).filter(photos__gt=1).order_by("-pk")
    return list(several.values_list("pk", flat=True)[:at_most])


def photos_of(listing_ids: Sequence[int]) -> tuple[list[int], np.ndarray]:
    """Their photos, and each one's product. One that another listing shows too may be a banner, and is left out."""
    elsewhere = ProductImage.objects.filter(photo=OuterRef("photo")).exclude(product=OuterRef("product"))
    images = ProductImage.objects.filter(
        Exists(vector_log.present(versions.active()).filter(photo=OuterRef("photo"))),
        ~Exists(elsewhere),
        product__in=listing_ids,
        position__lt=PHOTOS_OF_EACH,
        photo__placeholder=None,
        photo__ignored=None,
        photo__discount=None,
    )
    rows = list(images.order_by("product", "position").values_list("photo", _product_number("product")))
    return [photo for photo, _ in rows], np.array([product for _, product in rows], np.int64)


def _product_number(listing_field: str) -> Coalesce:
    """Confirmed duplicates share one. A group's is odd, so that it is no listing's."""
    group = Dossier.objects.filter(product=OuterRef(listing_field), is_live=True).values("group")
    return Coalesce(2 * Subquery(group) + 1, 2 * F(listing_field), output_field=BigIntegerField())


def batches(
    listing_ids: Sequence[int],
    read: Callable[[Sequence[int]], Features],
    read_meanings: Callable[[Sequence[int]], dict[int, np.ndarray]] | None = None,
) -> Iterator[Albums]:
    """With `read_meanings`, of the photos that the second tower has seen."""
    for part in batched(listing_ids, LISTINGS_AT_ONCE, strict=False):
        photos, products = photos_of(part)
        if read_meanings is None:
            features = read(photos)
            yield Albums(products, features, features.pooled)
        elif meanings := read_meanings(photos):
            seen = [photo for photo in photos if photo in meanings]
            yield Albums(products[np.isin(photos, seen)], read(seen), np.array([meanings[photo] for photo in seen]))
