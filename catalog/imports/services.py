"""What people do with imports: start, answer, stop, retry, and decide about a full sync's absent listings."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from tempfile import TemporaryFile
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from catalog.feeds import values
from catalog.feeds.archives import bundle, is_photo
from catalog.feeds.questions import COLUMNS, IGNORE, Reply, checked
from catalog.feeds.reader import check_size
from catalog.feeds.rows import FeedError
from catalog.imports import retries
from catalog.imports.answers import with_answer
from catalog.imports.previews import question_of
from catalog.imports.running import FOLDER, end_import, store_file
from catalog.imports.staging import stage_rows
from catalog.limits import MAX_UNPACKED_BYTES, ZIP_TOO_LARGE
from catalog.models import FeedImport, ImportItem, ImportQuestion, Merchant, PhotoRetry, Product
from catalog.photo_files import is_local
from catalog.retelling import retold
from catalog.signals import absent_retiring
from catalog.tasks import run_import
from ml.wording import stored

STOPPED = stored("The import was stopped. The products saved until then stay.")
SUPERSEDED = stored("A newer import of this file took its place. Nothing was saved.")


def import_uploads(*, files: Sequence[Any], **options: Any) -> FeedImport:
    """Starts an import of one export or ZIP, or of several loose files. The options are those of `start_import`."""
    first = files[0]
    if len(files) > 1 or is_photo(first.name, first):
        if sum(file.size for file in files) > MAX_UNPACKED_BYTES:
            raise ValidationError({"file": ZIP_TOO_LARGE})
        if len({file.name for file in files}) < len(files):
            raise ValidationError({"file": _("Several files have the same name. Put them in folders, in a ZIP.")})
        first.seek(0)
        name = stored("{count:d} files", count=len(files)) if len(files) > 1 else first.name
        with packed((file.name, file) for file in files) as archive:
            return start_import(archive, name=name, **options)
    try:
        check_size(first)
    except FeedError as error:
        raise ValidationError({"file": retold(error)}) from error
    return start_import(first, name=first.name, **options)


@contextmanager
def packed(files: Iterable[tuple[str, IO[bytes]]]) -> Iterator[IO[bytes]]:
    """A ZIP for `start_import`. On a disk it is written where it will be kept, since it may be very large."""
    with default_storage.draft(FOLDER) if is_local() else TemporaryFile() as archive:  # type: ignore[attr-defined]
        bundle(files, archive)
        yield archive


def start_import(
    file: IO[bytes],
    *,
    name: str,
    merchant: Merchant | None,
    user: Any = None,
    full_sync: bool = False,
    reply: Reply | None = None,
    preview: bool = False,
) -> FeedImport:
    """With no merchant, each row names its own. With `preview`, it asks even about a file that is certain."""
    return queue_import(
        name=name,
        stored_file=store_file(file),
        merchant=merchant,
        started_by=user,
        full_sync=full_sync,
        reply=asdict(reply or Reply()),
        wants_preview=preview,
    )


@transaction.atomic
def queue_import(*, name: str, merchant: Merchant | None, **fields: Any) -> FeedImport:
    job = _start(name=name, merchant=merchant, **fields)
    overlapping = Q(merchant=merchant) | Q(merchant=None) if merchant else Q()
    asking = FeedImport.objects.open().filter(overlapping).exclude(status=FeedImport.Status.RUNNING)
    for earlier in asking.order_by("pk").select_for_update(no_key=True):
        if earlier.to_retire:  # Its file no longer says what is absent.
            keep_absent(earlier)
        elif (earlier.merchant_id, earlier.name, earlier.saved_feed_id) == (
            job.merchant_id,
            job.name,
            job.saved_feed_id,
        ):
            end_import(earlier, error=SUPERSEDED, is_stopped=True)
    return job


@transaction.atomic
def answer_import(job: FeedImport, reply: Reply, *, skip: bool = False) -> None:
    """What the reply leaves out is as guessed. What it says beyond this question waits for the next."""
    job = FeedImport.objects.select_for_update(no_key=True).get(pk=job.pk)
    if not (waiting := question_of(job)):
        raise ValidationError(_("This import has no question that awaits an answer."))
    question = waiting[0]
    try:
        if question.kind != COLUMNS:
            answer = reply.to(question) or question.guess
        elif strangers := reply.strangers(question):
            raise FeedError(
                stored(
                    "There is no column “{stranger}”. There are: {names}.",
                    stranger=strangers[0],
                    names=", ".join(question.columns),
                )
            )
        else:
            answer = checked([IGNORE] * len(question.columns) if skip else reply.roles(question))
        if answer is None:
            raise FeedError(stored("Choose the encoding in which the text reads right."))
    except FeedError as error:
        raise ValidationError({question.kind: retold(error)}) from error
    ImportQuestion.objects.filter(feed_import=job).delete()
    later = {kind: said for kind, said in asdict(reply).items() if said and kind != question.kind}
    job.store(answers=with_answer(job, question, answer), reply=job.reply | later)
    _resume(job)


def _resume(job: FeedImport) -> None:
    """The turn that asked may not have ended yet. If so it starts the next itself, or else the sweep does."""
    job.store(status=FeedImport.Status.RUNNING, finished_at=None, is_reported=job.saved_feed_id is None)
    run_import.delay_on_commit(job.pk, job.turn)


def retry_photos(*, merchant: Merchant | None, user: Any) -> FeedImport:
    """Fetches again every photo of the merchant, or of all merchants, that an import could not fetch."""
    return _start(name=stored("Retry of failed photos"), merchant=merchant, started_by=user, is_retry=True)


def retry_import(job: FeedImport, *, user: Any) -> FeedImport:
    """Fetches again the photos that this import could not, except where a later change has given others."""
    if job.is_running or not retries.waiting(job).exists():
        raise ValidationError(_("This import has no photo that waits to be downloaded again."))
    name = job.name if job.is_retry else stored("Retry of {name}", name=job.name)
    first = job.retry_of_id if job.is_retry else job.pk
    return _start(name=name, merchant=job.merchant, started_by=user, is_retry=True, retry_of_id=first)


@transaction.atomic
def retry_product(*, product: Product, user: Any) -> FeedImport:
    plans = PhotoRetry.objects.filter(product=product, product__retry_urls__isnull=False)
    if not (plan := plans.first()):
        raise ValidationError(_("This listing has no photo that failed to download."))
    # The operator's import covers other merchants too, so no page of this merchant's may lead to retrying it.
    first = plan.feed_import if plan.feed_import and plan.feed_import.merchant_id else None
    job = _start(
        name=stored("Retry of {name}", name=product.sku),
        merchant=product.merchant,
        started_by=user,
        is_retry=True,
        retry_of=first,
    )
    stage_rows(job, retries.items(plans))
    return job


def _start(*, name: str, **fields: Any) -> FeedImport:
    job = FeedImport.objects.create(name=values.text(name)[:255], **fields)
    run_import.delay_on_commit(job.pk, job.turn)
    return job


def stop_import(job: FeedImport) -> None:
    if not end_import(job, error=STOPPED, is_stopped=True):
        raise ValidationError(_("This import has already ended."))


@transaction.atomic
def retire_absent(job: FeedImport) -> None:
    _decide(job, may_retire=True)
    absent_retiring.send(FeedImport, job=job)
    _resume(job)


@transaction.atomic
def keep_absent(job: FeedImport) -> None:
    _decide(job)
    ImportItem.objects.filter(feed_import=job).delete()


def _decide(job: FeedImport, **changes: Any) -> None:
    if not FeedImport.objects.filter(pk=job.pk, to_retire__gt=0).update(to_retire=0, **changes):
        raise ValidationError(_("This import has no absent listings that await a decision."))
