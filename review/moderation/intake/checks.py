"""Takes listings from pending to checked: has matching look at a batch, and records what it finds."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from django.db import transaction

from catalog import statistics
from catalog.models import Product, ProductImage, Status
from ml.matching.trial import try_out
from ml.wording import stored
from review import timings
from review.index import snapshots
from review.matching import checking, jobs, listings
from review.matching.findings import Finding, Findings
from review.matching.gallery import set_aside
from review.matching.models import IgnoredPhoto
from review.moderation.intake import blocked_copies, marks
from review.moderation.intake.pairs import name_crowds, record_check, withdraw_pairs
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.settling import touching
from review.moderation.models import CandidatePair
from review.registry import versions
from review.registry.models import ModelVersion
from review.timings import timed

CRASH_LIMIT = 4  # Innocent listings are in hand too when a machine goes down, so one crash proves nothing.
PAIRS_AT_ONCE = 300
UNPROCESSABLE = stored(
    "Its photos could not be processed. Save them again in another format, such as JPEG, and replace them."
)
OUR_FAULT = stored("The check failed through a fault of the site. It will be tried again by itself.")


def check_next_batch(*, bulk: bool) -> bool:
    """Returns whether there was one."""
    if bulk:
        statistics.refresh()
        version = versions.active()
        for lens in version.logs:
            snapshots.fold(version, lens, at_length=snapshots.IMPORTS_WAIT_AT)
    with jobs.claim(bulk=bulk) as batch:
        if batch is None:
            return False
        if jobs.waiting(bulk=bulk).exists():
            jobs.wake(bulk=bulk)
        if batch.crashes >= CRASH_LIMIT:
            try_out(versions.active().load())  # A photo is blamed only by a model that can check another.
        culprit = batch.jobs[0].photo_in_hand
        if batch.crashes >= CRASH_LIMIT and culprit:
            set_aside([culprit])
            jobs.recheck(batch.product_ids)
        elif batch.crashes >= CRASH_LIMIT:
            _fail({pk: listing.revision for pk, listing in listings.load(batch.product_ids).items()}, OUR_FAULT)
        else:
            check(batch.product_ids, bulk=bulk, on_embed=batch.note_photo if batch.crashes else None)
    timings.save()
    return True


def check(product_ids: Collection[int], *, bulk: bool, on_embed: Callable[[int | None], None] | None = None) -> None:
    version = versions.active()
    found = checking.find(version, product_ids, on_embed)
    with timed("record"):
        _fail(found.unusable, UNPROCESSABLE)
        newly_common = marks.record(found)
        _record(found, bulk)
        marks.follow_common(version, newly_common, known_to=found.checked)
        _undo_if_overtaken(version, found)


@transaction.atomic
def retry_set_aside() -> int:
    """Returns how many listings it queued."""
    unreadable = IgnoredPhoto.objects.filter(reason=IgnoredPhoto.Reason.UNREADABLE)
    ids = set(ProductImage.objects.filter(photo__ignored__in=unreadable).values_list("product", flat=True))
    failed = Product.objects.filter(status=Status.FAILED, status_reason__in=[UNPROCESSABLE, OUR_FAULT])
    ids.update(failed.values_list("pk", flat=True))
    failed.filter(pk__in=ids).update(status=Status.PENDING, status_reason="")
    unreadable.delete()
    jobs.recheck(sorted(ids))
    return len(ids)


def _record(found: Findings, bulk: bool) -> None:
    crowds = name_crowds(found.crowds)

    def with_crowd(finding: Finding) -> Finding:
        a, b = (crowds.get(photo or 0) for photo in finding.photos)
        return replace(finding, crowd=a) if a == b else finding

    # Statuses come with the last part, so that no listing is called clear before all of the batch's pairs are in.
    pairs = list(map(with_crowd, found.pairs))
    while len(pairs) > PAIRS_AT_ONCE:
        record_check({}, pairs[:PAIRS_AT_ONCE], bulk=bulk)
        del pairs[:PAIRS_AT_ONCE]
    with moderation_lock():
        blocked_copies.record(found.blocked_copies, found.checked)
        record_check(found.checked, pairs, bulk=bulk)


def _undo_if_overtaken(version: ModelVersion, found: Findings) -> None:
    """Whoever changes the rules commits, then cleans up. We commit, then look. One of us sees the other."""
    marks.follow_common(version, marks.common_among(found.taken_as_ordinary))
    live = versions.active()
    if (live.pk, live.thresholds) != (version.pk, version.thresholds):
        withdraw_pairs(CandidatePair.objects.filter(touching(found.checked), model_version_id=version.pk))
        jobs.recheck(found.checked)


def _fail(revisions: Mapping[int, int], reason: str) -> None:
    for pk, revision in revisions.items():
        waiting = Product.objects.filter(pk=pk, photo_revision=revision, status=Status.PENDING)
        waiting.update(status=Status.FAILED, status_reason=reason)
