"""Follows listings that are deleted, retired, edited or given other photos."""

from collections.abc import Collection

from catalog.models import Product, ProductImage
from review.matching import title_index
from review.moderation.ledger.dossiers import follow_listings, live_dossiers
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.safeguards import reread_text
from review.moderation.ledger.settling import settle, touching
from review.moderation.ledger.statuses import recheck_listings, refresh_listings
from review.moderation.models import BlocklistMatch, CandidatePair, ListingChange

BATCH = 200


def catch_up(product_ids: Collection[int]) -> bool:
    """Applies the noted changes of these listings, and says whether there were any. The caller holds the lock."""
    notes = list(ListingChange.objects.filter(product_id__in=product_ids))
    if not notes:
        return False
    ListingChange.objects.filter(pk__in=[note.pk for note in notes]).delete()
    if revised := {note.product_id for note in notes if not note.details_only}:
        _follow_revisions(revised)
    if edited := {note.product_id for note in notes if note.details_only}:
        _follow_titles(title_index.retitled(edited))
        _follow_details(edited)
    return True


def _follow_revisions(changed: set[int]) -> None:
    stale = CandidatePair.objects.filter(touching(changed))
    partners = {product for pair in stale.pending().values_list("low", "high") for product in pair} - changed
    stale.delete()
    BlocklistMatch.objects.filter(product__in=changed, decided_in=None).delete()
    settle(follow_listings(changed), product_ids=partners | changed)
    if len(partners) > 1:
        recheck_listings(partners)


def _follow_titles(retitled: set[int]) -> None:
    """Drops the open pairs that the old titles raised. A new check finds those that the new ones do."""
    if retitled:
        raised = CandidatePair.objects.pending().filter(touching(retitled), evidence__inputs__has_key="likeness")
        concerned = retitled.union(*raised.values_list("low", "high"))
        raised.delete()
        refresh_listings(concerned)
        recheck_listings(retitled)


def _follow_details(edited: set[int]) -> None:
    categories = dict(Product.objects.filter(pk__in=edited).values_list("pk", "category"))
    pairs = list(CandidatePair.objects.filter(touching(edited)))
    for pair in pairs:
        pair.low_category = categories.get(pair.low_id, pair.low_category).lower()
        pair.high_category = categories.get(pair.high_id, pair.high_category).lower()
    reread_text(pairs)
    CandidatePair.objects.bulk_update(pairs, ["low_category", "high_category", "evidence"], batch_size=500)
    # Whether these photos count hangs on the title and on their place.
    discounted = ProductImage.objects.filter(product__in=edited, photo__discount__isnull=False)
    recheck_listings(set(discounted.values_list("product", flat=True)))
    settle([dossier.pk for dossier in live_dossiers(edited).values() if dossier.group])


def catch_up_batch() -> bool:
    """Applies the oldest noted changes. Returns whether more may be waiting."""
    waiting = list(ListingChange.objects.order_by("pk").values_list("product_id", flat=True)[:BATCH])
    if waiting:
        with moderation_lock():
            catch_up(waiting)
    return len(waiting) == BATCH
