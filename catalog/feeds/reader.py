"""Tells what kind of file an import was given, by its content, and reads it."""

import codecs
import io
import itertools
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO

from catalog.feeds.archives import Archive
from catalog.feeds.google_xml import xml_feed
from catalog.feeds.rows import BadRow, Feed, FeedError, NotAFeed, Row
from catalog.feeds.tables import Opener, text_feed, workbook_feeds
from catalog.limits import (
    FEED_TOO_LARGE,
    MAX_FEED_BYTES,
    MAX_PHOTOS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    TOO_MANY_ROWS,
    ZIP_TOO_LARGE,
)

FEED_SUFFIXES = (".csv", ".tsv", ".txt", ".xml", ".rss", ".atom", ".xlsx")


def is_zip(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")


def check_size(file: IO[bytes]) -> None:
    """Refuses a file that is past a limit, without reading it through."""
    if is_zip(file):
        if Archive(file).unpacked_bytes > MAX_UNPACKED_BYTES:
            raise FeedError(ZIP_TOO_LARGE)
    elif file.seek(0, io.SEEK_END) > MAX_FEED_BYTES:
        raise FeedError(FEED_TOO_LARGE)


def read_feed(file: IO[bytes]) -> Feed:
    """The file must stay open while the rows are read."""

    @contextmanager
    def rewound() -> Iterator[IO[bytes]]:
        file.seek(0)
        yield file

    if is_zip(file) and not (archive := Archive(file)).is_workbook:
        feeds = _archive_feeds(archive)
    else:
        feeds = _file_feeds(rewound, "")

    def rows() -> Iterator[Row | BadRow]:
        for count, row in enumerate(itertools.chain.from_iterable(feed.rows() for feed in feeds), 1):
            if count > MAX_ROWS:
                raise FeedError(TOO_MANY_ROWS)
            yield row

    return Feed(feeds[0].format, any(feed.names_merchants for feed in feeds), rows)


def _file_feeds(opener: Opener, name: str) -> list[Feed]:
    with opener() as file:
        start = file.read(1024)
    if not start:
        raise NotAFeed("The file is empty.")
    if start.startswith(b"PK\x03\x04"):
        with opener() as file:
            check_size(file)
        return workbook_feeds(opener, name)
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        raise FeedError("The workbook is an old .xls file, or has a password. Save it as .xlsx, without a password.")
    if start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<"):
        return [xml_feed(opener, name)]
    return [text_feed(opener, name)]


def _archive_feeds(archive: Archive) -> list[Feed]:
    feeds: list[Feed] = []
    for path, member in sorted(archive.members.items()):
        if not path.lower().endswith(FEED_SUFFIXES):
            continue
        if member.file_size > MAX_FEED_BYTES:
            raise FeedError(f"{path}: {FEED_TOO_LARGE}")
        try:
            with suppress(NotAFeed):
                feeds += [_with_photos(feed, archive, path) for feed in _file_feeds(partial(archive.open, path), path)]
        except FeedError as error:
            # A note or a photo's sidecar need not be readable, but a broken table would turn into wrong products.
            if not path.lower().endswith(".txt"):
                raise FeedError(f"{path}: {error}") from error
    return feeds or [archive.photo_feed()]


def _with_photos(feed: Feed, archive: Archive, path: str) -> Feed:
    folder = path[: path.rfind("/") + 1]

    def rows() -> Iterator[Row | BadRow]:
        for row in feed.rows():
            if isinstance(row, Row):
                found = (member for reference in row.photos for member in archive.resolve(reference, folder))
                row.photos = list(dict.fromkeys(found))[: MAX_PHOTOS + 1]
            yield row

    return Feed(feed.format, feed.names_merchants, rows)
