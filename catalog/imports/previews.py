"""Shows a question with the listings that each answer would make. Their photos are kept only as thumbnails."""

import base64
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict
from itertools import islice
from typing import Any

from django.db import transaction

from catalog.feeds import tables, values
from catalog.feeds.archives import Archive, is_named_like_photo
from catalog.feeds.columns import photos_in, target_of
from catalog.feeds.questions import COLUMNS, FOLDERS, Question
from catalog.feeds.rows import BadRow, Kind, Row
from catalog.imports.batches import read_photo
from catalog.imports.fetching import Fetcher, wait_for
from catalog.limits import MAX_PHOTOS
from catalog.models import FeedImport, ImportQuestion
from ml.photos.decoding import UnreadablePhoto, decode, encode_jpeg

LISTINGS_SHOWN = 6
PHOTOS_SHOWN = 4
EXAMPLES = 3
MOST_THUMBNAILS = 60
THUMBNAIL_SIDE = 160
DOWNLOAD_SECONDS = 5


def put_question(job: FeedImport, question: Question, archive: Archive | None, watch: Callable[[], None]) -> None:
    thumbnails = _thumbnails(list(islice(dict.fromkeys(_likely_photos(question)), MOST_THUMBNAILS)), archive, watch)
    with transaction.atomic():
        if job.lock_if_running():
            job.items.all().delete()
            job.problems.all().delete()
            job.store(status=FeedImport.Status.NEEDS_ANSWER, rows=0, skipped_rows=0, problem_count=0)
            ImportQuestion(feed_import=job, asked=asdict(question), thumbnails=thumbnails).save()


def question_of(job: FeedImport) -> tuple[Question, dict[str, Any]] | None:
    """With its thumbnails."""
    waiting = ImportQuestion.objects.filter(feed_import=job).first() if job.needs_answer else None
    return (Question(**waiting.asked), waiting.thumbnails) if waiting else None


def first_listings(question: Question, roles: Sequence[str]) -> tuple[list[Row], list[BadRow]]:
    products, bad = tables.preview(question, roles)
    return [row for row in products if row.kind is not Kind.CHILD][:LISTINGS_SHOWN], bad[:EXAMPLES]


def columns_of(question: Question, roles: Sequence[str]) -> list[dict[str, Any]]:
    records = tables.sample_of(question)

    def examples(index: int) -> list[str]:
        cells = (values.text(target_of(one.cells[index]))[:80] for one in records if index < len(one.cells))
        return list(islice(filter(None, dict.fromkeys(cells)), EXAMPLES))

    return [
        {"name": name, "role": role, "examples": examples(index)}
        for index, (name, role) in enumerate(zip(question.columns, roles, strict=True))
    ]


def pictured(photos: Sequence[str], thumbnails: dict[str, Any]) -> dict[str, Any]:
    shown = [{"name": name, **thumbnails.get(name, {})} for name in photos[:PHOTOS_SHOWN]]
    return {"photos": shown, "more": len(photos[PHOTOS_SHOWN:MAX_PHOTOS])}


def _likely_photos(question: Question) -> Iterator[str]:
    """Those of the guess, and then those that another answer might bring."""
    if question.kind == FOLDERS:
        for choice in question.choices:
            yield from _shown(listing["photos"] for listing in choice["listings"])
    elif question.kind == COLUMNS:
        yield from _shown(row.photos for row in first_listings(question, question.guess)[0])
        for record in tables.sample_of(question)[: 2 * LISTINGS_SHOWN]:
            for name in (name for cell in record.cells for name in photos_in(cell)[:PHOTOS_SHOWN]):
                if values.is_web_address(name) or is_named_like_photo(name):
                    yield from question.sample["files"].get(name, [name])


def _shown(listings: Iterable[Sequence[str]]) -> Iterator[str]:
    return (photo for photos in listings for photo in photos[:PHOTOS_SHOWN])


def _thumbnails(names: list[str], archive: Archive | None, watch: Callable[[], None]) -> dict[str, Any]:
    thumbnails = {}
    with closing(Fetcher.of_site()) as fetcher:
        downloads = {url: fetcher.start(url) for url in names if values.is_web_address(url)}
        wait_for(downloads.values(), watch, time.monotonic() + DOWNLOAD_SECONDS)
        for name in names:
            if name in downloads and not downloads[name].done():
                continue
            try:
                jpeg = encode_jpeg(decode(read_photo(name, downloads, archive), THUMBNAIL_SIDE), 75)
                thumbnails[name] = {"picture": f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"}
            except UnreadablePhoto as error:
                thumbnails[name] = {"cause": str(error)}
    return thumbnails
