"""Records which photos a check did not take as evidence, and weighs again the pairs that rest on them."""

from collections.abc import Collection
from functools import partial

from catalog.models import Photo
from review.matching import jobs, listings
from review.matching.findings import Discount, Findings
from review.matching.gallery import SiteGallery, despite_lost_photos
from review.matching.links import Link
from review.matching.models import DiscountedPhoto
from review.matching.weighing import Reason, Scales
from review.moderation.intake.pairs import withdraw_pairs
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.settling import resting_on
from review.moderation.models import CandidatePair, PlaceholderPhoto
from review.registry.models import ModelVersion

PAIRS_AT_ONCE = 500
MOST_RECHECKED = 1000  # For each photo. It is found to be common long before so many listings show it.


def record(found: Findings) -> set[int]:
    """Returns the photos that are newly known to be common."""
    if not found.placeholder_copies and not found.discounts:
        return set()
    named = set(found.placeholder_copies).union(*(discount.photos for discount in found.discounts))
    with moderation_lock():
        # The lock skips a photo that is being purged, which a plain insert would meet as a broken foreign key.
        stored = Photo.objects.filter(pk__in=named).select_for_update(skip_locked=True, no_key=True)
        still_there = set(stored.values_list("pk", flat=True))
        _add_placeholders({copy: of for copy, of in found.placeholder_copies.items() if copy in still_there})
        return _add_discounts(found.discounts, still_there)


def _add_placeholders(originals: dict[int, int]) -> None:
    """A copy of a placeholder becomes one as part of the same step, so that one undo frees them all."""
    steps = dict(PlaceholderPhoto.objects.filter(photo__in=originals.values()).values_list("photo", "step"))
    copies = (PlaceholderPhoto(photo_id=copy, step_id=steps[of]) for copy, of in originals.items() if of in steps)
    PlaceholderPhoto.objects.bulk_create(copies, ignore_conflicts=True)


def _add_discounts(discounts: Collection[Discount], photo_ids: set[int]) -> set[int]:
    marks = {mark.photo_id: mark for mark in DiscountedPhoto.objects.filter(photo__in=photo_ids)}
    changed = {}
    for discount in discounts:
        photos = sorted(discount.photos & photo_ids)
        known = [marks[photo] for photo in photos if photo in marks]
        picture = min((mark.picture for mark in known), default=min(discount.photos))
        restored_in = max((mark.restored_in_id or 0 for mark in known), default=0) or None
        for photo in photos:
            old = marks.get(photo)
            reason = old.reason if old and discount.reason != Reason.COMMON else discount.reason
            if not old or (old.picture, old.reason, old.restored_in_id) != (picture, reason, restored_in):
                new = DiscountedPhoto(photo_id=photo, picture=picture, reason=reason, restored_in_id=restored_in)
                marks[photo] = changed[photo] = new
    known_before = common_among(changed)
    DiscountedPhoto.objects.bulk_create(
        changed.values(),
        update_conflicts=True,
        unique_fields=["photo"],
        update_fields=["picture", "reason", "restored_in"],
    )
    return common_among(changed) - known_before


def common_among(photo_ids: Collection[int]) -> set[int]:
    marks = DiscountedPhoto.objects.filter(photo__in=photo_ids, reason=Reason.COMMON, restored_in=None)
    return set(marks.values_list("photo", flat=True))


def follow_common(version: ModelVersion, photo_ids: Collection[int], known_to: Collection[int] = ()) -> None:
    """Brings the listings that came before these photos were known to be common to where later ones are.

    Their pairs are weighed again, and their other photos get a new look: one of those is now their cover.
    """
    if not photo_ids:
        return
    pairs = CandidatePair.objects.pending().filter(resting_on(photo_ids)).order_by("pk")
    earlier = {pk for products in listings.showing(photo_ids, MOST_RECHECKED).values() for pk in products}
    earlier.difference_update(known_to)
    after = 0
    while batch := list(pairs.filter(pk__gt=after)[:PAIRS_AT_ONCE]):
        groundless = despite_lost_photos(partial(without_ground, version, batch))
        withdraw_pairs(CandidatePair.objects.filter(pk__in=[pair.pk for pair in groundless]))
        earlier.update(product for pair in groundless for product in pair.products)
        after = batch[-1].pk
    jobs.recheck(sorted(earlier))


def without_ground(version: ModelVersion, pairs: Collection[CandidatePair]) -> list[CandidatePair]:
    """Those of the pairs that a check would not make now, since their photos no longer count."""
    known = listings.load({product for pair in pairs for product in pair.products})
    scales = Scales(SiteGallery(version))
    scales.load(photo for listing in known.values() for photo in listing.photos)
    links = ((pair, pair.as_link(known)) for pair in pairs)
    return [pair for pair, link in links if link and link.photos and _is_discounted(link, scales)]


def _is_discounted(link: Link, scales: Scales) -> bool:
    return not link.text.same_gtin and not scales.is_void(link) and scales.objection(link) is not None
