"""Photos that say nothing about a product, and stop counting as evidence."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from catalog.models import Photo, ProductImage
from ml.wording import stored
from review.moderation.actions import background
from review.moderation.actions.background import batch_of
from review.moderation.actions.verdicts import fresh_pairs
from review.moderation.errors import Refusal
from review.moderation.ledger import log
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.ledger.settling import refresh_pairs, resting_on, touching
from review.moderation.ledger.statuses import recheck_listings, refresh_listings
from review.moderation.models import CandidatePair, PlaceholderPhoto, Policy, Step, Verdict

MOST_COUNTED = 10_000
BATCH = 2000  # Closing a pair is far cheaper than a verdict, and a group card must go at once.


def photos_of(pairs: Collection[CandidatePair]) -> set[int]:
    return {photo for pair in pairs for photo in (pair.low_photo_id, pair.high_photo_id) if photo}


def listings_showing(photo_ids: Collection[int]) -> int:
    """Counts no further than MOST_COUNTED."""
    shown = ProductImage.objects.filter(photo__in=photo_ids).order_by().values_list("product", flat=True)
    return len(set(shown[:MOST_COUNTED]))


def mark_placeholder(*, pair_ids: Collection[int], moderator: User) -> Step:
    """Marks the matching photos of these pairs."""
    with moderation_lock():
        pairs = fresh_pairs(pair_ids)
        photos = list(Photo.objects.filter(pk__in=photos_of(pairs), placeholder=None).values_list("pk", flat=True))
        if not photos:
            raise Refusal(_("There is no photo left to mark: it is a placeholder already, or its listing changed."))
        touched = listings_showing(photos)
        step = Step.objects.create(
            action=Step.Action.PLACEHOLDER,
            state=Step.State.RUNNING,
            user=moderator,
            summary=stored(
                "Placeholder: a photo on {count} listings", count=f"{touched:,}{'+' * (touched >= MOST_COUNTED)}"
            ),
            details={"photos": photos, "pair": pairs[0].pk},
        )
        PlaceholderPhoto.objects.bulk_create(PlaceholderPhoto(photo_id=photo, step=step) for photo in photos)
        return background.advance(step.pk)


@batch_of(Step.Action.PLACEHOLDER)
def _close_batch(step: Step) -> bool:
    # Confirmations that nobody looked at have just lost their only ground.
    unseen = Verdict.objects.standing().filter(resting_on(step.details["photos"]), source__in=Verdict.UNSEEN_SOURCES)
    if groundless := list(unseen[: background.BATCH]):
        log.write(step, withdraw=groundless)
    later = CandidatePair.objects.pending().filter(
        resting_on(step.details["photos"]), pk__gt=step.details.get("after", 0)
    )
    if pairs := list(later.order_by("pk")[:BATCH]):
        concerned = refresh_pairs(pairs, Policy.current())
        refresh_listings(concerned)
        recheck_listings(concerned)
        step.details["after"] = pairs[-1].pk
        step.progress += len(pairs)
    return len(pairs) == BATCH or len(groundless) == background.BATCH


def reopen_batch(step: Step) -> bool:
    """Lets the photos count again, also for listings that arrived while they did not."""
    showing = ProductImage.objects.filter(photo__in=step.details["photos"], product__gt=step.details.get("after", 0))
    listings = list(showing.order_by("product_id").values_list("product", flat=True).distinct()[:BATCH])
    closed = CandidatePair.objects.filter(touching(listings), status=CandidatePair.Status.PLACEHOLDER)
    refresh_listings(refresh_pairs(closed, Policy.current()))
    if listings:
        recheck_listings(listings)
        step.details["after"] = listings[-1]
    return len(listings) == BATCH
