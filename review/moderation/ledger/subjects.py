"""Keeps each subject in step with its listing."""

from collections.abc import Collection

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import F

from catalog.models import Product, ProductImage
from review.moderation.models import Subject


def current_hashes(product_ids: Collection[int]) -> dict[int, list[str]]:
    """The sorted photo hashes of those listings that are still on sale."""
    rows = (
        ProductImage.objects.filter(product__in=product_ids, product__retired_at=None)
        .order_by()
        .values_list("product")
        .annotate(hashes=ArrayAgg("photo__sha256", distinct=True))
    )
    return {product_id: sorted(hashes) for product_id, hashes in rows}


def live_subjects(product_ids: Collection[int]) -> dict[int, Subject]:
    return {subject.product_id: subject for subject in Subject.objects.filter(product__in=product_ids, is_live=True)}


def ensure_subjects(product_ids: Collection[int]) -> dict[int, Subject]:
    """The live subject of each listing, made on its first verdict. A listing that has gone is left out."""
    subjects = live_subjects(product_ids)
    hashes = current_hashes(set(product_ids) - subjects.keys())
    new = Product.objects.filter(pk__in=hashes).order_by("pk")
    rows = new.values("sku", "title", "merchant_id", product_id=F("pk"), merchant_name=F("merchant__name"))
    created = Subject.objects.bulk_create(Subject(photo_hashes=hashes[row["product_id"]], **row) for row in rows)
    return subjects | {subject.product_id: subject for subject in created}


def follow_listings(product_ids: Collection[int]) -> list[int]:
    """Makes live exactly the subjects whose photos their listing has now. Returns those that changed."""
    subjects = list(Subject.objects.filter(product__in=product_ids))
    hashes = current_hashes({subject.product_id for subject in subjects})
    changed = [s for s in subjects if s.is_live != (s.photo_hashes == hashes.get(s.product_id))]
    Subject.objects.filter(pk__in=[s.pk for s in changed if s.is_live]).update(is_live=False)
    Subject.objects.filter(pk__in=[s.pk for s in changed if not s.is_live]).update(is_live=True)
    return [subject.pk for subject in changed]
