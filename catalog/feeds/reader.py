"""Tells what kind of file an import was given, by its content, and reads it."""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

from catalog.feeds.archives import WORKBOOK_SUFFIXES, Archive, is_zip, naming, open_zip, unpacked_bytes
from catalog.feeds.delimited import count_in, text_table
from catalog.feeds.encodings import decoded
from catalog.feeds.folders import Listed, photo_rows
from catalog.feeds.google_xml import xml_table
from catalog.feeds.questions import Ask, Reply
from catalog.feeds.rows import BadRow, Feed, FeedError, NotAFeed, Place, Row
from catalog.feeds.table_photos import TablePhotos
from catalog.feeds.tables import Table, find_table
from catalog.feeds.workbooks import sheets
from catalog.limits import FEED_TOO_LARGE, MAX_FEED_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES, TOO_MANY_ROWS, ZIP_TOO_LARGE
from ml.wording import stored

Opener = Callable[[], AbstractContextManager[IO[bytes]]]  # Each call reads the file from its start.

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xml", ".rss", ".atom", ".gz", ".xls", ".ods", *WORKBOOK_SUFFIXES)
NO_TABLE = stored(
    "The file holds no table of products. Upload an export from your shop, or a table with the "
    "columns sku, title and images."
)
_GZIP = b"\x1f\x8b"
_OTHER_SPREADSHEET = stored(
    "The workbook is not an .xlsx file, or has a password. Save it as .xlsx, without a password."
)
_NOT_TEXT = {
    rb"\xd0\xcf\x11\xe0|PK\x03\x04": _OTHER_SPREADSHEET,
    rb"Rar!|7z\xbc\xaf|BZh\d1AY|\xfd7zXZ|.{257}ustar": stored(
        "The file is packed in a way that cannot be read. Make a ZIP."
    ),
    rb"%PDF": NO_TABLE,
}
_DECLARED = re.compile(rb"""<\?xml[^>]* encoding=["'](?!utf-?(?:8|16))([\w-]+)""", re.IGNORECASE)


def check_size(file: IO[bytes]) -> None:
    """Refuses a file that is past a limit, without reading it through."""
    if is_zip(file):
        if unpacked_bytes(open_zip(file)) > MAX_UNPACKED_BYTES:
            raise FeedError(ZIP_TOO_LARGE)
    elif file.seek(0, io.SEEK_END) > MAX_FEED_BYTES:
        raise FeedError(FEED_TOO_LARGE)


class Source(ExitStack):
    """An export, table, workbook or ZIP, which may be gzipped. The file must stay open until this is closed.

    `ask` answers what the file leaves in doubt. Where it cannot, opening or reading raises `Unanswered`.
    `watch` is called all through long work, and may raise a FeedError to end it.
    """

    def __init__(
        self, file: IO[bytes], ask: Ask = lambda question: None, watch: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__()
        self._ask, self._watch = ask, watch
        self._spooled = 0
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._file = self._unpacked(partial(_rewound, file)) or file
            if self._file is not file:
                check_size(self._file)
            # Its `read_photo` takes the names that rows give their photos.
            self.archive = Archive(self._file, ask, self._spool) if is_zip(self._file) else None
            on_failure.pop_all()

    def feed(self, title: str = "", listed: Listed = lambda skus: {}) -> Feed:
        """The `title` may name the product of a ZIP's loose photos, and `listed` tells of earlier imports."""
        archive = self.archive
        if archive and ("mimetype" in archive or "Index/Document.iwa" in archive):
            raise FeedError(_OTHER_SPREADSHEET)
        if archive and "[Content_Types].xml" not in archive:
            photos = TablePhotos(archive)
            found = list(self._member_tables(archive))
        else:
            photos = None
            tables = self._sheets(self._file, "") if archive else self._text(partial(_rewound, self._file), "")
            found = [("", table) for table in tables]
        feeds, notes = self._settle(found, photos)
        if not feeds and not (photos and photos.archive.photos):
            raise NotAFeed(stored("The ZIP or folder holds no photo and no product file.") if photos else NO_TABLE)

        def rows() -> Iterator[Row | BadRow]:
            yield from notes
            for feed in feeds:
                yield from feed.rows()
            if photos:
                own, remarks = photos.left_over([path for path, _ in found], bool(feeds))
                yield from remarks
                yield from photo_rows(photos.archive, own, title, self._ask, listed) if own else ()

        def limited() -> Iterator[Row | BadRow]:
            for count, row in enumerate(rows(), 1):
                if count > MAX_ROWS:
                    raise FeedError(TOO_MANY_ROWS)
                yield row

        return Feed(
            feeds[0].format if feeds else stored("Photos"), any(feed.names_merchants for feed in feeds), limited
        )

    def _settle(self, found: list[tuple[str, Table]], photos: TablePhotos | None) -> tuple[list[Feed], list[BadRow]]:
        """Beside a known export, a table with neither known columns nor photos is a note, and is only mentioned."""
        has_export = any(table.layout for _, table in found)
        feeds, notes = [], []
        for path, table in found:
            is_note = not table.layout and (has_export or path.lower().endswith(".txt")) and not table.has_photos
            if not is_note and (settled := table.feed(self._ask, photos.resolver(path) if photos else None)):
                feeds.append(photos.attach(*settled, path) if photos else settled[0])
            else:
                notes.append(BadRow(Place(table.name), stored("It was not read as a list of products."), is_row=False))
        return feeds, notes

    def _member_tables(self, archive: Archive) -> Iterator[tuple[str, Table]]:
        for path in archive.paths:
            if not path.lower().endswith(TABLE_SUFFIXES):
                continue
            with naming(path), suppress(NotAFeed):
                if archive.size(path) > MAX_FEED_BYTES:
                    raise FeedError(FEED_TOO_LARGE)
                if path.lower().endswith(WORKBOOK_SUFFIXES):
                    tables = self._sheets(archive.workbook(path), path)
                else:
                    opener: Opener = partial(archive.open, path)
                    if unpacked := self._unpacked(opener):
                        opener = partial(_rewound, unpacked)
                    if path.lower().endswith(".txt") and not _has_columns(opener):  # A note need not be readable.
                        continue
                    tables = self._text(opener, path)
                yield from ((path, table) for table in tables)

    def _sheets(self, file: IO[bytes], name: str) -> list[Table]:
        found = (find_table(title, records) for title, records in sheets(self._watched(file), name))
        return [table for table in found if table]

    def _text(self, opener: Opener, name: str) -> list[Table]:
        with opener() as file:
            start = file.read(1024)
        if not start:
            raise NotAFeed(stored("The file is empty."))
        for signature, cause in _NOT_TEXT.items():
            if re.match(signature, start, re.DOTALL):
                raise FeedError(cause)
        declared = _DECLARED.match(start)

        def readable_as(encoding: str) -> Callable[[], AbstractContextManager[IO[str]]]:
            if encoding == "utf-8":
                encoding = Reply(declared[1].decode()).encoding if declared else "utf-8-sig"
            count_in(text := partial(self._open_text, opener, encoding), "\n")
            return text

        text = decoded(readable_as, self._ask, what=stored("The file is"), file=name, subject=start.splitlines()[0])
        with text() as content:
            is_markup = content.read(1024).lstrip().startswith("<")
        table = xml_table(text, name) if is_markup else text_table(text, name)
        return [table] if table else []

    @contextmanager
    def _open_text(self, opener: Opener, encoding: str) -> Iterator[IO[str]]:
        with opener() as file:
            yield io.TextIOWrapper(self._watched(file), encoding, newline="")

    def _unpacked(self, opener: Opener) -> IO[bytes] | None:
        with opener() as file:
            if file.read(2) != _GZIP:
                return None
            file.seek(0)
            try:
                return self._spool(gzip.GzipFile(fileobj=file, mode="rb"), MAX_FEED_BYTES)
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise FeedError(
                    stored("The gzip file is damaged or incomplete ({error}). Export it again.", error=error)
                ) from error

    def _spool(self, stream: Any, limit: int = MAX_UNPACKED_BYTES) -> IO[bytes]:
        copy = self.enter_context(TemporaryFile())  # noqa: SIM115
        while chunk := stream.read(2**20):
            self._watch()
            self._spooled += copy.write(chunk)
            if copy.tell() > limit or self._spooled > 2 * MAX_UNPACKED_BYTES:
                raise FeedError(FEED_TOO_LARGE if limit == MAX_FEED_BYTES else ZIP_TOO_LARGE)
        return copy

    def _watched(self, file: IO[bytes]) -> IO[bytes]:
        return io.BufferedReader(_Watched(file, self._watch))


class _Watched(io.RawIOBase):
    """Closing it leaves the file open, to be read again."""

    def __init__(self, file: IO[bytes], watch: Callable[[], None]) -> None:
        self._file, self._watch = file, watch

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        self._watch()
        data = self._file.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


@contextmanager
def _rewound(file: IO[bytes]) -> Iterator[IO[bytes]]:
    file.seek(0)
    yield file


def _has_columns(opener: Opener) -> bool:
    with opener() as file:
        start = file.read(2**16)
    return any(sum(separator in line for line in start.splitlines()) > 1 for separator in b"\t,;|")
