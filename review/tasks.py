"""The tasks that span the app's packages. Each only says "look for work", so a lost or repeated one does no harm."""

from typing import Any

from celery import shared_task
from celery.signals import worker_ready

import review.moderation.tasks
import review.retraining.tasks
import review.storefront.tasks  # noqa: F401  (Celery looks for tasks here)
from catalog import statistics
from review import timings
from review.index import snapshots
from review.matching import jobs, title_index
from review.moderation.intake import checks
from review.registry import versions
from review.retraining import switching

BATCH_TIME_LIMIT = 1800  # Seconds. A photo that hangs a worker then counts as one that crashed it.


@shared_task(time_limit=BATCH_TIME_LIMIT)
def check_uploads() -> None:
    checks.check_next_batch(bulk=False)


@shared_task(time_limit=BATCH_TIME_LIMIT)
def check_bulk() -> None:
    jobs.note_awake()
    checks.check_next_batch(bulk=True)


@shared_task
def sweep() -> None:
    statistics.refresh()
    version = versions.active()
    jobs.release_abandoned()
    jobs.enqueue_forgotten()
    for bulk in (False, True):
        if jobs.waiting(bulk=bulk).exists():
            jobs.wake(bulk=bulk)
    title_index.recount_if_due()
    try:
        for lens in version.logs:
            if snapshots.is_fold_due(version, lens):
                snapshots.fold(version, lens, wait=False)
                timings.save()
    finally:  # A fold that fails leaves something to clear away too.
        snapshots.tidy()
    switching.settle(wait=False)
    switching.follow_growth()


@shared_task
def free_unused_vectors() -> None:
    switching.free_unused_vectors()
    snapshots.delete_abandoned_files()


@shared_task
def retry_set_aside() -> None:
    """The fault may have been the site's, and have passed."""
    checks.retry_set_aside()


@worker_ready.connect
def sweep_on_start(**_: Any) -> None:
    sweep.delay()
