"""Takes an import through its stages in turns, each of which picks up where the last one ended."""

import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from typing import IO

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from catalog.feeds.folders import Shown
from catalog.feeds.questions import Unanswered
from catalog.feeds.reader import Source, check_size
from catalog.feeds.rows import FeedError
from catalog.imports import answers, retiring, retries
from catalog.imports.fetching import FEED, Fetcher, wait_for
from catalog.imports.previews import put_question
from catalog.imports.saving import save_some
from catalog.imports.staging import stage_feed, stage_rows
from catalog.locks import Lock, holding
from catalog.models import FeedImport, ImportQuestion, ProductImage
from catalog.photo_store import PhotoPurged
from ml.photos.decoding import UnreadablePhoto
from ml.wording import stored

logger = logging.getLogger(__name__)

FOLDER = "imports"  # In storage.
TURN_SECONDS = 15
WATCH_SECONDS = 0.5
MAX_CRASHES = 6
TURNS_OF_A_MERCHANT = 4  # At once, so that no merchant takes every place.


class _Ended(FeedError):
    """It was stopped or deleted while this turn was at work."""


def run_turn(import_id: int, turn: int) -> bool:
    """Works on the import for a while. Returns whether another turn should follow at once."""
    running = FeedImport.objects.filter(pk=import_id, status=FeedImport.Status.RUNNING)
    with ExitStack() as locks:
        is_ours = locks.enter_context(holding(Lock.IMPORT, import_id, wait=False))
        if not (job := running.filter(turn=turn).first() if is_ours else None):
            return False
        places = ((job.merchant_id or 0) * TURNS_OF_A_MERCHANT + place for place in range(TURNS_OF_A_MERCHANT))
        if not any(locks.enter_context(holding(Lock.IMPORT_PLACE, place, wait=False)) for place in places):
            return False
        job.store(crashes=job.crashes + 1)
        healthy = True
        try:
            _advance(job, _watcher(job))
        except PhotoPurged, _Ended:
            pass  # The next turn stores the photo again.
        except FeedError as error:
            end_import(job, error=str(error))
        except FileNotFoundError:
            end_import(job, error=stored("The uploaded file is no longer stored. Import it again."))
        except Exception as error:
            logger.exception("Import interrupted", extra={"import_id": import_id})
            healthy = False
            if not _will_pass(error):
                return False  # It counts as a crash, so that it cannot go on for ever.
        FeedImport.objects.filter(pk=import_id).update(turn=turn + 1, crashes=0)
        return healthy and running.exists()


def _will_pass(error: Exception) -> bool:
    """A full disk, or an absent database or bucket, will come back, and the sweep then resumes the import."""
    from boto3.exceptions import Boto3Error  # Late, since a site without a bucket never needs them.
    from botocore.exceptions import BotoCoreError, ClientError

    return isinstance(error, OSError | OperationalError | InterfaceError | BotoCoreError | ClientError | Boto3Error)


def _watcher(job: FeedImport) -> Callable[[], None]:
    """For long work to call often, so that Stop ends it."""
    looked = time.monotonic()

    def watch() -> None:
        nonlocal looked
        if time.monotonic() >= looked + WATCH_SECONDS:
            looked = time.monotonic()
            if not FeedImport.objects.filter(pk=job.pk, status=FeedImport.Status.RUNNING).exists():
                raise _Ended

    return watch


def _advance(job: FeedImport, watch: Callable[[], None]) -> None:
    if job.crashes > MAX_CRASHES:
        raise FeedError(
            stored("The import keeps stopping unexpectedly at the same place. An admin can see why in the log.")
        )
    if job.url:
        _download(job, watch)
    if job.total is None or job.processed < job.total:
        _stage_and_save(job, watch)
    if job.total is None or job.processed < job.total:
        return
    if job.full_sync and not job.may_retire:
        if absent := retiring.count_to_ask_about(job):
            end_import(job, to_retire=absent)
            return
        job.store(may_retire=True)
    if job.may_retire:
        retiring.retire_absent(job)
    end_import(job)


def _download(job: FeedImport, watch: Callable[[], None]) -> None:
    with closing(Fetcher.of_site()) as fetcher:
        wait_for([download := fetcher.start(job.url, wanted=FEED)], watch)
    try:
        file = download.result().file
    except UnreadablePhoto as error:
        raise FeedError(stored("The feed could not be downloaded: {error!s}.", error=error)) from error
    assert file is not None  # It was asked for without conditions.
    with file:
        check_size(file)
        name = store_file(file)
    if not FeedImport.objects.filter(pk=job.pk, status=FeedImport.Status.RUNNING).update(url="", stored_file=name):
        raise _Ended  # The sweep deletes the file.
    job.url, job.stored_file = "", name


def store_file(file: IO[bytes]) -> str:
    file.seek(0)
    return default_storage.save(f"{FOLDER}/{secrets.token_hex(16)}", file if isinstance(file, File) else File(file))


def _stage_and_save(job: FeedImport, watch: Callable[[], None]) -> None:
    with ExitStack() as stack:
        began = time.monotonic()
        source = archive = None
        try:
            if job.stored_file:
                file = stack.enter_context(default_storage.open(job.stored_file))
                source = stack.enter_context(Source(file, partial(answers.ask, job), watch))
                archive = source.archive
            # Opening a large ZIP in remote storage is slow, and should stay a small part of each turn.
            until = began + max(TURN_SECONDS, 10 * (time.monotonic() - began))
            if job.total is None:
                _stage(job, source)
        except Unanswered as error:
            put_question(job, error.question, archive, watch)
        else:
            save_some(job, archive, until, watch)


def _stage(job: FeedImport, source: Source | None) -> None:
    if source is None:
        stage_rows(job, retries.items(retries.waiting(job)))
        return
    stage_feed(job, source.feed(job.name, partial(_listed, job)))
    if job.total is not None:
        answers.remember(job)
    if source.archive is None:
        with transaction.atomic():  # The file goes only once the row no longer names it.
            job.drop_file()
            job.store(stored_file="")


def _listed(job: FeedImport, skus: Collection[str]) -> dict[str, list[Shown]]:
    shown = defaultdict(list)
    images = ProductImage.objects.filter(product__merchant=job.merchant_id or 0)
    left = iter(skus)
    while some := list(islice(left, 2000)):
        for sku, *photo in images.filter(product__sku__in=some).values_list("product__sku", "name", "photo__sha256"):
            shown[sku].append(Shown(*photo))
    return dict(shown)


@transaction.atomic
def end_import(job: FeedImport, *, error: str = "", to_retire: int = 0, is_stopped: bool = False) -> bool:
    """False if it had ended already."""
    status = FeedImport.Status.FAILED if error else FeedImport.Status.DONE
    unended = FeedImport.objects.filter(
        pk=job.pk, status__in=[FeedImport.Status.RUNNING, FeedImport.Status.NEEDS_ANSWER]
    )
    ending = {"status": status, "error": error, "to_retire": to_retire, "is_stopped": is_stopped}
    if not unended.update(**ending, finished_at=timezone.now(), stored_file="", url=""):
        return False
    job.drop_file()
    ImportQuestion.objects.filter(feed_import=job).delete()
    if not to_retire:  # Or else they are needed to tell which listings are absent.
        job.items.all().delete()
    return True
