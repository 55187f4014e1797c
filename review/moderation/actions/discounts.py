"""Lets a photo that matching passed over count as evidence after all."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from catalog.models import Product, ProductImage
from ml.wording import stored
from review.matching import listings
from review.matching.models import DiscountedPhoto
from review.moderation.actions import background
from review.moderation.actions.background import BATCH, batch_of
from review.moderation.errors import Refusal
from review.moderation.intake import marks
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.log import User
from review.moderation.ledger.settling import resting_on
from review.moderation.ledger.statuses import recheck_listings
from review.moderation.models import CandidatePair, Step
from review.registry import versions

MOST_NAMED = 3


def pictures() -> QuerySet[DiscountedPhoto]:
    """One row for each picture, however many files it came in."""
    earlier = DiscountedPhoto.objects.filter(picture=OuterRef("picture"), pk__lt=OuterRef("pk"))
    return DiscountedPhoto.objects.filter(~Exists(earlier)).select_related("photo", "restored_in__user")


def with_listings(marks: Sequence[DiscountedPhoto]) -> list[tuple[DiscountedPhoto, list[Product], bool]]:
    """Each with a few listings that show its picture, and whether there are more."""
    rows = []
    for mark in marks:
        copies = DiscountedPhoto.objects.filter(picture=mark.picture).order_by("pk")[: MOST_NAMED + 1]
        showing = listings.showing(list(copies.values_list("photo", flat=True)), MOST_NAMED + 1)
        rows.append((mark, sorted({pk for products in showing.values() for pk in products})))
    products = Product.objects.in_bulk({pk for _, ids in rows for pk in ids[:MOST_NAMED]})
    return [
        (mark, [products[pk] for pk in ids[:MOST_NAMED] if pk in products], len(ids) > MOST_NAMED) for mark, ids in rows
    ]


def restore(*, discount_id: int, moderator: User) -> Step:
    with moderation_lock():
        picture = DiscountedPhoto.objects.filter(pk=discount_id).values("picture")
        copies = DiscountedPhoto.objects.filter(picture__in=picture, restored_in=None)
        if not copies.exists():
            raise Refusal(_("That photo already counts, or no listing shows it any more."))
        summary = stored("Let a discounted photo count as evidence")
        step = Step.objects.create(
            action=Step.Action.RESTORE, state=Step.State.RUNNING, user=moderator, summary=summary
        )
        copies.update(restored_in=step)
        return background.advance(step.pk)


@batch_of(Step.Action.RESTORE)
def _recheck_batch(step: Step) -> bool:
    showing = ProductImage.objects.filter(photo__discount__restored_in=step, product__gt=step.details.get("after", 0))
    products = list(showing.order_by("product_id").values_list("product", flat=True).distinct()[:BATCH])
    recheck_listings(products)
    step.progress += len(products)
    step.details["after"] = max(products, default=0)
    return len(products) == BATCH


def undo_batch(step: Step) -> bool:
    """Takes out of the queue the pairs that rest on the photo alone."""
    later = CandidatePair.objects.pending().filter(
        resting_on(step.details["photos"]), pk__gt=step.details.get("after", 0)
    )
    pairs = list(later.order_by("pk")[:BATCH])
    groundless = marks.without_ground(versions.active(), pairs)
    CandidatePair.objects.filter(pk__in=[pair.pk for pair in groundless]).delete()
    recheck_listings({product for pair in groundless for product in pair.products})
    step.details["after"] = pairs[-1].pk if pairs else 0
    return len(pairs) == BATCH
