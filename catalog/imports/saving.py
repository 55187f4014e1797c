"""The second stage: stores each staged product's photos and saves it, a batch to a transaction."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import closing
from datetime import datetime
from decimal import Decimal
from functools import partial
from itertools import takewhile
from typing import IO, Any

from django.conf import settings
from django.db import transaction

from catalog.feeds.archives import Archive
from catalog.feeds.rows import Kind, Row
from catalog.feeds.values import is_web_address
from catalog.imports.fetching import Fetcher, Postponed
from catalog.imports.staging import Outcome, problem, report, unpack
from catalog.limits import MAX_PHOTOS
from catalog.models import FeedImport, ImportProblem, Merchant, Product, Status
from catalog.photo_store import Accepted, Refused, Upload, store_photos
from catalog.services import Change, Draft, Saved, save_drafts
from ml.photos.decoding import UnreadablePhoto

BATCH_PRODUCTS = 200
# Two batches of downloads are open at a time, which must stay under the usual limit of 1,024 open files.
BATCH_PHOTOS = 200
CRASHES_BEFORE_SUSPICION = 2
OVERTIME_SECONDS = 5  # Enough for a healthy host to finish the batches in hand.
CHECKED_FIRST = 1000  # Of each import, so that a small one need not wait for a large one's checks.


class _Batch:
    """Its downloads start at once."""

    def __init__(self, rows: list[Row], fetcher: Fetcher) -> None:
        self.rows, self._fetcher = rows, fetcher
        self.downloads: dict[str, Future[IO[bytes]]] = {
            url: fetcher.start(url) for url in _references(rows) if is_web_address(url)
        }

    def finish_downloads(self, until: float) -> bool:
        """False if time ran out. The batch then keeps only the rows that are ready, which include the first."""
        wait(self._downloads_of(self.rows[0]))
        if not wait(self.downloads.values(), until - time.monotonic()).not_done:
            return True
        self._fetcher.stop()
        self.rows = list(takewhile(self._is_ready, self.rows))
        return False

    def store_photos(self, archive: Archive | None) -> dict[str, Accepted | Refused]:
        references = _references(self.rows)
        uploads = (Upload(reference, partial(self._read, reference, archive)) for reference in references)
        return dict(zip(references, store_photos(uploads), strict=True))

    def _downloads_of(self, row: Row) -> list[Future[IO[bytes]]]:
        return [self.downloads[url] for url in _wanted(row) if url in self.downloads]

    def _is_ready(self, row: Row) -> bool:
        return not any(isinstance(download.exception(), Postponed) for download in self._downloads_of(row))

    def _read(self, reference: str, archive: Archive | None) -> bytes:
        if reference in self.downloads:
            with self.downloads[reference].result() as file:
                file.seek(0)
                return file.read()
        if archive is None:
            raise UnreadablePhoto("it is not a URL. To name files, import a ZIP or folder that holds table and photos")
        return archive.read_photo(reference)


def save_some(job: FeedImport, archive: Archive | None, until: float) -> None:
    """Saves batches until none is left or the monotonic clock passes `until`."""
    if job.crashes > CRASHES_BEFORE_SUSPICION:
        _isolate_crash(job)
    with closing(Fetcher(settings.FETCH_PER_HOST, settings.FETCH_PRIVATE_HOSTS)) as fetcher:
        batches = (_Batch(rows, fetcher) for rows in _staged_rows(job))
        batch = next(batches, None)
        while batch:
            # The next batch downloads while this one is decoded and saved.
            following = next(batches, None) if time.monotonic() < until else None
            is_whole = batch.finish_downloads(until + OVERTIME_SECONDS)
            if not _save(job, batch.rows, batch.store_photos(archive)) or not is_whole:
                return
            batch = following


def _isolate_crash(job: FeedImport) -> None:
    """The worker keeps dying here. Go on one product at a time, and set aside the one that it still dies on."""
    if job.processed >= job.careful_until:
        job.store(careful_until=job.processed + BATCH_PRODUCTS, crashes=1)
    elif rows := next(_staged_rows(job), None):
        cause = "reading this product's photos crashes the import"
        _save(job, rows, {reference: Refused(reference, cause) for reference in rows[0].photos})


def _staged_rows(job: FeedImport) -> Iterator[list[Row]]:
    position = job.processed
    while position < (job.total or 0):
        count = 1 if position < job.careful_until else BATCH_PRODUCTS
        rows: list[Row] = []
        photos = 0
        for item in job.items.filter(position__range=(position, position + count - 1)).order_by("position"):
            rows.append(unpack(item))
            if (photos := photos + len(rows[-1].photos)) >= BATCH_PHOTOS:
                break
        if not rows:  # It was stopped.
            return
        yield rows
        position += len(rows)


def _references(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(reference for row in rows for reference in _wanted(row)))


def _wanted(row: Row) -> list[str]:
    return [] if row.kind is Kind.CHILD or len(row.photos) > MAX_PHOTOS else row.photos


@transaction.atomic
def _save(job: FeedImport, rows: list[Row], photos: dict[str, Accepted | Refused]) -> bool:
    """Progress commits with the products, so a restart neither repeats nor skips one. False if the import stopped."""
    if not job.lock_if_running():
        return False
    orphaned = "The variation's parent is not in the file."
    problems = [problem(job, row, Outcome.SKIPPED, orphaned) for row in rows if row.kind is Kind.CHILD]
    usable = [row for row in rows if row.kind is not Kind.CHILD]
    merchants = {"": job.merchant_id} if job.merchant_id else _merchant_ids({row.merchant for row in usable})
    if job.is_retry:
        usable = _still_to_retry(usable, merchants)
    drafts = [_draft(job, row, merchants[row.merchant], photos) for row in usable]
    saved = save_drafts(drafts, bulk=True, can_wait=job.processed >= CHECKED_FIRST)
    for row, result in zip(usable, saved, strict=True):
        problems += _problems(job, row, result)
    report(job, problems)
    changes = [result.change for result in saved]
    job.store(
        processed=job.processed + len(rows),
        failed=job.failed + sum(result.product.status == Status.FAILED for result in saved),
        crashes=1,  # This turn has not ended yet.
        **{change.value: getattr(job, change.value) + changes.count(change) for change in Change},
    )
    return True


def _merchant_ids(names: set[str]) -> dict[str, int]:
    known = Merchant.objects.filter(name__in=names).values_list("name", "pk")
    missing = names - dict(known).keys()
    Merchant.objects.bulk_create((Merchant(name=name) for name in sorted(missing)), ignore_conflicts=True)
    return dict(known.all() if missing else known)


def _still_to_retry(rows: list[Row], merchants: dict[str, int]) -> list[Row]:
    """A retry must not bring back a listing that was deleted, retired or given other photos meanwhile."""
    waiting = Product.objects.live().filter(
        merchant__in=merchants.values(), sku__in=[row.sku for row in rows], retry_urls__isnull=False
    )
    urls = {(merchant, sku): urls for merchant, sku, urls in waiting.values_list("merchant", "sku", "retry_urls")}
    return [row for row in rows if urls.get((merchants[row.merchant], row.sku)) == row.photos]


def _draft(job: FeedImport, row: Row, merchant_id: int, photos: dict[str, Accepted | Refused]) -> Draft:
    results = [photos[reference] for reference in _wanted(row)]
    refused = [result for result in results if isinstance(result, Refused)]
    retry_urls = [refusal.name for refusal in refused if is_web_address(refusal.name)]
    if len(row.photos) > MAX_PHOTOS:
        refused = [Refused("Its photos", f"there are more than the limit of {MAX_PHOTOS}")]
    details: dict[str, Any] = dict(row.details)
    for name, convert in ("price", Decimal), ("listed_at", datetime.fromisoformat):
        if name in details:
            details[name] = convert(details[name]) if details[name] else None
    accepted = [result for result in results if isinstance(result, Accepted)]
    return Draft(
        merchant_id,
        row.sku,
        details,
        accepted,
        refused,
        add=job.is_retry,
        retry_urls=retry_urls,
        by_operator=not job.merchant_id,
        barcodes=row.barcodes if "gtin" in details else None,
        as_of=job.started_at,
    )


def _problems(job: FeedImport, row: Row, saved: Saved) -> list[ImportProblem]:
    if saved.product.status == Status.FAILED:
        return [problem(job, row, Outcome.FAILED, saved.product.status_reason)]
    return [problem(job, row, Outcome.PHOTO, f"{refusal}.") for refusal in saved.refused]
