from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from catalog.models import Product
from catalog.signals import photos_added, products_removing
from review.moderation.changes import catch_up_batch
from review.moderation.models import ListingChange
from review.moderation.tasks import follow_listing_changes


@receiver(photos_added)
def note_new_photos(product_ids: Collection[int], **_: Any) -> None:
    # A first revision has no pairs or verdicts yet, which spares a large import all of this.
    revised = Product.objects.filter(pk__in=product_ids, photo_revision__gt=1)
    note_changes(list(revised.values_list("pk", flat=True)))


@receiver(products_removing)
def note_changes(product_ids: Collection[int], **_: Any) -> None:
    """Only takes a note: this transaction holds locks on listings, so it must not wait for the moderation lock."""
    if ListingChange.objects.bulk_create((ListingChange(product_id=pk) for pk in product_ids), batch_size=5000):
        transaction.on_commit(_apply_changes, robust=True)


def _apply_changes() -> None:
    if catch_up_batch():
        follow_listing_changes.delay()
