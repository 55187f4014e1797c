"""Follows listings that are deleted, retired or given other photos."""

from collections.abc import Collection

from review.moderation.listings import recheck_listings
from review.moderation.locking import moderation_lock
from review.moderation.models import CandidatePair, ListingChange
from review.moderation.states import settle, touching
from review.moderation.subjects import follow_listings

BATCH = 200


def catch_up(product_ids: Collection[int]) -> set[int]:
    """Applies the noted changes of these listings, and returns those that had any. The caller holds the lock."""
    notes = dict(ListingChange.objects.filter(product_id__in=product_ids).values_list("pk", "product_id"))
    changed = set(notes.values())
    if not changed:
        return changed
    ListingChange.objects.filter(pk__in=notes).delete()
    stale = CandidatePair.objects.filter(touching(changed))
    partners = {product for pair in stale.pending().values_list("low", "high") for product in pair} - changed
    stale.delete()
    settle(follow_listings(changed), product_ids=partners | changed)
    if len(partners) > 1:
        recheck_listings(partners)
    return changed


def catch_up_batch() -> bool:
    """Applies the oldest noted changes. Returns whether more may be waiting."""
    waiting = list(ListingChange.objects.order_by("pk").values_list("product_id", flat=True)[:BATCH])
    if waiting:
        with moderation_lock():
            catch_up(waiting)
    return len(waiting) == BATCH
