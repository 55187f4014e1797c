from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from catalog.models import ProductImage
from catalog.signals import photos_added, photos_removing, products_removing
from review.index import vector_log
from review.matching import jobs
from review.matching.models import TitleKeys


@receiver(photos_added)
def queue_check(product_ids: Collection[int], bulk: bool, can_wait: bool, **_: Any) -> None:
    jobs.enqueue(product_ids, jobs.Lane.BULK if can_wait else jobs.Lane.SHORT if bulk else jobs.Lane.UPLOAD)


@receiver(products_removing)
def unindex_their_photos(product_ids: Collection[int], **_: Any) -> None:
    photos = set(ProductImage.objects.filter(product__in=product_ids).values_list("photo", flat=True))
    transaction.on_commit(lambda: vector_log.remove(photos, unless_shown=True), robust=True)


@receiver(products_removing)
def unindex_their_titles(product_ids: Collection[int], **_: Any) -> None:
    TitleKeys.objects.filter(product__in=product_ids).delete()


@receiver(photos_removing)
def unindex(photo_ids: Collection[int], **_: Any) -> None:
    vector_log.remove(photo_ids)
