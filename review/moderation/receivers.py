from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from catalog.models import Product
from catalog.signals import details_changed, merchant_removing, photos_added, products_removing
from review.moderation.intake.changes import catch_up_batch
from review.moderation.intake.deleted_merchants import forget_merchant
from review.moderation.models import ListingChange
from review.moderation.tasks import follow_listing_changes


@receiver(photos_added)
def note_new_photos(product_ids: Collection[int], **_: Any) -> None:
    # A first revision has no pairs or verdicts yet, which spares a large import all of this.
    revised = Product.objects.filter(pk__in=product_ids, photo_revision__gt=1)
    note_changes(list(revised.values_list("pk", flat=True)))


@receiver(details_changed)
def note_new_details(product_ids: Collection[int], **_: Any) -> None:
    note_changes(product_ids, details_only=True)


@receiver(products_removing)
def note_changes(product_ids: Collection[int], details_only: bool = False, **_: Any) -> None:
    """Only takes a note: this transaction holds locks on listings, so it must not wait for the moderation lock."""
    notes = (ListingChange(product_id=pk, details_only=details_only) for pk in product_ids)
    if ListingChange.objects.bulk_create(notes, batch_size=5000):
        transaction.on_commit(_apply_changes, robust=True)


@receiver(merchant_removing)
def forget(merchant_id: int, **_: Any) -> None:
    forget_merchant(merchant_id)


def _apply_changes() -> None:
    if catch_up_batch():
        follow_listing_changes.delay()
