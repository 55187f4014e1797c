from datetime import timedelta
from itertools import islice

from celery import shared_task
from django.utils import timezone

from catalog.imports.pruning import prune
from catalog.imports.running import run_turn
from catalog.imports.turns import take_turn
from catalog.models import FeedImport
from catalog.photo_files import delete_loose
from catalog.photo_store import orphans, purge_photos


@shared_task
def run_import(import_id: int, turn: int) -> None:
    def work() -> None:
        if run_turn(import_id, turn):
            run_import.delay(import_id, turn + 1)

    take_turn(work)


@shared_task
def resume_imports() -> None:
    """Picks up imports whose message or worker was lost. For one that is at work, the extra message does nothing."""
    for import_id, turn in FeedImport.objects.filter(status=FeedImport.Status.RUNNING).values_list("pk", "turn"):
        run_import.delay(import_id, turn)


@shared_task
def run_saved_feeds() -> None:
    from catalog.imports import schedules  # Late, since it starts imports through this module.

    schedules.run_due_feeds()
    schedules.report_runs()


@shared_task
def prune_imports() -> None:
    prune()


@shared_task
def purge_orphaned_photos() -> None:
    """Removes photos and files that were stored for an upload that never finished."""
    long_ago = timezone.now() - timedelta(hours=1)
    delete_loose(long_ago)
    ids = orphans().filter(created_at__lt=long_ago).values_list("pk", flat=True).iterator()
    while batch := list(islice(ids, 500)):
        purge_photos(batch)
