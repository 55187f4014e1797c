"""Keeps what a file named for each product whose photos did not all arrive, and stages that again for a retry."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet

from catalog.drafts import Draft
from catalog.feeds.rows import Place
from catalog.imports.staging import Item
from catalog.models import FeedImport, PhotoRetry, Product
from catalog.photo_store import Accepted


def note(job: FeedImport, saved: Sequence[tuple[Item, Draft, Product]]) -> None:
    plans = []
    for item, draft, product in saved:
        # Unless a newer change has given it other photos.
        if product.retry_urls and {refusal.name for refusal in draft.refused}.issuperset(product.retry_urls):
            ids = {one.name: one.photo.pk for one in draft.photos if isinstance(one, Accepted)}
            photos = [[name, ids.get(name), *item.place_of(name)] for name in item.wanted]
            plans.append(PhotoRetry(product=product, feed_import=job, photos=photos))
    PhotoRetry.objects.filter(product__in=[product for *_, product in saved if not product.retry_urls]).delete()
    written = ["photos"] if job.is_retry else ["photos", "feed_import"]
    PhotoRetry.objects.bulk_create(plans, update_conflicts=True, unique_fields=["product"], update_fields=written)


def waiting(job: FeedImport) -> QuerySet[PhotoRetry]:
    """What a retry started from this import's page covers."""
    plans = PhotoRetry.objects.filter(product__retry_urls__isnull=False, product__retired_at=None)
    if job.retry_of_id or not job.is_retry:
        return plans.filter(feed_import=job.retry_of_id or job.pk)
    return plans.filter(product__merchant=job.merchant_id) if job.merchant_id else plans


def items(plans: QuerySet[PhotoRetry]) -> Iterator[Item]:
    columns = "product__merchant__name", "product__sku", "product__retry_urls", "photos"
    for merchant, sku, urls, photos in plans.values_list(*columns).iterator():
        places = {name: Place(*place) for name, _, *place in photos}
        stored = {name: pk for name, pk, *_ in photos if name not in urls}
        yield Item(Place(), sku, merchant=merchant, photos=list(places), photo_places=places, stored=stored)


def still_waits(item: Item, product: Product | None) -> bool:
    """A retry must not bring back a listing that was deleted, retired or given other photos meanwhile."""
    urls = [name for name in item.photos if name not in item.stored]
    return product is not None and not product.retired_at and product.retry_urls == urls
