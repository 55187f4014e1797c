"""The first stage: reads the file into one item per product. Memory stays flat, and a broken file changes nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import transaction

from catalog.feeds.rows import BadRow, Feed, FeedError, Kind, Place, Row
from catalog.limits import MAX_PHOTOS
from catalog.models import FeedImport, ImportItem, ImportProblem
from catalog.precedence import key_of
from ml.wording import stored

CHUNK_ROWS = 1000
Outcome = ImportProblem.Outcome
NO_MERCHANT_COLUMN = stored(
    "The file does not name its merchants. Add a merchant column, or choose one merchant for all of it."
)


@dataclass
class Item(Row):
    """A staged product."""

    # For a retry: the photos that are not fetched again, each with its id if it could be read.
    stored: dict[str, int | None] = field(default_factory=dict)

    @property
    def wanted(self) -> list[str]:
        return [] if self.kind is Kind.CHILD else self.photos[:MAX_PHOTOS]


def stage_feed(job: FeedImport, feed: Feed) -> None:
    if job.merchant_id is None and not feed.names_merchants:
        raise FeedError(NO_MERCHANT_COLUMN)
    job.store(format=feed.format)
    stage_rows(job, feed.rows())


def stage_rows(job: FeedImport, rows: Iterator[Row | BadRow]) -> None:
    job.items.all().delete()  # What an interrupted attempt left.
    job.problems.all().delete()
    job.store(rows=0, skipped_rows=0, problem_count=0)
    total = 0
    while chunk := list(islice(rows, CHUNK_ROWS)):
        with transaction.atomic():
            if not job.lock_if_running():
                return
            total += _stage_chunk(job, chunk, total)
    if not total and not job.is_retry:
        raise FeedError(
            stored("No row of the file can be imported.")
            if job.rows
            else stored("The file has a header but no products.")
        )
    job.store(total=total, crashes=1)


def _stage_chunk(job: FeedImport, chunk: list[Row | BadRow], position: int) -> int:
    """Returns how many products are new."""
    problems = []
    keyed = []
    for row in chunk:
        if isinstance(row, BadRow):
            outcome = Outcome.SKIPPED if row.is_row else Outcome.LEFT_OUT
            problems.append(problem(job, Row(row.place, row.sku), outcome, row.cause))
        elif not (job.merchant_id or row.merchant):
            problems.append(problem(job, row, Outcome.SKIPPED, stored("The row names no merchant.")))
        else:
            row.merchant = "" if job.merchant_id else row.merchant
            keyed.append((key_of(job.pk, row.merchant, row.sku), row))

    staged = ImportItem.objects.filter(key__in={key for key, _ in keyed})
    products: dict[UUID, tuple[int, Row]] = {item.key: (item.position, unpack(item)) for item in staged}
    known = len(products)
    for key, row in keyed:
        try:
            if key in products:
                products[key][1].absorb(row)
            else:
                products[key] = position + len(products) - known, row
        except ValueError as error:
            problems.append(problem(job, row, Outcome.SKIPPED, str(error)))
        else:
            problems += [problem(job, row, Outcome.VALUE, remark) for remark in row.remarks]

    items = (
        ImportItem(key=key, feed_import_id=job.pk, position=at, row=_pack(row)) for key, (at, row) in products.items()
    )
    ImportItem.objects.bulk_create(items, update_conflicts=True, unique_fields=["key"], update_fields=["row"])
    report(job, sorted(problems, key=lambda problem: (problem.file, problem.row or 0)))
    job.store(rows=job.rows + sum(isinstance(row, Row) or row.is_row for row in chunk))
    return len(products) - known


def problem(job: FeedImport, row: Row, outcome: str, cause: str, place: Place | None = None) -> ImportProblem:
    place = place or row.place
    return ImportProblem(
        feed_import=job,
        file=place.file,
        row=place.row,
        merchant=row.merchant,
        sku=row.sku,
        outcome=outcome,
        cause=cause,
    )


def report(job: FeedImport, problems: Iterable[ImportProblem]) -> None:
    if saved := ImportProblem.objects.bulk_create(problems):
        skipped = sum(problem.outcome == Outcome.SKIPPED for problem in saved)
        job.store(problem_count=job.problem_count + len(saved), skipped_rows=job.skipped_rows + skipped)


def _pack(row: Row) -> dict[str, Any]:
    return vars(row) | {"kind": row.kind.value, "remarks": []}


def unpack(staged: ImportItem) -> Item:
    item = Item(**staged.row | {"place": Place(*staged.row["place"]), "kind": Kind(staged.row["kind"])})
    item.photo_places = {name: Place(*place) for name, place in item.photo_places.items()}
    return item
