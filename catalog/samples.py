"""The sample catalogue that an empty site offers."""

from collections.abc import Iterable
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.drafts import Draft
from catalog.models import Merchant, Product
from catalog.photo_store import Upload, store_photos
from catalog.services import delete_products, merchant_named, save_drafts

SKU_PREFIX = "dedup-sample-"
MERCHANT_SUFFIX = " (sample)"


def site_is_empty() -> bool:
    return not Product.objects.exists()


def load_samples(owner: Merchant | None) -> int:
    """Adds the samples as the owner's listings, or as those of made-up shops. Returns how many they are."""
    from ml.samples import sample_catalogue  # Only here does the web process need the drawing code.

    if not site_is_empty():
        raise ValidationError(_("The sample catalogue is only offered while the site has no listings."))
    listings = sample_catalogue()
    photos = store_photos(Upload.of_bytes(f"{listing.sku.lower()}.jpg", listing.photos[0]) for listing in listings)
    drafts = []
    for number, (listing, photo) in enumerate(zip(listings, photos, strict=True)):
        merchant = owner or merchant_named(listing.merchant + MERCHANT_SUFFIX)
        details = {
            "title": listing.title,
            "category": listing.category,
            "price": listing.price,
            "currency": "USD",
            "listed_at": timezone.now() - timedelta(days=3 * (len(listings) - number)),
        }
        drafts.append(Draft(merchant.pk, f"{SKU_PREFIX}{number + 1}", details, [photo], by_operator=not owner))
    return len(save_drafts(drafts, bulk=False))


def has_samples(products: Iterable[Product]) -> bool:
    return any(product.sku.startswith(SKU_PREFIX) for product in products)


def remove_samples(products: QuerySet[Product]) -> None:
    delete_products(list(products.filter(sku__startswith=SKU_PREFIX).values_list("pk", flat=True)))
    Merchant.objects.filter(name__endswith=MERCHANT_SUFFIX, user=None, products=None).delete()
