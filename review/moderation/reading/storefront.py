"""The result, as the storefront reads it: which listings are hidden, why, and in favour of which."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from review.moderation.models import Dossier

COLUMNS = ("product", "merchant", "sku", "url", "kept", "kept_merchant", "kept_sku", "kept_url", "reason")
CHUNK = 2000


def hidden_listings() -> QuerySet[Any]:
    return Dossier.objects.exclude(hidden_as="").annotate(
        reason=F("hidden_as"),
        merchant=F("product__merchant__name"),
        url=F("product__url"),
        kept_merchant=F("kept__merchant__name"),
        kept_sku=F("kept__sku"),
        kept_url=F("kept__url"),
    )


def hidden_rows() -> Iterator[tuple[Any, ...]]:
    return hidden_listings().order_by("pk").values_list(*COLUMNS).iterator(CHUNK)


def named_members() -> QuerySet[Any]:
    """Listings on sale, by group, the kept one first."""
    on_sale = Dossier.objects.filter(is_live=True, product__retired_at=None, product__sku__isnull=False)
    named = on_sale.annotate(merchant=F("product__merchant__name"), sku_now=F("product__sku"))
    return named.annotate(is_kept=Q(group_size__gt=1)).order_by("group", "-group_size", "product_id")


def group_members() -> QuerySet[Any]:
    """Those whose group has two or more on sale."""
    return named_members().filter(Exists(Dossier.objects.filter(group=OuterRef("group"), group_size__gt=1)))
