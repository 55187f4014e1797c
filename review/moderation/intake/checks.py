"""Checks one batch of listings."""

from collections.abc import Callable, Collection

from django.db import transaction
from django.db.models import Q

from catalog.models import Product, ProductImage, Status
from review import timings
from review.index import snapshots
from review.matching import jobs, listings, shared_photos
from review.matching.gallery import SiteGallery, despite_lost_photos, set_aside
from review.matching.listings import Listing
from review.matching.models import IgnoredPhoto
from review.matching.neighbourhood import Neighbourhood
from review.matching.pairing import Pairing
from review.moderation.intake.pairs import Proposal, record_check, withdraw_pairs
from review.moderation.models import CandidatePair
from review.registry import versions
from review.registry.models import ModelVersion
from review.timings import timed

CRASH_LIMIT = 4  # Innocent listings are in hand too when a machine goes down, so one crash proves nothing.
PROPOSALS_AT_ONCE = 300
UNPROCESSABLE = "Its photos could not be processed. Save them again in another format, such as JPEG, and replace them."


def check_next_batch(*, bulk: bool) -> bool:
    """Returns whether there was one."""
    if bulk:
        snapshots.fold(versions.active(), at_length=snapshots.IMPORTS_WAIT_AT)
    with jobs.claim(bulk=bulk) as batch:
        if batch is None:
            return False
        if jobs.waiting(bulk=bulk).exists():
            jobs.wake(bulk=bulk)
        culprit = batch.jobs[0].photo_in_hand
        if batch.crashes >= CRASH_LIMIT and culprit:
            set_aside([culprit])
            jobs.recheck(batch.product_ids)
        elif batch.crashes >= CRASH_LIMIT:
            _fail(listings.load(batch.product_ids).values())
        else:
            check(batch.product_ids, bulk=bulk, on_embed=batch.note_photo if batch.crashes else None)
    timings.save()
    return True


def check(product_ids: Collection[int], *, bulk: bool, on_embed: Callable[[int | None], None] | None = None) -> None:
    version = versions.active()
    gallery = SiteGallery(version, on_embed)

    def find() -> tuple[Pairing, dict[int, Listing], dict[int, list[Proposal]]]:
        checked = listings.load(product_ids)
        with timed("store"):
            gallery.add({photo for listing in checked.values() for photo in listing.photos})
        with timed("score"):
            near = Neighbourhood(gallery, checked)
        with timed("pair"):
            pairing = Pairing(near)
            return pairing, checked, {pk: pairing.proposals_for(item) for pk, item in checked.items() if item.photos}

    pairing, checked, found = despite_lost_photos(find)
    with timed("record"):
        _fail([listing for listing in checked.values() if not listing.photos])
        _record(checked, found, bulk)
        _undo_if_overtaken(version, pairing.common, found)


@transaction.atomic
def retry_set_aside() -> int:
    """Returns how many listings it queued."""
    marks = IgnoredPhoto.objects.filter(reason=IgnoredPhoto.Reason.UNREADABLE)
    ids = set(ProductImage.objects.filter(photo__ignored__in=marks).values_list("product", flat=True))
    failed = Product.objects.filter(status=Status.FAILED, status_reason=UNPROCESSABLE)
    ids.update(failed.values_list("pk", flat=True))
    failed.filter(pk__in=ids).update(status=Status.PENDING, status_reason="")
    marks.delete()
    jobs.recheck(sorted(ids))
    return len(ids)


def _record(checked: dict[int, Listing], found: dict[int, list[Proposal]], bulk: bool) -> None:
    # Statuses come with the last part, so that no listing is called clear before all of the batch's pairs are in.
    proposals = [proposal for own in found.values() for proposal in own]
    while len(proposals) > PROPOSALS_AT_ONCE:
        record_check({}, proposals[:PROPOSALS_AT_ONCE], bulk=bulk)
        del proposals[:PROPOSALS_AT_ONCE]
    record_check({pk: checked[pk].revision for pk in found}, proposals, bulk=bulk)


def _undo_if_overtaken(version: ModelVersion, common: set[int], found: dict[int, list[Proposal]]) -> None:
    """Whoever changes the rules commits, then cleans up. We commit, then look. One of us sees the other."""
    photos = {photo for own in found.values() for proposal in own for photo in proposal.photos if photo}
    shared_photos.withdraw_resting_on(shared_photos.common_among(photos - common))
    live = versions.active()
    if (live.pk, live.threshold) != (version.pk, version.threshold):
        touching = CandidatePair.objects.filter(Q(low__in=found) | Q(high__in=found))
        withdraw_pairs(touching.filter(model_version_id=version.pk))
        jobs.recheck(found)


def _fail(failed: Collection[Listing]) -> None:
    for listing in failed:
        waiting = Product.objects.filter(pk=listing.id, photo_revision=listing.revision, status=Status.PENDING)
        waiting.update(status=Status.FAILED, status_reason=UNPROCESSABLE)
