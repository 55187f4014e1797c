"""Groups, for a search engine that collapses them: all at once, and as they change."""

from collections.abc import Collection, Iterator
from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from catalog.models import Merchant
from review.moderation.ledger.groups import regrouped
from review.moderation.reading.storefront import CHUNK, group_members
from review.storefront.models import GroupChange

COLUMNS = ("group", "merchant", "sku", "kept")


def rows() -> Iterator[tuple[object, ...]]:
    for *member, is_kept in group_members().values_list("group", "merchant", "sku_now", "is_kept").iterator(CHUNK):
        yield *member, "true" if is_kept else "false"


@receiver(regrouped)
def announce(product_ids: Collection[int], **_: Any) -> None:
    """Adds to the feed whatever it takes for it to agree with `rows` about these listings."""
    latest = GroupChange.objects.filter(product_id__in=product_ids).order_by("product_id", "-pk").distinct("product_id")
    told = {change.product_id: change for change in latest}
    columns = ("product", "merchant_id", "merchant", "sku_now", "group", "is_kept")
    now = {
        row[0]: GroupChange(None, *row) for row in group_members().filter(product__in=product_ids).values_list(*columns)
    }
    left = [
        GroupChange(None, product, old.merchant_id, old.merchant, old.sku, None, False)
        for product, old in told.items()
        if old.group and product not in now
    ]
    moved = [
        new
        for product, new in now.items()
        if not (old := told.get(product)) or (old.group, old.kept) != (new.group, new.kept)
    ]
    GroupChange.objects.bulk_create(left + moved, batch_size=CHUNK)


@receiver(post_delete, sender=Merchant)
def forget_merchant(instance: Merchant, **_: Any) -> None:
    GroupChange.objects.filter(merchant_id=instance.pk).update(merchant="", sku="")
