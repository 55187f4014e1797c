"""The first stage: reads the file into one item per product. Memory stays flat, and a broken file changes nothing."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, TextField, UUIDField, Value
from django.db.models.functions import MD5, Cast, Concat

from catalog.feeds.rows import BadRow, Feed, FeedError, Kind, Place, Row
from catalog.models import FeedImport, ImportItem, ImportProblem, Product

CHUNK_ROWS = 1000
Outcome = ImportProblem.Outcome
NO_MERCHANT_COLUMN = (
    "The file does not name its merchants. Add a merchant column, or choose one merchant for all of it."
)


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
        raise FeedError("No row of the file can be imported." if job.rows else "The file has a header but no products.")
    job.store(total=total, crashes=1)


def _stage_chunk(job: FeedImport, chunk: list[Row | BadRow], position: int) -> int:
    """Returns how many products are new."""
    problems = []
    keyed = []
    for row in chunk:
        if isinstance(row, BadRow):
            problems.append(problem(job, Row(row.place, row.sku), Outcome.SKIPPED, row.cause))
        elif not (job.merchant_id or row.merchant):
            problems.append(problem(job, row, Outcome.SKIPPED, "The row names no merchant."))
        else:
            row.merchant = "" if job.merchant_id else row.merchant
            keyed.append((_key(job, row), row))

    stored = ImportItem.objects.filter(key__in={key for key, _ in keyed})
    products = {item.key: (item.position, unpack(item)) for item in stored}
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
    job.store(rows=job.rows + len(chunk))
    return len(products) - known


def problem(job: FeedImport, row: Row, outcome: str, cause: str) -> ImportProblem:
    place = row.place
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


def absent_products(job: FeedImport) -> QuerySet[Product]:
    """The live listings that the file does not name, except those that arrived while it was being imported."""
    merchant = Value("") if job.merchant_id else OuterRef("merchant__name")
    name = Concat(Value(f"{job.pk}\n"), merchant, Value("\n"), OuterRef("sku"), output_field=TextField())
    named = ImportItem.objects.filter(key=Cast(MD5(name), UUIDField()))
    return job.catalogue().filter(~Exists(named), revised_at__lt=job.started_at)


def _key(job: FeedImport, row: Row) -> UUID:
    return UUID(bytes=hashlib.md5(f"{job.pk}\n{row.merchant}\n{row.sku}".encode(), usedforsecurity=False).digest())


def _pack(row: Row) -> dict[str, Any]:
    return vars(row) | {"place": [row.place.file, row.place.row], "kind": row.kind.value, "remarks": []}


def unpack(item: ImportItem) -> Row:
    return Row(**item.row | {"place": Place(*item.row["place"]), "kind": Kind(item.row["kind"])})
