"""Takes an import through its stages in short turns, so that it shares the workers with everything else."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import islice

from django.core.files.storage import default_storage
from django.db import DatabaseError, InterfaceError, OperationalError, connection, transaction
from django.utils import timezone

from catalog.feeds.archives import Archive
from catalog.feeds.reader import is_zip, read_feed
from catalog.feeds.rows import FeedError, Place, Row
from catalog.imports.saving import save_some
from catalog.imports.staging import absent_products, stage_feed, stage_rows
from catalog.models import FeedImport
from catalog.photo_store import PhotoPurged
from catalog.services import retire_products

logger = logging.getLogger(__name__)

FOLDER = "imports"  # In storage.
TURN_SECONDS = 15
MAX_CRASHES = 6
USUAL_SHARE_ABSENT = 0.2
USUAL_MOST_ABSENT = 10_000
_LOCK_SPACE = int.from_bytes(b"feed")


def run_turn(import_id: int, turn: int) -> bool:
    """Works on the import for a while. Returns whether another turn should follow at once."""
    with _sole_worker(import_id) as alone:
        job = FeedImport.objects.filter(pk=import_id, turn=turn, status=FeedImport.Status.RUNNING).first()
        if not alone or job is None:
            return False
        job.store(crashes=job.crashes + 1)
        healthy = True
        try:
            _advance(job)
        except PhotoPurged:
            pass  # The next turn stores it again.
        except FeedError as error:
            end_import(job, error=str(error))
        except FileNotFoundError:
            end_import(job, error="The uploaded file is no longer stored. Import it again.")
        except Exception as error:
            logger.exception("Import interrupted", extra={"import_id": import_id})
            healthy = False
            # A full disk or an absent server will come back, and the sweep then resumes the import.
            if not isinstance(error, OSError | OperationalError | InterfaceError):
                return False  # Anything else counts as a crash, so that it cannot go on for ever.
        FeedImport.objects.filter(pk=import_id).update(turn=turn + 1, crashes=0)
        return healthy and FeedImport.objects.filter(pk=import_id, status=FeedImport.Status.RUNNING).exists()


@contextmanager
def _sole_worker(import_id: int) -> Iterator[bool]:
    """A lock of the database session, which a killed worker gives up by itself."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s, %s)", [_LOCK_SPACE, import_id])
        (locked,) = cursor.fetchone()
    try:
        yield locked
    finally:
        if locked:
            with suppress(DatabaseError, InterfaceError), connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s, %s)", [_LOCK_SPACE, import_id])


def _advance(job: FeedImport) -> None:
    if job.crashes > MAX_CRASHES:
        raise FeedError("The import keeps stopping unexpectedly at the same place. An admin can see why in the log.")
    if job.total is None or job.processed < job.total:
        _stage_and_save(job)
    if job.total is None or job.processed < job.total:
        return
    if job.full_sync and not job.may_retire:
        absent = absent_products(job).count()
        if absent and _should_ask(job, absent):
            end_import(job, to_retire=absent)
            return
        job.store(may_retire=True)
    if job.may_retire:
        _retire_absent(job)
    end_import(job)


def _stage_and_save(job: FeedImport) -> None:
    with ExitStack() as stack:
        began = time.monotonic()
        file = stack.enter_context(default_storage.open(job.stored_file)) if job.stored_file else None
        archive = Archive(file) if file and is_zip(file) else None
        if archive and archive.is_workbook:
            archive = None
        # Opening a large ZIP in remote storage is slow, and should stay a small part of each turn.
        until = began + max(TURN_SECONDS, 10 * (time.monotonic() - began))
        if job.total is None:
            if file:
                stage_feed(job, read_feed(file))
            else:
                stage_rows(job, _rows_to_retry(job))
            if archive is None:
                with transaction.atomic():  # The file goes only once the row no longer names it.
                    job.drop_file()
                    job.store(stored_file="")
        save_some(job, archive, until)


def _rows_to_retry(job: FeedImport) -> Iterator[Row]:
    products = job.catalogue().filter(retry_urls__isnull=False)
    for merchant, sku, urls in products.values_list("merchant__name", "sku", "retry_urls").iterator():
        yield Row(Place(), sku, merchant=merchant, photos=urls or [])


def _should_ask(job: FeedImport, absent: int) -> bool:
    if job.skipped_rows:  # A row that could not be read may have named a listing that now seems absent.
        return True
    before = job.catalogue().count() - job.created
    return absent > min(USUAL_MOST_ABSENT, max(1, USUAL_SHARE_ABSENT * before))


def _retire_absent(job: FeedImport) -> None:
    ids = absent_products(job).values_list("pk", flat=True).iterator()
    while batch := list(islice(ids, 500)):
        with transaction.atomic():
            if not job.lock_if_running():  # Stopping it deletes the items, and every listing would seem absent.
                return
            job.store(retired=job.retired + retire_products(batch), crashes=1)


@transaction.atomic
def end_import(job: FeedImport, *, error: str = "", to_retire: int = 0) -> None:
    status = FeedImport.Status.FAILED if error else FeedImport.Status.DONE
    running = FeedImport.objects.filter(pk=job.pk, status=FeedImport.Status.RUNNING)
    running.update(status=status, error=error, to_retire=to_retire, finished_at=timezone.now(), stored_file="")
    job.drop_file()
    if not to_retire:  # Or else they are needed to tell which listings are absent.
        job.items.all().delete()


def delete_unclaimed_files(saved_before: datetime) -> None:
    """Those of a process that was killed between storing a file and starting its import."""
    try:
        stored = {f"{FOLDER}/{name}" for name in default_storage.listdir(FOLDER)[1]}
    except FileNotFoundError:
        return
    claimed = FeedImport.objects.filter(stored_file__in=stored).values_list("stored_file", flat=True)
    for name in stored.difference(claimed):
        with suppress(FileNotFoundError):  # Its import has just ended.
            if default_storage.get_modified_time(name) < saved_before:
                default_storage.delete(name)
