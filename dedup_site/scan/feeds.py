"""Reads a table or feed as an import does, and brings its photos to files."""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from catalog.feeds.archives import Archive, is_photo, listed_names
from catalog.feeds.layouts import PLAIN
from catalog.feeds.questions import COLUMNS, ENCODING, Question, Reply, Unanswered
from catalog.feeds.reader import Source, check_size
from catalog.feeds.rows import BadRow, FeedError, Kind, Place, Row
from catalog.feeds.values import is_web_address
from catalog.limits import MAX_PHOTOS, TOO_MANY_PHOTOS
from dedup_site.scan.sources import Answers, Read, ScanError, Skipped
from ml.photos.decoding import UnreadablePhoto, examine
from ml.scan.entries import Entry
from ml.scan.pixel_work import Progress

_DOWNLOADS_AHEAD, _PER_HOST = 128, 16
_NAMES_NO_SHOP = (PLAIN.name, "Table", "Photos")  # Any other format is one shop's export.


def read_feed(path: Path, answers: Answers, scratch: Path, progress: Progress) -> Read:
    """Photos that are packed or on the web are written to `scratch`."""
    read = Read(path)
    try:
        reply = Reply(answers.encoding, answers.columns, answers.folders)
        with path.open("rb") as file:
            if is_photo(path.name, file):
                return Read(path, [Entry(path.name, [path])], {path: path.name})
            check_size(file)
            with Source(file, partial(_answer, reply, answers.accept_guess)) as source:
                feed = source.feed(path.name)
                rows = _products(feed.rows(), read)
                if source.archive is None:
                    for row in rows:
                        row.photos = [name for cell in row.photos for name in _beside(path, cell)]
                files = _photo_files(rows, source.archive, read, scratch, progress)
    except Unanswered as error:
        raise ScanError("\n".join([f"{path}: {error}", *_ways_to_answer(error.question, reply)])) from error
    except FeedError as error:
        raise ScanError(f"{path}: {error}") from error
    shop = "" if feed.names_merchants or feed.format in _NAMES_NO_SHOP else str(path)
    uses = Counter(row.sku for row in rows)
    for row in rows:
        name = row.sku if uses[row.sku] == 1 else f"{row.merchant}/{row.sku}"
        photos = [files[photo] for photo in row.photos[:MAX_PHOTOS] if photo in files]
        read.entries.append(Entry(name, photos, row.details.get("title", ""), row.merchant or shop, row.barcodes))
        if len(row.photos) > MAX_PHOTOS:
            read.skipped.append(Skipped(f"the last photos of {name}", TOO_MANY_PHOTOS))
    return read


def _answer(reply: Reply, accept_guess: bool, question: Question) -> Any:
    """An encoding is never guessed, and a column that was misspelled is not passed over."""
    if (answer := reply.to(question)) is not None:
        return answer
    is_misspelled = question.kind == COLUMNS and reply.strangers(question)
    may_guess = accept_guess and question.doubts and question.kind != ENCODING and not is_misspelled
    return question.guess if may_guess else None


def _products(rows: Iterable[Row | BadRow], read: Read) -> list[Row]:
    def skip(place: Place, cause: str) -> None:
        name = (place.file or read.path.name) + (f", row {place.row}" if place.row else "")
        read.skipped.append(Skipped(name, cause))

    products: dict[tuple[str, str], Row] = {}
    for row in rows:
        if isinstance(row, BadRow):
            skip(row.place, row.cause)
        elif (first := products.setdefault((row.merchant, row.sku), row)) is not row:
            try:
                first.absorb(row)
            except ValueError as error:
                skip(row.place, str(error))
    for row in products.values():
        if row.kind is Kind.CHILD:
            skip(row.place, "It is a variant of a product that is not in the file.")
    usable = [row for row in products.values() if row.kind is not Kind.CHILD]
    if read.skipped and not usable:
        raise FeedError(f"No row can be read. {read.skipped[0].name}: {read.skipped[0].cause}")
    read.skipped += [Skipped(row.sku, "it is not on sale") for row in usable if row.on_sale is False]
    return [row for row in usable if row.on_sale is not False]


def _beside(table: Path, cell: str) -> list[str]:
    """One file whose name may hold commas, or else a list."""
    is_one = is_web_address(cell) or _local(table, cell).is_file()
    return [cell] if is_one else listed_names(cell)


def _local(table: Path, name: str) -> Path:
    return table.parent / name.replace("\\", "/")


def _photo_files(
    rows: Sequence[Row], archive: Archive | None, read: Read, scratch: Path, progress: Progress
) -> dict[str, Path]:
    labels = {photo: f"{photo} of {row.sku}" for row in reversed(rows) for photo in row.photos[:MAX_PHOTOS]}
    urls = [photo for photo in reversed(labels) if is_web_address(photo)]
    named = [photo for photo in reversed(labels) if not is_web_address(photo)]
    files = {} if archive else {photo: _local(read.path, photo) for photo in named}
    packed = [(photo, partial(archive.read_photo, photo)) for photo in named] if archive else []
    done, total = 0, len(packed) + len(urls)
    for coming in packed, _downloaded(urls) if urls else []:
        for photo, content in coming:
            try:
                data = content()
                (scratch / str(done)).write_bytes(examine(data).small_copy or data)
                files[photo] = scratch / str(done)
            except UnreadablePhoto as error:
                read.skipped.append(Skipped(labels[photo], str(error)))
            progress("Fetching photos", done := done + 1, total)
    read.photo_names = {file: labels[photo] for photo, file in files.items()}
    return files


def _downloaded(urls: Sequence[str]) -> Iterator[tuple[str, Callable[[], bytes]]]:
    from catalog.imports.fetching import PRIVATE, Download, Fetcher  # Late, since it is slow to import.

    def content(download: Future[Download]) -> bytes:
        if str(download.exception()) == PRIVATE:
            raise UnreadablePhoto("the address is on a private network: list its host in DEDUP_FETCH_PRIVATE_HOSTS")
        return download.result().read()

    with closing(Fetcher(_PER_HOST, os.environ.get("DEDUP_FETCH_PRIVATE_HOSTS", "").split(","))) as fetcher:
        starting = ((url, partial(content, fetcher.start(url))) for url in urls)
        ahead = deque(islice(starting, _DOWNLOADS_AHEAD))
        while ahead:
            yield ahead.popleft()
            ahead += islice(starting, 1)


def _ways_to_answer(question: Question, reply: Reply) -> Iterator[str]:
    if question.kind == COLUMNS:
        yield from (f"It has no column “{name}”." for name in reply.strangers(question))
        yield from (f"  {name} = {role}" for name, role in zip(question.columns, question.guess, strict=True))
        yield "Scan again with --yes if that is right, or with --column NAME=ROLE for each column that is wrong."
        return
    yield "Scan again with one of these:"
    for choice in question.choices:
        yield f"  --{question.kind} {choice['value']:10} {choice['text'][:80] if 'text' in choice else choice['label']}"
