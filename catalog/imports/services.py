"""What people do with imports: start, stop, retry, and answer a full sync's question."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q

from catalog.feeds import values
from catalog.feeds.archives import bundle, is_photo
from catalog.feeds.reader import check_size
from catalog.feeds.rows import FeedError, Place, Row
from catalog.imports.running import FOLDER, end_import
from catalog.imports.staging import stage_rows
from catalog.limits import MAX_UNPACKED_BYTES, ZIP_TOO_LARGE
from catalog.models import FeedImport, ImportItem, Merchant, Product
from catalog.photo_files import is_local
from catalog.tasks import run_import


def import_uploads(*, files: Sequence[Any], merchant: Merchant | None, user: Any, full_sync: bool) -> FeedImport:
    """Starts an import of one export or ZIP, or of loose photos with or without a table that names them."""
    options: dict[str, Any] = {"merchant": merchant, "user": user, "full_sync": full_sync}
    first = files[0]
    if len(files) > 1 or is_photo(first.name, first):
        if sum(file.size for file in files) > MAX_UNPACKED_BYTES:
            raise ValidationError({"file": ZIP_TOO_LARGE})
        if len({file.name for file in files}) < len(files):
            raise ValidationError({"file": "Several files have the same name. Put them in folders, in a ZIP."})
        first.seek(0)
        name = f"{len(files)} files" if len(files) > 1 else first.name
        with packed((file.name, file) for file in files) as archive:
            return start_import(archive, name=name, **options)
    try:
        check_size(first)
    except FeedError as error:
        raise ValidationError({"file": str(error)}) from error
    return start_import(first, name=first.name, **options)


@contextmanager
def packed(files: Iterable[tuple[str, IO[bytes]]]) -> Iterator[IO[bytes]]:
    """A ZIP for `start_import`. On a disk it is written where it will be kept, since it may be very large."""
    with default_storage.draft(FOLDER) if is_local() else TemporaryFile() as archive:  # type: ignore[attr-defined]
        bundle(files, archive)
        yield archive


def start_import(
    file: IO[bytes], *, name: str, merchant: Merchant | None, user: Any = None, full_sync: bool = False
) -> FeedImport:
    """With no merchant, each row names its own."""
    file.seek(0)
    stored = default_storage.save(f"{FOLDER}/{secrets.token_hex(16)}", file if isinstance(file, File) else File(file))
    with transaction.atomic():
        # An earlier file no longer says what is absent.
        overlapping = Q(merchant=merchant) | Q(merchant=None) if merchant else Q()
        for earlier in FeedImport.objects.filter(overlapping, to_retire__gt=0).select_for_update(no_key=True):
            keep_absent(earlier)
        return _start(name=name, stored_file=stored, merchant=merchant, started_by=user, full_sync=full_sync)


def retry_photos(*, merchant: Merchant | None, user: Any) -> FeedImport:
    """Fetches again every photo of the merchant, or of all merchants, that an import could not fetch."""
    return _start(name="Retry of failed photos", merchant=merchant, started_by=user, is_retry=True)


@transaction.atomic
def retry_product(*, product: Product, user: Any) -> FeedImport:
    if not product.retry_urls:
        raise ValidationError("This listing has no photo that failed to download.")
    job = _start(name=f"Retry of {product.sku}", merchant=product.merchant, started_by=user, is_retry=True)
    stage_rows(job, iter([Row(Place(), product.sku, photos=product.retry_urls)]))
    return job


def _start(*, name: str, **fields: Any) -> FeedImport:
    job = FeedImport.objects.create(name=values.text(name)[:255], **fields)
    run_import.delay_on_commit(job.pk, job.turn)
    return job


def stop_import(job: FeedImport) -> None:
    if not job.is_running:
        raise ValidationError("This import has already ended.")
    end_import(job, error="The import was stopped. The products saved until then stay.")


@transaction.atomic
def retire_absent(job: FeedImport) -> None:
    _answer(job, may_retire=True, status=FeedImport.Status.RUNNING, finished_at=None)
    run_import.delay_on_commit(job.pk, job.turn)


@transaction.atomic
def keep_absent(job: FeedImport) -> None:
    _answer(job)
    ImportItem.objects.filter(feed_import=job).delete()


def _answer(job: FeedImport, **changes: Any) -> None:
    if not FeedImport.objects.filter(pk=job.pk, to_retire__gt=0).update(to_retire=0, **changes):
        raise ValidationError("This import has no absent listings that await a decision.")
