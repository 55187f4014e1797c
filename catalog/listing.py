"""One page of listings, for the API and the browser alike. No page counts or skips rows, so all cost the same."""

from dataclasses import dataclass

from catalog.models import Merchant, Product
from catalog.models.products import ProductQuerySet
from catalog.search import newest

RETIRED = "retired"


@dataclass(frozen=True)
class Listings:
    products: list[Product]
    next_cursor: int | None


def listings_page(
    products: ProductQuerySet,
    *,
    page_size: int,
    cursor: int | None = None,
    status: str = "",
    merchant: str = "",
    sku: str = "",
    q: str = "",
) -> Listings:
    if status == RETIRED:
        products = products.filter(retired_at__isnull=False)
    elif status:
        products = products.live().filter(status=status)
    if merchant:
        # By id, which lets the planner see how many listings this merchant has.
        products = products.filter(
            merchant=Merchant.objects.filter(name=merchant).values_list("pk", flat=True).first() or 0
        )
    if sku:
        products = products.filter(sku=sku)
        if not q and any(map(str.isalnum, sku)):
            q = sku  # Across merchants, only the index of words leads to a SKU.
    found = newest(products.with_photos().prefetch_related("merchant"), count=page_size + 1, before=cursor, text=q)
    return Listings(found[:page_size], found[page_size - 1].pk if len(found) > page_size else None)
