"""Deletes what imports leave behind, once nobody needs it."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.core.files.storage import default_storage
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from catalog.imports.running import FOLDER, end_import
from catalog.models import FeedImport
from catalog.precedence import spent_words
from ml.wording import stored

KEPT = timedelta(days=30)
SCHEDULED_KEPT = timedelta(days=2)  # A saved feed's next run lists the same problems again.
UNANSWERED = stored("Its question was not answered within {days} days. Nothing was saved.", days=KEPT.days)


def prune() -> None:
    now = timezone.now()
    for job in FeedImport.objects.open().filter(started_at__lt=now - KEPT):
        if job.needs_answer:
            end_import(job, error=UNANSWERED)
        elif FeedImport.objects.filter(pk=job.pk, to_retire__gt=0).update(to_retire=0):  # The absent listings stay.
            _delete(job.items.all())
    is_superseded = Q(saved_feed__last_run__gt=F("pk"))
    ended = FeedImport.objects.filter(is_pruned=False, problem_count__gt=0, finished_at__lt=now - SCHEDULED_KEPT)
    for job in ended.filter(Q(finished_at__lt=now - KEPT) | is_superseded).iterator():
        _delete(job.problems.all())
        job.store(is_pruned=True)
    _delete(spent_words())
    _delete_unclaimed_files(now - timedelta(days=1))  # S3 dates a file from the start of its upload.


def _delete(rows: QuerySet[Any]) -> None:
    """In short transactions."""
    while rows.filter(pk__in=list(rows.values_list("pk", flat=True)[:10_000])).delete()[0]:
        pass


def _delete_unclaimed_files(saved_before: datetime) -> None:
    """Those of a process that was killed between storing a file and starting its import."""
    try:
        stored = {f"{FOLDER}/{name}" for name in default_storage.listdir(FOLDER)[1]}
    except FileNotFoundError:
        return
    claimed = FeedImport.objects.open().filter(stored_file__in=stored).values_list("stored_file", flat=True)
    for name in stored.difference(claimed):
        with suppress(FileNotFoundError):  # Its import has just ended.
            if default_storage.get_modified_time(name) < saved_before:
                default_storage.delete(name)
