"""Keeps each dossier in step with its listing."""

from collections.abc import Collection

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import F

from catalog.models import Product, ProductImage
from review.moderation.models import Dossier


def current_hashes(product_ids: Collection[int]) -> dict[int, list[str]]:
    """The sorted photo hashes of those listings that are still on sale."""
    rows = (
        ProductImage.objects.filter(product__in=product_ids, product__retired_at=None)
        .order_by()
        .values_list("product")
        .annotate(hashes=ArrayAgg("photo__sha256", distinct=True))
    )
    return {product_id: sorted(hashes) for product_id, hashes in rows}


def live_dossiers(product_ids: Collection[int]) -> dict[int, Dossier]:
    return {dossier.product_id: dossier for dossier in Dossier.objects.filter(product__in=product_ids, is_live=True)}


def ensure_dossiers(product_ids: Collection[int]) -> dict[int, Dossier]:
    """The live dossier of each listing, made on its first verdict. A listing that has gone is left out."""
    dossiers = live_dossiers(product_ids)
    hashes = current_hashes(set(product_ids) - dossiers.keys())
    new = Product.objects.filter(pk__in=hashes).order_by("pk")
    rows = new.values("sku", "title", "merchant_id", product_id=F("pk"), merchant_name=F("merchant__name"))
    created = Dossier.objects.bulk_create(Dossier(photo_hashes=hashes[row["product_id"]], **row) for row in rows)
    return dossiers | {dossier.product_id: dossier for dossier in created}


def follow_listings(product_ids: Collection[int]) -> list[int]:
    """Makes live exactly the dossiers whose photos their listing has now. Returns those that changed."""
    dossiers = list(Dossier.objects.filter(product__in=product_ids))
    hashes = current_hashes({dossier.product_id for dossier in dossiers})
    changed = [s for s in dossiers if s.is_live != (s.photo_hashes == hashes.get(s.product_id))]
    Dossier.objects.filter(pk__in=[s.pk for s in changed if s.is_live]).update(is_live=False)
    Dossier.objects.filter(pk__in=[s.pk for s in changed if not s.is_live]).update(is_live=True)
    return [dossier.pk for dossier in changed]
