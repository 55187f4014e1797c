"""The matcher's list of work, and how workers share it."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta

from botocore.exceptions import BotoCoreError, ClientError
from celery import current_app
from django.core.cache import cache
from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from redis import RedisError

from catalog.locks import Lock, holding
from catalog.models import Product, Status
from ml.model.runtime import UnusableModel
from review.matching.models import CheckJob

Lane = CheckJob.Lane
BATCH_SIZES = {Lane.UPLOAD: 16, Lane.BULK: 256}
SMALLEST_SHARE = 48
RETRY_DELAY = timedelta(seconds=10)
# No fault of the listings in hand.
OUTAGES = (OSError, OperationalError, InterfaceError, BotoCoreError, ClientError, UnusableModel)
_WAKING = "matching:waking"


@dataclass(frozen=True)
class Batch:
    jobs: Sequence[CheckJob]

    @property
    def product_ids(self) -> set[int]:
        return {job.product_id for job in self.jobs}

    @property
    def crashes(self) -> int:
        """A listing that was in hand at a crash is checked alone from then on, so that the cause can be found."""
        return self.jobs[0].crashes

    def note_photo(self, photo_id: int | None) -> None:
        CheckJob.objects.filter(pk=self.jobs[0].pk).update(photo_in_hand=photo_id)


def enqueue(product_ids: Collection[int], lane: Lane) -> None:
    if ids := list(product_ids):
        with connection.cursor() as cursor:
            cursor.execute("INSERT INTO review_checkjob (product_id, lane) SELECT unnest(%s), %s", [ids, lane.value])
        transaction.on_commit(lambda: wake(bulk=lane != Lane.UPLOAD), robust=True)


def recheck(product_ids: Collection[int]) -> None:
    enqueue(product_ids, Lane.SHORT if len(product_ids) <= BATCH_SIZES[Lane.BULK] else Lane.BULK)


def recheck_catalogue() -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        CheckJob.objects.filter(lane=Lane.CATALOGUE, claim=None).delete()
        cursor.execute(
            """INSERT INTO review_checkjob (product_id, lane)
               SELECT id, %s FROM catalog_product WHERE retired_at IS NULL AND status <> 'failed' ORDER BY id DESC""",
            [Lane.CATALOGUE.value],
        )
    wake(bulk=True)


def enqueue_forgotten() -> None:
    """Finds pending listings that have no job, such as rows loaded straight into the database."""
    pending = Product.objects.live().filter(status=Status.PENDING)
    forgotten = pending.filter(~Exists(CheckJob.objects.filter(product=OuterRef("pk"))))
    recheck(list(forgotten.values_list("pk", flat=True)[:50_000]))


def wake(*, bulk: bool) -> None:
    if not bulk:
        current_app.signature("review.tasks.check_uploads").delay()
        return
    # One message at a time, so that other bulk tasks never queue behind a long import's checks.
    with suppress(RedisError):
        if cache.add(_WAKING, True, timeout=30):
            current_app.signature("review.tasks.check_bulk").delay()


def note_awake() -> None:
    with suppress(RedisError):
        cache.delete(_WAKING)


def has_first_checks() -> bool:
    """Whether any work but a re-check of the whole catalogue is queued or in hand."""
    return CheckJob.objects.filter(lane__lt=Lane.CATALOGUE, not_before=None).exists()


def waiting(*, bulk: bool) -> QuerySet[CheckJob]:
    due = CheckJob.objects.filter(Q(not_before=None) | Q(not_before__lte=timezone.now()), claim=None)
    return (due.filter(lane__gt=Lane.UPLOAD) if bulk else due.filter(lane=Lane.UPLOAD)).order_by("lane", "pk")


@contextmanager
def claim(*, bulk: bool) -> Iterator[Batch | None]:
    """Takes the next batch, and ends its jobs unless the block raises or the process dies."""
    release_abandoned()
    token = secrets.randbits(31)
    with holding(Lock.CLAIM, token):
        jobs = _take(token, bulk)
        mine = CheckJob.objects.filter(claim=token)
        try:
            yield Batch(jobs) if jobs else None
        except OUTAGES:
            mine.update(claim=None, not_before=timezone.now() + RETRY_DELAY)
            raise
        mine.delete()


def release_abandoned() -> None:
    """A claim whose lock is free belongs to a worker that died, or met an error."""
    for token in set(CheckJob.objects.filter(claim__isnull=False).values_list("claim", flat=True)):
        with holding(Lock.CLAIM, token or 0, wait=False) as is_free:
            if is_free:
                CheckJob.objects.filter(claim=token).update(claim=None, crashes=F("crashes") + 1)


@transaction.atomic
def _take(token: int, bulk: bool) -> list[CheckJob]:
    size = BATCH_SIZES[Lane.BULK if bulk else Lane.UPLOAD]
    if bulk:  # Half of the last few hundred, so that no worker stands idle while another finishes an import.
        size = min(size, max(SMALLEST_SHARE, waiting(bulk=True)[: 2 * size].count() // 2))
    jobs = list(waiting(bulk=bulk).select_for_update(skip_locked=True)[:size])
    jobs = jobs[:1] if jobs and jobs[0].crashes else [job for job in jobs if not job.crashes]
    CheckJob.objects.filter(pk__in=[job.pk for job in jobs]).update(claim=token)
    return jobs
