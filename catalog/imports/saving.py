"""The second stage: stores each staged product's photos and saves it, a batch to a transaction."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db import transaction

from catalog.drafts import Change, Draft, unreadable
from catalog.feeds.archives import Archive
from catalog.feeds.rows import Kind
from catalog.imports import retries
from catalog.imports.batches import Batch
from catalog.imports.fetching import Fetcher
from catalog.imports.staging import Item, Outcome, problem, report, unpack
from catalog.limits import MAX_PHOTOS
from catalog.models import FeedImport, ImportProblem, Merchant, Status
from catalog.photo_store import Accepted, Refused
from catalog.precedence import merchants_deleted_since
from catalog.services import Saved, save_drafts
from ml.wording import stored

BATCH_PRODUCTS = 200
BATCH_PHOTOS = 200  # Two batches of downloads are open at a time.
CRASHES_BEFORE_SUSPICION = 2
OVERTIME_SECONDS = 5  # Enough for a healthy host to finish the batches in hand.
CHECKED_FIRST = 1000  # Of each import, so that a small one need not wait for a large one's checks.
ORPHANED = stored("The variation's parent is not in the file.")
REMOVED = stored("The listing was deleted, or left out of a full sync, after this import began.")
MERCHANT_REMOVED = stored("The row's merchant was deleted after this import began.")
TOO_MANY = stored(
    "The product has more than the limit of {limit} photos, and keeps the first {kept}.",
    limit=MAX_PHOTOS,
    kept=MAX_PHOTOS,
)

Photos = Sequence[Accepted | Refused]


def save_some(job: FeedImport, archive: Archive | None, until: float, watch: Callable[[], None]) -> None:
    """Saves batches until none is left or the monotonic clock passes `until`."""
    if job.crashes > CRASHES_BEFORE_SUSPICION:
        _isolate_crash(job)
    with closing(Fetcher.of_site(job.hosts)) as fetcher:
        batches = (Batch(items, fetcher) for items in _staged_items(job))
        batch = next(batches, None)
        while batch:
            # The next batch downloads while this one is decoded and saved.
            following = next(batches, None) if time.monotonic() < until else None
            is_whole = batch.finish_downloads(until + OVERTIME_SECONDS, watch)
            job.hosts = fetcher.paces()
            if not _save(job, batch.items, batch.store_photos(archive)) or not is_whole:
                return
            batch = following


def _isolate_crash(job: FeedImport) -> None:
    """The worker keeps dying here. Go on one product at a time, and set aside the one that it still dies on."""
    if job.processed >= job.careful_until:
        job.store(careful_until=job.processed + BATCH_PRODUCTS, crashes=1)
    elif items := next(_staged_items(job), None):
        cause = stored("reading this product's photos crashes the import")
        _save(job, items, [[Refused(reference, cause) for reference in items[0].wanted]])


def _staged_items(job: FeedImport) -> Iterator[list[Item]]:
    position = job.processed
    while position < (job.total or 0):
        count = 1 if position < job.careful_until else BATCH_PRODUCTS
        items: list[Item] = []
        photos = 0
        for staged in job.items.filter(position__range=(position, position + count - 1)).order_by("position"):
            items.append(unpack(staged))
            if (photos := photos + len(items[-1].photos)) >= BATCH_PHOTOS:
                break
        if not items:  # It was stopped.
            return
        yield items
        position += len(items)


@transaction.atomic
def _save(job: FeedImport, items: list[Item], photos: Sequence[Photos]) -> bool:
    """Progress commits with the products, so a restart neither repeats nor skips one. False if the import stopped."""
    if not job.lock_if_running():
        return False
    merchants = _merchant_ids(job, {item.merchant for item in items if item.kind is not Kind.CHILD})
    problems, usable, drafts = [], [], []
    for item, results in zip(items, photos, strict=True):
        if item.kind is Kind.CHILD:
            problems.append(problem(job, item, Outcome.SKIPPED, ORPHANED))
        elif item.merchant not in merchants:  # Nothing of a deleted merchant's is kept.
            problems.append(problem(job, Item(item.place, ""), Outcome.LEFT_OUT, MERCHANT_REMOVED))
        else:
            usable.append(item)
            drafts.append(_draft(job, item, merchants[item.merchant], results))
    outcomes = save_drafts(drafts, bulk=True, can_wait=job.processed >= CHECKED_FIRST)
    for item, outcome in zip(usable, outcomes, strict=True):
        problems += _problems(job, item, outcome)
    report(job, problems)
    retries.note(
        job, [(item, draft, one.product) for item, draft, one in zip(usable, drafts, outcomes, strict=True) if one]
    )
    saved = [outcome for outcome in outcomes if outcome]
    counts = {
        "processed": len(items),
        "failed": sum(one.product.status == Status.FAILED and not one.product.is_off_sale for one in saved),
        "not_on_sale": sum(one.product.is_off_sale for one in saved),
        "overtaken": sum(item.kind is not Kind.CHILD for item in items) - len(saved),
        "photos_read": sum(len(draft.accepted) for draft in drafts),
        "photos_failed": sum(len(draft.refused) for draft in drafts),
        **{change.value: sum(one.change is change for one in saved) for change in Change},
    }
    # One crash, since this turn has not ended yet.
    job.store(crashes=1, hosts=job.hosts, **{name: getattr(job, name) + count for name, count in counts.items()})
    return True


def _merchant_ids(job: FeedImport, names: set[str]) -> dict[str, int]:
    if job.merchant_id:
        return {"": job.merchant_id}
    # Locked first, so that a deletion is either seen here or waits for this batch.
    known = Merchant.objects.order_by("pk").select_for_update(no_key=True).values_list("name", "pk")
    ids = dict(known.filter(name__in=names))
    names = names - merchants_deleted_since(job.started_at, names)
    if not job.is_retry and (missing := names - ids.keys()):
        Merchant.objects.bulk_create((Merchant(name=name) for name in sorted(missing)), ignore_conflicts=True)
        ids |= known.filter(name__in=missing)
    return {name: pk for name, pk in ids.items() if name in names}


def _draft(job: FeedImport, item: Item, merchant_id: int, photos: Photos) -> Draft:
    details: dict[str, Any] = dict(item.details)
    for name, convert in ("price", Decimal), ("listed_at", datetime.fromisoformat):
        if name in details:
            details[name] = convert(details[name]) if details[name] else None
    return Draft(
        merchant_id,
        item.sku,
        details,
        photos,
        barcodes=item.barcodes if "gtin" in details else None,
        on_sale=item.on_sale,
        by_operator=not job.merchant_id,
        as_of=job.started_at,
        is_retry=job.is_retry,
        applies=lambda product: not job.is_retry or retries.still_waits(item, product),
    )


def _problems(job: FeedImport, item: Item, saved: Saved | None) -> list[ImportProblem]:
    """Each at the row that names its photo."""
    if saved is None:
        return [] if job.is_retry else [problem(job, item, Outcome.LEFT_OUT, REMOVED)]
    problems = [problem(job, item, Outcome.PHOTO, TOO_MANY, item.place_of(name)) for name in item.photos[MAX_PHOTOS:]]
    product = saved.product
    if product.status != Status.FAILED or product.is_off_sale:
        return problems + [
            problem(job, item, Outcome.PHOTO, stored("{cause!s}.", cause=one), item.place_of(one.name))
            for one in saved.refused
        ]
    by_place = defaultdict(list)
    for refusal in saved.refused:
        by_place[item.place_of(refusal.name)].append(refusal)
    causes = {place: unreadable(refused) for place, refused in by_place.items()} or {item.place: product.status_reason}
    return problems + [problem(job, item, Outcome.FAILED, cause, place) for place, cause in causes.items()]
